#include "tools/import/import.h"

#include "engine/core/text.h"
#include "tools/import/assimp/reader.h"
#include "tools/import/clips.h"
#include "tools/import/gltf/reader.h"
#include "tools/import/parts.h"

#include <string.h>

static bool read_scene(Scene *scene) {
    Bytes file = file_read(scene->arena, scene->path, SOURCE_MAX_MEGABYTES, scene->error);
    GltfOutcome outcome = file.data ? gltf_read(scene, file) : GLTF_FAILED;
    bool read = outcome == GLTF_FOR_ASSIMP ? assimp_read(scene, file) : outcome == GLTF_READ;
    return read &&
           (scene->index_count > 0 || scene_fail(scene, "holds no triangles; export a mesh"));
}

bool import_model(Model *model, Arena *arena, const char *path, Buffer *warnings, Error *error) {
    const char *ending = strrchr(path, '.');
    if (ending && text_is(text_of(ending), ".clm")) {
        return model_load(model, arena, path, error);
    }
    *model = (Model){0};
    Scene scene = {path, arena, warnings, error};
    Skeleton skeleton;
    if (!read_scene(&scene) || !skeleton_build(&skeleton, &scene, model)) {
        return false;
    }
    parts_build(&scene, &skeleton, model);
    return clips_build(&scene, &skeleton, model);
}
