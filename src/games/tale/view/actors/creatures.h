// A level's creatures all together, and what they throw.
#pragma once

#include "engine/render/canvas.h"
#include "games/tale/view/drawing.h"

void creatures_take_event(Effects *effects, const TaleState *state, Event event);
// Keeps their smoke, fires and trails going.
void creatures_feed_fireballs(Effects *effects, const TaleState *state, float seconds);
void creatures_feed(Effects *effects, const TaleState *state, const TaleWorld *world,
                    float seconds);
// The key of what the player must be told about one of them now, or NULL.
const char *creatures_advice(const TaleState *state, const TaleWorld *world);

void creatures_add_lamps(Atmosphere *atmosphere, const Drawing *drawing);
void creatures_draw(const Drawing *drawing);
// After everything solid.
void creatures_draw_glows(const Drawing *drawing);
// Rings on the canvas, over the spheres that take hits.
void creatures_outline_spheres(const Drawing *drawing, Canvas *canvas);
