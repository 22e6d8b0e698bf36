#include "engine/render/simplify.h"

typedef struct {
    uint64_t key; // 0 while empty
    uint32_t vertex;
    float off_centre;
    Vec3 sum;
    float count;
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
    int count = 0;
    for (Cube **of = homes; of + 3 <= homes + part->index_count; of += 3) {
        for (int i = 0; i < 3 && of[0] != of[1] && of[1] != of[2] && of[2] != of[0]; i++) {
            indices[count++] = of[i]->vertex;
        }
    }
    arena_release(&scratch);
    return count;
}
