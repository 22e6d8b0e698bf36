#include "engine/platform/inbox.h"

#include "engine/core/text.h"

#include <stdio.h>
#include <string.h>

static void add(Inbox *inbox, InboxEvent event) {
    if (inbox->count < INBOX_SIZE) {
        inbox->waiting[inbox->count++] = event;
    }
}

// A mouse may report a thousand times a second, so reports that follow each other become one.
static void add_amount(Inbox *inbox, InboxEvent event) {
    InboxEvent *last = &inbox->waiting[int_max(inbox->count - 1, 0)];
    if (inbox->count == 0 || last->kind != event.kind) {
        add(inbox, event);
    } else {
        last->amount =
            event.kind == INBOX_POINTER ? event.amount : glms_vec2_add(last->amount, event.amount);
    }
}

void inbox_add_key(Inbox *inbox, Key key, bool down) {
    if (down) {
        add(inbox, (InboxEvent){inbox->down[key] ? INBOX_REPEAT : INBOX_PRESS, key});
    } else if (inbox->down[key]) {
        add(inbox, (InboxEvent){INBOX_RELEASE, key});
    }
    inbox->down[key] = down;
}

void inbox_set_button(Inbox *inbox, Key key, bool down) {
    if (key != KEY_NONE && down != inbox->down[key]) {
        inbox_add_key(inbox, key, down);
    }
}

void inbox_add_pointer(Inbox *inbox, Vec2 pixels) {
    add_amount(inbox, (InboxEvent){INBOX_POINTER, .amount = pixels});
}

void inbox_add_motion(Inbox *inbox, Vec2 counts) {
    add_amount(inbox, (InboxEvent){INBOX_MOTION, .amount = counts});
}

void inbox_add_wheel(Inbox *inbox, int notches) {
    add_amount(inbox, (InboxEvent){INBOX_WHEEL, .amount.y = (float)notches});
}

void inbox_add_text(Inbox *inbox, const char *text) {
    InboxEvent event = {INBOX_TEXT};
    snprintf(event.text, sizeof event.text, "%s", text);
    add(inbox, event);
}

// Its place in a frame, or -1 if it has none.
static int find_finger(const Inbox *inbox, int64_t id, bool may_be_new) {
    int found = -1;
    for (int i = FRAME_FINGERS - 1; i >= 0; i--) {
        if (inbox->fingers[i].is_down && inbox->fingers[i].id == id) {
            return i;
        }
        found = may_be_new && !inbox->fingers[i].is_down ? i : found;
    }
    return found;
}

// Several fingers report in turn, so a slide joins its own among the slides that end the queue.
static void add_slide(Inbox *inbox, InboxEvent slide) {
    for (int i = inbox->count - 1; i >= 0 && inbox->waiting[i].kind == INBOX_SLIDE; i--) {
        if (inbox->waiting[i].finger == slide.finger) {
            inbox->waiting[i] = slide;
            return;
        }
    }
    add(inbox, slide);
}

void inbox_add_finger(Inbox *inbox, int64_t id, FingerChange change, Vec2 pixels) {
    int finger = find_finger(inbox, id, change == FINGER_LANDS);
    if (finger < 0) {
        return;
    }
    InboxEvent event = {INBOX_SLIDE, .amount = pixels, .finger = finger};
    if (change == FINGER_SLIDES) {
        add_slide(inbox, event);
        return;
    }
    event.kind = change == FINGER_LIFTS ? INBOX_LIFT : INBOX_CANCEL;
    event.kind = change == FINGER_LANDS ? INBOX_LAND : event.kind;
    inbox->fingers[finger].is_down = change == FINGER_LANDS;
    inbox->fingers[finger].id = id;
    add(inbox, event);
}

void inbox_add_drop(Inbox *inbox, Frame *frame, const char *path) {
    if (frame->dropped.count == 0) {
        inbox_release(inbox);
    }
    const char *copy = text_copy(&inbox->dropped_paths, text_of(path));
    buffer_append(&inbox->dropped, (const void *)&copy, sizeof copy);
    frame->dropped = (Listing){(const char **)inbox->dropped.data, frame->dropped.count + 1};
    frame->has_events = true;
}

void inbox_release(Inbox *inbox) {
    arena_release(&inbox->dropped_paths);
    buffer_release(&inbox->dropped);
}

