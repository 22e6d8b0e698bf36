// Dungeon Revival, as the shared screens and commands see it.
#include "app/dungeon/screens.h"
#include "app/game_speed.h"
#include "app/runs.h"
#include "app/venues.h"
#include "dungeon/bot/runner.h"
#include "dungeon/rules/dungeon_rules.h"
#include "maze/generate.h"

enum { DEMO_HEAD_START = 4 * TICKS_PER_SECOND };

static Path book(Venue *venue, Arena *arena, Booking booking, Error *error) {
    *venue = (Venue){&DUNGEON_RULES, .own_map = booking.map != NULL, .stage = booking.stage};
    if (booking.stage > 0) {
        venue->map = generate_dungeon(arena, generate_endless_recipe(booking.seed, booking.stage));
        return path_format("endless maze %d", booking.stage);
    }
    venue->level = booking.map ? 0 : booking.level;
    Path path =
        booking.map ? path_format("%s", booking.map) : level_path(game_data(), booking.level);
    return venue_read_map(venue, arena, path, error);
}

static Glimpse glimpse_of(const Instant *instant) {
    return (Glimpse){instant->before,       instant->state, instant->share, instant->yaw,
                     instant->ghost_before, instant->ghost, instant->camera};
}

// A map's first comment.
static Text tip_of(Text map) {
    for (Text line; text_next_line(&map, &line);) {
        line = text_trim(line);
        if (line.length > 0 && line.start[0] == '#') {
            return text_trim((Text){line.start + 1, int_min(line.length - 1, 300)});
        }
    }
    return (Text){0};
}

static void *open_view(Arena *arena, Devices devices, const Venue *venue, Error *error) {
    const Level *level = venue->world;
    Text caption =
        text_of(venue->own_map ? "" : text_copy(arena, runs_describe(devices.ui, venue, "")));
    Billing billing = {caption, text_of(level->map.title), tip_of(venue->map), venue->level == 1};
    if (venue->stage > 0) {
        billing = (Billing){.title = caption};
    }
    return dungeon_view_new(arena, devices, level, billing, error);
}

static void reset(void *view, const void *round, Driver driver) {
    dungeon_view_reset(view, round, driver == DRIVER_DEMO);
}

static void take_tick(void *view, const void *round, const Events *events, bool backward) {
    dungeon_view_take_tick(view, round, events, backward);
}

static void advance(void *view, const Instant *instant, float seconds) {
    (void)instant;
    dungeon_view_advance(view, seconds);
}

static Viewpoint viewpoint(const void *view, const Instant *instant) {
    Glimpse glimpse = glimpse_of(instant);
    return dungeon_view_viewpoint(view, &glimpse);
}

static void draw_world(void *view, const Instant *instant) {
    Glimpse glimpse = glimpse_of(instant);
    dungeon_view_draw_world(view, &glimpse);
}

static void draw_hud(void *view, const Instant *instant) {
    Glimpse glimpse = glimpse_of(instant);
    dungeon_view_draw_hud(view, &glimpse);
}

int dungeon_stars(const App *app, int level) {
    char board[BOARD_SIZE];
    venue_name_board(board, &(Venue){&DUNGEON_RULES, .level = level});
    return scores_stars(&app->scores, board);
}

int dungeon_next_level(const App *app) {
    int level = 1;
    while (level < LEVEL_COUNT && dungeon_stars(app, level) > 0) {
        level++;
    }
    return level;
}

// A bot plays the level that the player has reached.
static void draw_backdrop(App *app) {
    const Session *session = app->session;
    if (!session || !pilot_is_playing(&session->pilot, session->run)) {
        if (!runs_begin(app, &DUNGEON, (Booking){.level = dungeon_next_level(app)},
                        (Setup){runs_setup(app).seed, DIFFICULTY_EASY, true}, app->error)) {
            return;
        }
        runs_hand_over(app, DRIVER_DEMO, (BotOrders){0}, -1);
        while (app->session->run->tick < DEMO_HEAD_START) {
            session_advance(app->session, &(Frame){TICK_SECONDS}, &app->settings, false);
        }
    }
    session_advance(app->session, &app->ui->frame, &app->settings, false);
    session_draw_world(app->session);
}

static void *open_bot(Arena *arena, const Run *run, BotOrders orders) {
    Runner *runner = ARENA_NEW(arena, Runner, 1);
    runner_begin(runner, arena, run->venue->world, run->state,
                 orders.casual ? SKILL_CASUAL : SKILL_EXPERT);
    return runner;
}

static Input think(void *runner, const Run *run) {
    return runner_think(runner, run->state, run->venue->world);
}

static Outcome outcome(const void *runner, const Run *run) {
    return runner_verdict(runner, run->state, run->venue->world);
}

// The levels, and then the endless mode.
// Every maze of the endless mode differs, so one stands for them all.
static uint64_t endless_world(void) {
    return venue_hash(&DUNGEON, (Booking){.stage = 1});
}

