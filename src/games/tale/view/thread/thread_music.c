#include "games/tale/view/thread/thread_music.h"

#include "games/tale/rules/thread/spool.h"
#include "games/tale/rules/thread/thread.h"

enum { SOUND_NOTE, SOUND_ANSWER, SOUND_PLUCK, SOUND_REEL, SOUND_RUNNING_OUT, SOUND_STEP };

static const SoundSpec SOUNDS[] = {
    [SOUND_NOTE] = {"thread_note", 1, 0.5f, 0, .is_music = true},
    [SOUND_ANSWER] = {"thread_note", 1, 0.42f, 0, .is_music = true},
    [SOUND_PLUCK] = {"thread_pluck", 1, 0.7f, 0, "thread_pluck"},
    [SOUND_REEL] = {"thread_reel", 1, 0.16f, 0},
    [SOUND_RUNNING_OUT] = {"thread_reel", 1, 0.4f, 0, "thread_running_out"},
    [SOUND_STEP] = {"echo_step", 1, 0.3f, 4, "echo_steps"},
};

// Ivy's theme, in semitones above a minor key's note. It has the seventh for the sixth, in which
// the tunes differ.
static const float THEME[] = {3, 7, 10, 14, 12, 10, 7, 3, 2, 3, 7, 10, 15, 14, 12, 7};

static const float LAST_SECONDS = 3; // of thread, in which he is warned
static const float USUAL_NOTES_PER_SECOND = 3;

struct ThreadMusic {
    Bank *bank;
    const Music *music;
    double time;               // seconds, for want of a tune
    long long pulse;           // the last on which a note could fall
    int note;                  // the next of the theme
    float reel;                // the part of the way to its next click
    float strides[MAX_ECHOES]; // as of the last tick
};

ThreadMusic *thread_music_load(Arena *arena, Audio *audio, const Music *music, const Data *data,
                               Error *error) {
    ThreadMusic *player = ARENA_NEW(arena, ThreadMusic, 1);
    player->music = music;
    player->bank = bank_load(arena, audio, data, SOUNDS, COUNT_OF(SOUNDS), error);
    return player->bank ? player : NULL;
}

static const Tune *tune_of(const ThreadMusic *player) {
    return player->music ? music_tune(player->music) : NULL;
}

static void pluck(const ThreadMusic *player, int sound, float semitones) {
    float key = tune_of(player) ? (float)tune_of(player)->key : 0;
    bank_play_note(player->bank, sound, v3(0, 0, 0), exp2f((key + semitones) / 12));
}

// A slow tune's beats are halved.
static long long pulse_now(const ThreadMusic *player) {
    if (!tune_of(player)) {
        return (long long)(player->time * (double)USUAL_NOTES_PER_SECOND);
    }
    Pulse pulse = music_pulse(player->music);
    return (long long)(pulse.beat * (pulse.beats_per_second < 2 ? 2 : 1));
}

// The theme runs with the thread, and the echo answers it an octave lower.
static void play_theme(ThreadMusic *player, const TaleState *state) {
    bool is_tied = spool_is_tied(state->spools);
    long long pulse = pulse_now(player);
    if (pulse != player->pulse && (is_tied || echoes_are_moving(state))) {
        pluck(player, is_tied ? SOUND_NOTE : SOUND_ANSWER,
              THEME[player->note] - (is_tied ? 0 : 12));
        player->note = (player->note + 1) % COUNT_OF(THEME);
    }
    player->pulse = pulse;
}

// It clicks faster as he runs, and sharply toward its end.
static void turn_reel(ThreadMusic *player, const TaleState *state, const TaleWorld *world) {
    float left = spool_left(state->spools, world) * world->tuning.thread.seconds;
    float urgency = ramp(LAST_SECONDS, 0, left);
    float rate = urgency > 0 ? 4 + 10 * urgency : 2 + vec3_norm(vec3_flat(state->marks->velocity));
    player->reel += rate * TICK_SECONDS;
    if (player->reel >= 1) {
        player->reel = 0;
        bank_play_note(player->bank, urgency > 0 ? SOUND_RUNNING_OUT : SOUND_REEL, v3(0, 0, 0),
                       1 + 0.5f * urgency);
    }
}

void thread_music_take_tick(ThreadMusic *player, const TaleState *state, const TaleWorld *world,
                            const Events *events) {
    if (state->phase != PHASE_PLAY) {
        return;
    }
    player->time += (double)TICK_SECONDS;
    if (events_include(events, EVENT_KNOTTED) || events_include(events, EVENT_ECHO_BEGAN)) {
        player->note = 0;
    }
    if (events_include(events, EVENT_ECHO_BEGAN) || events_include(events, EVENT_POWER_GAINED)) {
        pluck(player, SOUND_PLUCK, 0);
    }
    play_theme(player, state);
    if (spool_is_tied(state->spools)) {
        turn_reel(player, state, world);
    }
    for (int i = 0; i < MAX_ECHOES; i++) {
        const Mark *body = echo_body(state, i);
        if (body->health > 0 && !body->crouched && floorf(body->stride) > player->strides[i]) {
            bank_play(player->bank, SOUND_STEP, body->feet);
        }
        player->strides[i] = floorf(body->stride);
    }
}