// A press, or the end of a drag, after which the screen may be another.
static bool may_change_screen(const Inbox *inbox, const InboxEvent *event) {
    if (event->kind == INBOX_LIFT || event->kind == INBOX_CANCEL) {
        return true;
    }
    bool is_mouse_button = event->key >= KEY_MOUSE_LEFT && event->key <= KEY_MOUSE_FORWARD;
    return !inbox->chord.has[event->key] &&
           (event->kind == INBOX_PRESS || (event->kind == INBOX_RELEASE && is_mouse_button));
}

// `has_changed` has the keys that have gone down or up in this frame.
static bool must_wait(const Inbox *inbox, const InboxEvent *event, const Frame *frame,
                      const bool *has_changed) {
    if (event->kind == INBOX_TEXT) {
        return strlen(frame->typed) + strlen(event->text) >= sizeof frame->typed;
    }
    if (!may_change_screen(inbox, event)) {
        return event->kind == INBOX_PRESS && has_changed[event->key];
    }
    return frame->typed[0] || (event->kind == INBOX_RELEASE && frame->pointer_moved);
}

static void take_finger(Finger *finger, const InboxEvent *event) {
    if (event->kind == INBOX_LAND) {
        *finger = (Finger){.has_landed = true, .at = event->amount, .landed_at = event->amount};
    }
    finger->motion = glms_vec2_add(finger->motion, glms_vec2_sub(event->amount, finger->at));
    finger->at = event->amount;
    finger->is_down = event->kind == INBOX_LAND || event->kind == INBOX_SLIDE;
    finger->has_lifted = event->kind == INBOX_LIFT;
}

static void take(Frame *frame, const InboxEvent *event) {
    switch (event->kind) {
    case INBOX_PRESS:
        frame->last_pressed = event->key;
        frame->pressed[event->key] = frame->pressed_or_repeated[event->key] =
            frame->held[event->key] = true;
        frame->motion_to_click =
            event->key == KEY_MOUSE_LEFT ? frame->motion : frame->motion_to_click;
        break;
    case INBOX_REPEAT:
        frame->pressed_or_repeated[event->key] = true;
        break;
    case INBOX_RELEASE:
        frame->held[event->key] = false;
        break;
    case INBOX_POINTER:
        frame->pointer_moved |= !glms_vec2_eqv(frame->pointer, event->amount);
        frame->pointer = event->amount;
        break;
    case INBOX_MOTION:
        frame->motion = glms_vec2_add(frame->motion, event->amount);
        break;
    case INBOX_WHEEL:
        frame->wheel += (int)event->amount.y;
        break;
    case INBOX_TEXT:
        memcpy(frame->typed + strlen(frame->typed), event->text, strlen(event->text) + 1);
        break;
    case INBOX_LAND:
    case INBOX_SLIDE:
    case INBOX_LIFT:
    case INBOX_CANCEL:
        take_finger(&frame->fingers[event->finger], event);
        break;
    }
}

void inbox_deliver(Inbox *inbox, Frame *frame) {
    bool has_changed[KEY_COUNT] = {0};
    bool is_complete = false; // the frame then takes only the text that its key typed
    int taken = 0;
    for (; taken < inbox->count; taken++) {
        const InboxEvent *event = &inbox->waiting[taken];
        if ((is_complete && event->kind != INBOX_TEXT) ||
            must_wait(inbox, event, frame, has_changed)) {
            break;
        }
        take(frame, event);
        has_changed[event->key] = true;
        is_complete |= may_change_screen(inbox, event);
    }
    frame->has_events |= taken > 0;
    inbox->count -= taken;
    memmove(inbox->waiting, inbox->waiting + taken, sizeof(InboxEvent) * (size_t)inbox->count);
    if (inbox->count == 0) { // so that no key sticks after the queue has overflowed
        memcpy(frame->held, inbox->down, sizeof frame->held);
        for (int i = 0; i < FRAME_FINGERS; i++) {
            frame->fingers[i].is_down &= inbox->fingers[i].is_down;
        }
    }
}

void frame_renew(Frame *frame) {
    Frame fresh = {.width = frame->width,
                   .height = frame->height,
                   .pointer = frame->pointer,
                   .density = frame->density,

                   .pad = frame->pad,
                   .sticks = {frame->sticks[0], frame->sticks[1]}};
    memcpy(fresh.held, frame->held, sizeof fresh.held);
    for (int i = 0; i < FRAME_PADS; i++) {
        fresh.pads[i] = frame->pads[i];
        fresh.pads[i].pressed = 0;
    }
    for (int i = 0; i < FRAME_FINGERS; i++) {
        const Finger *finger = &frame->fingers[i];
        fresh.fingers[i] =
            (Finger){finger->is_down, .at = finger->at, .landed_at = finger->landed_at};
    }
    *frame = fresh;
}
