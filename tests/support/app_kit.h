// The whole app, offscreen and tiny, worked a frame at a time. It lives in test_arena.
#pragma once

#include "shell/app.h"
#include "shell/app_loop.h"
#include "support/testing.h"

// On no screen yet.
App *test_app(void);
// On that game's menu, or on the title screen for NULL.
App *test_app_in_menu(const Game *game);
// The name of the screen that is shown.
const char *test_screen(const App *app);
// One frame of six ticks. False if the app quits.
bool test_frame(App *app, Frame frame);
// What a frame holds when that key goes down.
Frame test_pressing(Key key);
// Passes such a frame, which must not quit.
void test_press(App *app, Key key);
// Walks straight ahead to a win, and confirms the name and the scoreboard.
void test_win_and_go_on(App *app);
