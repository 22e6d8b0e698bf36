// What every device is and does, and the table that says how each kind differs.
#pragma once

#include "games/tale/rules/level/reader.h"
#include "games/tale/rules/tick.h"

typedef struct DeviceKind {
    const char *name;           // in a level's text
    const char *const *outputs; // the names of `on` and of `busy`, in conditions
    bool (*read)(LevelReader *reader, Device *device);

    // Each of the rest may be NULL.
    // Notes where the players are. It may be called at any time, and again.
    void (*sense)(TaleState *state, const TaleWorld *world, const Device *device);
    // In each player's turn, once he has moved.
    void (*touch)(const TaleTick *tick, const Device *device);
    // Once a tick, after everyone has moved, in the order of the level's text.
    void (*step)(const TaleTick *tick, const Device *device);
    // The tick's `mark` is the one who uses it.
    void (*use)(const TaleTick *tick, const Device *device);
    // A pellet has struck the level at that point, which may be anywhere.
    void (*take_pellet)(const TaleTick *tick, const Device *device, Vec3 point);
    bool (*is_spent)(const Device *device, DeviceState state); // and cannot be used now
    // Whether it may be used, as far as that does not rest on its wire.
    bool (*allows)(const Device *device, const TaleState *state, const TaleWorld *world);

    Refusal refusal;   // what using it in vain sounds like
    float reach;       // metres beyond mark.reach from which it can be used
    bool gives_way;    // to any other that is in reach
    bool needs_player; // an echo cannot use it
    bool is_nowhere;   // it is only logic
    bool is_dropped;   // `busy` ends with a death, or a change of level
    bool is_scenery;   // it takes a step as the players arrive, so that it is right from the first
} DeviceKind;

// Up to a NULL. kinds.c lists them.
extern const DeviceKind *const DEVICE_KINDS[];
extern const DeviceKind BEACON, BARRIER, DOOR, MOVER, PLATE, LEVER, TARGET, EXIT, BALM, TREASURE,
    STONE, HERB, MOSS, ZONE, FLAG, TIMER, CHECKPOINT, SCENE, VANISHING;
extern const DeviceKind CHAIN, ROPE, GROOVE, FLOE, WATER, HEARTH, PAN, VISTA;
extern const DeviceKind URN;
extern const DeviceKind POWER, VICTORY;
extern const DeviceKind POOL, RAFT, SPOUT, WHEEL, BELT, HAMMER, CAGE, CRESSET, ANVIL, SEAL, MELT;
extern const DeviceKind SPEECH, FIGURE, CUE, SPOOL, CHOICE;
extern const Fields DEVICE_FIELDS;

#define OUTPUTS(...) ((const char *const[]){__VA_ARGS__, NULL})

#define BARRIER_RADIUS 3.2f
#define BARRIER_HEIGHT 5.2f
#define MOSS_RADIUS 1.3f

// Reads its place along with `properties`, and checks that there is ground there.
bool device_read_placed(LevelReader *reader, Device *device, const Property *properties);

bool device_exists(const Device *device, const TaleState *state, const TaleWorld *world);
// Whether using it would do anything but be refused.
bool device_is_ready(const Device *device, const TaleState *state, const TaleWorld *world);
bool device_is_in_reach(const Device *device, const Mark *mark, const TaleState *state,
                        const TaleWorld *world);
// What pressing the use button would act on, or be refused by. NULL for nothing.
const Device *device_to_use(const Mark *mark, const TaleState *state, const TaleWorld *world);
// How many of that kind the level has, and of those how many are on.
int devices_count(const DeviceKind *kind, const TaleState *state, const TaleWorld *world, int *on);
// The line that is being said, or NULL. Its `prompt` names the speaker.
const Device *speech_now(const TaleState *state, const TaleWorld *world);

// Each is for the devices of the level where the players are.
void devices_sense(TaleState *state, const TaleWorld *world);
void devices_touch(const TaleTick *tick);
void devices_take_pellet(const TaleTick *tick, Vec3 point);
void devices_step(const TaleTick *tick);
