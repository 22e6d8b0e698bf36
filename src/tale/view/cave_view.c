#include "tale/view/cave_view.h"

#include "render/mesh.h"
#include "tale/rules/beacon.h"
#include "tale/view/treasure.h"

enum {
    CHUNK_CELLS = 8,
    CHUNK_POINTS = CHUNK_CELLS + 1,
    CHUNKS_X = (CAVE_POINTS_X - 1) / CHUNK_CELLS,
    CHUNKS = CHUNKS_X * ((CAVE_POINTS_Z - 1) / CHUNK_CELLS),
    MOST_STALACTITES = 400,
};

static const float SEEN_WITHIN = 52;
static const float TEXTURE_WIDTH = 5;                                       // metres
static const float CRYSTAL_REACH[HUE_COUNT] = {13, 6.5f, 6.5f, 14, 14, 14}; // warnings stand close
static const float PILLAR_MODEL_HEIGHT = 10;
static const float BAKED_RANGE = 3; // the brightest light that a vertex can hold
static const Vec3 GLOOM = {{0.035f, 0.05f, 0.085f}};
static const Vec3 HUES[HUE_COUNT] = {[HUE_WAY] = {{0.16f, 0.55f, 1}},
                                     [HUE_CHASM] = {{1, 0.2f, 0.1f}},
                                     [HUE_LOW_PASSAGE] = {{0.2f, 1, 0.4f}},
                                     [HUE_CAVERN] = {{0.7f, 0.25f, 1}},
                                     {{1, 0.55f, 0.12f}},
                                     {{0.7f, 0.9f, 0.9f}}};

typedef struct {
    Sphere bounds;
    int first_index, index_count;
} Chunk;

struct CaveView {
    Mesh *rock;
    Chunk chunks[CHUNKS];
    int stalactite_count;
    Instance stalactites[MOST_STALACTITES];
    Instance instances[MOST_STALACTITES];
};

static Vec3 heart_of(const Crystal *crystal) {
    return vec3_raised(crystal->position, 1.1f * crystal->scale);
}

// With a zero normal, the light that falls on something that faces every way.
static Vec3 light_at(const Cave *cave, Vec3 point, Vec3 normal) {
    Vec3 light = vec3_scale(GLOOM, 1 + 0.4f * normal.y);
    for (const Crystal *crystal = cave->crystals; crystal < cave->crystals + cave->crystal_count;
         crystal++) {
        float reach = CRYSTAL_REACH[crystal->hue] * sqrtf(crystal->scale);
        float near = ramp(reach, 0, vec3_distance(point, heart_of(crystal)));
        if (near > 0) {
            float facing = 0.45f + 0.55f * vec3_dot(normal, direction_to(point, heart_of(crystal)));
            light = vec3_along(light, HUES[crystal->hue],
                               1.3f * near * near * near * glm_max(facing, 0.05f));
        }
    }
    return light;
}

Vec3 cave_view_tint(const Cave *cave, Vec3 point) {
    return glms_vec3_clamp(glms_vec3_adds(light_at(cave, point, v3(0, 0, 0)), 0.16f), 0, 1);
}

static float height_of(const CaveField field, int x, int z) {
    return field[int_clamp(z, 0, CAVE_POINTS_Z - 1)][int_clamp(x, 0, CAVE_POINTS_X - 1)];
}

// `up` is 1 for the floor and -1 for the ceiling. Walls are roughened, by less than Mark's radius.
static Vertex rock_vertex(const Cave *cave, const CaveField field, int x, int z, float up) {
    Vec3 point = v3((float)x * CAVE_CELL, field[z][x], (float)z * CAVE_CELL);
    Vec3 normal = vec3_normalize(
        vec3_scale(v3(height_of(field, x - 1, z) - height_of(field, x + 1, z), 2 * CAVE_CELL,
                      height_of(field, x, z - 1) - height_of(field, x, z + 1)),
                   up));
    Random random = random_at(up > 0, x, z);
    float steepness = ramp(0.85f, 0.5f, fabsf(normal.y));
    float bulge = random_between(&random, -0.3f, 0.3f) * steepness;
    float shade = 1 + 0.35f * noise_at(51, point.x / 2.3f, point.z / 2.3f) + 1.6f * bulge;
    point = vec3_along(point, normal, bulge);
    Vec3 light = vec3_scale(light_at(cave, point, normal), shade / BAKED_RANGE);
    return vertex_make(point, normal, v2(0, 0), glms_vec4(glms_vec3_clamp(light, 0, 1), 1));
}

