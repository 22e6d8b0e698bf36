#include "editor/screens/actions.h"

#include "engine/ui/key_meaning.h"

enum { CONTROL = 1, SHIFT = 2 };

typedef struct {
    Key key;
    int modifiers;
} Shortcut;

// The first shortcut is the one that is shown, and must be one that every browser passes on. They
// keep Ctrl+N, Q, T and W for themselves, and some take Ctrl+Shift+S for a screenshot.
static const struct {
    const char *name;
    Icon icon;
    Shortcut shortcut, other;
} EDIT_ACTIONS[EDIT_COUNT] = {
    [TOOL_BRUSH] = {"brush", ICON_BRUSH, {KEY_B}},
    [TOOL_LINE] = {"line", ICON_LINE, {KEY_L}},
    [TOOL_FRAME] = {"frame", ICON_FRAME, {KEY_R}},
    [TOOL_BOX] = {"box", ICON_BOX, {KEY_R, SHIFT}},
    [TOOL_FILL] = {"fill", ICON_FILL, {KEY_F}},
    [TOOL_SELECT] = {"select", ICON_SELECT, {KEY_S}},
    [TOOL_PICK] = {"pick", ICON_PICK, {KEY_I}},
    [TOOL_PAN] = {"pan", ICON_PAN, {KEY_H}},
    [TOOL_ARRANGE] = {"arrange", ICON_ARRANGE, {KEY_A}},
    [TOOL_WIRE] = {"wire", ICON_WIRE, {KEY_C}},
    [EDIT_MIRROR_ACROSS] = {"mirror_across", ICON_MIRROR_ACROSS, {KEY_M}},
    [EDIT_MIRROR_DOWN] = {"mirror_down", ICON_MIRROR_DOWN, {KEY_M, SHIFT}},
    [EDIT_PREVIOUS_PAINT] = {"previous_paint", ICON_UNDO, {KEY_Q}},
    [EDIT_NEXT_PAINT] = {"next_paint", ICON_REDO, {KEY_E}},
    [EDIT_UNDO] = {"undo", ICON_UNDO, {KEY_Z, CONTROL}},
    [EDIT_REDO] = {"redo", ICON_REDO, {KEY_Y, CONTROL}, {KEY_Z, CONTROL | SHIFT}},
    [EDIT_SELECT_ALL] = {"select_all", ICON_SELECT, {KEY_A, CONTROL}},
    [EDIT_CUT] = {"cut", ICON_CUT, {KEY_X, CONTROL}},
    [EDIT_COPY] = {"copy", ICON_COPY, {KEY_C, CONTROL}},
    [EDIT_PASTE] = {"paste", ICON_PASTE, {KEY_V, CONTROL}},
    [EDIT_ERASE] = {"erase", ICON_ERASE, {KEY_DELETE}, {KEY_BACKSPACE}},
    [EDIT_FLIP] = {"flip", ICON_FLIP, {KEY_X}},
    [EDIT_TURN] = {"turn", ICON_TURN, {KEY_Z}},
    [EDIT_TRY] = {"try", ICON_WIRE, {KEY_Y}},
    [EDIT_ROUTE] = {"route", ICON_ROUTE, {KEY_W}},
    [EDIT_ZOOM_OUT] = {"zoom_out", ICON_ZOOM_OUT, {KEY_MINUS}},
    [EDIT_FIT] = {"fit", ICON_FIT, {KEY_0}, {KEY_HOME}},
    [EDIT_ZOOM_IN] = {"zoom_in", ICON_ZOOM_IN, {KEY_EQUALS}, {KEY_EQUALS, SHIFT}},
    [EDIT_LOOK] = {"look", ICON_TURN, {KEY_V}},
    [EDIT_NEW] = {"new", ICON_NEW, {KEY_N}, {KEY_N, CONTROL}},
    [EDIT_OPEN] = {"open", ICON_OPEN, {KEY_O, CONTROL}},
    [EDIT_SAVE] = {"save", ICON_SAVE, {KEY_S, CONTROL}},
    [EDIT_SAVE_AS] = {"save_as", ICON_SAVE_AS, {KEY_S, SHIFT}, {KEY_S, CONTROL | SHIFT}},
    [EDIT_DETAILS] = {"details", ICON_DETAILS, {KEY_D}},
    [EDIT_RESIZE] = {"resize", ICON_RESIZE, {KEY_D, SHIFT}},
    [EDIT_TUNING] = {"tuning", ICON_DETAILS, {KEY_U}},
    [EDIT_LIST] = {"list", ICON_LIST, {KEY_G}},
    [EDIT_CAMPAIGN] = {"campaign", ICON_ROUTE, {KEY_C, SHIFT}},
    [EDIT_PLAY] = {"play", ICON_PLAY, {KEY_P, SHIFT}},
    [EDIT_PLAY_HERE] = {"play_here", ICON_CURSOR, {KEY_P}},
    [EDIT_BOTS] = {"bots", ICON_BOTS, {KEY_T}},
    [EDIT_HELP] = {"help", ICON_HELP, {KEY_F1}},
    [EDIT_LEAVE] = {"leave", ICON_LEAVE, {KEY_Q, SHIFT}, {KEY_Q, CONTROL}},
};

