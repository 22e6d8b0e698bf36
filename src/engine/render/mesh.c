#include "engine/render/mesh.h"

#include "engine/render/draw.h"
#include "engine/render/shadows.h"
#include "engine/render/simplify.h"
#include "engine/render/vertices.h"

enum { INDICES_PER_SQUARE = 6 };

Mesh *mesh_new(Arena *arena, int capacity) {
    Mesh *mesh = ARENA_NEW(arena, Mesh, 1);
    *mesh = (Mesh){.vertices = ARENA_NEW(arena, Vertex, capacity),
                   .indices = ARENA_NEW(arena, uint32_t, capacity * INDICES_PER_SQUARE),
                   .capacity = capacity,
                   .buffers = vertices_new(arena)};
    return mesh;
}

void mesh_clear(Mesh *mesh) {
    mesh->vertex_count = 0;
    mesh->index_count = 0;
}

Vertex *mesh_add_patch(Mesh *mesh, int columns, int rows) {
    int first = mesh->vertex_count;
    if (first + columns * rows > mesh->capacity) {
        return NULL;
    }
    const int corners[INDICES_PER_SQUARE] = {0, columns, 1, 1, columns, columns + 1};
    for (int row = 0; row + 1 < rows; row++) {
        for (int column = 0; column + 1 < columns; column++) {
            for (int i = 0; i < INDICES_PER_SQUARE; i++) {
                mesh->indices[mesh->index_count++] =
                    (uint32_t)(first + row * columns + column + corners[i]);
            }
        }
    }
    mesh->vertex_count += columns * rows;
    mesh->changed = true;
    return &mesh->vertices[first];
}

void mesh_add_coarser(Mesh *mesh, int first_index, float tolerance) {
    int count = mesh->index_count - first_index;
    if (count == 0) {
        return;
    }
    Arena scratch = {0};
    uint32_t first = mesh->indices[first_index];
    Model model = {.vertices = mesh->vertices + first,
                   .vertex_count = mesh->vertex_count - (int)first,
                   .indices = ARENA_NEW(&scratch, uint32_t, count)};
    for (int i = 0; i < count; i++) {
        model.indices[i] = mesh->indices[first_index + i] - first;
    }
    Simplifier *simplifier =
        simplifier_new(&scratch, &model, &(ModelPart){.index_count = count, .keeps_seams = true});
    simplifier_pin_borders(simplifier);
    count = simplifier_run(simplifier, tolerance, model.indices);
    for (int i = 0; i < count; i++) {
        mesh->indices[mesh->index_count++] = model.indices[i] + first;
    }
    arena_release(&scratch);
}

void mesh_draw_part(Renderer *renderer, Mesh *mesh, Material material, int first_index,
                    int index_count) {
    if (index_count == 0) {
        return;
    }
    if (mesh->changed) {
        shadows_release_buffers(renderer, mesh->buffers);
        vertices_upload(mesh->buffers, mesh->vertices, mesh->vertex_count, mesh->indices,
                        mesh->index_count);
        mesh->changed = false;
    }
    Instance in_place = instance_at(v3(0, 0, 0), 0, 1);
    ProgramId program = material.texture ? PROGRAM_SCENERY_TEXTURED : PROGRAM_SCENERY;
    program = material.finish == FINISH_CUTOUT ? PROGRAM_CUTOUT : program;
    Draw draw = {material.finish == FINISH_WATER ? PROGRAM_WATER : program,
                 material.see_through ? LAYER_CLEAR : LAYER_SOLID,
                 .double_sided = material.see_through,
                 .texture = material.texture,
                 .buffers = mesh->buffers,
                 .first_index = first_index,
                 .index_count = index_count,
                 .colour = material.colour,
                 .baked = material.finish == FINISH_BAKED,
                 .instances = &in_place,
                 .instance_count = 1,
                 .nearest = material.nearest,
                 .mipmap = material.mipmap};
    draw_spare_texture(renderer, &draw);
    shadows_submit(renderer, &draw);
}

void mesh_draw(Renderer *renderer, Mesh *mesh, Material material) {
    mesh_draw_part(renderer, mesh, material, 0, mesh->index_count);
}
