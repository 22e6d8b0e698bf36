#include "shell/overlay.h"

#include "engine/ui/lettering.h"
#include "engine/ui/words.h"

static const float TALLEST = 50; // milliseconds

void overlay_take_frame(Overlay *overlay, float seconds, RenderCounts counts) {
    overlay->newest = (overlay->newest + 1) % OVERLAY_FRAMES;
    overlay->milliseconds[overlay->newest] = 1000 * seconds;
    overlay->counts = counts;
}

void overlay_draw(const Overlay *overlay, Ui *ui, const Renderer *renderer) {
    Rect graph = {24, 150, 2 * OVERLAY_FRAMES, 75};
    canvas_rect(ui->canvas, (Rect){graph.x - 10, graph.y - 10, graph.width + 62, graph.height + 92},
                colour_faded(UI_BLACK, 0.75f));
    float total = 0;
    float slowest = 0;
    for (int i = 0; i < OVERLAY_FRAMES; i++) {
        float taken = overlay->milliseconds[(overlay->newest + 1 + i) % OVERLAY_FRAMES];
        float height = graph.height * glm_min(taken / TALLEST, 1);
        canvas_rect(ui->canvas,
                    (Rect){graph.x + 2 * (float)i, graph.y + graph.height - height, 2, height},
                    taken < 18 ? v4(0.4f, 0.7f, 1, 1) : UI_ACCENT);
        total += taken;
        slowest = glm_max(slowest, taken);
    }
    TextStyle style = {FONT_TEXT, 16, UI_INK};
    for (int rate = 30; rate <= 60; rate *= 2) {
        float y = graph.y + graph.height * (1 - 1000 / TALLEST / (float)rate);
        canvas_rect(ui->canvas, (Rect){graph.x, y, graph.width, 1}, colour_faded(UI_WHITE, 0.6f));
        canvas_text(ui->canvas, v2(graph.x + graph.width + 4, y + 5), style,
                    ui_phrase(ui, "overlay.rate", ui_number(ui, rate), (Text){0}));
    }
    const Text lines[] = {
        ui_phrase(ui, "overlay.time", ui_decimal(ui, total / OVERLAY_FRAMES, 1),
                  ui_decimal(ui, slowest, 1)),
        ui_phrase(ui, "overlay.counts", ui_number(ui, overlay->counts.draw_calls),
                  ui_number(ui, overlay->counts.triangles)),
        ui_phrase(ui, "overlay.scale", ui_print(ui, "%.0f", 100 * (double)renderer_scale(renderer)),
                  ui_word_in(ui, "quality", QUALITY_NAMES[renderer_quality(renderer)]))};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        canvas_text(ui->canvas, v2(graph.x, graph.y + graph.height + 22 * (float)(i + 1)), style,
                    lines[i]);
    }
}
