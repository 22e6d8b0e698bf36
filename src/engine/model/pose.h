// Playing clips. Rules and view both pose through here, so a hit lands on what is drawn.
#pragma once

#include "engine/core/serial.h"
#include "engine/model/model.h"

typedef struct {
    int clip;   // an index into the model's clips; any other value means the rest pose
    float time; // seconds
    bool loops; // otherwise it holds the last frame
} ClipTime;

// One clip, fading in over the one before it. Plain data.
typedef struct {
    ClipTime current, previous;
    float fade; // the share of `previous` that still shows
} Animator;

typedef struct {
    Mat4 skin[MODEL_MAX_BONES]; // from the bind pose to this one, in model space
} Pose;

// Starts `clip` from its beginning.
void animator_start(Animator *animator, int clip, bool loops);
// Loops `clip`, carrying on if it is the one playing.
void animator_loop(Animator *animator, int clip);
void animator_advance(Animator *animator, float seconds);
// The moment `share` of the way from one tick's animator to the next's.
Animator animator_between(const Animator *before, const Animator *after, float share);
void animator_visit(Serial *serial, Animator *animator);

Mat4 transform_matrix(Transform transform);

void pose_compute(Pose *pose, const Model *model, const Animator *animator);
// Where a bone's head is, in model space.
Vec3 pose_bone_position(const Pose *pose, const Model *model, int bone);
Vec3 pose_vertex_position(const Pose *pose, const Vertex *vertex);

typedef struct {
    Vec3 low, high;
} Extent;

// The box around a model as it stands: at the start of its clip "idle", or else at rest.
Extent pose_standing_extent(const Model *model);
