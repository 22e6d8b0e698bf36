// Tale of Time, as the shared screens and commands see it.
#include "games/tale/bot/bot.h"
#include "games/tale/rules/level/campaign.h"
#include "games/tale/rules/tale_rules.h"
#include "games/tale/screens/mod_checks.h"
#include "games/tale/screens/screens.h"
#include "shell/game_speed.h"
#include "shell/scenarios.h"
#include "shell/screens/maps.h"
#include "shell/screens/screens.h"
#include "shell/shell.h"

static Path choose(Scenario *scenario, Arena *arena, LevelChoice choice, Error *error) {
    *scenario = (Scenario){&TALE_RULES, .kind = choice.kind};
    if (choice.kind == SCENARIO_OWN_MAP) {
        return scenario_read_map(scenario, arena, path_format("%s", choice.map), error);
    }
    scenario->map = campaign_gather(arena, game_data(), error);
    return scenario->map.start ? campaign_path(game_data()) : (Path){0};
}

static void *open_view(Arena *arena, Devices devices, const Scenario *scenario, Error *error) {
    return view_new(arena, devices, scenario->world, error);
}

static float load(void *view, const void *state, Error *error) {
    return view_load(view, state ? ((const TaleState *)state)->level : view_backdrop_level(view),
                     error);
}

static void reset(void *view, const void *state, Driver driver) {
    (void)state;
    view_reset(view, driver != DRIVER_REPLAY);
}

static void take_tick(void *view, const void *state, const Events *events, bool backward) {
    (void)backward;
    view_take_events(view, state, events);
}

static void advance(void *view, const Instant *instant, float seconds) {
    Moment moment = moment_of(instant);
    view_advance(view, &moment, seconds);
}

static Viewpoint viewpoint(const void *view, const Instant *instant) {
    Moment moment = moment_of(instant);
    return view_viewpoint(view, &moment);
}

static void draw_world(void *view, const Instant *instant) {
    Moment moment = moment_of(instant);
    if (!view_draw_still(view, moment.state)) {
        view_draw_world(view, &moment);
    }
}

static void draw_hud(void *view, const Instant *instant) {
    Moment moment = moment_of(instant);
    view_draw_hud(view, &moment);
}

static Vec3 keep_inside(const Run *run, Vec3 from, Vec3 to) {
    const float margin = 0.4f;
    const Level *level = state_level(run->state, run->scenario->world);
    const GroundKind *ground = level->ground_kind;
    if (level->temple && ground->room(level->shape, to) > 0) { // so that it slides along a wall
        Vec2 plan = grid_push_out(&level->temple->map.grid, temple_plan(to), margin / TEMPLE_CELL);
        to = v3(plan.x * TEMPLE_CELL, to.y, plan.y * TEMPLE_CELL);
    } else if (!level->island && ground->room(level->shape, to) < margin) {
        // Too fast a move, or Mark has just come in.
        return ground->room(level->shape, from) < margin / 2 ? run_summary(run).eye : from;
    }
    float floor = ground->height(level->shape, to);
    float ceiling = ground->ceiling(level->shape, (Body){v3(to.x, floor, to.z)});
    to.y = glm_min(glm_max(to.y, floor + margin), ceiling - margin);
    return to;
}

static void draw_backdrop(Shell *shell) {
    const WorldView *loaded = runs_world_view(shell->runs);
    bool is_open = loaded && loaded->game == &TALE && loaded->scenario.kind == SCENARIO_CAMPAIGN;
    if ((is_open || runs_open_world_view(shell->runs, &TALE, (LevelChoice){0}, shell->error)) &&
        shell_load(shell, load, NULL)) {
        view_show_backdrop(runs_world_view(shell->runs)->view, shell->ui->frame.seconds);
    }
}

static void *open_bot(Arena *arena, const Run *run, BotOrders orders) {
    Bot *bot = ARENA_NEW(arena, Bot, 1);
    BotPlan plan = {orders.ending ? (Ending)orders.ending : ENDING_LEAVE, (Tactic)orders.tactic,
                    orders.casual, .without_thread = orders.without_thread};
    bot_begin(bot, arena, run->scenario->world, run->state, plan);
    return bot;
}

static Input think(void *bot, const Run *run) {
    return bot_think(bot, run->state, run->scenario->world);
}

static Outcome outcome(const void *bot, const Run *run) {
    return bot_verdict(bot, run->state, run->scenario->world);
}

static Board board_at(Ui *ui, int index, Error *error) {
    (void)index, (void)error;
    Board board = {"tale"};
    text_store(board.title, sizeof board.title, ui_word(ui, "tale.title"));
    board.world = scenario_hash(&TALE, (LevelChoice){0});
    return board;
}

