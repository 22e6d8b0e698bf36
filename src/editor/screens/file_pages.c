// The pages for opening and saving, and those that ask about unsaved work.
#include "editor/screens/editor.h"
#include "games/dungeon/rules/world.h"
#include "games/tale/rules/world.h"
#include "shell/page/page.h"
#include "shell/screens/map_list.h"

#include <string.h>

typedef enum { SOURCE_OWN, SOURCE_GAMES, SOURCE_COUNT } Source;

typedef struct {
    MapList list;
    OwnMaps maps[SOURCE_COUNT];
    int source;
} Opening;

static void open_opening(App *app, void *own, Arena *arena) {
    Opening *opening = own;
    OwnMaps *games = &opening->maps[SOURCE_GAMES];
    *games = (OwnMaps){ARENA_NEW(arena, OwnMap, LEVEL_COUNT + 1), LEVEL_COUNT + 1};
    for (int level = 0; level <= LEVEL_COUNT; level++) {
        const Data *data = app->devices.data;
        games->items[level] = own_map_read(
            arena, (level > 0 ? dungeon_level_path(data, level) : world_temple_path(data)).text);
    }
    opening->maps[SOURCE_OWN] =
        own_maps_list(arena, shelf_maps_folder(app->shelf).text, MAP_KIND_COUNT);
    opening->source = opening->maps[SOURCE_OWN].count > 0 ? SOURCE_OWN : SOURCE_GAMES;
    map_list_open(&opening->list, app, arena);
    map_list_set(&opening->list, opening->maps[opening->source]);
    app->ui->focus = SOURCE_COUNT; // the first map
}

static void work_sources(Opening *opening, Ui *ui, Rect room) {
    for (int source = 0; source < SOURCE_COUNT; source++) {
        Rect tab = {room.x + 240 * (float)source, room.y, 234, 38};
        bool showing = source == opening->source;
        canvas_rect(ui->canvas, (Rect){tab.x, tab.y + tab.height, tab.width, showing ? 4 : 1},
                    showing ? UI_ACCENT : CHROME_RULE);
        if (ui_button_at(ui, tab,
                         ui_word(ui, source == SOURCE_OWN ? "maps.yours" : "editor.games_maps"))) {
            opening->source = source;
            opening->list.selected = 0;
            map_list_set(&opening->list, opening->maps[source]);
        }
    }
}

static void show_opening(App *app, void *own) {
    Opening *opening = own;
    MapList *list = &opening->list;
    Ui *ui = app->ui;
    Rect room = page_begin(app, v2(900, 610), "editor.open_title");
    work_sources(opening, ui, room);
    bool chosen = map_list_work(list, ui, (Rect){room.x, room.y + 56, 474, 405}, NULL);
    const OwnMap *map = list->maps.count > 0 ? &list->maps.items[list->selected] : NULL;
    if (map) {
        map += map->pack_size > 0;
        map_list_picture(list, ui, (Rect){room.x + 496, room.y + 56, room.width - 496, 385}, map);
        chosen |= page_button(ui, room, 0, 2, ui_word(ui, "editor.do.open"));
    }
    bool is_own = opening->source == SOURCE_OWN;
    chrome_paragraph(ui, (Rect){room.x, room.y + (map ? room.height - 40 : 70), 470, 52}, 16,
                     UI_DIM, ui_word(ui, is_own ? "editor.drop_hint" : "editor.copy_hint"));
    if (host_is_page() && page_button(ui, (Rect){room.x, room.y, room.width, 38}, 0, 1,
                                      ui_word(ui, "browser.open_file"))) {
        host_ask_for_file();
    }
    if (page_cancel(ui, room, 2, "editor.cancel")) {
        app_pop(app);
    } else if (ui->frame.dropped.count > 0) {
        storage_request_file(editor_of(app), ui->frame.dropped.names[0], false);
    } else if (chosen && map) {
        storage_request_file(editor_of(app), map->path, is_own);
    }
}

const Screen EDITOR_OPEN = {"editor-open", sizeof(Opening), show_opening, open_opening};

typedef struct {
    Field name, pack;
    Listing packs;
    Path doubted; // the file that it has asked about replacing
} Saving;

static Path path_for(const App *app, const Field *name, const Field *pack) {
    Path file = own_map_safe_name(text_of(name->text));
    Path folder = own_map_safe_name(text_of(pack->text));
    return path_format("%s/%s%s%s%s", shelf_maps_folder(app->shelf).text, folder.text,
                       folder.text[0] ? "/" : "", file.text,
                       own_map_is_named_so(file.text) ? "" : ".txt");
}

