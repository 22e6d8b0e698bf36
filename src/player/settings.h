// What the player has chosen, for both games, in a text file that may be edited by hand.
#pragma once

#include "game/game.h"
#include "ui/actions.h"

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
    bool vsync;
    float frame_cap;   // frames a second; 0 for none
    bool holds_rate;   // by drawing the world with fewer pixels
    float sensitivity; // multiplies the mouse's motion
    bool invert_mouse;
    bool rewind;
    bool ghost; // race the best run
    Difficulty difficulty;
    char name[PLAYER_NAME_SIZE]; // last entered on a scoreboard
    Bindings bindings;
} Settings;

Settings settings_defaults(void);

// Takes whatever can be read, and the defaults for the rest. False if a line or the file could not
// be read; a file that is not there is no fault.
bool settings_load(Settings *settings, const char *path, Error *error);
// Changes only the values in the file. Comments and unknown keys stay as they are, and a line that
// cannot be read becomes a comment.
bool settings_save(const Settings *settings, const char *path, Error *error);
