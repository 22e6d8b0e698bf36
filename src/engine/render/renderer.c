#include "engine/render/renderer.h"

#include "engine/render/driver.h"
#include "engine/render/filters.h"
#include "engine/render/post.h"
#include "engine/render/programs.h"
#include "engine/render/queue.h"
#include "engine/render/shadows.h"
#include "engine/render/warm_up.h"

#include <string.h>

enum { SKY_TRIANGLES = 2 * 24 * 14 }; // the grid of sky.glsl

// Laid out as the Scene block of frame.glsl, where every vec3 begins at a multiple of 16 bytes.
typedef struct {
    Mat4 view_projection, shadow_projection;
    Vec3 eye_position;
    float world_time;
    Vec4 key_direction, key_light, sky_light, ground_light;
    Vec4 zenith, horizon;
    Vec3 glow;
    float texture_reach;
    float haze, mist, mist_thinning, brightness;
    struct {
        Vec3 position;
        float fading;
    } lamps[RENDER_LAMPS];
    Vec4 lamp_colours[RENDER_LAMPS];
} SceneBlock;

Quality renderer_suggest_quality(void) {
    return driver_is_cpu() ? QUALITY_MEDIUM : QUALITY_HIGH;
}

static void delete_targets(Renderer *renderer) {
    Target *targets[] = {&renderer->stage, &renderer->resolved, &renderer->shadow_map,
                         &renderer->picture, &renderer->shafts};
    for (int i = 0; i < COUNT_OF(targets); i++) {
        target_delete(targets[i]);
    }
    for (int i = 0; i < BLOOM_LEVELS; i++) {
        target_delete(&renderer->bloom[i]);
    }
}

static void delete_renderer(void *resource) {
    Renderer *renderer = resource;
    programs_delete(renderer->programs);
    glDeleteBuffers(1, &renderer->scene_buffer);
    glDeleteBuffers(1, &renderer->instance_buffer);
    glDeleteVertexArrays(1, &renderer->empty_array);
    delete_targets(renderer);
}

Renderer *renderer_new(Arena *arena, const Data *data, Quality quality, Error *error) {
    Renderer *renderer = ARENA_NEW(arena, Renderer, 1);
    arena_defer(arena, delete_renderer, renderer);
    renderer->data = data;
    renderer->brightness = 1;

    renderer->stretches_bgra = driver_stretches_bgra();
    renderer->is_cpu = driver_is_cpu();
    renderer->has_anisotropy = !renderer->is_cpu && strstr((const char *)glGetString(GL_EXTENSIONS),
                                                           "EXT_texture_filter_anisotropic");
    renderer->white = texture_new(arena, 1, 1, (uint8_t[]){255, 255, 255, 255}, TEXTURE_EXACT);
    renderer->shadows = shadows_new(arena);
    renderer->see_through = ARENA_NEW(arena, DrawQueue, 1);
    glGenBuffers(1, &renderer->scene_buffer);
    glGenBuffers(1, &renderer->instance_buffer);
    glGenVertexArrays(1, &renderer->empty_array);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, renderer->scene_buffer);
    glBufferData(GL_UNIFORM_BUFFER, sizeof(SceneBlock), &(SceneBlock){0}, GL_STREAM_DRAW);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glClearColor(0, 0, 0, 1);
    return renderer_set_quality(renderer, quality, error) ? renderer : NULL;
}

bool renderer_set_quality(Renderer *renderer, Quality quality, Error *error) {
    if (!programs_load(renderer->programs, renderer->data, quality, error)) {
        return false;
    }
    delete_targets(renderer);
    renderer->quality = quality;
    renderer->is_warm = false;
    renderer->crowding = 1;
    renderer->scale = renderer_usual_scale(quality);
    return true;
}

Quality renderer_quality(const Renderer *renderer) {
    return renderer->quality;
}

float renderer_usual_scale(Quality quality) {
    return quality == QUALITY_LOW ? 2.0f / 3 : 1;
}

float renderer_scale(const Renderer *renderer) {
    return renderer->scale;
}

void renderer_set_scale(Renderer *renderer, float scale) {
    renderer->scale = scale;
}

void renderer_set_brightness(Renderer *renderer, float brightness) {
    renderer->brightness = brightness;
}

void renderer_frame_world(Renderer *renderer, int x, int y, int width, int height) {
    renderer->world =
        (Region){x, renderer->height - y - height, int_max(width, 1), int_max(height, 1)};
}

float renderer_aspect(const Renderer *renderer) {
    return (float)renderer->world.width / (float)renderer->world.height;
}

float renderer_pixel_size(const Renderer *renderer, float distance) {
    return 2 * renderer->camera.lens * distance / (float)renderer->staged.height;
}

bool renderer_needs(const Renderer *renderer, Sphere sphere) {
    return camera_sees(&renderer->camera, sphere) || shadows_cover(renderer->shadows, sphere);
}

void renderer_begin_frame(Renderer *renderer, int width, int height) {
    renderer->width = int_max(width, 1);
    renderer->height = int_max(height, 1);
    renderer->world = (Region){0, 0, renderer->width, renderer->height};
    renderer->counts = (RenderCounts){0};
    renderer->unflushed_triangles = 0;

    renderer->is_cleared = false;
    gl_aim(renderer->screen, renderer->world);
}

