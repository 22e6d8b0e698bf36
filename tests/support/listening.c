#include "support/listening.h"

#include "engine/audio/stream.h"

void slice_take(Slice *slice, Audio *audio) {
    audio_mix(audio, slice->samples[0], SLICE_FRAMES);
}

Vec2 slice_loudness(const Slice *slice) {
    Vec2 sum = v2(0, 0);
    for (int i = 0; i < SLICE_FRAMES; i++) {
        sum.x += glm_pow2(slice->samples[i][0]);
        sum.y += glm_pow2(slice->samples[i][1]);
    }
    return v2(sqrtf(sum.x / SLICE_FRAMES), sqrtf(sum.y / SLICE_FRAMES));
}

float slice_peak(const Slice *slice) {
    float peak = 0;
    for (int i = 0; i < SLICE_FRAMES; i++) {
        peak = glm_max(peak, glm_max(fabsf(slice->samples[i][0]), fabsf(slice->samples[i][1])));
    }
    return peak;
}

float slice_brightness(const Slice *slice) {
    float sum = 0;
    for (int i = 1; i < SLICE_FRAMES; i++) {
        sum += glm_pow2(slice->samples[i][0] - slice->samples[i - 1][0]);
    }
    return sqrtf(sum / SLICE_FRAMES) / slice_loudness(slice).x;
}

Specimen specimen_of(const char *path, float seconds) {
    int count = (int)(seconds / SLICE_SECONDS);
    Specimen specimen = {ARENA_NEW(&test_arena, Slice, count), count};
    Arena arena = {0};
    Audio *audio = audio_open(&arena, AUDIO_LOOPBACK);
    Stream *stream = stream_new(&arena, audio, BUS_MUSIC);
    assert_true(stream_load(stream, path, true, &(Error){0}));
    for (int i = 0; i < count; i++) {
        stream_keep(stream, 1);
        audio_end_frame(audio, SLICE_SECONDS);
        slice_take(&specimen.slices[i], audio);
    }
    arena_release(&arena);
    return specimen;
}

Specimen specimen_of_tune(const char *name, float seconds) {
    return specimen_of(data_path(OWN_DATA, "music/%s.ogg", name).text, seconds);
}

static float dot(const Slice *a, const Slice *b) {
    float sum = 0;
    for (int i = 0; i < SLICE_FRAMES; i += 3) {
        sum += a->samples[i][0] * b->samples[i][0] + a->samples[i][1] * b->samples[i][1];
    }
    return sum;
}

// A stream starts and pauses only between slices, so no other offset need be tried.
Match slice_match(const Slice *slice, Specimen specimen) {
    const float least = 1e-12f;
    float power = dot(slice, slice) + least;
    Match best = {0};
    for (int i = 0; i < specimen.count; i++) {
        float shared = dot(slice, &specimen.slices[i]);
        float own = dot(&specimen.slices[i], &specimen.slices[i]) + least;
        Match match = {i, shared / sqrtf(power * own), shared / own};
        best = match.likeness > best.likeness ? match : best;
    }
    return best;
}
