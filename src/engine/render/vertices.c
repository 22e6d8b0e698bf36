#include "engine/render/vertices.h"

#define VERTEX_FIELD(field) sizeof(Vertex), offsetof(Vertex, field)

// Of the buffer that is bound.
static void describe_vertices(void) {
    gl_attribute(ATTRIBUTE_POSITION, 3, GL_FLOAT, false, VERTEX_FIELD(position));
    gl_attribute(ATTRIBUTE_UV, 2, GL_FLOAT, false, VERTEX_FIELD(uv));
    gl_attribute(ATTRIBUTE_NORMAL, 4, GL_BYTE, true, VERTEX_FIELD(normal));
    gl_attribute(ATTRIBUTE_COLOUR, 4, GL_UNSIGNED_BYTE, true, VERTEX_FIELD(colour));
    gl_attribute(ATTRIBUTE_BONES, 4, GL_UNSIGNED_BYTE, false, VERTEX_FIELD(bones));
    gl_attribute(ATTRIBUTE_WEIGHTS, 4, GL_UNSIGNED_BYTE, true, VERTEX_FIELD(weights));
    for (GLuint attribute = ATTRIBUTE_PLACE; attribute <= ATTRIBUTE_TINT; attribute++) {
        glVertexAttribDivisor(attribute, 1);
    }
}

static void describe_map_uvs(void) {
    gl_attribute(ATTRIBUTE_EMISSIVE_UV, 2, GL_FLOAT, false, sizeof(MapUvs),
                 offsetof(MapUvs, emissive));
    gl_attribute(ATTRIBUTE_SURFACE_UV, 2, GL_FLOAT, false, sizeof(MapUvs),
                 offsetof(MapUvs, surface));
}

Buffers *vertices_new(Arena *arena) {
    Buffers *buffers = gl_buffers_new(arena);
    describe_vertices();
    return buffers;
}

Buffers *vertices_borrow(Arena *arena, const Buffers *lender, const uint32_t *indices,
                         int index_count) {
    Buffers *buffers = gl_buffers_new(arena);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, index_count * (GLsizeiptr)sizeof *indices, indices,
                 GL_STATIC_DRAW);
    glBindBuffer(GL_ARRAY_BUFFER, lender->vertices);
    describe_vertices();
    if (lender->map_uvs) {
        glBindBuffer(GL_ARRAY_BUFFER, lender->map_uvs);
        describe_map_uvs();
    }
    return buffers;
}

void vertices_upload(const Buffers *buffers, const Vertex *vertices, int vertex_count,
                     const uint32_t *indices, int index_count) {
    glBindVertexArray(buffers->array);
    glBindBuffer(GL_ARRAY_BUFFER, buffers->vertices);
    glBufferData(GL_ARRAY_BUFFER, vertex_count * (GLsizeiptr)sizeof *vertices, vertices,
                 GL_DYNAMIC_DRAW);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, index_count * (GLsizeiptr)sizeof *indices, indices,
                 GL_DYNAMIC_DRAW);
}

void vertices_add_map_uvs(Buffers *buffers, const MapUvs *uvs, int vertex_count) {
    glBindVertexArray(buffers->array);
    glGenBuffers(1, &buffers->map_uvs);
    glBindBuffer(GL_ARRAY_BUFFER, buffers->map_uvs);
    glBufferData(GL_ARRAY_BUFFER, vertex_count * (GLsizeiptr)sizeof *uvs, uvs, GL_STATIC_DRAW);
    describe_map_uvs();
}
