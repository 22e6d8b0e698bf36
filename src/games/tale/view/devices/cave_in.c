// A cave-in, as rows of slabs that drop behind its front; and a stalactite that falls.
#include "games/tale/rules/devices/cave_in.h"

#include "games/tale/rules/devices/breakable.h"
#include "games/tale/view/devices/breakable.h"
#include "games/tale/view/devices/device_view.h"
#include "games/tale/view/particle_kinds.h"

static const Vec3 ROCK_GLOW = {{0.06f, 0.1f, 0.18f}};

// A temple's corridors are half as wide as a cave's.
static float rubble_size(const Level *level) {
    return level->temple ? 0.55f : 1;
}

// Within `reach` of the middle of its way, at the height of the floor.
static Vec3 point_near(const Level *level, const Device *cave_in, float along, float reach,
                       Random *random) {
    Vec3 point = vec3_along(way_point(cave_in->way, along), vec3_flat(random_in_ball(random)),
                            reach * rubble_size(level));
    return level->cave ? point : level_ground(level, point);
}

static float roof_over(const Level *level, Vec3 foot) {
    return foot.y + breakable_headroom(level, foot);
}

static float grit_height(const Level *level, Vec3 foot) {
    return level->cave ? 4.5f : glm_min(4.5f, breakable_headroom(level, foot) - 0.2f);
}

static void draw_cave_in(const Drawing *drawing, const Device *cave_in) {
    enum { ROWS = 6, IN_A_ROW = 5, LOOSE = 10 };
    const Level *level = drawing->level;
    const float size = rubble_size(level);
    const float row_gap = 2 * size;
    DeviceState now = drawing_device(drawing, cave_in);
    if (!now.busy && !now.on) {
        return;
    }
    float lift = breakable_view_lift(drawing, cave_in);
    float front = cave_in_front(cave_in, lift);
    int first = (int)floorf((front - 3.5f * size) / row_gap);
    for (int i = 0; i < int_min(ROWS, first + 1) * IN_A_ROW; i++) {
        int row = first - i / IN_A_ROW;
        int course = i % IN_A_ROW;
        Random random = random_at(41, row, course);
        Vec3 point = point_near(level, cave_in, row_gap * (float)row, 3, &random);
        float behind = (front - row_gap * (float)row) / size - 0.7f * (float)course;
        point.y =
            glm_lerp(roof_over(level, point) + 2, point.y + size * (0.8f + 1.1f * (float)course),
                     glm_pow2(ramp(3.5f, 6, behind)));
        breakable_view_slab(drawing, point, random_between(&random, 0, TAU),
                            vec3_scale(v3(1.7f, 1.5f, 1.7f), size), random_in_ball(&random), 0.7f,
                            ROCK_GLOW);
    }
    for (int i = 0; i < LOOSE && now.busy; i++) {
        float falls = 1.3f * drawing->time + (float)i / LOOSE;
        Random random = random_at(43, (int)falls, i);
        Vec3 point = point_near(level, cave_in, front, 2.8f, &random);
        point.y = glm_lerp(roof_over(level, point), point.y, glm_pow2(falls - floorf(falls)));
        breakable_view_slab(drawing, point, 0, v3(0.3f, 0.3f, 0.3f), random_in_ball(&random),
                            5 * falls, ROCK_GLOW);
    }
}

// He has his back to it, so he is told by the ground's shaking and by grit that falls ahead.
static void feed_cave_in(Effects *effects, const Device *cave_in, const TaleState *state,
                         const TaleWorld *world, float seconds) {
    const Level *level = state_level(state, world);
    DeviceState now = device_state(state, world, cave_in);
    if (!now.busy) {
        return;
    }
    float mark = way_along(cave_in->way, state->marks->feet);
    float nearness = ramp(CAVE_IN_SLACK, 0, mark - cave_in_front(cave_in, now.lift));
    effects->quake = glm_max(effects->quake, 0.45f + 0.5f * nearness);
    Random *random = &effects->particles.random;
    Vec3 point = point_near(level, cave_in, mark + random_between(random, 3, 11), 2.6f, random);
    point.y += grit_height(level, point);
    particles_emit(&effects->particles, &GRIT, (35 + 50 * nearness) * seconds, point, v3(0, -1, 0));
}

const DeviceView CAVE_IN_VIEW = {&CAVE_IN, NULL, draw_cave_in, NULL, feed_cave_in, true};

static void draw_stalactite(const Drawing *drawing, const Device *stalactite) {
    enum { SHARDS_LEFT = 6 };
    const Level *level = drawing->level;
    DeviceState now = drawing_device(drawing, stalactite);
    Vec3 foot = stalactite->position;
    float headroom = breakable_headroom(level, foot);
    float scale =
        level->cave ? 1.4f : glm_clamp((headroom - 2.1f) / 2, 0.3f, 1.4f); // over his head
    for (int i = 0; i < SHARDS_LEFT && now.on; i++) {
        Random random = random_at(stalactite->key, i, 0);
        Vec3 point = vec3_along(foot, vec3_flat(random_in_ball(&random)), stalactite->radius);
        breakable_view_slab(drawing, vec3_raised(point, 0.2f), 0, v3(0.3f, 0.25f, 0.3f),
                            random_in_ball(&random), 0.8f, ROCK_GLOW);
    }
    if (now.on || (!now.busy && !level->cave && !level->temple)) {
        return;
    }
    float time = now.busy ? now.time + drawing->moment->share * TICK_SECONDS : 0;
    Vec3 root =
        vec3_raised(foot, glm_lerp(headroom, scale,
                                   glm_pow2(ramp(STALACTITE_WARNING, STALACTITE_LANDING, time))));
    root.x += time < STALACTITE_WARNING ? 0.09f * time * sinf(50 * time) : 0;
    Instance instance = instance_at(root, 0, scale);
    instance.tint = glms_vec3_adds(drawing_tint(drawing, foot),
                                   (now.busy ? 0.5f : 0.15f) * (level->cave ? 1 : 0.4f));
    shape_draw_scenery(drawing->renderer, drawing->assets->shapes[SHAPE_STALACTITE], &instance, 1,
                       0);
}

// The floor under it reddens, as under a hammer.
static void draw_stalactite_warning(const Drawing *drawing, const Device *stalactite) {
    DeviceState now = drawing_device(drawing, stalactite);
    if (now.busy) {
        sprite_draw_flat(drawing->pen, SPRITE_DISC, vec3_raised(stalactite->position, 0.2f),
                         v3(0, 1, 0), 1.2f * stalactite->radius, 0,
                         colour_faded(v4(0.9f, 0.2f, 0.04f, 0.2f), ramp(0, 0.4f, now.time)));
    }
}

static void feed_stalactite(Effects *effects, const Device *stalactite, const TaleState *state,
                            const TaleWorld *world, float seconds) {
    if (device_state(state, world, stalactite).busy) {
        Vec3 foot = stalactite->position;
        particles_emit(&effects->particles, &GRIT, 30 * seconds,
                       vec3_raised(foot, grit_height(state_level(state, world), foot)),
                       v3(0, -1, 0));
    }
}

const DeviceView STALACTITE_VIEW = {&STALACTITE, NULL, draw_stalactite, draw_stalactite_warning,
                                    feed_stalactite};
