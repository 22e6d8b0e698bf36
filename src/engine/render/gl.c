#include "engine/render/gl.h"

enum {
    FIRST_FLUSHED = 2500,
    LATER_FLUSHED = 12000
}; // triangles; more often costs more than it saves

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
    bool is_first = renderer->unflushed_triangles == renderer->counts.triangles - triangles;
    renderer->unflushed_triangles += triangles;
    if (renderer->is_cpu &&
        renderer->unflushed_triangles > (is_first ? FIRST_FLUSHED : LATER_FLUSHED)) {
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
