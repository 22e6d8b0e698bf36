#include "engine/ui/keyboard.h"

#include "engine/ui/widgets.h"
#include "engine/ui/words.h"

enum { COLUMNS = 12, LETTER_ROWS = 4, PAGES = 4 };
typedef enum { WIDE_CAPITALS, WIDE_PAGE, WIDE_SPACE, WIDE_DELETE, WIDE_ENTER, WIDE_COUNT } Wide;

static const struct {
    const char *word;
    int column, width;
    Key button;
} WIDE_KEYS[WIDE_COUNT] = {{"capitals", 0, 2, KEY_PAD_LEFT_TRIGGER},
                           {"page", 2, 2, KEY_PAD_RIGHT_SHOULDER},
                           {"space", 4, 4, KEY_PAD_NORTH},
                           {"delete", 8, 2, KEY_PAD_WEST},
                           {"enter", 10, 2, KEY_PAD_START}};

static const Vec2 STEP = {{70, 56}};

static Wide wide_at(int column) {
    Wide wide = WIDE_ENTER;
    while (WIDE_KEYS[wide].column > column) {
        wide--;
    }
    return wide;
}

static Text letters_of(Ui *ui) {
    const Keyboard *keyboard = &ui->keyboard;
    return ui_word_in(ui, keyboard->capitals ? "keyboard.large" : "keyboard.small",
                      ui_number(ui, keyboard->page + 1).start);
}

// Empty if `index` is past the last letter.
static Text letter_at(Text letters, int index) {
    Text letter = {0};
    for (int i = 0; i <= index; i++) {
        letters = text_trim(letters);
        letter.start = letters.start;
        if (letters.length > 0) {
            text_next_character(&letters);
        }
        letter.length = (int)(letters.start - letter.start);
    }
    return letter;
}

static void move(Ui *ui) {
    Keyboard *keyboard = &ui->keyboard;
    int across = ui_pressed_across(ui);
    int down = ui_pressed_down(ui);
    keyboard->row = (keyboard->row + down + LETTER_ROWS + 1) % (LETTER_ROWS + 1);
    if (keyboard->row == LETTER_ROWS && across != 0) {
        int wide = ((int)wide_at(keyboard->column) + across + WIDE_COUNT) % WIDE_COUNT;
        keyboard->column = WIDE_KEYS[wide].column;
    } else {
        keyboard->column = (keyboard->column + across + COLUMNS) % COLUMNS;
    }
    ui->moved |= across != 0 || down != 0;
}

void keyboard_work(Ui *ui) {
    Keyboard *keyboard = &ui->keyboard;
    Frame *frame = &ui->frame;
    keyboard->is_open &= ui->pad != PAD_NONE && ui->was_typing;
    if (!keyboard->is_open) {
        return;
    }
    move(ui);
    bool chosen = frame->pressed[KEY_PAD_SOUTH];
    bool on_letter = keyboard->row < LETTER_ROWS;
    bool wide[WIDE_COUNT];
    for (Wide key = 0; key < WIDE_COUNT; key++) {
        wide[key] = frame->pressed[WIDE_KEYS[key].button] ||
                    (chosen && !on_letter && key == wide_at(keyboard->column));
    }
    int turn = wide[WIDE_PAGE] - frame->pressed[KEY_PAD_LEFT_SHOULDER];
    keyboard->page = (keyboard->page + turn + PAGES) % PAGES;
    keyboard->capitals ^= wide[WIDE_CAPITALS];
    keyboard->is_open = !frame->pressed[KEY_PAD_EAST] && !wide[WIDE_ENTER];
    ui->moved |= frame->last_pressed != KEY_NONE;

    ui_swallow(ui);
    frame->pressed_or_repeated[KEY_BACKSPACE] = wide[WIDE_DELETE];
    frame->pressed[KEY_ENTER] = wide[WIDE_ENTER];
    if (chosen && on_letter) {
        text_store(frame->typed, sizeof frame->typed,
                   letter_at(letters_of(ui), COLUMNS * keyboard->row + keyboard->column));
        keyboard->capitals &=
            keyboard->text[0] && !keyboard->is_offer; // off again after a first letter
    } else if (wide[WIDE_SPACE]) {
        frame->typed[0] = ' ';
    }
}

