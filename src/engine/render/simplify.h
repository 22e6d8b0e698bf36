// Coarser sets of triangles for a model, over the same vertices.
#pragma once

#include "engine/model/model.h"

// Merges the vertices of `part` that share a cube `grain` metres wide, and writes the triangles
// that remain. Gives the number of their indices, which is at most the part's own.
int simplify_part(const Model *model, const ModelPart *part, float grain, uint32_t *indices);