static Board board_at(App *app, int index) {
    Board board = {0};
    Arena scratch = {0};
    Venue venue = {&DUNGEON_RULES, .stage = 1};
    Text title = ui_word(app->ui, "dungeon.endless");
    if (index < LEVEL_COUNT &&
        venue_book(&venue, &scratch, &DUNGEON, (Booking){.level = index + 1}, app->error)) {
        title = runs_describe(app->ui, &venue, ((const Level *)venue.world)->map.title);
    }
    venue_name_board(board.key, &venue);
    text_store(board.title, sizeof board.title, title);
    board.world = index < LEVEL_COUNT ? venue.world_hash : endless_world();
    arena_release(&scratch);
    return board;
}

static bool score_run(Score *score, const Run *run) {
    const Venue *venue = run->venue;
    const Round *round = run->state;
    Carry totals = dungeon_carry(round);
    venue_name_board(score->board, venue);
    score_take_setup(score, round->setup);
    score->world = venue->stage > 0 ? endless_world() : venue->world_hash;
    score->won = round->phase == ROUND_WON;
    score->points = totals.score;
    score->coins = totals.coins;
    score->gems = totals.gems;
    score->ticks = totals.ticks;
    score->stars = round_stars(round, venue->world);
    score->stage = venue->stage;
    score->speed = game_speed_of(run);
    return round->phase == ROUND_LOST || (score->won && venue->stage == 0);
}

static Text cell(Ui *ui, const Score *score, int column) {
    const int figures[] = {score->points, score->coins, score->gems};
    return column < COUNT_OF(figures) ? ui_number(ui, figures[column])
                                      : ui_clock(ui, score->ticks / TICKS_PER_SECOND);
}

void dungeon_restart(App *app) {
    Setup setup = run_summary(app->session->run).setup;
    if (app->theatre->venue.stage == 0) {
        setup.seed = runs_setup(app).seed;
        runs_begin_again(app, setup);
    } else if (runs_can_save(app)) { // an endless run that is given up still counts
        runs_end(app);
        app_go(app, &SCREEN_NEW_SCORE);
        return;
    } else {
        runs_begin(app, &DUNGEON, (Booking){.stage = 1, .seed = setup.seed}, setup, app->error);
    }
    app_go(app, &DUNGEON_PLAY);
}

static void play_after(App *app, const Score *score, int level) {
    Setup setup = {score->stage > 0 ? score->seed : runs_setup(app).seed,
                   (Difficulty)score->difficulty, score->god};
    Booking booking = {.level = level, .stage = score->stage > 0, .seed = score->seed};
    Error error = {0};
    if (app->scored_venue.own_map) {
        runs_begin_scored_again(app, setup, &error);
    } else {
        runs_begin(app, &DUNGEON, booking, setup, &error);
    }
    if (app_report(app, &error)) {
        app_go(app, &DUNGEON_PLAY);
    }
}

static Text go_on(App *app, const Score *score, bool taken) {
    int level = app->scored_venue.level;
    bool onward = score->won && level > 0;
    if (onward && level >= LEVEL_COUNT) {
        if (taken) {
            app_go_to_menu(app, &DUNGEON);
            app_push(app, &SCREEN_CREDITS);
        }
        return ui_word(app->ui, "menu.continue");
    }
    if (taken) {
        play_after(app, score, level + onward);
    }
    return ui_word(app->ui, onward ? "result.next" : "result.again");
}

static const Rumble RUMBLES[NEWS_KIND_COUNT] = {
    [NEWS_GEM] = {0.45f, 0.2f},  [NEWS_GEM_ENDING] = {0.3f, 0.1f}, [NEWS_KEY] = {0.35f, 0.15f},
    [NEWS_HEART] = {0.3f, 0.1f}, [NEWS_TELEPORT] = {0.4f, 0.4f},   [NEWS_HURT] = {0.9f, 0.3f},
    [NEWS_KILL] = {0.6f, 0.12f}, [NEWS_HUNT] = {0.35f, 0.5f},      [NEWS_WON] = {0.5f, 0.5f},
    [NEWS_LOST] = {1, 0.7f}};

const Game DUNGEON = {
    .rules = &DUNGEON_RULES,
    .look = LOOK_DAY,
    .menu = &DUNGEON_MENU,
    .play = &DUNGEON_PLAY,
    .checkpoint_event = NEWS_KEY,
    .scenes = DUNGEON_SCENES,
    .book = book,
    .draw_backdrop = draw_backdrop,
    .restart = dungeon_restart,
    .view = {open_view, NULL, reset, take_tick, advance, viewpoint, draw_world, draw_hud},
    .bot = {open_bot, think, outcome},
    .boards = {LEVEL_COUNT + 1, board_at, score_run, cell, go_on},
    .cell_metres = LEVEL_CELL,
    .rumbles = RUMBLES,
};
