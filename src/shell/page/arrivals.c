#include "shell/page/arrivals.h"

#include "engine/platform/host.h"
#include "shell/editor_calls.h"
#include "shell/games.h"
#include "shell/launch.h"
#include "shell/maps/drops.h"
#include "shell/maps/proof_badge.h"
#include "shell/own_maps.h"
#include "shell/page/link.h"
#include "shell/scenarios.h"
#include "shell/screens/backup.h"
#include "shell/screens/maps.h"
#include "shell/screens/screens.h"
#include "shell/shell.h"

#include <inttypes.h>
#include <string.h>

static void *open_over_menu(Shell *shell, const Game *game, const Screen *screen) {
    shell_keep_work(shell);
    stack_close(shell->stack);
    shell_go_to_menu(shell, game);
    return stack_push(shell->stack, screen);
}

typedef struct {
    Link link;
    Proving proving;
    bool has_begun;
    char title[LABEL_NAME_SIZE];
} Invitation;

// The map joins the player's own, without replacing any.
static void play_map(Shell *shell, Invitation *invitation) {
    Path folder = shelf_maps_folder(shell->profile->shelf);
    Intake intake = {folder.text};
    intake_add_map(
        &intake, invitation->title,
        (Bytes){(uint8_t *)invitation->link.map.start, (size_t)invitation->link.map.length});
    if (intake.last.text[0]) {
        launch_new(shell, (LevelChoice){SCENARIO_OWN_MAP, .map = intake.last.text});
    } else {
        drops_report(shell->stack, shell->ui, shell->notice, &intake, MAP_KIND_COUNT);
    }
}

static void show_invitation(Shell *shell, void *own) {
    Invitation *invitation = own;
    Ui *ui = shell->ui;
    if (!shell_draw_backdrop(shell)) {
        return;
    }
    bool is_map = invitation->link.map.length > 0;
    bool is_rush = invitation->link.is_rush;
    const char *about_seed = is_rush ? "browser.about_rush" : "browser.about_endless";
    Rect dialog = ui_dialog(ui, v2(680, 300), ui_word(ui, "browser.invitation"));
    ui_caption(ui, flow_line(ui, (Rect){dialog.x + 24, dialog.y + 30, dialog.width - 48, 50}, 70),
               ui_style(ui, TONE_BRIGHT, 36, ALIGN_CENTRE), text_of(invitation->title));
    flow_passage(ui, (Rect){dialog.x + 40, dialog.y + 94, 600, 130},
                 ui_style(ui, TONE_PLAIN, 22, ALIGN_CENTRE),
                 ui_word(ui, is_map ? "browser.about_map" : about_seed));
    if (is_map) {
        if (!invitation->has_begun) { // only now is the game's data sure to be here
            proving_begin(&invitation->proving, invitation->link.map);
            invitation->has_begun = true;
        }
        proving_advance(&invitation->proving);
        proof_badge_draw(
            ui, flow_line(ui, (Rect){dialog.x + 24, dialog.y + 182, dialog.width - 48, 32}, 32),
            proof_badge_of(&invitation->proving));
    }
    bool play = ui_button_at(ui, ui_dialog_button(ui, dialog, 0, 2), ui_word(ui, "menu.play"));
    bool back = ui_back_button(ui, ui_dialog_button(ui, dialog, 1, 2));
    ui_navigate(ui);
    if (play && is_map) {
        play_map(shell, invitation);
    } else if (play && is_rush) {
        launch_new(shell, (LevelChoice){SCENARIO_RUSH, .seed = invitation->link.seed});
    } else if (play) {
        launch_new(shell, (LevelChoice){SCENARIO_ENDLESS, 1, .seed = invitation->link.seed});
    } else if (back) {
        stack_pop(shell->stack);
    }
}

static void close_invitation(void *own) {
    proving_release(&((Invitation *)own)->proving);
}

static const Screen INVITATION = {"invitation", sizeof(Invitation), show_invitation};

static void invite(Shell *shell, Link link) {
    Ui *ui = shell->ui;
    bool is_map = link.map.length > 0;
    const Game *game = is_map ? games_for_map(own_map_kind(link.map)) : games_for_endless();
    Invitation *invitation = open_over_menu(shell, game, &INVITATION);
    invitation->link = link;
    invitation->link.map.start = text_copy(stack_top_arena(shell->stack), link.map);
    arena_defer(stack_top_arena(shell->stack), close_invitation, invitation);
    const char *title_of_seed = link.is_rush ? "browser.shared_rush" : "browser.shared_seed";
    text_store(invitation->title, sizeof invitation->title,
               ui_phrase(ui, is_map ? "browser.shared_map" : title_of_seed,
                         ui_print(ui, "%" PRIu64, link.seed), (Text){0}));
    if (is_map) {
        own_map_store_title(invitation->title, sizeof invitation->title, link.map);
    }
}

