#include "games/tale/rules/story/travel.h"

#include <string.h>

#include "games/tale/rules/actors/actors.h"
#include "games/tale/rules/devices/device.h"
#include "games/tale/rules/ground/footing.h"
#include "games/tale/rules/gun.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/thread/thread.h"

void story_begin_phase(TaleState *state, Phase phase) {
    state->phase = phase;
    state->phase_time = 0;
}

void story_show_scene(TaleState *state, int scene) {
    if (scene != NO_SCENE) {
        story_begin_phase(state, PHASE_SCENE);
        state->scene = scene;
    }
}

void story_restore_health(TaleState *state, const TaleWorld *world) {
    for (int player = 0; player < state_players(state); player++) {
        state->marks[player].health = state_difficulty(state, world)->health;
    }
}

// He may be in mid-jump, and must come back standing.
void story_keep_checkpoint(const TaleTick *tick) {
    Spot *checkpoint = &tick->state->checkpoint;
    *checkpoint = (Spot){tick->mark->feet, tick->mark->yaw};
    checkpoint->feet.y = place_floor(&tick->place, mark_body(tick->mark)).height;
    tick_emit(tick, EVENT_CHECKPOINT, tick->mark->feet);
}

// The creatures are not in the way, for they are about to go back to their posts.
static Crowd crowd_of_first(const void *state, Body body) {
    Crowd crowd = {.count = 0};
    crowd_add(&crowd, body, mark_body(((const TaleState *)state)->marks));
    return crowd;
}

void story_arrive(TaleState *state, const TaleWorld *world, int level, Spot spot) {
    state->level = level;
    Place place = state_place(state, world);
    if (place_is_pit(&place, spot.feet)) {
        spot = world->levels[level].starts[0].spot;
    }
    state->checkpoint = spot;
    state->fireball_count = 0;
    state->droplet_count = 0;
    thread_clear(state);
    for (int i = 0; i < world->device_count; i++) {
        state_devices_to_change(state)[i].busy &= !world->devices[i].kind->is_dropped;
    }
    for (int player = 0; player < state_players(state); player++) {
        Mark *mark = &state->marks[player];
        Footing footing = {place, world->levels[level].starts[0].spot.feet,
                           player > 0 ? crowd_of_first : NULL, state};
        mark_place(mark, spot);
        mark->feet = footing_find(&footing, mark_body(mark));
        gun_raise(mark, state, world);
    }
    story_restore_health(state, world);
    actors_reset(state, world);
    devices_sense(state, world);
    story_begin_phase(state, PHASE_PLAY);
}

void story_go_through(const TaleTick *tick, const Device *exit) {
    TaleState *state = tick->state;
    const TaleWorld *world = tick->world;
    tick_device(tick, exit)->on = true;
    if (exit->exit.level == NO_LEVEL) {
        tick_emit(tick, EVENT_DOOR_OPENED, tick->mark->feet);
        story_begin_phase(state, PHASE_ENDED);
        return;
    }
    const Level *level = &world->levels[exit->exit.level];
    const Start *start = &level->starts[exit->exit.start];
    memset(state->charted, 0, sizeof state->charted);
    state->breadcrumbs.dropped = level->temple ? 0 : state->breadcrumbs.dropped;
    story_arrive(state, world, exit->exit.level, start->spot);
    TaleTick there = tick_begin(state, world, tick->events);
    tick_emit(&there, EVENT_ARRIVED, start->spot.feet);
    if (exit->exit.has_door) {
        tick_emit(&there, EVENT_DOOR_OPENED, start->spot.feet);
    }
    EACH_DEVICE(device, world, level) {
        if (device->kind->is_scenery) {
            device->kind->step(&there, device);
        }
    }
    story_keep_checkpoint(&there);
    story_show_scene(state, start->scene);
}
