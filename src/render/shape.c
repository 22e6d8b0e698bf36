#include "render/shape.h"

#include "render/vertices.h"

// Nothing in the world comes this near in the depth buffer.
static const float FRONT_DEPTH = 0.05f;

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
    shape->buffers = vertices_new(arena);
    vertices_upload(shape->buffers, model->vertices, model->vertex_count, model->indices,
                    model->index_count);
    return shape;
}

static const Program *prepare_part(Renderer *renderer, ProgramId id, const Shape *shape, int index,
                                   Vec3 flush, Layer layer) {
    const ModelPart *part = &shape->model.parts[index];
    const Program *program =
        gl_prepare(renderer, id, shape->textures[index], layer, part->double_sided);
    Vec3 emissive = vec3_add(part->emissive, flush);
    glUniform3fv(program->uniforms[UNIFORM_COLOUR], 1, part->colour.raw);
    glUniform3fv(program->uniforms[UNIFORM_EMISSIVE], 1, emissive.raw);
    return program;
}

void shape_draw_scenery(Renderer *renderer, const Shape *shape, const Instance *instances,
                        int count, float sway) {
    if (count == 0) {
        return;
    }
    vertices_bind(renderer, shape->buffers, instances, count);
    for (int i = 0; i < shape->model.part_count; i++) {
        const ModelPart *part = &shape->model.parts[i];
        ProgramId id = shape->textures[i] ? PROGRAM_TEXTURED : PROGRAM_PLAIN;
        const Program *program = prepare_part(renderer, id, shape, i, v3(0, 0, 0), LAYER_SOLID);
        glUniform2f(program->uniforms[UNIFORM_SURFACE], sway, 0);
        gl_draw(renderer, part->first_index, part->index_count, count);
    }
}

// Three rows a bone, because 64 whole matrices would fill the uniforms that WebGL 2 promises.
static void upload_pose(const Program *program, const Pose *pose, int bone_count) {
    Vec4 rows[MODEL_MAX_BONES][3];
    for (int bone = 0; bone < bone_count; bone++) {
        Mat4 by_rows = glms_mat4_transpose(pose->skin[bone]);
        for (int row = 0; row < 3; row++) {
            rows[bone][row] = by_rows.col[row];
        }
    }
    glUniform4fv(program->uniforms[UNIFORM_BONES], 3 * bone_count, rows[0][0].raw);
}

static void draw_parts(Renderer *renderer, const Shape *shape, const Figure *figure, Layer layer) {
    for (int i = 0; i < shape->model.part_count; i++) {
        const ModelPart *part = &shape->model.parts[i];
        const Program *program =
            prepare_part(renderer, PROGRAM_FIGURE, shape, i, figure->flush, layer);
        glUniform2f(program->uniforms[UNIFORM_SURFACE], part->roughness, part->metallic);
        gl_draw(renderer, part->first_index, part->index_count, 1);
    }
}

void shape_draw_figure(Renderer *renderer, const Shape *shape, const Figure *figure) {
    const Program *program = &renderer->programs[PROGRAM_FIGURE];
    glUseProgram(program->name);
    glUniformMatrix4fv(program->uniforms[UNIFORM_MATRIX], 1, GL_FALSE, figure->matrix.raw[0]);
    glUniform3fv(program->uniforms[UNIFORM_TINT], 1, figure->tint.raw);
    if (figure->pose && shape->model.bone_count > 0) {
        upload_pose(program, figure->pose, shape->model.bone_count);
    }
    glBindVertexArray(shape->buffers->array);
    glUniform1f(program->uniforms[UNIFORM_OPACITY], 1 - figure->fade);
    glDepthRangef(0, figure->in_front ? FRONT_DEPTH : 1);
    if (figure->where_hidden) {
        glDepthFunc(GL_GREATER);
    } else if (figure->fade > 0) { // its depth first, so that only its nearest surface shows
        glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
        draw_parts(renderer, shape, figure, LAYER_SOLID);
        glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    }
    draw_parts(renderer, shape, figure,
               figure->where_hidden || figure->fade > 0 ? LAYER_CLEAR : LAYER_SOLID);
    glDepthFunc(GL_LEQUAL);
    glDepthRangef(0, 1);
}
