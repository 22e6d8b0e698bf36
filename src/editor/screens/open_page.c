#include "editor/screens/open_page.h"

#include "editor/draft_text.h"
#include "editor/screens/ask_page.h"
#include "editor/screens/campaign_page.h"
#include "editor/screens/page.h"
#include "engine/core/folder.h"
#include "engine/store/campaign_file.h"
#include "engine/ui/translate.h"
#include "games/dungeon/rules/world.h"
#include "games/tale/rules/level/load.h"
#include "shell/maps/drops.h"
#include "shell/screens/map_list.h"

typedef enum { SOURCE_OWN, SOURCE_GAMES, SOURCE_COUNT } MapSource;

typedef struct {
    Page page;
    MapList list;
    OwnMaps maps[SOURCE_COUNT];
    int source;
} OpenPage;

static OwnMaps list_games_maps(Arena *arena, Ui *ui, const Data *data) {
    Path folder = data_path(DATA_IN(data->folders[0]), "tale/trials");
    Listing trials = folder_list_by_name(arena, folder.text, false);
    OwnMaps maps = {ARENA_NEW(arena, OwnMap, 2 + trials.count + LEVEL_COUNT)};
    maps.items[maps.count++] =
        own_map_read(arena, data_path(data, "tale/levels/labyrinth.txt").text);
    maps.items->title = text_copy(arena, ui_word(ui, "editor.labyrinth"));
    for (int i = 0; i < trials.count; i++) {
        maps.items[maps.count++] =
            own_map_read(arena, data_path(data, "tale/trials/%s", trials.names[i]).text);
    }
    maps.items[maps.count++] = own_map_read(arena, world_temple_path(data).text);
    for (int level = 1; level <= LEVEL_COUNT; level++) {
        maps.items[maps.count++] = own_map_read(arena, dungeon_level_path(data, level).text);
    }
    return maps;
}

static void list_maps(Editor *editor, OpenPage *form) {
    Arena *arena = form->page.arena;
    form->maps[SOURCE_GAMES] = list_games_maps(arena, editor->ui, editor->data);
    for (int i = 0; i < form->maps[SOURCE_GAMES].count; i++) {
        OwnMap *map = &form->maps[SOURCE_GAMES].items[i];
        map->title = text_copy(arena, ui_prose(editor->ui, text_of(map->title)));
    }
    form->maps[SOURCE_OWN] =
        own_maps_list(arena, shelf_maps_folder(editor->profile->shelf).text, MAP_KIND_COUNT);
    form->source = form->maps[SOURCE_OWN].count > 0 ? SOURCE_OWN : SOURCE_GAMES;
    map_list_open(&form->list, arena, editor->data, editor->error);
    map_list_set(&form->list, form->maps[form->source]);
    editor->ui->focus = SOURCE_COUNT; // the first map
}

static void work_sources(OpenPage *form, Ui *ui, Rect room) {
    for (int source = 0; source < SOURCE_COUNT; source++) {
        Rect tab = flow_cell(ui, (Rect){room.x + 240 * (float)source, room.y, 234, 38},
                             ui->flow.room.width / SOURCE_COUNT - FLOW_GAP);
        bool showing = source == form->source;
        canvas_rect(ui->canvas, (Rect){tab.x, tab.y + tab.height, tab.width, showing ? 4 : 1},
                    showing ? UI_ACCENT : CHROME_RULE);
        if (ui_button_at(ui, tab,
                         ui_word(ui, source == SOURCE_OWN ? "maps.yours" : "editor.games_maps"))) {
            form->source = source;
            form->list.selected = 0;
            map_list_set(&form->list, form->maps[source]);
        }
    }
}

static void show(Editor *editor, void *own) {
    OpenPage *form = own;
    MapList *list = &form->list;
    Ui *ui = editor->ui;
    Rect room = page_begin_flowing(&form->page, v2(900, 610), ui_word(ui, "editor.open_title"));
    Rect picture =
        flow_aside(ui, (Rect){room.x + 496, room.y + 56, room.width - 496, 385}, 400, 280);
    work_sources(form, ui, room);
    bool chosen = map_list_work(list, ui, (Rect){room.x, room.y + 56, 474, 405}, NULL);
    const OwnMap *map = list->maps.count > 0 ? &list->maps.items[list->selected] : NULL;
    if (map) {
        map += map->pack_size > 0 && !map->is_campaign;
        flow_leave(ui);
        map_list_picture(list, ui, picture, map);
        chosen |= page_button(ui, room, 0, 2, ui_word(ui, "editor.do.open"));
    }
    bool is_own = form->source == SOURCE_OWN;
    page_paragraph(ui, (Rect){room.x, room.y + (map ? room.height - 40 : 70), 470, 52}, 16, UI_DIM,
                   ui_word(ui, is_own ? "editor.drop_hint" : "editor.copy_hint"));
    Text from_file = host_is_page() ? ui_word(ui, "browser.open_file") : (Text){0};
    if (host_is_page() &&
        (ui->is_phone ? ui_button_at(ui, flow_cell(ui, (Rect){0}, FLOW_WHOLE), from_file)
                      : page_button(ui, (Rect){room.x, room.y, room.width, 38}, 0, 1, from_file))) {
        host_ask_for_file();
    }
    if (page_cancel(ui, room, 2, "editor.cancel")) {
        stack_pop(editor->stack);
    } else if (ui->frame.dropped.count > 0) {
        open_dropped(editor);
    } else if (chosen && map) {
        open_file(editor, map->path, is_own && !map->is_campaign);
    }
}

static OpenPage *push(Editor *editor) {
    static const PageKind OPEN = {{"editor-open", sizeof(OpenPage), page_show}, show};
    OpenPage *form = page_push(editor, &OPEN);
    list_maps(editor, form);
    return form;
}

void open_page_open(Editor *editor) {
    push(editor);
}

void open_file(Editor *editor, const char *path, bool is_home) {
    if (campaign_file_is_named_so(path_name(path))) {
        stack_pop_to(editor->stack, editor);
        campaign_page_open_file(editor, path);
        return;
    }
    Arena scratch = {0};
    Error error = {0};
    Bytes file = own_map_load(&scratch, path, &error);
    if (file.data && draft_can_read(text_of_file(file), path, &error)) {
        ask_before_loading(editor, text_of_file(file), is_home ? home_at(path, file) : (Home){0},
                           path_name(path));
    }
    notice_report(editor->notice, &error);
    arena_release(&scratch);
}

void open_dropped(Editor *editor) {
    Listing dropped = editor->ui->frame.dropped;
    if (!intake_is_pack(dropped)) {
        open_file(editor, dropped.names[0], false);
        return;
    }
    Path folder = shelf_maps_folder(editor->profile->shelf);
    Intake intake = drops_take_in(editor->ui, dropped, &folder);
    if (intake.last.text[0]) {
        toolbox_cancel(&editor->toolbox, editor->draft);
        stack_pop_to(editor->stack, editor);
        map_list_select(&push(editor)->list, intake.last.text);
    }
    drops_report(editor->stack, editor->ui, editor->notice, &intake, MAP_KIND_COUNT);
}
