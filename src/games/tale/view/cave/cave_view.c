#include "games/tale/view/cave/cave_view.h"

#include "games/tale/view/cave/cave_dressing.h"
#include "games/tale/view/cave/cave_rock.h"
#include "games/tale/view/cave/cave_signs.h"
#include "games/tale/view/cave/crystals.h"

static const float PILLAR_MODEL_HEIGHT = 10;
static const float SMALL_THINGS_WITHIN[QUALITY_COUNT] = {14, 26, CAVE_SEEN_WITHIN};

typedef struct {
    CaveRock *rock;
    Dressing dressing;
    Instance instances[DRESSING_MOST];
} CaveView;

static void *open_view(Arena *arena, const Level *level, const Assets *assets) {
    (void)assets;
    const Cave *cave = level->cave;
    CaveView *view = ARENA_NEW(arena, CaveView, 1);
    view->rock = cave_rock_new(arena, cave);
    dressing_grow(&view->dressing, cave);
    return view;
}

static Vec3 tint(const Drawing *drawing, Vec3 point) {
    const Cave *cave = drawing->level->cave;
    return glms_vec3_clamp(glms_vec3_adds(crystals_light(cave, point, v3(0, 0, 0)), 0.16f), 0, 1);
}

static Atmosphere begin(void *own, const Drawing *drawing) {
    (void)own;
    const Camera *camera = drawing->camera;
    Atmosphere deep = {.key_direction = vec3_normalize(vec3_raised(camera->right, 1.2f)),
                       .key_light = v3(0.7f, 0.7f, 0.7f),
                       .sky_light = v3(0.8f, 0.8f, 0.8f),
                       .ground_light = v3(0.55f, 0.55f, 0.55f),
                       .zenith = v3(0.003f, 0.009f, 0.024f),
                       .haze = 0.022f,
                       .time = drawing->time};
    atmosphere_add_lamp(&deep, camera->eye, (Lamp){camera->eye, 9, v3(0.07f, 0.05f, 0.028f)});
    return deep;
}

// Near enough, and not behind thick rock.
static bool shows(const void *own, const Drawing *drawing, Vec3 point) {
    (void)own;
    return cave_is_near(drawing, (Sphere){point, 3}) && !cave_rock_hides(drawing, point, 1);
}

// Leaves in the view's instances those that can be seen, and counts them. Toward `reach` they
// shrink away.
static int keep_seen(CaveView *view, const Drawing *drawing, const Shape *shape,
                     const Instance *all, int count, float reach) {
    int seen = 0;
    for (int i = 0; i < count; i++) {
        Instance one = all[i];
        float left = ramp(reach, reach - 4, vec3_distance(one.position, drawing->camera->eye));
        Sphere bounds = {vec3_raised(one.position, shape->bounds.centre.y * one.height),
                         shape->bounds.radius * glm_max(one.width, one.height) + 0.5f};
        if (left > 0 && cave_is_near(drawing, bounds) &&
            !cave_rock_hides(drawing, bounds.centre, 2)) {
            one.width *= left;
            one.height *= left;
            view->instances[seen++] = one;
        }
    }
    return seen;
}

static void draw_seen(CaveView *view, const Drawing *drawing, ShapeId id, const Instance *all,
                      int count, float reach) {
    const Shape *shape = drawing->assets->shapes[id];
    int seen = keep_seen(view, drawing, shape, all, count, reach);
    if (id == SHAPE_CRYSTAL) {
        shape_draw_crystals(drawing->renderer, shape, view->instances, seen);
    } else {
        shape_draw_scenery(drawing->renderer, shape, view->instances, seen, 0);
    }
}

