#include "games/tale/view/island_view.h"

#include "games/tale/view/crystals.h"
#include "games/tale/view/finds.h"
#include "games/tale/view/fireflies.h"
#include "games/tale/view/flora.h"
#include "games/tale/view/sea_stacks.h"
#include "games/tale/view/treasure.h"

enum { MOUTH_CRYSTALS = 7 };

struct IslandView {
    Ground *ground;
    Flora *flora;
    Mesh *lake;
    Skyline skyline;
};

IslandView *island_view_new(Arena *arena, const Island *island) {
    IslandView *view = ARENA_NEW(arena, IslandView, 1);
    view->ground = ground_new(arena, island);
    view->flora = flora_new(arena);
    view->lake = finds_build_lake(arena, island);
    return view;
}

static float flicker(float time, int index) {
    return 1 + 0.2f * noise_at((uint32_t)index, time * 7, 0);
}

static bool is_lit(const Fire *fire, int features) {
    return (fire->feature & ~features) == 0;
}

Atmosphere island_view_atmosphere(const Drawing *drawing, int features) {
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
    const Island *island = &drawing->world->island;
    Vec3 eye = drawing->camera->eye;
    for (int i = 0; i < island->fire_count; i++) {
        const Fire *fire = &island->fires[i];
        float size = fire->feature ? 1 : 0.45f; // a brazier, or the boat's lantern
        Vec3 colour = vec3_scale(v3(2.6f, 1.1f, 0.3f), size * flicker(drawing->time, i));
        if (is_lit(fire, features)) {
            atmosphere_add_lamp(
                &night, eye, (Lamp){vec3_raised(fire->position, 0.6f * size), 22 * size, colour});
        }
    }
    atmosphere_add_lamp(
        &night, eye,
        (Lamp){vec3_add(island->treasure, v3(0, 2.4f, 1.4f)), 12,
               features & FEATURE_TREASURE ? v3(4, 2.4f, 0.8f) : v3(0.25f, 0.8f, 1.8f)});
    float melting = sqrtf(glm_max(sinf(PI * drawing->effects->temple_remains), 0));
    atmosphere_add_lamp(
        &night, eye,
        (Lamp){vec3_lerp(island->temple_door, vec3_raised(island->temple_front, 0.8f), 0.55f), 17,
               vec3_scale(v3(5, 1.5f, 0.25f), melting)});
    fireflies_add_lamps(&night, drawing);
    return night;
}

static void draw_buildings(const Drawing *drawing, const Skyline *skyline, int features) {
    const Island *island = &drawing->world->island;
    for (const Prop *prop = island->props; prop < island->props + island->prop_count; prop++) {
        if (prop->kind < PROP_BOAT) {
            continue;
        }
        const Shape *shape = drawing->assets->shapes[prop->kind];
        Instance instance = instance_at(prop->position, prop->yaw, prop->scale);
        if (prop->kind == PROP_TEMPLE && !(features & FEATURE_TEMPLE)) {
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

// Once he has fled, crystals lead in. They dwindle, so that the hollow seems to go on.
static Crystal mouth_crystal(const Island *island, int index) {
    float depth = (float)index;
    float scale = 1.15f * powf(0.76f, depth);
    Vec3 offset = v3((index % 2 ? 2 : -2) * sqrtf(scale) - 0.1f * depth, 0, 3.4f - 0.45f * depth);
    Vec3 foot = vec3_add(island->cave_mouth, offset);
    foot.y = island->treasure.y + 0.018f * depth * depth;
    return (Crystal){foot, 2.4f * depth, scale, HUE_WAY};
}

static void draw_mouth_crystals(const Drawing *drawing) {
    Instance crystals[MOUTH_CRYSTALS];
    for (int i = 0; i < MOUTH_CRYSTALS; i++) {
        Crystal crystal = mouth_crystal(&drawing->world->island, i);
        crystals[i] = crystal_instance(&crystal, drawing->time);
    }
    shape_draw_crystals(drawing->renderer, drawing->assets->shapes[SHAPE_CRYSTAL], crystals,
                        MOUTH_CRYSTALS);
}

static void draw_glows(const Drawing *drawing, int features) {
    const Island *island = &drawing->world->island;
    for (int i = 0; i < island->fire_count; i++) {
        const Fire *fire = &island->fires[i];
        // A far fire's halo grows, so that it can be steered by through the mist.
        float distance = vec3_distance(fire->position, drawing->camera->eye);
        float radius = (fire->feature ? 1.3f : 0.6f) + 0.022f * distance;
        if (is_lit(fire, features)) {
            sprite_draw(drawing->pen, SPRITE_GLOW,
                        vec3_raised(fire->position, fire->feature ? 0.4f : 0),
                        radius * flicker(drawing->time, i), 0, v4(1, 0.52f, 0.16f, 0));
        }
    }
    if (features & FEATURE_TREASURE) {
        treasure_draw_glow(drawing, island->treasure);
        return;
    }
    for (int i = 0; i < MOUTH_CRYSTALS; i++) {
        Crystal crystal = mouth_crystal(island, i);
        crystal_draw_glow(drawing, &crystal, 1);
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
        point.y = glm_max(terrain_height(&drawing->world->island.terrain, point), 0) + 1.7f;
        float distance = flat_distance(point, camera->eye);
        float opacity =
            0.5f * ramp(18, 32, distance) * ramp(62, 48, distance) * ramp(16, 8, point.y);
        if (opacity > 0 && camera_sees(camera, (Sphere){point, 12})) {
            Vec3 toward = flat_direction_to(point, camera->eye);
            quads_add_sprite(drawing->pen.quads, drawing->pen.sheet, sprite_cell(SPRITE_MIST),
                             point, v3(12 * toward.z, 0, -12 * toward.x), v3(0, 3, 0),
                             colour_faded(v4(0.36f, 0.44f, 0.52f, 1), opacity));
        }
    }
}

void island_view_draw(IslandView *view, const Drawing *drawing, int features) {
    Vec3 plinth = drawing->world->island.treasure;
    if (features & FEATURE_TREASURE) {
        treasure_draw(drawing, plinth, 0.5f);
    } else {
        draw_mouth_crystals(drawing);
    }
    const float middle_distance = 60;
    skyline_survey(&view->skyline, &drawing->world->island.terrain, drawing->camera->eye);
    draw_buildings(drawing, &view->skyline, features);
    flora_draw_near(view->flora, drawing, view->ground, &view->skyline);
    ground_draw_land(view->ground, drawing, &view->skyline, 0, middle_distance);
    flora_draw_far(view->flora, drawing, &view->skyline);
    ground_draw_land(view->ground, drawing, &view->skyline, middle_distance, FLT_MAX);
    sea_stacks_draw(drawing, &view->skyline);
    renderer_draw_sky(drawing->renderer, drawing->assets->images[IMAGE_CLOUDS]);
    ground_draw_sea(view->ground, drawing, &view->skyline);
    finds_draw_lake(drawing, view->lake);

    if (renderer_quality(drawing->renderer) != QUALITY_LOW) {
        draw_mist(drawing);
    }
    draw_glows(drawing, features);
    fireflies_draw(drawing);
    treasure_draw_barrier(drawing, plinth, 1.1f * PI,
                          features & FEATURE_BARRIER ? 1 : drawing->effects->barrier_remains);
}
