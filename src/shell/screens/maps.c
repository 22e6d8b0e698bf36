#include "shell/screens/maps.h"

#include "engine/platform/host.h"
#include "shell/games.h"
#include "shell/launch.h"
#include "shell/maps/drops.h"
#include "shell/maps/packs.h"
#include "shell/maps/standings.h"
#include "shell/page/sharing.h"
#include "shell/screens/map_list.h"
#include "shell/screens/scores.h"
#include "shell/shell.h"

#include <string.h>

static const float LOOKING_PERIOD = 0.5f; // seconds between looks for others' changes

typedef struct {
    MapList list;
    Path folder;
    Path wanted;     // to be selected, once the list has been read again
    float look_time; // seconds until the folder is next looked at
    uint64_t stamp;  // of the folder, when it was read
    Arena arena;     // of what follows, and of the list's items
    Standings *standings;
    MapMarks *marks;
} Maps;

static void release_items(void *maps) {
    arena_release(&((Maps *)maps)->arena);
}

static void open_maps(Shell *shell, void *own, Arena *arena) {
    Maps *maps = own;
    map_list_open(&maps->list, arena, shell->data, shell->error);
    maps->folder = shelf_maps_folder(shell->profile->shelf);
    arena_defer(arena, release_items, maps);
}

static void read_items(Shell *shell, Maps *maps) {
    MapList *list = &maps->list;
    if (!maps->wanted.text[0] && list->maps.count > 0) {
        maps->wanted = path_format("%s", list->maps.items[list->selected].path);
    }
    arena_release(&maps->arena);
    OwnMaps found = own_maps_list(&maps->arena, maps->folder.text, shell->game->legend->kind);
    map_list_set(list, found);
    map_list_select(list, maps->wanted.text);
    maps->standings = standings_new(&maps->arena, found, shell->profile);
    maps->marks = ARENA_NEW(&maps->arena, MapMarks, found.count);
    maps->wanted.text[0] = '\0';
}

static void follow_folder(Shell *shell, Maps *maps) {
    maps->look_time -= shell->ui->frame.seconds;
    if (maps->look_time > 0) {
        return;
    }
    uint64_t stamp = own_maps_stamp(maps->folder.text);
    if (!maps->standings || stamp != maps->stamp || maps->wanted.text[0]) {
        read_items(shell, maps);
    }
    maps->stamp = stamp;
    maps->look_time = LOOKING_PERIOD;
}

// A picture is taken of one frame, so an offscreen app waits.
static const Standing *standing_at(const Shell *shell, Maps *maps, int index) {
    return (shell->offscreen ? standings_wait : standings_ask)(maps->standings, index);
}

// The selected map; or in a pack, the first that has not been won, and else its first.
static int current_map(const Shell *shell, Maps *maps, bool must_be_sure) {
    int selected = maps->list.selected;
    int size = maps->list.maps.items[selected].pack_size;
    for (int i = selected + 1; i <= selected + size; i++) {
        const Standing *standing = standing_at(shell, maps, i);
        if (standing->stars == 0 &&
            (!must_be_sure || standings_wait(maps->standings, i)->stars == 0)) {
            return i;
        }
    }
    return selected + (size > 0);
}

// One proof is played at a time. A pack is proven if all of its maps are.
static void find_marks(const Shell *shell, Maps *maps) {
    int first = map_list_first(&maps->list);
    bool is_idle = true;
    for (int i = first; i < int_min(first + MAP_LIST_ROWS, maps->list.maps.count); i++) {
        int size = maps->list.maps.items[i].pack_size;
        MapMarks *marks = &maps->marks[i];
        *marks = (MapMarks){size > 0 ? 0 : standing_at(shell, maps, i)->stars, true};
        for (int k = i + (size > 0); k <= i + size && marks->is_proven; k++) {
            is_idle = is_idle && standings_prove(maps->standings, k, shell->offscreen);
            marks->is_proven &= standings_ask(maps->standings, k)->proof.verdict == PROOF_WINS;
        }
    }
}

static Text describe(Shell *shell, const Standing *standing) {
    Ui *ui = shell->ui;
    const Board *board = &standing->board;
    const Score *best;
    if (standing->is_loaded && board->world == 0) {
        return ui_word(ui, "maps.unwinnable");
    }
    if (scores_rank(&shell->profile->scores, board->key, board->world, &best, 1) > 0) {
        return ui_phrase(ui, "maps.best", shell->game->boards.cell(ui, best, 0), (Text){0});
    }
    return standing->is_loaded ? ui_word(ui, "maps.unplayed") : text_of("");
}

static float button_step(const Ui *ui) {
    return (ui->is_phone ? UI_FINGER : 42) + 10;
}

// Two to a row; or three, where the rows are tall and there are more of them.
static bool button(Ui *ui, Rect room, int place, Text label) {
    int across = ui->is_phone && host_is_page() ? 3 : 2;
    int row = place / across;
    float width = (room.width + 10) / (float)across - 10;
    return ui_button_at(ui,
                        (Rect){room.x + (width + 10) * (float)(place % across),
                               room.y + button_step(ui) * (float)row, width, button_step(ui) - 10},
                        label);
}

