#include "games/tale/view/island/ground.h"

#include "engine/render/mesh.h"

enum {
    CHUNK_CELLS = 16,
    CHUNKS = TERRAIN_CELLS / CHUNK_CELLS, // along each side
    DETAILS = 3,                          // each with cells twice the width of the last
    CHUNK_VERTICES = 17 * 17 + 11 * 11 + 7 * 7,
    SEA_ARCS = 16,
    ARC_SPOKES = 8,
};

static const float TEXTURE_WIDTH = 5; // metres
static const float SKIRT_DEPTH = 1.5f;
static const float DETAIL_REACH[DETAILS - 1] = {48, 105};
static const float FINENESS[QUALITY_COUNT] = {0.72f, 1, 2}; // multiplies those
static const float SEA_RINGS[] = {-1.5f, 0.4f, 2.2f, 6,
                                  14,    30,   70,   900}; // metres out from the coast

typedef struct {
    Sphere bounds;
    float top; // its greatest height
    bool has_land;
    int first_index[DETAILS + 1]; // the last is where the chunk ends
} Chunk;

typedef struct {
    Vec3 colour;
    float fertility;
} Soil;

struct Ground {
    const Terrain *terrain;
    Mesh *land, *sea;
    Soil soil[TERRAIN_POINTS][TERRAIN_POINTS];
    Chunk chunks[CHUNKS * CHUNKS];
};

static Vec3 point_at(const Terrain *terrain, int x, int z) {
    return v3((float)x * TERRAIN_CELL - TERRAIN_HALF_WIDTH, terrain->heights[z][x],
              (float)z * TERRAIN_CELL - TERRAIN_HALF_WIDTH);
}

static int index_near(float coordinate) {
    return int_clamp((int)roundf((coordinate + TERRAIN_HALF_WIDTH) / TERRAIN_CELL), 0,
                     TERRAIN_CELLS);
}

static Soil soil_at(const Terrain *terrain, Vec3 point) {
    float patches = noise_at(71, point.x / 9, point.z / 9);
    float speckle = noise_at(72, point.x / 2.7f, point.z / 2.7f);
    float tundra = terrain_tundra(terrain, point);
    float from_lake = terrain->lake.radius > 0
                          ? flat_distance(point, terrain->lake.middle) - terrain->lake.radius
                          : FLT_MAX;
    Vec3 meadow = vec3_lerp(v3(0.045f, 0.07f, 0.038f), v3(0.12f, 0.115f, 0.055f),
                            smooth_ramp(-0.4f, 0.6f, patches));
    Vec3 heath = vec3_lerp(v3(0.07f, 0.08f, 0.055f), v3(0.15f, 0.125f, 0.08f),
                           smooth_ramp(-0.6f, 0.3f, patches));
    Soil soil = {vec3_lerp(meadow, heath, tundra), (1 - 0.4f * tundra) * ramp(-1, 0.2f, speckle)};

    const struct {
        Vec3 colour;
        float cover;
    } LAYERS[] = {
        {v3(0.36f, 0.41f, 0.46f), tundra * ramp(22, 34, terrain_arena_distance(terrain, point)) *
                                      smooth_ramp(0.35f, 0.7f, 0.25f * speckle - patches)},
        {v3(0.11f, 0.11f, 0.12f), smooth_ramp(0.9f, 0.8f, terrain_normal(terrain, point).y)},
        {v3(0.3f, 0.235f, 0.17f),
         smooth_ramp(2.3f, 0.6f, terrain_trail_distance(terrain, point) + 0.4f * speckle)},
        {v3(0.36f, 0.41f, 0.46f), smooth_ramp(5, 1, from_lake + 1.5f * speckle)},
        {v3(0.3f, 0.27f, 0.21f), smooth_ramp(1.5f, 0.9f, point.y + 0.25f * patches)},
        {v3(0.09f, 0.09f, 0.085f), smooth_ramp(0.35f, 0.05f, point.y)},
    }; // snow, bare rock, trail, the lake's shore, dry sand, wet sand
    for (int i = 0; i < COUNT_OF(LAYERS); i++) {
        soil.colour = vec3_lerp(soil.colour, LAYERS[i].colour, LAYERS[i].cover);
        soil.fertility *= 1 - LAYERS[i].cover;
    }
    soil.colour = vec3_scale(soil.colour, 1 + 0.25f * speckle);
    return soil;
}

static void shade_around(Ground *ground, Vec3 centre, float radius, float depth, float bareness) {
    for (int z = index_near(centre.z - radius); z <= index_near(centre.z + radius); z++) {
        for (int x = index_near(centre.x - radius); x <= index_near(centre.x + radius); x++) {
            float distance = flat_distance(point_at(ground->terrain, x, z), centre);
            float cover = smooth_ramp(radius, radius / 3, distance);
            Soil *soil = &ground->soil[z][x];
            soil->colour = vec3_scale(soil->colour, 1 - depth * cover);
            soil->fertility *= 1 - bareness * cover;
        }
    }
}

