#include "games/tale/view/island/island_view.h"

#include "engine/core/matrix.h"
#include "games/tale/rules/mark.h"
#include "games/tale/view/island/crags.h"
#include "games/tale/view/island/fireflies.h"
#include "games/tale/view/island/flora.h"
#include "games/tale/view/island/lake.h"
#include "games/tale/view/island/sea_stacks.h"
#include "games/tale/view/particle_kinds.h"

typedef struct {
    Ground *ground;
    Flora *flora;
    CragShapes *crags;
    Mesh *lake;
    Skyline skyline;
} IslandView;

static void *open_view(Arena *arena, const Level *level, const Assets *assets) {
    const Island *island = level->island;
    IslandView *view = ARENA_NEW(arena, IslandView, 1);
    view->ground = ground_new(arena, island);
    view->flora = flora_new(arena);
    view->crags = crags_new(arena, island, assets);
    view->lake = lake_build(arena, island);
    return view;
}

static float flicker(float time, int index) {
    return 1 + 0.2f * noise_at((uint32_t)index, time * 7, 0);
}

// The one that has begun to, or NULL.
static const Prop *vanishing_building(const Island *island, const TaleState *state,
                                      const Effects *effects) {
    for (int i = 0; i < island->prop_count && effects->temple_remains > 0; i++) {
        if (!island_view_stands(state, island->props[i].device)) {
            return &island->props[i];
        }
    }
    return NULL;
}

static Atmosphere begin(void *own, const Drawing *drawing) {
    (void)own;
    Atmosphere night = {.key_direction = direction_of(PI + 0.05f, 0.3f),
                        .key_light = v3(0.72f, 0.92f, 1.15f),
                        .sky_light = v3(0.17f, 0.24f, 0.35f),
                        .ground_light = v3(0.04f, 0.055f, 0.075f),
                        .zenith = v3(0.009f, 0.018f, 0.04f),
                        .horizon = v3(0.062f, 0.108f, 0.175f),
                        .glow = v3(0.48f, 0.66f, 0.84f),
                        .haze = 0.009f,
                        .mist = 0.036f,
                        .mist_height = 6,
                        .time = drawing->time,
                        .shadow_reach = 30,
                        .shafts = 0.24f};
    const Island *island = drawing->level->island;
    Vec3 eye = drawing->camera->eye;
    for (int i = 0; i < island->fire_count; i++) {
        const Fire *fire = &island->fires[i];
        float size = fire->is_brazier ? 1 : 0.45f; // a brazier, or the boat's lantern
        Vec3 colour = vec3_scale(v3(2.6f, 1.1f, 0.3f), size * flicker(drawing->time, i));
        if (island_view_stands(drawing->state, fire->device)) {
            atmosphere_add_lamp(
                &night, eye, (Lamp){vec3_raised(fire->position, 0.6f * size), 22 * size, colour});
        }
    }
    const Prop *vanishing = vanishing_building(island, drawing->state, drawing->effects);
    if (vanishing) {
        float melting = sqrtf(glm_max(sinf(PI * drawing->effects->temple_remains), 0));
        Vec3 steps = vec3_along(vanishing->door, direction_of(vanishing->yaw, 0), 6);
        atmosphere_add_lamp(&night, eye,
                            (Lamp){steps, 17, vec3_scale(v3(5, 1.5f, 0.25f), melting)});
    }
    fireflies_add_lamps(&night, drawing);
    return night;
}

static void draw_buildings(const Drawing *drawing, const Skyline *skyline) {
    const Island *island = drawing->level->island;
    for (const Prop *prop = island->props; prop < island->props + island->prop_count; prop++) {
        if (prop->kind < PROP_BOAT) {
            continue;
        }
        const Shape *shape = drawing->assets->shapes[prop->kind];
        Instance instance = instance_at(prop->position, prop->yaw, prop->scale);
        if (!island_view_stands(drawing->state, prop->device)) {
            // It glows like a coal, and sinks.
            float gone = 1 - drawing->effects->temple_remains;
            instance.height = gone < 1 ? instance.height * (1 - 0.2f * gone) : 0;
            instance.position.y -= 2 * shape->bounds.centre.y * gone * sqrtf(gone);
            instance.tint =
                vec3_lerp(instance.tint, v3(1.3f, 0.7f, 0.5f), smooth_ramp(0, 0.35f, gone));
        }
        Sphere bounds = {transform_point(placement(prop->position, prop->yaw, prop->scale),
                                         shape->bounds.centre),
                         shape->bounds.radius * prop->scale};
        if (instance.height > 0 && renderer_needs(drawing->renderer, bounds) &&
            !skyline_hides(skyline, vec3_raised(bounds.centre, bounds.radius), bounds.radius)) {
            shape_draw_scenery(drawing->renderer, shape, &instance, 1, 0);
        }
    }
}

