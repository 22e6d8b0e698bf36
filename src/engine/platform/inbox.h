// Input that waits for a frame, in the order that it came. However long a frame takes, it is given
// one press, with the pointer and the other keys as they were then. Only the keys of a chord come
// together. Nothing outside the folder includes this.
#pragma once

#include "engine/core/buffer.h"
#include "engine/platform/platform.h"

enum { INBOX_SIZE = 512 };

typedef struct {
    enum {
        INBOX_PRESS,
        INBOX_REPEAT,
        INBOX_RELEASE,
        INBOX_POINTER,
        INBOX_MOTION,
        INBOX_WHEEL,
        INBOX_TEXT,
        INBOX_LAND,
        INBOX_SLIDE,
        INBOX_LIFT,
        INBOX_CANCEL
    } kind;
    Key key;
    Vec2 amount;
    char text[FRAME_TYPED_SIZE];
    int finger;
} InboxEvent;

// Zeroed at first, and given to inbox_release at last.
typedef struct {
    InboxEvent waiting[INBOX_SIZE];
    int count;
    bool down[KEY_COUNT]; // as of the newest event
    struct {
        bool is_down; // the same
        int64_t id;   // the system's
    } fingers[FRAME_FINGERS];
    Chord chord;
    Arena dropped_paths;
    Buffer dropped; // pointers to them
} Inbox;

// A key that is down already repeats.
void inbox_add_key(Inbox *inbox, Key key, bool down);
// For a button that is polled: only a change is queued.
void inbox_set_button(Inbox *inbox, Key key, bool down);
void inbox_add_pointer(Inbox *inbox, Vec2 pixels);
void inbox_add_motion(Inbox *inbox, Vec2 counts);
void inbox_add_wheel(Inbox *inbox, int notches);
void inbox_add_text(Inbox *inbox, const char *text);
typedef enum { FINGER_LANDS, FINGER_SLIDES, FINGER_LIFTS, FINGER_IS_CANCELLED } FingerChange;
// One more finger than a frame holds is ignored until it has left.
void inbox_add_finger(Inbox *inbox, int64_t id, FingerChange change, Vec2 pixels);
// A dropped file does not wait: it joins any others of this frame.
void inbox_add_drop(Inbox *inbox, Frame *frame, const char *path);
void inbox_release(Inbox *inbox);

// Moves into a renewed frame as many of the waiting events as one frame may take.
void inbox_deliver(Inbox *inbox, Frame *frame);

// Clears a frame's events. Its size, pointer, pad, held keys and resting fingers stay.
void frame_renew(Frame *frame);
