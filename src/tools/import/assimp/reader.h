// Reads OBJ, FBX, X, MDL and whatever else assimp does.
#pragma once

#include "tools/import/scene.h"

// `file` is what the scene's path holds.
bool assimp_read(Scene *scene, Bytes file);