static void draw_glows(const Drawing *drawing) {
    const Island *island = drawing->level->island;
    for (int i = 0; i < island->fire_count; i++) {
        const Fire *fire = &island->fires[i];
        // A far fire's halo grows, so that it can be steered by through the mist.
        float distance = vec3_distance(fire->position, drawing->camera->eye);
        float radius = (fire->is_brazier ? 1.3f : 0.6f) + 0.022f * distance;
        if (island_view_stands(drawing->state, fire->device)) {
            sprite_draw(drawing->pen, SPRITE_GLOW,
                        vec3_raised(fire->position, fire->is_brazier ? 0.4f : 0),
                        radius * flicker(drawing->time, i), 0, v4(1, 0.52f, 0.16f, 0));
        }
    }
}

// Wisps drift through the low ground, and are gone before Mark comes near enough to catch them out.
static void draw_mist(const Drawing *drawing) {
    const float spacing = renderer_quality(drawing->renderer) == QUALITY_HIGH ? 17 : 24;
    const Camera *camera = drawing->camera;
    float drift = drawing->time * 0.5f;
    Cell middle = cell_containing(v2((camera->eye.x - drift) / spacing, camera->eye.z / spacing));
    for (int i = 0; i < 7 * 7; i++) {
        Cell cell = cell_add(middle, (Cell){i % 7 - 3, i / 7 - 3});
        Random random = random_at(9, cell.x, cell.y);
        Vec3 point = vec3_along(v3((float)cell.x * spacing + drift, 0, (float)cell.y * spacing),
                                random_in_ball(&random), spacing / 2);
        point.y = glm_max(terrain_height(&drawing->level->island->terrain, point), 0) + 1.7f;
        float distance = flat_distance(point, camera->eye);
        float opacity =
            0.5f * ramp(18, 32, distance) * ramp(62, 48, distance) * ramp(16, 8, point.y);
        if (opacity > 0 && camera_sees(camera, (Sphere){point, 12})) {
            Vec3 toward = flat_direction_to(point, camera->eye);
            quads_add_sprite(quads_unfiltered(drawing->pen.quads), drawing->pen.sheet,
                             sprite_cell(SPRITE_MIST), point, v3(12 * toward.z, 0, -12 * toward.x),
                             v3(0, 3, 0), colour_faded(v4(0.36f, 0.44f, 0.52f, 1), opacity));
        }
    }
}

static void draw(void *own, const Drawing *drawing) {
    IslandView *view = own;
    const float middle_distance = 60;
    skyline_survey(&view->skyline, &drawing->level->island->terrain, drawing->camera->eye);
    crags_add_to_skyline(&view->skyline, drawing->level->island);
    crags_draw(view->crags, drawing, &view->skyline);
    draw_buildings(drawing, &view->skyline);
    flora_draw_near(view->flora, drawing, view->ground, &view->skyline);
    ground_draw_land(view->ground, drawing, &view->skyline, 0, middle_distance);
    flora_draw_far(view->flora, drawing, &view->skyline);
    ground_draw_land(view->ground, drawing, &view->skyline, middle_distance, FLT_MAX);
    sea_stacks_draw(drawing, &view->skyline);
    renderer_draw_sky(drawing->renderer, drawing->assets->images[IMAGE_CLOUDS]);
    ground_draw_sea(view->ground, drawing, &view->skyline);
    lake_draw(drawing, view->lake);

    if (renderer_quality(drawing->renderer) != QUALITY_LOW) {
        draw_mist(drawing);
    }
    draw_glows(drawing);
    fireflies_draw(drawing);
}

static bool shows(const void *own, const Drawing *drawing, Vec3 point) {
    (void)own;
    (void)drawing;
    (void)point;
    return true;
}

static Vec3 tint(const Drawing *drawing, Vec3 point) {
    (void)drawing;
    (void)point;
    return v3(1, 0.95f, 0.9f);
}

const GroundView ISLAND_VIEW = {open_view, begin, shows, tint, draw};

void island_view_feed_fires(Effects *effects, const Island *island, const TaleState *state,
                            float seconds) {
    for (const Fire *fire = island->fires; fire < island->fires + island->fire_count; fire++) {
        if (fire->is_brazier && island_view_stands(state, fire->device) &&
            vec3_distance(fire->position, mark_eye(state->marks)) < 70) {
            effects_emit_upward(effects, &FLAME, 16 * seconds, vec3_raised(fire->position, 0.2f));
            effects_emit_upward(effects, &EMBERS, 3 * seconds, fire->position);
        }
    }
}

void island_view_feed_vanishing(Effects *effects, const Island *island, const TaleState *state,
                                float seconds) {
    const Prop *vanishing = vanishing_building(island, state, effects);
    if (!vanishing || effects->temple_remains <= 0.2f) {
        return;
    }
    Vec3 middle = vec3_raised(vanishing->position, 4);
    effects_emit_upward(effects, &MELTING, 5 * seconds, middle);
    for (int across = -8; across <= 8; across++) {
        Vec3 foot = terrain_ground(
            &island->terrain,
            vec3_add(vanishing->door, vec3_turned(v3((float)across, 0, 2.5f), vanishing->yaw)));
        effects_emit_upward(effects, &KICKED_DUST, 1.5f * seconds, foot);
        effects_emit_upward(effects, &EMBERS, 14 * seconds, foot);
    }
    effects->quake = glm_max(effects->quake, 0.4f);
    effects_emit_upward(effects, &ASHES, 300 * seconds, middle);
}
