// The fire bowls: cold, kindled or burning; and the hearths.
#include "engine/core/matrix.h"
#include "games/tale/rules/actors/waves.h"
#include "games/tale/view/devices/device_view.h"

enum { FLAMES = 7 };
static const float RIM_HEIGHT = 1.15f;

// From 0 while it is cold to 1 once it burns.
static float blaze_of(const Drawing *drawing, const Device *beacon) {
    DeviceState fire = drawing_device(drawing, beacon);
    if (beacon->kind == &HEARTH) { // outdoors it is a landmark, even while it lends nothing
        bool burns =
            drawing_is_outdoors(drawing) || device_is_ready(beacon, drawing->state, drawing->world);
        return burns ? 0.45f : 0;
    }
    if (fire.busy && beacon->seconds > 0) { // it is seen to sink
        return 0.05f + 0.85f * sqrtf(fire.time / beacon->seconds);
    }
    return fire.busy ? 0.3f + 0.4f * wave_progress(drawing->state, drawing->world, beacon)
                     : (float)fire.on;
}

static bool is_walled_off(const Drawing *drawing, Vec3 fire) {
    const Temple *temple = drawing->level->temple;
    Cell here = temple_cell_at(drawing->state->marks->feet);
    return temple && flat_distance(fire, drawing->camera->eye) > 6 * TEMPLE_CELL &&
           (!grid_contains(&temple->map.grid, here) ||
            temple_map_room(&temple->map, temple_cell_at(fire)) !=
                temple_map_room(&temple->map, here));
}

static void add_lamp(Atmosphere *atmosphere, const Drawing *drawing, const Device *beacon) {
    static const float GAIN[GROUND_COUNT] = {
        [GROUND_ISLAND] = 3.2f, [GROUND_TEMPLE] = 0.5f, [GROUND_CAVE] = 0.7f, [GROUND_DIG] = 1};
    Vec3 eye = drawing->camera->eye;
    Vec3 fire = vec3_raised(beacon->position, RIM_HEIGHT + 1);
    float blaze = flat_distance(fire, eye) < 60 ? blaze_of(drawing, beacon) : 0;
    if (blaze > 0 && !is_walled_off(drawing, fire)) {
        float flicker = 1 + 0.15f * noise_at(beacon->key, 7 * drawing->time, 0);
        Vec3 colour =
            vec3_scale(v3(1, 0.5f, 0.16f), GAIN[drawing->level->ground] * sqrtf(blaze) * flicker);
        atmosphere_add_lamp(atmosphere, eye,
                            (Lamp){fire, drawing_is_outdoors(drawing) ? 22 : 12, colour});
    }
}

static void draw_bowl(const Drawing *drawing, const Device *beacon) {
    Instance bowl = instance_at(beacon->position, 0, 1);
    if (camera_sees(drawing->camera, (Sphere){vec3_raised(bowl.position, 0.7f), 1.2f})) {
        bowl.tint = drawing_tint(drawing, beacon->position);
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

// A cold one has a pale wisp over it, unless it waits for a flame: there a wisp would pass for one.
// Far halos grow, to be steered by through the mist.
static void draw_fire(const Drawing *drawing, const Device *beacon) {
    Vec3 rim = vec3_raised(beacon->position, RIM_HEIGHT);
    float distance = vec3_distance(rim, drawing->camera->eye);
    float blaze = blaze_of(drawing, beacon);
    if (blaze == 0 && (beacon->kind == &HEARTH || beacon->needs_flame || beacon->fuse.count > 0)) {
        return;
    }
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

const DeviceView BEACON_VIEW = {&BEACON, add_lamp, draw_bowl, draw_fire};

// Brands lean in it, for the taking.
static void draw_hearth(const Drawing *drawing, const Device *hearth) {
    draw_bowl(drawing, hearth);
    for (int i = 0; i < 5 && device_view_is_near(drawing, hearth->position, 25); i++) {
        Mat4 coals = placement(vec3_raised(hearth->position, RIM_HEIGHT), 1.3f * (float)i, 1.5f);
        shape_draw_figure(drawing->renderer, drawing->assets->shapes[SHAPE_BRAND],
                          &(Figure){.matrix = glms_rotate_x(coals, 2), .tint = v3(1, 1, 1)});
    }
}

const DeviceView HEARTH_VIEW = {&HEARTH, add_lamp, draw_hearth, draw_fire};
