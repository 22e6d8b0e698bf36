#include "engine/ui/captions.h"

static const float ROW_HEIGHT = 38;
static const float ON_THE_SPOT = 0.7f; // metres, within which a sound has no direction

// Up is ahead.
static void draw_arrow(Canvas *canvas, Vec2 centre, float bearing, Colour colour) {
    static const Vec2 TAILS[] = {{{0, 10}}, {{-7, -2}}, {{7, -2}}};
    Vec2 tip = glms_vec2_add(centre, glms_vec2_rotate(v2(0, -10), bearing));
    for (int i = 0; i < COUNT_OF(TAILS); i++) {
        canvas_line(canvas, tip, glms_vec2_add(centre, glms_vec2_rotate(TAILS[i], bearing)), 3,
                    colour);
    }
}

static void draw_caption(Ui *ui, const Audio *audio, const Heard *heard, Vec2 right) {
    float presence = ramp(HEARD_SECONDS, HEARD_SECONDS - 0.4f, heard->age);
    Text text = ui_word_in(ui, "caption", heard->caption);
    TextStyle style = ui_style(ui, TONE_PLAIN, 21, ALIGN_RIGHT);
    style.colour = colour_faded(style.colour, presence);
    bool points =
        heard->is_placed && flat_distance(audio_ear(audio), heard->position) > ON_THE_SPOT;
    float margin = points ? 44 : 14;
    float width = canvas_text_width(ui->canvas, style, text) + 14 + margin;
    Colour ground = colour_faded(ui->look == LOOK_DAY ? UI_NAVY : UI_BLACK, 0.8f * presence);
    canvas_round_rect(ui->canvas, (Rect){right.x - width, right.y - 17, width, 34},
                      ui->look == LOOK_DAY ? 17 : 5, ground, ground);
    ui_label(ui, v2(right.x - margin, right.y + 7), style, text);
    if (points) {
        draw_arrow(ui->canvas, v2(right.x - 22, right.y), audio_bearing(audio, heard->position),
                   colour_faded(ui_style(ui, TONE_BRIGHT, 0, ALIGN_LEFT).colour, presence));
    }
}

void captions_draw(Ui *ui, const Audio *audio) {
    if (ui->is_phone && ui->look == LOOK_NIGHT && ui_is_upright(ui)) { // it asks to be turned
        return;
    }
    ui_magnify(ui, true);
    Vec2 size = canvas_size(ui->canvas);
    float over_minimap = size.y - 17 - 262 * 100 / ui->comfort->text_size;
    float foot = ui->look == LOOK_DAY ? over_minimap : size.y / 2 + 84;
    if (ui->by_touch && ui->look == LOOK_NIGHT) { // clear of the buttons and the gauges
        foot = glm_max(size.y - 340, 220);
        size.x -= 130;
    } else if (ui->by_touch && ui_is_upright(ui)) { // above the level's tip
        foot = size.y - 390;
    }
    for (int i = 0; i < AUDIO_HEARD; i++) {
        const Heard *heard = &audio_heard(audio)[i];
        if (heard->caption) {
            draw_caption(ui, audio, heard, v2(size.x - 24, foot - ROW_HEIGHT * (float)i));
        }
    }
    ui_magnify(ui, false);
}