static bool score_run(Score *score, const Run *run) {
    const TaleState *state = run->state;
    scenario_name_board(score->board, run->scenario);
    score_take_setup(score, state->setup);
    score->world = run->scenario->world_hash;
    score->won = true;
    score->speed = state->phase == PHASE_ENDED ? game_speed_of(run) : 0;
    score->ticks = state->play_ticks;
    score->accuracy = (int)glm_min(
        roundf(100.0f * (float)state->shots_hit / (float)int_max(state->shots_fired, 1)), 100);
    score->deaths = state->deaths;
    int par = state_level(state, run->scenario->world)->par;
    score->stars = par > 0 && state->echoes_made <= par ? 3 : 0;
    text_store(score->ending, sizeof score->ending,
               text_of(state->ending ? ENDING_NAMES[state->ending] : ""));
    return state->phase == PHASE_ENDED;
}

static Text cell(Ui *ui, const Score *score, int column) {
    switch (column) {
    case 0:
        return ui_clock(ui, score->ticks / TICKS_PER_SECOND);
    case 1:
        return score->ending[0] ? ui_word_in(ui, "ending", score->ending) : text_of("");
    case 2:
        return ui_print(ui, "%d%%", score->accuracy);
    default:
        return ui_number(ui, score->deaths);
    }
}

static Text go_on(Shell *shell, const Score *score, bool taken) {
    if (taken) {
        shell_go_to_menu(shell, &TALE);
        if (score->ending[0]) {
            stack_push(shell->stack, &TALE_CHOOSE_AGAIN);
        }
        if (runs_scored_scenario(shell->runs)->kind == SCENARIO_OWN_MAP) {
            stack_push(shell->stack, &SCREEN_OWN_MAPS);
        }
    }
    return ui_word(shell->ui, "menu.continue");
}

static void restart(Shell *shell) {
    Error error = {0};
    runs_start_over(shell->runs, run_summary(runs_current(shell->runs)).setup, &error);
    if (notice_report(shell->notice, &error)) {
        stack_go(shell->stack, &TALE_PLAY);
    }
}

static const Rumble RUMBLES[TALE_EVENT_COUNT] = {
    [EVENT_LANDED] = {0.2f, 0.06f},          [EVENT_FIRED] = {0.6f, 0.12f},
    [EVENT_MARK_HURT] = {0.8f, 0.22f},       [EVENT_MARK_DIED] = {1, 0.8f},
    [EVENT_BALM_TAKEN] = {0.4f, 0.6f},       [EVENT_DIAL_TURNED] = {0.25f, 0.08f},
    [EVENT_PUZZLE_SOLVED] = {0.5f, 1},       [EVENT_BARRIER_FELL] = {0.5f, 0.6f},
    [EVENT_MINOTAUR_ROARED] = {0.35f, 0.7f}, [EVENT_MINOTAUR_LANDED] = {0.9f, 0.35f},
    [EVENT_MINOTAUR_DIED] = {1, 1},          [EVENT_STOMPED] = {0.85f, 0.35f},
    [EVENT_CHARGE_CRASHED] = {0.9f, 0.4f},   [EVENT_KNOTTED] = {0.25f, 0.06f},
    [EVENT_PULLED] = {0.45f, 0.36f},         [EVENT_TRADED] = {0.5f, 0.12f}};

const Game TALE = {
    .rules = &TALE_RULES,
    .look = LOOK_NIGHT,
    .cover = "guardian",
    .menu = &TALE_MENU,
    .play = &TALE_PLAY,
    .checkpoint_event = EVENT_CHECKPOINT,
    .legend = &LEGENDS[MAP_TEMPLE],
    .music = tale_music,
    .choose = choose,
    .restart = restart,
    .has_modded_levels = campaign_is_modded,
    .draw_backdrop = draw_backdrop,
    .view = {open_view, load, reset, take_tick, advance, viewpoint, draw_world, draw_hud,
             keep_inside},
    .bot = {open_bot, think, outcome, {ENDING_NAMES, ENDING_COUNT}, {TACTIC_NAMES, TACTIC_COUNT}},
    .boards = {1, board_at, score_run, cell, go_on},
    .cell_metres = TEMPLE_CELL,
    .skip_command = COMMAND_CONTINUE,
    .mods = &TALE_MOD_CALLS,
    .rumbles = RUMBLES,
    .needs_width = true,
    .offer_buttons = tale_offer_buttons,
    .find_aim_target = tale_find_aim_target,
};
