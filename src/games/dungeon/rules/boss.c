#include "games/dungeon/rules/boss.h"

#include "engine/sim/fields.h"
#include "games/dungeon/rules/walker.h"

enum { MOST_HITS = 99 };
static const float LAP_ROOM = 2.1f; // metres that a lap keeps from what it goes round

static const BossStage STAGES[BOSS_KIND_COUNT][BOSS_STAGES] = {
    [BOSS_TOAD] = {{2, 9, {MOVE_LEAP, MOVE_LEAP}},
                   {4, 8, {MOVE_LEAP, MOVE_LEAP, MOVE_SLAM}},
                   {6, 7, {MOVE_SLAM, MOVE_LEAP, MOVE_SLAM, MOVE_SLAM}}},
    [BOSS_PENGUIN] = {{3, 4, {MOVE_THROW, MOVE_THROW}},
                      {7, 3, {MOVE_SLIDE, MOVE_THROW, MOVE_THROW, MOVE_SLIDE}},
                      {12,
                       2.5f,
                       {MOVE_SLAM, MOVE_THROW, MOVE_THROW, MOVE_THROW, MOVE_SLIDE, MOVE_SLIDE}}},
    [BOSS_SPHINX] = {{2, 3, {MOVE_SPOUT}},
                     {4, 4, {MOVE_BEAM}},
                     {6, 3.5f, {MOVE_SPOUT, MOVE_SPOUT, MOVE_BEAM}}},
};

static const float MOVE_SECONDS[MOVE_COUNT] = {
    [MOVE_LEAP] = 2,     [MOVE_SLAM] = 2,    [MOVE_THROW] = 0.9f, [MOVE_SLIDE] = 2.25f,
    [MOVE_SPOUT] = 1.4f, [MOVE_BEAM] = 1.4f, [MOVE_ROAR] = 2,     [MOVE_TIED] = 1.8f,
    [MOVE_FALL] = 2.2f,  [MOVE_GONE] = 1};

#define PLACE(type, field)                                                                         \
    { FIELD_VECTOR, offsetof(type, field), .most = MAP_MAX_SIDE * DUNGEON_CELL, .seen = 1 }

static const Field BOSS[] = {
    PLACE(Boss, feet),
    {FIELD_YAW, offsetof(Boss, yaw), .seen = 1},
    {FIELD_INT, offsetof(Boss, stage), 0, BOSS_STAGES - 1, .seen = 1},
    {FIELD_INT, offsetof(Boss, hits), 0, MOST_HITS, .seen = 1},
    {FIELD_INT, offsetof(Boss, moves_made), 0, MOST_MOVES - 1},
    {FIELD_INT, offsetof(Boss, move), 0, MOVE_COUNT - 1, .seen = 1},
    {FIELD_TIMER, offsetof(Boss, time), .seen = 1},
};

static const Field STRIKE[] = {
    {FIELD_INT, offsetof(Strike, kind), 0, STRIKE_KIND_COUNT - 1, .seen = 1},
    PLACE(Strike, from),
    PLACE(Strike, to),
    {FIELD_TIMER, offsetof(Strike, time), .seen = 1},
};

static const Field PROP[] = {
    {FIELD_BOOL, offsetof(BossProp, is_there), .seen = 1},
    {FIELD_BOOL, offsetof(BossProp, is_slung), .seen = 1},
    PLACE(BossProp, at),
    {FIELD_TIMER, offsetof(BossProp, time), .seen = 1},
};

Boss boss_at_home(const DungeonWorld *world) {
    if (world->map.boss == BOSS_NONE) {
        return (Boss){0};
    }
    Vec3 feet = boss_court_middle(world);
    return (Boss){feet, yaw_to(feet, dungeon_centre(world->map.start)), .move = MOVE_ROAR};
}

