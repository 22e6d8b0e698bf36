#include "editor/screens/palette.h"

#include "editor/draft_text.h"
#include "editor/plan_level.h"
#include "editor/screens/actions.h"
#include "editor/screens/naming.h"

static const char *const BRUSH_NAMES[BRUSH_COUNT] = {
    [BRUSH_FLOOR] = "floor", "pit", "ceiling", "stairs", "ramp", "look"};

// A temple's pages. The first has the cells.
static const struct {
    const char *name, *emblem;
    Family first, end;
} PAGES[] = {{"cells"},
             {"ground", NULL, FAMILY_WATER, FAMILY_FINDS},
             {"creatures", "minotaur", FAMILY_CREATURES, FAMILY_SWITCHES},
             {"devices", "lever", FAMILY_SWITCHES, FAMILY_WATER},
             {"story", "speech", FAMILY_FINDS, FAMILY_COUNT}};

// Lays out squares in rows, under headings.
typedef struct {
    Editor *editor;
    Rect row; // the one being filled
    int count;
} Shelves;

static Rect next_square(Shelves *shelves) {
    if (shelves->count == (int)roundf(shelves->row.width / PALETTE_STEP)) {
        shelves->row.y += PALETTE_STEP;
        shelves->count = 0;
    }
    return (Rect){shelves->row.x + PALETTE_STEP * (float)shelves->count++, shelves->row.y,
                  PALETTE_STEP - 4, PALETTE_STEP - 4};
}

static void end_row(Shelves *shelves) {
    shelves->row.y += shelves->count > 0 ? PALETTE_STEP : 0;
    shelves->count = 0;
}

static void begin_group(Shelves *shelves, const char *name) {
    Ui *ui = shelves->editor->ui;
    end_row(shelves);
    chrome_heading(ui, shelves->row, ui_word_in(ui, "editor.group", name));
    shelves->row.y += 27;
}

// Draws its frame, and leaves `rect` as the room for its picture. True if it is clicked.
static bool work_swatch(Shelves *shelves, Tip tip, bool is_chosen, Rect *rect) {
    Ui *ui = shelves->editor->ui;
    Chrome *chrome = &shelves->editor->chrome;
    *rect = next_square(shelves);
    bool clicked = chrome_touch(chrome, *rect, tip);
    canvas_rect(ui->canvas, rect_grown(*rect, 1), colour_faded(UI_DIM, 0.3f));
    if (is_chosen || chrome_is_under_pointer(chrome, *rect)) {
        chrome_plate(ui, rect_grown(*rect, is_chosen ? 3 : 2), is_chosen ? UI_ACCENT : UI_DIM);
    }
    canvas_rect(ui->canvas, *rect, CHROME_WELL);
    chrome_mark(chrome, tip.title, rect_middle(*rect));
    *rect = rect_grown(*rect, is_chosen ? -2 : 0);
    return clicked;
}

static Tip paint_tip(Ui *ui, const Draft *draft, int code) {
    const char *name = draft->legend->paints[code].name;
    bool is_temple = draft->legend->kind == MAP_TEMPLE;
    bool is_gate = !is_temple && piece_is_gate((Piece)code);
    const char *about = is_gate ? "gate" : name;
    about = !is_temple && piece_is_wall((Piece)code) ? "any_wall" : about;
    return (Tip){ui_word_in(ui, "editor.paint", name),
                 is_temple ? ui_print(ui, "%c", MAP_TEMPLE_SYMBOLS[code]) : ui_number(ui, code),
                 ui_word_in(ui, "editor.about", about)};
}

static Tip brush_tip(Ui *ui, Brush brush, LookId look) {
    const char *name = BRUSH_NAMES[brush];
    return (Tip){brush == BRUSH_LOOK ? ui_word_in(ui, "editor.value", LOOK_NAMES[look])
                                     : ui_word_in(ui, "editor.brush", name),
                 .text = ui_word(ui, path_format("editor.brush.%s.about", name).text)};
}

static Tip tip_in_hand(const Editor *editor) {
    const Toolbox *toolbox = &editor->toolbox;
    if (toolbox->brush == BRUSH_THING) {
        return naming_kind_tip(editor->ui, toolbox->form);
    }
    return toolbox->brush == BRUSH_CELL ? paint_tip(editor->ui, editor->draft, toolbox->paint)
                                        : brush_tip(editor->ui, toolbox->brush, toolbox->look);
}

