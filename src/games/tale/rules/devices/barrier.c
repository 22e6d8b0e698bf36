// A dome of light that nothing passes, until it falls for good.
#include "games/tale/rules/devices/device.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/wires.h"

static bool read_barrier(LevelReader *reader, Device *barrier) {
    barrier->arc = 360;
    barrier->strength = 1;
    if (!device_read_placed(reader, barrier,
                            PROPERTIES(CONDITION("until", &barrier->when, .required = true),
                                       CONDITION("shows", &barrier->exists),
                                       NUMBER("arc", &barrier->arc, 10, 360),
                                       NUMBER("strength", &barrier->strength, 0.1f, 1)))) {
        return false;
    }
    Solid dome = solid_cylinder(vec3_raised(barrier->position, -1), BARRIER_RADIUS,
                                BARRIER_HEIGHT + 1, SURFACE_BARRIER);
    dome.device = device_index(reader->world, barrier);
    return reader_add_solid(reader, dome);
}

static void step(const TaleTick *tick, const Device *barrier) {
    DeviceState *dome = tick_device(tick, barrier);
    if (!dome->on && wire_is_on(barrier->when, tick->state, tick->world)) {
        dome->on = true;
        tick_emit(tick, EVENT_BARRIER_FELL, barrier->position);
    }
    bool was_touched = dome->busy;
    dome->busy = false;
    for (int player = 0; player < state_players(tick->state) && !dome->on; player++) {
        TaleTick turn = tick_for_mark(tick, player);
        float gap = flat_distance(turn.mark->feet, barrier->position) - BARRIER_RADIUS;
        if (gap < mark_body(turn.mark).radius + 0.1f) {
            dome->busy = true;
            Vec3 inward = flat_direction_to(turn.mark->feet, barrier->position);
            if (!was_touched) {
                tick_emit(&turn, EVENT_BARRIER_TOUCHED,
                          vec3_along(mark_chest(turn.mark), inward, gap));
            }
        }
    }
}

const DeviceKind BARRIER = {"barrier", OUTPUTS("fallen", "touched"), read_barrier, .step = step};
