#include "games/dungeon/view/hud.h"

#include "engine/ui/lettering.h"
#include "engine/ui/words.h"
#include "games/dungeon/rules/rush.h"
#include "games/dungeon/view/markers.h"
#include "games/dungeon/view/rope.h"

#define AZURE v4(0.35f, 0.95f, 1, 1)

enum { COINS_TO_LEARN = 15, CELLS_TO_LEARN = 8 };
static const float MARGIN = 24;
static const float TIP_SECONDS = 7;
static const float HERO_ROW = 50;     // for each of two
static const float COUNTED_DOWN = 10; // the last seconds of a Rush

static TextStyle figures(float size, Colour colour, Align align) {
    return (TextStyle){FONT_BOLD, size, colour, align, 0.5f};
}

// Swells at such an event, and settles.
static float bounce(const DungeonEffects *effects, DungeonEvent kind) {
    return 1 + 0.35f * glm_pow2(ramp(0.6f, 1, effects->strengths[kind]));
}

static void draw_pill(Ui *ui, Rect rect) {
    Colour ground = colour_faded(UI_NAVY, 0.72f);
    canvas_round_rect(ui->canvas, rect, rect.height / 2, ground, ground);
}

// One line on a pill that fits it.
static void draw_tag(Ui *ui, Vec2 anchor, TextStyle style, Text text) {
    style = ui_shrunk(ui, style, text, canvas_size(ui->canvas).x - 2 * MARGIN);
    float width = canvas_text_width(ui->canvas, style, text);
    static const float SHARE_BEFORE_ANCHOR[] = {[ALIGN_CENTRE] = 0.5f, [ALIGN_RIGHT] = 1};
    float lead = width * SHARE_BEFORE_ANCHOR[style.align];
    Rect pill = {anchor.x - lead - 14, anchor.y - style.size, width + 28, 1.4f * style.size};
    Colour ground = colour_faded(UI_NAVY, 0.72f * style.colour.w);
    canvas_round_rect(ui->canvas, pill, pill.height / 2, ground, ground);
    canvas_text(ui->canvas, anchor, style, text);
}

static void draw_count(Ui *ui, const DungeonAssets *assets, Vec2 corner, Icon icon, float swell,
                       Text count, float width) {
    draw_pill(ui, (Rect){corner.x + 6, corner.y + 3, width, 36});
    icon_draw(ui->canvas, assets, icon, v2(corner.x + 21, corner.y + 21), 48 * swell, 0, UI_WHITE);
    canvas_text(ui->canvas, v2(corner.x + 52, corner.y + 30), figures(27, UI_WHITE, ALIGN_LEFT),
                count);
}

// A pip for each, beside the count of coins.
static void draw_helpings(Ui *ui, const DungeonDrawing *drawing, const DungeonState *state,
                          const DungeonEffects *effects, Vec2 corner) {
    int count = drawing->world->map.helping_count;
    if (count > 1) {
        draw_pill(ui, (Rect){corner.x, corner.y + 7, 12 + 20 * (float)count, 28});
    }
    for (int i = 0; i < count && count > 1; i++) {
        float size = i == state->helping ? 24 * bounce(effects, EVENT_HELPING) : 15;
        icon_draw(ui->canvas, drawing->assets, i == state->helping ? ICON_COIN : ICON_DISC,
                  v2(corner.x + 16 + 20 * (float)i, corner.y + 21), size, 0,
                  i < state->helping ? UI_SUN
                                     : colour_faded(UI_WHITE, i == state->helping ? 1 : 0.4f));
    }
}

