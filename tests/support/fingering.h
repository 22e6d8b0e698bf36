// The whole app on a phone, worked by SDL's finger events. Places are in points; the window has a
// quarter as many pixels each way, so that frames are cheap.
#pragma once

#include "shell/app.h"

#define UPRIGHT v2(390, 844)
#define SIDEWAYS v2(844, 390)

// At the title screen. It lasts for one test. `is_phone` is false for a laptop with a touch screen.
App *phone_open(Vec2 size, bool is_phone);
void phone_stage(const char *scene);
void phone_resize(Vec2 size);
// Each is six ticks.
void phone_pass(int frames);
const char *phone_screen(void);
// In the last frame.
bool phone_shows(const char *text);
// The middle of the last text that is just so. Fails the test if there is none.
Vec2 phone_find(const char *text);
Vec2 phone_points(Vec2 units);

// These take effect in the next frame.
void finger_land(int finger, Vec2 at);
void finger_slide(int finger, Vec2 to);
void finger_lift(int finger);
// These let the frames pass that they need.
void phone_tap_at(Vec2 at);
void phone_tap(const char *text);
void phone_drag(Vec2 from, Vec2 to);
