#include "games/tale/view/hud.h"

#include "engine/ui/translate.h"
#include "games/tale/rules/actors/waves.h"
#include "games/tale/rules/devices/device.h"
#include "games/tale/rules/gun.h"
#include "games/tale/rules/story/goals.h"
#include "games/tale/rules/story/journal.h"
#include "games/tale/rules/thread/thread.h"
#include "games/tale/view/actors/actor_view.h"
#include "games/tale/view/actors/creatures.h"
#include "games/tale/view/banner.h"
#include "games/tale/view/level_words.h"

#include <stdio.h>

#define BLOOD v4(0.78f, 0.16f, 0.12f, 1)
#define FIRE v4(1, 0.45f, 0.14f, 1)
#define PARCHMENT v4(1, 0.87f, 0.66f, 1)
#define LEGEND v4(0.76f, 0.81f, 0.85f, 1)

static const float MARGIN = 36;
static const float READING_SECONDS = 15;
static const float NOTICE_SECONDS = 7;
static const float TIP_SECONDS = 9;

static float health_share(const TaleState *state, const TaleWorld *world) {
    return state->marks->health / state_difficulty(state, world)->health;
}

static float guardian_share(const Actor *guardian, const TaleWorld *world) {
    return guardian ? guardian->health / actor_full_health(guardian, world) : 0;
}

static float follow_down(float trail, float share, float seconds) {
    return glm_max(share, trail - seconds * (0.02f + 1.2f * (trail - share)));
}

void hud_take_events(Hud *hud, const TaleState *state, const TaleWorld *world,
                     const Events *events) {
    if (state->phase == PHASE_SCENE) { // or a stone's words would come back after it
        hud->reading_time = 0;
    }
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        if (event->kind == EVENT_STONE_READ && event->amount < world->stone_count) {
            hud->stone = event->amount;
            hud->reading_time = READING_SECONDS;
        } else if (event->kind == EVENT_ARRIVED) {
            hud->reading_time = 0;
        }
    }
}

void hud_advance(Hud *hud, const TaleState *state, const TaleWorld *world, float seconds) {
    hud->reading_time = approach(hud->reading_time, 0, seconds);
    const Goal *goal = goal_now(state, world);
    hud->objective_age = goal == hud->goal ? hud->objective_age + seconds : 0;
    hud->goal = goal;
    hud->health_trail = follow_down(hud->health_trail, health_share(state, world), seconds);
    const Actor *guardian = actor_guardian(state, world);
    float share = guardian_share(guardian, world);
    hud->guardian_trail = follow_down(hud->guardian_trail, share, seconds);
    bool in_fight = guardian && (actor_is_fighting(guardian) || (share > 0 && share < 1));
    hud->guardian_presence =
        approach(hud->guardian_presence, in_fight, seconds * (in_fight ? 3 : 0.6f));
}

static void draw_health_bar(Ui *ui, Rect rect, float share, float trail, Colour colour) {
    ui_bar(ui, rect, share, colour);
    canvas_rect(ui->canvas, (Rect){rect.x, rect.y, rect.width * share, 1.5f},
                colour_faded(UI_INK, 0.7f * colour.w)); // red alone is dark to some eyes
    Rect lost = {rect.x + rect.width * share, rect.y, rect.width * glm_max(trail - share, 0),
                 rect.height};
    canvas_rect(ui->canvas, lost, colour_faded(UI_INK, 0.85f * colour.w));
}

static void draw_health(const Hud *hud, Ui *ui, const TaleState *state, const TaleWorld *world) {
    float y = canvas_size(ui->canvas).y - MARGIN;
    char number[16];
    float lines = journal_pages_read(state, world) > 0 ? 78 : 40;
    banner_shade(ui, (Rect){MARGIN + 10, y - lines, 200, lines}, 0.3f);
    snprintf(number, sizeof number, "%.0f", (double)ceilf(state->marks->health));
    draw_health_bar(ui, (Rect){MARGIN, y - 10, 240, 10}, health_share(state, world),
                    hud->health_trail, state->setup.god ? UI_ACCENT : BLOOD);
    ui_label(ui, v2(MARGIN, y - 21), (TextStyle){FONT_TEXT, 17, LEGEND, ALIGN_LEFT, 1.5f},
             ui_word(ui, state->setup.god ? "hud.god" : "hud.health"));
    ui_label(ui, v2(MARGIN + 240, y - 21), (TextStyle){FONT_TEXT, 28, UI_INK, ALIGN_RIGHT, 0},
             text_of(number));
}

