#include "games/tale/view/dig/dig_view.h"

#include "games/tale/rules/ground/dig.h"
#include "games/tale/rules/story/prologue.h"

enum { SAND_SIDE = 91, WALL_COLUMNS = 41, WALL_ROWS = 11, STARS = 700, RAIDERS = 9 };

#define MOON direction_of(PI - 0.1f, 0.44f)
static const float SKY_DISTANCE = 190;

typedef struct {
    Mesh *sand, *wall;
} DigView;

// Level inside the rope. Beyond it the spoil is heaped, and beyond that lie dunes with sharp
// crests.
static float sand_height(float x, float z) {
    float out = hypotf(glm_max(glm_max(DIG_WEST - x, x - DIG_EAST), 0),
                       glm_max(glm_max(DIG_NORTH - z, z - DIG_SOUTH), 0));
    float crests = 1 - fabsf(noise_at(4, x / 46 + z / 90, z / 34));
    return smooth_ramp(0.4f, 5, out) * (1 + 0.5f * noise_at(2, x / 4, z / 4)) +
           smooth_ramp(5, 45, out) * (1 + 7 * crests * crests);
}

// Close together in the middle, where the lamp falls on them.
static float sand_line(int index) {
    float share = 2 * (float)index / (SAND_SIDE - 1) - 1;
    return 19 * share + 150 * powf(share, 7);
}

static Vertex vertex_at(Vec3 point, Vec3 normal, Vec2 uv, Vec3 colour) {
    Vertex vertex = {point, uv, .colour[3] = 255};
    for (int axis = 0; axis < 3; axis++) {
        vertex.normal[axis] = (int8_t)(127 * normal.raw[axis]);
        vertex.colour[axis] = (uint8_t)(255 * sqrtf(colour.raw[axis]));
    }
    return vertex;
}

static Mesh *build_sand(Arena *arena) {
    Mesh *mesh = mesh_new(arena, SAND_SIDE * SAND_SIDE);
    Vertex *vertices = mesh_add_patch(mesh, SAND_SIDE, SAND_SIDE);
    for (int i = 0; i < SAND_SIDE * SAND_SIDE; i++) {
        float x = sand_line(i % SAND_SIDE);
        float z = sand_line(i / SAND_SIDE);
        float y = sand_height(x, z);
        Vec3 normal = vec3_normalize(v3(y - sand_height(x + 1, z) + 0.1f * noise_at(5, x, z), 1,
                                        y - sand_height(x, z + 1) + 0.1f * noise_at(6, x, z)));
        float sheltered = ramp(-1.5f, -5.5f, z) * ramp(12, 9, fabsf(x - 1)) * ramp(-8, -7, z);
        float shade = (0.9f + 0.1f * noise_at(3, x / 2, z / 2)) * (1 - 0.45f * sheltered);
        vertices[i] = vertex_at(v3(x, y, z), normal, v2((x + 0.4f * z) / 2.6f, z / 2.6f),
                                vec3_scale(v3(0.62f, 0.47f, 0.3f), shade));
    }
    return mesh;
}

static Mesh *build_wall(Arena *arena) {
    Mesh *mesh = mesh_new(arena, WALL_COLUMNS * WALL_ROWS);
    Vertex *vertex = mesh_add_patch(mesh, WALL_COLUMNS, WALL_ROWS);
    for (int row = 0; row < WALL_ROWS; row++) {
        for (int column = 0; column < WALL_COLUMNS; column++) {
            Vec2 uv = v2((float)column / (WALL_COLUMNS - 1), (float)row / (WALL_ROWS - 1));
            *vertex++ = vertex_at(v3(12 * uv.x - 7, 3.2f * (1 - uv.y), -6), v3(0, 0, 1), uv,
                                  vec3_scale(v3(1, 1, 1), row == 0 ? 0.4f : 0.9f));
        }
    }
    return mesh;
}

