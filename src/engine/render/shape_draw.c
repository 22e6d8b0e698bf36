// Choosing the detail and the program for each part of a shape.
#include "engine/render/shape.h"

#include "engine/core/matrix.h"
#include "engine/render/draw.h"
#include "engine/render/queue.h"
#include "engine/render/shadows.h"

#include <string.h>

// A detail is drawn once it strays from the whole by no more than this.
static const float TOLERATED_PIXELS[QUALITY_COUNT] = {1.7f, 1, 0.25f};
static const float HELD_AT = 1; // metres from the eye

// `distance` is to its nearest point.
static int choose_detail(const Renderer *renderer, float radius, float distance) {
    float tolerated = TOLERATED_PIXELS[renderer->quality] * renderer_pixel_size(renderer, distance);
    int detail = 0;
    while (detail + 1 < SHAPE_DETAILS && SHAPE_TOLERANCES[detail + 1] * radius < tolerated) {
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
        detail <= 3 && ((is_close && part->roughness < 0.55f) || part->double_sided);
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
    bool shines = draw.program == PROGRAM_CRYSTAL || draw.program == PROGRAM_ROUGH_CRYSTAL ||
                  draw.program == PROGRAM_THREAD;
    draw.texture = shines ? NULL : maps[MODEL_MAP_COLOUR];
    draw.double_sided |= part->double_sided;
    draw.buffers = shape->buffers;
    draw.first_index = shape->runs[index][detail].first_index;
    draw.index_count = shape->runs[index][detail].index_count;
    draw.colour = part->colour;
    draw.roughness = part->roughness;
    draw.metallic = part->metallic;
    draw.is_mapped = !shines && shape_needs_mapping(part);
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
        draw_spare_texture(renderer, &draw);
        shadows_submit(renderer, &draw);
    }
}

static void draw_parts(Renderer *renderer, const Shape *shape, int detail, Draw draw) {
    for (int i = 0; i < shape->model.part_count; i++) {
        draw_part(renderer, shape, i, detail, draw);
    }
}

static float nearest_of(const Renderer *renderer, const Shape *shape, const Instance *copy) {
    Vec3 centre = shape->bounds.centre;
    float reach = (shape->bounds.radius + vec3_norm(vec3_flat(centre))) *
                  glm_max(fabsf(copy->width), fabsf(copy->height));
    return vec3_distance(vec3_raised(copy->position, centre.y * copy->height),
                         renderer->camera.eye) -
           reach;
}

// Draws those of `copies` that are given this detail, in their order.
static void draw_at_detail(Renderer *renderer, const Shape *shape, int detail, const Draw *copies) {
    enum { BATCH = 256, LAST_FINE_CRYSTAL = 3 };
    Instance batch[BATCH];
    Draw draw = *copies;
    draw.instances = batch;
    if (draw.program == PROGRAM_CRYSTAL &&
        (detail > LAST_FINE_CRYSTAL || renderer->quality == QUALITY_LOW)) {
        draw.program = PROGRAM_ROUGH_CRYSTAL;
    }
    for (int next = 0; next < copies->instance_count;) {
        draw.instance_count = 0;
        draw.nearest = FLT_MAX;
        for (; next < copies->instance_count && draw.instance_count < BATCH; next++) {
            const Instance *copy = &copies->instances[next];
            float nearest = nearest_of(renderer, shape, copy);
            float radius = shape->bounds.radius * glm_max(fabsf(copy->width), fabsf(copy->height));
            if (choose_detail(renderer, radius, nearest) == detail) {
                batch[draw.instance_count++] = *copy;
                draw.nearest = glm_min(draw.nearest, nearest);
            }
        }
        draw_parts(renderer, shape, detail, draw);
    }
}

// A graphics card would rather have one call for all.
static void draw_copies(Renderer *renderer, const Shape *shape, Draw draw) {
    if (renderer->quality == QUALITY_HIGH &&
        (draw.instance_count > 1 || draw.program == PROGRAM_CRYSTAL)) {
        draw_parts(renderer, shape, 0, draw);
    } else if (shape->model.index_count < SHAPE_LEAST_TO_SIMPLIFY) {
        draw.nearest = FLT_MAX;
        for (int i = 0; i < draw.instance_count; i++) {
            draw.nearest = glm_min(draw.nearest, nearest_of(renderer, shape, &draw.instances[i]));
        }
        draw_parts(renderer, shape, 0, draw);
    } else {
        for (int detail = 0; detail < SHAPE_DETAILS; detail++) {
            draw_at_detail(renderer, shape, detail, &draw);
        }
    }
}

void shape_draw_scenery(Renderer *renderer, const Shape *shape, const Instance *instances,
                        int count, float sway) {
    draw_copies(renderer, shape,
                (Draw){PROGRAM_SCENERY, .casts_shadow = true, .sway = sway, .instances = instances,
                       .instance_count = count});
}

void shape_draw_undergrowth(Renderer *renderer, const Shape *shape, const Instance *instances,
                            int count, float sway) {
    draw_copies(
        renderer, shape,
        (Draw){PROGRAM_SCENERY, .sway = sway, .instances = instances, .instance_count = count});
}

void shape_draw_crystals(Renderer *renderer, const Shape *shape, const Instance *instances,
                         int count) {
    draw_copies(renderer, shape,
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
    float radius = shape->bounds.radius * vec3_norm(glms_vec3(figure->matrix.col[1]));
    float distance =
        vec3_distance(transform_point(figure->matrix, shape->bounds.centre), renderer->camera.eye);
    int detail =
        choose_detail(renderer, radius,
                      figure->in_front ? HELD_AT : renderer->crowding * (distance - radius / 2));
    detail = figure->in_full ? 0 : int_min(detail, figure->in_front ? 1 : detail);
    Draw draw = {.emissive = figure->flush, .stance = &stance};
    if (figure->of_thread) {
        draw.program = PROGRAM_THREAD;
        draw.double_sided = renderer->quality == QUALITY_HIGH; // its inside doubles its cost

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
