// Streams and cross-fades, on the real mix.
#include "engine/audio/music.h"
#include "engine/audio/stream.h"
#include "support/listening.h"

static const char SHORT_LOOP[] = DATA_FOLDER "/sounds/fire.ogg";
static Slice heard;

static void play_slice(Audio *audio, Stream *stream) {
    stream_keep(stream, 1);
    audio_end_frame(audio, SLICE_SECONDS);
    slice_take(&heard, audio);
}

static Stream *open_stream(Audio *audio, const char *path) {
    Stream *stream = stream_new(&test_arena, audio, BUS_MUSIC);
    assert_true(stream_load(stream, path, true, &(Error){0}));
    return stream;
}

// OpenAL's own looping of the whole sound is the measure.
TEST(a_stream_loops_without_a_sample_lost_or_added) {
    Specimen streamed = specimen_of(SHORT_LOOP, 12);
    Audio *audio = audio_open(&test_arena, AUDIO_LOOPBACK);
    assert_between(stream_length(open_stream(audio, SHORT_LOOP)), 1, 5.5f);
    Sound *whole = audio_load(audio, &test_arena, SHORT_LOOP, &(Error){0});
    for (int i = 0; i < streamed.count; i++) {
        audio_loop(audio, 0, whole, (Voicing){1, 1});
        audio_end_frame(audio, 1);
        slice_take(&heard, audio);
        for (int frame = 0; frame < SLICE_FRAMES; frame++) {
            assert_near(streamed.slices[i].samples[frame][0], heard.samples[frame][0], 1e-4f);
        }
    }
}

TEST(a_stream_plays_through_a_frame_of_one_second_and_recovers_from_a_longer_one) {
    Specimen tune = specimen_of_tune("tale/fight", 7);
    Audio *audio = audio_open(&test_arena, AUDIO_LOOPBACK);
    Stream *stream = open_stream(audio, DATA_FOLDER "/music/tale/fight.ogg");
    for (int i = 0; i < 40; i++) {
        if (i % 10 == 0) {
            play_slice(audio, stream);
        } else {
            slice_take(&heard, audio);
        }
        assert_sounds_like(&heard, ((Specimen){&tune.slices[i], 1}));
    }
    for (int i = 0; i < 30; i++) {
        slice_take(&heard, audio);
    }
    assert_silent(&heard);
    for (int i = 0; i < 30; i++) {
        play_slice(audio, stream);
        assert_between(slice_peak(&heard), 0.01f, 1);
    }
    assert_between(stream_time(stream), 7.2f, 8.1f); // as heard; the frames came to 3.4 s
}

TEST(on_a_new_device_a_stream_goes_on_from_its_clock_even_in_a_later_repeat) {
    Specimen streamed = specimen_of(SHORT_LOOP, 8);
    Audio *audio = audio_open(&test_arena, AUDIO_LOOPBACK);
    Stream *stream = open_stream(audio, SHORT_LOOP);
    stream_keep(stream, 1);
    audio_hold(audio, true); // so that only the clock runs, as it does with no device
    audio_end_frame(audio, 7);
    audio_hold(audio, false);
    streams_disconnect(audio);
    streams_connect(audio);
    for (int i = 70; i < streamed.count; i++) {
        play_slice(audio, stream);
        assert_sounds_like(&heard, ((Specimen){&streamed.slices[i], 1}));
    }
    assert_near(stream_time(stream), 8, 0.15);
}

TEST(one_tune_fades_into_the_next_and_one_that_resumes_goes_on_where_it_was) {
    static const Tune CALM = {"dungeon", "explore", .resumes = true};
    static const Tune WILD = {"dungeon", "chase", 1};
    Specimen calm = specimen_of_tune("dungeon/explore", 4);
    Specimen wild = specimen_of_tune("dungeon/chase", 4);
    Audio *audio = audio_open(&test_arena, AUDIO_LOOPBACK);
    Music *music = music_new(&test_arena, audio, OWN_DATA, &(Error){0});
    for (int i = 0; i < 45; i++) {
        bool is_wild = i >= 10 && i < 40;
        music_follow(music, (MusicCue){is_wild ? &WILD : &CALM, is_wild}, &(Error){0});
        music_advance(music, 1, SLICE_SECONDS);
        audio_end_frame(audio, SLICE_SECONDS);
        slice_take(&heard, audio);
        if (i == 14) {
            assert_between(slice_match(&heard, (Specimen){&calm.slices[14], 1}).likeness, 0.3,
                           0.95);
            assert_between(slice_match(&heard, (Specimen){&wild.slices[4], 1}).likeness, 0.3, 0.95);
        } else if (i == 22) {
            assert_sounds_like(&heard, wild);
        }
    }
    assert_sounds_like(&heard, ((Specimen){&calm.slices[23], 3}));
}

TEST(a_tune_that_is_missing_or_damaged_is_named_once_and_then_silent) {
    static const Tune TUNES[] = {{"tale", "nowhere"}, {"", "damaged"}};
    static const char *const FAULTS[] = {"nowhere.ogg: cannot be opened", "is not an Ogg Vorbis"};
    Data data = {{DATA_FOLDER, test_folder()}, 2};
    test_put(data.folders[1], "music/damaged.ogg", (Bytes){(uint8_t *)"OggS and so on", 14});
    Audio *audio = audio_open(&test_arena, AUDIO_LOOPBACK);
    Music *music = music_new(&test_arena, audio, &data, &(Error){0});
    for (int i = 0; i < 4; i++) {
        Error error = {0};
        music_follow(music, (MusicCue){&TUNES[i / 2]}, &error);
        music_advance(music, 1, SLICE_SECONDS);
        audio_end_frame(audio, SLICE_SECONDS);
        slice_take(&heard, audio);
        assert_silent(&heard);
        assert_int_equal(error_is_set(&error), i % 2 == 0);
        assert_mentions(error.text, i % 2 == 0 ? FAULTS[i / 2] : "");
    }
}
