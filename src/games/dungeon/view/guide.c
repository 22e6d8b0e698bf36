#include "games/dungeon/view/guide.h"

enum { NEAR = 3, FARTHEST = 32, TICKS_PER_LOOK = 8, CHEVRONS = 3 }; // the first two in cells

// In ever larger squares. What is locked away does not count.
static bool find_nearest(const DungeonState *state, const DungeonWorld *world, Vec3 feet,
                         Piece wanted, Vec3 *place) {
    float least = FLT_MAX;
    for (int ring = 0; ring <= FARTHEST && least > (float)(ring - 1) * DUNGEON_CELL; ring++) {
        for (int y = -ring; y <= ring; y++) {
            for (int x = -ring; x <= ring; x += y == -ring || y == ring ? 1 : 2 * ring) {
                Cell cell = cell_add(dungeon_cell_at(feet), (Cell){x, y});
                if (dungeon_piece(state, world, cell) == wanted &&
                    !dungeon_is_locked_away(state, world, cell) &&
                    flat_distance(feet, dungeon_centre(cell)) < least) {
                    *place = dungeon_centre(cell);
                    least = flat_distance(feet, *place);
                }
            }
        }
    }
    return least < FLT_MAX;
}

void guide_step(Guide *guide, const DungeonState *state, const DungeonWorld *world, int hero) {
    Vec3 feet = state->heroes[hero].body.feet;
    bool is_seeking = state->phase == DUNGEON_PLAYING && state->heroes[hero].health > 0 &&
                      state->heroes[hero].warp_time == 0 && state->stray_count == 0 &&
                      !boss_stands(&state->boss, world);
    if (!is_seeking) {
        guide->has_goal = false;
    } else if (state->tick % TICKS_PER_LOOK == 0) {
        guide->has_goal =
            find_nearest(state, world, feet, PIECE_COIN, &guide->goal) ||
            (!state->has_key && find_nearest(state, world, feet, PIECE_KEY, &guide->goal));
    }
    bool shows = guide->has_goal && flat_distance(feet, guide->goal) > NEAR * DUNGEON_CELL;
    if (shows) {
        guide->yaw =
            angle_lerp(guide->yaw, yaw_to(feet, guide->goal), guide->presence > 0 ? 0.2f : 1);
    }
    guide->presence = approach(guide->presence, shows, 3 * TICK_SECONDS);
}

static void draw_chevron(const DungeonDrawing *drawing, Vec3 tip, float yaw, float size,
                         Colour colour) {
    for (int side = -1; side <= 1; side += 2) {
        Corner corners[4];
        for (int i = 0; i < 4; i++) {
            Cell end = {i % 2, i / 2}; // along the arm, and across it
            Vec3 offset = v3((float)(side * end.x), 0, -0.7f * (float)end.x - 0.6f * (float)end.y);
            Vec3 at = vec3_along(tip, vec3_turned(offset, yaw), size);
            corners[i] = (Corner){on_ground(drawing->world, at), .colour = colour};
        }
        quads_add(drawing->pen.quads, NULL, corners);
    }
}

void guide_draw(const Guide *guide, const DungeonDrawing *drawing, const DungeonMoment *moment,
                int hero) {
    Vec3 way = direction_of(guide->yaw, 0);
    for (int i = 0; i < CHEVRONS && guide->presence > 0; i++) {
        float share = fmodf(0.8f * drawing->time + (float)i / CHEVRONS, 1);
        float strength = guide->presence * glm_min(2 * sinf(PI * share), 1);
        Vec3 tip =
            vec3_raised(vec3_along(moment_hero(moment, hero), way, 1.3f + 2.2f * share), 0.12f);
        draw_chevron(drawing, vec3_along(tip, way, 0.09f), guide->yaw, 0.62f,
                     colour_faded(v4(0.45f, 0.2f, 0.02f, 1), strength));
        draw_chevron(drawing, tip, guide->yaw, 0.46f,
                     colour_faded(v4(1, 0.85f, 0.2f, 1), strength));
    }
}
