// Which language the window speaks.
#pragma once

#include "engine/ui/language.h"
#include "engine/ui/ui.h"

typedef struct {
    Arena texts;                       // of the language in use
    char system[LANGUAGE_CODE_SIZE];   // the first of the system's that is offered, or English
    char given[LANGUAGE_CODE_SIZE];    // on the command line; it holds until the setting changes
    char setting[LANGUAGE_CODE_SIZE];  // as it was last seen
    char given_up[LANGUAGE_CODE_SIZE]; // one that could not be had, and is not tried again
    bool has_seen_setting;
} Languages;

// Whether the game has the language that the command line names.
bool languages_check(const char *code, Error *error);

// Gives `ui` its texts, which last until `arena` is released. `given` may be NULL. A picture must
// not depend on the machine that it is made on, so an offscreen one ignores the system's language.
bool languages_open(Languages *languages, Arena *arena, Ui *ui, const char *given, bool offscreen,
                    Error *error);
// Between frames: changes to the language of the setting, once a browser has fetched it. An empty
// setting means the system's.
void languages_follow(Languages *languages, Ui *ui, const char *setting, Error *error);
// Reads the texts again, for other mods. On failure the old ones stay.
bool languages_reload(Languages *languages, Ui *ui, Error *error);
