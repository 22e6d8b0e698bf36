#include "engine/render/texture.h"

#include <GLES3/gl3.h>
#include <stb_image.h>

static void delete_texture(void *resource) {
    glDeleteTextures(1, &((Texture *)resource)->name);
}

static Vec3 average_of(const uint8_t *pixels, size_t count) {
    const size_t stride = 7; // which is enough, and shares no factor with a usual width
    Vec4 sum = {0};
    for (size_t i = 0; i < count && pixels; i += stride) {
        sum = glms_vec4_add(sum, v4(pixels[4 * i], pixels[4 * i + 1], pixels[4 * i + 2], 255));
    }
    return glms_vec3_divs(glms_vec3(sum), glm_max(sum.w, 1));
}

static void measure_ink(Texture *texture, const uint8_t *pixels) {
    const int faint = 2; // of 255
    for (int i = 0; i < texture->width * texture->height; i++) {
        if (pixels[4 * (size_t)i + 3] > faint) {
            int row = i / texture->width;
            Vec2 at =
                v2(((float)(i % texture->width) + 0.5f) / (float)texture->width * SPRITES_ACROSS,
                   ((float)row + 0.5f) / (float)texture->height * SPRITES_ACROSS);
            Vec2 *inked = &texture->inked[(int)at.y * SPRITES_ACROSS + (int)at.x];
            for (int axis = 0; axis < 2; axis++) {
                float out = fabsf(2 * (at.raw[axis] - floorf(at.raw[axis])) - 1) + 0.02f;
                inked->raw[axis] = glm_clamp(out, inked->raw[axis], 1);
            }
        }
    }
}

Texture *texture_new(Arena *arena, int width, int height, const uint8_t *pixels, TextureUse use) {
    Texture *texture = ARENA_NEW(arena, Texture, 1);
    *texture =
        (Texture){0, width, height, .average = average_of(pixels, (size_t)width * (size_t)height)};
    glGenTextures(1, &texture->name);
    arena_defer(arena, delete_texture, texture);
    glBindTexture(GL_TEXTURE_2D, texture->name);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    GLint wrap = use == TEXTURE_TILED ? GL_REPEAT : GL_CLAMP_TO_EDGE;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
    bool has_mipmaps = use == TEXTURE_TILED || use == TEXTURE_SHEET || use == TEXTURE_SPRITES;
    texture->sampling = (Sampling){.sharp = use == TEXTURE_EXACT, .no_mipmaps = !has_mipmaps};
    GLint shrunk = use == TEXTURE_EXACT ? GL_NEAREST : GL_LINEAR;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER,
                    use == TEXTURE_MOSAIC ? GL_NEAREST : shrunk);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    has_mipmaps ? GL_LINEAR_MIPMAP_NEAREST : shrunk);
    if (has_mipmaps) {
        glGenerateMipmap(GL_TEXTURE_2D);
    }
    if (use == TEXTURE_SPRITES) {
        measure_ink(texture, pixels);
    }
    return texture;
}

Texture *texture_decode(Arena *arena, Bytes file, const char *name, TextureUse use, Error *error) {
    int width;
    int height;
    uint8_t *pixels = stbi_load_from_memory(file.data, (int)file.size, &width, &height, NULL, 4);
    if (!pixels) {
        error_set(error, "%s: cannot be read as an image: %s", name, stbi_failure_reason());
        return NULL;
    }
    for (uint8_t *pixel = pixels; pixel < pixels + 4 * (size_t)width * (size_t)height; pixel += 4) {
        for (int channel = 0; channel < 3 && pixel[3] < 255; channel++) {
            pixel[channel] = (uint8_t)((pixel[channel] * pixel[3] + 127) / 255);
        }
    }
    Texture *texture = texture_new(arena, width, height, pixels, use);
    stbi_image_free(pixels);
    return texture;
}

Texture *texture_load(Arena *arena, const char *path, TextureUse use, Error *error) {
    Arena scratch = {0};
    Bytes file = file_read(&scratch, path, IMAGE_MAX_MEGABYTES, error);
    Texture *texture = file.data ? texture_decode(arena, file, path, use, error) : NULL;
    arena_release(&scratch);
    return texture;
}

void texture_set_sampling(Texture *texture, Sampling sampling) {
    static const GLint WRAPS[WRAP_COUNT] = {GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT};
    texture->sampling = sampling;
    glBindTexture(GL_TEXTURE_2D, texture->name);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, WRAPS[sampling.across]);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, WRAPS[sampling.down]);
}

void texture_update(const Texture *texture, int x, int y, int width, int height,
                    const uint8_t *pixels) {
    glBindTexture(GL_TEXTURE_2D, texture->name);
    glTexSubImage2D(GL_TEXTURE_2D, 0, x, y, width, height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
}
