// Still pictures under scrolling text, with a narrator. data/tale/story.txt holds the scripts.
#pragma once

#include "engine/audio/stream.h"
#include "games/tale/view/assets.h"
#include "games/tale/view/sounds.h"
#include "games/tale/view/view.h"

enum { CUTSCENE_MAX_BEATS = 24 };

// One paragraph, and the picture that it is read over.
typedef struct {
    Text words;
    const Texture *still;
    bool has_pendulum;
} Beat;

typedef struct {
    Entries story;
    Arena arena;   // of the scene that is open
    Stream *voice; // has this beat's recording, if there is one
    bool open;
    SceneId scene;
    Beat beats[CUTSCENE_MAX_BEATS];
    int beat_count, beat;
    float time, beat_time, still_time; // seconds since each began
    float scroll;                      // lines
    const Texture *fading;             // the still before this one
    float fading_time;
    int still_count; // shown so far
    bool is_held;    // since the window lost the focus
} Cutscene;

// Lasts until `arena` is released.
Cutscene *cutscene_new(Arena *arena, const Data *data, Error *error);
void cutscene_close(Cutscene *cutscene);

// Where the recording of exactly these words would be.
Path cutscene_recording(const Data *data, Text words);

// Shows one frame, opening the scene first if need be, and returns the player's command. The
// narrator pauses in any frame in which it is not shown.
Input cutscene_show(Cutscene *cutscene, const TaleState *state, Devices devices,
                    const Assets *assets, Sounds *sounds, Error *error);
