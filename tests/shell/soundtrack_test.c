// What the real app sounds like, as both games are played.
#include "games/dungeon/game.h"
#include "games/dungeon/rules/state.h"
#include "games/tale/screens/screens.h"
#include "games/tale/view/cutscene.h"
#include "shell/app.h"
#include "shell/app_loop.h"
#include "shell/launch.h"
#include "shell/screens/screens.h"
#include "support/listening.h"
#include "support/tale_stage.h"
#include "tools/scenes/scenes.h"

#include <string.h>

static Slice heard;

// For the slower tests, whose code the others also run.
static void skip_if_sanitized(void) {
    if (SANITIZED) {
        skip();
    }
}

static Options small_options(void) {
    Options options = options_defaults();
    options.width = options.height = 32;
    options.quality = QUALITY_LOW;
    return options;
}

// At full volume, with the effects off.
static App *open_app(const Game *game) {
    Options options = small_options();
    App *app = app_open_overheard(&test_arena, &options, ARENA_NEW(&test_arena, Error, 1));
    assert_non_null(app);
    app->profile->settings.volume = app->profile->settings.music = 100;
    app->profile->settings.effects = 0;
    app->shell->god = true;
    shell_go_to_menu(app->shell, game);
    return app;
}

static void show_frame(App *app, Frame frame) {
    frame.seconds = SLICE_SECONDS;
    frame.width = frame.height = 32;
    assert_true(app_frame(app, &frame));
    assert_false(notice_is_fault(app->notice));
}

static void hold_key(App *app, Key key, int slices) {
    Frame frame = {0};
    frame.held[key] = true;
    for (int i = 0; i < slices; i++) {
        show_frame(app, frame);
        slice_take(&heard, app->devices.audio);
    }
}

static void idle(App *app, int slices) {
    hold_key(app, KEY_NONE, slices);
}

static void press(App *app, Key key) {
    Frame frame = {.last_pressed = key};
    frame.pressed[key] = true;
    show_frame(app, frame);
    slice_take(&heard, app->devices.audio);
}

#define HOLD_UNTIL(app, key, condition)                                                            \
    for (int waited = 0; !(condition); waited++) {                                                 \
        assert_between(waited, 0, 300);                                                            \
        hold_key(app, key, 1);                                                                     \
    }

static const DungeonState *play_maze(App *app, const char *map) {
    launch_new(app->shell, (LevelChoice){SCENARIO_OWN_MAP, .map = test_text_file(map)});
    return runs_current(app->runs)->state;
}

TEST(the_chase_music_stops_at_once_on_a_gem_and_is_there_in_a_rewind_a_load_and_a_replay) {
    Specimen explore = specimen_of_tune("dungeon/explore", 6);
    Specimen chase = specimen_of_tune("dungeon/chase", 3);
    Specimen power = specimen_of_tune("dungeon/power", 1);
    App *app = open_app(&DUNGEON);
    const DungeonState *state =
        play_maze(app, "facing = east\n%%%%%%%%%%%%%%%%%%%%%%%%%%\n"
                       "%1    P       o         .%\n%%%%%%%%%%%%%%%%%%%%%%%%%%\n");
    idle(app, 15);
    assert_sounds_like(&heard, explore);
    HOLD_UNTIL(app, KEY_NONE, state->monsters[0].mode == MONSTER_CHASE);
    hold_key(app, KEY_W, 8);
    assert_sounds_like(&heard, chase);
    runs_save(app->runs, "dungeon-chased.save", "Chased");
    HOLD_UNTIL(app, KEY_W, state->heroes[0].power > 0);
    hold_key(app, KEY_W, 1);
    assert_sounds_like(&heard, power);

    HOLD_UNTIL(app, KEY_Q, state->heroes[0].power == 0);
    hold_key(app, KEY_Q, 4);
    assert_sounds_like(&heard, chase);
    HOLD_UNTIL(app, KEY_W, state->heroes[0].power > 0);
    launch_save(app->shell, "dungeon-chased.save");
    idle(app, 5);
    assert_sounds_like(&heard, chase);

    int chased_at = runs_current(app->runs)->tick;
    shelf_finish(app->profile->shelf);
    Path save = shelf_path(app->profile->shelf, RUN_FILE_SAVE, "dungeon-chased.save");
    assert_true(runs_load(app->runs, save.text, RUN_FILE_REPLAY, &DUNGEON, app->error));
    stack_go(app->stack, &SCREEN_VIEWER);
    idle(app, 12);
    assert_sounds_like(&heard, explore);
    HOLD_UNTIL(app, KEY_NONE, runs_current(app->runs)->tick >= chased_at - 40);
    assert_sounds_like(&heard, chase);
}

