#include "shell/page/installing.h"

#include "engine/platform/offline.h"
#include "shell/page/deliveries.h"
#include "shell/page/sharing.h"

enum { MEGABYTE = 1000 * 1000 };

static Text describe(Ui *ui, Offline offline) {
    if (offline.missing_bytes == 0) {
        return ui_word(ui, "offline.whole");
    }
    if (offline.fault != FETCH_FINE && !offline.is_gathering) {
        return deliveries_explain(ui, offline.fault, ui_word(ui, "title"));
    }
    Text megabytes = ui_number(ui, (offline.missing_bytes + MEGABYTE - 1) / MEGABYTE);
    return ui_phrase(ui, offline.is_gathering ? "offline.coming" : "offline.rest", megabytes,
                     (Text){0});
}

static void show(Shell *shell, void *own) {
    (void)own;
    Ui *ui = shell->ui;
    Offline offline = host_offline();
    if (!shell_draw_backdrop(shell)) {
        return;
    }
    bool needs_menu = !offline.can_install && !offline.is_installed;
    Rect dialog = ui_dialog(ui, v2(860, needs_menu ? 380 : 300), ui_word(ui, "offline"));
    Rect room = {dialog.x + 50, dialog.y + 36, dialog.width - 100, 76};
    flow_passage(ui, room, ui_style(ui, TONE_PLAIN, 24, ALIGN_CENTRE),
                 ui_word(ui, "offline.about"));
    room.y += room.height;
    Rect bar = flow_line(ui, (Rect){room.x + 80, room.y, room.width - 160, 8}, 8);
    canvas_rect(ui->canvas, bar, colour_faded(UI_DIM, 0.3f));
    bar.width *= 1 - (float)offline.missing_bytes / (float)offline.total_bytes;
    canvas_rect(ui->canvas, bar, UI_ACCENT);
    room.y += 24;
    flow_passage(ui, room, ui_style(ui, TONE_BRIGHT, 22, ALIGN_CENTRE), describe(ui, offline));
    room.y += room.height;
    if (needs_menu) {
        flow_passage(ui, room, ui_style(ui, TONE_QUIET, 20, ALIGN_CENTRE),
                     ui_word(ui, "offline.by_menu"));
    }
    bool has_work = offline.missing_bytes > 0 && !offline.is_gathering;
    bool is_outdated = offline.fault == FETCH_OUTDATED;
    bool go = has_work && ui_button_at(ui, ui_dialog_button(ui, dialog, 0, 2),
                                       ui_word(ui, is_outdated ? "page.reload" : "offline.gather"));
    bool back = ui_back_button(ui, ui_dialog_button(ui, dialog, has_work, 1 + has_work));
    ui_navigate(ui);
    if (go && is_outdated) {
        host_reload();
    } else if (go) {
        host_gather_everything();
    } else if (back) {
        stack_pop(shell->stack);
    }
}

static const Screen SCREEN_OFFLINE = {"offline", 0, show};

void installing_work_corner(Shell *shell) {
    Offline offline = host_offline();
    if (offline.is_possible && sharing_corner_button(shell->ui, 0, "offline")) {
        stack_push(shell->stack, &SCREEN_OFFLINE);
    }
    if (offline.can_install &&
        sharing_corner_button(shell->ui, offline.is_possible, "offline.install")) {
        host_install();
    }
}
