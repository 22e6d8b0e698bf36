// What the player sees and hears of Tale of Time. It only reads the state.
#pragma once

#include "engine/ui/devices.h"
#include "games/tale/rules/tale.h"

// An instant between the last two ticks.
typedef struct {
    const TaleState *before, *state;
    float share;             // of the way from `before` to `state`
    float yaw, pitch;        // the mouse turns these in every frame
    const Viewpoint *camera; // NULL to see through his eyes
} Moment;

typedef struct View View;

// Lasts until `arena` is released.
View *view_new(Arena *arena, Devices devices, const TaleWorld *world, Error *error);

// Loads one more piece of a place, after letting go of any other place. Gives the share that is
// done; drawing must wait for 1.
float view_load(View *view, PlaceId place, Error *error);

// Forgets the effects of an earlier game.
void view_reset(View *view, bool fades_in);
void view_take_events(View *view, const TaleState *state, const Events *events);
// Moves the effects on, and keeps the ambient sounds going. Needs no place to be loaded.
void view_advance(View *view, const Moment *moment, float seconds);
// Whether the world should wait, for the beat that follows a kill.
bool view_is_still(const View *view);
void view_toggle_hit_spheres(View *view);

Viewpoint view_viewpoint(const View *view, const Moment *moment);
void view_draw_world(View *view, const Moment *moment);
// After the world, for one who only watches: the HUD, or the dials.
void view_draw_hud(View *view, const Moment *moment);
// Draws the world with its HUD, or a cutscene, or the puzzle. What the player chose there is
// returned as a command and its argument.
Input view_show(View *view, const Moment *moment, Error *error);
// Mark's map of the island, in a square.
void view_draw_chart(View *view, Rect rect, const TaleState *state);
// What is carved on one of the world's journal stones.
Text view_stone_text(Ui *ui, const TaleWorld *world, int stone);
// The island, as the title screen shows it.
void view_show_backdrop(View *view, float seconds);
