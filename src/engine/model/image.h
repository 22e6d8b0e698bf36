// Pictures before they reach the graphics card: whether they can be used, and how they are read.
#pragma once

#include "engine/core/file.h"

enum { IMAGE_MAX_SIDE = 4096, IMAGE_MAX_MEGABYTES = 32 };

typedef enum { WRAP_REPEAT, WRAP_CLAMP, WRAP_MIRROR, WRAP_COUNT } Wrap;

// A zeroed one is smooth, and repeats.
typedef struct {
    bool sharp;      // its pixels stay square when it is drawn larger
    bool no_mipmaps; // so that the cells of an atlas never run together
    Wrap across, down;
} Sampling;

// Whether these bytes decode whole, to a picture within the limits. `name` is for the message.
bool image_check(Bytes file, const char *name, Error *error);
