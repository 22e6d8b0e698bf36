// Bridges and rockfalls, both laid of slabs.
#include "games/tale/rules/devices/breakable.h"

#include "engine/core/matrix.h"
#include "games/tale/view/cave/cave_rock.h"
#include "games/tale/view/cave/cave_signs.h"
#include "games/tale/view/devices/breakable.h"
#include "games/tale/view/devices/device_view.h"

static const float SLAB = 2; // metres across

float breakable_view_lift(const Drawing *drawing, const Device *device) {
    const Moment *moment = drawing->moment;
    float before = device_state(moment->before, drawing->world, device).lift;
    float now = drawing_device(drawing, device).lift;
    return fabsf(now - before) < 1 ? glm_lerp(before, now, moment->share) : now;
}

void breakable_view_slab(const Drawing *drawing, Vec3 point, float yaw, Vec3 scale, Vec3 axis,
                         float tumble, Vec3 glow) {
    bool is_in_cave = drawing->level->cave;
    if (cave_is_near(drawing, (Sphere){point, 4}) &&
        !(is_in_cave && cave_rock_hides(drawing, point, 3))) {
        if (!is_in_cave && glow.z > glow.x) { // that is the light of the cave's crystals
            glow = glms_vec3_fill(0.3f * glow.z);
        }
        Mat4 matrix = glms_scale(glms_rotate(placement(point, yaw, 1), tumble, axis), scale);
        shape_draw_figure(
            drawing->renderer, drawing->assets->shapes[SHAPE_SLAB],
            &(Figure){.matrix = matrix, .tint = vec3_add(drawing_tint(drawing, point), glow)});
    }
}

// It breaks from the far end, and mends by the same motions run backward.
static void draw_bridge(const Drawing *drawing, const Device *bridge) {
    const float gravity = 12;
    const float heave =
        5.5f; // metres a second, at which the blow throws up the nearest slabs to it
    const float piers = drawing->level->temple ? 0.3f : 2.2f; // Mark may walk under a temple's
    const Solid *deck = &bridge->solid;
    DeviceState now = drawing_device(drawing, bridge);
    bool is_mending = breakable_is_mending(bridge, now);
    float seconds = is_mending ? bridge->travel - breakable_view_lift(drawing, bridge)
                               : breakable_view_lift(drawing, bridge);
    int rows = (int)ceilf(2 * deck->half_z / SLAB);
    for (int i = 0; i < 2 * rows && seconds < BRIDGE_FALL_SECONDS; i++) {
        Random random = random_at(29, i, 0);
        int row = i / 2;
        float share = ((float)row + 0.5f) / (float)rows;
        float span = 2 * share - 1;
        float time = glm_max(seconds - 0.6f * (1 - share) - random_between(&random, 0, 0.2f), 0);
        Vec3 top =
            v3((i % 2 ? 0.5f : -0.5f) * deck->half_x * (1 + 0.6f * time),
               deck->height + random_between(&random, -0.03f, 0.03f) -
                   time * (gravity * time / 2 - heave * share * random_between(&random, 0.6f, 1)),
               span * deck->half_z);
        Vec3 scale = v3(0.54f * deck->half_x, 0.5f + piers * span * span * span * span,
                        1.06f * deck->half_z / (float)rows);
        Vec3 glow =
            is_mending ? vec3_scale(v3(0.9f, 0.6f, 0.15f), ramp(0, 0.3f, time)) : v3(0, 0, 0);
        breakable_view_slab(drawing, vec3_add(deck->base, vec3_turned(top, bridge->yaw)),
                            bridge->yaw + (i % 3 ? 0 : PI), scale, random_in_ball(&random),
                            1.6f * time, vec3_add(glow, v3(0.17f, 0.18f, 0.27f)));
    }
}

// One that will mend leaves its outline in the air, in motes of the bird's gold.
static void draw_bridge_glow(const Drawing *drawing, const Device *bridge) {
    const Solid *deck = &bridge->solid;
    float shown =
        breakable_mends(bridge) ? ramp(0.6f, 1.8f, drawing_device(drawing, bridge).lift) : 0;
    if (shown == 0 || vec3_distance(bridge->position, drawing->camera->eye) > CAVE_SEEN_WITHIN) {
        return;
    }
    Random random = {31};
    for (int i = 0; i < 110; i++) {
        float across = i % 3 ? (i % 2 ? 1 : -1) : random_between(&random, -1, 1);
        Vec3 point =
            v3(across * deck->half_x, deck->height, random_between(&random, -1, 1) * deck->half_z);
        float twinkle = 0.55f + 0.45f * sinf(3 * drawing->time + 2.4f * (float)i);
        sprite_draw(drawing->pen, SPRITE_TWINKLE,
                    vec3_add(deck->base, vec3_turned(point, bridge->yaw)), 0.16f, 0,
                    colour_faded(v4(1, 0.72f, 0.25f, 0), shown * twinkle));
    }
}

const DeviceView BRIDGE_VIEW = {&BRIDGE, NULL, draw_bridge, draw_bridge_glow};

// A lintel of slabs, flat side down, with more heaped on it up to the roof.
static void draw_rockfall(const Drawing *drawing, const Device *rockfall) {
    const Level *level = drawing->level;
    const Solid *solid = &rockfall->solid;
    Vec3 base = vec3_raised(solid->base, breakable_view_lift(drawing, rockfall));
    float roof = rockfall->position.y + breakable_headroom(level, rockfall->position);
    int wide = level->temple ? 1 + (int)(2 * solid->half_x / 2.5f) : 4;
    int high = level->temple ? int_clamp(1 + (int)((roof - base.y) / 1.7f), 1, 8) : 3;
    if (!level->cave && !level->temple && !drawing_device(drawing, rockfall).on) {
        return; // it has nothing to hang from
    }
    for (int i = 0; i < wide * high; i++) {
        Random random = random_at(37, i, 0);
        int course = i / wide;
        float across =
            2.5f * ((float)(i % wide) - (float)(wide - 1) / 2 + 0.4f * (float)(course % 2));
        Vec3 offset = v3(across, course == 0 ? 0 : 0.9f + 1.7f * (float)course, 0);
        Vec3 axis = course == 0 ? v3(0, 0, 1) : random_in_ball(&random);
        breakable_view_slab(drawing, vec3_add(base, vec3_turned(offset, rockfall->yaw)),
                            rockfall->yaw, v3(1.45f, course == 0 ? 1.5f : 1.2f, solid->half_z),
                            axis, course == 0 ? PI + random_between(&random, -0.03f, 0.03f) : 0.45f,
                            v3(0.05f, 0.12f, 0.24f));
    }
}

static void draw_rockfall_glow(const Drawing *drawing, const Device *rockfall) {
    if (drawing_device(drawing, rockfall).lift == rockfall->travel) {
        Vec3 onward = rockfall->solid.ahead;
        bool is_beyond = vec3_dot(vec3_sub(drawing->camera->eye, rockfall->position), onward) > 0;
        Crossing crawl = {rockfall->position, vec3_scale(onward, is_beyond ? -1 : 1),
                          2 * rockfall->solid.half_z};
        cave_sign_draw(drawing, &crawl, -1);
    }
}

const DeviceView ROCKFALL_VIEW = {&ROCKFALL, NULL, draw_rockfall, draw_rockfall_glow};
