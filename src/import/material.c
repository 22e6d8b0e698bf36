// A material's colours, and its texture as the bytes of an image file.
#include "import/source.h"

#include <assimp/material.h>
#include <stb_image_write.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Arena *arena;
    ModelPart *part;
} ImageSink;

static void keep_image(void *context, void *bytes, int size) {
    const ImageSink *sink = context;
    sink->part->image = memcpy(arena_alloc(sink->arena, (size_t)size, 1), bytes, (size_t)size);
    sink->part->image_size = size;
}

static void keep_embedded(ImageSink sink, const struct aiTexture *texture) {
    if (texture->mHeight == 0) { // already a file
        keep_image(&sink, texture->pcData, (int)texture->mWidth);
        return;
    }
    size_t count = (size_t)texture->mWidth * texture->mHeight;
    uint8_t *pixels = arena_alloc(sink.arena, count, 4);
    for (size_t i = 0; i < count; i++) {
        struct aiTexel texel = texture->pcData[i];
        memcpy(&pixels[4 * i], (uint8_t[]){texel.r, texel.g, texel.b, texel.a}, 4);
    }
    stbi_write_png_to_func(keep_image, &sink, (int)texture->mWidth, (int)texture->mHeight, 4,
                           pixels, 0);
}

static const struct aiTexture *find_embedded(const struct aiScene *scene, const char *name) {
    for (unsigned i = 0; i < scene->mNumTextures; i++) {
        if (name[0] == '*' ? strtoul(name + 1, NULL, 10) == i
                           : strcmp(scene->mTextures[i]->mFilename.data, name) == 0) {
            return scene->mTextures[i];
        }
    }
    return NULL;
}

static void read_texture(const Source *source, char *name, ModelPart *part) {
    const struct aiTexture *embedded = find_embedded(source->scene, name);
    if (embedded) {
        keep_embedded((ImageSink){source->arena, part}, embedded);
        return;
    }
    for (char *backslash = name; (backslash = strchr(backslash, '\\'));) {
        *backslash = '/';
    }
    const char *last_slash = strrchr(source->path, '/');
    int folder_length = last_slash ? (int)(last_slash - source->path) + 1 : 0;
    Path path = path_format("%.*s%s", folder_length, source->path, name);
    Error error = {0};
    Bytes image = file_read(source->arena, path.text, MODEL_MAX_MEGABYTES, &error);
    if (!image.data) {
        fprintf(stderr, "clew-import: warning: a texture is left out: %s\n", error.text);
    }
    part->image = image.data;
    part->image_size = (int)image.size;
}

static Vec3 colour_of(const struct aiMaterial *material, const char *key, unsigned type,
                      unsigned index, float otherwise) {
    struct aiColor4D colour = {otherwise, otherwise, otherwise, 1};
    aiGetMaterialColor(material, key, type, index, &colour);
    return v3(colour.r, colour.g, colour.b);
}

void source_read_material(const Source *source, const struct aiMaterial *material,
                          ModelPart *part) {
    part->colour = colour_of(material, AI_MATKEY_COLOR_DIFFUSE, 1);
    part->emissive = colour_of(material, AI_MATKEY_COLOR_EMISSIVE, 0);
    part->roughness = 1;
    aiGetMaterialFloatArray(material, AI_MATKEY_ROUGHNESS_FACTOR, &part->roughness, NULL);
    aiGetMaterialFloatArray(material, AI_MATKEY_METALLIC_FACTOR, &part->metallic, NULL);
    int double_sided = 0;
    aiGetMaterialIntegerArray(material, AI_MATKEY_TWOSIDED, &double_sided, NULL);
    part->double_sided = double_sided != 0;

    struct aiString name;
    if (aiGetMaterialTexture(material, aiTextureType_DIFFUSE, 0, &name, NULL, NULL, NULL, NULL,
                             NULL, NULL) == aiReturn_SUCCESS) {
        read_texture(source, name.data, part);
    }
}
