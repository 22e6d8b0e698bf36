#include "app/editor/editor.h"

#include <ctype.h>

enum { CONTROL = 1, SHIFT = 2 };

typedef struct {
    Key key;
    int modifiers;
} Shortcut;

static const struct {
    const char *name;
    Sign sign;
    Shortcut shortcut, other;
} DEEDS[DEED_COUNT] = {
    [TOOL_BRUSH] = {"brush", SIGN_BRUSH, {KEY_B}},
    [TOOL_LINE] = {"line", SIGN_LINE, {KEY_L}},
    [TOOL_FRAME] = {"frame", SIGN_FRAME, {KEY_R}},
    [TOOL_BOX] = {"box", SIGN_BOX, {KEY_R, SHIFT}},
    [TOOL_FILL] = {"fill", SIGN_FILL, {KEY_F}},
    [TOOL_SELECT] = {"select", SIGN_SELECT, {KEY_S}},
    [TOOL_PICK] = {"pick", SIGN_PICK, {KEY_I}},
    [TOOL_PAN] = {"pan", SIGN_PAN, {KEY_H}},
    [DEED_MIRROR_ACROSS] = {"mirror_across", SIGN_MIRROR_ACROSS, {KEY_M}},
    [DEED_MIRROR_DOWN] = {"mirror_down", SIGN_MIRROR_DOWN, {KEY_M, SHIFT}},
    [DEED_PREVIOUS_PAINT] = {"previous_paint", SIGN_UNDO, {KEY_Q}},
    [DEED_NEXT_PAINT] = {"next_paint", SIGN_REDO, {KEY_E}},
    [DEED_UNDO] = {"undo", SIGN_UNDO, {KEY_Z, CONTROL}},
    [DEED_REDO] = {"redo", SIGN_REDO, {KEY_Y, CONTROL}, {KEY_Z, CONTROL | SHIFT}},
    [DEED_SELECT_ALL] = {"select_all", SIGN_SELECT, {KEY_A, CONTROL}},
    [DEED_CUT] = {"cut", SIGN_CUT, {KEY_X, CONTROL}},
    [DEED_COPY] = {"copy", SIGN_COPY, {KEY_C, CONTROL}},
    [DEED_PASTE] = {"paste", SIGN_PASTE, {KEY_V, CONTROL}},
    [DEED_ERASE] = {"erase", SIGN_ERASE, {KEY_DELETE}, {KEY_BACKSPACE}},
    [DEED_FLIP] = {"flip", SIGN_FLIP, {KEY_X}},
    [DEED_TURN] = {"turn", SIGN_TURN, {KEY_Z}},
    [DEED_ROUTE] = {"route", SIGN_ROUTE, {KEY_W}},
    [DEED_ZOOM_OUT] = {"zoom_out", SIGN_ZOOM_OUT, {KEY_MINUS}},
    [DEED_FIT] = {"fit", SIGN_FIT, {KEY_0}, {KEY_HOME}},
    [DEED_ZOOM_IN] = {"zoom_in", SIGN_ZOOM_IN, {KEY_EQUALS}, {KEY_EQUALS, SHIFT}},
    [DEED_LOOK] = {"look", SIGN_TURN, {KEY_V}},
    [DEED_NEW] = {"new", SIGN_NEW, {KEY_N}, {KEY_N, CONTROL}},
    [DEED_OPEN] = {"open", SIGN_OPEN, {KEY_O, CONTROL}},
    [DEED_SAVE] = {"save", SIGN_SAVE, {KEY_S, CONTROL}},
    [DEED_SAVE_AS] = {"save_as", SIGN_SAVE_AS, {KEY_S, CONTROL | SHIFT}},
    [DEED_DETAILS] = {"details", SIGN_DETAILS, {KEY_D}},
    [DEED_RESIZE] = {"resize", SIGN_RESIZE, {KEY_D, SHIFT}},
    [DEED_PLAY] = {"play", SIGN_PLAY, {KEY_P, SHIFT}},
    [DEED_PLAY_HERE] = {"play_here", SIGN_CURSOR, {KEY_P}},
    [DEED_BOTS] = {"bots", SIGN_BOTS, {KEY_T}},
    [DEED_HELP] = {"help", SIGN_HELP, {KEY_F1}},
    [DEED_LEAVE] = {"leave", SIGN_LEAVE, {KEY_Q, CONTROL}},
};

static const Key BUTTONS[DEED_COUNT] = {[DEED_PREVIOUS_PAINT] = KEY_PAD_LEFT_SHOULDER,
                                        [DEED_NEXT_PAINT] = KEY_PAD_RIGHT_SHOULDER,
                                        [DEED_UNDO] = KEY_PAD_NORTH,
                                        [DEED_FIT] = KEY_PAD_RIGHT_STICK,
                                        [DEED_PLAY] = KEY_PAD_START,
                                        [DEED_HELP] = KEY_PAD_SELECT};

static bool is_letter(Key key) {
    return key >= KEY_A && key <= KEY_Z;
}

