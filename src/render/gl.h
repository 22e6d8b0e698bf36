// What the files of render/ share. Nothing outside the folder includes this.
#pragma once

#include "render/renderer.h"

#include <GLES3/gl3.h>

typedef enum {
    PROGRAM_PLAIN, // scenery without a texture
    PROGRAM_TEXTURED,
    PROGRAM_CUTOUT,
    PROGRAM_FIGURE,
    PROGRAM_WATER,
    PROGRAM_SKY,
    PROGRAM_SPRITE,
    PROGRAM_CANVAS,
    PROGRAM_COUNT,
} ProgramId;

typedef enum {
    UNIFORM_COLOUR,
    UNIFORM_EMISSIVE,
    UNIFORM_SURFACE,
    UNIFORM_TINT,
    UNIFORM_MATRIX,
    UNIFORM_BONES,
    UNIFORM_OPACITY,
    UNIFORM_COUNT,
} Uniform;

// These match the `location`s in the shaders.
enum {
    ATTRIBUTE_POSITION,
    ATTRIBUTE_UV,
    ATTRIBUTE_NORMAL,
    ATTRIBUTE_COLOUR,
    ATTRIBUTE_BONES,
    ATTRIBUTE_WEIGHTS,
    ATTRIBUTE_PLACE,
    ATTRIBUTE_SHAPE,
    ATTRIBUTE_TINT,
};

typedef struct {
    GLuint name;
    GLint uniforms[UNIFORM_COUNT];
} Program;

// Somewhere to draw the world other than the window: smaller for `low`, multisampled for `high`.
typedef struct {
    GLuint framebuffer, colour, depth;
    int width, height;
} Target;

struct Renderer {
    Quality quality;
    int width, height;
    struct {
        int x, y, width, height;
    } world; // where it is drawn, from the bottom left
    Program programs[PROGRAM_COUNT];
    GLuint scene_buffer, instance_buffer, empty_array;
    Target target, resolved, picture;
    GLuint screen; // the framebuffer that stands for the window
    Texture *white;
    RenderCounts counts;
};

typedef enum {
    LAYER_SOLID,
    LAYER_CLEAR,   // blended, and hidden by what is solid
    LAYER_OVERLAY, // blended over everything
} Layer;

bool programs_load(Program programs[PROGRAM_COUNT], const Data *data, Error *error);

// A NULL texture is plain white.
const Program *gl_prepare(Renderer *renderer, ProgramId program, const Texture *texture,
                          Layer layer, bool double_sided);
void gl_draw(Renderer *renderer, int first_index, int index_count, int instances);
void gl_attribute(GLuint attribute, int size, GLenum type, bool normalised, size_t stride,
                  size_t offset);

// A vertex array with its two buffers, left bound.
typedef struct Buffers {
    GLuint array, vertices, indices;
} Buffers;

Buffers *gl_buffers_new(Arena *arena);
