// Triangles that the game builds itself: ground, walls, water and billboards.
#pragma once

#include "engine/render/renderer.h"

// Room for a fixed number of vertices, and the copy of them on the graphics card.
typedef struct {
    Vertex *vertices;
    uint32_t *indices;
    int vertex_count, index_count;
    int capacity; // vertices
    bool changed;
    const struct Buffers *buffers;
} Mesh;

typedef enum {
    FINISH_LIT,   // vertex colours are the surface's own
    FINISH_BAKED, // vertex colours are the light that falls on it

    FINISH_CUTOUT, // lit, with holes wherever its alpha is low
    FINISH_WATER,
} Finish;

typedef struct {
    const Texture *texture; // may be NULL
    Vec3 colour;
    Finish finish;
    bool see_through; // blended by its alpha, and seen from both sides
    float nearest;    // metres from the eye, at least; what is far is drawn more cheaply
    // A CPU has no time to choose mipmaps for a cutout, and reads this one. Anything else it reads
    // this many coarser at `low`, as suits a floor that would glitter.
    int mipmap;
} Material;

// Lasts until `arena` is released.
Mesh *mesh_new(Arena *arena, int capacity);
void mesh_clear(Mesh *mesh);

// Adds a grid of vertices, row by row, and returns them for the caller to fill in; or NULL if the
// mesh is full. Its front is the side from which columns run right and rows run down.
Vertex *mesh_add_patch(Mesh *mesh, int columns, int rows);

// Adds fewer triangles over the vertices of those from `first_index` to the last, which stray from
// them by about `tolerance` metres and have the same outline. Those must be of 2 by 2 patches,
// which leave room for them.
void mesh_add_coarser(Mesh *mesh, int first_index, float tolerance);

void mesh_draw(Renderer *renderer, Mesh *mesh, Material material);
// The indices from `first_index`, which the caller noted while adding patches.
void mesh_draw_part(Renderer *renderer, Mesh *mesh, Material material, int first_index,
                    int index_count);
