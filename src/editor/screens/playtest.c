#include "editor/screens/playtest.h"

#include "editor/draft_text.h"
#include "editor/placing.h"
#include "shell/games.h"
#include "shell/own_maps.h"
#include "shell/playing.h"
#include "shell/shell.h"

#include <limits.h>

static const float LAST_LOOK = 1.6f; // seconds after the end

typedef struct {
    Shell *shell;
    Editor *editor;
    const Game *menus_game; // whose menus lie beneath the editor; NULL for the title
    float time_since_end;
    const char *ending; // the key of what is said of it; NULL until it has ended
} Playtest;

// However the screen is closed.
static void end_playtest(void *resource) {
    Playtest *playtest = resource;
    Shell *shell = playtest->shell;
    runs_leave(shell->runs);
    shell->game = playtest->menus_game;
}

static void open_playtest(Shell *shell, void *own, Arena *arena) {
    ((Playtest *)own)->shell = shell;
    arena_defer(arena, end_playtest, own);
}

static void draw_banner(Ui *ui, Text text) {
    Rect banner = {canvas_size(ui->canvas).x / 2 - 150, canvas_size(ui->canvas).y - 44, 300, 32};
    chrome_plate(ui, banner, colour_faded(CHROME_WELL, 0.75f));
    chrome_text(ui, banner, 18, UI_INK, ALIGN_CENTRE, text);
}

static const char *take_ending(Editor *editor, const Run *run) {
    static const char *const WINS[] = {[WIN_IS_NO_PROOF] = "editor.you_won.no_proof",
                                       [WIN_IS_SLOWER] = "editor.you_won",
                                       [WIN_IS_KEPT] = "editor.you_won.proof"};
    if (run_summary(run).outcome != OUTCOME_WIN) {
        return "editor.you_lost";
    }
    bool bots_are_current = editor->tried_revision == editor->draft->revision;
    WinTaken taken = proof_panel_take_win(editor->draft, run);
    editor->tried_revision = bots_are_current ? editor->draft->revision : 0;
    return WINS[taken];
}

static void show(Shell *shell, void *own) {
    Playtest *playtest = own;
    Ui *ui = shell->ui;
    Session *session = runs_session(shell->runs);

    if (!playing_advance(shell)) {
        return;
    }
    session_draw_world(session);
    session_draw_hud(session);
    draw_banner(ui, ui_word(ui, "editor.way_back"));
    Summary now = run_summary(session_run(session));
    if (now.outcome != OUTCOME_PLAYING) {
        if (!playtest->ending) {
            playtest->ending = take_ending(playtest->editor, session_run(session));
        }
        playtest->time_since_end += ui->frame.seconds;
        notice_show(shell->notice,
                    ui_phrase(ui, playtest->ending, ui_clock(ui, now.play_ticks / TICKS_PER_SECOND),
                              (Text){0}));
    } else { // a loss may have been rewound
        playtest->ending = NULL;
        playtest->time_since_end = 0;
    }
    if (now.outcome == OUTCOME_PLAYING && now.waiting) {
        session_skip_cutscene(session);
    }
    playing_draw_rewind(shell);
    if (playtest->time_since_end > LAST_LOOK || ui->frame.pressed[KEY_ESCAPE] ||
        ui_pressed(ui, ACTION_PAUSE) || ui->frame.lost_focus) {
        stack_pop(shell->stack);
    }
}

static const Screen PLAYTEST = {"playtest", sizeof(Playtest), show, open_playtest};

// The start may take the place of floor or of a coin, and of nothing that the map would miss.
static bool find_standing_room(const Draft *draft, Cell around, Cell *room) {
    enum { SEARCHED = 3 };
    int nearest = INT_MAX;
    for (int y = -SEARCHED; y <= SEARCHED; y++) {
        for (int x = -SEARCHED; x <= SEARCHED; x++) {
            Cell cell = cell_add(around, (Cell){x, y});
            const Legend *legend = draft->legend;
            uint8_t code = draft_at(draft, cell);
            bool is_free = code == legend->floor || code == legend->start ||
                           (legend->kind == MAP_DUNGEON && code_piece(code) == PIECE_COIN);
            if (is_free && x * x + y * y < nearest) {
                nearest = x * x + y * y;
                *room = cell;
            }
        }
    }
    return nearest < INT_MAX;
}

static bool can_be_won(const Draft *draft) {
    LiveCheck live_check = {0};
    while (!live_check_advance(&live_check, draft, MAP_MAX_SIDE * MAP_MAX_SIDE)) {
    }
    bool winnable = live_check.findings.winnable;
    live_check_release(&live_check);
    return winnable;
}

// False if the map cannot be won from there.
static bool write_from_cursor(Editor *editor, Buffer *map) {
    Arena scratch = {0};
    Draft *moved = draft_new(&scratch);
    Cell room;
    bool found = find_standing_room(editor->draft, editor->cursor, &room) &&
                 draft_read(moved, text_in(map), "", &(Error){0}) &&
                 cell_equals(moved->size, editor->draft->size);
    if (found && moved->is_level) {
        placing_add_kind(moved, "start", room);
    } else if (found && draft_at(moved, room) != moved->legend->start) {
        draft_put(moved, room, moved->legend->start);
        draft_set_value(moved, "facing", text_of(""));
    }
    found = found && can_be_won(moved);
    if (found) {
        draft_write(moved, map);
    }
    arena_release(&scratch);
    return found;
}

void playtest_begin(Editor *editor, bool from_cursor) {
    Shell *shell = editor->shell;
    const Game *menus_game = shell->game;
    Error error = {0};
    Buffer map = {0};
    draft_write(editor->draft, &map);
    bool moved = from_cursor && write_from_cursor(editor, &map);
    if (!moved && !can_be_won(editor->draft)) {
        notice_show(shell->notice, ui_word(shell->ui, "editor.mend_first"));
    } else if (runs_begin_playtest(shell->runs, games_for_map(editor->draft->legend->kind),
                                   text_in(&map), ui_word(shell->ui, "editor.this_map").start,
                                   shell_setup(shell), &error)) {
        shell->game = runs_world_view(shell->runs)->game;
        *(Playtest *)stack_push(shell->stack, &PLAYTEST) = (Playtest){shell, editor, menus_game};
        if (from_cursor && !moved) {
            notice_show(shell->notice, ui_word(shell->ui, "editor.not_from_there"));
        }
    }
    notice_report(shell->notice, &error);
    buffer_release(&map);
}
