// All that is fixed and affects play. Nothing changes a world once it is loaded.
#pragma once

#include "tale/rules/island.h"
#include "tale/rules/rig.h"
#include "tale/rules/temple.h"
#include "tale/rules/tuning.h"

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
} MinotaurClip;

typedef enum {
    CRITTER_CLIP_IDLE,
    CRITTER_CLIP_WALK,
    CRITTER_CLIP_SPRAY,
    CRITTER_CLIP_FLINCH,
    CRITTER_CLIP_DEATH,
    CRITTER_CLIP_COUNT,
} CritterClip;

typedef struct {
    Tuning tuning;
    Island island;
    TempleMap temple;
    bool temple_only; // a player's map: the game is that temple alone
    Rig minotaur, critter;
    int minotaur_palm; // the bone that fireballs leave
    uint64_t hash;
} World;

// Loads from the `data` folder, with the temple from `map_path` unless that is NULL. The world
// lives in `arena`. Whatever is wrong with the map is also listed in `problems`.
World *world_load(Arena *arena, const char *data, const char *map_path, Problems *problems,
                  Error *error);

// Only the temple and the tuning, which is all that checking a map takes.
bool world_load_temple(World *world, Arena *arena, const char *data, const char *map_path,
                       Problems *problems, Error *error);
