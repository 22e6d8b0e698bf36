// Everything that changes in play: one block of plain data, without pointers. Times are seconds.
#pragma once

#include "engine/sim/fields.h"
#include "games/tale/rules/level/world.h"
#include "games/tale/rules/story/puzzle.h"
#include "games/tale/rules/thread/take.h"

#define FARTHEST (2 * MAP_MAX_SIDE * TEMPLE_CELL) // metres from the origin
#define FASTEST_BODY 25.0f                        // metres a second, along the ground

typedef enum {
    ENDING_NONE,
    ENDING_LEAVE,
    ENDING_REVERSE,
    ENDING_MERCY,
    ENDING_SHATTER,
    ENDING_COUNT
} Ending;
typedef enum { PHASE_SCENE, PHASE_PLAY, PHASE_PUZZLE, PHASE_DEAD, PHASE_ENDED, PHASE_COUNT } Phase;

// Files hold these numbers, so a new one goes last.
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
    HARM_LASH,
    HARM_GLEANER,
    HARM_HAMMER,
    HARM_MELT,
    HARM_ROCK,
    HARM_COUNT,
} Harm;
typedef enum { GUN_READY, GUN_FIRING, GUN_RELOADING, GUN_RAISING, GUN_ACTION_COUNT } GunAction;

// What a player has done at least once, and need not be taught.
typedef enum {
    KNOWS_TURN,
    KNOWS_WALK,
    KNOWS_SPRINT,
    KNOWS_RELOAD,
    KNOWS_TIE,
    KNOWS_PULL,
    KNOWS_TRADE,
    KNOWLEDGE_COUNT
} Knowledge;

typedef struct {
    GunAction action;
    float action_time; // since it began
    int shells;
} Gun;

// A player's body, or an echo's.
typedef struct {
    Vec3 feet, velocity;
    float yaw, pitch;
    float eye_height; // above the feet; eases through a crouch or a step
    float stride;     // footsteps taken, with the part of the next one
    float health;
    bool grounded, crouched, has_flame;
    Harm last_harm;
    Gun gun;
    int held_buttons; // in the tick before
    int skills;       // a bit for each Knowledge
} Mark;

enum { MAX_ECHOES = 2, MAX_BODIES = MAX_PLAYERS + MAX_ECHOES };

typedef enum { SPOOL_WOUND, SPOOL_RUNNING, SPOOL_TAUT, SPOOL_PULLING, SPOOL_MODE_COUNT } SpoolMode;

typedef struct {
    SpoolMode mode;
    float time; // since the mode began
    Take take;  // its first pose is the knot
} Spool;

// What an echo has beyond its body.
typedef struct {
    int clock; // the tick of its take that it has come to
    float age;
    Take take;
} Echo;

// A gesture holds up whatever else a guardian is doing until its clip ends.
typedef enum {
    GESTURE_NONE,
    GESTURE_ROAR,
    GESTURE_PAW,
    GESTURE_FLINCH,
    GESTURE_SNIFF,
    GESTURE_TANGLED, // nothing cuts this short, or any below it
    GESTURE_RISE,
    GESTURE_KNOT,
    GESTURE_COUNT
} Gesture;

// What a guardian makes of echoes.
typedef enum { BELIEF_WHOLE, BELIEF_FOOLED_ONCE, BELIEF_FOOLED_TWICE, BELIEF_KNOWS } Belief;

// The steps of the beaten Minotaur's flight. He has the treasure from LIFT to LOWER.
typedef enum {
    FLIGHT_NONE,
    FLIGHT_KNEEL,
    FLIGHT_RUN,
    FLIGHT_REACH,
    FLIGHT_LIFT,
    FLIGHT_PANT,
    FLIGHT_FLEE,
    FLIGHT_GONE, // from the island
    FLIGHT_SMASH,
    FLIGHT_BAR,
    FLIGHT_BRING,
    FLIGHT_LOWER,
    FLIGHT_LET_GO,
    FLIGHT_LIMP,
    FLIGHT_COUNT
} Flight;

// A ring that spreads over the floor.
typedef struct {
    bool live;
    Vec3 centre;
    float radius;
    int struck; // a bit for each body
} Shockwave;

// What either form of the Minotaur has beyond any actor.
typedef struct {
    Vec3 velocity;
    Gesture gesture;
    int marker; // the waymarker that he is at, or making for
    float unseen_time;
    Vec3 mark_drift; // Mark's recent velocity: x round the Minotaur, z away from him
    Vec3 leap_goal;
    float warned_time; // left before he must warn again; he may leap only while it runs
    float wound_time;  // left before he regenerates
    bool was_hit;      // since he last thought
    int next_attack;   // the second form's place in his round
    Shockwave shockwave;
    Belief belief;
    bool has_lure; // his target is an echo whose end has yet to fool him
    bool has_ward;
    float ward_yaw;
    bool is_crusted;   // the second form's hide has set like stone
    float molten_time; // left before it does
    bool has_knot;     // of his own
    int owed_attack;   // the mode of the attack that his echo has yet to repeat; 0 for none
    Flight flight;
    float pursuit; // the furthest that Mark has come along a cave's way, in metres
} Guardian;

