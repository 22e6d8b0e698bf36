// A virtual gamepad alone, through SDL and the platform's own loop.
#include "editor/screens/entry.h"
#include "games/dungeon/game.h"
#include "games/tale/game.h"
#include "games/tale/rules/state.h"
#include "shell/app.h"
#include "shell/app_loop.h"
#include "shell/games.h"
#include "shell/screens/screens.h"
#include "support/testing.h"
#include "tools/scenes/scenes.h"

#include <SDL2/SDL.h>
#include <stdio.h>
#include <string.h>

#define SOUTH SDL_CONTROLLER_BUTTON_A
#define EAST SDL_CONTROLLER_BUTTON_B
#define WEST SDL_CONTROLLER_BUTTON_X
#define NORTH SDL_CONTROLLER_BUTTON_Y
#define START SDL_CONTROLLER_BUTTON_START
#define UP SDL_CONTROLLER_BUTTON_DPAD_UP
#define DOWN SDL_CONTROLLER_BUTTON_DPAD_DOWN
#define RIGHT SDL_CONTROLLER_BUTTON_DPAD_RIGHT
#define LEFT_BUMPER SDL_CONTROLLER_BUTTON_LEFTSHOULDER

static struct {
    App *app;
    SDL_Joystick *pad;
    Frame frame;      // the last
    char texts[8192]; // that it showed, a line each
    float hint_x;     // of the puzzle's hint, as a share of the width
    int rumbles;
} rig;

static void note_text(void *context, Text text, Vec2 middle) {
    (void)context;
    bool is_hint = text_is(text, "Turn this one forward") || text_is(text, "Turn this one back");
    rig.hint_x = is_hint ? middle.x / (float)rig.frame.width : rig.hint_x;
    size_t used = strlen(rig.texts);
    snprintf(rig.texts + used, sizeof rig.texts - used, "%.*s\n", text.length, text.start);
}

// Each frame is six ticks, whatever the clock says.
static bool take_frame(void *context, const Frame *frame) {
    (void)context;
    rig.frame = *frame;
    rig.frame.seconds = 0.1001f;
    rig.texts[0] = '\0';
    assert_true(app_frame(rig.app, &rig.frame));
    return false;
}

static void pass(int frames) {
    for (int i = 0; i < frames; i++) {
        platform_run(rig.app->window->platform, take_frame, NULL);
    }
}

static int note_rumble(void *context, Uint16 low, Uint16 high) {
    (void)context;
    rig.rumbles += low > 0 || high > 0;
    return 0;
}

static void tilt(int axis, float amount) {
    SDL_JoystickSetVirtualAxis(rig.pad, axis, (Sint16)(SDL_JOYSTICK_AXIS_MAX * amount));
}

static void plug_in(void) {
    SDL_VirtualJoystickDesc pad = {.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                   .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                   .naxes = SDL_CONTROLLER_AXIS_MAX,
                                   .nbuttons = SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1,
                                   .Rumble = note_rumble};
    rig.pad = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&pad));
    assert_non_null(rig.pad);
    tilt(SDL_CONTROLLER_AXIS_TRIGGERLEFT, -1);
    tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1);
    pass(1);
}

static void open_at_title(void) {
    Options options = options_defaults();
    options.width = 64;
    options.height = 48;
    options.quality = QUALITY_LOW;
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1"); // the window is offscreen
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0x0000/0x0000"); // no real one
    rig.app = app_open(&test_arena, &options, true, ARENA_NEW(&test_arena, Error, 1));
    rig.rumbles = 0;
    assert_non_null(rig.app);
    canvas_listen(rig.app->ui->canvas, note_text, NULL);
    shell_go_to_menu(rig.app->shell, NULL);
    pass(1);
    plug_in();
}

static void press(int button) {
    for (int down = 1; down >= 0; down--) {
        SDL_JoystickSetVirtualButton(rig.pad, button, (Uint8)down);
        pass(1);
    }
}

static void hold_axis(int axis, float amount, int frames) {
    tilt(axis, amount);
    pass(frames);
    tilt(axis, axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT ? -1 : 0);
    pass(1);
}

static const char *screen(void) {
    return stack_top(rig.app->stack)->name;
}

static Summary now(void) {
    return run_summary(runs_current(rig.app->runs));
}

// How far the view is from where the player aims it.
static float kick(void) {
    Instant instant = session_instant(runs_session(rig.app->runs));
    return fabsf(TALE.view.viewpoint(runs_world_view(rig.app->runs)->view, &instant).pitch -
                 instant.pitch);
}

static void wait_for_control(void) {
    for (int i = 0; i < 50 && !now().steered; i++) {
        pass(1);
    }
    assert_true(now().steered);
}

