// Both games and their menus, by fingers alone.
#include "engine/ui/thumbs.h"
#include "games/tale/rules/state.h"
#include "games/tale/rules/thread/thread.h"
#include "shell/controls.h"
#include "shell/screens/screens.h"
#include "support/fingering.h"
#include "support/testing.h"

#include <SDL2/SDL.h>

static Summary now(const App *app) {
    return run_summary(runs_current(app->runs));
}

static int tick_of(const App *app) {
    return runs_current(app->runs)->tick;
}

// How far he goes in a fifth of a second, once he has got going.
static Vec3 stride(const App *app) {
    phone_pass(3);
    Vec3 before = now(app).eye;
    phone_pass(2);
    return vec3_flat(vec3_sub(now(app).eye, before));
}

TEST(a_tap_chooses_as_it_lifts_and_a_drag_chooses_nothing) {
    phone_open(UPRIGHT, true);
    Vec2 button = phone_find("Settings");
    phone_drag(button, v2(button.x + 30, button.y));
    assert_string_equal(phone_screen(), "title");
    finger_land(0, button);
    phone_pass(2);
    assert_string_equal(phone_screen(), "title");
    finger_slide(0, v2(button.x + 4, button.y - 4));
    finger_lift(0);
    phone_pass(1);
    assert_string_equal(phone_screen(), "settings");
}

TEST(taps_within_one_slow_frame_all_count_and_a_sixth_finger_does_not) {
    App *app = phone_open(UPRIGHT, true);
    phone_tap("Settings");
    for (int i = 0; i < 3; i++) {
        finger_land(0, phone_find("Captions"));
        finger_lift(0);
    }
    phone_pass(1);
    assert_true(app->profile->settings.captions);
    phone_pass(1);
    assert_false(app->profile->settings.captions);
    phone_pass(1);
    assert_true(app->profile->settings.captions);
    for (int i = 0; i <= FRAME_FINGERS; i++) {
        finger_land(i, i < FRAME_FINGERS ? v2(200, 600) : phone_find("Back"));
    }
    for (int i = FRAME_FINGERS; i >= 0; i--) {
        finger_lift(i);
    }
    phone_pass(FRAME_FINGERS + 1);
    assert_string_equal(phone_screen(), "settings");
    phone_tap("Back");
    assert_string_equal(phone_screen(), "title");
}

TEST(a_drag_along_a_slider_moves_it_and_one_across_it_scrolls) {
    App *app = phone_open(v2(568, 300), true);
    const Settings *settings = &app->profile->settings;
    stack_push(app->stack, &SCREEN_SETTINGS);
    phone_pass(1);
    Vec2 rail = glms_vec2_add(phone_find("Volume"), v2(0, 18));
    phone_drag(rail, v2(0, rail.y + 5));
    assert_near(settings->volume, 0, 0);
    assert_false(phone_shows("Captions"));
    Vec2 music = phone_find("Music");
    phone_drag(music, v2(music.x + 20, music.y - 170));
    assert_near(settings->music, settings_defaults().music, 0);
    assert_false(phone_shows("Volume"));
    phone_tap("Captions");
    assert_true(settings->captions);
    phone_tap("Back"); // which rows have scrolled under
    assert_string_equal(phone_screen(), "title");
    assert_near(settings->volume, 0, 0);
}

TEST(the_hero_runs_the_way_of_a_thumb_anywhere_and_a_second_finger_hops) {
    App *app = phone_open(UPRIGHT, true);
    phone_stage("ready");
    phone_pass(25);
    assert_false(phone_shows("Fire"));
    assert_true(phone_shows("Drag anywhere to run"));
    finger_land(0, v2(300, 500));
    finger_slide(0, v2(300, 400));
    Vec3 north = stride(app);
    assert_between(north.z, -3, -0.5);
    assert_near(north.x, 0, 0.05);
    finger_slide(0, v2(300, 470)); // short of where it landed: the stick has followed it
    assert_between(stride(app).z, 0.2, 3);
    finger_land(1, v2(100, 300));
    phone_pass(1);
    assert_true(ui_held(app->ui, ACTION_JUMP));
    finger_lift(1);
    phone_tap("Pause");
    assert_string_equal(phone_screen(), "pause");
    finger_slide(0, phone_find("Main menu"));
    finger_lift(0);
    phone_pass(2);
    assert_string_equal(phone_screen(), "pause");
    assert_false(app->profile->settings.comfort.overhead);
}

