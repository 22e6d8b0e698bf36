// A glTF file's animations.
#pragma once

#include "tools/import/gltf/file.h"

void gltf_read_animations(Gltf *gltf);