static void draw_shells(Ui *ui, const TaleState *state, const TaleWorld *world) {
    Vec2 corner = banner_gauge_corner(ui);
    const Gun *gun = &state->marks->gun;
    banner_shade(ui, (Rect){corner.x - 96, corner.y - 56, 96, 56}, 0.55f);
    int capacity = (int)state_gun(state, world)->shells;
    float loaded = (float)gun->shells;
    if (gun->action == GUN_RELOADING) {
        loaded = glm_lerp(loaded, (float)capacity,
                          gun->action_time / gun_action_seconds(state->marks, state, world));
    }
    for (int i = 0; i < capacity; i++) {
        float x = corner.x - 11 - 18 * (float)i;
        float presence = (float)i + 1 <= loaded ? 1 : 0.16f;
        canvas_rect(ui->canvas, (Rect){x - 2, corner.y - 32, 15, 34},
                    colour_faded(UI_BLACK, 0.45f));
        canvas_fade_across(ui->canvas, (Rect){x, corner.y - 30, 11, 21},
                           colour_faded(state->has_balm ? FIRE : BLOOD, presence),
                           colour_faded(v4(0.4f, 0.1f, 0.05f, 1), presence));
        canvas_fade_across(ui->canvas, (Rect){x, corner.y - 9, 11, 9},
                           colour_faded(UI_ACCENT, presence),
                           colour_faded(v4(0.5f, 0.35f, 0.12f, 1), presence));
    }
    const char *name = state->has_balm ? "hud.supergun" : "hud.shotgun";
    ui_label(ui, v2(corner.x, corner.y - 42), (TextStyle){FONT_TEXT, 17, LEGEND, ALIGN_RIGHT, 1.5f},
             ui_word(ui, gun->action == GUN_RELOADING ? "hud.reloading" : name));
}

// Clockwise from straight up.
static Vec2 around(Vec2 centre, float angle, float radius) {
    return v2(centre.x + radius * sinf(angle), centre.y - radius * cosf(angle));
}

static void draw_ticks(Ui *ui, Vec2 centre, float turn, float inner, float outer, Colour colour) {
    for (int i = 0; i < 4 && colour.w > 0; i++) {
        Vec2 from = around(centre, turn + PI / 2 * (float)i, inner);
        Vec2 to = around(centre, turn + PI / 2 * (float)i, outer);
        canvas_line(ui->canvas, from, to, 4, colour_faded(UI_BLACK, 0.35f * colour.w));
        canvas_line(ui->canvas, from, to, 2, colour);
    }
}

// Its ticks stand about as wide as most of the pellets spread.
static void draw_crosshair(Ui *ui, const TaleState *state, const TaleWorld *world,
                           const Effects *effects, const Camera *camera) {
    Vec2 centre = glms_vec2_scale(canvas_size(ui->canvas), 0.5f);
    float gap = 0.5f * tanf(gun_spread(state->marks, state, world)) / camera->lens * centre.y +
                8 * effects->recoil;
    canvas_rect(ui->canvas, (Rect){centre.x - 1, centre.y - 1, 2, 2}, UI_INK);
    draw_ticks(ui, centre, 0, gap, gap + 7, colour_faded(UI_INK, 0.7f));
    draw_ticks(ui, centre, PI / 4, 8, 18, colour_faded(UI_INK, effects->hit_marker));
    draw_ticks(ui, centre, PI / 4, 10, 28, colour_faded(FIRE, effects->kill_marker));
    for (int i = 0; i < 4 && effects->kill_marker > 0; i++) { // a kill's cross has a frame
        canvas_line(ui->canvas, around(centre, PI / 2 * (float)i, 26),
                    around(centre, PI / 2 * (float)(i + 1), 26), 2,
                    colour_faded(UI_INK, effects->kill_marker));
    }
}

