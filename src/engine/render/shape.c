#include "engine/render/shape.h"

#include "engine/render/shadows.h"
#include "engine/render/simplify.h"
#include "engine/render/vertices.h"

#include <string.h>

enum { LEAST_INDICES_TO_SIMPLIFY = 3 * 400 };

// A shape's coarser details merge its vertices within these shares of its radius, and are drawn
// once that is no more than so many pixels.
static const float GRAINS[SHAPE_DETAILS] = {0, 1.0f / 36, 1.0f / 18, 1.0f / 9};
static const float GRAIN_PIXELS[QUALITY_COUNT] = {3.5f, 3, 1};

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
            if (grain > 0 && model->index_count >= LEAST_INDICES_TO_SIMPLIFY) {
                *run = (IndexRun){count, simplify_part(model, part, grain, indices + count)};
                count += run->index_count;
            }
        }
    }
    shape->buffers = vertices_new(arena);
    vertices_upload(shape->buffers, model->vertices, model->vertex_count, indices, count);
    arena_release(&scratch);
}

Shape *shape_load(Arena *arena, const char *path, Error *error) {
    Shape *shape = ARENA_NEW(arena, Shape, 1);
    Model *model = &shape->model;
    if (!model_load(model, arena, path, error)) {
        return NULL;
    }
    shape->bounds = model_bounds(model);
    shape->textures = ARENA_NEW(arena, const Texture *, model->part_count);
    for (int i = 0; i < model->part_count; i++) {
        Bytes image = {model->parts[i].image, (size_t)model->parts[i].image_size};
        if (image.size > 0) {
            shape->textures[i] = texture_decode(arena, image, path, TEXTURE_TILED, error);
            if (!shape->textures[i]) {
                return NULL;
            }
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

// `draw` has all that the parts share.
static void draw_parts(Renderer *renderer, const Shape *shape, int detail, Draw draw) {
    for (int i = 0; i < shape->model.part_count; i++) {
        const ModelPart *part = &shape->model.parts[i];
        Draw own = draw;
        own.texture = draw.program == PROGRAM_CRYSTAL ? NULL : shape->textures[i];
        own.program =
            draw.stance ? figure_program(renderer, part, detail, draw.stance) : draw.program;
        own.program += own.texture != NULL;
        own.double_sided = part->double_sided;
        own.buffers = shape->buffers;
        own.first_index = shape->runs[i][detail].first_index;
        own.index_count = shape->runs[i][detail].index_count;
        own.colour = part->colour;
        own.emissive = vec3_add(part->emissive, draw.emissive);
        own.surface = draw.stance ? v2(part->roughness, part->metallic) : draw.surface;
        if (own.index_count > 0 && (own.stance || own.instance_count > 0)) {
            renderer->figure_triangles += own.stance ? own.index_count / 3 : 0;
            shadows_submit(renderer, &own);
        }
    }
}

void shape_draw_scenery(Renderer *renderer, const Shape *shape, const Instance *instances,
                        int count, float sway) {
    int detail =
        count == 1 ? choose_detail(renderer, shape, instances->position, instances->height) : 0;
    draw_parts(renderer, shape, detail,
               (Draw){PROGRAM_SCENERY, .casts_shadow = true, .surface = v2(sway, 0),
                      .instances = instances, .instance_count = count});
}

void shape_draw_undergrowth(Renderer *renderer, const Shape *shape, const Instance *instances,
                            int count, float sway) {
    draw_parts(renderer, shape, 0,
               (Draw){PROGRAM_SCENERY, .surface = v2(sway, 0), .instances = instances,
                      .instance_count = count});
}

void shape_draw_crystals(Renderer *renderer, const Shape *shape, const Instance *instances,
                         int count) {
    draw_parts(renderer, shape, 0,
               (Draw){PROGRAM_CRYSTAL, .instances = instances, .instance_count = count});
}

void shape_draw_figure(Renderer *renderer, const Shape *shape, const Figure *figure) {
    Stance stance = {figure->matrix, figure->tint, 1 - figure->fade, figure->in_front,
                     figure->pose ? shape->model.bone_count : 0};
    for (int bone = 0; bone < stance.bone_count; bone++) {
        Mat4 by_rows = glms_mat4_transpose(figure->pose->skin[bone]);
        memcpy(stance.rows[bone], by_rows.col, sizeof stance.rows[bone]);
    }
    int detail =
        choose_detail(renderer, shape, transform_point(figure->matrix, shape->bounds.centre),
                      vec3_norm(glms_vec3(figure->matrix.col[1])));
    Draw draw = {.emissive = figure->flush, .stance = &stance};
    if (figure->where_hidden) {
        draw.layer = LAYER_HIDDEN;
    } else if (figure->fade > 0) { // its depth first, so that only its nearest surface shows
        draw.layer = LAYER_DEPTH;
        draw_parts(renderer, shape, detail, draw);
        draw.layer = LAYER_CLEAR;
    }
    draw.casts_shadow = draw.layer == LAYER_SOLID && !figure->in_front;
    draw_parts(renderer, shape, detail, draw);
}