// The spikes are out of step with each other, so one of them is up as the hunter comes.
TEST(the_chase_music_stops_at_once_when_the_last_chaser_dies) {
    Specimen explore = specimen_of_tune("dungeon/explore", 5);
    Specimen chase = specimen_of_tune("dungeon/chase", 5);
    App *app = open_app(&DUNGEON);
    const DungeonState *state = play_maze(app, "monster.speed = 2\n4,0,29,29,29,29,3,1\n");
    HOLD_UNTIL(app, KEY_NONE, state->monsters[0].mode == MONSTER_CHASE);
    idle(app, 6);
    assert_sounds_like(&heard, chase);
    HOLD_UNTIL(app, KEY_NONE, state->monsters[0].mode != MONSTER_CHASE);
    assert_int_equal(state->monsters[0].mode, MONSTER_DEAD);
    idle(app, 2);
    assert_sounds_like(&heard, explore);
}

TEST(a_streak_of_coins_rises_and_a_win_plays_once) {
    skip_if_sanitized();
    Specimen win = specimen_of_tune("dungeon/win", 2);
    Specimen menu = specimen_of_tune("dungeon/menu", 2);
    App *app = open_app(&DUNGEON);
    app->profile->settings.effects = 100;
    app->profile->settings.music = 0;
    const DungeonState *state = play_maze(app, "facing = east\nP.........%\n%%%%%%%%%%%\n");
    HOLD_UNTIL(app, KEY_W, state->coins == 1);
    float first = slice_brightness(&heard);
    HOLD_UNTIL(app, KEY_W, state->coins == 8);
    assert_between(slice_brightness(&heard) / first, 1.4f, 3); // an octave
    app->profile->settings.effects = 0;
    app->profile->settings.music = 100;
    HOLD_UNTIL(app, KEY_W, state->phase == DUNGEON_WON);
    idle(app, 3);
    assert_sounds_like(&heard, win);
    HOLD_UNTIL(app, KEY_NONE, strcmp(music_tune(app->music)->name, "win") != 0);
    idle(app, 10);
    assert_sounds_like(&heard, menu);
}

TEST(a_loops_coins_come_in_up_a_scale_and_nothing_clips) {
    App *app = open_app(&DUNGEON);
    app->profile->settings.effects = 100;
    app->profile->settings.music = 0;
    const DungeonState *state =
        play_maze(app, "P      %\n ..... %\n ..... %\n ..... %\n ..... %\n ..... %\n       %\n"
                       "%%%%%% %\n.      %\n");
    HOLD_UNTIL(app, KEY_NONE, state->phase == DUNGEON_PLAYING);
    Lasso *lasso = &((DungeonState *)runs_current(app->runs)->state)->heroes[0].lasso;
    Cell cell = {0, 0};
    for (int i = 0; i < 24; cell = cell_add(cell, GRID_STEPS[(1 + i++ / 6) % GRID_SIDES])) {
        lasso_extend(lasso, stitch_at(dungeon_centre(cell)), LASSO_MOST);
    }
    HOLD_UNTIL(app, KEY_NONE, state->lassoed == 25);
    idle(app, 7);
    float early = slice_brightness(&heard);
    for (int i = 0; i < 8; i++) {
        idle(app, 1);
        assert_between(slice_peak(&heard), 0.05f, 0.99f);
    }
    assert_between(slice_brightness(&heard) / early, 1.5f, 8);
}

TEST(at_full_pace_the_music_is_a_tone_faster) {
    App *app = open_app(&DUNGEON);
    const DungeonState *state = play_maze(app, "pace.fade_time = 600\n%P .%\n%%%%%\n");
    HOLD_UNTIL(app, KEY_NONE, state->phase == DUNGEON_PLAYING);
    Hero *hero = &((DungeonState *)runs_current(app->runs)->state)->heroes[0];
    double beats[2];
    for (int racing = 0; racing < 2; racing++) {
        hero->pace = (float)racing;
        hero->is_racing = racing;
        idle(app, 6);
        double before = music_pulse(app->music).beat;
        idle(app, 20);
        beats[racing] = music_pulse(app->music).beat - before;
    }
    assert_near(beats[1] / beats[0], 1.122, 0.02);
}

