// Saves and autosaves, and seeing that no run is lost when another takes its place.
#include "engine/ui/translate.h"
#include "shell/runs/private.h"
#include "shell/scenarios.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

enum { MOST_LEFT_SAVES = 5 }; // of each game

// By the level or the map; or else by the seed. Two players have their own.
static Path autosave_name(const Run *run) {
    const Scenario *scenario = run->scenario;
    char board[BOARD_SIZE];
    scenario_name_board(board, scenario);
    if (scenario->kind == SCENARIO_OWN_MAP) { // two maps may have one title
        snprintf(board, sizeof board, "%s-map-%016" PRIx64, scenario->rules->name,
                 scenario->world_hash);
    }
    Setup setup = run_summary(run).setup;
    const char *lead = setup_players(setup) > 1 ? "pair-auto" : "auto";
    Path slot = scenario->kind == SCENARIO_OWN_MAP || scenario->kind == SCENARIO_LEVEL
                    ? path_format("%s", lead)
                    : path_format("%s-%" PRIu64, lead, setup.seed);
    return shelf_name(RUN_FILE_SAVE, board, slot.text);
}

Path runs_find_unfinished(Runs *runs) {
    Arena scratch = {0};
    Path stem = autosave_name(runs_current(runs));
    *strrchr(stem.text, '.') = '\0';
    Listing saves = shelf_list(runs->profile->shelf, &scratch, RUN_FILE_SAVE, stem.text);
    Path found = {0};
    for (int i = 0; i < saves.count && !found.text[0]; i++) {
        Path path = shelf_path(runs->profile->shelf, RUN_FILE_SAVE, saves.names[i]);
        if (strchr(". ", saves.names[i][strlen(stem.text)]) && // and no longer seed
            scenario_open_file(&scratch, path.text, RUN_FILE_SAVE, runs->world_view->game,
                               &(Error){0})) {
            found = path_format("%s", saves.names[i]);
        }
    }
    arena_release(&scratch);
    return found;
}

// Like "dungeon-kept-1700000000.save".
static Path dated_save_name(const Runs *runs, const char *lead) {
    return shelf_name(RUN_FILE_SAVE, runs->world_view->game->rules->name,
                      path_format("%s%" PRIu64, lead, (uint64_t)time(NULL)).text);
}

void runs_save(Runs *runs, const char *name, const char *title) {
    Label label;
    runs_make_label(runs, &label, RUN_FILE_SAVE, title);
    shelf_put(runs->profile->shelf, name, runs_current(runs), &label);
}

static void add_save(Runs *runs, const char *lead, const char *title) {
    Label label;
    runs_make_label(runs, &label, RUN_FILE_SAVE, title);
    shelf_add(runs->profile->shelf, dated_save_name(runs, lead).text, runs_current(runs), &label);
}

void runs_save_new(Runs *runs, const char *title) {
    add_save(runs, "", title);
}

bool runs_set_aside(Runs *runs, const char *name) {
    Error error = {0};
    shelf_rename(runs->profile->shelf, name, dated_save_name(runs, RUNS_SET_ASIDE).text, &error);
    return notice_report(runs->profile->notice, &error);
}

void runs_save_moment(Runs *runs, const char *name, const char *title) {
    Arena scratch = {0};
    shelf_finish(runs->profile->shelf);
    const RunFile *old =
        scenario_open_file(&scratch, shelf_path(runs->profile->shelf, RUN_FILE_SAVE, name).text,
                           RUN_FILE_SAVE, runs->world_view->game, &(Error){0});
    bool is_another = old && old->label.play_ticks != run_summary(runs_current(runs)).play_ticks;
    arena_release(&scratch);
    if (!is_another || runs_set_aside(runs, name)) {
        runs_save(runs, name, title);
    }
}

void runs_autosave(Runs *runs) {
    Label label;
    runs_make_label(runs, &label, RUN_FILE_SAVE, ui_english(runs->devices->ui, "slot.auto").start);
    shelf_put_in_slot(runs->profile->shelf, &runs->stored.autosave,
                      autosave_name(runs_current(runs)).text, runs_current(runs), &label);
    runs->stored.autosaved_at = session_ticks_moved(runs->session);
}

void runs_note_failed_write(Runs *runs) {
    runs->stored.autosaved_at = -1;
}

bool runs_has_unsaved_play(const Runs *runs) {
    return runs_can_save(runs) && session_ticks_moved(runs->session) != runs->stored.autosaved_at;
}

void runs_autosave_if_played(Runs *runs) {
    runs_conclude(runs);
    if (runs_has_unsaved_play(runs)) {
        runs_autosave(runs);
    }
}

// Waits for the run's last save. If that failed, it stops the player once.
static bool may_let_go(Runs *runs, Error *error) {
    shelf_finish(runs->profile->shelf);
    ShelfResult result = shelf_take_result(runs->profile->shelf);
    if (result.failed && !runs->stored.may_go_unsaved) {
        runs->stored.may_go_unsaved = true;
        runs_note_failed_write(runs);
        return error_set(error, "%s",
                         ui_phrase(runs->devices->ui, "notice.not_kept",
                                   ui_message(runs->devices->ui, text_of(result.error.text)),
                                   (Text){0})
                             .start);
    }
    notice_report(runs->profile->notice, &result.error);
    return true;
}

bool runs_leave_behind(Runs *runs, const Slot *spared, Error *error) {
    add_save(runs, RUNS_LEFT_BEHIND, ui_english(runs->devices->ui, "slot.left").start);
    if (!may_let_go(runs, error)) {
        return false;
    }
    if (runs->stored.may_go_unsaved) {
        return true;
    }
    if (strcmp(runs->stored.autosave.name, spared->name) != 0) {
        shelf_empty_slot(runs->profile->shelf, &runs->stored.autosave);
    }
    runs_prune(runs, RUN_FILE_SAVE, RUNS_LEFT_BEHIND, MOST_LEFT_SAVES);
    return true;
}

bool runs_keep_before_loading(Runs *runs, const Run *loaded, const Slot *slot, Error *error) {
    if (!runs_can_save(runs)) {
        return true;
    }
    const Run *run = runs_current(runs);
    bool is_same_game = strcmp(autosave_name(run).text, autosave_name(loaded).text) == 0 &&
                        run_summary(run).setup.seed == run_summary(loaded).setup.seed;
    if (is_same_game && session_ticks_moved(runs->session) > 0) {
        return runs_leave_behind(runs, slot, error);
    }
    runs_autosave_if_played(runs);
    return may_let_go(runs, error);
}

void runs_keep(Runs *runs) {
    runs_autosave_if_played(runs);
    runs_keep_replay(runs);
    if (runs_is_players(runs)) {
        runs_record_if_asked(runs);
    }
}