static void enter_first_level(void) {
    open_at_title();
    hold_axis(SDL_CONTROLLER_AXIS_LEFTX, 1, 1);
    press(SOUTH);
    assert_string_equal(screen(), "dungeon-menu");
    press(SOUTH);
    press(SOUTH);
    assert_string_equal(screen(), "play");
    wait_for_control();
}

TEST(from_the_title_mark_walks_turns_shoots_and_reads_his_notebook) {
    open_at_title();
    press(SOUTH);
    press(SOUTH);
    pass(6);
    assert_mentions(rig.texts, "Bring the lamp");
    assert_mentions(rig.texts, "B  skip");
    press(EAST);
    pass(6);
    assert_mentions(rig.texts, "A  next     B  skip");
    press(EAST);
    wait_for_control();
    Summary ashore = now();
    hold_axis(SDL_CONTROLLER_AXIS_LEFTY, -1, 10);
    assert_between(vec3_dot(vec3_sub(now().eye, ashore.eye), direction_of(ashore.yaw, 0)), 2, 8);
    hold_axis(SDL_CONTROLLER_AXIS_RIGHTX, 1, 2);
    assert_between(angle_wrap(ashore.yaw - now().yaw), 30 * DEGREES, 40 * DEGREES);
    hold_axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1, 1);
    assert_int_equal(summary_stat(now(), "shots_fired"), 1);
    assert_true(rig.rumbles > 0);
    assert_true(kick() > 0.2f * DEGREES);
    rig.app->profile->settings.comfort.shake = false;
    assert_near(kick(), 0, 0);

    press(EAST); // which crouches here
    assert_string_equal(screen(), "play");
    press(SDL_CONTROLLER_BUTTON_BACK);
    assert_string_equal(screen(), "notebook");
    press(EAST);
    assert_string_equal(screen(), "play");
}

// Asks for a hint, and does what the screen then says.
static void follow_hint(int *dial) {
    press(NORTH);
    assert_mentions(rig.texts, "Turn this one");
    bool is_forward = strstr(rig.texts, "Turn this one forward");
    int wanted = (int)(rig.hint_x * PUZZLE_DIALS);
    for (; *dial != wanted; *dial += wanted > *dial ? 1 : -1) {
        hold_axis(SDL_CONTROLLER_AXIS_LEFTX, wanted > *dial ? 1 : -1, 1);
    }
    press(is_forward ? UP : DOWN);
}

TEST(the_dials_are_tried_reset_left_and_solved) {
    open_at_title();
    assert_true(scene_stage(scene_find("puzzle-pad"), rig.app));
    const TaleState *state = runs_current(rig.app->runs)->state;
    const Puzzle *puzzle = &state->puzzle;
    press(EAST);
    wait_for_control();
    assert_mentions(rig.texts, "X\nTry the dials");
    tilt(SDL_CONTROLLER_AXIS_LEFTY, -1); // he is still walking, which must turn no dial
    press(WEST);
    hold_axis(SDL_CONTROLLER_AXIS_LEFTY, -1, 8);
    assert_mentions(rig.texts, "Hint (Y)");
    assert_memory_equal(puzzle->quarters, puzzle->scrambled, sizeof puzzle->quarters);
    tilt(SDL_CONTROLLER_AXIS_LEFTY, -0.65f); // kept there, and wavering, it turns the dial once
    for (int i = 0; i < 8; i++) {
        tilt(SDL_CONTROLLER_AXIS_LEFTX, i % 2 ? 0.7f : 0.6f);
        pass(1);
    }
    tilt(SDL_CONTROLLER_AXIS_LEFTX, 0);
    tilt(SDL_CONTROLLER_AXIS_LEFTY, 0);
    assert_int_equal(puzzle->quarters[0], (puzzle->scrambled[0] + 1) % PUZZLE_QUARTERS);
    press(START);
    assert_string_equal(screen(), "pause");
    press(EAST);
    press(SDL_CONTROLLER_BUTTON_BACK);
    assert_memory_equal(puzzle->quarters, puzzle->scrambled, sizeof puzzle->quarters);

    for (int turns = 0, dial = 0; !puzzle_is_solved(puzzle); turns++) {
        assert_true(turns < 8);
        follow_hint(&dial);
    }
    pass(26);
    press(EAST);
    wait_for_control();
    assert_string_equal(now().place, "labyrinth");
}

TEST(presses_and_pulls_within_one_frame_all_count) {
    enter_first_level();
    tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    SDL_JoystickUpdate();
    tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1);
    pass(1);
    assert_true(rig.frame.pressed[KEY_PAD_RIGHT_TRIGGER]);
    static const int BUTTONS[] = {START, DOWN, DOWN, SOUTH};
    for (int i = 0; i < 2 * COUNT_OF(BUTTONS); i++) {
        SDL_JoystickSetVirtualButton(rig.pad, BUTTONS[i / 2], i % 2 == 0);
        SDL_JoystickUpdate();
    }
    pass(COUNT_OF(BUTTONS));
    assert_string_equal(screen(), "load");
}