static void paint(Ground *ground, const Island *island) {
    for (int z = 0; z < TERRAIN_POINTS; z++) {
        for (int x = 0; x < TERRAIN_POINTS; x++) {
            ground->soil[z][x] = soil_at(ground->terrain, point_at(ground->terrain, x, z));
        }
    }
    for (const Patch *patch = island->clearings; patch < island->clearings + island->clearing_count;
         patch++) {
        if (patch->is_trodden) { // widely, since the soil is known only every two metres
            shade_around(ground, patch->from, 3 * patch->radius, 0.15f, 1);
        }
    }
    for (const Prop *prop = island->props; prop < island->props + island->prop_count; prop++) {
        if (prop_is_tree(prop->kind)) {
            // Under the boughs, and a little way along the moon's shadow.
            shade_around(ground, prop->position, 3.6f * prop->scale, 0.55f, 0.5f);
            shade_around(ground, vec3_add(prop->position, v3(-1, 0, 5)), 4 * prop->scale, 0.25f, 0);
        } else if (prop->kind == PROP_CAVE) {
            shade_around(ground, vec3_add(prop->position, v3(0, 0, -3)), 13, 0.6f, 1);
        } else if (prop->kind == PROP_TEMPLE) {
            shade_around(ground, prop->position, 19, 0.4f, 1);
        } else {
            shade_around(ground, prop->position, 1 + 1.6f * prop->scale, 0.35f, 0);
        }
    }
}

// The outermost vertices of a coarse one hang below its edge, to hide the crack between it and a
// finer one, which is always nearer.
static void add_land_patch(Ground *ground, int first_x, int first_z, int stride) {
    int cells = CHUNK_CELLS / stride;
    int margin = stride > 1;
    Vertex *vertex = mesh_add_patch(ground->land, cells + 1 + 2 * margin, cells + 1 + 2 * margin);
    for (int row = -margin; row <= cells + margin; row++) {
        for (int column = -margin; column <= cells + margin; column++) {
            int x = first_x + stride * int_clamp(column, 0, cells);
            int z = first_z + stride * int_clamp(row, 0, cells);
            Vec3 point = point_at(ground->terrain, x, z);
            bool skirt = row < 0 || column < 0 || row > cells || column > cells;
            *vertex++ = vertex_make(vec3_raised(point, skirt ? -SKIRT_DEPTH : 0),
                                    terrain_normal(ground->terrain, point),
                                    v2(point.x / TEXTURE_WIDTH, point.z / TEXTURE_WIDTH),
                                    glms_vec4(ground->soil[z][x].colour, 1));
        }
    }
}

static void build_chunk(Ground *ground, Chunk *chunk, int first_x, int first_z) {
    Vec3 middle = point_at(ground->terrain, first_x + CHUNK_CELLS / 2, first_z + CHUNK_CELLS / 2);
    chunk->bounds = (Sphere){middle, 0.8f * CHUNK_CELLS * TERRAIN_CELL};
    chunk->has_land = terrain_inland(ground->terrain, middle) > -chunk->bounds.radius - 8;
    chunk->top = middle.y;
    for (int i = 0; i < (CHUNK_CELLS + 1) * (CHUNK_CELLS + 1); i++) {
        chunk->top = glm_max(chunk->top, ground->terrain->heights[first_z + i / (CHUNK_CELLS + 1)]
                                                                 [first_x + i % (CHUNK_CELLS + 1)]);
    }
    for (int detail = 0; detail < DETAILS && chunk->has_land; detail++) {
        chunk->first_index[detail] = ground->land->index_count;
        add_land_patch(ground, first_x, first_z, 1 << detail);
    }
    chunk->first_index[DETAILS] = ground->land->index_count;
}

// A wedge of the sea, from the coast to the horizon.
static void add_arc(Ground *ground, int arc) {
    enum { SPOKES = SEA_ARCS * ARC_SPOKES };
    Vertex *vertex = mesh_add_patch(ground->sea, ARC_SPOKES + 1, COUNT_OF(SEA_RINGS));
    for (int ring = 0; ring < COUNT_OF(SEA_RINGS); ring++) {
        for (int spoke = arc * ARC_SPOKES; spoke <= (arc + 1) * ARC_SPOKES; spoke++) {
            Vec3 outward = direction_of(TAU * (float)(spoke % SPOKES) / SPOKES, 0);
            float out = SEA_RINGS[ring];
            *vertex++ = vertex_make(
                vec3_scale(outward, terrain_inland(ground->terrain, outward) + 1 + out),
                v3(0, 1, 0), v2(0, 0), v4(ramp(2.2f, 0.4f, out), 0, 0, sqrtf(ramp(-1.5f, 6, out))));
        }
    }
}

