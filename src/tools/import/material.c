// A material's colours, and its texture as the bytes of an image file.
#include "engine/core/folder.h"
#include "engine/core/text.h"
#include "engine/model/image.h"
#include "tools/import/source.h"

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
    sink->part->maps[MODEL_MAP_COLOUR].file =
        memcpy(arena_alloc(sink->arena, (size_t)size, 1), bytes, (size_t)size);
    sink->part->maps[MODEL_MAP_COLOUR].size = size;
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

static Path with_slashes(Text name) {
    Path path = path_format("%.*s", name.length, name.start);
    for (char *backslash = path.text; (backslash = strchr(backslash, '\\'));) {
        *backslash = '/';
    }
    return path;
}

static const char *file_name_of(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

// The path of `name`, as the file `from` would mean it.
static Path beside(const char *from, const char *name) {
    return path_format("%.*s%s", name[0] == '/' ? 0 : (int)(file_name_of(from) - from), from, name);
}

// An OBJ's textures are named from its MTL file, which may lie elsewhere.
static Path file_of_materials(Arena *scratch, const char *path) {
    Text rest = text_of_file(file_read(scratch, path, MODEL_MAX_MEGABYTES, &(Error){0}));
    for (Text line; text_next_line(&rest, &line);) {
        if (text_is(text_next_word(&line), "mtllib")) {
            return beside(path, with_slashes(text_trim(line)).text);
        }
    }
    return path_format("%s", path);
}

// Models come from machines with other folders, and where case makes no difference. If the texture
// is nowhere, this gives where it should have been.
static Path find_texture(Arena *scratch, const char *source, const char *name) {
    Path named = beside(file_of_materials(scratch, source).text, name);
    const char *file = file_name_of(name);
    const Path places[] = {named, beside(source, name), beside(source, file)};
    for (int place = 0; place < COUNT_OF(places) && !file_exists(named.text); place++) {
        Listing there = folder_list(scratch, beside(places[place].text, ".").text, "", "");
        for (int i = 0; i < there.count; i++) {
            if (text_is(text_of(there.names[i]), file)) {
                return beside(places[place].text, there.names[i]);
            }
        }
    }
    return named;
}

static void read_texture(const Source *source, const char *name, ModelPart *part) {
    const struct aiTexture *embedded = find_embedded(source->scene, name);
    Arena scratch = {0};
    Error error = {0};
    if (embedded) {
        keep_embedded((ImageSink){source->arena, part}, embedded);
    } else {
        Path path = find_texture(&scratch, source->path, with_slashes(text_of(name)).text);
        Bytes image = file_read(source->arena, path.text, MODEL_MAX_MEGABYTES, &error);
        part->maps[MODEL_MAP_COLOUR].file = image.data;
        part->maps[MODEL_MAP_COLOUR].size = (int)image.size;
    }
    if (!part->maps[MODEL_MAP_COLOUR].file ||
        !image_check(
            (Bytes){part->maps[MODEL_MAP_COLOUR].file, (size_t)part->maps[MODEL_MAP_COLOUR].size},
            name, &error)) {
        fprintf(stderr, "clew-import: warning: a texture is left out: %s\n", error.text);
        part->maps[MODEL_MAP_COLOUR].size = 0;
    }
    arena_release(&scratch);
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
    int double_sided = 1; // where the format cannot say, as in OBJ
    aiGetMaterialIntegerArray(material, AI_MATKEY_TWOSIDED, &double_sided, NULL);
    part->double_sided = double_sided != 0;

    struct aiString name;
    if (aiGetMaterialTexture(material, aiTextureType_DIFFUSE, 0, &name, NULL, NULL, NULL, NULL,
                             NULL, NULL) == aiReturn_SUCCESS) {
        read_texture(source, name.data, part);
    }
    // Only glTF means a colour to tint its texture. Elsewhere it is often black or a stray grey.
    struct aiColor4D tint;
    if (part->maps[MODEL_MAP_COLOUR].size > 0 &&
        aiGetMaterialColor(material, AI_MATKEY_BASE_COLOR, &tint) != aiReturn_SUCCESS) {
        part->colour = v3(1, 1, 1);
    }
}
