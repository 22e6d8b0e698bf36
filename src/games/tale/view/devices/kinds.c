// The view of every kind of device that can be seen.
#include "games/tale/view/devices/device_view.h"

const DeviceView *const DEVICE_VIEWS[] = {
    &BEACON_VIEW, &BARRIER_VIEW, &BRIDGE_VIEW, &ROCKFALL_VIEW, &TREASURE_VIEW,
    &BALM_VIEW,   &STONE_VIEW,   &HERB_VIEW,   &MOSS_VIEW,     &EXIT_VIEW,
    &DOOR_VIEW,   &CHAIN_VIEW,   &ROPE_VIEW,   &GROOVE_VIEW,   &FLOE_VIEW,
    &HEARTH_VIEW, &PAN_VIEW,     &VISTA_VIEW,  &MOVER_VIEW,    &POOL_VIEW,
    &RAFT_VIEW,   &SPOUT_VIEW,   &WHEEL_VIEW,  &BELT_VIEW,     &HAMMER_VIEW,
    &CAGE_VIEW,   &CRESSET_VIEW, &ANVIL_VIEW,  &SEAL_VIEW,     &PLATE_VIEW,
    &LEVER_VIEW,  &TARGET_VIEW,  &CHOICE_VIEW, &FIGURE_VIEW,   &SPOOL_VIEW,
    &URN_VIEW,    &FIG_VIEW,     &LEAF_VIEW,   &CAVE_IN_VIEW,  &STALACTITE_VIEW,
    NULL};