// A cell takes its texture from the side that it most nearly faces, so that no wall stretches it.
static void add_cell(Mesh *rock, const Vertex *const corners[4]) {
    Vec3 facing = glms_vec3_abs(vec3_cross(vec3_sub(corners[3]->position, corners[0]->position),
                                           vec3_sub(corners[2]->position, corners[1]->position)));
    bool is_level = 1.2f * facing.y > glm_max(facing.x, facing.z);
    Vertex *vertex = mesh_add_patch(rock, 2, 2);
    for (int i = 0; i < 4; i++) {
        Vec3 point = vec3_scale(corners[i]->position, 1 / TEXTURE_WIDTH);
        vertex[i] = *corners[i];
        vertex[i].uv =
            is_level ? v2(point.x, point.z) : v2(facing.x > facing.z ? point.z : point.x, point.y);
    }
}

static bool is_hollow(const Cave *cave, int x, int z) {
    bool hollow = false;
    for (int i = 0; i < 4; i++) {
        hollow |= cave->ceiling[z + i / 2][x + i % 2] > cave->floor[z + i / 2][x + i % 2];
    }
    return hollow;
}

static void build_chunk(CaveView *view, const Cave *cave, Chunk *chunk, int first_x, int first_z) {
    Vertex floor[CHUNK_POINTS][CHUNK_POINTS];
    Vertex ceiling[CHUNK_POINTS][CHUNK_POINTS];
    bool hollow = false;
    for (int i = 0; i < CHUNK_CELLS * CHUNK_CELLS; i++) {
        hollow |= is_hollow(cave, first_x + i % CHUNK_CELLS, first_z + i / CHUNK_CELLS);
    }
    if (!hollow) {
        return;
    }
    for (int z = 0; z < CHUNK_POINTS; z++) {
        for (int x = 0; x < CHUNK_POINTS; x++) {
            floor[z][x] = rock_vertex(cave, cave->floor, first_x + x, first_z + z, 1);
            ceiling[z][x] = rock_vertex(cave, cave->ceiling, first_x + x, first_z + z, -1);
        }
    }
    Mesh *rock = view->rock;
    int first_vertex = rock->vertex_count;
    chunk->first_index = rock->index_count;
    for (int z = 0; z < CHUNK_CELLS; z++) {
        for (int x = 0; x < CHUNK_CELLS; x++) {
            if (is_hollow(cave, first_x + x, first_z + z)) {
                add_cell(rock, (const Vertex *[]){&floor[z][x], &floor[z][x + 1], &floor[z + 1][x],
                                                  &floor[z + 1][x + 1]});
                add_cell(rock, (const Vertex *[]){&ceiling[z][x], &ceiling[z + 1][x],
                                                  &ceiling[z][x + 1], &ceiling[z + 1][x + 1]});
            }
        }
    }
    chunk->index_count = rock->index_count - chunk->first_index;
    Vec3 low = floor[0][0].position;
    Vec3 high = low;
    for (int i = first_vertex; i < rock->vertex_count; i++) {
        low = glms_vec3_minv(low, rock->vertices[i].position);
        high = glms_vec3_maxv(high, rock->vertices[i].position);
    }
    chunk->bounds = (Sphere){glms_vec3_center(low, high), vec3_distance(low, high) / 2};
}

// They hang only where they are well clear of anyone's head.
static void hang_stalactites(CaveView *view, const Cave *cave) {
    Random random = {17};
    for (int tries = 0; tries < 9000 && view->stalactite_count < MOST_STALACTITES; tries++) {
        Vec3 point = v3(random_between(&random, 1, CAVE_POINTS_X - 2), 0, 0);
        point.z = random_between(&random, 1, CAVE_POINTS_Z - 2);
        point.y = cave_ceiling(cave, point) + 0.3f;
        float headroom = point.y - cave_floor(cave, point);
        float spare = (headroom - (cave_in_chamber(cave, point) ? 6 : 3.2f)) / 2;
        if (spare > 0.4f && cave_room(cave, point) > 0 && !cave_chasm_at(cave, point)) {
            float scale = glm_min(spare, 1.8f) * random_between(&random, 0.55f, 1);
            Instance *stalactite = &view->stalactites[view->stalactite_count++];
            *stalactite = instance_at(point, random_between(&random, 0, TAU), scale);
            stalactite->tint = light_at(cave, vec3_raised(point, -1.5f * scale), v3(0, 0, 0));
        }
    }
}

