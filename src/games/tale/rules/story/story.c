#include "games/tale/rules/story/story.h"

#include "games/tale/rules/devices/device.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/story/journal.h"
#include "games/tale/rules/story/prologue.h"
#include "games/tale/rules/story/travel.h"
#include "games/tale/rules/thread/thread.h"

static const float DOOR_OPENING_SECONDS = 1.6f;

bool story_has_dials(const TaleState *state, const TaleWorld *world) {
    return world->dials != NO_DEVICE && world->devices[world->dials].level == state->level;
}

static void use(const TaleTick *tick) {
    const Device *device = device_to_use(tick->mark, tick->state, tick->world);
    if (device && device_is_ready(device, tick->state, tick->world)) {
        spool_note(tick, (TakeAct){.kind = ACT_USE, device->position, NO_VICTIM});
        device->kind->use(tick, device);
    } else if (device) {
        Refusal refusal = device->exit.has_dials ? REFUSAL_FROZEN : device->kind->refusal;
        tick_report(tick, (Event){EVENT_DOOR_LOCKED, mark_eye(tick->mark), .amount = (int)refusal});
    }
}

// A fallen player lies until a fire or an arrival raises him; the game is over once all do.
static void step_play(const TaleTick turns[MAX_PLAYERS]) {
    TaleState *state = turns->state;
    const TaleTick *living = turns;
    while (living->mark->health <= 0 && living + 1 < turns + state_players(state)) {
        living++;
    }
    if (living->mark->health <= 0) {
        state->deaths++;
        story_begin_phase(state, PHASE_DEAD);
        tick_emit(turns, EVENT_MARK_DIED, mark_eye(turns->mark));
        return;
    }
    devices_step(living);
    int level = state->level;
    for (const TaleTick *turn = living; turn < turns + state_players(state); turn++) {
        if (state->phase == PHASE_PLAY && state->level == level && turn->mark->health > 0 &&
            (turn->pressed & BUTTON_USE) && !spool_is_pulling(state, turn->mark)) {
            use(turn);
        }
    }
}

static void step_scene(const TaleTick *tick) {
    TaleState *state = tick->state;
    Input input = tick->input;
    if (state->scene == SCENE_ENDING) {
        if (input.command == COMMAND_CHOOSE && journal_offers(state, tick->world, input.argument)) {
            state->ending = input.argument;
            story_show_scene(state, SCENE_LEAVE + (int)(state->ending - ENDING_LEAVE));
        }
    } else if (input.command == COMMAND_CONTINUE && state->scene < SCENE_FIRST_NAMED) {
        story_begin_phase(state, PHASE_ENDED);
    } else if (input.command == COMMAND_CONTINUE) {
        bool opens_dials =
            tick->world->scenes[state->scene].opens_dials && story_has_dials(state, tick->world);
        story_begin_phase(state, opens_dials ? PHASE_PUZZLE : PHASE_PLAY);
    }
}

static void step_puzzle(const TaleTick *tick) {
    TaleState *state = tick->state;
    Puzzle *puzzle = &state->puzzle;
    Command command = tick->input.command;
    const Device *door = &tick->world->devices[tick->world->dials];
    if (puzzle_is_solved(puzzle)) {
        if (state->phase_time > DOOR_OPENING_SECONDS) {
            story_go_through(tick, door);
        }
    } else if ((command == COMMAND_TURN || command == COMMAND_TURN_BACK) &&
               tick->input.argument < PUZZLE_DIALS) {
        puzzle_turn(puzzle, tick->input.argument, command == COMMAND_TURN ? 1 : -1);
        tick_emit(tick, EVENT_DIAL_TURNED, door->position);
        if (puzzle_is_solved(puzzle)) {
            state->phase_time = 0;
            tick_emit(tick, EVENT_PUZZLE_SOLVED, door->position);
        }
    } else if (command == COMMAND_RESET_DIALS) {
        puzzle_reset(puzzle);
        tick_emit(tick, EVENT_DIALS_RESET, door->position);
    } else if (command == COMMAND_HINT) {
        puzzle_hint(puzzle);
    } else if (command == COMMAND_STEP_BACK) {
        story_begin_phase(state, PHASE_PLAY);
    }
}

// Commands are the first player's.
void story_step(const TaleTick turns[MAX_PLAYERS]) {
    TaleState *state = turns->state;
    switch (state->phase) {
    case PHASE_PLAY:
        step_play(turns);
        prologue_step(turns);
        break;
    case PHASE_SCENE:
        step_scene(turns);
        break;
    case PHASE_PUZZLE:
        step_puzzle(turns);
        break;
    case PHASE_DEAD:
        if (turns->input.command == COMMAND_CONTINUE) {
            story_arrive(state, turns->world, state->level, state->checkpoint);
            tick_emit(turns, EVENT_ARRIVED, turns->mark->feet);
        }
        break;
    default:
        break;
    }
}
