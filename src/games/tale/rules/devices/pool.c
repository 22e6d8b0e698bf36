// A pool of water or molten stone, whose level may move; the rafts on it, and the spouts over it.
#include "games/tale/rules/devices/works.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/wires.h"

static const float HIGHEST = 50;   // metres, above and below 0
static const float FASTEST = 5;    // metres a second, on average, at which a rider's feet keep up
static const float DRAUGHT = 0.4f; // of a raft
static const float GRAZE = 0.01f;
static const float HOP = 1.1f; // one who jumps no higher is still aboard

static bool check_speed(LevelReader *reader, Device *device) {
    float *back = &device->works.back_seconds;
    *back = *back > 0 ? *back : device->seconds;
    return fabsf(device->travel) <= 2 * FASTEST * glm_min(device->seconds, *back) ||
           reader_fail(reader, "this may go %g m a second; give it more time", 2 * (double)FASTEST);
}

// Out while its wire is on and back while it is off, gently at both ends. `time` is how far it has
// come, in the seconds of the way out.
static void flow(const TaleTick *tick, const Device *device) {
    DeviceState *now = tick_device(tick, device);
    bool is_fed = wire_is_on(device->when, tick->state, tick->world);
    float rate = is_fed ? 1 : device->seconds / device->works.back_seconds;
    float time = approach(now->time, is_fed ? device->seconds : 0, rate * TICK_SECONDS);
    *now = (DeviceState){.on = time == device->seconds,
                         .busy = time != now->time,
                         .time = time,
                         .lift = device->travel * smooth_ramp(0, device->seconds, time)};
}

static bool read_pool(LevelReader *reader, Device *pool) {
    Vec2 shore = {0};
    float height = 0;
    pool->seconds = 3;
    if (!works_read_area(reader, pool,
                         PROPERTIES(NUMBER("height", &height, -HIGHEST, HIGHEST, .required = true),
                                    PAIR("shore", &shore, 0, MAP_MAX_SIDE, .required = true),
                                    CONDITION("when", &pool->when),
                                    NUMBER("rise", &pool->travel, -20, 20),
                                    NUMBER("seconds", &pool->seconds, 0.2f, 60),
                                    NUMBER("returns", &pool->works.back_seconds, 0.2f, 60),
                                    SWITCH("molten", &pool->works.is_molten),
                                    NUMBER("damage", &pool->works.damage, 0, 1000)))) {
        return false;
    }
    pool->position.y = height;
    Vec3 feet =
        level_ground(reader->level, vec3_scale(v3(shore.x + 0.5f, 0, shore.y + 0.5f), TEMPLE_CELL));
    pool->works.shore = (Spot){feet, yaw_to(feet, pool->position)};
    return reader_check_ground(reader, feet) && check_speed(reader, pool) &&
           (!pool_swallows(pool, (DeviceState){.lift = glm_max(pool->travel, 0)}, feet) ||
            reader_fail(reader, "the shore is under this pool; move it"));
}

static void put_ashore(const TaleTick *tick, const Device *pool) {
    Mark *mark = tick->mark;
    if (pool->works.damage > 0) {
        mark_hurt(tick, HARM_MELT, pool->works.damage, v3(0, -1, 0));
    }
    if (mark->health > 0) {
        mark_place(mark, pool->works.shore);
        mark_find_footing(mark, tick->state, tick->world);
        tick_emit(tick, EVENT_ARRIVED, mark->feet);
        tick_emit(tick, pool->works.is_molten ? EVENT_SCALDED : EVENT_PLUNGED, mark->feet);
    }
}

// An echo has no breath to hold.
static void wash_ashore(const TaleTick *tick, const Device *pool) {
    if (pool_swallows(pool, *tick_device(tick, pool), tick->mark->feet)) {
        put_ashore(tick, pool);
    }
}

const DeviceKind POOL = {"pool", OUTPUTS("moved", "moving"), read_pool, .touch = wash_ashore,
                         .step = flow};

static bool find_pool(LevelReader *reader, Word name, Device *device, const Device **pool) {
    if (!reader_find_device(reader, name, &POOL, &device->works.pool)) {
        return false;
    }
    *pool = &reader->world->devices[device->works.pool];
    return *pool < device ||
           word_error(reader->problems, name, "this pool must come earlier in the file");
}