static void draw_key(Ui *ui, Rect rect, bool focused, Text label, float size) {
    if (ui->look == LOOK_NIGHT) {
        Colour cap = focused ? UI_ACCENT : v4(0.13f, 0.16f, 0.21f, 1);
        canvas_round_rect(ui->canvas, rect, 6, cap, cap);
    } else {
        ui_plate(ui, rect, (Touch){focused, .highlight = focused}, ALIGN_CENTRE);
    }
    TextStyle style = ui_style(ui, TONE_PLAIN, size, ALIGN_CENTRE);
    style.colour = focused ? UI_NAVY : style.colour;
    ui_caption(ui, rect, style, label);
}

static void draw_keys(Ui *ui, Vec2 corner) {
    const Keyboard *keyboard = &ui->keyboard;
    Text letters = letters_of(ui);
    for (int i = 0; i < COLUMNS * LETTER_ROWS; i++) {
        int row = i / COLUMNS;
        draw_key(ui,
                 (Rect){corner.x + STEP.x * (float)(i % COLUMNS), corner.y + STEP.y * (float)row,
                        STEP.x - 8, STEP.y - 10},
                 i == COLUMNS * keyboard->row + keyboard->column, letter_at(letters, i), 29);
    }
    Text next = ui_number(ui, (keyboard->page + 1) % PAGES + 1);
    for (Wide key = 0; key < WIDE_COUNT; key++) {
        Rect rect = {corner.x + STEP.x * (float)WIDE_KEYS[key].column,
                     corner.y + STEP.y * LETTER_ROWS, STEP.x * (float)WIDE_KEYS[key].width - 8,
                     STEP.y - 10};
        draw_key(ui, rect, keyboard->row == LETTER_ROWS && key == wide_at(keyboard->column),
                 key == WIDE_PAGE ? ui_word_in(ui, "keyboard.page", next.start)
                                  : ui_word_in(ui, "keyboard", WIDE_KEYS[key].word),
                 23);
        ui_caption(ui, (Rect){rect.x, rect.y + 52, rect.width, 26},
                   ui_style(ui, TONE_QUIET, 18, ALIGN_CENTRE),
                   ui_key_label(ui, WIDE_KEYS[key].button));
    }
}

void keyboard_draw(Ui *ui) {
    const Keyboard *keyboard = &ui->keyboard;
    if (!keyboard->is_open || !ui->typing) {
        return;
    }
    float times = canvas_magnification(ui->canvas);
    canvas_magnify(ui->canvas, times * glm_min(canvas_size(ui->canvas).x / 900, 1)); // upright
    Vec2 size = canvas_size(ui->canvas);
    Rect dialog = {size.x / 2 - 440, size.y / 2 - 210, 880, 460};
    ui_veil(ui, colour_faded(ui->look == LOOK_DAY ? UI_NAVY : UI_BLACK, 0.7f));
    canvas_round_rect(ui->canvas, dialog, 22, UI_BLACK, UI_BLACK);
    ui_panel(ui, dialog);
    Rect line = {dialog.x + 24, dialog.y + 12, dialog.width - 48, 40};
    ui_caption(ui, line, ui_style(ui, TONE_BRIGHT, 26, ALIGN_LEFT), keyboard->label);
    ui_caption(ui, line, ui_style(ui, TONE_QUIET, 19, ALIGN_RIGHT), ui_word(ui, "keyboard.keys"));
    ui_typed_text(ui, (Rect){line.x, dialog.y + 58, line.width, 56}, 32, text_of(keyboard->text),
                  true, keyboard->is_offer);
    draw_keys(ui, v2(line.x, dialog.y + 138));
    canvas_magnify(ui->canvas, times);
}
