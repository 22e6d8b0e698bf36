#include "render/gl.h"

#include <stb_image_write.h>
#include <string.h>

const char *const QUALITY_NAMES[QUALITY_COUNT] = {"low", "medium", "high"};

enum { HIGH_SAMPLES = 4 };

// Laid out as the Scene block of scene.glsl.
typedef struct {
    Mat4 view_projection;
    Vec4 eye_and_time, key_direction, key_light, sky_light, ground_light;
    Vec4 zenith, horizon, glow, fog;
    Vec4 lamp_places[RENDER_LAMPS], lamp_colours[RENDER_LAMPS];
} SceneBlock;

Quality renderer_suggest_quality(void) {
    const char *name = (const char *)glGetString(GL_RENDERER);
    return strstr(name, "llvmpipe") || strstr(name, "softpipe") ? QUALITY_MEDIUM : QUALITY_HIGH;
}

static void target_delete(Target *target) {
    glDeleteFramebuffers(1, &target->framebuffer);
    glDeleteRenderbuffers(1, &target->colour);
    glDeleteRenderbuffers(1, &target->depth);
    *target = (Target){0};
}

static GLuint attach_storage(const Target *target, int samples, GLenum format, GLenum attachment) {
    GLuint storage;
    glGenRenderbuffers(1, &storage);
    glBindRenderbuffer(GL_RENDERBUFFER, storage);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, target->width,
                                     target->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, storage);
    return storage;
}

static void target_fit(Target *target, int width, int height, int samples) {
    if (target->width == width && target->height == height) {
        return;
    }
    target_delete(target);
    *target = (Target){.width = width, .height = height};
    glGenFramebuffers(1, &target->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    target->colour = attach_storage(target, samples, GL_RGBA8, GL_COLOR_ATTACHMENT0);
    target->depth = attach_storage(target, samples, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
}

static void delete_renderer(void *resource) {
    Renderer *renderer = resource;
    for (int i = 0; i < PROGRAM_COUNT; i++) {
        glDeleteProgram(renderer->programs[i].name);
    }
    glDeleteBuffers(1, &renderer->scene_buffer);
    glDeleteBuffers(1, &renderer->instance_buffer);
    glDeleteVertexArrays(1, &renderer->empty_array);
    target_delete(&renderer->target);
    target_delete(&renderer->resolved);
    target_delete(&renderer->picture);
}

Renderer *renderer_new(Arena *arena, const Data *data, Quality quality, Error *error) {
    Renderer *renderer = ARENA_NEW(arena, Renderer, 1);
    arena_defer(arena, delete_renderer, renderer);
    renderer->quality = quality;
    renderer->white = texture_new(arena, 1, 1, (uint8_t[]){255, 255, 255, 255}, TEXTURE_PICTURE);
    glGenBuffers(1, &renderer->scene_buffer);
    glGenBuffers(1, &renderer->instance_buffer);
    glGenVertexArrays(1, &renderer->empty_array);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, renderer->scene_buffer);
    glBufferData(GL_UNIFORM_BUFFER, sizeof(SceneBlock), NULL, GL_STREAM_DRAW);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDepthFunc(GL_LEQUAL);
    glClearColor(0, 0, 0, 1);
    return programs_load(renderer->programs, data, error) ? renderer : NULL;
}

Quality renderer_quality(const Renderer *renderer) {
    return renderer->quality;
}

float renderer_scale(const Renderer *renderer) {
    return renderer->quality == QUALITY_LOW ? 2.0f / 3 : 1;
}

float renderer_aspect(const Renderer *renderer) {
    return (float)renderer->world.width / (float)renderer->world.height;
}

void renderer_frame_world(Renderer *renderer, int x, int y, int width, int height) {
    renderer->world.x = x;
    renderer->world.y = renderer->height - y - height;
    renderer->world.width = int_max(width, 1);
    renderer->world.height = int_max(height, 1);
}

static void clear_target(GLuint framebuffer, int width, int height) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, width, height);
    glDepthMask(GL_TRUE);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

void renderer_begin_frame(Renderer *renderer, int width, int height) {
    renderer->width = int_max(width, 1);
    renderer->height = int_max(height, 1);
    renderer->counts = (RenderCounts){0};
    renderer_frame_world(renderer, 0, 0, renderer->width, renderer->height);
    clear_target(0, renderer->width, renderer->height);
}

void renderer_begin_world(Renderer *renderer, const Camera *camera, const Atmosphere *atmosphere) {
    glViewport(renderer->world.x, renderer->world.y, renderer->world.width, renderer->world.height);
    if (renderer->quality != QUALITY_MEDIUM) {
        int width = (int)ceilf((float)renderer->world.width * renderer_scale(renderer));
        int height = (int)ceilf((float)renderer->world.height * renderer_scale(renderer));
        target_fit(&renderer->target, width, height,
                   renderer->quality == QUALITY_HIGH ? HIGH_SAMPLES : 0);
        clear_target(renderer->target.framebuffer, width, height);
    }
    SceneBlock block = {
        .view_projection = camera->view_projection,
        .eye_and_time = glms_vec4(camera->eye, atmosphere->time),
        .key_direction = glms_vec4(atmosphere->key_direction, 0),
        .key_light = glms_vec4(atmosphere->key_light, 0),
        .sky_light = glms_vec4(atmosphere->sky_light, 0),
        .ground_light = glms_vec4(atmosphere->ground_light, 0),
        .zenith = glms_vec4(atmosphere->zenith, 0),
        .horizon = glms_vec4(atmosphere->horizon, 0),
        .glow = glms_vec4(atmosphere->glow, 0),
        .fog = v4(atmosphere->haze, atmosphere->mist, 1 / glm_max(atmosphere->mist_height, 1), 0),
    };
    for (int i = 0; i < RENDER_LAMPS; i++) {
        Lamp lamp = atmosphere->lamps[i];
        block.lamp_places[i] = glms_vec4(lamp.position, 1 / glm_max(lamp.reach, 0.01f));
        block.lamp_colours[i] = glms_vec4(lamp.colour, 0);
    }
    glBindBuffer(GL_UNIFORM_BUFFER, renderer->scene_buffer);
    glBufferData(GL_UNIFORM_BUFFER, sizeof block, &block, GL_STREAM_DRAW);
}

