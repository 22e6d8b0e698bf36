#include "audio/audio.h"

#include "core/file.h"

#define AL_ALEXT_PROTOTYPES
#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>
#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.h>
#include <stdlib.h>

enum { VOICES = 32, MAX_SOUND_MEGABYTES = 16 };
static const float LOOP_FADE_SECONDS = 0.5f;
static const float HEADROOM = 0.7f;

typedef struct {
    ALuint source;
    const Sound *sound;
    float gain;
    float presence; // from 0 to 1, as it fades in
    bool wanted;
} Loop;

struct Audio {
    ALCdevice *device;
    ALCcontext *context; // NULL in silence
    ALuint voices[VOICES];
    int next_voice;
    Loop loops[AUDIO_LOOPS];
};

struct Sound {
    Audio *audio;
    ALuint buffer;
};

static void close_audio(void *resource) {
    Audio *audio = resource;
    if (audio->context) {
        alDeleteSources(VOICES, audio->voices);
        for (int i = 0; i < AUDIO_LOOPS; i++) {
            alDeleteSources(1, &audio->loops[i].source);
        }
        alcMakeContextCurrent(NULL);
        alcDestroyContext(audio->context);
    }
    if (audio->device) {
        alcCloseDevice(audio->device);
    }
}

Audio *audio_open(Arena *arena, AudioOutput output) {
    static const ALCint LOOPBACK_FORMAT[] = {ALC_FORMAT_CHANNELS_SOFT,
                                             ALC_STEREO_SOFT,
                                             ALC_FORMAT_TYPE_SOFT,
                                             ALC_FLOAT_SOFT,
                                             ALC_FREQUENCY,
                                             AUDIO_RATE,
                                             0};
    Audio *audio = ARENA_NEW(arena, Audio, 1);
    arena_defer(arena, close_audio, audio);
    if (output != AUDIO_SILENT) {
        bool loopback = output == AUDIO_LOOPBACK;
        audio->device = loopback ? alcLoopbackOpenDeviceSOFT(NULL) : alcOpenDevice(NULL);
        audio->context = audio->device
                             ? alcCreateContext(audio->device, loopback ? LOOPBACK_FORMAT : NULL)
                             : NULL;
    }
    if (audio->context) {
        alcMakeContextCurrent(audio->context);
        alListenerf(AL_GAIN, HEADROOM);
        alGenSources(VOICES, audio->voices);
        for (int i = 0; i < AUDIO_LOOPS; i++) {
            alGenSources(1, &audio->loops[i].source);
            alSourcei(audio->loops[i].source, AL_LOOPING, AL_TRUE);
        }
    }
    return audio;
}

static void silence(ALuint source) {
    alSourceStop(source);
    alSourcei(source, AL_BUFFER, 0);
}

static void stop_loop(Loop *loop) {
    silence(loop->source);
    *loop = (Loop){.source = loop->source};
}

// OpenAL will not delete a buffer that a source still holds.
static void unload_sound(void *resource) {
    Sound *sound = resource;
    for (int i = 0; i < VOICES; i++) {
        ALint buffer = 0;
        alGetSourcei(sound->audio->voices[i], AL_BUFFER, &buffer);
        if ((ALuint)buffer == sound->buffer) {
            silence(sound->audio->voices[i]);
        }
    }
    for (int i = 0; i < AUDIO_LOOPS; i++) {
        if (sound->audio->loops[i].sound == sound) {
            stop_loop(&sound->audio->loops[i]);
        }
    }
    alDeleteBuffers(1, &sound->buffer);
}

Sound *audio_load(Audio *audio, Arena *arena, const char *path, Error *error) {
    Sound *sound = ARENA_NEW(arena, Sound, 1);
    if (!audio->context) {
        return sound;
    }
    Arena scratch = {0};
    Bytes file = file_read(&scratch, path, MAX_SOUND_MEGABYTES, error);
    int channels = 0;
    int rate = 0;
    short *samples = NULL;
    int count =
        file.data ? stb_vorbis_decode_memory(file.data, (int)file.size, &channels, &rate, &samples)
                  : 0;
    if (count > 0 && channels == 1) {
        sound->audio = audio;
        alGenBuffers(1, &sound->buffer);
        alBufferData(sound->buffer, AL_FORMAT_MONO16, samples, count * (int)sizeof *samples, rate);
        arena_defer(arena, unload_sound, sound);
    } else {
        error_set(error, "%s: is not a mono Ogg Vorbis sound", path);
        sound = NULL;
    }
    free(samples);
    arena_release(&scratch);
    return sound;
}

// Squared, so that the ear hears even steps.
void audio_set_volume(Audio *audio, float volume) {
    if (audio->context) {
        alListenerf(AL_GAIN, HEADROOM * volume * volume);
    }
}

void audio_listen(Audio *audio, Vec3 position, Vec3 ahead) {
    if (audio->context) {
        alListenerfv(AL_POSITION, position.raw);
        alListenerfv(AL_ORIENTATION, (float[]){ahead.x, ahead.y, ahead.z, 0, 1, 0});
    }
}

static void apply_voicing(ALuint source, Voicing voicing) {
    bool placed = voicing.radius > 0;
    Vec3 position = placed ? voicing.position : v3(0, 0, 0);
    alSourcef(source, AL_GAIN, voicing.gain);
    alSourcef(source, AL_PITCH, voicing.pitch);
    alSourcei(source, AL_SOURCE_RELATIVE, !placed);
    alSourcefv(source, AL_POSITION, position.raw);
    alSourcef(source, AL_REFERENCE_DISTANCE, placed ? voicing.radius : 1);
}

static void start(ALuint source, const Sound *sound) {
    alSourceStop(source);
    alSourcei(source, AL_BUFFER, (ALint)sound->buffer);
    alSourcePlay(source);
}

// When every voice is busy, the one after the last to start gives way.
static ALuint take_voice(Audio *audio) {
    for (int tried = 0; tried < VOICES; tried++) {
        ALint state = 0;
        alGetSourcei(audio->voices[audio->next_voice], AL_SOURCE_STATE, &state);
        if (state != AL_PLAYING) {
            break;
        }
        audio->next_voice = (audio->next_voice + 1) % VOICES;
    }
    ALuint voice = audio->voices[audio->next_voice];
    audio->next_voice = (audio->next_voice + 1) % VOICES;
    return voice;
}

void audio_play(Audio *audio, const Sound *sound, Voicing voicing) {
    if (audio->context) {
        ALuint voice = take_voice(audio);
        apply_voicing(voice, voicing);
        start(voice, sound);
    }
}

void audio_loop(Audio *audio, int slot, const Sound *sound, Voicing voicing) {
    if (!audio->context) {
        return;
    }
    Loop *loop = &audio->loops[slot];
    loop->gain = voicing.gain;
    loop->wanted = true;
    voicing.gain *= loop->presence;
    apply_voicing(loop->source, voicing);
    if (loop->sound != sound) {
        loop->sound = sound;
        start(loop->source, sound);
    }
}

void audio_end_frame(Audio *audio, float seconds) {
    for (Loop *loop = audio->loops; loop < audio->loops + AUDIO_LOOPS; loop++) {
        if (loop->sound) {
            loop->presence = approach(loop->presence, loop->wanted, seconds / LOOP_FADE_SECONDS);
            alSourcef(loop->source, AL_GAIN, loop->gain * loop->presence);
            if (loop->presence == 0 && !loop->wanted) {
                stop_loop(loop);
            }
            loop->wanted = false;
        }
    }
}

void audio_mix(Audio *audio, float *samples, int frames) {
    alcRenderSamplesSOFT(audio->device, samples, frames);
}
