#include "render/gl.h"

static void set_enabled(GLenum feature, bool enabled) {
    if (enabled) {
        glEnable(feature);
    } else {
        glDisable(feature);
    }
}

const Program *gl_prepare(Renderer *renderer, ProgramId program, const Texture *texture,
                          Layer layer, bool double_sided) {
    glUseProgram(renderer->programs[program].name);
    glBindTexture(GL_TEXTURE_2D, (texture ? texture : renderer->white)->name);
    set_enabled(GL_BLEND, layer != LAYER_SOLID);
    set_enabled(GL_DEPTH_TEST, layer != LAYER_OVERLAY);
    set_enabled(GL_CULL_FACE, !double_sided);
    glDepthMask(layer == LAYER_SOLID);
    return &renderer->programs[program];
}

// OpenGL takes an offset into a buffer in the guise of a pointer.
static const void *buffer_offset(size_t bytes) {
    return (const void *)bytes; // NOLINT(performance-no-int-to-ptr)
}

void gl_draw(Renderer *renderer, int first_index, int index_count, int instances) {
    glDrawElementsInstanced(GL_TRIANGLES, index_count, GL_UNSIGNED_INT,
                            buffer_offset((size_t)first_index * sizeof(uint32_t)), instances);
    renderer->counts.draw_calls++;
    renderer->counts.triangles += index_count / 3 * instances;
}

void gl_attribute(GLuint attribute, int size, GLenum type, bool normalised, size_t stride,
                  size_t offset) {
    glEnableVertexAttribArray(attribute);
    glVertexAttribPointer(attribute, size, type, normalised, (GLsizei)stride,
                          buffer_offset(offset));
}

static void delete_buffers(void *resource) {
    Buffers *buffers = resource;
    glDeleteVertexArrays(1, &buffers->array);
    glDeleteBuffers(1, &buffers->vertices);
    glDeleteBuffers(1, &buffers->indices);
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
