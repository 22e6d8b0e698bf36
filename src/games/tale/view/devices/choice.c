// Daylight falls where Mark may walk away, and light gathers on whatever he is choosing.
#include "games/tale/rules/devices/choice.h"

#include "games/tale/view/devices/device_view.h"
#include "games/tale/view/particle_kinds.h"

static bool is_daylit(const Drawing *drawing, const Device *choice) {
    return choice_ending(choice) == ENDING_LEAVE &&
           device_exists(choice, drawing->state, drawing->world);
}

static void add_lamp(Atmosphere *atmosphere, const Drawing *drawing, const Device *choice) {
    float held = drawing_device(drawing, choice).time / choice->seconds;
    Lamp lamp = {vec3_raised(choice->position, 2.5f), 16, vec3_scale(v3(2, 1.3f, 0.5f), held)};
    if (is_daylit(drawing, choice)) {
        lamp.colour = vec3_scale(v3(1, 1.05f, 1.1f), 1 + held);
    }
    atmosphere_add_lamp(atmosphere, drawing->camera->eye, lamp);
}

static void draw_glow(const Drawing *drawing, const Device *choice) {
    for (int ray = 0; ray < 7 && is_daylit(drawing, choice); ray++) {
        Vec3 foot =
            vec3_along(choice->position, direction_of(2.4f * (float)ray, 0), 0.2f * (float)ray);
        float shimmer = 0.8f + 0.2f * sinf(0.7f * drawing->time + (float)ray);
        sprite_draw_line(drawing->pen, vec3_raised(foot, -1), vec3_add(foot, v3(2.5f, 12, 0)), 0.8f,
                         colour_faded(v4(0.11f, 0.125f, 0.14f, 0), shimmer));
    }
}

static void feed(Effects *effects, const Device *choice, const TaleState *state,
                 const TaleWorld *world, float seconds) {
    float time = device_state(state, world, choice).time;
    if (time > 0) {
        effects_emit_upward(effects, &GOLD_MOTES, 40 * time * seconds,
                            vec3_raised(choice->position, CHOICE_HEIGHT));
    }
}

const DeviceView CHOICE_VIEW = {&CHOICE, add_lamp, NULL, draw_glow, feed};