// What a gleaner has beyond any actor.
typedef struct {
    int quarry;      // the body whose thread it follows, or that it goes for
    int along;       // the pose of that thread that it makes for
    float staleness; // that thread's age, by which it knows when another has replaced it
} Gleaner;

// The modes of every actor. Each kind numbers its own from MODE_CALM, in which it starts.
enum { MODE_UNPLACED = -1, MODE_DEAD, MODE_HIDDEN, MODE_CALM };

// Any creature.
typedef struct {
    int id;   // its place in the state's list, and its spawn's in the world's
    int kind; // always its spawn's
    Vec3 feet;
    float yaw;
    float health;
    int mode;
    float mode_time; // since the mode began
    Animator animator;
    int target;      // the body that it goes for: a player or an echo
    Vec3 last_known; // where it last saw or heard him
    float pain;      // damage since it last flinched
    bool has_struck; // in this attack
    union {          // for a kind that needs more
        Guardian guardian;
        Gleaner gleaner;
    };
} Actor;

// A fireball, or one droplet of a critter's spray.
typedef struct {
    Vec3 position, velocity;
    float flown; // metres
    bool from_ember;
} Missile;

enum { MAX_FIREBALLS = 8, MAX_DROPLETS = 512, MAX_BREADCRUMBS = 4096 };

// The map of the island is known a square at a time.
enum { EXPLORED_SIDE = 64, EXPLORED_BYTES = EXPLORED_SIDE * EXPLORED_SIDE / 8 };

// Where he has walked in a maze, which is drawn as a line that leads back. Past MAX_BREADCRUMBS,
// each new one takes the place of the oldest.
typedef struct {
    int dropped;
    Vec2 points[MAX_BREADCRUMBS]; // x and z
} Breadcrumbs;

typedef struct {
    Setup setup;
    Random random;
    int tick;
    int play_ticks; // without the prologue, cutscenes and game over
    Phase phase;
    float phase_time;
    int scene; // the one showing, or the last shown; NO_SCENE before the first
    Ending ending;
    int level;
    bool has_balm;
    int echoes_allowed; // at once; 0 until he has the thread
    bool can_trade;
    int shots_fired, shots_hit, kills, deaths, echoes_made, trades;
    uint8_t explored[EXPLORED_BYTES];
    uint8_t charted[EXPLORED_BYTES]; // the same, of the temple or cave that he is in
    Spot checkpoint;
    Mark marks[MAX_BODIES]; // the players, and from MAX_PLAYERS the echoes
    Spool spools[MAX_PLAYERS];
    Echo echoes[MAX_ECHOES];
    Puzzle puzzle;
    float attack_pause; // left before the next of a pack may take its turn
    int fireball_count, droplet_count;
    Missile fireballs[MAX_FIREBALLS];
    Missile droplets[MAX_DROPLETS];
    Breadcrumbs breadcrumbs;
    int actor_count;
    Actor actors[]; // of every level; a DeviceState for each of the world's devices follows them
} TaleState;

extern const char *const ENDING_NAMES[ENDING_COUNT];
extern const Fields STATE_FIELDS, MARK_FIELDS, MISSILE_FIELDS;

size_t state_size(const TaleWorld *world);
// Blank: every device is off, and every actor is MODE_UNPLACED.
TaleState *state_new(Arena *arena, const TaleWorld *world);
void state_clear(TaleState *state, const TaleWorld *world);

// The clew, the missiles and the takes. Their lengths change, so they come last in a snapshot, and
// the rest lines up from one to the next.
void state_visit_lists(Serial *serial, TaleState *state);

static inline int state_players(const TaleState *state) {
    return setup_players(state->setup);
}

static inline bool mark_is_echo(const TaleState *state, const Mark *mark) {
    return mark >= state->marks + MAX_PLAYERS;
}

// The first body from number `body` on that is in play: a player, even a fallen one, or an echo.
// MAX_BODIES if there is none.
static inline int state_next_body(const TaleState *state, int body) {
    while (body < MAX_BODIES && body >= state_players(state) &&
           (body < MAX_PLAYERS || state->marks[body].health <= 0)) {
        body++;
    }
    return body;
}

// A `for` over their numbers in `marks`.
#define EACH_BODY(body, state)                                                                     \
    for (int body = state_next_body((state), 0); (body) < MAX_BODIES;                              \
         (body) = state_next_body((state), (body) + 1))

static inline const DeviceState *state_devices(const TaleState *state) {
    return (const DeviceState *)(state->actors + state->actor_count);
}

static inline DeviceState *state_devices_to_change(TaleState *state) {
    return (DeviceState *)(state->actors + state->actor_count);
}

static inline DeviceState device_state(const TaleState *state, const TaleWorld *world,
                                       const Device *device) {
    return state_devices(state)[device_index(world, device)];
}

// Where the players are now.
static inline const Level *state_level(const TaleState *state, const TaleWorld *world) {
    return &world->levels[state->level];
}

static inline Place state_place(const TaleState *state, const TaleWorld *world) {
    return level_place(state_level(state, world), state_devices(state));
}

const TaleDifficulty *state_difficulty(const TaleState *state, const TaleWorld *world);
const GunTuning *state_gun(const TaleState *state, const TaleWorld *world);
