// A material's pictures, on their way to being its maps.
#pragma once

#include "tools/import/scene.h"

typedef struct {
    int width, height;
    uint8_t (*pixels)[4]; // RGBA, from the top row down; NULL for no picture
    Bytes file;           // that holds just these pixels; whoever changes them empties it
} Picture;

// Each warns and gives no picture if it cannot be read. The result lives in `scratch`.
Picture picture_decode(Scene *scene, Arena *scratch, Bytes file, const char *name);
Picture picture_find(Scene *scene, Arena *scratch, const char *name);

// Makes it one of the material's maps, once the material has its numbers and its alpha mode. It
// loses any alpha that is to be ignored, and a map that is the same all over goes into the numbers.
void picture_attach(Scene *scene, Picture picture, SceneMaterial *material, ModelMapKind kind,
                    Sampling sampling);
