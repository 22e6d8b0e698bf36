// Sounds that are decoded whole: those that play once, and ambient loops.
#include "engine/audio/effects.h"

#include "engine/audio/ogg.h"
#include "engine/core/text.h"

#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.h>
#include <stdlib.h>

static const float LOOP_FADE_SECONDS = 0.5f;
static const float MUFFLED_GAIN = 0.45f;
static const float MUFFLED_HERTZ = 900;
static const float MUFFLING_SECONDS = 0.25f;
static const float LOUDEST_SUM = 1; // the most that all effects may come to, as one sound's gain
static const float RELEASE_SECONDS = 0.8f;
static const float LEAST_CAPTIONED = 0.06f; // the least strength that is captioned

struct Sound {
    Audio *audio;
    Sound *next;
    const char *path;   // to read it again for another device
    ALuint clear, dull; // buffers
    float length;       // seconds
};

static void stop(Channel *channel) {
    mixer_silence(channel->sources[0]);
    mixer_silence(channel->sources[1]);
    channel->sound = NULL;
}

// OpenAL will not delete a buffer that a source still holds.
static void delete_buffers(Sound *sound) {
    Audio *audio = sound->audio;
    for (Voice *voice = audio->voices; voice < audio->voices + MIXER_VOICES; voice++) {
        if (voice->channel.sound == sound) {
            stop(&voice->channel);
        }
    }
    for (Loop *loop = audio->loops; loop < audio->loops + AUDIO_LOOPS; loop++) {
        if (loop->channel.sound == sound) {
            stop(&loop->channel);
        }
    }
    alDeleteBuffers(2, (ALuint[]){sound->clear, sound->dull});
    sound->clear = sound->dull = 0;
}

static void unload_sound(void *resource) {
    Sound *sound = resource;
    Sound **link = &sound->audio->sounds;
    while (*link != sound) {
        link = &(*link)->next;
    }
    *link = sound->next;
    if (sound->audio->context) {
        delete_buffers(sound);
    }
}

static ALuint buffer_new(const short *samples, int count, int rate) {
    ALuint buffer = 0;
    alGenBuffers(1, &buffer);
    alBufferData(buffer, AL_FORMAT_MONO16, samples, count * (int)sizeof *samples, rate);
    return buffer;
}

// A browser's OpenAL has no filters, so each sound has a copy without its treble. That needs only
// some of the samples, which are written over the old ones.
static ALuint dull_buffer_new(short *samples, int count, int rate) {
    enum { PRE_ROLL = 256 }; // samples from the end, so that a loop has no seam
    int step = int_max(rate / 11025, 1);
    float share = 1 - expf(-TAU * MUFFLED_HERTZ / (float)rate);
    float once = 0;
    float twice = 0;
    for (int i = -int_min(count, PRE_ROLL); i < count; i++) {
        once += share * ((float)samples[i < 0 ? count + i : i] - once);
        twice += share * (once - twice);
        if (i >= 0) {
            samples[i / step] = (short)twice;
        }
    }
    return buffer_new(samples, (count + step - 1) / step, rate / step);
}

// Only a sound with one channel can be placed.
static void mix_down(short *samples, int count, int channels) {
    for (int i = 0; i < count; i++) {
        int sum = 0;
        for (int channel = 0; channel < channels; channel++) {
            sum += samples[(size_t)i * (size_t)channels + (size_t)channel];
        }
        samples[i] = (short)(sum / channels);
    }
}

static bool fill_buffers(Sound *sound, Error *error) {
    Arena scratch = {0};
    Bytes file = ogg_read_vorbis(&scratch, sound->path, error);
    int channels = 0;
    int rate = 0;
    short *samples = NULL;
    int count =
        file.data ? stb_vorbis_decode_memory(file.data, (int)file.size, &channels, &rate, &samples)
                  : 0;
    if (count > 0) {
        mix_down(samples, count, channels);
        sound->length = (float)count / (float)rate;
        sound->clear = buffer_new(samples, count, rate);
        sound->dull = dull_buffer_new(samples, count, rate);
    } else {
        error_set(error, "%s: is not an Ogg Vorbis sound", sound->path);
    }
    free(samples);
    arena_release(&scratch);
    return count > 0;
}

