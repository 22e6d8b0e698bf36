// Ogg files as people make them, which may hold more than their sound.
#pragma once

#include "engine/core/file.h"

enum { OGG_MAX_MEGABYTES = 16 };

// The file with only its Vorbis sound, which is all that the decoder can take. ffmpeg, for one,
// turns an MP3's cover art into a video stream beside it. On failure `data` is NULL.
Bytes ogg_read_vorbis(Arena *arena, const char *path, Error *error);
