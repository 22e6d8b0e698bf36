// A table of sound effects, loaded together and played by number.
#pragma once

#include "engine/audio/audio.h"
#include "engine/core/data.h"

enum { BANK_MOST_TAKES = 3 };

typedef struct {
    const char *name; // its file in data/sounds, without ".ogg"
    int takes;        // several are the files NAME_1, NAME_2 and so on; with none it is silent
    float gain;
    float radius;        // metres; 0 for a sound that is the player's own
    const char *caption; // its text is caption.NAME in data/words; NULL for none
    bool is_music;       // a note that belongs to the tune
} SoundSpec;

typedef struct Bank Bank;

// Borrows `specs`, and lasts until `arena` is released.
Bank *bank_load(Arena *arena, Audio *audio, const Data *data, const SoundSpec *specs, int count,
                Error *error);

// Each placed sound gets its muffling from `muffler` as it starts. Borrows `context`.
void bank_muffle(Bank *bank, Muffler *muffler, const void *context);
// Call it in every frame after that, so that sounds that are already playing are updated too.
void bank_follow_ear(Bank *bank);

// One of its takes, at a pitch that varies a little.
void bank_play(Bank *bank, int sound, Vec3 position);
// At exactly this pitch; 1 is as recorded.
void bank_play_note(Bank *bank, int sound, Vec3 position, float pitch);
// As audio_loop does.
void bank_keep(Bank *bank, int slot, int sound, Vec3 position);
