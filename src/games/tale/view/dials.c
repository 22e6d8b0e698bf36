#include "games/tale/view/dials.h"

#include "engine/render/particles.h"
#include "games/tale/view/banner.h"

static const float DIAMETER = 172;

// The wall and its chains need a desktop's height, so a phone's units shrink by this. Its buttons
// then go beside the wall.
static float shrinking(const Ui *ui) {
    return ui->is_phone ? glm_min(canvas_size(ui->canvas).y / 720, 1) : 1;
}

static void draw_wall(Ui *ui, const Texture *wall) {
    Vec2 size = canvas_size(ui->canvas);
    canvas_cover(ui->canvas, wall, (Rect){0, 0, size.x, size.y}, 1, UI_WHITE);
    Colour shade = colour_faded(UI_BLACK, 0.8f);
    canvas_fade_down(ui->canvas, (Rect){0, size.y - 240, size.x, 70}, UI_CLEAR, shade);
    canvas_rect(ui->canvas, (Rect){0, size.y - 170, size.x, 170}, shade);
}

static void draw_dial(Ui *ui, const Assets *assets, Vec2 centre, float angle, float halo) {
    Vec2 size = v2(DIAMETER, DIAMETER);
    Canvas *canvas = ui->canvas;
    const Texture *sprites = assets->images[IMAGE_SPRITES];
    canvas_image(canvas, sprites, sprite_cell(SPRITE_DISC), centre, glms_vec2_scale(size, 1.7f), 0,
                 colour_faded(v4(1, 0.66f, 0.22f, 0), 0.6f * halo));
    float at_noon = ramp(0.3f, 0, fabsf(angle));
    canvas_image(canvas, assets->images[IMAGE_DIAL], WHOLE_TEXTURE, centre, size, 0,
                 glms_vec4_lerp(v4(0.5f, 0.52f, 0.56f, 1), v4(0.85f, 0.72f, 0.45f, 1), at_noon));
    const Texture *hand = assets->images[IMAGE_DIAL_HAND];
    canvas_image(canvas, hand, WHOLE_TEXTURE, v2(centre.x + 2, centre.y + 5), size, angle,
                 colour_faded(UI_BLACK, 0.5f));
    canvas_image(canvas, hand, WHOLE_TEXTURE, centre, size, angle, v4(2.2f, 2.8f, 3, 1));
}

static Input work_dial(Ui *ui, int dial) {
    Vec2 centre = gearing_dial_centre(ui, dial);
    Touch touch =
        ui_widget(ui, (Rect){centre.x - DIAMETER / 2, centre.y - DIAMETER / 2, DIAMETER, DIAMETER});
    int keyed = touch.focused ? ui_pressed_down(ui) : 0;
    if (touch.chosen || touch.right_clicked || keyed != 0) {
        bool back =
            touch.right_clicked || keyed > 0 || (ui->by_touch && ui_pointer(ui).x < centre.x);
        return (Input){.command = back ? COMMAND_TURN_BACK : COMMAND_TURN,
                       .argument = (uint8_t)dial};
    }
    return (Input){0};
}

static Input work_buttons(Ui *ui, bool are_beside) {
    static const struct {
        const char *word;
        Key key, button;
        Command command;
    } BUTTONS[] = {{"hint", KEY_H, KEY_PAD_NORTH, COMMAND_HINT},
                   {"reset", KEY_R, KEY_PAD_SELECT, COMMAND_RESET_DIALS},
                   {"leave", KEY_ESCAPE, KEY_PAD_EAST, COMMAND_STEP_BACK}};
    Vec2 size = canvas_size(ui->canvas);
    Input input = {0};
    for (int i = 0; i < COUNT_OF(BUTTONS); i++) {
        Vec2 anchor = v2(size.x / 2 + 250 * (float)(i - 1), size.y - 42);
        Rect button = ui_for_finger(ui, (Rect){anchor.x - 115, anchor.y - 32, 230, 48});
        if (are_beside) {
            button = (Rect){size.x - 176, size.y - (UI_FINGER + FLOW_GAP) * (float)(3 - i), 166,
                            UI_FINGER};
        }
        Touch touch = ui_widget(ui, button);
        if (ui->is_phone) {
            ui_plate(ui, button, (Touch){0}, ALIGN_CENTRE);
            anchor = v2(rect_middle(button).x, rect_middle(button).y + 8);
        }
        Colour rule = colour_faded(UI_ACCENT, touch.highlight);
        canvas_rect(ui->canvas, (Rect){anchor.x - 70, anchor.y + 12, 140, 2}, rule);
        ui_note(ui, anchor,
                (TextStyle){FONT_TITLE, 25, touch.focused ? UI_ACCENT : UI_INK, ALIGN_CENTRE, 0.5f},
                ui_word_in(ui, "puzzle", BUTTONS[i].word), button.width);
        if (touch.chosen || ui->frame.pressed[BUTTONS[i].key] ||
            ui->frame.pressed[BUTTONS[i].button]) {
            input.command = (uint8_t)BUTTONS[i].command;
            ui->chose = true;
        }
    }
    return input;
}