static void draw_hearts(Ui *ui, const DungeonDrawing *drawing, const DungeonState *state,
                        const DungeonEffects *effects, int hero, Vec2 first) {
    int health = state->heroes[hero].health;
    int hearts = (int)dungeon_difficulty(state, drawing->world)->health;
    for (int i = 0; i < hearts; i++) {
        bool full = i < health;
        float swell =
            i == health && effects->actors[EVENT_HURT] == hero ? bounce(effects, EVENT_HURT) : 1;
        swell *= i + 1 == health && effects->actors[EVENT_HEART] == hero
                     ? bounce(effects, EVENT_HEART)
                     : 1;
        swell *= full && health == 1 && drawing->comfort->bob
                     ? 1.1f + 0.1f * sinf(9 * drawing->time)
                     : 1;
        icon_draw(ui->canvas, drawing->assets, full ? ICON_HEART : ICON_NO_HEART,
                  v2(first.x + 42 * (float)i, first.y), (full ? 46 : 27) * swell, 0, UI_WHITE);
    }
}

static void draw_number(Ui *ui, Vec2 middle, float size, int hero) {
    canvas_text(ui->canvas, v2(middle.x, middle.y + 0.26f * size),
                figures(0.75f * size, UI_WHITE, ALIGN_CENTRE), ui_number(ui, hero + 1));
}

// His number, his hearts and his pace, on the colour of his thread.
static void draw_one_of_two(Ui *ui, const DungeonDrawing *drawing, const DungeonState *state,
                            const DungeonEffects *effects, int index) {
    const Hero *hero = &state->heroes[index];
    float hearts = floorf(dungeon_difficulty(state, drawing->world)->health);
    Rect plate = {MARGIN, MARGIN - 4 + HERO_ROW * (float)index, 56 + 42 * hearts, 44};
    Vec2 badge = v2(plate.x + 22, plate.y + 22);
    draw_pill(ui, plate);
    if (hero->pace > 0 && hero->health > 0) {
        Colour colour = colour_faded(hero->is_racing ? UI_SUN : UI_WHITE, 0.55f);
        canvas_round_rect(ui->canvas,
                          (Rect){plate.x, plate.y, glm_lerp(44, plate.width, hero->pace), 44}, 22,
                          colour, colour);
    }
    icon_draw(ui->canvas, drawing->assets, ICON_DISC, badge, 56, 0, UI_WHITE);
    icon_draw(ui->canvas, drawing->assets, ICON_DISC, badge, 49, 0, ROPE_COLOURS[index]);
    draw_number(ui, badge, 42, index);
    draw_hearts(ui, drawing, state, effects, index, v2(badge.x + 48, badge.y));
}

// Each one's number hangs over his head, or waits at the edge of the screen if he is beyond it.
static void point_out_heroes(Ui *ui, const DungeonDrawing *drawing, const DungeonMoment *moment) {
    for (int i = 0; i < MAX_PLAYERS; i++) {
        float height = 1.9f + moment_hop_height(moment, drawing->world, i);
        Vec3 head = on_ground(drawing->world, vec3_raised(moment_hero(moment, i), height));
        Marker marker = {.angle = PI};
        if (!marker_toward(&marker, drawing->camera, renderer_aspect(drawing->renderer), head)) {
            camera_project(drawing->camera, head, &marker.at);
            marker.at.y -= 0.04f;
        }
        Vec2 middle = marker_draw(ui, drawing->assets, marker, 27, ROPE_COLOURS[i]);
        draw_number(ui, middle, 27, i);
        if (moment->state->heroes[i].health == 0) {
            draw_tag(ui, v2(middle.x, middle.y - 28), figures(20, UI_SUN, ALIGN_CENTRE),
                     ui_word(ui, "gauge.out"));
        }
    }
}

static void draw_coins(Ui *ui, const DungeonDrawing *drawing, const DungeonState *state,
                       const DungeonEffects *effects, Vec2 corner) {
    bool is_rush = dungeon_is_rush(drawing->world);
    int got =
        int_max((is_rush ? dungeon_carry(state).coins : state->coins) - effects->haul.count, 0);
    int total = drawing->world->map.coin_count;
    float digits = floorf(log10f((float)int_max(total, 1))) + 1;
    draw_count(ui, drawing->assets, corner, ICON_COIN, bounce(effects, EVENT_COIN),
               is_rush ? ui_number(ui, got) : ui_print(ui, "%d / %d", got, total),
               is_rush ? 122 : 86 + 29 * digits);
    if (!is_rush) {
        draw_helpings(ui, drawing, state, effects, v2(corner.x + 98 + 29 * digits, corner.y));
    }
}

