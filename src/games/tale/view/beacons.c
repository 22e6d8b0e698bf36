#include "games/tale/view/beacons.h"

#include "games/tale/rules/beacon.h"

enum { FLAMES = 7 };
static const float RIM_HEIGHT = 1.15f;

// From 0 while it is cold to 1 once it burns.
static float blaze_of(const Drawing *drawing, const TaleState *state, int beacon) {
    if (beacon_is_kindled(state, beacon)) {
        return 0.3f + 0.4f * beacon_progress(state, drawing->world, beacon);
    }
    return beacon_burns(state, beacon);
}

static bool is_here(const Drawing *drawing, const TaleState *state, int beacon) {
    return beacons_features(drawing->world, state->place) & FEATURE_COLD << beacon;
}

void beacons_add_lamps(Atmosphere *atmosphere, const Drawing *drawing, const TaleState *state) {
    static const float GAIN[PLACE_COUNT] = {3.2f, 0.5f, 0.7f}; // pale stone gives back more
    Vec3 eye = drawing->camera->eye;
    for (int i = 0; i < BEACON_COUNT; i++) {
        Vec3 fire = vec3_raised(drawing->world->beacons[i], RIM_HEIGHT + 1);
        float blaze = is_here(drawing, state, i) ? blaze_of(drawing, state, i) : 0;
        bool walled_off =
            state->place == PLACE_TEMPLE && blaze > 0 &&
            temple_map_room(&drawing->world->temple, temple_cell_at(fire)) !=
                temple_map_room(&drawing->world->temple, temple_cell_at(state->mark.feet)) &&
            flat_distance(fire, eye) > 6 * TEMPLE_CELL;
        float flicker = 1 + 0.15f * noise_at((uint32_t)i, 7 * drawing->time, 0);
        if (blaze > 0 && !walled_off && flat_distance(fire, eye) < 60) {
            Vec3 colour =
                vec3_scale(v3(1, 0.5f, 0.16f), GAIN[state->place] * sqrtf(blaze) * flicker);
            atmosphere_add_lamp(atmosphere, eye,
                                (Lamp){fire, state->place == PLACE_ISLAND ? 22 : 12, colour});
        }
    }
}

void beacons_draw_bowl(const Drawing *drawing, int beacon, Vec3 tint) {
    Instance bowl = instance_at(drawing->world->beacons[beacon], 0, 1);
    bowl.tint = tint;
    if (camera_sees(drawing->camera, (Sphere){vec3_raised(bowl.position, 0.7f), 1.2f})) {
        shape_draw_scenery(drawing->renderer, drawing->assets->shapes[SHAPE_BEACON], &bowl, 1, 0);
    }
}

static void draw_wisp(const Drawing *drawing, Vec3 rim) {
    for (int i = 0; i < FLAMES; i++) {
        float age = fmodf(0.45f * drawing->time + (float)i / FLAMES, 1);
        Vec3 point =
            vec3_along(rim, direction_of(2.4f * (float)i + 5 * age, 0), 0.1f + 0.12f * age);
        sprite_draw(drawing->pen, i % 2 ? SPRITE_FLAME : SPRITE_SPARK,
                    vec3_raised(point, 0.25f + (i % 2 ? 0.35f : 1.2f) * age),
                    i % 2 ? 0.34f - 0.16f * age : 0.07f, 0,
                    colour_faded(v4(0.4f, 0.7f, 1, 0), 0.8f * sinf(PI * age)));
    }
}

static void draw_flames(const Drawing *drawing, Vec3 rim, float blaze) {
    for (int i = 0; i < FLAMES; i++) {
        float age = fmodf(1.4f * drawing->time + (float)i / FLAMES, 1);
        Vec3 point = vec3_along(rim, direction_of(2.4f * (float)i, 0), 0.25f * (1 - age));
        sprite_draw(drawing->pen, i % 2 ? SPRITE_FLAME : SPRITE_FLAME_TALL,
                    vec3_raised(point, 0.2f + blaze * (0.25f + 1.1f * age)),
                    (0.2f + 0.6f * blaze) * (1 - 0.5f * age), 0,
                    colour_faded(v4(1, 0.55f - 0.25f * age, 0.14f, 0.15f), sinf(PI * age)));
    }
}

// A cold one has a pale wisp over it. Far halos grow, to be steered by through the mist.
void beacons_draw_fires(const Drawing *drawing, const TaleState *state) {
    for (int i = 0; i < BEACON_COUNT; i++) {
        if (!is_here(drawing, state, i)) {
            continue;
        }
        Vec3 rim = vec3_raised(drawing->world->beacons[i], RIM_HEIGHT);
        float distance = vec3_distance(rim, drawing->camera->eye);
        float blaze = blaze_of(drawing, state, i);
        float pulse = 0.8f + 0.2f * sinf(2.5f * drawing->time);
        sprite_draw(drawing->pen, SPRITE_GLOW, vec3_raised(rim, 0.6f + 0.01f * distance),
                    0.7f + blaze + 0.03f * distance, 0,
                    colour_faded(blaze > 0 ? v4(1, 0.5f, 0.15f, 0) : v4(0.45f, 0.75f, 1, 0),
                                 pulse * (0.2f + 0.8f * ramp(4, 28, distance))));
        if (blaze > 0) {
            draw_flames(drawing, rim, blaze);
        } else {
            draw_wisp(drawing, rim);
        }
    }
}
