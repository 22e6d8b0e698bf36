#include "tools/import/picture.h"

#include "tools/import/finding.h"

#include <stb_image.h>
#include <stb_image_write.h>
#include <string.h>

enum { LARGEST_SIDE_READ = 2 * IMAGE_MAX_SIDE };
static const int LARGEST_SIDES[MODEL_MAP_COUNT] = {IMAGE_MAX_SIDE, 2048, 1024};

Picture picture_decode(Scene *scene, Arena *scratch, Bytes file, const char *name) {
    Picture picture = {.file = file};
    stbi_info_from_memory(file.data, (int)file.size, &picture.width, &picture.height, NULL);
    if (int_max(picture.width, picture.height) > LARGEST_SIDE_READ) {
        scene_warn(scene,
                   "a texture is left out: %s: is %d by %d pixels; shrink it to %d a side or fewer",
                   name, picture.width, picture.height, IMAGE_MAX_SIDE);
        return (Picture){0};
    }
    picture.pixels = (void *)stbi_load_from_memory(file.data, (int)file.size, &picture.width,
                                                   &picture.height, NULL, 4);
    if (!picture.pixels) {
        scene_warn(
            scene,
            "a texture is left out: %s: cannot be read as a picture; save it as PNG, JPEG or TGA",
            name);
        return (Picture){0};
    }
    arena_defer(scratch, stbi_image_free, picture.pixels);
    return picture;
}

Picture picture_find(Scene *scene, Arena *scratch, const char *name) {
    Error error = {0};
    Bytes file =
        file_read(scratch, find_named_file(scene->path, name).text, SOURCE_MAX_MEGABYTES, &error);
    if (!file.data) {
        scene_warn(scene, "a texture is left out: %s", error.text);
        return (Picture){0};
    }
    return picture_decode(scene, scratch, file, name);
}

static void halve(Picture *picture) {
    Picture half = {(picture->width + 1) / 2, (picture->height + 1) / 2, picture->pixels};
    for (int i = 0; i < half.width * half.height; i++) {
        for (int channel = 0; channel < 4; channel++) {
            int sum = 2;
            for (int corner = 0; corner < 4; corner++) {
                int x = int_min(2 * (i % half.width) + corner % 2, picture->width - 1);
                int y = int_min(2 * (i / half.width) + corner / 2, picture->height - 1);
                sum += picture->pixels[y * picture->width + x][channel];
            }
            half.pixels[i][channel] = (uint8_t)(sum / 4);
        }
    }
    *picture = half;
}

// If the channels that matter are the same at every pixel, multiplies the part's numbers by them.
static bool fold(ModelPart *part, Picture picture, ModelMapKind kind) {
    const uint8_t *first = picture.pixels[0];
    size_t unused = kind == MODEL_MAP_SURFACE; // its red
    for (int i = 0; i < picture.width * picture.height; i++) {
        if (memcmp(picture.pixels[i] + unused, first + unused, 3 - unused) != 0) {
            return false;
        }
    }
    Vec3 texel = glms_vec3_divs(v3(first[0], first[1], first[2]), 255);
    if (kind == MODEL_MAP_EMISSIVE) {
        part->emissive = vec3_mul(part->emissive, vec3_mul(texel, texel));
    } else {
        part->roughness *= texel.y;
        part->metallic *= texel.z;
    }
    return true;
}

typedef struct {
    Arena *arena;
    ModelMap *map;
} MapSink;

static void keep_file(void *context, void *bytes, int size) {
    const MapSink *sink = context;
    sink->map->file = memcpy(arena_alloc(sink->arena, (size_t)size, 1), bytes, (size_t)size);
    sink->map->size = size;
}

// The browser's build of the game reads no other kind.
static bool is_png_or_jpeg(Bytes file) {
    return file.size > 2 &&
           (memcmp(file.data, "\x89P", 2) == 0 || memcmp(file.data, "\xFF\xD8", 2) == 0);
}

void picture_attach(Scene *scene, Picture picture, SceneMaterial *material, ModelMapKind kind,
                    Sampling sampling) {
    ModelPart *part = &material->part;
    if (!picture.pixels && kind == MODEL_MAP_EMISSIVE) {
        part->emissive = v3(0, 0, 0); // or all of it would glow
    } else if (!picture.pixels && kind == MODEL_MAP_SURFACE) {
        part->metallic = 0; // or all of it would be metal
    }
    if (!picture.pixels || (kind != MODEL_MAP_COLOUR && fold(part, picture, kind))) {
        return;
    }
    bool keeps_alpha = kind == MODEL_MAP_COLOUR && part->alpha != ALPHA_OPAQUE;
    for (int i = 0; i < picture.width * picture.height; i++) {
        if (picture.pixels[i][3] < 255 && keeps_alpha) {
            material->map_has_alpha = true;
        } else if (picture.pixels[i][3] < 255) {
            picture.pixels[i][3] = 255;
            picture.file = (Bytes){0};
        }
    }
    while (int_max(picture.width, picture.height) > LARGEST_SIDES[kind]) {
        scene_warn(scene, "a texture of more than %d pixels a side is shrunk", LARGEST_SIDES[kind]);
        halve(&picture);
    }
    MapSink sink = {scene->arena, &part->maps[kind]};
    sink.map->sampling = sampling;
    if (is_png_or_jpeg(picture.file)) {
        keep_file(&sink, picture.file.data, (int)picture.file.size);
    } else {
        stbi_write_png_to_func(keep_file, &sink, picture.width, picture.height, 4, picture.pixels,
                               0);
    }
}
