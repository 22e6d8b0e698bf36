// The player's own maps in the app: packs, dropped files, closing the editor, and the bots' trials.
#include "editor/screens/entry.h"
#include "games/dungeon/game.h"
#include "games/tale/game.h"
#include "shell/maps/intake.h"
#include "shell/own_maps.h"
#include "shell/screens/maps.h"
#include "support/app_kit.h"

#include <stdio.h>
#include <string.h>

static void put(const char *folder, const char *name, const char *text) {
    test_put(folder, name, (Bytes){(uint8_t *)text, strlen(text)});
}

TEST(a_dropped_folder_is_a_pack_that_is_played_in_order_with_a_board_for_each_map) {
    const char *folder = test_folder();
    put(folder, "pack/10.csv", "Tenth\n3,1,1\n");
    put(folder, "pack/2.lay", "Second\n%P.%\n");
    put(folder, "pack/3.txt", "Temple\n-MTX\n");
    App *app = test_app_in_menu(&DUNGEON);
    stack_push(app->stack, &SCREEN_OWN_MAPS);
    test_frame(app, (Frame){.dropped = {(const char *[]){path_format("%s/pack", folder).text}, 1}});
    assert_string_equal(test_screen(app), "message"); // of where the temple went
    test_press(app, KEY_ENTER);
    test_press(app, KEY_ENTER);
    assert_string_equal(run_summary(runs_current(app->runs)).place, "Second");
    test_win_and_go_on(app);
    assert_string_equal(run_summary(runs_current(app->runs)).place, "Tenth");

    shell_go_to_menu(app->shell, &DUNGEON);
    stack_push(app->stack, &SCREEN_OWN_MAPS);
    test_press(app, KEY_ENTER);
    assert_string_equal(run_summary(runs_current(app->runs)).place, "Tenth");
    test_win_and_go_on(app);
    assert_int_equal(app->profile->scores.count, 2);
    assert_string_not_equal(scores_at(&app->profile->scores, 0)->board,
                            scores_at(&app->profile->scores, 1)->board);
}

TEST(a_map_that_is_taken_in_never_replaces_another) {
    const char *outside = test_folder();
    const char *maps = test_folder();
    Path path = path_format("%s/a.txt", outside);
    put(maps, "a.txt", "3,1\n");
    put(outside, "a.txt", "3,1,1\n");
    for (int i = 0; i < 2; i++) {
        Intake intake = {maps};
        intake_add_files(&intake, (Listing){(const char *[]){path.text}, 1}, "Pack");
        assert_string_equal(path_name(intake.last.text), "a 2.txt");
    }
    assert_string_equal((char *)test_read(path_format("%s/a.txt", maps).text).data, "3,1\n");
    remove(path_format("%s/a 2.txt", maps).text);
}

TEST(a_typed_name_cannot_leave_its_folder) {
    assert_string_equal(own_map_safe_name(text_of("../../etc/x")).text, "etc x");
    assert_string_equal(own_map_safe_name(text_of(" .. ")).text, "");
    assert_string_equal(own_map_safe_name(text_of("迷宫 %s")).text, "迷宫 %s");
}

TEST(unsaved_work_is_asked_about_before_a_drop_or_closing_and_a_bad_drop_loses_nothing) {
    App *app = test_app_in_menu(NULL);
    const char *path = test_text_file("# Kept\n3,1,0\n");
    EDITOR.start(app->shell, path);
    Editor *editor = editor_of(app->stack);
    draft_put(editor->draft, (Cell){2, 0}, PIECE_GEM);
    draft_commit(editor->draft);
    test_frame(app, (Frame){.dropped = {(const char *[]){test_text_file("3,1,78\n")}, 1}});
    assert_mentions(notice_text(app->notice), ":1:5: \"78\" is not a cell");
    test_frame(app, (Frame){.dropped = {(const char *[]){test_text_file("-MTX\n")}, 1}});
    assert_string_equal(test_screen(app), "editor-ask");
    test_press(app, KEY_ESCAPE);
    assert_int_equal(draft_at(editor->draft, (Cell){2, 0}), PIECE_GEM);

    assert_true(test_frame(app, (Frame){.closing = true}));
    assert_string_equal(test_screen(app), "editor-ask");
    assert_false(test_frame(app, test_pressing(KEY_ENTER)));
    assert_string_equal((char *)test_read(path).data, "# Kept\n3,1,2\n");
    assert_false(EDITOR.has_unsaved_work(app->profile->shelf));
}

TEST(a_temple_is_played_from_the_cursor_past_its_cutscene_and_leaves_no_trace) {
    App *app = test_app_in_menu(NULL);
    EDITOR.start(app->shell, test_text_file("-M-----\n- -----\n-    TX\n-------\n"));
    Editor *editor = editor_of(app->stack);
    editor->pinned = (Cell){2, 2};
    test_press(app, KEY_P);
    assert_string_equal(test_screen(app), "playtest");
    assert_near(run_summary(runs_current(app->runs)).eye.x / TALE.cell_metres, 2.5, 0.01);
    session_hand_over(runs_session(app->runs), DRIVER_BOT, (BotOrders){0}, -1);
    for (int i = 0; i < 300 && runs_session(app->runs); i++) {
        bool in_cutscene = run_summary(runs_current(app->runs)).waiting;
        session_set_driver(runs_session(app->runs), in_cutscene ? DRIVER_PLAYER : DRIVER_BOT);
        test_press(app, KEY_NONE);
    }
    assert_mentions(notice_text(app->notice), "You won");
    assert_string_equal(test_screen(app), "editor");
    assert_int_equal(draft_at(editor->draft, (Cell){1, 0}), editor->draft->legend->start);
    assert_int_equal(app->profile->scores.count, 0);
    assert_int_equal(shelf_list(app->profile->shelf, &test_arena, RUN_FILE_REPLAY, "").count, 0);
}

static void release_trials(void *trials) {
    trials_release(trials);
}

static const Trials *tried(const char *map) {
    Trials *trials = ARENA_NEW(&test_arena, Trials, 1);
    arena_defer(&test_arena, release_trials, trials);
    assert_true(
        trials_begin(trials, &DUNGEON, text_of(map), "map", DIFFICULTY_NORMAL, &(Error){0}));
    while (trials->running) {
        trials_advance(trials, 7);
    }
    assert_int_equal(trials->tallies[BOT_KIND_CASUAL].games +
                         trials->tallies[BOT_KIND_EXPERT].games,
                     TRIALS_GAMES);
    return trials;
}

TEST(the_bots_win_an_empty_corridor_and_die_in_a_guarded_one) {
    const Trials *safe = tried("%P....................%\n");
    assert_int_equal(safe->tallies[BOT_KIND_CASUAL].wins, 20);
    assert_int_equal(trials_hotspot_count(safe), 0);
    assert_between(trials_par(safe) * TICKS_PER_SECOND -
                       safe->tallies[BOT_KIND_CASUAL].win_ticks[19],
                   0, 7 * TICKS_PER_SECOND);

    const Trials *deadly = tried("normal.health = 1\n%%%%%%%%%\n%P. G  .%\n");
    int deaths = 0;
    for (int i = 0; i < trials_hotspot_count(deadly); i++) {
        deaths += trials_hotspot(deadly, i)->deaths;
        assert_int_equal(trials_hotspot(deadly, i)->cell.y, 1);
    }
    assert_int_equal(deaths, TRIALS_GAMES);
    assert_int_equal(trials_par(deadly), 0);
}