static void tint_edges(Ui *ui, Colour colour) {
    Vec2 size = canvas_size(ui->canvas);
    float depth = 150;
    if (colour.w > 0.01f) {
        canvas_fade_across(ui->canvas, (Rect){0, 0, depth, size.y}, colour, UI_CLEAR);
        canvas_fade_across(ui->canvas, (Rect){size.x - depth, 0, depth, size.y}, UI_CLEAR, colour);
        canvas_fade_down(ui->canvas, (Rect){0, size.y - depth / 2, size.x, depth / 2}, UI_CLEAR,
                         colour);
        canvas_fade_down(ui->canvas, (Rect){0, 0, size.x, depth / 2}, colour, UI_CLEAR);
    }
}

static void draw_wounds(Ui *ui, const Effects *effects, float yaw, float health) {
    enum { HALF_ARC = 5 };
    Vec2 centre = glms_vec2_scale(canvas_size(ui->canvas), 0.5f);
    float pain = 0.55f * ramp(0.35f, 0.1f, health);
    for (const Wound *wound = effects->wounds; wound < effects->wounds + EFFECTS_WOUNDS; wound++) {
        pain = glm_max(pain, ui->comfort->flashes ? glm_pow2(wound->strength) : 0);
        for (int i = -HALF_ARC; i < HALF_ARC && wound->strength > 0; i++) {
            float angle = yaw - wound->bearing + 0.08f * (float)i;
            float width = 11 - 2 * fabsf((float)i + 0.5f);
            canvas_line(ui->canvas, around(centre, angle, 130), around(centre, angle + 0.08f, 130),
                        width, colour_faded(v4(1, 0.22f, 0.15f, 1), wound->strength));
            canvas_line(ui->canvas, around(centre, angle, 131 + width / 2),
                        around(centre, angle + 0.08f, 131 + width / 2), 2,
                        colour_faded(UI_INK, wound->strength));
        }
    }
    tint_edges(ui, colour_faded(v4(0.55f, 0.03f, 0.02f, 1), 0.5f * pain));
    tint_edges(ui, colour_faded(v4(1, 0.55f, 0.68f, 1),
                                ui->comfort->flashes ? 0.22f * effects->healing : 0));
}

static void draw_compass(Ui *ui, const Moment *moment, const TaleWorld *world) {
    static const char *const POINTS[] = {"south", "east", "north", "west"};
    const float half_view = 75 * DEGREES;
    const float scale = 170 / half_view;
    Canvas *canvas = ui->canvas;
    float middle = canvas_size(canvas).x / 2;
    Colour backing = colour_faded(UI_BLACK, 0.4f);
    canvas_fade_across(canvas, (Rect){middle - 200, 20, 200, 28}, UI_CLEAR, backing);
    canvas_fade_across(canvas, (Rect){middle, 20, 200, 28}, backing, UI_CLEAR);
    for (int i = 0; i < 24; i++) {
        float off = angle_wrap(moment->yaw - TAU * (float)i / 24);
        float x = middle + off * scale;
        Colour colour = colour_faded(UI_INK, ramp(half_view, half_view * 0.6f, fabsf(off)));
        if (i % 6 == 0) {
            ui_label(ui, v2(x, 41), (TextStyle){FONT_TITLE, 20, colour, ALIGN_CENTRE, 0},
                     ui_word_in(ui, "compass", POINTS[i / 6]));
        } else {
            canvas_line(canvas, v2(x, 30), v2(x, 38), 1, colour_faded(colour, 0.6f));
        }
    }
    Vec3 destination;
    if (goal_compass(goal_now(moment->state, world), moment->state, world,
                     moment->state->marks->feet, &destination)) {
        float off = angle_wrap(moment->yaw - yaw_to(moment->state->marks->feet, destination));
        float x = middle + glm_clamp(off, -half_view, half_view) * scale;
        canvas_line(canvas, v2(x - 3.5f, 53.5f), v2(x + 3.5f, 60.5f), 10, UI_ACCENT);
    }
}