static void draw_belongings(Ui *ui, const DungeonDrawing *drawing, const DungeonState *state,
                            const DungeonEffects *effects) {
    float top = MARGIN + 48;
    if (setup_players(state->setup) > 1) {
        draw_one_of_two(ui, drawing, state, effects, 0);
        draw_one_of_two(ui, drawing, state, effects, 1);
        top += HERO_ROW;
    } else {
        draw_hearts(ui, drawing, state, effects, 0, v2(MARGIN + 21, MARGIN + 18));
    }
    if (state->setup.god) {
        draw_tag(ui, v2(MARGIN + 20, top + 120), figures(20, UI_SUN, ALIGN_LEFT),
                 ui_word(ui, "menu.god"));
    }
    draw_coins(ui, drawing, state, effects, v2(MARGIN, top));
    int gems = dungeon_is_rush(drawing->world) ? dungeon_carry(state).gems : state->gems;
    draw_count(ui, drawing->assets, v2(MARGIN, top + 48), ICON_GEM, bounce(effects, EVENT_GEM),
               ui_number(ui, gems), 88);
    if (state->has_key) {
        icon_draw(ui->canvas, drawing->assets, ICON_KEY, v2(MARGIN + 126, top + 69),
                  50 * bounce(effects, EVENT_KEY), 0, UI_WHITE);
    }
}

float dungeon_hud_middle_top(const Ui *ui) {
    return ui_is_upright(ui) ? 270 : 0;
}

// Under fingers, the pause button has the corner.
static float right_top(const Ui *ui) {
    return MARGIN + (ui->by_touch ? 66.0f : 0);
}

static void draw_score_and_time(Ui *ui, const DungeonDrawing *drawing, const DungeonState *state,
                                const DungeonEffects *effects) {
    Vec2 size = canvas_size(ui->canvas);
    const DungeonWorld *world = drawing->world;
    draw_tag(ui, v2(size.x - MARGIN - 14, right_top(ui) + 28), figures(34, UI_SUN, ALIGN_RIGHT),
             ui_number(ui, state->score));
    int seconds = state->play_ticks / TICKS_PER_SECOND;
    Text clock = ui_print(ui, "%s / %s", ui_clock(ui, seconds).start,
                          ui_clock(ui, (int)world->map.par).start);
    if (dungeon_is_rush(world)) {
        clock = ui_clock(ui, (int)ceilf(rush_time_left(state, world)));
    }
    float width = 66 + 12.4f * (float)clock.length;
    draw_count(ui, drawing->assets, v2(size.x - MARGIN - width - 6, right_top(ui) + 48), ICON_CLOCK,
               1, clock, width);
    float held = ramp(world->tuning.score.streak_time, 0.6f * world->tuning.score.streak_time,
                      state->heroes[drawing->hero].coin_time);
    const Hero *hero = &state->heroes[drawing->hero];
    if (hero->pace > 0 && setup_players(state->setup) == 1) {
        draw_tag(ui, v2(size.x - MARGIN - 130, right_top(ui) + 114),
                 figures(18 * bounce(effects, EVENT_RACING), hero->is_racing ? UI_SUN : UI_WHITE,
                         ALIGN_RIGHT),
                 ui_word(ui, "gauge.pace"));
        ui_bar(ui, (Rect){size.x - MARGIN - 110, right_top(ui) + 102, 106, 13}, hero->pace,
               hero->is_racing ? UI_SUN : UI_WHITE);
    }
    if (state->streak >= 4) {
        draw_tag(ui, v2(size.x - MARGIN - 14, right_top(ui) + 148),
                 figures(22, colour_faded(UI_WHITE, held), ALIGN_RIGHT),
                 ui_phrase(ui, "gauge.streak", ui_number(ui, state->streak + 1), (Text){0}));
    }
}

