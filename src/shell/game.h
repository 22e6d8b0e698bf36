// A whole game, as the shell, the editor and the tools see it. Each game fills one in.
#pragma once

#include "engine/audio/music.h"
#include "engine/history/run.h"
#include "engine/store/scores.h"
#include "engine/ui/devices.h"
#include "shell/maps/legend.h"
#include "shell/screen.h"

// Which of a game's worlds to play. Zeroed, it is the campaign.
typedef struct {
    ScenarioKind kind;
    int number;      // as in a scenario
    uint64_t seed;   // of an endless run, or a Rush
    const char *map; // the path of a player's own
} LevelChoice;

// Zeroed, it is the expert, playing to win.
typedef struct {
    bool casual;
    int ending, tactic; // indices into the names that the game's bot gives
    bool without_thread;
} BotOrders;

// What a flag of the command line may be given. A NULL name cannot be chosen.
typedef struct {
    const char *const *names;
    int count; // 0 where the flag does not apply
} Choices;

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
    Choices endings, tactics;
    Input (*think_for_second)(void *bot, const Run *run); // NULL in a game for one player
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
    Board (*board)(Ui *ui, int index, Error *error);
    // Fills in a run's board, world and figures. False unless it has ended for good.
    bool (*score)(Score *score, const Run *run);
    Text (*cell)(Ui *ui, const Score *score, int column);
    // What the player would do after this score: gives its label, and if `taken` does it.
    Text (*go_on)(Shell *shell, const Score *score, bool taken);
} BoardCalls;

typedef struct {
    float strength; // from 0 to 1
    float seconds;
} Rumble;

enum { MENU_SOUND_MOVE, MENU_SOUND_CHOICE, MENU_SOUND_BACK, MENU_SOUND_COUNT };

typedef struct Game {
    const Rules *rules;
    Look look;
    const SoundSpec *menu_sounds; // one for each of the above; NULL for the shell's
    const char *cover;            // the name of the still on its card on the title screen
    const Screen *menu, *play;
    int level_count;  // of those that are chosen by number; 0 for a game that is one campaign
    bool has_endless; // and Rush
    bool has_overhead_camera; // under which the keys give directions on the screen
    bool takes_two_players;
    bool needs_width;     // so a phone must be on its side
    const Legend *legend; // of the maps that players can make for it; NULL if they cannot
    int checkpoint_event; // at which it saves by itself

    // Fills in a scenario's map and numbers, from `arena`. Gives the map's name, for messages; an
    // empty one on failure.
    Path (*choose)(Scenario *scenario, Arena *arena, LevelChoice choice, Error *error);
    // If so, a reload moves the run onto them. NULL for a game whose states cannot change maps.
    bool (*has_modded_levels)(const Data *data);
    // What lies behind its menus.
    void (*draw_backdrop)(Shell *shell);
    // Begins the level again, from the pause menu. May be NULL.
    void (*restart)(Shell *shell);
    // What suits the state. `run` is NULL in its menus.
    MusicCue (*music)(const Run *run, const Tune *playing);
    const MusicCue *credits_music; // NULL for that of its menus
    ViewCalls view;
    BotCalls bot;
    BoardCalls boards;
    const struct ModCalls *mods; // see shell/mods/inspection.h
    float cell_metres;           // the side of a cell of its maps
    int skip_command;            // that passes over a cutscene
    int use_command;             // that the Use key also gives in play; 0 for none
    int rewound_hurt_command;    // given once a rewind has lowered the stat "hurts"; 0 for none
    const Rumble *rumbles;       // for each kind of event
    // Adds to `offered` and `lit` the buttons that mean something to a player who is steering.
    void (*offer_buttons)(const Run *run, Thumbs *thumbs);
    // The way from the player's eye to an enemy within ASSIST_ANGLE of `ahead`, or zero. May be
    // NULL.
    Vec3 (*find_aim_target)(const Run *run, Vec3 ahead);
} Game;
