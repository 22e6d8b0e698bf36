// Devices that cannot be seen, and only feed wires: zones, flags and timers.
#include "games/tale/rules/devices/device.h"
#include "games/tale/rules/wires.h"

static bool read_zone(LevelReader *reader, Device *zone) {
    Placement place = {0};
    bool is_round = false;
    bool is_box = false;
    bool is_cavern = false;
    Vec3 corner = {0};
    if (!reader_read_placed(
            reader, &place,
            PROPERTIES(NUMBER("radius", &zone->radius, 0.1f, 400, .given = &is_round),
                       POINT("to", &corner, .given = &is_box), SWITCH("cavern", &is_cavern),
                       NUMBER("slack", &zone->slack, 0, 100)))) {
        return false;
    }
    if (is_round + is_box + is_cavern != 1) {
        return reader_fail(reader,
                           "a zone needs one shape: \"radius R\", \"to X Z\" or \"cavern\"");
    }
    Vec3 at = place.spot.feet;
    zone->low = glms_vec3_minv(at, corner);
    zone->high = glms_vec3_maxv(at, corner);
    zone->position = is_box ? level_ground(reader->level, vec3_lerp(at, corner, 0.5f)) : at;
    zone->cavern = is_cavern && reader->cave ? cave_cavern_at(reader->cave, at) : -1;
    return !is_cavern || zone->cavern >= 0 ||
           reader_fail(reader, "there is no cavern there; give the place of one");
}

static bool zone_holds(const Device *zone, const Level *level, Vec3 feet, float slack) {
    if (zone->cavern >= 0) {
        return cave_cavern_at(level->cave, feet) == zone->cavern;
    }
    if (zone->radius > 0) {
        return zone->radius - flat_distance(feet, zone->position) > -slack;
    }
    return feet.x >= zone->low.x - slack && feet.x <= zone->high.x + slack &&
           feet.z >= zone->low.z - slack && feet.z <= zone->high.z + slack;
}

// A player who is in it must go `slack` beyond its edge to be out again.
static void sense_zone(TaleState *state, const TaleWorld *world, const Device *zone) {
    DeviceState *now = &state_devices_to_change(state)[device_index(world, zone)];
    bool is_entered = false;
    for (int player = 0; player < state_players(state); player++) {
        is_entered |= zone_holds(zone, &world->levels[zone->level], state->marks[player].feet,
                                 now->on ? zone->slack : 0);
    }
    now->on = is_entered;
    now->busy |= is_entered;
}

const DeviceKind ZONE = {"zone", OUTPUTS("entered", "visited"), read_zone, sense_zone};

static bool read_flag(LevelReader *reader, Device *flag) {
    return reader_read(reader, PROPERTIES(CONDITION("when", &flag->when, .required = true),
                                          CONDITION("until", &flag->until)));
}

static void step_flag(const TaleTick *tick, const Device *flag) {
    DeviceState *now = tick_device(tick, flag);
    now->on = (now->on || wire_is_on(flag->when, tick->state, tick->world)) &&
              !wire_is_on(flag->until, tick->state, tick->world);
}

const DeviceKind FLAG = {"flag", OUTPUTS("raised"), read_flag, .step = step_flag,
                         .is_nowhere = true};

static bool read_timer(LevelReader *reader, Device *timer) {
    return reader_read(
        reader, PROPERTIES(CONDITION("when", &timer->when, .required = true),
                           NUMBER("seconds", &timer->seconds, TICK_SECONDS, 3600, .required = true),
                           SWITCH("waits", &timer->waits)));
}

// It is on while its wire is, and for its seconds after. One that waits is on once its wire has
// been on for that long.
static void step_timer(const TaleTick *tick, const Device *timer) {
    DeviceState *now = tick_device(tick, timer);
    bool is_fed = wire_is_on(timer->when, tick->state, tick->world);
    if (timer->waits) {
        now->time = is_fed ? glm_min(now->time + TICK_SECONDS, timer->seconds) : 0;
    } else {
        now->time = is_fed ? timer->seconds : glm_max(now->time - TICK_SECONDS, 0);
    }
    now->on = timer->waits ? now->time == timer->seconds : now->time > 0;
}

const DeviceKind TIMER = {"timer", OUTPUTS("running"), read_timer, .step = step_timer,
                          .is_nowhere = true};
