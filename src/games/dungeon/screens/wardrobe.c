// The hats that the player's stars have bought, and those still to come.
#include "games/dungeon/screens/screens.h"
#include "games/dungeon/view/hats.h"

static void open_wardrobe(Shell *shell, void *own, Arena *arena) {
    (void)own, (void)arena;
    shell->ui->focus = hat_worn(shell->ui->comfort, 0);
}

static bool work_tile(Shell *shell, Rect tile, int hat, bool is_owned, bool is_worn) {
    Ui *ui = shell->ui;
    const DungeonAssets *assets = dungeon_view_assets(runs_world_view(shell->runs)->view);
    Touch touch = ui_widget(ui, tile);
    TextStyle style = ui_plate(ui, tile, touch, ALIGN_CENTRE);
    Rect foot = {tile.x + 4, tile.y + 42, tile.width - 8, 36};
    style.size = 19;
    ui_caption(ui, (Rect){foot.x, tile.y + 8, foot.width, 34}, style,
               ui_word_in(ui, "hat", HATS[hat].name));
    if (is_owned) {
        style.size = is_worn ? 23 : 17;
        ui_caption(ui, foot, style, ui_word(ui, is_worn ? "hats.worn" : "hats.wear"));
    } else {
        icon_draw(ui->canvas, assets, ICON_STAR, v2(foot.x + 27, rect_middle(foot).y), 32, 0,
                  UI_WHITE);
        style.size = 26;
        ui_caption(ui, (Rect){foot.x + 36, foot.y, foot.width - 44, foot.height}, style,
                   ui_number(ui, HATS[hat].stars));
    }
    ui->chose |= touch.chosen && is_owned;
    return touch.chosen && is_owned;
}

static void show(Shell *shell, void *own) {
    int *hero = own;
    Ui *ui = shell->ui;
    Profile *profile = shell->profile;
    DungeonView *view = runs_world_view(shell->runs)->view;
    Vec2 middle = glms_vec2_scale(canvas_size(ui->canvas), 0.5f);
    int owned = dungeon_hats_owned(&profile->scores);
    Vec2 feet[HAT_COUNT];
    dungeon_view_advance(view, ui->frame.seconds);
    dungeon_view_draw_hats(view, *hero, owned, feet);
    Rect dialog = dungeon_parade_panel(ui, ui_word(ui, "hats"),
                                       (Rect){middle.x - 474, middle.y + 52, 948, 260});
    float top = 0;
    for (int hat = 0; hat < HAT_COUNT; hat++) {
        Rect tile = {feet[hat].x - 52, dialog.y + 22, 104, 88};
        if (ui_is_upright(ui) || hat == 0) { // on its side, each stays under its hat
            Rect cell = flow_cell(ui, tile, ui_is_upright(ui) ? 118 : FLOW_WHOLE);
            tile = ui_is_upright(ui) ? cell : tile;
            top = cell.y;
        }
        tile.y = top;
        if (work_tile(shell, tile, hat, hat < owned, hat == hat_worn(ui->comfort, *hero))) {
            profile->settings.comfort.hats[*hero] = (float)hat;
            profile_save_settings(profile);
        }
    }
    flow_passage(ui, (Rect){middle.x - 440, dialog.y + 138, 880, 44},
                 ui_style(ui, TONE_PLAIN, 22, ALIGN_CENTRE),
                 ui_phrase(ui, "hats.stars", ui_number(ui, dungeon_all_stars(&profile->scores)),
                           ui_number(ui, 3 * LEVEL_COUNT)));
    ui_option(ui, ui_dialog_button(ui, dialog, 0, 2), (Text){0},
              ui_phrase(ui, "seat.player", ui_number(ui, *hero + 1), (Text){0}), hero, MAX_PLAYERS);
    bool back = ui_back_button(ui, ui_dialog_button(ui, dialog, 1, 2));
    ui_navigate(ui);
    if (back) {
        stack_pop(shell->stack);
    }
}

const Screen DUNGEON_HATS = {"hats", sizeof(int), show, open_wardrobe};
