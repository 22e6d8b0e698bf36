// Blocks of stone that move up or down while a wire is on, and back when it is off.
#include "games/tale/rules/actors/actor.h"
#include "games/tale/rules/devices/device.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/wires.h"

static const float FOOTING = 1; // metres of it that never leave the ground

static bool add_block(LevelReader *reader, Device *mover, Vec2 size, float height) {
    float buried = FOOTING + glm_max(mover->travel, 0);
    mover->solid = solid_box(vec3_raised(mover->position, -buried), size.x / 2, size.y / 2,
                             mover->yaw, buried + height, SURFACE_STONE);
    mover->solid.device = device_index(reader->world, mover);
    mover->solid.moves = true;
    return reader_add_solid(reader, mover->solid);
}

static bool read_mover(LevelReader *reader, Device *mover) {
    Vec2 size = v2(TEMPLE_CELL, TEMPLE_CELL);
    float height = 0.1f;
    mover->seconds = 3;
    if (!device_read_placed(reader, mover,
                            PROPERTIES(CONDITION("when", &mover->when, .required = true),
                                       NUMBER("rise", &mover->travel, -20, 20, .required = true),
                                       PAIR("size", &size, 0.5f, 12),
                                       NUMBER("height", &height, 0, 20),
                                       NUMBER("seconds", &mover->seconds, 0.2f, 60)))) {
        return false;
    }
    const float standing_room = 1.9f;
    const Place place = level_place(reader->level, NULL);
    float top = mover->position.y + height + glm_max(mover->travel, 0);
    if (top + standing_room > place.kind->ceiling(place.shape, (Body){mover->position})) {
        Word word = reader->statement.words[0];
        problems_add(reader->problems, SEVERITY_WARNING, word.line, word.column,
                     "a rider would meet the ceiling; raise that to %g or more",
                     (double)(top + standing_room));
    }
    const float fastest = 8; // metres a second, at which a rider's feet keep up
    return fabsf(mover->travel) <= fastest * mover->seconds
               ? add_block(reader, mover, size, height)
               : reader_fail(reader, "a mover may go %g m a second; give it more \"seconds\"",
                             (double)fastest);
}

// Only a player rides. A creature keeps to the ground, so a block that rose under one would trap
// it.
static bool may_rise(const TaleTick *tick, const Device *mover, float lift) {
    float top = mover->solid.base.y + mover->solid.height + lift;
    bool is_clear = true;
    for (int player = 0; player < state_players(tick->state); player++) {
        Body body = mark_body(&tick->state->marks[player]);
        bool rides = top <= body.feet.y + body.step &&
                     top + body.height <= place_ceiling(&tick->place, body);
        is_clear &= rides || !solid_spans(&mover->solid, body);
    }
    EACH_ACTOR(const Actor, actor, tick->state, tick->level) {
        is_clear &= !actor_is_about(actor) || !solid_spans(&mover->solid, actor_body(actor));
    }
    return is_clear;
}

static void step(const TaleTick *tick, const Device *mover) {
    DeviceState *now = tick_device(tick, mover);
    float goal = wire_is_on(mover->when, tick->state, tick->world) ? mover->travel : 0;
    float lift = approach(now->lift, goal, fabsf(mover->travel) / mover->seconds * TICK_SECONDS);
    if (lift > now->lift && !may_rise(tick, mover, lift)) {
        lift = now->lift;
    }
    if (lift != now->lift && !now->busy) {
        tick_emit(tick, EVENT_MOVER_STARTED, vec3_raised(mover->position, 1));
    }
    *now = (DeviceState){.on = lift == mover->travel, .busy = lift != now->lift, .lift = lift};
}

const DeviceKind MOVER = {"mover", OUTPUTS("moved", "moving"), read_mover, .step = step};
