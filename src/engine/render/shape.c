#include "engine/render/shape.h"

#include "engine/render/queue.h"
#include "engine/render/shadows.h"
#include "engine/render/simplify.h"
#include "engine/render/vertices.h"

#include "engine/core/matrix.h"
#include <string.h>

enum { LEAST_INDICES_TO_SIMPLIFY = 3 * 400 };

// A shape's coarser details merge its vertices within these shares of its radius, and are drawn
// once that is no more than so many pixels.
static const float GRAINS[SHAPE_DETAILS] = {0, 1.0f / 36, 1.0f / 18, 1.0f / 9};
static const float GRAIN_PIXELS[QUALITY_COUNT] = {3.5f, 3, 1};

// Whether it asks for more than the quick programs draw, which is an opaque colour under one smooth
// map.
static bool needs_mapping(const ModelPart *part) {
    return part->alpha != ALPHA_OPAQUE || part->unlit ||
           part->maps[MODEL_MAP_COLOUR].sampling.sharp || part->maps[MODEL_MAP_EMISSIVE].size > 0 ||
           part->maps[MODEL_MAP_SURFACE].size > 0;
}

// Merging vertices would scramble an atlas of sharp pixels, and close up holes.
static bool can_simplify(const Model *model, const ModelPart *part) {
    return model->index_count >= LEAST_INDICES_TO_SIMPLIFY && part->alpha == ALPHA_OPAQUE &&
           !part->maps[MODEL_MAP_COLOUR].sampling.sharp;
}

static void upload(Shape *shape, Arena *arena) {
    const Model *model = &shape->model;
    Arena scratch = {0};
    size_t room = (size_t)model->index_count;
    for (int i = 0; i < model->part_count; i++) {
        room += (SHAPE_DETAILS - 1) * (size_t)model->parts[i].index_count;
    }
    uint32_t *indices = ARENA_NEW(&scratch, uint32_t, room);
    int count = model->index_count;
    memcpy(indices, model->indices, (size_t)count * sizeof *indices);
    shape->runs = arena_alloc(arena, (size_t)model->part_count, sizeof *shape->runs);
    for (int i = 0; i < model->part_count; i++) {
        const ModelPart *part = &model->parts[i];
        for (int detail = 0; detail < SHAPE_DETAILS; detail++) {
            IndexRun *run = &shape->runs[i][detail];
            *run = (IndexRun){part->first_index, part->index_count};
            float grain = GRAINS[detail] * shape->bounds.radius;
            if (grain > 0 && can_simplify(model, part)) {
                *run = (IndexRun){count, simplify_part(model, part, grain, indices + count)};
                count += run->index_count;
            }
        }
    }
    Buffers *buffers = vertices_new(arena);
    vertices_upload(buffers, model->vertices, model->vertex_count, indices, count);
    if (model->map_uvs) {
        vertices_add_map_uvs(buffers, model->map_uvs, model->vertex_count);
    }
    shape->buffers = buffers;
    arena_release(&scratch);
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
    upload(shape, arena);
    return shape;
}

static int choose_detail(const Renderer *renderer, const Shape *shape, Vec3 place, float scale) {
    float radius = shape->bounds.radius * scale;
    float distance = vec3_distance(place, renderer->camera.eye) - radius;
    float coarsest = GRAIN_PIXELS[renderer->quality] * renderer->crowding *
                     renderer_pixel_size(renderer, distance);
    int detail = 0;
    while (detail + 1 < SHAPE_DETAILS && GRAINS[detail + 1] * radius < coarsest) {
        detail++;
    }
    return detail;
}

// Only a highlight that is large on screen is worth lighting at each pixel, to a CPU; and cloth,
// since a vertex cannot tell which side shows.
static ProgramId figure_program(const Renderer *renderer, const ModelPart *part, int detail,
                                const Stance *stance) {
    const float close = 12; // metres
    bool is_close = vec3_distance(glms_vec3(stance->matrix.col[3]), renderer->camera.eye) < close;
    bool needs_pixels =
        detail == 0 && ((is_close && part->roughness < 0.55f) || part->double_sided);
    bool is_fine =
        renderer->quality == QUALITY_HIGH || (renderer->quality == QUALITY_MEDIUM && needs_pixels);
    return is_fine ? PROGRAM_FIGURE : PROGRAM_ROUGH_FIGURE;
}

// The blended parts of a model are drawn twice: first what is as good as solid, so that it hides
// things and casts a shadow, and the rest when the whole world is there to be seen through it.
static void submit_mapped(Renderer *renderer, const ModelPart *part, Draw *draw) {
    const float faint = 0.002f; // under half of one step of alpha
    const float nearly_solid = 0.95f;
    Mapping *mapping = &draw->mapping;
    if (part->alpha != ALPHA_BLENDED) {
        mapping->cutoff = part->alpha == ALPHA_CUTOUT ? part->cutoff - faint : 0;
        shadows_submit(renderer, draw);
        return;
    }
    mapping->blended = draw->layer != LAYER_SOLID && draw->layer != LAYER_DEPTH;
    mapping->cutoff = mapping->blended ? faint : nearly_solid;
    shadows_submit(renderer, draw);
    if (draw->layer == LAYER_SOLID) {
        draw->layer = LAYER_CLEAR;
        draw->casts_shadow = false;
        mapping->blended = true;
        mapping->cutoff = faint;
        if (!queue_add(renderer->see_through, draw)) {
            shadows_submit(renderer, draw);
        }
    }
}

