// An urn stands in the way until it is shot. What it hides is wired to it, or lies behind it.
#include "games/tale/rules/devices/device.h"

static const float HEIGHT = 1.25f;

static bool read_urn(LevelReader *reader, Device *urn) {
    urn->radius = 0.45f;
    urn->is_on_for_good = true;
    if (!device_read_placed(reader, urn, (const Property[]){{NULL}})) {
        return false;
    }
    Solid clay = solid_cylinder(urn->position, urn->radius, HEIGHT, SURFACE_STONE);
    clay.device = device_index(reader->world, urn);
    return reader_add_solid(reader, clay) && reader_keep_clear(reader, urn->position, 1.5f);
}

static void shatter(const TaleTick *tick, const Device *urn, Vec3 point) {
    const float skin = 0.02f;
    DeviceState *now = tick_device(tick, urn);
    if (!now->on && flat_distance(point, urn->position) < urn->radius + skin &&
        fabsf(point.y - urn->position.y - HEIGHT / 2) < HEIGHT / 2 + skin) {
        now->on = true;
        tick_emit(tick, EVENT_URN_BROKE, vec3_raised(urn->position, HEIGHT / 2));
    }
}

const DeviceKind URN = {"urn", OUTPUTS("broken"), read_urn, .take_pellet = shatter};
