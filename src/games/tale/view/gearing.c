#include "games/tale/view/gearing.h"

#include <stdlib.h>

static const float SPACING = 232;
static const float WHEEL = 214; // across
static const float COG = 46;
static const float LINK = 15; // the length of one, in a chain
static const Colour METALS[PUZZLE_DIALS] = {{{0.88f, 0.7f, 0.32f, 1}},
                                            {{0.42f, 0.85f, 0.72f, 1}},
                                            {{1, 0.5f, 0.34f, 1}},
                                            {{0.78f, 0.84f, 1, 1}}};

Vec2 gearing_dial_centre(const Ui *ui, int dial) {
    Vec2 size = canvas_size(ui->canvas);
    return v2(size.x / 2 + SPACING * ((float)dial - (PUZZLE_DIALS - 1) / 2.0f), size.y / 2 - 106);
}

void gearing_advance(Gearing *gearing, const Puzzle *puzzle, float seconds) {
    int moved = 0;
    for (int dial = 0; dial < PUZZLE_DIALS; dial++) {
        moved |= (puzzle->quarters[dial] != gearing->quarters[dial]) << dial;
    }
    for (int dial = 0; dial < PUZZLE_DIALS; dial++) {
        if (moved == puzzle->links[dial]) {
            gearing->to_run[dial] += angle_wrap(
                TAU * (float)(puzzle->quarters[dial] - gearing->quarters[dial]) / PUZZLE_QUARTERS);
        }
        gearing->quarters[dial] = puzzle->quarters[dial];
        gearing->run[dial] = approach(gearing->run[dial], gearing->to_run[dial],
                                      GEARING_TURN_RATE * glm_min(seconds, 100));
    }
}

typedef struct {
    Canvas *canvas;
    const Texture *gear;
    Colour metal;
    float run; // radians
} Train;

static void draw_gear(Train train, Vec2 centre, float across, float angle) {
    canvas_image(train.canvas, train.gear, WHOLE_TEXTURE, v2(centre.x + 2, centre.y + 4),
                 v2(across, across), angle, colour_faded(UI_BLACK, 0.7f));
    canvas_image(train.canvas, train.gear, WHOLE_TEXTURE, centre, v2(across, across), angle,
                 train.metal);
}

// Its links are arrowheads, which point the way that the turn is passed on.
static void draw_chain(Train train, Vec2 from, Vec2 to) {
    float length = glms_vec2_distance(from, to);
    Vec2 way = glms_vec2_normalize(glms_vec2_sub(to, from));
    float slip = 0.9f * train.run - floorf(0.9f * train.run);
    canvas_line(train.canvas, from, to, 18, colour_faded(UI_BLACK, 0.9f));
    canvas_line(train.canvas, from, to, 2.5f, train.metal);
    for (int link = 0; LINK * ((float)link + slip) < length; link++) {
        Vec2 tip = glms_vec2_add(from, glms_vec2_scale(way, LINK * ((float)link + slip)));
        for (int side = -1; side <= 1; side += 2) {
            Vec2 barb = glms_vec2_scale(glms_vec2_rotate(way, 2.4f * (float)side), 9);
            canvas_line(train.canvas, tip, glms_vec2_add(tip, barb), 3.5f, train.metal);
        }
    }
}

// Where `driver` bears on the wheel of `dial`: on its own side, the farther drivers nearer the
// foot.
static Vec2 cog_place(const Ui *ui, int driver, int dial) {
    float side = driver < dial ? 1 : -1;
    float angle = side * (1.22f - 0.3f * (float)abs(driver - dial));
    return glms_vec2_add(gearing_dial_centre(ui, dial),
                         glms_vec2_rotate(v2(0, (WHEEL + COG) / 2 - 9), angle));
}

static void draw_train(Train train, const Ui *ui, int driver, int dragged, float row) {
    Vec2 hub = gearing_dial_centre(ui, driver);
    Vec2 foot = v2(hub.x, row);
    float spin = 2.5f * train.run;
    draw_chain(train, hub, foot);
    for (int apart = PUZZLE_DIALS - 1; apart > 0;
         apart--) { // so that a near cog lies over a far chain
        for (int dial = 0; dial < PUZZLE_DIALS; dial++) {
            if (dragged & 1 << dial && abs(dial - driver) == apart) {
                Vec2 cog = cog_place(ui, driver, dial);
                draw_chain(train, foot, v2(cog.x, row));
                draw_chain(train, v2(cog.x, row), cog);
                draw_gear(train, v2(cog.x, row), 0.7f * COG, spin);
                draw_gear(train, cog, COG, -spin);
            }
        }
    }
    draw_gear(train, foot, COG, spin);
}

static void draw_recess(Ui *ui, const Texture *wall) {
    Vec2 size = canvas_size(ui->canvas);
    Rect recess = {size.x / 2 - 472, size.y / 2 - 228, 944, 412};
    const Rect plain_stone = {0.08f, 0.32f, 0.84f, 0.38f}; // of the wall's picture
    Rect frame = rect_grown(recess, 12);
    canvas_rect(ui->canvas, rect_grown(frame, 3), colour_faded(UI_BLACK, 0.7f));
    canvas_image(ui->canvas, wall, plain_stone, rect_middle(frame), v2(frame.width, frame.height),
                 0, v4(1.25f, 1.2f, 1.1f, 1));
    canvas_image(ui->canvas, wall, plain_stone, rect_middle(recess),
                 v2(recess.width, recess.height), PI, v4(0.34f, 0.36f, 0.42f, 1));
    canvas_fade_down(ui->canvas, (Rect){recess.x, recess.y, recess.width, 90}, UI_BLACK, UI_CLEAR);
    canvas_fade_across(ui->canvas, (Rect){recess.x, recess.y, 50, recess.height}, UI_BLACK,
                       UI_CLEAR);
    canvas_fade_across(ui->canvas,
                       (Rect){recess.x + recess.width - 50, recess.y, 50, recess.height}, UI_CLEAR,
                       UI_BLACK);
}

void gearing_draw(const Gearing *gearing, Ui *ui, const Assets *assets, const Puzzle *puzzle,
                  const float angles[PUZZLE_DIALS], int focus) {
    Train trains[PUZZLE_DIALS];
    float row = gearing_dial_centre(ui, 0).y + 166;
    draw_recess(ui, assets->images[IMAGE_PUZZLE_WALL]);
    for (int dial = 0; dial < PUZZLE_DIALS; dial++) {
        bool is_dim = focus >= 0 && focus < PUZZLE_DIALS && focus != dial;
        trains[dial] =
            (Train){ui->canvas, assets->images[IMAGE_GEAR],
                    glms_vec4_lerp(METALS[dial], UI_BLACK, is_dim ? 0.3f : 0), gearing->run[dial]};
        int dragged = puzzle->links[dial] & ~(1 << dial);
        if (dragged) {
            draw_train(trains[dial], ui, dial, dragged, row);
            row += 45;
        }
    }
    for (int dial = 0; dial < PUZZLE_DIALS; dial++) {
        draw_gear(trains[dial], gearing_dial_centre(ui, dial), WHEEL, angles[dial]);
    }
}
