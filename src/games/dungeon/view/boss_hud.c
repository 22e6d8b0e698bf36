#include "games/dungeon/view/boss_hud.h"

#include "engine/ui/lettering.h"
#include "engine/ui/words.h"
#include "games/dungeon/view/hud.h"
#include "games/dungeon/view/markers.h"

#define CRIMSON v4(0.95f, 0.2f, 0.22f, 1)

static const float BAR_WIDTH = 330;

// A pip for each hit that is left, with a gap between the stages.
static void draw_health(Ui *ui, const DungeonWorld *world, const Boss *boss, Vec2 corner,
                        float flash) {
    const float gap = 10;
    int total = boss_stage(world, BOSS_STAGES - 1)->hits;
    float step = (BAR_WIDTH - gap * (BOSS_STAGES - 1)) / (float)total;
    int stage = 0;
    for (int hit = 0; hit < total; hit++) {
        stage += hit == boss_stage(world, stage)->hits;
        float right = corner.x + BAR_WIDTH - step * (float)hit - gap * (float)stage;
        float glow = hit + 1 == boss->hits ? flash : 0;
        Colour colour = hit < boss->hits ? colour_faded(UI_WHITE, 0.2f + 0.8f * glow) : CRIMSON;
        canvas_round_rect(ui->canvas, (Rect){right - step + 1.5f, corner.y, step - 3, 14}, 5,
                          colour, colour);
    }
}

static Text advice_for(Ui *ui, const DungeonState *state, const DungeonWorld *world,
                       const DungeonEffects *effects) {
    const Boss *boss = &state->boss;
    const char *name = BOSS_NAMES[world->map.boss];
    for (int i = 0; i < MOST_STRIKES; i++) {
        const Strike *strike = &boss->strikes[i];
        if (STRIKES[strike->kind].is_low && strike_progress(strike) < 0.7f) {
            return ui_word_in(ui,
                              setup_players(state->setup) > 1 ? "boss.hop_together" : "boss.hop",
                              strike->kind == STRIKE_WAVE ? "wave" : "beam");
        }
    }
    if (effects->strengths[EVENT_BOSS_SLIPS] > 0) {
        return ui_word_in(ui, "boss.slips", name);
    }
    Lap laps[MOST_PROPS];
    return ui_word_in(ui, boss_laps(boss, world, laps) > 0 ? "boss.loop" : "boss.wait", name);
}

static void point_out(Ui *ui, const DungeonDrawing *drawing, Vec3 feet) {
    Marker marker;
    if (marker_toward(&marker, drawing->camera, renderer_aspect(drawing->renderer),
                      on_ground(drawing->world, vec3_raised(feet, 1)))) {
        Vec2 middle = marker_draw(ui, drawing->assets, marker, 54, CRIMSON);
        icon_draw(ui->canvas, drawing->assets, ICON_STAR, middle, 38, 0, UI_WHITE);
    }
}

void boss_hud_draw(Ui *ui, const DungeonDrawing *drawing, const DungeonMoment *moment,
                   const DungeonEffects *effects) {
    const DungeonWorld *world = drawing->world;
    const Boss *boss = &moment->state->boss;
    if (!boss_stands(boss, world) || moment->state->phase != DUNGEON_PLAYING) {
        return;
    }
    float middle = canvas_size(ui->canvas).x / 2;
    float top = ui_is_upright(ui) ? dungeon_hud_middle_top(ui) + 84 : 0; // under the minimap too
    Colour ground = colour_faded(UI_NAVY, 0.72f);
    canvas_round_rect(ui->canvas, (Rect){middle - BAR_WIDTH / 2 - 14, top + 18, BAR_WIDTH + 28, 60},
                      18, ground, ground);
    canvas_text(ui->canvas, v2(middle, top + 45),
                (TextStyle){FONT_HEAVY, 24, UI_WHITE, ALIGN_CENTRE},
                ui_word_in(ui, "boss.name", BOSS_NAMES[world->map.boss]));
    draw_health(ui, world, boss, v2(middle - BAR_WIDTH / 2, top + 54),
                effects->strengths[EVENT_BOSS_HIT]);
    if (boss->move < MOVE_TIED) {
        TextStyle style = {FONT_BOLD, 24, UI_SUN, ALIGN_CENTRE};
        Text advice = advice_for(ui, moment->state, world, effects);
        style = ui_enlarged(ui, style, advice, v2(2 * middle - 780, 40));
        style.size *= glm_min((2 * middle - 40) / canvas_text_width(ui->canvas, style, advice), 1);
        float width = canvas_text_width(ui->canvas, style, advice) + 28;
        canvas_round_rect(ui->canvas,
                          (Rect){middle - width / 2, top + 84, width, 1.4f * style.size}, 16,
                          ground, ground);
        canvas_text(ui->canvas, v2(middle, top + 84 + style.size), style, advice);
    }
    point_out(ui, drawing, boss->feet);
}
