#include "shell/playing.h"

#include "engine/core/random.h"
#include "shell/loading.h"
#include "shell/quick_save.h"
#include "shell/screens/screens.h"

#define ICE v4(0.55f, 0.85f, 1, 1)

static bool may_rewind(const Shell *shell) {
    const Session *session = runs_session(shell->runs);
    return shell->profile->settings.rewind && session_driver(session) == DRIVER_PLAYER &&
           (!runs_is_concluded(shell->runs) || runs_is_playtest(shell->runs));
}

static void shake_pad(Shell *shell) {
    Rumble rumble = session_rumble(runs_session(shell->runs));
    float strength = rumble.strength * shell->profile->settings.rumble / 100;
    if (strength > 0 && shell->ui->pad != PAD_NONE &&
        session_driver(runs_session(shell->runs)) == DRIVER_PLAYER) {
        shell->frame.rumble = (Rumble){strength, rumble.seconds};
    }
}

static void offer_buttons(Shell *shell) {
    const Session *session = runs_session(shell->runs);
    const Game *game = session_world_view(session)->game;
    Thumbs *thumbs = &shell->ui->thumbs;
    thumbs->only_walks = game->has_overhead_camera;
    thumbs->offered = action_bit(ACTION_PAUSE);
    if (shell->frame.wants_mouse) {
        thumbs->offered |=
            action_bit(ACTION_JUMP) | (may_rewind(shell) ? action_bit(ACTION_REWIND) : 0);
    }
    if (shell->frame.wants_mouse && game->offer_buttons) {
        game->offer_buttons(session_run(session), thumbs);
    }
}

static void claim_controls(Shell *shell, bool rewinding) {
    const Session *session = runs_session(shell->runs);
    shell->frame.wants_mouse = session_driver(session) == DRIVER_PLAYER &&
                               (run_summary(session_run(session)).steered || rewinding);
    shell->ui->pad_role = shell->frame.wants_mouse ? PAD_IN_PLAY : PAD_IN_MENUS;
}

bool playing_advance(Shell *shell) {
    Session *session = runs_session(shell->runs);
    Summary now = run_summary(session_run(session));
    // It begins in play or at a death, and then runs back through anything.
    bool can_begin = now.steered || now.outcome == OUTCOME_LOSE || session_rewind_time(session) > 0;
    bool rewinding = may_rewind(shell) && can_begin && ui_held(shell->ui, ACTION_REWIND);
    bool is_ready = shell_is_ready(shell);
    if (is_ready) {
        session_advance(session, &shell->ui->frame, &shell->profile->settings, rewinding);
        shake_pad(shell);
        is_ready = shell_is_ready(shell);
    }
    claim_controls(shell, rewinding);
    if (is_ready) {
        offer_buttons(shell);
    }
    return is_ready;
}

void playing_show_time_reversed(Shell *shell, float strength) {
    Ui *ui = shell->ui;
    Vec2 size = canvas_size(ui->canvas);
    Colour blue = ui->look == LOOK_DAY ? v4(0.05f, 0.45f, 1, 1) : v4(0.05f, 0.25f, 0.55f, 1);
    Colour edge = colour_faded(blue, 0.36f * strength);
    Colour middle = colour_faded(v4(0.2f, 0.45f, 0.8f, 1), 0.06f * strength);
    canvas_fade_across(ui->canvas, (Rect){0, 0, size.x / 2, size.y}, edge, middle);
    canvas_fade_across(ui->canvas, (Rect){size.x / 2, 0, size.x / 2, size.y}, middle, edge);
    // Rain that rises.
    Random random = {7};
    for (int i = 0; i < 70; i++) {
        float x = random_between(&random, 0, size.x);
        float pace = random_between(&random, 0.6f, 1.6f);
        float y =
            (1.2f - 1.4f * fmodf(pace * ui->time + random_between(&random, 0, 1), 1)) * size.y;
        float aside = fabsf(2 * x / size.x - 1);
        canvas_fade_down(ui->canvas, (Rect){x, y, 2, 90 * pace},
                         colour_faded(v4(0.7f, 0.9f, 1, 0.3f), 0.6f * strength * aside), UI_CLEAR);
    }
    shell->frame.is_reversing = true;
}

// A dial whose lit marks are the seconds that can still be taken back.
bool playing_draw_rewind(Shell *shell) {
    enum { MARKS = REWIND_TICKS / TICKS_PER_SECOND };
    Ui *ui = shell->ui;
    const Session *session = runs_session(shell->runs);
    if (session_rewind_time(session) == 0) {
        return false;
    }
    float left = (float)run_rewind_left(session_run(session)) / TICKS_PER_SECOND;
    playing_show_time_reversed(shell, ramp(0, 0.15f, session_rewind_time(session)));
    Vec2 centre =
        v2(150, canvas_size(ui->canvas).y / 2 - 10); // clear of the prompts and the action
    Colour face = colour_faded(UI_NAVY, 0.7f);
    canvas_round_rect(ui->canvas, (Rect){centre.x - 52, centre.y - 52, 104, 104}, 52, face, face);
    for (int i = 0; i < MARKS; i++) {
        Vec2 way = glms_vec2_rotate(v2(0, -1), TAU * (float)i / MARKS);
        canvas_line(ui->canvas, glms_vec2_add(centre, glms_vec2_scale(way, 36)),
                    glms_vec2_add(centre, glms_vec2_scale(way, 46)), 3.5f,
                    colour_faded(ICE, (float)i < left ? 1 : 0.2f));
    }
    Vec2 hand = glms_vec2_rotate(v2(0, -33), TAU * left / MARKS);
    canvas_line(ui->canvas, centre, glms_vec2_add(centre, hand), 4, UI_WHITE);
    Text word = ui_word(ui, left > 0 ? "rewind.running" : "rewind.spent");
    TextStyle style = ui_style(ui, TONE_PLAIN, 24, ALIGN_CENTRE);
    ui_outlined(ui, v2(centre.x, centre.y + 86), ui_enlarged(ui, style, word, v2(280, 40)), word);
    return true;
}

