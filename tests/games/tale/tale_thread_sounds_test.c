// The thread in the real mix: its captions, and its place in the music.
#include "games/tale/rules/mark.h"
#include "games/tale/rules/thread/thread.h"
#include "games/tale/view/sounds.h"
#include "games/tale/view/thread/thread_music.h"
#include "support/listening.h"
#include "support/tale_stage.h"

#include <string.h>

static const float D4 = 293.66f; // hertz
static Slice heard;

typedef struct {
    Stage *stage;
    Audio *audio;
    Music *music;
    Sounds *sounds;
    ThreadMusic *thread;
} Ear;

static Ear open_ear(AudioOutput output) {
    Ear ear = {stage_plain(DIFFICULTY_NORMAL), audio_open(&test_arena, output)};
    stage_clear_of(ear.stage, ROLE_PACK);
    ear.stage->state->echoes_allowed = 1;
    ear.music = music_new(&test_arena, ear.audio, OWN_DATA, &(Error){0});
    ear.sounds = sounds_load(&test_arena, ear.audio, OWN_DATA, &(Error){0});
    ear.thread = thread_music_load(&test_arena, ear.audio, ear.music, OWN_DATA, &(Error){0});
    return ear;
}

// The tune keeps its time, but at no volume.
static void step(Ear *ear, int buttons) {
    Stage *stage = ear->stage;
    stage_press(stage, buttons);
    audio_listen(ear->audio, mark_eye(stage->mark), direction_of(stage->mark->yaw, 0));
    sounds_take_events(ear->sounds, stage->state, &stage->events);
    thread_music_take_tick(ear->thread, stage->state, stage->world, &stage->events);
    music_advance(ear->music, 0, TICK_SECONDS);
    audio_end_frame(ear->audio, TICK_SECONDS);
}

static bool is_captioned(const Ear *ear, const char *caption) {
    bool is_there = false;
    for (int i = 0; i < AUDIO_HEARD; i++) {
        const char *shown = audio_heard(ear->audio)[i].caption;
        is_there |= shown && strcmp(shown, caption) == 0;
    }
    return is_there;
}

// Gives the seconds that it took.
static float await_caption(Ear *ear, const char *caption) {
    Entries words;
    assert_true(entries_read(&words, &test_arena, DATA_FOLDER "/words/captions.txt", &(Error){0}));
    assert_non_null(entries_find(&words, path_format("caption.%s", caption).text));
    int ticks = 0;
    for (; !is_captioned(ear, caption); ticks++) {
        assert_between(ticks, 0, 15 * TICKS_PER_SECOND);
        step(ear, 0);
    }
    return (float)ticks * TICK_SECONDS;
}

TEST(a_knot_a_pull_and_all_that_the_echo_does_are_captioned) {
    Ear ear = open_ear(AUDIO_SILENT);
    step(&ear, BUTTON_THREAD);
    await_caption(&ear, "thread_tie");
    ear.stage->input.forward = 127;
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        step(&ear, tick == 50 ? BUTTON_FIRE : 0);
    }
    ear.stage->input.forward = 0;
    step(&ear, BUTTON_THREAD);
    assert_near(await_caption(&ear, "thread_pluck"), 0.35f, 0.05f);
    step(&ear, BUTTON_THREAD);
    await_caption(&ear, "thread_refused");
    await_caption(&ear, "echo_steps");
    await_caption(&ear, "echo_fires");
    for (int i = 0; i < AUDIO_HEARD; i++) {
        const Heard *slot = &audio_heard(ear.audio)[i];
        if (slot->caption && strcmp(slot->caption, "echo_fires") == 0) {
            assert_true(slot->is_placed);
            assert_near(flat_distance(slot->position, echo_body(ear.stage->state, 0)->feet), 0, 0);
        }
    }
}

TEST(the_spool_warns_three_seconds_before_it_runs_out) {
    Ear ear = open_ear(AUDIO_SILENT);
    step(&ear, BUTTON_THREAD);
    await_caption(&ear, "thread_running_out");
    assert_near(await_caption(&ear, "thread_loose"), 2.9f, 0.2f);
}

static void listen(Ear *ear) {
    for (int tick = 0; (float)tick * TICK_SECONDS < SLICE_SECONDS - 0.001f; tick++) {
        step(ear, 0);
    }
    slice_take(&heard, ear->audio);
}

// Of the strongest note in the last slice, within an octave and a half of D4.
static int loudest_semitone(void) {
    int loudest = 0;
    float most = 0;
    for (int semitone = -18; semitone <= 18; semitone++) {
        float rate = TAU * D4 * exp2f((float)semitone / 12) / AUDIO_RATE;
        Vec2 sum = v2(0, 0);
        for (int i = 0; i < SLICE_FRAMES; i++) {
            sum.x += heard.samples[i][0] * cosf(rate * (float)i);
            sum.y += heard.samples[i][0] * sinf(rate * (float)i);
        }
        loudest = glms_vec2_norm(sum) > most ? semitone : loudest;
        most = glm_max(most, glms_vec2_norm(sum));
    }
    return loudest;
}

static Ear tie_under(const Tune *tune) {
    Ear ear = open_ear(AUDIO_LOOPBACK);
    music_follow(ear.music, (MusicCue){tune}, &(Error){0});
    audio_set_level(ear.audio, BUS_EFFECTS, 0);
    for (int i = 0; i < 12; i++) {
        listen(&ear);
    }
    assert_silent(&heard);
    step(&ear, BUTTON_THREAD);
    return ear;
}

// Listens on to the slice in which a note begins.
static void await_note(Ear *ear) {
    float before = 0;
    int slices = 0;
    do {
        assert_between(slices++, 0, 8);
        before = slice_peak(&heard);
        listen(ear);
    } while (slice_peak(&heard) < 1.3f * before + 0.01f);
}

TEST(the_thread_plucks_ivys_theme_in_the_key_and_on_the_beat_of_the_tune) {
    static const Tune IN_A_MINOR = {"tale", "island", .key = -5};
    static const int OPENING[] = {3, 7, 10, 14};
    Ear ear = tie_under(&IN_A_MINOR);
    for (int i = 0; i < COUNT_OF(OPENING); i++) {
        await_note(&ear);
        assert_int_equal(loudest_semitone(), IN_A_MINOR.key + OPENING[i]);
        assert_between(fmod(2 * music_pulse(ear.music).beat, 1), 0, 0.5);
    }
}

TEST(with_the_music_off_the_theme_is_silent_and_the_pull_is_not) {
    static const Tune IN_D_MINOR = {"tale", "temple"};
    Ear ear = tie_under(&IN_D_MINOR);
    audio_set_level(ear.audio, BUS_MUSIC, 0);
    for (int i = 0; i < 12; i++) {
        listen(&ear);
        assert_silent(&heard);
    }
    audio_set_level(ear.audio, BUS_EFFECTS, 1);
    step(&ear, BUTTON_THREAD);
    for (int i = 0; i < 7; i++) {
        listen(&ear);
        assert_between(slice_peak(&heard), 0.03f, 0.9f);
    }
    assert_int_equal((loudest_semitone() + 24) % 12, 0);
}