static void work_current(Shell *shell, Maps *maps, Rect room, bool play) {
    Ui *ui = shell->ui;
    const OwnMap *items = maps->list.maps.items;
    const OwnMap *item = &items[maps->list.selected];
    int index = current_map(shell, maps, false);
    bool is_pack = item->pack_size > 0;
    room.height -= 60 + button_step(ui) * (host_is_page() && !ui->is_phone ? 3 : 2);
    map_list_picture(&maps->list, ui, room, &items[index]);
    ui_caption(ui, (Rect){room.x, room.y + room.height, room.width, 34},
               ui_style(ui, TONE_PLAIN, 21, ALIGN_CENTRE),
               describe(shell, standing_at(shell, maps, index)));
    const Standing *standing = standing_at(shell, maps, index);
    if (!standing->is_large) {
        proof_badge_draw(ui, (Rect){room.x, room.y + room.height + 32, room.width, 26},
                         standing->proof);
    }
    room.y += room.height + 68;
    play |= button(ui, room, 0,
                   ui_phrase(ui, is_pack ? "maps.play_pack" : "menu.play",
                             ui_number(ui, items[index].number), (Text){0}));
    bool scores = button(ui, room, 1, ui_word_in(ui, shell->game->rules->name, "scores"));
    bool is_folder = is_pack && !item->is_campaign;
    const OwnMap *file = item->is_campaign ? item - item->number : item; // its maps have none
    bool edit = button(ui, room, 2, ui_word(ui, is_folder ? "maps.rename" : "maps.edit"));
    bool delete = button(ui, room, 3, ui_word(ui, "files.delete"));
    bool download = host_is_page() && button(ui, room, 4, ui_word(ui, "browser.download"));
    bool link = host_is_page() && !is_pack && button(ui, room, 5, ui_word(ui, "browser.copy_link"));
    maps->look_time = edit || delete ? 0 : maps->look_time;
    if (play) {
        const char *path = items[current_map(shell, maps, true)].path;
        standings_rest(maps->standings); // a campaign changes the data that they are read from
        launch_new(shell, (LevelChoice){SCENARIO_OWN_MAP, .map = path});
    } else if (scores) {
        scores_show_own_board(shell->stack, standings_wait(maps->standings, index)->board);
    } else if (edit && is_folder) {
        packs_ask_to_rename(shell, item, &maps->wanted);
    } else if (edit) {
        editor_calls()->start(shell, item->path);
    } else if (delete) {
        packs_ask_to_delete(shell, file);
    } else if (download && item->is_campaign) {
        sharing_give_file(shell->notice, file->path);
    } else if (download && is_pack) {
        sharing_give_pack(shell, item);
    } else if (download || link) {
        sharing_give_map_file(shell, item->path, link);
    }
}

static void draw_emptiness(Ui *ui, const Maps *maps, Rect dialog) {
    Rect room = {dialog.x + 95, dialog.y + 120, 720, 140};
    flow_passage(ui, room, ui_style(ui, TONE_PLAIN, 26, ALIGN_CENTRE), ui_word(ui, "maps.none"));
    room.y += room.height;
    flow_passage(ui, room, ui_style(ui, TONE_QUIET, 20, ALIGN_CENTRE),
                 ui_phrase(ui, "maps.where", text_of(maps->folder.text), (Text){0}));
}

static void show_intake(Shell *shell, Maps *maps, Intake *intake) {
    maps->wanted = intake->last;
    maps->look_time = 0;
    drops_report(shell->stack, shell->ui, shell->notice, intake, shell->game->legend->kind);
}

static void show(Shell *shell, void *own) {
    Maps *maps = own;
    Ui *ui = shell->ui;
    if (ui->frame.dropped.count > 0) {
        Intake intake = drops_take_in(shell->ui, ui->frame.dropped, &maps->folder);
        show_intake(shell, maps, &intake);
    }
    follow_folder(shell, maps);
    if (!shell_draw_backdrop(shell)) {
        return;
    }
    Rect dialog = ui_dialog(ui, v2(910, 560), ui_word(ui, "maps.yours"));
    if (maps->list.maps.count == 0) {
        draw_emptiness(ui, maps, dialog);
    } else {
        Rect side = flow_aside(ui, (Rect){dialog.x + 530, dialog.y + 24, 354, 452}, 520, 470);
        bool play = map_list_work(&maps->list, ui, (Rect){dialog.x + 26, dialog.y + 24, 480, 450},
                                  maps->marks);
        flow_leave(ui);
        work_current(shell, maps, side, play);
        find_marks(shell, maps);
    }
    int buttons = 2 + host_is_page();
    bool make =
        ui_button_at(ui, ui_dialog_button(ui, dialog, 0, buttons), ui_word(ui, "maps.make"));
    if (host_is_page() && ui_button_at(ui, ui_dialog_button(ui, dialog, 1, buttons),
                                       ui_word(ui, "browser.open_file"))) {
        host_ask_for_file();
    }
    bool back = ui_back_button(ui, ui_dialog_button(ui, dialog, buttons - 1, buttons));
    ui_navigate(ui);
    if (make) {
        maps->look_time = 0;
        editor_calls()->start(shell, NULL);
    } else if (back) {
        stack_pop(shell->stack);
    }
}

const Screen SCREEN_OWN_MAPS = {"own-maps", sizeof(Maps), show, open_maps};

void own_maps_show_dropped(Shell *shell, Listing dropped) {
    Path folder = shelf_maps_folder(shell->profile->shelf);
    Intake intake = drops_take_in(shell->ui, dropped, &folder);
    if (intake.last.text[0]) {
        bool has_more_temples = intake.added[MAP_TEMPLE] > intake.added[MAP_DUNGEON];
        shell_go_to_menu(shell, games_for_map(has_more_temples ? MAP_TEMPLE : MAP_DUNGEON));
        show_intake(shell, stack_push(shell->stack, &SCREEN_OWN_MAPS), &intake);
    } else {
        drops_report(shell->stack, shell->ui, shell->notice, &intake, MAP_KIND_COUNT);
    }
}
