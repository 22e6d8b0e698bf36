#include "games/tale/view/thread/thread_hud.h"

#include "games/tale/rules/mark.h"
#include "games/tale/rules/thread/spool.h"
#include "games/tale/rules/thread/thread.h"
#include "games/tale/view/banner.h"

static const float LAST_SECONDS = 3; // of thread, in which he is warned

static Colour ink_of(int echo, float opacity) {
    return colour_faded(glms_vec4(glms_vec3_sqrt(thread_hue(echo)), 1), opacity);
}

// Clockwise from straight up.
static Vec2 around(Vec2 centre, float angle, float radius) {
    return v2(centre.x + radius * sinf(angle), centre.y - radius * cosf(angle));
}

// They race toward the middle, as things do for one who is flying backward.
static void draw_streaks(Ui *ui, int echo, float strength, float progress) {
    enum { STREAKS = 44 };
    Vec2 centre = glms_vec2_scale(canvas_size(ui->canvas), 0.5f);
    float reach = glms_vec2_norm(centre);
    for (int i = 0; i < STREAKS; i++) {
        float lot = fmodf(0.754f * (float)(i * i % 37), 1);
        float age = fmodf(lot + (1.6f + lot) * progress, 1);
        float angle = 2.4f * (float)i;
        float head = reach * (0.2f + 0.75f * glm_pow2(1 - age));
        Colour colour = ink_of(echo, 0.4f * strength * sinf(PI * age));
        colour.w *= 0.3f;
        for (int length = 1; length <= 2; length++) {
            canvas_line(ui->canvas, around(centre, angle + 0.05f * age, head),
                        around(centre, angle, head * (1 + 0.4f * (float)length)), 1.5f + 3 * lot,
                        colour);
        }
    }
}

static void glow_at_edges(Ui *ui, Colour colour) {
    Vec2 size = canvas_size(ui->canvas);
    float depth = 0.16f * size.x;
    colour = v4(colour.x * colour.x, colour.y * colour.y, colour.z * colour.z, 0);
    canvas_fade_across(ui->canvas, (Rect){0, 0, depth, size.y}, colour, UI_CLEAR);
    canvas_fade_across(ui->canvas, (Rect){size.x - depth, 0, depth, size.y}, UI_CLEAR, colour);
}

// Without shake, he blinks through the rush instead of seeing it.
static void draw_rush(const ThreadEffects *thread, Ui *ui, const TaleState *state,
                      const TaleWorld *world) {
    float trade = glm_pow2(thread->trading);
    float strength = glm_max(thread->rush, trade);
    if (strength == 0) {
        return;
    }
    if (ui->comfort->shake) {
        float pulled = state->spools->mode == SPOOL_PULLING
                           ? state->spools->time / world->tuning.thread.pull_time
                           : 2 - thread->arrival;
        draw_streaks(ui, thread->last_echo, strength, thread->rush > 0 ? pulled : thread->trading);
    } else {
        ui_veil(ui, colour_faded(v4(0.06f, 0.04f, 0.02f, 1), 0.94f * thread->rush));
    }
    if (ui->comfort->flashes) {
        glow_at_edges(ui, ink_of(thread->last_echo, 0.55f * strength));
    }
}

// An arc round the crosshair, which draws in while he holds the thread taut.
static void draw_thread_left(Ui *ui, const TaleState *state, const TaleWorld *world) {
    enum { PIECES = 36 };
    const Spool *spool = state->spools;
    Vec2 centre = glms_vec2_scale(canvas_size(ui->canvas), 0.5f);
    float left = spool_left(spool, world);
    float warning = ramp(LAST_SECONDS + 0.3f, LAST_SECONDS, left * world->tuning.thread.seconds);
    float held = spool->mode == SPOOL_TAUT ? spool->time / world->tuning.thread.hold_time : 0;
    float radius = 52 * (1 - 0.8f * held * held);
    Colour colour = glms_vec4_lerp(ink_of(echo_next(state), 0.8f), UI_INK, warning);
    for (int i = 0; (float)i < left * PIECES; i++) {
        float end = glm_min((float)i + 0.8f, left * PIECES);
        canvas_line(ui->canvas, around(centre, TAU * (float)i / PIECES, radius),
                    around(centre, TAU * end / PIECES, radius), 3 + 2.5f * warning, colour);
    }
}

static void draw_how_to_let_go(Ui *ui) {
    Vec2 corner = banner_gauge_corner(ui);
    ui_label(ui, v2(corner.x, corner.y - 126), (TextStyle){FONT_TEXT, 18, UI_INK, ALIGN_RIGHT, 0},
             ui_word(ui, "thread.hold"));
}

