#include "shell/page/deliveries.h"

#include "engine/platform/host.h"
#include "shell/editor_calls.h"
#include "shell/loading.h"

// The editor needs only the game whose map it has.
static const Game *game_needed(Shell *shell) {
    const Game *edited = editor_calls()->game(shell->stack);
    return edited ? edited : shell->game;
}

Text deliveries_explain(Ui *ui, FetchFault fault, Text name) {
    static const char *const KEYS[] = {[FETCH_FINE] = "browser.not_fetched",
                                       [FETCH_BROKEN] = "browser.not_fetched",
                                       [FETCH_UNREACHABLE] = "browser.unreachable",
                                       [FETCH_OUTDATED] = "page.outdated",
                                       [FETCH_NO_ROOM] = "browser.no_room"};
    return ui_phrase(ui, KEYS[fault], name, (Text){0});
}

static void show_failure(Shell *shell, const Game *game) {
    Ui *ui = shell->ui;
    Vec2 middle = glms_vec2_scale(canvas_size(ui->canvas), 0.5f);
    Text name = ui_word_in(ui, game->rules->name, "title");
    FetchFault fault = host_fetch_fault();
    Menu menu = {v2(middle.x, middle.y + 10), ALIGN_CENTRE};
    float width = glm_min(640, 2 * middle.x - 40);
    ui_passage(ui, (Rect){middle.x - width / 2, middle.y - 100 - (640 - width) / 2, width, 100},
               ui_style(ui, TONE_PLAIN, 26, ALIGN_CENTRE), deliveries_explain(ui, fault, name));
    bool again =
        ui_button(ui, &menu, ui_word(ui, fault == FETCH_OUTDATED ? "page.reload" : "page.again"));
    bool back = ui_back_button(ui, menu_row(ui, &menu));
    ui_navigate(ui);
    if (again && fault == FETCH_OUTDATED) {
        host_reload();
    } else if (again || back) {
        host_fetch_again();
    }
    if (back) {
        shell_go_to_menu(shell, NULL);
    }
}

bool deliveries_are_in(Shell *shell) {
    const Game *game = game_needed(shell);
    Delivery delivery = game ? host_fetch(game->rules->name) : (Delivery){1};
    if (delivery.share == 1) {
        return true;
    }
    shell->ui->look = LOOK_NIGHT;
    shell->frame.loading = true;
    draw_night_sky(shell->ui);
    if (delivery.has_failed) {
        show_failure(shell, game);
        return false;
    }
    draw_progress(shell->ui, delivery.share);
    Vec2 middle = glms_vec2_scale(canvas_size(shell->ui->canvas), 0.5f);
    Rect button = {middle.x - 110, middle.y + 60, 220, UI_FINGER};
    if (shell->ui->by_touch ? ui_back_button(shell->ui, button)
                            : shell->ui->frame.pressed[KEY_ESCAPE]) {
        shell_go_to_menu(shell, NULL);
    }
    return false;
}
