#include "engine/ui/ui.h"

#include <string.h>

static void magnify(Ui *ui, float times) {
    ui->growth = ui->comfort->text_size / 100 / times;
    canvas_magnify(ui->canvas, times);
}

void ui_magnify(Ui *ui, bool on) {
    float spare = ui_is_upright(ui) ? 0 : 0.4f; // of the growth, that a phone has room for
    float growth = ui->comfort->text_size / 100;
    magnify(ui, on ? glm_lerp(1, growth, ui->is_phone ? spare : 1) : 1);
}

void ui_magnify_around(Ui *ui, Vec2 size) {
    Vec2 room = glms_vec2_div(canvas_size(ui->canvas), size);
    magnify(ui, glm_clamp(glm_min(room.x, room.y), 1, ui->growth));
}

bool ui_is_upright(const Ui *ui) {
    return ui->is_phone && ui->frame.height > ui->frame.width;
}

bool ui_wants_overhead(const Ui *ui) {
    return ui->comfort->overhead || ui->by_touch;
}

void ui_reset(Ui *ui) {
    ui->flow.scroll = ui->flow.speed = 0;
    ui->focus = ui->dragged = 0;
    ui->pad_role = PAD_IN_MENUS;
    memset(ui->highlight, 0, sizeof ui->highlight);
}

void ui_swallow(Ui *ui) {
    const Frame *frame = &ui->frame;
    ui->frame = (Frame){frame->seconds, frame->width, frame->height, .pointer = frame->pointer,
                        .by_touch = frame->by_touch};
    ui->grabs = false;
}

void ui_forbid_repeats(Ui *ui) {
    memcpy(ui->frame.pressed_or_repeated, ui->frame.pressed, sizeof ui->frame.pressed_or_repeated);
}

bool ui_pressed(const Ui *ui, Action action) {
    return action_is_offered(action) && bindings_down(ui->bindings, ui->frame.pressed, action);
}

bool ui_held(const Ui *ui, Action action) {
    return bindings_down(ui->bindings, ui->frame.held, action) || ui_pressed(ui, action);
}

static bool works_widgets(Key key) {
    return key == KEY_ENTER || key == KEY_SPACE || key == KEY_MOUSE_LEFT ||
           key == KEY_MOUSE_RIGHT || (key >= KEY_RIGHT && key <= KEY_UP) || key == KEY_PAD_SOUTH ||
           key == KEY_PAD_EAST || key >= KEY_PAD_UP;
}

bool ui_pressed_hotkey(const Ui *ui, Action action, bool in_play) {
    const bool *pressed = ui->frame.pressed;
    Key key = ui->bindings->keys[action];
    Key button = ui->bindings->buttons[action];
    bool is_taken = (pressed[key] && (ui->typing || works_widgets(key))) ||
                    (pressed[button] && works_widgets(button));
    return ui_pressed(ui, action) && (in_play || !is_taken);
}

static int pressed_or_repeated(const Ui *ui, Key arrow, Action walk) {
    Key bound = ui->bindings->keys[walk];
    return ui->frame.pressed_or_repeated[arrow] ||
           (ui->frame.pressed_or_repeated[bound] && !ui->typing && !works_widgets(bound));
}

int ui_pressed_across(const Ui *ui) {
    return pressed_or_repeated(ui, KEY_RIGHT, ACTION_RIGHT) -
           pressed_or_repeated(ui, KEY_LEFT, ACTION_LEFT);
}

int ui_pressed_down(const Ui *ui) {
    return pressed_or_repeated(ui, KEY_DOWN, ACTION_BACK) -
           pressed_or_repeated(ui, KEY_UP, ACTION_FORWARD);
}

bool ui_pressed_accept(const Ui *ui) {
    return ui->frame.pressed[KEY_ENTER] || (ui->frame.pressed[KEY_SPACE] && !ui->typing);
}

Vec2 ui_pointer(const Ui *ui) {
    return canvas_from_pixels(ui->canvas, ui->frame.pointer);
}

static void move_focus(Ui *ui, int focus) {
    ui->moved |= focus != ui->focus;
    ui->focus = focus;
}

// Past the last widget that way, the search comes round from the other side.
static int nearest_toward(const Ui *ui, Vec2 way) {
    const float round_again = 10000;
    Vec2 from = rect_middle(ui->rects[ui->focus]);
    int nearest = ui->focus;
    float least = FLT_MAX;
    for (int i = 0; i < ui->widget_count; i++) {
        Vec2 offset = glms_vec2_sub(rect_middle(ui->rects[i]), from);
        float along = glms_vec2_dot(offset, way);
        float aside = fabsf(glms_vec2_cross(offset, way));
        float cost = along + aside * (way.x != 0 ? 4 : 0.5f) + (along < 0 ? round_again : 0);
        bool lies_that_way = fabsf(along) > 8 && (way.x == 0 || aside < fabsf(along));
        if (lies_that_way && cost < least) {
            least = cost;
            nearest = i;
        }
    }
    return nearest;
}

void ui_navigate(Ui *ui) {
    int down = ui_pressed_down(ui);
    int across = ui->keeps_across || down != 0 ? 0 : ui_pressed_across(ui);
    ui->focus = int_min(ui->focus, int_max(ui->widget_count - 1, 0));
    if (ui->typing && ui->frame.pressed_or_repeated[KEY_TAB]) {
        move_focus(ui, (ui->focus + 1) % ui->widget_count);
    } else if ((down != 0 || across != 0) && ui->widget_count > 0) {
        move_focus(ui, ui->focus < 0 ? 0 : nearest_toward(ui, v2((float)across, (float)down)));
    }
}

void ui_navigate_across(Ui *ui) {
    if (ui->widget_count > 0) {
        move_focus(ui, (ui->focus + ui_pressed_across(ui) + ui->widget_count) % ui->widget_count);
    }
}

Touch ui_widget(Ui *ui, Rect rect) {
    int index = int_min(ui->widget_count, UI_MOST_WIDGETS - 1);
    ui->widget_count = index + 1;
    float times = canvas_magnification(ui->canvas);
    ui->rects[index] =
        (Rect){times * rect.x, times * rect.y, times * rect.width, times * rect.height};
    ui->scrolls[index] = canvas_is_clipped(ui->canvas);
    bool hovered =
        rect_contains(rect, ui_pointer(ui)) && canvas_shows_height(ui->canvas, ui_pointer(ui).y);
    bool clicked = hovered && ui->frame.pressed[KEY_MOUSE_LEFT];
    bool is_held = ui->dragged || ui->was_typing || ui->typing;
    if (clicked || (hovered && ui->frame.pointer_moved && !is_held)) {
        move_focus(ui, index);
    }
    ui->dragged = clicked || (hovered && ui->grabs) ? index + 1 : ui->dragged;
    bool focused = ui->focus == index;
    ui->highlight[index] = approach(ui->highlight[index], focused, 9 * ui->frame.seconds);
    return (Touch){focused, clicked || (focused && ui_pressed_accept(ui)),
                   hovered && ui->frame.pressed[KEY_MOUSE_RIGHT], ui->dragged == index + 1,
                   glm_smooth(ui->highlight[index])};
}
