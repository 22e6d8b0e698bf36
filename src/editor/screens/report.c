#include "editor/screens/report.h"

#include "editor/draft_text.h"
#include "editor/screens/actions.h"
#include "editor/screens/inspector.h"
#include "editor/screens/naming.h"
#include "engine/ui/translate.h"

static void work_preview(Editor *editor, Rect room) {
    Ui *ui = editor->ui;
    bool in_wall = draft_paint_at(editor->draft, editor->cursor)->role == ROLE_WALL;
    canvas_rect(ui->canvas, rect_grown(room, 1), CHROME_RULE);
    canvas_rect(ui->canvas, room, UI_BLACK);
    bool is_broken = editor->draft->is_level && editor->level_check.has_error;
    // A temple is too dark for so small a picture.
    Renderer *renderer = editor->preview.devices.renderer;
    float brightness = editor->profile->settings.brightness / 100;
    canvas_flush(ui->canvas);
    renderer_set_brightness(renderer,
                            brightness * (editor->draft->legend->kind == MAP_TEMPLE ? 1.45f : 1));
    bool is_drawn =
        preview_draw(&editor->preview, editor->draft, &editor->level_check, editor->cursor, room);
    renderer_set_brightness(renderer, brightness);
    if (!is_drawn) {
        const char *waiting = is_broken ? "editor.unwinnable" : "loading";
        chrome_text(ui, room, 18, UI_DIM, ALIGN_CENTRE,
                    ui_word(ui, in_wall ? "editor.in_wall" : waiting));
    } else if (is_broken) { // so the picture is of the level as it last loaded
        canvas_rect(ui->canvas, room, colour_faded(UI_BLACK, 0.6f));
        chrome_text(ui, room, 18, COLOUR_ERROR, ALIGN_CENTRE, ui_word(ui, "editor.unwinnable"));
    }
    editor->preview.zoom += chrome_is_under_pointer(&editor->chrome, room) ? ui->frame.wheel : 0;
    edit_action_offer(editor, (Rect){room.x + room.width - 34, room.y + room.height - 34, 28, 28},
                      EDIT_LOOK, false);
}

// Moves `room` down past it, unless it does not fit. True if it is clicked.
static bool work_note(Editor *editor, Rect *room, bool is_error, Text text, bool has_place) {
    Ui *ui = editor->ui;
    Rect words = {room->x + 28, room->y + 3, room->width - 30};
    Rect row = {room->x, room->y, room->width,
                chrome_paragraph(ui, words, 16, UI_CLEAR, text) + 3 - room->y};
    row.height = has_place ? chrome_target(ui, row.height) : row.height;
    if (row.height > room->height) {
        return false;
    }
    if (has_place && chrome_is_under_pointer(&editor->chrome, row)) {
        chrome_plate(ui, row, CHROME_RAISED);
    }
    artwork_draw_icon(&editor->chrome.artwork, ui->canvas, is_error ? ICON_ERROR : ICON_WARNING,
                      v2(row.x + 12, row.y + 3 + 10 * ui->growth), 16,
                      is_error ? COLOUR_ERROR : COLOUR_WARNING);
    chrome_paragraph(ui, words, 16, UI_INK, text);
    room->y += row.height;
    room->height -= row.height;
    return has_place && chrome_touch(&editor->chrome, row, (Tip){ui_word(ui, "editor.show_place")});
}

// The words for this kind of map, if there are such.
static Text flaw_text(const Editor *editor, Flaw flaw, int count) {
    Ui *ui = editor->ui;
    const char *key = ui_print(ui, "editor.flaw.%s", FLAW_NAMES[flaw]).start;
    const char *finer = ui_print(ui, "%s.%s", key, editor->draft->legend->name).start;
    return ui_phrase(ui, ui_has_word(ui, finer) ? finer : key, ui_number(ui, count), (Text){0});
}

static void work_notes(Editor *editor, Rect *room) {
    const Findings *findings = &editor->live_check.findings;
    const Problem *header = &editor->header_problem;
    Ui *ui = editor->ui;
    if (header->message[0]) {
        work_note(editor, room, header->severity == SEVERITY_ERROR,
                  ui_phrase(ui, "editor.header_line", ui_number(ui, header->line),
                            ui_message(ui, text_of(header->message))),
                  false);
    }
    for (Flaw flaw = 0; flaw < FLAW_COUNT; flaw++) {
        Cell cell = findings->flaws[flaw].cell;
        int count = findings->flaws[flaw].count;
        if (count > 0 &&
            work_note(editor, room, flaw_is_error(flaw), flaw_text(editor, flaw, count),
                      draft_contains(editor->draft, cell))) {
            editor->pinned = cell;
            plan_visit(&editor->plan, cell);
        }
    }
}