static const Key BUTTONS[EDIT_COUNT] = {[EDIT_PREVIOUS_PAINT] = KEY_PAD_LEFT_SHOULDER,
                                        [EDIT_NEXT_PAINT] = KEY_PAD_RIGHT_SHOULDER,
                                        [EDIT_UNDO] = KEY_PAD_NORTH,
                                        [EDIT_FIT] = KEY_PAD_RIGHT_STICK,
                                        [EDIT_PLAY] = KEY_PAD_START,
                                        [EDIT_HELP] = KEY_PAD_SELECT};

static bool is_letter(Key key) {
    return key >= KEY_A && key <= KEY_Z;
}

static Text shortcut_text(Ui *ui, Shortcut shortcut) {
    Text text = is_letter(shortcut.key) ? ui_print(ui, "%c", 'A' + shortcut.key - KEY_A)
                                        : ui_key_label(ui, key_that_prints(shortcut.key));
    text = shortcut.modifiers & SHIFT ? ui_phrase(ui, "editor.shift", text, (Text){0}) : text;
    return shortcut.modifiers & CONTROL ? ui_phrase(ui, "editor.control", text, (Text){0}) : text;
}

static bool is_possible(const Editor *editor, int action) {
    const Toolbox *toolbox = &editor->toolbox;
    const Thing *chosen = toolbox_chosen(toolbox, editor->draft);
    bool has_any = chosen || toolbox->selection.size.x > 0;
    switch (action) {
    case TOOL_ARRANGE:
    case TOOL_WIRE:
        return editor->draft->legend->kind == MAP_TEMPLE;
    case EDIT_LIST:
        return editor->draft->is_level;
    case EDIT_TRY:
        return chosen && thing_is_source(chosen) && chosen->form->outputs;
    case EDIT_UNDO:
        return draft_can_undo(editor->draft);
    case EDIT_REDO:
        return draft_can_redo(editor->draft);
    case EDIT_CUT:
    case EDIT_COPY:
    case EDIT_ERASE:
        return has_any && toolbox->gesture != GESTURE_PASTE;
    case EDIT_FLIP:
    case EDIT_TURN:
        return has_any;
    case EDIT_PASTE:
        return toolbox_can_paste(toolbox, editor->draft);
    default:
        return true;
    }
}

Button edit_action_button(const Editor *editor, int action, bool labelled) {
    Ui *ui = editor->ui;
    const Toolbox *toolbox = &editor->toolbox;
    const char *name =
        action == EDIT_BOTS && editor->trials.running ? "stop" : EDIT_ACTIONS[action].name;
    Tip tip = {ui_word_in(ui, "editor.do", name), shortcut_text(ui, EDIT_ACTIONS[action].shortcut),
               ui_word_in(ui, "editor.tip", name)};
    if (ui->pad != PAD_NONE) {
        tip.shortcut = ui_key_label(ui, BUTTONS[action]);
    }
    bool lit = action == (int)toolbox->tool ||
               (action == EDIT_MIRROR_ACROSS && toolbox->mirror_across) ||
               (action == EDIT_MIRROR_DOWN && toolbox->mirror_down) ||
               (action == EDIT_TRY && is_possible(editor, action) &&
                preview_is_trying(&editor->preview, toolbox_chosen(toolbox, editor->draft)->key)) ||
               (action == EDIT_ROUTE && !editor->hides_route) ||
               (action == EDIT_PASTE && toolbox->gesture == GESTURE_PASTE);
    return (Button){EDIT_ACTIONS[action].icon, labelled ? tip.title : (Text){0}, tip, lit,
                    !is_possible(editor, action)};
}

void edit_action_offer(Editor *editor, Rect rect, int action, bool labelled) {
    if (chrome_button(&editor->chrome, rect, edit_action_button(editor, action, labelled))) {
        editor->action = action;
    }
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

static int edit_action_of_key(const Frame *frame, Key key, int modifiers) {
    Shortcut typed = {key_as_printed(key), modifiers};
    for (int action = 0; action < EDIT_COUNT; action++) {
        Shortcut first = EDIT_ACTIONS[action].shortcut;
        Shortcut second = EDIT_ACTIONS[action].other;
        bool repeats = (action >= EDIT_PREVIOUS_PAINT && action <= EDIT_REDO) ||
                       (action >= EDIT_ZOOM_OUT && action <= EDIT_ZOOM_IN);
        if ((repeats || frame->pressed[key]) &&
            ((first.key == typed.key && first.modifiers == typed.modifiers) ||
             (second.key == typed.key && second.modifiers == typed.modifiers))) {
            return action;
        }
    }
    return EDIT_NONE;
}

int edit_action_typed(const Frame *frame) {
    int action = EDIT_NONE;
    int modifiers = modifiers_among(frame->held);
    for (Key key = KEY_A; key < KEY_MOUSE_LEFT && action == EDIT_NONE; key++) {
        action =
            frame->pressed_or_repeated[key] ? edit_action_of_key(frame, key, modifiers) : EDIT_NONE;
    }
    return action;
}

int edit_action_asked(const Editor *editor) {
    const Frame *frame = &editor->ui->frame;
    int action = editor->action == EDIT_NONE ? edit_action_typed(frame) : editor->action;
    for (int each = 0; each < EDIT_COUNT; each++) {
        action = BUTTONS[each] != KEY_NONE && frame->pressed[BUTTONS[each]] ? each : action;
    }
    return is_possible(editor, action) ? action : EDIT_NONE;
}
