// A glTF file's materials.
#pragma once

#include "tools/import/gltf/file.h"

// Which of a mesh's sets of texture coordinates a map uses, and what is done to them first.
typedef struct {
    int set;
    Vec2 offset, scale;
    float rotation;
} UvRule;

// NULL is the material of a mesh that names none.
void gltf_read_material(Gltf *gltf, const json_t *json, SceneMaterial *material);

UvRule gltf_uv_rule(const json_t *material, ModelMapKind kind);
Vec2 uv_rule_apply(UvRule rule, Vec2 uv);
