// What the player has chosen, for both games, in a text file that may be edited by hand.
#pragma once

#include "engine/core/text.h"
#include "engine/sim/game.h"
#include "engine/ui/actions.h"
#include "engine/ui/comfort.h"
#include "engine/ui/language.h"

enum { PLAYER_NAME_SIZE = 64, PLAYER_NAME_LETTERS = 14 };
#define LEAST_SENSITIVITY 0.25f
#define GREATEST_SENSITIVITY 4.0f

enum { PICTURE_COUNT = 4 };
extern const char *const PICTURE_NAMES[PICTURE_COUNT];

typedef struct {
    float volume;                // percent, of everything
    float music, effects, voice; // percent of that
    bool captions;               // for sounds
    int picture;                 // 0 to suit the machine, or 1 + a Quality
    float brightness;            // percent
    bool full_screen, vsync;
    float frame_cap;   // frames a second; 0 for none
    bool holds_rate;   // by drawing the world with fewer pixels
    float sensitivity; // multiplies the mouse's motion
    bool invert_mouse;
    float stick_speed; // multiplies the right stick's turning
    bool invert_stick, aim_assist;
    float rumble; // percent
    bool toggles_sprint, toggles_crouch;
    float speed; // of the game, in percent
    Comfort comfort;
    bool rewind;
    bool ghost; // race the best run
    Difficulty difficulty;
    char name[PLAYER_NAME_SIZE];       // last entered on a scoreboard
    char language[LANGUAGE_CODE_SIZE]; // empty for the system's
    Bindings bindings;
} Settings;

typedef enum {
    SETTING_NUMBER, // a float
    SETTING_SWITCH, // a bool
    SETTING_DIFFICULTY,
    SETTING_PICTURE,
    SETTING_NAME,
    SETTING_LANGUAGE,
    SETTING_KEY,
    SETTING_BUTTON,
} SettingKind;

// One line of the file.
typedef struct {
    char name[32];
    SettingKind kind;
    size_t offset; // in Settings
    float least, most;
    Action action;
} Setting;

Settings settings_defaults(void);
// There must be one of that name.
Setting setting_named(const char *name);

// Takes whatever can be read of a file's text, and the defaults for the rest. False if a line could
// not be read.
bool settings_read(Settings *settings, Text rest, const char *path, Error *error);
// Changes only the values in the `old` text. Comments and unknown keys stay as they are, and a line
// that cannot be read becomes a comment.
void settings_write(Buffer *file, const Settings *settings, Text old);
// Makes in `into` each change that leads from `before` to `after`.
void settings_carry(Settings *into, const Settings *before, const Settings *after);
