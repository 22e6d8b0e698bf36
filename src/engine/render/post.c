#include "engine/render/post.h"

static Region whole(const Target *target) {
    return (Region){0, 0, target->width, target->height};
}

// The uniforms of post.glsl. Each pass sets those that it reads.
typedef struct {
    float threshold, opacity, strength, vignette;
    Vec2 key_place;
} Pass;

static void filter(Renderer *renderer, ProgramId id, const Target *source, Layer layer, Pass pass) {
    const GLint *uniforms = gl_prepare(renderer, id, NULL, layer, true)->uniforms;
    glBindTexture(GL_TEXTURE_2D, source->texture);
    glUniform2f(uniforms[UNIFORM_TEXEL], 1 / (float)source->width, 1 / (float)source->height);
    glUniform1f(uniforms[UNIFORM_THRESHOLD], pass.threshold);
    glUniform1f(uniforms[UNIFORM_OPACITY], pass.opacity);
    glUniform1f(uniforms[UNIFORM_STRENGTH], pass.strength);
    glUniform1f(uniforms[UNIFORM_VIGNETTE], pass.vignette);
    glUniform2fv(uniforms[UNIFORM_KEY_PLACE], 1, pass.key_place.raw);
    gl_draw_unbuffered(renderer, 2);
}

static void aim_at_share(Renderer *renderer, Target *target, int divisor) {
    target_fit(target, int_max(renderer->staged.width / divisor, 1),
               int_max(renderer->staged.height / divisor, 1), TARGET_FLAT);
    gl_aim(target->framebuffer, whole(target));
}

// What is bright is blurred down a chain of ever smaller pictures, and mixed back up it.
static void spread_bloom(Renderer *renderer) {
    Target *bloom = renderer->bloom;
    float threshold = renderer->atmosphere.is_day ? 0.93f : 0.64f;
    aim_at_share(renderer, &bloom[0], 4);
    filter(renderer, PROGRAM_BRIGHTS, &renderer->resolved, LAYER_COPY,
           (Pass){.threshold = threshold});
    for (int i = 1; i < BLOOM_LEVELS; i++) {
        aim_at_share(renderer, &bloom[i], 4 << i);
        filter(renderer, PROGRAM_BLUR, &bloom[i - 1], LAYER_COPY, (Pass){.opacity = 1});
    }
    for (int i = BLOOM_LEVELS - 1; i > 0; i--) {
        gl_aim(bloom[i - 1].framebuffer, whole(&bloom[i - 1]));
        filter(renderer, PROGRAM_BLUR, &bloom[i], LAYER_OVERLAY, (Pass){.opacity = 0.65f});
    }
}

static void cast_shafts(Renderer *renderer) {
    const Camera *camera = &renderer->camera;
    Vec3 toward_key = renderer->atmosphere.key_direction;
    float strength =
        renderer->atmosphere.shafts * smooth_ramp(0.35f, 0.8f, vec3_dot(toward_key, camera->ahead));
    aim_at_share(renderer, &renderer->shafts, 3);
    gl_clear();
    Vec2 source;
    if (strength > 0 && camera_project(camera, vec3_along(camera->eye, toward_key, 100), &source)) {
        filter(renderer, PROGRAM_SHAFTS, &renderer->resolved, LAYER_COPY,
               (Pass){.strength = strength, .key_place = v2(source.x, 1 - source.y)});
    }
}

static void aim_at_world(Renderer *renderer) {
    renderer->is_cleared |=
        renderer->world.width == renderer->width && renderer->world.height == renderer->height;
    gl_clear_screen(renderer);
    gl_aim(renderer->screen, renderer->world);
}

static void enlarge(Renderer *renderer) {
    if (!renderer->stretches_bgra) {
        aim_at_world(renderer);
        filter(renderer, PROGRAM_ENLARGE, &renderer->stage, LAYER_COPY, (Pass){0});
        return;
    }
    Region world = renderer->world;
    target_fit(&renderer->resolved, world.width, world.height, TARGET_LIKE_WINDOW);
    gl_aim(renderer->resolved.framebuffer, whole(&renderer->resolved));
    filter(renderer, PROGRAM_ENLARGE, &renderer->stage, LAYER_COPY, (Pass){0});
    aim_at_world(renderer);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, renderer->resolved.framebuffer);
    glBlitFramebuffer(0, 0, world.width, world.height, world.x, world.y, world.x + world.width,
                      world.y + world.height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, renderer->screen);
}

void post_process(Renderer *renderer) {
    const Target *stage = &renderer->stage;
    if (renderer->quality != QUALITY_HIGH) {
        enlarge(renderer);
        return;
    }
    target_fit(&renderer->resolved, stage->width, stage->height, TARGET_FLAT);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, stage->framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, renderer->resolved.framebuffer);
    glBlitFramebuffer(0, 0, stage->width, stage->height, 0, 0, stage->width, stage->height,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
    spread_bloom(renderer);
    cast_shafts(renderer);
    aim_at_world(renderer);
    gl_bind_to_unit(UNIT_BLOOM, renderer->bloom[0].texture);
    gl_bind_to_unit(UNIT_SHAFTS, renderer->shafts.texture);
    filter(renderer, PROGRAM_COMPOSE, &renderer->resolved, LAYER_COPY,
           renderer->atmosphere.is_day ? (Pass){.strength = 0.16f, .vignette = 0.05f}
                                       : (Pass){.strength = 0.85f, .vignette = 0.3f});
}
