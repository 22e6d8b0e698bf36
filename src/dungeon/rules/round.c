#include "dungeon/rules/round.h"

#include <limits.h>

static size_t taken_size(const Level *level) {
    return ((size_t)level->map.locked.width * (size_t)level->map.locked.height + 7) / 8;
}

size_t round_size(const Level *level) {
    return sizeof(Round) + (size_t)level->map.monster_count * sizeof(Monster) + taken_size(level);
}

Round *round_new(Arena *arena, const Level *level) {
    return arena_alloc(arena, 1, round_size(level));
}

Piece round_piece(const Round *round, const Level *level, Cell cell) {
    Piece piece = dungeon_map_piece(&level->map, cell);
    if (piece_is_wall(piece)) {
        return piece;
    }
    const uint8_t *taken = (const uint8_t *)&round->monsters[level->map.monster_count];
    int index = grid_index(&level->map.locked, cell);
    bool gone = piece == PIECE_DOOR ? round->has_key : taken[index / 8] & 1 << index % 8;
    return gone ? PIECE_FLOOR : piece;
}

uint8_t *round_taken(Round *round, const Level *level) {
    return (uint8_t *)&round->monsters[level->map.monster_count];
}

void round_take(Round *round, const Level *level, Cell cell) {
    int index = grid_index(&level->map.locked, cell);
    round_taken(round, level)[index / 8] |= (uint8_t)(1 << index % 8);
}

const Grid *round_grid(const Round *round, const Level *level) {
    return round->has_key ? &level->map.unlocked : &level->map.locked;
}

const DifficultyBalance *round_difficulty(const Round *round, const Level *level) {
    const Balance *balance = &level->balance;
    const DifficultyBalance *all[DIFFICULTY_COUNT] = {&balance->easy, &balance->normal,
                                                      &balance->hard};
    return all[round->setup.difficulty];
}

Temperament level_temperament(const Level *level, int monster) {
    return (Temperament)(dungeon_map_piece(&level->map, level->map.homes[monster]) - PIECE_HUNTER);
}

// Neighbours rise one after another, so a row of spikes is a wave that can be followed.
float round_spike_time(const Round *round, const Level *level, Cell cell, float ahead) {
    const float delay = 0.4f;
    float period = level->balance.spikes.period;
    float cycles =
        ((float)round->play_ticks * TICK_SECONDS + ahead - delay * (float)(cell.x + cell.y)) /
        period;
    return (cycles - floorf(cycles)) * period;
}

bool round_spikes_are_up(const Round *round, const Level *level, Cell cell, float ahead) {
    return dungeon_map_piece(&level->map, cell) == PIECE_SPIKES &&
           round_spike_time(round, level, cell, ahead) <
               level->balance.spikes.up_share * level->balance.spikes.period;
}

Vec3 hero_shown_at(const Hero *hero) {
    if (hero->warp_time <= 0) {
        return hero->body.feet;
    }
    float share = 0.5f + 0.5f * exact_cos(PI * hero->warp_time / hero->warp_length);
    return vec3_lerp(hero->warp_from, hero->body.feet, share);
}

int round_stars(const Round *round, const Level *level) {
    if (round->phase != ROUND_WON || round->setup.god) {
        return round->phase == ROUND_WON;
    }
    return 1 + ((float)round->play_ticks * TICK_SECONDS <= level->map.par) + (round->hurts == 0);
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

void round_visit(Serial *serial, Round *round, const Level *level) {
    Carry *carry = &round->carry;
    int *const counts[] = {&carry->score,     &carry->coins, &carry->gems,       &carry->ticks,
                           &carry->health,    &round->tick,  &round->play_ticks, &round->coins,
                           &round->gems,      &round->kills, &round->hurts,      &round->streak,
                           &round->gem_kills, &round->score, &round->time_bonus};
    float *const times[] = {&round->phase_time, &round->freeze_time, &round->hunt_time};
    serial_u64(serial, &round->level_hash);
    setup_visit(serial, &round->setup);
    serial_u64(serial, &round->random.state);
    SERIAL_ENUM(serial, &round->phase, ROUND_PHASE_COUNT);
    visit_counts(serial, counts, COUNT_OF(counts));
    visit_times(serial, times, COUNT_OF(times));
    serial_bool(serial, &round->hunting);
    serial_bool(serial, &round->has_key);
    visit_hero(serial, &round->hero);
    int monsters = level->map.monster_count;
    serial_int(serial, &round->first_to_think, 0, int_max(monsters - 1, 0));
    serial_int(serial, &round->monster_count, monsters, monsters);
    for (int i = 0; i < monsters; i++) {
        visit_monster(serial, &round->monsters[i]);
    }
    serial_bytes(serial, round_taken(round, level), taken_size(level));
}

uint64_t round_hash(Round *round, const Level *level) {
    Serial serial = {0};
    round_visit(&serial, round, level);
    return serial.hash;
}
