// What the files of this folder share.
#pragma once

#include "engine/audio/audio.h"

#include <AL/al.h>
#include <AL/alc.h>

enum { MIXER_VOICES = 32 };

// A sound's clear and muffled copies, which play in step so that either can fade into the other.
typedef struct {
    ALuint sources[2];
    const Sound *sound;
    Voicing voicing;
    float muffling; // eased toward the voicing's, since a corner is turned in one frame
} Channel;

// One playing of an effect.
typedef struct {
    Channel channel;
    float age, length; // seconds
} Voice;

typedef struct {
    Channel channel;
    float presence; // from 0 to 1, as it fades in
    bool wanted;
} Loop;

struct Audio {
    ALCdevice *device;
    ALCcontext *context; // NULL in silence
    bool has_lost_device;
    float retry_time; // seconds until a device may be opened again
    bool is_held;
    Vec3 ear, ahead;
    float volume, levels[BUS_COUNT];
    float ducking;      // from 0 to 1, while the narrator speaks
    float limiter_gain; // keeps many effects at once from clipping
    Voice voices[MIXER_VOICES];
    int last_muffled; // the voice whose muffling was last updated
    Loop loops[AUDIO_LOOPS];
    Sound *sounds;          // a list
    struct Stream *streams; // a list
    Heard heard[AUDIO_HEARD];
};

// Tells a device that has just been opened of the volume and the listener.
void mixer_connect(Audio *audio);
float mixer_gain(const Audio *audio, Bus bus);
// Stops a source, and takes its buffers from it.
void mixer_silence(ALuint source);
