#include "shell/page/sharing.h"

#include "engine/maze/proof_lines.h"
#include "engine/platform/host.h"
#include "shell/games.h"
#include "shell/mods/mods.h"
#include "shell/page/link.h"
#include "shell/scenarios.h"
#include "shell/screens/message.h"

#include <string.h>

static void give_link(Shell *shell, Link link) {
    char text[HOST_LINK_SIZE];
    if (link_write(text, link)) {
        host_give_link(text);
    } else if (proof_lines_cut(&link.map).length > 0 && link_write(text, link)) {
        host_give_link(text);
        notice_show_for(shell->notice, ui_word(shell->ui, "proof.too_long"), 6);
    } else {
        notice_show_for(shell->notice, ui_word(shell->ui, "browser.too_large"), 6);
    }
}

void sharing_give_file(Notice *notice, const char *path) {
    Arena scratch = {0};
    Error error = {0};
    Bytes file = file_read(&scratch, path, RUN_FILE_MAX_MEGABYTES, &error);
    if (notice_report(notice, &error)) {
        host_give_file(path_name(path), file);
    }
    arena_release(&scratch);
}

static bool can_be_won(Text map) {
    Arena scratch = {0};
    Scenario scenario = {games_for_map(own_map_kind(map))->rules, map, SCENARIO_OWN_MAP};
    bool loaded = scenario.rules->load(&scenario, &scratch, game_data(), "",
                                       ARENA_NEW(&scratch, Problems, 1), &(Error){0});
    arena_release(&scratch);
    return loaded;
}

// Does at once what `message` asks about, if it has no warning to give.
static void share(Shell *shell, Message message) {
    message.title = ui_word(shell->ui, "editor.unwinnable");
    message.agree = ui_word(shell->ui, "maps.share_anyway");
    if (message.text.length > 0) {
        message_show(shell->stack, shell->ui, message);
    } else {
        message.act(shell, message.subject, message.detail);
    }
}

static void give_map(Shell *shell, Text map, Text name) {
    if (name.length > 0) {
        host_give_file(name.start, (Bytes){(uint8_t *)map.start, (size_t)map.length});
    } else {
        give_link(shell, (Link){map});
    }
}

void sharing_give_map(Shell *shell, Text map, const char *name) {
    share(shell,
          (Message){.text = can_be_won(map) ? (Text){0} : ui_word(shell->ui, "maps.share_map"),
                    .act = give_map,
                    .subject = map,
                    .detail = text_of(name ? name : "")});
}

void sharing_give_map_file(Shell *shell, const char *path, bool as_link) {
    Arena scratch = {0};
    Error error = {0};
    Bytes file = own_map_load(&scratch, path, &error);
    if (notice_report(shell->notice, &error)) {
        sharing_give_map(shell, text_of_file(file), as_link ? NULL : path_name(path));
    }
    arena_release(&scratch);
}

// Each path is followed by a zero.
static void give_files(Shell *shell, Text paths, Text unused) {
    (void)unused;
    for (const char *path = paths.start; path < paths.start + paths.length;
         path += strlen(path) + 1) {
        sharing_give_file(shell->notice, path);
    }
}

void sharing_give_pack(Shell *shell, const OwnMap *pack) {
    Buffer paths = {0};
    Buffer warning = {0};
    for (const OwnMap *map = pack + 1; map <= pack + pack->pack_size; map++) {
        Arena scratch = {0};
        buffer_append(&paths, map->path, strlen(map->path) + 1);
        if (!can_be_won(own_map_text(&scratch, map->path))) {
            const char *lead = warning.size > 0 ? "" : ui_word(shell->ui, "maps.share_pack").start;
            buffer_print(&warning, "%s\n%s", lead, map->name);
        }
        arena_release(&scratch);
    }
    share(shell, (Message){.text = {(const char *)warning.data, (int)warning.size},
                           .act = give_files,
                           .subject = {(const char *)paths.data, (int)paths.size}});
    buffer_release(&paths);
    buffer_release(&warning);
}

bool sharing_corner_button(Ui *ui, int row, const char *key) {
    Rect rect = {canvas_size(ui->canvas).x - 216, 16 + 52 * (float)row, 200, 40};
    if (ui->is_phone) { // under the thumbs' own corner, unless it joins a menu
        rect = (Rect){rect.x - 20, 92 + (UI_FINGER + FLOW_GAP) * (float)row, 220, UI_FINGER};
    }
    return ui_button_at(ui, flow_cell(ui, rect, ui->flow.column), ui_word(ui, key));
}

void sharing_work_corner(Shell *shell) {
    const Run *run = runs_current(shell->runs);
    const Scenario *scenario = run->scenario;
    if (sharing_corner_button(shell->ui, 0, "browser.full_screen")) {
        shell->frame.toggles_full_screen = true;
    }
    if ((scenario->kind == SCENARIO_OWN_MAP || scenario_is_generated(scenario->kind)) &&
        sharing_corner_button(shell->ui, 1, "browser.copy_link")) {
        give_link(shell, (Link){scenario->kind == SCENARIO_OWN_MAP ? scenario->map : (Text){0},
                                run_summary(run).setup.seed, scenario->kind == SCENARIO_RUSH});
    }
}
