// What the player sees and hears of Tale of Time. It only reads the state.
#pragma once

#include "engine/ui/devices.h"
#include "games/tale/rules/tale.h"
#include "games/tale/view/moment.h"

typedef struct View View;

// Lasts until `arena` is released.
View *view_new(Arena *arena, Devices devices, const TaleWorld *world, Error *error);

// For the editor's preview: another world whose first level is a temple too. What was loaded stays.
void view_change_world(View *view, const TaleWorld *world);

// Loads one more piece of the world's level `index`, after letting go of any other. Gives the share
// that is done; drawing must wait for 1.
float view_load(View *view, int index, Error *error);

// Forgets the effects of an earlier game.
void view_reset(View *view, bool fades_in);
void view_take_events(View *view, const TaleState *state, const Events *events);
// Moves the effects on, and keeps the ambient sounds going. Needs no level to be loaded.
void view_advance(View *view, const Moment *moment, float seconds);
// Mark as he was in an earlier game, which is copied; NULL for none.
void view_place_earlier_self(View *view, const Mark *mark);
void view_toggle_hit_spheres(View *view);

Viewpoint view_viewpoint(const View *view, const Moment *moment);
void view_draw_world(View *view, const Moment *moment);
// The picture of the cutscene that is open, for behind a menu. False if there is none.
bool view_draw_still(View *view, const TaleState *state);
// After the world, for one who only watches: the HUD, or the dials.
void view_draw_hud(View *view, const Moment *moment);
// Draws the world with its HUD, or a cutscene, or the puzzle. What the player chose there is
// returned as a command and its argument.
Input view_show(View *view, const Moment *moment, Error *error);
// Mark's map of where he is, in a square.
void view_draw_chart(View *view, Rect rect, const TaleState *state);
// The first level that has a backdrop, or else the first of all; and how the main menu shows it.
int view_backdrop_level(const View *view);
void view_show_backdrop(View *view, float seconds);
