// Flat drawing over the world: shapes, pictures and text.
//
// The canvas is at least 960 by 720 units whatever the window's size, with y running down. Only
// canvas_set_least_scale makes it smaller.
#pragma once

#include "engine/core/text.h"
#include "engine/render/font.h"
#include "engine/render/quads.h"
#include "engine/render/renderer.h"

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    FontId font;
    float size; // units to the em
    Colour colour;
    Align align;
    float spacing; // extra units between letters
} TextStyle;

typedef struct Canvas Canvas;

// Reads title.ttf, text.otf, heavy.ttf and bold.otf from the `fonts` folder.
Canvas *canvas_new(Arena *arena, Renderer *renderer, const char *fonts, Error *error);

// Tells `listener` of every line of text that is drawn, and where its middle is, in pixels.
void canvas_listen(Canvas *canvas, void (*listener)(void *context, Text text, Vec2 middle),
                   void *context);

void canvas_begin(Canvas *canvas, int pixel_width, int pixel_height);
// Until the next frame a unit is at least this many pixels. It also undoes any magnifying.
void canvas_set_least_scale(Canvas *canvas, float pixels);
// Makes a unit this many times its usual size, until the next call or frame.
void canvas_magnify(Canvas *canvas, float times);
float canvas_magnification(const Canvas *canvas);
// Lays out the rest of the frame as if the window ended this many pixels higher. It also undoes any
// magnifying.
void canvas_reserve_foot(Canvas *canvas, int pixels);
// Draws only between these heights, until the next call, magnifying or frame.
void canvas_clip(Canvas *canvas, float top, float bottom);
void canvas_unclip(Canvas *canvas);
bool canvas_is_clipped(const Canvas *canvas);
bool canvas_shows_height(const Canvas *canvas, float y);
void canvas_flush(Canvas *canvas);
Vec2 canvas_size(const Canvas *canvas);
Vec2 canvas_from_pixels(const Canvas *canvas, Vec2 pixels);
Vec2 canvas_to_pixels(const Canvas *canvas, Vec2 units);

void canvas_rect(Canvas *canvas, Rect rect, Colour colour);
// Top left, top right, bottom left, bottom right.
void canvas_blend(Canvas *canvas, Rect rect, const Colour corners[4]);
void canvas_fade_down(Canvas *canvas, Rect rect, Colour top, Colour bottom);
void canvas_fade_across(Canvas *canvas, Rect rect, Colour left, Colour right);
// With round corners, and shaded from top to bottom.
void canvas_round_rect(Canvas *canvas, Rect rect, float radius, Colour top, Colour bottom);
// With soft edges, at any angle.
void canvas_line(Canvas *canvas, Vec2 from, Vec2 to, float width, Colour colour);
// The `uv` part of a texture, turned clockwise about its centre.
void canvas_image(Canvas *canvas, const Texture *texture, Rect uv, Vec2 centre, Vec2 size,
                  float angle, Colour colour);
#define WHOLE_TEXTURE ((Rect){0, 0, 1, 1})
// Fills `rect` with as much of the picture's middle as fits, seen `zoom` times closer.
void canvas_cover(Canvas *canvas, const Texture *picture, Rect rect, float zoom, Colour colour);

// One line, with `anchor` on its baseline.
void canvas_text(Canvas *canvas, Vec2 anchor, TextStyle style, Text text);
float canvas_text_width(Canvas *canvas, TextStyle style, Text text);
// Whether the font can draw it.
bool canvas_has_letter(const Canvas *canvas, FontId font, uint32_t letter);
