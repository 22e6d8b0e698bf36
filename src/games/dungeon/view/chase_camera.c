#include "games/dungeon/view/chase_camera.h"

static const float FOCUS_HEIGHT = 0.9f;
static const float FIELD_OF_VIEW = 48 * DEGREES;
static const float LOOKING_AHEAD = 5 * DEGREES;
static const float EASING_SECONDS = 0.04f;
static const float DRIFT_SECONDS = 0.09f;
static const float DAMPING = 1; // critical: the quickest that never swings past

// Every boom holds the eye well above the tallest wall, so the camera has nothing to collide with.
static const struct {
    float pitch, length, aside;
    float orbit;              // radians a second, where it does not follow the hero's turning
    float follow, turn, zoom; // stiffnesses, as angular frequencies
} BOOMS[FRAMING_COUNT] = {
    [FRAMING_PLAY] = {-44 * DEGREES, CHASE_REST_LENGTH, 0, 0, 9, 20, 5},
    [FRAMING_WIN] = {-27 * DEGREES, 4.8f, 0.3f, 0.16f, 6, 4, 3},
    [FRAMING_LOSE] = {-52 * DEGREES, 5.6f, 0.42f, -0.1f, 6, 4, 2},
    [FRAMING_MENU] = {-36 * DEGREES, 11.5f, 0.2f, 0.06f, 4, 4, 3},
};

static void find_goals(float goals[BOOM_PARTS], const Hero *hero, Framing framing) {
    Vec3 feet = hero_shown_at(hero);
    goals[BOOM_X] = feet.x;
    goals[BOOM_Z] = feet.z;
    goals[BOOM_RISE] = 0;
    goals[BOOM_YAW] = hero->body.yaw;
    goals[BOOM_PITCH] = BOOMS[framing].pitch;
    goals[BOOM_LENGTH] = BOOMS[framing].length;
    goals[BOOM_ASIDE] = BOOMS[framing].aside;
}

void chase_camera_begin(ChaseCamera *camera, const Hero *hero, Framing framing) {
    float goals[BOOM_PARTS];
    find_goals(goals, hero, framing);
    *camera = (ChaseCamera){.target = hero_shown_at(hero)};
    for (int part = 0; part < BOOM_PARTS; part++) {
        float goal = goals[part];
        camera->springs[part] = (Spring){goal, 0, {goal, goal, goal}};
    }
}

void chase_camera_stand_on(ChaseCamera *camera, float ground) {
    camera->ground = ground;
    camera->springs[BOOM_RISE] = (Spring){ground, 0, {ground, ground, ground}};
}

// Damping resists only the difference from `drift`, so a steady run leaves no lag.
static void pull(Spring *spring, float goal, float drift, float frequency) {
    spring->goal = glm_lerp(spring->goal, goal, TICK_SECONDS / (EASING_SECONDS + TICK_SECONDS));
    float stretch = spring->goal - spring->knots[2];
    spring->speed +=
        TICK_SECONDS * frequency * (frequency * stretch + 2 * DAMPING * (drift - spring->speed));
    spring->knots[0] = spring->knots[1];
    spring->knots[1] = spring->knots[2];
    spring->knots[2] += spring->speed * TICK_SECONDS;
}

static void carry(Spring *spring, float distance) {
    spring->goal += distance;
    spring->knots[2] += distance;
}

// Takes off whole turns, before they cost precision.
static void unwind(Spring *yaw) {
    float turns = TAU * truncf(yaw->knots[2] / TAU);
    yaw->goal -= turns;
    for (int i = 0; i < COUNT_OF(yaw->knots); i++) {
        yaw->knots[i] -= turns;
    }
}

void chase_camera_step(ChaseCamera *camera, const Hero *hero, Framing framing) {
    Spring *springs = camera->springs;
    float goals[BOOM_PARTS];
    find_goals(goals, hero, framing);
    Vec3 feet = hero_shown_at(hero);
    Vec3 moved = vec3_sub(feet, camera->target);
    // A teleport's flight is smooth already, and too fast for any spring: the boom is carried
    // along.
    Vec3 carried = camera->was_flying ? moved : v3(0, 0, 0);
    Vec3 velocity = vec3_scale(vec3_sub(moved, carried), TICKS_PER_SECOND);
    camera->was_flying = hero->warp_time > 0;
    camera->drift = vec3_lerp(camera->drift, velocity, TICK_SECONDS / DRIFT_SECONDS);
    camera->target = feet;

    float eased = springs[BOOM_YAW].goal;
    float turn = framing == FRAMING_PLAY ? angle_wrap(goals[BOOM_YAW] - eased)
                                         : BOOMS[framing].orbit * (EASING_SECONDS + TICK_SECONDS);
    float trust = framing == FRAMING_MENU ? 0 : 1; // behind a menu it ambles after him
    pull(&springs[BOOM_X], goals[BOOM_X] - carried.x, trust * camera->drift.x,
         BOOMS[framing].follow);
    pull(&springs[BOOM_Z], goals[BOOM_Z] - carried.z, trust * camera->drift.z,
         BOOMS[framing].follow);
    carry(&springs[BOOM_X], carried.x);
    carry(&springs[BOOM_Z], carried.z);
    pull(&springs[BOOM_RISE], camera->ground, 0, BOOMS[framing].follow);
    pull(&springs[BOOM_YAW], eased + turn, 0, BOOMS[framing].turn);
    for (int part = BOOM_PITCH; part < BOOM_PARTS; part++) {
        pull(&springs[part], goals[part], 0, BOOMS[framing].zoom);
    }
    unwind(&springs[BOOM_YAW]);
}

// A quadratic B-spline: its speed never jumps, as that of straight lines between ticks would.
static float along_curve(const Spring *spring, float share) {
    const float *knots = spring->knots;
    return knots[1] + 0.5f * glm_pow2(1 - share) * (knots[0] - knots[1]) +
           0.5f * glm_pow2(share) * (knots[2] - knots[1]);
}

Viewpoint chase_camera_at(const ChaseCamera *camera, float share) {
    float boom[BOOM_PARTS];
    for (int part = 0; part < BOOM_PARTS; part++) {
        boom[part] = along_curve(&camera->springs[part], share);
    }
    Vec3 focus = v3(boom[BOOM_X], FOCUS_HEIGHT + boom[BOOM_RISE], boom[BOOM_Z]);
    Vec3 ahead = direction_of(boom[BOOM_YAW], boom[BOOM_PITCH]);
    float aside = boom[BOOM_ASIDE];
    return (Viewpoint){.eye = vec3_along(focus, ahead, -boom[BOOM_LENGTH]),
                       .yaw = boom[BOOM_YAW] + aside,
                       .pitch = boom[BOOM_PITCH] + LOOKING_AHEAD * ramp(0.3f, 0, aside),
                       .field_of_view = FIELD_OF_VIEW};
}