// One from data/words may count the level's beacons: those that burn, and all.
static Text objective_text(Ui *ui, Words words, const TaleState *state, const TaleWorld *world) {
    int burning;
    int beacons = devices_count(&BEACON, state, world, &burning);
    return words.is_own ? level_words(ui, words)
                        : ui_phrase(ui, words.text, ui_number(ui, burning), ui_number(ui, beacons));
}

static bool is_narrow(const Ui *ui) {
    return canvas_size(ui->canvas).x < 900;
}

// Of the bars under the compass.
static float bar_top(const Ui *ui) {
    return is_narrow(ui) ? 132 : 102;
}

// How he stands against a puzzle's par. Thumbs start again from the pause menu.
static void draw_tally(Ui *ui, float y, int echoes, int par) {
    TextStyle style = {FONT_TEXT, 18, echoes > par ? FIRE : LEGEND, ALIGN_LEFT, 0};
    banner_shade(ui, (Rect){MARGIN, y - 14, 200, ui->by_touch ? 18 : 42}, 0.4f);
    ui_label(ui, v2(MARGIN, y), style,
             ui_phrase(ui, "trials.count", ui_number(ui, echoes), ui_number(ui, par)));
    if (!ui->by_touch) {
        style.colour = LEGEND;
        ui_label(ui, v2(MARGIN, y + 24), style, ui_word(ui, "trials.restart"));
    }
}

static void draw_objective(const Hud *hud, Ui *ui, const Effects *effects, const TaleState *state,
                           const TaleWorld *world) {
    Colour colour = glms_vec4_lerp(UI_ACCENT, UI_INK, ramp(3, 5, hud->objective_age));
    const char *title = state_level(state, world)->title;
    const Goal *goal = goal_now(state, world);
    TextStyle style = {FONT_TEXT, 22, colour, ALIGN_LEFT, 0};
    TextStyle caption = {FONT_TEXT, 15, LEGEND, ALIGN_LEFT, 1.5f};
    float across = canvas_size(ui->canvas).x;
    float top = is_narrow(ui) ? 30 : 0; // under the compass, where there is no room beside it
    float width = is_narrow(ui) ? across - 2 * MARGIN : across / 2 - 200 - MARGIN;
    Text heading = title[0] ? ui_prose(ui, text_of(title)) : ui_word(ui, "hud.objective");
    heading.length = title[0] || goal ? int_min(heading.length, 80) : 0;
    Text rest = goal ? objective_text(ui, goal->objective, state, world) : text_of("");
    banner_shade(ui,
                 (Rect){MARGIN, top + 26,
                        glm_min(canvas_text_width(ui->canvas, style, rest), width),
                        14 + 26 * (float)ui_count_lines(ui, style, rest, width)},
                 0.3f);
    ui_label(ui, v2(MARGIN, top + 36), caption, ui_wrap_line(ui, caption, &heading, width));
    float y = top + 62;
    while (rest.length > 0) {
        ui_label(ui, v2(MARGIN, y), style, ui_wrap_line(ui, style, &rest, width));
        y += 26;
    }
    if (state_level(state, world)->par > 0) {
        draw_tally(ui, y, state->echoes_made, state_level(state, world)->par);
    }
    Colour notice = colour_faded(UI_ACCENT, ramp(0, 0.3f, effects->checkpoint));
    ui_label(ui, v2(across - (ui->by_touch ? 260 : MARGIN), top + (ui->by_touch ? 80.0f : 42)),
             (TextStyle){FONT_TEXT, 20, notice, ALIGN_RIGHT, 1}, ui_word(ui, "hud.checkpoint"));
}

