// One tune at a time, cross-fading into the next.
#pragma once

#include "engine/audio/audio.h"
#include "engine/core/data.h"

typedef struct Tune {
    const char *group, *name;  // its file is data/music/GROUP/NAME.ogg
    float fade_in;             // seconds
    bool resumes;              // after another tune it goes on where it stopped
    const struct Tune *sequel; // follows one playing of it; NULL for a tune that loops
    int key; // semitones from D minor to its key, for notes that are played over it
} Tune;

typedef struct {
    const Tune *tune; // must outlive the Music; NULL for silence
    float fade_out;   // seconds, for the tune before it
    int semitones;    // by which it is played faster and higher
} MusicCue;

// Where a tune has got to.
typedef struct {
    double beat; // counts on through every repeat
    float beats_per_second;
    int beats_per_bar;
} Pulse;

typedef struct Music Music;

// Reads the tempos in data/music/tracks.txt. Lasts until `arena` is released.
Music *music_new(Arena *arena, Audio *audio, const Data *data, Error *error);

// Changes nothing while the tune is the one last asked for. A tune that cannot be loaded is an
// error once, and then plays as silence. One that is still being fetched begins when it comes.
void music_follow(Music *music, MusicCue cue, Error *error);
// Once a frame, before audio_end_frame. `level` is from 0 to 1, and is reached gently.
void music_advance(Music *music, float level, float seconds);

// The one that is playing or fading in; NULL for none.
const Tune *music_tune(const Music *music);
Pulse music_pulse(const Music *music);
