#include "editor/screens/campaign_page.h"

#include "editor/campaign_draft.h"
#include "editor/screens/actions.h"
#include "editor/screens/campaign_parts.h"
#include "editor/screens/page.h"
#include "engine/platform/host.h"
#include "shell/own_maps.h"
#include "shell/page/sharing.h"

#include <string.h>

enum { ROWS = 8, NAME_LETTERS = 60 };
static const float ROW_STEP = 38, LIST_WIDTH = 590;

// Its rows are the maps, then the end, and then the assets.
typedef struct {
    Page page;
    CampaignDraft draft;
    Recovery recovery;
    TextField title, author;
    int selected;
    bool was_warned; // that closing would lose work, since the last change
} CampaignPage;

static int row_count(const CampaignFile *file) {
    return file->map_count + 1 + file->asset_count;
}

static Text label_of(Ui *ui, const CampaignFile *file, int row) {
    if (row > file->map_count) {
        return text_of(file->assets[row - file->map_count - 1].name);
    }
    if (row == file->map_count) {
        return ui_word(ui, "campaign.end");
    }
    return ui_print(ui, "%d.  %s", row + 1,
                    file->maps[row].name[0] ? file->maps[row].name
                                            : ui_word(ui, "editor.untitled").start);
}

// True if it is chosen while it is already selected.
static bool work_row(CampaignPage *form, Rect rect, int row) {
    Editor *editor = form->page.editor;
    Ui *ui = editor->ui;
    const CampaignFile *file = form->draft.file;
    bool is_selected = row == form->selected;
    Touch touch = ui_widget(ui, rect);
    chrome_plate(ui, rect, touch.focused ? CHROME_RULE : is_selected ? CHROME_RAISED : CHROME_WELL);
    Colour colour = is_selected ? UI_ACCENT : UI_INK;
    Icon icon = row < file->map_count ? ICON_ROUTE : row == file->map_count ? ICON_GOOD : ICON_OPEN;
    artwork_draw_icon(&editor->chrome.artwork, ui->canvas, icon,
                      v2(rect.x + 20, rect_middle(rect).y), 20, colour);
    chrome_text(ui, (Rect){rect.x + 42, rect.y, 290, rect.height}, 18, colour, ALIGN_LEFT,
                label_of(ui, file, row));
    if (row <= file->map_count && file->passages[row].count > 0) {
        Rect rest = {rect.x + 340, rect.y, rect.width - 350, rect.height};
        chrome_text(ui, rest, 16, UI_DIM, ALIGN_LEFT,
                    ui_fit(ui, (TextStyle){FONT_TEXT, 16},
                           text_of(file->passages[row].paragraphs[0]), rest.width));
    }
    form->selected = touch.chosen ? row : form->selected;
    return touch.chosen && is_selected;
}

static bool work_list(CampaignPage *form, Rect room) {
    Ui *ui = form->page.editor->ui;
    int count = row_count(form->draft.file);
    int pages = (count + ROWS - 1) / ROWS;
    int shown = form->selected / ROWS;
    bool again = false;
    for (int row = shown * ROWS; row < int_min(count, (shown + 1) * ROWS); row++) {
        Rect rect = {room.x, room.y + ROW_STEP * (float)(row % ROWS), room.width, ROW_STEP - 4};
        again |= work_row(form, flow_cell(ui, rect, ui->flow.column), row);
    }
    if (pages > 1 &&
        ui_option(
            ui,
            flow_cell(ui, (Rect){rect_middle(room).x - 120, room.y + ROW_STEP * ROWS, 240, 34},
                      ui->flow.column),
            (Text){0}, ui_phrase(ui, "files.page", ui_number(ui, shown + 1), ui_number(ui, pages)),
            &shown, pages)) {
        form->selected = shown * ROWS;
    }
    return again;
}

static void add_map(void *own, const char *path) {
    CampaignPage *form = own;
    Editor *editor = form->page.editor;
    Error error = {0};
    int count = form->draft.file->map_count;
    int index = campaign_draft_add_map(&form->draft, path, &error);
    if (notice_report(editor->notice, &error)) {
        form->selected = index;
        if (index < count) {
            notice_show(editor->notice, ui_word(editor->ui, "campaign.replaced"));
        }
    }
}

static void add_dropped(CampaignPage *form, Listing dropped) {
    for (int i = 0; i < dropped.count; i++) {
        if (own_map_is_named_so(dropped.names[i])) {
            add_map(form, dropped.names[i]);
        }
    }
    for (int i = 0; i < dropped.count; i++) {
        Error error = {0};
        int index = own_map_is_named_so(dropped.names[i])
                        ? -1
                        : campaign_draft_add_asset(&form->draft, dropped.names[i], &error);
        notice_report(form->page.editor->notice, &error);
        form->selected = index < 0 ? form->selected : form->draft.file->map_count + 1 + index;
    }
}

