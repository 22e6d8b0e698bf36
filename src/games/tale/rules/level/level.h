// A level as it was read from its text: ground, creatures, devices, and the words that guide the
// player. Nothing changes one once it is loaded.
#pragma once

#include "engine/level/wiring.h"
#include "games/tale/rules/ground/cave.h"
#include "games/tale/rules/ground/island.h"
#include "games/tale/rules/ground/temple.h"
#include "games/tale/rules/ground/way.h"
#include "games/tale/rules/ground/waynet.h"
#include "games/tale/rules/level/solution.h"

enum { NO_SCENE = -1, NO_LEVEL = -1 };

// What a name in a level stands for: a Source's `kind`. Its `index` is into the world's list.
typedef enum { SOURCE_MARK, SOURCE_ACTORS, SOURCE_DEVICE } SourceKind;

// Something to show the player: a key in data/words, or the level's own text.
typedef struct {
    const char *text; // NULL for none
    bool is_own;
} Words;

// Where one creature starts, and what brings it out.
typedef struct {
    int kind;     // in ACTOR_KINDS
    uint32_t key; // of its name, by which a save knows it
    int level;
    Spot post;
    int leader;  // the first of its group
    int ordinal; // among those of its kind in the level

    Condition appears;
    float ambush; // it waits until Mark is in sight, within this multiple of critter.ambush_range
    int beacon, wave; // the device that calls it, and from 1 in which wave; 0 for none
    bool starts_hidden;

    Vec3 home;    // the middle of its group, or what it guards
    float radius; // from there, within which it stays; 0 for no limit
    Vec3 watches;
    bool is_cunning; // a guardian whom only the thread can beat
    bool flees;      // with what he guards, to his `refuge`
    Vec3 refuge;
    const Waynet *waynet; // NULL unless its kind walks one
    const Way *way;       // of a fugitive
} Spawn;

typedef enum { DOOR_STONE, DOOR_BRIAR, DOOR_BONES } DoorMake;

// Anything else that has a name. Each kind uses those of these fields that it needs.
typedef struct {
    const struct DeviceKind *kind;
    Word name;
    uint32_t key;
    int level;
    Vec3 position; // its foot
    float yaw;
    Condition when;   // it acts, or may be used, while this holds
    Condition exists; // if given, it is there only while this holds
    Condition until;  // lowers a flag
    Words prompt, locked_prompt, writing;
    int scene;         // that it shows
    struct Part *part; // of a figure or a cue
    bool has_position, is_against_wall, repeats, stays, waits;
    bool is_shot;        // a choice that is made with the gun
    bool is_on_for_good; // once it is on, not even a death undoes that
    float radius, slack, seconds;
    float arc, strength; // of a barrier: the degrees of it that are drawn, and how brightly
    Vec3 low, high;      // the corners of a zone
    int cavern;          // the bend of a zone's cavern, or -1
    Solid solid;         // of one that moves
    float travel;        // metres, up
    float shut_seconds;  // of a door
    DoorMake make;
    bool needs_flame;   // of a beacon; of a cresset, one that an echo has fed
    Condition partners; // a beacon catches only while this holds
    Condition fuse;     // lights a beacon
    int against;        // the pan that one which sinks lifts
    Spot ashore;        // where one who fell into water climbs out
    const Vec3 *points; // along a chain, a rope or a groove
    int point_count;
    const Way *way; // of a cave-in
    float way_end;  // metres along that
    struct {
        float speed;        // of a belt
        float phase;        // seconds by which a hammer is ahead
        float back_seconds; // that a pool or a raft takes to return
        float damage;
        int pool; // the device that a raft floats on, or a spout pours into
        bool is_molten;
        Spot shore; // where one who fell into a pool climbs out
    } works;
    struct {
        Word level_name, start_name;
        int level, start; // NO_LEVEL wins the game
        Vec3 front;       // the ground from which it is approached
        bool has_dials, has_door, is_in_building, is_one_way, ends_prologue;
    } exit;
    struct {
        int echoes;
        bool trades;
    } power;
} Device;

typedef struct {
    Word name;
    Spot spot;
    int scene; // shown on arriving
} Start;

typedef enum {
    GOAL_USE,
    GOAL_REACH,
    GOAL_GUARD,
    GOAL_SLAY,
    GOAL_MEET, // try the gun on a guardian
    GOAL_FLEE,
    GOAL_VERB_COUNT
} GoalVerb;

// The first of a level's goals that is open is the one that the HUD shows, and a bot follows.
typedef struct {
    const char *name;
    GoalVerb verb;
    const Source *target;
    const Source *compass; // NULL to point at the target
    const Vec3 *point;     // only in a bot's own: where to go, in place of the target
    Condition during;      // it is open only while this holds, if it is given
    Condition until;       // takes the place of the verb's own end
    Words objective;
    Words recalled[2]; // Ivy's, when he is stuck: a nudge, and then the answer
    Words notice;      // shown for a moment as it opens
    const char *beat;  // the kind of play that it is
    bool is_optional, is_unmarked;
    bool is_either; // he may as well take up any other such that is open
} Goal;

typedef struct {
    Words words;
    Condition during;
} Hint;

// A name on Mark's map.
typedef struct {
    Words words;
    Vec3 position;
    Condition known; // it then shows where he has not yet been
} Landmark;

// What the main menu shows.
typedef struct {
    Spot eye, guardian;
    bool exists, has_guardian;
} Backdrop;

enum { LEVEL_MAX_LISTED = 64 }; // starts, goals, hints and landmarks, each
enum { LEVEL_MAX_HAVENS = 12, LEVEL_MAX_GUARDIANS = 4, LEVEL_MAX_SOLUTIONS = 128 };
enum { LEVEL_MAX_CAVE_INS = 8 };

typedef enum { GROUND_ISLAND, GROUND_TEMPLE, GROUND_CAVE, GROUND_DIG, GROUND_COUNT } GroundId;

typedef struct {
    const char *name;
    const char *title; // empty if it has none
    Words tip, death;  // the maker's, as it begins and when Mark dies
    int par;           // in echoes; 0 for none
    uint32_t key;
    bool has_lamp; // Mark carries one, and no gun

    GroundId ground;
    const Island *island; // at most one of these three; the others are NULL
    const Temple *temple;
    const Cave *cave;
    const GroundKind *ground_kind;
    const void *shape; // that one again
    SolidSet solids;
    Wiring wiring; // its names

    int first_actor, actor_count; // in the world's lists
    int first_device, device_count;
    int start_count, goal_count, hint_count, haven_count, landmark_count;
    Start starts[LEVEL_MAX_LISTED];
    Goal goals[LEVEL_MAX_LISTED];
    int solution_count;
    Solution solutions[LEVEL_MAX_SOLUTIONS];
    Hint hints[LEVEL_MAX_LISTED];
    Body havens[LEVEL_MAX_HAVENS]; // where no pack sets foot
    Landmark landmarks[LEVEL_MAX_LISTED];
    Backdrop backdrop;
} Level;

// `devices` are the state's, or NULL for the level as it began.
static inline Place level_place(const Level *level, const DeviceState *devices) {
    return (Place){level->ground_kind, level->shape, &level->solids, devices};
}

// The bare ground under or over a point, whatever stands on it.
static inline Vec3 level_ground(const Level *level, Vec3 point) {
    return v3(point.x, level->ground_kind->height(level->shape, point), point.z);
}

// By which a save knows a thing whose name has the key `name`.
static inline uint32_t thing_key(const Level *level, uint32_t name) {
    return level->key * 0x01000193u ^ name;
}
