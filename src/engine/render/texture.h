// Images on the graphics card, with their colours multiplied by their alpha.
#pragma once

#include "engine/core/maths.h"
#include "engine/model/image.h"

enum { SPRITES_ACROSS = 4 };

typedef struct {
    unsigned name; // OpenGL's
    int width, height;
    Sampling sampling; // in the world
    Vec3 average;      // display values, when it was made
    // Of TEXTURE_SPRITES: the share of each cell, about its middle, that holds all of its ink.
    Vec2 inked[SPRITES_ACROSS * SPRITES_ACROSS];
} Texture;

typedef enum {
    TEXTURE_TILED,   // repeats, and is seen from any distance
    TEXTURE_SHEET,   // does not repeat
    TEXTURE_SPRITES, // a sheet of square cells
    TEXTURE_PICTURE, // is never drawn much smaller than it is
    TEXTURE_MOSAIC,  // the same, and its pixels stay square when it is drawn larger
    TEXTURE_EXACT,   // is only drawn texel for pixel
} TextureUse;

// Each lasts until `arena` is released. `pixels` are RGBA, from the top row down.
Texture *texture_new(Arena *arena, int width, int height, const uint8_t *pixels, TextureUse use);
// From a PNG, JPEG or TGA file's bytes; `name` is for the message.
Texture *texture_decode(Arena *arena, Bytes file, const char *name, TextureUse use, Error *error);
Texture *texture_load(Arena *arena, const char *path, TextureUse use, Error *error);

void texture_set_sampling(Texture *texture, Sampling sampling);
void texture_update(const Texture *texture, int x, int y, int width, int height,
                    const uint8_t *pixels);
