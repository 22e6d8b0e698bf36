// A dungeon as it has been read: what lies in each cell.
#pragma once

#include "engine/maze/map_header.h"

// The numbers of the notation.
typedef enum {
    PIECE_FLOOR,
    PIECE_COIN,
    PIECE_GEM,
    PIECE_START,
    PIECE_HUNTER, // and the other temperaments, in their order
    PIECE_WARDEN = 7,
    PIECE_DOZER,
    PIECE_WALL = 10, // and the other wall types
    PIECE_LAST_WALL = 19,
    PIECE_KEY,
    PIECE_DOOR,
    PIECE_PAD,
    PIECE_OTHER_PAD,
    PIECE_ICE,
    PIECE_GATE = MAP_FIRST_GATE, // north, and then the other sides in the order of GRID_STEPS
    PIECE_LAST_GATE = 28,
    PIECE_SPIKES,
    PIECE_HEART,
    PIECE_HURDLE,
    PIECE_BROOK,
    PIECE_MILL,
    PIECE_SLIDE,
    PIECE_STEPS,
    PIECE_SPRING,
    PIECE_MOVING_WALL, // it has no number of its own: see CODE_MOVING_WALLS
    PIECE_COUNT,
} Piece;

// In the notation, this plus a bit for each helping is a coin. A plain coin is in the first.
enum { CODE_HELPINGS = 40, MOST_HELPINGS = 5 };
// This plus a bit for each helping is a wall that stands in those, and is sunk in the rest.
enum { CODE_MOVING_WALLS = 80, CODE_COUNT = CODE_MOVING_WALLS + (1 << MOST_HELPINGS) };

// Coins that are laid together, once the helping before has been cleared.
typedef struct {
    int bit; // in a cell's set of helpings
    int coins, coins_before;
} Helping;

// What differs from one helping to the next where walls move, in place of the map's own.
typedef struct {
    Grid locked, unlocked;
    int *turns;
} WallLayout;

enum { WALL_TYPES = PIECE_LAST_WALL - PIECE_WALL + 1 };

typedef enum { THEME_GARDEN, THEME_FROST, THEME_DUNES, THEME_COUNT } Theme;
typedef enum { HOUR_NOON, HOUR_MORNING, HOUR_EVENING, HOUR_NIGHT, HOUR_COUNT } Hour;
typedef enum { BOSS_NONE, BOSS_TOAD, BOSS_PENGUIN, BOSS_SPHINX, BOSS_KIND_COUNT } BossKind;

// A boss needs so many cells of open floor each way from the middle of the map.
enum { BOSS_COURT_REACH = 7 };

typedef struct {
    const char *title; // empty if the map has none
    const char *tip;   // likewise
    const char *death; // the maker's words for one who has lost; NULL for none
    Entries numbers;   // header lines that the notation itself does not know
    Theme theme;
    Hour hour; // whose light it has
    BossKind boss;
    bool is_frozen;        // items, the start and the monsters' homes lie on ice
    bool is_wild;          // its floor is the grass, snow or sand of the country round it
    float par;             // seconds
    Grid locked, unlocked; // before a key opens the doors, and after; moving walls are sunk
    WallLayout *layouts;   // one for each helping; NULL if no wall moves
    uint8_t *pieces;       // a Piece for each cell
    uint8_t
        *storeys; // for each cell, how many slopes lie between it and the start; NULL if none does
    uint8_t *servings; // for each cell, a bit for each helping that has its coin or wall
    Helping helpings[MOST_HELPINGS]; // those that have any coins
    int helping_count;
    Cell start;
    int facing;  // an index into GRID_STEPS
    Cell *homes; // of the monsters
    int monster_count, gem_count;
    int coin_count;        // of all the helpings
    bool has_one_way_part; // from which no way leads back to the start
    // For each cell: 0, or the turn in which a winning walk must collect what lies there. Turns
    // differ only where a door or a one-way gate forces an order.
    int *turns;
    double
        route; // the shortest walk from the start to the farthest coin, in cells; negative if none
} DungeonMap;

static inline Piece dungeon_map_piece(const DungeonMap *map, Cell cell) {
    return grid_contains(&map->locked, cell) ? map->pieces[grid_index(&map->locked, cell)]
                                             : PIECE_WALL;
}

static inline const Grid *dungeon_map_grid(const DungeonMap *map, int helping, bool has_key) {
    if (map->layouts) {
        return has_key ? &map->layouts[helping].unlocked : &map->layouts[helping].locked;
    }
    return has_key ? &map->unlocked : &map->locked;
}

// The map with the walls of one helping. It borrows everything from `map`.
static inline DungeonMap dungeon_map_during(const DungeonMap *map, int helping) {
    DungeonMap during = *map;
    if (map->layouts) {
        during.locked = map->layouts[helping].locked;
        during.unlocked = map->layouts[helping].unlocked;
        during.turns = map->layouts[helping].turns;
    }
    return during;
}

static inline Cell dungeon_map_middle(const DungeonMap *map) {
    return (Cell){map->locked.width / 2, map->locked.height / 2};
}

static inline bool piece_is_wall(Piece piece) {
    return piece >= PIECE_WALL && piece <= PIECE_LAST_WALL;
}

static inline bool piece_is_item(Piece piece) {
    return piece == PIECE_COIN || piece == PIECE_GEM || piece == PIECE_KEY || piece == PIECE_HEART;
}

static inline bool dungeon_map_is_icy(const DungeonMap *map, Cell cell) {
    Piece piece = dungeon_map_piece(map, cell);
    return piece == PIECE_ICE ||
           (map->is_frozen && piece != PIECE_FLOOR && (piece < PIECE_WALL || piece_is_item(piece)));
}

static inline bool piece_is_gate(Piece piece) {
    return piece >= PIECE_GATE && piece <= PIECE_LAST_GATE;
}

static inline bool piece_is_monster(Piece piece) {
    return piece >= PIECE_HUNTER && piece <= PIECE_DOZER;
}

static inline bool piece_is_solid(Piece piece) {
    return piece_is_wall(piece) || piece == PIECE_MILL;
}

static inline bool piece_is_slope(Piece piece) {
    return piece == PIECE_SLIDE || piece == PIECE_STEPS;
}

// What slows whoever does not hop over it.
static inline bool piece_is_low(Piece piece) {
    return piece == PIECE_HURDLE || piece == PIECE_BROOK;
}

static inline bool code_is_coin(int code) {
    return code == PIECE_COIN || (code > CODE_HELPINGS && code < CODE_MOVING_WALLS);
}

static inline Piece code_piece(int code) {
    if (code > CODE_MOVING_WALLS) {
        return PIECE_MOVING_WALL;
    }
    return code_is_coin(code) ? PIECE_COIN : (Piece)code;
}

// A bit for each helping that lays a coin, or raises a wall, in a cell with this code.
static inline int code_servings(int code) {
    if (code > CODE_MOVING_WALLS) {
        return code - CODE_MOVING_WALLS;
    }
    return code > CODE_HELPINGS ? code - CODE_HELPINGS : code == PIECE_COIN;
}