TEST(a_loss_is_rewound_by_one_finger_that_stays_down) {
    App *app = phone_open(UPRIGHT, true);
    phone_stage("lose");
    int end = tick_of(app);
    finger_land(0, phone_find("Rewind"));
    phone_pass(6);
    assert_string_equal(phone_screen(), "play");
    assert_between(end - tick_of(app), 30, 90);
}

TEST(the_controls_come_with_a_touch_and_go_with_a_key) {
    phone_open(SIDEWAYS, false);
    phone_stage("ready");
    assert_false(phone_shows("Pause"));
    phone_tap_at(v2(400, 200));
    assert_true(phone_shows("Pause"));
    SDL_PushEvent(&(SDL_Event){
        .key = {SDL_KEYDOWN, .state = SDL_PRESSED, .keysym.scancode = SDL_SCANCODE_W}});
    phone_pass(1);
    assert_false(phone_shows("Pause"));
}

TEST(the_replay_bar_pauses_and_seeks) {
    App *app = phone_open(UPRIGHT, true);
    phone_stage("dungeon-replay");
    phone_tap("Pause");
    int paused = tick_of(app);
    phone_pass(2);
    assert_int_equal(tick_of(app), paused);
    float line = phone_find("Play").y - 44;
    phone_drag(v2(200, line), v2(5, line));
    assert_int_equal(tick_of(app), recording_first_tick(runs_current(app->runs)->recording));
}

static void walk_sprint_and_crouch(const App *app) {
    const TaleState *state = runs_current(app->runs)->state;
    session_face(runs_session(app->runs), PI);
    finger_land(0, v2(150, 250));
    finger_slide(0, v2(150, 202));
    float walk = vec3_norm(stride(app));
    finger_slide(0, v2(150, 150));
    assert_between(vec3_norm(stride(app)), 1.4f * walk, 2 * walk);
    finger_slide(0, v2(150, 180));
    phone_tap("Crouch");
    finger_slide(0, v2(150, 100)); // a sprint, which a thumb begins without meaning to
    phone_pass(2);
    assert_true(state->marks->crouched);
    finger_lift(0);
    phone_tap("Jump");
    assert_false(state->marks->crouched);
}

static void look_and_shoot(const App *app) {
    const TaleState *state = runs_current(app->runs)->state;
    float yaw = now(app).yaw;
    phone_drag(v2(500, 200), v2(560, 200));
    assert_near(angle_wrap(yaw - now(app).yaw) / DEGREES, 15.6, 0.3);
    assert_int_equal(state->shots_fired, 0);
    assert_false(phone_shows("Reload"));
    Vec2 fire = phone_find("Fire");
    phone_drag(fire, v2(fire.x - 60, fire.y));
    assert_near(angle_wrap(yaw - now(app).yaw) / DEGREES, 0, 0.3);
    assert_between(state->shots_fired, 1, 2);
    phone_pass(8);
    phone_tap("Reload");
    assert_int_equal(state->marks->gun.action, GUN_RELOADING);
}

static void pull_and_trade(const App *app) {
    TaleState *state = runs_current(app->runs)->state;
    assert_false(phone_shows("Thread"));
    state->echoes_allowed = 1;
    state->can_trade = true;
    phone_pass(1);
    phone_tap("Thread");
    assert_true(spool_is_tied(state->spools));
    assert_false(phone_shows("Trade"));
    phone_drag(v2(150, 250), v2(150, 180));
    phone_tap("Thread");
    phone_pass(10);
    assert_int_equal(echoes_count(state), 1);
    Vec3 echo = echo_body(state, 0)->feet;
    assert_between(flat_distance(state->marks->feet, echo), 0.5, 5);
    phone_tap("Trade");
    assert_between(flat_distance(state->marks->feet, echo), 0, 0.3);
}

