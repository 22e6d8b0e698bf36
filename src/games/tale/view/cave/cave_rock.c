#include "games/tale/view/cave/cave_rock.h"

#include "engine/render/mesh.h"
#include "games/tale/view/cave/crystals.h"

enum {
    CHUNK_CELLS = 8,
    CHUNK_POINTS = CHUNK_CELLS + 1,
    CHUNKS_X = (CAVE_POINTS_X - 1) / CHUNK_CELLS,
    CHUNKS = CHUNKS_X * ((CAVE_POINTS_Z - 1) / CHUNK_CELLS),
};

enum { LAYER_GRAVEL, LAYER_STONE, LAYERS };
enum { FINE, COARSE, DETAILS };

static const float TEXTURE_WIDTH = 5;        // metres
static const float BAKED_RANGE = 3;          // the brightest light that a vertex can hold
static const float COARSE_TOLERANCE = 0.16f; // metres
static const float FINE_WITHIN[QUALITY_COUNT] = {4, 15, CAVE_SEEN_WITHIN}; // to its nearest edge

typedef struct {
    Sphere bounds;
    int first_index[LAYERS][DETAILS + 1]; // the last is where it ends
} Chunk;

struct CaveRock {
    Mesh *meshes[LAYERS];
    Chunk chunks[CHUNKS];
};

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
    float shade = 1 + 0.55f * noise_at(51, point.x / 2.3f, point.z / 2.3f) + 1.8f * bulge;
    point = vec3_along(point, normal, bulge);
    Vec3 light = vec3_scale(crystals_light(cave, point, normal), shade / BAKED_RANGE);
    const Crossing *chasm = cave_chasm_at(cave, point);
    if (chasm && up > 0) { // the fire at the bottom shows where the floor ends
        bool is_gulf = chasm->length > CAVE_LONGEST_JUMP; // whose far wall would pass for a floor
        float depth = chasm->middle.y - point.y;
        light = vec3_along(vec3_scale(light, is_gulf ? ramp(3, -1, depth) : 1), v3(1, 0.22f, 0.04f),
                           0.5f * ramp(0.2f, is_gulf ? 24 : 3, depth));
    }
    return vertex_make(point, normal, v2(0, 0), glms_vec4(glms_vec3_clamp(light, 0, 1), 1));
}

