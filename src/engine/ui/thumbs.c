#include "engine/ui/thumbs.h"

// Lengths are in points.
static const float STICK_REACH = 46;
static const float SHORT_REACH = 32;   // where the stick is all the steering, and must turn quickly
static const float SPRINT_FROM = 1.3f; // reaches
static const float TRAILS_AT = 1.6f;   // the same: beyond this the stick follows the thumb
static const float NEAR_MISS = 12;
static const float STICK_SIDE = 0.45f; // of the screen's width

// Leftward from the right edge; down from the top, or up from the bottom if negative.
static const struct {
    float x, y, radius;
} PLACES[ACTION_COUNT] = {
    [ACTION_FIRE] = {112, -102, 40},  [ACTION_JUMP] = {44, -46, 31},
    [ACTION_THREAD] = {196, -56, 34}, [ACTION_CROUCH] = {116, -30, 23},
    [ACTION_RELOAD] = {38, -116, 24}, [ACTION_USE] = {192, -142, 32},
    [ACTION_TRADE] = {118, -178, 27}, [ACTION_PAUSE] = {30, 30, 22},
    [ACTION_REWIND] = {82, 30, 22},   [ACTION_MAP] = {134, 30, 22},
};

// Pixels to one of those points, which a tablet has room to enlarge.
static float scale_of(const Ui *ui) {
    float side = (float)int_min(ui->frame.width, ui->frame.height) / ui->density;
    return ui->density * glm_clamp(side / 440, 1, 1.3f);
}

ThumbButton thumbs_button(const Ui *ui, Action action) {
    Vec2 place = v2(PLACES[action].x, PLACES[action].y);
    float radius = PLACES[action].radius;
    if (ui->thumbs.only_walks && action == ACTION_JUMP) { // with no gun, it has the best place
        place = v2(76, -80);
        radius = 42;
    }
    float scale = scale_of(ui);
    return (ThumbButton){v2((float)ui->frame.width - scale * place.x,
                            (place.y < 0 ? (float)ui->frame.height : 0) + scale * place.y),
                         scale * radius};
}

float thumbs_stick_reach(const Ui *ui) {
    return scale_of(ui) * (ui->thumbs.only_walks ? SHORT_REACH : STICK_REACH);
}

bool thumbs_sprint(const Ui *ui, const Grip *stick) {
    Vec2 push = glms_vec2_sub(stick->at, stick->middle);
    float length = glms_vec2_norm(push);
    return !ui->thumbs.only_walks && length > SPRINT_FROM * thumbs_stick_reach(ui) &&
           -push.y > length / 2;
}

// The one whose rim is nearest, or ACTION_COUNT if none is near.
static Action button_at(const Ui *ui, Vec2 pixels) {
    Action nearest = ACTION_COUNT;
    float least = NEAR_MISS * ui->density;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        ThumbButton button = thumbs_button(ui, action);
        float miss = glms_vec2_distance(pixels, button.middle) - button.radius;
        if (ui->thumbs.shown & action_bit(action) && miss < least) {
            least = miss;
            nearest = action;
        }
    }
    return nearest;
}

Grip thumbs_take_hold(const Ui *ui, Vec2 pixels, bool in_play) {
    Action action = button_at(ui, pixels);
    if (action != ACTION_COUNT || !in_play) {
        return (Grip){action != ACTION_COUNT ? GRIP_BUTTON : GRIP_NONE, action};
    }
    bool has_stick = false;
    for (int i = 0; i < FRAME_FINGERS; i++) {
        has_stick |= ui->grips[i].kind == GRIP_STICK;
    }
    if (!has_stick && (ui->thumbs.only_walks || pixels.x < STICK_SIDE * (float)ui->frame.width)) {
        return (Grip){GRIP_STICK, .middle = pixels};
    }
    // Whoever has no view to drag need not find the button.
    return (Grip){ui->thumbs.only_walks ? GRIP_BUTTON : GRIP_LOOK, ACTION_JUMP};
}

// A sprint is held and never pressed, so that it does not end a crouch.
static void work_stick(Ui *ui, Grip *stick) {
    float reach = thumbs_stick_reach(ui);
    Vec2 push = glms_vec2_sub(stick->at, stick->middle);
    float length = glms_vec2_norm(push);
    float longest = reach * (ui->thumbs.only_walks ? 1.1f : TRAILS_AT);
    if (length > longest) {
        stick->middle = glms_vec2_sub(stick->at, glms_vec2_scale(push, longest / length));
    }
    ui->frame.sticks[0] = glms_vec2_divs(push, glm_max(length, reach));
    ui->frame.held[ui->bindings->keys[ACTION_SPRINT]] |= thumbs_sprint(ui, stick);
}

void thumbs_work(Ui *ui, Grip *grip, const Finger *finger, bool in_play) {
    Frame *frame = &ui->frame;
    bool is_button = grip->kind == GRIP_BUTTON;
    bool is_low = is_button && PLACES[grip->action].y < 0; // and so means something only in play
    if (is_button && (in_play || !is_low)) {
        Key key = ui->bindings->keys[grip->action];
        frame->pressed[key] |= finger->has_landed;
        frame->held[key] |= finger->is_down;
    }
    if (in_play && grip->kind == GRIP_STICK && finger->is_down) {
        work_stick(ui, grip);
    }
    // A thumb on the trigger still aims.
    if (in_play && (grip->kind == GRIP_LOOK || (is_low && grip->action == ACTION_FIRE))) {
        frame->swipe = glms_vec2_add(frame->swipe, glms_vec2_divs(finger->motion, ui->density));
    }
}
