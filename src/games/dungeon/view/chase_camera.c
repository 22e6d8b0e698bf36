#include "games/dungeon/view/chase_camera.h"

static const float FOCUS_HEIGHT = 0.9f;
static const float FIELD_OF_VIEW = 48 * DEGREES;
static const float EASING_SECONDS = 0.04f;
static const float DRIFT_SECONDS = 0.09f;
static const float DAMPING = 1; // critical: the quickest that never swings past

static const float FASTEST = 16; // metres a second; a subject that moves further has been changed

// Metres.
static const float CHASED_WITHIN = 12;
static const float ROOM = 5;        // that the overhead camera leaves round each of two heroes
static const float MOST_APART = 60; // along either axis; beyond that it keeps to one of them

static const float ALARM_SECONDS = 2.5f; // so that it does not bob as chasers come and go
static const float ROPING_SECONDS = 0.5f;

typedef struct {
    float pitch, length, aside, tilt;
    float orbit;              // radians a second, where it does not follow the hero's turning
    float follow, turn, zoom; // stiffnesses, as angular frequencies
} Boom;

// Every boom holds the eye well above the tallest wall, so the camera has nothing to collide with.
static const Boom BOOMS[FRAMING_COUNT] = {
    [FRAMING_PLAY] = {-44 * DEGREES, CHASE_REST_LENGTH, 0, 5 * DEGREES, 0, 9, 20, 2.2f},
    [FRAMING_OVERHEAD] = {-60 * DEGREES, 21, 0, 0, 0, 7, 5, 6},
    [FRAMING_WIN] = {-27 * DEGREES, 4.8f, 0.3f, 0, 0.16f, 6, 4, 3},
    [FRAMING_LOSE] = {-52 * DEGREES, 5.6f, 0.42f, 0, -0.1f, 6, 4, 2},
    [FRAMING_MENU] = {-36 * DEGREES, 11.5f, 0.2f, 5 * DEGREES / 3, 0.06f, 4, 4, 3},
};
static const Boom CHASED = {-52 * DEGREES, 15.5f, .tilt = 1.5f * DEGREES};
// A loop lies beside and behind him, and its catch is the thing to see.
static const Boom ROPING = {-57 * DEGREES, 19, .tilt = -3 * DEGREES};

float chase_camera_narrowness(float aspect) {
    return glm_max(0.9f / aspect, 1);
}

static const Hero *hero_of(Subject subject) {
    return &subject.state->heroes[dungeon_leader(subject.state)];
}

// The other hero, if it shows two; or else the same one.
static const Hero *other_of(Subject subject) {
    bool shows_two = subject.framing == FRAMING_OVERHEAD && setup_players(subject.state->setup) > 1;
    return shows_two ? &subject.state->heroes[1 - dungeon_leader(subject.state)] : hero_of(subject);
}

static Vec3 held_apart(Vec3 offset) {
    return glms_vec3_clamp(offset, -MOST_APART, MOST_APART);
}

static Vec3 to_other(Subject subject) {
    return held_apart(vec3_sub(hero_shown_at(other_of(subject)), hero_shown_at(hero_of(subject))));
}

static float held_inside(float place, int cells, float margin) {
    float side = (float)cells * DUNGEON_CELL;
    margin = glm_min(margin, side / 2);
    return glm_clamp(place, margin, side - margin);
}

// From overhead it stops short of the maze's edge, so as not to fill the screen with grass.
static Vec3 middle_of(Subject subject) {
    Vec3 middle = vec3_along(hero_shown_at(hero_of(subject)), to_other(subject), 0.5f);
    if (subject.framing == FRAMING_OVERHEAD) {
        const Grid *grid = &subject.world->map.locked;
        middle.x = held_inside(middle.x, grid->width,
                               5 * subject.aspect * chase_camera_narrowness(subject.aspect));
        middle.z = held_inside(middle.z, grid->height, 6.5f);
    }
    return middle;
}

// A line of dozers counts, from its third.
static bool is_chased(Subject subject) {
    const int enough = 3;
    const Hero *hero = hero_of(subject);
    int weight = 0;
    for (int i = 0; i < subject.state->monster_count && weight < enough; i++) {
        const Monster *monster = &subject.state->monsters[i];
        if (monster->mode == MONSTER_CHASE &&
            flat_distance(monster->body.feet, hero->body.feet) < CHASED_WITHIN) {
            weight += dungeon_temperament(subject.world, i) == DOZER ? 1 : enough;
        }
    }
    return weight >= enough;
}

// The ground in view is a trapezium, with less of it south of the focus than north. A flight is too
// fast to follow, so it makes room at once for where that ends.
static void hold_both(float goals[BOOM_PARTS], Subject subject) {
    const float lens = 0.86f * tanf(FIELD_OF_VIEW / 2); // the HUD has the rest, and more across
    float sine = sinf(-goals[BOOM_PITCH]);
    float cosine = cosf(goals[BOOM_PITCH]);
    float south = lens / (sine + lens * cosine); // metres in view, for each of the boom's
    float north = lens / (sine - lens * cosine);
    Vec3 now = glms_vec3_abs(to_other(subject));
    Vec3 soon = held_apart(vec3_sub(other_of(subject)->body.feet, hero_of(subject)->body.feet));
    Vec3 span = glms_vec3_adds(glms_vec3_maxv(now, glms_vec3_abs(soon)), 2 * ROOM);
    float shift = now.z / 2 * (north - south) / (north + south);
    float for_depth = span.z / (north + south);
    float for_width = span.x / 2 / (0.88f * lens * subject.aspect) + cosine * (now.z / 2 - shift);
    goals[BOOM_Z] += shift;
    goals[BOOM_LENGTH] = glm_max(goals[BOOM_LENGTH], glm_max(for_depth, for_width));
}