static bool is_moving_wall(int code) {
    return code_piece(code) == PIECE_MOVING_WALL;
}

static void offer_paint(Shelves *shelves, int code, bool is_chosen) {
    Editor *editor = shelves->editor;
    Rect rect;
    if (work_swatch(shelves, paint_tip(editor->ui, editor->draft, code),
                    is_chosen && editor->toolbox.brush == BRUSH_CELL, &rect)) {
        toolbox_take_paint(&editor->toolbox, editor->draft, (uint8_t)code);
    }
    artwork_draw_tile(&editor->chrome.artwork, editor->ui->canvas, editor->draft->legend->kind,
                      code, rect, 1);
}

// They switch the helpings of the coin or the moving wall in hand.
static void offer_helpings(Shelves *shelves) {
    Editor *editor = shelves->editor;
    Ui *ui = editor->ui;
    int code = editor->toolbox.paint;
    int held = code_is_coin(code) || is_moving_wall(code) ? code_servings(code) : 0;
    end_row(shelves);
    for (int i = 0; i < MOST_HELPINGS; i++) {
        Rect rect = next_square(shelves);
        Tip tip = {ui_phrase(ui, "editor.helping", ui_number(ui, i + 1), (Text){0}),
                   .text = ui_word(ui, "editor.helping.about")};
        int wanted = held ^ 1 << i;
        if (chrome_key(&editor->chrome, rect, ui_number(ui, i + 1), tip, held & 1 << i) && wanted) {
            int coin = wanted == 1 ? PIECE_COIN : CODE_HELPINGS + wanted;
            toolbox_take_paint(&editor->toolbox, editor->draft,
                               (uint8_t)(is_moving_wall(code) ? CODE_MOVING_WALLS + wanted : coin));
        }
        chrome_mark(&editor->chrome, tip.title, rect_middle(rect));
    }
}

// A dungeon has one or none, in its middle.
static void offer_bosses(Shelves *shelves) {
    Editor *editor = shelves->editor;
    Ui *ui = editor->ui;
    for (BossKind boss = BOSS_TOAD; boss < BOSS_KIND_COUNT; boss++) {
        bool has = text_is(draft_value(editor->draft, "boss"), BOSS_NAMES[boss]);
        Tip tip = {ui_word_in(ui, "editor.boss", BOSS_NAMES[boss]),
                   .text = ui_word(ui, "editor.boss.about")};
        Rect rect;
        if (work_swatch(shelves, tip, has, &rect)) {
            toolbox_cancel(&editor->toolbox, editor->draft);
            draft_set_value(editor->draft, "boss", text_of(has ? "" : BOSS_NAMES[boss]));
            draft_commit(editor->draft);
        }
        artwork_draw_glyph(&editor->chrome.artwork, ui->canvas,
                           GLYPH_TOAD + (int)(boss - BOSS_TOAD), rect_middle(rect), rect.width - 4,
                           UI_ACCENT);
    }
}

static void offer_cells(Shelves *shelves) {
    static const char *const GROUPS[GROUP_COUNT] = {"basics", "walls", "monsters", "extras"};
    const Legend *legend = shelves->editor->draft->legend;
    int held = shelves->editor->toolbox.paint;
    bool is_dungeon = legend->kind == MAP_DUNGEON;
    for (Group group = 0; group < GROUP_COUNT; group++) {
        begin_group(shelves, GROUPS[group]);
        for (int code = 0; code < legend->count && code <= CODE_HELPINGS; code++) {
            if (legend->paints[code].name && legend->paints[code].group == group) {
                offer_paint(shelves, code,
                            code == held ||
                                (is_dungeon && code == PIECE_COIN && code_is_coin(held)));
            }
        }
        if (is_dungeon && group == GROUP_BASICS) {
            offer_paint(shelves, is_moving_wall(held) ? held : CODE_MOVING_WALLS + 1,
                        is_moving_wall(held));
            offer_helpings(shelves);
        } else if (is_dungeon && group == GROUP_MONSTERS) {
            offer_bosses(shelves);
        }
    }
}

