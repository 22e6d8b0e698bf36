#include "shell/loading.h"

#include "engine/ui/widgets.h"
#include "engine/ui/words.h"

void draw_night_sky(Ui *ui) {
    Vec2 size = canvas_size(ui->canvas);
    canvas_fade_down(ui->canvas, (Rect){0, 0, size.x, size.y}, v4(0.09f, 0.13f, 0.22f, 1),
                     v4(0.02f, 0.03f, 0.06f, 1));
}

void draw_progress(Ui *ui, float share) {
    Vec2 middle = glms_vec2_scale(canvas_size(ui->canvas), 0.5f);
    ui_label(ui, v2(middle.x, middle.y - 18), (TextStyle){FONT_TITLE, 24, UI_DIM, ALIGN_CENTRE, 2},
             ui_word(ui, "loading"));
    canvas_rect(ui->canvas, (Rect){middle.x - 150, middle.y, 300, 3}, colour_faded(UI_DIM, 0.3f));
    canvas_rect(ui->canvas, (Rect){middle.x - 150, middle.y, 300 * share, 3}, UI_ACCENT);
}