static void draw_mood(Ui *ui, const DungeonDrawing *drawing, const DungeonState *state,
                      const DungeonEffects *effects) {
    Vec2 size = canvas_size(ui->canvas);
    float top = dungeon_hud_middle_top(ui) + MARGIN;
    const Hero *hero = &state->heroes[drawing->hero];
    if (hero->power > 0) {
        bool ending = drawing_gem_is_dim(drawing, hero->power);
        float width = glm_clamp(size.x - 500, 170, 280);
        Rect bar = {(size.x - width) / 2 + 30, top + 10, width, 18};
        ui_bar(ui, bar, hero->power / glm_max(hero->power_granted, hero->power),
               ending ? UI_WHITE : AZURE);
        icon_draw(ui->canvas, drawing->assets, ICON_GEM, v2(bar.x - 14, bar.y + 9), 54, 0,
                  UI_WHITE);
    } else if (state->hunting) {
        Text word = ui_word(ui, "gauge.hunt");
        TextStyle style = figures(30, UI_WHITE, ALIGN_LEFT);
        canvas_round_rect(
            ui->canvas,
            (Rect){size.x / 2 - 72, top - 2, 66 + canvas_text_width(ui->canvas, style, word), 42},
            21, v4(0.9f, 0.2f, 0.18f, 1), v4(0.62f, 0.08f, 0.12f, 1));
        icon_draw(ui->canvas, drawing->assets, ICON_HORN, v2(size.x / 2 - 58, top + 18),
                  52 * bounce(effects, EVENT_HUNT),
                  drawing->comfort->shake ? 0.12f * sinf(9 * drawing->time) : 0, UI_WHITE);
        canvas_text(ui->canvas, v2(size.x / 2 - 24, top + 29), style, word);
    }
    Colour edge = colour_faded(v4(1, 0.05f, 0.25f, 1), 0.75f * effects->strengths[EVENT_HURT]);
    if (edge.w > 0 && drawing->comfort->flashes) {
        canvas_fade_across(ui->canvas, (Rect){0, 0, 110, size.y}, edge, UI_CLEAR);
        canvas_fade_across(ui->canvas, (Rect){size.x - 110, 0, 110, size.y}, UI_CLEAR, edge);
    }
}

static void draw_popups(Ui *ui, const DungeonDrawing *drawing, const DungeonEffects *effects) {
    for (int i = 0; i < MOST_POPUPS; i++) {
        const Popup *popup = &effects->popups[i];
        Vec2 point;
        if (popup->strength == 0 || !camera_project(drawing->camera, popup->position, &point)) {
            continue;
        }
        point = glms_vec2_mul(point, canvas_size(ui->canvas));
        point.y -= 40 * (1 - glm_pow2(popup->strength));
        Colour colour = colour_faded(UI_WHITE, ramp(0, 0.3f, popup->strength));
        if (popup->amount > 0) {
            ui_outlined(ui, point, figures(38, glms_vec4_mul(colour, AZURE), ALIGN_CENTRE),
                        ui_print(ui, "+%d", popup->amount));
        } else {
            icon_draw(ui->canvas, drawing->assets, ICON_ALARM, point, 52, 0, colour);
        }
    }
}

