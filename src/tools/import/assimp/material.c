#include "tools/import/assimp/material.h"

#include "tools/import/finding.h"
#include "tools/import/picture.h"

#include <assimp/GltfMaterial.h>
#include <assimp/material.h>
#include <stdlib.h>
#include <string.h>

static const enum aiTextureType TYPES[] = {
    [MODEL_MAP_COLOUR] = aiTextureType_DIFFUSE, [MODEL_MAP_EMISSIVE] = aiTextureType_EMISSIVE};

// NULL if there is none. An FBX file names its own pictures by paths on the machine that made it.
static const struct aiTexture *find_embedded(const struct aiScene *source, const char *name) {
    for (unsigned i = 0; i < source->mNumTextures; i++) {
        if (name[0] == '*' ? strtoul(name + 1, NULL, 10) == i
                           : strcmp(file_name_of(source->mTextures[i]->mFilename.data),
                                    file_name_of(name)) == 0) {
            return source->mTextures[i];
        }
    }
    return NULL;
}

static Picture read_picture(Scene *scene, Arena *scratch, const struct aiScene *source,
                            const char *name) {
    const struct aiTexture *texture = find_embedded(source, name);
    if (!texture) {
        return picture_find(scene, scratch, name);
    }
    if (texture->mHeight == 0) { // it is a file
        return picture_decode(scene, scratch, (Bytes){(uint8_t *)texture->pcData, texture->mWidth},
                              name);
    }
    size_t count = (size_t)texture->mWidth * texture->mHeight;
    Picture picture = {(int)texture->mWidth, (int)texture->mHeight, arena_alloc(scratch, count, 4)};
    for (size_t i = 0; i < count; i++) {
        struct aiTexel texel = texture->pcData[i];
        memcpy(picture.pixels[i], (uint8_t[]){texel.r, texel.g, texel.b, texel.a}, 4);
    }
    return picture;
}

static bool find_texture(const struct aiMaterial *from, enum aiTextureType type,
                         struct aiString *name) {
    return aiGetMaterialString(from, AI_MATKEY_TEXTURE(type, 0), name) == aiReturn_SUCCESS;
}

static Wrap wrap_of(const struct aiMaterial *from, const char *key, unsigned type, unsigned index) {
    int mode = aiTextureMapMode_Wrap;
    aiGetMaterialIntegerArray(from, key, type, index, &mode, NULL);
    return mode == aiTextureMapMode_Wrap     ? WRAP_REPEAT
           : mode == aiTextureMapMode_Mirror ? WRAP_MIRROR
                                             : WRAP_CLAMP;
}

static Sampling sampling_of(const struct aiMaterial *from, ModelMapKind kind, bool sharp) {
    return (Sampling){sharp, sharp, wrap_of(from, AI_MATKEY_MAPPINGMODE_U(TYPES[kind], 0)),
                      wrap_of(from, AI_MATKEY_MAPPINGMODE_V(TYPES[kind], 0))};
}

static int count_alpha_below(Picture picture, int limit) {
    int count = 0;
    for (int i = 0; i < picture.width * picture.height; i++) {
        count += picture.pixels[i][3] < limit;
    }
    return count;
}

// A map of opacity is a picture's alpha if it has one, and otherwise its brightness.
static void take_alpha(Picture *picture, Picture opacity) {
    int channel = count_alpha_below(opacity, 255) > 0 ? 3 : 1;
    for (int i = 0; i < picture->width * picture->height; i++) {
        int x = i % picture->width * opacity.width / picture->width;
        int y = i / picture->width * opacity.height / picture->height;
        picture->pixels[i][3] = opacity.pixels[y * opacity.width + x][channel];
    }
    picture->file = (Bytes){0};
}

static Picture read_colour_picture(Scene *scene, Arena *scratch, const struct aiScene *source,
                                   const struct aiMaterial *from) {
    struct aiString name = {0};
    struct aiString opacity_name;
    Picture picture = find_texture(from, aiTextureType_DIFFUSE, &name)
                          ? read_picture(scene, scratch, source, name.data)
                          : (Picture){0};
    if (find_texture(from, aiTextureType_OPACITY, &opacity_name) &&
        strcmp(opacity_name.data, name.data) != 0) {
        Picture opacity = read_picture(scene, scratch, source, opacity_name.data);
        if (picture.pixels && opacity.pixels) {
            take_alpha(&picture, opacity);
        } else if (opacity.pixels) {
            scene_warn(scene,
                       "the opacity map %s is left out, since no colour texture goes with it",
                       opacity_name.data);
        }
    }
    return picture;
}

// Only glTF says what alpha is for. Elsewhere a texture's cuts holes, unless nothing would be left.
static void choose_alpha(const struct aiMaterial *from, Picture picture, SceneMaterial *material) {
    ModelPart *part = &material->part;
    float opacity = 1;
    aiGetMaterialFloatArray(from, AI_MATKEY_OPACITY, &opacity, NULL);
    material->opacity = opacity > 0 ? opacity : 1; // exporters disagree on which end is clear
    int holes = count_alpha_below(picture, 128);
    bool is_blended = material->opacity < 1;
    bool is_cutout = holes > 0 && holes < picture.width * picture.height;
    struct aiString mode;
    if (aiGetMaterialString(from, AI_MATKEY_GLTF_ALPHAMODE, &mode) == aiReturn_SUCCESS) {
        is_blended = strcmp(mode.data, "BLEND") == 0;
        is_cutout = strcmp(mode.data, "MASK") == 0;
    }
    part->alpha = is_blended ? ALPHA_BLENDED : is_cutout ? ALPHA_CUTOUT : ALPHA_OPAQUE;
    part->cutoff = 0.5f;
    aiGetMaterialFloatArray(from, AI_MATKEY_GLTF_ALPHACUTOFF, &part->cutoff, NULL);
}