// Its solid moves with its pool, unless it drifts.
static bool read_raft(LevelReader *reader, Device *raft) {
    const float half = 1.4f;
    const Device *pool = NULL;
    Word on = {0};
    float height = 0.6f;
    raft->seconds = 3;
    if (!device_read_placed(
            reader, raft,
            PROPERTIES(WORD("on", &on, .required = true), NUMBER("height", &height, 0.3f, 8),
                       NUMBER("drifts", &raft->travel, 0, 60), CONDITION("when", &raft->when),
                       NUMBER("seconds", &raft->seconds, 0.2f, 60),
                       NUMBER("returns", &raft->works.back_seconds, 0.2f, 60))) ||
        !find_pool(reader, on, raft, &pool) || !check_speed(reader, raft)) {
        return false;
    }
    raft->position.y = pool->position.y;
    raft->solid = solid_box(vec3_raised(raft->position, -DRAUGHT), half, half, raft->yaw,
                            DRAUGHT + height, SURFACE_WOOD);
    raft->solid.device = device_index(reader->world, raft->travel > 0 ? raft : pool);
    raft->solid.moves = true;
    raft->solid.drift = raft->travel;
    return raft->travel > 0 && pool->travel != 0
               ? reader_fail(reader, "a raft drifts only on a pool whose level does not move")
               : reader_add_solid(reader, raft->solid);
}

// Whoever is falling into the water where it comes is pushed under.
static void run_down(const TaleTick *tick, const Device *raft) {
    Solid moved;
    const Solid *hull = solid_now(&raft->solid, tick->place.devices, &moved);
    for (int player = 0; player < state_players(tick->state); player++) {
        TaleTick turn = tick_for_mark(tick, player);
        Body body = mark_body(turn.mark);
        if (turn.mark->health > 0 && works_can_carry(tick->state, player) &&
            flat_distance(solid_push_out(hull, body), body.feet) > GRAZE) {
            put_ashore(&turn, &tick->world->devices[raft->works.pool]);
        }
    }
}

static void drift(const TaleTick *tick, const Device *raft) {
    Solid moved;
    const Solid *deck = solid_now(&raft->solid, tick->place.devices, &moved);
    float before = tick_device(tick, raft)->lift;
    flow(tick, raft);
    float distance = tick_device(tick, raft)->lift - before;
    if (distance > 0 && tick_device(tick, raft)->on) {
        tick_emit(tick, EVENT_RAFT_LANDED, deck->base);
    }
    EACH_BODY(body, tick->state) {
        Mark *mark = &tick->state->marks[body];
        float above = mark->feet.y - (deck->base.y + deck->height);
        if (distance != 0 && above > -0.01f && above < HOP && solid_spans(deck, mark_body(mark)) &&
            works_can_carry(tick->state, body)) {
            works_carry(tick, mark, vec3_scale(deck->ahead, distance));
        }
    }
    run_down(tick, raft);
}

const DeviceKind RAFT = {"raft", OUTPUTS("over", "moving"), read_raft, .step = drift};

static bool read_spout(LevelReader *reader, Device *spout) {
    const Device *pool = NULL;
    Word into = {0};
    float height = 0;
    spout->travel = 1;
    if (!device_read_placed(
            reader, spout,
            PROPERTIES(WORD("into", &into, .required = true),
                       NUMBER("height", &height, -HIGHEST, HIGHEST, .required = true),
                       CONDITION("when", &spout->when))) ||
        !find_pool(reader, into, spout, &pool)) {
        return false;
    }
    spout->position.y = height;
    return true;
}

// Its `lift` is how full its stream is.
static void pour(const TaleTick *tick, const Device *spout) {
    DeviceState *now = tick_device(tick, spout);
    now->on = device_is_ready(spout, tick->state, tick->world);
    now->lift = approach(now->lift, now->on, 3 * TICK_SECONDS);
}

const DeviceKind SPOUT = {"spout", OUTPUTS("pouring"), read_spout, .step = pour};
