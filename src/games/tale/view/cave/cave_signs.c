#include "games/tale/view/cave/cave_signs.h"

enum { CHEVRONS = 3 };

static const float SEEN_WITHIN = 24; // metres
static const float HALF_WIDTH = 0.3f;

void cave_sign_draw(const Drawing *drawing, const Crossing *crossing, float way) {
    Vec3 middle = vec3_raised(crossing_approach(crossing, 0.7f), way > 0 ? 0.9f : 1.5f);
    float distance = vec3_distance(middle, drawing->camera->eye);
    float presence = ramp(SEEN_WITHIN, SEEN_WITHIN - 6, distance) * ramp(1.5f, 3, distance);
    for (int i = 0; i < 2 * CHEVRONS && presence > 0; i++) {
        int chevron = i / 2;
        float age = fmodf(0.5f * drawing->time + (float)chevron / CHEVRONS, 1);
        Vec3 tip = vec3_raised(middle, way * (0.8f * age - 0.3f));
        Vec3 end = vec3_along(vec3_raised(tip, -0.7f * way * HALF_WIDTH), drawing->camera->right,
                              i % 2 ? HALF_WIDTH : -HALF_WIDTH);
        sprite_draw_line(drawing->pen, tip, end, 0.045f,
                         colour_faded(v4(1, 0.95f, 0.85f, 0.6f), presence * sinf(PI * age)));
    }
}

void cave_signs_draw(const Drawing *drawing) {
    const Cave *cave = drawing->level->cave;
    for (int i = 0; i < cave->chasm_count; i++) {
        if (cave->chasms[i].length <= CAVE_LONGEST_JUMP) {
            cave_sign_draw(drawing, &cave->chasms[i], 1);
        }
    }
    for (int i = 0; i < cave->low_passage_count; i++) {
        cave_sign_draw(drawing, &cave->low_passages[i], -1);
    }
}
