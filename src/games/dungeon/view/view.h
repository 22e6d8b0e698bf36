// What the player sees and hears of Dungeon Revival. It only reads the state.
#pragma once

#include "engine/ui/devices.h"
#include "games/dungeon/view/characters.h"
#include "games/dungeon/view/chase_camera.h"
#include "games/dungeon/view/exhibits.h"
#include "games/dungeon/view/hud.h"

typedef struct DungeonView DungeonView;

// It lasts until `arena` is released, and borrows `scenario`.
DungeonView *dungeon_view_new(Arena *arena, Devices devices, const Scenario *scenario,
                              Error *error);
const DungeonAssets *dungeon_view_assets(const DungeonView *view);

// Starts afresh from this state. Behind a menu it is silent, and seen from afar.
void dungeon_view_reset(DungeonView *view, const DungeonState *state, bool behind_menu);
// Once a tick, whether or not the state has moved.
void dungeon_view_take_tick(DungeonView *view, const DungeonState *state, const Events *events,
                            bool backward);
void dungeon_view_advance(DungeonView *view, float seconds);

Viewpoint dungeon_view_viewpoint(const DungeonView *view, const DungeonMoment *moment);
void dungeon_view_draw_world(DungeonView *view, const DungeonMoment *moment);
// After the world.
void dungeon_view_draw_hud(DungeonView *view, const DungeonMoment *moment);
void dungeon_view_play_star(DungeonView *view, int star);

// Stands these in a row across the screen, for the instructions, and gives where on the canvas each
// one's feet are.
void dungeon_view_draw_parade(DungeonView *view, const Exhibit *exhibits, int count, Vec2 *feet);
// The same with one hero in each hat, of which the player has the first `owned`.
void dungeon_view_draw_hats(DungeonView *view, int hero, int owned, Vec2 feet[HAT_COUNT]);
// On a phone those two are drawn in a strip this tall, along the top of the canvas.
float dungeon_view_parade_height(const Ui *ui);
