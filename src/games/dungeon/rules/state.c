#include "games/dungeon/rules/state.h"

#include "engine/core/bits.h"
#include "engine/maze/stranding.h"
#include "engine/sim/fields.h"

#include <limits.h>

#define COUNTER(field)                                                                             \
    { FIELD_INT, offsetof(DungeonState, field), 0, FIELD_ANY }

static const Field STATE[] = {
    {FIELD_INT, offsetof(DungeonState, phase), 0, DUNGEON_PHASE_COUNT - 1},
    COUNTER(carry.score),
    COUNTER(carry.coins),
    COUNTER(carry.gems),
    COUNTER(carry.ticks),
    COUNTER(carry.health),
    COUNTER(tick),
    COUNTER(play_ticks),
    COUNTER(coins),
    COUNTER(gems),
    COUNTER(kills),
    COUNTER(hurts),
    COUNTER(streak),
    COUNTER(gem_kills),
    COUNTER(score),
    COUNTER(time_bonus),
    {FIELD_TIMER, offsetof(DungeonState, phase_time)},
    {FIELD_FLOAT, offsetof(DungeonState, freeze_time), 0, 1},
    {FIELD_TIMER, offsetof(DungeonState, hunt_time)},
    {FIELD_BOOL, offsetof(DungeonState, hunting)},
    {FIELD_BOOL, offsetof(DungeonState, has_key)},
};

static const Field STATE_SINCE_3[] = {
    {FIELD_INT, offsetof(DungeonState, lassoed), 0, FIELD_ANY, .seen = 1},
    {FIELD_INT, offsetof(DungeonState, helping), 0, MOST_HELPINGS - 1, .seen = 1},
    {FIELD_TIMER, offsetof(DungeonState, helping_time), .seen = 1},
    {FIELD_VECTOR, offsetof(DungeonState, helping_from), .most = MAP_MAX_SIDE * DUNGEON_CELL,
     .seen = 1},
    {FIELD_INT, offsetof(DungeonState, stray_count), 0, MOST_STRAYS, .seen = 1},
    {FIELD_TIMER, offsetof(DungeonState, stray_time), .seen = 1},
    {FIELD_BOOL, offsetof(DungeonState, hurt_was_rewound)},
    COUNTER(chain),
    {FIELD_FLOAT, offsetof(DungeonState, chain_time), 0, 10},
};

static size_t taken_size(const DungeonWorld *world) {
    return bits_size(world->map.locked.width * world->map.locked.height);
}

static uint8_t *taken_in(const DungeonState *state, const DungeonWorld *world) {
    return (uint8_t *)&state->monsters[world->map.monster_count];
}

size_t dungeon_state_size(const DungeonWorld *world) {
    return sizeof(DungeonState) + (size_t)world->map.monster_count * sizeof(Monster) +
           taken_size(world);
}

DungeonState *dungeon_state_new(Arena *arena, const DungeonWorld *world) {
    return arena_alloc(arena, 1, dungeon_state_size(world));
}

static bool is_key_taken(const void *state, const Source *key, int output) {
    (void)key, (void)output;
    return ((const DungeonState *)state)->has_key;
}

bool dungeon_doors_are_open(const DungeonState *state, const DungeonWorld *world) {
    return condition_holds(world->doors_open, is_key_taken, state);
}

bool dungeon_is_locked_away(const DungeonState *state, const DungeonWorld *world, Cell cell) {
    return world->behind_doors && grid_contains(&world->map.locked, cell) &&
           world->behind_doors[grid_index(&world->map.locked, cell)] &&
           !dungeon_doors_are_open(state, world);
}

Piece dungeon_piece(const DungeonState *state, const DungeonWorld *world, Cell cell) {
    Piece piece = dungeon_map_piece(&world->map, cell);
    if (piece_is_wall(piece)) {
        return piece;
    }
    if (piece == PIECE_MOVING_WALL) {
        return grid_is_solid(dungeon_grid(state, world), cell) ? piece : PIECE_FLOOR;
    }
    bool gone = piece == PIECE_DOOR
                    ? dungeon_doors_are_open(state, world)
                    : bits_get(taken_in(state, world), grid_index(&world->map.locked, cell));
    return gone ? PIECE_FLOOR : piece;
}

void dungeon_take(DungeonState *state, const DungeonWorld *world, Cell cell) {
    bits_set(taken_in(state, world), grid_index(&world->map.locked, cell), true);
}

