#include "games/tale/view/cave_view.h"

#include "games/tale/rules/beacon.h"
#include "games/tale/view/cave_dressing.h"
#include "games/tale/view/cave_rock.h"
#include "games/tale/view/crystals.h"
#include "games/tale/view/treasure.h"

static const float PILLAR_MODEL_HEIGHT = 10;
static const float SMALL_THINGS_WITHIN[QUALITY_COUNT] = {18, 26, CAVE_SEEN_WITHIN};

struct CaveView {
    CaveRock *rock;
    Dressing dressing;
    Instance instances[DRESSING_MOST];
};

CaveView *cave_view_new(Arena *arena, const Cave *cave) {
    CaveView *view = ARENA_NEW(arena, CaveView, 1);
    view->rock = cave_rock_new(arena, cave);
    dressing_grow(&view->dressing, cave);
    return view;
}

Vec3 cave_view_tint(const Cave *cave, Vec3 point) {
    return glms_vec3_clamp(glms_vec3_adds(crystals_light(cave, point, v3(0, 0, 0)), 0.16f), 0, 1);
}

Atmosphere cave_view_atmosphere(const Drawing *drawing) {
    const Camera *camera = drawing->camera;
    Atmosphere deep = {.key_direction = vec3_normalize(vec3_raised(camera->right, 1.2f)),
                       .key_light = v3(0.7f, 0.7f, 0.7f),
                       .sky_light = v3(0.8f, 0.8f, 0.8f),
                       .ground_light = v3(0.55f, 0.55f, 0.55f),
                       .zenith = v3(0.003f, 0.009f, 0.024f),
                       .haze = 0.022f,
                       .time = drawing->time};
    atmosphere_add_lamp(&deep, camera->eye, (Lamp){camera->eye, 9, v3(0.07f, 0.05f, 0.028f)});
    atmosphere_add_lamp(
        &deep, camera->eye,
        (Lamp){vec3_raised(drawing->world->cave.altar, 2.6f), 11, v3(0.8f, 0.48f, 0.16f)});
    return deep;
}

bool cave_view_can_see(const Drawing *drawing, Vec3 point) {
    return cave_view_shows(drawing, point) && !cave_rock_hides(drawing, point, 1);
}

bool cave_view_shows(const Drawing *drawing, Vec3 point) {
    return cave_is_near(drawing, (Sphere){point, 3});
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
    const Cave *cave = &drawing->world->cave;
    const float any = 2 * CAVE_SEEN_WITHIN;
    Instance *all = view->instances;
    int columns = CAVE_BEACONS * CAVERN_COLUMNS;
    for (int i = 0; i < columns + cave->pillar_count; i++) {
        const Pillar *pillar = i < columns
                                   ? &cave->caverns[i / CAVERN_COLUMNS].columns[i % CAVERN_COLUMNS]
                                   : &cave->pillars[i - columns];
        all[i] = (Instance){
            pillar->base, (float)i, pillar->radius, pillar->height / PILLAR_MODEL_HEIGHT,
            vec3_mul(cave_view_tint(cave, vec3_raised(pillar->base, 2)), v3(0.9f, 1.05f, 1.35f))};
    }
    draw_seen(view, drawing, SHAPE_CAVE_PILLAR, all, columns + cave->pillar_count, any);
    for (int i = 0; i < cave->crystal_count; i++) {
        all[i] = crystal_instance(&cave->crystals[i], drawing->time);
    }
    draw_seen(view, drawing, SHAPE_CRYSTAL, all, cave->crystal_count, any);
    for (int i = 0; i < cave->moss_count; i++) {
        all[i] = instance_at(cave->moss[i], (float)i, 1.7f);
        all[i].tint = cave_view_tint(cave, cave->moss[i]);
    }
    draw_seen(view, drawing, SHAPE_HEALING_MOSS, all, cave->moss_count, any);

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
    Vec3 sideways = v3(chasm->onward.z, 0, -chasm->onward.x);
    Vec3 beyond = vec3_along(chasm->middle, flat_direction_to(drawing->camera->eye, chasm->middle),
                             0.3f * chasm->length);
    quads_add_sprite(drawing->pen.quads, drawing->pen.sheet, sprite_cell(SPRITE_GLOW),
                     vec3_raised(beyond, -0.3f), vec3_scale(sideways, 6), v3(0, 1.5f, 0),
                     v4(0.75f, 0.2f, 0.04f, 0));
    Random random = {19};
    for (int i = 0; i < 36; i++) {
        Vec3 point = vec3_along(chasm->middle, sideways, random_between(&random, -3, 3));
        point = vec3_along(point, chasm->onward,
                           chasm->length * random_between(&random, -0.45f, 0.45f));
        float age = fmodf(drawing->time * random_between(&random, 0.25f, 0.5f) + (float)i / 7, 1);
        point = vec3_along(point, sideways, 0.2f * sinf(7 * age + (float)i));
        sprite_draw(drawing->pen, SPRITE_SPARK, vec3_raised(point, 3.4f * age - 1), 0.06f, 0,
                    colour_faded(v4(1, 0.55f, 0.15f, 0), 1 - age * age));
    }
}

