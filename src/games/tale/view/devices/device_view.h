// How each kind of device is seen, and a level's devices all together.
#pragma once

#include "games/tale/rules/devices/device.h"
#include "games/tale/view/drawing.h"

// Each function may be NULL.
typedef struct {
    const DeviceKind *kind;
    void (*add_lamps)(Atmosphere *atmosphere, const Drawing *drawing, const Device *device);
    // Only where its ground shows it.
    void (*draw)(const Drawing *drawing, const Device *device);
    // After everything solid, and wherever it is: a halo is there to be steered by.
    void (*draw_glow)(const Drawing *drawing, const Device *device);
    // Keeps its motes going.
    void (*feed)(Effects *effects, const Device *device, const TaleState *state,
                 const TaleWorld *world, float seconds);
    bool is_wide; // it is drawn wherever its foot is
} DeviceView;

// Up to a NULL; kinds.c lists them. A kind that has none cannot be seen.
extern const DeviceView *const DEVICE_VIEWS[];
extern const DeviceView BRIDGE_VIEW, ROCKFALL_VIEW, CAVE_IN_VIEW, STALACTITE_VIEW;
extern const DeviceView BEACON_VIEW, BARRIER_VIEW, TREASURE_VIEW, BALM_VIEW, STONE_VIEW, HERB_VIEW,
    MOSS_VIEW, EXIT_VIEW, DOOR_VIEW, MOVER_VIEW, PLATE_VIEW, LEVER_VIEW, TARGET_VIEW;

extern const DeviceView CHAIN_VIEW, ROPE_VIEW, GROOVE_VIEW, FLOE_VIEW, HEARTH_VIEW, PAN_VIEW,
    VISTA_VIEW;
extern const DeviceView URN_VIEW, FIG_VIEW, LEAF_VIEW;
// Of the doors that sink, which DOOR_VIEW hands on to these.
extern const DeviceView SLAB_VIEW, LATTICE_VIEW;
extern const DeviceView POOL_VIEW, RAFT_VIEW, SPOUT_VIEW, WHEEL_VIEW, BELT_VIEW, HAMMER_VIEW,
    CAGE_VIEW, CRESSET_VIEW, ANVIL_VIEW, SEAL_VIEW;

// Its `lift`, between the last two ticks.
float device_view_lift(const Drawing *drawing, const Device *device);
extern const DeviceView FIGURE_VIEW, SPOOL_VIEW, CHOICE_VIEW;

// Whether something small there is within `reach` of the eye, and in the picture.
bool device_view_is_near(const Drawing *drawing, Vec3 foot, float reach);

void device_views_add_lamps(Atmosphere *atmosphere, const Drawing *drawing);
void device_views_draw(const Drawing *drawing);
void device_views_draw_glows(const Drawing *drawing);
void device_views_feed(Effects *effects, const TaleState *state, const TaleWorld *world,
                       float seconds);
