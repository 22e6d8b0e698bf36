// The builders' fire bowls. Kindling one draws its waves, and it burns once they are dead.
#include "games/tale/rules/actors/waves.h"
#include "games/tale/rules/devices/device.h"
#include "games/tale/rules/story/travel.h"

static const float FIRESIDE = 2; // metres from the bowl to its checkpoint

static bool read_beacon(LevelReader *reader, Device *beacon) {
    Word locked = {0};
    if (!device_read_placed(
            reader, beacon,
            PROPERTIES(CONDITION("when", &beacon->when), WORD("locked", &locked)))) {
        return false;
    }
    beacon->is_on_for_good = true;
    beacon->prompt = (Words){"use.beacon"};
    beacon->locked_prompt = reader_words(reader, locked, NULL);
    Solid bowl = solid_cylinder(vec3_raised(beacon->position, -1), 0.5f, 2.95f, SURFACE_STONE);
    bowl.passes_shots = !reader->island; // indoors it stands in the midst of the fight
    return reader_add_solid(reader, bowl) && reader_keep_clear(reader, beacon->position, 5);
}

// Its warmth heals Mark, and he returns to it after a death.
static void flare(const TaleTick *tick, const Device *beacon, TaleEvent kind) {
    Vec3 fireside = vec3_along(beacon->position, direction_of(beacon->yaw, 0), FIRESIDE);
    tick->state->checkpoint =
        (Spot){place_ground(&tick->place, fireside), angle_wrap(beacon->yaw + PI)};
    story_restore_health(tick->state, tick->world);
    tick_emit(tick, kind, vec3_raised(beacon->position, 1.4f));
    tick_emit(tick, EVENT_HEALING, tick->mark->feet);
    tick_emit(tick, EVENT_CHECKPOINT, tick->mark->feet);
}

static void kindle(const TaleTick *tick, const Device *beacon) {
    tick_device(tick, beacon)->busy = true;
    flare(tick, beacon, EVENT_BEACON_KINDLED);
}

static void catch_fire(const TaleTick *tick, const Device *beacon) {
    DeviceState *fire = tick_device(tick, beacon);
    if (fire->busy && wave_muster(tick->state, tick->world, beacon, beacon->position).living == 0) {
        *fire = (DeviceState){.on = true};
        flare(tick, beacon, EVENT_BEACON_CAUGHT);
    }
}

static bool is_lit(const Device *beacon, DeviceState fire) {
    (void)beacon;
    return fire.on || fire.busy;
}

const DeviceKind BEACON = {"beacon",
                           OUTPUTS("burning", "kindled"),
                           read_beacon,
                           .step = catch_fire,
                           .use = kindle,
                           .is_spent = is_lit,
                           .refusal = REFUSAL_LOCKED,
                           .is_dropped = true};
