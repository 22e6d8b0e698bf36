#include "shell/screens/viewer.h"

#include "engine/ui/fingers.h"
#include "shell/screens/screens.h"
#include "shell/shell.h"

enum { USUAL_SPEED = 2, HEAVY_STATE_BYTES = 80000, SKIP_TICKS = 5 * TICKS_PER_SECOND };
static const float SPEEDS[] = {0.25f, 0.5f, 1, 2, 4, 8};
static const float BAR_HEIGHT = 112;
static const float PHONE_BAR_HEIGHT = 2 * UI_FINGER + 12;
static const float BAR_WIDTH = 900; // of what is on it
static const float SLIDE_SECONDS = 0.2f;
static const float BAR_SECONDS = 3;  // for which it stays after the last touch
static const float FLYING_SPEED = 9; // metres a second
static const float FARTHEST = 2500;  // from the origin, which takes in the largest map

typedef struct {
    Renderer *renderer;
    int speed; // an index into SPEEDS
    bool paused;
    bool free;
    Viewpoint camera;
    Vec2 last_pointer;
    float idle_time;
    float bar_shown; // from 0 to 1, as it slides in
} Viewer;

static void open_viewer(Shell *shell, void *own, Arena *arena) {
    (void)own, (void)arena;
    shell->ui->focus = -1;
}

// A world so large that stepping up to a tick would be felt. A seek then lands on the track, and
// the exact run takes over at its next snapshot.
static bool is_heavy(const Run *run) {
    return run->state_size > HEAVY_STATE_BYTES;
}

static void go_to(Session *session, int tick) {
    if (tick != session_run(session)->tick) {
        (is_heavy(session_run(session)) ? run_trace : run_show)(session_run(session), tick);
        session_jump(session);
    }
}

static void fly(Viewer *viewer, const Session *session, Ui *ui, int picture_height) {
    Viewpoint *camera = &viewer->camera;
    Vec2 pointer = ui_pointer(ui);
    Pinch pinch = fingers_pinch(ui);
    bool dragging = ui->frame.held[KEY_MOUSE_LEFT] && !ui->frame.pressed[KEY_MOUSE_LEFT] &&
                    !ui->grabs && !pinch.is_held;
    if (dragging && !ui->dragged && ui->frame.pointer.y < (float)picture_height) {
        Vec2 turn = glms_vec2_scale(glms_vec2_sub(pointer, viewer->last_pointer), 0.004f);
        camera->yaw = angle_wrap(camera->yaw - turn.x);
        camera->pitch = glm_clamp(camera->pitch - turn.y, -MAX_PITCH, MAX_PITCH);
    }
    viewer->last_pointer = pointer;
    Vec2 look = comfort_stick(ui->comfort, ui->frame.sticks[1]);
    look = glms_vec2_scale(look, 2.4f * glms_vec2_norm(look) * ui->frame.seconds);
    camera->yaw = angle_wrap(camera->yaw - look.x);
    camera->pitch = glm_clamp(camera->pitch - look.y, -MAX_PITCH, MAX_PITCH);
    float step = FLYING_SPEED * ui->frame.seconds * (ui_held(ui, ACTION_SPRINT) ? 3 : 1);
    float ahead = (float)(ui_held(ui, ACTION_FORWARD) - ui_held(ui, ACTION_BACK));
    float aside = (float)(ui_held(ui, ACTION_LEFT) - ui_held(ui, ACTION_RIGHT));
    if (ui->pad != PAD_NONE) { // its D-pad works the timeline
        Vec2 stick = comfort_stick(ui->comfort, ui->frame.sticks[0]);
        ahead = -stick.y;
        aside = -stick.x;
    }
    Vec3 eye = vec3_along(camera->eye, direction_of(camera->yaw, camera->pitch),
                          step * ahead + (float)ui->frame.wheel +
                              (pinch.is_held ? 12 * logf(pinch.spread) : 0));
    eye = vec3_along(eye, direction_of(camera->yaw + PI / 2, 0),
                     step * aside + 0.02f * pinch.shift.x);
    eye = glms_vec3_clamp(eye, -FARTHEST, FARTHEST);
    eye.y = glm_clamp(eye.y, 0.3f, 60);
    const ViewCalls *view = &session_world_view(session)->game->view;
    camera->eye =
        view->keep_inside ? view->keep_inside(session_run(session), camera->eye, eye) : eye;
}

