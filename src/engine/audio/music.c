#include "engine/audio/music.h"

#include "engine/audio/stream.h"
#include "engine/core/entries.h"

enum { DECKS = 4 };
static const float LEVEL_SECONDS = 0.5f;
static const float SEMITONE_SECONDS = 0.15f;
static const float INSTANT = 0.001f; // seconds

typedef struct {
    Stream *stream;
    const Tune *tune; // NULL while it is free
    float presence;   // from 0 to 1
    float fade_out;   // seconds
} Deck;

struct Music {
    const Data *data;
    Entries tempos;
    Deck decks[DECKS];
    const Tune *asked;
    Deck *lead; // NULL in silence
    Pulse pulse;
    float level;
    float semitones, semitones_asked;
};

static const Pulse PLAIN_PULSE = {0, 1.5f, 4};

Music *music_new(Arena *arena, Audio *audio, const Data *data, Error *error) {
    Music *music = ARENA_NEW(arena, Music, 1);
    *music = (Music){data, .pulse = PLAIN_PULSE, .level = 1};
    for (int i = 0; i < DECKS; i++) {
        music->decks[i].stream = stream_new(arena, audio, BUS_MUSIC);
    }
    Path path = data_path(data, "music/tracks.txt");
    return entries_read(&music->tempos, arena, path.text, error) ? music : NULL;
}

static Pulse read_pulse(const Entries *tempos, const Tune *tune, Error *error) {
    const Entry *entry = entries_find(tempos, path_format("%s.%s", tune->group, tune->name).text);
    float numbers[3]; // beats a minute, beats a bar, bars
    if (!entry || !entries_numbers(tempos, entry, entry->value, numbers, 3, error)) {
        return PLAIN_PULSE;
    }
    return (Pulse){0, glm_clamp(numbers[0], 20, 400) / 60, (int)glm_clamp(numbers[1], 1, 32)};
}

// The one that has this tune already, or else a free one, or else the faintest.
static Deck *deck_for(Music *music, const Tune *tune) {
    Deck *best = music->decks;
    for (Deck *deck = music->decks; deck < music->decks + DECKS; deck++) {
        if (deck->tune == tune) {
            return deck;
        }
        best = best->tune && (!deck->tune || deck->presence < best->presence) ? deck : best;
    }
    return best;
}

static Path path_of(const Music *music, const Tune *tune) {
    return data_path(music->data, "music/%s/%s.ogg", tune->group, tune->name);
}

static bool is_here(const Music *music, const Tune *tune) {
    return !music->data->fetch || music->data->fetch(path_of(music, tune).text);
}

static void lead_with(Music *music, const Tune *tune, Error *error) {
    Deck *deck = music->lead = deck_for(music, tune);
    if (deck->tune != tune || tune->sequel) {
        *deck = (Deck){deck->stream, tune};
        stream_load(deck->stream, path_of(music, tune).text, !tune->sequel, error);
    }
    music->pulse = read_pulse(&music->tempos, tune, error);
}

void music_follow(Music *music, MusicCue cue, Error *error) {
    Deck *lead = music->lead;
    music->semitones_asked = (float)cue.semitones;
    if (cue.tune && cue.tune != music->asked && !is_here(music, cue.tune)) {
        cue.tune = NULL;
    }
    if (cue.tune != music->asked) {
        // A cut also cuts short whatever was already on its way out.
        for (Deck *deck = music->decks; deck < music->decks + DECKS; deck++) {
            deck->fade_out = deck == lead ? cue.fade_out : glm_min(deck->fade_out, cue.fade_out);
        }
        music->asked = cue.tune;
        music->lead = NULL;
        if (cue.tune) {
            lead_with(music, cue.tune, error);
        }
    } else if (lead && lead->tune->sequel && is_here(music, lead->tune->sequel) &&
               stream_time(lead->stream) > (double)stream_length(lead->stream)) {
        lead->fade_out = cue.fade_out;
        lead_with(music, lead->tune->sequel, error);
    }
}

void music_advance(Music *music, float level, float seconds) {
    music->level = approach(music->level, level, seconds / LEVEL_SECONDS);
    music->semitones =
        approach(music->semitones, music->semitones_asked, seconds / SEMITONE_SECONDS);
    for (Deck *deck = music->decks; deck < music->decks + DECKS; deck++) {
        if (!deck->tune) {
            continue;
        }
        bool leads = deck == music->lead;
        float fade = leads ? deck->tune->fade_in : deck->fade_out;
        bool was_heard = deck->presence > 0; // one frame at no gain, so that it ends with no click
        deck->presence = approach(deck->presence, leads, seconds / glm_max(fade, INSTANT));
        if (leads || was_heard) {
            stream_set_speed(deck->stream, exp2f(music->semitones / 12));
            // On a quarter of a sine, two tunes keep their power as they cross.
            stream_keep(deck->stream, music->level * sinf(deck->presence * PI / 2));
        } else if (!deck->tune->resumes) {
            stream_unload(deck->stream);
            deck->tune = NULL;
        }
    }
}

const Tune *music_tune(const Music *music) {
    return music->lead ? music->lead->tune : NULL;
}

Pulse music_pulse(const Music *music) {
    Pulse pulse = music->pulse;
    pulse.beat =
        music->lead ? stream_time(music->lead->stream) * (double)pulse.beats_per_second : 0;
    return pulse;
}
