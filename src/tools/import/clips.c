#include "tools/import/clips.h"

#include "engine/core/text.h"

#include "engine/core/matrix.h"
#include <string.h>

// The game blends from frame to frame, so a clip that jumps has more of them: a jump then takes
// less time than the screen can show.
static const float FRAMES_PER_SECOND = 30;
static const float JUMPY_FRAMES_PER_SECOND = 120;
static const float LONGEST_CLIP_SECONDS = 600;

// The short way round, at a steady speed.
static Vec4 turn_between(Vec4 from, Vec4 to, float share) {
    float cosine = glms_vec4_dot(from, to);
    to = cosine < 0 ? glms_vec4_negate(to) : to;
    float angle = acosf(glm_min(fabsf(cosine), 1));
    return angle < 1e-3f ? glms_vec4_lerp(from, to, share)
                         : glms_vec4_add(glms_vec4_scale(from, sinf((1 - share) * angle)),
                                         glms_vec4_scale(to, sinf(share * angle)));
}

// `key` is the first of the two keys' six values.
static Vec4 hermite(const Vec4 *key, float span, float t) {
    Vec4 value = glms_vec4_lerp(key[1], key[4], t * t * (3 - 2 * t));
    value = glms_vec4_muladds(key[2], span * t * (1 - t) * (1 - t), value);
    return glms_vec4_muladds(key[3], -span * t * t * (1 - t), value);
}

// A rotation is not of unit length.
static Vec4 value_at(const Track *track, float seconds) {
    const float early = 1e-5f; // a key's time is rounded, and a frame on the key must not miss it
    int key = 0;
    for (int after = track->key_count; after - key > 1;) {
        int middle = (key + after) / 2;
        *(track->times[middle] <= seconds + early ? &key : &after) = middle;
    }
    bool is_cubic = track->curve == CURVE_CUBIC;
    const Vec4 *values = &track->values[is_cubic ? 3 * key : key];
    if (key == track->key_count - 1 || seconds <= track->times[key] || track->curve == CURVE_STEP) {
        return values[is_cubic];
    }
    float span = track->times[key + 1] - track->times[key];
    float share = (seconds - track->times[key]) / span;
    if (is_cubic) {
        return hermite(values, span, share);
    }
    return track->kind == TRACK_ROTATION ? turn_between(values[0], values[1], share)
                                         : glms_vec4_lerp(values[0], values[1], share);
}

// Moves only the nodes that the clip has tracks for.
static void pose_nodes(Placing *placings, const SceneClip *clip, float seconds) {
    for (const Track *track = clip->tracks; track < clip->tracks + clip->track_count; track++) {
        Transform *transform = &placings[track->node].transform;
        Vec4 value = value_at(track, seconds);
        if (track->kind == TRACK_ROTATION) {
            transform->rotation =
                glms_quat_normalize(glms_quat_init(value.x, value.y, value.z, value.w));
        } else {
            *(track->kind == TRACK_SCALE ? &transform->scale : &transform->translation) =
                glms_vec3(value);
        }
        placings[track->node].matrix = transform_matrix(*transform);
    }
}

static bool has_jumps(const SceneClip *clip) {
    for (const Track *track = clip->tracks; track < clip->tracks + clip->track_count; track++) {
        for (int key = 1; track->curve == CURVE_STEP && key < track->key_count; key++) {
            if (glms_vec4_distance(track->values[key], track->values[0]) > 1e-4f) {
                return true;
            }
        }
    }
    return false;
}

// Each needs a name of its own, so one that has none, or another's, gets a number.
static void name_clip(Model *model, int index, const char *name) {
    Clip *clip = &model->clips[index];
    char stem[MODEL_MAX_NAME - 15];
    text_store(stem, sizeof stem, text_of(name[0] ? name : "clip"));
    text_store(clip->name, sizeof clip->name, text_of(name));
    for (int number = index + 1; !clip->name[0] || model_find_clip(model, clip->name) < index;
         number++) {
        text_store(clip->name, sizeof clip->name, text_of(path_format("%s%d", stem, number).text));
    }
}

bool clips_build(Scene *scene, const Skeleton *skeleton, Model *model) {
    model->clip_count = model->bone_count > 0 ? scene->clip_count : 0;
    for (int i = model->clip_count; i < scene->clip_count; i++) {
        scene_warn(scene, "the clip \"%s\" moves no bone or mesh, and is left out",
                   scene->clips[i].name);
    }
    model->clips = ARENA_NEW(scene->arena, Clip, model->clip_count);
    Placing *placings = ARENA_NEW(scene->arena, Placing, scene->node_count);
    size_t size = 0;
    for (int i = 0; i < model->clip_count; i++) {
        const SceneClip *source = &scene->clips[i];
        Clip *clip = &model->clips[i];
        name_clip(model, i, source->name);
        if (!(source->seconds <= LONGEST_CLIP_SECONDS)) {
            return scene_fail(scene, "the clip \"%s\" is longer than %.0f seconds; shorten it",
                              clip->name, (double)LONGEST_CLIP_SECONDS);
        }
        float rate = has_jumps(source) ? JUMPY_FRAMES_PER_SECOND : FRAMES_PER_SECOND;
        clip->seconds = glm_max(source->seconds, 1 / FRAMES_PER_SECOND);
        clip->frame_count = (int)roundf(clip->seconds * rate) + 1;
        size += (size_t)(clip->frame_count * model->bone_count) * sizeof(Transform);
        if (size > (size_t)MODEL_MAX_MEGABYTES * FILE_MEGABYTE) {
            return scene_fail(scene, "its clips pass the limit of %d MB; export fewer",
                              MODEL_MAX_MEGABYTES);
        }
        clip->frames = ARENA_NEW(scene->arena, Transform, clip->frame_count * model->bone_count);
        for (int node = 0; node < scene->node_count; node++) {
            placings[node] = scene->nodes[node].rest;
        }
        for (int frame = 0; frame < clip->frame_count; frame++) {
            pose_nodes(placings, source,
                       clip->seconds * (float)frame / (float)(clip->frame_count - 1));
            for (int bone = 0; bone < model->bone_count; bone++) {
                clip->frames[frame * model->bone_count + bone] =
                    skeleton_bone_transform(skeleton, scene, model, placings, bone);
            }
        }
    }
    return true;
}
