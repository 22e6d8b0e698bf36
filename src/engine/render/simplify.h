// Coarser sets of triangles for a model, over the same vertices.
#pragma once

#include "engine/model/model.h"

typedef struct Simplifier Simplifier;

// Borrows `model`, and lasts until `arena` is released.
Simplifier *simplifier_new(Arena *arena, const Model *model, const ModelPart *part);
// So that it still meets its neighbours. Call it before the first run.
void simplifier_pin_borders(Simplifier *mesh);
// Takes out what it can without moving the surface or its colours by more than about `tolerance`
// metres, and writes the triangles that remain. Each call goes on from the last. Gives the number
// of their indices, which is at most the part's own.
int simplifier_run(Simplifier *mesh, float tolerance, uint32_t *indices);
