#include "games/tale/view/island/skyline.h"

static const float FIRST_RING = 4; // metres
static const float STRAIGHT_DOWN = -1e6f;
static const float RING_RATIO = 1.125f;

void skyline_survey(Skyline *skyline, const Terrain *terrain, Vec3 eye) {
    skyline->eye = eye;
    for (int spoke = 0; spoke < SKYLINE_SPOKES; spoke++) {
        Vec3 outward = direction_of(TAU * (float)spoke / SKYLINE_SPOKES, 0);
        float highest = STRAIGHT_DOWN;
        float range = FIRST_RING;
        for (int ring = 0; ring < SKYLINE_RINGS; ring++) {
            // The ground may dip between two spokes, and is drawn ever more coarsely.
            float slack = 0.1f + 0.008f * range;
            float height = terrain_height(terrain, vec3_along(eye, outward, range)) - slack;
            highest = glm_max(highest, (height - eye.y) / range);
            skyline->slopes[spoke][ring] = highest;
            range *= RING_RATIO;
        }
    }
}

float skyline_slope(const Skyline *skyline, Vec3 centre, float radius) {
    float range = flat_distance(skyline->eye, centre);
    if (range - radius <= FIRST_RING) {
        return STRAIGHT_DOWN;
    }
    int ring =
        int_min((int)(logf((range - radius) / FIRST_RING) / logf(RING_RATIO)), SKYLINE_RINGS - 1);
    float middle = (yaw_to(skyline->eye, centre) / TAU + 1) * SKYLINE_SPOKES;
    float spread = asinf(radius / range) / TAU * SKYLINE_SPOKES;
    float lowest = FLT_MAX;
    for (int spoke = (int)(middle - spread); spoke <= (int)(middle + spread) + 1; spoke++) {
        lowest = glm_min(lowest, skyline->slopes[spoke % SKYLINE_SPOKES][ring]);
    }
    return lowest;
}

bool skyline_hides(const Skyline *skyline, Vec3 top, float radius) {
    float rise = top.y - skyline->eye.y;
    float run = glm_max(flat_distance(skyline->eye, top) - copysignf(radius, rise), 0.1f);
    return rise / run < skyline_slope(skyline, top, radius);
}
