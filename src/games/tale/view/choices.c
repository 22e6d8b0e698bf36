#include "games/tale/view/choices.h"

#include "games/tale/rules/devices/choice.h"
#include "games/tale/rules/story/journal.h"
#include "games/tale/view/banner.h"
#include "games/tale/view/level_words.h"

// The light that each ending lets in.
static const Colour HUES[ENDING_COUNT] = {[ENDING_LEAVE] = {{0.86f, 0.94f, 1, 1}},
                                          [ENDING_REVERSE] = {{1, 0.8f, 0.4f, 1}},
                                          [ENDING_MERCY] = {{0.7f, 1, 0.8f, 1}},
                                          [ENDING_SHATTER] = {{1, 0.55f, 0.35f, 1}}};

typedef struct {
    Vec2 place;
    float side; // -1 or 1 if its choice is out of the picture to the left or right, and else 0
} Label;

// One that is out of the picture keeps to the nearer edge, so that no way is overlooked.
static Label label_of(Ui *ui, const Camera *camera, const Device *choice) {
    Vec2 size = canvas_size(ui->canvas);
    Vec3 point = vec3_raised(choice->position, 2.4f);
    Vec2 share = {0};
    float side = 0;
    if (!camera_project(camera, point, &share) || share.x < 0 || share.x > 1) {
        side = vec3_dot(vec3_sub(point, camera->eye), camera->right) > 0 ? 1 : -1;
        share = v2(side, 0.74f);
    }
    return (Label){v2(glm_clamp(share.x * size.x, 180, size.x - 180),
                      glm_clamp(share.y, 0.3f, 0.74f) * size.y),
                   side};
}

// It goes up until it is clear of those before it.
static void make_room(Label *label, const Label *first) {
    const Vec2 room = {{270, 60}};
    for (int pass = 0; pass < label - first; pass++) {
        for (const Label *other = first; other < label; other++) {
            if (fabsf(other->place.x - label->place.x) < room.x &&
                fabsf(other->place.y - label->place.y) < room.y - 1) {
                label->place.y = other->place.y - room.y;
            }
        }
    }
}

static void draw_label(Ui *ui, Label label, const Device *choice, const TaleState *state,
                       const TaleWorld *world) {
    Ending ending = choice_ending(choice);
    Vec2 place = label.place;
    bool is_offered = journal_offers(state, world, ending);
    TextStyle style = {FONT_TITLE, 24, is_offered ? HUES[ending] : UI_DIM, ALIGN_CENTRE, 0.5f};
    Text name = is_offered ? level_words(ui, choice->writing) : ui_word(ui, "choice.hidden");
    Text how = is_offered
                   ? ui_word(ui, choice->is_shot ? "choice.shoot" : "choice.go")
                   : ui_phrase(ui, "choice.locked", ui_number(ui, journal_pages_needed(ending)),
                               ui_number(ui, journal_pages_read(state, world)));
    float width = canvas_text_width(ui->canvas, style, name);
    banner_shade(ui, (Rect){place.x - width / 2, place.y - 18, width, 42}, 0.45f);
    ui_label(ui, place, style, name);
    for (int up = -1; up <= 1 && label.side != 0; up += 2) {
        Vec2 tip = v2(place.x + label.side * (width / 2 + 30), place.y - 7);
        canvas_line(ui->canvas, tip, v2(tip.x - 10 * label.side, tip.y + 9 * (float)up), 3,
                    style.colour);
    }
    ui_label(ui, v2(place.x, place.y + 23), (TextStyle){FONT_TEXT, 17, UI_DIM, ALIGN_CENTRE, 0},
             how);
}

// A ring closes round the crosshair, and the world gives way to the ending's light.
static void draw_holding(Ui *ui, const Device *choice, float share) {
    enum { MARKS = 48 };
    Colour hue = HUES[choice_ending(choice)];
    Vec2 centre = glms_vec2_scale(canvas_size(ui->canvas), 0.5f);
    ui_veil(ui, colour_faded(ui->comfort->flashes ? hue : UI_BLACK, 0.8f * share * share * share));
    for (int i = 0; i < MARKS; i++) {
        Vec2 way = glms_vec2_rotate(v2(0, -1), TAU * (float)i / MARKS);
        canvas_line(ui->canvas, glms_vec2_add(centre, glms_vec2_scale(way, 44)),
                    glms_vec2_add(centre, glms_vec2_scale(way, 56)), 3.5f,
                    colour_faded(UI_WHITE, (float)i < share * MARKS ? 1 : 0.2f));
    }
    banner_draw(ui, v2(centre.x, centre.y - 84), (TextStyle){FONT_TITLE, 32, hue, ALIGN_CENTRE, 0},
                level_words(ui, choice->writing));
}

void choices_draw(Ui *ui, const TaleState *state, const TaleWorld *world, const Camera *camera) {
    bool is_put = choice_is_put(state, world);
    Label labels[ENDING_COUNT];
    Label *label = labels;
    for (Ending ending = ENDING_LEAVE; ending < ENDING_COUNT; ending++) {
        const Device *choice = choice_for(ending, state, world);
        if (choice && is_put) {
            *label = label_of(ui, camera, choice);
            make_room(label, labels);
            draw_label(ui, *label++, choice, state, world);
        } else if (choice && device_state(state, world, choice).busy) {
            draw_holding(ui, choice, device_state(state, world, choice).time / choice->seconds);
        }
    }
}