// The name that is offered is free, so that a pointer alone can save any number of maps.
static void open_saving(App *app, void *own, Arena *arena) {
    Saving *saving = own;
    const Editor *editor = editor_of(app);
    Path maps = shelf_maps_folder(app->shelf);
    bool named = draft_title(editor->draft).length == 0 && editor->name.text[0];
    Path stem = own_map_safe_name(named ? text_of(editor->name.text) : editor_caption(editor));
    if (own_map_is_named_so(stem.text)) {
        *strrchr(stem.text, '.') = '\0';
    }
    saving->packs = folder_list_by_name(arena, maps.text, true);
    saving->pack = field_offering("", OWN_MAP_NAME_LETTERS);
    saving->name = field_offering(stem.text, OWN_MAP_NAME_LETTERS - 6);
    stem = path_format("%s", saving->name.text);
    saving->name.most_letters = OWN_MAP_NAME_LETTERS;
    for (int number = 2; file_exists(path_for(app, &saving->name, &saving->pack).text); number++) {
        saving->name =
            field_offering(path_format("%s %d", stem.text, number).text, OWN_MAP_NAME_LETTERS);
    }
}

// Steps through no pack, those that there are, and a new one.
static void offer_next_pack(Saving *saving, Ui *ui) {
    int next = saving->pack.text[0] ? -1 : 0;
    for (int i = 0; i < saving->packs.count; i++) {
        next = strcmp(saving->packs.names[i], saving->pack.text) == 0 ? i + 1 : next;
    }
    Text fresh = ui_phrase(ui, "editor.new_pack", ui_number(ui, next + 1), (Text){0});
    const char *name =
        next >= 0 && next < saving->packs.count ? saving->packs.names[next] : fresh.start;
    saving->pack = field_offering(next < 0 ? "" : name, OWN_MAP_NAME_LETTERS);
}

static void save_as(App *app, Saving *saving, Path path) {
    if (file_exists(path.text) && strcmp(path.text, saving->doubted.text) != 0) {
        saving->doubted = path;
        return;
    }
    folder_make(shelf_maps_folder(app->shelf).text);
    folder_make(path_format("%.*s", (int)(own_map_name_in(path.text) - path.text), path.text).text);
    storage_save_at(editor_of(app), path.text);
}

// A page's player cannot reach the file, and so needs other ways to pass it on.
static void work_sharing(App *app, Rect room, const char *name) {
    Ui *ui = app->ui;
    bool download = page_button(ui, room, 0, 4, ui_word(ui, "browser.download"));
    bool link = page_button(ui, room, 1, 4, ui_word(ui, "browser.copy_link"));
    Buffer map = {0};
    if (download || link) {
        draft_write(editor_of(app)->draft, &map);
    }
    if (download) {
        host_give_file(name, (Bytes){map.data, map.size});
    } else if (link) {
        sharing_give_link(app, (Link){text_in(&map)});
    }
    buffer_release(&map);
}

static void show_saving(App *app, void *own) {
    Saving *saving = own;
    Ui *ui = app->ui;
    Rect room = page_begin(app, v2(host_is_page() ? 750 : 680, 380), "editor.do.save_as");
    Rect row = {room.x, room.y, room.width - 44, 44};
    bool save = ui_field(ui, row, ui_word(ui, "editor.file_name"), &saving->name);
    row.y += 48;
    save |= ui_field(ui, row, ui_word(ui, "editor.pack"), &saving->pack);
    Rect next = {row.x + row.width + 4, row.y + 5, 36, 34};
    Touch touch = ui_widget(ui, next);
    chrome_button(
        &editor_of(app)->chrome, next,
        (Button){SIGN_OPEN, .tip.title = ui_word(ui, "editor.next_pack"), .lit = touch.focused});
    if (touch.chosen) {
        offer_next_pack(saving, ui);
    }
    Path path = path_for(app, &saving->name, &saving->pack);
    bool has_name = own_map_safe_name(text_of(saving->name.text)).text[0];
    bool doubting = strcmp(path.text, saving->doubted.text) == 0;
    Rect note = {room.x + 20, row.y + 58, room.width - 40, 56};
    note.y = chrome_paragraph(ui, note, 17, UI_DIM, ui_word(ui, "editor.pack_hint")) + 12;
    note.height = room.y + room.height - 42 - note.y;
    const char *key = doubting ? "editor.exists" : "editor.goes_to";
    chrome_paragraph(
        ui, note, 17, doubting || !has_name ? UI_ACCENT : UI_INK,
        ui_phrase(ui, has_name ? key : "editor.needs_name", text_of(path.text), (Text){0}));
    save |=
        page_button(ui, room, 0, 2, ui_word(ui, doubting ? "editor.replace" : "editor.do.save"));
    if (host_is_page()) {
        work_sharing(app, room, has_name ? own_map_name_in(path.text) : "map.txt");
    }
    bool cancel = page_cancel(ui, room, 2, "editor.cancel");
    chrome_draw_tip(&editor_of(app)->chrome);
    if (cancel) {
        app_pop(app);
    } else if (save && has_name) {
        save_as(app, saving, path);
    }
}