static void *open_view(Arena *arena, const Level *level, const Assets *assets) {
    (void)assets;
    (void)level;
    DigView *view = ARENA_NEW(arena, DigView, 1);
    *view = (DigView){build_sand(arena), build_wall(arena)};
    return view;
}

static Atmosphere begin(void *own, const Drawing *drawing) {
    (void)own;
    Atmosphere night = {.key_direction = MOON,
                        .key_light = v3(0.1f, 0.17f, 0.4f),
                        .sky_light = v3(0.022f, 0.04f, 0.12f),
                        .ground_light = v3(0.015f, 0.018f, 0.035f),
                        .zenith = v3(0.002f, 0.005f, 0.022f),
                        .horizon = v3(0.04f, 0.05f, 0.115f),
                        .glow = v3(0.05f, 0.085f, 0.17f),
                        .haze = 0.003f,
                        .mist_height = 6,
                        .time = drawing->time,
                        .shadow_reach = 24};
    Vec3 eye = drawing->camera->eye;
    float flicker = 1 + 0.25f * noise_at(1, drawing->time * 7, 0);
    atmosphere_add_lamp(&night, eye,
                        (Lamp){vec3_raised(DIG_TENT, 0.9f), 5.5f, v3(2.2f, 1.1f, 0.36f)});
    atmosphere_add_lamp(
        &night, eye,
        (Lamp){vec3_raised(DIG_FIRE, 0.5f), 7, vec3_scale(v3(1.5f, 0.5f, 0.1f), flicker)});
    return night;
}

static void draw_palms(const Drawing *drawing) {
    static const struct {
        float x, z, yaw, scale;
    } PALMS[] = {{-11.5f, -9, 0.3f, 1}, {-13.5f, -6.5f, 2.6f, 0.8f}, {-7.5f, -17, 3.4f, 0.95f},
                 {13, -11, 3, 1.05f},   {7, -21, 0.4f, 0.9f},        {14, 7, 3.3f, 0.9f},
                 {-14, 8, 0, 1},        {-12, 12, 5, 0.75f},         {8, 13, 1.4f, 1}};
    Instance palms[COUNT_OF(PALMS)];
    for (int i = 0; i < COUNT_OF(PALMS); i++) {
        palms[i] = instance_at(v3(PALMS[i].x, sand_height(PALMS[i].x, PALMS[i].z), PALMS[i].z),
                               PALMS[i].yaw, PALMS[i].scale);
    }
    shape_draw_scenery(drawing->renderer, drawing->assets->shapes[SHAPE_PALM], palms,
                       COUNT_OF(palms), 0.0012f);
}

static void draw_in_sky(const Drawing *drawing, Sprite sprite, Vec3 way, float degrees,
                        Colour colour) {
    if (vec3_dot(way, drawing->camera->ahead) > 0) {
        sprite_draw(drawing->pen, sprite, vec3_along(drawing->camera->eye, way, SKY_DISTANCE),
                    SKY_DISTANCE * degrees * DEGREES, 0, colour);
    }
}

// Half of them crowd toward one great circle, which is the Milky Way.
static void draw_stars(const Drawing *drawing) {
    Vec3 pole = direction_of(1.1f, 0.45f);
    Random random = {12};
    for (int i = 0; i < STARS; i++) {
        Vec3 way = vec3_normalize(random_in_ball(&random));
        way = vec3_normalize(vec3_along(way, pole, i % 2 ? -0.85f * vec3_dot(way, pole) : 0));
        way = vec3_scale(way, way.y < 0 ? -1 : 1);
        float size = powf(random_between(&random, 0, 1), 5);
        float twinkle = 0.85f + 0.15f * sinf(drawing->time * 3 + (float)i);
        Colour colour = i % 7 ? v4(0.8f, 0.88f, 1, 0) : v4(1, 0.8f, 0.6f, 0);
        draw_in_sky(drawing, SPRITE_GLOW, way, 0.3f + 0.45f * size,
                    colour_faded(colour, ramp(0.03f, 0.25f, way.y) * (0.6f + size) * twinkle));
    }
    draw_in_sky(drawing, SPRITE_GLOW, MOON, 9, v4(0.4f, 0.45f, 0.55f, 0));
    for (int i = 0; i < 4; i++) { // the disc is soft, and hardens as it is laid on
        draw_in_sky(drawing, SPRITE_DISC, MOON, 2.4f, v4(1, 1, 0.92f, 0.6f));
    }
}

