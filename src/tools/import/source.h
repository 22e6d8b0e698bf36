// What the parts of the importer share.
#pragma once

#include "engine/model/model.h"

#include <assimp/scene.h>

typedef struct {
    const char *path;
    const struct aiScene *scene;
    Arena *arena;
    Model *model;
    const struct aiNode *bone_nodes[MODEL_MAX_BONES]; // in the order of the model's bones
} Source;

Mat4 source_matrix(const struct aiMatrix4x4 *matrix);
// From a node to the scene, `seconds` into an animation, or at rest if that is NULL.
Mat4 source_node_matrix(const struct aiNode *node, const struct aiAnimation *animation,
                        float seconds);
// The bone that is this node or the nearest above it; -1 if there is none.
int source_bone_above(const Source *source, const struct aiNode *node);

bool source_read_skeleton(Source *source, Error *error);
bool source_read_clips(Source *source, Error *error);
void source_read_material(const Source *source, const struct aiMaterial *material, ModelPart *part);
