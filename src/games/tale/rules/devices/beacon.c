// The builders' fire bowls. Kindling one draws its waves, and it burns once they are dead. One
// with `seconds` gutters unless it can catch within them. A hearth always burns, and lends the
// flame that some need.
#include "games/tale/rules/actors/waves.h"
#include "games/tale/rules/devices/device.h"
#include "games/tale/rules/story/travel.h"
#include "games/tale/rules/wires.h"

static const float FIRESIDE = 2; // metres from the bowl to its checkpoint

static bool add_bowl(LevelReader *reader, const Device *fire) {
    Solid bowl = solid_cylinder(vec3_raised(fire->position, -1), 0.5f, 2.95f, SURFACE_STONE);
    bowl.passes_shots = !reader->island; // indoors it stands in the midst of the fight
    return reader_add_solid(reader, bowl) && reader_keep_clear(reader, fire->position, 5);
}

static bool read_beacon(LevelReader *reader, Device *beacon) {
    Word locked = {0};
    if (!device_read_placed(reader, beacon,
                            PROPERTIES(CONDITION("when", &beacon->when), WORD("locked", &locked),
                                       CONDITION("by", &beacon->fuse),
                                       SWITCH("flame", &beacon->needs_flame),
                                       CONDITION("with", &beacon->partners),
                                       NUMBER("seconds", &beacon->seconds, 0.5f, 3600)))) {
        return false;
    }
    beacon->is_on_for_good = true;
    beacon->prompt = (Words){beacon->needs_flame ? "use.bowl" : "use.beacon"};
    beacon->locked_prompt = reader_words(reader, locked, NULL);
    return add_bowl(reader, beacon);
}

// Its warmth heals Mark, and he returns to it after a death.
static void flare(const TaleTick *tick, const Device *beacon, TaleEvent kind) {
    Vec3 fireside = vec3_along(beacon->position, direction_of(beacon->yaw, 0), FIRESIDE);
    Body standing = {fireside, .radius = 0.35f, .step = 0.45f};
    fireside.y = place_floor(&tick->place, standing).height;
    tick->state->checkpoint = (Spot){fireside, angle_wrap(beacon->yaw + PI)};
    story_restore_health(tick->state, tick->world);
    tick_emit(tick, kind, vec3_raised(beacon->position, 1.4f));
    tick_emit(tick, EVENT_HEALING, tick->mark->feet);
    tick_emit(tick, EVENT_CHECKPOINT, tick->mark->feet);
}

static void kindle(const TaleTick *tick, const Device *beacon) {
    Vec3 rim = vec3_raised(beacon->position, 1.4f);
    if (beacon->needs_flame && !tick->mark->has_flame) {
        tick_report(tick, (Event){EVENT_DOOR_LOCKED, rim, .amount = REFUSAL_LOCKED});
        return;
    }
    *tick_device(tick, beacon) = (DeviceState){.busy = true, .time = beacon->seconds};
    if (beacon->seconds > 0) {
        tick_emit(tick, EVENT_FLAME_TAKEN, rim);
    } else {
        flare(tick, beacon, EVENT_BEACON_KINDLED);
    }
}

static void catch_fire(const TaleTick *tick, const Device *beacon) {
    DeviceState *fire = tick_device(tick, beacon);
    if (!fire->on && wire_is_on(beacon->fuse, tick->state, tick->world)) {
        *fire = (DeviceState){.on = true};
        tick_emit(tick, EVENT_BEACON_CAUGHT, vec3_raised(beacon->position, 1.4f));
    }
    if (!fire->busy) {
        return;
    }
    fire->time = glm_max(fire->time - TICK_SECONDS, 0);
    if (wire_allows(beacon->partners, tick->state, tick->world) &&
        wave_muster(tick->state, tick->world, beacon, beacon->position).living == 0) {
        *fire = (DeviceState){.on = true};
        flare(tick, beacon, EVENT_BEACON_CAUGHT);
    } else if (beacon->seconds > 0 && fire->time == 0) {
        fire->busy = false;
        tick_emit(tick, EVENT_FLAME_GUTTERED, vec3_raised(beacon->position, 1.4f));
    }
}

// One that is guttering may be fed again, and one with a fuse is never lit by hand.
static bool is_lit(const Device *beacon, DeviceState fire) {
    return fire.on || beacon->fuse.count > 0 || (fire.busy && beacon->seconds == 0);
}

const DeviceKind BEACON = {"beacon",
                           OUTPUTS("burning", "kindled"),
                           read_beacon,
                           .step = catch_fire,
                           .use = kindle,
                           .is_spent = is_lit,
                           .refusal = REFUSAL_LOCKED,
                           .is_dropped = true};

static bool read_hearth(LevelReader *reader, Device *hearth) {
    hearth->prompt = (Words){"use.hearth"};
    return device_read_placed(reader, hearth, PROPERTIES(CONDITION("while", &hearth->when))) &&
           add_bowl(reader, hearth);
}

static void lend_flame(const TaleTick *tick, const Device *hearth) {
    tick->mark->has_flame = tick_device(tick, hearth)->on = true;
    tick_emit(tick, EVENT_FLAME_TAKEN, vec3_raised(hearth->position, 1.4f));
}

// What it has lent burns only while its wire is on.
static void keep_flame(const TaleTick *tick, const Device *hearth) {
    DeviceState *now = tick_device(tick, hearth);
    bool is_fed = device_is_ready(hearth, tick->state, tick->world);
    bool is_carried = false;
    for (int player = 0; player < state_players(tick->state) && now->on; player++) {
        tick->state->marks[player].has_flame &= is_fed;
        is_carried |= tick->state->marks[player].has_flame;
    }
    now->on = is_carried;
}

static bool has_lent(const Device *hearth, DeviceState state) {
    (void)hearth;
    return state.on;
}

const DeviceKind HEARTH = {"hearth",           OUTPUTS("lent"),     read_hearth,
                           .step = keep_flame, .use = lend_flame,   .is_spent = has_lent,
                           .reach = 1.6f,      .needs_player = true};
