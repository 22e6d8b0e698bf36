// Keys and clicks that all come during one long frame, through SDL and the platform's own loop.
#include "editor/draft_text.h"
#include "editor/level_terms.h"
#include "editor/screens/entry.h"
#include "editor/screens/resize_page.h"
#include "games/dungeon/game.h"
#include "shell/app.h"
#include "shell/app_loop.h"
#include "shell/launch.h"
#include "support/testing.h"

#include <SDL2/SDL.h>

static App *app;
static Frame last;

static bool take_frame(void *context, const Frame *frame) {
    (void)context;
    last = *frame;
    last.seconds = 0.1001f;
    assert_true(app_frame(app, &last));
    return false;
}

static void pass(void) {
    platform_run(app->window->platform, take_frame, NULL);
}

static void catch_up(void) {
    do {
        pass();
    } while (last.has_events);
}

static void open_at(const Game *game) {
    Options options = options_defaults();
    options.width = 96;
    options.height = 72;
    options.quality = QUALITY_LOW;
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0x0000/0x0000"); // no real one
    app = app_open(&test_arena, &options, true, ARENA_NEW(&test_arena, Error, 1));
    assert_non_null(app);
    shell_go_to_menu(app->shell, game);
    catch_up();
}

static const char *screen(void) {
    return stack_top(app->stack)->name;
}

static void set_key(Key key, bool down) {
    SDL_PushEvent(&(SDL_Event){.key = {down ? SDL_KEYDOWN : SDL_KEYUP, .state = down,
                                       .keysym.scancode = (SDL_Scancode)key}});
}

static void tap_each(const Key *keys) {
    for (; *keys != KEY_NONE; keys++) {
        set_key(*keys, true);
        set_key(*keys, false);
    }
}
#define TAP(...) tap_each((Key[]){__VA_ARGS__, KEY_NONE})

static void type(char letter) {
    set_key(KEY_A + letter - 'a', true);
    SDL_PushEvent(&(SDL_Event){.text = {SDL_TEXTINPUT, .text = {letter}}});
    set_key(KEY_A + letter - 'a', false);
}

static void point_at(const Editor *editor, Cell cell) {
    Vec2 pixel = glms_vec2_scale(plan_middle(&editor->plan, cell), 0.1f);
    SDL_PushEvent(&(SDL_Event){
        .motion = {SDL_MOUSEMOTION, .x = (int)roundf(pixel.x), .y = (int)roundf(pixel.y)}});
}

static void set_button(bool down) {
    SDL_PushEvent(&(SDL_Event){.button = {down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                          .button = SDL_BUTTON_LEFT, .state = down}});
}

static Editor *open_editor(void) {
    open_at(NULL);
    EDITOR.start(app->shell, NULL);
    TAP(KEY_ENTER);
    catch_up();
    assert_string_equal(screen(), "editor");
    return editor_of(app->stack);
}

TEST(each_press_acts_in_its_turn_but_those_that_steer_come_together) {
    open_at(&DUNGEON);
    launch_new(app->shell, (LevelChoice){SCENARIO_OWN_MAP,
                                         .map = test_text_file("%%%%%%%\n%P   .%\n%%%%%%%\n")});
    catch_up();
    TAP(KEY_W, KEY_D, KEY_SPACE, KEY_SPACE);
    pass();
    assert_true(last.pressed[KEY_W] && last.pressed[KEY_D] && last.pressed[KEY_SPACE]);
    pass();
    assert_true(last.pressed[KEY_SPACE] && !last.pressed[KEY_W]);

    TAP(KEY_F4, KEY_ESCAPE, KEY_DOWN, KEY_DOWN, KEY_ENTER);
    catch_up();
    assert_true(app->window->overlay.shown);
    assert_string_equal(screen(), "load");
}

TEST(a_held_key_builds_no_backlog_and_a_flood_leaves_no_key_down) {
    open_at(NULL);
    for (int i = 0; i < 2000; i++) {
        set_key(KEY_F2, true);
    }
    set_key(KEY_F2, false);
    pass();
    pass();
    assert_true(last.pressed_or_repeated[KEY_F2] && !last.held[KEY_F2]);
    pass();
    assert_false(last.has_events);
}

TEST(letters_and_shortcuts_keep_their_order) {
    Editor *editor = open_editor();
    set_key(KEY_SHIFT, true);
    TAP(KEY_M);
    set_key(KEY_SHIFT, false);
    TAP(KEY_M, KEY_D);
    type('a');
    type('b');
    TAP(KEY_BACKSPACE);
    type('c');
    TAP(KEY_DOWN);
    type('d');
    TAP(KEY_ENTER);
    catch_up();
    assert_true(editor->toolbox.mirror_across && editor->toolbox.mirror_down);
    assert_true(text_is(draft_title(editor->draft, &test_arena), "ac"));
    assert_true(text_is(draft_value(editor->draft, "author"), "d"));
}

TEST(a_drag_begins_and_ends_where_the_button_did) {
    Editor *editor = open_editor();
    point_at(editor, (Cell){3, 3});
    set_button(true);
    point_at(editor, (Cell){8, 3});
    set_button(false);
    point_at(editor, (Cell){15, 3});
    catch_up();
    for (int x = 1; x < 20; x++) {
        assert_int_equal(draft_at(editor->draft, (Cell){x, 3}) == editor->draft->legend->wall,
                         x >= 3 && x <= 8);
    }
}

TEST(enter_confirms_an_editors_page_from_any_row) {
    Editor *editor = open_editor();
    assert_int_equal(editor->draft->legend->kind, MAP_DUNGEON);
    TAP(KEY_N, KEY_SPACE, KEY_DOWN, KEY_DOWN, KEY_RIGHT, KEY_UP, KEY_ENTER);
    catch_up();
    assert_string_equal(screen(), "editor");
    assert_int_equal(editor->draft->legend->kind, MAP_TEMPLE);
    assert_int_equal(editor->draft->size.x, 22);
    TAP(KEY_D, KEY_DOWN, KEY_DOWN, KEY_DOWN, KEY_DOWN, KEY_DOWN, KEY_DOWN, KEY_RIGHT, KEY_ENTER);
    catch_up();
    assert_int_equal(draft_powers(editor->draft), POWERS_TWO_ECHOES);
    resize_page_open(editor);
    TAP(KEY_LEFT, KEY_DOWN, KEY_DOWN, KEY_ENTER);
    catch_up();
    assert_string_equal(screen(), "editor");
    assert_int_equal(editor->draft->size.x, 21);
}

TEST(a_field_keeps_the_letters_though_the_mouse_slips_as_its_page_opens) {
    Editor *editor = open_editor();
    for (int y = 20; y < 50; y += 3) { // over each of the rows below it
        TAP(KEY_D);
        SDL_PushEvent(&(SDL_Event){.motion = {SDL_MOUSEMOTION, .x = 48, .y = y}});
        catch_up();
        type((char)('a' + y % 26));
        TAP(KEY_ENTER);
        catch_up();
        assert_int_equal(draft_title(editor->draft, &test_arena).start[0], 'a' + y % 26);
    }
}