// `draw` has all that the parts share.
static void draw_part(Renderer *renderer, const Shape *shape, int index, int detail, Draw draw) {
    const ModelPart *part = &shape->model.parts[index];
    const Texture *const *maps = shape->maps[index];
    bool shines = draw.program == PROGRAM_CRYSTAL || draw.program == PROGRAM_THREAD;
    draw.texture = shines ? NULL : maps[MODEL_MAP_COLOUR];
    draw.double_sided |= part->double_sided;
    draw.buffers = shape->buffers;
    draw.first_index = shape->runs[index][detail].first_index;
    draw.index_count = shape->runs[index][detail].index_count;
    draw.colour = part->colour;
    draw.roughness = part->roughness;
    draw.metallic = part->metallic;
    draw.is_mapped = !shines && needs_mapping(part);
    if (draw.index_count == 0 || (!draw.stance && draw.instance_count == 0)) {
        return;
    }
    renderer->figure_triangles += draw.stance ? draw.index_count / 3 : 0;
    if (draw.is_mapped) {
        draw.program = draw.stance ? PROGRAM_MAPPED_FIGURE : PROGRAM_MAPPED_SCENERY;
        draw.mapping = (Mapping){maps[MODEL_MAP_EMISSIVE], maps[MODEL_MAP_SURFACE], part->emissive,
                                 .unlit = part->unlit};
        submit_mapped(renderer, part, &draw);
    } else {
        if (draw.stance && !shines) {
            draw.program = figure_program(renderer, part, detail, draw.stance);
        }
        draw.program += draw.texture != NULL;
        draw.emissive =
            vec3_along(draw.emissive, part->emissive, draw.stance ? 1 - draw.stance->cooled : 1);
        shadows_submit(renderer, &draw);
    }
}

static void draw_parts(Renderer *renderer, const Shape *shape, int detail, Draw draw) {
    for (int i = 0; i < shape->model.part_count; i++) {
        draw_part(renderer, shape, i, detail, draw);
    }
}

void shape_draw_scenery(Renderer *renderer, const Shape *shape, const Instance *instances,
                        int count, float sway) {
    int detail =
        count == 1 ? choose_detail(renderer, shape, instances->position, instances->height) : 0;
    draw_parts(renderer, shape, detail,
               (Draw){PROGRAM_SCENERY, .casts_shadow = true, .sway = sway, .instances = instances,
                      .instance_count = count});
}

void shape_draw_undergrowth(Renderer *renderer, const Shape *shape, const Instance *instances,
                            int count, float sway) {
    draw_parts(
        renderer, shape, 0,
        (Draw){PROGRAM_SCENERY, .sway = sway, .instances = instances, .instance_count = count});
}

void shape_draw_crystals(Renderer *renderer, const Shape *shape, const Instance *instances,
                         int count) {
    draw_parts(renderer, shape, 0,
               (Draw){PROGRAM_CRYSTAL, .instances = instances, .instance_count = count});
}

void shape_draw_figure(Renderer *renderer, const Shape *shape, const Figure *figure) {
    Stance stance = {figure->matrix,
                     figure->tint,
                     1 - figure->fade,
                     figure->in_front,
                     figure->pose ? shape->model.bone_count : 0,
                     figure->cooled};
    for (int bone = 0; bone < stance.bone_count; bone++) {
        Mat4 by_rows = glms_mat4_transpose(figure->pose->skin[bone]);
        memcpy(stance.rows[bone], by_rows.col, sizeof stance.rows[bone]);
    }
    int detail =
        choose_detail(renderer, shape, transform_point(figure->matrix, shape->bounds.centre),
                      vec3_norm(glms_vec3(figure->matrix.col[1])));
    detail = figure->in_full ? 0 : detail;
    Draw draw = {.emissive = figure->flush, .stance = &stance};
    if (figure->of_thread) {
        draw.program = PROGRAM_THREAD;
        draw.double_sided = renderer->quality == QUALITY_HIGH; // its inside doubles its cost
        detail = int_max(detail - 1, 0); // its outline is all that tells who it is
        draw.height = glm_max(2 * shape->bounds.centre.y, shape->bounds.radius);
    } else if (figure->where_hidden) {
        draw.layer = LAYER_HIDDEN;
    } else if (figure->fade > 0) { // its depth first, so that only its nearest surface shows
        draw.layer = LAYER_DEPTH;
        draw_parts(renderer, shape, detail, draw);
        draw.layer = LAYER_CLEAR;
    }
    draw.casts_shadow = draw.layer == LAYER_SOLID && !figure->in_front && !figure->of_thread;
    draw_parts(renderer, shape, detail, draw);
}
