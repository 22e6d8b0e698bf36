#include "tale/view/island_view.h"

#include "tale/view/finds.h"
#include "tale/view/flora.h"

struct IslandView {
    Ground *ground;
    Flora *flora;
    Mesh *lake;
};

IslandView *island_view_new(Arena *arena, const Island *island) {
    IslandView *view = ARENA_NEW(arena, IslandView, 1);
    *view =
        (IslandView){ground_new(arena, island), flora_new(arena), finds_build_lake(arena, island)};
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
                        .key_light = v3(0.75f, 0.9f, 1.05f),
                        .sky_light = v3(0.17f, 0.24f, 0.35f),
                        .ground_light = v3(0.04f, 0.055f, 0.075f),
                        .zenith = v3(0.011f, 0.021f, 0.042f),
                        .horizon = v3(0.04f, 0.072f, 0.115f),
                        .glow = v3(0.5f, 0.65f, 0.74f),
                        .haze = 0.009f,
                        .mist = 0.036f,
                        .mist_height = 6,
                        .time = drawing->time};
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
        &night, eye, (Lamp){vec3_add(island->treasure, v3(0, 2.4f, 1.4f)), 12, v3(4, 2.4f, 0.8f)});
    return night;
}

static void draw_buildings(const Drawing *drawing, int features) {
    const Island *island = &drawing->world->island;
    for (const Prop *prop = island->props; prop < island->props + island->prop_count; prop++) {
        if (prop->kind < PROP_BOAT) {
            continue;
        }
        const Shape *shape = drawing->assets->shapes[prop->kind];
        Instance instance = instance_at(prop->position, prop->yaw, prop->scale);
        if (prop->kind == PROP_TEMPLE && !(features & FEATURE_TEMPLE)) {
            float remains = glm_smooth(drawing->effects->temple_remains);
            instance.height = remains;
            instance.position.y -= 1 - remains;
        }
        Sphere bounds = {transform_point(placement(prop->position, prop->yaw, prop->scale),
                                         shape->bounds.centre),
                         shape->bounds.radius * prop->scale};
        if (instance.height > 0 && camera_sees(drawing->camera, bounds)) {
            shape_draw_scenery(drawing->renderer, shape, &instance, 1, 0);
        }
    }
}

static void draw_treasure(const Drawing *drawing) {
    Vec3 foot = drawing->world->island.treasure;
    const Shape *shape = drawing->assets->shapes[SHAPE_TREASURE];
    if (vec3_distance(foot, drawing->camera->eye) < 70 &&
        camera_sees(drawing->camera, (Sphere){vec3_raised(foot, 1), 1.5f})) {
        Pose pose;
        pose_compute(&pose, &shape->model, &(Animator){.current = {0, drawing->time, true}});
        shape_draw_figure(drawing->renderer, shape,
                          &(Figure){.matrix = placement(foot, 0.5f, 1),
                                    .pose = &pose,
                                    .tint = v3(1.5f, 1, 0.6f)});
    }
}

// Brightest at its foot and where it is seen edge on, like a soap film.
static Corner barrier_corner(const Drawing *drawing, float around, float up, float strength) {
    Vec3 outward = direction_of(PI * (around - 0.5f) * 1.1f, 0);
    Vec3 point = vec3_along(drawing->world->island.treasure, outward, ISLAND_BARRIER_RADIUS);
    point.y += up * ISLAND_BARRIER_HEIGHT - 0.2f;
    float edge = 1 - fabsf(vec3_dot(outward, direction_to(point, drawing->camera->eye)));
    float wave = 0.75f + 0.25f * sinf(up * 9 + around * 14 - drawing->time * 2.2f);
    strength *= (0.45f + edge) * (1 - up * up) * wave;
    return (Corner){point,
                    v2(up * 0.5f - drawing->time * 0.05f, around * 1.5f + drawing->time * 0.02f),
                    colour_faded(v4(0.75f, 0.55f, 0.28f, 0), strength)};
}

static void draw_barrier(const Drawing *drawing, float strength) {
    enum { AROUND = 16, UP = 5 };
    for (int i = 0; i < AROUND * UP && strength > 0; i++) {
        Corner corners[4];
        for (int k = 0; k < 4; k++) {
            int column = i % AROUND + (k & 1);
            int row = i / AROUND + (k >> 1);
            corners[k] = barrier_corner(drawing, (float)column / AROUND, (float)row / UP, strength);
        }
        quads_add(drawing->pen.quads, drawing->assets->images[IMAGE_WATER], corners);
    }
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
    sprite_draw(drawing->pen, SPRITE_GLOW, vec3_add(island->treasure, v3(0, 1.5f, -0.6f)), 1.8f, 0,
                v4(0.55f, 0.36f, 0.1f, 0));
}

// Wisps drift through the low ground, and are gone before Mark comes near enough to catch them out.
static void draw_mist(const Drawing *drawing) {
    const float spacing = 24;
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
    draw_treasure(drawing);
    draw_buildings(drawing, features);
    flora_draw(view->flora, drawing, view->ground);
    ground_draw_land(view->ground, drawing);
    renderer_draw_sky(drawing->renderer, drawing->assets->images[IMAGE_CLOUDS]);
    ground_draw_sea(view->ground, drawing);
    finds_draw_lake(drawing, view->lake);

    if (renderer_quality(drawing->renderer) != QUALITY_LOW) {
        draw_mist(drawing);
    }
    draw_glows(drawing, features);
    draw_barrier(drawing, features & FEATURE_BARRIER ? 1 : drawing->effects->barrier_remains);
}