static void work_level_notes(Editor *editor, Rect *room) {
    const LevelCheck *check = &editor->level_check;
    for (int i = 0; i < check->count && check->revision == editor->draft->revision; i++) {
        const LevelNote *note = &check->notes[i];
        bool has_place = note->thing != NO_THING && draft_thing(editor->draft, note->thing)->form;
        if (room->height > 20 &&
            work_note(editor, room, note->problem.severity == SEVERITY_ERROR,
                      naming_note(editor->ui, editor->draft, note), has_place)) {
            inspector_visit(editor, note->thing);
        }
    }
}

static void draw_figures(const Editor *editor, Rect room) {
    static const char *const NAMES[] = {"route", "monsters", "coins"};
    Ui *ui = editor->ui;
    const Findings *findings = &editor->live_check.findings;
    const int figures[] = {(int)lround(findings->route_length), findings->roles[ROLE_MONSTER],
                           findings->roles[ROLE_GOAL]};
    int count = editor->draft->legend->kind == MAP_DUNGEON ? 3 : 2;
    for (int i = 0; i < count; i++) {
        float width = (room.width + 6) / (float)count;
        Rect box = {room.x + width * (float)i, room.y, width - 6, room.height};
        chrome_plate(ui, box, CHROME_WELL);
        chrome_text(ui, (Rect){box.x, box.y + 2, box.width, 0.6f * box.height}, 21, UI_INK,
                    ALIGN_CENTRE, figures[i] < 0 ? text_of("\u2013") : ui_number(ui, figures[i]));
        chrome_text(ui, (Rect){box.x + 2, box.y + box.height / 2, box.width - 4, box.height / 2},
                    14, UI_DIM, ALIGN_CENTRE,
                    ui_phrase(ui, ui_print(ui, "editor.figure.%s", NAMES[i]).start,
                              ui_number(ui, figures[i]), (Text){0}));
    }
}

static void work_verdict(Editor *editor, Rect room) {
    Ui *ui = editor->ui;
    bool winnable = editor_is_winnable(editor);
    // Whether a level's puzzles can be solved is for a proof to show.
    const char *verdict = editor->draft->is_level ? "editor.sound" : "editor.winnable";
    Colour colour = winnable ? COLOUR_GOOD : COLOUR_ERROR;
    if (!editor->is_checked) {
        chrome_text(ui, (Rect){room.x, room.y, room.width, 32}, 15, UI_DIM, ALIGN_RIGHT,
                    ui_word(ui, "editor.checking"));
    }
    if (editor->live_check.findings.revision == 0) {
        return;
    }
    artwork_draw_icon(&editor->chrome.artwork, ui->canvas, winnable ? ICON_GOOD : ICON_ERROR,
                      v2(room.x + 12, room.y + 16), 24, colour);
    ui_caption(ui, (Rect){room.x + 32, room.y, room.width - 32, 32},
               (TextStyle){FONT_TITLE, 21, colour},
               ui_word(ui, winnable ? verdict : "editor.unwinnable"));
    room = (Rect){room.x, room.y + 34, room.width, room.height - 34};
    if (winnable) {
        proof_panel_show(&editor->proof, &editor->chrome, editor->draft,
                         (Rect){room.x, room.y, room.width, 24}, editor->offscreen);
        room = (Rect){room.x, room.y + 24, room.width, room.height - 24};
    }
    work_notes(editor, &room);
    if (editor->draft->is_level) {
        work_level_notes(editor, &room);
    } else if (room.height >= 4 + 50 * ui->growth) {
        draw_figures(editor, (Rect){room.x, room.y + 4, room.width, 50 * ui->growth});
    }
}

static void draw_tally(Ui *ui, Rect row, const Trials *trials, BotKind bot) {
    int games = trials->tallies[bot].games;
    int wins = trials->tallies[bot].wins;
    Rect trough = {row.x + 62 * ui->growth, rect_middle(row).y - 4, row.width - 192 * ui->growth,
                   8};
    trough.width = trough.width < 30 ? 0 : trough.width;
    chrome_text(ui, row, 16, UI_INK, ALIGN_LEFT,
                ui_word(ui, bot == BOT_KIND_CASUAL ? "editor.casual" : "editor.expert"));
    chrome_plate(ui, trough, CHROME_WELL);
    if (games > 0) {
        trough.width *= (float)wins / (float)games;
        chrome_plate(ui, trough, COLOUR_GOOD);
        chrome_text(ui, row, 16, UI_INK, ALIGN_RIGHT,
                    ui_phrase(ui, "editor.won", ui_number(ui, (200 * wins + games) / (2 * games)),
                              ui_print(ui, "%d/%d", wins, games)));
    }
}

