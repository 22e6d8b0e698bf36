#include "engine/render/quads.h"

#include "engine/render/filters.h"
#include "engine/render/shadows.h"

#include <string.h>

enum { CAPACITY = 2048, INDICES_PER_QUAD = 6 };

struct Quads {
    Renderer *renderer;
    bool in_world, is_unfiltered;
    Quads *unfiltered; // NULL unless it is in the world, and drawn by a CPU
    const Buffers *buffers;
    const Texture *texture;
    int count;
    Corner corners[CAPACITY][4];
};

static Quads *batch_new(Arena *arena, Renderer *renderer, bool in_world) {
    Quads *quads = ARENA_NEW(arena, Quads, 1);
    quads->renderer = renderer;
    quads->in_world = in_world;
    quads->buffers = gl_buffers_new(arena);
    gl_attribute(ATTRIBUTE_POSITION, 3, GL_FLOAT, false, sizeof(Corner),
                 offsetof(Corner, position));
    gl_attribute(ATTRIBUTE_UV, 2, GL_FLOAT, false, sizeof(Corner), offsetof(Corner, uv));
    gl_attribute(ATTRIBUTE_COLOUR, 4, GL_FLOAT, false, sizeof(Corner), offsetof(Corner, colour));

    static const uint32_t ORDER[INDICES_PER_QUAD] = {0, 2, 1, 1, 2, 3};
    uint32_t indices[CAPACITY * INDICES_PER_QUAD];
    for (uint32_t i = 0; i < COUNT_OF(indices); i++) {
        indices[i] = 4 * (i / INDICES_PER_QUAD) + ORDER[i % INDICES_PER_QUAD];
    }
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof indices, indices, GL_STATIC_DRAW);
    return quads;
}

Quads *quads_new(Arena *arena, Renderer *renderer, bool in_world) {
    Quads *quads = batch_new(arena, renderer, in_world);
    if (in_world && renderer->is_cpu) {
        quads->unfiltered = batch_new(arena, renderer, true);
        quads->unfiltered->is_unfiltered = true;
    }
    return quads;
}

Quads *quads_unfiltered(Quads *quads) {
    return quads->unfiltered && quads->renderer->quality != QUALITY_HIGH ? quads->unfiltered
                                                                         : quads;
}

static void flush_batch(Quads *quads) {
    if (quads->count == 0) {
        return;
    }
    if (quads->in_world) {
        shadows_release(quads->renderer);
    } else {
        gl_clear_screen(quads->renderer);
    }
    ProgramId on_canvas = quads->texture ? PROGRAM_CANVAS_TEXTURED : PROGRAM_CANVAS;
    gl_prepare(quads->renderer, quads->in_world ? PROGRAM_SPRITE : on_canvas, quads->texture,
               quads->in_world ? LAYER_CLEAR : LAYER_OVERLAY, true);
    if (quads->texture && quads->renderer->is_cpu && !quads->texture->sampling.no_mipmaps) {
        filter_apply(quads->renderer, (Filter){quads->is_unfiltered, quads->is_unfiltered});
    }
    glBindVertexArray(quads->buffers->array);
    glBindBuffer(GL_ARRAY_BUFFER, quads->buffers->vertices);
    glBufferData(GL_ARRAY_BUFFER, quads->count * (GLsizeiptr)sizeof quads->corners[0],
                 quads->corners, GL_STREAM_DRAW);
    gl_draw(quads->renderer, 0, quads->count * INDICES_PER_QUAD, 1);
    quads->count = 0;
}

void quads_flush(Quads *quads) {
    flush_batch(quads);
    if (quads->unfiltered) {
        flush_batch(quads->unfiltered);
    }
}

void quads_add(Quads *quads, const Texture *texture, const Corner corners[4]) {
    if (texture != quads->texture || quads->count == CAPACITY) {
        quads_flush(quads);
        quads->texture = texture;
    }
    memcpy(quads->corners[quads->count++], corners, sizeof quads->corners[0]);
}

void quads_add_sprite(Quads *quads, const Texture *texture, Rect uv, Vec3 centre, Vec3 across,
                      Vec3 up, Colour colour) {
    Corner corners[4];
    for (int i = 0; i < 4; i++) {
        float right = (float)(i & 1);
        float down = (float)(i >> 1);
        corners[i] =
            (Corner){vec3_along(vec3_along(centre, across, 2 * right - 1), up, 1 - 2 * down),
                     v2(uv.x + right * uv.width, uv.y + down * uv.height), colour};
    }
    quads_add(quads, texture, corners);
}
