// Two players in the real window, under Xvfb: real key events from xdotool, and SDL's virtual pads.
#define _POSIX_C_SOURCE 200809L // NOLINT(bugprone-reserved-identifier)
#include "games/dungeon/screens/screens.h"
#include "shell/app.h"
#include "shell/app_loop.h"
#include "shell/launch.h"
#include "shell/screens/screens.h"
#include "support/runs.h"

#include <SDL2/SDL.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

static const char YARD[] = "1,0,0,0,0,0,1\n"
                           "0,0,0,0,0,0,0\n"
                           "0,0,0,0,0,0,0\n"
                           "1,0,0,3,0,0,1\n";

static App *app;
static Frame last;

static pid_t spawn(char *const words[]) {
    pid_t child = 0;
    assert_int_equal(posix_spawnp(&child, words[0], NULL, NULL, words, environ), 0);
    return child;
}

static void stop_server(void *server) {
    kill(*(pid_t *)server, SIGTERM);
    waitpid(*(pid_t *)server, NULL, 0);
}

static void open_screen(void) {
    int ends[2];
    char display[16] = ":";
    assert_int_equal(pipe(ends), 0);
    Path writing = path_format("%d", ends[1]);
    pid_t *server = ARENA_NEW(&test_arena, pid_t, 1);
    *server = spawn((char *[]){"Xvfb", "-displayfd", writing.text, "-nolisten", "tcp", "-noreset",
                               "-screen", "0", "160x120x24", NULL});
    arena_defer(&test_arena, stop_server, server);
    close(ends[1]);
    for (size_t i = 1; !strchr(display, '\n'); i++) {
        assert_true(i + 1 < sizeof display && read(ends[0], &display[i], 1) == 1);
    }
    close(ends[0]);
    *strchr(display, '\n') = '\0';
    setenv("DISPLAY", display, true);
    setenv("XDG_DATA_HOME", test_folder(), true);
    setenv("SDL_VIDEODRIVER", "x11", true);
    setenv("ALSOFT_DRIVERS", "none", true);
}

static void xdotool(char *const words[]) {
    int status = 1;
    waitpid(spawn(words), &status, 0);
    assert_int_equal(status, 0);
}

// Each frame is six ticks, whatever the clock says.
static bool take_frame(void *context, const Frame *frame) {
    (void)context;
    last = *frame;
    last.seconds = 0.1001f;
    assert_true(app_frame(app, &last));
    return false;
}

static void pass(int frames) {
    for (int i = 0; i < frames; i++) {
        platform_run(app->window->platform, take_frame, NULL);
    }
}

static void set_key(char *name, Key key, bool down) {
    xdotool((char *[]){"xdotool", down ? "keydown" : "keyup", name, NULL});
    for (int i = 0; i == 0 || last.held[key] != down; i++) {
        assert_true(i < 200);
        pass(1);
    }
}

static void tap(char *name, Key key) {
    set_key(name, key, true);
    set_key(name, key, false);
}

static SDL_Joystick *plug_in(void) {
    SDL_VirtualJoystickDesc kind = {.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                    .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                    .naxes = SDL_CONTROLLER_AXIS_MAX,
                                    .nbuttons = SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1};
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&kind));
    assert_non_null(pad);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    pass(1);
    return pad;
}

static void tilt(SDL_Joystick *pad, int right, int down) {
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX,
                               (Sint16)(SDL_JOYSTICK_AXIS_MAX * right));
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY,
                               (Sint16)(SDL_JOYSTICK_AXIS_MAX * down));
}

static const DungeonState *state(void) {
    return runs_current(app->runs)->state;
}

static Vec3 feet(int hero) {
    return state()->heroes[hero].body.feet;
}

static void pass_until_coins(int coins) {
    for (int i = 0; state()->coins < coins; i++) {
        assert_true(i < 40);
        pass(1);
    }
}

