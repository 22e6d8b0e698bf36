// A mesh with its materials, skeleton and clips, and the .clm file that holds it.
#pragma once

#include "engine/core/file.h"
#include "engine/core/geometry.h"
#include "engine/model/image.h"

enum {
    MODEL_MAX_BONES = 64,
    MODEL_MAX_NAME = 48,
    MODEL_MAX_MEGABYTES = 64,
    MODEL_BONES_PER_VERTEX = 4,
};

typedef struct {
    Vec3 position;
    Vec2 uv;
    int8_t normal[4];  // 127 stands for 1; the fourth is unused
    uint8_t colour[4]; // the square root of linear light, so that darks keep their detail
    uint8_t bones[MODEL_BONES_PER_VERTEX];
    uint8_t weights[MODEL_BONES_PER_VERTEX]; // of 255; what is left over stays unmoved
} Vertex;

// Each multiplies a part's own numbers.
typedef enum {
    MODEL_MAP_COLOUR, // and alpha
    MODEL_MAP_EMISSIVE,
    MODEL_MAP_SURFACE, // green is roughness, and blue is metallic
    MODEL_MAP_COUNT,
} ModelMapKind;

typedef struct {
    int size; // bytes of a PNG, JPEG or TGA file; 0 for no map
    uint8_t *file;
    Sampling sampling;
} ModelMap;

// Where a vertex lies on the maps other than the colour's.
typedef struct {
    Vec2 emissive, surface;
} MapUvs;

// What becomes of alpha, which is the colour map's times the vertices'.
typedef enum { ALPHA_OPAQUE, ALPHA_CUTOUT, ALPHA_BLENDED, ALPHA_MODE_COUNT } AlphaMode;

// A run of triangles that share a material. Colours are linear.
typedef struct {
    int first_index, index_count;
    Vec3 colour, emissive;
    float roughness, metallic;
    bool double_sided, unlit;
    AlphaMode alpha;
    float cutoff; // a cutout has holes where its alpha is less
    ModelMap maps[MODEL_MAP_COUNT];
    bool keeps_seams; // of its colour map, when it is drawn with fewer triangles
} ModelPart;

// Relative to the parent bone.
typedef struct {
    Vec3 translation;
    Quat rotation;
    Vec3 scale;
} Transform;

typedef struct {
    char name[MODEL_MAX_NAME];
    int parent; // always an earlier bone; -1 for none
    Transform rest;
    Mat4 inverse_bind;
} Bone;

typedef struct {
    char name[MODEL_MAX_NAME];
    float seconds;
    int frame_count;   // evenly spaced, the last at `seconds`
    Transform *frames; // every bone of the first frame, then of the second, and so on
} Clip;

typedef struct {
    int vertex_count, index_count, part_count, bone_count, clip_count;
    Vertex *vertices;
    uint32_t *indices;
    ModelPart *parts;
    Bone *bones;
    Clip *clips;
    MapUvs *map_uvs; // one a vertex; NULL if no part has such a map
} Model;

// A vertex that no bone moves. `colour` is linear.
Vertex vertex_make(Vec3 position, Vec3 normal, Vec2 uv, Vec4 colour);
Vec3 vertex_normal(const Vertex *vertex);
Vec4 vertex_colour(const Vertex *vertex);

// Checks every count, index and number. The model's arrays live in `arena`.
bool model_load(Model *model, Arena *arena, const char *path, Error *error);
bool model_save(Model *model, const char *path, Error *error);
// The same, from and to a file's bytes; `path` is only for messages. On failure `data` is NULL.
bool model_read(Model *model, Arena *arena, Bytes file, const char *path, Error *error);
Bytes model_write(Model *model, Arena *arena, const char *path, Error *error);

// Whether every map decodes, to a picture within the limits. `path` is for the message.
bool model_check_maps(const Model *model, const char *path, Error *error);

// Each gives -1 if there is none of that name.
int model_find_bone(const Model *model, const char *name);
int model_find_clip(const Model *model, const char *name);

// Holds every vertex in the bind pose.
Sphere model_bounds(const Model *model);
