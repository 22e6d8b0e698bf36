// Brings a round from a stranger's file within what play could have made of it.
//
// Each limit is at or beyond what play can reach, and a value within it is never written.
#include "games/dungeon/rules/state.h"

// A float that counts up by ticks or footsteps stops growing before this.
static const float LONGEST = 1e7f;
static const float FASTEST = 16; // metres a second; above any speed that tuning allows
static const float LONGEST_WARP = 3;
static const float LONGEST_MOMENT = 1; // a reel, a freeze or a monster's plan

static void hold(float *value, float low, float high) {
    if (*value < low) {
        *value = low;
    } else if (*value > high) {
        *value = high;
    }
}

static void hold_on_map(Vec3 *point, const Grid *grid) {
    hold(&point->x, 0, (float)grid->width * DUNGEON_CELL);
    hold(&point->y, 0, 0);
    hold(&point->z, 0, (float)grid->height * DUNGEON_CELL);
}

static void hold_walker(Walker *walker, const Grid *grid) {
    hold_on_map(&walker->feet, grid);
    hold(&walker->yaw, -TAU, TAU);
}

static void hold_cell(Cell *cell, const Grid *grid) {
    *cell = (Cell){int_clamp(cell->x, 0, grid->width - 1), int_clamp(cell->y, 0, grid->height - 1)};
}

// Only items can have been taken, and the counts follow from them.
static void settle_items(DungeonState *state, const DungeonWorld *level) {
    uint8_t *taken = dungeon_taken(state, level);
    int cell_count = level->map.locked.width * level->map.locked.height;
    state->coins = state->gems = 0;
    for (int i = 0; i < (cell_count + 7) / 8 * 8; i++) {
        Piece piece = i < cell_count ? level->map.pieces[i] : PIECE_WALL;
        if (!piece_is_item(piece)) {
            taken[i / 8] &= (uint8_t) ~(1 << i % 8);
        } else if (taken[i / 8] & 1 << i % 8) {
            state->coins += piece == PIECE_COIN;
            state->gems += piece == PIECE_GEM;
            state->has_key |= piece == PIECE_KEY;
        }
    }
}

static void settle_counts(DungeonState *state) {
    Carry *carry = &state->carry;
    int *const counts[] = {&carry->score,      &carry->coins,  &carry->gems,
                           &carry->ticks,      &carry->health, &state->tick,
                           &state->play_ticks, &state->kills,  &state->hurts,
                           &state->gem_kills,  &state->score,  &state->time_bonus};
    for (int i = 0; i < COUNT_OF(counts); i++) {
        *counts[i] = int_min(*counts[i], HIGHEST_COUNT);
    }
    state->streak = int_min(state->streak, state->coins);
}

// The cells that are joined to the start, whichever way the gates face.
static const bool *find_free_ground(Arena *arena, const Grid *grid, Cell start) {
    bool *joined = ARENA_NEW(arena, bool, grid->width * grid->height);
    Cell *queue = ARENA_NEW(arena, Cell, grid->width * grid->height);
    queue[0] = start;
    joined[grid_index(grid, start)] = true;
    for (int head = 0, tail = 1; head < tail; head++) {
        for (int side = 0; side <= GRID_SIDES; side++) {
            Cell next = side < GRID_SIDES ? cell_add(queue[head], GRID_STEPS[side])
                                          : grid_landing(grid, queue[head]);
            if (!grid_is_solid(grid, next) && !joined[grid_index(grid, next)]) {
                joined[grid_index(grid, next)] = true;
                queue[tail++] = next;
            }
        }
    }
    return joined;
}

static void free_hero(Walker *body, const Grid *grid, Cell start) {
    Arena scratch = {0};
    const bool *is_free = find_free_ground(&scratch, grid, start);
    Cell cell = dungeon_cell_at(body->feet);
    if (!grid_contains(grid, cell) || !is_free[grid_index(grid, cell)]) {
        Vec3 nearest = dungeon_centre(start);
        for (int i = 0; i < grid->width * grid->height; i++) {
            Vec3 centre = dungeon_centre(grid_cell(grid, i));
            if (is_free[i] &&
                flat_distance(centre, body->feet) < flat_distance(nearest, body->feet)) {
                nearest = centre;
            }
        }
        body->feet = nearest;
        body->on_pad = true; // if it is a teleporter, he has not asked to use it
    }
    arena_release(&scratch);
}

static void settle_hero(DungeonState *state, const DungeonWorld *level) {
    Hero *hero = &state->hero;
    const Grid *grid = dungeon_grid(state, level);
    const DungeonDifficulty *difficulty = dungeon_difficulty(state, level);
    hold_walker(&hero->body, grid);
    free_hero(&hero->body, grid, level->map.start);
    hold_on_map(&hero->warp_from, grid);
    hold(&hero->velocity.x, -FASTEST, FASTEST);
    hold(&hero->velocity.y, 0, 0);
    hold(&hero->velocity.z, -FASTEST, FASTEST);
    hero->health = int_clamp(hero->health, state->phase != DUNGEON_LOST, (int)difficulty->health);
    hold(&hero->stride, 0, LONGEST);
    hold(&hero->clear_time, 0, LONGEST);
    hold(&hero->coin_time, 0, LONGEST);
    hold(&hero->safe_time, 0, level->tuning.hero.safe_time);
    hold(&hero->reel_time, 0, LONGEST_MOMENT);
    hold(&hero->power_granted, 0, 2 * level->tuning.gem.time * difficulty->gem_time);
    hold(&hero->power, 0, hero->power_granted);
    hold(&hero->warp_length, 0, LONGEST_WARP);
    hold(&hero->warp_time, 0, hero->warp_length);
}

static void settle_monster(DungeonState *state, const DungeonWorld *level, int index) {
    Monster *monster = &state->monsters[index];
    const Grid *grid = dungeon_grid(state, level);
    hold_walker(&monster->body, grid);
    if (grid_is_solid(grid, dungeon_cell_at(monster->body.feet))) {
        monster->body.feet = dungeon_centre(level->map.homes[index]);
        monster->plan_time = 0;
    }
    hold_cell(&monster->planned_from, grid);
    hold_cell(&monster->next, grid);
    hold(&monster->mode_time, 0, LONGEST);
    hold(&monster->unseen_time, 0, LONGEST);
    hold(&monster->plan_time, 0, LONGEST_MOMENT);
    hold(&monster->pause_time, 0,
         glm_max(level->tuning.monster.startle_time, level->tuning.monster.gloat_time));
}

void dungeon_state_settle(DungeonState *state, const DungeonWorld *level) {
    const DungeonTuning *tuning = &level->tuning;
    settle_items(state, level);
    settle_counts(state);
    hold(&state->phase_time, 0, LONGEST);
    hold(&state->freeze_time, 0, LONGEST_MOMENT);
    hold(&state->hunt_time, 0,
         2 * (state->hunting ? glm_max(tuning->hunt.first_time, tuning->hunt.last_time)
                             : tuning->hunt.calm_time));
    settle_hero(state, level);
    for (int i = 0; i < state->monster_count; i++) {
        settle_monster(state, level, i);
    }
}
