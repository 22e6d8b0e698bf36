// Everything that changes in play: one block of plain data, without pointers.
//
// Times are seconds. Whoever adds a field also adds it to state_visit and state_settle.
#pragma once

#include "engine/sim/game.h"
#include "games/tale/rules/puzzle.h"
#include "games/tale/rules/world.h"

typedef enum {
    ENDING_NONE,
    ENDING_LEAVE,
    ENDING_REVERSE,
    ENDING_MERCY,
    ENDING_SHATTER,
    ENDING_COUNT
} Ending;
typedef enum { PHASE_SCENE, PHASE_PLAY, PHASE_PUZZLE, PHASE_DEAD, PHASE_ENDED, PHASE_COUNT } Phase;

typedef enum {
    SCENE_OPENING,
    SCENE_GUARDIAN,
    SCENE_TEMPLE,
    SCENE_BALM,
    SCENE_VANISH,
    SCENE_FLIGHT, // the Minotaur, beaten, takes the treasure into the cave
    SCENE_RISING, // of his second form
    SCENE_ENDING, // asks for the choice
    SCENE_LEAVE,  // from here on, one for each Ending, in its order
    SCENE_REVERSE,
    SCENE_MERCY,
    SCENE_SHATTER,
    SCENE_COUNT,
} SceneId;

typedef enum {
    HARM_NONE,
    HARM_SPRAY,
    HARM_FIREBALL,
    HARM_LEAP,
    HARM_BITE,
    HARM_FALL,
    HARM_SHOCKWAVE,
    HARM_CHARGE,
    HARM_NIP,
    HARM_EMBER,
    HARM_COUNT,
} Harm;
typedef enum { GUN_READY, GUN_FIRING, GUN_RELOADING, GUN_RAISING, GUN_ACTION_COUNT } GunAction;

// What the game teaches through play, the most pressing first.
typedef enum {
    LESSON_SHOOT,
    LESSON_JUMP,
    LESSON_CROUCH,
    LESSON_LOOK,
    LESSON_WALK,
    LESSON_RELOAD,
    LESSON_SPRINT,
    LESSON_GUARDIAN, // that the shotgun is no use against him
    LESSON_COUNT,
} Lesson;

extern const char *const ENDING_NAMES[ENDING_COUNT];

typedef struct {
    GunAction action;
    float action_time; // since it began
    int shells;
} Gun;

typedef struct {
    Vec3 feet, velocity;
    float yaw, pitch;
    float eye_height; // above the feet; eases through a crouch or a step
    float stride;     // footsteps taken, with the part of the next one
    float health;
    bool grounded, crouched, at_barrier;
    Harm last_harm;
    Gun gun;
} Mark;

typedef enum {
    MINOTAUR_IDLE,
    MINOTAUR_PATROL,
    MINOTAUR_CHASE,
    MINOTAUR_THROW,
    MINOTAUR_RECOVER,
    MINOTAUR_SEARCH,
    MINOTAUR_RETURN,
    MINOTAUR_JUMP,
    MINOTAUR_DEAD,
    INFERNO_FAN, // from here on, the second form's alone
    INFERNO_STOMP,
    INFERNO_BRACE,
    INFERNO_CHARGE,
    INFERNO_STUN,
    MINOTAUR_MODE_COUNT,
    INFERNO_DEAD = MINOTAUR_DEAD,
} MinotaurMode;

typedef enum { FORM_MINOTAUR, FORM_INFERNO, FORM_COUNT } Form;

enum { INFERNO_ROUND = 8 }; // attacks, before he repeats them

// A gesture holds up whatever else he is doing until its clip ends.
typedef enum { GESTURE_NONE, GESTURE_ROAR, GESTURE_PAW, GESTURE_FLINCH, GESTURE_COUNT } Gesture;

// Either form of the guardian.
typedef struct {
    Form form;
    Vec3 feet, velocity;
    float yaw;
    float health;
    MinotaurMode mode;
    float mode_time; // since the mode began
    Gesture gesture;
    Animator animator;
    int marker;      // the waymarker that he is at, or making for
    Vec3 last_known; // where he last saw or heard Mark
    float unseen_time;
    Vec3 mark_drift; // Mark's recent velocity: x round the Minotaur, z away from him
    Vec3 leap_goal;
    float warned_time; // left before he must warn again; he may leap only while it runs
    float wound_time;  // left before he regenerates
    float pain;        // damage since he last flinched
    bool was_hit;      // since he last thought
    int next_attack;   // the second form's place in his round
} Minotaur;

