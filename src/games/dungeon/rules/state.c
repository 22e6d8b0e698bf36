#include "games/dungeon/rules/state.h"

#include <limits.h>

static size_t taken_size(const DungeonWorld *level) {
    return ((size_t)level->map.locked.width * (size_t)level->map.locked.height + 7) / 8;
}

size_t dungeon_state_size(const DungeonWorld *level) {
    return sizeof(DungeonState) + (size_t)level->map.monster_count * sizeof(Monster) +
           taken_size(level);
}

DungeonState *dungeon_state_new(Arena *arena, const DungeonWorld *level) {
    return arena_alloc(arena, 1, dungeon_state_size(level));
}

Piece round_piece(const DungeonState *state, const DungeonWorld *level, Cell cell) {
    Piece piece = dungeon_map_piece(&level->map, cell);
    if (piece_is_wall(piece)) {
        return piece;
    }
    const uint8_t *taken = (const uint8_t *)&state->monsters[level->map.monster_count];
    int index = grid_index(&level->map.locked, cell);
    bool gone = piece == PIECE_DOOR ? state->has_key : taken[index / 8] & 1 << index % 8;
    return gone ? PIECE_FLOOR : piece;
}

uint8_t *dungeon_taken(DungeonState *state, const DungeonWorld *level) {
    return (uint8_t *)&state->monsters[level->map.monster_count];
}

void dungeon_take(DungeonState *state, const DungeonWorld *level, Cell cell) {
    int index = grid_index(&level->map.locked, cell);
    dungeon_taken(state, level)[index / 8] |= (uint8_t)(1 << index % 8);
}

const Grid *dungeon_grid(const DungeonState *state, const DungeonWorld *level) {
    return state->has_key ? &level->map.unlocked : &level->map.locked;
}

const DungeonDifficulty *dungeon_difficulty(const DungeonState *state, const DungeonWorld *level) {
    const DungeonTuning *tuning = &level->tuning;
    const DungeonDifficulty *all[DIFFICULTY_COUNT] = {&tuning->easy, &tuning->normal,
                                                      &tuning->hard};
    return all[state->setup.difficulty];
}

Temperament level_temperament(const DungeonWorld *level, int monster) {
    return (Temperament)(dungeon_map_piece(&level->map, level->map.homes[monster]) - PIECE_HUNTER);
}

// Neighbours rise one after another, so a row of spikes is a wave that can be followed.
float dungeon_spike_time(const DungeonState *state, const DungeonWorld *level, Cell cell,
                         float ahead) {
    const float delay = 0.4f;
    float period = level->tuning.spikes.period;
    float cycles =
        ((float)state->play_ticks * TICK_SECONDS + ahead - delay * (float)(cell.x + cell.y)) /
        period;
    return (cycles - floorf(cycles)) * period;
}

bool dungeon_spikes_are_up(const DungeonState *state, const DungeonWorld *level, Cell cell,
                           float ahead) {
    return dungeon_map_piece(&level->map, cell) == PIECE_SPIKES &&
           dungeon_spike_time(state, level, cell, ahead) <
               level->tuning.spikes.up_share * level->tuning.spikes.period;
}

Vec3 hero_shown_at(const Hero *hero) {
    if (hero->warp_time <= 0) {
        return hero->body.feet;
    }
    float share = 0.5f + 0.5f * exact_cos(PI * hero->warp_time / hero->warp_length);
    return vec3_lerp(hero->warp_from, hero->body.feet, share);
}

int dungeon_stars(const DungeonState *state, const DungeonWorld *level) {
    if (state->phase != DUNGEON_WON || state->setup.god) {
        return state->phase == DUNGEON_WON;
    }
    return 1 + ((float)state->play_ticks * TICK_SECONDS <= level->map.par) + (state->hurts == 0);
}

static void visit_counts(Serial *serial, int *const *counts, int count) {
    for (int i = 0; i < count; i++) {
        serial_int(serial, counts[i], 0, INT_MAX);
    }
}

static void visit_times(Serial *serial, float *const *times, int count) {
    for (int i = 0; i < count; i++) {
        serial_float(serial, times[i]);
    }
}

static void visit_walker(Serial *serial, Walker *walker) {
    serial_vec3(serial, &walker->feet);
    serial_float(serial, &walker->yaw);
    serial_bool(serial, &walker->on_pad);
}

static void visit_cell(Serial *serial, Cell *cell) {
    serial_int(serial, &cell->x, -1, MAP_MAX_SIDE);
    serial_int(serial, &cell->y, -1, MAP_MAX_SIDE);
}

static void visit_hero(Serial *serial, Hero *hero) {
    float *const times[] = {&hero->stride,        &hero->safe_time, &hero->reel_time,
                            &hero->clear_time,    &hero->coin_time, &hero->power,
                            &hero->power_granted, &hero->warp_time, &hero->warp_length};
    visit_walker(serial, &hero->body);
    serial_vec3(serial, &hero->velocity);
    serial_vec3(serial, &hero->warp_from);
    serial_int(serial, &hero->health, 0, INT_MAX);
    visit_times(serial, times, COUNT_OF(times));
}

static void visit_monster(Serial *serial, Monster *monster) {
    float *const times[] = {&monster->mode_time, &monster->unseen_time, &monster->pause_time,
                            &monster->plan_time};
    visit_walker(serial, &monster->body);
    SERIAL_ENUM(serial, &monster->mode, MONSTER_MODE_COUNT);
    visit_times(serial, times, COUNT_OF(times));
    visit_cell(serial, &monster->planned_from);
    visit_cell(serial, &monster->next);
}

void dungeon_state_visit(Serial *serial, DungeonState *state, const DungeonWorld *level) {
    Carry *carry = &state->carry;
    int *const counts[] = {&carry->score,     &carry->coins, &carry->gems,       &carry->ticks,
                           &carry->health,    &state->tick,  &state->play_ticks, &state->coins,
                           &state->gems,      &state->kills, &state->hurts,      &state->streak,
                           &state->gem_kills, &state->score, &state->time_bonus};
    float *const times[] = {&state->phase_time, &state->freeze_time, &state->hunt_time};
    serial_u64(serial, &state->level_hash);
    setup_visit(serial, &state->setup);
    serial_u64(serial, &state->random.state);
    SERIAL_ENUM(serial, &state->phase, DUNGEON_PHASE_COUNT);
    visit_counts(serial, counts, COUNT_OF(counts));
    visit_times(serial, times, COUNT_OF(times));
    serial_bool(serial, &state->hunting);
    serial_bool(serial, &state->has_key);
    visit_hero(serial, &state->hero);
    int monsters = level->map.monster_count;
    serial_int(serial, &state->first_to_think, 0, int_max(monsters - 1, 0));
    serial_int(serial, &state->monster_count, monsters, monsters);
    for (int i = 0; i < monsters; i++) {
        visit_monster(serial, &state->monsters[i]);
    }
    serial_bytes(serial, dungeon_taken(state, level), taken_size(level));
}

uint64_t dungeon_state_hash(DungeonState *state, const DungeonWorld *level) {
    Serial serial = {0};
    dungeon_state_visit(&serial, state, level);
    return serial.hash;
}
