#include "games/tale/view/island/flora.h"

#include "games/tale/view/island/far_trees.h"

enum { MAX_INSTANCES = 8192 };

// How far each thing is drawn as a model, in metres.
static const struct {
    float trees, rocks, grass;
    float billboards;
    int tufts; // at most, on a square metre
} DETAIL[QUALITY_COUNT] = {{7.5f, 28, 9, 120, 1}, {10.5f, 44, 15, 190, 2}, {75, 140, 32, 240, 6}};

static const float TREE_BLEND = 3; // metres over which a model gives way to its billboard
static const float TREE_SWAY = 0.0012f;

static const Vec3 TREE_SHADE = {{0.36f, 0.3f, 0.38f}}; // they read as silhouettes, not as green

struct Flora {
    FarTrees *far_trees;
    int seen_count;
    Ranked seen[ISLAND_MAX_PROPS];
    Instance instances[MAX_INSTANCES];
};

Flora *flora_new(Arena *arena) {
    Flora *flora = ARENA_NEW(arena, Flora, 1);
    flora->far_trees = far_trees_new(arena);
    return flora;
}

static bool is_seen(const Drawing *drawing, const Skyline *skyline, const Prop *prop) {
    Sphere model = drawing->assets->shapes[prop->kind]->bounds;
    Sphere bounds = {vec3_raised(prop->position, model.centre.y * prop->scale),
                     model.radius * prop->scale + 0.5f};
    if (renderer_quality(drawing->renderer) == QUALITY_HIGH) {
        return renderer_needs(drawing->renderer, bounds);
    }
    float radius = prop_is_tree(prop->kind) ? TREE_HALF_WIDTH * prop->scale : bounds.radius;
    Vec3 top = vec3_raised(bounds.centre, bounds.radius - 0.5f);
    return camera_sees_column(drawing->camera, prop->position, top.y - prop->position.y, radius) &&
           !skyline_hides(skyline, top, radius);
}

static void find_seen(Flora *flora, const Drawing *drawing, const Skyline *skyline) {
    const Island *island = drawing->level->island;
    float reach = DETAIL[renderer_quality(drawing->renderer)].billboards;
    flora->seen_count = 0;
    for (int i = 0; i < island->prop_count; i++) {
        const Prop *prop = &island->props[i];
        float distance = flat_distance(prop->position, drawing->camera->eye);
        if (prop->kind <= PROP_LOG && distance < reach && is_seen(drawing, skyline, prop)) {
            flora->seen[flora->seen_count++] = (Ranked){distance, i};
        }
    }
    rank_nearest_first(flora->seen, flora->seen_count);
}

// A tree narrows into its billboard, and a rock shrinks into the ground, so that neither pops.
static void draw_props(Flora *flora, const Drawing *drawing, PropKind kind) {
    Quality quality = renderer_quality(drawing->renderer);
    bool tree = prop_is_tree(kind);
    float reach = tree ? DETAIL[quality].trees : DETAIL[quality].rocks;
    int count = 0;
    for (int i = 0; i < flora->seen_count && flora->seen[i].distance < reach; i++) {
        const Prop *prop = &drawing->level->island->props[flora->seen[i].index];
        if (prop->kind == kind) {
            Instance instance = instance_at(prop->position, prop->yaw, prop->scale);
            float left = ramp(reach, reach - TREE_BLEND / 2, flora->seen[i].distance);
            instance.width *= tree ? 0.45f + 0.55f * left : 1;
            instance.height *= tree ? 1 : left;
            instance.tint = tree ? TREE_SHADE : instance.tint;
            flora->instances[count++] = instance;
        }
    }
    shape_draw_scenery(drawing->renderer, drawing->assets->shapes[kind], flora->instances, count,
                       tree ? TREE_SWAY : 0);
}

typedef struct {
    ShapeId shape;
    uint32_t seed;
    float spacing; // metres between the squares that it is sown in
    int per_square;
    float least, most; // scales
    float sway;
    bool likes_barren;
    bool is_tussock; // seen from farther, and only in the open
} Undergrowth;

static float reach_of(const Drawing *drawing, Undergrowth kind) {
    return DETAIL[renderer_quality(drawing->renderer)].grass * (kind.is_tussock ? 2.6f : 1);
}

