// The bot from start to finish: cutscenes, the puzzle, game over, and how its game came out.
#include "games/tale/bot/bot.h"

#include "games/tale/bot/caving.h"
#include "games/tale/bot/choosing.h"
#include "games/tale/bot/digging.h"
#include "games/tale/bot/journey.h"
#include "games/tale/bot/labyrinth.h"
#include "games/tale/bot/solving.h"
#include "games/tale/bot/stones.h"
#include "games/tale/rules/actors/actor.h"
#include "games/tale/rules/story/journal.h"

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
                 .is_curious = plan.casual || state->setup.seed % 2 == 1,
                 .level = state->level,
                 .solver.hesitation = plan.casual ? REACTION_TICKS * TICK_SECONDS : 0,
                 .chart = chart_new(arena),
                 .mazes = ARENA_NEW(arena, Maze, world->level_count),
                 .has_seen = ARENA_NEW(arena, bool, world->device_count + 1)};
    for (int i = 0; i < world->level_count; i++) {
        if (world->levels[i].temple) {
            bot->mazes[i] = labyrinth_new_maze(arena, &world->levels[i], plan.casual);
        }
    }
    if (plan.casual) {
        senses_begin(&bot->senses, arena, world, state);
    }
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

static Input play(Bot *bot, const TaleState *state, const TaleWorld *world) {
    static Intent (*const THINK[GROUND_COUNT])(const Mind *) = {[GROUND_ISLAND] = journey_think,
                                                                [GROUND_TEMPLE] = labyrinth_think,
                                                                [GROUND_CAVE] = caving_think,
                                                                [GROUND_DIG] = digging_think};
    if (bot->kills != state->kills) {
        bot->kills = state->kills;
        bot->last_kill_tick = state->tick;
    }
    if (bot->level != state->level) {
        bot->level = state->level;
        bot->solver.solution = NULL;
        bot->route.is_planned = bot->has_closed_in = false;
    }
    Mind mind = mind_begin(bot, state, world);
    bool is_solving = solving_is_at_hand(&mind);
    Intent intent = is_solving                   ? solving_think(&mind)
                    : choosing_is_at_hand(&mind) ? choosing_think(&mind)
                                                 : THINK[mind.level->ground](&mind);
    if (!bot->plan.casual) {
        return intent_to_input(&mind, intent, (Hand){EXPERT_TURN_RATE});
    }
    // A new player walks and looks about, and runs only for dear life, or at a chasm.
    if (!is_solving && !mind.level->cave && !(mind.guardian && actor_is_fighting(mind.guardian))) {
        intent.buttons &= ~BUTTON_SPRINT;
    }
    return intent_to_input(&mind, intent, (Hand){CASUAL_TURN_RATE, bot->senses.aim_error});
}

Input bot_think(Bot *bot, const TaleState *state, const TaleWorld *world) {
    if (bot->plan.casual) {
        state = senses_perceive(&bot->senses, bot->plan.player, state, world);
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
                   .argument = (uint8_t)stones_best_ending(bot, journal_pages_read(state, world))};
}

Outcome bot_verdict(const Bot *bot, const TaleState *state, const TaleWorld *world) {
    if (state->phase == PHASE_ENDED) {
        return OUTCOME_WIN;
    }
    if (state->phase == PHASE_DEAD && state->deaths > bot->deaths_allowed) {
        return OUTCOME_LOSE;
    }
    int seconds = 2400;
    for (const Level *level = world->levels; level < world->levels + world->level_count; level++) {
        if (level->temple) {
            seconds += 2 * level->temple->map.grid.width * level->temple->map.grid.height +
                       5 * level->actor_count;
        }
    }
    bool late = (state->tick - bot->first_tick) / TICKS_PER_SECOND >= seconds;
    return late ? OUTCOME_TIMEOUT : OUTCOME_PLAYING;
}

Outcome bot_outcome(const TaleState *state, const TaleWorld *world) {
    return bot_verdict(&(Bot){.deaths_allowed = -1}, state, world);
}

Outcome bot_play(Bot *bot, TaleState *state, const TaleWorld *world) {
    Events events;
    while (bot_verdict(bot, state, world) == OUTCOME_PLAYING) {
        Input inputs[MAX_PLAYERS] = {0};
        inputs[bot->plan.player] = bot_think(bot, state, world);
        tale_step(state, world, inputs, &events);
    }
    return bot_verdict(bot, state, world);
}
