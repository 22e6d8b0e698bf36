// A level being played.
#include "games/dungeon/screens/screens.h"
#include "games/dungeon/view/rope.h"
#include "shell/playing.h"
#include "shell/scenarios.h"
#include "shell/seats.h"

#include <string.h>

// The best run that one player won of this very level on this difficulty, among those that still
// have a replay.
static const Score *find_best(const Profile *profile, const Run *run) {
    char board[BOARD_SIZE];
    scenario_name_board(board, run->scenario);
    shelf_finish(profile->shelf);
    const Score *best = NULL;
    for (int i = 0; i < profile->scores.count; i++) {
        const Score *score = scores_at(&profile->scores, i);
        if (score->won && score->players <= 1 && score->world == run->scenario->world_hash &&
            strcmp(score->board, board) == 0 &&
            score->difficulty == (int)run_summary(run).setup.difficulty &&
            (!best || score_is_better(score, best, score->world)) &&
            file_exists(shelf_path(profile->shelf, RUN_FILE_REPLAY, score->replay).text)) {
            best = score;
        }
    }
    return best;
}

static void open_play(Shell *shell, void *own, Arena *arena) {
    (void)own, (void)arena;
    Session *session = runs_session(shell->runs);
    bool is_alone = setup_players(run_summary(session_run(session)).setup) == 1;
    const Score *best = shell->profile->settings.ghost && is_alone && !session_ghost(session)
                            ? find_best(shell->profile, session_run(session))
                            : NULL;
    if (!best) {
        return;
    }
    Arena scratch = {0};
    Error error = {0};
    Path path = shelf_path(shell->profile->shelf, RUN_FILE_REPLAY, best->replay);
    const RunFile *file =
        scenario_open_file(&scratch, path.text, RUN_FILE_REPLAY, shell->game, &error);
    if (file) {
        session_race(session, file, &error);
    }
    notice_report(shell->notice, &error);
    arena_release(&scratch);
}

// As a level begins, two players are told who has which keys. Each plate goes once its hero is
// under way, or it would hide him.
static void introduce_seats(Ui *ui, const DungeonState *state) {
    const float seconds = 3;
    const int cells_under_way = 3;
    if (setup_players(state->setup) == 1 || dungeon_seconds(state) > seconds) {
        return;
    }
    Vec2 size = canvas_size(ui->canvas);
    TextStyle style = ui_style(ui, TONE_PLAIN, 21, ALIGN_CENTRE);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (state->heroes[player].lasso.count >= cells_under_way) {
            continue;
        }
        Text keys = seat_describe(ui, player);
        float width = canvas_text_width(ui->canvas, style, keys) + 40;
        Rect plate = {(size.x - width) / 2, 0.38f * size.y + 42 * (float)player, width, 36};
        Colour colour = glms_vec4_lerp(ROPE_COLOURS[player], UI_NAVY, 0.3f);
        canvas_round_rect(ui->canvas, plate, 18, colour, colour);
        ui_label(ui, v2(size.x / 2, plate.y + 25), style, keys);
    }
}

static void show(Shell *shell, void *own) {
    (void)own;
    Session *session = runs_session(shell->runs);
    playing_advance(shell);
    session_draw_world(session);
    session_draw_hud(session);
    if (session_driver(session) == DRIVER_PLAYER) {
        introduce_seats(shell->ui, session_run(session)->state);
    }
    bool ended = run_summary(session_run(session)).outcome != OUTCOME_PLAYING;
    if (ended && session_driver(session) == DRIVER_PLAYER && session_rewind_time(session) == 0) {
        stack_go(shell->stack, &DUNGEON_RESULT);
    } else {
        playing_finish_frame(shell, true);
    }
}

const Screen DUNGEON_PLAY = {"play", 0, show, open_play};
