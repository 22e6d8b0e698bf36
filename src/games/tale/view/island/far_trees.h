// Trees as pictures that turn to face the eye. A CPU pays for every pixel of a picture, hidden or
// not, and a forest is many pictures deep, so each is cut down to what the nearer ones leave in
// view.
#pragma once

#include "games/tale/view/drawing.h"
#include "games/tale/view/island/skyline.h"

#define TREE_HALF_WIDTH 3.0f // metres, at a scale of 1

typedef struct FarTrees FarTrees;

// Lasts until `arena` is released.
FarTrees *far_trees_new(Arena *arena);

void far_trees_begin(FarTrees *trees, const Drawing *drawing);
// From the nearest to the farthest. `growth` narrows the picture; at 0 the tree only hides others.
void far_trees_add(FarTrees *trees, const Skyline *skyline, const Prop *tree, float growth);
void far_trees_draw(FarTrees *trees, const Drawing *drawing, Vec3 colour);