TEST(from_the_title_the_hero_runs_and_a_save_is_named_on_the_screen) {
    enter_first_level();
    assert_mentions(rig.texts, "Left stick  run");
    Vec3 start = now().eye;
    hold_axis(SDL_CONTROLLER_AXIS_LEFTY, -1, 30);
    assert_between(vec3_distance(now().eye, start), 2, 30);
    press(START);
    press(DOWN);
    press(SOUTH);
    assert_string_equal(screen(), "save");
    static const int TYPING[] = {SOUTH, SOUTH, RIGHT, SOUTH, SOUTH, WEST, LEFT_BUMPER, SOUTH};
    for (int i = 0; i < COUNT_OF(TYPING); i++) {
        press(TYPING[i]);
    }
    assert_mentions(rig.texts, "\nAbв\n");
    press(START);
    assert_string_equal(screen(), "pause");
    shelf_finish(rig.app->profile->shelf);
    assert_int_equal(
        shelf_list(rig.app->profile->shelf, &test_arena, RUN_FILE_SAVE, "dungeon").count, 1);
}

TEST(pulling_the_pad_out_pauses_and_only_a_pushed_stick_keeps_a_pause_awake) {
    enter_first_level();
    tilt(SDL_CONTROLLER_AXIS_LEFTY, -1);
    pass(1);
    SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
    pass(2);
    assert_string_equal(screen(), "pause");
    assert_mentions(rig.texts, "Mouse  turn");
    assert_near(rig.frame.sticks[0].y, 0, 0);

    plug_in();
    for (int i = 0; i < 19; i++) {
        tilt(SDL_CONTROLLER_AXIS_RIGHTX, 0.05f * (float)(i % 3));
        pass(1);
    }
    assert_true(rig.frame.resting);
    tilt(SDL_CONTROLLER_AXIS_RIGHTX, 0.9f);
    pass(19);
    assert_false(rig.frame.resting);
    assert_mentions(rig.texts, "Right stick  turn");
    press(START);
    assert_string_equal(screen(), "play");
}

TEST(a_replay_is_paused_skipped_through_and_flown_over) {
    enter_first_level();
    hold_axis(SDL_CONTROLLER_AXIS_LEFTY, -1, 60);
    stack_go(rig.app->stack, DUNGEON.menu);
    scene_watch_replay(rig.app);
    pass(1);
    press(SOUTH);
    int tick = runs_current(rig.app->runs)->tick;
    press(NORTH);
    hold_axis(SDL_CONTROLLER_AXIS_LEFTX, 1, 2);
    assert_mentions(rig.texts, "Left stick  fly");
    assert_int_equal(runs_current(rig.app->runs)->tick, tick);
    press(RIGHT);
    assert_true(runs_current(rig.app->runs)->tick > tick + TICKS_PER_SECOND);
    press(EAST);
    assert_string_equal(screen(), "dungeon-menu");
}

TEST(a_button_is_rebound_and_its_clash_is_shown) {
    open_at_title();
    stack_push(rig.app->stack, &SCREEN_SETTINGS);
    press(LEFT_BUMPER);
    press(DOWN);
    press(SOUTH);
    press(EAST);
    assert_string_equal(screen(), "settings");
    assert_mentions(rig.texts, "“Crouch” had that, and is now on D-pad up");
    Settings kept;
    assert_true(settings_load(&kept, rig.app->profile->settings_file.path.text, &(Error){0}));
    assert_int_equal(kept.bindings.buttons[ACTION_FORWARD], KEY_PAD_EAST);
    press(EAST);
    assert_string_equal(screen(), "title");
}

TEST(the_editor_is_painted_with_a_pointer) {
    open_at_title();
    press(DOWN);
    for (int i = 0; i < 4 && rig.app->ui->focus != games_count(); i++) {
        press(RIGHT);
    }
    press(SOUTH);
    press(EAST);
    assert_string_equal(screen(), "editor");
    pass(1);
    Editor *editor = editor_of(rig.app->stack);
    Cell middle = editor->cursor;
    hold_axis(SDL_CONTROLLER_AXIS_LEFTY, 0.8f, 2);
    Cell cell = editor->cursor;
    assert_true(editor->pointing && cell.y > middle.y);
    uint8_t before = draft_at(editor->draft, cell);
    press(SOUTH);
    assert_int_equal(draft_at(editor->draft, cell), editor->draft->legend->wall);
    press(NORTH);
    assert_int_equal(draft_at(editor->draft, cell), before);
    assert_int_not_equal(before, editor->draft->legend->wall);
}
