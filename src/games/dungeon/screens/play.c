// A level being played.
#include "games/dungeon/screens/screens.h"
#include "shell/playing.h"
#include "shell/scenarios.h"

#include <string.h>

// The best won run of this very level on this difficulty, among those that still have a replay.
static const Score *find_best(App *app) {
    const Run *run = app->session->run;
    char board[BOARD_SIZE];
    scenario_name_board(board, run->scenario);
    shelf_finish(app->shelf);
    const Score *best = NULL;
    for (int i = 0; i < app->scores.count; i++) {
        const Score *score = scores_at(&app->scores, i);
        if (score->won && score->world == run->scenario->world_hash &&
            strcmp(score->board, board) == 0 &&
            score->difficulty == (int)run_summary(run).setup.difficulty &&
            (!best || score_is_better(score, best, score->world)) &&
            file_exists(shelf_path(app->shelf, RUN_FILE_REPLAY, score->replay).text)) {
            best = score;
        }
    }
    return best;
}

static Run *find_ghost(App *app, Arena *scratch) {
    const Score *best = find_best(app);
    if (!best) {
        return NULL;
    }
    Error error = {0};
    Path path = shelf_path(app->shelf, RUN_FILE_REPLAY, best->replay);
    const RunFile *file = scenario_open_file(scratch, path.text, RUN_FILE_REPLAY, &DUNGEON, &error);
    Run *ghost =
        file ? run_file_read(file, &app->session->arena, &app->world_view->scenario, &error) : NULL;
    app_report(app, &error);
    return ghost;
}

static void open_play(App *app, void *own, Arena *arena) {
    (void)own, (void)arena;
    Session *session = app->session;
    Arena scratch = {0};
    Run *ghost = app->settings.ghost && !session->ghost ? find_ghost(app, &scratch) : NULL;
    if (ghost) {
        session_race(session, ghost);
    }
    arena_release(&scratch);
}

static void show(App *app, void *own) {
    (void)own;
    Session *session = app->session;
    playing_advance(app);
    Instant instant = session_instant(session);
    DUNGEON.view.draw_world(session->world_view->view, &instant);
    DUNGEON.view.draw_hud(session->world_view->view, &instant);
    bool ended = run_summary(session->run).outcome != OUTCOME_PLAYING;
    if (ended && session->driver == DRIVER_PLAYER && session->rewind_time == 0) {
        app_go(app, &DUNGEON_RESULT);
    } else {
        playing_finish_frame(app, true);
    }
}

const Screen DUNGEON_PLAY = {"play", 0, show, open_play};
