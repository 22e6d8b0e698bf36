// What the original design asks of any campaign, held against today's: its scenes, checkpoints and
// music, what a player is shown of a fight, his keys, and the designers' own temple.
#include "games/tale/bot/bot.h"
#include "games/tale/screens/screens.h"
#include "games/tale/view/effects.h"
#include "shell/app_loop.h"
#include "shell/controls.h"
#include "shell/launch.h"
#include "support/tale_beast.h"
#include "support/tale_progress.h"

#include <stdio.h>
#include <string.h>

static const Setup GOD = {.seed = 1, .difficulty = DIFFICULTY_NORMAL, .god = true};

static void note(char log[256], const char *word) {
    snprintf(log + strlen(log), 256 - strlen(log), "%s ", word);
}

// After each scene, and as each fight with him begins, a death would set Mark back only a little.
TEST(the_scenes_come_in_order_each_place_has_its_tune_and_each_stage_a_checkpoint) {
    Stage *stage = stage_in("dig", NULL, GOD);
    TaleState *state = stage->state;
    Run run = {.scenario = &(Scenario){.world = stage->world}, .state = state};
    Bot *bot = ARENA_NEW(&test_arena, Bot, 1);
    bot_begin(bot, &test_arena, stage->world, state, (BotPlan){ENDING_LEAVE});
    char scenes[256] = "";
    char tunes[256] = "";
    int fights = 0;
    for (bool was_fighting = false; state->phase != PHASE_ENDED;) {
        assert_int_equal(bot_verdict(bot, state, stage->world), OUTCOME_PLAYING);
        Phase before = state->phase;
        stage->input = bot_think(bot, state, stage->world);
        stage_step(stage);
        const Actor *guardian = actor_guardian(state, stage->world);
        bool is_fighting = guardian && actor_is_fighting(guardian);
        if (before == PHASE_SCENE && state->phase != PHASE_SCENE) {
            note(scenes, stage->world->scenes[state->scene].name);
            assert_true(state->phase == PHASE_ENDED ||
                        flat_distance(state->checkpoint.feet, stage->mark->feet) < 4);
        } else if (is_fighting && !was_fighting) {
            assert_between(flat_distance(state->checkpoint.feet, guardian->feet), 25, 70);
            fights++;
        }
        was_fighting = is_fighting;
        const Tune *tune = tale_music(&run, NULL).tune;
        if (tune && !strstr(tunes, tune->name)) {
            note(tunes, tune->name);
        }
    }
    assert_string_equal(scenes, "opening guardian temple balm vanish leave ");
    assert_true(fights >= 3);
    assert_string_equal(tunes, "ending island fight temple cave last_fight ");
    assert_string_equal(tale_music(NULL, NULL).tune->name, "title");
}

TEST(the_island_has_its_trees_and_a_temple_that_is_gone_once_he_has_left_it) {
    Stage *stage = beast_on_island(GOD, true);
    const Island *island = stage_level(stage)->island;
    int trees = 0;
    for (int i = 0; i < island->prop_count; i++) {
        trees += prop_is_tree(island->props[i].kind);
    }
    assert_between(trees, 500, 1000);
    stage_wait(stage, 0.1f);
    assert_true(stage_device_state(stage, "temple_gone")->on);
    assert_false(device_exists(stage_device(stage, "temple_door"), stage->state, stage->world));
}

static Effects *effects_of(const Stage *stage) {
    Effects *effects = ARENA_NEW(&test_arena, Effects, 1);
    for (int i = 0; i < stage->events.count; i++) {
        effects_take_event(effects, stage->state, stage_level(stage), stage->events.items[i]);
    }
    return effects;
}

TEST(a_shot_flashes_and_kicks_a_hit_is_marked_where_it_lands_and_a_wound_shows_its_way) {
    Stage *stage = stage_plain(DIFFICULTY_NORMAL);
    stage_clear_of(stage, ROLE_PACK);
    stage_confront(stage, 12, 0);
    stage_shoot(stage, vec3_raised(stage->minotaur->feet, 40));
    const Effects *effects = effects_of(stage);
    assert_true(effects->muzzle_flash == 1 && effects->recoil == 1 && effects->hit_marker == 0);

    Vec3 chest = guardian_chest(stage->minotaur, stage->world);
    stage_shoot(stage, chest);
    effects = effects_of(stage);
    assert_true(effects->hit_marker == 1 && effects->particles.count > 0);
    assert_between(vec3_distance(effects->particles.items[0].position, chest), 0, 1.2);

    stage_await(stage, EVENT_MARK_HURT, 8);
    float way = yaw_to(stage->mark->feet, stage->minotaur->feet);
    assert_near(angle_wrap(effects_of(stage)->wounds[0].bearing - way), 0, 0.3f);
}

static void note_text(void *seen, Text text, Vec2 middle) {
    (void)middle;
    buffer_print(seen, "%.*s|", text.length, text.start);
}

static bool shows(App *app, const char *words) {
    Buffer seen = {0};
    Frame frame = {.seconds = 0.1f, .width = 64, .height = 36};
    canvas_listen(app->ui->canvas, note_text, &seen);
    assert_true(app_frame(app, &frame));
    canvas_listen(app->ui->canvas, NULL, NULL);
    buffer_append(&seen, "", 1);
    bool has = strstr((const char *)seen.data, words) != NULL;
    buffer_release(&seen);
    return has;
}

