// A creature's model, the clips that the rules play on it, and the spheres that take its hits.
#pragma once

#include "engine/core/data.h"
#include "engine/model/pose.h"

enum { RIG_MAX_SPHERES = 24, RIG_MAX_CLIPS = 24 };

typedef struct {
    int bone;
    Sphere sphere; // in the bind pose
} RigSphere;

typedef struct {
    Model model;
    int clips[RIG_MAX_CLIPS]; // the model's clip for each name given to rig_load
    int hand;                 // that bone
    Sphere bounds;            // holds the spheres in every frame of every clip
    int sphere_count;
    RigSphere spheres[RIG_MAX_SPHERES];
} Rig;

// Reads `data`/models/NAME.clm and `data`/tale/NAME.spheres. `hand` names a bone, or is NULL. A
// clip's name may be NULL for none, or "this|that" for `that` in a model that lacks `this`.
bool rig_load(Rig *rig, Arena *arena, const Data *data, const char *name,
              const char *const *clip_names, int clip_count, const char *hand, Error *error);

static inline float rig_seconds(const Rig *rig, int clip) {
    return rig->model.clips[rig->clips[clip]].seconds;
}

// In model space.
Sphere rig_sphere(const Rig *rig, const Pose *pose, int index);

// Tests the bounds, then each sphere in the animator's pose, with the model at the origin. Gives a
// distance, or RAY_MISS.
float rig_ray(const Rig *rig, const Animator *animator, float yaw, Ray ray);

void rig_hash(Serial *serial, Rig *rig);
