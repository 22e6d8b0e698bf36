// What the browser's files share. Nothing outside the folder includes this.
#pragma once

#include "engine/platform/inbox.h"
#include "engine/platform/keys.h"

#include <emscripten/html5.h>

#define WEB_CANVAS "#canvas"

struct Platform {
    Inbox inbox;
    Frame frame;
    Pace pace;
    bool (*show)(void *context, const Frame *);
    void *context;
    const Error *error; // the program's, which the page shows if that ends it
    double before, due; // seconds

    bool wants_mouse;
    bool has_mouse;       // from when the browser grants it, until either side lets it go
    double mouse_lost_at; // seconds
    bool takes_text;
    double wheel; // notches not yet counted
    int pad;      // the index of the one in use
};

void web_listen(Platform *platform);
void web_listen_to_fingers(Platform *platform);
void web_read_typed(Platform *platform);
void web_read_pads(Platform *platform);
// Of a KeyboardEvent's `code`; KEY_NONE if there is none.
Key web_key_of(const char *code);

// The page's side, in web/library.js. A function that fills a buffer gives whether it had anything
// to put there, and cuts it to fit.
void page_tune_libraries(void);
void page_show_end(const char *fault);
// It shows a button of its own, which the pad then works.
bool page_is_asking(void);
void page_hold_mouse(bool held);
void page_toggle_full_screen(void);
bool page_is_full_screen(void);
void page_take_text(bool taking);
// In points, from the canvas's corner.
void page_place_text(float x, float y, float width, float height);
bool page_is_handheld(void);
// The canvas keeps clear of a phone's notch.
float page_canvas_left(void);
float page_canvas_top(void);
// A phone's keyboard types a backspace or a line feed for those keys.
bool page_read_typed(char *text, int size);
bool page_read_key_label(const char *code, char *label, int size);
bool page_read_dropped(char *path, int size);
bool page_has_link(void);
bool page_read_link(char *link, int size);
void page_rumble(int pad, float strength, float seconds);
bool page_read_locales(char *list, int size);
void page_keep_language(const char *code);
// The share that is here, or -1 if it has failed.
float page_fetch_part(const char *part);
void page_fetch_again(void);
bool page_fetch_file(const char *path);
void page_ask_for_file(void);
void page_give_file(const char *name, const uint8_t *bytes, size_t size);
void page_give_link(const char *link);
bool page_may_sound(void);
bool page_can_store(void);