TEST(the_end_of_a_gem_and_of_a_flight_are_heard) {
    App *app = open_app(&DUNGEON);
    app->profile->settings.effects = 100;
    app->profile->settings.music = 0;
    const DungeonState *state = play_maze(app, "facing = east\nP   .%\n%%%%%%\n");
    HOLD_UNTIL(app, KEY_NONE, state->phase == DUNGEON_PLAYING);
    Hero *hero = &((DungeonState *)runs_current(app->runs)->state)->heroes[0];
    hero->warp_length = 1;
    float *const timers[] = {&hero->power, &hero->warp_time};
    for (int i = 0; i < COUNT_OF(timers); i++) {
        HOLD_UNTIL(app, KEY_NONE, slice_peak(&heard) < 1e-4f);
        *timers[i] = 2.5f * SLICE_SECONDS;
        idle(app, 2);
        assert_silent(&heard);
        idle(app, 1);
        assert_between(slice_peak(&heard), 0.05f, 1);
    }
}

TEST(menus_have_their_music_whatever_the_bot_behind_them_does) {

    Specimen title = specimen_of_tune("tale/title", 2);
    Specimen menu = specimen_of_tune("dungeon/menu", 3);
    Specimen credits = specimen_of_tune("dungeon/credits", 3);
    App *app = open_app(NULL);
    idle(app, 10);
    assert_sounds_like(&heard, title);
    shell_go_to_menu(app->shell, &DUNGEON);
    idle(app, 10);
    ((DungeonState *)runs_current(app->runs)->state)->heroes[0].power = 5;
    idle(app, 10);
    assert_sounds_like(&heard, menu);
    stack_push(app->stack, &SCREEN_CREDITS);
    idle(app, 20);
    assert_sounds_like(&heard, credits);
    Pulse pulse = music_pulse(app->music);
    assert_near(pulse.beat / (double)pulse.beats_per_second, 2, 0.02);
}

TEST(the_music_follows_its_setting_and_is_quieter_in_a_pause_and_mute_is_silence) {
    Specimen explore = specimen_of_tune("dungeon/explore", 4);
    App *app = open_app(&DUNGEON);
    play_maze(app, "%P .%\n%%%%%\n");
    idle(app, 10);
    assert_near(slice_match(&heard, explore).gain, 1, 0.02f);
    app->profile->settings.music = 50;
    idle(app, 2);
    assert_near(slice_match(&heard, explore).gain, 0.25f, 0.02f);
    app->profile->settings.music = 100;
    press(app, KEY_ESCAPE);
    idle(app, 6);
    assert_near(slice_match(&heard, explore).gain, 0.35f, 0.02f);
    press(app, KEY_ESCAPE);
    app->profile->settings.effects = 100;
    app->profile->settings.volume = 0;
    idle(app, 1);
    for (int i = 0; i < 20; i++) {
        hold_key(app, KEY_W, 1);
        assert_silent(&heard);
    }
}

TEST(a_transition_takes_no_input_and_is_soon_over) {
    App *app = open_app(NULL);
    press(app, KEY_ENTER);
    assert_int_equal(app->transition.kind, TRANSITION_CUT);
    press(app, KEY_ESCAPE);
    assert_null(app->shell->game);
    idle(app, 5);
    assert_int_equal(app->transition.kind, TRANSITION_NONE);
}

static void begin_opening(App *app) {
    launch_new(app->shell, (LevelChoice){0});
    run_step(runs_current(app->runs), (Input){.command = COMMAND_CONTINUE}); // past the prologue
    session_jump(runs_session(app->runs));
}

