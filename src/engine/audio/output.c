// The sound device, which may go away at any time and come back.
#include "engine/audio/effects.h"
#include "engine/audio/stream.h"

#ifndef __EMSCRIPTEN__
#define AL_ALEXT_PROTOTYPES
#include <AL/alext.h>
#endif

static const float RETRY_SECONDS = 2;
static const float DUCK_SECONDS = 0.3f;
static const float RECOVER_SECONDS = 1.2f;

#ifdef __EMSCRIPTEN__
// A browser resamples each block of a stream by itself, and then clicks at the seams, unless it
// mixes at a whole multiple of the stream's rate.
static const ALCint *const ATTRIBUTES = (const ALCint[]){ALC_FREQUENCY, 32000, 0};

// The browser follows the system's output by itself.
static bool is_unplugged(const Audio *audio) {
    (void)audio;
    return false;
}
#else
static const ALCint *const ATTRIBUTES = NULL;

static bool is_unplugged(const Audio *audio) {
    ALCint connected = ALC_TRUE;
    alcGetIntegerv(audio->device, ALC_CONNECTED, 1, &connected);
    return !connected;
}
#endif

// Leaves it silent if there is no device.
static void connect_to(Audio *audio, ALCdevice *device, const ALCint *attributes) {
    audio->context = device ? alcCreateContext(device, attributes) : NULL;
    if (audio->context) {
        audio->device = device;
        alcMakeContextCurrent(audio->context);
        mixer_connect(audio);
        effects_connect(audio);
        streams_connect(audio);
    } else if (device) {
        alcCloseDevice(device);
    }
}

static void disconnect(void *resource) {
    Audio *audio = resource;
    if (audio->context) {
        streams_disconnect(audio);
        effects_disconnect(audio);
        alcMakeContextCurrent(NULL);
        alcDestroyContext(audio->context);
        alcCloseDevice(audio->device);
        audio->context = NULL;
        audio->device = NULL;
    }
}

Audio *audio_open(Arena *arena, AudioOutput output) {
    Audio *audio = ARENA_NEW(arena, Audio, 1);
    *audio = (Audio){.ahead = v3(0, 0, -1), .volume = 1, .levels = {1, 1, 1}, .limiter_gain = 1};
    arena_defer(arena, disconnect, audio);
    if (output == AUDIO_SPEAKERS) {
        connect_to(audio, alcOpenDevice(NULL), ATTRIBUTES);
    }
#ifndef __EMSCRIPTEN__
    // Without OpenAL Soft's own limiter, which a browser lacks.
    static const ALCint FORMAT[][2] = {{ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT},
                                       {ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT},
                                       {ALC_FREQUENCY, AUDIO_RATE},
                                       {ALC_OUTPUT_LIMITER_SOFT, ALC_FALSE},
                                       {0}};
    if (output == AUDIO_LOOPBACK) {
        connect_to(audio, alcLoopbackOpenDeviceSOFT(NULL), FORMAT[0]);
    }
#endif
    return audio;
}

#ifndef __EMSCRIPTEN__
void audio_mix(Audio *audio, float *samples, int frames) {
    alcRenderSamplesSOFT(audio->device, samples, frames);
}
#endif

// A device that is lost stays lost, so it is closed, and the system's present one is opened. A
// machine that never had one is not asked again, since OpenAL prints each failure.
static void follow_device(Audio *audio, float seconds) {
    if (audio->context && is_unplugged(audio)) {
        disconnect(audio);
        audio->has_lost_device = true;
    }
    audio->retry_time = glm_max(audio->retry_time - seconds, 0);
    if (audio->has_lost_device && audio->retry_time == 0) {
        connect_to(audio, alcOpenDevice(NULL), ATTRIBUTES);
        audio->has_lost_device = !audio->context;
        audio->retry_time = RETRY_SECONDS;
    }
}

void audio_end_frame(Audio *audio, float seconds) {
    follow_device(audio, seconds);
    bool speaking = streams_end_frame(audio, seconds) && !audio_is_muted(audio, BUS_VOICE);
    audio->ducking =
        approach(audio->ducking, speaking, seconds / (speaking ? DUCK_SECONDS : RECOVER_SECONDS));
    effects_end_frame(audio, seconds);
}