static bool sow(Instance *plant, const Drawing *drawing, const Ground *ground, Undergrowth kind,
                Random *random, Vec3 corner) {
    float reach = reach_of(drawing, kind);
    corner.x += random_between(random, 0, kind.spacing);
    corner.z += random_between(random, 0, kind.spacing);
    float luck = random_between(random, 0, 1);
    float scale = random_between(random, kind.least, kind.most);
    float yaw = random_between(random, 0, TAU);
    // The unlucky ones give out sooner, so the grass thins with distance instead of ending.
    float own_reach = reach * (1 - 0.55f * luck);
    scale *= ramp(own_reach, own_reach - 3, flat_distance(corner, drawing->camera->eye));
    float welcome = fabsf((float)kind.likes_barren - ground_fertility(ground, corner));
    if (scale == 0 || luck >= (kind.is_tussock ? ramp(0.42f, 0.6f, welcome) : welcome)) {
        return false;
    }
    *plant = instance_at(terrain_ground(&drawing->level->island->terrain, corner), yaw, scale);
    plant->height *= ramp(
        0.6f, 1.4f,
        vec3_distance(plant->position, drawing->camera->eye)); // off the face of one who lies in it
    Vec3 soil = ground_colour(ground, corner);
    plant->tint = glms_vec3_clamp(vec3_scale(soil, 9), 0.3f, 0.9f);
    plant->tint = vec3_scale(plant->tint, kind.likes_barren ? 1.5f : 1);
    plant->tint.z = 0.8f * plant->tint.y;
    return camera_sees(drawing->camera, (Sphere){plant->position, scale});
}

static void draw_undergrowth(Flora *flora, const Drawing *drawing, const Ground *ground,
                             Undergrowth kind) {
    Vec3 eye = drawing->camera->eye;
    int squares = (int)(reach_of(drawing, kind) / kind.spacing) + 1;
    Cell middle = cell_containing(v2(eye.x / kind.spacing, eye.z / kind.spacing));
    int count = 0;
    for (int z = middle.y - squares; z <= middle.y + squares; z++) {
        for (int x = middle.x - squares; x <= middle.x + squares; x++) {
            Vec3 corner = v3((float)x * kind.spacing, eye.y - 8, (float)z * kind.spacing);
            if (!camera_sees_column(drawing->camera, corner, 16, 2 * kind.spacing + 0.5f)) {
                continue;
            }
            Random random = random_at(kind.seed, x, z);
            for (int i = 0; i < kind.per_square && count < MAX_INSTANCES; i++) {
                count += sow(&flora->instances[count], drawing, ground, kind, &random, corner);
            }
        }
    }
    shape_draw_undergrowth(drawing->renderer, drawing->assets->shapes[kind.shape], flora->instances,
                           count, kind.sway);
}

// Where little grows, stones keep the ground from looking bare.
static void draw_pebbles(Flora *flora, const Drawing *drawing, const Ground *ground) {
    Quality quality = renderer_quality(drawing->renderer);
    draw_undergrowth(flora, drawing, ground,
                     (Undergrowth){(ShapeId)PROP_ROCK_B, 3, quality == QUALITY_HIGH ? 1 : 3,
                                   quality != QUALITY_LOW, 0.04f, 0.16f, .likes_barren = true});
}

void flora_draw_near(Flora *flora, const Drawing *drawing, const Ground *ground,
                     const Skyline *skyline) {
    find_seen(flora, drawing, skyline);
    for (PropKind kind = PROP_PINE_A; kind <= PROP_LOG; kind++) {
        draw_props(flora, drawing, kind);
    }
    int tufts = DETAIL[renderer_quality(drawing->renderer)].tufts;
    draw_undergrowth(flora, drawing, ground,
                     (Undergrowth){SHAPE_GRASS, 1, 1, tufts, 0.7f, 1.4f, 0.16f});
    draw_undergrowth(
        flora, drawing, ground,
        (Undergrowth){SHAPE_GRASS, 4, 2.5f, tufts > 1, 1.3f, 2, 0.16f, .is_tussock = true});
    draw_pebbles(flora, drawing, ground);
    draw_undergrowth(flora, drawing, ground,
                     (Undergrowth){SHAPE_FERN, 2, 4, (tufts + 1) / 2, 0.7f, 1.3f, 0.07f});
}

void flora_draw_far(Flora *flora, const Drawing *drawing, const Skyline *skyline) {
    Quality quality = renderer_quality(drawing->renderer);
    float nearest = DETAIL[quality].trees - TREE_BLEND;
    float farthest = DETAIL[quality].billboards;
    far_trees_begin(flora->far_trees, drawing);
    for (int i = 0; i < flora->seen_count; i++) {
        const Prop *prop = &drawing->level->island->props[flora->seen[i].index];
        float distance = flora->seen[i].distance;
        if (prop_is_tree(prop->kind)) {
            far_trees_add(flora->far_trees, skyline, prop,
                          ramp(nearest, nearest + TREE_BLEND / 2, distance) *
                              ramp(farthest, farthest - 25, distance));
        }
    }
    far_trees_draw(flora->far_trees, drawing, TREE_SHADE);
}