// In play, with the Minotaur 20 m ahead and his back turned.
static App *behind_him(void) {
    Options options = options_defaults();
    options.width = 64;
    options.height = 36;
    options.quality = QUALITY_LOW;
    App *app = app_open_overheard(&test_arena, &options, ARENA_NEW(&test_arena, Error, 1));
    shell_go_to_menu(app->shell, &TALE);
    launch_new(app->shell, (LevelChoice){0});
    Run *run = runs_current(app->runs);
    for (int scenes = 0; scenes < 2; scenes++) { // the prologue and the opening
        run_step(run, (Input){.command = COMMAND_CONTINUE});
    }
    TaleState *state = run->state;
    Stage stage = {(TaleWorld *)run->scenario->world, state, .mark = state->marks};
    stage.minotaur = stage_actor(&stage, "minotaur");
    stage_device_state(&stage, "guardian")->on = true;
    stage_confront(&stage, 20, 180);
    run_cut(run);
    session_jump(runs_session(app->runs));
    for (int frames = 0; !shows(app, "HEALTH|100|"); frames++) {
        assert_between(frames, 0, 200);
    }
    return app;
}

TEST(the_hud_has_health_shells_objective_and_compass_and_in_a_fight_his_bar) {
    App *app = behind_him();
    assert_true(shows(app, "SHOTGUN") && shows(app, "OBJECTIVE"));
    assert_true(shows(app, "|N|") || shows(app, "|S|") || shows(app, "|E|") || shows(app, "|W|"));
    assert_false(shows(app, "|The Minotaur|"));
    Run *run = runs_current(app->runs);
    stage_actor(&(Stage){(TaleWorld *)run->scenario->world, run->state}, "minotaur")->mode =
        MINOTAUR_CHASE;
    for (int frames = 0; !shows(app, "|The Minotaur|"); frames++) {
        assert_between(frames, 0, 10);
    }
}

// Whether a frame in which no time passes, but that key is pressed, looks like the one before.
static bool looks_the_same_after(App *app, Key key) {
    Bytes pictures[2];
    for (int i = 0; i < 2; i++) {
        Frame frame = {.width = 64, .height = 36};
        frame.pressed[key] = i == 1 && key != KEY_NONE;
        const char *path = test_text_file("");
        assert_true(app_frame(app, &frame));
        renderer_save_png(app->window->renderer, path, app->error);
        pictures[i] = test_read(path);
    }
    return pictures[0].size == pictures[1].size &&
           memcmp(pictures[0].data, pictures[1].data, pictures[0].size) == 0;
}

TEST(a_key_draws_his_hit_spheres) {
    App *app = behind_him();
    for (int frames = 0; frames < 10; frames++) { // as the view fades in
        shows(app, "");
    }
    assert_true(looks_the_same_after(app, KEY_NONE));
    assert_false(looks_the_same_after(app, KEY_F3));
}

TEST(the_default_keys_are_the_usual_ones) {
    static const struct {
        Key key;
        Input input;
    } KEYS[] = {{KEY_W, {.forward = 127}},
                {KEY_S, {.forward = -127}},
                {KEY_D, {.right = 127}},
                {KEY_A, {.right = -127}},
                {KEY_SPACE, {.buttons = BUTTON_JUMP}},
                {KEY_SHIFT, {.buttons = BUTTON_SPRINT}},
                {KEY_C, {.buttons = BUTTON_CROUCH}},
                {KEY_R, {.buttons = BUTTON_RELOAD}},
                {KEY_E, {.buttons = BUTTON_USE}}};
    Settings settings = settings_defaults();
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        Controls controls = {0};
        Frame frame = {0};
        frame.pressed[KEYS[i].key] = frame.held[KEYS[i].key] = true;
        controls_read(&controls, &frame, &settings);
        Input input = controls_take(&controls);
        assert_true(input.forward == KEYS[i].input.forward && input.right == KEYS[i].input.right &&
                    input.buttons == KEYS[i].input.buttons);
    }
}

TEST(the_designers_sample_temple_plays_as_it_is) {
    Stage *stage = stage_temple("-----\n"
                                "-----*           -\n"
                                "-----*----- -\n"
                                "---*           * --*-\n"
                                "-*-- ----  ----  -- -\n"
                                "- -- --*-  -*T-  -* -\n"
                                "- -- --  --  --  --  -\n"
                                "-           -*   -   -\n"
                                "- -- -----  --  -\n"
                                "- --*-*   --*  -*  -\n"
                                "- -- ----*-----*- -\n"
                                "-*--           ----\n"
                                "- -----*-----\n"
                                "-   *           M X-\n"
                                "-----\n");
    Bot *bot = ARENA_NEW(&test_arena, Bot, 1);
    bot_begin(bot, &test_arena, stage->world, stage->state, (BotPlan){0});
    assert_int_equal(bot_play(bot, stage->state, stage->world), OUTCOME_WIN);
    assert_true(stage->state->has_balm && stage->state->kills > 0);
}
