// The choice of a level, of Rush or of the endless mode, and of how to play it.
#include "engine/ui/translate.h"
#include "games/dungeon/screens/screens.h"
#include "games/dungeon/view/minimap.h"
#include "shell/launch.h"
#include "shell/scenarios.h"
#include "shell/screens/main_menu.h"
#include "shell/shell.h"

enum { ACROSS = WORLD_LEVELS + 1 };

typedef struct {
    Scenario scenarios[MOST_LEVELS];
    int count;
    int first; // the place of the first tile; those of mods have pages of their own
    int shown; // the level that the right side describes, from 0
    Arena *arena;
    Scenario rush; // not loaded until it is shown
    uint64_t rush_seed;
} Levels;

static void open_levels(Shell *shell, void *own, Arena *arena) {
    Levels *levels = own;
    levels->count = dungeon_last_level(shell->data);
    for (int i = 0; i < levels->count; i++) {
        scenario_choose(&levels->scenarios[i], arena, shell->game,
                        (LevelChoice){SCENARIO_LEVEL, i + 1}, shell->error);
    }
    levels->shown = dungeon_next_level(&shell->profile->scores) - 1;
    for (int place = 0; place < LAST_LEVEL; place++) {
        if (dungeon_level_at(place) == levels->shown + 1) {
            shell->ui->focus = place;
        }
    }
    levels->arena = arena;
}

static const Scenario *todays_rush(Shell *shell, Levels *levels) {
    uint64_t seed = shell_rush_seed(shell);
    if (!levels->rush.world || seed != levels->rush_seed) {
        levels->rush_seed = seed;
        scenario_choose(&levels->rush, levels->arena, shell->game,
                        (LevelChoice){SCENARIO_RUSH, .seed = seed}, shell->error);
    }
    return error_is_set(shell->error) ? &levels->scenarios[levels->shown] : &levels->rush;
}

static bool work_tile(Shell *shell, Levels *levels, Rect tile, int level) {
    Ui *ui = shell->ui;
    const DungeonAssets *assets = dungeon_view_assets(runs_world_view(shell->runs)->view);
    Touch touch = ui_widget(ui, tile);
    TextStyle style = ui_plate(ui, tile, touch, ALIGN_CENTRE);
    Vec2 middle = rect_middle(tile);
    bool is_boss = dungeon_level_is_boss(level);
    levels->shown = touch.focused ? level - 1 : levels->shown;
    if (!dungeon_level_is_open(&shell->profile->scores, level)) {
        Colour shade = colour_faded(UI_NAVY, 0.45f * (1 - touch.highlight));
        canvas_round_rect(ui->canvas, tile, 20, shade, shade);
        icon_draw(ui->canvas, assets, ICON_PADLOCK, v2(middle.x, middle.y + (is_boss ? 14.0f : 0)),
                  is_boss ? 46 : 56, 0, UI_WHITE);
        if (is_boss) {
            style.size = 22;
            ui_caption(ui, (Rect){tile.x, tile.y + 6, tile.width, 30}, style,
                       ui_word(ui, "levels.boss"));
        }
        return false;
    }
    style.size = is_boss ? 28 : 46;
    ui_caption(ui, (Rect){tile.x, tile.y + 4, tile.width, 56}, style,
               is_boss ? ui_word(ui, "levels.boss") : ui_number(ui, level));
    for (int star = 0; star < 3; star++) {
        icon_draw(ui->canvas, assets,
                  star < dungeon_best_stars(&shell->profile->scores, level) ? ICON_STAR
                                                                            : ICON_NO_STAR,
                  v2(middle.x + 0.27f * tile.width * (float)(star - 1), tile.y + tile.height - 21),
                  32, 0, UI_WHITE);
    }
    ui->chose |= touch.chosen;
    return touch.chosen;
}

static void describe(Shell *shell, const Scenario *scenario, Rect room) {
    Ui *ui = shell->ui;
    const DungeonWorld *world = scenario->world;
    float middle = rect_middle(room).x;
    ui_caption(ui, (Rect){room.x, room.y, room.width, 40},
               ui_style(ui, TONE_BRIGHT, 32, ALIGN_CENTRE),
               ui_prose(ui, text_of(world->map.title)));
    minimap_draw_plan(ui->canvas, (Rect){room.x + 10, room.y + 54, room.width - 20, 206},
                      dungeon_view_assets(runs_world_view(shell->runs)->view), world);
    char board[BOARD_SIZE];
    const Score *best;
    scenario_name_board(board, scenario);
    Text line = ui_phrase(ui, "levels.locked",
                          ui_number(ui, dungeon_level_opener(scenario->number)), (Text){0});
    bool has_best = scores_rank(&shell->profile->scores, board, scenario->world_hash, &best, 1) > 0;
    if (scenario->kind == SCENARIO_RUSH) {
        line = has_best && best->world == scenario->world_hash
                   ? ui_phrase(ui, "levels.rush_best", ui_number(ui, best->points), (Text){0})
                   : ui_word(ui, "levels.rush");
    } else if (has_best) {
        line = ui_phrase(ui, "levels.best", ui_clock(ui, (int)world->map.par),
                         ui_number(ui, best->points));
    } else if (dungeon_level_is_open(&shell->profile->scores, scenario->number)) {
        line = ui_phrase(ui, "levels.par", ui_clock(ui, (int)world->map.par), (Text){0});
    }
    ui_note(ui, v2(middle, room.y + 300), ui_style(ui, TONE_PLAIN, 22, ALIGN_CENTRE), line,
            room.width);
}

