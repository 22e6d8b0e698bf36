#include "shell/screens/maps.h"

#include "editor/screens/screens.h"
#include "engine/platform/host.h"
#include "shell/runs.h"
#include "shell/scenarios.h"
#include "shell/screens/map_list.h"

#include <string.h>

typedef struct {
    MapList list;
    Arena arena; // of what follows
    bool stale;
    Board *boards; // for each item; without a key until its map has been loaded
    int *stars;
    Path wanted; // to be selected, once the list has been read again
    bool doubting;
} Maps;

static void release_items(void *maps) {
    arena_release(&((Maps *)maps)->arena);
}

static void open_maps(App *app, void *own, Arena *arena) {
    Maps *maps = own;
    map_list_open(&maps->list, app, arena);
    maps->stale = true;
    arena_defer(arena, release_items, maps);
}

static MapKind kind_of(const App *app) {
    return app->game == &TALE ? MAP_TEMPLE : MAP_DUNGEON;
}

static void read_items(App *app, Maps *maps) {
    arena_release(&maps->arena);
    OwnMaps found = own_maps_list(&maps->arena, shelf_maps_folder(app->shelf).text, kind_of(app));
    map_list_set(&maps->list, found);
    for (int i = 0; i < found.count; i++) {
        maps->list.selected =
            strcmp(found.items[i].path, maps->wanted.text) ? maps->list.selected : i;
    }
    maps->boards = ARENA_NEW(&maps->arena, Board, found.count);
    maps->stars = ARENA_NEW(&maps->arena, int, found.count);
    maps->wanted.text[0] = '\0';
    maps->stale = maps->doubting = false;
}

// False if there was nothing to do.
static bool load_board(App *app, Maps *maps, int index) {
    const OwnMap *map = &maps->list.maps.items[index];
    Board *board = &maps->boards[index];
    if (board->key[0] || map->pack_size > 0) {
        return false;
    }
    Arena scratch = {0};
    Scenario scenario = {app->game->rules, .own_map = true};
    scenario_choose(&scenario, &scratch, app->game, (LevelChoice){map->path}, &(Error){0});
    board->world = scenario.world_hash;
    scenario_name_board(board->key, &scenario);
    arena_release(&scratch);
    text_store(board->title, sizeof board->title, text_of(map->title));
    maps->stars[index] = scores_stars(&app->scores, board->key);
    return true;
}

// The selected map; or in a pack, the first that has not been won, and else its first.
static int current_map(App *app, Maps *maps) {
    int selected = maps->list.selected;
    int size = maps->list.maps.items[selected].pack_size;
    load_board(app, maps, selected);
    for (int i = selected + 1; i <= selected + size; i++) {
        load_board(app, maps, i);
        if (maps->stars[i] == 0) {
            return i;
        }
    }
    return selected + (size > 0);
}

// Loading a world takes a while, so it is one a frame.
static void load_another_board(App *app, Maps *maps) {
    int index = map_list_first(&maps->list);
    int end = int_min(index + MAP_LIST_ROWS, maps->list.maps.count);
    while (index < end && !load_board(app, maps, index)) {
        index++;
    }
}

static Text standing_of(App *app, const Board *board) {
    Ui *ui = app->ui;
    const Score *best;
    if (board->world == 0) {
        return ui_word(ui, "maps.unwinnable");
    }
    if (scores_rank(&app->scores, board->key, board->world, &best, 1) == 0) {
        return ui_word(ui, "maps.unplayed");
    }
    return ui_phrase(ui, "maps.best", app->game->boards.cell(ui, best, 0), (Text){0});
}

static void delete_map(Maps *maps, const OwnMap *map) {
    if (maps->doubting) {
        remove(map->path);
        maps->stale = true;
    }
    maps->doubting = true;
}