// An arrow on each shoulder of a dial, for the half that turns it that way.
static void draw_ways(Ui *ui, Vec2 centre) {
    enum { PIECES = 5 };
    for (int side = -1; side <= 1; side += 2) {
        Vec2 points[PIECES + 1];
        for (int i = 0; i <= PIECES; i++) {
            float angle = (float)side * (0.45f + 0.09f * (float)i);
            points[i] = glms_vec2_add(centre, glms_vec2_rotate(v2(0, -DIAMETER / 2 - 12), angle));
        }
        Vec2 barb = glms_vec2_scale(glms_vec2_sub(points[PIECES - 1], points[PIECES]), 1.4f);
        for (int i = 0; i < PIECES; i++) {
            canvas_line(ui->canvas, points[i], points[i + 1], 4, UI_INK);
        }
        for (int turn = -1; turn <= 1; turn += 2) {
            canvas_line(ui->canvas, points[PIECES],
                        glms_vec2_add(points[PIECES], glms_vec2_rotate(barb, 0.7f * (float)turn)),
                        4, UI_INK);
        }
    }
}

static void draw_instructions(Ui *ui, const Puzzle *puzzle) {
    Vec2 size = canvas_size(ui->canvas);
    bool solved = puzzle_is_solved(puzzle);
    ui_label(ui, v2(size.x / 2, size.y - 138),
             (TextStyle){FONT_TITLE, 30, UI_INK, ALIGN_CENTRE, 0.5f},
             ui_word(ui, solved ? "puzzle.solved" : "puzzle.riddle"));
    if (solved) {
        return;
    }
    ui_passage(
        ui, (Rect){size.x / 2 - 465, size.y - 126, 930, ui->is_phone && size.y < 721 ? 110.0f : 62},
        (TextStyle){FONT_TEXT, ui->is_phone ? 27 : 20, UI_DIM, ALIGN_CENTRE, 0},
        ui_word(ui, "puzzle.keys"));
    if (puzzle->hint_dial >= 0) {
        Vec2 above = gearing_dial_centre(ui, puzzle->hint_dial);
        above.y -= DIAMETER / 2 + 30;
        banner_shade(ui, (Rect){above.x - 90, above.y - 20, 180, 26}, 0.9f);
        ui_note(ui, above, (TextStyle){FONT_TEXT, 23, UI_ACCENT, ALIGN_CENTRE, 0},
                ui_word(ui, puzzle->hint_turn > 0 ? "puzzle.forward" : "puzzle.back"), 240);
    }
}

void dials_draw(Dials *dials, Ui *ui, const Assets *assets, const TaleState *state, int focus) {
    bool solved = puzzle_is_solved(&state->puzzle);
    draw_wall(ui, assets->images[IMAGE_PUZZLE_WALL]);
    gearing_advance(&dials->gearing, &state->puzzle, dials->open ? ui->frame.seconds : FLT_MAX);
    gearing_draw(&dials->gearing, ui, assets, &state->puzzle, dials->angles, focus);
    for (int dial = 0; dial < PUZZLE_DIALS; dial++) {
        float goal = TAU * (float)state->puzzle.quarters[dial] / PUZZLE_QUARTERS;
        dials->angles[dial] = angle_approach(
            dials->angles[dial], goal, dials->open ? GEARING_TURN_RATE * ui->frame.seconds : TAU);
        bool would_turn =
            focus >= 0 && focus < PUZZLE_DIALS && state->puzzle.links[focus] & 1 << dial;
        float halo = solved ? ramp(0, 0.6f, state->phase_time) : 0.7f * (float)would_turn;
        draw_dial(ui, assets, gearing_dial_centre(ui, dial), dials->angles[dial], halo);
    }
    dials->open = true;
}

Input dials_show(Dials *dials, Ui *ui, const Assets *assets, const TaleState *state) {
    float times = shrinking(ui);
    canvas_magnify(ui->canvas, times);
    ui->focus = dials->open ? ui->focus : 0;
    Input input = {0};
    for (int dial = 0; dial < PUZZLE_DIALS; dial++) {
        Input turned = work_dial(ui, dial);
        input = turned.command ? turned : input;
    }
    dials_draw(dials, ui, assets, state, ui->focus);
    draw_instructions(ui, &state->puzzle);
    if (puzzle_is_solved(&state->puzzle)) {
        ui_veil(ui, colour_faded(UI_BLACK, ramp(1.1f, 1.6f, state->phase_time)));
        return (Input){0};
    }
    for (int dial = 0; dial < PUZZLE_DIALS && ui->by_touch; dial++) {
        draw_ways(ui, gearing_dial_centre(ui, dial));
    }
    canvas_magnify(ui->canvas, 1);
    Input pressed = work_buttons(ui, times < 1);
    ui_navigate_across(ui);
    return pressed.command ? pressed : input;
}
