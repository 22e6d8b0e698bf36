#include "shell/governor.h"

static const float STEPS[] = {1, 0.8f, 2.0f / 3, 0.58f, 0.5f};
static const float JUDGED_EVERY = 0.75f; // seconds
static const float LEAST_PATIENCE = 4;

// With vertical sync a frame with time to spare looks like one with none, so the only way to find
// room for more pixels is to try.
static void move_step(Governor *governor, float usual_scale) {
    bool is_slow = 3 * governor->late > governor->frames;
    governor->calm_seconds = governor->late > 1 ? 0 : governor->calm_seconds + governor->seconds;
    governor->patience =
        glm_max(governor->patience, LEAST_PATIENCE) * (is_slow && governor->is_trying ? 2 : 1);
    governor->is_trying =
        governor->calm_seconds > governor->patience && STEPS[governor->step] < usual_scale;
    if (governor->is_trying) {
        governor->step--;
        governor->calm_seconds = 0;
    } else if (is_slow) {
        governor->step = int_min(governor->step + 1, COUNT_OF(STEPS) - 1);
    }
}

float governor_scale(const Governor *governor, float usual_scale) {
    return glm_min(STEPS[governor->step], usual_scale);
}

float governor_judge(Governor *governor, float frame_seconds, int frames_a_second,
                     float usual_scale) {
    governor->seconds += frame_seconds;
    governor->frames++;
    governor->late += frame_seconds * (float)frames_a_second > 1.12f;
    if (governor->seconds > JUDGED_EVERY && governor->frames > 3) {
        move_step(governor, usual_scale);
        governor->seconds = 0;
        governor->frames = governor->late = 0;
    }
    return governor_scale(governor, usual_scale);
}
