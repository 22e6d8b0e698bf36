// Every kind of device that a level can name.
#include "games/tale/rules/devices/breakable.h"
#include "games/tale/rules/devices/cave_in.h"
#include "games/tale/rules/devices/device.h"
#include "games/tale/rules/devices/plants.h"

const DeviceKind *const DEVICE_KINDS[] = {
    &BEACON, &BARRIER, &BRIDGE, &ROCKFALL, &CAVE_IN,   &STALACTITE, &DOOR,       &CHAIN, &ROPE,
    &GROOVE, &FLOE,    &WATER,  &HEARTH,   &PAN,       &VISTA,      &MOVER,      &POOL,  &RAFT,
    &SPOUT,  &WHEEL,   &BELT,   &HAMMER,   &CAGE,      &CRESSET,    &ANVIL,      &SEAL,  &MELT,
    &PLATE,  &LEVER,   &TARGET, &URN,      &FIG,       &LEAF,       &EXIT,       &BALM,  &TREASURE,
    &STONE,  &HERB,    &MOSS,   &ZONE,     &FLAG,      &TIMER,      &CHECKPOINT, &SCENE, &SPOOL,
    &CHOICE, &SPEECH,  &FIGURE, &CUE,      &VANISHING, &POWER,      &VICTORY,    NULL};