void boss_visit(Serial *serial, Boss *boss, const DungeonWorld *world) {
    if (world->map.boss == BOSS_NONE) {
        return;
    }
    fields_visit(serial, (Fields)FIELDS(BOSS), boss);
    for (int i = 0; i < MOST_STRIKES; i++) {
        fields_visit(serial, (Fields)FIELDS(STRIKE), &boss->strikes[i]);
    }
    for (int i = 0; i < MOST_PROPS; i++) {
        fields_visit(serial, (Fields)FIELDS(PROP), &boss->props[i]);
    }
}

void boss_track(Track *track, Boss *boss, const DungeonWorld *world) {
    if (world->map.boss == BOSS_NONE) {
        return;
    }
    fields_track(track, (Fields)FIELDS(BOSS), boss);
    for (int i = 0; i < MOST_STRIKES; i++) {
        fields_track(track, (Fields)FIELDS(STRIKE), &boss->strikes[i]);
    }
    for (int i = 0; i < MOST_PROPS; i++) {
        fields_track(track, (Fields)FIELDS(PROP), &boss->props[i]);
    }
}

void boss_settle(Boss *boss, const DungeonWorld *world) {
    const Grid *grid = &world->map.locked;
    if (world->map.boss == BOSS_NONE) {
        return;
    }
    fields_settle((Fields)FIELDS(BOSS), boss);
    hold_on_map(&boss->feet, grid);
    boss->hits = int_min(boss->hits, boss_stage(world, BOSS_STAGES - 1)->hits);
    for (Strike *strike = boss->strikes; strike < boss->strikes + MOST_STRIKES; strike++) {
        fields_settle((Fields)FIELDS(STRIKE), strike);
        hold_on_map(&strike->from, grid);
        hold_on_map(&strike->to, grid);
    }
    for (BossProp *prop = boss->props; prop < boss->props + MOST_PROPS; prop++) {
        fields_settle((Fields)FIELDS(PROP), prop);
        hold_on_map(&prop->at, grid);
    }
}

const BossStage *boss_stage(const DungeonWorld *world, int stage) {
    return &STAGES[world->map.boss][stage];
}

float boss_move_seconds(const Boss *boss, const DungeonWorld *world,
                        const DungeonDifficulty *difficulty) {
    return boss->move == MOVE_REST ? boss_stage(world, boss->stage)->rest * difficulty->gem_time
                                   : MOVE_SECONDS[boss->move];
}

Vec3 boss_court_middle(const DungeonWorld *world) {
    return dungeon_centre(dungeon_map_middle(&world->map));
}

Vec3 boss_court_hold(const DungeonWorld *world, Vec3 point, float reach) {
    Vec3 middle = boss_court_middle(world);
    hold(&point.x, middle.x - reach, middle.x + reach);
    hold(&point.z, middle.z - reach, middle.z + reach);
    return point;
}

static int laps_of_snowballs(const Boss *boss, Lap laps[MOST_PROPS]) {
    int count = 0;
    float oldest = -1;
    for (const BossProp *ball = boss->props; ball < boss->props + MOST_PROPS; ball++) {
        if (ball->is_there && !ball->is_slung) {
            Lap lap = {ball->at, SNOWBALL_RADIUS + LAP_ROOM};
            laps[count++] = lap;
            if (ball->time > oldest) {
                oldest = ball->time;
                laps[count - 1] = laps[0];
                laps[0] = lap;
            }
        }
    }
    return count;
}

int boss_laps(const Boss *boss, const DungeonWorld *world, Lap laps[MOST_PROPS]) {
    if (boss->move >= MOVE_FALL) {
        return 0;
    }
    if (world->map.boss == BOSS_PENGUIN) {
        return laps_of_snowballs(boss, laps);
    }
    if (world->map.boss == BOSS_TOAD) {
        laps[0] = (Lap){boss->feet, BOSS_RADIUS + LAP_ROOM};
        return boss->move == MOVE_REST;
    }
    laps[0] = (Lap){boss->feet, flat_distance(boss->feet, boss->props[0].at) + LAP_ROOM};
    return boss->props[0].is_there;
}
