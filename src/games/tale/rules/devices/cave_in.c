#include "games/tale/rules/devices/cave_in.h"

#include "games/tale/rules/devices/breakable.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/wires.h"

static const float LONGEST = 100;  // metres of a cave-in
static const float OVERRUN = 0.5f; // metres; it goes no further past him, so he can always get out
static const float BLOW_SECONDS = 1;

static bool read_cave_in(LevelReader *reader, Device *cave_in) {
    cave_in->travel = LONGEST;
    cave_in->seconds = BLOW_SECONDS;
    cave_in->works.speed = 3;
    cave_in->works.damage = 8;
    return reader_needs_cave(reader) &&
           device_read_placed(reader, cave_in,
                              PROPERTIES(CONDITION("when", &cave_in->when, .required = true),
                                         NUMBER("speed", &cave_in->works.speed, 0.5f, 7),
                                         NUMBER("damage", &cave_in->works.damage, 0, 1000)));
}

// Metres from a player to the cave-in's end.
static float way_left(const TaleTick *tick, const Device *cave_in, int player) {
    const Cave *cave = tick->level->cave;
    return cave_way_along(cave, cave_in->position) -
           cave_way_along(cave, tick->state->marks[player].feet);
}

static void follow(const TaleTick *tick, const Device *cave_in) {
    DeviceState *now = tick_device(tick, cave_in);
    float hindmost = -FLT_MAX;
    for (int player = 0; player < state_players(tick->state); player++) {
        hindmost = glm_max(hindmost, way_left(tick, cave_in, player));
    }
    if (hindmost <= 0 && (now->on || (now->busy && now->lift == 0))) {
        *now = (DeviceState){.on = true};
        return;
    }
    if (!now->busy && !wire_is_on(cave_in->when, tick->state, tick->world)) {
        *now = (DeviceState){0};
        return;
    }
    float lift = now->busy || now->on ? now->lift - cave_in->works.speed * TICK_SECONDS : LONGEST;
    lift = glm_clamp(glm_clamp(lift, hindmost - OVERRUN, hindmost + CAVE_IN_SLACK), 0, LONGEST);
    *now = (DeviceState){.busy = true, .time = now->time + TICK_SECONDS, .lift = lift};
    if (now->time < BLOW_SECONDS) {
        return;
    }
    now->time = 0;
    const Cave *cave = tick->level->cave;
    Vec3 front = cave_way_point(cave, cave_in_front(cave, cave_in, lift));
    tick_emit(tick, EVENT_ROCK_FELL, vec3_raised(front, 0.3f));
    for (int player = 0; player < state_players(tick->state); player++) {
        TaleTick turn = tick_for_mark(tick, player);
        if (way_left(tick, cave_in, player) > lift) {
            mark_hurt(&turn, HARM_ROCK, cave_in->works.damage, v3(0, 1, 0));
        }
    }
}

const DeviceKind CAVE_IN = {"cave_in", OUTPUTS("over", "falling"), read_cave_in, .step = follow,
                            .is_dropped = true};

static bool read_stalactite(LevelReader *reader, Device *stalactite) {
    stalactite->seconds = STALACTITE_LANDING;
    stalactite->radius = 1.3f;
    stalactite->slack = 4;
    stalactite->works.damage = 20;
    return reader_needs_cave(reader) &&
           device_read_placed(reader, stalactite,
                              PROPERTIES(CONDITION("when", &stalactite->when),
                                         NUMBER("ahead", &stalactite->slack, 0, 20),
                                         NUMBER("damage", &stalactite->works.damage, 0, 1000)));
}

// It is timed by his pace, so that a walker and a runner both see it land as far ahead.
static bool is_due(const TaleTick *tick, const Device *stalactite) {
    bool is_due = false;
    for (int player = 0; player < state_players(tick->state); player++) {
        const Mark *mark = &tick->state->marks[player];
        float pace = vec3_dot(mark->velocity, flat_direction_to(mark->feet, stalactite->position));
        is_due |= flat_distance(mark->feet, stalactite->position) <
                  stalactite->slack + glm_max(pace, 1) * STALACTITE_LANDING;
    }
    return is_due && device_is_ready(stalactite, tick->state, tick->world);
}

static void drop(const TaleTick *tick, const Device *stalactite) {
    DeviceState *now = tick_device(tick, stalactite);
    if (!now->on && !now->busy && is_due(tick, stalactite)) {
        *now = (DeviceState){.busy = true};
        tick_emit(tick, EVENT_ROCK_CRACKED, vec3_raised(stalactite->position, 4));
    }
    now->time += now->busy ? TICK_SECONDS : 0;
    if (!now->busy || now->time < STALACTITE_LANDING) {
        return;
    }
    *now = (DeviceState){.on = true};
    tick_emit(tick, EVENT_ROCK_FELL, vec3_raised(stalactite->position, 0.3f));
    for (int player = 0; player < state_players(tick->state); player++) {
        TaleTick turn = tick_for_mark(tick, player);
        if (flat_distance(turn.mark->feet, stalactite->position) < stalactite->radius) {
            mark_hurt(&turn, HARM_ROCK, stalactite->works.damage, v3(0, 1, 0));
        }
    }
}

const DeviceKind STALACTITE = {"stalactite", OUTPUTS("fallen", "falling"), read_stalactite,
                               .step = drop, .is_dropped = true};
