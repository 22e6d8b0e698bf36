#include "shell/seats.h"

#include "engine/ui/words.h"

enum { WAYS = ACTION_RIGHT + 1 };

// The second player has the first of each that the first player does not run or jump with.
static const Key CLUSTERS[][WAYS] = {{KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT},
                                     {KEY_W, KEY_S, KEY_A, KEY_D},
                                     {KEY_I, KEY_K, KEY_J, KEY_L}};
static const Key JUMPS[] = {KEY_ENTER, KEY_SPACE};
static const Action ACTIONS[] = {ACTION_FORWARD, ACTION_BACK, ACTION_LEFT, ACTION_RIGHT,
                                 ACTION_JUMP};

static bool are_free(const Bindings *bindings, const Key *keys, int count) {
    bool is_taken = false;
    for (int i = 0; i < count * COUNT_OF(ACTIONS); i++) {
        is_taken |= bindings->keys[ACTIONS[i / count]] == keys[i % count];
    }
    return !is_taken;
}

static Key seat_key(const Bindings *bindings, int player, Action action) {
    if (player == 0) {
        return bindings->keys[action];
    }
    if (action == ACTION_JUMP) {
        return JUMPS[!are_free(bindings, JUMPS, 1)];
    }
    int cluster = 0;
    while (cluster + 1 < COUNT_OF(CLUSTERS) && !are_free(bindings, CLUSTERS[cluster], WAYS)) {
        cluster++;
    }
    return CLUSTERS[cluster][action];
}

// NULL if he has none.
static const PadFrame *seat_pad(const Frame *frame, int player) {
    if (frame->pads[1].is_plugged_in) {
        return &frame->pads[player];
    }
    return player == 1 && frame->pads[0].is_plugged_in ? &frame->pads[0] : NULL;
}

static void copy_key(Frame *to, Key as, const Frame *from, Key key) {
    to->held[as] = from->held[key];
    to->pressed[as] = from->pressed[key];
}

Frame seat_frame(const Frame *frame, const Bindings *bindings, int player) {
    Frame own = {.seconds = frame->seconds};
    for (int i = 0; i < COUNT_OF(ACTIONS); i++) {
        copy_key(&own, bindings->keys[ACTIONS[i]], frame, seat_key(bindings, player, ACTIONS[i]));
    }
    copy_key(&own, bindings->keys[ACTION_USE], frame, bindings->keys[ACTION_USE]); // is shared
    const PadFrame *pad = seat_pad(frame, player);
    if (pad) {
        own.sticks[0] = pad->stick;
        for (Key key = KEY_PAD_SOUTH; key < KEY_COUNT; key++) {
            own.held[key] = pad->held & pad_bit(key);
            own.pressed[key] = pad->pressed & pad_bit(key);
        }
    }
    if (player == 0 && frame->by_touch) {
        own.sticks[0] = frame->sticks[0];
    }
    return own;
}

static const char *label_of(Ui *ui, int player, Action action) {
    return ui_key_label(ui, seat_key(ui->bindings, player, action)).start;
}

Text seat_describe(Ui *ui, int player) {
    Text ways = ui_print(ui, "%s %s %s %s", label_of(ui, player, ACTION_FORWARD),
                         label_of(ui, player, ACTION_LEFT), label_of(ui, player, ACTION_BACK),
                         label_of(ui, player, ACTION_RIGHT));
    if (seat_key(ui->bindings, player, ACTION_FORWARD) == KEY_UP) {
        ways = ui_word(ui, "seat.arrows");
    }
    Text keys = ui_phrase(ui, seat_pad(&ui->frame, player) ? "seat.keys_or_pad" : "seat.keys", ways,
                          text_of(label_of(ui, player, ACTION_JUMP)));
    return ui_phrase(ui, "seat.of_player", ui_number(ui, player + 1), keys);
}
