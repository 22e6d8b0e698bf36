#include "games/dungeon/screens/screens.h"

Rect dungeon_parade_panel(Ui *ui, Text title, Rect usual) {
    Vec2 size = canvas_size(ui->canvas);
    if (!ui->is_phone) {
        ui_heading(ui, v2(size.x / 2, size.y / 2 - 280), ALIGN_CENTRE, 56, title, 1);
        ui_panel(ui, usual);
        return usual;
    }
    float top = dungeon_view_parade_height(ui);
    Rect panel = {10, top, size.x - 20, size.y - top - 10};
    canvas_rect(ui->canvas, (Rect){0, top, size.x, size.y - top}, UI_NAVY);
    ui_heading(ui, v2(size.x / 2, ui_is_upright(ui) ? 70 : 44), ALIGN_CENTRE, 44, title, 1);
    ui_panel(ui, panel);
    ui_open_panel(ui, panel);
    return panel;
}
