// The device, the listener and the buses.
#include "engine/audio/mixer.h"

#ifndef __EMSCRIPTEN__
#define AL_ALEXT_PROTOTYPES
#include <AL/alext.h>
#endif

static const float HEADROOM = 0.7f;
static const float DUCKED[BUS_COUNT] = {[BUS_EFFECTS] = 0.6f, [BUS_MUSIC] = 0.35f, [BUS_VOICE] = 1};
static const float DUCK_SECONDS = 0.3f;
static const float RECOVER_SECONDS = 1.2f;

#ifdef __EMSCRIPTEN__
// A browser resamples each block of a stream by itself, and then clicks at the seams, unless it
// mixes at a whole multiple of the stream's rate.
static const ALCint *const WISHES = (const ALCint[]){ALC_FREQUENCY, 32000, 0};
#else
static const ALCint *const WISHES = NULL;
#endif

static void close_audio(void *resource) {
    Audio *audio = resource;
    if (audio->context) {
        for (int i = 0; i < MIXER_VOICES; i++) {
            alDeleteSources(2, audio->voices[i].channel.sources);
        }
        for (int i = 0; i < AUDIO_LOOPS; i++) {
            alDeleteSources(2, audio->loops[i].channel.sources);
        }
        alcMakeContextCurrent(NULL);
        alcDestroyContext(audio->context);
    }
    if (audio->device) {
        alcCloseDevice(audio->device);
    }
}

#ifndef __EMSCRIPTEN__
// Without OpenAL Soft's own limiter, which a browser lacks.
static void open_loopback(Audio *audio) {
    static const ALCint FORMAT[][2] = {{ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT},
                                       {ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT},
                                       {ALC_FREQUENCY, AUDIO_RATE},
                                       {ALC_OUTPUT_LIMITER_SOFT, ALC_FALSE},
                                       {0}};
    audio->device = alcLoopbackOpenDeviceSOFT(NULL);
    audio->context = alcCreateContext(audio->device, FORMAT[0]);
}

void audio_mix(Audio *audio, float *samples, int frames) {
    alcRenderSamplesSOFT(audio->device, samples, frames);
}
#endif

Audio *audio_open(Arena *arena, AudioOutput output) {
    Audio *audio = ARENA_NEW(arena, Audio, 1);
    *audio = (Audio){.ahead = v3(0, 0, -1), .levels = {1, 1, 1}, .restraint = 1};
    arena_defer(arena, close_audio, audio);
    if (output == AUDIO_SPEAKERS) {
        audio->device = alcOpenDevice(NULL);
        audio->context = audio->device ? alcCreateContext(audio->device, WISHES) : NULL;
    }
#ifndef __EMSCRIPTEN__
    if (output == AUDIO_LOOPBACK) {
        open_loopback(audio);
    }
#endif
    if (audio->context) {
        alcMakeContextCurrent(audio->context);
        alListenerf(AL_GAIN, HEADROOM);
        for (int i = 0; i < MIXER_VOICES; i++) {
            alGenSources(2, audio->voices[i].channel.sources);
        }
        for (int i = 0; i < AUDIO_LOOPS; i++) {
            ALuint *sources = audio->loops[i].channel.sources;
            alGenSources(2, sources);
            alSourcei(sources[0], AL_LOOPING, AL_TRUE);
            alSourcei(sources[1], AL_LOOPING, AL_TRUE);
        }
    }
    return audio;
}

void mixer_silence(ALuint source) {
    alSourceStop(source);
    alSourcei(source, AL_BUFFER, 0);
}

void audio_hold(Audio *audio, bool held) {
    audio->is_held = held;
}

// Volumes are squared, so that the ear hears even steps.
void audio_set_volume(Audio *audio, float volume) {
    if (audio->context) {
        alListenerf(AL_GAIN, HEADROOM * volume * volume);
    }
}

void audio_set_level(Audio *audio, Bus bus, float level) {
    audio->levels[bus] = level * level;
}

bool audio_is_muted(const Audio *audio, Bus bus) {
    return audio->levels[bus] == 0;
}

float mixer_gain(const Audio *audio, Bus bus) {
    return audio->levels[bus] * glm_lerp(1, DUCKED[bus], glm_smooth(audio->ducking));
}

void audio_listen(Audio *audio, Vec3 position, Vec3 ahead) {
    audio->ear = position;
    audio->ahead = ahead;
    if (audio->context) {
        alListenerfv(AL_POSITION, position.raw);
        alListenerfv(AL_ORIENTATION, (float[]){ahead.x, ahead.y, ahead.z, 0, 1, 0});
    }
}

Vec3 audio_ear(const Audio *audio) {
    return audio->ear;
}

float audio_bearing(const Audio *audio, Vec3 position) {
    return angle_wrap(yaw_to(v3(0, 0, 0), audio->ahead) - yaw_to(audio->ear, position));
}

void audio_end_frame(Audio *audio, float seconds) {
    bool speaking = streams_end_frame(audio, seconds) && !audio_is_muted(audio, BUS_VOICE);
    audio->ducking =
        approach(audio->ducking, speaking, seconds / (speaking ? DUCK_SECONDS : RECOVER_SECONDS));
    effects_end_frame(audio, seconds);
}
