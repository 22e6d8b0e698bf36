#include "engine/render/gl.h"

enum { MAX_ANISOTROPY = 0x84FE };
enum { FLUSHED_TRIANGLES = 12000 }; // more often costs more than it saves

// Nothing in the world comes this near in the depth buffer.
static const float FRONT_DEPTH = 0.05f;

static void set_enabled(GLenum feature, bool enabled) {
    if (enabled) {
        glEnable(feature);
    } else {
        glDisable(feature);
    }
}

const Program *gl_prepare(Renderer *renderer, ProgramId program, const Texture *texture,
                          Layer layer, bool double_sided) {
    bool is_opaque = layer == LAYER_SOLID || layer == LAYER_DEPTH;
    bool has_colour = layer != LAYER_DEPTH;
    glUseProgram(renderer->programs[program].name);
    glBindTexture(GL_TEXTURE_2D, (texture ? texture : renderer->white)->name);
    set_enabled(GL_BLEND, !is_opaque && layer != LAYER_COPY);
    set_enabled(GL_DEPTH_TEST, layer < LAYER_OVERLAY);
    set_enabled(GL_CULL_FACE, !double_sided);
    glDepthMask(is_opaque);
    glDepthFunc(layer == LAYER_HIDDEN ? GL_GREATER : GL_LEQUAL);
    glColorMask(has_colour, has_colour, has_colour, has_colour);
    return &renderer->programs[program];
}

// OpenGL takes an offset into a buffer in the guise of a pointer.
static const void *buffer_offset(size_t bytes) {
    return (const void *)bytes; // NOLINT(performance-no-int-to-ptr)
}

static void count_call(Renderer *renderer, int triangles) {
    renderer->counts.draw_calls++;
    renderer->counts.triangles += triangles;
    // llvmpipe shades vertices on this thread, and its others idle until they are told to begin.
    renderer->unflushed_triangles += triangles;
    if (renderer->is_cpu && renderer->unflushed_triangles > FLUSHED_TRIANGLES) {
        renderer->unflushed_triangles = 0;
        glFlush();
    }
}

void gl_draw(Renderer *renderer, int first_index, int index_count, int instances) {
    glDrawElementsInstanced(GL_TRIANGLES, index_count, GL_UNSIGNED_INT,
                            buffer_offset((size_t)first_index * sizeof(uint32_t)), instances);
    count_call(renderer, index_count / 3 * instances);
}

void gl_draw_unbuffered(Renderer *renderer, int triangles) {
    glBindVertexArray(renderer->empty_array);
    glDrawArrays(GL_TRIANGLES, 0, 3 * triangles);
    count_call(renderer, triangles);
}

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

// To a CPU, blending two mipmap levels adds a third to the cost of a pixel, and blending four
// texels another third. A cutout's edge is hard either way.
static void set_filter(const Renderer *renderer, ProgramId program, Sampling sampling) {
    bool is_high = renderer->quality == QUALITY_HIGH;
    bool is_blocky = sampling.sharp || (program == PROGRAM_CUTOUT && !is_high);
    GLint enlarged = is_blocky ? GL_NEAREST : GL_LINEAR;
    GLint shrunk = is_blocky ? GL_NEAREST_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_NEAREST;
    if (is_high) {
        shrunk = is_blocky ? GL_NEAREST_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_LINEAR;
    }
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, sampling.no_mipmaps ? enlarged : shrunk);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, enlarged);
    if (renderer->has_anisotropy) { // which blurs sharp pixels on some cards
        glTexParameteri(GL_TEXTURE_2D, MAX_ANISOTROPY, is_high && !is_blocky ? 8 : 1);
    }
}

static void bind_map(const Renderer *renderer, ProgramId program, int unit, const Texture *map) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, (map ? map : renderer->white)->name);
    if (map) {
        set_filter(renderer, program, map->sampling);
    }
    glActiveTexture(GL_TEXTURE0);
}

static void bind_mapping(const Renderer *renderer, ProgramId id, const Mapping *mapping) {
    const GLint *uniforms = renderer->programs[id].uniforms;
    bind_map(renderer, id, UNIT_EMISSIVE, mapping->emissive_map);
    bind_map(renderer, id, UNIT_SURFACE, mapping->surface_map);
    glUniform3fv(uniforms[UNIFORM_MAPPED_EMISSIVE], 1, mapping->emissive.raw);
    glUniform1f(uniforms[UNIFORM_CUTOFF], mapping->cutoff);
    glUniform1i(uniforms[UNIFORM_BLENDED], mapping->blended);
    glUniform1i(uniforms[UNIFORM_UNLIT], mapping->unlit);
}

void gl_execute(Renderer *renderer, const Draw *draw) {
    const Program *program =
        gl_prepare(renderer, draw->program, draw->texture, draw->layer, draw->double_sided);
    if (draw->texture) {
        set_filter(renderer, draw->program, draw->texture->sampling);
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
        bind_instances(renderer, draw->instances, draw->instance_count);
        gl_draw(renderer, draw->first_index, draw->index_count, draw->instance_count);
    }
}

void gl_attribute(GLuint attribute, int size, GLenum type, bool normalised, size_t stride,
                  size_t offset) {
    glEnableVertexAttribArray(attribute);
    glVertexAttribPointer(attribute, size, type, normalised, (GLsizei)stride,
                          buffer_offset(offset));
}

void gl_aim(GLuint framebuffer, Region region) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(region.x, region.y, region.width, region.height);
}

void gl_clear(void) {
    glDepthMask(GL_TRUE);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

void gl_clear_screen(Renderer *renderer) {
    if (!renderer->is_cleared) {
        renderer->is_cleared = true;
        gl_aim(renderer->screen, (Region){0, 0, renderer->width, renderer->height});
        gl_clear();
    }
}

static void delete_buffers(void *resource) {
    Buffers *buffers = resource;
    glDeleteVertexArrays(1, &buffers->array);
    glDeleteBuffers(1, &buffers->vertices);
    glDeleteBuffers(1, &buffers->indices);
    glDeleteBuffers(1, &buffers->map_uvs);
}

Buffers *gl_buffers_new(Arena *arena) {
    Buffers *buffers = ARENA_NEW(arena, Buffers, 1);
    glGenVertexArrays(1, &buffers->array);
    glGenBuffers(1, &buffers->vertices);
    glGenBuffers(1, &buffers->indices);
    arena_defer(arena, delete_buffers, buffers);
    glBindVertexArray(buffers->array);
    glBindBuffer(GL_ARRAY_BUFFER, buffers->vertices);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers->indices);
    return buffers;
}

void gl_bind_to_unit(int unit, GLuint texture) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture);
    glActiveTexture(GL_TEXTURE0);
}