static void offer_brush(Shelves *shelves, Brush brush, LookId look) {
    Editor *editor = shelves->editor;
    Toolbox *toolbox = &editor->toolbox;
    Rect rect;
    if (work_swatch(shelves, brush_tip(editor->ui, brush, look),
                    toolbox->brush == brush && toolbox->look == look, &rect)) {
        toolbox_take_brush(toolbox, editor->draft, brush);
        toolbox->look = look;
    }
    artwork_draw_glyph(&editor->chrome.artwork, editor->ui->canvas,
                       GLYPH_FLOOR + (int)(brush - BRUSH_FLOOR), rect_middle(rect), rect.width - 6,
                       brush == BRUSH_LOOK ? look_colour(look) : UI_INK);
}

static void offer_metres(Shelves *shelves) {
    Editor *editor = shelves->editor;
    Ui *ui = editor->ui;
    Brush brush = editor->toolbox.brush;
    float *metres = &editor->toolbox.metres[brush];
    end_row(shelves);
    if (brush >= BRUSH_FLOOR && brush < BRUSH_LOOK) {
        Text shown = ui_phrase(ui, "editor.metres", ui_decimal(ui, roundf(100 * *metres) / 100, -1),
                               (Text){0});
        bool is_clicked = false;
        int step = chrome_stepper(
            &editor->chrome,
            (Rect){shelves->row.x, shelves->row.y, shelves->row.width, chrome_target(ui, 32)},
            shown, true, &is_clicked);
        editor->question = is_clicked ? (Question){QUESTION_METRES} : editor->question;
        float stride = ui->frame.held[KEY_SHIFT] ? 0.1f : 0.5f;
        *metres =
            glm_clamp(*metres + stride * (float)step, brush_range(brush).x, brush_range(brush).y);
    }
    shelves->row.y += 34;
}

static void offer_ground(Shelves *shelves) {
    begin_group(shelves, "heights");
    for (Brush brush = BRUSH_FLOOR; brush < BRUSH_LOOK; brush++) {
        offer_brush(shelves, brush, shelves->editor->toolbox.look);
    }
    offer_metres(shelves);
    begin_group(shelves, "looks");
    for (LookId look = 0; look < LOOK_MAZE; look++) {
        offer_brush(shelves, BRUSH_LOOK, look);
    }
}

static void offer_family(Shelves *shelves, Family family) {
    static const char *const NAMES[FAMILY_COUNT] = {
        "creatures", "bosses",    "collapses", "people", "switches", "ways", "machines",
        "water",     "stonework", "finds",     "logic",  "words",    "story"};
    Editor *editor = shelves->editor;
    Toolbox *toolbox = &editor->toolbox;
    begin_group(shelves, NAMES[family]);
    for (int i = 0; i < editor->offer.count; i++) {
        const Form *form = editor->offer.forms[i];
        Rect rect;
        if (kind_of(form).family != family) {
            continue;
        }
        if (work_swatch(shelves, naming_kind_tip(editor->ui, form),
                        toolbox->brush == BRUSH_THING && toolbox->form == form, &rect)) {
            toolbox_take_brush(toolbox, editor->draft, BRUSH_THING);
            toolbox->form = form;
        }
        badge_draw(&editor->chrome.artwork, editor->ui->canvas, form, rect_middle(rect),
                   rect.width / 2 - 1, 1);
    }
}

static void offer_pages(Shelves *shelves) {
    Editor *editor = shelves->editor;
    Ui *ui = editor->ui;
    end_row(shelves);
    shelves->row.y += 8;
    canvas_rect(
        ui->canvas,
        (Rect){shelves->row.x - 13, shelves->row.y + PALETTE_STEP - 4, shelves->row.width + 25, 1},
        CHROME_RULE);
    for (int page = 0; page < COUNT_OF(PAGES); page++) {
        Rect rect = next_square(shelves);
        Tip tip = {ui_word_in(ui, "editor.page", PAGES[page].name)};
        const char *emblem = PAGES[page].emblem;
        int glyph =
            kind_glyph(forms_find(editor->draft->forms, text_of(emblem ? emblem : "block")));
        editor->palette_page =
            chrome_touch(&editor->chrome, rect, tip) ? page : editor->palette_page;
        bool is_open = page == editor->palette_page;
        bool is_warm = chrome_is_under_pointer(&editor->chrome, rect);
        if (is_open) {
            canvas_rect(ui->canvas, (Rect){rect.x, rect.y + rect.height - 2, rect.width, 3},
                        UI_ACCENT);
        }
        artwork_draw_glyph(&editor->chrome.artwork, ui->canvas, page == 1 ? GLYPH_STAIRS : glyph,
                           rect_middle(rect), 28,
                           is_open ? UI_ACCENT : colour_faded(UI_INK, is_warm ? 1 : 0.6f));
        chrome_mark(&editor->chrome, tip.title, rect_middle(rect));
    }
}

