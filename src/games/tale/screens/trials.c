// The Trials: short puzzles, each a level in data/tale/trials with a par and a proof.
#include "engine/core/folder.h"
#include "engine/level/level_text.h"
#include "engine/ui/translate.h"
#include "games/tale/screens/screens.h"
#include "shell/launch.h"
#include "shell/maps/standings.h"
#include "shell/screens/map_list.h"
#include "shell/screens/scores.h"

typedef struct {
    MapList list;
    Standings *standings;
    MapMarks *marks;
    float *pars;
} Trials;

static OwnMaps list_trials(Arena *arena, const Data *data) {
    Path folder = data_path(DATA_IN(data->folders[0]), "tale/trials");
    Listing files = folder_list_by_name(arena, folder.text, false);
    OwnMaps trials = {ARENA_NEW(arena, OwnMap, files.count), files.count};
    for (int i = 0; i < files.count; i++) {
        trials.items[i] =
            own_map_read(arena, data_path(data, "tale/trials/%s", files.names[i]).text);
    }
    return trials;
}

bool tale_is_trial(const Data *data, Text map) {
    Arena scratch = {0};
    OwnMaps trials = list_trials(&scratch, data);
    bool is_trial = false;
    for (int i = 0; i < trials.count; i++) {
        is_trial |= own_map_holds(trials.items[i].path, map);
    }
    arena_release(&scratch);
    return is_trial;
}

// It begins at the first that has not been won.
static void open_trials(Shell *shell, void *own, Arena *arena) {
    Trials *trials = own;
    OwnMaps maps = list_trials(arena, shell->data);
    map_list_open(&trials->list, arena, shell->data, shell->error);
    map_list_set(&trials->list, maps);
    trials->standings = standings_new(arena, maps, shell->profile);
    trials->marks = ARENA_NEW(arena, MapMarks, maps.count);
    trials->pars = ARENA_NEW(arena, float, maps.count);
    for (int i = maps.count - 1; i >= 0; i--) {
        OwnMap *map = &maps.items[i];
        map->title = text_copy(arena, ui_prose(shell->ui, text_of(map->title)));
        map->name = "";
        text_to_float(level_text_heading(own_map_text(arena, map->path), "par"), &trials->pars[i]);
        trials->marks[i].stars = standings_wait(trials->standings, i)->stars;
        trials->list.selected = trials->marks[i].stars == 0 ? i : trials->list.selected;
    }
    shell->ui->focus = trials->list.selected;
}

static void show(Shell *shell, void *own) {
    Trials *trials = own;
    MapList *list = &trials->list;
    Ui *ui = shell->ui;
    if (!shell_draw_backdrop(shell)) {
        return;
    }
    Rect dialog = ui_dialog(ui, v2(910, 560), ui_word(ui, "trials"));
    Rect side = flow_aside(ui, (Rect){dialog.x + 530, dialog.y + 24, 354, 452}, 440, 400);
    bool play =
        map_list_work(list, ui, (Rect){dialog.x + 26, dialog.y + 24, 480, 450}, trials->marks);
    flow_leave(ui);
    const OwnMap *map = list->maps.count > 0 ? &list->maps.items[list->selected] : NULL;
    if (map) {
        side.height -= 130;
        map_list_picture(list, ui, side, map);
        ui_caption(ui, (Rect){side.x, side.y + side.height, side.width, 34},
                   ui_style(ui, TONE_BRIGHT, 23, ALIGN_CENTRE),
                   ui_phrase(ui, "trials.par", ui_number(ui, (int)trials->pars[list->selected]),
                             (Text){0}));
        ui_passage(ui, (Rect){side.x, side.y + side.height + 42, side.width, 88},
                   ui_style(ui, TONE_QUIET, 18, ALIGN_CENTRE), ui_word(ui, "trials.about"));
    }
    play |= ui_button_at(ui, ui_dialog_button(ui, dialog, 0, 3), ui_word(ui, "menu.play"));
    bool scores = ui_button_at(ui, ui_dialog_button(ui, dialog, 1, 3), ui_word(ui, "tale.scores"));
    bool back = ui_back_button(ui, ui_dialog_button(ui, dialog, 2, 3));
    ui_navigate(ui);
    if (play && map) {
        launch_new(shell, (LevelChoice){SCENARIO_OWN_MAP, .map = map->path});
    } else if (scores && map) {
        scores_show_own_board(shell->stack,
                              standings_wait(trials->standings, list->selected)->board);
    } else if (back) {
        stack_pop(shell->stack);
    }
}

const Screen TALE_TRIALS = {"trials", sizeof(Trials), show, open_trials};