// It counts up beside him as a loop's coins come in.
static void draw_haul(Ui *ui, const DungeonDrawing *drawing, const DungeonState *state,
                      const DungeonEffects *effects) {
    int count = effects->haul_total - effects->haul.count;
    float presence = ramp(0, 0.3f, effects->strengths[EVENT_LASSOED]);
    Vec3 head = on_ground(
        drawing->world,
        vec3_raised(hero_shown_at(&state->heroes[effects->actors[EVENT_LOOP] == 1]), 2.6f));
    Vec2 point;
    if (count > 0 && presence > 0 && camera_project(drawing->camera, head, &point)) {
        float size = (46 + 0.7f * (float)int_min(count, 60)) * bounce(effects, EVENT_LASSOED);
        ui_outlined(ui, glms_vec2_mul(point, canvas_size(ui->canvas)),
                    (TextStyle){FONT_BOLD, size, colour_faded(UI_SUN, presence), ALIGN_CENTRE},
                    ui_print(ui, "×%d", count));
    }
}

// What a new player should try next; NULL for nothing.
static const char *lesson_for(const DungeonDrawing *drawing, const DungeonState *state,
                              const DungeonEffects *effects) {
    int hero = drawing->hero;
    if (state->phase > DUNGEON_PLAYING) {
        return NULL;
    }
    if (state->lassoed < COINS_TO_LEARN && effects->lasso.trails[hero].promise_strength > 0) {
        return "lesson.cross";
    }
    if (state->coins < COINS_TO_LEARN && state->heroes[hero].lasso.count < CELLS_TO_LEARN) {
        const char *keys = drawing->comfort->overhead ? "dungeon.overhead_keys" : "dungeon.keys";
        return setup_players(state->setup) > 1 ? NULL : keys;
    }
    // Until it fades, the tip says the same.
    return state->lassoed == 0 && dungeon_seconds(state) > TIP_SECONDS ? "lesson.loop" : NULL;
}

static void announce(Ui *ui, const char *word, float size, Colour colour, float strength) {
    Vec2 canvas = canvas_size(ui->canvas);
    if (strength > 0) {
        float width =
            canvas_text_width(ui->canvas, (TextStyle){FONT_HEAVY, size}, ui_word(ui, word));
        size *= glm_min((canvas.x - 2 * MARGIN) / width, 1);
        ui_outlined(ui,
                    v2(canvas.x / 2, glm_max(canvas.y * 0.27f, 194 + dungeon_hud_middle_top(ui)) +
                                         30 * glm_pow2(strength)),
                    (TextStyle){FONT_HEAVY, size, colour_faded(colour, ramp(0, 0.3f, strength)),
                                ALIGN_CENTRE},
                    ui_word(ui, word));
    }
}

static void draw_intro(Ui *ui, const DungeonState *state, const LevelIntro *intro,
                       const char *lesson) {
    Vec2 size = canvas_size(ui->canvas);
    if (state->phase == DUNGEON_READY) {
        float presence = ramp(READY_SECONDS, READY_SECONDS - 0.2f, state->phase_time);
        TextStyle title = {FONT_HEAVY, ui_is_upright(ui) ? 52 : 68};
        float y = ui_is_upright(ui) ? 410 : size.y * 0.2f;
        title = ui_shrunk(ui, title, intro->title, size.x - 80);
        draw_tag(ui, v2(size.x / 2, y - 6),
                 figures(26, colour_faded(UI_WHITE, presence), ALIGN_CENTRE), intro->caption);
        ui_heading(ui, v2(size.x / 2, y + title.size), ALIGN_CENTRE, title.size,
                   ui_fit(ui, title, intro->title, size.x - 80), presence);
    }
    float presence = ramp(TIP_SECONDS, TIP_SECONDS - 0.5f, (float)state->play_ticks * TICK_SECONDS);
    TextStyle style = figures(22, colour_faded(UI_WHITE, presence), ALIGN_CENTRE);
    Text rest = intro->tip;
    float left = glm_clamp(size.x - 710, MARGIN, 250); // it gives way to the map when pressed
    float width = size.x - left - 20 - 250 * 100 / ui->comfort->text_size;
    if (ui->by_touch) { // between the thumbs, or above them
        left = ui_is_upright(ui) ? MARGIN + 10 : 250;
        width = size.x - 2 * left;
        size.y += ui_is_upright(ui) ? -250 : 24;
    }
    if (lesson) {
        TextStyle bright = figures(22, UI_SUN, ALIGN_CENTRE);
        Text words = ui_word(ui, lesson);
        float room = ui->by_touch ? width : size.x - 2 * MARGIN;
        for (int lines = ui_count_lines(ui, bright, words, room); lines > 0; lines--) {
            draw_tag(ui, v2(left + width / 2, size.y - 95 - 31 * (float)lines), bright,
                     ui_wrap_line(ui, bright, &words, room));
        }
    }
    int most = 3 + ui_is_upright(ui);
    while (presence > 0 && style.size > 16 && ui_count_lines(ui, style, rest, width) > most) {
        style.size -= 1;
    }
    for (int line = 0; line < most && rest.length > 0 && presence > 0; line++) {
        draw_tag(ui, v2(left + width / 2, size.y - 88 + 31 * (float)line), style,
                 ui_wrap_line(ui, style, &rest, width));
    }
}

