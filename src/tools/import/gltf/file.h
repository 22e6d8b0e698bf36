// A glTF file's JSON, and the bytes and numbers that it points to.
//
// A fault goes into the scene's error, and the function then gives nothing, so a reader need only
// look at the error before it relies on what it has read. JSON that is NULL is absent.
#pragma once

#include "tools/import/scene.h"

#include <jansson.h>

typedef struct {
    Scene *scene;
    json_t *root;
    Bytes binary;    // a .glb file's own buffer
    Bytes *buffers;  // each is read when it is first needed
    int *node_index; // in the scene, of each of the file's nodes
} Gltf;

// From the bytes of a .gltf or a .glb file. It lives in the scene's arena.
bool gltf_open(Gltf *gltf, Scene *scene, Bytes file);
bool gltf_failed(const Gltf *gltf);

// One of the file's lists, such as "nodes".
int gltf_count(const Gltf *gltf, const char *list);
// Each checks an index into such a list, and gives -1 or NULL if it is absent or wrong.
int gltf_index(Gltf *gltf, const char *list, const json_t *index);
json_t *gltf_item(Gltf *gltf, const char *list, const json_t *index);

// The members of an object. A string that is absent is empty.
json_t *gltf_extension(const json_t *object, const char *name);
const char *gltf_string(const json_t *object, const char *key);
float gltf_number(const json_t *object, const char *key, float otherwise);
// -1 if it is negative or too large.
int gltf_whole(const json_t *object, const char *key, int otherwise);
// Leaves alone those that it lacks.
void gltf_numbers(const json_t *object, const char *key, float *numbers, int count);

// The bytes of a data URI. `data` is NULL if it is another kind.
Bytes gltf_embedded(Arena *arena, const char *uri);
// The name of the file that any other URI stands for.
Path gltf_unescape(const char *uri);
Bytes gltf_view(Gltf *gltf, const json_t *index);