static void draw_guardian(const Hud *hud, Ui *ui, const TaleState *state, const TaleWorld *world) {
    float middle = canvas_size(ui->canvas).x / 2;
    float presence = hud->guardian_presence;
    const Actor *guardian = actor_guardian(state, world);
    if (presence == 0 || !guardian) {
        return;
    }
    float share = guardian_share(guardian, world);
    const ActorView *view = actor_view(guardian);
    bool healing =
        share > 0 && share < 1 && view->is_healing && view->is_healing(guardian, state, world);
    Colour colour = healing ? v4(0.55f, 0.9f, 0.45f, 1) : FIRE;
    banner_shade(ui, (Rect){middle - 110, bar_top(ui) - 26, 220, 30}, 0.3f * presence);
    draw_health_bar(ui, (Rect){middle - 230, bar_top(ui), 460, 9}, share, hud->guardian_trail,
                    colour_faded(colour, presence));
    ui_label(ui, v2(middle, bar_top(ui) - 10),
             (TextStyle){FONT_TITLE, 21, colour_faded(UI_INK, presence), ALIGN_CENTRE, 2},
             ui_word_in(ui, "hud", actor_kind(guardian)->name));
    if (healing || (!state->has_balm && hud->guardian_trail < 1)) {
        ui_label(ui, v2(middle, bar_top(ui) + 32),
                 (TextStyle){FONT_TEXT, 18, colour_faded(UI_INK, presence), ALIGN_CENTRE, 0},
                 ui_word(ui, "hud.regenerating"));
    }
}

static void draw_fire(Ui *ui, const TaleState *state, const TaleWorld *world) {
    float middle = canvas_size(ui->canvas).x / 2;
    const Goal *goal = goal_now(state, world);
    if (goal && goal->verb == GOAL_GUARD) {
        banner_shade(ui, (Rect){middle - 90, bar_top(ui) - 24, 180, 28}, 0.4f);
        ui_bar(ui, (Rect){middle - 120, bar_top(ui), 240, 7},
               wave_progress(state, world, goal_device(goal, world)), FIRE);
        ui_label(ui, v2(middle, bar_top(ui) - 10),
                 (TextStyle){FONT_TITLE, 19, UI_INK, ALIGN_CENTRE, 2}, ui_word(ui, "hud.fire"));
    }
}

// A creature's warning comes first, then the level's tip and its hint, and then what its goal has
// to announce.
static Words advice_of(const Hud *hud, const TaleState *state, const TaleWorld *world) {
    const char *warning = creatures_advice(state, world);
    const Hint *hint = hint_now(state, world);
    Words tip = state_level(state, world)->tip;
    if (!warning && tip.text && (float)state->play_ticks * TICK_SECONDS < TIP_SECONDS) {
        return tip;
    }
    if (warning || hint) {
        return warning ? (Words){warning} : hint->words;
    }
    bool is_fresh = hud->goal && hud->objective_age >= 0.5f && hud->objective_age <= NOTICE_SECONDS;
    return is_fresh ? hud->goal->notice : (Words){NULL};
}

// A bowl that needs a flame says why using it does nothing, or nothing that lasts.
static Words prompt_of(const Device *device, const TaleState *state, const TaleWorld *world) {
    if (device->needs_flame && !state->marks->has_flame) {
        return (Words){"use.no_flame"};
    }
    bool is_guttering = device->needs_flame && device->partners.count > 0 &&
                        device_state(state, world, device).busy;
    return is_guttering ? (Words){"use.bowl_alone"} : device->prompt;
}

