// The scales: a trestle, a beam, and two pans on their chains. The high pan's view draws it all.
#include "engine/core/matrix.h"
#include "games/tale/view/devices/cords.h"
#include "games/tale/view/devices/device_view.h"

static const float MODELLED_PIVOT = 7; // metres up the trestle
static const float MODELLED_BEAM = 10; // metres long
static const float HEADROOM = 4.2f;    // from a pan to its end of the beam
static const float BRIDLE = 2.9f;      // and to where its four chains meet
static const float SEEN_WITHIN = 100;

static Vec3 floor_of(const Drawing *drawing, const Device *pan) {
    return vec3_raised(pan->solid.base, pan->solid.height + device_view_lift(drawing, pan));
}

static const Device *low_of(const Drawing *drawing, const Device *pan) {
    return pan->against == NO_DEVICE ? NULL : &drawing->world->devices[pan->against];
}

static Vec3 middle_of(const Device *low, const Device *high) {
    return vec3_lerp(low->position, high->position, 0.5f);
}

static void add_lamp(Atmosphere *atmosphere, const Drawing *drawing, const Device *high) {
    const Device *low = low_of(drawing, high);
    if (low) {
        Vec3 lamp = vec3_toward(vec3_raised(middle_of(low, high), 5), drawing->camera->eye, 3);
        atmosphere_add_lamp(atmosphere, drawing->camera->eye,
                            (Lamp){lamp, 24, v3(1.3f, 0.65f, 0.22f)});
    }
}

// Ropes from its rim to the ground keep it from swinging, and show why nobody can pass under it.
static void draw_pan(const Drawing *drawing, const Device *pan, Vec3 hook, float yaw) {
    Vec3 floor = floor_of(drawing, pan);
    Vec3 bridle = vec3_raised(floor, BRIDLE);
    shape_draw_figure(drawing->renderer, drawing->assets->shapes[SHAPE_PAN],
                      &(Figure){.matrix = placement(floor, yaw, 1),
                                .tint = glms_vec3_adds(drawing_tint(drawing, floor), 0.4f)});
    cord_draw(drawing, SHAPE_CHAIN, bridle, hook, 0);
    for (int i = 0; i < 4; i++) {
        Vec3 out = direction_of(yaw + TAU * ((float)i + 0.5f) / 4, 0);
        Vec3 peg = vec3_along(pan->position, out, pan->radius);
        Vec3 rim = vec3_along(floor, out, pan->radius);
        cord_draw(drawing, SHAPE_CHAIN, rim, bridle, 0);
        cord_draw(drawing, SHAPE_ROPE, peg, rim, 0);
    }
}

static void draw(const Drawing *drawing, const Device *high) {
    const Device *low = low_of(drawing, high);
    if (!low || vec3_distance(high->position, drawing->camera->eye) > SEEN_WITHIN) {
        return;
    }
    Vec3 pivot =
        vec3_raised(vec3_lerp(floor_of(drawing, low), floor_of(drawing, high), 0.5f), HEADROOM);
    float span = flat_distance(low->position, high->position);
    if (!renderer_needs(drawing->renderer, (Sphere){pivot, span + low->travel})) {
        return;
    }
    float yaw = yaw_to(low->position, high->position);
    float tilt = atan2f(floor_of(drawing, high).y - floor_of(drawing, low).y, 0.9f * span);
    Vec3 arm = vec3_scale(direction_of(yaw, tilt), 0.53f * span);
    Instance trestle = instance_at(middle_of(low, high), yaw - PI / 2, 1);
    trestle.height = (pivot.y - trestle.position.y) / MODELLED_PIVOT;
    trestle.tint = drawing_tint(drawing, trestle.position);
    shape_draw_scenery(drawing->renderer, drawing->assets->shapes[SHAPE_TRESTLE], &trestle, 1, 0);
    Mat4 beam = glms_rotate_z(placement(pivot, trestle.yaw, 1), tilt);
    shape_draw_figure(
        drawing->renderer, drawing->assets->shapes[SHAPE_BEAM],
        &(Figure){.matrix = glms_scale(beam, v3(2 * vec3_norm(arm) / MODELLED_BEAM, 1, 1)),
                  .tint = glms_vec3_adds(trestle.tint, 0.3f)});
    draw_pan(drawing, low, vec3_sub(pivot, arm), yaw);
    draw_pan(drawing, high, vec3_add(pivot, arm), yaw + PI);
}

// Its rim has a plate's light, for it is one.
static void draw_glow(const Drawing *drawing, const Device *pan) {
    Vec3 floor = floor_of(drawing, pan);
    if (device_view_is_near(drawing, floor, SEEN_WITHIN)) {
        sprite_draw_flat(drawing->pen, SPRITE_RING, vec3_raised(floor, 0.13f), v3(0, 1, 0),
                         1.25f * pan->radius, 0,
                         drawing_device(drawing, pan).busy ? v4(0.7f, 0.5f, 0.17f, 0)
                                                           : v4(0.25f, 0.43f, 0.7f, 0));
    }
}

const DeviceView PAN_VIEW = {&PAN, add_lamp, draw, draw_glow};
