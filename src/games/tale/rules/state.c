#include "games/tale/rules/state.h"

#include <limits.h>

const char *const ENDING_NAMES[ENDING_COUNT] = {NULL, "leave", "reverse", "mercy", "shatter"};

size_t state_size(const TaleWorld *world) {
    return sizeof(TaleState) + (size_t)world_critter_count(world) * sizeof(Critter);
}

TaleState *state_new(Arena *arena, const TaleWorld *world) {
    return arena_alloc(arena, 1, state_size(world));
}

Place state_place(const TaleState *state, const TaleWorld *world) {
    return world_place(world, state->place, state->features);
}

const TaleDifficulty *state_difficulty(const TaleState *state, const TaleWorld *world) {
    const TaleDifficulty *levels[DIFFICULTY_COUNT] = {&world->tuning.easy, &world->tuning.normal,
                                                      &world->tuning.hard};
    return levels[state->setup.difficulty];
}

static void visit_count(Serial *serial, int *count) {
    serial_int(serial, count, 0, INT_MAX);
}

static void visit_story(Serial *serial, TaleState *state) {
    serial_u64(serial, &state->world_hash);
    setup_visit(serial, &state->setup);
    serial_u64(serial, &state->random.state);
    visit_count(serial, &state->tick);
    visit_count(serial, &state->play_ticks);
    SERIAL_ENUM(serial, &state->phase, PHASE_COUNT);
    serial_float(serial, &state->phase_time);
    SERIAL_ENUM(serial, &state->scene, SCENE_COUNT);
    serial_int(serial, &state->scenes_seen, 0, (1 << SCENE_COUNT) - 1);
    SERIAL_ENUM(serial, &state->ending, ENDING_COUNT);
    SERIAL_ENUM(serial, &state->place, PLACE_COUNT);
    serial_int(serial, &state->features, 0, EVERY_FEATURE);
    serial_bool(serial, &state->has_balm);
    serial_bool(serial, &state->near_guardian);
    serial_int(serial, &state->held_buttons, 0, UINT8_MAX);
    visit_count(serial, &state->shots_fired);
    visit_count(serial, &state->shots_hit);
    visit_count(serial, &state->kills);
    visit_count(serial, &state->deaths);
    serial_int(serial, &state->stones, 0, (1 << JOURNAL_STONES) - 1);
    serial_int(serial, &state->herbs_taken, 0, (1 << ISLAND_MAX_HERBS) - 1);
    serial_int(serial, &state->kindled, 0, (1 << BEACON_COUNT) - 1);
    serial_int(serial, &state->learnt, 0, (1 << LESSON_COUNT) - 1);
    serial_bytes(serial, state->explored, sizeof state->explored);
    SERIAL_ENUM(serial, &state->checkpoint.place, PLACE_COUNT);
    serial_vec3(serial, &state->checkpoint.feet);
    serial_float(serial, &state->checkpoint.yaw);
}

static void visit_mark(Serial *serial, Mark *mark) {
    serial_vec3(serial, &mark->feet);
    serial_vec3(serial, &mark->velocity);
    serial_float(serial, &mark->yaw);
    serial_float(serial, &mark->pitch);
    serial_float(serial, &mark->eye_height);
    serial_float(serial, &mark->stride);
    serial_float(serial, &mark->health);
    serial_bool(serial, &mark->grounded);
    serial_bool(serial, &mark->crouched);
    serial_bool(serial, &mark->at_barrier);
    SERIAL_ENUM(serial, &mark->last_harm, HARM_COUNT);
    SERIAL_ENUM(serial, &mark->gun.action, GUN_ACTION_COUNT);
    serial_float(serial, &mark->gun.action_time);
    visit_count(serial, &mark->gun.shells);
}

static void visit_minotaur(Serial *serial, Minotaur *minotaur) {
    SERIAL_ENUM(serial, &minotaur->form, FORM_COUNT);
    serial_vec3(serial, &minotaur->feet);
    serial_vec3(serial, &minotaur->velocity);
    serial_float(serial, &minotaur->yaw);
    serial_float(serial, &minotaur->health);
    SERIAL_ENUM(serial, &minotaur->mode, MINOTAUR_MODE_COUNT);
    serial_float(serial, &minotaur->mode_time);
    SERIAL_ENUM(serial, &minotaur->gesture, GESTURE_COUNT);
    animator_visit(serial, &minotaur->animator);
    serial_int(serial, &minotaur->marker, 0, WAYNET_MAX - 1);
    serial_vec3(serial, &minotaur->last_known);
    serial_float(serial, &minotaur->unseen_time);
    serial_vec3(serial, &minotaur->mark_drift);
    serial_vec3(serial, &minotaur->leap_goal);
    serial_float(serial, &minotaur->warned_time);
    serial_float(serial, &minotaur->wound_time);
    serial_float(serial, &minotaur->pain);
    serial_bool(serial, &minotaur->was_hit);
    serial_int(serial, &minotaur->next_attack, 0, INFERNO_ROUND - 1);
}

