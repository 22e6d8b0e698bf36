// A game's rules, as the code that saves, replays and rewinds any game sees them.
#pragma once

#include "engine/core/data.h"
#include "engine/core/text.h"
#include "engine/maze/problems.h"
#include "engine/sim/events.h"
#include "engine/sim/track.h"

enum { SCENARIO_LAST_NUMBER = 1 << 20 };

// The ways in which a game may be played.
typedef enum {
    SCENARIO_CAMPAIGN, // from its start to its end
    SCENARIO_LEVEL,    // one of its numbered levels
    SCENARIO_ENDLESS,  // one generated maze of an endless run
    SCENARIO_OWN_MAP,  // a player's map
    SCENARIO_RUSH,     // a generated maze against the clock
} ScenarioKind;

// What is played: everything that a world is built from, apart from the game's own data.
typedef struct {
    const struct Rules *rules;
    Text map; // borrowed
    ScenarioKind kind;
    int number; // of the level, or of the maze in its run, from 1; 0 for the other kinds
    const void *world;
    uint64_t world_hash;
} Scenario;

// Something that a game counts, like "health" or "coins".
typedef struct {
    const char *name;
    int value;
    bool is_reported; // by name, in the JSON of a result
} Stat;

enum { SUMMARY_MOST_STATS = 6 };

// What any game's state comes to.
typedef struct {
    Setup setup;
    Outcome outcome;    // never a timeout
    const char *ending; // NULL for none
    const char *place;  // a word for where the player is, or the map's title
    int play_ticks;
    Stat stats[SUMMARY_MOST_STATS]; // each game has its own
    Vec3 eye;
    float yaw, pitch;
    float second_yaw; // of the second player, if there is one
    bool steered;     // the mouse and keys move somebody
    bool waiting;     // nothing more will happen without a command
    int setting;      // changes when the picture must cut, and not glide
} Summary;

// 0 for one that the game does not count.
int summary_stat(Summary summary, const char *name);
// Of two summaries of one game.
bool summary_stats_agree(Summary a, Summary b);

// A stretch of play, for judging a game's pace. Its strings last as long as the world.
typedef struct {
    const char *name, *kind;
} PlayBeat;

typedef struct Rules {
    const char *name;
    int version;          // of the fields that `visit` and `track` describe, from 1
    int migrated_version; // `visit` can only read states up to this, and not hash them; or 0
    int event_kinds;
    int surface_kinds;         // that an event may name
    uint64_t untracked_events; // a bit for each of the first 64 kinds that is too common to track

    // Builds the scenario's world in `arena`. Messages call the map `name`.
    bool (*load)(Scenario *scenario, Arena *arena, const Data *data, const char *name,
                 Problems *problems, Error *error);
    size_t (*state_size)(const void *world);
    // Working memory for `step`, which carries nothing from one tick to the next. May be NULL.
    void *(*scratch_new)(Arena *arena, const void *world);
    void (*begin)(void *state, const void *world, Setup setup);
    // Reads one input for each player of the setup.
    void (*step)(void *state, const void *world, void *scratch, const Input inputs[MAX_PLAYERS],
                 Events *events);
    void (*visit)(Serial *serial, void *state, const void *world);
    // Makes a state that was read safe to step and to draw. One from real play in the same world
    // stays as it is.
    void (*settle)(void *state, const void *world);
    // Whatever it reads leaves a state that is safe to draw.
    void (*track)(Track *track, void *state, const void *world);
    Summary (*summarise)(const void *state, const void *world);
    PlayBeat (*beat)(const void *state, const void *world); // may be NULL
} Rules;
