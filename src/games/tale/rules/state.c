#include "games/tale/rules/state.h"

#include <limits.h>
#include <string.h>

const char *const ENDING_NAMES[ENDING_COUNT] = {NULL, "leave", "reverse", "mercy", "shatter"};

// Every range is wider than play can reach under any tuning, so that play is never altered.
static const Field STATE[] = {
    {FIELD_INT, offsetof(TaleState, tick), 0, FIELD_ANY},
    {FIELD_INT, offsetof(TaleState, play_ticks), 0, FIELD_ANY},
    {FIELD_INT, offsetof(TaleState, phase), 0, PHASE_COUNT - 1, .seen = 1},
    {FIELD_TIMER, offsetof(TaleState, phase_time), .seen = 1},
    {FIELD_INT, offsetof(TaleState, ending), 0, ENDING_COUNT - 1, .seen = 1},
    {FIELD_BOOL, offsetof(TaleState, has_balm), .seen = 1},
    {FIELD_INT, offsetof(TaleState, echoes_allowed), 0, MAX_ECHOES, .seen = 1},
    {FIELD_BOOL, offsetof(TaleState, can_trade), .seen = 1},
    {FIELD_INT, offsetof(TaleState, echoes_made), 0, FIELD_ANY, .seen = 1},
    {FIELD_INT, offsetof(TaleState, trades), 0, FIELD_ANY},
    {FIELD_INT, offsetof(TaleState, shots_fired), 0, FIELD_ANY},
    {FIELD_INT, offsetof(TaleState, shots_hit), 0, FIELD_ANY, .seen = 1},
    {FIELD_INT, offsetof(TaleState, kills), 0, FIELD_ANY, .seen = 1},
    {FIELD_INT, offsetof(TaleState, deaths), 0, FIELD_ANY},
    {FIELD_VECTOR, offsetof(TaleState, checkpoint.feet), .most = FARTHEST},
    {FIELD_YAW, offsetof(TaleState, checkpoint.yaw)},
    {FIELD_FLOAT, offsetof(TaleState, attack_pause), 0, 60},
};
const Fields STATE_FIELDS = FIELDS(STATE);

static const Field MARK[] = {
    {FIELD_VECTOR, offsetof(Mark, feet), .most = FARTHEST, .seen = 1},
    {FIELD_VECTOR, offsetof(Mark, velocity), .most = 100},
    {FIELD_YAW, offsetof(Mark, yaw), .seen = 1},
    {FIELD_FLOAT, offsetof(Mark, pitch), -MAX_PITCH, MAX_PITCH, .seen = TAU / 256},
    {FIELD_FLOAT, offsetof(Mark, eye_height), 0, 2.5f, .seen = 0.02f},
    {FIELD_FLOAT, offsetof(Mark, stride), 0, FIELD_MOST_COUNT, .seen = TICK_SECONDS},
    {FIELD_FLOAT, offsetof(Mark, health), 0, FIELD_MOST_COUNT, .seen = 1},
    {FIELD_BOOL, offsetof(Mark, grounded)},
    {FIELD_BOOL, offsetof(Mark, crouched), .seen = 1},
    {FIELD_BOOL, offsetof(Mark, has_flame), .seen = 1},
    {FIELD_INT, offsetof(Mark, last_harm), 0, HARM_COUNT - 1},
    {FIELD_INT, offsetof(Mark, gun.action), 0, GUN_ACTION_COUNT - 1, .seen = 1},
    {FIELD_TIMER, offsetof(Mark, gun.action_time), .seen = 1},
    {FIELD_INT, offsetof(Mark, gun.shells), 0, FIELD_ANY, .seen = 1},
    {FIELD_INT, offsetof(Mark, held_buttons), 0, UINT8_MAX},
    {FIELD_INT, offsetof(Mark, skills), 0, (1 << KNOWLEDGE_COUNT) - 1, .seen = 1},
};
const Fields MARK_FIELDS = FIELDS(MARK);

static const Field MISSILE[] = {
    {FIELD_VECTOR, offsetof(Missile, position), .most = FARTHEST},
    {FIELD_VECTOR, offsetof(Missile, velocity), .most = 100},
    {FIELD_FLOAT, offsetof(Missile, flown), 0, FARTHEST},
    {FIELD_BOOL, offsetof(Missile, from_ember)},
};
const Fields MISSILE_FIELDS = FIELDS(MISSILE);

size_t state_size(const TaleWorld *world) {
    return sizeof(TaleState) + (size_t)world->actor_count * sizeof(Actor) +
           (size_t)world->device_count * sizeof(DeviceState);
}

void state_clear(TaleState *state, const TaleWorld *world) {
    memset(state, 0, state_size(world));
    state->scene = NO_SCENE;
    state->actor_count = world->actor_count;
    for (int i = 0; i < world->actor_count; i++) {
        state->actors[i] = (Actor){i, world->spawns[i].kind, .mode = MODE_UNPLACED};
    }
}

TaleState *state_new(Arena *arena, const TaleWorld *world) {
    TaleState *state = arena_alloc(arena, 1, state_size(world));
    state_clear(state, world);
    return state;
}

static void visit_missiles(Serial *serial, Missile *missiles, int *count, int most) {
    serial_int(serial, count, 0, most);
    for (int i = 0; i < *count; i++) {
        fields_visit(serial, MISSILE_FIELDS, &missiles[i]);
    }
}

void state_visit_lists(Serial *serial, TaleState *state) {
    serial_int(serial, &state->breadcrumbs.dropped, 0, INT_MAX);
    for (int i = 0; i < int_min(state->breadcrumbs.dropped, MAX_BREADCRUMBS); i++) {
        serial_floats(serial, state->breadcrumbs.points[i].raw, 2);
    }
    visit_missiles(serial, state->fireballs, &state->fireball_count, MAX_FIREBALLS);
    visit_missiles(serial, state->droplets, &state->droplet_count, MAX_DROPLETS);
    if (serial->mode == SERIAL_READ && serial->version == 1) { // which had no thread
        return;
    }
    for (int i = 0; i < MAX_ECHOES; i++) {
        take_visit(serial, &state->echoes[i].take);
    }
    for (int player = 0; player < state_players(state); player++) {
        take_visit(serial, &state->spools[player].take);
    }
}

const TaleDifficulty *state_difficulty(const TaleState *state, const TaleWorld *world) {
    const TaleDifficulty *levels[DIFFICULTY_COUNT] = {&world->tuning.easy, &world->tuning.normal,
                                                      &world->tuning.hard};
    return levels[state->setup.difficulty];
}

const GunTuning *state_gun(const TaleState *state, const TaleWorld *world) {
    return state->has_balm ? &world->tuning.supergun : &world->tuning.shotgun;
}