static void draw_hold(Ui *ui) {
    Vec2 size = canvas_size(ui->canvas);
    Text word = ui_word(ui, "load.held");
    TextStyle style =
        ui_enlarged(ui, ui_style(ui, TONE_BRIGHT, 30, ALIGN_CENTRE), word, v2(size.x - 120, 44));
    float width = canvas_text_width(ui->canvas, style, word) + 56;
    Rect plate = {(size.x - width) / 2, 0.33f * size.y, width, 2 * style.size};
    Colour ground = colour_faded(ui->look == LOOK_DAY ? UI_NAVY : UI_BLACK, 0.72f);
    canvas_round_rect(ui->canvas, plate, 14, ground, ground);
    ui_label(ui, v2(size.x / 2, plate.y + 1.32f * style.size), style, word);
}

bool playing_finish_frame(Shell *shell, bool escape_pauses) {
    Session *session = runs_session(shell->runs);
    const Frame *frame = &shell->ui->frame;
    if (session_driver(session) == DRIVER_BOT &&
        !pilot_is_playing(session_pilot(session), session_run(session))) {
        stack_clear(shell->stack);
        return false;
    }
    if (error_is_set(shell->error)) {
        return false;
    }
    if (playing_draw_rewind(shell)) {
        return true;
    }
    if (session_is_held(session)) {
        draw_hold(shell->ui);
    }
    if (session_take_checkpoint(session) && runs_can_save(shell->runs)) {
        runs_autosave(shell->runs);
    }

    if (quick_save_work_keys(shell)) {
        return false;
    }
    if (ui_pressed_hotkey(shell->ui, ACTION_RELOAD_MODS, shell->frame.wants_mouse)) {
        shell->frame.reloads_mods = true;
        return false;
    }
    bool left_alone = frame->lost_focus && shell->frame.wants_mouse;
    if ((escape_pauses && frame->pressed[KEY_ESCAPE]) ||
        ui_pressed_hotkey(shell->ui, ACTION_PAUSE, shell->frame.wants_mouse) || left_alone) {
        stack_push(shell->stack, &SCREEN_PAUSE);
        return false;
    }
    return true;
}

static void draw_turning_phone(Ui *ui, Vec2 middle) {
    float phase = fmodf(ui->time, 2.6f);
    float angle = -PI / 2 * smooth_ramp(0.4f, 1.2f, phase);
    Vec2 along = glms_vec2_rotate(v2(0, 1), angle);
    const float halves[] = {100, 86};
    const float widths[] = {104, 92};
    const Colour colours[] = {UI_ACCENT, v4(0.05f, 0.08f, 0.14f, 1)};
    for (int i = 0; i < COUNT_OF(halves); i++) {
        Vec2 reach = glms_vec2_scale(along, halves[i]);
        canvas_line(ui->canvas, glms_vec2_sub(middle, reach), glms_vec2_add(middle, reach),
                    widths[i], colours[i]);
    }
}

bool playing_ask_to_turn(Shell *shell) {
    Ui *ui = shell->ui;
    if (!shell->game->needs_width || !ui_is_upright(ui)) {
        return false;
    }
    Vec2 middle = glms_vec2_scale(canvas_size(ui->canvas), 0.5f);
    draw_night_sky(ui);
    draw_turning_phone(ui, v2(middle.x, middle.y - 150));
    ui_passage(ui, (Rect){40, middle.y, 2 * middle.x - 80, 150},
               ui_style(ui, TONE_PLAIN, 34, ALIGN_CENTRE), ui_word(ui, "touch.turn"));
    session_hold(runs_session(shell->runs));
    Menu menu = {v2(middle.x, middle.y + 170), ALIGN_CENTRE, 300};
    if (ui_button(ui, &menu, ui_word(ui, "touch.menu"))) {
        stack_push(shell->stack, &SCREEN_PAUSE);
    }
    return true;
}

bool playing_offer_rewind(Shell *shell, Vec2 anchor) {
    Ui *ui = shell->ui;
    if (!may_rewind(shell) || run_rewind_left(runs_current(shell->runs)) == 0) {
        return false;
    }
    TextStyle style = ui_style(ui, TONE_PLAIN, 24, ALIGN_CENTRE);
    style.colour = glms_vec4_lerp(ICE, UI_WHITE, 0.5f + 0.5f * sinf(4 * ui->time));
    ui_note(ui, anchor, style, ui_word(ui, "rewind.offer"), 390);
    ui->thumbs.offered = action_bit(ACTION_REWIND);
    return ui_held(ui, ACTION_REWIND);
}
