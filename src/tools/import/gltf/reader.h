// Reads glTF 2. assimp can too, but it knows nodes only by their names, and takes every curve for
// a straight line.
#pragma once

#include "tools/import/scene.h"

typedef enum {
    GLTF_READ,
    GLTF_FAILED,
    GLTF_FOR_ASSIMP, // another format, glTF 1, or meshes compressed with Draco; nothing was read
} GltfOutcome;

// `file` must last as long as the scene.
GltfOutcome gltf_read(Scene *scene, Bytes file);
