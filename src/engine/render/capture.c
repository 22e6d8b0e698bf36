// Reading back what has been drawn.
#include "engine/render/gl.h"
#include "engine/render/renderer.h"

#include <stb_image_write.h>
#include <string.h>

void renderer_take_picture(Renderer *renderer, void (*draw)(void *context), void *context,
                           int width, int height, uint8_t *pixels) {
    const Region window = {0, 0, renderer->width, renderer->height};
    const bool was_cleared = renderer->is_cleared;
    // Twice the size, and then halved, to smooth the edges.
    target_fit(&renderer->picture, 2 * width, 2 * height, TARGET_DEEP);
    renderer->screen = renderer->picture.framebuffer;
    renderer_begin_frame(renderer, 2 * width, 2 * height);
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
    renderer_begin_frame(renderer, window.width, window.height);
    renderer->is_cleared = was_cleared;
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
    gl_clear_screen(renderer);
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
