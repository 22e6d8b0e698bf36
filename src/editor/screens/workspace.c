#include "editor/screens/workspace.h"

#include "editor/arranging.h"
#include "editor/draft_text.h"
#include "editor/plan_level.h"
#include "editor/screens/actions.h"
#include "editor/screens/gestures.h"
#include "editor/screens/panels.h"
#include "editor/screens/phone_panels.h"
#include "editor/screens/report.h"

// Larger text has wider panels, as far as the plan can spare the room.
static Layout lay_out(const Ui *ui) {
    const float least_plan = 490;
    const float strip = 44;
    Vec2 size = canvas_size(ui->canvas);
    float bar = roundf(50 + 25 * (ui->growth - 1));
    float status = roundf(30 * ui->growth);
    float left = 222;
    float right = glm_clamp(0.29f * size.x, 296, 460);
    float widening = glm_clamp((size.x - least_plan) / (left + right), 1, ui->growth) - 1;
    left += PALETTE_STEP * roundf(5 * widening);
    right = roundf(right * (1 + widening));
    float middle = size.x - left - right;
    return (Layout){.bar = {0, 0, size.x, bar},
                    .palette = {0, bar, left, size.y - bar},
                    .strip = {left, bar, middle, strip},
                    .plan = {left, bar + strip, middle, size.y - bar - strip - status},
                    .status = {left, size.y - status, middle, status},
                    .side = {size.x - right, bar, right, size.y - bar}};
}

static void move_view(Editor *editor, Vec2 pointer) {
    const float key_speed = 700; // units a second
    const Frame *frame = &editor->ui->frame;
    Plan *plan = &editor->plan;
    bool grabs = frame->pressed[KEY_MOUSE_MIDDLE] ||
                 (frame->pressed[KEY_MOUSE_LEFT] &&
                  (frame->held[KEY_SPACE] || editor->toolbox.tool == TOOL_PAN));
    if (editor->panning && frame->pointer_moved) {
        plan_pan(plan, editor->draft, glms_vec2_sub(pointer, editor->last_pointer));
    }
    editor->panning = (editor->panning || (grabs && editor->pointing)) &&
                      (frame->held[KEY_MOUSE_LEFT] || frame->held[KEY_MOUSE_MIDDLE]);
    editor->last_pointer = pointer;
    Vec2 way = v2((float)(frame->held[KEY_LEFT] - frame->held[KEY_RIGHT]),
                  (float)(frame->held[KEY_UP] - frame->held[KEY_DOWN]));
    way = glms_vec2_sub(way, comfort_stick(editor->ui->comfort, frame->sticks[1]));
    if (way.x != 0 || way.y != 0) {
        plan_pan(plan, editor->draft, glms_vec2_scale(way, key_speed * frame->seconds));
    }
    if (frame->wheel != 0 && editor->pointing) {
        plan_zoom(plan, editor->draft, powf(1.25f, (float)frame->wheel), pointer);
    }
}

static void use_toolbox(Editor *editor, Vec2 point) {
    const Frame *frame = &editor->ui->frame;
    Toolbox *toolbox = &editor->toolbox;
    Draft *draft = editor->draft;
    bool left = frame->pressed[KEY_MOUSE_LEFT] && !frame->held[KEY_SPACE];
    bool pressed = editor->pointing && (left || frame->pressed[KEY_MOUSE_RIGHT]);
    bool pasting = toolbox->gesture == GESTURE_PASTE;
    Cell cell = plan_cell_at(&editor->plan, point);
    Hand hand = {plan_place(&editor->plan, point), plan_reach(&editor->plan),
                 frame->held[KEY_SHIFT], !left, frame->held[KEY_CONTROL]};
    arranging_move(toolbox, draft, hand);
    if (editor->pointing || !pasting) {
        toolbox_move(toolbox, draft, cell);
    }
    editor->pinned = pressed && draft_contains(draft, cell) ? cell : editor->pinned;
    if (pressed && !pasting && frame->held[KEY_ALT]) {
        toolbox_pick(toolbox, draft, cell);
    } else if (pressed && !arranging_press(toolbox, draft, hand)) {
        bool copying = toolbox->tool == TOOL_SELECT && frame->held[KEY_CONTROL];
        toolbox_press(toolbox, draft, cell, !left || copying);
    }
    bool is_down = frame->held[KEY_MOUSE_LEFT] || frame->held[KEY_MOUSE_RIGHT];
    if (pasting ? pressed : !is_down) {
        const char *complaint = arranging_end(toolbox, draft, hand);
        if (complaint) {
            notice_show(editor->notice, ui_word(editor->ui, complaint));
        }
        if (toolbox->gesture >= GESTURE_PLACE && draft_contains(draft, cell)) {
            editor->pinned = cell;
        }
        toolbox_let_go(toolbox, draft);
    }
}

