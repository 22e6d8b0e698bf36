// Which of a scene's nodes become bones, and how each mesh hangs on them.
#pragma once

#include "tools/import/scene.h"

typedef struct {
    Mat4 placement; // from the mesh to the model's bind pose
    int *bones;     // for each of its joints that moves a vertex
    int carrier;    // the bone that takes a mesh without joints along; -1 for none
} Binding;

typedef struct {
    int nodes[MODEL_MAX_BONES]; // for each bone
    Binding *bindings;          // for each mesh
} Skeleton;

// Gives the model its bones.
bool skeleton_build(Skeleton *skeleton, Scene *scene, Model *model);

// Relative to its parent bone, with the nodes between them folded in. `placings` has every node's.
Transform skeleton_bone_transform(const Skeleton *skeleton, const Scene *scene, const Model *model,
                                  const Placing *placings, int bone);
