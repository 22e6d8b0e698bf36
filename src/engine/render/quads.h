// Unlit, blended quadrilaterals, gathered and drawn in order: sprites in the world, and the canvas.
#pragma once

#include "engine/core/maths.h"
#include "engine/render/texture.h"

typedef struct Renderer Renderer;

// Display values, already multiplied by alpha. With an alpha of 0 it adds light and hides nothing.
typedef Vec4 Colour;

static inline Colour colour_faded(Colour colour, float share) {
    return glms_vec4_scale(colour, share);
}

typedef struct {
    float x, y, width, height;
} Rect;

static inline Rect rect_grown(Rect rect, float margin) {
    return (Rect){rect.x - margin, rect.y - margin, rect.width + 2 * margin,
                  rect.height + 2 * margin};
}

static inline Vec2 rect_middle(Rect rect) {
    return v2(rect.x + rect.width / 2, rect.y + rect.height / 2);
}

static inline bool rect_contains(Rect rect, Vec2 point) {
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

typedef struct {
    Vec3 position;
    Vec2 uv;
    Colour colour;
} Corner;

typedef struct Quads Quads;

// Quads in the world are fogged and hidden by what is solid; others are in clip space, over all.
Quads *quads_new(Arena *arena, Renderer *renderer, bool in_world);

// Where to add what has no sharp edge, or is drawn at about its own size. A CPU gives each of its
// pixels the nearest texel, which is a third quicker, and draws it over the rest.
Quads *quads_unfiltered(Quads *quads);
// Top left, top right, bottom left, bottom right. A NULL texture is plain white.
void quads_add(Quads *quads, const Texture *texture, const Corner corners[4]);
// `across` and `up` reach from the centre to the right and top edges.
void quads_add_sprite(Quads *quads, const Texture *texture, Rect uv, Vec3 centre, Vec3 across,
                      Vec3 up, Colour colour);
void quads_flush(Quads *quads);
