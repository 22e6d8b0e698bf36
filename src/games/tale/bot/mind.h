// What the bot remembers, and what each part of it is handed while it thinks. None of this is part
// of the game's state.
#pragma once

#include "games/tale/bot/chart.h"
#include "games/tale/bot/senses.h"
#include "games/tale/bot/sketch.h"
#include "games/tale/bot/trails.h"

// How it fights the Minotaur. All but the first are cheap tricks that the rules must defeat.
typedef enum {
    TACTIC_DODGE,
    TACTIC_STAND,  // never dodges
    TACTIC_SNIPE,  // shoots from as far as the gun carries
    TACTIC_CAMP,   // stays behind one tree
    TACTIC_CIRCLE, // runs round and round him
    TACTIC_EDGE,   // steps off his ground whenever he comes near
    TACTIC_COUNT,
} Tactic;

typedef struct {
    Ending ending;
    Tactic tactic;
    // A new player, and not the expert: it has to find its way, and is slower and less exact. Its
    // skill is fixed, and the game is tuned to it.
    bool casual;
    int player;          // whose body it moves
    bool without_thread; // it never ties a knot
} BotPlan;

// Of one level whose ground is a temple.
typedef struct {
    Grid grid; // with the doors that are shut, and the ledges as they now are
    bool is_charted;
    uint8_t *postures; // for each of the level's devices, what it was doing when it was charted
    PathField field;
    Cell field_goal;
    Sketch sketch; // the rest is the casual bot's
    Cell destination;
    Cell chosen_in; // where Mark was when it chose that
} Maze;

// How far it has come with a level's solution to a puzzle.
typedef struct {
    const Solution *solution; // in hand, or NULL
    const Solution *last;     // that it began
    int step;
    float time;                      // seconds in this step
    float pause;                     // left before it begins that
    float hesitation;                // the pause after each
    bool has_acted;                  // in this step
    Vec3 feet;                       // in the tick before
    int shots_fired, trades, deaths; // as this step began
    Vec3 start;
    Goal errand; // that takes it to `start`
} Solver;

typedef struct {
    BotPlan plan;
    int first_tick, deaths_allowed;
    bool is_curious;    // it takes up the goals that are optional
    bool has_closed_in; // on the guardian that it is to slay
    int level;          // where it last played
    int kills, last_kill_tick;
    Route route;
    Solver solver;
    Chart chart;
    Maze *mazes; // for each level
    Vec3 course; // the way that it is running in a fight
    Vec3 post;   // where a tactic has it stand
    bool has_post;
    int feint_ticks; // for which a fight has called for the thread
    Senses senses;   // the casual bot's
    bool *has_seen;  // for each device, whether the casual bot has
} Bot;

typedef struct {
    Bot *bot;
    const TaleState *state; // as the bot believes it to be
    const TaleWorld *world;
    const Level *level;
    const Mark *mark;
    Place place;
    const Goal *goal;      // that it is working on; NULL for none
    const Actor *guardian; // NULL for none
} Mind;

// Below this share of his health, a bot goes out of its way to heal Mark.
#define BOT_HURT_SHARE 0.65f

Mind mind_begin(Bot *bot, const TaleState *state, const TaleWorld *world);
float mind_health_share(const Mind *mind);
// The device of its goal, if that is to use one; or NULL.
const Device *mind_thing_to_use(const Mind *mind);
// Changes whenever something in the level opens or shuts a way.
uint32_t mind_layout(const Mind *mind);
// Whether the casual bot has seen the device by now, `height` above its foot and within `range`.
bool mind_notices(const Mind *mind, const Device *device, float height, float range);