static void draw_prompt(const Hud *hud, Ui *ui, const TaleState *state, const TaleWorld *world,
                        const Effects *effects) {
    Vec2 size = canvas_size(ui->canvas);
    Vec2 anchor = v2(size.x / 2, size.y * 0.64f);
    TextStyle style = {FONT_TEXT, 24, glms_vec4_lerp(UI_INK, FIRE, effects->locked_door),
                       ALIGN_CENTRE, 0};
    const Device *device = device_to_use(state->marks, state, world);
    Words advice = advice_of(hud, state, world);
    if (device && !(hud->reading_time > 0 && device == journal_stone(world, hud->stone))) {
        bool is_ready = device_is_ready(device, state, world);
        Text words =
            level_words(ui, is_ready ? prompt_of(device, state, world) : device->locked_prompt);
        banner_draw(ui, anchor, style,
                    is_ready && device->prompt.is_own ? ui_phrase(ui, "use.own", words, (Text){0})
                                                      : words);
        int unread =
            is_ready && device->exit.is_one_way ? journal_pages_left_here(state, world) : 0;
        if (unread > 0) {
            banner_draw(ui, v2(anchor.x, anchor.y + 54),
                        (TextStyle){FONT_TEXT, 22, UI_ACCENT, ALIGN_CENTRE, 0},
                        ui_phrase(ui, unread > 1 ? "hud.stones_inside" : "hud.stone_inside",
                                  ui_number(ui, unread), (Text){0}));
        }
    } else if (advice.text) {
        style.colour = PARCHMENT;
        // Above the crosshair is where a guardian's face is.
        float y = hud->guardian_presence > 0 ? anchor.y : glm_max(size.y * 0.25f, bar_top(ui) + 72);
        banner_draw(ui, v2(anchor.x, y), style, level_words(ui, advice));
    }
}

// The words stay up as he walks on, so reading never stops the game.
static void draw_journal(const Hud *hud, Ui *ui, const TaleState *state, const TaleWorld *world) {
    Vec2 size = canvas_size(ui->canvas);
    if (journal_pages_read(state, world) > 0) {
        ui_label(ui, v2(MARGIN, size.y - MARGIN - 62),
                 (TextStyle){FONT_TEXT, 17, LEGEND, ALIGN_LEFT, 1.5f},
                 ui_phrase(ui, "hud.stones", ui_number(ui, journal_pages_read(state, world)),
                           ui_number(ui, world->stone_count)));
    }
    float presence = ramp(0, 1, hud->reading_time) *
                     ramp(READING_SECONDS, READING_SECONDS - 0.3f, hud->reading_time);
    if (presence > 0) {
        Text words = level_words(ui, journal_stone(world, hud->stone)->writing);
        TextStyle style = {FONT_TEXT, 23, colour_faded(PARCHMENT, presence), ALIGN_CENTRE, 0};
        bool fits_between_gauges = size.x >= 1200;
        float width = glm_min(740, size.x - (fits_between_gauges ? 600 : 20));
        float height = 32 + 30 * (float)ui_count_lines(ui, style, words, width - 50);

        Rect page = {(size.x - width) / 2, size.y - (fits_between_gauges ? 16 : 118) - height,
                     width, height};
        banner_shade(ui, (Rect){page.x + 40, page.y + 16, width - 80, height - 32},
                     0.86f * presence);
        ui_paragraph(ui, v2(size.x / 2, page.y + 38), style, words, width - 50);
    }
}

void hud_draw(const Hud *hud, Ui *ui, const Moment *moment, const TaleWorld *world,
              const Effects *effects, const Camera *camera) {
    const TaleState *state = moment->state;
    if (state_level(state, world)->has_lamp) {
        draw_objective(hud, ui, effects, state, world);
        draw_prompt(hud, ui, state, world, effects);
        return;
    }
    draw_wounds(ui, effects, moment->yaw, health_share(state, world));
    draw_health(hud, ui, state, world);
    draw_shells(ui, state, world);
    draw_crosshair(ui, state, world, effects, camera);
    draw_compass(ui, moment, world);
    draw_objective(hud, ui, effects, state, world);
    draw_guardian(hud, ui, state, world);
    draw_fire(ui, state, world);
    if (!spool_is_pulling(state, state->marks)) { // or all that he passes would flicker by
        draw_prompt(hud, ui, state, world, effects);
    }
    draw_journal(hud, ui, state, world);
}