// It draws back, and in play leans toward him. In the count-in it looks right at him, so that the
// title is clear of his face.
static void hold_boss(float goals[BOOM_PARTS], Subject subject) {
    const float most = 5; // metres
    Vec3 middle = middle_of(subject);
    float share = subject.state->phase == DUNGEON_READY ? 1 : 0.4f;
    Vec3 focus = vec3_toward(middle, vec3_lerp(middle, subject.state->boss.feet, share), most);
    if (subject.framing <= FRAMING_OVERHEAD) {
        goals[BOOM_X] += focus.x - middle.x;
        goals[BOOM_Z] += focus.z - middle.z;
    }
    goals[BOOM_LENGTH] += other_of(subject) != hero_of(subject) ? 10 : 5;
}

static void find_goals(float goals[BOOM_PARTS], const ChaseCamera *camera, Subject subject) {
    bool has_boss = boss_stands(&subject.state->boss, subject.world);
    bool is_alarmed = subject.framing == FRAMING_PLAY && (camera->alarm_time > 0 || has_boss);
    const Boom *boom = is_alarmed ? &CHASED : &BOOMS[subject.framing];
    if (subject.framing == FRAMING_PLAY && camera->roping_time > 0 && !has_boss) {
        boom = &ROPING;
    }
    Vec3 middle = middle_of(subject);
    goals[BOOM_X] = middle.x;
    goals[BOOM_Z] = middle.z;
    goals[BOOM_RISE] = (on_ground(subject.world, hero_shown_at(hero_of(subject))).y +
                        on_ground(subject.world, hero_shown_at(other_of(subject))).y) /
                       2;
    goals[BOOM_YAW] = subject.framing == FRAMING_OVERHEAD ? PI : hero_of(subject)->body.yaw;
    goals[BOOM_PITCH] = boom->pitch;
    goals[BOOM_LENGTH] = boom->length;
    goals[BOOM_ASIDE] = boom->aside;
    goals[BOOM_TILT] = boom->tilt;
    if (subject.aspect < 1) { // menus are then under him, and not beside him
        goals[BOOM_LENGTH] *= sqrtf(chase_camera_narrowness(subject.aspect));
        goals[BOOM_TILT] -= subject.framing == FRAMING_MENU ? 0.1f : (boom->aside > 0 ? 0.27f : 0);
        goals[BOOM_ASIDE] = 0;
    }
    if (other_of(subject) != hero_of(subject)) {
        hold_both(goals, subject);
    }
    if (has_boss) {
        hold_boss(goals, subject);
    }
}

void chase_camera_begin(ChaseCamera *camera, Subject subject) {
    *camera = (ChaseCamera){.target = middle_of(subject),
                            .alarm_time = is_chased(subject) ? ALARM_SECONDS : 0};
    float goals[BOOM_PARTS];
    find_goals(goals, camera, subject);
    for (int part = 0; part < BOOM_PARTS; part++) {
        float goal = goals[part];
        camera->springs[part] = (Spring){goal, 0, {goal, goal, goal}};
    }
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

void chase_camera_step(ChaseCamera *camera, Subject subject) {
    Spring *springs = camera->springs;
    Framing framing = subject.framing;
    camera->alarm_time = subject.is_roping || is_chased(subject)
                             ? ALARM_SECONDS
                             : glm_max(camera->alarm_time - TICK_SECONDS, 0);
    camera->roping_time =
        subject.is_roping ? ROPING_SECONDS : glm_max(camera->roping_time - TICK_SECONDS, 0);
    float goals[BOOM_PARTS];
    find_goals(goals, camera, subject);
    Vec3 feet = middle_of(subject);
    Vec3 moved = vec3_sub(feet, camera->target);
    // A teleport's flight is smooth already, and too fast for any spring: the boom is carried
    // along.
    Vec3 carried = camera->was_flying ? moved : v3(0, 0, 0);
    Vec3 velocity =
        vec3_toward(v3(0, 0, 0), vec3_scale(vec3_sub(moved, carried), TICKS_PER_SECOND), FASTEST);
    camera->was_flying = hero_of(subject)->warp_time > 0 || other_of(subject)->warp_time > 0;
    camera->drift = vec3_lerp(camera->drift, velocity, TICK_SECONDS / DRIFT_SECONDS);
    camera->target = feet;

    float eased = springs[BOOM_YAW].goal;
    float turn = BOOMS[framing].orbit == 0 ? angle_wrap(goals[BOOM_YAW] - eased)
                                           : BOOMS[framing].orbit * (EASING_SECONDS + TICK_SECONDS);
    float trust = framing == FRAMING_MENU ? 0 : 1; // behind a menu it ambles after him
    pull(&springs[BOOM_X], goals[BOOM_X] - carried.x, trust * camera->drift.x,
         BOOMS[framing].follow);
    pull(&springs[BOOM_Z], goals[BOOM_Z] - carried.z, trust * camera->drift.z,
         BOOMS[framing].follow);
    carry(&springs[BOOM_X], carried.x);
    carry(&springs[BOOM_Z], carried.z);
    pull(&springs[BOOM_RISE], goals[BOOM_RISE], 0, BOOMS[framing].follow);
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
    return (Viewpoint){.eye = vec3_along(focus, ahead, -boom[BOOM_LENGTH]),
                       .yaw = boom[BOOM_YAW] + boom[BOOM_ASIDE],
                       .pitch = boom[BOOM_PITCH] + boom[BOOM_TILT],
                       .field_of_view = FIELD_OF_VIEW};
}
