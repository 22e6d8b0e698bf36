// From keys and sticks to the rules' input.
#include "games/tale/rules/actors/minotaur.h"
#include "games/tale/rules/mark.h"
#include "games/tale/screens/screens.h"
#include "shell/controls.h"
#include "support/tale_stage.h"

// The turn, rightward and down in degrees, of so many ticks.
static Vec2 turned(Controls controls, Frame frame, Settings settings, int ticks) {
    frame.seconds = TICK_SECONDS;
    for (int i = 0; i < ticks; i++) {
        controls_read(&controls, &frame, &settings);
    }
    return v2(-controls.yaw / DEGREES, -controls.pitch / DEGREES);
}

static Vec2 looked(Vec2 stick, Settings settings) {
    return turned((Controls){0}, (Frame){.sticks[1] = stick}, settings, 6);
}

TEST(a_stick_does_nothing_in_its_dead_zone_and_little_just_outside_it) {
    Settings settings = settings_defaults();
    Controls controls = {0};
    controls_read(&controls, &(Frame){1, .sticks = {v2(0.12f, 0.12f), v2(0.17f, 0)}}, &settings);
    Input input = controls_take(&controls);
    assert_true(input.forward == 0 && input.right == 0 && input.yaw == 0);
    assert_between(looked(v2(0.25f, 0), settings).x, 0.1, 0.6);
    assert_between(looked(v2(0.6f, 0), settings).x, 3, 6);
    assert_near(looked(v2(1, 0), settings).x, 17, 0.1);
    controls_read(&controls, &(Frame){1, .sticks[0] = v2(0, -0.565f)}, &settings);
    assert_near(controls_take(&controls).forward, 63, 1);
}

TEST(the_stick_and_the_mouse_are_inverted_apart) {
    Settings settings = settings_defaults();
    settings.invert_stick = true;
    assert_true(looked(v2(0, 1), settings).y < 0);
    assert_true(turned((Controls){0}, (Frame){.motion = v2(0, 9)}, settings, 1).y > 0);
}

static int buttons_after_tap(Controls *controls, const Settings *settings, Key key) {
    Frame frame = {0};
    frame.pressed[key] = frame.held[key] = true;
    controls_read(controls, &frame, settings);
    controls_take(controls);
    controls_read(controls, &(Frame){0}, settings);
    return controls_take(controls).buttons;
}

TEST(a_click_fires_where_he_was_looking_when_he_made_it) {
    Settings settings = settings_defaults();
    Controls controls = {.yaw = 1, .pitch = 0.2f};
    Frame frame = {.motion = v2(300, 0), .motion_to_click = v2(100, 0)};
    frame.pressed[KEY_MOUSE_LEFT] = true;
    controls_read(&controls, &frame, &settings);
    controls_read(&controls, &frame, &settings); // a second one, before the tick
    Input input = controls_take(&controls);
    assert_near(input.yaw, input_quantise(1 - 11 * DEGREES), 2);
    assert_int_equal(input.pitch, input_quantise(0.2f));
    assert_near(controls_take(&controls).yaw, input_quantise(1 - 66 * DEGREES), 2);
}

TEST(the_thread_and_trading_are_on_the_mouse_and_the_pad) {
    static const struct {
        Key key;
        int button;
    } TAPS[] = {{KEY_MOUSE_RIGHT, BUTTON_THREAD},
                {KEY_PAD_RIGHT_SHOULDER, BUTTON_THREAD},
                {KEY_F, BUTTON_TRADE},
                {KEY_PAD_RIGHT_STICK, BUTTON_TRADE}};
    Settings settings = settings_defaults();
    for (int i = 0; i < COUNT_OF(TAPS); i++) {
        Controls controls = {0};
        Frame frame = {0};
        frame.pressed[TAPS[i].key] = true; // and let go within the same frame
        controls_read(&controls, &frame, &settings);
        assert_int_equal(controls_take(&controls).buttons, TAPS[i].button);
        assert_int_equal(controls_take(&controls).buttons, 0);
    }
}

TEST(sprint_and_crouch_are_held_or_toggled) {
    Settings settings = settings_defaults();
    Controls controls = {0};
    assert_int_equal(buttons_after_tap(&controls, &settings, KEY_C), 0);
    settings.toggles_crouch = settings.toggles_sprint = true;
    assert_int_equal(buttons_after_tap(&controls, &settings, KEY_C), BUTTON_CROUCH);
    controls_reset(&controls, 0, 0); // as after a pause
    assert_int_equal(buttons_after_tap(&controls, &settings, KEY_W), BUTTON_CROUCH);
    assert_int_equal(buttons_after_tap(&controls, &settings, KEY_PAD_LEFT_TRIGGER), BUTTON_SPRINT);
    assert_int_equal(buttons_after_tap(&controls, &settings, KEY_SHIFT), 0);
}

TEST(aim_assist_leans_toward_its_quarry_only_while_a_stick_is_pushed) {
    Settings settings = settings_defaults();
    Controls near = {.aim_target = direction_of(-3 * DEGREES, 2 * DEGREES)};
    assert_near(glms_vec2_norm(turned(near, (Frame){0}, settings, 30)), 0, 0);
    Vec2 turn = turned(near, (Frame){.sticks[0] = v2(1, 0)}, settings, 30);
    assert_near(turn.x, 3, 0.05);
    assert_near(turn.y, -2, 0.05);
    Frame away = {.sticks[1] = v2(-0.6f, 0)};
    assert_between(turned(near, away, settings, 30).x,
                   turned((Controls){0}, away, settings, 30).x + 2, -5);
}

TEST(the_quarry_is_a_living_enemy_near_the_crosshair) {
    Stage *stage = stage_plain(DIFFICULTY_NORMAL);
    stage_confront(stage, 12, 180);
    stage_shoot(stage, guardian_chest(stage->minotaur, stage->world));
    Run run = {&(Scenario){.world = stage->world}, stage->state};
    Vec3 way = direction_to(mark_eye(stage->mark), guardian_chest(stage->minotaur, stage->world));
    assert_at(tale_find_aim_target(&run, vec3_turned(way, 5 * DEGREES)), way, 0.001f);
    assert_near(vec3_norm(tale_find_aim_target(&run, vec3_turned(way, 12 * DEGREES))), 0, 0);
    stage->minotaur->mode = MODE_DEAD;
    assert_near(vec3_norm(tale_find_aim_target(&run, way)), 0, 0);
}

TEST(a_reload_that_is_pressed_during_a_shot_follows_it_unless_he_fires_again) {
    Settings settings = settings_defaults();
    for (int fires_again = 0; fires_again < 2; fires_again++) {
        Stage *stage = stage_plain(DIFFICULTY_NORMAL);
        Controls controls = {0};
        stage_wait(stage, 1);
        for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
            Frame frame = {0};
            frame.pressed[KEY_MOUSE_LEFT] = tick == 0 || (fires_again && tick == 30);
            frame.pressed[KEY_R] = tick == 5;
            controls_read(&controls, &frame, &settings);
            stage->input = controls_take(&controls);
            stage_step(stage);
        }
        assert_int_equal(stage->counts[EVENT_RELOADING], !fires_again);
    }
}
