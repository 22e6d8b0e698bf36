#include "engine/render/draw.h"

#include "engine/render/filters.h"

// Nothing in the world comes this near in the depth buffer.
static const float FRONT_DEPTH = 0.05f;

static void bind_instances(Renderer *renderer, const Instance *instances, int count) {
    glBindBuffer(GL_ARRAY_BUFFER, renderer->instance_buffer);
    glBufferData(GL_ARRAY_BUFFER, count * (GLsizeiptr)sizeof *instances, instances, GL_STREAM_DRAW);
    gl_attribute(ATTRIBUTE_PLACE, 4, GL_FLOAT, false, sizeof(Instance),
                 offsetof(Instance, position));
    gl_attribute(ATTRIBUTE_SHAPE, 2, GL_FLOAT, false, sizeof(Instance), offsetof(Instance, width));
    gl_attribute(ATTRIBUTE_TINT, 3, GL_FLOAT, false, sizeof(Instance), offsetof(Instance, tint));
}

static void bind_stance(const Program *program, const Stance *stance) {
    glUniformMatrix4fv(program->uniforms[UNIFORM_MATRIX], 1, GL_FALSE, stance->matrix.raw[0]);
    glUniform3fv(program->uniforms[UNIFORM_TINT], 1, stance->tint.raw);
    glUniform1f(program->uniforms[UNIFORM_OPACITY], stance->opacity);
    if (stance->bone_count > 0) {
        glUniform4fv(program->uniforms[UNIFORM_BONES], 3 * stance->bone_count,
                     stance->rows[0][0].raw);
    }
}

static void bind_map(const Renderer *renderer, int unit, const Texture *map) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, (map ? map : renderer->white)->name);
    if (map) {
        filter_apply(renderer, filter_usual(map));
    }
    glActiveTexture(GL_TEXTURE0);
}

static void bind_mapping(const Renderer *renderer, ProgramId id, const Mapping *mapping) {
    const GLint *uniforms = renderer->programs[id].uniforms;
    bind_map(renderer, UNIT_EMISSIVE, mapping->emissive_map);
    bind_map(renderer, UNIT_SURFACE, mapping->surface_map);
    glUniform3fv(uniforms[UNIFORM_MAPPED_EMISSIVE], 1, mapping->emissive.raw);
    glUniform1f(uniforms[UNIFORM_CUTOFF], mapping->cutoff);
    glUniform1i(uniforms[UNIFORM_BLENDED], mapping->blended);
    glUniform1i(uniforms[UNIFORM_UNLIT], mapping->unlit);
}

// Its alpha says whether the texture fades to it.
static Vec4 average_of(const Draw *draw) {
    bool fades = draw->program == PROGRAM_SCENERY_TEXTURED && draw->layer == LAYER_SOLID;
    return fades && draw->texture ? glms_vec4(draw->texture->average, 1) : v4(0, 0, 0, 0);
}

void draw_spare_texture(const Renderer *renderer, Draw *draw) {
    if (average_of(draw).w > 0 && draw->nearest > filter_texture_reach(renderer)) {
        Vec3 light = vec3_mul(draw->texture->average, draw->texture->average);
        draw->colour = vec3_mul(draw->colour, light);
        draw->emissive = vec3_mul(draw->emissive, light);
        draw->program = PROGRAM_SCENERY;
        draw->texture = NULL;
    }
}

void draw_execute(Renderer *renderer, const Draw *draw) {
    const Program *program =
        gl_prepare(renderer, draw->program, draw->texture, draw->layer, draw->double_sided);
    if (draw->texture) {
        filter_apply(renderer, filter_for_draw(renderer, draw));
    }
    if (draw->is_mapped) {
        bind_mapping(renderer, draw->program, &draw->mapping);
    }
    glUniform3fv(program->uniforms[UNIFORM_COLOUR], 1, draw->colour.raw);
    glUniform3fv(program->uniforms[UNIFORM_EMISSIVE], 1, draw->emissive.raw);
    glBindVertexArray(draw->buffers->array);
    if (draw->stance) {
        glUniform1f(program->uniforms[UNIFORM_ROUGHNESS], draw->roughness);
        glUniform1f(program->uniforms[UNIFORM_METALLIC], draw->metallic);
        glUniform1f(program->uniforms[UNIFORM_HEIGHT], draw->height);
        bind_stance(program, draw->stance);
        glDepthRangef(0, draw->stance->in_front ? FRONT_DEPTH : 1);
        gl_draw(renderer, draw->first_index, draw->index_count, 1);
        glDepthRangef(0, 1);
    } else {
        glUniform1f(program->uniforms[UNIFORM_SWAY], draw->sway);
        glUniform1f(program->uniforms[UNIFORM_BAKED], draw->baked);
        glUniform4fv(program->uniforms[UNIFORM_AVERAGE], 1, average_of(draw).raw);
        bind_instances(renderer, draw->instances, draw->instance_count);
        gl_draw(renderer, draw->first_index, draw->index_count, draw->instance_count);
    }
}