CaveView *cave_view_new(Arena *arena, const Cave *cave) {
    CaveView *view = ARENA_NEW(arena, CaveView, 1);
    int hollow_cells = 0;
    for (int z = 0; z < CAVE_POINTS_Z - 1; z++) {
        for (int x = 0; x < CAVE_POINTS_X - 1; x++) {
            hollow_cells += is_hollow(cave, x, z);
        }
    }
    view->rock = mesh_new(arena, 8 * hollow_cells);
    for (int i = 0; i < CHUNKS; i++) {
        build_chunk(view, cave, &view->chunks[i], i % CHUNKS_X * CHUNK_CELLS,
                    i / CHUNKS_X * CHUNK_CELLS);
    }
    hang_stalactites(view, cave);
    return view;
}

Atmosphere cave_view_atmosphere(const Drawing *drawing) {
    const Camera *camera = drawing->camera;
    Atmosphere deep = {.key_direction = vec3_normalize(vec3_raised(camera->right, 1.2f)),
                       .key_light = v3(0.7f, 0.7f, 0.7f),
                       .sky_light = v3(0.8f, 0.8f, 0.8f),
                       .ground_light = v3(0.55f, 0.55f, 0.55f),
                       .zenith = v3(0.002f, 0.006f, 0.016f),
                       .haze = 0.022f,
                       .time = drawing->time};
    atmosphere_add_lamp(&deep, camera->eye, (Lamp){camera->eye, 9, v3(0.1f, 0.065f, 0.03f)});
    atmosphere_add_lamp(
        &deep, camera->eye,
        (Lamp){vec3_raised(drawing->world->cave.altar, 2.6f), 11, v3(0.8f, 0.48f, 0.16f)});
    return deep;
}

static bool is_seen(const Drawing *drawing, Sphere bounds) {
    return vec3_distance(bounds.centre, drawing->camera->eye) < SEEN_WITHIN &&
           camera_sees(drawing->camera, bounds);
}

// The way winds, so most of what is near lies behind thick rock.
static bool is_behind_rock(const Drawing *drawing, Vec3 point, float radius) {
    const float stride = 2;
    const float depth = 3.5f;
    Vec3 eye = drawing->camera->eye;
    Vec3 way = flat_direction_to(eye, point);
    int strides = (int)((flat_distance(eye, point) - radius) / stride);
    for (int i = 1; i <= strides; i++) {
        if (cave_room(&drawing->world->cave, vec3_along(eye, way, stride * (float)i)) <
            -glm_max(depth, radius * (float)i / (float)strides)) {
            return true;
        }
    }
    return false;
}

bool cave_view_can_see(const Drawing *drawing, Vec3 point) {
    return cave_view_shows(drawing, point) && !is_behind_rock(drawing, point, 1);
}

bool cave_view_shows(const Drawing *drawing, Vec3 point) {
    return is_seen(drawing, (Sphere){point, 3});
}

static void draw_rock(CaveView *view, const Drawing *drawing) {
    Ranked seen[CHUNKS];
    int count = 0;
    for (int i = 0; i < CHUNKS; i++) {
        const Chunk *chunk = &view->chunks[i];
        if (chunk->index_count > 0 && is_seen(drawing, chunk->bounds) &&
            !is_behind_rock(drawing, chunk->bounds.centre,
                            0.75f * CHUNK_CELLS * CAVE_CELL + 1.6f)) {
            seen[count++] = (Ranked){flat_distance(chunk->bounds.centre, drawing->camera->eye), i};
        }
    }
    rank_nearest_first(seen, count);
    Material rock = {drawing->assets->images[IMAGE_CAVE_ROCK], glms_vec3_fill(BAKED_RANGE),
                     FINISH_BAKED};
    for (int i = 0; i < count; i++) {
        const Chunk *chunk = &view->chunks[seen[i].index];
        mesh_draw_part(drawing->renderer, view->rock, rock, chunk->first_index, chunk->index_count);
    }
}

// Draws those of the first `count` instances that are in view.
static void draw_seen(CaveView *view, const Drawing *drawing, ShapeId shape, const Instance *all,
                      int count) {
    const Shape *model = drawing->assets->shapes[shape];
    int seen = 0;
    for (int i = 0; i < count; i++) {
        Sphere bounds = {vec3_raised(all[i].position, model->bounds.centre.y * all[i].height),
                         model->bounds.radius * glm_max(all[i].width, all[i].height) + 0.5f};
        if (is_seen(drawing, bounds) && !is_behind_rock(drawing, bounds.centre, 2)) {
            view->instances[seen++] = all[i];
        }
    }
    shape_draw_scenery(drawing->renderer, model, view->instances, seen, 0);
}

