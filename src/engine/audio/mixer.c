// The listener and the buses.
#include "engine/audio/mixer.h"

static const float HEADROOM = 0.7f;
static const float DUCKED[BUS_COUNT] = {[BUS_EFFECTS] = 0.6f, [BUS_MUSIC] = 0.35f, [BUS_VOICE] = 1};

void mixer_connect(Audio *audio) {
    audio_set_volume(audio, audio->volume);
    audio_listen(audio, audio->ear, audio->ahead);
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
    audio->volume = volume;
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
