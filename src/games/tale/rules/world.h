// All that is fixed and affects play. Nothing changes a world once it is loaded.
#pragma once

#include "games/tale/rules/cave.h"
#include "games/tale/rules/island.h"
#include "games/tale/rules/rig.h"
#include "games/tale/rules/temple.h"
#include "games/tale/rules/tuning.h"

typedef enum {
    MINOTAUR_CLIP_IDLE,
    MINOTAUR_CLIP_WALK,
    MINOTAUR_CLIP_RUN,
    MINOTAUR_CLIP_ROAR,
    MINOTAUR_CLIP_THROW,
    MINOTAUR_CLIP_PAW,
    MINOTAUR_CLIP_LEAP,
    MINOTAUR_CLIP_FLINCH,
    MINOTAUR_CLIP_DEATH,
    MINOTAUR_CLIP_COUNT,
    INFERNO_CLIP_FAN = MINOTAUR_CLIP_COUNT, // the second form has all of the above, and these
    INFERNO_CLIP_STOMP,
    INFERNO_CLIP_BRACE,
    INFERNO_CLIP_CHARGE,
    INFERNO_CLIP_STUN,
    INFERNO_CLIP_COUNT,
} MinotaurClip;

typedef enum {
    CRITTER_CLIP_IDLE,
    CRITTER_CLIP_WALK,
    CRITTER_CLIP_SPRAY,
    CRITTER_CLIP_FLINCH,
    CRITTER_CLIP_DEATH,
    CRITTER_CLIP_COUNT,
} CritterClip;

typedef enum {
    PROWLER_CLIP_IDLE,
    PROWLER_CLIP_WALK,
    PROWLER_CLIP_RUN,
    PROWLER_CLIP_SNARL,
    PROWLER_CLIP_LUNGE,
    PROWLER_CLIP_FLINCH,
    PROWLER_CLIP_DEATH,
    PROWLER_CLIP_COUNT,
} ProwlerClip;

typedef enum { PLACE_ISLAND, PLACE_TEMPLE, PLACE_CAVE, PLACE_COUNT } PlaceId;

enum { JOURNAL_STONES = 7 };

// One page of Ah Beng's journal.
typedef struct {
    PlaceId place;
    Vec3 position;
    float yaw; // the way that its writing faces
} JournalStone;

typedef struct {
    TaleTuning tuning;
    Island island;
    TempleMap temple;
    Cave cave;
    bool temple_only; // a player's map: the game is that temple alone
    int stone_count;
    JournalStone stones[JOURNAL_STONES]; // the island's, and then the temple's row by row
    Vec3 beacons[BEACON_COUNT];          // the foot of each
    const Post *posts;                   // one for each critter
    Rig minotaur, inferno, critter, prowler;
    int minotaur_palm, inferno_palm; // the bone that fireballs leave
    uint64_t hash;
} TaleWorld;

// The temple's critters come first, and then the cave's.
static inline int world_critter_count(const TaleWorld *world) {
    return world->temple.critter_count + (world->temple_only ? 0 : world->cave.critter_count);
}

static inline PlaceId critter_place(const TaleWorld *world, int index) {
    return index < world->temple.critter_count ? PLACE_TEMPLE : PLACE_CAVE;
}

static inline PlaceId beacon_place(int beacon) {
    if (beacon < FIRST_TEMPLE_BEACON) {
        return PLACE_ISLAND;
    }
    return beacon < FIRST_CAVE_BEACON ? PLACE_TEMPLE : PLACE_CAVE;
}

// `features` are the FEATURE_ bits that still stand.
Place world_place(const TaleWorld *world, PlaceId place, int features);
// The bare ground under or over a point, whatever stands on it.
Vec3 world_ground(const TaleWorld *world, PlaceId place, Vec3 point);

// The file of the game's own temple.
Path world_temple_path(const Data *data);

// Loads from the `data` folder, around the temple in `map`, which messages call `name`. The world
// lives in `arena`, and borrows `map`. Whatever is wrong with the map is also listed in `problems`.
TaleWorld *world_parse(Arena *arena, const Data *data, Text map, bool temple_only, const char *name,
                       Problems *problems, Error *error);
// The same for a player's temple in a file; or for the whole game, if `map_path` is NULL.
TaleWorld *world_load(Arena *arena, const Data *data, const char *map_path, Problems *problems,
                      Error *error);

// Lists the beacons, the critters' posts and the journal stones of all three places. A stone that
// is walled in is left out.
void world_furnish(TaleWorld *world, Arena *arena);

// Only the temple and the tuning, which is all that checking a map takes.
bool world_parse_temple(TaleWorld *world, Arena *arena, const Data *data, Text map,
                        const char *name, Problems *problems, Error *error);
