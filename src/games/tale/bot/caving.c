#include "games/tale/bot/caving.h"

#include "games/tale/bot/fight.h"
#include "games/tale/bot/footholds.h"
#include "games/tale/bot/skirmish.h"
#include "games/tale/bot/stones.h"
#include "games/tale/rules/devices/breakable.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/story/goals.h"

static const float LOOK_AHEAD = 3;
static const float MOSS_WALK = 9;
static const float OFF_THE_WAY = 8; // metres, from which it makes straight for a thing

// Metres to a crossing's near end, negative once past it; FLT_MAX if Mark is nowhere near.
static float distance_to(const Crossing *crossing, Vec3 feet) {
    float near = glm_max(crossing->length / 2 + 5, 8);
    return flat_distance(feet, crossing->middle) > near
               ? FLT_MAX
               : vec3_dot(vec3_sub(crossing_approach(crossing, 0), feet), crossing->onward);
}

static bool is_at(const Crossing *crossing, Vec3 feet, float margin) {
    float distance = distance_to(crossing, feet);
    return distance < margin && distance > -crossing->length - margin;
}

// It shoots what waits beyond before it jumps, and lets nothing distract it at the lip.
static Intent cross_chasm(const Mind *mind, const Crossing *chasm, Intent intent) {
    const float take_off = -0.1f;
    const float lip = 1;
    const Mark *mark = mind->mark;
    float distance = distance_to(chasm, mark->feet);
    if (intent.shoot && distance > lip) {
        intent.move = v3(0, 0, 0);
    } else if (is_at(chasm, mark->feet, lip)) {
        intent.move = flat_direction_to(mark->feet, crossing_approach(chasm, -chasm->length - 4));
        intent.buttons |= BUTTON_SPRINT;
        bool leaps = distance < take_off && distance > -lip && mark->grounded;
        intent.buttons |= leaps && !(mind->mark->held_buttons & BUTTON_JUMP) ? BUTTON_JUMP : 0;
    }
    return intent;
}

// The one that lies over it, or NULL.
static const Device *bridge_over(const Mind *mind, const Crossing *chasm) {
    EACH_DEVICE(bridge, mind->world, mind->level) {
        if (bridge->kind == &BRIDGE && solid_clearance(&bridge->solid, chasm->middle) < 0) {
            return bridge;
        }
    }
    return NULL;
}

// Down the middle of a bridge that stands. It waits for one that is to mend, and jumps the rest.
static Intent cross(const Mind *mind, const Crossing *chasm, Intent intent) {
    const Device *bridge = bridge_over(mind, chasm);
    Vec3 feet = mind->mark->feet;
    if (!bridge || !breakable_mends(bridge)) {
        return cross_chasm(mind, chasm, intent);
    }
    float onward = vec3_dot(intent.move, chasm->onward);
    float distance = distance_to(chasm, feet);
    if (device_state(mind->state, mind->world, bridge).on) {
        bool nears_lip =
            (distance > -chasm->length / 2) == (onward > 0) && is_at(chasm, feet, 1.5f);
        intent.move = nears_lip ? v3(0, 0, 0) : intent.move;
    } else if (is_at(chasm, feet, 1.5f)) {
        intent.move =
            flat_direction_to(feet, crossing_approach(chasm, distance - copysignf(2, onward)));
    }
    return intent;
}

static bool must_crouch(const Mind *mind) {
    const Cave *cave = mind->level->cave;
    bool must = footholds_is_at_rockfall(mind);
    for (int i = 0; i < cave->low_passage_count; i++) {
        must |= is_at(&cave->low_passages[i], mind->mark->feet, 1);
    }
    return must;
}

// A few strides on; or back, if it has come past where a puzzle's solution begins.
static Vec3 way_ahead(const Mind *mind) {
    const Cave *cave = mind->level->cave;
    Vec3 feet = mind->mark->feet;
    if (mind->goal && mind->goal->point &&
        cave_way_along(cave, *mind->goal->point) < cave_way_along(cave, feet)) {
        return cave_way_point(cave, cave_way_along(cave, feet) - LOOK_AHEAD);
    }
    return cave_way_ahead(cave, feet, LOOK_AHEAD);
}

