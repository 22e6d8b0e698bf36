#include "games/dungeon/rules/lasso_step.h"

#include "games/dungeon/rules/boss_hits.h"
#include "games/dungeon/rules/coins.h"
#include "games/dungeon/rules/fates.h"
#include "games/dungeon/rules/loop.h"

#include <stdlib.h>

static bool is_caught(const DungeonTick *tick, const Loop *loop, Cell cell) {
    return loop_catches(loop, cell) && !dungeon_is_locked_away(tick->state, tick->world, cell);
}

static int catch_coins(const DungeonTick *tick, Hero *hero, const Loop *loop) {
    int count = 0;
    for (int i = 0; i < loop->size.x * loop->size.y; i++) {
        Cell cell = cell_add(loop->corner, (Cell){i % loop->size.x, i / loop->size.x});
        if (dungeon_piece(tick->state, tick->world, cell) == PIECE_COIN &&
            is_caught(tick, loop, cell)) {
            dungeon_take(tick->state, tick->world, cell);
            coin_count_in(tick, hero);
            tick_emit(tick, EVENT_LASSOED, tick_hero_index(tick, hero), dungeon_centre(cell), 0);
            count++;
        }
    }
    return count;
}

static void free_partner(const DungeonTick *tick, Hero *partner, const Loop *loop) {
    if (partner->health == 0 && is_caught(tick, loop, dungeon_cell_at(partner->body.feet))) {
        partner->health = 1;
        partner->safe_time = tick->tuning->hero.safe_time;
        tick_emit(tick, EVENT_HEART, tick_hero_index(tick, partner), partner->body.feet, 0);
    }
}

// The loop's own event goes first, so that no crowd of coins can push it out of the list.
static void pull_tight(const DungeonTick *tick, Hero *hero, const Loop *loop, Stitch knot) {
    DungeonState *state = tick->state;
    int told = tick->events->count;
    tick_emit(tick, EVENT_LOOP, tick_hero_index(tick, hero), stitch_point(knot), 0);
    for (Monster *monster = state->monsters; monster < state->monsters + state->monster_count;
         monster++) {
        if (is_caught(tick, loop, dungeon_cell_at(monster->body.feet))) {
            monster_rope(tick, monster, hero);
        }
    }
    boss_rope(tick, loop);
    int coins = catch_coins(tick, hero, loop);
    state->lassoed += coins;
    if (told < tick->events->count) {
        tick->events->items[told].amount = coins;
    }
}

// A step across a corner takes two ticks, and the thread goes by whichever side is open.
static Stitch next_stitch(const Grid *grid, Stitch last, Stitch here) {
    Cell from = stitch_cell(last);
    Cell to = stitch_cell(here);
    if (from.x == to.x || from.y == to.y) {
        return here;
    }
    int last_column = int_clamp(here.x, from.x * STITCH_STEPS, (from.x + 1) * STITCH_STEPS - 1);
    int last_row = int_clamp(here.y, from.y * STITCH_STEPS, (from.y + 1) * STITCH_STEPS - 1);
    return grid_is_solid(grid, (Cell){to.x, from.y}) ? (Stitch){last_column, here.y}
                                                     : (Stitch){here.x, last_row};
}

void lasso_step(const DungeonTick *tick, Hero *hero) {
    Lasso *lasso = &hero->lasso;
    Stitch stitch = stitch_at(hero->body.feet);
    if (lasso->count > 0) {
        Stitch last = lasso_stitch(lasso, lasso->count - 1);
        int gap = int_max(abs(stitch_cell(last).x - stitch_cell(stitch).x),
                          abs(stitch_cell(last).y - stitch_cell(stitch).y));
        if (gap == 0) {
            return;
        }
        if (gap == 1) {
            stitch = next_stitch(tick->grid, last, stitch);
        } else { // he was moved, as when a save is loaded into a changed world
            lasso->count = 0;
        }
    }
    Hero *partner = setup_players(tick->state->setup) > 1
                        ? &tick->state->heroes[1 - tick_hero_index(tick, hero)]
                        : NULL;
    Loop loop;
    if (loop_close(&loop, lasso, partner ? &partner->lasso : NULL, stitch_cell(stitch))) {
        pull_tight(tick, hero, &loop, stitch);
        if (partner) {
            free_partner(tick, partner, &loop);
            lasso_shorten(&partner->lasso, loop.others_used);
            lasso_shorten(lasso, loop.others_used > 0 ? lasso->count : 0);
        }
    }
    lasso_extend(lasso, stitch, (int)tick->tuning->lasso.length);
}