static void work_current(App *app, Maps *maps, Rect room, bool play) {
    Ui *ui = app->ui;
    int index = current_map(app, maps);
    const OwnMap *map = &maps->list.maps.items[index];
    bool is_pack = index != maps->list.selected;
    map_list_picture(&maps->list, ui, (Rect){room.x, room.y, room.width, 300}, map);
    ui_caption(ui, (Rect){room.x, room.y + 302, room.width, 34},
               ui_style(ui, TONE_PLAIN, 21, ALIGN_CENTRE), standing_of(app, &maps->boards[index]));
    Rect left = {room.x, room.y + 348, room.width / 2 - 6, 42};
    Rect right = {left.x + left.width + 12, left.y, left.width, left.height};
    play |= ui_button_at(ui, left,
                         ui_phrase(ui, is_pack ? "maps.play_pack" : "menu.play",
                                   ui_number(ui, map->number), (Text){0}));
    bool scores = ui_button_at(ui, right, ui_word_in(ui, app->game->rules->name, "scores"));
    left.y = right.y += 54;
    bool edit = ui_button_at(ui, left, ui_word(ui, "maps.edit"));
    maps->doubting &= ui->focus == ui->widget_count;
    if (!is_pack &&
        ui_button_at(ui, right, ui_word(ui, maps->doubting ? "files.sure" : "files.delete"))) {
        delete_map(maps, map);
    } else if (play) {
        runs_play_new(app, (LevelChoice){map->path});
    } else if (scores) {
        scores_show_own_board(app, maps->boards[index]);
    } else if (edit) {
        maps->stale = true;
        editor_start(app, map->path);
    }
}

static void take_in(App *app, Maps *maps, const char *path) {
    Error error = {0};
    maps->wanted = own_maps_take_in(shelf_maps_folder(app->shelf).text, path, &error);
    maps->stale = true;
    if (app_report(app, &error)) {
        app_notify(app, ui_word(app->ui, "maps.taken_in"));
    }
}

static void draw_emptiness(App *app, Rect dialog) {
    Ui *ui = app->ui;
    Rect room = {dialog.x + 95, dialog.y + 120, 720, 140};
    ui_passage(ui, room, ui_style(ui, TONE_PLAIN, 26, ALIGN_CENTRE), ui_word(ui, "maps.none"));
    room.y += room.height;
    ui_passage(ui, room, ui_style(ui, TONE_QUIET, 20, ALIGN_CENTRE),
               ui_phrase(ui, "maps.where", text_of(shelf_maps_folder(app->shelf).text), (Text){0}));
}

static void show(App *app, void *own) {
    Maps *maps = own;
    Ui *ui = app->ui;
    if (maps->stale) {
        read_items(app, maps);
    }
    if (ui->frame.dropped.count > 0) {
        take_in(app, maps, ui->frame.dropped.names[0]);
    }
    if (!app_draw_backdrop(app)) {
        return;
    }
    Rect dialog = ui_dialog(ui, v2(910, 560), ui_word(ui, "maps.yours"));
    if (maps->list.maps.count == 0) {
        draw_emptiness(app, dialog);
    } else {
        load_another_board(app, maps);
        bool play = map_list_work(&maps->list, ui, (Rect){dialog.x + 26, dialog.y + 24, 480, 450},
                                  maps->stars);
        work_current(app, maps, (Rect){dialog.x + 530, dialog.y + 24, 354, 450}, play);
    }
    int buttons = 2 + host_is_page();
    bool make = ui_button_at(ui, ui_dialog_button(dialog, 0, buttons), ui_word(ui, "maps.make"));
    if (host_is_page() &&
        ui_button_at(ui, ui_dialog_button(dialog, 1, buttons), ui_word(ui, "browser.open_file"))) {
        host_ask_for_file();
    }
    bool back = ui_back_button(ui, ui_dialog_button(dialog, buttons - 1, buttons));
    ui_navigate(ui);
    if (make) {
        maps->stale = true;
        editor_start(app, NULL);
    } else if (back) {
        app_pop(app);
    }
}

const Screen SCREEN_OWN_MAPS = {"own-maps", sizeof(Maps), show, open_maps};
