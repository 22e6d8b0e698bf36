#include "editor/screens/save_page.h"

#include "editor/draft_text.h"
#include "editor/screens/page.h"
#include "editor/screens/replace_page.h"
#include "editor/screens/request.h"
#include "engine/platform/host.h"
#include "shell/page/sharing.h"

#include <string.h>

typedef struct {
    Page page;
    TextField name, pack;
    Listing packs;
    Path stem; // of the name that is offered
} SavePage;

static Path path_for(const Shelf *shelf, const TextField *name, const TextField *pack) {
    Path file = own_map_safe_name(text_of(name->text));
    Path folder = own_map_safe_name(text_of(pack->text));
    return path_format("%s/%s%s%s%s", shelf_maps_folder(shelf).text, folder.text,
                       folder.text[0] ? "/" : "", file.text,
                       own_map_is_named_so(file.text) ? "" : ".txt");
}

// The name that is offered stays free, whatever the pack, and whatever other editors save.
static void offer_free_name(const Shelf *shelf, SavePage *form) {
    for (int number = 1; form->name.offered; number++) {
        Path offer = number == 1 ? form->stem : path_format("%s %d", form->stem.text, number);
        text_store(form->name.text, sizeof form->name.text, text_of(offer.text));
        if (!file_exists(path_for(shelf, &form->name, &form->pack).text)) {
            return;
        }
    }
}

static bool has_pack(const SavePage *form, const char *name) {
    bool has = false;
    for (int i = 0; i < form->packs.count; i++) {
        has |= strcmp(form->packs.names[i], name) == 0;
    }
    return has;
}

// Steps through no pack, those that there are, and a new one.
static void offer_next_pack(SavePage *form, Ui *ui) {
    int next = form->pack.text[0] ? -1 : 0;
    for (int i = 0; i < form->packs.count; i++) {
        next = strcmp(form->packs.names[i], form->pack.text) == 0 ? i + 1 : next;
    }
    Text fresh;
    int number = 0;
    do {
        fresh = ui_phrase(ui, "editor.new_pack", ui_number(ui, ++number), (Text){0});
    } while (has_pack(form, fresh.start) && number <= form->packs.count);
    const char *name =
        next >= 0 && next < form->packs.count ? form->packs.names[next] : fresh.start;
    form->pack = field_offering(next < 0 ? "" : name, OWN_MAP_NAME_LETTERS);
}

static void save_as(const SavePage *form, Path path) {
    Editor *editor = form->page.editor;
    if (form->name.offered) {
        request_save(editor, (Home){path}, home_save_as_new);
    } else {
        bool is_home = strcmp(path.text, editor->home.path.text) == 0;
        save_or_ask_to_replace(editor, is_home ? &editor->home : &(Home){path});
    }
}

// A page's player cannot reach the file, and so needs other ways to pass it on.
static void share(const Editor *editor, const char *name) {
    Buffer map = {0};
    draft_write(editor->draft, &map);
    sharing_give_map(editor->shell, text_in(&map), name);
    buffer_release(&map);
}

static void show(Editor *editor, void *own) {
    SavePage *form = own;
    Ui *ui = editor->ui;
    Rect room = page_begin_flowing(&form->page, v2(host_is_page() ? 750 : 680, 380),
                                   ui_word(ui, "editor.do.save_as"));
    Rect row = {room.x, room.y, room.width - 44, 44};
    bool save = ui_field(ui, flow_cell(ui, row, ui->flow.column), ui_word(ui, "editor.file_name"),
                         &form->name);
    row.y += 48;
    Rect pack = flow_cell(ui, row, ui->flow.column);
    pack.width -= ui->is_phone ? UI_FINGER + 4 : 0;
    save |= ui_field(ui, pack, ui_word(ui, "editor.pack"), &form->pack);
    Rect next = {pack.x + pack.width + 4, pack.y + 5, 36, 34};
    next = ui->is_phone ? (Rect){next.x, pack.y, UI_FINGER, UI_FINGER} : next;
    Touch touch = ui_widget(ui, next);
    chrome_button(
        &editor->chrome, next,
        (Button){ICON_OPEN, .tip.title = ui_word(ui, "editor.next_pack"), .lit = touch.focused});
    if (touch.chosen) {
        offer_next_pack(form, ui);
    }
    offer_free_name(editor->profile->shelf, form);
    Path path = path_for(editor->profile->shelf, &form->name, &form->pack);
    bool has_name = own_map_safe_name(text_of(form->name.text)).text[0];
    bool is_taken = file_exists(path.text);
    Rect note = {room.x + 20, row.y + 58, room.width - 40, 56};
    note.y = page_paragraph(ui, note, 17, UI_DIM, ui_word(ui, "editor.pack_hint")) + 12;
    note.height = room.y + room.height - 42 - note.y;
    const char *key = is_taken ? "editor.exists" : "editor.goes_to";
    page_paragraph(
        ui, note, 17, is_taken || !has_name ? UI_ACCENT : UI_INK,
        ui_phrase(ui, has_name ? key : "editor.needs_name", text_of(path.text), (Text){0}));
    int buttons = host_is_page() ? 4 : 2;
    save |= page_button(ui, room, buttons - 2, buttons, ui_word(ui, "editor.do.save"));
    bool download = host_is_page() && page_button(ui, room, 0, 4, ui_word(ui, "browser.download"));
    bool link = host_is_page() && page_button(ui, room, 1, 4, ui_word(ui, "browser.copy_link"));
    bool cancel = page_cancel(ui, room, buttons, "editor.cancel");
    chrome_draw_tip(&editor->chrome);
    if (cancel) {
        stack_pop(editor->stack);
    } else if (save && has_name) {
        save_as(form, path);
    } else if (download) {
        share(editor, has_name ? path_name(path.text) : "map.txt");
    } else if (link) {
        share(editor, NULL);
    }
}

void save_page_open(Editor *editor) {
    static const PageKind SAVE = {{"editor-save", sizeof(SavePage), page_show}, show};
    enum { NUMBER_LETTERS = 6 };
    SavePage *form = page_push(editor, &SAVE);
    bool named = draft_title(editor->draft, NULL).length == 0 && editor->name.text[0];
    Path stem = own_map_safe_name(named ? text_of(editor->name.text) : editor_caption(editor));
    if (own_map_is_named_so(stem.text)) {
        *strrchr(stem.text, '.') = '\0';
    }
    form->packs =
        folder_list_by_name(form->page.arena, shelf_maps_folder(editor->profile->shelf).text, true);
    form->pack = field_offering("", OWN_MAP_NAME_LETTERS);
    form->name = field_offering(stem.text, OWN_MAP_NAME_LETTERS - NUMBER_LETTERS);
    form->name.most_letters = OWN_MAP_NAME_LETTERS;
    form->stem = path_format("%s", form->name.text);
}

void save_or_ask_for_name(Editor *editor) {
    if (editor->home.path.text[0]) {
        save_or_ask_to_replace(editor, &editor->home);
    } else {
        save_page_open(editor);
    }
}
