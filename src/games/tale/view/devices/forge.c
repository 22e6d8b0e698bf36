// Belts, hammers, caged embers and cressets.
#include "engine/core/matrix.h"
#include "games/tale/rules/actors/critter.h"
#include "games/tale/rules/devices/works.h"
#include "games/tale/view/actors/actor_view.h"
#include "games/tale/view/devices/works_view.h"

enum { FLAMES = 7 };

// Metres, as modelled.
static const float HEAD_WIDTH = 2.8f, HEAD_HEIGHT = 2;
static const float SLEDGE_EYE = 3.5f; // above the deck

// In metres, between the last two ticks.
static float run_of(const Drawing *drawing, const Device *belt) {
    DeviceState now = drawing_device(drawing, belt);
    return now.time - (1 - drawing->moment->share) * now.lift * belt->works.speed * TICK_SECONDS;
}

static void draw_belt(const Drawing *drawing, const Device *belt) {
    Vec3 ahead = direction_of(belt->yaw, 0);
    Vec3 right = vec3_turned(ahead, -PI / 2);
    Vec3 size = vec3_sub(belt->high, belt->low);
    float length = fabsf(size.x * ahead.x) + fabsf(size.z * ahead.z);
    float width = fabsf(size.x * right.x) + fabsf(size.z * right.z);
    int rows = 2 + (int)(length / TEMPLE_CELL);
    Vertex *vertices = works_box_shows(drawing, vec3_raised(belt->low, belt->position.y),
                                       vec3_raised(belt->high, belt->position.y))
                           ? works_begin_sheet(drawing, 2, rows)
                           : NULL;
    if (!vertices) {
        return;
    }
    for (int row = 0; row < rows; row++) {
        float along = length * (float)row / (float)(rows - 1);
        Vec3 middle = vec3_along(vec3_raised(belt->position, 0.04f), ahead, length / 2 - along);
        Vec3 light =
            vec3_scale(works_tint(drawing, vec3_toward(middle, belt->position, 0.1f)), 0.8f);
        for (int side = 0; side < 2; side++) {
            vertices[2 * row + side] =
                vertex_make(vec3_along(middle, right, ((float)side - 0.5f) * width), v3(0, 1, 0),
                            v2((float)side * width / TEMPLE_CELL,
                               (along + run_of(drawing, belt)) / TEMPLE_CELL),
                            glms_vec4(light, 1));
        }
    }
    works_draw_sheet(drawing, 2, rows,
                     (Material){drawing->assets->images[IMAGE_BELT], v3(1, 1, 1), FINISH_BAKED});
}

const DeviceView BELT_VIEW = {&BELT, NULL, draw_belt, .is_wide = true};

// A tall hammer in a pit shows only its top. Where there is room, it gets a second head above its
// rider, and a helve to the wall in front. Returns the length of that, or 0.
static float helve_length(const Place *place, const Device *hammer) {
    const float shortest = 6;
    const float longest = 18;
    Vec3 eye = vec3_raised(hammer->position, hammer->solid.height + hammer->travel + SLEDGE_EYE);
    if (hammer->solid.height < 2 * HEAD_HEIGHT ||
        place->kind->ceiling(place->shape, (Body){hammer->position}) < eye.y + 1) {
        return 0;
    }
    float length = place_ray(place, (Ray){eye, direction_of(hammer->yaw, 0)}, longest).distance;
    return length >= shortest && length < longest ? length : 0;
}

// The helve is level halfway through the stroke.
static void draw_sledge(const Drawing *drawing, const Device *hammer, Vec3 top, float length) {
    const float modelled_length = 12;
    Vec3 eye = vec3_raised(top, SLEDGE_EYE);
    Vec3 axle = vec3_along(eye, direction_of(hammer->yaw, 0), length);
    if (!works_box_shows(drawing, glms_vec3_minv(top, axle), glms_vec3_maxv(top, axle))) {
        return;
    }
    float above = device_view_lift(drawing, hammer) - hammer->travel / 2;
    Vec3 tint = works_tint(drawing, top);
    Mat4 head =
        glms_scale(placement(top, hammer->yaw, 1), v3(2 * hammer->solid.half_x / HEAD_WIDTH, 1,
                                                      2 * hammer->solid.half_z / HEAD_WIDTH));
    Mat4 helve = glms_scale(glms_rotate_x(placement(eye, hammer->yaw, 1), atan2f(above, length)),
                            v3(1, 1, hypotf(above, length) / modelled_length));
    shape_draw_figure(drawing->renderer, drawing->assets->shapes[SHAPE_SLEDGE],
                      &(Figure){.matrix = head, .tint = tint});
    shape_draw_figure(drawing->renderer, drawing->assets->shapes[SHAPE_HELVE],
                      &(Figure){.matrix = helve, .tint = tint});
}