static void visit_shockwave(Serial *serial, Shockwave *wave) {
    serial_bool(serial, &wave->live);
    serial_vec3(serial, &wave->centre);
    serial_float(serial, &wave->radius);
    serial_bool(serial, &wave->has_struck);
}

static void visit_puzzle(Serial *serial, Puzzle *puzzle) {
    for (int i = 0; i < PUZZLE_DIALS; i++) {
        serial_int(serial, &puzzle->links[i], 0, (1 << PUZZLE_DIALS) - 1);
        serial_int(serial, &puzzle->quarters[i], 0, PUZZLE_QUARTERS - 1);
        serial_int(serial, &puzzle->scrambled[i], 0, PUZZLE_QUARTERS - 1);
    }
    serial_int(serial, &puzzle->hint_dial, -1, PUZZLE_DIALS - 1);
    serial_int(serial, &puzzle->hint_turn, -1, 1);
}

static void visit_missiles(Serial *serial, Missile *missiles, int *count, int most) {
    serial_int(serial, count, 0, most);
    for (int i = 0; i < *count; i++) {
        serial_vec3(serial, &missiles[i].position);
        serial_vec3(serial, &missiles[i].velocity);
        serial_float(serial, &missiles[i].flown);
        serial_bool(serial, &missiles[i].from_ember);
    }
}

static void visit_critter(Serial *serial, Critter *critter) {
    SERIAL_ENUM(serial, &critter->place, PLACE_COUNT);
    SERIAL_ENUM(serial, &critter->breed, BREED_COUNT);
    serial_vec3(serial, &critter->feet);
    serial_float(serial, &critter->yaw);
    serial_float(serial, &critter->health);
    SERIAL_ENUM(serial, &critter->mode, CRITTER_MODE_COUNT);
    serial_float(serial, &critter->mode_time);
    animator_visit(serial, &critter->animator);
    serial_vec3(serial, &critter->noise);
}

static void visit_prowlers(Serial *serial, TaleState *state) {
    serial_float(serial, &state->lunge_pause);
    serial_int(serial, &state->prowler_count, 0, ISLAND_MAX_LAIRS);
    for (int i = 0; i < state->prowler_count; i++) {
        Prowler *prowler = &state->prowlers[i];
        serial_vec3(serial, &prowler->feet);
        serial_float(serial, &prowler->yaw);
        serial_float(serial, &prowler->health);
        SERIAL_ENUM(serial, &prowler->mode, PROWLER_MODE_COUNT);
        serial_float(serial, &prowler->mode_time);
        animator_visit(serial, &prowler->animator);
        serial_bool(serial, &prowler->has_bitten);
    }
}

void state_visit(Serial *serial, TaleState *state, const TaleWorld *world) {
    visit_story(serial, state);
    visit_mark(serial, &state->mark);
    visit_minotaur(serial, &state->minotaur);
    visit_minotaur(serial, &state->inferno);
    visit_shockwave(serial, &state->shockwave);
    visit_puzzle(serial, &state->puzzle);
    visit_prowlers(serial, state);

    int critters = world_critter_count(world);
    serial_int(serial, &state->critter_count, critters, critters);
    for (int i = 0; i < state->critter_count; i++) {
        visit_critter(serial, &state->critters[i]);
    }
    // What changes its length comes last, so that the rest lines up from one snapshot to the next.
    visit_count(serial, &state->thread.tied);
    for (int i = 0; i < int_min(state->thread.tied, THREAD_KNOTS); i++) {
        serial_floats(serial, state->thread.knots[i].raw, 2);
    }
    visit_missiles(serial, state->fireballs, &state->fireball_count, MAX_FIREBALLS);
    visit_missiles(serial, state->droplets, &state->droplet_count, MAX_DROPLETS);
}

uint64_t state_hash(TaleState *state, const TaleWorld *world) {
    Serial serial = {0};
    state_visit(&serial, state, world);
    return serial.hash;
}
