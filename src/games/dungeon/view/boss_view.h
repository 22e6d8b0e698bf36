// A boss as he is seen and heard. On a level that has none, each of these does nothing.
#pragma once

#include "engine/audio/bank.h"
#include "engine/ui/devices.h"
#include "games/dungeon/view/characters.h"
#include "games/dungeon/view/effects.h"

typedef struct {
    const DungeonWorld *world;
    const Shape *shape, *snowball;
    Bank *bank;
    Animator before, animator; // at the last two ticks
    float showing;             // from 0 to 1, as he turns his face toward the player
} BossView;

// What it loads lasts until `arena` is released.
bool boss_view_load(BossView *view, Arena *arena, Devices devices, const DungeonWorld *world,
                    Error *error);
void boss_view_reset(BossView *view, const DungeonState *state);
void boss_view_take_tick(BossView *view, const DungeonState *state, const Events *events,
                         Particles *particles);
void boss_view_play(const BossView *view, const Events *events);

void boss_view_draw(const BossView *view, const DungeonDrawing *drawing,
                    const DungeonMoment *moment);
// After everything solid: his marks on the ground, his mirages and his bonds.
void boss_view_draw_faint(const BossView *view, const DungeonDrawing *drawing,
                          const DungeonMoment *moment);
