// The bot from start to finish: cutscenes, the puzzle, game over, and how its game came out.
#include "games/tale/bot/intent.h"
#include "games/tale/rules/beacon.h"
#include "games/tale/rules/minotaur.h"
#include "games/tale/rules/story.h"

const char *const TACTIC_NAMES[TACTIC_COUNT] = {"dodge", "stand",  "snipe",
                                                "camp",  "circle", "edge"};

static const float READING_SECONDS = 1;
static const int EXPERT_TICKS_PER_DIAL = 24;
static const int CASUAL_TICKS_PER_DIAL = 3 * TICKS_PER_SECOND;
static const float EXPERT_TURN_RATE = 540 * DEGREES;
static const float CASUAL_TURN_RATE = 360 * DEGREES;

void bot_begin(Bot *bot, Arena *arena, const TaleWorld *world, const TaleState *state,
               BotPlan plan) {
    *bot = (Bot){.plan = plan,
                 .first_tick = state->tick,
                 .deaths_allowed = state->tick > 0 ? state->deaths + 1 : 0,
                 .meets_guardian_first = state->setup.seed % 2 == 1,
                 .chart = chart_new(arena),
                 .field = path_field_new(arena, &world->temple.grid),
                 .field_goal = {-1, -1}};
    if (plan.casual) {
        casual_begin(&bot->casual, arena, world, state);
    }
}

// The planned ending; or, if it took over too late to earn that, the best that is still to be had.
static Ending ending_within(const Bot *bot, int stones) {
    Ending ending = bot->plan.ending;
    while (story_stones_needed(ending) > stones) {
        ending = ending == ENDING_SHATTER ? ENDING_MERCY : ENDING_LEAVE;
    }
    return ending;
}

// Whether a stone lies before the next beacon, so that fetching it now is no detour.
static bool is_on_the_way(const TaleState *state, const TaleWorld *world, Vec3 stone) {
    const float near = 25;
    int beacon = beacon_next(state, world);
    if (beacon < 0 || beacon_is_kindled(state, beacon)) {
        return beacon < 0;
    }
    return state->place == PLACE_ISLAND ? flat_distance(stone, state->mark.feet) < near
                                        : temple_map_wing(&world->temple, temple_cell_at(stone)) <=
                                              beacon - FIRST_TEMPLE_BEACON;
}

int bot_next_stone(const Bot *bot, const TaleState *state, const TaleWorld *world) {
    int lost = state->features & FEATURE_TEMPLE ? 0 : story_stones_left_inside(state, world);
    if (story_stones_found(state) >=
        story_stones_needed(ending_within(bot, world->stone_count - lost))) {
        return -1;
    }
    for (int i = 0; i < world->stone_count; i++) {
        if (world->stones[i].place == state->place && !story_has_read(state, i) &&
            is_on_the_way(state, world, world->stones[i].position)) {
            return i;
        }
    }
    return -1;
}

static Input solve_puzzle(const TaleState *state, int ticks_per_dial) {
    Puzzle thought = state->puzzle;
    puzzle_hint(&thought);
    if (state->tick % ticks_per_dial != 0 || thought.hint_dial < 0) {
        return (Input){0};
    }
    return (Input){.command = thought.hint_turn > 0 ? COMMAND_TURN : COMMAND_TURN_BACK,
                   .argument = (uint8_t)thought.hint_dial};
}

static Intent choose_intent(Bot *bot, const TaleState *state, const TaleWorld *world) {
    bool casual = bot->plan.casual;
    if (state->place == PLACE_CAVE) {
        return bot_in_cave(bot, state, world);
    }
    if (state->place == PLACE_TEMPLE) {
        return bot_fend_off_critters(
            bot, state, world, (casual ? casual_in_temple : bot_in_temple)(bot, state, world));
    }
    return bot_fend_off_pack(state, world,
                             (casual ? casual_on_island : bot_on_island)(bot, state, world));
}

static Input play(Bot *bot, const TaleState *state, const TaleWorld *world) {
    if (bot->kills != state->kills) {
        bot->kills = state->kills;
        bot->last_kill_tick = state->tick;
    }
    Intent intent = choose_intent(bot, state, world);
    if (!bot->plan.casual) {
        return intent_to_input(intent, state, (Hand){EXPERT_TURN_RATE});
    }
    // A new player walks and looks about, and runs only for dear life.
    if (state->place != PLACE_CAVE && !minotaur_is_fighting(&state->minotaur)) {
        intent.buttons &= ~BUTTON_SPRINT;
    }
    return intent_to_input(intent, state, (Hand){CASUAL_TURN_RATE, bot->casual.senses.aim_error});
}

Input bot_think(Bot *bot, const TaleState *state, const TaleWorld *world) {
    if (bot->plan.casual) {
        state = senses_perceive(&bot->casual.senses, state, world);
    }
    if (state->phase == PHASE_PLAY) {
        return play(bot, state, world);
    }
    if (state->phase == PHASE_PUZZLE) {
        return solve_puzzle(state,
                            bot->plan.casual ? CASUAL_TICKS_PER_DIAL : EXPERT_TICKS_PER_DIAL);
    }
    if (state->phase == PHASE_DEAD && state->deaths <= bot->deaths_allowed) {
        bot->route.is_planned = bot->has_closed_in = false;
        return (Input){.command = COMMAND_CONTINUE};
    }
    if (state->phase != PHASE_SCENE || state->phase_time < READING_SECONDS) {
        return (Input){0};
    }
    return (Input){.command = state->scene == SCENE_ENDING ? COMMAND_CHOOSE : COMMAND_CONTINUE,
                   .argument = (uint8_t)ending_within(bot, story_stones_found(state))};
}

Outcome bot_verdict(const Bot *bot, const TaleState *state, const TaleWorld *world) {
    if (state->phase == PHASE_ENDED) {
        return OUTCOME_WIN;
    }
    if (state->phase == PHASE_DEAD && state->deaths > bot->deaths_allowed) {
        return OUTCOME_LOSE;
    }
    const TempleMap *temple = &world->temple;
    int seconds = 2400 + 2 * temple->grid.width * temple->grid.height + 5 * temple->critter_count;
    bool late = (state->tick - bot->first_tick) / TICKS_PER_SECOND >= seconds;
    return late ? OUTCOME_TIMEOUT : OUTCOME_PLAYING;
}

Outcome bot_outcome(const TaleState *state, const TaleWorld *world) {
    return bot_verdict(&(Bot){.deaths_allowed = -1}, state, world);
}

Outcome bot_play(Bot *bot, TaleState *state, const TaleWorld *world) {
    Events events;
    while (bot_verdict(bot, state, world) == OUTCOME_PLAYING) {
        tale_step(state, world, bot_think(bot, state, world), &events);
    }
    return bot_verdict(bot, state, world);
}
