// What the app does around a run: scores, ghosts, autosaves and the switch for rewinding; and its
// fonts.
#include "games/dungeon/game.h"
#include "games/tale/game.h"
#include "games/tale/rules/input.h"
#include "shell/launch.h"
#include "shell/scenarios.h"
#include "support/app_kit.h"
#include "tools/scenes/scenes.h"

#include <string.h>

static const char CORRIDOR[] =
    "facing = east\n%%%%%%%%%%%%%%%%%%%%\n%P   ..............%\n%%%%%%%%%%%%%%%%%%%%\n";

// Each frame is six ticks.
static void hold(App *app, Key key, int frames) {
    Frame frame = {.seconds = 0.1001f, .width = 64, .height = 64};
    frame.held[key] = true;
    for (int i = 0; i < frames; i++) {
        assert_true(app_frame(app, &frame));
    }
}

static void run_to_the_end(App *app) {
    for (int i = 0; i < 200 && !runs_is_concluded(app->runs); i++) {
        hold(app, KEY_W, 1);
    }
    assert_true(runs_new_score(app->runs)->won);
}

TEST(the_ghost_runs_the_best_run_of_the_same_difficulty) {
    App *app = test_app_in_menu(&DUNGEON);
    LevelChoice corridor = {SCENARIO_OWN_MAP, .map = test_text_file(CORRIDOR)};
    launch_new(app->shell, corridor);
    assert_null(session_ghost(runs_session(app->runs)));
    hold(app, KEY_W, 50);
    Vec3 best = run_summary(runs_current(app->runs)).eye;
    int tick = runs_current(app->runs)->tick;
    run_to_the_end(app);

    launch_new(app->shell, corridor);
    hold(app, KEY_NONE, 60);
    run_to_the_end(app);

    launch_new(app->shell, corridor);
    hold(app, KEY_NONE, 50);
    assert_int_equal(runs_current(app->runs)->tick, tick);
    assert_at(run_summary(session_ghost(runs_session(app->runs))).eye, best, 0.1f);
    assert_between(vec3_distance(run_summary(runs_current(app->runs)).eye, best), 10, 30);

    app->profile->settings.difficulty = DIFFICULTY_HARD;
    launch_new(app->shell, corridor);
    assert_null(session_ghost(runs_session(app->runs)));
}

TEST(a_score_is_marked_if_its_run_was_rewound_and_rewinding_can_be_switched_off) {
    App *app = test_app_in_menu(&DUNGEON);
    LevelChoice corridor = {SCENARIO_OWN_MAP, .map = test_text_file(CORRIDOR)};
    for (int allowed = 0; allowed < 2; allowed++) {
        app->profile->settings.rewind = allowed;
        launch_new(app->shell, corridor);
        hold(app, KEY_W, 40);
        int tick = runs_current(app->runs)->tick;
        hold(app, KEY_Q, 5);
        assert_int_equal(runs_current(app->runs)->tick < tick, allowed);
        run_to_the_end(app);
        assert_int_equal(runs_new_score(app->runs)->rewound, allowed);
        assert_int_equal(runs_new_score(app->runs)->speed, 0);
    }
}

TEST(leaving_makes_an_autosave_which_goes_when_its_run_ends) {
    App *app = test_app_in_menu(&DUNGEON);
    launch_new(app->shell, (LevelChoice){SCENARIO_OWN_MAP, .map = test_text_file(CORRIDOR)});
    hold(app, KEY_W, 40);
    uint64_t hash = run_hash(runs_current(app->runs));
    shell_go_to_menu(app->shell, &DUNGEON);
    Listing saves = shelf_list(app->profile->shelf, &test_arena, RUN_FILE_SAVE, "dungeon");
    assert_int_equal(saves.count, 1);
    launch_save(app->shell, saves.names[0]);
    assert_int_equal(run_hash(runs_current(app->runs)), hash);
    run_to_the_end(app);
    assert_int_equal(shelf_list(app->profile->shelf, &test_arena, RUN_FILE_SAVE, "dungeon").count,
                     0);
}

TEST(starting_over_leaves_an_autosave_behind_and_only_five_stay) {
    App *app = test_app_in_menu(&DUNGEON);
    launch_new(app->shell, (LevelChoice){SCENARIO_OWN_MAP, .map = test_text_file(CORRIDOR)});
    for (int i = 1; i <= 7; i++) {
        hold(app, KEY_NONE, 1);
        runs_autosave(app->runs);
        DUNGEON.restart(app->shell);
        assert_int_equal(
            shelf_list(app->profile->shelf, &test_arena, RUN_FILE_SAVE, "dungeon-left-").count,
            int_min(i, 5));
        assert_int_equal(shelf_list(app->profile->shelf, &test_arena, RUN_FILE_SAVE, "").count,
                         int_min(i, 5));
    }
}

TEST(a_load_that_cannot_save_the_run_in_progress_is_refused_once) {
    App *app = test_app_in_menu(&DUNGEON);
    launch_new(app->shell, (LevelChoice){SCENARIO_OWN_MAP, .map = test_text_file(CORRIDOR)});
    const char *save = test_text_file("");
    assert_true(run_write(runs_current(app->runs), RUN_FILE_SAVE, save, &(Error){0}));
    assert_true(file_write(path_format("%s/saves", app->profile->folder).text, "", 0, &(Error){0}));
    hold(app, KEY_NONE, 2);
    Error error = {0};
    assert_false(runs_load(app->runs, save, RUN_FILE_SAVE, &DUNGEON, &error));
    assert_mentions(error.text, "could not be saved");
    assert_int_equal(runs_current(app->runs)->tick, 12);
    assert_true(runs_load(app->runs, save, RUN_FILE_SAVE, &DUNGEON, &(Error){0}));
    assert_int_equal(runs_current(app->runs)->tick, 0);
}

