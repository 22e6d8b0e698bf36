// The bot in the cave: along its one way, over the chasms, and into the chamber.
#include "games/tale/bot/intent.h"
#include "games/tale/rules/beacon.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/minotaur.h"

static const float LOOK_AHEAD = 3;
static const float MOSS_WALK = 9;

// Metres to a crossing's near end, negative once past it; FLT_MAX if Mark is nowhere near.
static float distance_to(const Crossing *crossing, Vec3 feet) {
    const float near = 8;
    return flat_distance(feet, crossing->middle) > near
               ? FLT_MAX
               : vec3_dot(vec3_sub(crossing_approach(crossing, 0), feet), crossing->onward);
}

static bool is_at(const Crossing *crossing, Vec3 feet, float margin) {
    float distance = distance_to(crossing, feet);
    return distance < margin && distance > -crossing->length - margin;
}

// It shoots what waits beyond before it jumps, and lets nothing distract it at the lip.
static Intent cross_chasm(const TaleState *state, const Crossing *chasm, Intent intent) {
    const float take_off = -0.1f;
    const float lip = 1;
    const Mark *mark = &state->mark;
    float distance = distance_to(chasm, mark->feet);
    if (intent.shoot && distance > lip) {
        intent.move = v3(0, 0, 0);
    } else if (is_at(chasm, mark->feet, lip)) {
        intent.move = flat_direction_to(mark->feet, crossing_approach(chasm, -chasm->length - 4));
        intent.buttons |= BUTTON_SPRINT;
        bool leaps = distance < take_off && distance > -lip && mark->grounded;
        intent.buttons |= leaps && !(state->held_buttons & BUTTON_JUMP) ? BUTTON_JUMP : 0;
    }
    return intent;
}

static const Vec3 *moss_to_rest_on(Bot *bot, const TaleState *state, const TaleWorld *world) {
    const Cave *cave = &world->cave;
    float share = bot_health_share(state, world);
    for (int i = 0; i < cave->moss_count && world->tuning.moss_healing > 0; i++) {
        float distance = flat_distance(state->mark.feet, cave->moss[i]);
        bot->casual.moss_seen |=
            senses_see(state, world, vec3_raised(cave->moss[i], 0.3f), 2 * MOSS_WALK) << i;
        bool known = !bot->plan.casual || bot->casual.moss_seen & 1 << i;
        if ((share < 1 && distance < CAVE_MOSS_RADIUS) ||
            (share < BOT_HURT_SHARE && known && distance < MOSS_WALK)) {
            return &cave->moss[i];
        }
    }
    return NULL;
}

// It lights the beacon, and then makes for whatever the compass shows.
static Intent tend_beacon(const TaleState *state, const TaleWorld *world, int beacon) {
    Vec3 goal = beacon_goal(state, world, beacon);
    if (!beacon_is_kindled(state, beacon) && flat_distance(state->mark.feet, goal) < LOOK_AHEAD) {
        return intent_use(state, world, goal);
    }
    return intent_run_to(state, world, goal);
}

static Intent follow_way(Bot *bot, const TaleState *state, const TaleWorld *world) {
    const Cave *cave = &world->cave;
    Vec3 feet = state->mark.feet;
    Vec3 ahead = cave_way_ahead(cave, feet, LOOK_AHEAD);
    const Vec3 *moss = moss_to_rest_on(bot, state, world);
    Intent intent = {.move = flat_direction_to(feet, moss ? *moss : ahead),
                     .look_at =
                         vec3_along(mark_eye(&state->mark), flat_direction_to(feet, ahead), 10),
                     .buttons = BUTTON_SPRINT};
    if (moss && flat_distance(feet, *moss) < CAVE_MOSS_RADIUS / 2) {
        intent.move = v3(0, 0, 0);
    }
    int beacon = beacon_next(state, world);
    if (beacon >= 0) {
        intent = tend_beacon(state, world, beacon);
    } else if (cave_cavern_at(cave, feet) >= 0) {
        intent.move = intent_steer(state, world, intent.move);
    }
    intent = bot_fend_off_critters(bot, state, world, intent);
    if (bot->plan.casual) {
        intent.buttons &= ~BUTTON_SPRINT;
    }
    for (int i = 0; i < cave->low_passage_count; i++) {
        intent.buttons |= is_at(&cave->low_passages[i], feet, 1) ? BUTTON_CROUCH : 0;
    }
    for (int i = 0; i < cave->chasm_count; i++) {
        if (is_at(&cave->chasms[i], feet, 3)) {
            intent = cross_chasm(state, &cave->chasms[i], intent);
        }
    }
    return intent;
}

// It takes off so that the wave passes under the top of the jump.
static bool must_jump(const TaleState *state, const TaleWorld *world) {
    const float rise_time = 0.3f;
    const Shockwave *wave = &state->shockwave;
    const Mark *mark = &state->mark;
    float gap = flat_distance(mark->feet, wave->centre) - wave->radius;
    float closing = world->tuning.shockwave.speed -
                    vec3_dot(mark->velocity, flat_direction_to(wave->centre, mark->feet));
    return wave->live && gap > 0 && gap < rise_time * closing &&
           !(state->held_buttons & BUTTON_JUMP);
}

Intent bot_in_cave(Bot *bot, const TaleState *state, const TaleWorld *world) {
    const Cave *cave = &world->cave;
    if (!cave_in_chamber(cave, state->mark.feet)) {
        return follow_way(bot, state, world);
    }
    Intent intent;
    if (state->inferno.mode == INFERNO_DEAD) {
        intent = intent_use(state, world, cave->altar);
        intent.move = intent_steer(state, world, intent.move);
    } else {
        intent = bot_in_fight(bot, state, world);
    }
    intent.buttons |= must_jump(state, world) ? BUTTON_JUMP : 0;
    return casual_heed_warning(bot, intent);
}
