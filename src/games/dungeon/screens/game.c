// Dungeon Revival, as the shared screens and commands see it.
#include "engine/maze/generate.h"
#include "games/dungeon/bot/bot.h"
#include "games/dungeon/rules/dungeon_rules.h"
#include "games/dungeon/screens/mod_checks.h"
#include "games/dungeon/screens/screens.h"
#include "shell/game_speed.h"
#include "shell/launch.h"
#include "shell/scenarios.h"
#include "shell/screens/screens.h"
#include "shell/shell.h"

enum { DEMO_HEAD_START = 4 * TICKS_PER_SECOND };

static Path choose(Scenario *scenario, Arena *arena, LevelChoice choice, Error *error) {
    *scenario = (Scenario){&DUNGEON_RULES, .kind = choice.kind, .number = choice.number};
    if (choice.kind == SCENARIO_ENDLESS) {
        scenario->map =
            generate_dungeon(arena, generate_endless_recipe(choice.seed, choice.number));
        return path_format("endless maze %d", choice.number);
    }
    if (choice.kind == SCENARIO_RUSH) {
        scenario->map = generate_dungeon(arena, generate_rush_recipe(choice.seed));
        return path_format("the maze of a Rush");
    }
    Path path = choice.kind == SCENARIO_OWN_MAP ? path_format("%s", choice.map)
                                                : dungeon_level_path(game_data(), choice.number);
    return scenario_read_map(scenario, arena, path, error);
}

static DungeonMoment moment_of(const Instant *instant) {
    return (DungeonMoment){instant->before,       instant->state, instant->share, instant->yaw,
                           instant->ghost_before, instant->ghost, instant->camera};
}

static void *open_view(Arena *arena, Devices devices, const Scenario *scenario, Error *error) {
    return dungeon_view_new(arena, devices, scenario, error);
}

static void reset(void *view, const void *state, Driver driver) {
    dungeon_view_reset(view, state, driver == DRIVER_DEMO);
}

static void take_tick(void *view, const void *state, const Events *events, bool backward) {
    dungeon_view_take_tick(view, state, events, backward);
}

static void advance(void *view, const Instant *instant, float seconds) {
    (void)instant;
    dungeon_view_advance(view, seconds);
}

static Viewpoint viewpoint(const void *view, const Instant *instant) {
    DungeonMoment moment = moment_of(instant);
    return dungeon_view_viewpoint(view, &moment);
}

static void draw_world(void *view, const Instant *instant) {
    DungeonMoment moment = moment_of(instant);
    dungeon_view_draw_world(view, &moment);
}

static void draw_hud(void *view, const Instant *instant) {
    DungeonMoment moment = moment_of(instant);
    dungeon_view_draw_hud(view, &moment);
}

// A bot plays the level that the player has reached.
static void draw_backdrop(Shell *shell) {
    const Session *session = runs_session(shell->runs);
    if (!session || !pilot_is_playing(session_pilot(session), session_run(session))) {
        if (!runs_begin(shell->runs, &DUNGEON,
                        (LevelChoice){SCENARIO_LEVEL, dungeon_next_level(&shell->profile->scores)},
                        (Setup){shell_setup(shell).seed, DIFFICULTY_EASY, true}, shell->error)) {
            return;
        }
        session_hand_over(runs_session(shell->runs), DRIVER_DEMO, (BotOrders){0}, -1);
        while (runs_current(shell->runs)->tick < DEMO_HEAD_START) {
            session_advance(runs_session(shell->runs), &(Frame){TICK_SECONDS},
                            &shell->profile->settings, false);
        }
    }
    session_advance(runs_session(shell->runs), &shell->ui->frame, &shell->profile->settings, false);
    session_draw_world(runs_session(shell->runs));
}

static void *open_bot(Arena *arena, const Run *run, BotOrders orders) {
    int players = setup_players(run_summary(run).setup);
    DungeonBot *bots = ARENA_NEW(arena, DungeonBot, players);
    for (int i = 0; i < players; i++) {
        dungeon_bot_begin(&bots[i], arena, run->scenario->world, run->state, i,
                          orders.casual ? SKILL_CASUAL : SKILL_EXPERT);
        if (orders.without_thread) {
            dungeon_bot_forgo_lasso(&bots[i]);
        }
    }
    return bots;
}

