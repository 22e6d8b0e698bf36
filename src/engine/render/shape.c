#include "engine/render/shape.h"

#include "engine/render/simplify.h"
#include "engine/render/vertices.h"

#include <string.h>

static const float LEAST_AREA = 0.7f; // of the whole, or leaves and chains would wither away

const float SHAPE_TOLERANCES[SHAPE_DETAILS] = {0,         1.0f / 440, 1.0f / 190,
                                               1.0f / 90, 1.0f / 45,  1.0f / 22};

bool shape_needs_mapping(const ModelPart *part) {
    return part->alpha != ALPHA_OPAQUE || part->unlit ||
           part->maps[MODEL_MAP_COLOUR].sampling.sharp || part->maps[MODEL_MAP_EMISSIVE].size > 0 ||
           part->maps[MODEL_MAP_SURFACE].size > 0;
}

// Simplifying would scramble an atlas of sharp pixels, and close up holes.
static bool can_simplify(const Model *model, const ModelPart *part) {
    return model->index_count >= SHAPE_LEAST_TO_SIMPLIFY && part->alpha == ALPHA_OPAQUE &&
           !part->maps[MODEL_MAP_COLOUR].sampling.sharp;
}

static void upload(Shape *shape, Arena *arena, const uint32_t *indices, int count) {
    const Model *model = &shape->model;
    Buffers *buffers = vertices_new(arena);
    vertices_upload(buffers, model->vertices, model->vertex_count, indices, count);
    if (model->map_uvs) {
        vertices_add_map_uvs(buffers, model->map_uvs, model->vertex_count);
    }
    shape->buffers = buffers;
}

static size_t most_indices(const Model *model) {
    size_t room = 0;
    for (int i = 0; i < model->part_count; i++) {
        room += SHAPE_DETAILS * (size_t)model->parts[i].index_count;
    }
    return room;
}

static float area_of(const Model *model, const uint32_t *indices, int count) {
    float area = 0;
    for (int i = 0; i + 3 <= count; i += 3) {
        Vec3 corner = model->vertices[indices[i]].position;
        area += vec3_norm(vec3_cross(vec3_sub(model->vertices[indices[i + 1]].position, corner),
                                     vec3_sub(model->vertices[indices[i + 2]].position, corner)));
    }
    return area / 2;
}

static void make_details(Shape *shape, Arena *arena) {
    const Model *model = &shape->model;
    Arena scratch = {0};
    uint32_t *indices = ARENA_NEW(&scratch, uint32_t, most_indices(model));
    int count = 0;
    shape->runs = arena_alloc(arena, (size_t)model->part_count, sizeof *shape->runs);
    for (int i = 0; i < model->part_count; i++) {
        const ModelPart *part = &model->parts[i];
        IndexRun *runs = shape->runs[i];
        Arena work = {0};
        Simplifier *simplifier =
            can_simplify(model, part) ? simplifier_new(&work, model, part) : NULL;
        memcpy(indices + count, model->indices + part->first_index,
               (size_t)part->index_count * sizeof *indices);
        float least_area = LEAST_AREA * area_of(model, indices + count, part->index_count);
        runs[0] = (IndexRun){count, part->index_count};
        count += part->index_count;
        for (int detail = 1; detail < SHAPE_DETAILS; detail++) {
            int kept = simplifier ? simplifier_run(simplifier,
                                                   SHAPE_TOLERANCES[detail] * shape->bounds.radius,
                                                   indices + count)
                                  : part->index_count;
            bool is_worth_it = 10 * (int64_t)kept < 9 * (int64_t)runs[detail - 1].index_count &&
                               area_of(model, indices + count, kept) > least_area;
            runs[detail] = is_worth_it ? (IndexRun){count, kept} : runs[detail - 1];
            count += is_worth_it ? kept : 0;
        }
        arena_release(&work);
    }
    shape->indices =
        memcpy(ARENA_NEW(arena, uint32_t, count), indices, (size_t)count * sizeof *indices);
    upload(shape, arena, indices, count);
    arena_release(&scratch);
}

Shape *shape_trim(Arena *arena, const Shape *whole,
                  bool (*is_hidden)(const void *context, const Vec3 corners[3]),
                  const void *context) {
    const Model *model = &whole->model;
    Shape *shape = memcpy(ARENA_NEW(arena, Shape, 1), whole, sizeof *whole);
    Arena scratch = {0};
    uint32_t *indices = ARENA_NEW(&scratch, uint32_t, most_indices(model));
    int count = 0;
    shape->runs = arena_alloc(arena, (size_t)model->part_count, sizeof *shape->runs);
    shape->indices = NULL;
    for (int i = 0; i < model->part_count * SHAPE_DETAILS; i++) {
        const IndexRun *run = &whole->runs[i / SHAPE_DETAILS][i % SHAPE_DETAILS];
        IndexRun *kept = &shape->runs[i / SHAPE_DETAILS][i % SHAPE_DETAILS];
        if (i % SHAPE_DETAILS > 0 && run->first_index == run[-1].first_index) {
            *kept = kept[-1];
            continue;
        }
        kept->first_index = count;
        for (int k = 0; k + 3 <= run->index_count; k += 3) {
            const uint32_t *corners = whole->indices + run->first_index + k;
            if (!is_hidden(context, (Vec3[]){model->vertices[corners[0]].position,
                                             model->vertices[corners[1]].position,
                                             model->vertices[corners[2]].position})) {
                memcpy(indices + count, corners, 3 * sizeof *indices);
                count += 3;
            }
        }
        kept->index_count = count - kept->first_index;
    }
    shape->buffers = vertices_borrow(arena, whole->buffers, indices, count);
    arena_release(&scratch);
    return shape;
}

static bool load_maps(const Texture *textures[MODEL_MAP_COUNT], Arena *arena, const ModelPart *part,
                      const char *path, Error *error) {
    for (int kind = 0; kind < MODEL_MAP_COUNT; kind++) {
        const ModelMap *map = &part->maps[kind];
        if (map->size > 0) {
            Texture *texture = texture_decode(arena, (Bytes){map->file, (size_t)map->size}, path,
                                              TEXTURE_TILED, error);
            if (!texture) {
                return false;
            }
            texture_set_sampling(texture, map->sampling);
            textures[kind] = texture;
        }
    }
    return true;
}

Shape *shape_load(Arena *arena, const char *path, Error *error) {
    Shape *shape = ARENA_NEW(arena, Shape, 1);
    Model *model = &shape->model;
    if (!model_load(model, arena, path, error)) {
        return NULL;
    }
    shape->bounds = model_bounds(model);
    shape->maps = arena_alloc(arena, (size_t)model->part_count, sizeof *shape->maps);
    for (int i = 0; i < model->part_count; i++) {
        if (!load_maps(shape->maps[i], arena, &model->parts[i], path, error)) {
            return NULL;
        }
    }
    make_details(shape, arena);
    return shape;
}
