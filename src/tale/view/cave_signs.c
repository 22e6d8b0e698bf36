#include "tale/view/cave_signs.h"

#include "tale/view/cave_view.h"

static const float SEEN_WITHIN = 24; // metres
static const float HALF_WIDTH = 0.26f;

static void draw_chevron(const Drawing *drawing, Vec3 tip, float way, float thickness,
                         Colour colour) {
    for (int side = -1; side <= 1; side += 2) {
        Vec3 end = vec3_along(vec3_raised(tip, -way * HALF_WIDTH), drawing->camera->right,
                              (float)side * HALF_WIDTH);
        Vec3 along = vec3_scale(direction_to(tip, end), vec3_distance(tip, end) / 2 + thickness);
        Vec3 across =
            vec3_scale(vec3_cross(direction_to(tip, end), drawing->camera->ahead), thickness);
        quads_add_sprite(drawing->pen.quads, NULL, (Rect){0}, vec3_lerp(tip, end, 0.5f), along,
                         across, colour);
    }
}

void cave_signs_draw(const Drawing *drawing) {
    const Cave *cave = &drawing->world->cave;
    Vec3 eye = drawing->camera->eye;
    for (int i = 0; i < cave->crystal_count; i++) {
        const Crystal *crystal = &cave->crystals[i];
        float presence = ramp(SEEN_WITHIN, SEEN_WITHIN - 6, vec3_distance(crystal->position, eye));
        float way = (float)((crystal->hue == HUE_CHASM) - (crystal->hue == HUE_LOW_PASSAGE));
        Vec3 middle = vec3_along(vec3_raised(crystal->position, 1.25f),
                                 flat_direction_to(crystal->position, eye), 0.9f);
        for (int k = 0; k < 2 && way != 0 && presence > 0; k++) {
            float rise = 0.22f * (float)k + 0.04f * sinf(3 * drawing->time);
            Vec3 tip = vec3_raised(middle, way * rise);
            draw_chevron(drawing, tip, way, 0.04f, v4(0, 0, 0, 0.8f * presence));
            draw_chevron(drawing, tip, way, 0.02f, colour_faded(v4(1, 0.95f, 0.85f, 1), presence));
        }
    }
}
