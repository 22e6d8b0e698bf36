// Crystals lead into an exit that has no door. A door in a wall or a building is drawn with that.
#include "games/tale/view/cave/crystals.h"
#include "games/tale/view/devices/device_view.h"

enum { LEADING = 7, CRYSTALS = LEADING + 3 };

static bool has_crystals(const Drawing *drawing, const Device *exit) {
    return !exit->exit.has_door && !exit->exit.ends_prologue &&
           device_exists(exit, drawing->state, drawing->world);
}

// They dwindle, so that the way seems to go on. A taller row at the exit itself shows where to
// stop.
static Crystal crystal_of(const Drawing *drawing, const Device *exit, int index) {
    if (index >= LEADING) {
        Vec3 offset = vec3_turned(v3(0.9f * (float)(index - LEADING - 1), 0, 0.2f), exit->yaw);
        return (Crystal){level_ground(drawing->level, vec3_add(exit->position, offset)),
                         2.4f * (float)index, index % 2 ? 0.7f : 1.2f, HUE_WAY};
    }
    float depth = (float)index;
    float scale = 1.15f * powf(0.76f, depth);
    Vec3 offset = v3((index % 2 ? 2 : -2) * sqrtf(scale) - 0.1f * depth, 0, 3.4f - 0.45f * depth);
    Vec3 foot =
        level_ground(drawing->level, vec3_add(exit->position, vec3_turned(offset, exit->yaw)));
    return (Crystal){foot, 2.4f * depth, scale, HUE_WAY};
}

static void add_lamp(Atmosphere *atmosphere, const Drawing *drawing, const Device *exit) {
    if (has_crystals(drawing, exit)) {
        Vec3 light = vec3_scale(v3(0.25f, 0.8f, 1.8f), drawing_is_outdoors(drawing) ? 1 : 0.3f);
        atmosphere_add_lamp(
            atmosphere, drawing->camera->eye,
            (Lamp){vec3_add(exit->position, vec3_turned(v3(0, 2.4f, 5), exit->yaw)), 12, light});
    }
}

static void draw(const Drawing *drawing, const Device *exit) {
    if (has_crystals(drawing, exit)) {
        Instance crystals[CRYSTALS];
        for (int i = 0; i < CRYSTALS; i++) {
            Crystal crystal = crystal_of(drawing, exit, i);
            crystals[i] = crystal_instance(&crystal, drawing->time);
        }
        shape_draw_crystals(drawing->renderer, drawing->assets->shapes[SHAPE_CRYSTAL], crystals,
                            CRYSTALS);
    } else if (exit->exit.has_door && !exit->exit.is_in_building &&
               device_exists(exit, drawing->state, drawing->world)) {
        Vec3 before = vec3_along(exit->position, direction_of(exit->yaw, 0), TEMPLE_CELL / 2);
        Vec3 tint =
            vec3_scale(drawing_tint(drawing, before), drawing_is_outdoors(drawing) ? 1 : 0.7f);
        shape_draw_figure(
            drawing->renderer, drawing->assets->shapes[SHAPE_DOOR],
            &(Figure){.matrix = placement(exit->position, exit->yaw, 1), .tint = tint});
    }
}

static void draw_glow(const Drawing *drawing, const Device *exit) {
    for (int i = 0; i < CRYSTALS && has_crystals(drawing, exit); i++) {
        Crystal crystal = crystal_of(drawing, exit, i);
        crystal_draw_glow(drawing, &crystal, 1);
    }
}

const DeviceView EXIT_VIEW = {&EXIT, add_lamp, draw, draw_glow};