void renderer_draw_sky(Renderer *renderer, const Texture *clouds) {
    gl_prepare(renderer, PROGRAM_SKY, clouds, LAYER_SOLID, true);
    glDepthMask(GL_FALSE);
    glBindVertexArray(renderer->empty_array);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    renderer->counts.draw_calls++;
    renderer->counts.triangles++;
}

static void copy_target(const Target *from, GLuint to, int x, int y, int width, int height) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from->framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(0, 0, from->width, from->height, x, y, x + width, y + height,
                      GL_COLOR_BUFFER_BIT, from->width == width ? GL_NEAREST : GL_LINEAR);
}

void renderer_end_world(Renderer *renderer) {
    int width = renderer->world.width;
    int height = renderer->world.height;
    if (renderer->quality == QUALITY_HIGH) {
        // Samples resolve only into their own format, which need not be the window's.
        target_fit(&renderer->resolved, width, height, 0);
        copy_target(&renderer->target, renderer->resolved.framebuffer, 0, 0, width, height);
        copy_target(&renderer->resolved, renderer->screen, renderer->world.x, renderer->world.y,
                    width, height);
    } else if (renderer->quality == QUALITY_LOW) {
        copy_target(&renderer->target, renderer->screen, renderer->world.x, renderer->world.y,
                    width, height);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, renderer->screen);
    glViewport(0, 0, renderer->width, renderer->height);
}

void renderer_take_picture(Renderer *renderer, void (*draw)(void *context), void *context,
                           int width, int height, uint8_t *pixels) {
    const int window_width = renderer->width;
    const int window_height = renderer->height;
    // Twice the size, and then halved, to smooth the edges.
    target_fit(&renderer->picture, 2 * width, 2 * height, 0);
    renderer->screen = renderer->picture.framebuffer;
    renderer->width = 2 * width;
    renderer->height = 2 * height;
    renderer_frame_world(renderer, 0, 0, 2 * width, 2 * height);
    clear_target(renderer->screen, renderer->width, renderer->height);
    draw(context);

    Arena scratch = {0};
    uint8_t *large = ARENA_NEW(&scratch, uint8_t, 16 * width * height);
    glReadPixels(0, 0, renderer->width, renderer->height, GL_RGBA, GL_UNSIGNED_BYTE, large);
    for (int i = 0; i < 3 * width * height; i++) {
        const uint8_t *lower =
            large + 16 * width * (height - 1 - i / 3 / width) + 8 * (i / 3 % width) + i % 3;
        pixels[i] = (uint8_t)((lower[0] + lower[4] + lower[8 * width] + lower[8 * width + 4]) / 4);
    }
    arena_release(&scratch);
    renderer->screen = 0;
    renderer->width = window_width;
    renderer->height = window_height;
    renderer_frame_world(renderer, 0, 0, window_width, window_height);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, window_width, window_height);
}

RenderCounts renderer_finish(Renderer *renderer) {
    glFinish();
    return renderer->counts;
}

typedef struct {
    const char *path;
    Error *error;
    bool written;
} PngFile;

static void write_png(void *context, void *bytes, int size) {
    PngFile *file = context;
    file->written = file_write(file->path, bytes, (size_t)size, file->error);
}

bool renderer_save_png(Renderer *renderer, const char *path, Error *error) {
    Arena scratch = {0};
    size_t count = (size_t)renderer->width * (size_t)renderer->height;
    uint8_t *pixels = arena_alloc(&scratch, count, 4);
    glReadPixels(0, 0, renderer->width, renderer->height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    for (size_t i = 0; i < count; i++) {
        memmove(&pixels[3 * i], &pixels[4 * i], 3);
    }
    PngFile file = {path, error, false};
    stbi_flip_vertically_on_write(true);
    stbi_write_png_to_func(write_png, &file, renderer->width, renderer->height, 3, pixels, 0);
    arena_release(&scratch);
    return file.written || error_set(error, "%s: the picture could not be encoded", path);
}

int renderer_count_objects(void) {
    enum { HIGHEST_NAME = 1 << 17 };
    int count = 0;
    for (GLuint name = 1; name < HIGHEST_NAME; name++) {
        count += glIsTexture(name) + glIsBuffer(name) + glIsVertexArray(name) +
                 glIsFramebuffer(name) + glIsRenderbuffer(name);
    }
    return count;
}

static float lamp_weight(Lamp lamp, Vec3 eye) {
    return glms_vec3_max(lamp.colour) * lamp.reach /
           (lamp.reach + vec3_distance(lamp.position, eye) + 1);
}

void atmosphere_add_lamp(Atmosphere *atmosphere, Vec3 eye, Lamp lamp) {
    Lamp *weakest = atmosphere->lamps;
    for (int i = 1; i < RENDER_LAMPS; i++) {
        if (lamp_weight(atmosphere->lamps[i], eye) < lamp_weight(*weakest, eye)) {
            weakest = &atmosphere->lamps[i];
        }
    }
    if (lamp_weight(lamp, eye) > lamp_weight(*weakest, eye)) {
        *weakest = lamp;
    }
}
