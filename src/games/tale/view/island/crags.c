#include "games/tale/view/island/crags.h"

enum { MOST_SEEN = 512 };
static const float MODEL_DEPTH = 8; // radii, under its top
static const float SEEN_WITHIN = 190;
static const float FINE_WITHIN[QUALITY_COUNT] = {32, 42, 110};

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

static float depth_of(const Island *island, const Prop *prop) {
    return prop->position.y - terrain_height(&island->terrain, prop->position) + 2;
}

// Those of the kind among `seen`, as that shape.
static void draw_kind(const Drawing *drawing, const Ranked *seen, int count, PropKind kind,
                      int shape) {
    const Island *island = drawing->level->island;
    Instance batch[MOST_SEEN];
    int batched = 0;
    for (int i = 0; i < count; i++) {
        const Prop *prop = &island->props[seen[i].index];
        if (prop->kind == kind) {
            batch[batched] = instance_at(prop->position, prop->yaw, prop->scale);
            batch[batched++].height = glm_max(prop->scale, depth_of(island, prop) / MODEL_DEPTH);
        }
    }
    shape_draw_scenery(drawing->renderer, drawing->assets->shapes[shape], batch, batched, 0);
}

// Each is drawn from near to far, since they hide much of each other.
void crags_draw(const Drawing *drawing, const Skyline *skyline) {
    const Island *island = drawing->level->island;
    Ranked seen[MOST_SEEN];
    int count = 0;
    for (int i = 0; i < island->prop_count && count < MOST_SEEN; i++) {
        const Prop *prop = &island->props[i];
        if ((prop->kind == PROP_TRUNK || prop_is_crag(prop->kind)) &&
            is_seen(drawing, skyline, prop, depth_of(island, prop))) {
            seen[count++] = (Ranked){flat_distance(prop->position, drawing->camera->eye), i};
        }
    }
    rank_nearest_first(seen, count);
    int near = 0;
    while (near < count && seen[near].distance < FINE_WITHIN[renderer_quality(drawing->renderer)]) {
        near++;
    }
    for (PropKind kind = PROP_TRUNK; kind <= PROP_ROUGH_CRAG; kind++) {
        draw_kind(drawing, seen, near, kind, (int)kind);
    }
    draw_kind(drawing, seen + near, count - near, PROP_CRAG, SHAPE_FAR_CRAG);
    draw_kind(drawing, seen + near, count - near, PROP_ROUGH_CRAG, SHAPE_FAR_ROUGH_CRAG);
}
