#include "games/tale/rules/tale.h"

#include "games/tale/rules/actors/actors.h"
#include "games/tale/rules/devices/choice.h"
#include "games/tale/rules/gun.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/missiles.h"
#include "games/tale/rules/story/explore.h"
#include "games/tale/rules/story/prologue.h"
#include "games/tale/rules/story/story.h"
#include "games/tale/rules/story/travel.h"
#include "games/tale/rules/thread/echo.h"
#include "games/tale/rules/thread/spool.h"

void tale_begin(TaleState *state, const TaleWorld *world, Setup setup) {
    const Start *start = world->levels->starts;
    state_clear(state, world);
    state->setup = setup;
    state->random = (Random){setup.seed};
    state->puzzle = puzzle_scramble(&state->random);
    story_arrive(state, world, 0, start->spot);
    story_show_scene(state, start->scene);
}

// Every player shoots before anyone moves, so that he hits what the screen last showed.
static void step_play(const TaleTick turns[MAX_PLAYERS], int players) {
    for (const TaleTick *turn = turns; turn < turns + players; turn++) {
        if (turn->mark->health > 0) {
            mark_look(turn);
            if (!turn->level->has_lamp && !choice_holds_gun(turn)) {
                gun_step(turn);
            }
        }
    }
    for (const TaleTick *turn = turns; turn < turns + players; turn++) {
        if (spool_is_pulling(turn->state, turn->mark)) {
            spool_pull(turn);
        } else if (turn->mark->health > 0) {
            mark_move(turn);
            explore_step(turn);
            devices_touch(turn);
            spool_step(turn);
        }
    }
    echoes_step(turns);
    actors_step(turns);
    missiles_step(turns);
}

void tale_step(TaleState *state, const TaleWorld *world, const Input *inputs, Events *events) {
    events->count = 0;
    const TaleTick first = tick_begin(state, world, events);
    TaleTick turns[MAX_PLAYERS] = {first};
    for (int player = 0; player < state_players(state); player++) {
        TaleTick *turn = &turns[player];
        *turn = tick_for_mark(&first, player);
        turn->input = inputs[player];
        turn->pressed = inputs[player].buttons & ~state->marks[player].held_buttons;
        state->marks[player].held_buttons = inputs[player].buttons;
    }
    state->tick++;
    state->play_ticks += (state->phase == PHASE_PLAY || state->phase == PHASE_PUZZLE) &&
                         !prologue_is_playing(state, world);
    state->phase_time += TICK_SECONDS;
    if (state->phase == PHASE_PLAY) {
        step_play(turns, state_players(state));
    }
    story_step(turns);
}