// A ring that spreads over the chamber's floor.
typedef struct {
    bool live;
    Vec3 centre;
    float radius;
    bool has_struck;
} Shockwave;

typedef enum {
    CRITTER_WAIT,
    CRITTER_WALK, // toward Mark
    CRITTER_SPRAY,
    CRITTER_LOOK, // toward a shot that it heard
    CRITTER_FLINCH,
    CRITTER_RISE, // out of the floor
    CRITTER_DEAD,
    CRITTER_BURIED, // until its cue
    CRITTER_MODE_COUNT,
} CritterMode;

typedef struct {
    PlaceId place; // always critter_place of its index
    Breed breed;   // always that of its post
    Vec3 feet;
    float yaw;
    float health;
    CritterMode mode;
    float mode_time;
    Animator animator;
    Vec3 noise; // where the shot that it heard was fired
} Critter;

typedef enum {
    PROWLER_REST,
    PROWLER_STALK, // closes in on Mark, and circles him until its turn comes
    PROWLER_SNARL,
    PROWLER_LUNGE,
    PROWLER_FLINCH,
    PROWLER_RETURN, // to its lair
    PROWLER_DEAD,
    PROWLER_MODE_COUNT,
} ProwlerMode;

// Its lair, and so its pack, is the island's of the same index.
typedef struct {
    Vec3 feet;
    float yaw;
    float health;
    ProwlerMode mode;
    float mode_time;
    Animator animator;
    bool has_bitten; // in this lunge
} Prowler;

// A fireball, or one droplet of a critter's spray.
typedef struct {
    Vec3 position, velocity;
    float flown; // metres
    bool from_ember;
} Missile;

typedef struct {
    PlaceId place;
    Vec3 feet;
    float yaw;
} Checkpoint;

enum { MAX_FIREBALLS = 8, MAX_DROPLETS = 512, THREAD_KNOTS = 4096 };

// The map of the island is known a square at a time.
enum { EXPLORED_SIDE = 64, EXPLORED_BYTES = EXPLORED_SIDE * EXPLORED_SIDE / 8 };

// The clew. Past THREAD_KNOTS, each new knot takes the place of the oldest.
typedef struct {
    int tied;
    Vec2 knots[THREAD_KNOTS]; // x and z
} Thread;

typedef struct {
    uint64_t world_hash;
    Setup setup;
    Random random;
    int tick;
    int play_ticks; // without cutscenes and game over
    Phase phase;
    float phase_time;
    SceneId scene;   // the one showing, or the last shown
    int scenes_seen; // a bit for each SceneId
    Ending ending;
    PlaceId place;
    int features; // the FEATURE_ bits that still stand
    bool has_balm;
    bool near_guardian; // inside the circle whose edge is a checkpoint
    int held_buttons;   // in the tick before
    int shots_fired, shots_hit, kills, deaths;
    int stones;      // a bit for each of the world's that he has read
    int herbs_taken; // a bit for each of the island's
    int kindled;     // a bit for each beacon that he is guarding until it burns
    int learnt;      // a bit for each Lesson
    uint8_t explored[EXPLORED_BYTES];
    Checkpoint checkpoint;
    Mark mark;
    Minotaur minotaur, inferno;
    Shockwave shockwave;
    Puzzle puzzle;
    float lunge_pause; // left before the next prowler may take its turn
    int prowler_count;
    Prowler prowlers[ISLAND_MAX_LAIRS];
    int fireball_count, droplet_count;
    Missile fireballs[MAX_FIREBALLS];
    Missile droplets[MAX_DROPLETS];
    Thread thread;
    int critter_count;
    Critter critters[];
} TaleState;

// Zeroed, with room for the world's critters.
TaleState *state_new(Arena *arena, const TaleWorld *world);
size_t state_size(const TaleWorld *world);

// The one description of the fields. When reading, `state` must come from state_new, and
// state_settle must follow.
void state_visit(Serial *serial, TaleState *state, const TaleWorld *world);
uint64_t state_hash(TaleState *state, const TaleWorld *world);

// The form that Mark has to do with where he is now.
static inline const Minotaur *state_guardian(const TaleState *state) {
    return state->place == PLACE_CAVE ? &state->inferno : &state->minotaur;
}

static inline Minotaur *state_guardian_to_change(TaleState *state) {
    return state->place == PLACE_CAVE ? &state->inferno : &state->minotaur;
}

// Where Mark is now.
Place state_place(const TaleState *state, const TaleWorld *world);
const TaleDifficulty *state_difficulty(const TaleState *state, const TaleWorld *world);
