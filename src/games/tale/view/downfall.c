#include "games/tale/view/downfall.h"
#include "games/tale/rules/actors/actor.h"
#include "games/tale/rules/mark.h"

enum { BEARINGS = 12, STRIDES = 24 };

static const float FALL_SECONDS = 0.8f;
static const float EYE_HEIGHT = 0.45f; // lying down
static const float THROWN_TO = 6.5f;   // metres from the Minotaur

// As far as the ground is open and fairly level.
static Vec3 slide(const Place *place, Body body, Vec3 way, float distance) {
    for (int i = 0; i < STRIDES; i++) {
        Body next = body;
        next.feet = place_sweep(place, NULL, body, vec3_scale(way, distance / STRIDES));
        next.feet.y = place_floor(place, next).height;
        body = fabsf(next.feet.y - body.feet.y) < 0.4f ? next : body;
    }
    return body.feet;
}

// Before the Minotaur's face, unless something is in the way there.
static Vec3 landing_place(const TaleState *state, const TaleWorld *world) {
    const Actor *guardian = actor_guardian(state, world);
    Place place = state_place(state, world);
    Body body = mark_body(state->marks);
    body.feet.y = place_floor(&place, body).height;
    Vec3 best = body.feet;
    for (int i = 0; i < BEARINGS && flat_distance(best, guardian->feet) < THROWN_TO - 1; i++) {
        int steps = i % 2 ? (i + 1) / 2 : -i / 2;
        Vec3 goal =
            vec3_along(guardian->feet,
                       direction_of(guardian->yaw + TAU * (float)steps / BEARINGS, 0), THROWN_TO);
        Vec3 end =
            slide(&place, body, flat_direction_to(body.feet, goal), flat_distance(body.feet, goal));
        best =
            flat_distance(end, guardian->feet) > flat_distance(best, guardian->feet) ? end : best;
    }
    return best;
}

// He drops where he stands; but a Minotaur who has landed on him throws him clear, and is the last
// thing that he sees.
Viewpoint downfall_viewpoint(Viewpoint standing, const TaleState *state, const TaleWorld *world,
                             float seconds) {
    const Actor *guardian = actor_guardian(state, world);
    float fallen = smooth_ramp(0, FALL_SECONDS, seconds);
    Viewpoint viewpoint = standing;
    viewpoint.eye.y = glm_lerp(standing.eye.y, state->marks->feet.y + EYE_HEIGHT, fallen);
    viewpoint.pitch = glm_lerp(standing.pitch, 0.3f, fallen);
    viewpoint.roll = 0.25f * fallen;
    if (guardian && actor_is_fighting(guardian) &&
        vec3_distance(guardian->feet, state->marks->feet) < THROWN_TO - 1) {
        Vec3 lying = vec3_raised(landing_place(state, world), EYE_HEIGHT);
        float flown = 1 - powf(ramp(FALL_SECONDS, 0, seconds), 4);
        viewpoint.eye = vec3_lerp(standing.eye, lying, flown);
        viewpoint.eye.y = glm_lerp(standing.eye.y, lying.y, fallen) + 0.5f * sinf(PI * flown);
        // He stands to one side of the words.
        viewpoint.yaw = angle_lerp(standing.yaw, yaw_to(lying, guardian->feet) + 0.5f, fallen);
    }
    return viewpoint;
}
