// Plates, and the doors that rise. A plate's light is blue while it is up and gold while it is
// down, when it also throws sparks, so that colour alone does not tell.
#include "engine/core/matrix.h"
#include "games/tale/view/devices/cords.h"
#include "games/tale/view/devices/device_view.h"

static const float SEEN_WITHIN = 70;
static const float MODELLED_DOORWAY = 3; // metres, each way
static const float WHEEL_HEIGHT = 6.65f;

static bool is_grille(const Device *door) {
    return door->travel > 0;
}

static const DeviceView *sinking_view(const Device *door) {
    return door->make == DOOR_STONE ? &SLAB_VIEW : &LATTICE_VIEW;
}

// How many times as wide and as high as its models it is.
static Vec2 scale_of(const Device *door) {
    float height = door->solid.base.y + door->solid.height - door->position.y;
    return glms_vec2_divs(v2(2 * door->solid.half_x, height), MODELLED_DOORWAY);
}

// The writing on its towers lights the ground before them, on whichever side the eye is.
static void add_door_lamp(Atmosphere *atmosphere, const Drawing *drawing, const Device *door) {
    if (is_grille(door) && drawing_is_outdoors(drawing)) {
        Vec3 ahead = door->solid.ahead;
        float size = glm_min(scale_of(door).x, 1.2f);
        float side = vec3_dot(vec3_sub(drawing->camera->eye, door->position), ahead);
        Vec3 lamp = vec3_along(vec3_raised(door->position, 2.5f), ahead, glm_clamp(side, -3, 3));
        atmosphere_add_lamp(
            atmosphere, drawing->camera->eye,
            (Lamp){lamp, 16 * size, vec3_scale(v3(1.3f, 0.65f, 0.2f), size * size)});
    }
}

static void draw_door(const Drawing *drawing, const Device *door) {
    if (!is_grille(door)) {
        sinking_view(door)->draw(drawing, door);
        return;
    }
    Vec2 scale = scale_of(door);
    Sphere bounds = {vec3_raised(door->position, 3.5f * scale.y), 5.5f * glms_vec2_max(scale)};
    if (!renderer_needs(drawing->renderer, bounds) ||
        vec3_distance(door->position, drawing->camera->eye) > SEEN_WITHIN) {
        return;
    }
    Instance towers = {door->position, door->yaw, scale.x, scale.y,
                       drawing_tint(drawing, vec3_toward(door->position, drawing->camera->eye, 1))};
    Instance grille = towers;
    grille.position.y += device_view_lift(drawing, door);
    shape_draw_scenery(drawing->renderer, drawing->assets->shapes[SHAPE_GRILLE], &grille, 1, 0);
    if (drawing_is_outdoors(drawing)) {
        shape_draw_scenery(drawing->renderer, drawing->assets->shapes[SHAPE_TOWERS], &towers, 1, 0);
        cord_draw(drawing, SHAPE_CHAIN, vec3_raised(grille.position, MODELLED_DOORWAY * scale.y),
                  vec3_raised(door->position, WHEEL_HEIGHT * scale.y), 0);
    }
}

static void draw_door_glow(const Drawing *drawing, const Device *door) {
    if (!is_grille(door)) {
        sinking_view(door)->draw_glow(drawing, door);
    }
}

const DeviceView DOOR_VIEW = {&DOOR, add_door_lamp, draw_door, draw_door_glow};

static Vec3 plate_top(const Drawing *drawing, const Device *plate) {
    return vec3_raised(plate->position, drawing_device(drawing, plate).on ? 0.04f : 0.17f);
}

static void draw_plate(const Drawing *drawing, const Device *plate) {
    if (!device_view_is_near(drawing, plate->position, SEEN_WITHIN)) {
        return;
    }
    Instance kerb = {plate->position, plate->yaw, plate->radius, 1,
                     drawing_tint(drawing, plate->position)};
    Mat4 disc = glms_scale(placement(plate_top(drawing, plate), plate->yaw, 1),
                           v3(plate->radius, 1, plate->radius));
    shape_draw_scenery(drawing->renderer, drawing->assets->shapes[SHAPE_KERB], &kerb, 1, 0);
    shape_draw_figure(drawing->renderer, drawing->assets->shapes[SHAPE_PLATE],
                      &(Figure){.matrix = disc, .tint = glms_vec3_adds(kerb.tint, 0.2f)});
}

static void draw_plate_glow(const Drawing *drawing, const Device *plate) {
    bool is_on = drawing_device(drawing, plate).on;
    Colour light = is_on ? v4(1, 0.7f, 0.25f, 0) : v4(0.35f, 0.62f, 1, 0);
    if (!device_view_is_near(drawing, plate->position, SEEN_WITHIN)) {
        return;
    }
    sprite_draw_flat(drawing->pen, SPRITE_RING, vec3_raised(plate->position, 0.2f), v3(0, 1, 0),
                     1.12f * plate->radius, 0, colour_faded(light, 0.7f));
    for (int i = 0; i < 10 && is_on; i++) {
        float age = fmodf(0.5f * drawing->time + (float)i / 10, 1);
        Vec3 rim =
            vec3_along(plate->position, direction_of(2.4f * (float)i, 0), 0.88f * plate->radius);
        sprite_draw(drawing->pen, SPRITE_SPARK, vec3_raised(rim, 1.2f * age), 0.05f, 0,
                    colour_faded(light, sinf(PI * age)));
    }
}

const DeviceView PLATE_VIEW = {&PLATE, NULL, draw_plate, draw_plate_glow};
