// Sounds, placed in the world. With no sound device every call still works, in silence, and a
// device that goes away is replaced as soon as the system has another.
#pragma once

#include "engine/core/arena.h"
#include "engine/core/error.h"
#include "engine/core/maths.h"

enum { AUDIO_RATE = 44100, AUDIO_LOOPS = 8 };

typedef struct Audio Audio;
typedef struct Sound Sound;

typedef enum {
    AUDIO_SPEAKERS,
    AUDIO_SILENT,
    AUDIO_LOOPBACK, // the mix goes to audio_mix
} AudioOutput;

// While the voice speaks, the other two are turned down.
typedef enum { BUS_EFFECTS, BUS_MUSIC, BUS_VOICE, BUS_COUNT } Bus;

typedef struct {
    float gain;
    float pitch;  // 1 is as recorded
    float radius; // metres within which it is at full gain; 0 for a sound that has no place
    Vec3 position;
    float muffling;      // from 0 in the open to 1 behind a wall
    const char *caption; // must outlive the Audio; NULL for none
    bool is_music;       // one that plays once then follows the music's volume
} Voicing;

// Gives Voicing.muffling for a sound at `source`.
typedef float Muffler(const void *context, Vec3 ear, Vec3 source);

// Each lasts until `arena` is released. A sound must not outlive its Audio.
Audio *audio_open(Arena *arena, AudioOutput output);
// An Ogg Vorbis file, of any rate and channels.
Sound *audio_load(Audio *audio, Arena *arena, const char *path, Error *error);

// While it is held nothing starts to play, as a browser demands before the first click.
void audio_hold(Audio *audio, bool held);
// Of everything, from 0 for silence to 1.
void audio_set_volume(Audio *audio, float volume);
// The same for one bus.
void audio_set_level(Audio *audio, Bus bus, float level);
bool audio_is_muted(const Audio *audio, Bus bus);

void audio_listen(Audio *audio, Vec3 position, Vec3 ahead);
Vec3 audio_ear(const Audio *audio);
void audio_play(Audio *audio, const Sound *sound, Voicing voicing);
// Updates the muffling of one placed effect that is still playing. Each call takes the next.
void audio_muffle_next(Audio *audio, Muffler *muffler, const void *context);
// Keeps a loop going in one of AUDIO_LOOPS slots. It fades out unless asked for in every frame.
void audio_loop(Audio *audio, int slot, const Sound *sound, Voicing voicing);
void audio_end_frame(Audio *audio, float seconds);

// A sound with a caption, which was lately within earshot, whatever the volume.
typedef struct {
    const char *caption; // NULL in a slot that is free
    bool is_placed;
    Vec3 position;
    float age; // seconds
} Heard;

enum { AUDIO_HEARD = 4 };
#define HEARD_SECONDS 2.5f

// AUDIO_HEARD slots. A caption keeps its slot for as long as it is repeated.
const Heard *audio_heard(const Audio *audio);
// Radians clockwise from straight ahead, as seen from above.
float audio_bearing(const Audio *audio, Vec3 position);

// The next `frames` left and right pairs of a loopback's mix.
void audio_mix(Audio *audio, float *samples, int frames);
