#include "games/tale/rules/devices/breakable.h"

#include "games/tale/rules/mark.h"
#include "games/tale/rules/thread/thread.h"

static const float DECK_HALF_WIDTH = 1.9f;
static const float DECK_THICKNESS = 0.6f;
static const float DECK_TOP = 0.1f; // above the lip
static const float ROCKFALL_DROP = 4.5f;
static const float ROCKFALL_SPEED = 11; // metres a second

bool reader_needs_cave(LevelReader *reader) {
    return reader->cave || reader_fail(reader, "this belongs in a cave; remove it");
}

static bool read_bridge(LevelReader *reader, Device *bridge) {
    Placement place = {0};
    float length = 0;
    float down = 0;
    if (!reader_needs_cave(reader) ||
        !reader_read_placed(reader, &place,
                            PROPERTIES(NUMBER("length", &length, 2, 24, .required = true),
                                       NUMBER("mends", &down, 1, 60, .given = &bridge->repeats)))) {
        return false;
    }
    bridge->yaw = place.spot.yaw;
    bridge->position = place.spot.feet;
    Vec3 end = vec3_along(bridge->position, direction_of(bridge->yaw, 0), -length / 2);
    bridge->position.y = cave_floor(reader->cave, end);
    bridge->travel = BRIDGE_FALL_SECONDS + (bridge->repeats ? down + BRIDGE_FALL_SECONDS : 0);
    bridge->solid =
        solid_box(vec3_raised(bridge->position, DECK_TOP - DECK_THICKNESS), DECK_HALF_WIDTH,
                  length / 2, bridge->yaw, DECK_THICKNESS, SURFACE_STONE);
    bridge->solid.device = device_index(reader->world, bridge);
    return (!cave_chasm_at(reader->cave, end) ||
            reader_fail(reader, "this bridge ends over a chasm; lengthen it")) &&
           reader_add_solid(reader, bridge->solid);
}

// Over it or under it, with his feet lower than `height`.
static bool has_player_in_line(const TaleTick *tick, const Device *device, float height) {
    bool has = false;
    for (int player = 0; player < state_players(tick->state); player++) {
        Body body = mark_body(&tick->state->marks[player]);
        has |= body.feet.y < height && solid_spans(&device->solid, body);
    }
    return has;
}

// It stays down while an echo walks, and is not whole while anyone is falling through it. `busy` is
// whether anyone has set foot on it since.
static void step_bridge(const TaleTick *tick, const Device *bridge) {
    DeviceState *now = tick_device(tick, bridge);
    if (!now->on) {
        now->busy |= has_player_in_line(tick, bridge, FLT_MAX);
        return;
    }
    DeviceState next = {true, .lift = glm_min(now->lift + TICK_SECONDS, bridge->travel)};
    bool begins = breakable_is_mending(bridge, next) && !breakable_is_mending(bridge, *now);
    if (begins && echoes_are_moving(tick->state)) {
        return;
    }
    if (begins) {
        tick_emit(tick, EVENT_ROCK_MENDING, bridge->position);
    }
    bool is_whole = breakable_mends(bridge) && next.lift == bridge->travel &&
                    !has_player_in_line(tick, bridge, bridge->position.y - DECK_TOP);
    *now = is_whole ? (DeviceState){0} : next;
}

const DeviceKind BRIDGE = {"bridge", OUTPUTS("fallen", "trodden"), read_bridge,
                           .step = step_bridge};

static bool read_rockfall(LevelReader *reader, Device *rockfall) {
    const float half_width = 6; // well into the rock on both sides
    float length = 3;
    if (!reader_needs_cave(reader) ||
        !device_read_placed(reader, rockfall, PROPERTIES(NUMBER("length", &length, 1, 8)))) {
        return false;
    }
    const float slope = 0.1f; // allowed for in the floor under it
    rockfall->travel = -ROCKFALL_DROP;
    rockfall->solid =
        solid_box(vec3_raised(rockfall->position, CAVE_LOW_HEADROOM + slope + ROCKFALL_DROP),
                  half_width, length / 2, rockfall->yaw, 12, SURFACE_STONE);
    rockfall->solid.device = device_index(reader->world, rockfall);
    rockfall->solid.moves = true;
    return reader_add_solid(reader, rockfall->solid);
}

// It hangs for as long as anyone is under it.
static void step_rockfall(const TaleTick *tick, const Device *rockfall) {
    DeviceState *now = tick_device(tick, rockfall);
    if (now->on && !has_player_in_line(tick, rockfall, FLT_MAX)) {
        now->lift = approach(now->lift, rockfall->travel, ROCKFALL_SPEED * TICK_SECONDS);
    }
}

const DeviceKind ROCKFALL = {"rockfall", OUTPUTS("fallen"), read_rockfall, .step = step_rockfall};

void breakable_break(const TaleTick *tick, const Device *device) {
    *tick_device(tick, device) = (DeviceState){.on = true};
    tick_emit(tick, EVENT_ROCK_BROKE,
              vec3_raised(device->position, device->kind == &ROCKFALL ? 3 : 0));
}