Sound *audio_load(Audio *audio, Arena *arena, const char *path, Error *error) {
    Sound *sound = ARENA_NEW(arena, Sound, 1);
    *sound = (Sound){audio, audio->sounds, text_copy(arena, text_of(path))};
    audio->sounds = sound;
    arena_defer(arena, unload_sound, sound);
    return !audio->context || fill_buffers(sound, error) ? sound : NULL;
}

void effects_connect(Audio *audio) {
    for (int i = 0; i < MIXER_VOICES; i++) {
        alGenSources(2, audio->voices[i].channel.sources);
    }
    for (int i = 0; i < AUDIO_LOOPS; i++) {
        ALuint *sources = audio->loops[i].channel.sources;
        alGenSources(2, sources);
        alSourcei(sources[0], AL_LOOPING, AL_TRUE);
        alSourcei(sources[1], AL_LOOPING, AL_TRUE);
    }
    for (Sound *sound = audio->sounds; sound; sound = sound->next) {
        fill_buffers(sound, &(Error){0}); // one whose file has gone since then stays silent
    }
}

void effects_disconnect(Audio *audio) {
    for (Sound *sound = audio->sounds; sound; sound = sound->next) {
        delete_buffers(sound);
    }
    for (int i = 0; i < MIXER_VOICES; i++) {
        alDeleteSources(2, audio->voices[i].channel.sources);
    }
    for (int i = 0; i < AUDIO_LOOPS; i++) {
        alDeleteSources(2, audio->loops[i].channel.sources);
    }
}

static void place(Channel *channel, Voicing voicing) {
    bool placed = voicing.radius > 0;
    Vec3 position = placed ? voicing.position : v3(0, 0, 0);
    channel->voicing = voicing;
    for (int i = 0; i < 2; i++) {
        ALuint source = channel->sources[i];
        alSourcef(source, AL_PITCH, voicing.pitch);
        alSourcei(source, AL_SOURCE_RELATIVE, !placed);
        alSourcefv(source, AL_POSITION, position.raw);
        alSourcef(source, AL_REFERENCE_DISTANCE, placed ? voicing.radius : 1);
    }
}

static void prepare(Channel *channel, const Sound *sound, Voicing voicing) {
    stop(channel);
    channel->sound = sound;
    channel->muffling = voicing.muffling;
    alSourcei(channel->sources[0], AL_BUFFER, (ALint)sound->clear);
    alSourcei(channel->sources[1], AL_BUFFER, (ALint)sound->dull);
    place(channel, voicing);
}

// A sound with no place is never muffled. Emscripten's alSourcePlayv throws, so this does without.
static void start(const Channel *channel) {
    alSourcePlay(channel->sources[0]);
    if (channel->voicing.radius > 0) {
        alSourcePlay(channel->sources[1]);
    }
}

static float muffled(float gain, float muffling) {
    return gain * glm_lerp(1, MUFFLED_GAIN, muffling);
}

static void set_gain(const Channel *channel, float gain) {
    float whole = gain * muffled(channel->voicing.gain, channel->muffling);
    float dullness = ramp(0.2f, 0.6f, channel->muffling);
    alSourcef(channel->sources[0], AL_GAIN, whole * (1 - dullness));
    alSourcef(channel->sources[1], AL_GAIN, whole * dullness);
}

static void ease_muffling(Channel *channel, float seconds) {
    channel->muffling =
        approach(channel->muffling, channel->voicing.muffling, seconds / MUFFLING_SECONDS);
}

// By OpenAL's own law of distance.
static float strength_at_ear(const Audio *audio, Voicing voicing) {
    float distance = glm_max(vec3_distance(audio->ear, voicing.position), voicing.radius);
    return muffled(voicing.gain, voicing.muffling) *
           (voicing.radius > 0 ? voicing.radius / distance : 1);
}

static bool is_playing(const Voice *voice) {
    return voice->channel.sound && voice->age <= voice->length;
}

// An estimate, which assumes that an effect fades evenly over its length.
static float strength_now(const Audio *audio, const Voice *voice) {
    return is_playing(voice)
               ? strength_at_ear(audio, voice->channel.voicing) * ramp(voice->length, 0, voice->age)
               : 0;
}

