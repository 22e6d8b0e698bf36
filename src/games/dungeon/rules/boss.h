// A level's boss, and what can be told about him. Times are seconds.
#pragma once

#include "engine/sim/track.h"
#include "games/dungeon/rules/strike.h"
#include "games/dungeon/rules/world.h"

enum { BOSS_STAGES = 3, MOST_MOVES = 9, MOST_STRIKES = 6, MOST_PROPS = 4 };
#define BOSS_RADIUS 1.4f // metres
#define SNOWBALL_RADIUS 0.9f
#define SLING_SECONDS 0.6f    // of a snowball's flight back at him
#define TAKE_OFF_SECONDS 0.4f // into a leap

typedef enum {
    MOVE_REST, // ends every round
    MOVE_LEAP,
    MOVE_SLAM, // a leap that makes a wave
    MOVE_THROW,
    MOVE_SLIDE,
    MOVE_SPOUT,
    MOVE_BEAM,
    MOVE_ROAR, // as a stage begins; this and the rest are in no round
    MOVE_TIED,
    MOVE_FALL,
    MOVE_GONE,
    MOVE_COUNT,
} Move;

typedef struct {
    int hits;   // since the fight began, that end it
    float rest; // on normal
    Move round[MOST_MOVES];
} BossStage;

// A snowball or a mirage.
typedef struct {
    bool is_there, is_slung;
    Vec3 at;
    float time; // since it came, or was slung
} BossProp;

typedef struct {
    Vec3 feet;
    float yaw;
    int stage, hits;
    int moves_made; // of this round
    Move move;
    float time; // since that began
    Strike strikes[MOST_STRIKES];
    BossProp props[MOST_PROPS];
} Boss;

// A circle to run round.
typedef struct {
    Vec3 middle;
    float radius; // metres
} Lap;

// All zero on a level that has none.
Boss boss_at_home(const DungeonWorld *world);
// Each of these three does nothing on such a level.
void boss_visit(Serial *serial, Boss *boss, const DungeonWorld *world);
void boss_track(Track *track, Boss *boss, const DungeonWorld *world);
void boss_settle(Boss *boss, const DungeonWorld *world);

static inline bool boss_stands(const Boss *boss, const DungeonWorld *world) {
    return world->map.boss != BOSS_NONE && boss->move != MOVE_GONE;
}

// The rest are only for a level that has one.
const BossStage *boss_stage(const DungeonWorld *world, int stage);
float boss_move_seconds(const Boss *boss, const DungeonWorld *world,
                        const DungeonDifficulty *difficulty);
Vec3 boss_court_middle(const DungeonWorld *world);
// The nearest point that is within `reach` metres of that, along both axes.
Vec3 boss_court_hold(const DungeonWorld *world, Vec3 point, float reach);
// Every lap that would do him harm just now, the longest standing first. Gives their count.
int boss_laps(const Boss *boss, const DungeonWorld *world, Lap laps[MOST_PROPS]);
