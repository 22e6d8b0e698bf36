// What the files of render/ share. Nothing outside the folder includes this.
#pragma once

#include "engine/core/data.h"
#include "engine/model/model.h"
#include "engine/render/atmosphere.h"
#include "engine/render/camera.h"
#include "engine/render/instance.h"
#include "engine/render/quality.h"
#include "engine/render/texture.h"

#include <GLES3/gl3.h>

// Each program that takes a texture comes straight after its twin that takes none.
typedef enum {
    PROGRAM_SCENERY,
    PROGRAM_SCENERY_TEXTURED,
    PROGRAM_FIGURE,
    PROGRAM_FIGURE_TEXTURED,
    PROGRAM_ROUGH_FIGURE, // lit at its vertices
    PROGRAM_ROUGH_FIGURE_TEXTURED,
    PROGRAM_SKY,
    PROGRAM_SKY_TEXTURED,
    PROGRAM_CUTOUT,
    PROGRAM_MAPPED_SCENERY, // these two draw all that a material can be; see maps.glsl
    PROGRAM_MAPPED_FIGURE,
    PROGRAM_WATER,
    PROGRAM_CRYSTAL,
    PROGRAM_ROUGH_CRYSTAL, // lit at its vertices
    PROGRAM_THREAD,
    PROGRAM_SPRITE,
    PROGRAM_CANVAS,
    PROGRAM_CANVAS_TEXTURED,
    PROGRAM_ENLARGE,
    PROGRAM_SCENERY_SHADOW, // this and the rest are only for `high`
    PROGRAM_FIGURE_SHADOW,
    PROGRAM_MAPPED_SCENERY_SHADOW,
    PROGRAM_MAPPED_FIGURE_SHADOW,
    PROGRAM_BRIGHTS,
    PROGRAM_BLUR,
    PROGRAM_SHAFTS,
    PROGRAM_COMPOSE,
    PROGRAM_COUNT,
} ProgramId;

typedef enum {
    UNIFORM_COLOUR,
    UNIFORM_EMISSIVE,
    UNIFORM_OPACITY,
    // Scenery.
    UNIFORM_SWAY,
    UNIFORM_BAKED,
    UNIFORM_AVERAGE,
    // Figures.
    UNIFORM_ROUGHNESS,
    UNIFORM_METALLIC,
    UNIFORM_TINT,
    UNIFORM_MATRIX,
    UNIFORM_BONES,
    UNIFORM_HEIGHT,
    // Either, with maps.
    UNIFORM_MAPPED_EMISSIVE,
    UNIFORM_CUTOFF,
    UNIFORM_BLENDED,
    UNIFORM_UNLIT,
    // The passes that follow the world.
    UNIFORM_TEXEL,
    UNIFORM_THRESHOLD,
    UNIFORM_KEY_PLACE,
    UNIFORM_STRENGTH,
    UNIFORM_VIGNETTE,
    UNIFORM_COUNT,
} Uniform;

// Texture units.
enum { UNIT_OWN, UNIT_SHADOWS, UNIT_BLOOM, UNIT_SHAFTS, UNIT_EMISSIVE, UNIT_SURFACE, UNIT_COUNT };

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
    ATTRIBUTE_EMISSIVE_UV,
    ATTRIBUTE_SURFACE_UV,
};

typedef struct {
    GLuint name;
    GLint uniforms[UNIFORM_COUNT];
} Program;

// A vertex array with its buffers.
typedef struct Buffers {
    GLuint array, vertices, indices;
    GLuint map_uvs; // 0 for none
} Buffers;

typedef struct {
    int x, y, width, height; // pixels, from the bottom left
} Region;

// Somewhere to draw other than the window.
typedef struct {
    GLuint framebuffer, texture, samples, depth;
    int width, height;
} Target;

typedef enum {
    TARGET_FLAT,
    TARGET_DEEP,
    TARGET_MULTISAMPLED,
    TARGET_SHADOWS,
    TARGET_DEEP_BGRA, // these two are for driver_stretches_bgra
    TARGET_LIKE_WINDOW,
} TargetKind;