// A tall one is a stack of heads. Without a helve, it hangs by a rod at each corner.
static void draw_hammer(const Drawing *drawing, const Device *hammer) {
    const Vec3 modelled = v3(HEAD_WIDTH, HEAD_HEIGHT, HEAD_WIDTH);
    const Solid *solid = &hammer->solid;
    Vec3 face = vec3_raised(hammer->position, device_view_lift(drawing, hammer));
    Vec3 top = vec3_raised(face, solid->height);
    Vec3 half = v3(solid->half_x, 0, solid->half_z);
    Place place = level_place(drawing->level, NULL);
    float helve = helve_length(&place, hammer);
    if (helve > 0) {
        draw_sledge(drawing, hammer, top, helve);
    }
    if (!works_box_shows(drawing, vec3_sub(face, half), vec3_raised(vec3_add(top, half), 3))) {
        return;
    }
    int heads = int_max((int)(solid->height / modelled.y + 0.5f), 1);
    Vec3 size = v3(2 * half.x, solid->height / (float)heads, 2 * half.z);
    Vec3 tint = works_tint(drawing, vec3_raised(top, -1));
    for (int i = 0; i < heads; i++) {
        Mat4 matrix = placement(vec3_raised(face, size.y * (float)i), hammer->yaw, 1);
        shape_draw_figure(
            drawing->renderer, drawing->assets->shapes[SHAPE_HAMMER],
            &(Figure){.matrix = glms_scale(matrix, glms_vec3_div(size, modelled)), .tint = tint});
    }
    if (helve > 0) {
        return;
    }
    Instance rods[GRID_SIDES];
    for (int i = 0; i < GRID_SIDES; i++) {
        Vec3 corner = vec3_mul(temple_side(GRID_SIDES + i), vec3_scale(half, 0.85f));
        rods[i] = instance_at(vec3_add(top, vec3_turned(corner, hammer->yaw)), 0, 1);
        rods[i].height = glm_min(place.kind->ceiling(place.shape, (Body){top}) - top.y, 12);
        rods[i].tint = tint;
    }
    shape_draw_scenery(drawing->renderer, drawing->assets->shapes[SHAPE_ROD], rods, GRID_SIDES, 0);
}

// The floor under it reddens as it is about to fall.
static void draw_hammer_warning(const Drawing *drawing, const Device *hammer) {
    DeviceState now = drawing_device(drawing, hammer);
    if (now.on && drawing_shows(drawing, hammer->position)) {
        sprite_draw_flat(drawing->pen, SPRITE_DISC, vec3_raised(hammer->position, 0.06f),
                         v3(0, 1, 0), 1.3f * hammer->solid.half_x, 0,
                         colour_faded(v4(0.9f, 0.2f, 0.04f, 0.2f),
                                      ramp(1, 0, hammer_seconds_to_drop(hammer, now))));
    }
}

const DeviceView HAMMER_VIEW = {&HAMMER, NULL, draw_hammer, draw_hammer_warning};

// Seconds since it began to wind up for a fireball; negative before that.
static float winding_of(const Drawing *drawing, const Device *cage) {
    return drawing_device(drawing, cage).time - (cage->seconds - CAGE_WIND_UP);
}

