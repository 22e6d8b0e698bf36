// The pages that begin a map, change its size, and fill in its header.
#include "editor/screens/editor.h"
#include "engine/maze/generate.h"
#include "shell/runs.h"

#include <stdlib.h>
#include <string.h>

enum { NUMBER_LETTERS = 6, GENERATED_STAGE = 3, MOST_SECONDS = 999999 };
static const float ROW = 46;

static Field number_field(Ui *ui, int number) {
    return field_offering(ui_number(ui, number).start, NUMBER_LETTERS);
}

static int number_in(const Field *field, int least, int most) {
    return int_clamp((int)strtol(field->text, NULL, 10), least, most);
}

// It can be typed, or stepped with the pointer or with left and right. Takes the next row.
static bool work_number(App *app, Menu *menu, const char *key, Field *field, int least, int most) {
    static const int STEPS[] = {-10, -1, 1, 10};
    const float step_width = 42;
    Ui *ui = app->ui;
    Chrome *chrome = &editor_of(app)->chrome;
    Rect row = menu_row(ui, menu);
    float steps = row.x + row.width - 6 - 4 * step_width;
    if (ui->focus != ui->widget_count && field->text[0] && !field->offered) {
        *field = number_field(ui, number_in(field, least, most));
    }
    bool is_focused = ui->focus == ui->widget_count;
    bool entered = ui_short_field(ui, row, ui_word(ui, key), field, 4 * step_width + 4);
    int step = is_focused ? ui_pressed_across(ui) : 0;
    ui->keeps_across |= is_focused;
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        Rect key_rect = {steps + step_width * (float)i, row.y + 6, step_width - 4, row.height - 12};
        chrome_plate(ui, key_rect,
                     chrome_is_under_pointer(chrome, key_rect) ? CHROME_RULE : CHROME_RAISED);
        chrome_text(ui, key_rect, 16, UI_INK, ALIGN_CENTRE,
                    ui_print(ui, "%s%d", STEPS[i] < 0 ? "\u2212" : "+", abs(STEPS[i])));
        step = chrome_touch(chrome, key_rect, (Tip){0}) ? STEPS[i] : step;
    }
    if (step != 0) {
        *field = number_field(ui, int_clamp(number_in(field, least, most) + step, least, most));
    }
    return entered;
}

// Takes the next row. True when Enter is pressed on it, as for a field.
static bool work_option(Ui *ui, Menu *menu, const char *key, Text shown, int *value, int count) {
    bool entered = page_take_enter(ui);
    ui_option(ui, menu_row(ui, menu), ui_word(ui, key), shown, value, count);
    return entered;
}

static void release_plan(void *plan) {
    plan_release(plan);
}

typedef struct {
    MapKind kind;
    bool generated;
    Cell size;
    int seed;
} Choice;

typedef struct {
    int kind, generated;
    Field width, height, seed;
    Choice made; // what `draft` is
    Draft *draft;
    Plan plan;
} Beginning;

static void open_beginning(App *app, void *own, Arena *arena) {
    Beginning *beginning = own;
    const Editor *editor = editor_of(app);
    *beginning = (Beginning){(int)editor->draft->legend->kind,
                             .width = number_field(app->ui, 21),
                             .height = number_field(app->ui, 15),
                             .seed = number_field(app->ui, (int)(runs_setup(app).seed % 1000)),
                             .draft = draft_new(arena),
                             .plan = {&editor->chrome.artwork, .fitted = true}};
    arena_defer(arena, release_plan, &beginning->plan);
}

static void make(Beginning *beginning, Choice choice) {
    Choice made = beginning->made;
    if (made.kind == choice.kind && made.generated == choice.generated &&
        cell_equals(made.size, choice.size) && made.seed == choice.seed) {
        return;
    }
    beginning->made = choice;
    draft_clear(beginning->draft, choice.kind, choice.size);
    if (choice.generated) {
        Arena scratch = {0};
        Recipe recipe = {(uint64_t)choice.seed, choice.size.x, choice.size.y, GENERATED_STAGE};
        Text map =
            (choice.kind == MAP_TEMPLE ? generate_temple : generate_dungeon)(&scratch, recipe);
        draft_read(beginning->draft, map, "", &(Error){0});
        arena_release(&scratch);
    }
}

// `clew edit` may have named a file that is not there yet. The new map is then for that.
static void begin(Editor *editor, const Draft *draft) {
    Buffer map = {0};
    draft_write(draft, &map);
    storage_request_map(editor, text_in(&map),
                        file_exists(editor->home.text) ? NULL : editor->home.text, "");
    buffer_release(&map);
}