static void toggle_camera(Viewer *viewer, const Session *session) {
    Instant instant = session_instant(session);
    viewer->camera = session_world_view(session)->game->view.viewpoint(
        session_world_view(session)->view, &instant);
    viewer->camera.roll = 0;
    viewer->free = !viewer->free;
}

static void toggle_pause(Viewer *viewer, Session *session) {
    const Recording *recording = session_run(session)->recording;
    if (session_run(session)->tick == recording_last_tick(recording)) {
        go_to(session, recording_first_tick(recording));
        viewer->paused = false;
    } else {
        viewer->paused = !viewer->paused;
    }
}

// These keys act by themselves, whichever widget has the focus.
static void work_keys(Viewer *viewer, Session *session, Ui *ui) {
    Frame *frame = &ui->frame;
    int skip = frame->pressed_or_repeated[KEY_RIGHT] - frame->pressed_or_repeated[KEY_LEFT];
    int faster = frame->pressed_or_repeated[KEY_UP] - frame->pressed_or_repeated[KEY_DOWN];
    go_to(session, session_run(session)->tick + SKIP_TICKS * skip);
    viewer->speed = int_clamp(viewer->speed + faster, 0, COUNT_OF(SPEEDS) - 1);
    if (frame->pressed[KEY_SPACE] || frame->pressed[KEY_PAD_SOUTH]) {
        toggle_pause(viewer, session);
    }
    bool is_free = !bindings_use(ui->bindings, KEY_F) || ui->bindings->keys[ACTION_TRADE] == KEY_F;
    if ((frame->pressed[KEY_F] && is_free) || frame->pressed[KEY_PAD_NORTH]) {
        toggle_camera(viewer, session);
    }
    ui->pad_role = viewer->free ? PAD_IN_FLIGHT : PAD_IN_MENUS;
    bool touched = frame->pointer_moved || skip != 0 || faster != 0 ||
                   frame->last_pressed != KEY_NONE || viewer->paused;
    viewer->idle_time = touched ? 0 : viewer->idle_time + frame->seconds;
    frame->pressed[KEY_SPACE] = frame->pressed[KEY_ENTER] = false;
    for (Key key = 0; key < KEY_COUNT; key++) {
        frame->pressed_or_repeated[key] = false;
    }
}

static void work_timeline(Session *session, Ui *ui, Rect line) {
    Run *run = session_run(session);
    int first = recording_first_tick(run->recording);
    float length = (float)int_max(recording_last_tick(run->recording) - first, 1);
    if (ui_widget(ui, rect_grown(line, ui->is_phone ? (UI_FINGER - line.height) / 2 : 12))
            .dragged) {
        float share = glm_clamp((ui_pointer(ui).x - line.x) / line.width, 0, 1);
        go_to(session, first + (int)roundf(share * length));
        session_set_speed(session, 0);
    }
    float share = (float)(run->tick - first) / length;
    // A bar's own track is black, and would not show on the night's panel.
    canvas_rect(ui->canvas, rect_grown(line, 2), colour_faded(UI_DIM, 0.6f));
    ui_bar(ui, line, share, ui_style(ui, TONE_BRIGHT, 0, ALIGN_LEFT).colour);
    canvas_round_rect(ui->canvas, (Rect){line.x + share * line.width - 9, line.y - 6, 18, 18}, 9,
                      UI_WHITE, UI_INK);
    ui_label(ui, v2(line.x - 16, line.y + 10), ui_style(ui, TONE_PLAIN, 20, ALIGN_RIGHT),
             ui_clock(ui, run->tick / TICKS_PER_SECOND));
    ui_label(ui, v2(line.x + line.width + 16, line.y + 10),
             ui_style(ui, TONE_PLAIN, 20, ALIGN_LEFT),
             ui_clock(ui, recording_last_tick(run->recording) / TICKS_PER_SECOND));
}

// From edge to edge, and opaque, since no world is drawn behind it.
static void draw_ground(Ui *ui, Rect bar) {
    Rect strip = {0, bar.y, canvas_size(ui->canvas).x, bar.height};
    canvas_rect(ui->canvas, strip, UI_BLACK);
    ui_panel(ui, (Rect){-40, bar.y, strip.width + 80, bar.height + 40});
}