static bool is_in_helping(const DungeonState *state, const DungeonWorld *world, int cell) {
    return world->map.servings[cell] & world->map.helpings[state->helping].bit;
}

void dungeon_lay_helping(DungeonState *state, const DungeonWorld *world) {
    for (int i = 0; i < world->map.locked.width * world->map.locked.height; i++) {
        Piece piece = world->map.pieces[i];
        if (piece == PIECE_COIN || piece == PIECE_GEM) {
            bits_set(taken_in(state, world), i,
                     piece == PIECE_COIN && !is_in_helping(state, world, i));
        }
    }
}

int dungeon_coins_left(const DungeonState *state, const DungeonWorld *world) {
    const Helping *helping = &world->map.helpings[state->helping];
    return helping->coins_before + helping->coins - state->coins;
}

const Grid *dungeon_grid(const DungeonState *state, const DungeonWorld *world) {
    return dungeon_map_grid(&world->map, state->helping, dungeon_doors_are_open(state, world));
}

bool dungeon_is_stranded(const DungeonState *state, const DungeonWorld *world, PathField *paths,
                         const Hero *hero) {
    DungeonMap map = dungeon_map_during(&world->map, state->helping);
    return dungeon_map_strands(&map, paths, dungeon_cell_at(hero->body.feet),
                               dungeon_doors_are_open(state, world), taken_in(state, world));
}

const DungeonDifficulty *dungeon_difficulty(const DungeonState *state, const DungeonWorld *world) {
    const DungeonTuning *tuning = &world->tuning;
    const DungeonDifficulty *all[DIFFICULTY_COUNT] = {&tuning->easy, &tuning->normal,
                                                      &tuning->hard};
    return all[state->setup.difficulty];
}

// Neighbours rise one after another, so a row of spikes is a wave that can be followed.
float dungeon_spike_time(const DungeonState *state, const DungeonWorld *world, Cell cell,
                         float ahead) {
    const float delay = 0.4f;
    float period = world->tuning.spikes.period;
    float cycles = (dungeon_seconds(state) + ahead - delay * (float)(cell.x + cell.y)) / period;
    return (cycles - floorf(cycles)) * period;
}

bool dungeon_spikes_are_up(const DungeonState *state, const DungeonWorld *world, Cell cell,
                           float ahead) {
    return dungeon_map_piece(&world->map, cell) == PIECE_SPIKES &&
           dungeon_spike_time(state, world, cell, ahead) <
               world->tuning.spikes.up_share * world->tuning.spikes.period;
}

int dungeon_stars(const DungeonState *state, const DungeonWorld *world) {
    if (dungeon_is_rush(world)) {
        return 0;
    }
    if (state->phase != DUNGEON_WON || state->setup.god) {
        return state->phase == DUNGEON_WON ? 1 : 0;
    }
    bool beat_par = dungeon_seconds(state) <= world->map.par;
    return 1 + (beat_par ? 1 : 0) + (state->hurts == 0 && !state->hurt_was_rewound ? 1 : 0);
}

void dungeon_state_visit(Serial *serial, DungeonState *state, const DungeonWorld *world) {
    if (!serial_has(serial, 2)) { // version 1 began with the world's hash, and its checks count it
        serial_u64(serial, &(uint64_t){world->hash});
    }
    setup_visit(serial, &state->setup);
    serial_u64(serial, &state->random.state);
    fields_visit(serial, (Fields)FIELDS(STATE), state);
    if (serial_has(serial, 3)) {
        fields_visit(serial, (Fields)FIELDS(STATE_SINCE_3), state);
        for (int i = 0; i < MOST_STRAYS; i++) {
            serial_vec3(serial, &state->strays[i]);
        }
    }
    int heroes = setup_players(state->setup);
    for (int i = 0; i < heroes; i++) {
        hero_visit(serial, &state->heroes[i]);
    }
    int monsters = world->map.monster_count;
    serial_int(serial, &state->first_to_think, 0, int_max(monsters - 1, 0));
    serial_int(serial, &state->monster_count, monsters, monsters);
    for (int i = 0; i < monsters; i++) {
        monster_visit(serial, &state->monsters[i], heroes, monsters);
    }
    serial_bytes(serial, taken_in(state, world), taken_size(world));
    if (serial_has(serial, 3)) {
        boss_visit(serial, &state->boss, world);
    }
}