static const Device *moss_to_rest_on(const Mind *mind) {
    float share = mind_health_share(mind);
    EACH_DEVICE(moss, mind->world, mind->level) {
        if (moss->kind != &MOSS || mind->world->tuning.moss_healing == 0) {
            continue;
        }
        float distance = flat_distance(mind->mark->feet, moss->position);
        bool known = !mind->bot->plan.casual || mind_notices(mind, moss, 0.3f, 2 * MOSS_WALK);
        if ((share < 1 && distance < MOSS_RADIUS) ||
            (share < BOT_HURT_SHARE && known && distance < MOSS_WALK)) {
            return moss;
        }
    }
    return NULL;
}

// Whether nothing but open floor lies between Mark and the point.
static bool is_at_hand(const Mind *mind, Vec3 point) {
    const Cave *cave = mind->level->cave;
    Vec3 feet = mind->mark->feet;
    int cavern = cave_cavern_at(cave, feet);
    return (cavern >= 0 && cavern == cave_cavern_at(cave, point)) ||
           (cave_in_chamber(cave, feet) && cave_in_chamber(cave, point)) ||
           (flat_distance(feet, point) < OFF_THE_WAY &&
            place_line_is_clear(&mind->place, mark_eye(mind->mark),
                                vec3_raised(vec3_toward(point, feet, 1), 1.5f)));
}

// False if it must still follow the way.
static bool turn_aside(const Mind *mind, Intent *intent) {
    const Device *stone = mind->bot->plan.casual ? stones_seen(mind) : stones_wanted(mind);
    if (stone && is_at_hand(mind, stone->position)) {
        *intent = intent_use(mind, stone);
        return true;
    }
    if (!mind->goal) {
        return false;
    }
    const Device *device = goal_device(mind->goal, mind->world);
    Vec3 destination = goal_destination(mind->goal, mind->state, mind->world, mind->mark->feet);
    if (!is_at_hand(mind, device ? device->position : destination)) {
        return false;
    }
    bool is_there =
        mind->goal->verb != GOAL_GUARD && flat_distance(mind->mark->feet, destination) < LOOK_AHEAD;
    *intent = is_there ? intent_finish(mind, destination) : intent_run_to(mind, destination);
    return true;
}

static Intent follow_way(const Mind *mind) {
    const Cave *cave = mind->level->cave;
    Vec3 feet = mind->mark->feet;
    Vec3 ahead = way_ahead(mind);
    const Device *moss = moss_to_rest_on(mind);
    Intent intent = {.move = flat_direction_to(feet, moss ? moss->position : ahead),
                     .look_at =
                         vec3_along(mark_eye(mind->mark), flat_direction_to(feet, ahead), 10),
                     .buttons = BUTTON_SPRINT};
    if (moss && flat_distance(feet, moss->position) < MOSS_RADIUS / 2) {
        intent.move = v3(0, 0, 0);
    }
    if (!turn_aside(mind, &intent) && cave_cavern_at(cave, feet) >= 0) {
        intent.move = intent_steer(mind, intent.move);
    }
    intent = skirmish(mind, intent);
    if (mind->bot->plan.casual) {
        intent.buttons &= ~BUTTON_SPRINT;
    }
    intent.buttons |= must_crouch(mind) ? BUTTON_CROUCH : 0;
    for (int i = 0; i < cave->chasm_count; i++) {
        if (is_at(&cave->chasms[i], feet, 3)) {
            intent = cross(mind, &cave->chasms[i], intent);
        }
    }
    return intent;
}

Intent caving_think(const Mind *mind) {
    const Cave *cave = mind->level->cave;
    const Device *thing = mind_thing_to_use(mind);
    if (mind->guardian && fight_is_on(mind)) {
        return fight_heed_warnings(mind, fight(mind));
    }
    if (!thing || !cave_in_chamber(cave, mind->mark->feet) ||
        !cave_in_chamber(cave, thing->position)) {
        return follow_way(mind);
    }
    Intent intent = intent_use(mind, thing);
    intent.move = intent_steer(mind, intent.move);
    return skirmish(mind, mind->guardian ? fight_heed_warnings(mind, intent) : intent);
}
