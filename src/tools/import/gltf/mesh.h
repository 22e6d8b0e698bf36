// A glTF file's meshes, with their skins.
#pragma once

#include "tools/import/gltf/file.h"

// Adds the meshes of the nodes that are `shown`, and the materials that they use, to the scene.
// `shown` goes by the scene's order of nodes.
void gltf_read_meshes(Gltf *gltf, const bool *shown);
