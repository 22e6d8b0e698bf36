#include "games/tale/view/island/crags.h"

enum { MOST_SEEN = 512, MOST_NEIGHBOURS = 12 };
static const float MODEL_DEPTH = 8; // radii, under its top
static const float CORE = 0.76f;    // of a radius, which no joint cuts into
static const float SEEN_WITHIN = 190;
static const float FINE_WITHIN[QUALITY_COUNT] = {24, 42, 110};

// Much of a crag is under the ground, or inside its neighbours. Each has a shape without that.
struct CragShapes {
    const Shape *trimmed[ISLAND_MAX_PROPS];
};

typedef struct {
    const Terrain *terrain;
    Instance instance;
    int count;
    const Prop *neighbours[MOST_NEIGHBOURS];
} Surroundings;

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

static Instance instance_of(const Island *island, const Prop *prop) {
    Instance instance = instance_at(prop->position, prop->yaw, prop->scale);
    instance.height = glm_max(prop->scale, depth_of(island, prop) / MODEL_DEPTH);
    return instance;
}

static bool is_buried(const Surroundings *around, Vec3 point) {

    for (int i = 0; i < around->count; i++) {
        const Prop *other = around->neighbours[i];
        if (point.y < other->position.y - 0.2f * other->scale &&
            flat_distance(point, other->position) < CORE * other->scale) {
            return true;
        }
    }
    return point.y < terrain_height(around->terrain, point) - 0.3f;
}

static bool is_hidden(const void *context, const Vec3 corners[3]) {
    const Surroundings *around = context;
    Instance own = around->instance;
    bool hidden = true;
    for (int i = 0; i < 6 && hidden; i++) { // the corners, and then the middles of the edges
        Vec3 point = vec3_lerp(corners[i % 3], corners[(i + 1) % 3], i < 3 ? 0 : 0.5f);
        point = vec3_mul(point, v3(own.width, own.height, own.width));
        hidden = is_buried(around, vec3_add(own.position, vec3_turned(point, own.yaw)));
    }
    return hidden;
}

CragShapes *crags_new(Arena *arena, const Island *island, const Assets *assets) {
    CragShapes *crags = ARENA_NEW(arena, CragShapes, 1);
    const Prop *end = island->props + island->prop_count;
    for (const Prop *prop = island->props; prop < end; prop++) {
        if (!prop_is_crag(prop->kind)) {
            continue;
        }
        Surroundings around = {&island->terrain, instance_of(island, prop)};
        for (const Prop *other = island->props; other < end && around.count < MOST_NEIGHBOURS;
             other++) {
            if (other != prop && prop_is_crag(other->kind) &&
                flat_distance(other->position, prop->position) < other->scale + prop->scale) {
                around.neighbours[around.count++] = other;
            }
        }
        crags->trimmed[prop - island->props] =
            shape_trim(arena, assets->shapes[prop->kind], is_hidden, &around);
    }
    return crags;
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
            batch[batched++] = instance_of(island, prop);
        }
    }
    shape_draw_scenery(drawing->renderer, drawing->assets->shapes[shape], batch, batched, 0);
}

static void draw_trimmed(const CragShapes *crags, const Drawing *drawing, const Ranked *seen,
                         int count) {
    const Island *island = drawing->level->island;
    for (int i = 0; i < count; i++) {
        const Shape *shape = crags->trimmed[seen[i].index];
        Instance instance = instance_of(island, &island->props[seen[i].index]);
        if (shape) {
            shape_draw_scenery(drawing->renderer, shape, &instance, 1, 0);
        }
    }
}

void crags_add_to_skyline(Skyline *skyline, const Island *island) {
    for (const Prop *prop = island->props; prop < island->props + island->prop_count; prop++) {
        if (prop_is_crag(prop->kind) &&
            flat_distance(prop->position, skyline->eye) < FINE_WITHIN[QUALITY_LOW]) {
            skyline_add_column(skyline, vec3_raised(prop->position, -0.2f * prop->scale),
                               CORE * prop->scale);
        }
    }
}

// Each is drawn from near to far, since they hide much of each other.
void crags_draw(const CragShapes *crags, const Drawing *drawing, const Skyline *skyline) {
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
    draw_kind(drawing, seen, near, PROP_TRUNK, PROP_TRUNK);
    if (renderer_quality(drawing->renderer) == QUALITY_HIGH) { // which would rather have few calls
        draw_kind(drawing, seen, near, PROP_CRAG, PROP_CRAG);
        draw_kind(drawing, seen, near, PROP_ROUGH_CRAG, PROP_ROUGH_CRAG);
    } else {
        draw_trimmed(crags, drawing, seen, near);
    }
    draw_kind(drawing, seen + near, count - near, PROP_CRAG, SHAPE_FAR_CRAG);
    draw_kind(drawing, seen + near, count - near, PROP_ROUGH_CRAG, SHAPE_FAR_ROUGH_CRAG);
}
