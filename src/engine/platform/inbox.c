#include "engine/platform/inbox.h"

#include "engine/core/text.h"

#include <stdio.h>
#include <string.h>

static void add(Inbox *inbox, News news) {
    if (inbox->count < INBOX_SIZE) {
        inbox->waiting[inbox->count++] = news;
    }
}

// A mouse may report a thousand times a second, so reports that follow each other become one.
static void add_amount(Inbox *inbox, News news) {
    News *last = &inbox->waiting[int_max(inbox->count - 1, 0)];
    if (inbox->count == 0 || last->kind != news.kind) {
        add(inbox, news);
    } else {
        last->amount =
            news.kind == NEWS_POINTER ? news.amount : glms_vec2_add(last->amount, news.amount);
    }
}

void inbox_add_key(Inbox *inbox, Key key, bool down) {
    if (down) {
        add(inbox, (News){inbox->down[key] ? NEWS_REPEAT : NEWS_PRESS, key});
    } else if (inbox->down[key]) {
        add(inbox, (News){NEWS_RELEASE, key});
    }
    inbox->down[key] = down;
}

void inbox_set_button(Inbox *inbox, Key key, bool down) {
    if (key != KEY_NONE && down != inbox->down[key]) {
        inbox_add_key(inbox, key, down);
    }
}

void inbox_add_pointer(Inbox *inbox, Vec2 pixels) {
    add_amount(inbox, (News){NEWS_POINTER, .amount = pixels});
}

void inbox_add_motion(Inbox *inbox, Vec2 counts) {
    add_amount(inbox, (News){NEWS_MOTION, .amount = counts});
}

void inbox_add_wheel(Inbox *inbox, int notches) {
    add_amount(inbox, (News){NEWS_WHEEL, .amount.y = (float)notches});
}

void inbox_add_text(Inbox *inbox, const char *text) {
    News news = {NEWS_TEXT};
    snprintf(news.text, sizeof news.text, "%s", text);
    add(inbox, news);
}

void inbox_add_drop(Inbox *inbox, Frame *frame, const char *path) {
    if (frame->dropped.count == 0) {
        inbox_release(inbox);
    }
    const char *copy = text_copy(&inbox->dropped_paths, text_of(path));
    buffer_append(&inbox->dropped, (const void *)&copy, sizeof copy);
    frame->dropped = (Listing){(const char **)inbox->dropped.data, frame->dropped.count + 1};
    frame->stirred = true;
}

void inbox_release(Inbox *inbox) {
    arena_release(&inbox->dropped_paths);
    buffer_release(&inbox->dropped);
}

// A press, or the end of a drag, after which the screen may be another.
static bool stands_alone(const Inbox *inbox, const News *news) {
    bool is_mouses = news->key >= KEY_MOUSE_LEFT && news->key <= KEY_MOUSE_FORWARD;
    return !inbox->chord.has[news->key] &&
           (news->kind == NEWS_PRESS || (news->kind == NEWS_RELEASE && is_mouses));
}

// `has_changed` has the keys that have gone down or up in this frame.
static bool must_wait(const Inbox *inbox, const News *news, const Frame *frame,
                      const bool *has_changed) {
    if (news->kind == NEWS_TEXT) {
        return strlen(frame->typed) + strlen(news->text) >= sizeof frame->typed;
    }
    if (!stands_alone(inbox, news)) {
        return news->kind == NEWS_PRESS && has_changed[news->key];
    }
    return frame->typed[0] || (news->kind == NEWS_RELEASE && frame->pointer_moved);
}

static void take(Frame *frame, const News *news) {
    switch (news->kind) {
    case NEWS_PRESS:
        frame->last_pressed = news->key;
        frame->pressed[news->key] = frame->struck[news->key] = frame->held[news->key] = true;
        frame->motion_to_click =
            news->key == KEY_MOUSE_LEFT ? frame->motion : frame->motion_to_click;
        break;
    case NEWS_REPEAT:
        frame->struck[news->key] = true;
        break;
    case NEWS_RELEASE:
        frame->held[news->key] = false;
        break;
    case NEWS_POINTER:
        frame->pointer_moved |= !glms_vec2_eqv(frame->pointer, news->amount);
        frame->pointer = news->amount;
        break;
    case NEWS_MOTION:
        frame->motion = glms_vec2_add(frame->motion, news->amount);
        break;
    case NEWS_WHEEL:
        frame->wheel += (int)news->amount.y;
        break;
    case NEWS_TEXT:
        memcpy(frame->typed + strlen(frame->typed), news->text, strlen(news->text) + 1);
        break;
    }
}

void inbox_deliver(Inbox *inbox, Frame *frame) {
    bool has_changed[KEY_COUNT] = {0};
    bool is_complete = false; // but for the letter that its key types
    int taken = 0;
    for (; taken < inbox->count; taken++) {
        const News *news = &inbox->waiting[taken];
        if ((is_complete && news->kind != NEWS_TEXT) ||
            must_wait(inbox, news, frame, has_changed)) {
            break;
        }
        take(frame, news);
        has_changed[news->key] = true;
        is_complete |= stands_alone(inbox, news);
    }
    frame->stirred |= taken > 0;
    inbox->count -= taken;
    memmove(inbox->waiting, inbox->waiting + taken, sizeof(News) * (size_t)inbox->count);
    if (inbox->count == 0) { // so that no key sticks after more came than there was room for
        memcpy(frame->held, inbox->down, sizeof frame->held);
    }
}

void frame_renew(Frame *frame) {
    Frame fresh = {.width = frame->width,
                   .height = frame->height,
                   .pointer = frame->pointer,
                   .pad = frame->pad,
                   .sticks = {frame->sticks[0], frame->sticks[1]}};
    memcpy(fresh.held, frame->held, sizeof fresh.held);
    *frame = fresh;
}
