#include "games/tale/view/voices.h"

#include "games/tale/rules/devices/device.h"
#include "games/tale/view/banner.h"
#include "games/tale/view/level_words.h"

#define GOLD v4(1, 0.8f, 0.42f, 1)
#define REMEMBERED v4(1, 0.92f, 0.76f, 1)

static const float LINE_HEIGHT = 33;

// Grows upward from `foot`.
static void draw_line(Ui *ui, float foot, Text speaker, Text words, Colour colour) {
    Vec2 size = canvas_size(ui->canvas);
    TextStyle style = {FONT_TEXT, 26, colour, ALIGN_CENTRE, 0};
    float room = glm_min(760, ui->by_touch ? glm_max(size.x - 700, 480) : size.x - 60);
    float lines = (float)ui_count_lines(ui, style, words, room);
    float even = canvas_text_width(ui->canvas, style, words) / lines + (lines > 1 ? 90 : 2);
    float width = glm_min(room, even); // so that no word is left alone on the last line
    float top = foot - LINE_HEIGHT * (float)ui_count_lines(ui, style, words, width);
    banner_shade(ui, (Rect){(size.x - width) / 2, top - 16, width, foot - top + 22},
                 0.55f * colour.w);
    ui_label(ui, v2(size.x / 2, top - 2),
             (TextStyle){FONT_TITLE, 20, colour_faded(GOLD, colour.w), ALIGN_CENTRE, 1.5f},
             speaker);
    for (int line = 1; words.length > 0; line++) {
        ui_label(ui, v2(size.x / 2, top - 4 + LINE_HEIGHT * (float)line), style,
                 ui_wrap_line(ui, style, &words, width));
    }
}

static void draw_offer(Ui *ui, const Recall *recall, float y) {
    float middle = canvas_size(ui->canvas).x / 2;
    banner_draw(ui, v2(middle, y), (TextStyle){FONT_TEXT, 19, REMEMBERED, ALIGN_CENTRE, 0},
                ui_word(ui, recall->has_answer[recall->goal] ? "recall.again" : "recall.more"));
    float filled = 220 * glm_min(recall->asking, 1);
    canvas_rect(ui->canvas, (Rect){middle - filled / 2, y + 12, filled, 2}, GOLD);
}

void voices_draw(Ui *ui, const Recall *recall, const TaleState *state, const TaleWorld *world,
                 bool is_reading) {
    Vec2 size = canvas_size(ui->canvas);
    bool is_over_gauges = size.x < 1200 && !state_level(state, world)->has_lamp;
    float foot = size.y - (is_over_gauges ? 170 : 84) - (is_reading ? 110 : 0);
    const Device *speech = speech_now(state, world);
    Words remembered = recall_words(recall, state, world);
    if (speech) {
        float time = device_state(state, world, speech).time;
        float presence = ramp(0, 0.2f, time) * ramp(0, 0.25f, speech->seconds - time);
        Words by = speech->prompt;
        draw_line(ui, foot, by.is_own ? text_of(by.text) : ui_word_in(ui, "speaker", by.text),
                  level_words(ui, speech->writing), colour_faded(UI_INK, presence));
        return;
    }
    if (remembered.text) {
        draw_line(ui, foot, ui_word(ui, "recall.speaker"), level_words(ui, remembered),
                  colour_faded(REMEMBERED, ramp(0, 0.8f, recall->showing)));
    }
    if (recall_is_offered(recall, state, world)) {
        draw_offer(ui, recall, foot + 44);
    }
}
