#include "tools/import/gltf/material.h"

#include "tools/import/picture.h"

#include <string.h>

// OpenGL's numbers, which glTF uses.
enum { NEAREST = 9728, LINEAR = 9729, CLAMP_TO_EDGE = 33071, MIRRORED_REPEAT = 33648 };

static const char GLOSSY[] = "KHR_materials_pbrSpecularGlossiness";

static const json_t *texture_of(const json_t *material, ModelMapKind kind) {
    const json_t *usual = json_object_get(material, "pbrMetallicRoughness");
    const json_t *glossy = gltf_extension(material, GLOSSY);
    if (kind == MODEL_MAP_EMISSIVE) {
        return json_object_get(material, "emissiveTexture");
    }
    if (kind == MODEL_MAP_SURFACE) {
        return glossy ? NULL : json_object_get(usual, "metallicRoughnessTexture");
    }
    return glossy ? json_object_get(glossy, "diffuseTexture")
                  : json_object_get(usual, "baseColorTexture");
}

UvRule gltf_uv_rule(const json_t *material, ModelMapKind kind) {
    const json_t *texture = texture_of(material, kind);
    const json_t *transform = gltf_extension(texture, "KHR_texture_transform");
    UvRule rule = {gltf_whole(transform, "texCoord", gltf_whole(texture, "texCoord", 0)),
                   .scale = v2(1, 1), .rotation = gltf_number(transform, "rotation", 0)};
    gltf_numbers(transform, "offset", rule.offset.raw, 2);
    gltf_numbers(transform, "scale", rule.scale.raw, 2);
    return rule;
}

// The turn is anticlockwise in the picture, where v runs down.
Vec2 uv_rule_apply(UvRule rule, Vec2 uv) {
    return glms_vec2_add(glms_vec2_rotate(glms_vec2_mul(uv, rule.scale), -rule.rotation),
                         rule.offset);
}

static Wrap wrap_of(const json_t *sampler, const char *key) {
    int code = gltf_whole(sampler, key, 0);
    return code == CLAMP_TO_EDGE ? WRAP_CLAMP : code == MIRRORED_REPEAT ? WRAP_MIRROR : WRAP_REPEAT;
}

static Sampling sampling_of(const json_t *sampler) {
    int shrunk = gltf_whole(sampler, "minFilter", 0);
    return (Sampling){gltf_whole(sampler, "magFilter", 0) == NEAREST,
                      shrunk == NEAREST || shrunk == LINEAR, wrap_of(sampler, "wrapS"),
                      wrap_of(sampler, "wrapT")};
}

static Picture read_image(Gltf *gltf, Arena *scratch, const json_t *index) {
    const json_t *image = gltf_item(gltf, "images", index);
    if (!image) {
        scene_warn(gltf->scene, "a texture is left out, since it has no PNG or JPEG picture");
        return (Picture){0};
    }
    const char *uri = gltf_string(image, "uri");
    Bytes file = uri[0] ? gltf_embedded(scratch, uri)
                        : gltf_view(gltf, json_object_get(image, "bufferView"));
    if (!file.data) {
        return uri[0] ? picture_find(gltf->scene, scratch, gltf_unescape(uri).text) : (Picture){0};
    }
    Path name = path_format("image %d \"%s\"", gltf_index(gltf, "images", index),
                            gltf_string(image, "name"));
    return picture_decode(gltf->scene, scratch, file, name.text);
}

static void read_map(Gltf *gltf, const json_t *json, SceneMaterial *material, ModelMapKind kind) {
    const json_t *texture =
        gltf_item(gltf, "textures", json_object_get(texture_of(json, kind), "index"));
    if (texture) {
        Arena scratch = {0};
        picture_attach(
            gltf->scene, read_image(gltf, &scratch, json_object_get(texture, "source")), material,
            kind, sampling_of(gltf_item(gltf, "samplers", json_object_get(texture, "sampler"))));
        arena_release(&scratch);
    }
}

static void warn_of_other_maps(Scene *scene, const json_t *json) {
    const struct {
        const json_t *texture;
        const char *name;
    } maps[] = {
        {json_object_get(json, "normalTexture"), "normal"},
        {json_object_get(json, "occlusionTexture"), "occlusion"},
        {json_object_get(gltf_extension(json, GLOSSY), "specularGlossinessTexture"), "specular"}};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        if (maps[i].texture) {
            scene_warn(scene, "the %s map of the material \"%s\" is left out", maps[i].name,
                       gltf_string(json, "name"));
        }
    }
}

void gltf_read_material(Gltf *gltf, const json_t *json, SceneMaterial *material) {
    const json_t *usual = json_object_get(json, "pbrMetallicRoughness");
    const json_t *glossy = gltf_extension(json, GLOSSY);
    const char *mode = gltf_string(json, "alphaMode");
    Vec4 colour = v4(1, 1, 1, 1);
    gltf_numbers(glossy ? glossy : usual, glossy ? "diffuseFactor" : "baseColorFactor", colour.raw,
                 4);
    *material = (SceneMaterial){.opacity = colour.w};
    ModelPart *part = &material->part;
    part->colour = glms_vec3(colour);
    part->roughness = glossy ? 1 - gltf_number(glossy, "glossinessFactor", 1)
                             : gltf_number(usual, "roughnessFactor", 1);
    // By the specification a mesh without a material is metal, but no modeller shows it so.
    part->metallic = json && !glossy ? gltf_number(usual, "metallicFactor", 1) : 0;
    part->double_sided = json_is_true(json_object_get(json, "doubleSided"));
    part->unlit = gltf_extension(json, "KHR_materials_unlit") != NULL;
    if (strcmp(mode, "MASK") == 0) {
        part->alpha = ALPHA_CUTOUT;
        part->cutoff = gltf_number(json, "alphaCutoff", 0.5f);
    } else if (strcmp(mode, "BLEND") == 0) {
        part->alpha = ALPHA_BLENDED;
    }
    read_map(gltf, json, material, MODEL_MAP_COLOUR);
    if (part->unlit) { // the rest is only for viewers that cannot show it unlit
        return;
    }
    gltf_numbers(json, "emissiveFactor", part->emissive.raw, 3);
    part->emissive = vec3_scale(part->emissive,
                                gltf_number(gltf_extension(json, "KHR_materials_emissive_strength"),
                                            "emissiveStrength", 1));
    if (glms_vec3_max(part->emissive) > 0) {
        read_map(gltf, json, material, MODEL_MAP_EMISSIVE);
    }
    read_map(gltf, json, material, MODEL_MAP_SURFACE);
    warn_of_other_maps(gltf->scene, json);
}
