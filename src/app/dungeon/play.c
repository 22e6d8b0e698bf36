// A level being played.
#include "app/dungeon/screens.h"
#include "app/playing.h"
#include "app/venues.h"

enum { GHOSTS_TRIED = 10 };

// The best won run of this very level, on this difficulty, whose replay can still be read.
static Run *find_ghost(App *app, Arena *scratch) {
    Session *session = app->session;
    const Venue *venue = session->run->venue;
    const Round *round = session->run->state;
    char board[BOARD_SIZE];
    const Score *best[GHOSTS_TRIED];
    venue_name_board(board, venue);
    int count = scores_rank(&app->scores, board, venue->world_hash, best, GHOSTS_TRIED);
    shelf_finish(app->shelf);
    for (int i = 0; i < count; i++) {
        if (!best[i]->won || best[i]->world != venue->world_hash ||
            best[i]->difficulty != (int)round->setup.difficulty) {
            continue;
        }
        Error error = {0};
        Path path = shelf_path(app->shelf, RUN_FILE_REPLAY, best[i]->replay);
        const RunFile *file =
            venue_open_file(scratch, path.text, RUN_FILE_REPLAY, &DUNGEON, &error);
        Run *ghost = file ? run_file_read(file, &session->arena, venue, &error) : NULL;
        if (ghost) {
            return ghost;
        }
    }
    return NULL;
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
    DUNGEON.view.draw_world(session->theatre->view, &instant);
    DUNGEON.view.draw_hud(session->theatre->view, &instant);
    bool ended = run_summary(session->run).outcome != OUTCOME_PLAYING;
    if (ended && session->driver == DRIVER_PLAYER && session->rewind_time == 0) {
        app_go(app, &DUNGEON_RESULT);
    } else {
        playing_finish_frame(app, true);
    }
}

const Screen DUNGEON_PLAY = {"play", 0, show, open_play};
