// The bot's journey: cutscenes, the puzzle, and the trails over the island.
#include "tale/bot/intent.h"
#include "tale/rules/minotaur.h"
#include "tale/rules/story.h"

const char *const TACTIC_NAMES[TACTIC_COUNT] = {"dodge", "stand",  "snipe",
                                                "camp",  "circle", "edge"};

static const float READING_SECONDS = 1;
static const int TICKS_PER_DIAL = 24;

// A stretch of a trail, walked from one of its points to another.
typedef struct {
    TrailId trail;
    int first, last;
} Leg;

enum { LEG_BEACH, LEG_VISIT, LEG_RETREAT, LEG_TEMPLE, LEG_DOOR, LEG_BACK, LEG_FIGHT };

static const Leg LEGS[] = {
    [LEG_BEACH] = {TRAIL_FROM_BEACH, 1, 6}, [LEG_VISIT] = {TRAIL_TO_CAVE, 1, 2},
    [LEG_RETREAT] = {TRAIL_TO_CAVE, 1, 0},  [LEG_TEMPLE] = {TRAIL_TO_TEMPLE, 1, 6},
    [LEG_BACK] = {TRAIL_BACK, 0, 2},
};

static void begin_leg(Bot *bot, int leg) {
    bot->leg = leg;
    bot->waypoint = leg < COUNT_OF(LEGS) ? LEGS[leg].first : 0;
}

void bot_begin(Bot *bot, Arena *arena, const World *world, const State *state, BotPlan plan) {
    *bot = (Bot){.plan = plan,
                 .meets_guardian_first = state->setup.seed % 2 == 1,
                 .field = path_field_new(arena, &world->temple.grid),
                 .field_goal = {-1, -1}};
    begin_leg(bot, LEG_BEACH);
}

static Intent follow_trail(Bot *bot, const State *state, const World *world) {
    Leg leg = LEGS[bot->leg];
    Vec3 point = trail_point(&TRAILS[leg.trail], bot->waypoint);
    if (flat_distance(state->mark.feet, point) < 1.2f) {
        if (bot->waypoint != leg.last) {
            bot->waypoint += leg.last > leg.first ? 1 : -1;
        } else if (bot->leg == LEG_BEACH && !bot->meets_guardian_first) {
            begin_leg(bot, LEG_TEMPLE);
        } else {
            begin_leg(bot, bot->leg + 1);
        }
    }
    return intent_run_to(state, world, point);
}

static Intent fetch_treasure(const State *state, const World *world) {
    Vec3 treasure = world->island.treasure;
    Vec3 offset = vec3_sub(state->mark.feet, treasure);
    if (offset.z > 0 && fabsf(offset.x) < 1.5f && offset.z < 9) {
        return intent_use(state, world, treasure);
    }
    // The cave opens to the south; from behind, the way is round its side.
    Vec3 way = offset.z > 3 ? v3(0, 0, 7) : v3(copysignf(14, offset.x), 0, 5);
    if (offset.z < -8 && fabsf(offset.x) < 12) {
        way.z = -15;
    }
    return intent_run_to(state, world, vec3_add(treasure, way));
}

static Intent on_island(Bot *bot, const State *state, const World *world) {
    if (state->minotaur.mode == MINOTAUR_DEAD) {
        return fetch_treasure(state, world);
    }
    if (state->has_balm && bot->leg < LEG_BACK) {
        begin_leg(bot, LEG_BACK);
    }
    bool at_his_ground = flat_distance(state->mark.feet, world->island.treasure) <
                         world->tuning.minotaur.leash_radius;
    if (bot->leg == LEG_BACK && at_his_ground) {
        begin_leg(bot, LEG_FIGHT);
    }
    if (bot->leg == LEG_FIGHT) {
        return bot_in_fight(bot, state, world);
    }
    return bot->leg == LEG_DOOR ? intent_use(state, world, world->island.temple_door)
                                : follow_trail(bot, state, world);
}

static Input solve_puzzle(const State *state) {
    Puzzle thought = state->puzzle;
    puzzle_hint(&thought);
    if (state->tick % TICKS_PER_DIAL != 0 || thought.hint_dial < 0) {
        return (Input){0};
    }
    return (Input){.command = thought.hint_turn > 0 ? COMMAND_TURN : COMMAND_TURN_BACK,
                   .argument = (uint8_t)thought.hint_dial};
}

Input bot_think(Bot *bot, const State *state, const World *world) {
    if (state->phase == PHASE_PLAY) {
        Intent intent = state->place == PLACE_TEMPLE ? bot_in_temple(bot, state, world)
                                                     : on_island(bot, state, world);
        return intent_to_input(intent, state);
    }
    if (state->phase == PHASE_PUZZLE) {
        return solve_puzzle(state);
    }
    if (state->phase != PHASE_SCENE || state->phase_time < READING_SECONDS) {
        return (Input){0};
    }
    return (Input){.command = state->scene == SCENE_ENDING ? COMMAND_CHOOSE : COMMAND_CONTINUE,
                   .argument = (uint8_t)bot->plan.ending};
}

int bot_patience(const World *world) {
    const TempleMap *temple = &world->temple;
    return 900 + 2 * temple->grid.width * temple->grid.height + 5 * temple->critter_count;
}

Outcome bot_outcome(const State *state, const World *world) {
    if (state->phase == PHASE_ENDED) {
        return OUTCOME_WIN;
    }
    if (state->phase == PHASE_DEAD) {
        return OUTCOME_LOSE;
    }
    return state->tick / TICKS_PER_SECOND >= bot_patience(world) ? OUTCOME_TIMEOUT
                                                                 : OUTCOME_PLAYING;
}

Outcome bot_play(Bot *bot, State *state, const World *world) {
    Events events;
    while (bot_outcome(state, world) == OUTCOME_PLAYING) {
        tale_step(state, world, bot_think(bot, state, world), &events);
    }
    return bot_outcome(state, world);
}
