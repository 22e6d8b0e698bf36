#include "engine/render/quality.h"

const char *const QUALITY_NAMES[QUALITY_COUNT] = {"low", "medium", "high"};
