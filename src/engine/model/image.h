// Judging a picture before it reaches the graphics card.
#pragma once

#include "engine/core/file.h"

enum { IMAGE_MAX_SIDE = 4096, IMAGE_MAX_MEGABYTES = 32 };

// Whether these bytes decode whole, to a picture within the limits. `name` is for the message.
bool image_check(Bytes file, const char *name, Error *error);