// Past the opening, and this far from the Minotaur, who is this many degrees to Mark's right.
static Stage meet_minotaur(App *app, float distance, float bearing) {
    begin_opening(app);
    Run *run = runs_current(app->runs);
    TaleState *state = run->state;
    run_step(run, (Input){.command = COMMAND_CONTINUE});
    Stage stage = {
        .world = (TaleWorld *)run->scenario->world, .state = state, .mark = state->marks};
    stage.minotaur = stage_actor(&stage, "minotaur");
    stage_device_state(&stage, "guardian")->on = true;
    stage_device_state(&stage, "at_gate")->on = true; // its autosave would hold up the next game
    stage_clear_of(&stage, ROLE_PACK);
    stage.minotaur->yaw = angle_wrap(stage.minotaur->yaw + PI); // away from the treasure
    stage_confront(&stage, distance, 0);
    stage.mark->yaw = yaw_to(stage.mark->feet, stage.minotaur->feet) + bearing * DEGREES;
    run_cut(run);
    session_jump(runs_session(app->runs));
    return stage;
}

TEST(outdoor_fight_music_starts_and_ends_with_the_fight) {
    skip_if_sanitized();
    Specimen island = specimen_of_tune("tale/island", 6);
    Specimen fight = specimen_of_tune("tale/fight", 2);
    App *app = open_app(&TALE);
    Stage stage = meet_minotaur(app, 70, 0);
    idle(app, 10);
    assert_sounds_like(&heard, island);
    stage = meet_minotaur(app, 14, 0);
    HOLD_UNTIL(app, KEY_NONE, stage.minotaur->mode == MINOTAUR_CHASE);
    idle(app, 7);
    assert_sounds_like(&heard, fight);
    stage_put(&stage, stage_level(&stage)->starts->spot.feet);
    HOLD_UNTIL(app, KEY_NONE, !actor_is_fighting(stage.minotaur));
    idle(app, 22);
    assert_sounds_like(&heard, island);
}

static void note_roar(void *seen, Text text, Vec2 middle) {
    (void)middle;
    *(bool *)seen |= text_is(text, "The beast roars");
}

TEST(a_roar_on_the_left_is_louder_on_the_left_and_is_captioned_so) {
    static bool captioned;
    App *app = open_app(&TALE);
    app->profile->settings.effects = 100;
    app->profile->settings.music = 0;
    canvas_listen(app->ui->canvas, note_roar, &captioned);
    Stage stage = meet_minotaur(app, 14, -90);
    HOLD_UNTIL(app, KEY_NONE, stage.minotaur->guardian.gesture == GESTURE_ROAR);
    idle(app, 7);
    assert_between(slice_loudness(&heard).x / slice_loudness(&heard).y, 2, 100);
    assert_false(captioned);
    app->profile->settings.captions = true;
    idle(app, 1);
    assert_true(captioned);
    assert_near(audio_bearing(app->devices.audio, stage.minotaur->feet), -PI / 2, 0.1f);
}

TEST(the_last_fight_at_full_volume_does_not_clip) {
    skip_if_sanitized();
    App *app = open_app(&TALE);
    app->profile->settings.effects = 100;
    assert_true(scene_stage(scene_find("last-fight"), app));
    float peak = 0;
    for (int i = 0; i < 120; i++) {
        idle(app, 1);
        peak = i < 30 ? 0 : glm_max(peak, slice_peak(&heard)); // after all that the staging began
    }
    assert_string_equal(music_tune(app->music)->name, "last_fight");
    print_message("peak %.2f\n", (double)peak);
    assert_between(peak, 0.3f, 0.99f);
}

static Text opening_paragraph(int index) {
    Entries story;
    entries_read(&story, &test_arena, DATA_FOLDER "/tale/story.txt", &(Error){0});
    return entries_find(&story, "say")[index].value;
}

static Specimen opening_recording(int index) {
    return specimen_of(cutscene_recording(OWN_DATA, opening_paragraph(index)).text, 4);
}

// She is silent between some words, so this waits for one. Gives how far into the recording it is.
static int await_word(App *app, Specimen recording) {
    idle(app, 1);
    HOLD_UNTIL(app, KEY_NONE, slice_loudness(&heard).x > 0.02f);
    assert_sounds_like(&heard, recording);
    return slice_match(&heard, recording).index;
}