static void draw_furnishings(CaveView *view, const Drawing *drawing) {
    const Cave *cave = drawing->level->cave;
    const float any = 2 * CAVE_SEEN_WITHIN;
    Instance *all = view->instances;
    for (int i = 0; i < cave->pillar_count; i++) {
        const Pillar *pillar = &cave->pillars[i];
        all[i] = (Instance){
            pillar->base, (float)i, pillar->radius, pillar->height / PILLAR_MODEL_HEIGHT,
            vec3_mul(tint(drawing, vec3_raised(pillar->base, 2)), v3(0.9f, 1.05f, 1.35f))};
    }
    draw_seen(view, drawing, SHAPE_CAVE_PILLAR, all, cave->pillar_count, any);
    for (int i = 0; i < cave->crystal_count; i++) {
        all[i] = crystal_instance(&cave->crystals[i], drawing->time);
    }
    draw_seen(view, drawing, SHAPE_CRYSTAL, all, cave->crystal_count, any);

    const Dressing *dressing = &view->dressing;
    float near = SMALL_THINGS_WITHIN[renderer_quality(drawing->renderer)];
    draw_seen(view, drawing, SHAPE_CRYSTAL, dressing->chips.items, dressing->chips.count,
              0.6f * near);
    draw_seen(view, drawing, SHAPE_CRYSTAL, dressing->giants.items, dressing->giants.count,
              2 * near);
    draw_seen(view, drawing, SHAPE_STALAGMITE, dressing->stalagmites.items,
              dressing->stalagmites.count, 1.1f * near);
    draw_seen(view, drawing, SHAPE_STALACTITE, dressing->stalactites.items,
              dressing->stalactites.count, 1.15f * near);
}

// Red light and sparks come up out of it, so that it reads as a chasm from far off.
static void draw_depths(const Drawing *drawing, const Crossing *chasm) {
    bool is_gulf = chasm->length > CAVE_LONGEST_JUMP;
    Vec3 sideways = v3(chasm->onward.z, 0, -chasm->onward.x);
    Vec3 beyond = vec3_along(chasm->middle, flat_direction_to(drawing->camera->eye, chasm->middle),
                             0.3f * chasm->length);
    quads_add_sprite(quads_unfiltered(drawing->pen.quads), drawing->pen.sheet,
                     sprite_cell(SPRITE_GLOW), vec3_raised(beyond, is_gulf ? -6 : -0.3f),
                     vec3_scale(sideways, chasm->half_width), v3(0, is_gulf ? 4 : 1.5f, 0),
                     v4(0.75f, 0.2f, 0.04f, 0));
    Random random = {19};
    for (int i = 0; i < (is_gulf ? 150 : 36); i++) {
        Vec3 point = vec3_along(chasm->middle, sideways,
                                chasm->half_width * random_between(&random, -0.5f, 0.5f));
        point = vec3_along(point, chasm->onward,
                           chasm->length * random_between(&random, -0.45f, 0.45f));
        float age = fmodf(drawing->time * random_between(&random, 0.25f, 0.5f) + (float)i / 7, 1);
        point = vec3_along(point, sideways, 0.2f * sinf(7 * age + (float)i));
        sprite_draw(drawing->pen, SPRITE_SPARK, vec3_raised(point, 3.4f * age - 1), 0.06f, 0,
                    colour_faded(v4(1, 0.55f, 0.15f, 0), 1 - age * age));
    }
}

static void draw_glows(const CaveView *view, const Drawing *drawing) {
    const Cave *cave = drawing->level->cave;
    Vec3 eye = drawing->camera->eye;
    for (const Crystal *crystal = cave->crystals; crystal < cave->crystals + cave->crystal_count;
         crystal++) {
        if (shows(view, drawing, crystal->position)) {
            crystal_draw_glow(drawing, crystal,
                              ramp(CAVE_SEEN_WITHIN, CAVE_SEEN_WITHIN - 10,
                                   vec3_distance(crystal->position, eye)));
        }
    }
    for (int i = 0; i < view->dressing.colonies.count; i++) {
        const Instance *colony = &view->dressing.colonies.items[i];
        float strength = ramp(38, 14, vec3_distance(colony->position, eye));
        if (strength > 0 && shows(view, drawing, colony->position)) {
            dressing_draw_colony(drawing, colony, strength);
        }
    }
    for (int i = 0; i < cave->chasm_count; i++) {
        Sphere bounds = {cave->chasms[i].middle, glm_max(0.7f * cave->chasms[i].length, 3)};
        if (cave_is_near(drawing, bounds) && !cave_rock_hides(drawing, bounds.centre, 1)) {
            draw_depths(drawing, &cave->chasms[i]);
        }
    }
}

static void draw(void *own, const Drawing *drawing) {
    CaveView *view = own;
    draw_furnishings(view, drawing);
    cave_rock_draw(view->rock, drawing);
    draw_glows(view, drawing);
    cave_signs_draw(drawing);
}

const GroundView CAVE_VIEW = {open_view, begin, shows, tint, draw};
