// What the views of the temple's water and machines share.
#pragma once

#include "games/tale/view/devices/device_view.h"

// Whether any of a box may be in the picture.
bool works_box_shows(const Drawing *drawing, Vec3 low, Vec3 high);
// The light on a machine there. It is never so dark that it cannot be found.
Vec3 works_tint(const Drawing *drawing, Vec3 foot);
// Upright, and only if it is in the picture.
void works_draw_shape(const Drawing *drawing, ShapeId shape, Instance instance);
// The same for one that stands where its device does.
void works_draw_stand(const Drawing *drawing, ShapeId shape, const Device *device);

// A grid of vertices for the caller to fill in, or NULL; and then draws it at once.
Vertex *works_begin_sheet(const Drawing *drawing, int columns, int rows);
void works_draw_sheet(const Drawing *drawing, int columns, int rows, Material material);

// Blue while it is off, and gold while it is on.
Colour works_light(bool is_on);

// Turns the machines' events into particles and jolts, and ignores any other.
void works_take_event(Effects *effects, const TaleState *state, Event event);
