#include "games/tale/view/island/island_chart.h"
#include "games/tale/rules/devices/device.h"
#include "games/tale/rules/story/explore.h"
#include "games/tale/rules/story/goals.h"
#include "games/tale/rules/wires.h"

#include "games/tale/view/chart_marks.h"

#include <string.h>

enum { SIDE = 384 }; // pixels

static const float HALF_SHOWN = 160; // metres

struct IslandChart {
    const Island *island;
    Texture *texture;
    bool is_drafted;
    uint8_t inked_for[EXPLORED_BYTES];
    Vec3 whole[SIDE][SIDE]; // as it would be with nothing left to explore
    uint8_t pixels[SIDE][SIDE][4];
};

IslandChart *island_chart_new(Arena *arena, const Island *island) {
    IslandChart *chart = ARENA_NEW(arena, IslandChart, 1);
    chart->island = island;
    chart->texture = texture_new(arena, SIDE, SIDE, NULL, TEXTURE_PICTURE);
    return chart;
}

static Vec3 point_at(int x, int y) {
    return v3(HALF_SHOWN * (2 * ((float)x + 0.5f) / SIDE - 1), 0,
              HALF_SHOWN * (2 * ((float)y + 0.5f) / SIDE - 1));
}

static Vec2 share_at(Vec3 point) {
    return v2(0.5f + point.x / (2 * HALF_SHOWN), 0.5f + point.z / (2 * HALF_SHOWN));
}

static Vec3 colour_of(const Island *island, Vec3 point) {
    const Vec3 ink = glms_vec3(SEPIA);
    float height = terrain_height(&island->terrain, point);
    Vec3 normal = terrain_normal(&island->terrain, point);
    Vec3 land = vec3_lerp(v3(0.66f, 0.66f, 0.44f), v3(0.78f, 0.74f, 0.62f),
                          terrain_tundra(&island->terrain, point));
    land = vec3_scale(land, glm_clamp(1 - 0.9f * (normal.x + normal.z), 0.6f, 1.15f));
    land = vec3_lerp(land, ink, 0.16f * ramp(0.1f, 0, fabsf(fmodf(height / 3, 1) - 0.5f)));
    land = vec3_lerp(land, v3(0.45f, 0.22f, 0.1f),
                     ramp(1.3f, 0.5f, terrain_trail_distance(&island->terrain, point)));
    float ashore =
        island->terrain.lake.radius > 0
            ? flat_distance(point, island->terrain.lake.middle) - island->terrain.lake.radius
            : 100;
    land = vec3_lerp(land, v3(0.7f, 0.8f, 0.82f), ramp(0.5f, -0.5f, ashore));
    float inland = terrain_inland(&island->terrain, point);
    Vec3 sea = vec3_lerp(v3(0.42f, 0.52f, 0.54f), PAPER, ramp(0, -26, inland));
    return vec3_lerp(inland > 0 ? land : sea, ink,
                     0.8f * ramp(1.2f, 0.3f, glm_min(fabsf(inland), fabsf(ashore))));
}

static void draft(IslandChart *chart) {
    const Island *island = chart->island;
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            chart->whole[y][x] = colour_of(island, point_at(x, y));
        }
    }
    for (const Prop *prop = island->props; prop < island->props + island->prop_count; prop++) {
        Cell middle = cell_containing(glms_vec2_scale(share_at(prop->position), SIDE));
        for (int i = 0; i < 9 && prop_is_tree(prop->kind); i++) {
            Cell dot = {int_clamp(middle.x + i % 3 - 1, 0, SIDE - 1),
                        int_clamp(middle.y + i / 3 - 1, 0, SIDE - 1)};
            Vec3 *colour = &chart->whole[dot.y][dot.x];
            *colour = vec3_lerp(*colour, v3(0.2f, 0.3f, 0.16f), i == 0 || i == 2 ? 0.1f : 0.65f);
        }
    }
}