static void work_plan(Editor *editor) {
    gestures_work(editor);
    const Draft *draft = editor->draft;
    Rect room = editor->plan.room;
    Vec2 pointer = ui_pointer(editor->ui);
    editor->pointing = rect_contains(room, pointer);
    move_view(editor, pointer);
    // A stroke stops at the edge of what can be seen.
    Vec2 point = v2(glm_clamp(pointer.x, room.x, room.x + room.width),
                    glm_clamp(pointer.y, room.y, room.y + room.height));
    Cell cell = plan_cell_at(&editor->plan, point);
    use_toolbox(editor, point);
    editor->pinned = (Cell){int_min(editor->pinned.x, draft->size.x - 1),
                            int_min(editor->pinned.y, draft->size.y - 1)};
    editor->pointing &= draft_contains(draft, cell);
    editor->cursor = editor->pointing ? cell : editor->pinned;
}

// Warm where the bots were hurt, and hot under a skull where they died.
static void draw_heat(const Editor *editor, Ui *ui) {
    const Plan *plan = &editor->plan;
    const Trials *trials = &editor->trials;
    int most = 4;
    for (int i = 0; i < trials_hotspot_count(trials); i++) {
        most = int_max(most, trials_hotspot(trials, i)->hurts);
    }
    for (int i = 0; i < trials_hotspot_count(trials); i++) {
        const Hotspot *hotspot = trials_hotspot(trials, i);
        Vec2 point = plan_middle(plan, hotspot->cell);
        float heat =
            glm_min(sqrtf((float)hotspot->hurts / (float)most) + 0.5f * (float)hotspot->deaths, 1);
        Colour colour = glms_vec4_lerp(v4(1, 0.55f, 0, 1), v4(1, 0.04f, 0.08f, 1), heat);
        if (rect_contains(plan->room, point)) {
            artwork_draw_icon(plan->artwork, ui->canvas, ICON_GLOW, point,
                              glm_max(plan->zoom, 9) * (1.3f + 1.9f * heat),
                              colour_faded(colour, 0.5f + 0.5f * heat));
        }
    }
    for (int i = 0; i < trials_hotspot_count(trials); i++) {
        const Hotspot *hotspot = trials_hotspot(trials, i);
        Vec2 point = plan_middle(plan, hotspot->cell);
        if (hotspot->deaths > 0) {
            plan_draw_icon(plan, ui->canvas, ICON_SKULL, point,
                           glm_clamp(0.6f * plan->zoom, 12, 30), UI_WHITE);
        }
        if (hotspot->deaths > 1 && rect_contains(plan->room, point)) {
            ui_outlined(ui, v2(point.x + 10, point.y + 15),
                        (TextStyle){FONT_BOLD, 16 * ui->growth, UI_WHITE},
                        ui_number(ui, hotspot->deaths));
        }
    }
}