static void draw_cage(const Drawing *drawing, const Device *cage) {
    const Shape *ember = drawing->assets->shapes[SHAPE_EMBER];
    if (!device_view_is_near(drawing, cage->position, 60)) {
        return;
    }
    works_draw_stand(drawing, SHAPE_CAGE, cage);
    Animator animator = {
        .current = {int_max(model_find_clip(&ember->model, "idle"), 0), drawing->time, true}};
    if (winding_of(drawing, cage) > 0) {
        animator.current.clip = int_max(model_find_clip(&ember->model, "spray"), 0);
        animator.current.time = winding_of(drawing, cage);
    }
    Pose pose;
    pose_compute(&pose, &ember->model, &animator);
    shape_draw_figure(drawing->renderer, ember,
                      &(Figure){.matrix = placement(cage->position,
                                                    cage_yaw(drawing_device(drawing, cage)), 1.25f),
                                .pose = &pose,
                                .tint = works_tint(drawing, cage->position),
                                .flush = v3(0.24f, 0.05f, 0.005f)});
}

// While it watches someone, a beam from its eye shows where its fireball will go.
static void draw_cage_fire(const Drawing *drawing, const Device *cage) {
    DeviceState now = drawing_device(drawing, cage);
    if (!now.on) {
        return;
    }
    Ray gaze = {vec3_raised(cage->position, CAGE_MOUTH_HEIGHT), direction_of(cage_yaw(now), 0)};
    Place place = state_place(drawing->state, drawing->world);
    float reach = glm_min(place_ray(&place, gaze, 40).distance, 40);
    sprite_draw_line(drawing->pen, ray_at(gaze, 0.8f), vec3_raised(ray_at(gaze, reach), -0.1f),
                     0.06f,
                     colour_faded(v4(1, 0.3f, 0.06f, 0), 0.2f + 0.4f * now.time / cage->seconds));
    if (winding_of(drawing, cage) > 0) {
        actor_draw_fire(drawing, ray_at(gaze, 0.9f), winding_of(drawing, cage) / CAGE_WIND_UP);
    }
}

const DeviceView CAGE_VIEW = {&CAGE, NULL, draw_cage, draw_cage_fire};

static void add_cresset_lamp(Atmosphere *atmosphere, const Drawing *drawing,
                             const Device *cresset) {
    float blaze = device_view_lift(drawing, cresset);
    if (blaze > 0 && drawing_shows(drawing, cresset->position)) {
        float flicker = 1 + 0.15f * noise_at(cresset->key, 7 * drawing->time, 0);
        float gain = drawing_is_outdoors(drawing) ? 3 : 0.6f;
        atmosphere_add_lamp(atmosphere, drawing->camera->eye,
                            (Lamp){vec3_raised(cresset->position, CRESSET_HEIGHT + 1), 13,
                                   vec3_scale(v3(1, 0.5f, 0.16f), gain * blaze * flicker)});
    }
}

static void draw_cresset(const Drawing *drawing, const Device *cresset) {
    works_draw_stand(drawing, SHAPE_CRESSET, cresset);
}

// A cold one has a pale light in it, so that it is seen from across a hall.
static void draw_cresset_fire(const Drawing *drawing, const Device *cresset) {
    Vec3 coals = vec3_raised(cresset->position, CRESSET_HEIGHT + 0.15f);
    float blaze = device_view_lift(drawing, cresset);
    if (!drawing_shows(drawing, coals)) {
        return;
    }
    sprite_draw(
        drawing->pen, SPRITE_GLOW, vec3_raised(coals, 0.2f + 0.4f * blaze), 0.7f + 1.3f * blaze, 0,
        colour_faded(glms_vec4_lerp(works_light(false), v4(1, 0.5f, 0.15f, 0), blaze), 0.6f));
    for (int i = 0; i < FLAMES && blaze > 0; i++) {
        float age = fmodf(1.4f * drawing->time + (float)i / FLAMES, 1);
        Vec3 point = vec3_along(coals, direction_of(2.4f * (float)i, 0), 0.22f * (1 - age));
        sprite_draw(drawing->pen, i % 2 ? SPRITE_FLAME : SPRITE_FLAME_TALL,
                    vec3_raised(point, blaze * (0.3f + 1.2f * age)),
                    0.8f * blaze * (1 - 0.5f * age), 0,
                    colour_faded(v4(1, 0.55f - 0.25f * age, 0.14f, 0.15f), sinf(PI * age)));
    }
}

const DeviceView CRESSET_VIEW = {&CRESSET, add_cresset_lamp, draw_cresset, draw_cresset_fire};
