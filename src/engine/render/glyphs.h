// Letters, drawn into one texture at the sizes that are asked for, so that text is always sharp.
#pragma once

#include "engine/render/font.h"
#include "engine/render/quads.h"

typedef struct {
    Rect box; // pixels from the pen, which is on the baseline
    Rect uv;
} Glyph;

typedef struct Glyphs Glyphs;

Glyphs *glyphs_new(Arena *arena, const char *fonts, Error *error);
const Texture *glyphs_texture(const Glyphs *glyphs);

// NULL if the texture is full: draw what is waiting, call glyphs_clear, and ask again.
const Glyph *glyphs_find(Glyphs *glyphs, FontId font, int pixels, uint32_t character);
void glyphs_clear(Glyphs *glyphs);
bool glyphs_have(const Glyphs *glyphs, FontId font, uint32_t character);

// Ems from this letter's pen to that of the next, which is 0 at the end of a line.
float glyphs_advance(Glyphs *glyphs, FontId font, uint32_t character, uint32_t next);
