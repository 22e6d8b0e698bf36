#include "engine/render/simplify.h"

typedef struct {
    uint64_t key; // 0 while empty
    uint32_t vertex;
    float off_centre;
    Vec3 sum;
    float count;
    bool on_seam, on_large_triangle;
} Cube;

static Cube *find_cube(Cube *cubes, size_t count, Vec3 point, float grain) {
    uint64_t key = 1;
    for (int axis = 0; axis < 3; axis++) {
        key = key << 20 | (uint64_t)glm_clamp(point.raw[axis] / grain + 5e5f, 0, 1e6f);
    }
    size_t index = (size_t)((key * 0x9E3779B97F4A7C15u) >> 32) % count;
    while (cubes[index].key != key && cubes[index].key != 0) {
        index = (index + 1) % count;
    }
    cubes[index].key = key;
    return &cubes[index];
}

// A cube lies on a seam if its vertices are farther apart on the map than its size can explain.
static void find_seams(const Model *model, const ModelPart *part, float grain, Cube **homes) {
    const uint32_t *corners = model->indices + part->first_index;
    float length = FLT_MIN;
    float length_on_map = 0;
    for (int i = 0; i < part->index_count - part->index_count % 3; i++) {
        const Vertex *from = &model->vertices[corners[i]];
        const Vertex *to = &model->vertices[corners[i - i % 3 + (i + 1) % 3]];
        float edge = vec3_distance(from->position, to->position);
        homes[i]->on_large_triangle |= edge > 1.5f * grain;
        length += edge;
        length_on_map += glms_vec2_distance(from->uv, to->uv);
    }
    for (int i = 0; i < part->index_count; i++) {
        const Vertex *own = &model->vertices[corners[i]];
        const Vertex *stand_in = &model->vertices[homes[i]->vertex];
        float explained =
            2 * vec3_distance(own->position, stand_in->position) * length_on_map / length;
        homes[i]->on_seam |= glms_vec2_distance(own->uv, stand_in->uv) > explained;
    }
}

int simplify_part(const Model *model, const ModelPart *part, float grain, uint32_t *indices) {
    Arena scratch = {0};
    size_t cube_count = 2 * (size_t)int_min(model->vertex_count, part->index_count) + 1;
    Cube *cubes = ARENA_NEW(&scratch, Cube, cube_count);
    Cube **homes = ARENA_NEW(&scratch, Cube *, part->index_count);
    const uint32_t *corners = model->indices + part->first_index;
    for (int i = 0; i < part->index_count; i++) {
        Vec3 point = model->vertices[corners[i]].position;
        Cube *cube = homes[i] = find_cube(cubes, cube_count, point, grain);
        *cube = (Cube){cube->key, corners[i], FLT_MAX, vec3_add(cube->sum, point), cube->count + 1};
    }
    // The vertex nearest to their mean stands for all in a cube.
    for (int i = 0; i < part->index_count; i++) {
        Cube *cube = homes[i];
        float off_centre = vec3_distance(model->vertices[corners[i]].position,
                                         glms_vec3_divs(cube->sum, cube->count));
        cube->vertex = off_centre < cube->off_centre ? corners[i] : cube->vertex;
        cube->off_centre = glm_min(off_centre, cube->off_centre);
    }
    if (part->keeps_seams) {
        find_seams(model, part, grain, homes);
    }
    // Merging across a seam would smear the whole map over a triangle, which shows if that is
    // large.
    int count = 0;
    for (int first = 0; first + 3 <= part->index_count; first += 3) {
        uint32_t *merged = &indices[count];
        for (int i = 0; i < 3; i++) {
            const Cube *cube = homes[first + i];
            merged[i] =
                cube->on_seam && cube->on_large_triangle ? corners[first + i] : cube->vertex;
        }
        count += merged[0] != merged[1] && merged[1] != merged[2] && merged[2] != merged[0] ? 3 : 0;
    }
    arena_release(&scratch);
    return count;
}
