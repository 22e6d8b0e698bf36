// The ten best runs of a board, each of which opens its replay. After a run it also asks for a
// name.
#include "shell/screens/scores.h"
#include "shell/own_maps.h"

#include "shell/launch.h"
#include "shell/scenarios.h"
#include "shell/screens/interlude.h"
#include "shell/screens/screens.h"
#include "shell/shell.h"

#include <inttypes.h>
#include <string.h>

enum { SHOWN = 10, MOST_RANKED = 1000 };
static const float ROW = 35;
static const float NAME_DELAY = 1; // seconds

typedef struct {
    int index; // among the game's boards
    Board board;
    bool is_new; // it shows the run that has just ended
    bool is_own_map;
    Path next_map; // of the pack that the run's map is in; empty for none
    Path last_map; // the run's, if it has ended a campaign
    bool naming;
    TextField name;
    float unkept_time; // seconds since a letter was typed, or the name was kept
    Shell *shell;
} Table;

static void open_any(Shell *shell, void *own, Arena *arena) {
    (void)arena;
    Table *table = own;
    table->board = shell->game->boards.board(shell->ui, 0, shell->error);
}

void scores_show_own_board(Stack *stack, Board board) {
    *(Table *)stack_push(stack, &SCREEN_SCORES) = (Table){.board = board, .is_own_map = true};
}

// Whatever is typed counts, whether or not it is ever confirmed.
static void keep_name(void *own) {
    Table *table = own;
    Shell *shell = table->shell;
    char name[PLAYER_NAME_SIZE] = "";
    text_store(name, sizeof name, text_trim(text_of(table->name.text)));
    if (table->naming && strcmp(name, runs_new_score(shell->runs)->name) != 0) {
        runs_name_score(shell->runs, name);
        memcpy(shell->profile->settings.name, name, sizeof name);
        profile_save_settings(shell->profile);
    }
    table->unkept_time = 0;
}

// An endless run always ends in a loss, and a Rush may.
static bool deserves_name(const Score *score) {
    return score->won || score->stage > 0 || score_is_of_rush(score);
}

static void open_new(Shell *shell, void *own, Arena *arena) {
    Table *table = own;
    *table = (Table){.board.world = runs_new_score(shell->runs)->world,
                     .is_new = true,
                     .naming = deserves_name(runs_new_score(shell->runs)),
                     .name = field_offering(shell->profile->settings.name, PLAYER_NAME_LETTERS),
                     .shell = shell};
    arena_defer(arena, keep_name, table);
    const Scenario *scenario = &runs_world_view(shell->runs)->scenario;
    memcpy(table->board.key, runs_new_score(shell->runs)->board, sizeof table->board.key);

    text_store(
        table->board.title, sizeof table->board.title,
        scenario->kind == SCENARIO_CAMPAIGN
            ? ui_word_in(shell->ui, scenario->rules->name, "title")
            : scenario_describe(shell->ui, scenario, run_summary(runs_current(shell->runs)).place));
    if (scenario->kind == SCENARIO_OWN_MAP) {
        own_map_store_title(table->board.title, sizeof table->board.title, scenario->map);
    }
    if (scenario->kind == SCENARIO_OWN_MAP && runs_new_score(shell->runs)->won) {
        table->next_map =
            own_maps_after(shelf_maps_folder(shell->profile->shelf).text, scenario->map);
        const char *path = runs_map_path(shell->runs);
        table->last_map = path_format("%s", interlude_has_ending(path) ? path : "");
    }
}

static Text joined(Ui *ui, Text list, bool wanted, Text item) {
    return wanted ? ui_print(ui, "%s, %s", list.start, item.start) : list;
}

static Text notes_on(Ui *ui, const Score *score, uint64_t world) {
    Text notes = ui_word_in(ui, "difficulty", DIFFICULTY_NAMES[score->difficulty]);
    notes = joined(ui, notes, score->players > 1, ui_word(ui, "mark.pair"));
    notes = joined(ui, notes, score->god, ui_word(ui, "mark.god"));
    notes = joined(ui, notes, score->speed > 0,
                   ui_phrase(ui, "mark.speed", ui_number(ui, score->speed), (Text){0}));
    notes = joined(ui, notes, score->rewound, ui_word(ui, "mark.rewound"));
    Text seed = ui_print(ui, "%" PRIu64, score->seed);
    if (score_is_of_rush(score)) {
        return joined(ui, notes, true, ui_phrase(ui, "mark.rush", seed, (Text){0}));
    }
    notes = joined(ui, notes, score->world != world, ui_word(ui, "mark.earlier"));
    return joined(ui, notes, score->stage > 0,
                  ui_phrase(ui, "mark.endless", ui_number(ui, score->stage), seed));
}

