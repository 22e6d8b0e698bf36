// A game's saves or replays, a page at a time: to load, save over, watch or delete.
#include "shell/page/page.h"
#include "shell/runs.h"
#include "shell/scenarios.h"

#include <inttypes.h>
#include <string.h>
#include <time.h>

enum { PER_PAGE = 4, TITLE_LETTERS = 26 };
static const float ROW = 103;

typedef enum { PURPOSE_LOAD, PURPOSE_SAVE, PURPOSE_WATCH } Purpose;

typedef struct {
    const char *name;    // of the file
    const RunFile *file; // NULL if it cannot be read
    const Texture *picture;
    Error fault;
} Item;

typedef struct {
    Purpose purpose;
    Arena page_arena;
    bool stale;
    int page, page_count;
    int count;
    Item items[PER_PAGE];
    int doubted; // the widget that has asked "are you sure"; -1 for none
    Field title;
} Files;

static RunFileKind kind_of(const Files *files) {
    return files->purpose == PURPOSE_WATCH ? RUN_FILE_REPLAY : RUN_FILE_SAVE;
}

static const Texture *picture_of(Arena *arena, const Label *label) {
    enum { PIXELS = PICTURE_WIDTH * PICTURE_HEIGHT };
    uint8_t(*pixels)[4] = arena_alloc(arena, PIXELS, sizeof *pixels);
    for (int i = 0; i < PIXELS; i++) {
        memcpy(pixels[i], label->picture[i / PICTURE_WIDTH][i % PICTURE_WIDTH], 3);
        pixels[i][3] = UINT8_MAX;
    }
    return texture_new(arena, PICTURE_WIDTH, PICTURE_HEIGHT, pixels[0], TEXTURE_PICTURE);
}

static void read_page(App *app, Files *files) {
    Arena *arena = &files->page_arena;
    arena_release(arena);
    Listing listing = shelf_list(app->shelf, arena, kind_of(files), app->game->rules->name);
    files->page_count = int_max((listing.count + PER_PAGE - 1) / PER_PAGE, 1);
    files->page = int_clamp(files->page, 0, files->page_count - 1);
    files->count = int_min(listing.count - files->page * PER_PAGE, PER_PAGE);
    for (int i = 0; i < files->count; i++) {
        Item *item = &files->items[i];
        *item = (Item){listing.names[files->page * PER_PAGE + i]};
        Path path = shelf_path(app->shelf, kind_of(files), item->name);
        item->file = scenario_open_file(arena, text_copy(arena, text_of(path.text)), kind_of(files),
                                        app->game, &item->fault);
        if (item->file && item->file->label.has_picture) {
            item->picture = picture_of(arena, &item->file->label);
        }
    }
    files->stale = false;
    files->doubted = -1;
}

static void release_page(void *files) {
    arena_release(&((Files *)files)->page_arena);
}

static void open_files(Files *files, Arena *arena, Purpose purpose) {
    *files = (Files){.purpose = purpose, .stale = true};
    arena_defer(arena, release_page, files);
}

static void open_load(App *app, void *own, Arena *arena) {
    (void)app;
    open_files(own, arena, PURPOSE_LOAD);
}

static void open_replays(App *app, void *own, Arena *arena) {
    (void)app;
    open_files(own, arena, PURPOSE_WATCH);
}

static void open_save(App *app, void *own, Arena *arena) {
    open_files(own, arena, PURPOSE_SAVE);
    ((Files *)own)->title =
        field_offering(ui_word(app->ui, "files.suggestion").start, TITLE_LETTERS);
}

static void draw_item(Ui *ui, Rect row, TextStyle style, const Item *item) {
    Rect picture = {row.x + 14, row.y + 7, 144, 81};
    Rect line = {picture.x + picture.width + 18, row.y + 6, row.width - 190, 34};
    canvas_rect(ui->canvas, rect_grown(picture, 1), UI_BLACK);
    if (item->picture) {
        canvas_cover(ui->canvas, item->picture, picture, 1, UI_WHITE);
    }
    const Label *label = item->file ? &item->file->label : NULL;
    ui_caption(ui, line, style, text_of(label && label->name[0] ? label->name : item->name));
    style.size = 20;
    style.font = FONT_TEXT;
    line.y += 29;
    if (!label) {
        ui_caption(ui, line, style, ui_word(ui, "files.unreadable"));
        return;
    }
    ui_caption(ui, line, style, runs_describe(ui, &item->file->scenario, label->place));
    line.y += 24;
    ui_caption(ui, line, style,
               ui_phrase(ui, "files.played", ui_clock(ui, label->play_ticks / TICKS_PER_SECOND),
                         (Text){0}));
    style.align = ALIGN_RIGHT;
    ui_caption(ui, line, style, ui_date(ui, label->date));
}

// What cannot be undone takes two presses.
static bool is_confirmed(Files *files, int widget) {
    bool confirmed = files->doubted == widget;
    files->doubted = confirmed ? -1 : widget;
    return confirmed;
}

static void save_as(App *app, Files *files, const char *name, const char *title) {
    runs_save(app, name, title);
    files->stale = true;
    app_pop(app);
}

static void take_item(App *app, Files *files, const Item *item, int widget) {
    if (!item->file) {
        app_report(app, &item->fault);
    } else if (files->purpose == PURPOSE_LOAD) {
        runs_play_save(app, item->name);
    } else if (files->purpose == PURPOSE_WATCH) {
        runs_watch(app, item->name);
    } else if (is_confirmed(files, widget)) {
        save_as(app, files, item->name,
                files->title.offered ? item->file->label.name : files->title.text);
    }
}