static Input think(void *bot, const Run *run) {
    return dungeon_bot_think(bot, run->state, run->scenario->world);
}

static Input think_for_second(void *bots, const Run *run) {
    return think((DungeonBot *)bots + 1, run);
}

static Outcome outcome(const void *bot, const Run *run) {
    return dungeon_bot_verdict(bot, run->state, run->scenario->world);
}

// Every maze of the endless mode differs, so one stands for them all.
static uint64_t endless_world(void) {
    return scenario_hash(&DUNGEON, (LevelChoice){SCENARIO_ENDLESS, 1});
}

// The runs in today's maze come first.
static Board rush_board(Ui *ui) {
    Board board = {.world = scenario_hash(
                       &DUNGEON, (LevelChoice){SCENARIO_RUSH, .seed = scenario_seed_of_today()})};
    scenario_name_board(board.key, &(Scenario){&DUNGEON_RULES, .kind = SCENARIO_RUSH});
    text_store(board.title, sizeof board.title, ui_word(ui, "place.rush"));
    return board;
}

// The levels, the endless mode, and Rush.
static Board board_at(Ui *ui, int index, Error *error) {
    if (index > LAST_LEVEL) {
        return rush_board(ui);
    }
    Board board = {0};
    Arena scratch = {0};
    Scenario scenario = {&DUNGEON_RULES, .kind = SCENARIO_ENDLESS, .number = 1};
    Text title = ui_word(ui, "dungeon.endless");
    if (index < LAST_LEVEL && scenario_choose(&scenario, &scratch, &DUNGEON,
                                              (LevelChoice){SCENARIO_LEVEL, index + 1}, error)) {
        title = scenario_describe(ui, &scenario, ((const DungeonWorld *)scenario.world)->map.title);
    }
    scenario_name_board(board.key, &scenario);
    text_store(board.title, sizeof board.title, title);
    board.world = index < LAST_LEVEL ? scenario.world_hash : endless_world();
    arena_release(&scratch);
    return board;
}

static bool score_run(Score *score, const Run *run) {
    const Scenario *scenario = run->scenario;
    const DungeonState *state = run->state;
    Carry totals = dungeon_carry(state);
    scenario_name_board(score->board, scenario);
    score_take_setup(score, state->setup);
    score->world = scenario->kind == SCENARIO_ENDLESS ? endless_world() : scenario->world_hash;
    score->won = state->phase == DUNGEON_WON;
    score->points = totals.score;
    score->coins = totals.coins;
    score->gems = totals.gems;
    score->ticks = totals.ticks;
    score->stars = dungeon_stars(state, scenario->world);
    score->stage = scenario->kind == SCENARIO_ENDLESS ? scenario->number : 0;
    score->speed = game_speed_of(run);
    return state->phase == DUNGEON_LOST || (score->won && scenario->kind != SCENARIO_ENDLESS);
}

static Text cell(Ui *ui, const Score *score, int column) {
    const int figures[] = {score->points, score->coins, score->gems};
    return column < COUNT_OF(figures) ? ui_number(ui, figures[column])
                                      : ui_clock(ui, score->ticks / TICKS_PER_SECOND);
}

static void restart(Shell *shell) {
    Setup setup = run_summary(runs_current(shell->runs)).setup;
    if (runs_world_view(shell->runs)->scenario.kind != SCENARIO_ENDLESS) {
        bool is_rush = runs_world_view(shell->runs)->scenario.kind == SCENARIO_RUSH;
        setup.seed = is_rush ? setup.seed : shell_setup(shell).seed;
        Error error = {0};
        runs_start_over(shell->runs, setup, &error);
        if (!notice_report(shell->notice, &error)) {
            return;
        }
    } else if (runs_can_save(shell->runs)) { // an endless run that is given up still counts
        runs_end(shell->runs);
        stack_go(shell->stack, &SCREEN_NEW_SCORE);
        return;
    } else {
        runs_begin(shell->runs, &DUNGEON, (LevelChoice){SCENARIO_ENDLESS, 1, .seed = setup.seed},
                   setup, shell->error);
    }
    stack_go(shell->stack, &DUNGEON_PLAY);
}