static void draw_boss(const Editor *editor, Ui *ui) {
    const Draft *draft = editor->draft;
    const Plan *plan = &editor->plan;
    Rect middle = plan_rect(plan, (Area){{draft->size.x / 2, draft->size.y / 2}, {1, 1}});
    for (BossKind boss = BOSS_TOAD; boss < BOSS_KIND_COUNT; boss++) {
        if (draft->legend->kind == MAP_DUNGEON &&
            text_is(draft_value(draft, "boss"), BOSS_NAMES[boss])) {
            Colour colour = v4(0.55f, 0.1f, 0.3f, 1);
            canvas_rect(ui->canvas, rect_grown(middle, BOSS_COURT_REACH * plan->zoom),
                        colour_faded(colour, 0.12f));
            artwork_draw_glyph(plan->artwork, ui->canvas, GLYPH_TOAD + (int)(boss - BOSS_TOAD),
                               rect_middle(middle), 3 * plan->zoom, colour_faded(colour, 0.85f));
        }
    }
}

static void draw_plan(Editor *editor, Ui *ui) {
    Plan *plan = &editor->plan;
    const Draft *draft = editor->draft;
    const Findings *findings = &editor->live_check.findings;
    canvas_rect(ui->canvas, plan->room, CHROME_WELL);
    plan_draw(plan, ui->canvas, draft, findings);
    plan_draw_relief(plan, ui->canvas, draft, ui, editor->toolbox.brush == BRUSH_CEILING);
    draw_boss(editor, ui);
    if (!editor->hides_route) {
        plan_draw_route(plan, ui->canvas, findings);
    }
    draw_heat(editor, ui);
    plan_draw_landmarks(plan, ui->canvas, draft, findings);
    plan_draw_toolbox(plan, ui->canvas, draft, &editor->toolbox,
                      editor->pointing ? &editor->cursor : NULL);
    plan_draw_things(plan, ui->canvas, draft,
                     &(PlanOverlay){&editor->toolbox, &editor->level_check, &editor->preview.lit,
                                    editor->pointing});
    if (!editor->pointing) {
        artwork_draw_icon(plan->artwork, ui->canvas, ICON_SELECT, plan_middle(plan, editor->cursor),
                          glm_max(1.55f * plan->zoom, 16), UI_WHITE);
    }
    chrome_mark(&editor->chrome, text_of("first cell"), plan_middle(plan, (Cell){0, 0}));
    chrome_mark(&editor->chrome, text_of("last cell"),
                plan_middle(plan, cell_add(draft->size, (Cell){-1, -1})));
}

static void run_trials(Editor *editor) {
    enum { TICKS_A_STEP = 20 };
    const double slice = 0.02; // seconds
    double until = platform_seconds() + slice;
    while (editor->trials.running && (editor->offscreen || platform_seconds() < until)) {
        trials_advance(&editor->trials, TICKS_A_STEP);
    }
}

void workspace_draw(Editor *editor) {
    Layout layout = lay_out(editor->ui);
    Error error = {0};
    editor->ui->look = LOOK_NIGHT;
    editor->action = EDIT_NONE;
    editor->chrome.target_count = 0;
    editor->plan.room = editor->ui->is_phone ? phone_panels_plan(editor) : layout.plan;
    bool is_behind_page = editor->chrome.ignores_pointer;
    editor->pointing = false;
    if (editor->plan.fitted) {
        plan_fit(&editor->plan, editor->draft);
    }
    if (!editor->chrome.ignores_pointer) {
        work_plan(editor);
        ToolGesture gesture = editor->toolbox.gesture;
        editor->chrome.ignores_pointer =
            editor->panning || (gesture != GESTURE_IDLE && gesture != GESTURE_PASTE);
    }
    editor_check(editor);
    run_trials(editor);
    recovery_keep(&editor->recovery, editor->draft, &editor->home, editor->ui->frame.seconds,
                  &error);
    notice_report(editor->notice, &error);
    draw_plan(editor, editor->ui);
    if (!editor->ui->is_phone) {
        panels_work(editor, &layout);
        report_work(editor, layout.side);
        chrome_draw_tip(&editor->chrome);
    } else if (!is_behind_page) {
        phone_panels_work(editor);
    }
}
