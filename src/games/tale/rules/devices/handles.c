// A wheel is on only while someone stays to hold it. An anvil has a spool to take. A seal answers
// to the bearer of the Balm, and never to his echo.
#include "games/tale/rules/devices/device.h"
#include "games/tale/rules/thread/thread.h"

#define WHEEL_REACH 0.5f // metres beyond that of a lever, for it is large

static const float TURNING_SECONDS = 0.9f;
static const float ARM_SLACK = 0.4f; // metres beyond his reach, at which he lets go

static bool add_stand(LevelReader *reader, const Device *device, float radius) {
    Solid stand = solid_cylinder(vec3_raised(device->position, -1), radius, 2.9f, SURFACE_STONE);
    stand.passes_shots = true;
    return reader_add_solid(reader, stand) && reader_keep_clear(reader, device->position, 2);
}

static bool read_wheel(LevelReader *reader, Device *wheel) {
    Word say = {0};
    bool is_read = device_read_placed(reader, wheel, PROPERTIES(WORD("say", &say)));
    wheel->prompt = reader_words(reader, say, "use.wheel");
    wheel->travel = 1;
    wheel->seconds = MAX_BODIES;
    return is_read && add_stand(reader, wheel, 0.4f);
}

// Whoever turns it takes it over. Its `time` is the number of that body.
static void turn_wheel(const TaleTick *tick, const Device *wheel) {
    tick_device(tick, wheel)->on = true;
    tick_device(tick, wheel)->time = (float)tick_player(tick);
    tick_emit(tick, EVENT_WHEEL_TURNED, vec3_raised(wheel->position, 1));
}

// A knot that is tied while he holds it begins with his turning it, or his echo would not.
static void note_hold(const TaleTick *tick, const Device *wheel, int holder) {
    const Spool *spool = holder < MAX_PLAYERS ? &tick->state->spools[holder] : NULL;
    if (spool && spool_is_tied(spool) && spool->take.act_count == 0) {
        TaleTick turn = tick_for_mark(tick, holder);
        spool_note(&turn, (TakeAct){.kind = ACT_USE, wheel->position, NO_VICTIM});
    }
}

// Its `lift` is how far round it has come.
static void hold_wheel(const TaleTick *tick, const Device *wheel) {
    DeviceState *now = tick_device(tick, wheel);
    float reach = tick->tuning->mark.reach + WHEEL_REACH + ARM_SLACK;
    bool is_held = false;
    EACH_BODY(body, tick->state) {
        Vec3 feet = tick->state->marks[body].feet;
        is_held |= body == (int)now->time && flat_distance(feet, wheel->position) < reach &&
                   fabsf(feet.y - wheel->position.y) < reach;
    }
    if (now->on && !is_held) {
        now->on = false;
        tick_emit(tick, EVENT_WHEEL_RAN_BACK, vec3_raised(wheel->position, 1));
    }
    if (now->on) {
        note_hold(tick, wheel, (int)now->time);
    }
    now->lift = approach(now->lift, now->on, TICK_SECONDS / TURNING_SECONDS);
}

static bool is_in_hand(const Device *wheel, DeviceState state) {
    (void)wheel;
    return state.on && state.time < MAX_PLAYERS;
}

const DeviceKind WHEEL = {
    "wheel",           OUTPUTS("held"),        read_wheel,          .step = hold_wheel,
    .use = turn_wheel, .is_spent = is_in_hand, .reach = WHEEL_REACH};

static bool read_anvil(LevelReader *reader, Device *anvil) {
    anvil->prompt = (Words){"use.spool"};
    anvil->is_on_for_good = true;
    return device_read_placed(reader, anvil, (const Property[]){{NULL}}) &&
           add_stand(reader, anvil, 0.6f);
}

static void take_spool(const TaleTick *tick, const Device *anvil) {
    tick_device(tick, anvil)->on = true;
}

static bool is_bare(const Device *anvil, DeviceState state) {
    (void)anvil;
    return state.on;
}

const DeviceKind ANVIL = {"anvil",           OUTPUTS("taken"),    read_anvil,
                          .use = take_spool, .is_spent = is_bare, .needs_player = true};

static bool read_seal(LevelReader *reader, Device *seal) {
    seal->radius = 1.4f;
    return device_read_placed(reader, seal, (const Property[]){{NULL}}) &&
           reader_keep_clear(reader, seal->position, 2);
}

static void feel_bearer(const TaleTick *tick, const Device *seal) {
    DeviceState *now = tick_device(tick, seal);
    bool is_on_it = false;
    for (int player = 0; player < state_players(tick->state) && tick->state->has_balm; player++) {
        is_on_it |= vec3_distance(tick->state->marks[player].feet, seal->position) < seal->radius;
    }
    if (is_on_it != now->on) {
        now->on = is_on_it;
        tick_emit(tick, EVENT_SWITCHED, seal->position);
    }
}

const DeviceKind SEAL = {"seal", OUTPUTS("lit"), read_seal, .step = feel_bearer};
