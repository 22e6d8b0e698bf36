// Two pans that hang from one beam. The high one has the better of it: it sinks, and lifts the
// other, while it bears anyone and no fewer than the other does.
#include "games/tale/rules/actors/actor.h"
#include "games/tale/rules/devices/device.h"
#include "games/tale/rules/mark.h"

static const float RIM = 0.25f;    // metres from the ground to a pan that rests on it
static const float SINKING = 1.5f; // metres a second
static const float RETURNING = 3.6f;
static const float CREEPING = 0.3f;     // of that, over the first ...
static const float FIRST_INCHES = 0.3f; // ... so many metres, which lets a latecomer aboard

// They stand to either side of the beam, so that each pan can be seen from the other.
static bool add_piers(LevelReader *reader, const Device *low, const Device *high) {
    const float apart = 1.7f; // metres, from the middle
    Vec3 middle = vec3_raised(vec3_lerp(low->position, high->position, 0.5f), -2);
    float yaw = yaw_to(low->position, high->position);
    bool added = true;
    for (int side = -1; side <= 1 && added; side += 2) {
        Vec3 foot = vec3_along(middle, direction_of(yaw + PI / 2, 0), (float)side * apart);
        added = reader_add_solid(
            reader, solid_box(foot, 0.55f, 0.55f, yaw, 5 + low->travel, SURFACE_STONE));
    }
    return added;
}

static bool read_pan(LevelReader *reader, Device *pan) {
    Word against = {0};
    float rise = 0;
    pan->radius = 1.35f;
    pan->against = NO_DEVICE;
    if (!device_read_placed(reader, pan,
                            PROPERTIES(NUMBER("rise", &rise, 1, 12), WORD("against", &against))) ||
        (against.text.start && !reader_find_device(reader, against, &PAN, &pan->against))) {
        return false;
    }
    const Device *low = against.text.start ? &reader->world->devices[pan->against] : NULL;
    if (low ? rise > 0 || low->travel <= 0 : rise == 0) {
        return reader_fail(reader, "the low pan needs a \"rise\"; the high one comes after it, and "
                                   "hangs \"against\" it");
    }
    pan->travel = low ? -low->travel : rise;
    // Its stays reach the ground, so nobody is ever under it.
    float top = RIM + glm_max(-pan->travel, 0);
    float height = 2 + fabsf(pan->travel);
    pan->solid = solid_cylinder(vec3_raised(pan->position, top - height), pan->radius, height,
                                SURFACE_STONE);
    pan->solid.device = device_index(reader->world, pan);
    pan->solid.moves = pan->solid.passes_shots = true;
    return reader_add_solid(reader, pan->solid) &&
           reader_keep_bare(reader, pan->position, pan->radius + 1) &&
           (!low || add_piers(reader, low, pan));
}

static float top_of(const TaleTick *tick, const Device *pan) {
    return pan->solid.base.y + pan->solid.height + tick_device(tick, pan)->lift;
}

// An echo is where the pan was, and weighs on it all the same.
static bool weighs_on(const TaleTick *tick, const Device *pan, const Mark *mark) {
    const float hop = 1.1f;
    const float toehold = 0.2f; // metres beyond its rim
    return flat_distance(mark->feet, pan->position) < pan->radius + toehold &&
           mark->feet.y < top_of(tick, pan) + hop;
}

static int load_of(const TaleTick *tick, const Device *pan) {
    int load = 0;
    EACH_BODY(body, tick->state) {
        load += weighs_on(tick, pan, &tick->state->marks[body]);
    }
    return load;
}

// A creature keeps to the ground, and would be trapped in what rose under it.
static bool is_fouled(const TaleTick *tick, const Device *pan) {
    bool fouled = false;
    EACH_ACTOR(const Actor, actor, tick->state, tick->level) {
        fouled |= actor_is_about(actor) && solid_spans(&pan->solid, actor_body(actor));
    }
    return fouled;
}

static void step(const TaleTick *tick, const Device *high) {
    if (high->against == NO_DEVICE) {
        return;
    }
    const Device *low = &tick->world->devices[high->against];
    int high_load = load_of(tick, high);
    int low_load = load_of(tick, low);
    bool tips = high_load > 0 && high_load >= low_load;
    float before = tick_device(tick, low)->lift;
    float speed = tips ? SINKING * (before < FIRST_INCHES ? CREEPING : 1) : RETURNING;
    float lift = is_fouled(tick, tips ? low : high)
                     ? before
                     : approach(before, tips ? low->travel : 0, speed * TICK_SECONDS);
    bool was_at_rest = before == 0 || before == low->travel;
    if (lift != before && (was_at_rest || lift == 0 || lift == low->travel)) {
        tick_emit(tick, was_at_rest ? EVENT_SCALES_TIPPED : EVENT_SCALES_SETTLED,
                  vec3_raised(lift > before ? high->position : low->position, 1));
    }
    bool is_tipped = lift == low->travel;
    *tick_device(tick, low) = (DeviceState){is_tipped, low_load > 0, .lift = lift};
    *tick_device(tick, high) = (DeviceState){is_tipped, high_load > 0, .lift = -lift};
}

const DeviceKind PAN = {"pan", OUTPUTS("tipped", "loaded"), read_pan, .step = step};
