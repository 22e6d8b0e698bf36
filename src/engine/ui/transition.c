// None of these needs the frame before, or covers a pixel more than about once.
#include "engine/ui/transition.h"

#include "engine/ui/lettering.h"

static const float PAGE_SECONDS = 0.25f;
static const float CUT_SECONDS = 0.45f;

// A golden thread is drawn across the dark, which parts along it.
static void part_darkness(Ui *ui, float share) {
    const float softness = 170;
    Vec2 size = canvas_size(ui->canvas);
    float middle = size.y / 2;
    float gap = glm_ease_quad_in(share) * (middle + softness); // to where it is wholly dark
    float edge = glm_min(gap, softness);
    Colour dark = colour_faded(UI_BLACK, ramp(1, 0.6f, share));
    Colour thin = colour_faded(dark, 1 - edge / softness);
    canvas_rect(ui->canvas, (Rect){0, 0, size.x, glm_max(middle - gap, 0)}, dark);
    canvas_fade_down(ui->canvas, (Rect){0, middle - gap, size.x, edge}, dark, thin);
    canvas_fade_down(ui->canvas, (Rect){0, middle + gap - edge, size.x, edge}, thin, dark);
    canvas_rect(ui->canvas, (Rect){0, middle + gap, size.x, glm_max(middle - gap, 0)}, dark);

    float reach = size.x / 2 * glm_ease_quad_out(ramp(0, 0.5f, share));
    Colour gold = colour_faded(UI_ACCENT, ramp(0.7f, 0.3f, share));
    canvas_fade_across(ui->canvas, (Rect){size.x / 2 - reach, middle - 1, reach, 2}, UI_CLEAR,
                       gold);
    canvas_fade_across(ui->canvas, (Rect){size.x / 2, middle - 1, reach, 2}, gold, UI_CLEAR);
}

// A wall of toy blocks, which shrink away from one corner to the other.
static void shrink_blocks(Ui *ui, float share) {
    const float side = 120;
    const Colour colours[2] = {v4(0.17f, 0.45f, 0.9f, 1), v4(0.14f, 0.33f, 0.8f, 1)};
    Vec2 size = canvas_size(ui->canvas);
    int columns = (int)ceilf(size.x / side);
    int rows = (int)ceilf(size.y / side);
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            float start = 0.5f * (float)(column + row) / (float)(columns + rows);
            float gone = ramp(start, start + 0.5f, share);
            Rect block = {side * (float)column, side * (float)row, side, side};
            Colour colour = colours[(column + row) % 2];
            canvas_round_rect(ui->canvas, rect_grown(block, -gone * side / 2), 90 * gone,
                              glms_vec4_lerp(colour, UI_SUN, smooth_ramp(0.45f, 0.7f, gone)),
                              glms_vec4_lerp(colour, UI_SUN, smooth_ramp(0.55f, 0.8f, gone)));
        }
    }
}

static void lift_shadow(Ui *ui, float share) {
    ui_veil(ui, colour_faded(UI_BLACK, 0.55f * glm_pow2(1 - share)));
}

// A slanting gleam, as on a polished toy.
static void sweep_gleam(Ui *ui, float share) {
    const float slant = 220;
    Vec2 size = canvas_size(ui->canvas);
    float x = glm_lerp(-slant, size.x + 2 * slant, share);
    Colour light = colour_faded(UI_WHITE, 0.22f);
    canvas_line(ui->canvas, v2(x + slant, -60), v2(x - slant, size.y + 60), 190, light);
    canvas_line(ui->canvas, v2(x + slant - 170, -60), v2(x - slant - 170, size.y + 60), 50, light);
}

void transition_show(Transition *transition, Ui *ui) {
    bool is_cut = transition->kind == TRANSITION_CUT;
    transition->time += ui->frame.seconds;
    float share = transition->time / (is_cut ? CUT_SECONDS : PAGE_SECONDS);
    if (transition->kind == TRANSITION_NONE || share >= 1) {
        *transition = (Transition){0};
    } else if (ui->look == LOOK_DAY) {
        (is_cut ? shrink_blocks : sweep_gleam)(ui, share);
    } else {
        (is_cut ? part_darkness : lift_shadow)(ui, share);
    }
}
