// How finely the world is drawn, and what that came to.
#pragma once

#include <stdbool.h>

typedef enum { QUALITY_LOW, QUALITY_MEDIUM, QUALITY_HIGH, QUALITY_COUNT } Quality;
extern const char *const QUALITY_NAMES[QUALITY_COUNT];

typedef struct {
    int draw_calls, triangles;
    bool has_world; // and not only the canvas
} RenderCounts;
