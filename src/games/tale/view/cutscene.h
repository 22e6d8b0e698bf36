// Still pictures under scrolling text, with a narrator. data/tale/story.txt holds the scripts.
#pragma once

#include "engine/audio/stream.h"
#include "engine/ui/devices.h"
#include "games/tale/rules/input.h"
#include "games/tale/view/assets.h"
#include "games/tale/view/moment.h"
#include "games/tale/view/sounds.h"

enum { CUTSCENE_MAX_PARAGRAPHS = 24 };

// One paragraph, and the picture that it is read over.
typedef struct {
    Text words;
    const Texture *still;
    bool has_pendulum;
} Paragraph;

typedef struct {
    Entries story;
    Arena arena;   // of the scene that is open
    Stream *voice; // has this paragraph's recording, if there is one
    bool open;
    int scene;
    Paragraph paragraphs[CUTSCENE_MAX_PARAGRAPHS];
    int paragraph_count, paragraph;
    float time, paragraph_time, still_time; // seconds since each began
    float scroll;                           // lines
    const Texture *fading;                  // the still before this one
    float fading_time;
    int still_count; // shown so far
    bool is_held;    // since the window lost the focus
} Cutscene;

// Lasts until `arena` is released.
Cutscene *cutscene_new(Arena *arena, const Data *data, Error *error);
void cutscene_close(Cutscene *cutscene);

// A scene that a level names and the story lacks, which play passes over; or NULL.
const char *cutscene_first_unwritten(const Data *data, const TaleWorld *world);
// Where the recording of exactly these words would be.
Path cutscene_recording(const Data *data, Text words);

// Shows one frame, opening the scene first if need be, and returns the player's command. The
// narrator pauses in any frame in which it is not shown.
Input cutscene_show(Cutscene *cutscene, const TaleState *state, const TaleWorld *world,
                    Devices devices, const Assets *assets, Sounds *sounds, Error *error);
// Over the world, while the prologue is played: the offer to skip it, and its fading out.
Input cutscene_show_prologue(Ui *ui, const TaleState *state, const TaleWorld *world);
// Only the picture that it has come to, behind a menu. False if no scene is open.
bool cutscene_draw_still(const Cutscene *cutscene, Canvas *canvas);
// Whether the player has asked, in this frame, to skip what is showing. Escape only pauses.
bool cutscene_is_skipped(const Ui *ui);
// Says in a corner, by the text `key`, how to skip. Fingers get a button, which counts as the key.
void cutscene_offer_skip(Ui *ui, const char *key);
