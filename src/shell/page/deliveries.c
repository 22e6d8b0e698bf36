#include "shell/page/deliveries.h"

#include "engine/platform/host.h"
#include "shell/editor_calls.h"
#include "shell/loading.h"

// The editor needs only the game whose map it has.
static const Game *game_needed(App *app) {
    const Game *edited = editor_calls()->game(app->stack);
    return edited ? edited : app->game;
}

static void show_failure(App *app, const Game *game) {
    Ui *ui = app->ui;
    Vec2 middle = glms_vec2_scale(canvas_size(ui->canvas), 0.5f);
    Text name = ui_word_in(ui, game->rules->name, "title");
    Menu menu = {v2(middle.x, middle.y + 10), ALIGN_CENTRE};
    ui_passage(ui, (Rect){middle.x - 320, middle.y - 100, 640, 100},
               ui_style(ui, TONE_PLAIN, 26, ALIGN_CENTRE),
               ui_phrase(ui, "browser.not_fetched", name, (Text){0}));
    bool again = ui_button(ui, &menu, ui_word(ui, "page.again"));
    bool back = ui_back_button(ui, menu_row(ui, &menu));
    ui_navigate(ui);
    if (again || back) {
        host_fetch_again();
    }
    if (back) {
        app_go_to_menu(app, NULL);
    }
}

bool deliveries_are_in(App *app) {
    const Game *game = game_needed(app);
    Delivery delivery = game ? host_fetch(game->rules->name) : (Delivery){1};
    if (delivery.share == 1) {
        return true;
    }
    app->ui->look = LOOK_NIGHT;
    app->loading = true;
    draw_night_sky(app->ui);
    if (delivery.has_failed) {
        show_failure(app, game);
        return false;
    }
    draw_progress(app->ui, delivery.share);
    if (app->ui->frame.pressed[KEY_ESCAPE]) {
        app_go_to_menu(app, NULL);
    }
    return false;
}
