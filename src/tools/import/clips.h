// A scene's tracks, sampled at a steady rate into the model's clips.
#pragma once

#include "tools/import/skeleton.h"

bool clips_build(Scene *scene, const Skeleton *skeleton, Model *model);
