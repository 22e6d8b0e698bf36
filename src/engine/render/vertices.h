// Vertices and instances on the graphics card, for meshes and models alike.
#pragma once

#include "engine/render/gl.h"

// Buffers laid out for Vertex, and for the renderer's list of instances.
Buffers *vertices_new(Arena *arena);
// Other triangles over the vertices of `lender`, which must outlast them.
Buffers *vertices_borrow(Arena *arena, const Buffers *lender, const uint32_t *indices,
                         int index_count);
void vertices_upload(const Buffers *buffers, const Vertex *vertices, int vertex_count,
                     const uint32_t *indices, int index_count);
// Once, for a model that has them.
void vertices_add_map_uvs(Buffers *buffers, const MapUvs *uvs, int vertex_count);