static void draw_glows(const CaveView *view, const Drawing *drawing) {
    const Cave *cave = &drawing->world->cave;
    Vec3 eye = drawing->camera->eye;
    for (const Crystal *crystal = cave->crystals; crystal < cave->crystals + cave->crystal_count;
         crystal++) {
        if (cave_view_can_see(drawing, crystal->position)) {
            crystal_draw_glow(drawing, crystal,
                              ramp(CAVE_SEEN_WITHIN, CAVE_SEEN_WITHIN - 10,
                                   vec3_distance(crystal->position, eye)));
        }
    }
    for (int i = 0; i < view->dressing.colonies.count; i++) {
        const Instance *colony = &view->dressing.colonies.items[i];
        float strength = ramp(38, 14, vec3_distance(colony->position, eye));
        if (strength > 0 && cave_view_can_see(drawing, colony->position)) {
            dressing_draw_colony(drawing, colony, strength);
        }
    }
    for (int i = 0; i < cave->moss_count; i++) {
        sprite_draw(drawing->pen, SPRITE_GLOW, vec3_raised(cave->moss[i], 0.6f), 1, 0,
                    v4(0.6f, 0.2f, 0.32f, 0));
    }
    for (int i = 0; i < cave->chasm_count; i++) {
        if (cave_view_can_see(drawing, cave->chasms[i].middle)) {
            draw_depths(drawing, &cave->chasms[i]);
        }
    }
}

// A low wall of flame, which can be seen to be low enough to jump.
static void draw_shockwave(const Drawing *drawing, const Shockwave *wave) {
    const Cave *cave = &drawing->world->cave;
    const float height = drawing->world->tuning.shockwave.height;
    Quality quality = renderer_quality(drawing->renderer);
    float to_a_metre = quality == QUALITY_HIGH ? 22 : 17; // of the radius
    int flames = wave->live ? int_clamp((int)(to_a_metre * wave->radius), 24, 420) : 0;
    for (int i = 0; i < flames; i++) {
        float age = fmodf(3.1f * drawing->time + 0.618f * (float)i, 1);
        Vec3 outward = direction_of(2.39996f * (float)i, 0); // each keeps its place as more come
        Vec3 foot = vec3_along(wave->centre, outward, wave->radius - 0.5f * age);
        if (cave_room(cave, foot) <= 0) {
            continue;
        }
        foot = cave_ground(cave, foot);
        if (i % 4 == 0 && quality != QUALITY_LOW) {
            sprite_draw_flat(drawing->pen, SPRITE_GLOW, vec3_raised(foot, 0.08f), v3(0, 1, 0), 1.1f,
                             0, v4(0.6f, 0.2f, 0.03f, 0));
        }
        sprite_draw(drawing->pen, i % 3 ? SPRITE_FLAME + i % 2 : SPRITE_FIREBALL,
                    vec3_raised(foot, height * (0.45f + 0.5f * age)), height * (1.25f - 0.5f * age),
                    0.3f * sinf((float)i),
                    colour_faded(v4(1, 0.55f - 0.35f * age, 0.14f - 0.1f * age, 0.1f),
                                 0.8f * sqrtf(sinf(PI * age) + 0.01f)));
    }
}

void cave_view_draw(CaveView *view, const Drawing *drawing, const TaleState *state) {
    Vec3 altar = drawing->world->cave.altar;
    treasure_draw(drawing, altar, PI + 0.5f);
    draw_furnishings(view, drawing);
    cave_rock_draw(view->rock, drawing);
    draw_glows(view, drawing);
    draw_shockwave(drawing, &state->shockwave);
    for (int i = 0; i < CAVE_BEACONS; i++) {
        Vec3 gate = drawing->world->cave.caverns[i].gate;
        if (cave_view_shows(drawing, gate)) {
            treasure_draw_barrier(
                drawing, gate, TAU,
                beacon_burns(state, FIRST_CAVE_BEACON + i) ? drawing->effects->barrier_remains : 1);
        }
    }
    if (cave_view_shows(drawing, altar)) {
        treasure_draw_glow(drawing, altar);
        treasure_draw_barrier(
            drawing, altar, TAU,
            state->features & FEATURE_ALTAR_BARRIER ? 0.7f : drawing->effects->barrier_remains);
    }
}
