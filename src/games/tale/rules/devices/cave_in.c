#include "games/tale/rules/devices/cave_in.h"

#include "games/tale/rules/devices/breakable.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/wires.h"

static const float LONGEST = 100;  // metres of a cave-in
static const float OVERRUN = 0.5f; // metres; it goes no further past him, so he can always get out
static const float BLOW_SECONDS = 1;
static const float BREADTH = 4; // metres to either side of its way

// Out of a cave, it is over once he is in its last cell.
static bool lay_way(LevelReader *reader, Device *cave_in, Vec3 from) {
    Place place = level_place(reader->level, NULL);
    const Way *way = way_find(reader->arena, &place, (Vec3[]){from, cave_in->position}, 2);
    if (!way || (!way->cave && way->length > LONGEST)) {
        return reader_fail(reader, "this needs an open way of 2 to %d cells to its end; move it",
                           1 + (int)(LONGEST / TEMPLE_CELL));
    }
    cave_in->way = way;
    cave_in->way_end = way->cave ? way_along(way, cave_in->position) : way->length - 1.6f;
    return true;
}

static bool read_cave_in(LevelReader *reader, Device *cave_in) {
    Vec3 from = {0};
    int earlier = 0;
    cave_in->travel = LONGEST;
    cave_in->seconds = BLOW_SECONDS;
    cave_in->works.speed = 3;
    cave_in->works.damage = 8;
    if (!device_read_placed(
            reader, cave_in,
            PROPERTIES(CONDITION("when", &cave_in->when, .required = true),
                       NUMBER("speed", &cave_in->works.speed, 0.5f, 7),
                       NUMBER("damage", &cave_in->works.damage, 0, 1000),
                       reader->cave ? (Property){NULL} : POINT("from", &from, .required = true)))) {
        return false;
    }
    EACH_DEVICE(device, reader->world, reader->level) {
        earlier += device->kind == &CAVE_IN && device < cave_in;
    }
    return reader_has_room(reader, earlier, LEVEL_MAX_CAVE_INS) &&
           (reader->cave || reader_check_ground(reader, from)) && lay_way(reader, cave_in, from);
}

// Metres from a player to the cave-in's end.
static float way_left(const TaleTick *tick, const Device *cave_in, int player) {
    return cave_in->way_end - way_along(cave_in->way, tick->state->marks[player].feet);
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
    Vec3 front = way_point(cave_in->way, cave_in_front(cave_in, lift));
    tick_emit(tick, EVENT_ROCK_FELL, vec3_raised(front, 0.3f));
    for (int player = 0; player < state_players(tick->state); player++) {
        TaleTick turn = tick_for_mark(tick, player);
        if (way_left(tick, cave_in, player) > lift &&
            way_passes(cave_in->way, turn.mark->feet, BREADTH)) {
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
    return device_read_placed(reader, stalactite,
                              PROPERTIES(CONDITION("when", &stalactite->when),
                                         NUMBER("ahead", &stalactite->slack, 0, 20),
                                         NUMBER("damage", &stalactite->works.damage, 0, 1000)));
}

// It is timed by his pace, so that a walker and a runner both see it land as far ahead. In a
// temple, it waits until no wall is between them.
static bool is_due(const TaleTick *tick, const Device *stalactite) {
    const Temple *temple = tick->level->temple;
    bool is_due = false;
    for (int player = 0; player < state_players(tick->state); player++) {
        const Mark *mark = &tick->state->marks[player];
        float pace = vec3_dot(mark->velocity, flat_direction_to(mark->feet, stalactite->position));
        is_due |= flat_distance(mark->feet, stalactite->position) <
                      stalactite->slack + glm_max(pace, 1) * STALACTITE_LANDING &&
                  (!temple || grid_in_sight(&temple->map.grid, temple_plan(mark->feet),
                                            temple_plan(stalactite->position)));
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
