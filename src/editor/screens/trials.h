// The bots play a map many times, a slice in each frame, and their wins and injuries are counted.
#pragma once

#include "engine/core/buffer.h"
#include "engine/maze/grid.h"
#include "shell/pilot.h"

enum { TRIALS_GAMES = 30 };

typedef enum { BOT_KIND_CASUAL, BOT_KIND_EXPERT, BOT_KIND_COUNT } BotKind;

// A cell where something went wrong.
typedef struct {
    Cell cell;
    int hurts, deaths;
} Hotspot;

// A zeroed Trials has not begun. Its owner calls trials_release.
typedef struct {
    bool running;
    int played;
    struct {
        int games, wins;
        int win_ticks[TRIALS_GAMES]; // from the quickest
    } tallies[BOT_KIND_COUNT];
    Buffer hotspots;

    Arena arena, game_arena;
    const Game *game;
    Scenario scenario;
    Difficulty difficulty;
    Run *run; // NULL between games
    Pilot pilot;
} Trials;

void trials_release(Trials *trials);
// Forgets any earlier ones. Messages call the map `name`.
bool trials_begin(Trials *trials, const Game *game, Text map, const char *name,
                  Difficulty difficulty, Error *error);
// Plays about this many ticks.
void trials_advance(Trials *trials, int ticks);
// Keeps what has been counted.
void trials_stop(Trials *trials);

// From 0 to 1. The game under way counts by its share of `coins`, if there are any.
float trials_progress(const Trials *trials, int coins);
// Seconds that a new player will beat after a few tries; 0 until a bot has won.
int trials_par(const Trials *trials);

static inline int trials_hotspot_count(const Trials *trials) {
    return (int)(trials->hotspots.size / sizeof(Hotspot));
}

static inline Hotspot *trials_hotspot(const Trials *trials, int index) {
    return (Hotspot *)trials->hotspots.data + index;
}
