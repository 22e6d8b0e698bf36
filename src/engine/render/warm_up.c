#include "engine/render/warm_up.h"

#include "engine/render/draw.h"
#include "engine/render/quads.h"
#include "engine/render/vertices.h"

enum { NONE = -1 };

static const struct {
    ProgramId program;
    Layer layer;
    int texture; // a TextureUse
} WAYS[] = {
    {PROGRAM_SCENERY, LAYER_SOLID, NONE},
    {PROGRAM_SCENERY_TEXTURED, LAYER_SOLID, TEXTURE_TILED},
    {PROGRAM_SCENERY_TEXTURED, LAYER_SOLID, TEXTURE_SHEET},
    {PROGRAM_SCENERY_TEXTURED, LAYER_CLEAR, TEXTURE_TILED},
    {PROGRAM_SCENERY_TEXTURED, LAYER_CLEAR, TEXTURE_SHEET},
    {PROGRAM_FIGURE, LAYER_SOLID, NONE},
    {PROGRAM_FIGURE, LAYER_CLEAR, NONE},
    {PROGRAM_FIGURE, LAYER_HIDDEN, NONE},
    {PROGRAM_FIGURE, LAYER_DEPTH, NONE},
    {PROGRAM_FIGURE_TEXTURED, LAYER_SOLID, TEXTURE_TILED},
    {PROGRAM_ROUGH_FIGURE, LAYER_SOLID, NONE},
    {PROGRAM_ROUGH_FIGURE, LAYER_CLEAR, NONE},
    {PROGRAM_ROUGH_FIGURE, LAYER_HIDDEN, NONE},
    {PROGRAM_ROUGH_FIGURE, LAYER_DEPTH, NONE},
    {PROGRAM_ROUGH_FIGURE_TEXTURED, LAYER_SOLID, TEXTURE_TILED},
    {PROGRAM_WATER, LAYER_CLEAR, TEXTURE_TILED},
    {PROGRAM_CRYSTAL, LAYER_SOLID, NONE},
    {PROGRAM_ROUGH_CRYSTAL, LAYER_SOLID, NONE},
    {PROGRAM_THREAD, LAYER_SOLID, NONE},
    {PROGRAM_CUTOUT, LAYER_SOLID, TEXTURE_SHEET},
};

static bool is_used(ProgramId program, Quality quality) {
    bool is_fine = program == PROGRAM_FIGURE || program == PROGRAM_FIGURE_TEXTURED;
    bool is_rough = program == PROGRAM_ROUGH_FIGURE || program == PROGRAM_ROUGH_FIGURE_TEXTURED;
    return !(is_fine && quality == QUALITY_LOW) && !(is_rough && quality == QUALITY_HIGH);
}

void warm_up(Renderer *renderer) {
    static const uint8_t PIXELS[4 * 4][4];
    static const Stance STANCE;
    static const Instance INSTANCE;
    static const Vertex VERTEX;
    static const Corner CORNERS[4];
    Arena scratch = {0};
    const Texture *textures[] = {
        [TEXTURE_TILED] = texture_new(&scratch, 4, 4, PIXELS[0], TEXTURE_TILED),
        [TEXTURE_SHEET] = texture_new(&scratch, 4, 4, PIXELS[0], TEXTURE_SHEET)};
    const Buffers *buffers = vertices_new(&scratch);
    vertices_upload(buffers, &VERTEX, 1, (uint32_t[3]){0}, 3);
    for (int i = 0; i < COUNT_OF(WAYS); i++) {
        ProgramId program = WAYS[i].program;
        bool is_figure = program == PROGRAM_THREAD ||
                         (program >= PROGRAM_FIGURE && program <= PROGRAM_ROUGH_FIGURE_TEXTURED);
        if (is_used(program, renderer->quality)) {
            draw_execute(
                renderer,
                &(Draw){program, WAYS[i].layer,
                        .texture = WAYS[i].texture == NONE ? NULL : textures[WAYS[i].texture],
                        .buffers = buffers, .index_count = 3, .instances = &INSTANCE,
                        .instance_count = 1, .stance = is_figure ? &STANCE : NULL});
        }
    }
    Quads *sprites = quads_new(&scratch, renderer, true);
    for (int i = 0; i < COUNT_OF(textures); i++) {
        quads_add(quads_unfiltered(sprites), textures[i], CORNERS);
        quads_add(sprites, textures[i], CORNERS);
    }
    quads_add(sprites, NULL, CORNERS);
    quads_flush(sprites);
    arena_release(&scratch);
}
