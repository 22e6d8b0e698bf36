// Small glTF files, written by a test and then imported.
#pragma once

#include "engine/model/pose.h"
#include "support/testing.h"

#define TEST_MODELS DATA_FOLDER "/../tests/models/"

enum { GLTF_BYTE = 5120, GLTF_UBYTE, GLTF_SHORT, GLTF_USHORT, GLTF_UINT = 5125, GLTF_FLOAT };

// Starts a file. Its accessor 0 has the corners (0,0,0), (1,0,0) and (0,1,0), and its accessor 1
// has their x and y, for texture coordinates.
void kit_begin(void);
// Adds the next accessor and its buffer view. `more` is JSON that goes into the accessor.
#define KIT_STORE(type, code, more, ...)                                                           \
    kit_store(type, code, more, (const float[]){__VA_ARGS__},                                      \
              COUNT_OF(((const float[]){__VA_ARGS__})))
#define KIT_FLOATS(type, ...) KIT_STORE(type, GLTF_FLOAT, "", __VA_ARGS__)
void kit_store(const char *type, int code, const char *more, const float *numbers, int count);
// Puts a picture of one row beside the file. Each pixel is 0xRRGGBBAA.
void kit_picture(const char *name, int width, const uint32_t *pixels);
// Each adds the next animation. `sampler` is the JSON inside that of its one channel.
void kit_clip(int node, const char *path, const char *sampler);
void kit_empty_clip(const char *name);
// Writes it, with these further members, and gives its path. In JSON here, ' stands for ".
#define KIT_FINISH(...) kit_finish((const char *[]){__VA_ARGS__, NULL})
const char *kit_finish(const char *const *members);
// The folder that it goes into.
const char *kit_folder(void);

// It goes through the file format, as it would on its way into the game.
Model imported(const char *path);
// The error, which must name the file.
const char *import_refusal(const char *path);
// Those of the last import.
const char *import_warnings(void);

Vec3 corner_of(const Model *model, int index);
// By the order of the corners of the triangle that begins at this index.
Vec3 facing_of(const Model *model, int first);
// Where a corner is in a clip, or with -1 at rest.
Vec3 corner_in_clip(const Model *model, int index, int clip, float seconds);
