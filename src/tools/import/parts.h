// A scene's meshes, joined into the model's vertices and into one part for each material.
#pragma once

#include "tools/import/skeleton.h"

void parts_build(const Scene *scene, const Skeleton *skeleton, Model *model);