void arrivals_take_link(Shell *shell) {
    char text[HOST_LINK_SIZE];
    if (!host_take_link(text)) {
        return;
    }
    Arena scratch = {0};
    Error error = {0};
    Link link;
    if (!link_read(&link, &scratch, text)) {
        error_set(&error, "%s", ui_word(shell->ui, "browser.bad_link").start);
    } else if (link.map.length == 0 ||
               own_map_can_read(link.map, ui_word(shell->ui, "browser.shared_map").start, &error)) {
        invite(shell, link);
    }
    notice_report(shell->notice, &error);
    arena_release(&scratch);
}

typedef struct {
    RunFileKind kind;
    Path name; // on the shelf
} Opening;

static void open_from_shelf(Shell *shell, void *own) {
    const Opening *opening = own;
    stack_pop(shell->stack);
    if (opening->kind == RUN_FILE_SAVE) {
        launch_save(shell, opening->name.text);
    } else {
        launch_replay(shell, opening->name.text);
    }
}

static const Screen OPENING = {"opening", sizeof(Opening), open_from_shelf};

// Its name comes from what it holds, so that it replaces only a copy of itself.
static void shelve_and_open(Shell *shell, const RunFile *file, Bytes bytes, Error *error) {
    Serial sum = {0};
    serial_bytes(&sum, bytes.data, bytes.size);
    RunFileKind kind = file->label.kind;
    Path name =
        shelf_name(kind, file->scenario.rules->name, path_format("%016" PRIx64, sum.hash).text);
    folder_make(shelf_path(shell->profile->shelf, kind, "").text);
    if (file_write(shelf_path(shell->profile->shelf, kind, name.text).text, bytes.data, bytes.size,
                   error)) {
        *(Opening *)open_over_menu(shell, games_named(file->scenario.rules->name), &OPENING) =
            (Opening){kind, name};
    }
}

static bool take_run_file(Shell *shell, const char *path) {
    Arena scratch = {0};
    Error error = {0};
    RunFile *file = ARENA_NEW(&scratch, RunFile, 1);
    Bytes bytes = file_read(&scratch, path, RUN_FILE_MAX_MEGABYTES, &error);
    bool is_run = bytes.data && run_file_open(file, bytes, path_name(path), games_rules(), &error);
    if (is_run) {
        shelve_and_open(shell, file, bytes, &error);
    }
    const char *dot = strrchr(path, '.');
    for (int kind = 0; kind < RUN_FILE_KIND_COUNT && dot; kind++) {
        is_run |= text_is(text_of(dot + 1), RUN_FILE_KIND_NAMES[kind]);
    }
    is_run |= (stack_has(shell->stack, &SCREEN_LOAD) || stack_has(shell->stack, &SCREEN_REPLAYS)) &&
              !own_map_is_named_so(path) && !intake_is_pack((Listing){&path, 1});
    if (is_run) {
        notice_report(shell->notice, &error);
    }
    arena_release(&scratch);
    return is_run;
}

static bool takes_maps_itself(const Shell *shell) {
    const Screen *top = stack_top(shell->stack);
    return top == shell->title || top == &SCREEN_OWN_MAPS || editor_calls()->game(shell->stack);
}

Listing arrivals_take_files(Shell *shell, Listing dropped) {
    Listing rest = {dropped.names};
    for (int i = 0; i < dropped.count; i++) {
        if (!backup_take(shell->profile, shell->ui, dropped.names[i],
                         stack_top(shell->stack) == &SCREEN_BACKUP) &&
            !take_run_file(shell, dropped.names[i])) {
            rest.names[rest.count++] = dropped.names[i];
        }
    }
    if (rest.count == 0 || (rest.count == dropped.count && takes_maps_itself(shell))) {
        return rest;
    }
    const Session *session = runs_session(shell->runs);
    bool is_in_game = session && session_driver(session) != DRIVER_DEMO &&
                      stack_top(shell->stack) != &SCREEN_PAUSE;
    if (rest.count == dropped.count && !is_in_game) {
        own_maps_show_dropped(shell, rest);
        return (Listing){0};
    }
    Path folder =
        shelf_maps_folder(shell->profile->shelf); // the screen that they were meant for may be gone
    Intake intake = drops_take_in(shell->ui, rest, &folder);
    drops_report(shell->stack, shell->ui, shell->notice, &intake, MAP_KIND_COUNT);
    return (Listing){0};
}
