// Drawing the world. The caller's order is the order on screen: solid things
// from near to far, then the sky, then what can be seen through.
//
// Colours are linear light, except where a header says that they are display values.
#pragma once

#include "engine/core/data.h"
#include "engine/model/pose.h"
#include "engine/render/atmosphere.h"
#include "engine/render/camera.h"
#include "engine/render/quality.h"
#include "engine/render/texture.h"

typedef struct Renderer Renderer;

// The best that is worth trying: `high` on a graphics card, and `medium` without one. Like all
// here, it needs a current context.
Quality renderer_suggest_quality(void);
// Borrows `data`, and lasts until `arena` is released.
Renderer *renderer_new(Arena *arena, const Data *data, Quality quality, Error *error);
// Between worlds. It reads the shaders again, and changes nothing if that fails.
bool renderer_set_quality(Renderer *renderer, Quality quality, Error *error);
Quality renderer_quality(const Renderer *renderer);
// The share of the window's width at which the world is drawn.
float renderer_scale(const Renderer *renderer);
float renderer_usual_scale(Quality quality);
void renderer_set_scale(Renderer *renderer, float scale);
// Multiplies the world's display values.
void renderer_set_brightness(Renderer *renderer, float brightness);

void renderer_begin_frame(Renderer *renderer, int width, int height);
// Until the frame ends, the world is drawn in this part of the window: pixels from the top left.
void renderer_frame_world(Renderer *renderer, int x, int y, int width, int height);
float renderer_aspect(const Renderer *renderer);
void renderer_begin_world(Renderer *renderer, const Camera *camera, const Atmosphere *atmosphere);
// Whether something there is in view, or may cast a shadow that is.
bool renderer_needs(const Renderer *renderer, Sphere sphere);
// The metres that one pixel spans so far from the eye.
float renderer_pixel_size(const Renderer *renderer, float distance);
// With clouds it reaches only a little below the horizon.
void renderer_draw_sky(Renderer *renderer, const Texture *clouds);
void renderer_end_world(Renderer *renderer);
// Says how much was drawn.
RenderCounts renderer_end_frame(Renderer *renderer);

// Has `draw` draw a world somewhere out of sight. `pixels` are RGB, from the top row down.
void renderer_take_picture(Renderer *renderer, void (*draw)(void *context), void *context,
                           int width, int height, uint8_t *pixels);

// Ends the frame, and waits until all of it has been drawn.
RenderCounts renderer_finish(Renderer *renderer);
bool renderer_save_png(Renderer *renderer, const char *path, Error *error);
// How many textures, buffers of each kind and vertex arrays OpenGL says exist; for finding leaks.
int renderer_count_objects(void);