// A man in a hat, 34 units tall.
static void draw_little_man(Ui *ui, Vec2 foot, Colour colour) {
    static const struct {
        Vec2 from, to;
        float width;
    } STROKES[] = {{{{0, 34}}, {{0, 24}}, 7},  {{{-7, 30}}, {{7, 30}}, 2},
                   {{{0, 23}}, {{0, 10}}, 10}, {{{-6, 22}}, {{-8, 12}}, 3},
                   {{{6, 22}}, {{8, 12}}, 3},  {{{-2.5f, 10}}, {{-4, 0}}, 4},
                   {{{2.5f, 10}}, {{4, 0}}, 4}};
    for (int i = 0; i < COUNT_OF(STROKES); i++) {
        canvas_line(ui->canvas, v2(foot.x + STROKES[i].from.x, foot.y - STROKES[i].from.y),
                    v2(foot.x + STROKES[i].to.x, foot.y - STROKES[i].to.y), STROKES[i].width,
                    colour);
    }
}

// One for each echo that he may have. Its bar is the walk that it has left, and then its health.
static void draw_echo_signs(Ui *ui, const TaleState *state, const TaleWorld *world) {
    Vec2 corner = banner_gauge_corner(ui);
    for (int i = 0; i < int_min(state->echoes_allowed, MAX_ECHOES); i++) {
        const Echo *echo = &state->echoes[i];
        float health = echo_body(state, i)->health / world->tuning.echo.health;
        Vec2 foot = v2(corner.x - 14 - 36 * (float)(state->echoes_allowed - 1 - i), corner.y - 78);
        draw_little_man(ui, v2(foot.x + 1, foot.y + 1), colour_faded(UI_BLACK, 0.4f));
        draw_little_man(ui, foot, ink_of(i, health > 0 ? 1 : 0.22f));
        if (health > 0) {
            bool is_moving = echo_is_moving(echo);
            ui_bar(ui, (Rect){foot.x - 13, foot.y + 5, 26, 3},
                   is_moving ? 1 - (float)echo->clock / (float)echo->take.active_ticks : health,
                   is_moving ? UI_INK : ink_of(i, 1));
        }
    }
}

// The point of the canvas just above its head. False if that is behind the camera.
static bool find_over_echo(Ui *ui, const Moment *moment, const Camera *camera, int body,
                           Vec2 *tip) {
    Vec3 above = vec3_raised(mark_figure_between(moment, body).feet, 2.1f);
    Vec2 place;
    if (!camera_project(camera, above, &place)) {
        return false;
    }
    *tip = glms_vec2_mul(place, canvas_size(ui->canvas));
    return true;
}

// While he has two and is tied, it names the one that a pull would cost him, and points it out.
static void draw_next_replaced(Ui *ui, const Moment *moment, const Camera *camera) {
    const TaleState *state = moment->state;
    if (echoes_count(state) < MAX_ECHOES || !spool_is_tied(state->spools)) {
        return;
    }
    int echo = echo_next(state);
    Vec2 corner = banner_gauge_corner(ui);
    TextStyle style = {FONT_TEXT, 18, ink_of(echo, 1), ALIGN_RIGHT, 0};
    ui_label(ui, v2(corner.x - 76, corner.y - 86), style,
             ui_word(ui, echo == 0 ? "thread.replaces_gold" : "thread.replaces_silver"));
    Vec2 tip;
    if (find_over_echo(ui, moment, camera, MAX_PLAYERS + echo, &tip)) {
        style.align = ALIGN_CENTRE;
        ui_label(ui, v2(tip.x, tip.y - 16), style, ui_word(ui, "thread.replaces_this"));
    }
}

// Over the echo that trading would take him to, even behind a wall.
static void draw_partner(Ui *ui, const Moment *moment, const Camera *camera) {
    const Mark *partner = spool_partner(moment->state, 0);
    if (!partner) {
        return;
    }
    int body = (int)(partner - moment->state->marks);
    Vec2 tip;
    if (find_over_echo(ui, moment, camera, body, &tip)) {
        Colour colour = ink_of(body - MAX_PLAYERS, 0.9f);
        canvas_line(ui->canvas, v2(tip.x - 8, tip.y - 9), tip, 3, colour);
        canvas_line(ui->canvas, v2(tip.x + 8, tip.y - 9), tip, 3, colour);
    }
}

void thread_hud_draw(const ThreadEffects *thread, Ui *ui, const Moment *moment,
                     const TaleWorld *world, const Camera *camera) {
    const TaleState *state = moment->state;
    draw_rush(thread, ui, state, world);
    draw_echo_signs(ui, state, world);
    draw_next_replaced(ui, moment, camera);
    draw_partner(ui, moment, camera);
    if (spool_is_tied(state->spools)) {
        draw_thread_left(ui, state, world);
        draw_how_to_let_go(ui);
    }
    if (thread->noticing > 0) {
        Vec2 centre = glms_vec2_scale(canvas_size(ui->canvas), 0.5f);
        banner_draw(ui, v2(centre.x, centre.y - 72),
                    (TextStyle){FONT_TEXT, 26,
                                colour_faded(UI_ACCENT, ramp(0, 0.2f, thread->noticing)),
                                ALIGN_CENTRE, 0},
                    ui_word(ui, thread->notice));
    }
}