static void count_rush_down(Ui *ui, float left) {
    if (left > 0 && left <= COUNTED_DOWN) {
        float fresh = 1 - (ceilf(left) - left);
        ui_outlined(ui, v2(canvas_size(ui->canvas).x / 2, 150 + dungeon_hud_middle_top(ui)),
                    (TextStyle){FONT_HEAVY, 70 + 30 * glm_pow2(fresh),
                                colour_faded(UI_WHITE, ramp(0, 0.3f, fresh)), ALIGN_CENTRE},
                    ui_number(ui, (int)ceilf(left)));
    }
}

void dungeon_hud_offer_return(Ui *ui) {
    Vec2 size = canvas_size(ui->canvas);
    Vec2 anchor = v2(size.x / 2, size.y * 0.27f + 40 + dungeon_hud_middle_top(ui) / 2);
    draw_tag(ui, anchor, figures(26, UI_WHITE, ALIGN_CENTRE), ui_word(ui, "gauge.stranded"));
    draw_tag(ui, v2(anchor.x, anchor.y + 40), figures(26, UI_SUN, ALIGN_CENTRE),
             ui_word(ui, "gauge.return"));
}

void dungeon_hud_draw(Ui *ui, const DungeonDrawing *drawing, const DungeonMoment *moment,
                      const DungeonEffects *effects, const LevelIntro *intro) {
    const DungeonState *state = moment->state;
    bool is_pair = setup_players(state->setup) > 1;
    if (is_pair && state->phase <= DUNGEON_PLAYING) {
        point_out_heroes(ui, drawing, moment);
    }
    count_rush_down(ui, rush_time_left(state, drawing->world));
    draw_popups(ui, drawing, effects);
    draw_haul(ui, drawing, state, effects);
    draw_mood(ui, drawing, state, effects);
    draw_belongings(ui, drawing, state, effects);
    draw_score_and_time(ui, drawing, state, effects);
    const char *lesson = intro->teaches ? lesson_for(drawing, state, effects) : NULL;
    const char *remark = coach_remark(&effects->coach, state);
    draw_intro(ui, state, intro, remark ? remark : lesson);
    announce(ui, "gauge.go", 96, UI_SUN, effects->strengths[EVENT_GO]);
    if (effects->strengths[EVENT_KEY] > 0) {
        announce(ui, "gauge.key", 44, UI_SUN, effects->strengths[EVENT_KEY]);
    } else if (effects->strengths[EVENT_HELPING] > 0) {
        bool is_last = state->helping + 1 == drawing->world->map.helping_count &&
                       !dungeon_is_rush(drawing->world);
        announce(ui, is_last ? "gauge.last_helping" : "gauge.helping", 32, UI_SUN,
                 effects->strengths[EVENT_HELPING]);
    } else {
        announce(ui, "gauge.horn", 32, UI_WHITE, effects->strengths[EVENT_HUNT]);
    }
}