static Rect half_of(Rect row, int half) {
    float width = row.width / 2 - 7;
    return (Rect){row.x + (width + 14) * (float)half, row.y, width, row.height};
}

static void work_choices(Shell *shell, Menu menu) {
    Ui *ui = shell->ui;
    int is_pair = shell->players > 1;
    ui_option(ui, menu_row(ui, &menu), ui_word(ui, "levels.players"),
              ui_word(ui, is_pair ? "levels.two" : "levels.one"), &is_pair, 2);
    shell->players = is_pair ? MAX_PLAYERS : 0;
    main_menu_difficulty(ui, shell->profile, menu_row(ui, &menu));
    if (ui_switch(ui, menu_row(ui, &menu), ui_word(ui, "levels.ghost"),
                  &shell->profile->settings.ghost)) {
        profile_save_settings(shell->profile);
    }
}

static void show(Shell *shell, void *own) {
    Levels *levels = own;
    Ui *ui = shell->ui;
    if (!shell_draw_backdrop(shell)) {
        return;
    }
    Rect dialog = ui_dialog(ui, v2(910, 560), ui_word(ui, "levels"));
    Rect room = flow_aside(ui, (Rect){dialog.x + 540, dialog.y + 22, 346, 320}, 346, 310);
    int level = 0;
    for (int i = 0; i < int_min(levels->count - levels->first, LAST_LEVEL); i++) {
        int number = dungeon_level_at(levels->first + i);
        int row = i / ACROSS;
        float stride = 504.0f / ACROSS;
        Rect tile = {dialog.x + 26 + stride * (float)(i % ACROSS), dialog.y + 24 + 110 * (float)row,
                     stride - 14, 96};
        tile = flow_cell(ui, tile, ui->flow.room.width / ACROSS - FLOW_GAP);
        level = work_tile(shell, levels, tile, number) ? number : level;
    }

    Menu left = {v2(dialog.x + 26, dialog.y + 366), ALIGN_LEFT, 490, 54};
    Rect row = menu_row(ui, &left);
    bool shows_rush = ui->focus == ui->widget_count;
    bool rush = ui_button_at(ui, half_of(row, 0), ui_word(ui, "place.rush"));
    bool endless = ui_button_at(ui, half_of(row, 1), ui_word(ui, "levels.endless"));
    row = menu_row(ui, &left);
    bool hats = ui_button_at(ui, half_of(row, 0), ui_word(ui, "hats"));
    bool options =
        ui_button_at(ui, half_of(row, 1),
                     ui_word(ui, shell->god || shell->has_seed ? "options.set" : "options"));
    work_choices(shell, (Menu){v2(room.x, dialog.y + 366), ALIGN_LEFT, room.width, 54});
    bool has_pages = levels->count > LAST_LEVEL;
    row = ui->is_phone ? ui_dialog_button(ui, dialog, 0, 1) : menu_row(ui, &left);
    bool back = ui_back_button(ui, has_pages ? half_of(row, 0) : row);
    bool is_last_page = levels->first + LAST_LEVEL >= levels->count;
    bool more =
        has_pages && ui_button_at(ui, half_of(row, 1),
                                  ui_word(ui, is_last_page ? "levels.first" : "levels.more"));
    describe(shell, shows_rush ? todays_rush(shell, levels) : &levels->scenarios[levels->shown],
             room);
    ui_navigate(ui);
    if (rush) {
        launch_new(shell, (LevelChoice){SCENARIO_RUSH, .seed = shell_rush_seed(shell)});
    } else if (endless) {
        launch_new(shell, (LevelChoice){SCENARIO_ENDLESS, 1, shell_setup(shell).seed});
    } else if (level > 0) {
        launch_new(shell, (LevelChoice){SCENARIO_LEVEL, level});
    } else if (more) {
        levels->first = is_last_page ? 0 : levels->first + LAST_LEVEL;
        ui->focus = 0;
    } else if (hats || options) {
        stack_push(shell->stack, hats ? &DUNGEON_HATS : &DUNGEON_OPTIONS);
    } else if (back) {
        stack_pop(shell->stack);
    }
}

const Screen DUNGEON_LEVELS = {"levels", sizeof(Levels), show, open_levels};