// A cell takes its texture from the side that it most nearly faces, so that no wall stretches it.
static void add_cell(CaveRock *rock, int level_layer, const Vertex *const corners[4]) {
    Vec3 facing = glms_vec3_abs(vec3_cross(vec3_sub(corners[3]->position, corners[0]->position),
                                           vec3_sub(corners[2]->position, corners[1]->position)));
    bool is_level = 1.2f * facing.y > glm_max(facing.x, facing.z);
    Vertex *vertex = mesh_add_patch(rock->meshes[is_level ? level_layer : LAYER_STONE], 2, 2);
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

static void build_chunk(CaveRock *rock, const Cave *cave, Chunk *chunk, int first_x, int first_z) {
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

    for (int layer = 0; layer < LAYERS; layer++) {
        chunk->first_index[layer][FINE] = rock->meshes[layer]->index_count;
    }
    for (int z = 0; z < CHUNK_CELLS; z++) {
        for (int x = 0; x < CHUNK_CELLS; x++) {
            if (is_hollow(cave, first_x + x, first_z + z)) {
                add_cell(rock, LAYER_GRAVEL,
                         (const Vertex *[]){&floor[z][x], &floor[z][x + 1], &floor[z + 1][x],
                                            &floor[z + 1][x + 1]});
                add_cell(rock, LAYER_STONE,
                         (const Vertex *[]){&ceiling[z][x], &ceiling[z + 1][x], &ceiling[z][x + 1],
                                            &ceiling[z + 1][x + 1]});
            }
        }
    }
    for (int layer = 0; layer < LAYERS; layer++) {
        int *first = chunk->first_index[layer];
        first[COARSE] = rock->meshes[layer]->index_count;
        mesh_add_coarser(rock->meshes[layer], first[FINE], COARSE_TOLERANCE);
        first[DETAILS] = rock->meshes[layer]->index_count;
    }
    Vec3 low = floor[0][0].position;
    Vec3 high = low;
    for (int i = 0; i < CHUNK_POINTS * CHUNK_POINTS; i++) {
        Vec3 below = floor[i / CHUNK_POINTS][i % CHUNK_POINTS].position;
        Vec3 above = ceiling[i / CHUNK_POINTS][i % CHUNK_POINTS].position;
        above.y = glm_max(above.y, below.y);
        low = glms_vec3_minv(low, below);
        high = glms_vec3_maxv(high, above);
    }
    chunk->bounds = (Sphere){glms_vec3_center(low, high), vec3_distance(low, high) / 2};
}

bool cave_is_near(const Drawing *drawing, Sphere bounds) {
    return vec3_distance(bounds.centre, drawing->camera->eye) < CAVE_SEEN_WITHIN &&
           camera_sees(drawing->camera, bounds);
}

// The way winds, so most of what is near lies behind thick rock.
bool cave_rock_hides(const Drawing *drawing, Vec3 point, float radius) {
    const float stride = 2;
    const float depth = 3.5f;
    Vec3 eye = drawing->camera->eye;
    Vec3 way = flat_direction_to(eye, point);
    int strides = (int)((flat_distance(eye, point) - radius) / stride);
    for (int i = 1; i <= strides; i++) {
        if (cave_room(drawing->level->cave, vec3_along(eye, way, stride * (float)i)) <
            -glm_max(depth, radius * (float)i / (float)strides)) {
            return true;
        }
    }
    return false;
}

CaveRock *cave_rock_new(Arena *arena, const Cave *cave) {
    CaveRock *rock = ARENA_NEW(arena, CaveRock, 1);
    int hollow_cells = 0;
    for (int z = 0; z < CAVE_POINTS_Z - 1; z++) {
        for (int x = 0; x < CAVE_POINTS_X - 1; x++) {
            hollow_cells += is_hollow(cave, x, z);
        }
    }
    rock->meshes[LAYER_GRAVEL] = mesh_new(arena, 4 * hollow_cells);
    rock->meshes[LAYER_STONE] = mesh_new(arena, 8 * hollow_cells);
    for (int i = 0; i < CHUNKS; i++) {
        build_chunk(rock, cave, &rock->chunks[i], i % CHUNKS_X * CHUNK_CELLS,
                    i / CHUNKS_X * CHUNK_CELLS);
    }
    return rock;
}

void cave_rock_draw(CaveRock *rock, const Drawing *drawing) {
    static const ImageId IMAGES[LAYERS] = {IMAGE_GROUND, IMAGE_CAVE_ROCK};
    Ranked seen[CHUNKS];
    int count = 0;
    for (int i = 0; i < CHUNKS; i++) {
        const Chunk *chunk = &rock->chunks[i];
        if (chunk->bounds.radius > 0 && cave_is_near(drawing, chunk->bounds) &&
            !cave_rock_hides(drawing, chunk->bounds.centre,
                             0.75f * CHUNK_CELLS * CAVE_CELL + 1.6f)) {
            seen[count++] = (Ranked){flat_distance(chunk->bounds.centre, drawing->camera->eye), i};
        }
    }
    rank_nearest_first(seen, count);
    for (int i = 0; i < count * LAYERS; i++) {
        const Chunk *chunk = &rock->chunks[seen[i % count].index];
        int layer = LAYER_STONE - i / count; // the walls first, since they hide floor
        float nearest = seen[i % count].distance - 0.7f * CHUNK_CELLS * CAVE_CELL;
        bool is_far = nearest > FINE_WITHIN[renderer_quality(drawing->renderer)];
        const int *first = &chunk->first_index[layer][is_far ? COARSE : FINE];
        mesh_draw_part(drawing->renderer, rock->meshes[layer],
                       (Material){drawing->assets->images[IMAGES[layer]],
                                  glms_vec3_fill(BAKED_RANGE), FINISH_BAKED, .nearest = nearest,
                                  .mipmap = layer == LAYER_GRAVEL},
                       first[0], first[1] - first[0]);
    }
}
