#include "games/tale/rules/actors/rig.h"

#include "engine/core/entries.h"
#include "engine/core/matrix.h"

#include <string.h>

static const float LARGEST_REACH = 50;

Sphere rig_sphere(const Rig *rig, const Pose *pose, int index) {
    RigSphere bound = rig->spheres[index];
    return (Sphere){transform_point(pose->skin[bound.bone], bound.sphere.centre),
                    bound.sphere.radius};
}

static bool read_sphere(Rig *rig, Arena *arena, const Entries *file, const Entry *entry,
                        Error *error) {
    Text words = entry->value;
    Text name = text_next_word(&words);
    int bone = model_find_bone(&rig->model, text_copy(arena, name));
    float n[4];
    if (bone < 0) {
        return error_set(error, "%s:%d: the model has no bone \"%.*s\"", file->path, entry->line,
                         TEXT_SHOWN(name));
    }
    if (rig->sphere_count == RIG_MAX_SPHERES) {
        return error_set(error, "%s:%d: more than %d spheres; remove some", file->path, entry->line,
                         RIG_MAX_SPHERES);
    }
    if (!entries_numbers(file, entry, words, n, 4, error)) {
        return false;
    }
    if (n[3] <= 0) {
        return error_set(error, "%s:%d: the radius must be above 0", file->path, entry->line);
    }
    rig->spheres[rig->sphere_count++] = (RigSphere){bone, {v3(n[0], n[1], n[2]), n[3]}};
    return true;
}

// False if any part of it strays out of all proportion, or its pose is no number at all.
static bool find_bounds(Rig *rig) {
    const float between_frames = 1.05f;
    bool sound = true;
    rig->bounds = (Sphere){model_bounds(&rig->model).centre, 0};
    for (int index = 0; index < rig->model.clip_count; index++) {
        const Clip *clip = &rig->model.clips[index];
        for (int frame = 0; frame < clip->frame_count; frame++) {
            float time = clip->seconds * (float)frame / (float)(clip->frame_count - 1);
            Pose pose;
            pose_compute(&pose, &rig->model, &(Animator){.current = {index, time, false}});
            for (int bone = 0; bone < rig->model.bone_count; bone++) {
                sound &= vec3_norm(pose_bone_position(&pose, &rig->model, bone)) < LARGEST_REACH;
            }
            for (int i = 0; i < rig->sphere_count; i++) {
                Sphere sphere = rig_sphere(rig, &pose, i);
                float reach = vec3_distance(sphere.centre, rig->bounds.centre) + sphere.radius;
                rig->bounds.radius = glm_max(rig->bounds.radius, reach * between_frames);
                sound &= reach < LARGEST_REACH;
            }
        }
    }
    return sound;
}

static int find_clip(const Model *model, const char *names) {
    const char *bar = strchr(names, '|');
    int length = bar ? (int)(bar - names) : (int)strlen(names);
    int clip = model_find_clip(model, path_format("%.*s", length, names).text);
    return clip < 0 && bar ? model_find_clip(model, bar + 1) : clip;
}

bool rig_load(Rig *rig, Arena *arena, const Data *data, const char *name,
              const char *const *clip_names, int clip_count, const char *hand, Error *error) {
    *rig = (Rig){0};
    Path model_path = data_path(data, "models/%s.clm", name);
    Path spheres_path = data_path(data, "tale/%s.spheres", name);
    Entries file;
    if (!model_load(&rig->model, arena, model_path.text, error) ||
        !entries_read(&file, arena, spheres_path.text, error)) {
        return false;
    }
    for (int i = 0; i < clip_count; i++) {
        rig->clips[i] = clip_names[i] ? find_clip(&rig->model, clip_names[i]) : 0;
        if (rig->clips[i] < 0) {
            return error_set(error, "%s: has no clip \"%s\"", model_path.text, clip_names[i]);
        }
    }
    rig->hand = hand ? model_find_bone(&rig->model, hand) : 0;
    if (rig->hand < 0) {
        return error_set(error, "%s: has no bone \"%s\"", model_path.text, hand);
    }
    for (int i = 0; i < file.count; i++) {
        if (!read_sphere(rig, arena, &file, &file.items[i], error)) {
            return false;
        }
    }
    if (rig->sphere_count == 0) {
        return error_set(error, "%s: has no spheres; add at least one", spheres_path.text);
    }
    return find_bounds(rig) ||
           error_set(error, "%s: a bone or a sphere lies more than %.0f m out; scale it to metres",
                     model_path.text, (double)LARGEST_REACH);
}

float rig_ray(const Rig *rig, const Animator *animator, float yaw, Ray ray) {
    Ray local = {vec3_turned(ray.origin, -yaw), vec3_turned(ray.direction, -yaw)};
    float nearest = RAY_MISS;
    if (ray_sphere(local, rig->bounds) != RAY_MISS) {
        Pose pose;
        pose_compute(&pose, &rig->model, animator);
        for (int i = 0; i < rig->sphere_count; i++) {
            nearest = glm_min(nearest, ray_sphere(local, rig_sphere(rig, &pose, i)));
        }
    }
    return nearest;
}

void rig_hash(Serial *serial, Rig *rig) {
    Model *model = &rig->model;
    for (int i = 0; i < rig->sphere_count; i++) {
        serial_int(serial, &rig->spheres[i].bone, 0, model->bone_count - 1);
        serial_vec3(serial, &rig->spheres[i].sphere.centre);
        serial_float(serial, &rig->spheres[i].sphere.radius);
    }
    for (Bone *bone = model->bones; bone < model->bones + model->bone_count; bone++) {
        serial_int(serial, &bone->parent, -1, MODEL_MAX_BONES);
        for (int column = 0; column < 4; column++) {
            serial_floats(serial, bone->inverse_bind.raw[column], 4);
        }
    }
    for (Clip *clip = model->clips; clip < model->clips + model->clip_count; clip++) {
        serial_float(serial, &clip->seconds);
        for (int i = 0; i < clip->frame_count * model->bone_count; i++) {
            serial_vec3(serial, &clip->frames[i].translation);
            serial_floats(serial, clip->frames[i].rotation.raw, 4);
            serial_vec3(serial, &clip->frames[i].scale);
        }
    }
}