static Text shortcut_text(Ui *ui, Shortcut shortcut) {
    Text text = is_letter(shortcut.key) ? ui_print(ui, "%c", 'A' + shortcut.key - KEY_A)
                                        : ui_key_label(ui, shortcut.key);
    text = shortcut.modifiers & SHIFT ? ui_phrase(ui, "editor.shift", text, (Text){0}) : text;
    return shortcut.modifiers & CONTROL ? ui_phrase(ui, "editor.control", text, (Text){0}) : text;
}

static bool is_possible(const Editor *editor, int deed) {
    const Hand *hand = &editor->hand;
    switch (deed) {
    case DEED_UNDO:
        return draft_can_undo(editor->draft);
    case DEED_REDO:
        return draft_can_redo(editor->draft);
    case DEED_CUT:
    case DEED_COPY:
    case DEED_ERASE:
        return hand->selection.size.x > 0 && hand->grip != GRIP_PASTE;
    case DEED_FLIP:
    case DEED_TURN:
        return hand->selection.size.x > 0;
    case DEED_PASTE:
        return hand_can_paste(hand, editor->draft);
    default:
        return true;
    }
}

Button deed_button(const Editor *editor, int deed, bool labelled) {
    Ui *ui = editor->app->ui;
    const Hand *hand = &editor->hand;
    const char *name = deed == DEED_BOTS && editor->trials.running ? "stop" : DEEDS[deed].name;
    Tip tip = {ui_word_in(ui, "editor.do", name), shortcut_text(ui, DEEDS[deed].shortcut),
               ui_word_in(ui, "editor.tip", name)};
    if (ui->pad != PAD_NONE) {
        tip.shortcut = ui_key_label(ui, BUTTONS[deed]);
    }
    bool lit = deed == (int)hand->tool || (deed == DEED_MIRROR_ACROSS && hand->mirror_across) ||
               (deed == DEED_MIRROR_DOWN && hand->mirror_down) ||
               (deed == DEED_ROUTE && !editor->hides_route) ||
               (deed == DEED_PASTE && hand->grip == GRIP_PASTE);
    return (Button){DEEDS[deed].sign, labelled ? tip.title : (Text){0}, tip, lit,
                    !is_possible(editor, deed)};
}

void deed_offer(Editor *editor, Rect rect, int deed, bool labelled) {
    if (chrome_button(&editor->chrome, rect, deed_button(editor, deed, labelled))) {
        editor->deed = deed;
    }
}

// In the order of the palette.
static void step_paint(Editor *editor, int way) {
    const Legend *legend = editor->draft->legend;
    int places = GROUP_COUNT * legend->count;
    int place = (int)legend->paints[editor->hand.paint].group * legend->count + editor->hand.paint;
    const Paint *paint;
    do {
        place = (place + way + places) % places;
        paint = &legend->paints[place % legend->count];
    } while (!paint->name || (int)paint->group != place / legend->count);
    hand_take_paint(&editor->hand, editor->draft, (uint8_t)(place % legend->count));
}

static void start_or_stop_bots(Editor *editor) {
    App *app = editor->app;
    if (editor->trials.running) {
        trials_stop(&editor->trials);
    } else if (editor->is_surveyed && !report_is_winnable(editor)) {
        app_notify(app, ui_word(app->ui, "editor.mend_first"));
    } else {
        Error error = {0};
        Buffer map = {0};
        draft_write(editor->draft, &map);
        trials_begin(&editor->trials, game_for(editor->draft->legend->kind), text_in(&map),
                     ui_word(app->ui, "editor.this_map").start, app->settings.difficulty, &error);
        editor->tried_revision = editor->draft->revision;
        buffer_release(&map);
        app_report(app, &error);
    }
}

// These leave a stroke or a paste going. False for any other.
static bool do_in_passing(Editor *editor, int deed) {
    const float closer = 1.5f;
    Plan *plan = &editor->plan;
    if (deed == DEED_FLIP || deed == DEED_TURN) {
        (deed == DEED_FLIP ? hand_flip : hand_turn)(&editor->hand, editor->draft);
    } else if (deed == DEED_ZOOM_IN || deed == DEED_ZOOM_OUT) {
        plan_zoom(plan, editor->draft, deed == DEED_ZOOM_IN ? closer : 1 / closer,
                  rect_middle(plan->room));
    } else if (deed == DEED_FIT) {
        plan->fitted = true;
    }
    editor->hides_route ^= deed == DEED_ROUTE;
    editor->preview.turns += deed == DEED_LOOK;
    return deed >= DEED_FLIP && deed <= DEED_LOOK;
}