static void work_par(Editor *editor, Rect row) {
    Ui *ui = editor->ui;
    Draft *draft = editor->draft;
    int par = trials_par(&editor->trials);
    Text label = ui_word(ui, "editor.use_par");
    float width = par > 0 ? chrome_button_width(&editor->chrome, label) + 6 : 0;
    chrome_text(
        ui, (Rect){row.x, row.y, row.width - width, row.height}, 16, UI_INK, ALIGN_LEFT,
        ui_phrase(ui, par > 0 ? "editor.par" : "editor.no_par", ui_clock(ui, par), (Text){0}));
    Button use = {ICON_GOOD,
                  label,
                  {label, .text = ui_word(ui, "editor.use_par.tip")},
                  .disabled = text_is(draft_value(draft, "par"), ui_number(ui, par).start)};
    if (par > 0 && draft->legend->kind == MAP_DUNGEON &&
        chrome_button(&editor->chrome, (Rect){row.x + row.width - width, row.y, width, row.height},
                      use)) {
        toolbox_cancel(&editor->toolbox, draft);
        bool was_current = editor->tried_revision == draft->revision;
        draft_set_value(draft, "par", ui_number(ui, par));
        draft_commit(draft);
        editor->tried_revision = was_current ? draft->revision : 0;
    }
}

static void work_bots(Editor *editor, Rect room) {
    Ui *ui = editor->ui;
    const Trials *trials = &editor->trials;
    bool has_results = trials->running || trials->played > 0;
    Difficulty difficulty = has_results ? trials->difficulty : editor->profile->settings.difficulty;
    bool is_old = has_results && editor->tried_revision != editor->draft->revision;
    chrome_heading(ui, (Rect){room.x, room.y, room.width, 26},
                   ui_phrase(ui, is_old ? "editor.bots.old" : "editor.bots",
                             ui_word_in(ui, "difficulty", DIFFICULTY_NAMES[difficulty]),
                             (Text){0}));
    Rect button = {room.x, room.y + room.height - 36, room.width, 36};
    Rect row = {room.x, room.y + 30, room.width, 26 * ui->growth};
    if (!has_results) {
        chrome_paragraph(ui, (Rect){row.x, row.y, row.width, button.y - row.y}, 16, UI_DIM,
                         ui_word(ui, "editor.tip.bots"));
    }
    for (BotKind bot = 0; bot < BOT_KIND_COUNT && has_results; bot++) {
        draw_tally(ui, row, trials, bot);
        row.y += row.height;
    }
    row = (Rect){row.x, row.y + 3, row.width, chrome_target(ui, 28 * ui->growth)};
    if (trials->running) {
        float done = trials_progress(trials, editor->live_check.findings.roles[ROLE_GOAL]);
        chrome_plate(ui, row, CHROME_WELL);
        chrome_plate(ui, (Rect){row.x, row.y, row.width * done, row.height},
                     v4(0.2f, 0.38f, 0.66f, 1));
        chrome_text(ui, row, 16, UI_INK, ALIGN_CENTRE,
                    ui_phrase(ui, "editor.trying", ui_number(ui, trials->played + 1),
                              ui_number(ui, TRIALS_GAMES)));
    } else if (has_results) {
        work_par(editor, row);
    }
    if (has_results && !trials->running) {
        button.width -= 40;
        Button clear = {ICON_ERASE, .tip.title = ui_word(ui, "editor.clear_heat")};
        if (chrome_button(&editor->chrome, (Rect){button.x + button.width + 4, button.y, 36, 36},
                          clear)) {
            trials_release(&editor->trials);
        }
    }
    edit_action_offer(editor, button, EDIT_BOTS, true);
}

static void work_side(Editor *editor, Rect side, bool has_preview) {
    float growth = editor->ui->growth;
    Rect room = rect_grown(side, -12);
    float bots_height = 78 + 52 * growth + chrome_target(editor->ui, 28 * growth);
    float tallest = (editor->draft->is_level ? 0.33f : 0.39f) * room.height -
                    140 * (growth - 1); // the words need the rest
    Rect picture = {room.x, room.y, room.width, roundf(glm_min(0.72f * room.width, tallest))};
    picture.height = has_preview ? picture.height : -12;
    Rect play = {room.x, picture.y + picture.height + 8, 0.35f * room.width, 36};
    float bots = room.y + room.height - bots_height;
    canvas_rect(editor->ui->canvas, (Rect){side.x, side.y, 1, side.height}, CHROME_RULE);
    if (has_preview) {
        work_preview(editor, picture);
    }
    edit_action_offer(editor, play, EDIT_PLAY, true);
    edit_action_offer(editor,
                      (Rect){play.x + play.width + 6, play.y, room.width - play.width - 6, 36},
                      EDIT_PLAY_HERE, true);
    if (toolbox_chosen(&editor->toolbox, editor->draft)) {
        inspector_work(editor,
                       (Rect){room.x, play.y + 46, room.width, room.y + room.height - play.y - 42});
        return;
    }
    work_verdict(editor, (Rect){room.x, play.y + 44, room.width, bots - play.y - 44});
    work_bots(editor, (Rect){room.x, bots, room.width, bots_height});
}

void report_work(Editor *editor, Rect side) {
    work_side(editor, side, true);
}

void report_work_unpictured(Editor *editor, Rect side) {
    work_side(editor, side, false);
}