const Screen EDITOR_SAVE_AS = {"editor-save", sizeof(Saving), show_saving, open_saving};

static void show_asking(App *app, void *own) {
    (void)own;
    Ui *ui = app->ui;
    Editor *editor = editor_of(app);
    Rect room = page_begin(app, v2(620, 240), "editor.unsaved");
    Text caption =
        ui_fit(ui, ui_style(ui, TONE_PLAIN, 21, ALIGN_LEFT), editor_caption(editor), 400);
    chrome_paragraph(ui, (Rect){room.x, room.y, room.width, 96}, 21, UI_INK,
                     ui_phrase(ui, "editor.ask", caption, (Text){0}));
    bool save = page_button(ui, room, 0, 3, ui_word(ui, "editor.do.save"));
    bool discard = page_button(ui, room, 1, 3, ui_word(ui, "editor.discard"));
    if (page_cancel(ui, room, 3, "editor.cancel")) {
        app_pop(app);
    } else if (save) {
        storage_save(editor);
    } else if (discard) {
        storage_do_request(editor);
    }
}

const Screen EDITOR_ASK = {"editor-ask", 0, show_asking};

typedef struct {
    Path path, home;
    Text map;
    Draft *draft;
    Plan plan;
} Recovery;

static void release_plan(void *plan) {
    plan_release(plan);
}

static void open_recovery(App *app, void *own, Arena *arena) {
    Recovery *recovery = own;
    Error error = {0};
    *recovery =
        (Recovery){rescue_find(shelf_maps_folder(app->shelf).text), .draft = draft_new(arena),
                   .plan = {&editor_of(app)->chrome.artwork, .fitted = true}};
    arena_defer(arena, release_plan, &recovery->plan);
    if (!rescue_read(arena, recovery->path.text, &recovery->home, &recovery->map, &error) ||
        !draft_read(recovery->draft, recovery->map, recovery->path.text, &error)) {
        file_set_aside(recovery->path.text);
        app_report(app, &error);
        app_pop(app);
    }
}

static void show_recovery(App *app, void *own) {
    Recovery *recovery = own;
    Ui *ui = app->ui;
    Editor *editor = editor_of(app);
    Rect room = page_begin(app, v2(660, 400), "editor.recover_title");
    recovery->plan.room = (Rect){room.x, room.y, 300, 240};
    chrome_plate(ui, recovery->plan.room, CHROME_WELL);
    plan_draw(&recovery->plan, ui->canvas, recovery->draft, NULL);
    Rect words = {room.x + 324, room.y, room.width - 324, 34};
    Text title = draft_title(recovery->draft);
    title = title.length > 0 ? title : text_of(own_map_name_in(recovery->home.text));
    chrome_text(ui, words, 24, UI_ACCENT, ALIGN_LEFT,
                title.length > 0 ? title : ui_word(ui, "editor.untitled"));
    words.y += 44;
    words.height = 200;
    chrome_paragraph(ui, words, 19, UI_INK, ui_word(ui, "editor.recover_text"));
    bool recover = page_button(ui, room, 0, 3, ui_word(ui, "editor.recover"));
    bool discard = page_button(ui, room, 1, 3, ui_word(ui, "editor.discard"));
    if (discard) {
        remove(recovery->path.text);
    }
    if (page_cancel(ui, room, 3, "editor.later") || discard) {
        app_pop(app);
    } else if (recover) {
        storage_request_map(editor, recovery->map, recovery->home.text, "");
        editor->draft->saved_at = -1;
        editor->rescue.path = recovery->path;
    }
}

const Screen EDITOR_RECOVER = {"editor-recover", sizeof(Recovery), show_recovery, open_recovery};
