#include "engine/render/texture.h"

#include <GLES3/gl3.h>
#include <stb_image.h>

static void delete_texture(void *resource) {
    glDeleteTextures(1, &((Texture *)resource)->name);
}

Texture *texture_new(Arena *arena, int width, int height, const uint8_t *pixels, TextureUse use) {
    Texture *texture = ARENA_NEW(arena, Texture, 1);
    *texture = (Texture){0, width, height};
    glGenTextures(1, &texture->name);
    arena_defer(arena, delete_texture, texture);
    glBindTexture(GL_TEXTURE_2D, texture->name);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    GLint wrap = use == TEXTURE_TILED ? GL_REPEAT : GL_CLAMP_TO_EDGE;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
    bool has_mipmaps = use == TEXTURE_TILED || use == TEXTURE_SHEET;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER,
                    use == TEXTURE_MOSAIC ? GL_NEAREST : GL_LINEAR);
    // Blending two mipmap levels would add a third to the cost of a frame drawn by the CPU.
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    has_mipmaps ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR);
    if (has_mipmaps) {
        glGenerateMipmap(GL_TEXTURE_2D);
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
