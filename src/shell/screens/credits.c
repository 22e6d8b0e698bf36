#include "shell/screens/credits.h"

#include "engine/ui/translate.h"
#include "shell/games.h"
#include "shell/screens/screens.h"
#include "shell/shell.h"

static const float ROW_HEIGHT = 38;
static const float EASY_PACE = 1.2f; // rows a second
enum { OPENING_ROWS = 2 };           // by which the first line starts above the middle

typedef struct {
    Music *music;
    Entries lines;
    double first_beat; // a bar's first
    bool rolls_once;
} Credits;

MusicCue credits_music(const Game *game, const Tune *playing) {
    game = game ? game : games_at(0);
    return game->credits_music ? *game->credits_music : game->music(NULL, playing);
}

static void open_credits(Shell *shell, void *own, Arena *arena) {
    Credits *credits = own;
    entries_read(&credits->lines, arena, data_path(shell->data, "credits.txt").text, shell->error);
    Error fault = {0};
    music_follow(credits->music, credits_music(shell->game, music_tune(credits->music)), &fault);
    notice_report(shell->notice, &fault);
    Pulse pulse = music_pulse(credits->music);
    credits->first_beat = pulse.beat - fmod(pulse.beat, pulse.beats_per_bar);
}

static int rows_above(const Entry *line) {
    return text_is(line->key, "line") ? 0 : 1;
}

static int rows_of(const Entry *line) {
    return text_is(line->key, "title") ? 2 : 1;
}

// `rise` is how many rows it has come past the middle.
static void draw_line(Ui *ui, const Entry *line, float rise) {
    Vec2 size = canvas_size(ui->canvas);
    Vec2 anchor = v2(size.x / 2, size.y / 2 - ROW_HEIGHT * rise);
    float presence = ramp(10, 90, anchor.y) * ramp(size.y - 20, size.y - 110, anchor.y);
    float glow = rise >= 0 ? glm_pow2(ramp(1.5f, 0, rise)) : 0;
    if (presence == 0) {
        return;
    }
    if (ui->look == LOOK_DAY) {
        anchor.y -= 7 * sinf(PI * ramp(0, 0.35f, rise));
    }
    if (text_is(line->key, "title")) {
        ui_heading(ui, anchor, ALIGN_CENTRE, 64, ui_prose(ui, line->written), presence);
        return;
    }
    bool heading = text_is(line->key, "heading");
    TextStyle style =
        ui_style(ui, heading ? TONE_BRIGHT : TONE_PLAIN, heading ? 31 : 24, ALIGN_CENTRE);
    Colour lit = ui_style(ui, heading ? TONE_PLAIN : TONE_BRIGHT, 0, ALIGN_CENTRE).colour;
    style.colour = colour_faded(glms_vec4_lerp(style.colour, lit, glow), presence);
    ui_note(ui, anchor, style, ui_prose(ui, line->written), size.x - 40);
}

// Gives whether the last line has gone by.
static bool roll(Ui *ui, const Credits *credits, Pulse pulse) {
    const Entry *first = credits->lines.items;
    const Entry *end = first + credits->lines.count;
    int rows = 3;
    for (const Entry *line = first; line < end; line++) {
        rows += rows_above(line) + rows_of(line);
    }
    rows += pulse.beats_per_bar - rows % pulse.beats_per_bar;
    int beats_per_row = int_max((int)roundf(pulse.beats_per_second / EASY_PACE), 1);
    double rolled = (pulse.beat - credits->first_beat) / beats_per_row + OPENING_ROWS;
    for (int round = rolled < rows ? 0 : -1; round <= !credits->rolls_once; round++) {
        float rise = (float)(fmod(rolled, rows) - round * rows);
        for (const Entry *line = first; line < end; line++) {
            rise -= (float)rows_above(line);
            draw_line(ui, line, rise);
            rise -= (float)rows_of(line);
        }
    }
    return rolled >= rows;
}

static void show(Shell *shell, void *own) {
    const Credits *credits = own;
    Ui *ui = shell->ui;
    Vec2 size = canvas_size(ui->canvas);
    if (!shell_draw_backdrop(shell)) {
        return;
    }
    ui_veil(ui, colour_faded(ui->look == LOOK_DAY ? v4(0.1f, 0.2f, 0.6f, 1) : UI_BLACK, 0.62f));
    bool is_over = roll(ui, credits, music_pulse(credits->music));
    Rect button = ui_for_finger(ui, (Rect){size.x - 164, size.y - 64, 140, 40});
    if (credits->rolls_once ? ui_button_at(ui, button, ui_word(ui, "menu.continue")) ||
                                  ui->frame.pressed[KEY_ESCAPE] || is_over
                            : ui_back_button(ui, button)) {
        stack_pop(shell->stack);
    }
}

const Screen SCREEN_CREDITS = {"credits", sizeof(Credits), show, open_credits};

void credits_roll_once(Stack *stack) {
    ((Credits *)stack_push(stack, &SCREEN_CREDITS))->rolls_once = true;
}

void credits_give(Stack *stack, Music *music) {
    *(Credits *)stack_given(stack, &SCREEN_CREDITS) = (Credits){music};
}
