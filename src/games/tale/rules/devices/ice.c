// A floe bears one crossing, breaks, and forms again. Water puts whoever falls into it ashore.
#include "games/tale/rules/devices/device.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/thread/thread.h"

static const float THICKNESS = 0.4f;
static const float BEARS_SECONDS = 2.5f;  // one who stands still
static const float PARTS_SECONDS = 0.35f; // after he has stepped off
static const float CHEST_DEEP = 1;        // metres

static float water_level(const LevelReader *reader) {
    return reader->island ? reader->island->terrain.lake.middle.y : 0;
}

static bool read_floe(LevelReader *reader, Device *floe) {
    Placement place = {0};
    float top = water_level(reader);
    floe->radius = 1.5f;
    floe->seconds = 7;
    if (!reader_read_placed(reader, &place,
                            PROPERTIES(NUMBER("top", &top, -100, 100),
                                       NUMBER("radius", &floe->radius, 0.5f, 6),
                                       NUMBER("seconds", &floe->seconds, BEARS_SECONDS, 3600),
                                       CONDITION("when", &floe->when)))) {
        return false;
    }
    floe->position = v3(place.spot.feet.x, top, place.spot.feet.z);
    floe->solid = solid_cylinder(vec3_raised(floe->position, -THICKNESS), floe->radius, THICKNESS,
                                 SURFACE_ICE);
    floe->solid.device = device_index(reader->world, floe);
    return reader_add_solid(reader, floe->solid);
}

// `time` runs down: to its breaking while it is cracked, and to its forming while it is broken. An
// echo walks the ice as it was, and does nothing to it.
static void step_floe(const TaleTick *tick, const Device *floe) {
    DeviceState *now = tick_device(tick, floe);
    if (!device_is_ready(floe, tick->state, tick->world)) {
        *now = (DeviceState){.on = true};
        return;
    }
    bool is_trodden = false;
    bool is_wading = false;
    for (int player = 0; player < state_players(tick->state); player++) {
        const Mark *mark = &tick->state->marks[player];
        bool is_over = solid_spans(&floe->solid, mark_body(mark));
        float height = mark->feet.y - floe->position.y;
        is_trodden |= is_over && mark->grounded && fabsf(height) < 0.01f;
        is_wading |= is_over && height < -THICKNESS;
    }
    now->time = glm_max(now->time - TICK_SECONDS, 0);
    if (now->on) {
        if (now->time == 0 && !is_wading) {
            *now = (DeviceState){0};
            tick_emit(tick, EVENT_ICE_FORMED, floe->position);
        }
    } else if (now->busy && now->time == 0) {
        *now = (DeviceState){.on = true, .time = floe->seconds};
        tick_emit(tick, EVENT_ICE_BROKE, floe->position);
    } else if (now->busy && !is_trodden) {
        now->time = glm_min(now->time, PARTS_SECONDS);
    } else if (!now->busy && is_trodden) {
        *now = (DeviceState){.busy = true, .time = BEARS_SECONDS};
        tick_emit(tick, EVENT_ICE_CRACKED, floe->position);
    }
}

const DeviceKind FLOE = {"floe", OUTPUTS("broken", "cracked"), read_floe, .step = step_floe};

static bool read_water(LevelReader *reader, Device *water) {
    Placement place = {0};
    float top = water_level(reader);
    if (!reader_read_placed(reader, &place,
                            PROPERTIES(NUMBER("top", &top, -100, 100),
                                       NUMBER("radius", &water->radius, 1, 400, .required = true),
                                       POINT("ashore", &water->ashore.feet, .required = true)))) {
        return false;
    }
    water->position = v3(place.spot.feet.x, top, place.spot.feet.z);
    water->ashore.feet = level_ground(reader->level, water->ashore.feet);
    water->ashore.yaw = yaw_to(water->ashore.feet, water->position);
    return reader_check_ground(reader, water->ashore.feet) &&
           (water->ashore.feet.y >= top - CHEST_DEEP ||
            flat_distance(water->ashore.feet, water->position) >= water->radius ||
            reader_fail(reader, "\"ashore\" is under this water; move it"));
}

static bool is_under(const Device *water, const Mark *mark) {
    return flat_distance(mark->feet, water->position) < water->radius &&
           mark->feet.y < water->position.y - CHEST_DEEP;
}

// It costs him his flame, and nothing else.
static void plunge(const TaleTick *tick, const Device *water) {
    Mark *mark = tick->mark;
    if (is_under(water, mark)) {
        mark_place(mark, water->ashore);
        mark_find_footing(mark, tick->state, tick->world);
        mark->has_flame = false;
        tick_device(tick, water)->on = true;
        tick_emit(tick, EVENT_ARRIVED, mark->feet);
        tick_emit(tick, EVENT_PLUNGED, mark->feet);
    }
}

// One that is still moving will climb out as he did.
static void drown_echoes(const TaleTick *tick, const Device *water) {
    for (int echo = 0; echo < MAX_ECHOES; echo++) {
        TaleTick turn = tick_for_mark(tick, MAX_PLAYERS + echo);
        if (turn.mark->health > 0 && !echo_is_moving(&tick->state->echoes[echo]) &&
            is_under(water, turn.mark)) {
            echo_unravel(&turn);
        }
    }
}

const DeviceKind WATER = {"water", OUTPUTS("tried"), read_water, .touch = plunge,
                          .step = drown_echoes};
