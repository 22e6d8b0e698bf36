// A game's saves or replays, a page at a time: to load, save over, watch or delete.
#include "engine/platform/host.h"
#include "engine/ui/double_click.h"
#include "shell/launch.h"
#include "shell/page/sharing.h"
#include "shell/screens/save_card.h"
#include "shell/screens/screens.h"
#include "shell/shell.h"

enum { PER_PAGE = 4, TITLE_LETTERS = 26 };
static const float ROW = SAVE_CARD_HEIGHT + 9;

typedef enum { PURPOSE_LOAD, PURPOSE_SAVE, PURPOSE_WATCH } Purpose;

typedef struct {
    Purpose purpose;
    Arena page_arena;
    bool stale;
    ShelfWatch watch;
    int page, page_count;
    int count;
    SaveCard items[PER_PAGE];
    int doubted;       // the widget that has asked "are you sure"; -1 for none
    DoubleClick click; // that made it ask
    TextField title;
} Files;

static RunFileKind kind_of(const Files *files) {
    return files->purpose == PURPOSE_WATCH ? RUN_FILE_REPLAY : RUN_FILE_SAVE;
}

static void read_page(Shell *shell, Files *files) {
    Arena *arena = &files->page_arena;
    arena_release(arena);
    Listing listing =
        shelf_list(shell->profile->shelf, arena, kind_of(files), shell->game->rules->name);
    files->page_count = int_max((listing.count + PER_PAGE - 1) / PER_PAGE, 1);
    files->page = int_clamp(files->page, 0, files->page_count - 1);
    files->count = int_min(listing.count - files->page * PER_PAGE, PER_PAGE);
    for (int i = 0; i < files->count; i++) {
        save_card_read(&files->items[i], arena, shell->profile->shelf, kind_of(files),
                       listing.names[files->page * PER_PAGE + i], shell->game);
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

static void open_load(Shell *shell, void *own, Arena *arena) {
    (void)shell;
    open_files(own, arena, PURPOSE_LOAD);
}

static void open_replays(Shell *shell, void *own, Arena *arena) {
    (void)shell;
    open_files(own, arena, PURPOSE_WATCH);
}

static void open_save(Shell *shell, void *own, Arena *arena) {
    open_files(own, arena, PURPOSE_SAVE);
    ((Files *)own)->title =
        field_offering(ui_word(shell->ui, "files.suggestion").start, TITLE_LETTERS);
}

// What cannot be undone takes two presses.
static bool is_confirmed(Files *files, const Ui *ui, int widget) {
    bool confirmed = files->doubted == widget;
    files->doubted = confirmed ? -1 : widget;
    files->click = double_click_begin(ui);
    return confirmed;
}

static void take_item(Shell *shell, Files *files, const SaveCard *item, int widget) {
    if (!item->file) {
        notice_report(shell->notice, &item->fault);
    } else if (files->purpose == PURPOSE_LOAD) {
        launch_save(shell, item->name);
    } else if (files->purpose == PURPOSE_WATCH) {
        launch_replay(shell, item->name);
    } else if (is_confirmed(files, shell->ui, widget)) {
        runs_save(shell->runs, item->name,
                  files->title.offered ? item->file->label.name : files->title.text);
        stack_pop(shell->stack);
    }
}

typedef struct {
    Rect card, bin, download;
} Item;

// On a phone the buttons go side by side, after the card or under it.
static Item lay_out_item(Ui *ui, Rect row) {
    float width = host_is_page() ? 160 : 120;
    if (!ui->is_phone) {
        Rect bin = {row.x + row.width - width, rect_middle(row).y + (host_is_page() ? 3 : -19),
                    width, 38};
        return (Item){{row.x, row.y, row.width - width - 14, row.height},
                      bin,
                      {bin.x, bin.y - 44, width, 38}};
    }
    bool is_under = ui_is_upright(ui);
    Rect whole = flow_line(ui, row, row.height + (is_under ? UI_FINGER + 3 * FLOW_GAP : 0));
    Rect card = {whole.x, whole.y, whole.width, row.height};
    card.width -= is_under ? 0 : (width + FLOW_GAP) * (float)(1 + host_is_page());
    Rect bin = {whole.x + whole.width - width,
                is_under ? card.y + card.height + FLOW_GAP : rect_middle(card).y - UI_FINGER / 2,
                width, UI_FINGER};
    return (Item){card, bin, {bin.x - width - FLOW_GAP, bin.y, width, bin.height}};
}

static void work_item(Shell *shell, Files *files, Rect row, const SaveCard *item) {
    Ui *ui = shell->ui;
    int widget = ui->widget_count;
    Item places = lay_out_item(ui, row);
    row = places.card;
    Touch touch = ui_widget(ui, row);
    TextStyle style = ui_plate(ui, row, touch, ALIGN_LEFT);
    save_card_draw(ui, row, style, item);
    if (files->doubted == widget) {
        style.align = ALIGN_RIGHT;
        style.size = 20;
        ui_caption(ui, (Rect){row.x, row.y + 6, row.width - 14, 34}, style,
                   ui_word(ui, "files.replace"));
    }
    bool doubting = files->doubted == widget + 1;
    if (ui_button_at(ui, places.bin, ui_word(ui, doubting ? "files.sure" : "files.delete")) &&
        is_confirmed(files, ui, widget + 1)) {
        shelf_remove(shell->profile->shelf, kind_of(files), item->name);
        files->stale = true;
    }
    if (host_is_page() && ui_button_at(ui, places.download, ui_word(ui, "browser.download"))) {
        sharing_give_file(shell->notice,
                          shelf_path(shell->profile->shelf, kind_of(files), item->name).text);
    }
    if (touch.chosen) {
        ui->chose = true;
        take_item(shell, files, item, widget);
    }
}

// The title goes inside the file, and never into its name.
static void work_new_save(Shell *shell, Files *files, Rect row) {
    Ui *ui = shell->ui;
    Rect button = {row.x + row.width - 120, row.y, 120, row.height};
    row.width -= button.width + 14;
    bool entered = ui_field(ui, row, ui_word(ui, "files.new"), &files->title);
    if (ui_button_at(ui, button, ui_word(ui, "files.save")) || entered) {
        runs_save_new(shell->runs, files->title.text);
        stack_pop(shell->stack);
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

static void show(Shell *shell, void *own) {
    static const char *const TITLES[] = {"load", "save", "replays"};
    Files *files = own;
    Ui *ui = shell->ui;
    if (shelf_has_changed(shell->profile->shelf, kind_of(files), &files->watch) || files->stale) {
        read_page(shell, files);
    }
    if (!shell_draw_backdrop(shell)) {
        return;
    }
    double_click_ignore(&files->click, ui);
    bool saving = files->purpose == PURPOSE_SAVE;
    Rect dialog = ui_dialog(ui, v2(host_is_page() ? 900 : 860, saving ? 560 : 504),
                            ui_word(ui, TITLES[files->purpose]));
    Rect row = {dialog.x + 24, dialog.y + 18, dialog.width - 48, 46};
    files->doubted = files->doubted == ui->focus ? files->doubted : -1;
    if (saving) {
        work_new_save(shell, files, flow_cell(ui, row, FLOW_WHOLE));
        row.y += 58;
    }
    for (int i = 0; i < files->count; i++) {
        work_item(shell, files, (Rect){row.x, row.y + ROW * (float)i, row.width, SAVE_CARD_HEIGHT},
                  &files->items[i]);
    }
    if (files->count == 0) {
        flow_passage(ui, (Rect){dialog.x + 80, rect_middle(dialog).y - 44, dialog.width - 160, 140},
                     ui_style(ui, TONE_QUIET, 24, ALIGN_CENTRE),
                     ui_word_in(ui, "files.no", RUN_FILE_KIND_NAMES[kind_of(files)]));
    }
    bool paged = files->page_count > 1;
    bool takes_files = host_is_page() && !saving;
    int buttons = 1 + paged + takes_files;
    int pager = ui->widget_count;
    if (paged) {
        turn_pages(ui, files, ui_dialog_button(ui, dialog, 0, buttons));
    }
    if (takes_files && ui_button_at(ui, ui_dialog_button(ui, dialog, paged, buttons),
                                    ui_word(ui, "browser.open_file"))) {
        host_ask_for_file();
    }
    bool back = ui_back_button(ui, ui_dialog_button(ui, dialog, buttons - 1, buttons));
    ui_navigate(ui);
    if (back) {
        stack_pop(shell->stack);
    } else if (files->stale && paged && ui->focus == pager) { // the focus stays on it
        canvas_flush(ui->canvas);
        int before = files->count;
        read_page(shell, files);
        ui->focus += (2 + host_is_page()) * (files->count - before);
    }
}

const Screen SCREEN_LOAD = {"load", sizeof(Files), show, open_load};
const Screen SCREEN_SAVE = {"save", sizeof(Files), show, open_save};
const Screen SCREEN_REPLAYS = {"replays", sizeof(Files), show, open_replays};
