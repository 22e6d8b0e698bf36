#include "engine/maze/one_walk.h"

#include "engine/maze/map_text.h"
#include "engine/maze/regions.h"

// Each key in a region of its own takes a search of the whole map. This many cells are allowed.
enum { KEY_SEARCH_CELLS = 12 * MAP_MAX_SIDE * MAP_MAX_SIDE };

typedef enum { LEG_WITHOUT_KEY, LEG_FROM_KEY, LEG_TO_KEY } Leg;

struct OneWalk {
    Arena *arena;
    DungeonMap *map;
    int cell_count, coin_count; // cells, and those that ever hold a coin
    bool *coins, *wanted;
    bool *tried; // for each region of `before_key`
    Regions before_key, after_key;
    Leg leg;
    int key; // the cell of the one that is being tried
    int tries_left;
};

OneWalk *one_walk_begin(Arena *arena, DungeonMap *map) {
    int cell_count = map->locked.width * map->locked.height;
    OneWalk *walk = ARENA_NEW(arena, OneWalk, 1);
    *walk = (OneWalk){.arena = arena,
                      .map = map,
                      .cell_count = cell_count,
                      .coins = ARENA_NEW(arena, bool, cell_count),
                      .before_key = regions_new(arena, &map->locked),
                      .key = -1,
                      .tries_left = KEY_SEARCH_CELLS / cell_count};
    for (int i = 0; i < cell_count; i++) {
        walk->coins[i] = map->pieces[i] == PIECE_COIN;
        walk->coin_count += walk->coins[i];
    }
    regions_begin(&walk->before_key, &map->locked, map->start, walk->coins);
    return walk;
}

static void give_turns(OneWalk *walk, const Regions *regions, const bool *cells,
                       int earlier_turns) {
    for (int i = 0; i < walk->cell_count; i++) {
        if (cells[i] && regions->numbers[i] > 0) {
            walk->map->turns[i] = earlier_turns + 1 + regions->count - regions->numbers[i];
        }
    }
}

static WalkVerdict try_next_key(OneWalk *walk) {
    const DungeonMap *map = walk->map;
    while (++walk->key < walk->cell_count) {
        int region = walk->before_key.numbers[walk->key];
        if (map->pieces[walk->key] == PIECE_KEY && region > 0 && !walk->tried[region]) {
            if (walk->tries_left-- == 0) {
                return WALK_TOO_MANY_KEYS;
            }
            walk->tried[region] = true;
            walk->leg = LEG_FROM_KEY;
            regions_begin(&walk->after_key, &map->unlocked, grid_cell(&map->locked, walk->key),
                          walk->coins);
            return WALK_UNDECIDED;
        }
    }
    return WALK_IMPOSSIBLE;
}

static WalkVerdict end_leg_without_key(OneWalk *walk) {
    if (walk->before_key.most_wanted == walk->coin_count) {
        give_turns(walk, &walk->before_key, walk->coins, 0);
        return WALK_FOUND;
    }
    walk->after_key = regions_new(walk->arena, &walk->map->locked);
    walk->wanted = ARENA_NEW(walk->arena, bool, walk->cell_count);
    walk->tried = ARENA_NEW(walk->arena, bool, walk->before_key.count + 1);
    return try_next_key(walk);
}

// The coins that cannot be reached after this key must all lie on one walk to it.
static WalkVerdict end_leg_from_key(OneWalk *walk) {
    for (int i = 0; i < walk->cell_count; i++) {
        walk->wanted[i] = i == walk->key || (walk->coins[i] && walk->after_key.numbers[i] == 0);
    }
    walk->leg = LEG_TO_KEY;
    regions_begin(&walk->before_key, &walk->map->locked, walk->map->start, walk->wanted);
    return WALK_UNDECIDED;
}

static WalkVerdict end_leg_to_key(OneWalk *walk) {
    if (walk->before_key.most_wanted - 1 + walk->after_key.most_wanted < walk->coin_count) {
        return try_next_key(walk);
    }
    give_turns(walk, &walk->before_key, walk->wanted, 0);
    give_turns(walk, &walk->after_key, walk->coins, walk->before_key.count);
    return WALK_FOUND;
}

WalkVerdict one_walk_go_on(OneWalk *walk, int effort) {
    static WalkVerdict (*const ENDS[])(OneWalk *) = {end_leg_without_key, end_leg_from_key,
                                                     end_leg_to_key};
    Regions *regions = walk->leg == LEG_FROM_KEY ? &walk->after_key : &walk->before_key;
    return regions_go_on(regions, (GRID_SIDES + 1) * effort) ? ENDS[walk->leg](walk)
                                                             : WALK_UNDECIDED;
}

Cell one_walk_blame(const OneWalk *walk) {
    const Grid *grid = &walk->map->locked;
    for (int i = 0; i < walk->cell_count; i++) {
        if (grid->gates[i] && walk->before_key.numbers[i] != walk->before_key.count) {
            return grid_cell(grid, i);
        }
    }
    return walk->map->start;
}