static void edit(Editor *editor, int deed) {
    Hand *hand = &editor->hand;
    Draft *draft = editor->draft;
    hand->mirror_across ^= deed == DEED_MIRROR_ACROSS;
    hand->mirror_down ^= deed == DEED_MIRROR_DOWN;
    if (deed == DEED_CUT || deed == DEED_COPY) {
        hand_copy(hand, draft);
    }
    if (deed < TOOL_COUNT) {
        hand_take_tool(hand, draft, (Tool)deed);
    } else if (deed == DEED_PREVIOUS_PAINT || deed == DEED_NEXT_PAINT) {
        step_paint(editor, deed == DEED_NEXT_PAINT ? 1 : -1);
    } else if (deed == DEED_UNDO || deed == DEED_REDO) {
        (deed == DEED_UNDO ? draft_undo : draft_redo)(draft);
        hand->selection = (Area){0};
    } else if (deed == DEED_SELECT_ALL) {
        hand_take_tool(hand, draft, TOOL_SELECT);
        hand_select(hand, draft, (Area){{0, 0}, draft->size});
    } else if (deed == DEED_CUT || deed == DEED_ERASE) {
        hand_erase(hand, draft);
    } else if (deed == DEED_PASTE) {
        hand_begin_paste(hand, draft, editor->cursor);
    }
}

static void carry_out(Editor *editor, int deed) {
    static const Screen *const PAGES[DEED_COUNT] = {
        [DEED_NEW] = &EDITOR_NEW,         [DEED_OPEN] = &EDITOR_OPEN,
        [DEED_SAVE_AS] = &EDITOR_SAVE_AS, [DEED_DETAILS] = &EDITOR_DETAILS,
        [DEED_RESIZE] = &EDITOR_RESIZE,   [DEED_HELP] = &EDITOR_HELP};
    if (do_in_passing(editor, deed)) {
        return;
    }
    bool was_midway = editor->hand.grip != GRIP_IDLE;
    hand_cancel(&editor->hand, editor->draft);
    if (PAGES[deed]) {
        app_push(editor->app, PAGES[deed]);
    } else if (deed == DEED_SAVE) {
        storage_save(editor);
    } else if (deed == DEED_PLAY || deed == DEED_PLAY_HERE) {
        playtest_begin(editor, deed == DEED_PLAY_HERE);
    } else if (deed == DEED_BOTS) {
        start_or_stop_bots(editor);
    } else if (deed == DEED_LEAVE) {
        storage_wish(editor, WISH_LEAVE);
    } else if (deed != DEED_UNDO || !was_midway) {
        edit(editor, deed);
    }
}

// A letter's shortcut goes by what is printed on the key, wherever that is on the keyboard.
static Key as_printed(Key key) {
    const char *label = key < KEY_MOUSE_LEFT ? platform_key_label(key) : "";
    bool is_one_letter = isupper((uint8_t)label[0]) && !label[1];
    return is_one_letter ? (Key)(KEY_A + label[0] - 'A') : key;
}

static int modifiers_among(const bool *keys) {
    static const Shortcut MODIFIERS[] = {{KEY_CONTROL, CONTROL}, {KEY_RIGHT_CONTROL, CONTROL},
                                         {KEY_COMMAND, CONTROL}, {KEY_RIGHT_COMMAND, CONTROL},
                                         {KEY_SHIFT, SHIFT},     {KEY_RIGHT_SHIFT, SHIFT}};
    int modifiers = 0;
    for (const Shortcut *each = MODIFIERS; each < MODIFIERS + COUNT_OF(MODIFIERS); each++) {
        modifiers |= keys[each->key] ? each->modifiers : 0;
    }
    return modifiers;
}

static int deed_of_key(const Frame *frame, Key key, int modifiers) {
    Shortcut typed = {as_printed(key), modifiers};
    for (int deed = 0; deed < DEED_COUNT; deed++) {
        Shortcut first = DEEDS[deed].shortcut;
        Shortcut second = DEEDS[deed].other;
        bool repeats = (deed >= DEED_PREVIOUS_PAINT && deed <= DEED_REDO) ||
                       (deed >= DEED_ZOOM_OUT && deed <= DEED_ZOOM_IN);
        if ((repeats || frame->pressed[key]) &&
            ((first.key == typed.key && first.modifiers == typed.modifiers) ||
             (second.key == typed.key && second.modifiers == typed.modifiers))) {
            return deed;
        }
    }
    return DEED_NONE;
}

void deeds_finish_frame(Editor *editor) {
    const Frame *frame = &editor->app->ui->frame;
    int deed = editor->deed;
    int modifiers = modifiers_among(frame->held);
    for (Key key = KEY_A; key < KEY_MOUSE_LEFT && deed == DEED_NONE; key++) {
        deed = frame->struck[key] ? deed_of_key(frame, key, modifiers) : DEED_NONE;
    }
    for (int each = 0; each < DEED_COUNT; each++) {
        deed = BUTTONS[each] != KEY_NONE && frame->pressed[BUTTONS[each]] ? each : deed;
    }
    if (frame->pressed[KEY_ESCAPE]) {
        hand_cancel(&editor->hand, editor->draft);
        editor->hand.selection = (Area){0};
    } else if (deed != DEED_NONE && is_possible(editor, deed)) {
        carry_out(editor, deed);
    }
}
