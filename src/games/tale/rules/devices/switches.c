// Plates are on while something weighs on them, levers are thrown by hand, and targets are shot.
#include "games/tale/rules/actors/actor.h"
#include "games/tale/rules/devices/device.h"

static bool read_plate(LevelReader *reader, Device *plate) {
    plate->radius = 1;
    return device_read_placed(reader, plate,
                              PROPERTIES(NUMBER("radius", &plate->radius, 0.4f, 6),
                                         SWITCH("stays", &plate->stays))) &&
           reader_keep_bare(reader, plate->position, plate->radius + 1);
}

static bool is_on_plate(const Device *plate, Vec3 feet) {
    const float unevenness = 0.5f;
    return flat_distance(feet, plate->position) < plate->radius &&
           fabsf(feet.y - plate->position.y) < unevenness;
}

static void weigh(const TaleTick *tick, const Device *plate) {
    DeviceState *now = tick_device(tick, plate);
    bool is_pressed = now->on && plate->stays;
    EACH_BODY(body, tick->state) {
        const Mark *mark = &tick->state->marks[body];
        is_pressed |= mark->grounded && is_on_plate(plate, mark->feet);
    }
    EACH_ACTOR(const Actor, actor, tick->state, tick->level) {
        is_pressed |= actor_is_about(actor) && is_on_plate(plate, actor->feet);
    }
    if (is_pressed != now->on) {
        now->on = is_pressed;
        tick_emit(tick, EVENT_SWITCHED, plate->position);
    }
}

const DeviceKind PLATE = {"plate", OUTPUTS("pressed"), read_plate, .step = weigh};

static bool read_lever(LevelReader *reader, Device *lever) {
    Word say = {0};
    Word locked = {0};
    if (!device_read_placed(reader, lever,
                            PROPERTIES(SWITCH("stays", &lever->stays),
                                       CONDITION("when", &lever->when), WORD("say", &say),
                                       WORD("locked", &locked)))) {
        return false;
    }
    lever->travel = 1;
    lever->prompt = reader_words(reader, say, "use.lever");
    lever->locked_prompt = reader_words(reader, locked, NULL);
    Solid post = solid_cylinder(vec3_raised(lever->position, -1), 0.3f, 2.9f, SURFACE_STONE);
    post.passes_shots = true;
    return reader_add_solid(reader, post) && reader_keep_clear(reader, lever->position, 2);
}

static void throw_lever(const TaleTick *tick, const Device *lever) {
    tick_device(tick, lever)->on ^= true;
    tick_emit(tick, EVENT_SWITCHED, vec3_raised(lever->position, 1));
}

// Its `lift` is how far over its arm has swung.
static void swing(const TaleTick *tick, const Device *lever) {
    DeviceState *now = tick_device(tick, lever);
    now->lift = approach(now->lift, now->on, 4 * TICK_SECONDS);
}

static bool is_stuck(const Device *lever, DeviceState state) {
    return lever->stays && state.on;
}

const DeviceKind LEVER = {"lever",
                          OUTPUTS("thrown"),
                          read_lever,
                          .step = swing,
                          .use = throw_lever,
                          .is_spent = is_stuck,
                          .refusal = REFUSAL_LOCKED};

static const float TARGET_RADIUS = 0.45f;
static const float TARGET_HEIGHT = 2;

static bool read_target(LevelReader *reader, Device *target) {
    return device_read_placed(
               reader, target,
               PROPERTIES(NUMBER("seconds", &target->seconds, TICK_SECONDS, 3600))) &&
           reader_add_solid(reader, solid_cylinder(vec3_raised(target->position, -1), TARGET_RADIUS,
                                                   TARGET_HEIGHT + 1, SURFACE_STONE)) &&
           reader_keep_clear(reader, target->position, 3);
}

static void strike(const TaleTick *tick, const Device *target, Vec3 point) {
    const float skin = 0.02f;
    DeviceState *now = tick_device(tick, target);
    float height = point.y - target->position.y;
    if (flat_distance(point, target->position) < TARGET_RADIUS + skin && height > 0 &&
        height < TARGET_HEIGHT + skin) {
        if (!now->on) {
            tick_emit(tick, EVENT_SWITCHED, point);
        }
        *now = (DeviceState){.on = true, .time = target->seconds};
    }
}

// Without `seconds`, it stays struck.
static void cool(const TaleTick *tick, const Device *target) {
    DeviceState *now = tick_device(tick, target);
    now->time = glm_max(now->time - TICK_SECONDS, 0);
    now->on &= target->seconds == 0 || now->time > 0;
}

const DeviceKind TARGET = {"target", OUTPUTS("struck"), read_target, .step = cool,
                           .take_pellet = strike};
