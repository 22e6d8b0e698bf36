#include "engine/ui/flow.h"

#include "engine/ui/lettering.h"

static const float RIM = 7; // beyond its room, since a button swells and has a lip
static const float ROLLING_SECONDS = 0.35f;

void flow_open(Ui *ui, Rect room, float column) {
    if (ui->is_phone) {
        ui->flow = (Flow){true, room, .column = column, .scroll = ui->flow.scroll,
                          .speed = ui->flow.speed};
    }
}

Rect flow_aside(Ui *ui, Rect usual, float width, float height) {
    Rect *room = &ui->flow.room;
    if (!ui->flow.is_open) {
        return usual;
    }
    flow_leave(ui);
    if (ui_is_upright(ui)) {
        room->y += height + 2 * FLOW_GAP;
        room->height -= height + 2 * FLOW_GAP;
        return (Rect){room->x, room->y - height - 2 * FLOW_GAP, room->width, height};
    }
    room->width -= width + 3 * FLOW_GAP;
    return (Rect){room->x + room->width + 3 * FLOW_GAP, room->y, width, room->height};
}

Rect flow_foot(Ui *ui, Rect usual, float height) {
    Rect *room = &ui->flow.room;
    if (!ui->flow.is_open) {
        return usual;
    }
    room->height -= height + RIM;
    return (Rect){room->x, room->y + room->height + RIM, room->width, height};
}

static Rect take(Ui *ui, float width, float height) {
    Flow *flow = &ui->flow;
    Rect room = flow->room;
    if (flow->pen.x + width > room.width + 1) {
        flow->pen = v2(0, flow->length + FLOW_GAP);
    }
    Rect place = {room.x + flow->pen.x, room.y + flow->pen.y - flow->scroll, width, height};
    flow->pen.x += width + FLOW_GAP;
    flow->length = glm_max(flow->length, flow->pen.y + height);
    canvas_clip(ui->canvas, room.y - RIM, room.y + room.height + RIM);
    return place;
}

Rect flow_cell(Ui *ui, Rect usual, float least_width) {
    if (!ui->flow.is_open) {
        return usual;
    }
    float across = ui->flow.room.width + FLOW_GAP;
    float columns = glm_max(floorf(across / (least_width + FLOW_GAP)), 1);
    return take(ui, across / columns - FLOW_GAP, glm_max(usual.height, UI_FINGER));
}

Rect flow_line(Ui *ui, Rect usual, float height) {
    return ui->flow.is_open ? take(ui, ui->flow.room.width, height) : usual;
}

void flow_passage(Ui *ui, Rect usual, TextStyle style, Text text) {
    if (ui->flow.is_open) {
        style.size = floorf(glm_max(style.size, ui_is_upright(ui) ? 25 : 22) * ui->growth);
        int lines = ui_count_lines(ui, style, text, ui->flow.room.width);
        usual = flow_line(ui, usual, 1.3f * style.size * (float)lines + 4);
    }
    ui_passage(ui, usual, style, text);
}

void flow_zoom(Ui *ui, float times) {
    Rect room = ui->flow.room;
    ui->flow.zoom = times;
    ui->is_phone = ui->flow.is_open = false;
    canvas_magnify(ui->canvas, times);
    canvas_clip(ui->canvas, (room.y - RIM) / times, (room.y + room.height + RIM) / times);
}

void flow_leave(Ui *ui) {
    if (ui->flow.zoom > 0) {
        ui->flow.zoom = 0;
        ui->is_phone = ui->flow.is_open = true;
        canvas_magnify(ui->canvas, 1);
    }
    canvas_unclip(ui->canvas);
}

static float furthest(const Flow *flow) {
    return glm_max(flow->length - flow->room.height, 0);
}

bool flow_can_scroll_at(const Ui *ui, Vec2 point) {
    return furthest(&ui->flow) > 0 && rect_contains(rect_grown(ui->flow.room, 3 * RIM), point);
}

bool flow_is_rolling(const Ui *ui) {
    return fabsf(ui->flow.speed) > 150;
}

void flow_drag(Ui *ui, float units) {
    Flow *flow = &ui->flow;
    flow->scroll = glm_clamp(flow->scroll + units, 0, furthest(flow));
    flow->speed = glm_lerp(flow->speed, units / glm_max(ui->frame.seconds, 0.004f), 0.5f);
}

static void roll(Ui *ui) {
    Flow *flow = &ui->flow;
    for (int i = 0; i < FRAME_FINGERS; i++) {
        if (ui->grips[i].kind == GRIP_SCROLL) {
            return;
        }
    }
    flow->scroll += flow->speed * ui->frame.seconds - UI_FINGER * (float)ui->frame.wheel;
    flow->speed *= expf(-ui->frame.seconds / ROLLING_SECONDS);
    flow->speed = flow->scroll > 0 && flow->scroll < furthest(flow) ? flow->speed : 0;
}

// For a pad or keys.
static void keep_focus_in_view(Ui *ui) {
    Flow *flow = &ui->flow;
    if (!ui->by_touch && ui->moved && ui->focus >= 0 && ui->focus < ui->widget_count &&
        ui->scrolls[ui->focus]) {
        Rect focus = ui->rects[ui->focus];
        flow->scroll += glm_max(focus.y + focus.height - flow->room.y - flow->room.height, 0) +
                        glm_min(focus.y - flow->room.y, 0);
    }
}

void flow_end(Ui *ui) {
    Flow *flow = &ui->flow;
    flow_leave(ui);
    if (!flow->is_open) {
        *flow = (Flow){0};
        return;
    }
    if (furthest(flow) > 0) {
        Rect room = flow->room;
        Colour colour = colour_faded(UI_WHITE, 0.6f);
        canvas_round_rect(ui->canvas,
                          (Rect){room.x + room.width + 6,
                                 room.y + room.height * flow->scroll / flow->length, 5,
                                 room.height * room.height / flow->length},
                          3, colour, colour);
    }
    roll(ui);
    keep_focus_in_view(ui);
    flow->scroll = glm_clamp(flow->scroll, 0, furthest(flow));
}
