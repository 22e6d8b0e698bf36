// Ogg files that hold more, or other, than Vorbis. ffmpeg made them all from one MP3 with cover
// art.
#include "engine/audio/ogg.h"
#include "engine/audio/stream.h"
#include "support/listening.h"

#define SOUNDS DATA_FOLDER "/../tests/sounds/"

TEST(cover_art_makes_no_difference_to_a_stream_or_an_effect) {
    Specimen plain = specimen_of(SOUNDS "no-cover-art.ogg", 1);
    Specimen covered = specimen_of(SOUNDS "cover-art.ogg", 1);
    assert_between(slice_peak(covered.slices), 0.01f, 1);
    assert_memory_equal(covered.slices, plain.slices, (size_t)plain.count * sizeof(Slice));

    Audio *audio = audio_open(&test_arena, AUDIO_LOOPBACK);
    Slice *heard = ARENA_NEW(&test_arena, Slice, 1);
    audio_play(audio, audio_load(audio, &test_arena, SOUNDS "cover-art.ogg", &(Error){0}),
               (Voicing){1, 1});
    audio_end_frame(audio, SLICE_SECONDS);
    slice_take(heard, audio);
    assert_sounds_like(heard, plain);
}

TEST(another_kind_of_sound_is_named_with_the_remedy) {
    Error error = {0};
    assert_null(ogg_read_vorbis(&test_arena, SOUNDS "opus.ogg", &error).data);
    assert_mentions(error.text, "opus.ogg: holds Opus sound");
    assert_mentions(error.text, "libvorbis");
}

TEST(a_file_that_is_cut_off_anywhere_plays_or_is_refused_by_name) {
    Bytes file = test_read(SOUNDS "cover-art.ogg");
    Stream *stream = stream_new(&test_arena, audio_open(&test_arena, AUDIO_SILENT), BUS_MUSIC);
    for (size_t size = 0; size < file.size; size += 1 + size / 4) {
        Error error = {0};
        const char *path = test_file(file.data, size);
        if (!stream_load(stream, path, false, &error)) {
            assert_mentions(error.text, path);
        }
    }
}
