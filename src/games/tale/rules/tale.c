#include "games/tale/rules/tale.h"

#include "games/tale/rules/critter.h"
#include "games/tale/rules/explore.h"
#include "games/tale/rules/gun.h"
#include "games/tale/rules/inferno.h"
#include "games/tale/rules/lessons.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/minotaur.h"
#include "games/tale/rules/missiles.h"
#include "games/tale/rules/prowler.h"
#include "games/tale/rules/story.h"

#include <string.h>

void tale_begin(TaleState *state, const TaleWorld *world, Setup setup) {
    memset(state, 0, state_size(world));
    state->world_hash = world->hash;
    state->setup = setup;
    state->random = (Random){setup.seed};
    state->puzzle = puzzle_scramble(&state->random);
    state->critter_count = world_critter_count(world);
    state->prowler_count = world->island.lair_count;
    story_begin(state, world);
}

// Mark shoots before anyone moves, so that he hits what the screen last showed.
static void step_play(const TaleTick *tick) {
    mark_look(tick);
    gun_step(tick);
    mark_move(tick);
    if (tick->state->place == PLACE_ISLAND) {
        explore_step(tick);
        minotaur_step(tick);
        prowlers_step(tick);
    } else {
        critters_step(tick);
    }
    if (tick->state->place == PLACE_CAVE) {
        inferno_step(tick);
    }
    missiles_step(tick);
    lessons_step(tick);
}

void tale_step(TaleState *state, const TaleWorld *world, Input input, Events *events) {
    events->count = 0;
    TaleTick tick = {.state = state,
                     .world = world,
                     .tuning = &world->tuning,
                     .place = state_place(state, world),
                     .input = input,
                     .pressed = input.buttons & ~state->held_buttons,
                     .events = events};
    state->tick++;
    state->play_ticks += state->phase == PHASE_PLAY || state->phase == PHASE_PUZZLE;
    state->phase_time += TICK_SECONDS;
    state->held_buttons = input.buttons;
    if (state->phase == PHASE_PLAY) {
        step_play(&tick);
    }
    story_step(&tick);
}