static void show_beginning(App *app, void *own) {
    Beginning *beginning = own;
    Ui *ui = app->ui;
    Rect room = page_begin(app, v2(930, 440), "editor.new_title");
    Menu menu = {v2(room.x, room.y), ALIGN_LEFT, 530, ROW + 4};
    bool create =
        work_option(ui, &menu, "editor.game",
                    ui_word_in(ui, game_for((MapKind)beginning->kind)->rules->name, "title"),
                    &beginning->kind, MAP_KIND_COUNT);
    create |= work_option(ui, &menu, "editor.start_from",
                          ui_word(ui, beginning->generated ? "editor.maze" : "editor.blank"),
                          &beginning->generated, 2);
    int least = beginning->generated ? GENERATE_MIN_SIDE : DRAFT_MIN_SIDE;
    create |= work_number(app, &menu, "editor.width", &beginning->width, least, MAP_MAX_SIDE);
    create |= work_number(app, &menu, "editor.height", &beginning->height, least, MAP_MAX_SIDE);
    if (beginning->generated) {
        create |= work_number(app, &menu, "editor.seed", &beginning->seed, 0, MOST_SECONDS);
    }
    make(beginning, (Choice){(MapKind)beginning->kind,
                             beginning->generated,
                             {number_in(&beginning->width, least, MAP_MAX_SIDE),
                              number_in(&beginning->height, least, MAP_MAX_SIDE)},
                             number_in(&beginning->seed, 0, MOST_SECONDS)});
    beginning->plan.room = (Rect){room.x + 548, room.y, room.width - 548, 276};
    chrome_plate(ui, beginning->plan.room, CHROME_WELL);
    plan_draw(&beginning->plan, ui->canvas, beginning->draft, NULL);
    create |= page_button(ui, room, 0, 3, ui_word(ui, "editor.create"));
    bool open = page_button(ui, room, 1, 3, ui_word(ui, "editor.open_instead"));
    if (page_cancel(ui, room, 3, "editor.cancel")) {
        app_pop(app);
    } else if (ui->frame.dropped.count > 0) {
        storage_request_file(editor_of(app), ui->frame.dropped.names[0], false);
    } else if (open) {
        app_push(app, &EDITOR_OPEN);
    } else if (create) {
        begin(editor_of(app), beginning->draft);
    }
}

const Screen EDITOR_NEW = {"editor-new", sizeof(Beginning), show_beginning, open_beginning};

typedef struct {
    Field width, height;
    Cell anchor; // 0, 1 or 2 each way
} Resizing;

static void open_resizing(App *app, void *own, Arena *arena) {
    (void)arena;
    Cell size = editor_of(app)->draft->size;
    *(Resizing *)own = (Resizing){number_field(app->ui, size.x), number_field(app->ui, size.y)};
}

// True when Enter is pressed on a place, which also chooses it.
static bool work_anchor(Ui *ui, Resizing *resizing, Vec2 corner) {
    bool entered = false;
    for (int i = 0; i < 9; i++) {
        Cell place = {i % 3, i / 3};
        Rect rect = {corner.x + 38 * (float)place.x, corner.y + 38 * (float)place.y, 34, 34};
        entered |= page_take_enter(ui);
        Touch touch = ui_widget(ui, rect);
        resizing->anchor = touch.chosen || (touch.focused && entered) ? place : resizing->anchor;
        chrome_plate(ui, rect_grown(rect, 1), touch.focused ? UI_ACCENT : CHROME_RULE);
        chrome_plate(ui, rect, CHROME_RAISED);
        if (cell_equals(place, resizing->anchor)) {
            chrome_plate(ui, rect_grown(rect, -7), UI_ACCENT);
        }
    }
    return entered;
}

static void show_resizing(App *app, void *own) {
    Resizing *resizing = own;
    Ui *ui = app->ui;
    Editor *editor = editor_of(app);
    Draft *draft = editor->draft;
    Rect room = page_begin(app, v2(540, 390), "editor.do.resize");
    Menu menu = {v2(room.x, room.y), ALIGN_LEFT, room.width, ROW};
    bool apply =
        work_number(app, &menu, "editor.width", &resizing->width, DRAFT_MIN_SIDE, MAP_MAX_SIDE);
    apply |=
        work_number(app, &menu, "editor.height", &resizing->height, DRAFT_MIN_SIDE, MAP_MAX_SIDE);
    apply |= work_anchor(ui, resizing, v2(room.x + 20, menu.anchor.y + 14));
    chrome_paragraph(ui, (Rect){room.x + 156, menu.anchor.y + 20, room.width - 160, 130}, 18,
                     UI_DIM, ui_word(ui, "editor.anchor"));
    apply |= page_button(ui, room, 0, 2, ui_word(ui, "editor.apply"));
    if (page_cancel(ui, room, 2, "editor.cancel")) {
        app_pop(app);
    } else if (apply) {
        Cell size = {number_in(&resizing->width, DRAFT_MIN_SIDE, MAP_MAX_SIDE),
                     number_in(&resizing->height, DRAFT_MIN_SIDE, MAP_MAX_SIDE)};
        draft_resize(draft, size,
                     (Cell){(size.x - draft->size.x) * resizing->anchor.x / 2,
                            (size.y - draft->size.y) * resizing->anchor.y / 2});
        draft_commit(draft);
        editor->hand.selection = (Area){0};
        editor->plan.fitted = true;
        trials_release(&editor->trials);
        app_pop(app);
    }
}

