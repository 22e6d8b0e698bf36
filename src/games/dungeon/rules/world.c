#include "games/dungeon/rules/world.h"

#include "engine/maze/paths.h"

#include <string.h>

#define DESCRIBE(field, least, most) {#field, offsetof(DungeonTuning, field), (least), (most)},
static const TuningNumber NUMBERS[] = {DUNGEON_TUNING_NUMBERS(DESCRIBE)};
_Static_assert(COUNT_OF(NUMBERS) * sizeof(float) == sizeof(DungeonTuning),
               "a number is not listed");
static const TuningTable DUNGEON_TUNING = {NUMBERS, COUNT_OF(NUMBERS)};

Path dungeon_level_path(const Data *data, int number) {
    return data_path(data, "dungeon/levels/%02d.txt", number);
}

// Fills in each cell that has one way out at most, and carries on along that way.
static void find_dead_ends(DungeonWorld *world) {
    const Grid *grid = &world->map.unlocked;
    for (int i = 0; i < grid->width * grid->height; i++) {
        Cell cell = grid_cell(grid, i);
        while (!grid_is_solid(grid, cell) && !world->dead_ends[grid_index(grid, cell)]) {
            int ways = cell_equals(grid_landing(grid, cell), cell) ? 0 : 1; // a teleporter is one
            Cell way = cell;
            for (int side = 0; side < GRID_SIDES; side++) {
                Cell next = cell_add(cell, GRID_STEPS[side]);
                if (!grid_is_solid(grid, next) && !world->dead_ends[grid_index(grid, next)]) {
                    ways++;
                    way = next;
                }
            }
            if (ways > 1) {
                break;
            }
            world->dead_ends[grid_index(grid, cell)] = true;
            cell = way;
        }
    }
}

static void find_locked_rooms(DungeonWorld *world, Arena *arena) {
    const Grid *grid = &world->map.locked;
    int cell_count = grid->width * grid->height;
    if (!memchr(world->map.pieces, PIECE_DOOR, (size_t)cell_count)) {
        return;
    }
    Arena scratch = {0};
    PathField field = path_field_new(&scratch, grid);
    path_field_search(&field, grid, (PathSearch){.origin = world->map.start, .outward = true});
    world->behind_doors = ARENA_NEW(arena, bool, cell_count);
    for (int i = 0; i < cell_count; i++) {
        world->behind_doors[i] = path_cost(&field, grid_cell(grid, i)) == PATH_UNREACHED;
    }
    arena_release(&scratch);
}

static float distance_to(const Grid *grid, int mill, Cell cell) {
    return flat_distance(dungeon_centre(grid_cell(grid, mill)), dungeon_centre(cell));
}

static void find_mills(DungeonWorld *world, Arena *arena) {
    enum { REACH = 4, SPAN = 2 * REACH + 1 }; // cells that its sails may touch
    const Grid *grid = &world->map.locked;
    int cell_count = grid->width * grid->height;
    if (!memchr(world->map.pieces, PIECE_MILL, (size_t)cell_count)) {
        return;
    }
    world->mills = ARENA_NEW(arena, int, cell_count);
    for (int mill = 0; mill < cell_count; mill++) {
        for (int i = 0; world->map.pieces[mill] == PIECE_MILL && i < SPAN * SPAN; i++) {
            Cell cell = cell_add(grid_cell(grid, mill), (Cell){i % SPAN - REACH, i / SPAN - REACH});
            int *nearest = grid_is_solid(grid, cell) ? NULL : &world->mills[grid_index(grid, cell)];
            if (nearest && (*nearest == 0 || distance_to(grid, mill, cell) <
                                                 distance_to(grid, *nearest - 1, cell))) {
                *nearest = mill + 1;
            }
        }
    }
}

// The notations have one wire, from any key to every door.
static void wire_doors(DungeonWorld *world, Arena *arena, Problems *problems) {
    static const char *const OUTPUTS[] = {"taken", NULL};
    Word key = {text_of("key")};
    Wiring wiring = wiring_new(arena, 1);
    wiring_declare(&wiring, key, OUTPUTS, problems);
    wiring_read_condition(&wiring, &world->doors_open, arena, key, &(Statement){&key, 1}, problems);
}

static uint64_t hash_of(DungeonWorld *world) {
    DungeonMap *map = &world->map;
    Serial serial = {0};
    tuning_visit(DUNGEON_TUNING, &world->tuning, &serial);
    serial_float(&serial, &map->par);
    serial_bool(&serial, &map->is_frozen);
    serial_int(&serial, &map->facing, 0, GRID_SIDES - 1);
    serial_int(&serial, &map->locked.width, 1, MAP_MAX_SIDE);
    serial_bytes(&serial, map->pieces, (size_t)map->locked.width * (size_t)map->locked.height);
    serial_bytes(&serial, map->servings, (size_t)map->locked.width * (size_t)map->locked.height);
    if (map->boss != BOSS_NONE) {
        serial_int(&serial, &(int){(int)map->boss}, 0, BOSS_KIND_COUNT - 1);
    }
    return serial.hash;
}

bool dungeon_world_parse(DungeonWorld *world, Arena *arena, const Data *data, Text map,
                         const char *name, Problems *problems, Error *error) {
    *world = (DungeonWorld){0};
    if (!tuning_load(DUNGEON_TUNING, &world->tuning, data, "dungeon/tuning.txt", error)) {
        return false;
    }
    dungeon_map_parse(&world->map, arena, map, problems);
    tuning_apply(DUNGEON_TUNING, &world->tuning, &world->map.numbers, problems);
    if (problems->has_error) {
        return error_set(error, "%s: cannot be played as it is", name);
    }
    world->dead_ends = ARENA_NEW(arena, bool, world->map.locked.width * world->map.locked.height);
    find_dead_ends(world);
    find_mills(world, arena);
    find_locked_rooms(world, arena);
    wire_doors(world, arena, problems);
    world->hash = hash_of(world);
    return true;
}

bool dungeon_world_load(DungeonWorld *world, Arena *arena, const Data *data, const char *map_path,
                        Problems *problems, Error *error) {
    Bytes file = file_read(arena, map_path, MAP_MAX_MEGABYTES, error);
    return file.data &&
           dungeon_world_parse(world, arena, data, text_of_file(file), map_path, problems, error);
}