TEST(a_score_is_marked_if_any_of_its_run_was_at_another_speed_even_before_a_save) {
    App *app = test_app_in_menu(&DUNGEON);
    launch_new(app->shell, (LevelChoice){SCENARIO_OWN_MAP, .map = test_text_file(CORRIDOR)});
    hold(app, KEY_NONE, 25);
    int tick = runs_current(app->runs)->tick;
    app->profile->settings.speed = 50;
    hold(app, KEY_W, 10);
    assert_near(runs_current(app->runs)->tick - tick, 30, 1);
    app->profile->settings.speed = 100;
    hold(app, KEY_W, 1);
    shell_go_to_menu(app->shell, &DUNGEON);
    launch_save(app->shell,
                shelf_list(app->profile->shelf, &test_arena, RUN_FILE_SAVE, "dungeon").names[0]);
    run_to_the_end(app);
    assert_int_equal(scores_at(&app->profile->scores, 0)->speed, 50);
    assert_true(run_seek(runs_current(app->runs), 0));
    assert_int_equal(run_verify(runs_current(app->runs)), -1);
}

typedef struct {
    const char *wanted;
    Vec2 middle;
} Sighting;

static void look_for(void *context, Text text, Vec2 middle) {
    Sighting *sighting = context;
    char line[256];
    text_store(line, sizeof line, text);
    if (strstr(line, "\u2026") && !strstr(line, "Walled")) { // a map's title may be any length
        fail_msg("%s is cut short", line);
    }
    sighting->middle = strcmp(line, sighting->wanted) == 0 ? middle : sighting->middle;
}

// In units. Fails if any text on the screen is cut short.
static Vec2 place_of(App *app, const char *text, int width, float text_size) {
    Sighting sighting = {text};
    app->profile->settings.comfort.text_size = text_size;
    canvas_listen(app->ui->canvas, look_for, &sighting);
    assert_true(app_frame(app, &(Frame){.width = width, .height = 72}));
    canvas_listen(app->ui->canvas, NULL, NULL);
    return glms_vec2_scale(sighting.middle, 10);
}

TEST(the_editors_panels_and_pages_grow_with_the_text_and_cut_none_of_it) {
    const float margin = 13;
    App *app = test_app_in_menu(&DUNGEON);
    assert_true(scene_stage(scene_find("editor-help"), app));
    for (int width = 96; width <= 128; width += 32) {
        float usual = place_of(app, "Monsters", width, 100).x - margin;
        assert_near((place_of(app, "Monsters", width, 140).x - margin) / usual, 1.4, 0.05);
    }
    assert_true(scene_stage(scene_find("editor-resize"), app));
    float usual = place_of(app, "Cancel", 128, 100).y - 360;
    assert_near((place_of(app, "Cancel", 128, 140).y - 360) / usual, 1.4, 0.05);
}

static void assert_drawable(const App *app, Text text) {
    while (text.length > 0) {
        uint32_t letter = text_next_character(&text);
        for (FontId font = 0; font < FONT_COUNT; font++) {
            if (!canvas_has_letter(app->ui->canvas, font, letter)) {
                fail_msg("font %d has no U+%04X", font, letter);
            }
        }
    }
}

TEST(every_font_has_accented_greek_and_cyrillic_names_and_every_letter_of_the_words) {
    App *app = test_app_in_menu(&DUNGEON);
    assert_drawable(app, text_of("Zoë Łukasz Şahin Ștefan Nguyễn Þór Ångström Dvořák Győző"));
    assert_drawable(app, text_of("Αριάδνη Θησεύς Ψυχή Фёдор Щукин Їжак Ґалаґан Ђорђе"));
    for (int i = 0; i < app->ui->language->texts.count; i++) {
        assert_drawable(app, app->ui->language->texts.items[i].value);
    }
    assert_false(canvas_has_letter(app->ui->canvas, FONT_TEXT, 0x10FFFD));
}

TEST(a_save_in_a_cutscene_has_its_still_for_a_picture) {
    Options options = options_defaults();
    App *app = app_open(&test_arena, &options, true, ARENA_NEW(&test_arena, Error, 1));
    shell_go_to_menu(app->shell, &TALE);
    launch_new(app->shell, (LevelChoice){0});
    run_step(runs_current(app->runs), (Input){.command = COMMAND_CONTINUE}); // past the prologue
    assert_true(app_frame(app, &(Frame){TICK_SECONDS, 64, 36}));
    runs_save(app->runs, "tale-still.save", "Still");
    shelf_finish(app->profile->shelf);
    Path path = shelf_path(app->profile->shelf, RUN_FILE_SAVE, "tale-still.save");
    const RunFile *file =
        scenario_open_file(&test_arena, path.text, RUN_FILE_SAVE, &TALE, app->error);
    assert_non_null(file);
    int lit = 0;
    for (int x = 0; x < PICTURE_WIDTH; x++) {
        lit += file->label.picture[PICTURE_HEIGHT / 2][x][2] > 16;
    }
    assert_true(lit > PICTURE_WIDTH / 4);
}