const Screen EDITOR_RESIZE = {"editor-resize", sizeof(Resizing), show_resizing, open_resizing};

// Only what the player changes is written, so the rest of the header stays to the letter.
typedef struct {
    Field title, author, tip, par;
    int theme;
    int facing; // 0 for none, or 1 + a side
} Details;

static Field text_field(Text text, int most_letters) {
    char stored[sizeof(Field)];
    text_store(stored, sizeof stored, text);
    return field_offering(stored, most_letters);
}

static Details details_of(const Draft *draft) {
    Details details = {
        text_field(draft_title(draft), 60), text_field(draft_value(draft, "author"), 60),
        text_field(draft_tip(draft), 190), text_field(draft_value(draft, "par"), NUMBER_LETTERS),
        (int)preview_theme_of(draft)};
    for (int side = 0; side < GRID_SIDES; side++) {
        details.facing =
            text_is(draft_value(draft, "facing"), MAP_FACINGS[side]) ? 1 + side : details.facing;
    }
    return details;
}

static void open_details(App *app, void *own, Arena *arena) {
    (void)arena;
    *(Details *)own = details_of(editor_of(app)->draft);
}

// False if the tip is refused.
static bool apply_details(Ui *ui, Draft *draft, const Details *details) {
    Details old = details_of(draft);
    int par = number_in(&details->par, 0, MOST_SECONDS);
    if (strcmp(details->tip.text, old.tip.text) != 0 &&
        !draft_set_tip(draft, text_trim(text_of(details->tip.text)))) {
        return false;
    }
    const struct {
        const char *key, *value;
        bool changed;
    } lines[] = {
        {"title", details->title.text, strcmp(details->title.text, old.title.text) != 0},
        {"author", details->author.text, strcmp(details->author.text, old.author.text) != 0},
        {"theme", THEME_NAMES[details->theme], details->theme != old.theme},
        {"par", par > 0 ? ui_number(ui, par).start : "",
         strcmp(details->par.text, old.par.text) != 0},
        {"facing", details->facing > 0 ? MAP_FACINGS[details->facing - 1] : "",
         details->facing != old.facing}};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        if (lines[i].changed) {
            draft_set_value(draft, lines[i].key, text_trim(text_of(lines[i].value)));
        }
    }
    draft_commit(draft);
    return true;
}

static void show_details(App *app, void *own) {
    Details *details = own;
    Ui *ui = app->ui;
    Draft *draft = editor_of(app)->draft;
    bool is_dungeon = draft->legend->kind == MAP_DUNGEON;
    Rect room = page_begin(app, v2(760, is_dungeon ? 490 : 350), "editor.do.details");
    Menu menu = {v2(room.x, room.y), ALIGN_LEFT, room.width, ROW};
    bool apply = ui_field(ui, menu_row(ui, &menu), ui_word(ui, "editor.title"), &details->title);
    apply |= ui_field(ui, menu_row(ui, &menu), ui_word(ui, "editor.author"), &details->author);
    if (is_dungeon) {
        apply |= ui_field(ui, menu_row(ui, &menu), ui_word(ui, "editor.tip"), &details->tip);
        apply |= work_number(app, &menu, "editor.par_seconds", &details->par, 0, MOST_SECONDS);
        apply |= work_option(ui, &menu, "editor.theme",
                             ui_word_in(ui, "editor.theme", THEME_NAMES[details->theme]),
                             &details->theme, THEME_COUNT);
    }
    apply |= work_option(ui, &menu, "editor.facing",
                         ui_word_in(ui, "editor.facing",
                                    details->facing > 0 ? MAP_FACINGS[details->facing - 1] : "any"),
                         &details->facing, 1 + GRID_SIDES);
    chrome_paragraph(ui, (Rect){room.x + 20, menu.anchor.y + 10, room.width - 40, 60}, 16, UI_DIM,
                     ui_word_in(ui, "editor.details_hint", draft->legend->name));
    apply |= page_button(ui, room, 0, 2, ui_word(ui, "editor.apply"));
    if (page_cancel(ui, room, 2, "editor.cancel") || (apply && apply_details(ui, draft, details))) {
        app_pop(app);
    } else if (apply) {
        app_notify(app, ui_word(ui, "editor.tip_is_row"));
    }
}

const Screen EDITOR_DETAILS = {"editor-details", sizeof(Details), show_details, open_details};
