#include "engine/maze/dungeon_map.h"

#include "engine/maze/dungeon_check.h"
#include "engine/maze/terraces.h"

#include <string.h>

const char *const THEME_NAMES[THEME_COUNT] = {"garden", "frost", "dunes"};
const char *const HOUR_NAMES[HOUR_COUNT] = {"noon", "morning", "evening", "night"};
const char *const BOSS_NAMES[BOSS_KIND_COUNT] = {"none", "toad", "penguin", "sphinx"};

static const float LONGEST_PAR = 1e6f;
enum { LAY_START = 4, LAY_ANY_MONSTER = 5, TEMPERAMENTS = 4 };

// Whether a key has its other value.
static bool take_choice(MapText *text, const char *key, const char *usual, const char *other) {
    Entry entry;
    if (!map_text_take(text, key, &entry) || text_is(entry.value, usual)) {
        return false;
    }
    if (!text_is(entry.value, other)) {
        problems_add(text->problems, SEVERITY_WARNING, entry.line, 1,
                     "%s is \"%.*s\"; write %s or %s", key, TEXT_SHOWN(entry.value), usual, other);
    }
    return text_is(entry.value, other);
}

static void take_boss(DungeonMap *map, MapText *text) {
    Entry entry;
    if (!map_text_take(text, "boss", &entry)) {
        return;
    }
    for (BossKind boss = 0; boss < BOSS_KIND_COUNT; boss++) {
        map->boss = text_is(entry.value, BOSS_NAMES[boss]) ? boss : map->boss;
    }
    if (!text_is(entry.value, BOSS_NAMES[map->boss])) {
        problems_add(text->problems, SEVERITY_WARNING, entry.line, 1,
                     "there is no boss \"%.*s\"; write toad, penguin or sphinx",
                     TEXT_SHOWN(entry.value));
    }
}

static void take_light(DungeonMap *map, MapText *text) {
    Entry entry;
    if (!map_text_take(text, "light", &entry)) {
        return;
    }
    for (Hour hour = 0; hour < HOUR_COUNT; hour++) {
        map->hour = text_is(entry.value, HOUR_NAMES[hour]) ? hour : map->hour;
    }
    if (!text_is(entry.value, HOUR_NAMES[map->hour])) {
        problems_add(text->problems, SEVERITY_WARNING, entry.line, 1,
                     "there is no light \"%.*s\"; write morning, noon, evening or night",
                     TEXT_SHOWN(entry.value));
    }
}

static void check_court(const DungeonMap *map, const MapText *text) {
    enum { SIDE = 2 * BOSS_COURT_REACH + 1 };
    Cell middle = dungeon_map_middle(map);
    for (int i = 0; i < SIDE * SIDE; i++) {
        Cell cell = {middle.x + i % SIDE - BOSS_COURT_REACH,
                     middle.y + i / SIDE - BOSS_COURT_REACH};
        Piece piece = dungeon_map_piece(map, cell);
        if (piece >= PIECE_WALL && piece != PIECE_ICE && !piece_is_item(piece)) {
            map_text_report(text, SEVERITY_ERROR, grid_contains(&map->locked, cell) ? cell : middle,
                            "a boss needs 15 by 15 cells of open floor in the middle of the map; "
                            "clear them, or remove the boss");
            return;
        }
    }
}

static void take_header(DungeonMap *map, Arena *arena, MapText *text) {
    Entry entry;
    if (map_text_take(text, "theme", &entry)) {
        for (Theme theme = 0; theme < THEME_COUNT; theme++) {
            map->theme = text_is(entry.value, THEME_NAMES[theme]) ? theme : map->theme;
        }
        if (!text_is(entry.value, THEME_NAMES[map->theme])) {
            problems_add(text->problems, SEVERITY_WARNING, entry.line, 1,
                         "there is no theme \"%.*s\"; write garden, frost or dunes",
                         TEXT_SHOWN(entry.value));
        }
    }
    if (map_text_take(text, "par", &entry) && !(entry_number(&entry, LONGEST_PAR, &map->par) &&
                                                map->par >= 1 && map->par <= LONGEST_PAR)) {
        problems_add(text->problems, SEVERITY_ERROR, entry.line, 1,
                     "par is \"%.*s\"; write the number of seconds, with no mark for thousands",
                     TEXT_SHOWN(entry.value));
    }
    if (map_text_take(text, "death", &entry)) {
        map->death = text_copy(arena, entry_text(&entry));
    }
    take_boss(map, text);
    take_light(map, text);
    map->is_frozen = take_choice(text, "under", "floor", "ice");
    map->is_wild = take_choice(text, "ground", "paved", "wild");
    map->title = text->title;
    map->tip = text->tip;
    map->numbers = text->header;
}

int dungeon_code_of(const MapText *text, int code, int monsters) {
    static const Piece LAY[] = {PIECE_WALL, PIECE_FLOOR, PIECE_COIN, PIECE_GEM, PIECE_START};
    if (code == MAP_BEYOND) {
        return PIECE_WALL;
    }
    if (text->notation == NOTATION_NUMBERS) {
        return code;
    }
    if (code < LAY_ANY_MONSTER) {
        return (int)LAY[code];
    }
    return PIECE_HUNTER +
           (code == LAY_ANY_MONSTER ? monsters % TEMPERAMENTS : code - LAY_ANY_MONSTER - 1);
}