Ground *ground_new(Arena *arena, const Island *island) {
    Ground *ground = ARENA_NEW(arena, Ground, 1);
    ground->terrain = &island->terrain;
    ground->land = mesh_new(arena, CHUNKS * CHUNKS * CHUNK_VERTICES);
    ground->sea = mesh_new(arena, SEA_ARCS * (ARC_SPOKES + 1) * COUNT_OF(SEA_RINGS));
    paint(ground, island);
    for (int i = 0; i < CHUNKS * CHUNKS; i++) {
        build_chunk(ground, &ground->chunks[i], i % CHUNKS * CHUNK_CELLS, i / CHUNKS * CHUNK_CELLS);
    }
    for (int arc = 0; arc < SEA_ARCS; arc++) {
        add_arc(ground, arc);
    }
    return ground;
}

float ground_fertility(const Ground *ground, Vec3 point) {
    return ground->soil[index_near(point.z)][index_near(point.x)].fertility;
}

Vec3 ground_colour(const Ground *ground, Vec3 point) {
    return ground->soil[index_near(point.z)][index_near(point.x)].colour;
}

void ground_draw_land(Ground *ground, const Drawing *drawing, const Skyline *skyline, float from,
                      float to) {
    Ranked seen[CHUNKS * CHUNKS];
    int count = 0;
    for (int i = 0; i < CHUNKS * CHUNKS; i++) {
        const Chunk *chunk = &ground->chunks[i];
        Vec3 middle = chunk->bounds.centre;
        float distance = flat_distance(middle, drawing->camera->eye);
        if (chunk->has_land && distance >= from && distance < to &&
            camera_sees(drawing->camera, chunk->bounds) &&
            !skyline_hides(skyline, v3(middle.x, chunk->top, middle.z),
                           0.71f * CHUNK_CELLS * TERRAIN_CELL)) {
            seen[count++] = (Ranked){distance, i};
        }
    }
    rank_nearest_first(seen, count);
    // The texture's mean is half of white, which is a quarter of the light. From afar that is all
    // there is to see of it.
    Material turf = {drawing->assets->images[IMAGE_GROUND], v3(4, 4, 4), .mipmap = 1};
    Material far_turf = {NULL, v3(1, 1, 1)};
    float finer = FINENESS[renderer_quality(drawing->renderer)];
    for (int i = 0; i < count; i++) {
        float distance = seen[i].distance / finer;
        int detail = (distance > DETAIL_REACH[0]) + (distance > DETAIL_REACH[1]);
        const int *first = &ground->chunks[seen[i].index].first_index[detail];
        turf.nearest = seen[i].distance - 0.71f * CHUNK_CELLS * TERRAIN_CELL;
        mesh_draw_part(drawing->renderer, ground->land, detail > 0 ? far_turf : turf, first[0],
                       first[1] - first[0]);
    }
}

static bool sees_arc(const Ground *ground, const Camera *camera, const Skyline *skyline, int arc) {
    const int per_ring = ARC_SPOKES + 1;
    const Vertex *vertex = ground->sea->vertices + arc * per_ring * COUNT_OF(SEA_RINGS);
    Vec3 coast = vertex[ARC_SPOKES / 2].position;
    float radius = flat_distance(vertex[0].position, vertex[ARC_SPOKES].position);
    // From inland, the sea is behind any ground that rises above the eye.
    if (skyline_hides(skyline, v3(coast.x, skyline->eye.y, coast.z), radius)) {
        return false;
    }
    Vec3 offing = vertex[per_ring * (COUNT_OF(SEA_RINGS) - 1) + ARC_SPOKES / 2].position;
    return camera_sees(camera, (Sphere){coast, radius}) ||
           camera_sees(camera, (Sphere){vec3_lerp(coast, offing, 0.12f), 2 * radius}) ||
           camera_sees(camera, (Sphere){vec3_lerp(coast, offing, 0.6f), 420});
}

void ground_draw_sea(Ground *ground, const Drawing *drawing, const Skyline *skyline) {
    Material water = {drawing->assets->images[IMAGE_WATER], v3(0.004f, 0.012f, 0.018f),
                      FINISH_WATER, true};
    int per_arc = ground->sea->index_count / SEA_ARCS;
    for (int arc = 0; arc < SEA_ARCS; arc++) {
        if (sees_arc(ground, drawing->camera, skyline, arc)) {
            mesh_draw_part(drawing->renderer, ground->sea, water, arc * per_arc, per_arc);
        }
    }
}
