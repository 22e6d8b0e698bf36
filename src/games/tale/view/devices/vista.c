// As a vista opens, the mist sinks into the hollows, the moon comes through, and a ship shows.
#include "engine/core/matrix.h"
#include "games/tale/view/devices/device_view.h"

static const float SHIP_SCALE = 1.5f;
static const float SHIP_SPEED = 1.6f; // metres a second

static float openness(const Drawing *drawing, const Device *vista) {
    return glm_smooth(device_view_lift(drawing, vista));
}

static void clear_air(Atmosphere *air, const Drawing *drawing, const Device *vista) {
    float open = openness(drawing, vista);
    air->haze *= 1 - 0.82f * open;
    air->mist *= 1 - 0.86f * open;
    air->key_light = vec3_scale(air->key_light, 1 + 1.2f * open);
    air->sky_light = vec3_scale(air->sky_light, 1 + 0.5f * open);
    air->horizon = vec3_along(air->horizon, v3(0.09f, 0.045f, 0.02f), open);
}

// It is at its place as the vista opens, and sails on along the coast.
static Mat4 ship_of(const Drawing *drawing, const Device *vista) {
    float heading = yaw_to(v3(0, 0, 0), vista->position) - PI / 2;
    float sailed = SHIP_SPEED * drawing_device(drawing, vista).time;
    Vec3 keel = vec3_along(vista->position, direction_of(heading, 0), sailed);
    return glms_rotate_z(placement(keel, heading, SHIP_SCALE), 0.05f * sinf(0.6f * drawing->time));
}

static bool shows_ship(const Drawing *drawing, const Device *vista) {
    return vista->has_position && openness(drawing, vista) > 0;
}

static void draw_ship(const Drawing *drawing, const Device *vista) {
    if (!shows_ship(drawing, vista)) {
        return;
    }
    Mat4 ship = ship_of(drawing, vista);
    float open = openness(drawing, vista);
    shape_draw_figure(drawing->renderer, drawing->assets->shapes[SHAPE_JUNK],
                      &(Figure){.matrix = ship, .tint = v3(1, 1, 1), .fade = ramp(0.5f, 0, open)});
    static const Vec3 LANTERNS[] = {{{0, 7.5f, -12}}, {{0, 5, 11.5f}}, {{0, 3.6f, -2}}};
    for (int i = 0; i < COUNT_OF(LANTERNS); i++) {
        sprite_draw(drawing->pen, SPRITE_GLOW, transform_point(ship, LANTERNS[i]), 4.5f, 0,
                    colour_faded(v4(1, 0.55f, 0.18f, 0), open));
    }
}

const DeviceView VISTA_VIEW = {&VISTA, clear_air, NULL, draw_ship};
