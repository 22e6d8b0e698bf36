// A material as assimp gives it.
#pragma once

#include "tools/import/scene.h"

#include <assimp/scene.h>

// These formats cannot say that a texture's pixels are sharp, so the caller does.
void assimp_read_material(Scene *scene, const struct aiScene *source, const struct aiMaterial *from,
                          bool sharp, SceneMaterial *material);

// Fills in where the mesh's vertices lie on each of its material's maps.
void assimp_read_uvs(const struct aiScene *source, const struct aiMesh *from, SceneMesh *mesh);
