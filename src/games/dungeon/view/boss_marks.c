#include "games/dungeon/view/boss_marks.h"

// Display values.
static const Colour RED = {{0.95f, 0.08f, 0.1f, 1}}, VIOLET = {{0.6f, 0.12f, 0.95f, 1}};
static const Colour GOLD = {{1, 0.85f, 0.15f, 1}}, BROWN = {{0.4f, 0.18f, 0.02f, 1}};
static const Colour WHITE = {{1, 1, 1, 1}};

static const float LIFT = 0.1f;        // metres off the ground
static const float LOW_HEIGHT = 0.65f; // of what he must hop

// Between two edges, each of two points.
static void draw_patch(const DungeonDrawing *drawing, const Vec3 points[4], Colour first,
                       Colour second) {
    Corner corners[4];
    for (int i = 0; i < 4; i++) {
        corners[i] = (Corner){on_ground(drawing->world, vec3_raised(points[i], LIFT)),
                              .colour = i < 2 ? first : second};
    }
    quads_add(drawing->pen.quads, NULL, corners);
}

typedef struct {
    Vec3 middle;
    float inner, outer; // radii
    float rise;         // of its outer edge
} Band;

static void draw_arc(const DungeonDrawing *drawing, Band band, float from, float to, Colour inner,
                     Colour outer) {
    Vec3 top = vec3_raised(band.middle, band.rise);
    Vec3 first = direction_of(from, 0);
    Vec3 last = direction_of(to, 0);
    draw_patch(drawing,
               (Vec3[]){vec3_along(band.middle, first, band.inner),
                        vec3_along(band.middle, last, band.inner),
                        vec3_along(top, first, band.outer), vec3_along(top, last, band.outer)},
               inner, outer);
}

static void draw_band(const DungeonDrawing *drawing, Band band, Colour inner, Colour outer) {
    int count = band.outer > 4 ? 64 : 32;
    for (int i = 0; i < count; i++) {
        draw_arc(drawing, band, TAU * (float)i / (float)count, TAU * (float)(i + 1) / (float)count,
                 inner, outer);
    }
}

static void draw_strip(const DungeonDrawing *drawing, Vec3 from, Vec3 to, float half_width,
                       Colour colour) {
    Vec3 way = flat_direction_to(from, to);
    Vec3 aside = vec3_scale(v3(way.z, 0, -way.x), half_width);
    draw_patch(drawing,
               (Vec3[]){vec3_sub(from, aside), vec3_add(from, aside), vec3_sub(to, aside),
                        vec3_add(to, aside)},
               colour, colour);
}

// It fills up as the blow comes nearer.
static void draw_spot(const DungeonDrawing *drawing, Vec3 middle, float radius, float due) {
    draw_band(drawing, (Band){middle, 0, radius}, colour_faded(RED, 0.2f), colour_faded(RED, 0.3f));
    draw_band(drawing, (Band){middle, 0, due * radius}, colour_faded(RED, 0.3f),
              colour_faded(RED, 0.6f));
    draw_band(drawing, (Band){middle, radius - 0.16f, radius}, RED, RED);
    draw_band(drawing, (Band){middle, radius, radius + 0.08f}, WHITE, WHITE);
}

static void draw_lane(const DungeonDrawing *drawing, const Strike *strike, float due) {
    float reach = STRIKES[STRIKE_SLIDE].reach;
    Vec3 way = flat_direction_to(strike->from, strike->to);
    Vec3 from = vec3_lerp(strike->from, strike->to, strike_progress(strike));
    Vec3 to = vec3_along(strike->to, way, reach);
    draw_strip(drawing, from, to, reach, colour_faded(RED, 0.25f));
    draw_strip(drawing, from, vec3_lerp(from, to, due), reach, colour_faded(RED, 0.4f));
    for (int side = -1; side <= 1; side += 2) {
        Vec3 aside = vec3_scale(v3(way.z, 0, -way.x), reach * (float)side);
        draw_strip(drawing, vec3_add(from, aside), vec3_add(to, aside), 0.09f, RED);
    }
}

