// A whole game, as the screens and commands that serve both games see it. app/tale and app/dungeon
// each fill one in.
#pragma once

#include "engine/history/run.h"
#include "engine/store/scores.h"
#include "engine/ui/devices.h"
#include "shell/options.h"

typedef struct App App;
typedef struct Screen Screen;

typedef enum {
    DRIVER_PLAYER,
    DRIVER_BOT,
    DRIVER_DEMO, // a bot, behind a menu
    DRIVER_REPLAY,
} Driver;

// An instant between the last two ticks.
typedef struct {
    const void *before, *state;
    float share;                      // of the way from `before` to `state`
    float yaw, pitch;                 // the mouse turns these in every frame
    const void *ghost_before, *ghost; // of another run; NULL for none
    const Viewpoint *camera;          // NULL for the game's own
} Instant;

typedef struct {
    // The view lasts until `arena` is released.
    void *(*open)(Arena *arena, Devices devices, const Scenario *scenario, Error *error);
    // Loads one more piece of what a state needs, and gives the share that is done. May be NULL.
    float (*load)(void *view, const void *state, Error *error);
    // Starts afresh from this state.
    void (*reset)(void *view, const void *state, Driver driver);
    // Once a tick, whether or not the state has moved.
    void (*take_tick)(void *view, const void *state, const Events *events, bool backward);
    void (*advance)(void *view, const Instant *instant, float seconds);
    Viewpoint (*viewpoint)(const void *view, const Instant *instant);
    void (*draw_world)(void *view, const Instant *instant);
    void (*draw_hud)(void *view, const Instant *instant);
    // Where a free camera ends up, on its way from one point to another. May be NULL.
    Vec3 (*keep_inside)(const Run *run, Vec3 from, Vec3 to);
} ViewCalls;

typedef struct {
    // Takes over the run as it is, and lasts until `arena` is released.
    void *(*open)(Arena *arena, const Run *run, BotOrders orders);
    Input (*think)(void *bot, const Run *run);
    Outcome (*outcome)(const void *bot, const Run *run);
} BotCalls;

enum { BOARD_COLUMNS = 4 };

// One table of scores.
typedef struct {
    char key[BOARD_SIZE];
    char title[96];
    uint64_t world; // today's hash of what was played
} Board;

typedef struct {
    int count; // of the boards that are always there
    Board (*board)(App *app, int index);
    // Fills in a run's board, world and figures. False unless it has ended for good.
    bool (*score)(Score *score, const Run *run);
    Text (*cell)(Ui *ui, const Score *score, int column);
    // What the player would do after this score: gives its label, and if `taken` does it.
    Text (*go_on)(App *app, const Score *score, bool taken);
} BoardCalls;

typedef struct {
    float strength; // from 0 to 1
    float seconds;
} Rumble;

typedef struct Game {
    const Rules *rules;
    Look look;
    const Screen *menu, *play;
    int checkpoint_event;       // at which it saves by itself
    const struct Scene *scenes; // up to one without a name
    // Fills in a scenario's map and numbers, from `arena`. Gives the map's name, for messages; an
    // empty one on failure.
    Path (*choose)(Scenario *scenario, Arena *arena, LevelChoice choice, Error *error);
    // If so, a reload moves the run onto them. NULL for a game whose states cannot change maps.
    bool (*has_modded_levels)(const Data *data);
    // What lies behind its menus.
    void (*draw_backdrop)(App *app);
    // Begins the level again, from the pause menu. May be NULL.
    void (*restart)(App *app);
    ViewCalls view;
    BotCalls bot;
    BoardCalls boards;
    float cell_metres;     // the side of a cell of its maps
    int skip_command;      // that passes over a cutscene
    int use_command;       // that the Use key also gives in play; 0 for none
    const Rumble *rumbles; // for each kind of event
    // The way from the player's eye to an enemy within ASSIST_ANGLE of `ahead`, or zero. May be
    // NULL.
    Vec3 (*find_quarry)(const Run *run, Vec3 ahead);
} Game;

extern const Game TALE, DUNGEON;
extern const Game *const GAMES[GAME_COUNT];
