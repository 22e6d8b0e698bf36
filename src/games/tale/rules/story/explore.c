#include "games/tale/rules/story/explore.h"

#include "engine/maze/grid.h"

enum { TICKS_PER_SURVEY = 10, CHARTED_CELLS = 5 };
static const float CREST_WIDTH = 5;

static Cell square_at(Vec3 point) {
    return cell_containing(v2((point.x + TERRAIN_HALF_WIDTH) / EXPLORED_SQUARE,
                              (point.z + TERRAIN_HALF_WIDTH) / EXPLORED_SQUARE));
}

static Vec3 middle_of(Cell square) {
    return v3(((float)square.x + 0.5f) * EXPLORED_SQUARE - TERRAIN_HALF_WIDTH, 0,
              ((float)square.y + 0.5f) * EXPLORED_SQUARE - TERRAIN_HALF_WIDTH);
}

// Beyond the map's edge, that of the nearest square.
static int bit_of(Cell square) {
    return int_clamp(square.y, 0, EXPLORED_SIDE - 1) * EXPLORED_SIDE +
           int_clamp(square.x, 0, EXPLORED_SIDE - 1);
}

bool island_is_explored(const TaleState *state, Vec3 point) {
    int bit = bit_of(square_at(point));
    return state->explored[bit / 8] & 1 << bit % 8;
}

static void survey(const TaleTick *tick) {
    TaleState *state = tick->state;
    Vec3 feet = tick->mark->feet;
    float radius = terrain_lookout_distance(&tick->level->island->terrain, feet) < CREST_WIDTH
                       ? tick->tuning->map.ridge_sight
                       : tick->tuning->map.sight;
    Cell low = square_at(vec3_along(feet, v3(1, 0, 1), -radius));
    Cell high = square_at(vec3_along(feet, v3(1, 0, 1), radius));
    for (Cell square = low; square.y <= high.y; square.y++) {
        for (square.x = low.x; square.x <= high.x; square.x++) {
            if (flat_distance(middle_of(square), feet) <= radius) {
                int bit = bit_of(square);
                state->explored[bit / 8] |= 1 << bit % 8;
            }
        }
    }
}

// A cell, unless the temple is too large for that.
float charted_square(const Level *level) {
    if (!level->temple) {
        return CAVE_POINTS_Z * CAVE_CELL / EXPLORED_SIDE;
    }
    const Grid *grid = &level->temple->map.grid;
    int cells = (int_max(grid->width, grid->height) + EXPLORED_SIDE - 1) / EXPLORED_SIDE;
    return TEMPLE_CELL * (float)cells;
}

static int charted_bit(const Level *level, Vec3 point) {
    float side = charted_square(level);
    return bit_of(cell_containing(v2(point.x / side, point.z / side)));
}

bool is_charted(const TaleState *state, const Level *level, Vec3 point) {
    int bit = charted_bit(level, point);
    return state->charted[bit / 8] & 1 << bit % 8;
}

// In a temple, only what no wall hides.
static void chart(const TaleTick *tick) {
    const Temple *temple = tick->level->temple;
    Vec3 feet = tick->mark->feet;
    for (int y = -CHARTED_CELLS; y <= CHARTED_CELLS; y++) {
        for (int x = -CHARTED_CELLS; x <= CHARTED_CELLS; x++) {
            Vec3 point = temple_centre(cell_add(temple_cell_at(feet), (Cell){x, y}));
            if (x * x + y * y <= CHARTED_CELLS * (CHARTED_CELLS + 1) &&
                !is_charted(tick->state, tick->level, point) &&
                (!temple ||
                 grid_in_sight(&temple->map.grid, temple_plan(feet), temple_plan(point)))) {
                int bit = charted_bit(tick->level, point);
                tick->state->charted[bit / 8] |= 1 << bit % 8;
            }
        }
    }
}

void explore_step(const TaleTick *tick) {
    if (tick->state->play_ticks % TICKS_PER_SURVEY != 1) {
        return;
    }
    if (!tick->level->island) {
        chart(tick);
    } else if (tick->state->level == tick->world->mapped_level) {
        survey(tick);
    }
}