// Blends the squares around the point, so that what is known has a soft, ragged edge.
static float knowledge_at(const TaleState *state, Vec3 point) {
    float known = 0;
    Vec2 squares = v2(point.x / EXPLORED_SQUARE - 0.5f, point.z / EXPLORED_SQUARE - 0.5f);
    Cell first = cell_containing(squares);
    for (int i = 0; i < 4; i++) {
        Vec2 square = v2((float)(first.x + (i & 1)), (float)(first.y + (i >> 1)));
        Vec3 middle = vec3_scale(v3(square.x + 0.5f, 0, square.y + 0.5f), EXPLORED_SQUARE);
        known += (float)island_is_explored(state, middle) * (1 - fabsf(square.x - squares.x)) *
                 (1 - fabsf(square.y - squares.y));
    }
    return smooth_ramp(0.3f, 0.8f, known + 0.2f * noise_at(41, point.x / 5, point.z / 5));
}

static void ink(IslandChart *chart, const TaleState *state) {
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            Vec3 point = point_at(x, y);
            Vec3 colour = vec3_lerp(PAPER, chart->whole[y][x], knowledge_at(state, point));
            float worn =
                0.3f * smooth_ramp(0.8f * HALF_SHOWN, 1.3f * HALF_SHOWN, vec3_norm(point)) +
                0.04f * noise_at(42, point.x / 22, point.z / 22);
            for (int channel = 0; channel < 3; channel++) {
                chart->pixels[y][x][channel] =
                    (uint8_t)(255 * glm_clamp(colour.raw[channel] * (1 - worn), 0, 1));
            }
            chart->pixels[y][x][3] = UINT8_MAX;
        }
    }
    texture_update(chart->texture, 0, 0, SIDE, SIDE, chart->pixels[0][0]);
    memcpy(chart->inked_for, state->explored, sizeof chart->inked_for);
}

static Vec2 on_chart(Rect rect, Vec3 point) {
    Vec2 share = glms_vec2_clamp(share_at(point), 0, 1);
    return v2(rect.x + share.x * rect.width, rect.y + share.y * rect.height);
}

static void draw_names(Ui *ui, Rect rect, const TaleState *state, const TaleWorld *world,
                       const Level *level) {
    for (const Landmark *landmark = level->landmarks;
         landmark < level->landmarks + level->landmark_count; landmark++) {
        Vec2 point = on_chart(rect, landmark->position);
        if (island_is_explored(state, landmark->position) ||
            wire_is_on(landmark->known, state, world)) {
            chart_draw_name(ui, point, landmark->words);
        }
    }
}

static void draw_devices(Ui *ui, Rect rect, const TaleState *state, const TaleWorld *world,
                         const Level *level) {
    EACH_DEVICE(device, world, level) {
        if (island_is_explored(state, device->position)) {
            chart_draw_find(ui, on_chart(rect, device->position), device,
                            device_state(state, world, device).on);
        }
    }
}

// From another island, he is shown going in at the exit that leads there.
static void draw_whereabouts(Ui *ui, Rect rect, const TaleState *state, const TaleWorld *world,
                             const Level *level) {
    const Mark *mark = state->marks;
    Vec3 destination;
    if (state->level != world->mapped_level) {
        EACH_DEVICE(exit, world, level) {
            if (exit->kind == &EXIT && exit->exit.level == state->level) {
                chart_draw_mark(ui, on_chart(rect, exit->position), exit->yaw + PI);
            }
        }
        return;
    }
    if (goal_compass(goal_now(state, world), state, world, mark->feet, &destination)) {
        chart_draw_cross(ui, on_chart(rect, destination));
    }
    chart_draw_mark(ui, on_chart(rect, mark->feet), mark->yaw);
}

void island_chart_draw(IslandChart *chart, Ui *ui, Rect rect, const TaleState *state,
                       const TaleWorld *world) {
    const Level *level = &world->levels[world->mapped_level];
    if (!chart->is_drafted) {
        draft(chart);
    }
    if (!chart->is_drafted || memcmp(chart->inked_for, state->explored, EXPLORED_BYTES) != 0) {
        ink(chart, state);
    }
    chart->is_drafted = true;
    canvas_cover(ui->canvas, chart->texture, rect, 1, UI_WHITE);
    draw_devices(ui, rect, state, world, level);
    draw_names(ui, rect, state, world, level);
    draw_whereabouts(ui, rect, state, world, level);
}
