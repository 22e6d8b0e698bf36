// How the thumbs' controls look.
#include "engine/ui/lettering.h"
#include "engine/ui/thumbs.h"
#include "engine/ui/words.h"

enum { MOST_STROKES = 3, MOST_POINTS = 8 };

// Lines through points, in tenths of the icon's half width, with y running down.
typedef struct {
    int count;
    int8_t points[MOST_POINTS][2];
} Stroke;

static const Stroke ICONS[ACTION_COUNT][MOST_STROKES] = {
    [ACTION_FIRE] =
        {{8, {{-4, 10}, {-4, -3}, {-3, -7}, {0, -11}, {3, -7}, {4, -3}, {4, 10}, {-4, 10}}},
         {2, {{-4, 5}, {4, 5}}}},
    [ACTION_RELOAD] = {{8,
                        {{8, 4}, {3, 9}, {-4, 8}, {-9, 2}, {-7, -5}, {-1, -9}, {5, -7}, {9, -2}}},
                       {3, {{10, -10}, {9, -2}, {2, -2}}}},
    [ACTION_USE] = {{5, {{0, -10}, {10, 0}, {0, 10}, {-10, 0}, {0, -10}}}, {2, {{-1, 0}, {1, 0}}}},
    [ACTION_THREAD] =
        {{8, {{-12, 9}, {-4, 7}, {3, 2}, {6, -4}, {4, -9}, {0, -10}, {-4, -9}, {-6, -4}}},
         {4, {{-6, -4}, {-3, 2}, {4, 7}, {12, 9}}}},
    [ACTION_TRADE] = {{3, {{-10, -4}, {10, -4}, {4, -10}}}, {3, {{10, 4}, {-10, 4}, {-4, 10}}}},
    [ACTION_JUMP] = {{3, {{-8, -1}, {0, -9}, {8, -1}}}, {3, {{-8, 8}, {0, 0}, {8, 8}}}},
    [ACTION_CROUCH] = {{3, {{-8, -7}, {0, 1}, {8, -7}}}, {2, {{-9, 8}, {9, 8}}}},
    [ACTION_MAP] = {{7, {{-11, 9}, {-11, -7}, {-4, -10}, {4, -7}, {11, -10}, {11, 6}, {4, 9}}},
                    {4, {{-11, 9}, {-4, 6}, {4, 9}, {4, -7}}},
                    {2, {{-4, -10}, {-4, 6}}}},
    [ACTION_REWIND] = {{3, {{-2, -8}, {-10, 0}, {-2, 8}}}, {3, {{8, -8}, {0, 0}, {8, 8}}}},
    [ACTION_PAUSE] = {{2, {{-4, -8}, {-4, 8}}}, {2, {{4, -8}, {4, 8}}}},
};

static void draw_disc(Ui *ui, Vec2 middle, float radius, Colour colour) {
    canvas_round_rect(ui->canvas,
                      (Rect){middle.x - radius, middle.y - radius, 2 * radius, 2 * radius}, radius,
                      colour, colour);
}

static void draw_ring(Ui *ui, Vec2 middle, float radius, float width, Colour colour) {
    enum { PIECES = 32 };
    Vec2 from = v2(middle.x + radius, middle.y);
    for (int i = 1; i <= PIECES; i++) {
        Vec2 to = glms_vec2_add(middle, glms_vec2_rotate(v2(radius, 0), TAU * (float)i / PIECES));
        canvas_line(ui->canvas, from, to, width, colour);
        from = to;
    }
}

static void draw_icon(Ui *ui, Action action, Vec2 middle, float radius, Colour colour) {
    float width = 1.2f + 0.13f * radius;
    for (const Stroke *stroke = ICONS[action]; stroke < ICONS[action] + MOST_STROKES; stroke++) {
        Vec2 from = middle;
        for (int i = 0; i < stroke->count; i++) {
            Vec2 to = v2(middle.x + radius / 10 * (float)stroke->points[i][0],
                         middle.y + radius / 10 * (float)stroke->points[i][1]);
            if (i > 0) {
                canvas_line(ui->canvas, from, to, width, colour);
            }
            draw_disc(ui, to, width / 2, colour);
            from = to;
        }
    }
}

static Colour ground_of(const Ui *ui, float opacity) {
    return colour_faded(ui->look == LOOK_DAY ? UI_NAVY : UI_BLACK, opacity);
}

static float units(const Ui *ui, float pixels) {
    return canvas_from_pixels(ui->canvas, v2(pixels, 0)).x;
}

static bool is_held(const Ui *ui, Action action) {
    bool held = false;
    for (int i = 0; i < FRAME_FINGERS; i++) {
        held |= ui->grips[i].kind == GRIP_BUTTON && ui->grips[i].action == action;
    }
    return held;
}