static Vec3 colour_of(const struct aiMaterial *from, const char *key, unsigned type, unsigned index,
                      float otherwise) {
    struct aiColor4D colour = {otherwise, otherwise, otherwise, 1};
    aiGetMaterialColor(from, key, type, index, &colour);
    return v3(colour.r, colour.g, colour.b);
}

static void warn_of_other_maps(Scene *scene, const struct aiMaterial *from) {
    for (int type = aiTextureType_SPECULAR; type <= aiTextureType_AMBIENT_OCCLUSION; type++) {
        bool is_read = type == aiTextureType_EMISSIVE || type == aiTextureType_OPACITY ||
                       type == aiTextureType_BASE_COLOR;
        struct aiString name;
        if (!is_read && find_texture(from, type, &name)) {
            scene_warn(scene, "the %s map %s is left out", aiTextureTypeToString(type), name.data);
        }
    }
}

void assimp_read_material(Scene *scene, const struct aiScene *source, const struct aiMaterial *from,
                          bool sharp, SceneMaterial *material) {
    ModelPart *part = &material->part;
    part->colour = colour_of(from, AI_MATKEY_COLOR_DIFFUSE, 1);
    part->emissive = colour_of(from, AI_MATKEY_COLOR_EMISSIVE, 0);
    part->roughness = 1;
    aiGetMaterialFloatArray(from, AI_MATKEY_ROUGHNESS_FACTOR, &part->roughness, NULL);
    part->roughness = glm_clamp(part->roughness, 0, 1);
    if (aiGetMaterialTextureCount(from, aiTextureType_METALNESS) == 0) {
        aiGetMaterialFloatArray(from, AI_MATKEY_METALLIC_FACTOR, &part->metallic, NULL);
    }
    int double_sided = 1; // where the format cannot say, as in OBJ
    aiGetMaterialIntegerArray(from, AI_MATKEY_TWOSIDED, &double_sided, NULL);
    part->double_sided = double_sided != 0;

    // Only glTF means a colour to tint its texture. Elsewhere it is often black or a stray grey.
    bool tints =
        aiGetMaterialColor(from, AI_MATKEY_BASE_COLOR, &(struct aiColor4D){0}) == aiReturn_SUCCESS;
    Arena scratch = {0};
    Picture picture = read_colour_picture(scene, &scratch, source, from);
    part->colour = picture.pixels && !tints ? v3(1, 1, 1) : part->colour;
    choose_alpha(from, picture, material);
    picture_attach(scene, picture, material, MODEL_MAP_COLOUR,
                   sampling_of(from, MODEL_MAP_COLOUR, sharp));
    struct aiString name;
    if (find_texture(from, aiTextureType_EMISSIVE, &name)) {
        part->emissive = tints ? part->emissive : v3(1, 1, 1);
        picture_attach(scene, read_picture(scene, &scratch, source, name.data), material,
                       MODEL_MAP_EMISSIVE, sampling_of(from, MODEL_MAP_EMISSIVE, sharp));
    }
    arena_release(&scratch);
    warn_of_other_maps(scene, from);
}

// assimp's v runs up the picture, and it turns coordinates about the picture's middle.
void assimp_read_uvs(const struct aiScene *source, const struct aiMesh *from, SceneMesh *mesh) {
    const struct aiMaterial *material = source->mMaterials[from->mMaterialIndex];
    for (int kind = 0; kind < COUNT_OF(TYPES); kind++) {
        int set = 0;
        struct aiUVTransform transform = {.mScaling = {1, 1}};
        aiGetMaterialIntegerArray(material, AI_MATKEY_UVWSRC(TYPES[kind], 0), &set, NULL);
        aiGetMaterialFloatArray(material, AI_MATKEY_UVTRANSFORM(TYPES[kind], 0),
                                (float *)&transform, &(unsigned){sizeof transform / sizeof(float)});
        const struct aiVector3D *uvs =
            from->mTextureCoords[int_clamp(set, 0, AI_MAX_NUMBER_OF_TEXTURECOORDS - 1)];
        uvs = uvs ? uvs : from->mTextureCoords[0];
        for (int i = 0; i < mesh->vertex_count && uvs; i++) {
            Vec2 scaled = v2(uvs[i].x * transform.mScaling.x, uvs[i].y * transform.mScaling.y);
            Vec2 uv = glms_vec2_adds(
                glms_vec2_rotate(glms_vec2_subs(scaled, 0.5f), transform.mRotation), 0.5f);
            mesh->vertices[i].uvs[kind] =
                v2(uv.x + transform.mTranslation.x, 1 - uv.y - transform.mTranslation.y);
        }
    }
}
