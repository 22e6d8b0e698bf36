#include "games/tale/view/island/sea_stacks.h"

// In metres, from the beach of the cove. Each row of them is fainter than the one before.
static const struct {
    float east, south, width, height;
    int pines;
} STACKS[] = {
    {-8, 19, 1.6f, 1.3f, 0},  {-5.5f, 21, 0.9f, 0.9f, 0}, {9, 22, 2.2f, 2.4f, 0},
    {12.5f, 24, 2, 6, 0},     {-17, 32, 4, 12, 1},        {-12, 34, 3, 4, 0},
    {-22, 33, 3.5f, 5.5f, 0}, {31, 35, 7, 16, 3},         {23, 39, 4, 6.5f, 0},
    {40, 35, 5, 8, 0},        {2, 58, 5, 21, 1},          {9, 60, 6, 9, 0},
    {-48, 50, 14, 15, 5},     {-32, 56, 6, 8, 0},
};

void sea_stacks_draw(const Drawing *drawing, const Skyline *skyline) {
    Vec3 beach = drawing->level->island->cove.beach;
    for (int i = 0; i < COUNT_OF(STACKS) && drawing->level->island->cove.exists; i++) {
        const Shape *rock = drawing->assets->shapes[PROP_ROCK_A + i % 2];
        Vec3 foot = v3(beach.x + STACKS[i].east, -0.3f, beach.z + STACKS[i].south);
        Vec3 top = vec3_raised(foot, 0.8f * STACKS[i].height);
        Sphere bounds = {top, 1.5f * glm_max(STACKS[i].width, STACKS[i].height)};
        if (flat_distance(foot, drawing->camera->eye) > 170 ||
            !camera_sees(drawing->camera, bounds) ||
            skyline_hides(skyline, vec3_raised(top, 10), STACKS[i].width)) {
            continue;
        }
        Instance stack = instance_at(foot, 2.4f * (float)i, STACKS[i].width);
        stack.height = STACKS[i].height;
        stack.tint = glms_vec3_fill(0.25f);
        shape_draw_scenery(drawing->renderer, rock, &stack, 1, 0);
        for (int k = 0; k < STACKS[i].pines; k++) {
            Vec3 root = vec3_along(top, direction_of(2.4f * (float)k, 0),
                                   0.2f * STACKS[i].width * sqrtf((float)k));
            Instance pine = instance_at(vec3_raised(root, -0.5f * (float)k), (float)k, 0.5f);
            shape_draw_scenery(drawing->renderer, drawing->assets->shapes[PROP_PINE_A + k % 3],
                               &pine, 1, 0);
        }
    }
}
