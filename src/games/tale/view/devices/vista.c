// As a vista opens, the mist sinks into the hollows, and the sky wheels, for time runs
// loose here, until the moon stands over a passing ship.
#include "engine/core/matrix.h"
#include "games/tale/view/devices/device_view.h"

static const float SHIP_SCALE = 1;
static const float SHIP_SPEED = 1.6f; // metres a second
static const float MOON_LEAD = 0.1f;  // radians by which the ship has yet to cross its path
static const float MOON_HEIGHT = 0.17f;

static float openness(const Drawing *drawing, const Device *vista) {
    return glm_smooth(device_view_lift(drawing, vista));
}

static void clear_air(Atmosphere *air, const Drawing *drawing, const Device *vista) {
    float open = openness(drawing, vista);
    air->haze *= 1 - 0.85f * open;
    air->mist *= 1 - 0.92f * open;
    air->key_light = vec3_scale(air->key_light, 1 + 1.2f * open);
    air->sky_light = vec3_scale(air->sky_light, 1 + 0.4f * open);
    if (vista->has_position && open > 0) {
        Vec3 origin = v3(0, 0, 0);
        float over_ship = yaw_to(drawing->camera->eye, vista->position) + MOON_LEAD;
        air->key_direction =
            direction_of(angle_lerp(yaw_to(origin, air->key_direction), over_ship, open),
                         glm_lerp(pitch_to(origin, air->key_direction), MOON_HEIGHT, open));
    }
}

// It is at its place as the vista opens, and sails on along the coast.
static Mat4 ship_of(const Drawing *drawing, const Device *vista) {
    float heading = yaw_to(v3(0, 0, 0), vista->position) + PI / 2;
    float sailed = SHIP_SPEED * drawing_device(drawing, vista).time;
    Vec3 keel = vec3_along(vista->position, direction_of(heading, 0), sailed);
    return glms_rotate_z(placement(keel, heading, SHIP_SCALE), 0.05f * sinf(0.6f * drawing->time));
}

// Its shadow on the water, and foam that spreads from its bow.
static void draw_wake(const Drawing *drawing, Mat4 ship, float open) {
    for (int i = 0; i < 14; i++) {
        float astern = 11 - 3.5f * (float)i;
        for (int side = -1; side <= 1; side++) {
            Vec3 point = transform_point(ship, v3((float)side * (2 + 0.55f * (float)i), 0, astern));
            Colour colour = side != 0 ? v4(0.22f, 0.25f, 0.28f, 0.1f) : v4(0, 0, 0, i < 7);
            sprite_draw_flat(drawing->pen, SPRITE_GLOW, v3(point.x, 0.3f, point.z), v3(0, 1, 0),
                             side != 0 ? 3.5f : 9, 0,
                             colour_faded(colour, open * ramp(14, 4, (float)i)));
        }
    }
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
    draw_wake(drawing, ship, open);
    static const Vec3 LANTERNS[] = {{{0, 7.5f, -12}}, {{0, 5, 11.5f}}, {{0, 3.6f, -2}}};
    for (int i = 0; i < COUNT_OF(LANTERNS); i++) {
        sprite_draw(drawing->pen, SPRITE_GLOW, transform_point(ship, LANTERNS[i]), 3.2f, 0,
                    colour_faded(v4(1, 0.55f, 0.18f, 0), open));
    }
}

const DeviceView VISTA_VIEW = {&VISTA, clear_air, NULL, draw_ship};
