// All that is fixed and affects play: the tuning, the levels, and the creatures' bodies.
#pragma once

#include "games/tale/rules/actors/rig.h"
#include "games/tale/rules/level/level.h"
#include "games/tale/rules/tuning.h"

enum {
    WORLD_MAX_LEVELS = 16,
    WORLD_MAX_ACTORS = 2 * MAP_MAX_MONSTERS,
    WORLD_MAX_DEVICES = WIRING_MAX_SOURCES,
    WORLD_MAX_SCENES = 64,
    MAX_ACTOR_KINDS = 16,
    JOURNAL_STONES = 7,
};

// The cutscenes that the rules show themselves. Levels name the others.
enum {
    SCENE_ENDING, // asks for the choice
    SCENE_LEAVE,  // from here on, one for each Ending, in its order
    SCENE_REVERSE,
    SCENE_MERCY,
    SCENE_SHATTER,
    SCENE_FIRST_NAMED,
};

typedef struct {
    const char *name; // in data/tale/story.txt
    bool opens_dials; // as it ends
} StoryScene;

typedef struct {
    TaleTuning tuning;
    int level_count, actor_count, device_count, scene_count, stone_count;
    Level *levels; // the game begins in the first
    Spawn *spawns; // one for each actor
    Device *devices;
    StoryScene scenes[WORLD_MAX_SCENES];
    int stones[JOURNAL_STONES];       // the devices that are the pages of Ah Beng's journal
    int dials;                        // the exit that the dials open, or NO_DEVICE
    int mapped_level;                 // the one that Mark's notebook shows, or NO_LEVEL
    const Rig *rigs[MAX_ACTOR_KINDS]; // NULL for a kind that no level has
    uint64_t hash;
} TaleWorld;

static inline int device_index(const TaleWorld *world, const Device *device) {
    return (int)(device - world->devices);
}

// Each is a `for` over one level's things.
#define EACH_DEVICE(device, world, level)                                                          \
    for (const Device *device = (world)->devices + (level)->first_device,                          \
                      *device##_end = device + (level)->device_count;                              \
         device < device##_end; device++)
#define EACH_ACTOR(Type, actor, state, level)                                                      \
    for (Type *actor = (state)->actors + (level)->first_actor,                                     \
              *actor##_end = actor + (level)->actor_count;                                         \
         actor < actor##_end; actor++)