static void work_item(App *app, Files *files, Rect row, const Item *item) {
    Ui *ui = app->ui;
    int widget = ui->widget_count;
    float width = host_is_page() ? 160 : 120;
    Rect bin = {row.x + row.width - width, rect_middle(row).y + (host_is_page() ? 3 : -19), width,
                38};
    row.width -= bin.width + 14;
    Touch touch = ui_widget(ui, row);
    TextStyle style = ui_plate(ui, row, touch, ALIGN_LEFT);
    draw_item(ui, row, style, item);
    if (files->doubted == widget) {
        style.align = ALIGN_RIGHT;
        style.size = 20;
        ui_caption(ui, (Rect){row.x, row.y + 6, row.width - 14, 34}, style,
                   ui_word(ui, "files.replace"));
    }
    bool doubting = files->doubted == widget + 1;
    if (ui_button_at(ui, bin, ui_word(ui, doubting ? "files.sure" : "files.delete")) &&
        is_confirmed(files, widget + 1)) {
        shelf_remove(app->shelf, kind_of(files), item->name);
        files->stale = true;
    }
    bin.y -= 44;
    if (host_is_page() && ui_button_at(ui, bin, ui_word(ui, "browser.download"))) {
        sharing_give_file(app, shelf_path(app->shelf, kind_of(files), item->name).text);
    }
    if (touch.chosen) {
        ui->chose = true;
        take_item(app, files, item, widget);
    }
}

// The title goes inside the file, and never into its name.
static void work_new_save(App *app, Files *files, Rect row) {
    Ui *ui = app->ui;
    Rect button = {row.x + row.width - 120, row.y, 120, row.height};
    row.width -= button.width + 14;
    bool entered = ui_field(ui, row, ui_word(ui, "files.new"), &files->title);
    if (ui_button_at(ui, button, ui_word(ui, "files.save")) || entered) {
        Path name;
        uint64_t number = (uint64_t)time(NULL);
        do {
            name = shelf_name(RUN_FILE_SAVE, app->game->rules->name,
                              path_format("%" PRIu64, number++).text);
        } while (file_exists(shelf_path(app->shelf, RUN_FILE_SAVE, name.text).text));
        save_as(app, files, name.text, files->title.text);
    }
}

static void turn_pages(Ui *ui, Files *files, Rect rect) {
    int page = files->page;
    ui_option(
        ui, rect, (Text){0},
        ui_phrase(ui, "files.page", ui_number(ui, page + 1), ui_number(ui, files->page_count)),
        &files->page, files->page_count);
    files->page = int_clamp(files->page - ui->frame.wheel, 0, files->page_count - 1);
    files->stale |= files->page != page;
}

static void show(App *app, void *own) {
    static const char *const TITLES[] = {"load", "save", "replays"};
    Files *files = own;
    Ui *ui = app->ui;
    if (files->stale) {
        read_page(app, files);
    }
    if (!app_draw_backdrop(app)) {
        return;
    }
    bool saving = files->purpose == PURPOSE_SAVE;
    Rect dialog = ui_dialog(ui, v2(host_is_page() ? 900 : 860, saving ? 560 : 504),
                            ui_word(ui, TITLES[files->purpose]));
    Rect row = {dialog.x + 24, dialog.y + 18, dialog.width - 48, 46};
    files->doubted = files->doubted == ui->focus ? files->doubted : -1;
    if (saving) {
        work_new_save(app, files, row);
        row.y += 58;
    }
    for (int i = 0; i < files->count; i++) {
        work_item(app, files, (Rect){row.x, row.y + ROW * (float)i, row.width, ROW - 9},
                  &files->items[i]);
    }
    if (files->count == 0) {
        ui_passage(ui, (Rect){dialog.x + 80, rect_middle(dialog).y - 44, dialog.width - 160, 140},
                   ui_style(ui, TONE_QUIET, 24, ALIGN_CENTRE),
                   ui_word_in(ui, "files.no", RUN_FILE_KIND_NAMES[kind_of(files)]));
    }
    bool paged = files->page_count > 1;
    bool takes_files = host_is_page() && !saving;
    int buttons = 1 + paged + takes_files;
    int pager = ui->widget_count;
    if (paged) {
        turn_pages(ui, files, ui_dialog_button(dialog, 0, buttons));
    }
    if (takes_files && ui_button_at(ui, ui_dialog_button(dialog, paged, buttons),
                                    ui_word(ui, "browser.open_file"))) {
        host_ask_for_file();
    }
    bool back = ui_back_button(ui, ui_dialog_button(dialog, buttons - 1, buttons));
    ui_navigate(ui);
    if (back) {
        app_pop(app);
    } else if (files->stale && paged && ui->focus == pager) { // the focus stays on it
        canvas_flush(ui->canvas);
        int before = files->count;
        read_page(app, files);
        ui->focus += (2 + host_is_page()) * (files->count - before);
    }
}

const Screen SCREEN_LOAD = {"load", sizeof(Files), show, open_load};
const Screen SCREEN_SAVE = {"save", sizeof(Files), show, open_save};
const Screen SCREEN_REPLAYS = {"replays", sizeof(Files), show, open_replays};