static void draw_wave(const DungeonDrawing *drawing, const Strike *strike, float due) {
    if (due < 1) {
        for (int ripple = 0; ripple < 2; ripple++) {
            float share = fmodf(2 * due + 0.5f * (float)ripple, 1);
            float radius = STRIKES[STRIKE_LEAP].reach + 2.5f * share;
            Colour colour = colour_faded(VIOLET, 1 - share);
            draw_band(drawing, (Band){strike->to, radius, radius + 0.25f}, colour, colour);
        }
        return;
    }
    float radius = strike_wave_radius(strike);
    Colour colour = colour_faded(VIOLET, ramp(1.08f, 0.9f, strike_progress(strike)));
    draw_band(drawing, (Band){strike->to, radius - 1.1f, radius, LOW_HEIGHT}, (Colour){0}, colour);
    draw_band(drawing, (Band){strike->to, radius + 0.2f, radius, LOW_HEIGHT}, colour,
              colour_faded(WHITE, colour.w));
}

static void draw_beam(const DungeonDrawing *drawing, const Strike *strike, float due) {
    float reach = STRIKES[STRIKE_BEAM].reach;
    float yaw = strike_beam_yaw(strike);
    Vec3 tip = vec3_along(strike->from, direction_of(yaw, 0), reach);
    if (due < 1) {
        draw_band(drawing, (Band){strike->from, 2, 2 + 1.2f * due}, (Colour){0}, VIOLET);
        draw_strip(drawing, strike->from, tip, 0.35f, colour_faded(VIOLET, 0.3f));
        draw_strip(drawing, strike->from, vec3_lerp(strike->from, tip, due), 0.15f, VIOLET);
        return;
    }
    Band sweep = {strike->from, 0, reach};
    draw_arc(drawing, sweep, yaw - 0.16f, yaw, colour_faded(VIOLET, 0.4f),
             colour_faded(VIOLET, 0.15f));
    Vec3 from = vec3_raised(strike->from, LOW_HEIGHT / 2);
    tip = vec3_raised(tip, LOW_HEIGHT / 2);
    draw_strip(drawing, from, tip, 0.32f, VIOLET);
    draw_strip(drawing, from, tip, 0.1f, WHITE);
}

// Dashes that creep round it.
static void draw_lap(const DungeonDrawing *drawing, Lap lap) {
    int count = (int)(5 * lap.radius);
    float step = TAU / (float)count;
    for (int i = 0; i < count; i++) {
        float yaw = step * ((float)i + fmodf(drawing->time, 1));
        draw_arc(drawing, (Band){lap.middle, lap.radius - 0.16f, lap.radius + 0.16f},
                 yaw - 0.05f * step, yaw + 0.55f * step, BROWN, BROWN);
        draw_arc(drawing, (Band){lap.middle, lap.radius - 0.1f, lap.radius + 0.1f}, yaw,
                 yaw + 0.5f * step, GOLD, GOLD);
    }
}

void boss_marks_draw(const DungeonDrawing *drawing, const DungeonMoment *moment) {
    const Boss *boss = &moment->state->boss;
    Lap laps[MOST_PROPS];
    for (int i = boss_laps(boss, drawing->world, laps) - 1; i >= 0; i--) {
        draw_lap(drawing, laps[i]);
    }
    for (int i = 0; i < MOST_STRIKES; i++) {
        Strike strike = boss->strikes[i];
        if (strike.kind == STRIKE_NONE) {
            continue;
        }
        strike.time -= boss_marks_lag(moment);
        float due = ramp(0, STRIKES[strike.kind].warning, strike.time);
        if (strike.kind == STRIKE_SLIDE) {
            draw_lane(drawing, &strike, due);
        } else if (strike.kind == STRIKE_WAVE) {
            draw_wave(drawing, &strike, due);
        } else if (strike.kind == STRIKE_BEAM) {
            draw_beam(drawing, &strike, due);
        } else {
            draw_spot(drawing, strike.to, STRIKES[strike.kind].reach, due);
        }
    }
}
