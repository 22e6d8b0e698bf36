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

static int ring_within(float range) {
    return int_min((int)(logf(range / FIRST_RING) / logf(RING_RATIO)), SKYLINE_RINGS - 1);
}

void skyline_add_column(Skyline *skyline, Vec3 top, float radius) {
    float range = flat_distance(skyline->eye, top);
    if (range <= radius || top.y <= skyline->eye.y) {
        return;
    }
    float slope = (top.y - skyline->eye.y) / range;
    float middle = (yaw_to(skyline->eye, top) / TAU + 1) * SKYLINE_SPOKES;
    float spread = asinf(radius / range) / TAU * SKYLINE_SPOKES - 0.25f; // a gap may lie beside it
    int first_ring = range > FIRST_RING ? ring_within(range) + 1 : 0;
    for (int spoke = (int)ceilf(middle - spread); (float)spoke <= middle + spread; spoke++) {
        float *slopes = skyline->slopes[spoke % SKYLINE_SPOKES];
        for (int ring = first_ring; ring < SKYLINE_RINGS; ring++) {
            slopes[ring] = glm_max(slopes[ring], slope);
        }
    }
}

float skyline_slope(const Skyline *skyline, Vec3 centre, float radius) {
    float range = flat_distance(skyline->eye, centre);
    if (range - radius <= FIRST_RING) {
        return STRAIGHT_DOWN;
    }
    int ring = ring_within(range - radius);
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