TEST(the_narrator_waits_through_a_pause_or_a_lost_focus_and_stops_at_a_skip) {
    Specimen first = opening_recording(0);
    Specimen second = opening_recording(1);
    App *app = open_app(&TALE);
    app->profile->settings.music = 0;
    begin_opening(app);
    int spoken = await_word(app, first);
    for (int by_focus = 0; by_focus < 2; by_focus++) {
        if (by_focus) {
            show_frame(app, (Frame){.lost_focus = true});
        } else {
            press(app, KEY_P);
        }
        idle(app, 12);
        assert_silent(&heard);
        press(app, by_focus ? KEY_SPACE : KEY_P);
        int resumed = await_word(app, first);
        assert_between(resumed - spoken, 1, 5);
        spoken = resumed;
    }
    press(app, KEY_SPACE);
    idle(app, 1);
    assert_silent(&heard);
    assert_between(await_word(app, second), 0, 5);
    press(app, KEY_X);
    for (int i = 0; i < 6; i++) {
        idle(app, 1);
        assert_silent(&heard);
    }
}

TEST(the_music_gives_way_to_the_narrator_unless_she_is_turned_off) {
    skip_if_sanitized();
    Specimen island = specimen_of_tune("tale/island", 8);
    App *app = open_app(&TALE);
    app->profile->settings.voice = 1;
    begin_opening(app);
    idle(app, 35);
    assert_near(slice_match(&heard, island).gain, 0.35f, 0.02f);
    app->profile->settings.voice = 0;
    idle(app, 15);
    assert_near(slice_match(&heard, island).gain, 1, 0.02f);
}

// Shows the opening by itself, and gives the frames that its first paragraph lasts.
static int time_first_paragraph(AudioOutput output, const Data *data, float *peak) {
    Arena arena = {0};
    Error error = {0};
    Options options = small_options();
    Window *window = window_open(&arena, &options, true, &error);
    Devices devices = {window->renderer, audio_open(&arena, output), &window->ui, data};
    Cutscene *cutscene = cutscene_new(&arena, data, &error);
    const Stage *stage = stage_game((Setup){0});
    int frames = 0;
    for (*peak = 0; cutscene->paragraph == 0 && !error_is_set(&error); frames++) {
        window_begin_frame(window, &(Frame){SLICE_SECONDS, 32, 32});
        cutscene_show(cutscene, stage->state, stage->world, devices, NULL, NULL, &error);
        window_end_frame(window);
        audio_end_frame(devices.audio, SLICE_SECONDS);
        if (output == AUDIO_LOOPBACK) {
            slice_take(&heard, devices.audio);
            *peak = glm_max(*peak, slice_peak(&heard));
        }
    }
    arena_release(&arena);
    assert_string_equal(error.text, "");
    return frames;
}

static Data story_of(Text words) {
    Data data = {{DATA_FOLDER, test_folder()}, 2};
    Path story = path_format("scene = opening\r\nstill = ivy\r\nsay = %.*s\r\nsay = So.\r\n",
                             words.length, words.start);
    test_put(data.folders[1], "tale/story.txt", (Bytes){(uint8_t *)story.text, strlen(story.text)});
    return data;
}

TEST(a_paragraph_lasts_as_long_with_no_sound_device_and_a_changed_one_has_no_voice) {
    Text words = opening_paragraph(0);
    Data same = story_of(words);
    Data changed = story_of((Text){words.start, words.length - 1});
    float peak = 0;
    int frames = time_first_paragraph(AUDIO_LOOPBACK, &same, &peak);
    assert_between(peak, 0.1f, 0.6f);
    assert_int_equal(time_first_paragraph(AUDIO_SILENT, &same, &peak), frames);
    assert_near(time_first_paragraph(AUDIO_LOOPBACK, &changed, &peak), frames, frames * 0.3);
    assert_between(peak, 0, 1e-4f);
}

static int slices_until_quiet(App *app) {
    int slices = 0;
    for (; slice_peak(&heard) > 1e-3f; slices++) {
        idle(app, 1);
    }
    return slices;
}

TEST(a_menu_answers_going_back_and_a_refusal) {
    App *app = open_app(NULL);
    app->profile->settings.music = 0;
    app->profile->settings.effects = 100;
    stack_push(app->stack, &SCREEN_SETTINGS);
    idle(app, 3);
    assert_silent(&heard);
    press(app, KEY_ESCAPE);
    assert_between(slices_until_quiet(app), 1, 8);

    Error refusal = {0};
    error_set(&refusal, "that cannot be done");
    notice_report(app->notice, &refusal);
    notice_clear(app->notice); // which would fail any other test
    idle(app, 1);
    assert_between(slices_until_quiet(app), 1, 8);
}