// It bears the name by which prompts call it, and throbs while one does.
static void draw_button(Ui *ui, Action action, bool is_named) {
    ThumbButton button = thumbs_button(ui, action);
    Vec2 middle = canvas_from_pixels(ui->canvas, button.middle);
    float presence = ui->thumbs.presence[action];
    bool is_lit = is_held(ui, action) || ui->thumbs.lit & action_bit(action);
    float radius = units(ui, button.radius) * glm_lerp(0.7f, 1, presence);
    Colour bright = ui_style(ui, TONE_BRIGHT, 0, ALIGN_LEFT).colour;
    Colour ink = colour_faded(is_lit ? ground_of(ui, 1) : UI_WHITE, presence);
    draw_disc(ui, middle, radius,
              is_lit ? colour_faded(bright, 0.85f * presence)
                     : ground_of(ui, (ui->look == LOOK_DAY ? 0.6f : 0.42f) * presence));
    float throb = is_named ? 3 + 3 * sinf(6 * ui->time) : 0;
    draw_ring(ui, middle, radius + throb, is_named ? 4 : 2,
              colour_faded(is_named ? bright : UI_WHITE, (is_named ? 1 : 0.45f) * presence));
    Text name = ui_word_in(ui, "touch", ACTION_NAMES[action]);
    TextStyle style = {FONT_BOLD, glm_max(0.36f * radius, 15), ink, ALIGN_CENTRE};
    style.size *= glm_min(1.6f * radius / (canvas_text_width(ui->canvas, style, name) + 1), 1);
    draw_icon(ui, action, v2(middle.x, middle.y - 0.24f * radius), 0.33f * radius, ink);
    canvas_text(ui->canvas, v2(middle.x, middle.y + 0.56f * radius), style, name);
}

static void draw_stick(Ui *ui, const Grip *stick, float opacity) {
    Vec2 middle = canvas_from_pixels(ui->canvas, stick->middle);
    Vec2 push = glms_vec2_sub(canvas_from_pixels(ui->canvas, stick->at), middle);
    float reach = units(ui, thumbs_stick_reach(ui));
    float rim = ui->thumbs.only_walks ? 1.5f * reach : 1.15f * reach;
    Colour ink = thumbs_sprint(ui, stick) ? UI_ACCENT : UI_WHITE;
    draw_disc(ui, middle, rim, ground_of(ui, 0.25f * opacity));
    draw_ring(ui, middle, rim, 2, colour_faded(ink, 0.6f * opacity));
    if (!ui->thumbs.only_walks) { // where a sprint begins
        draw_icon(ui, ACTION_JUMP, v2(middle.x, middle.y - 1.45f * reach), 0.16f * reach,
                  colour_faded(ink, 0.7f * opacity));
    }
    draw_disc(ui, glms_vec2_add(middle, push), 0.46f * rim, colour_faded(ink, 0.55f * opacity));
}

// Until a thumb lands, a faint one shows where it might.
static void draw_sticks(Ui *ui) {
    float lift = ui->thumbs.only_walks ? 68 : 104; // points: under a minimap, or over a gauge
    Vec2 rest = v2(96 * ui->density, (float)ui->frame.height - lift * ui->density);
    Grip stick = {.middle = rest, .at = rest};
    for (int i = 0; i < FRAME_FINGERS; i++) {
        stick = ui->grips[i].kind == GRIP_STICK ? ui->grips[i] : stick;
    }
    draw_stick(ui, &stick, stick.kind == GRIP_STICK ? 1 : 0.45f);
}

void thumbs_draw(Ui *ui) {
    const float fade_seconds = 0.12f;
    Thumbs *thumbs = &ui->thumbs;
    int wanted = ui->by_touch && thumbs->offered ? thumbs->offered | thumbs->named : 0;
    int named = thumbs->named;
    bool is_new_set = thumbs->shown == 0 || wanted == 0; // as on another screen
    thumbs->shown = 0;
    if (wanted && ui->pad_role == PAD_IN_PLAY) {
        draw_sticks(ui);
    }
    for (Action action = 0; action < ACTION_COUNT; action++) {
        bool is_shown = thumbs_button(ui, action).radius > 0 &&
                        (wanted & action_bit(action) || (wanted && is_held(ui, action)));
        float *presence = &thumbs->presence[action];
        *presence =
            approach(*presence, is_shown, is_new_set ? 1 : ui->frame.seconds / fade_seconds);
        thumbs->shown |= is_shown ? action_bit(action) : 0;
        if (*presence > 0) {
            draw_button(ui, action, named & action_bit(action));
        }
    }
}