static void begin_for_two(void) {
    open_screen();
    Options options = options_defaults();
    options.width = 160;
    options.height = 120;
    options.quality = QUALITY_LOW;
    options.has_quality = true;
    options.setup.players = 2;
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0x0000/0x0000"); // no real one
    app = app_open(&test_arena, &options, false, ARENA_NEW(&test_arena, Error, 1));
    assert_non_null(app);
    shell_go_to_menu(app->shell, &DUNGEON);
    pass(1);
    xdotool((char *[]){"xdotool", "search", "--sync", "--onlyvisible", "--name", "^Clew$",
                       "windowfocus", "--sync", NULL});
    pass(2);
    launch_new(app->shell, (LevelChoice){SCENARIO_OWN_MAP, .map = test_text_file(YARD)});
    pass(21);
    assert_int_equal(state()->phase, DUNGEON_PLAYING);
}

// Each moves only his own hero, to the coin on his side.
static void play_the_first_half(SDL_Joystick *pad) {
    Vec3 start[] = {feet(0), feet(1)};
    tilt(pad, 1, 0);
    pass_until_coins(1);
    tilt(pad, 0, 0);
    assert_at(feet(0), start[0], 0);
    assert_between(feet(1).x - start[1].x, 4, 7);

    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
    pass(1);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 0);
    assert_true(state()->heroes[0].hop_time == 0 && state()->heroes[1].hop_time > 0);
    pass(7);

    start[1] = feet(1);
    set_key("a", KEY_A, true);
    pass_until_coins(2);
    set_key("a", KEY_A, false);
    assert_at(feet(1), start[1], 0);
    assert_between(start[0].x - feet(0).x, 4, 7);
}

TEST(one_on_keys_and_one_on_a_pad_play_save_load_win_and_replay) {
    begin_for_two();
    SDL_Joystick *pad = plug_in();
    play_the_first_half(pad);
    pass(2);
    Vec3 saved[] = {feet(0), feet(1)};
    tap("F5", KEY_F5);

    tilt(pad, -1, 0);
    set_key("d", KEY_D, true);
    pass(4);
    set_key("d", KEY_D, false);
    tilt(pad, 0, 0);
    assert_true(feet(0).x > saved[0].x + 2 && feet(1).x < saved[1].x - 2);
    tap("F9", KEY_F9);
    assert_at(feet(0), saved[0], 0);
    assert_at(feet(1), saved[1], 0);
    assert_true(session_is_held(runs_session(app->runs)));

    tilt(pad, 0, -1);
    set_key("w", KEY_W, true);
    pass_until_coins(4);
    set_key("w", KEY_W, false);
    assert_string_equal(stack_top(app->stack)->name, "result");
    Score score = *runs_new_score(app->runs);
    assert_true(score.won && score.players == 2);
    uint64_t hash = run_hash(runs_current(app->runs));

    tilt(pad, 0, 0);
    launch_replay(app->shell, score.replay);
    assert_ptr_equal(stack_top(app->stack), &SCREEN_VIEWER);
    assert_int_equal(state()->coins, 0);
    for (int i = 0; state()->phase != DUNGEON_WON; i++) {
        assert_true(i < 1000);
        pass(1);
    }
    assert_true(runs_current(app->runs)->exact);
    assert_int_equal(run_hash(runs_current(app->runs)), hash);
}

TEST(two_share_the_keyboard_or_have_a_pad_each) {
    begin_for_two();
    Vec3 start[] = {feet(0), feet(1)};
    set_key("Up", KEY_UP, true);
    pass(2);
    set_key("Up", KEY_UP, false);
    set_key("Return", KEY_ENTER, true);
    assert_true(state()->heroes[0].hop_time == 0 && state()->heroes[1].hop_time > 0);
    set_key("Return", KEY_ENTER, false);
    assert_at(feet(0), start[0], 0);
    assert_true(feet(1).z < start[1].z - 1);

    SDL_Joystick *pads[] = {plug_in(), NULL};
    pads[1] = plug_in();
    tilt(pads[0], -1, 0);
    tilt(pads[1], 1, 0);
    pass(5);
    assert_true(feet(0).x < start[0].x - 2 && feet(1).x > start[1].x + 2);
}
