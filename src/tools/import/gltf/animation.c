#include "tools/import/gltf/animation.h"

#include "tools/import/gltf/accessor.h"

#include <string.h>

static const char *const PATHS[TRACK_KIND_COUNT] = {"translation", "rotation", "scale"};
static const char *const CURVES[CURVE_COUNT] = {"LINEAR", "STEP", "CUBICSPLINE"};

// -1 if it is none of them.
static int find_name(const char *name, const char *const *names, int count) {
    while (count > 0 && strcmp(names[count - 1], name) != 0) {
        count--;
    }
    return count - 1;
}

static void read_channel(Gltf *gltf, const json_t *samplers, const json_t *channel,
                         SceneClip *clip) {
    Scene *scene = gltf->scene;
    const json_t *sampler = json_array_get(samplers, (size_t)gltf_whole(channel, "sampler", -1));
    const json_t *target = json_object_get(channel, "target");
    Table times = gltf_table(gltf, scene->arena, json_object_get(sampler, "input"), 1, 1);
    for (int i = 0; i < times.count; i++) {
        clip->seconds = glm_max(clip->seconds, times.values[i]);
    }
    int node = gltf_index(gltf, "nodes", json_object_get(target, "node"));
    const char *path = gltf_string(target, "path");
    int kind = find_name(path, PATHS, TRACK_KIND_COUNT);
    if (node < 0 || kind < 0) {
        scene_warn(scene, "what the clip \"%s\" does to %s is left out", clip->name,
                   strcmp(path, "weights") == 0 ? "morph targets (shape keys)"
                                                : "anything but nodes");
        return;
    }
    int curve = int_max(find_name(gltf_string(sampler, "interpolation"), CURVES, CURVE_COUNT),
                        CURVE_LINEAR);
    int width = kind == TRACK_ROTATION ? 4 : 3;
    Table output = gltf_table(gltf, scene->arena, json_object_get(sampler, "output"), width, width);
    if (times.count == 0 || output.count < times.count * (curve == CURVE_CUBIC ? 3 : 1)) {
        scene_fail(scene, "the clip \"%s\" lacks values for its keys; export it again", clip->name);
        return;
    }
    Vec4 *values = ARENA_NEW(scene->arena, Vec4, output.count);
    for (int i = 0; i < output.count; i++) {
        values[i] = table_row(output, i, v4(0, 0, 0, 0));
    }
    clip->tracks[clip->track_count++] =
        (Track){gltf->node_index[node], kind, curve, times.count, times.values, values};
}

void gltf_read_animations(Gltf *gltf) {
    Scene *scene = gltf->scene;
    scene->clip_count = gltf_count(gltf, "animations");
    scene->clips = ARENA_NEW(scene->arena, SceneClip, scene->clip_count);
    for (int i = 0; i < scene->clip_count; i++) {
        const json_t *animation =
            json_array_get(json_object_get(gltf->root, "animations"), (size_t)i);
        const json_t *channels = json_object_get(animation, "channels");
        scene->clips[i] =
            (SceneClip){gltf_string(animation, "name"),
                        .tracks = ARENA_NEW(scene->arena, Track, json_array_size(channels))};
        for (size_t k = 0; k < json_array_size(channels) && !gltf_failed(gltf); k++) {
            read_channel(gltf, json_object_get(animation, "samplers"), json_array_get(channels, k),
                         &scene->clips[i]);
        }
    }
}
