// A game's rules, as the code that saves, replays and rewinds any game sees them.
#pragma once

#include "engine/core/data.h"
#include "engine/core/text.h"
#include "engine/maze/problems.h"
#include "engine/sim/events.h"
#include "engine/sim/track.h"

enum { SCENARIO_LAST_STAGE = 1 << 20 };

// What is played: everything that a world is built from, apart from the game's own data.
typedef struct {
    const struct Rules *rules;
    Text map;     // borrowed
    bool own_map; // a player's, and not one of the game's
    int level;    // the number of a designed level, or 0
    int stage;    // the number of a maze in an endless run, or 0
    const void *world;
    uint64_t world_hash;
} Scenario;

// What any game's state comes to.
typedef struct {
    Setup setup;
    Outcome outcome;    // never a timeout
    const char *ending; // NULL for none
    const char *place;  // a word for where the player is, or the map's title
    int play_ticks;
    int health, kills, coins, shots_fired;
    Vec3 eye;
    float yaw, pitch;
    bool steered; // the mouse and keys move somebody
    bool waiting; // nothing more will happen without a command
    int setting;  // changes when the picture must cut, and not glide
} Summary;

// A stretch of play, for judging a game's pace. Its strings last as long as the world.
typedef struct {
    const char *name, *kind;
} PlayBeat;

typedef struct Rules {
    const char *name;
    int version;               // of the fields that `visit` and `track` describe, from 1
    int migrated_version;      // `visit` can only read states up to this, and not hash them; or 0
    int event_kinds;           // at most 64
    int surface_kinds;         // that an event may name
    uint64_t untracked_events; // a bit for each kind that is too common to keep in a track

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