static bool offer(CampaignPage *form, Rect *place, Icon icon, const char *key, bool is_possible) {
    Editor *editor = form->page.editor;
    Rect rect = flow_cell(editor->ui, *place, 240);
    Touch touch = ui_widget(editor->ui, rect);
    chrome_button(&editor->chrome, rect,
                  (Button){icon, ui_word(editor->ui, key), .lit = touch.focused && is_possible,
                           .disabled = !is_possible});
    place->y += place->height + 6;
    return touch.chosen && is_possible;
}

static void work_selected(CampaignPage *form, Rect place, bool is_chosen) {
    Editor *editor = form->page.editor;
    CampaignDraft *draft = &form->draft;
    int row = form->selected;
    int maps = draft->file->map_count;
    flow_line(editor->ui, place, 0);
    bool add = offer(form, &place, ICON_NEW, "campaign.add_map", true);
    bool ask = offer(form, &place, ICON_OPEN, "campaign.add_file", true);
    place.y += 14;
    bool write = offer(form, &place, ICON_DETAILS, "campaign.words", row <= maps);
    bool earlier = offer(form, &place, ICON_UP, "campaign.earlier", row > 0 && row < maps);
    bool later = offer(form, &place, ICON_DOWN, "campaign.later", row + 1 < maps);
    bool remove = offer(form, &place, ICON_ERASE, "campaign.remove", row != maps);
    if (add) {
        recovery_keep_campaign_now(&form->recovery, draft);
        campaign_parts_pick_map(editor, campaign_draft_kind(draft), add_map, form);
    } else if (ask && host_is_page()) {
        host_ask_for_file();
    } else if (ask) {
        notice_show_for(editor->notice, ui_word(editor->ui, "campaign.drop"), 6);
    } else if (write || (is_chosen && row <= maps)) {
        campaign_parts_write(editor, draft, &form->recovery, row);
    } else if (earlier || later) {
        campaign_draft_swap_maps(draft, row - earlier);
        form->selected += later - earlier;
    } else if (remove && row < maps) {
        campaign_draft_remove_map(draft, row);
    } else if (remove) {
        campaign_draft_remove_asset(draft, row - maps - 1);
        form->selected = int_min(row, row_count(draft->file) - 1);
    }
}

static void follow_draft(CampaignPage *form) {
    const CampaignFile *file = form->draft.file;
    form->title = field_offering(file->title, NAME_LETTERS);
    form->author = field_offering(file->author, NAME_LETTERS);
    form->selected = int_min(form->selected, row_count(file) - 1);
}

static void work_history(CampaignPage *form, Rect place) {
    CampaignDraft *draft = &form->draft;
    int typed = edit_action_typed(&form->page.editor->ui->frame);
    bool undo = offer(form, &place, ICON_UNDO, "editor.do.undo",
                      draft->step->before || campaign_draft_is_unsaved(draft));
    bool redo = offer(form, &place, ICON_REDO, "editor.do.redo", draft->step->after != NULL);
    if (undo || redo || typed == EDIT_UNDO || typed == EDIT_REDO) {
        (undo || typed == EDIT_UNDO ? campaign_draft_undo : campaign_draft_redo)(draft);
        follow_draft(form);
    }
}

static void work_name(CampaignPage *form, Rect row, const char *key, TextField *field, char *kept) {
    Ui *ui = form->page.editor->ui;
    TextField before = *field;
    ui_field(ui, row, ui_word(ui, key), field);
    if (strcmp(before.text, field->text) != 0) {
        text_store(kept, CAMPAIGN_TEXT_SIZE, text_trim(text_of(field->text)));
    }
}

static bool save(CampaignPage *form) {
    Editor *editor = form->page.editor;
    const CampaignFile *file = form->draft.file;
    if (file->map_count == 0 || !file->title[0]) {
        notice_show(editor->notice, ui_word(editor->ui, "campaign.needs"));
        return false;
    }
    Error error = {0};
    if (campaign_draft_save(&form->draft, shelf_maps_folder(editor->profile->shelf).text, &error)) {
        recovery_discard(&form->recovery);
        profile_announce_save(editor->profile);
        form->was_warned = false;
    }
    return notice_report(editor->notice, &error);
}

// The first try only warns.
static bool objects_to_closing(Shell *shell, void *own) {
    CampaignPage *form = own;
    bool objects = campaign_draft_is_unsaved(&form->draft) && !form->was_warned;
    if (objects) {
        notice_show_for(shell->notice, ui_word(shell->ui, "campaign.unsaved"), 6);
        form->was_warned = true;
    } else {
        recovery_discard(&form->recovery);
    }
    return objects;
}