RenderCounts renderer_end_frame(Renderer *renderer) {
    gl_clear_screen(renderer);
    return renderer->counts;
}

static void upload_scene(Renderer *renderer, Mat4 shadow_projection) {
    const Atmosphere *atmosphere = &renderer->atmosphere;
    SceneBlock block = {
        .view_projection = renderer->camera.view_projection,
        .shadow_projection = shadow_projection,
        .eye_position = renderer->camera.eye,
        .world_time = atmosphere->time,
        .key_direction = glms_vec4(atmosphere->key_direction, 0),
        .key_light = glms_vec4(atmosphere->key_light, 0),
        .sky_light = glms_vec4(atmosphere->sky_light, 0),
        .ground_light = glms_vec4(atmosphere->ground_light, 0),
        .zenith = glms_vec4(atmosphere->zenith, 0),
        .horizon = glms_vec4(atmosphere->horizon, 0),
        .glow = atmosphere->glow,
        .texture_reach = filter_texture_reach(renderer),
        .haze = atmosphere->haze,
        .mist = atmosphere->mist,
        .mist_thinning = 1 / glm_max(atmosphere->mist_height, 1),
        .brightness = renderer->brightness,
    };
    for (int i = 0; i < RENDER_LAMPS; i++) {
        Lamp lamp = atmosphere->lamps[i];
        block.lamps[i].position = lamp.position;
        block.lamps[i].fading = 1 / glm_max(lamp.reach, 0.01f);
        block.lamp_colours[i] = glms_vec4(lamp.colour, 0);
    }
    glBindBuffer(GL_UNIFORM_BUFFER, renderer->scene_buffer);
    glBufferData(GL_UNIFORM_BUFFER, sizeof block, &block, GL_STREAM_DRAW);
}

static void judge_crowding(Renderer *renderer) {
    static const float BUDGETS[QUALITY_COUNT] = {9000, 15000, 1e6f}; // triangles of figures
    float load = (float)renderer->figure_triangles / BUDGETS[renderer->quality];
    float change = load > 1 ? 1.05f : 1 - 0.01f * (float)(load < 0.7f);
    renderer->crowding = glm_clamp(renderer->crowding * change, 1, 4);
    renderer->figure_triangles = 0;
}

static void aim_at_stage(Renderer *renderer) {
    bool is_high = renderer->quality == QUALITY_HIGH;
    float scale = renderer_scale(renderer);
    renderer->is_staged = is_high || scale < 1;
    if (renderer->is_staged) {
        Region *staged = &renderer->staged;
        *staged = (Region){0, 0, (int)ceilf((float)renderer->world.width * scale),
                           (int)ceilf((float)renderer->world.height * scale)};
        TargetKind plain = renderer->stretches_bgra ? TARGET_DEEP_BGRA : TARGET_DEEP;
        target_fit(&renderer->stage, staged->width, staged->height,
                   is_high ? TARGET_MULTISAMPLED : plain);
        gl_aim(renderer->stage.framebuffer, *staged);
        gl_clear();
    } else {
        renderer->staged = renderer->world;
        gl_clear_screen(renderer);
        gl_aim(renderer->screen, renderer->world);
    }
}

void renderer_begin_world(Renderer *renderer, const Camera *camera, const Atmosphere *atmosphere) {
    renderer->camera = *camera;
    renderer->atmosphere = *atmosphere;
    renderer->counts.has_world = true;
    judge_crowding(renderer);
    if (renderer->quality == QUALITY_HIGH) {
        shadows_fit_map(renderer);
    }
    // Indoors, what is too far off to be drawn is the colour of the fog.
    Vec3 air = vec3_scale(glms_vec3_sqrt(atmosphere->zenith), renderer->brightness);
    glClearColor(air.x, air.y, air.z, 1);
    aim_at_stage(renderer);
    glClearColor(0, 0, 0, 1);
    if (!renderer->is_warm) {
        renderer->is_warm = true;
        warm_up(renderer);
    }
    upload_scene(renderer, shadows_begin(renderer));
}

void renderer_draw_sky(Renderer *renderer, const Texture *clouds) {
    shadows_release(renderer);
    gl_prepare(renderer, clouds ? PROGRAM_SKY_TEXTURED : PROGRAM_SKY, clouds, LAYER_SOLID, true);
    if (clouds) { // they are soft, and large
        bool is_spared = renderer->is_cpu && renderer->quality != QUALITY_HIGH;
        filter_apply(renderer, (Filter){.is_blocky = is_spared, .is_fixed = is_spared});
    }
    glDepthMask(GL_FALSE);
    gl_draw_unbuffered(renderer, SKY_TRIANGLES);
}

void renderer_end_world(Renderer *renderer) {
    shadows_release(renderer);
    queue_sort(renderer->see_through, renderer->camera.eye);
    queue_flush(renderer->see_through, renderer);
    if (renderer->is_staged) {
        post_process(renderer);
    }
    gl_aim(renderer->screen, (Region){0, 0, renderer->width, renderer->height});
}

RenderCounts renderer_finish(Renderer *renderer) {
    RenderCounts counts = renderer_end_frame(renderer);
    glFinish();
    return counts;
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