// A narrow row has its notes on a second line, and its figures against the right edge.
static bool is_narrow(Rect row) {
    return row.width < 800;
}

static Rect column(Rect row, int index) {
    if (is_narrow(row)) {
        return (Rect){row.x + row.width - 8 - 76 * (float)(BOARD_COLUMNS - index), row.y, 74,
                      row.height};
    }
    return (Rect){row.x + 212 + 84 * (float)index, row.y, 82, row.height};
}

static void draw_headings(Shell *shell, Rect row) {
    Ui *ui = shell->ui;
    for (int i = 0; i < BOARD_COLUMNS; i++) {
        ui_caption(
            ui, column(row, i), ui_style(ui, TONE_QUIET, 18, ALIGN_RIGHT),
            ui_word_in(ui, shell->game->rules->name, ui_print(ui, "column.%d", i + 1).start));
    }
}

static void draw_place(Ui *ui, Rect row, int place, float highlight, TextStyle style) {
    Colour stripe = colour_faded(UI_WHITE, 0.06f * (float)(place % 2 == 0) + 0.2f * highlight);
    canvas_round_rect(ui->canvas, row, 8, stripe, stripe);
    ui_caption(ui, (Rect){row.x, row.y, 44, row.height}, style, ui_number(ui, place + 1));
}

static bool work_row(Shell *shell, const Table *table, Rect row, int place, const Score *score) {
    Ui *ui = shell->ui;
    bool is_new = table->is_new && score_is_same_run(score, runs_new_score(shell->runs));
    Touch touch = ui_widget(ui, row);

    TextStyle style = ui_style(ui, is_new ? TONE_BRIGHT : TONE_PLAIN, 22, ALIGN_RIGHT);
    draw_place(ui, row, place, touch.highlight, style);
    if (is_new) {
        canvas_round_rect(ui->canvas, (Rect){row.x, row.y + 3, 7, row.height - 6}, 3, style.colour,
                          style.colour);
    }
    Rect rest = {row.x + 562, row.y, row.width - 568, row.height};
    if (is_narrow(row)) {
        rest = (Rect){row.x + 58, row.y + row.height - 28, row.width - 64, 24};
        row.height -= 22;
    }
    for (int i = 0; i < BOARD_COLUMNS; i++) {
        ui_caption(ui, column(row, i), style, shell->game->boards.cell(ui, score, i));
    }
    style.align = ALIGN_LEFT;
    const char *name = is_new && table->naming ? table->name.text : score->name;
    ui_caption(ui, (Rect){row.x + 58, row.y, column(row, 0).x - row.x - 48, row.height}, style,
               name[0] ? text_of(name) : ui_word(ui, "scores.nameless"));
    ui_caption(ui, rest, ui_style(ui, TONE_QUIET, 16, ALIGN_LEFT),
               notes_on(ui, score, table->board.world));
    ui->chose |= touch.chosen;
    return touch.chosen;
}

// Gives the score that was chosen, or NULL. A new one that is not among the best takes the last
// row.
static const Score *work_rows(Shell *shell, const Table *table, Rect dialog) {
    Ui *ui = shell->ui;
    const Score *ranked[MOST_RANKED];
    int count = scores_rank(&shell->profile->scores, table->board.key, table->board.world, ranked,
                            MOST_RANKED);
    Rect row = {dialog.x + 18, dialog.y + 72, dialog.width - 36, ROW - 2};
    const Score *chosen = NULL;
    draw_headings(shell, flow_line(ui, row, 24));
    for (int place = count; place < SHOWN && !ui->is_phone; place++) {
        Rect empty = {row.x, row.y + 28 + ROW * (float)place, row.width, row.height};
        TextStyle faint = ui_style(ui, TONE_QUIET, 22, ALIGN_RIGHT);
        faint.colour = colour_faded(faint.colour, 0.4f);
        draw_place(ui, empty, place, 0, faint);
    }
    for (int place = 0; place < count; place++) {
        if (place < SHOWN ||
            (table->is_new && score_is_same_run(ranked[place], runs_new_score(shell->runs)))) {
            row.y += place == 0 ? 28 : ROW;
            chosen = work_row(shell, table, flow_cell(ui, row, FLOW_WHOLE), place, ranked[place])
                         ? ranked[place]
                         : chosen;
        }
    }
    if (count == 0 || (count <= SHOWN && !table->naming)) {
        flow_passage(ui, (Rect){dialog.x + 25, dialog.y + 460, 860, 33},
                     ui_style(ui, TONE_QUIET, 18, ALIGN_CENTRE),
                     ui_word(ui, count > 0 ? "scores.watch" : "scores.none"));
    }
    return chosen;
}