static void draw_state(Ui *ui, const CampaignDraft *draft, Rect rect) {
    const char *key = draft->home.path.text[0] ? "editor.saved_in" : "campaign.hint";
    bool is_unsaved = campaign_draft_is_unsaved(draft);
    page_paragraph(ui, rect, 16, is_unsaved ? UI_ACCENT : UI_DIM,
                   ui_phrase(ui, is_unsaved ? "editor.unsaved" : key,
                             text_of(host_is_page() ? path_name(draft->home.path.text)
                                                    : draft->home.path.text),
                             (Text){0}));
}

static void show(Editor *editor, void *own) {
    CampaignPage *form = own;
    CampaignFile *file = form->draft.file;
    Ui *ui = editor->ui;
    campaign_parts_keep(editor, &form->draft, &form->recovery);
    Rect room = page_begin_flowing(&form->page, v2(900, 640), ui_word(ui, "editor.do.campaign"));
    Menu menu = {v2(room.x, room.y - 8), ALIGN_LEFT, room.width, PAGE_ROW};
    work_name(form, menu_row(ui, &menu), "editor.title", &form->title, file->title);
    work_name(form, menu_row(ui, &menu), "editor.author", &form->author, file->author);
    float top = menu.anchor.y + 14;
    bool is_chosen = work_list(form, (Rect){room.x, top, LIST_WIDTH});
    Rect place = {room.x + LIST_WIDTH + 16, top, room.width - LIST_WIDTH - 16, 36};
    if (ui->focus > 1 || ui->frame.dropped.count > 0) { // a name is one step, once it is left
        campaign_draft_commit(&form->draft);
    }
    work_selected(form, place, is_chosen);
    place.y += 6 * (place.height + 6) + 28;
    work_history(form, place);
    int buttons = 2 + host_is_page();
    draw_state(ui, &form->draft,
               (Rect){room.x, room.y + room.height - 44, room.width - 180 * (float)buttons, 52});
    bool download = host_is_page() && page_button(ui, room, 0, 3, ui_word(ui, "browser.download"));
    bool saves = page_button(ui, room, buttons - 2, buttons, ui_word(ui, "editor.do.save"));
    bool closes = page_cancel(ui, room, buttons, "menu.back");
    if ((saves || download) && save(form) && download) {
        sharing_give_file(editor->notice, form->draft.home.path.text);
    } else if (closes && !objects_to_closing(editor->shell, form)) {
        stack_pop(editor->stack);
    } else {
        add_dropped(form, ui->frame.dropped);
    }
    form->was_warned &= notice_is_showing(editor->notice);
}

static const PageKind CAMPAIGN = {
    {"editor-campaign", sizeof(CampaignPage), page_show, NULL, objects_to_closing}, show};

// Unless it was given up, its copy is left for the next editor.
static void release_copy(void *recovery) {
    recovery_release(recovery);
}

// Closes it again if its draft could not be read.
static bool begin(CampaignPage *form, const Error *error) {
    Editor *editor = form->page.editor;
    if (!notice_report(editor->notice, error)) {
        stack_pop(editor->stack);
        return false;
    }
    form->recovery.folder = editor->recovery.folder;
    arena_defer(form->page.arena, release_copy, &form->recovery);
    follow_draft(form);
    return true;
}

void campaign_page_open_file(Editor *editor, const char *path) {
    CampaignPage *form = page_push(editor, &CAMPAIGN);
    Error error = {0};
    campaign_draft_open(&form->draft, form->page.arena, path, &error);
    begin(form, &error);
}

void campaign_page_open(Editor *editor) {
    campaign_page_open_file(editor, NULL);
}

void campaign_page_recover(Editor *editor, LeftWork *work) {
    CampaignPage *form = page_push(editor, &CAMPAIGN);
    Error error = {0};
    campaign_draft_recover(&form->draft, form->page.arena, work->archive, work->home,
                           work->path.text, &error);
    if (begin(form, &error)) {
        recovery_adopt(&form->recovery, work);
    }
}

void campaign_page_keep_work(const Stack *stack) {
    CampaignPage *form = stack_find(stack, &CAMPAIGN.screen);
    if (form) {
        recovery_keep_campaign_now(&form->recovery, &form->draft);
    }
}

MapKind campaign_page_kind(const Stack *stack) {
    const CampaignPage *form = stack_find(stack, &CAMPAIGN.screen);
    return form ? campaign_draft_kind(&form->draft) : MAP_KIND_COUNT;
}