typedef enum {
    LAYER_SOLID,
    LAYER_CLEAR,   // blended, and hidden by what is solid
    LAYER_HIDDEN,  // blended, and only where something solid is before it
    LAYER_DEPTH,   // hides what is behind it, and has no colour
    LAYER_OVERLAY, // blended over everything
    LAYER_COPY,    // in place of everything
} Layer;

// A figure's place and pose. Three rows a bone, because 64 whole matrices would fill the uniforms
// that WebGL 2 promises.
typedef struct {
    Mat4 matrix;
    Vec3 tint;
    float opacity;
    bool in_front;
    int bone_count;
    float cooled;
    Vec4 rows[MODEL_MAX_BONES][3];
} Stance;

typedef struct {
    bool is_blocky; // one texel to a pixel, and not a blend of four
    bool is_fixed;  // always from one mipmap
    int mipmap;     // which, counting from the whole texture; only a CPU is given any but 0
} Filter;

// What a mapped program needs besides the colour's texture.
typedef struct {
    const Texture *emissive_map, *surface_map; // NULL is plain white
    Vec3 emissive;
    float cutoff;
    bool blended, unlit;
} Mapping;

// One call's worth of triangles in the world.
typedef struct {
    ProgramId program;
    Layer layer;
    bool double_sided, casts_shadow;
    const Texture *texture;
    const Buffers *buffers;
    int first_index, index_count;
    Vec3 colour, emissive;
    float roughness, metallic; // of a figure
    float height;              // of one of thread
    float sway;                // of scenery
    bool baked;                // its vertex colours are the light that falls on it
    float nearest;             // metres from the eye to scenery, at least
    int mipmap;                // see Material
    bool is_mapped;
    Mapping mapping;
    const Instance *instances;
    int instance_count;
    const Stance *stance; // instead of instances
} Draw;

enum { BLOOM_LEVELS = 4 };

typedef struct Renderer {
    const Data *data;
    Quality quality;
    float scale, brightness;
    bool is_cpu, has_anisotropy, stretches_bgra;
    Program programs[PROGRAM_COUNT];
    GLuint scene_buffer, instance_buffer, empty_array;
    Texture *white;
    struct Shadows *shadows;
    struct DrawQueue
        *see_through; // the blended parts of models, which wait for the end of the world
    Target stage, resolved, shadow_map, picture, shafts, bloom[BLOOM_LEVELS];

    int width, height;
    GLuint screen;   // the framebuffer that stands for the window
    bool is_cleared; // the screen, in this frame
    Region world;    // on the screen
    Region staged;   // where the world is being drawn: `world`, or all of `stage`
    bool is_staged;
    Camera camera;
    Atmosphere atmosphere;
    RenderCounts counts;
    int unflushed_triangles;
    int figure_triangles; // in this world
    float crowding;       // 1, or how much coarser figures are while there are too many
    bool is_warm;
} Renderer;

// A NULL texture is plain white.
const Program *gl_prepare(Renderer *renderer, ProgramId program, const Texture *texture,
                          Layer layer, bool double_sided);
void gl_draw(Renderer *renderer, int first_index, int index_count, int instances);
// For a program that makes up its own vertices.
void gl_draw_unbuffered(Renderer *renderer, int triangles);
void gl_attribute(GLuint attribute, int size, GLenum type, bool normalised, size_t stride,
                  size_t offset);
void gl_aim(GLuint framebuffer, Region region);
void gl_bind_to_unit(int unit, GLuint texture);
void gl_clear(void);
// Clears the screen, unless this frame has done so or covered it.
void gl_clear_screen(Renderer *renderer);

// Left bound.
Buffers *gl_buffers_new(Arena *arena);

// Makes it anew unless it has this size. Only a multisampled one cannot be read as a texture.
void target_fit(Target *target, int width, int height, TargetKind kind);
void target_delete(Target *target);