// Stored replays fix this order, which is not the table's.
void dungeon_state_track(Track *track, DungeonState *state, const DungeonWorld *world) {
    TRACK_ENUM(track, &state->phase, DUNGEON_PHASE_COUNT);
    track_timer(track, &state->phase_time);
    track_ticks(track, &state->play_ticks);
    track_int(track, &state->score, 0, HIGHEST_COUNT);
    track_int(track, &state->coins, 0, world->map.coin_count);
    track_int(track, &state->streak, 0, HIGHEST_COUNT);
    track_int(track, &state->gems, 0, HIGHEST_COUNT);
    track_int(track, &state->kills, 0, HIGHEST_COUNT);
    hero_track(track, &state->heroes[0]);
    for (int i = 0; i < world->map.monster_count; i++) {
        monster_track(track, &state->monsters[i]);
    }
    track_bool(track, &state->hunting);
    track_bool(track, &state->has_key);
    track_bytes(track, taken_in(state, world), taken_size(world));
    for (int i = 1; i < MAX_PLAYERS && track->version >= 2; i++) {
        hero_track(track, &state->heroes[i]);
    }
    if (track->version >= 3) {
        fields_track(track, (Fields)FIELDS(STATE_SINCE_3), state);
        for (int i = 0; i < MOST_STRAYS; i++) {
            track_point(track, &state->strays[i]);
        }
        boss_track(track, &state->boss, world);
    }
}

uint64_t dungeon_state_hash(DungeonState *state, const DungeonWorld *world) {
    Serial serial = {0};
    dungeon_state_visit(&serial, state, world);
    return serial.hash;
}

// Only items can have been taken, and the counts follow from them.
static void settle_items(DungeonState *state, const DungeonWorld *world) {
    uint8_t *taken = taken_in(state, world);
    int cell_count = world->map.locked.width * world->map.locked.height;
    int coins = 0;
    int gems = 0;
    state->helping = int_min(state->helping, world->map.helping_count - 1);
    for (int i = 0; i < 8 * (int)taken_size(world); i++) {
        Piece piece = i < cell_count ? world->map.pieces[i] : PIECE_WALL;
        if (!piece_is_item(piece)) {
            bits_set(taken, i, false);
        } else if (piece == PIECE_COIN && !is_in_helping(state, world, i)) {
            bits_set(taken, i, true);
        } else if (bits_get(taken, i)) {
            coins += piece == PIECE_COIN;
            gems += piece == PIECE_GEM;
            state->has_key |= piece == PIECE_KEY;
        }
    }
    state->stray_count = int_min(state->stray_count, coins);
    state->coins = world->map.helpings[state->helping].coins_before + coins - state->stray_count;
    state->gems = int_clamp(state->gems, gems, gems + state->helping * world->map.gem_count);
    int ever = dungeon_total(state->carry.coins, state->coins);
    state->streak = int_min(state->streak, ever);
    state->lassoed = int_min(state->lassoed, ever);
}

int dungeon_best_health(const DungeonState *state) {
    int best = 0;
    for (int i = 0; i < setup_players(state->setup); i++) {
        best = int_max(best, state->heroes[i].health);
    }
    return best;
}

void dungeon_state_settle(DungeonState *state, const DungeonWorld *world) {
    const DungeonTuning *tuning = &world->tuning;
    fields_settle((Fields)FIELDS(STATE), state);
    fields_settle((Fields)FIELDS(STATE_SINCE_3), state);
    settle_items(state, world);
    boss_settle(&state->boss, world);
    for (int i = 0; i < MOST_STRAYS; i++) {
        hold_on_map(&state->strays[i], &world->map.locked);
    }
    hold(&state->hunt_time, 0,
         2 * (state->hunting ? glm_max(tuning->hunt.first_time, tuning->hunt.last_time)
                             : tuning->hunt.calm_time));
    const Grid *grid = dungeon_grid(state, world);
    for (int i = 0; i < setup_players(state->setup); i++) {
        hero_settle(&state->heroes[i], world, dungeon_difficulty(state, world));
        walker_free(&state->heroes[i].body, grid, world->map.start);
    }
    if (state->phase != DUNGEON_LOST && dungeon_best_health(state) == 0) {
        state->heroes[0].health = 1;
    }
    for (int i = 0; i < state->monster_count; i++) {
        monster_settle(&state->monsters[i], i, world, grid);
    }
}