static void draw_furnishings(CaveView *view, const Drawing *drawing) {
    const Cave *cave = &drawing->world->cave;
    Instance *all = view->instances;
    int columns = CAVE_BEACONS * CAVERN_COLUMNS;
    for (int i = 0; i < columns + cave->pillar_count; i++) {
        const Pillar *pillar = i < columns
                                   ? &cave->caverns[i / CAVERN_COLUMNS].columns[i % CAVERN_COLUMNS]
                                   : &cave->pillars[i - columns];
        all[i] =
            (Instance){pillar->base, (float)i, pillar->radius, pillar->height / PILLAR_MODEL_HEIGHT,
                       vec3_scale(cave_view_tint(cave, vec3_raised(pillar->base, 2)), 1.4f)};
    }
    draw_seen(view, drawing, SHAPE_CAVE_PILLAR, all, columns + cave->pillar_count);
    for (int i = 0; i < cave->crystal_count; i++) {
        const Crystal *crystal = &cave->crystals[i];
        all[i] = instance_at(crystal->position, crystal->yaw, crystal->scale);
        all[i].tint = vec3_scale(glms_vec3_adds(HUES[crystal->hue], 0.04f),
                                 1.05f + 0.15f * sinf(1.3f * drawing->time + (float)i));
    }
    draw_seen(view, drawing, SHAPE_CRYSTAL, all, cave->crystal_count);
    for (int i = 0; i < cave->moss_count; i++) {
        all[i] = instance_at(cave->moss[i], (float)i, 1.7f);
        all[i].tint = cave_view_tint(cave, cave->moss[i]);
    }
    draw_seen(view, drawing, SHAPE_HEALING_MOSS, all, cave->moss_count);
    draw_seen(view, drawing, SHAPE_STALACTITE, view->stalactites, view->stalactite_count);
}

// Sheets of darkness, one under another, so that a chasm reads as one from far off.
static void draw_depths(const Drawing *drawing) {
    const Cave *cave = &drawing->world->cave;
    for (const Crossing *chasm = cave->chasms; chasm < cave->chasms + cave->chasm_count; chasm++) {
        Vec3 along = vec3_scale(chasm->onward, chasm->length / 2 + 1);
        Vec3 across = vec3_scale(v3(chasm->onward.z, 0, -chasm->onward.x), 6);
        for (int sheet = 3; sheet > 0 && cave_view_shows(drawing, chasm->middle); sheet--) {
            quads_add_sprite(drawing->pen.quads, NULL, (Rect){0},
                             vec3_raised(chasm->middle, -0.22f * (float)sheet), across, along,
                             v4(0, 0, 0, 0.33f * (float)sheet));
        }
    }
}

static void draw_glows(const Drawing *drawing) {
    const Cave *cave = &drawing->world->cave;
    Vec3 eye = drawing->camera->eye;
    for (const Crystal *crystal = cave->crystals; crystal < cave->crystals + cave->crystal_count;
         crystal++) {
        float distance = vec3_distance(heart_of(crystal), eye);
        float strength =
            0.5f * ramp(3, 7, distance) * ramp(SEEN_WITHIN, SEEN_WITHIN - 10, distance);
        if (strength > 0) {
            sprite_draw(drawing->pen, SPRITE_GLOW,
                        vec3_toward(heart_of(crystal), eye, crystal->scale), 1.5f * crystal->scale,
                        0, colour_faded(glms_vec4(HUES[crystal->hue], 0), strength));
        }
    }
    for (int i = 0; i < cave->moss_count; i++) {
        sprite_draw(drawing->pen, SPRITE_GLOW, vec3_raised(cave->moss[i], 0.6f), 1, 0,
                    v4(0.6f, 0.2f, 0.32f, 0));
    }
}

// A low wall of flame, which can be seen to be low enough to jump.
static void draw_shockwave(const Drawing *drawing, const Shockwave *wave) {
    const float height = drawing->world->tuning.shockwave.height;
    int flames = wave->live ? int_clamp((int)(11 * wave->radius), 12, 260) : 0;
    for (int i = 0; i < flames; i++) {
        Vec3 foot =
            vec3_along(wave->centre, direction_of(TAU * (float)i / (float)flames, 0), wave->radius);
        float flicker = 1 + 0.3f * noise_at((uint32_t)i, 12 * drawing->time, 0);
        if (cave_room(&drawing->world->cave, foot) > 0) {
            foot = cave_ground(&drawing->world->cave, foot);
            sprite_draw(drawing->pen, SPRITE_FLAME, vec3_raised(foot, 0.7f * height),
                        1.2f * height * flicker, 0, v4(1, 0.5f, 0.12f, 0.2f));
        }
    }
}

void cave_view_draw(CaveView *view, const Drawing *drawing, const State *state) {
    Vec3 altar = drawing->world->cave.altar;
    treasure_draw(drawing, altar, PI + 0.5f);
    draw_furnishings(view, drawing);
    draw_rock(view, drawing);
    draw_depths(drawing);
    draw_glows(drawing);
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