// A limiter that works from estimates, and so needs no delay. Sounds that are unrelated add by
// their power.
static void limit_loudness(Audio *audio, float release) {
    float power = 0;
    for (int i = 0; i < MIXER_VOICES; i++) {
        power += glm_pow2(strength_now(audio, &audio->voices[i]));
    }
    audio->limiter_gain =
        glm_min(audio->limiter_gain + release, LOUDEST_SUM / glm_max(sqrtf(power), LOUDEST_SUM));
    for (Voice *voice = audio->voices; voice < audio->voices + MIXER_VOICES; voice++) {
        if (is_playing(voice)) {
            Bus bus = voice->channel.voicing.is_music ? BUS_MUSIC : BUS_EFFECTS;
            set_gain(&voice->channel, audio->limiter_gain * mixer_gain(audio, bus));
        }
    }
}

static Voice *faintest_voice(Audio *audio) {
    Voice *faintest = audio->voices;
    for (Voice *voice = audio->voices; voice < audio->voices + MIXER_VOICES; voice++) {
        faintest = strength_now(audio, voice) < strength_now(audio, faintest) ? voice : faintest;
    }
    return faintest;
}

// In the slot that has this caption already, or else a free one, or else the oldest.
static void note_caption(Audio *audio, Voicing voicing) {
    Heard *slot = audio->heard;
    for (Heard *heard = audio->heard; heard < audio->heard + AUDIO_HEARD; heard++) {
        if (heard->caption == voicing.caption) {
            slot = heard;
            break;
        }
        slot = slot->caption && (!heard->caption || heard->age > slot->age) ? heard : slot;
    }
    *slot = (Heard){voicing.caption, voicing.radius > 0, voicing.position};
}

const Heard *audio_heard(const Audio *audio) {
    return audio->heard;
}

void audio_play(Audio *audio, const Sound *sound, Voicing voicing) {
    if (voicing.caption && strength_at_ear(audio, voicing) > LEAST_CAPTIONED) {
        note_caption(audio, voicing);
    }
    if (audio->context && !audio->is_held) {
        Voice *voice = faintest_voice(audio);
        voice->age = 0;
        voice->length = sound->length / voicing.pitch;
        prepare(&voice->channel, sound, voicing);
        limit_loudness(audio, 0);
        start(&voice->channel);
    }
}

// One at a time, because each costs several rays.
void audio_muffle_next(Audio *audio, Muffler *muffler, const void *context) {
    for (int tried = 0; tried < MIXER_VOICES; tried++) {
        audio->last_muffled = (audio->last_muffled + 1) % MIXER_VOICES;
        Voice *voice = &audio->voices[audio->last_muffled];
        Voicing *voicing = &voice->channel.voicing;
        if (is_playing(voice) && voicing->radius > 0) {
            voicing->muffling = muffler(context, audio->ear, voicing->position);
            return;
        }
    }
}

void audio_loop(Audio *audio, int slot, const Sound *sound, Voicing voicing) {
    if (!audio->context || audio->is_held) {
        return;
    }
    Loop *loop = &audio->loops[slot];
    loop->wanted = true;
    if (loop->channel.sound == sound) {
        place(&loop->channel, voicing);
        return;
    }
    loop->presence = 0;
    prepare(&loop->channel, sound, voicing);
    set_gain(&loop->channel, 0);
    start(&loop->channel);
}

static void fade_loop(Loop *loop, float gain, float seconds) {
    loop->presence = approach(loop->presence, loop->wanted, seconds / LOOP_FADE_SECONDS);
    ease_muffling(&loop->channel, seconds);
    set_gain(&loop->channel, loop->presence * gain);
    if (loop->presence == 0 && !loop->wanted) {
        stop(&loop->channel);
    }
    loop->wanted = false;
}

void effects_end_frame(Audio *audio, float seconds) {
    limit_loudness(audio, seconds / RELEASE_SECONDS);
    for (Voice *voice = audio->voices; voice < audio->voices + MIXER_VOICES; voice++) {
        voice->age += seconds;
        ease_muffling(&voice->channel, seconds);
    }
    for (Loop *loop = audio->loops; loop < audio->loops + AUDIO_LOOPS; loop++) {
        if (loop->channel.sound) {
            fade_loop(loop, mixer_gain(audio, BUS_EFFECTS), seconds);
        }
    }
    for (Heard *heard = audio->heard; heard < audio->heard + AUDIO_HEARD; heard++) {
        heard->age += seconds;
        heard->caption = heard->age < HEARD_SECONDS ? heard->caption : NULL;
    }
}
