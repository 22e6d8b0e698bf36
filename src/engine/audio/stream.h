// A long Ogg Vorbis file, decoded as it plays. With no sound device it keeps the same time.
#pragma once

#include "engine/audio/audio.h"

typedef struct Stream Stream;

// Lasts until `arena` is released, which must be before its Audio's is.
Stream *stream_new(Arena *arena, Audio *audio, Bus bus);

// In place of what it had, and waiting at its start. On failure it has nothing.
bool stream_load(Stream *stream, const char *path, bool loops, Error *error);
void stream_unload(Stream *stream);

// It plays in every frame in which it is asked to, and pauses in any other.
void stream_keep(Stream *stream, float gain);
// Times its own speed, and so its pitch.
void stream_set_speed(Stream *stream, float speed);

// Seconds; 0 while it has nothing.
float stream_length(const Stream *stream);
// Seconds for which it has played, counting on through every repeat.
double stream_time(const Stream *stream);

// These are for output.c. On a new device each stream goes on from the time that it has reached.
void streams_connect(Audio *audio);
void streams_disconnect(Audio *audio);
// Gives whether the voice is speaking.
bool streams_end_frame(Audio *audio, float seconds);