static void turn_upright_and_back(const App *app) {
    phone_resize(UPRIGHT);
    int tick = tick_of(app);
    phone_pass(2);
    assert_true(phone_shows("Turn your phone on its side"));
    phone_resize(SIDEWAYS);
    phone_pass(10);
    assert_int_equal(tick_of(app), tick);
    phone_drag(v2(150, 250), v2(150, 180));
    assert_true(tick_of(app) > tick);
}

static void turn_dials(const App *app) {
    TaleState *state = runs_current(app->runs)->state;
    state->phase = PHASE_PUZZLE;
    phone_pass(2);
    int quarters = state->puzzle.quarters[0];
    Vec2 dial = phone_points(rect_middle(app->ui->rects[0]));
    phone_tap_at(v2(dial.x + 25, dial.y));
    assert_int_equal(state->puzzle.quarters[0], (quarters + 1) % PUZZLE_QUARTERS);
    phone_tap_at(v2(dial.x - 25, dial.y));
    assert_int_equal(state->puzzle.quarters[0], quarters);
    phone_tap("Step back");
    assert_int_equal(state->phase, PHASE_PLAY);
}

// One test, since the island takes a while to load.
TEST(from_the_title_mark_skips_the_opening_and_does_all_that_he_can) {
    App *app = phone_open(SIDEWAYS, true);
    phone_tap("Tale of Time");
    phone_tap("New game");
    assert_false(phone_shows("Fire"));
    phone_tap("Skip");
    assert_true(phone_shows("Tap to go on"));
    phone_tap("Pause");
    phone_tap("Resume");
    phone_tap("Skip");
    assert_true(phone_shows("Drag on the right to look for a way off the beach"));
    assert_false(phone_shows("Use"));
    walk_sprint_and_crouch(app);
    look_and_shoot(app);
    pull_and_trade(app);
    turn_upright_and_back(app);
    phone_tap("Map");
    assert_string_equal(phone_screen(), "notebook");
    phone_tap("Back");
    turn_dials(app);
}

TEST(a_prompt_that_names_an_action_brings_its_button) {
    Ui *ui = phone_open(SIDEWAYS, true)->ui;
    assert_string_equal(ui_word(ui, "use.lever").start, "Use   Pull the lever");
    assert_int_equal(ui->thumbs.named, action_bit(ACTION_USE));
    ui->thumbs.offered = action_bit(ACTION_PAUSE);
    thumbs_draw(ui);
    ThumbButton use = thumbs_button(ui, ACTION_USE);
    assert_int_equal(thumbs_take_hold(ui, use.middle, true).action, ACTION_USE);
    ui->thumbs.named = 0;
    thumbs_draw(ui);
    assert_int_equal(thumbs_take_hold(ui, use.middle, true).kind, GRIP_LOOK);
}

static float turn_of_swipe(float points, Vec3 target) {
    Settings settings = settings_defaults();
    Controls controls = {.aim_target = target};
    controls_read(&controls, &(Frame){TICK_SECONDS, .by_touch = true, .swipe = v2(points, 0)},
                  &settings);
    return -controls.yaw / DEGREES;
}

TEST(a_swipe_slows_over_an_enemy_and_a_resting_thumb_is_not_helped) {
    Vec3 none = v3(0, 0, 0);
    assert_near(turn_of_swipe(4, direction_of(0, 0)), turn_of_swipe(4, none) / 2, 0.01);
    assert_near(turn_of_swipe(0, direction_of(-3 * DEGREES, 0)), 0, 0);
    assert_between(turn_of_swipe(0.1f, direction_of(-3 * DEGREES, 0)), 0.3, 0.5);
    assert_near(turn_of_swipe(40, none), 20 * turn_of_swipe(4, none), 0.01); // a flick
}
