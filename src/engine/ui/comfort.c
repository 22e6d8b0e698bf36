#include "engine/ui/comfort.h"

static const float FULL_TRAVEL = 0.95f; // since few sticks reach 1 in every direction

const Comfort DEFAULT_COMFORT = {USUAL_FIELD_OF_VIEW, 100, 18, true, true, true};

float comfort_widening(const Comfort *comfort) {
    return tanf(comfort->field_of_view * DEGREES / 2) / tanf(USUAL_FIELD_OF_VIEW * DEGREES / 2);
}

Vec2 comfort_stick(const Comfort *comfort, Vec2 stick) {
    float length = ramp(comfort->dead_zone / 100, FULL_TRAVEL, glms_vec2_norm(stick));
    return glms_vec2_scale(glms_vec2_normalize(stick), length);
}