static void describe(Editor *editor, Rect card) {
    Ui *ui = editor->ui;
    Tool tool = editor->toolbox.tool;
    Tip tip =
        tool < TOOL_SELECT ? tip_in_hand(editor) : edit_action_button(editor, (int)tool, true).tip;
    chrome_plate(ui, card, CHROME_WELL);
    ui_caption(ui, (Rect){card.x + 10, card.y + 4, card.width - 14, 30},
               (TextStyle){FONT_TITLE, 19, UI_ACCENT}, tip.title);
    // Where there is no room for it, the swatch's tip has it too.
    Rect room = {card.x + 10, card.y + 36, card.width - 20, card.height - 38};
    if (chrome_paragraph(ui, room, 16, UI_CLEAR, tip.text) <= card.y + card.height + 4) {
        chrome_paragraph(ui, room, 16, UI_DIM, tip.text);
    }
}

float palette_work(Editor *editor, Rect panel) {
    bool is_temple = editor->draft->legend->kind == MAP_TEMPLE;
    Shelves shelves = {editor, {panel.x + 13, panel.y + 4, panel.width - 26, 26}};
    canvas_rect(editor->ui->canvas, (Rect){panel.x + panel.width - 1, panel.y, 1, panel.height},
                CHROME_RULE);
    begin_group(&shelves, "tools");
    for (int action = 0; action <= EDIT_MIRROR_DOWN; action++) {
        if (is_temple || (action != TOOL_ARRANGE && action != TOOL_WIRE)) {
            edit_action_offer(editor, next_square(&shelves), action, false);
        }
    }
    if (is_temple) {
        edit_action_offer(editor, next_square(&shelves), EDIT_LIST, false);
        offer_pages(&shelves);
    }
    int page = is_temple ? editor->palette_page : 0;
    if (page < 2) {
        (page == 0 ? offer_cells : offer_ground)(&shelves);
    }
    for (Family family = PAGES[page].first; family < PAGES[page].end; family++) {
        offer_family(&shelves, family);
    }
    end_row(&shelves);
    float bottom = panel.y + panel.height - 10;
    float height = glm_min(146 * editor->ui->growth, bottom - shelves.row.y - 2);
    if (height >= 36) {
        describe(editor, (Rect){shelves.row.x, bottom - height, shelves.row.width, height});
    }
    return shelves.row.y;
}

static void step_paint(Editor *editor, int way) {
    const Legend *legend = editor->draft->legend;
    int count = int_min(legend->count, CODE_HELPINGS);
    int places = GROUP_COUNT * count;
    int held = editor->toolbox.paint < count ? editor->toolbox.paint : PIECE_COIN;
    int place = (int)legend->paints[held].group * count + held;
    const Paint *paint;
    do {
        place = (place + way + places) % places;
        paint = &legend->paints[place % count];
    } while (!paint->name || (int)paint->group != place / count);
    toolbox_take_paint(&editor->toolbox, editor->draft, (uint8_t)(place % count));
}

void palette_step(Editor *editor, int way) {
    enum { SCULPTING = BRUSH_COUNT - BRUSH_FLOOR };
    Toolbox *toolbox = &editor->toolbox;
    int count = editor->offer.count;
    if (toolbox->brush == BRUSH_CELL) {
        step_paint(editor, way);
        editor->palette_page = 0;
    } else if (toolbox->brush != BRUSH_THING) {
        int place = ((int)(toolbox->brush - BRUSH_FLOOR) + way + SCULPTING) % SCULPTING;
        toolbox_take_brush(toolbox, editor->draft, (Brush)(BRUSH_FLOOR + place));
    } else if (count > 0) {
        int place = 0;
        while (place < count && editor->offer.forms[place] != toolbox->form) {
            place++;
        }
        toolbox_take_brush(toolbox, editor->draft, BRUSH_THING);
        toolbox->form = editor->offer.forms[(place + way + count) % count];
        Family family = kind_of(toolbox->form).family;
        for (int page = 0; page < COUNT_OF(PAGES); page++) {
            bool has = family >= PAGES[page].first && family < PAGES[page].end;
            editor->palette_page = has ? page : editor->palette_page;
        }
    }
}
