// Drawing the world. Calls draw at once, so the caller's order is the order on screen: solid things
// from near to far, then the sky, then what can be seen through.
//
// Colours are linear light, except where a header says that they are display values.
#pragma once

#include "core/data.h"
#include "model/pose.h"
#include "render/camera.h"
#include "render/texture.h"

typedef enum { QUALITY_LOW, QUALITY_MEDIUM, QUALITY_HIGH, QUALITY_COUNT } Quality;
extern const char *const QUALITY_NAMES[QUALITY_COUNT];

enum { RENDER_LAMPS = 4 };

typedef struct {
    Vec3 position;
    float reach; // metres, where it has faded to nothing
    Vec3 colour;
} Lamp;

typedef struct {
    Vec3 key_direction; // toward the moon or the sun
    Vec3 key_light, sky_light, ground_light;
    // Sky and fog share one colour: the zenith's, plus a band at the horizon, plus the key's glow.
    Vec3 zenith, horizon, glow;
    float haze;        // of the light, lost in each metre at any height
    float mist;        // the same again at height 0 ...
    float mist_height; // ... thinning over this many metres
    float time;        // seconds, for wind and waves
    Lamp lamps[RENDER_LAMPS];
} Atmosphere;

typedef struct {
    int draw_calls, triangles;
} RenderCounts;

typedef struct Renderer Renderer;

// `high` on a graphics card, and `medium` without one. Like all here, it needs a current context.
Quality renderer_suggest_quality(void);
// Reads its shaders from `data`/shaders, and lasts until `arena` is released.
Renderer *renderer_new(Arena *arena, const Data *data, Quality quality, Error *error);
Quality renderer_quality(const Renderer *renderer);
// The share of the window's width at which the world is drawn.
float renderer_scale(const Renderer *renderer);

void renderer_begin_frame(Renderer *renderer, int width, int height);
// Until the frame ends, the world is drawn in this part of the window: pixels from the top left.
void renderer_frame_world(Renderer *renderer, int x, int y, int width, int height);
float renderer_aspect(const Renderer *renderer);
void renderer_begin_world(Renderer *renderer, const Camera *camera, const Atmosphere *atmosphere);
void renderer_draw_sky(Renderer *renderer, const Texture *clouds);
void renderer_end_world(Renderer *renderer);

// Has `draw` draw a world somewhere out of sight. `pixels` are RGB, from the top row down.
void renderer_take_picture(Renderer *renderer, void (*draw)(void *context), void *context,
                           int width, int height, uint8_t *pixels);

// Waits until everything has been drawn, and says how much that was.
RenderCounts renderer_finish(Renderer *renderer);
bool renderer_save_png(Renderer *renderer, const char *path, Error *error);
// How many textures, buffers of each kind and vertex arrays OpenGL says exist; for finding leaks.
int renderer_count_objects(void);

// Keeps the lamps that matter most as seen from `eye`.
void atmosphere_add_lamp(Atmosphere *atmosphere, Vec3 eye, Lamp lamp);