static void work_head(Shell *shell, Table *table, Rect dialog) {
    Ui *ui = shell->ui;
    const BoardCalls *boards = &shell->game->boards;
    Rect head = flow_cell(ui, (Rect){rect_middle(dialog).x - 270, dialog.y + 18, 540, 46},
                          table->naming ? ui->flow.column : FLOW_WHOLE);
    Text title = text_of(table->board.title);
    if (table->is_new || table->is_own_map || boards->count == 1) {
        ui_caption(ui, head, ui_style(ui, TONE_BRIGHT, 30, ALIGN_CENTRE), title);
    } else if (ui_option(ui, head, (Text){0}, title, &table->index, boards->count)) {
        table->board = boards->board(ui, table->index, shell->error);
    }
}

// The first widget of a new score is its name, and then in the same place the way on.
static void work_name(Shell *shell, Table *table, Rect dialog) {
    Ui *ui = shell->ui;
    Rect field = {dialog.x + 130, ui_dialog_button(ui, dialog, 0, 1).y, 470, 44};
    Rect done = {field.x + field.width + 20, field.y, 160, field.height};
    bool entered = ui_field(ui, flow_cell(ui, field, ui->flow.column), ui_word(ui, "scores.name"),
                            &table->name);
    done = ui->is_phone ? ui_dialog_button(ui, dialog, 0, 1) : done;
    if (ui_button_at(ui, done, ui_word(ui, "menu.done")) || entered ||
        ui->frame.pressed[KEY_ESCAPE]) {
        keep_name(table);
        table->naming = false;
        ui->focus = 0;
        ui_swallow(ui);
    }
    table->unkept_time = ui->frame.typed[0] ? 0 : table->unkept_time + ui->frame.seconds;
    if (table->unkept_time > NAME_DELAY || ui->frame.lost_focus) {
        keep_name(table);
    }
}

static bool work_ways_on(Shell *shell, const Table *table, Rect dialog) {
    Ui *ui = shell->ui;
    Score score = *runs_new_score(shell->runs);
    bool in_pack = table->next_map.text[0];
    bool has_ending = table->last_map.text[0];
    Text onward = in_pack || has_ending ? ui_word(ui, in_pack ? "maps.next" : "menu.continue")
                                        : shell->game->boards.go_on(shell, &score, false);
    if (ui_button_at(ui, ui_dialog_button(ui, dialog, 0, 2), onward)) {
        if (in_pack) {
            launch_new(shell, (LevelChoice){SCENARIO_OWN_MAP, .map = table->next_map.text});
        } else if (has_ending) {
            interlude_end(shell, table->last_map.text);
        } else {
            shell->game->boards.go_on(shell, &score, true);
        }
        return true;
    }
    if (ui_button_at(ui, ui_dialog_button(ui, dialog, 1, 2), ui_word(ui, "menu.main")) ||
        ui->frame.pressed[KEY_ESCAPE]) {
        shell_go_to_menu(shell, shell->game);
        return true;
    }
    return false;
}

static void show(Shell *shell, void *own) {
    Table *table = own;
    Ui *ui = shell->ui;
    if (!shell_draw_backdrop(shell)) {
        return;
    }
    Rect dialog = ui_dialog(ui, v2(910, 560), ui_word_in(ui, shell->game->rules->name, "scores"));
    if (table->naming) {
        work_name(shell, table, dialog);
    } else if (table->is_new && work_ways_on(shell, table, dialog)) {
        return;
    }
    work_head(shell, table, dialog);
    const Score *chosen = work_rows(shell, table, dialog);
    bool back = !table->is_new && ui_back_button(ui, ui_dialog_button(ui, dialog, 0, 1));
    ui_navigate(ui);
    if (chosen) {
        Score watched = *chosen;
        if (table->naming) {
            keep_name(table);
            table->naming = false;
        }
        launch_replay(shell, watched.replay);
    } else if (back) {
        stack_pop(shell->stack);
    }
}

const Screen SCREEN_SCORES = {"scores", sizeof(Table), show, open_any};
const Screen SCREEN_NEW_SCORE = {"new-score", sizeof(Table), show, open_new};
