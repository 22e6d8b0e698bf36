#include "engine/render/shadows.h"

#include "engine/core/matrix.h"
#include "engine/render/draw.h"
#include "engine/render/queue.h"
#include <cglm/struct/cam.h>
#include <cglm/struct/frustum.h>

struct Shadows {
    bool is_holding;
    Camera light; // only its matrix and planes
    DrawQueue held;
};

Shadows *shadows_new(Arena *arena) {
    return ARENA_NEW(arena, Shadows, 1);
}

// The map moves by whole texels, or its edges would crawl as the eye moves.
static Mat4 frame_light(const Camera *camera, Vec3 toward_key, float reach, int side) {
    Mat4 turned = glms_look(v3(0, 0, 0), glms_vec3_negate(toward_key), v3(0, 1, 0));
    Vec3 middle = transform_point(turned, vec3_along(camera->eye, camera->ahead, 0.7f * reach));
    float texel = 2 * reach / (float)side;
    float x = roundf(middle.x / texel) * texel;
    float y = roundf(middle.y / texel) * texel;
    return mat4_mul(glms_ortho(x - reach, x + reach, y - reach, y + reach, -middle.z - 2.5f * reach,
                               -middle.z + 2.5f * reach),
                    turned);
}

void shadows_fit_map(Renderer *renderer) {
    int side = int_clamp(3 * renderer->world.height, 256, 2048);
    target_fit(&renderer->shadow_map, side, side, TARGET_SHADOWS);
    gl_bind_to_unit(UNIT_SHADOWS, renderer->shadow_map.texture);
}

Mat4 shadows_begin(Renderer *renderer) {
    Shadows *shadows = renderer->shadows;
    const Atmosphere *atmosphere = &renderer->atmosphere;
    shadows->is_holding = renderer->quality == QUALITY_HIGH && atmosphere->shadow_reach > 0;
    if (!shadows->is_holding) {
        return glms_mat4_zero();
    }
    Camera *light = &shadows->light;
    light->view_projection = frame_light(&renderer->camera, atmosphere->key_direction,
                                         atmosphere->shadow_reach, renderer->shadow_map.width);
    glms_frustum_planes(light->view_projection, light->planes);
    return light->view_projection;
}

bool shadows_cover(const Shadows *shadows, Sphere sphere) {
    return shadows->is_holding && camera_sees(&shadows->light, sphere);
}

void shadows_submit(Renderer *renderer, const Draw *draw) {
    Shadows *shadows = renderer->shadows;
    if (!shadows->is_holding || !queue_add(&shadows->held, draw)) {
        shadows_release(renderer);
        draw_execute(renderer, draw);
    }
}

static void draw_map(Renderer *renderer, const Shadows *shadows) {
    gl_bind_to_unit(UNIT_SHADOWS, 0);
    gl_aim(renderer->shadow_map.framebuffer,
           (Region){0, 0, renderer->shadow_map.width, renderer->shadow_map.height});
    gl_clear();
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(2.5f, 4);
    for (int i = 0; i < shadows->held.draw_count; i++) {
        Draw caster = shadows->held.draws[i];
        caster.is_mapped = caster.mapping.cutoff > 0; // only holes matter to a shadow
        if (caster.is_mapped) {
            caster.program =
                caster.stance ? PROGRAM_MAPPED_FIGURE_SHADOW : PROGRAM_MAPPED_SCENERY_SHADOW;
        } else {
            caster.program = caster.stance ? PROGRAM_FIGURE_SHADOW : PROGRAM_SCENERY_SHADOW;
            caster.texture = NULL;
        }
        caster.double_sided = true;
        if (caster.casts_shadow) {
            draw_execute(renderer, &caster);
        }
    }
    glDisable(GL_POLYGON_OFFSET_FILL);
    gl_aim(renderer->stage.framebuffer, renderer->staged);
    gl_bind_to_unit(UNIT_SHADOWS, renderer->shadow_map.texture);
}

void shadows_release(Renderer *renderer) {
    Shadows *shadows = renderer->shadows;
    if (shadows->is_holding) {
        shadows->is_holding = false;
        draw_map(renderer, shadows);
        queue_flush(&shadows->held, renderer);
    }
}

void shadows_release_buffers(Renderer *renderer, const Buffers *buffers) {
    const Shadows *shadows = renderer->shadows;
    for (int i = 0; i < shadows->held.draw_count && shadows->is_holding; i++) {
        if (shadows->held.draws[i].buffers == buffers) {
            shadows_release(renderer);
        }
    }
}
