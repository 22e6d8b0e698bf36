#include "games/tale/view/temple/temple_looks.h"

static const TempleLook LOOKS[TEMPLE_LOOKS] = {
    [LOOK_OVERGROWN] = {{{0.27f, 0.56f, 0.26f}},
                        {{0.75f, 1, 0.7f}},
                        FABRIC_EARTH,
                        SHAPE_RUBBLE,
                        {SHAPE_IDOL, SHAPE_ROOTS, SHAPE_URNS},
                        SHAPE_FERN,
                        1},
    [LOOK_CISTERN] = {{{0.14f, 0.42f, 0.85f}},
                      {{0.45f, 0.8f, 1}},
                      FABRIC_ICE,
                      SHAPE_RUBBLE,
                      {SHAPE_URNS, SHAPE_ROOTS, SHAPE_IDOL},
                      SHAPE_CRYSTAL,
                      0.26f},
    [LOOK_OSSUARY] = {{{0.58f, 0.38f, 0.85f}},
                      {{0.4f, 0.36f, 0.45f}},
                      FABRIC_FLOOR,
                      SHAPE_BONES,
                      {SHAPE_URNS, SHAPE_SKULL_RACK, SHAPE_SKULL_RACK},
                      SHAPE_BONES,
                      0.9f},
    [LOOK_FORGE] = {{{0.85f, 0.33f, 0.09f}},
                    {{0.35f, 0.3f, 0.3f}},
                    FABRIC_ROCK,
                    SHAPE_RUBBLE,
                    {SHAPE_COGS, SHAPE_BANNER, SHAPE_COGS},
                    SHAPE_RUBBLE,
                    0.6f},
    [LOOK_HALL] = {{{0.66f, 0.5f, 0.22f}},
                   {{1, 0.45f, 0.35f}},
                   FABRIC_FLOOR,
                   SHAPE_RUBBLE,
                   {SHAPE_BANNER, SHAPE_IDOL, SHAPE_BANNER},
                   SHAPE_CRYSTAL,
                   0.16f},
    [LOOK_MAZE] = {{{0.24f, 0.5f, 0.36f}},
                   {{0.8f, 0.9f, 0.82f}},
                   FABRIC_FLOOR,
                   SHAPE_RUBBLE,
                   {SHAPE_IDOL, SHAPE_BANNER, SHAPE_ROOTS},
                   SHAPE_FERN,
                   0.6f},
};

Vec3 temple_look_light(LookId look) {
    return LOOKS[look].light;
}

const TempleLook *temple_look(const Temple *temple, Cell cell) {
    const TempleMap *map = &temple->map;
    if (temple->looks) {
        return &LOOKS[temple->looks[grid_index(&map->grid, cell)]];
    }
    int wing = temple_map_wing(map, cell);
    bool has_balm = wing == temple_map_wing(map, map->balm) && wing > 0;
    return &LOOKS[has_balm ? LOOK_HALL : wing % LOOK_HALL];
}

bool temple_is_bare(const Temple *temple, Cell cell) {
    return temple->looks && temple->looks[grid_index(&temple->map.grid, cell)] == LOOK_OSSUARY;
}

// Rooms are numbered as a walk from the start comes to them, so neighbours differ.
ShapeId temple_furniture(const Temple *temple, Cell cell, int side) {
    const TempleMap *map = &temple->map;
    const TempleLook *look = temple_look(temple, cell);
    int room = temple_map_room(map, cell);
    Tile wall = temple_map_tile(map, cell_add(cell, GRID_STEPS[side]));
    int along = side % 2 ? cell.y : cell.x;
    bool has_one = wall == TILE_WALL && (cell.x + 2 * cell.y + 3 * side) % 11 == 0;
    if (room > 0) { // two bare walls in three, and the third of the carved ones
        has_one = wall == ((along + room) % 3 == 0 ? TILE_CARVED_WALL : TILE_WALL);
    }
    // A level that lays out its looks has urns that break, and these would pass for them.
    int choice = room == 0 && temple->looks ? cell.x / 2 + cell.y : room;
    ShapeId shape = look->furniture[choice % COUNT_OF(look->furniture)];
    bool is_fit = !temple_is_bare(temple, cell) && !(temple->looks && shape == SHAPE_URNS);
    return has_one && is_fit ? shape : SHAPE_COUNT;
}
