// The real mix, taken from OpenAL's loopback device a tenth of a second at a time.
#pragma once

#include "engine/audio/audio.h"
#include "support/testing.h"

enum { SLICE_FRAMES = AUDIO_RATE / 10 };
#define SLICE_SECONDS 0.1f

typedef struct {
    float samples[SLICE_FRAMES][2];
} Slice;

// The start of a file as it sounds alone.
typedef struct {
    Slice *slices;
    int count;
} Specimen;

void slice_take(Slice *slice, Audio *audio);
// The root mean square of the left and the right channel.
Vec2 slice_loudness(const Slice *slice);
float slice_peak(const Slice *slice);
// How fast it moves for its loudness, which grows with its treble.
float slice_brightness(const Slice *slice);

// Only one Audio can be open at a time, so take these first. They live in test_arena.
Specimen specimen_of(const char *path, float seconds);
Specimen specimen_of_tune(const char *name, float seconds);

typedef struct {
    int index;      // of the specimen's slice that is most like it
    float likeness; // 1 if it is that and nothing else, and 0 if unrelated or silent
    float gain;
} Match;

Match slice_match(const Slice *slice, Specimen specimen);

#define assert_sounds_like(slice, specimen)                                                        \
    assert_between(slice_match(slice, specimen).likeness, 0.97f, 1.01f)
#define assert_silent(slice) assert_between(slice_peak(slice), 0, 1e-4f)
