#include "games/tale/rules/devices/breakable.h"

#include "games/tale/rules/mark.h"
#include "games/tale/rules/thread/thread.h"
#include "games/tale/rules/wires.h"

static const float DECK_HALF_WIDTH = 1.9f;
static const float DECK_THICKNESS = 0.6f;
static const float DECK_TOP = 0.1f;                  // above the lip
static const float CRAWL = CAVE_LOW_HEADROOM + 0.1f; // which allows for a slope in the floor
static const float ROCKFALL_DROP = 4.5f;
static const float ROCKFALL_SPEED = 11; // metres a second

float breakable_headroom(const Level *level, Vec3 foot) {
    const float under_the_sky = 9;
    if (level->cave) {
        return cave_ceiling(level->cave, foot) - foot.y;
    }
    return level->temple ? temple_heights(level->temple, temple_cell_at(foot)).ceiling - foot.y
                         : under_the_sky;
}

static bool read_bridge(LevelReader *reader, Device *bridge) {
    Placement place = {0};
    float length = 0;
    float down = 0;
    if (!reader_read_placed(reader, &place,
                            PROPERTIES(NUMBER("length", &length, 2, 24, .required = true),
                                       CONDITION("when", &bridge->when),
                                       NUMBER("mends", &down, 1, 60, .given = &bridge->repeats)))) {
        return false;
    }
    bridge->yaw = place.spot.yaw;
    bridge->position = place.spot.feet;
    Vec3 end = vec3_along(bridge->position, direction_of(bridge->yaw, 0), -length / 2);
    Vec3 far_end = vec3_along(bridge->position, direction_of(bridge->yaw, 0), length / 2);
    bridge->position.y = level_ground(reader->level, end).y;
    if (!reader->cave) {
        bridge->position.y = glm_max(bridge->position.y, level_ground(reader->level, far_end).y);
    }
    bridge->travel = BRIDGE_FALL_SECONDS + (bridge->repeats ? down + BRIDGE_FALL_SECONDS : 0);
    bridge->solid = solid_box(vec3_raised(bridge->position, DECK_TOP - DECK_THICKNESS),
                              reader->temple ? TEMPLE_CELL / 2 : DECK_HALF_WIDTH, length / 2,
                              bridge->yaw, DECK_THICKNESS, SURFACE_STONE);
    bridge->solid.device = device_index(reader->world, bridge);
    if (reader->cave && cave_chasm_at(reader->cave, end)) {
        return reader_fail(reader, "this bridge ends over a chasm; lengthen it");
    }
    return (!reader->temple || reader_check_ground(reader, bridge->position)) &&
           reader_add_solid(reader, bridge->solid);
}

static bool is_told_to_break(const TaleTick *tick, const Device *device) {
    return device->when.count > 0 && wire_is_on(device->when, tick->state, tick->world);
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

// It stays down while an echo walks or its wire is on, and is not whole while anyone is falling
// through it. `busy` is whether anyone has set foot on it since.
static void step_bridge(const TaleTick *tick, const Device *bridge) {
    DeviceState *now = tick_device(tick, bridge);
    if (!now->on) {
        now->busy |= has_player_in_line(tick, bridge, FLT_MAX);
        if (is_told_to_break(tick, bridge)) {
            breakable_break(tick, bridge);
        }
        return;
    }
    DeviceState next = {true, .lift = glm_min(now->lift + TICK_SECONDS, bridge->travel)};
    bool begins = breakable_is_mending(bridge, next) && !breakable_is_mending(bridge, *now);
    if (begins && (echoes_are_moving(tick->state) || is_told_to_break(tick, bridge))) {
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

// It hangs in a temple's ceiling, and reaches from wall to wall but no further.
static void fit_to_temple(const Level *level, Device *rockfall) {
    const float widest = 5 * TEMPLE_CELL; // to either side
    const float seen = 0.12f;             // of it, under the ceiling
    const Grid *grid = &level->temple->map.grid;
    Cell cell = temple_cell_at(rockfall->position);
    if (rockfall->yaw == 0 && grid_is_solid(grid, cell_add(cell, GRID_STEPS[0])) &&
        grid_is_solid(grid, cell_add(cell, GRID_STEPS[2]))) {
        rockfall->yaw = PI / 2; // across its corridor
    }
    Vec3 across = vec3_turned(v3(1, 0, 0), rockfall->yaw);
    float reaches[2];
    for (int side = 0; side < 2; side++) {
        GridWalk walk = grid_cast(grid, temple_plan(rockfall->position),
                                  temple_plan(vec3_scale(across, side ? 1 : -1)), widest);
        reaches[side] = glm_min(walk.distance, widest);
    }
    float hung = glm_max(breakable_headroom(level, rockfall->position) - seen, CRAWL + seen);
    rockfall->travel = CRAWL - hung;
    rockfall->solid = solid_box(
        vec3_along(vec3_raised(rockfall->position, hung), across, (reaches[1] - reaches[0]) / 2),
        (reaches[0] + reaches[1]) / 2, rockfall->solid.half_z, rockfall->yaw, hung, SURFACE_STONE);
}

static bool read_rockfall(LevelReader *reader, Device *rockfall) {
    const float half_width = 6; // well into the rock on both sides
    float length = 3;
    if (!device_read_placed(
            reader, rockfall,
            PROPERTIES(NUMBER("length", &length, 1, 8), CONDITION("when", &rockfall->when)))) {
        return false;
    }
    rockfall->travel = -ROCKFALL_DROP;
    rockfall->solid = solid_box(vec3_raised(rockfall->position, CRAWL + ROCKFALL_DROP), half_width,
                                length / 2, rockfall->yaw, 12, SURFACE_STONE);
    if (reader->temple) {
        fit_to_temple(reader->level, rockfall);
    }
    rockfall->solid.device = device_index(reader->world, rockfall);
    rockfall->solid.moves = true;
    return reader_add_solid(reader, rockfall->solid);
}

// It hangs for as long as anyone is under it.
static void step_rockfall(const TaleTick *tick, const Device *rockfall) {
    DeviceState *now = tick_device(tick, rockfall);
    if (!now->on && is_told_to_break(tick, rockfall)) {
        breakable_break(tick, rockfall);
    }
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
