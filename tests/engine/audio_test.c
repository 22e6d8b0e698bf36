// The real mix, measured through OpenAL's loopback device.
#include "engine/audio/bank.h"
#include "engine/core/folder.h"
#include "support/testing.h"

#include <string.h>

enum { FRAMES = AUDIO_RATE / 4 };

static const SoundSpec SOUNDS[] = {{"minotaur_roar", 1, 0.5f, 4}, {"rewind", 1, 0.5f, 0}};

// The root mean square of the left and right channels over the next quarter of a second.
static Vec2 loudness(Audio *audio) {
    float(*samples)[2] = arena_alloc(&test_arena, FRAMES, sizeof *samples);
    audio_mix(audio, samples[0], FRAMES);
    Vec2 sum = v2(0, 0);
    for (int i = 0; i < FRAMES; i++) {
        sum = glms_vec2_add(sum, v2(glm_pow2(samples[i][0]), glm_pow2(samples[i][1])));
    }
    return v2(sqrtf(sum.x / FRAMES), sqrtf(sum.y / FRAMES));
}

// The listener faces north, so east is to the right.
static Vec2 roar_from(Vec3 position, float volume) {
    Arena arena = {0};
    Audio *audio = audio_open(&arena, AUDIO_LOOPBACK);
    Bank *bank = bank_load(&arena, audio, OWN_DATA, SOUNDS, 1, &(Error){0});
    audio_set_volume(audio, volume);
    audio_listen(audio, v3(0, 0, 0), v3(0, 0, -1));
    bank_play_note(bank, 0, position, 1);
    Vec2 heard = loudness(audio);
    arena_release(&arena);
    return heard;
}

TEST(a_sound_comes_from_its_side_and_fades_with_distance) {
    Vec2 right = roar_from(v3(4, 0, 0), 1);
    Vec2 left = roar_from(v3(-4, 0, 0), 1);
    assert_between(right.y, 0.01f, 1);
    assert_true(right.y > 3 * right.x && left.x > 3 * left.y);
    assert_near(roar_from(v3(16, 0, 0), 1).y / right.y, 0.25f, 0.02f);
}

TEST(the_volume_governs_everything_down_to_silence) {
    float full = roar_from(v3(0, 0, -2), 1).x;
    assert_near(roar_from(v3(0, 0, -2), 0.5f).x / full, 0.25f, 0.02f);
    assert_between(roar_from(v3(0, 0, -2), 0).x, 0, 1e-4f);
}

TEST(a_loop_lasts_while_it_is_kept_and_then_fades) {
    Audio *audio = audio_open(&test_arena, AUDIO_LOOPBACK);
    Bank *bank = bank_load(&test_arena, audio, OWN_DATA, SOUNDS, 2, &(Error){0});
    for (int quarter = 0; quarter < 16; quarter++) {
        if (quarter < 12) {
            bank_keep(bank, 0, 1, v3(0, 0, 0));
        }
        audio_end_frame(audio, 0.25f);
        float heard = loudness(audio).x;
        assert_true(quarter >= 12 || heard > 0.003f);
        assert_true(quarter < 15 || heard < 1e-4f);
    }
}

TEST(every_shipped_sound_decodes_and_is_neither_silent_nor_clipped) {
    static const char *const FOLDERS[] = {DATA_FOLDER "/sounds", DATA_FOLDER "/sounds/dungeon"};
    Audio *audio = audio_open(&test_arena, AUDIO_LOOPBACK);
    for (int folder = 0; folder < COUNT_OF(FOLDERS); folder++) {
        Listing files = folder_list(&test_arena, FOLDERS[folder], "", ".ogg");
        assert_between(files.count, 20, 200);
        for (int i = 0; i < files.count; i++) {
            Arena arena = {0};
            Path path = path_format("%s/%s", FOLDERS[folder], files.names[i]);
            Sound *sound = audio_load(audio, &arena, path.text, &(Error){0});
            assert_non_null(sound);
            audio_play(audio, sound, (Voicing){1, 1});
            float heard = glm_max(loudness(audio).x, loudness(audio).x);
            arena_release(&arena);
            assert_between(heard, 0.003f, 0.4f);
        }
    }
}