static void play_after(Shell *shell, const Score *score, int level) {
    ScenarioKind kind = runs_scored_scenario(shell->runs)->kind;
    Setup setup = {scenario_is_generated(kind) ? score->seed : shell_setup(shell).seed,
                   (Difficulty)score->difficulty, score->god,
                   score->players > 1 ? score->players : 0};
    LevelChoice choice = {kind, kind == SCENARIO_ENDLESS ? 1 : level, setup.seed};
    Error error = {0};
    if (kind == SCENARIO_OWN_MAP) {
        runs_begin_scored_again(shell->runs, setup, &error);
    } else {
        runs_begin(shell->runs, &DUNGEON, choice, setup, &error);
    }
    if (notice_report(shell->notice, &error)) {
        launch_begun(shell);
    }
}

static Text go_on(Shell *shell, const Score *score, bool taken) {
    const Scenario *scored = runs_scored_scenario(shell->runs);
    int level = scored->number;
    bool onward = score->won && scored->kind == SCENARIO_LEVEL;
    if (onward && (level == LAST_LEVEL || level >= dungeon_last_level(shell->data))) {
        if (taken) {
            shell_go_to_menu(shell, &DUNGEON);
            stack_push(shell->stack, level == LAST_LEVEL ? &SCREEN_CREDITS : &DUNGEON_LEVELS);
        }
        return ui_word(shell->ui, "menu.continue");
    }
    if (taken) {
        play_after(shell, score, onward ? dungeon_level_after(level) : level);
    }
    return ui_word(shell->ui, onward ? "result.next" : "result.again");
}

static const Rumble RUMBLES[DUNGEON_EVENT_COUNT] = {
    [EVENT_GEM] = {0.45f, 0.2f},      [EVENT_GEM_ENDING] = {0.3f, 0.1f},
    [EVENT_KEY] = {0.35f, 0.15f},     [EVENT_HEART] = {0.3f, 0.1f},
    [EVENT_TELEPORT] = {0.4f, 0.4f},  [EVENT_HURT] = {0.9f, 0.3f},
    [EVENT_KILL] = {0.6f, 0.12f},     [EVENT_HUNT] = {0.35f, 0.5f},
    [EVENT_WON] = {0.5f, 0.5f},       [EVENT_BOSS_THUD] = {0.5f, 0.15f},
    [EVENT_BOSS_HIT] = {0.7f, 0.25f}, [EVENT_LOST] = {1, 0.7f},
    [EVENT_LOOP] = {0.5f, 0.3f},      [EVENT_POP] = {0.35f, 0.06f}};

static const SoundSpec MENU_SOUNDS[MENU_SOUND_COUNT] = {
    [MENU_SOUND_MOVE] = {"dungeon/button_move", 1, 0.3f},
    [MENU_SOUND_CHOICE] = {"dungeon/button_choose", 1, 0.5f},
    [MENU_SOUND_BACK] = {"dungeon/button_back", 1, 0.4f},
};

const Game DUNGEON = {
    .rules = &DUNGEON_RULES,
    .look = LOOK_DAY,
    .menu_sounds = MENU_SOUNDS,
    .cover = "dungeon",
    .menu = &DUNGEON_MENU,
    .play = &DUNGEON_PLAY,
    .checkpoint_event = EVENT_KEY,
    .level_count = LAST_LEVEL,
    .has_endless = true,
    .has_overhead_camera = true,
    .takes_two_players = true,
    .legend = &LEGENDS[MAP_DUNGEON],
    .music = dungeon_music,
    .credits_music = &DUNGEON_CREDITS_MUSIC,
    .choose = choose,
    .draw_backdrop = draw_backdrop,
    .restart = restart,
    .view = {open_view, NULL, reset, take_tick, advance, viewpoint, draw_world, draw_hud},
    .bot = {open_bot, think, outcome, .think_for_second = think_for_second},
    .boards = {LAST_LEVEL + 2, board_at, score_run, cell, go_on},
    .use_command = DUNGEON_COMMAND_RETURN,
    .rewound_hurt_command = DUNGEON_COMMAND_REWOUND_HURT,
    .cell_metres = DUNGEON_CELL,
    .mods = &DUNGEON_MOD_CALLS,
    .rumbles = RUMBLES,
};
