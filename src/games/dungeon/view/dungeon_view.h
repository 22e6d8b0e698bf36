// What the player sees and hears of Dungeon Revival. It only reads the round.
#pragma once

#include "engine/ui/devices.h"
#include "games/dungeon/view/cast.h"
#include "games/dungeon/view/chase_camera.h"
#include "games/dungeon/view/gauges.h"

typedef struct DungeonView DungeonView;

// Lasts until `arena` is released.
DungeonView *dungeon_view_new(Arena *arena, Devices devices, const DungeonWorld *level,
                              Billing billing, Error *error);
const Toys *dungeon_view_toys(const DungeonView *view);

// Starts afresh from this round. Behind a menu it is silent, and seen from afar.
void dungeon_view_reset(DungeonView *view, const DungeonState *state, bool behind_menu);
// Once a tick, whether or not the round has moved.
void dungeon_view_take_tick(DungeonView *view, const DungeonState *state, const Events *events,
                            bool backward);
void dungeon_view_advance(DungeonView *view, float seconds);

Viewpoint dungeon_view_viewpoint(const DungeonView *view, const Glimpse *glimpse);
void dungeon_view_draw_world(DungeonView *view, const Glimpse *glimpse);
// After the world.
void dungeon_view_draw_hud(DungeonView *view, const Glimpse *glimpse);
void dungeon_view_play_star(DungeonView *view, int star);

// Stands these in a row across the screen, for the instructions, and gives where on the canvas each
// one's feet are.
void dungeon_view_draw_parade(DungeonView *view, const Toy *toys, int count, Vec2 *feet);
