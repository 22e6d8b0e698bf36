// The forge's machines: belts that carry whoever is over them, and hammers that rise and fall.
#include "games/tale/rules/actors/actor.h"
#include "games/tale/rules/devices/works.h"
#include "games/tale/rules/mark.h"

static const float BELT_GRIP_HEIGHT = 1.3f; // so that jumping does not shake it off
static const float BELT_START_SECONDS = 0.3f;

// The shares of a hammer's round at which it begins to rise, is up, and is let go.
static const float RISES = 0.22f, IS_UP = 0.55f, DROPS = 0.92f;
static const float DROP_SPEED = 18;
static const float CRUSHING = 1000; // to a creature

static bool read_belt(LevelReader *reader, Device *belt) {
    belt->works.speed = 3;
    belt->travel = 1;
    belt->seconds = TEMPLE_CELL;
    return works_read_area(reader, belt,
                           PROPERTIES(YAW("toward", &belt->yaw, .required = true),
                                      NUMBER("speed", &belt->works.speed, 0.1f, 12),
                                      CONDITION("when", &belt->when)));
}

// Its `lift` is the share of its speed that it has, and `time` the metres that it has run, within
// one cell.
static void run_belt(const TaleTick *tick, const Device *belt) {
    DeviceState *now = tick_device(tick, belt);
    now->on = device_is_ready(belt, tick->state, tick->world);
    now->lift = approach(now->lift, now->on, TICK_SECONDS / BELT_START_SECONDS);
    float distance = now->lift * belt->works.speed * TICK_SECONDS;
    now->time += distance - (now->time + distance >= TEMPLE_CELL ? TEMPLE_CELL : 0);
    EACH_BODY(body, tick->state) {
        Mark *mark = &tick->state->marks[body];
        if (distance > 0 && works_area_holds(belt, mark->feet) &&
            fabsf(mark->feet.y - belt->position.y) < BELT_GRIP_HEIGHT &&
            works_can_carry(tick->state, body)) {
            works_carry(tick, mark, vec3_scale(direction_of(belt->yaw, 0), distance));
        }
    }
}

const DeviceKind BELT = {"belt", OUTPUTS("running"), read_belt, .step = run_belt};

static bool read_hammer(LevelReader *reader, Device *hammer) {
    Vec2 size = v2(2.8f, 2.8f);
    float height = 2;
    hammer->seconds = 4;
    hammer->travel = 2.6f;
    hammer->works.damage = 30;
    if (!device_read_placed(reader, hammer,
                            PROPERTIES(PAIR("size", &size, 0.5f, 12),
                                       NUMBER("height", &height, 0.5f, 12),
                                       NUMBER("rise", &hammer->travel, 0.5f, 8),
                                       NUMBER("seconds", &hammer->seconds, 3, 60),
                                       NUMBER("ahead", &hammer->works.phase, 0, 60),
                                       NUMBER("damage", &hammer->works.damage, 0, 1000),
                                       CONDITION("when", &hammer->when)))) {
        return false;
    }
    hammer->solid =
        solid_box(hammer->position, size.x / 2, size.y / 2, hammer->yaw, height, SURFACE_STONE);
    hammer->solid.device = device_index(reader->world, hammer);
    hammer->solid.moves = true;
    return reader_add_solid(reader, hammer->solid) &&
           reader_keep_clear(reader, hammer->position, size.x);
}

static bool is_under(const Device *hammer, float lift, Body body) {
    float face = hammer->position.y + lift;
    return body.feet.y + body.height > face && body.feet.y < face + body.step &&
           solid_spans(&hammer->solid, body);
}

// It comes right down on whoever it meets, and he is thrown clear.
static void strike(const TaleTick *tick, const Device *hammer, DeviceState *now) {
    for (int player = 0; player < state_players(tick->state); player++) {
        TaleTick turn = tick_for_mark(tick, player);
        if (works_can_carry(tick->state, player) &&
            is_under(hammer, now->lift, mark_body(turn.mark))) {
            now->lift = 0;
            mark_hurt(&turn, HARM_HAMMER, hammer->works.damage, v3(0, 1, 0));
            mark_find_footing(turn.mark, tick->state, tick->world);
        }
    }
    EACH_ACTOR(Actor, actor, tick->state, tick->level) {
        if (actor_is_about(actor) && is_under(hammer, now->lift, actor_body(actor))) {
            actor_hurt(tick, actor, CRUSHING);
        }
    }
    if (now->lift == 0) {
        tick_emit(tick, EVENT_HAMMER_FELL, vec3_raised(hammer->position, 0.2f));
    }
}

static float share_of_round(const Device *hammer, DeviceState now) {
    float share = (now.time + hammer->works.phase) / hammer->seconds;
    return share - floorf(share);
}

float hammer_seconds_to_drop(const Device *hammer, DeviceState now) {
    return (DROPS - share_of_round(hammer, now)) * hammer->seconds;
}

// Without its wire it drops, and its round begins again.
static void work_hammer(const TaleTick *tick, const Device *hammer) {
    DeviceState *now = tick_device(tick, hammer);
    bool runs = device_is_ready(hammer, tick->state, tick->world);
    now->time = runs && now->time + TICK_SECONDS < hammer->seconds ? now->time + TICK_SECONDS : 0;
    float share = share_of_round(hammer, *now);
    float goal = runs && share < DROPS ? hammer->travel * smooth_ramp(RISES, IS_UP, share) : 0;
    float before = now->lift;
    now->lift = approach(before, goal, DROP_SPEED * TICK_SECONDS);
    if (now->lift < before) {
        strike(tick, hammer, now);
    } else if (before == 0 && now->lift > 0) {
        tick_emit(tick, EVENT_HAMMER_HOISTED, vec3_raised(hammer->position, 2));
    }
    now->on = now->lift == hammer->travel;
    now->busy = now->lift == 0;
}

const DeviceKind HAMMER = {"hammer", OUTPUTS("up", "down"), read_hammer, .step = work_hammer};
