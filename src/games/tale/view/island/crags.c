#include "games/tale/view/island/crags.h"

enum { BATCH = 64 };
static const float MODEL_DEPTH = 8; // radii, under its top
static const float SEEN_WITHIN = 190;

static bool is_seen(const Drawing *drawing, const Skyline *skyline, const Prop *prop, float depth) {
    float radius = prop->kind == PROP_TRUNK ? 4 : 1.1f * prop->scale;
    Vec3 top = vec3_raised(prop->position, radius);
    if (flat_distance(top, drawing->camera->eye) > SEEN_WITHIN) {
        return false;
    }
    if (renderer_quality(drawing->renderer) == QUALITY_HIGH) {
        return renderer_needs(drawing->renderer, (Sphere){vec3_raised(prop->position, -depth / 2),
                                                          depth / 2 + 2 * radius});
    }
    return camera_sees_column(drawing->camera, vec3_raised(prop->position, -depth), depth + radius,
                              radius) &&
           !skyline_hides(skyline, top, radius);
}

static void draw_kind(const Drawing *drawing, const Skyline *skyline, PropKind kind) {
    const Island *island = drawing->level->island;
    const Shape *shape = drawing->assets->shapes[kind];
    Instance batch[BATCH];
    int count = 0;
    for (const Prop *prop = island->props; prop < island->props + island->prop_count; prop++) {
        if (prop->kind != kind) {
            continue;
        }
        float depth = prop->position.y - terrain_height(&island->terrain, prop->position) + 2;
        if (is_seen(drawing, skyline, prop, depth)) {
            batch[count] = instance_at(prop->position, prop->yaw, prop->scale);
            batch[count++].height = glm_max(prop->scale, depth / MODEL_DEPTH);
        }
        if (count == BATCH) {
            shape_draw_scenery(drawing->renderer, shape, batch, count, 0);
            count = 0;
        }
    }
    shape_draw_scenery(drawing->renderer, shape, batch, count, 0);
}

void crags_draw(const Drawing *drawing, const Skyline *skyline) {
    for (PropKind kind = PROP_TRUNK; kind <= PROP_ROUGH_CRAG; kind++) {
        draw_kind(drawing, skyline, kind);
    }
}