static void pair_pads(DungeonMap *map, const MapText *text, Piece piece) {
    Grid *grid = &map->locked;
    Cell *pair = grid->pads[grid->pad_pair_count];
    int count = 0;
    for (int i = 0; i < grid->width * grid->height; i++) {
        if (map->pieces[i] == piece && count++ < 2) {
            pair[count - 1] = grid_cell(grid, i);
        } else if (map->pieces[i] == piece) {
            map_text_report(text, SEVERITY_ERROR, grid_cell(grid, i),
                            "a third teleporter of this number; use two of 22, and two of 23");
        }
    }
    if (count == 1) {
        map_text_report(text, SEVERITY_ERROR, pair[0],
                        "this teleporter has no partner; place a second of the same number");
    }
    grid->pad_pair_count += count == 2;
}

static void place_pieces(DungeonMap *map, Arena *arena, const MapText *text) {
    int cell_count = text->width * text->height;
    Grid *locked = &map->locked;
    *locked = (Grid){text->width, text->height, ARENA_NEW(arena, bool, cell_count),
                     ARENA_NEW(arena, uint8_t, cell_count)};
    bool *walls = ARENA_NEW(arena, bool, cell_count);
    map->pieces = ARENA_NEW(arena, uint8_t, cell_count);
    map->servings = ARENA_NEW(arena, uint8_t, cell_count);
    map->turns = ARENA_NEW(arena, int, cell_count);
    map->homes = ARENA_NEW(arena, Cell, MAP_MAX_MONSTERS);
    int monsters = 0;
    for (int i = 0; i < cell_count; i++) {
        int code = dungeon_code_of(text, text->codes[i], monsters);
        Piece piece = code_piece(code);
        map->servings[i] = (uint8_t)code_servings(code);
        map->pieces[i] = (uint8_t)piece;
        walls[i] = piece_is_solid(piece);
        locked->solid[i] = walls[i] || piece == PIECE_DOOR;
        locked->gates[i] = piece_is_gate(piece) ? (uint8_t)(1 + piece - PIECE_GATE) : 0;
        map->gem_count += piece == PIECE_GEM;
        if (piece_is_monster(piece) &&
            map_text_has_room_for_monster(text, ++monsters, grid_cell(locked, i))) {
            map->homes[map->monster_count++] = grid_cell(locked, i);
        }
    }
    pair_pads(map, text, PIECE_PAD);
    pair_pads(map, text, PIECE_OTHER_PAD);
    map->unlocked = *locked;
    map->unlocked.solid = walls;
}

static void count_helpings(DungeonMap *map) {
    for (int bit = 1; bit < 1 << MOST_HELPINGS; bit *= 2) {
        int coins = 0;
        for (int i = 0; i < map->locked.width * map->locked.height; i++) {
            coins += map->pieces[i] == PIECE_COIN && (map->servings[i] & bit) != 0;
        }
        if (coins > 0) {
            map->helpings[map->helping_count++] = (Helping){bit, coins, map->coin_count};
            map->coin_count += coins;
        }
    }
}

static void raise_walls(Grid *grid, Arena *arena, const DungeonMap *map, int bit) {
    bool *solid = ARENA_NEW(arena, bool, grid->width * grid->height);
    for (int i = 0; i < grid->width * grid->height; i++) {
        solid[i] =
            grid->solid[i] || (map->pieces[i] == PIECE_MOVING_WALL && (map->servings[i] & bit));
    }
    grid->solid = solid;
}

static void make_layouts(DungeonMap *map, Arena *arena) {
    int cell_count = map->locked.width * map->locked.height;
    if (!memchr(map->pieces, PIECE_MOVING_WALL, (size_t)cell_count)) {
        return;
    }
    map->layouts = ARENA_NEW(arena, WallLayout, map->helping_count);
    for (int i = 0; i < map->helping_count; i++) {
        WallLayout *layout = &map->layouts[i];
        *layout = (WallLayout){map->locked, map->unlocked, ARENA_NEW(arena, int, cell_count)};
        raise_walls(&layout->locked, arena, map, map->helpings[i].bit);
        raise_walls(&layout->unlocked, arena, map, map->helpings[i].bit);
    }
}

bool dungeon_map_parse(DungeonMap *map, Arena *arena, Text source, Problems *problems) {
    *map = (DungeonMap){.title = "", .tip = "", .route = -1};
    MapText text;
    if (!map_text_read(&text, arena, source, problems)) {
        return false;
    }
    if (text.notation == NOTATION_TEMPLE) {
        problems_add(problems, SEVERITY_ERROR, 1, 1,
                     "this map's kind is temple, and not dungeon; play it in Tale of Time");
        return false;
    }
    take_header(map, arena, &text);
    place_pieces(map, arena, &text);
    count_helpings(map);
    bool lay = text.notation == NOTATION_LAY;
    map->start = map_text_find_only(&text, lay ? LAY_START : PIECE_START,
                                    lay ? MESSAGE("start (P)") : MESSAGE("start (3)"));
    if (map->coin_count == 0) {
        problems_add(problems, SEVERITY_ERROR, text.first_line, 1,
                     "the map has no coin (%s); place some", lay ? "." : "1");
    }
    if (map->boss != BOSS_NONE) {
        check_court(map, &text);
    }
    if (!problems->has_error) {
        terraces_raise(map, arena);
        make_layouts(map, arena);
        dungeon_check(map, &text);
        map->facing = text.facing < 0
                          ? grid_longest_view(dungeon_map_grid(map, 0, false), map->start)
                          : text.facing;
        map->par = map->par > 0
                       ? map->par
                       : roundf(15 + 0.7f * (float)map->coin_count + (float)map->route / 2);
    }
    return !problems->has_error;
}