// True to leave.
static bool work_bar(Viewer *viewer, Session *session, Ui *ui, Rect bar) {
    bool ended = session_run(session)->tick == recording_last_tick(session_run(session)->recording);
    draw_ground(ui, bar);
    work_timeline(session, ui,
                  (Rect){bar.x + 88, bar.y + (ui->is_phone ? 31.0f : 19), bar.width - 176, 6});
    Rect button = {bar.x + 16, bar.y + 41, (bar.width - 68) / 4, 36};
    if (ui->is_phone) {
        button = (Rect){button.x, bar.y + UI_FINGER + 1, button.width, UI_FINGER};
    }
    const char *word = viewer->paused ? "viewer.play" : "viewer.pause";
    if (ui_button_at(ui, button, ui_word(ui, ended ? "viewer.again" : word))) {
        toggle_pause(viewer, session);
    }
    button.x += button.width + 12;
    ui_option(ui, button, (Text){0},
              ui_phrase(ui, "unit.times", ui_decimal(ui, SPEEDS[viewer->speed], -1), (Text){0}),
              &viewer->speed, COUNT_OF(SPEEDS));
    button.x += button.width + 12;
    if (ui_button_at(ui, button, ui_word(ui, viewer->free ? "viewer.follow" : "viewer.free"))) {
        toggle_camera(viewer, session);
    }
    button.x += button.width + 12;
    const char *help = viewer->free ? "viewer.flying" : "viewer.keys";
    bool is_true = session_run(session)->exact || is_heavy(session_run(session)) || viewer->free;
    Text keys = ui_word(ui, is_true ? help : "viewer.from_track");
    if (!ui->by_touch || viewer->free || !is_true) {
        ui_note(ui, v2(rect_middle(bar).x, bar.y + (ui->is_phone ? -12.0f : 102)),
                ui_style(ui, TONE_PLAIN, ui->is_phone ? 22 : 17, ALIGN_CENTRE), keys,
                bar.width - 32);
    }
    return ui_button_at(ui, button, ui_word(ui, "menu.back"));
}

// The game's whole picture, its HUD included, fits into the rows of pixels above the bar.
static void draw_picture(Shell *shell, Viewer *viewer, int height) {
    Ui *ui = shell->ui;
    const WorldView *world_view = session_world_view(runs_session(shell->runs));
    Instant instant = session_instant(runs_session(shell->runs));
    fly(viewer, runs_session(shell->runs), ui, height);
    instant.camera = viewer->free ? &viewer->camera : NULL;
    renderer_frame_world(viewer->renderer, 0, 0, ui->frame.width, height);
    world_view->game->view.draw_world(world_view->view, &instant);
    if (!viewer->free) {
        world_view->game->view.draw_hud(world_view->view, &instant);
    }
}

static void show(Shell *shell, void *own) {
    Viewer *viewer = own;
    Ui *ui = shell->ui;
    Session *session = runs_session(shell->runs);
    work_keys(viewer, session, ui);
    bool ended = session_run(session)->tick == recording_last_tick(session_run(session)->recording);
    bool in_use = viewer->idle_time < BAR_SECONDS || ui->dragged || ended;
    viewer->bar_shown = approach(viewer->bar_shown, in_use, ui->frame.seconds / SLIDE_SECONDS);
    Vec2 size = canvas_size(ui->canvas);
    float width = glm_min(BAR_WIDTH, size.x);
    float height = ui->is_phone ? PHONE_BAR_HEIGHT : BAR_HEIGHT;
    Rect bar = {(size.x - width) / 2, size.y - height * glm_smooth(viewer->bar_shown), width,
                height};
    int foot = (int)((float)ui->frame.height * (1 - bar.y / size.y)); // pixels
    canvas_reserve_foot(ui->canvas, foot);
    if (shell_is_ready(shell)) {
        session_advance(session, &ui->frame, &shell->profile->settings, false);
    }
    if (shell_is_ready(shell)) {
        draw_picture(shell, viewer, ui->frame.height - foot);
    }
    canvas_reserve_foot(ui->canvas, 0);
    session_set_speed(session, viewer->paused ? 0 : SPEEDS[viewer->speed]);
    if ((viewer->bar_shown > 0 && work_bar(viewer, session, ui, bar)) ||
        ui->frame.pressed[KEY_ESCAPE]) {
        runs_stop_watching(shell->runs);
        stack_pop(shell->stack);
    } else {
        canvas_reserve_foot(ui->canvas, foot); // for the captions and notices that follow
    }
}

const Screen SCREEN_VIEWER = {"viewer", sizeof(Viewer), show, open_viewer};

void viewer_give(Stack *stack, Renderer *renderer) {
    *(Viewer *)stack_given(stack, &SCREEN_VIEWER) =
        (Viewer){renderer, .speed = USUAL_SPEED, .bar_shown = 1};
}
