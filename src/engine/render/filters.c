#include "engine/render/filters.h"

enum { MAX_ANISOTROPY = 0x84FE };

// Metres within which `low` reads a texture at half its size. It halves again as this doubles.
static const float HALF_SIZE_WITHIN = 20;

void filter_apply(const Renderer *renderer, Filter filter) {
    bool is_high = renderer->quality == QUALITY_HIGH;
    GLint enlarged = filter.is_blocky ? GL_NEAREST : GL_LINEAR;
    GLint shrunk = filter.is_blocky ? GL_NEAREST_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_NEAREST;
    if (is_high) {
        shrunk = filter.is_blocky ? GL_NEAREST_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_LINEAR;
    }
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter.is_fixed ? enlarged : shrunk);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, enlarged);
    if (renderer->is_cpu) {
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_BASE_LEVEL, filter.mipmap);
    }
    if (renderer->has_anisotropy) { // which blurs sharp pixels on some cards
        glTexParameteri(GL_TEXTURE_2D, MAX_ANISOTROPY, is_high && !filter.is_blocky ? 8 : 1);
    }
}

Filter filter_usual(const Texture *texture) {
    return (Filter){texture->sampling.sharp, texture->sampling.no_mipmaps};
}

static Filter fixed_at(const Texture *texture, int mipmap) {
    enum { LEAST_SIDE = 64 }; // below which a pattern is lost
    while (mipmap > 0 && int_min(texture->width, texture->height) >> mipmap < LEAST_SIDE) {
        mipmap--;
    }
    return (Filter){.is_blocky = true, .is_fixed = true, mipmap};
}

Filter filter_for_draw(const Renderer *renderer, const Draw *draw) {
    Filter usual = filter_usual(draw->texture);
    if (!renderer->is_cpu || renderer->quality == QUALITY_HIGH || draw->is_mapped ||
        usual.is_fixed) {
        return usual;
    }
    if (draw->program == PROGRAM_CUTOUT) { // whose edge is hard either way
        return (Filter){.is_blocky = true, .is_fixed = true, draw->mipmap};
    }
    bool is_low = renderer->quality == QUALITY_LOW;
    if (draw->stance) { // only what is held is always near
        return draw->stance->in_front ? (Filter){is_low, .is_fixed = true} : usual;
    }
    int halvings = (int)log2f(glm_max(2 * draw->nearest / HALF_SIZE_WITHIN, 1));
    return is_low ? fixed_at(draw->texture, 1 + halvings + draw->mipmap) : usual;
}

float filter_texture_reach(const Renderer *renderer) {
    static const float DEPTHS[QUALITY_COUNT] = {0.7f, 1.6f, 1e3f}; // of air, optically
    const Atmosphere *air = &renderer->atmosphere;
    return DEPTHS[renderer->quality] / glm_max(air->haze + air->mist / 2, 1e-3f);
}
