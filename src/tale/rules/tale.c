#include "tale/rules/tale.h"

#include "tale/rules/critter.h"
#include "tale/rules/explore.h"
#include "tale/rules/gun.h"
#include "tale/rules/inferno.h"
#include "tale/rules/lessons.h"
#include "tale/rules/mark.h"
#include "tale/rules/minotaur.h"
#include "tale/rules/missiles.h"
#include "tale/rules/prowler.h"
#include "tale/rules/story.h"

#include <string.h>

void tale_begin(State *state, const World *world, Setup setup) {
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
static void step_play(const Tick *tick) {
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

void tale_step(State *state, const World *world, Input input, Events *events) {
    events->count = 0;
    Tick tick = {.state = state,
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