static void draw_fire(const Drawing *drawing) {
    sprite_draw(drawing->pen, SPRITE_GLOW, vec3_raised(DIG_FIRE, 0.35f), 1, 0,
                v4(0.7f, 0.3f, 0.07f, 0));
    for (int i = 0; i < 12; i++) {
        float age = fmodf(drawing->time * 1.5f + (float)i / 12, 1);
        Vec3 point = vec3_along(vec3_raised(DIG_FIRE, 0.15f + 0.35f * age),
                                direction_of(2.4f * (float)i, 0), 0.16f * (1 - age));
        sprite_draw(drawing->pen, SPRITE_FLAME, point, 0.22f - 0.1f * age, 0,
                    colour_faded(v4(0.9f, 0.4f, 0.1f, 0), sinf(PI * age)));
    }
}

// As the prologue ends, one torch after another comes over the dunes in the east.
static void draw_raiders(const Drawing *drawing) {
    const Device *exit = prologue_exit(drawing->level, drawing->world);
    float time = exit ? drawing_device(drawing, exit).time : 0;
    for (int i = 0; i < RAIDERS; i++) {
        float seen = time - 0.35f * (float)(i * 4 % RAIDERS);
        float x = 34 - 1.5f * seen + 7 * noise_at(8, (float)i, 0.5f);
        float z = -15 + 2.4f * (float)i + 2 * noise_at(9, (float)i, 0.5f);
        Vec3 torch = v3(x, sand_height(x, z) + 2 + 0.1f * sinf(7 * seen), z);
        Colour dark = colour_faded(v4(0.03f, 0.02f, 0.03f, 1), ramp(0, 0.6f, seen));
        for (int part = 0; part < 7; part++) { // a cloaked man, from his head down
            sprite_draw(drawing->pen, SPRITE_DISC,
                        vec3_add(torch, v3(0, -0.3f - 0.26f * (float)part, 0.5f)),
                        part == 0 ? 0.28f : 0.42f + 0.02f * (float)part, 0, dark);
        }
        float flame = ramp(0, 0.4f, seen) * (1 + 0.2f * noise_at((uint32_t)i, 8 * seen, 0));
        sprite_draw(drawing->pen, SPRITE_GLOW, torch, 1.5f * flame, 0, v4(0.9f, 0.3f, 0.06f, 0));
        sprite_draw(drawing->pen, SPRITE_FLAME, torch, 0.4f * flame, 0, v4(1, 0.7f, 0.3f, 0));
    }
}

static void draw(void *own, const Drawing *drawing) {
    const DigView *view = own;
    const Assets *assets = drawing->assets;
    Instance set = instance_at(v3(0, 0, 0), 0, 1);
    mesh_draw(drawing->renderer, view->wall,
              (Material){assets->images[IMAGE_DIG_WALL], v3(1, 1, 1)});
    shape_draw_scenery(drawing->renderer, assets->shapes[SHAPE_DIG], &set, 1, 0);
    draw_palms(drawing);
    mesh_draw(drawing->renderer, view->sand, (Material){assets->images[IMAGE_SAND], v3(1, 1, 1)});
    renderer_draw_sky(drawing->renderer, NULL);
    draw_stars(drawing);
    draw_fire(drawing);
    draw_raiders(drawing);
}

static bool shows(const void *own, const Drawing *drawing, Vec3 point) {
    (void)own, (void)drawing, (void)point;
    return true;
}

static Vec3 tint(const Drawing *drawing, Vec3 point) {
    (void)drawing, (void)point;
    return v3(1.5f, 1.3f, 1);
}

const GroundView DIG_VIEW = {open_view, begin, shows, tint, draw};
