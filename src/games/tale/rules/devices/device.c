#include "games/tale/rules/devices/device.h"

#include "games/tale/rules/mark.h"
#include "games/tale/rules/wires.h"

static const float USE_ANGLE = 70 * DEGREES;
static const float USE_HEIGHT = 2.5f; // metres above or below his feet

static const Field DEVICE[] = {
    {FIELD_BOOL, offsetof(DeviceState, on), .seen = 1},
    {FIELD_BOOL, offsetof(DeviceState, busy), .seen = 1},
    {FIELD_TIMER, offsetof(DeviceState, time)},
    {FIELD_FLOAT, offsetof(DeviceState, lift), -100, 100, .seen = 1.0f / 64},
};
const Fields DEVICE_FIELDS = FIELDS(DEVICE);

bool device_read_placed(LevelReader *reader, Device *device, const Property *properties) {
    Placement place = {.wall_offset = 1.15f};
    bool is_read = reader_read_placed(reader, &place, properties);
    device->position = place.spot.feet;
    if (reader->island) {
        device->position = island_top(reader->island, device->position);
    }
    device->yaw = place.spot.yaw;
    device->is_against_wall = place.is_against_wall;
    return is_read && reader_check_ground(reader, device->position);
}

bool device_exists(const Device *device, const TaleState *state, const TaleWorld *world) {
    return wire_allows(device->exists, state, world);
}

bool device_is_ready(const Device *device, const TaleState *state, const TaleWorld *world) {
    return wire_allows(device->when, state, world) &&
           (!device->kind->allows || device->kind->allows(device, state, world));
}

bool device_is_in_reach(const Device *device, const Mark *mark, const TaleState *state,
                        const TaleWorld *world) {
    Vec3 foot = device->position;
    if (flat_distance(mark->feet, foot) > world->tuning.mark.reach + device->kind->reach ||
        fabsf(mark->feet.y - foot.y) > USE_HEIGHT ||
        fabsf(angle_wrap(yaw_to(mark->feet, foot) - mark->yaw)) > USE_ANGLE ||
        !device_exists(device, state, world)) {
        return false;
    }
    Place place = state_place(state, world);
    Vec3 before_it = vec3_along(foot, flat_direction_to(foot, mark->feet), 0.6f);
    before_it.y = mark_eye(mark).y;
    return place_line_is_clear(&place, mark_eye(mark), before_it);
}

const Device *device_to_use(const Mark *mark, const TaleState *state, const TaleWorld *world) {
    const Device *best = NULL;
    float least = FLT_MAX;
    EACH_DEVICE(device, world, state_level(state, world)) {
        const DeviceKind *kind = device->kind;
        float distance = flat_distance(mark->feet, device->position) + (kind->gives_way ? 100 : 0);
        if (kind->use && distance < least && device_is_in_reach(device, mark, state, world) &&
            !(kind->is_spent && kind->is_spent(device, device_state(state, world, device))) &&
            (device->locked_prompt.text || device_is_ready(device, state, world))) {
            best = device;
            least = distance;
        }
    }
    return best;
}

int devices_count(const DeviceKind *kind, const TaleState *state, const TaleWorld *world, int *on) {
    int count = *on = 0;
    EACH_DEVICE(device, world, state_level(state, world)) {
        count += device->kind == kind;
        *on += device->kind == kind && device_state(state, world, device).on;
    }
    return count;
}

void devices_sense(TaleState *state, const TaleWorld *world) {
    EACH_DEVICE(device, world, state_level(state, world)) {
        if (device->kind->sense) {
            device->kind->sense(state, world, device);
        }
    }
}

void devices_touch(const TaleTick *tick) {
    EACH_DEVICE(device, tick->world, tick->level) {
        if (device->kind->touch) {
            device->kind->touch(tick, device);
        }
    }
}

void devices_take_pellet(const TaleTick *tick, Vec3 point) {
    EACH_DEVICE(device, tick->world, tick->level) {
        if (device->kind->take_pellet) {
            device->kind->take_pellet(tick, device, point);
        }
    }
}

void devices_step(const TaleTick *tick) {
    EACH_DEVICE(device, tick->world, tick->level) {
        if (device->kind->sense) {
            device->kind->sense(tick->state, tick->world, device);
        }
        if (device->kind->step) {
            device->kind->step(tick, device);
        }
    }
}
