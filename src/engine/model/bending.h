// Changes to a computed pose, for what no clip can know: where a figure looks or aims.
#pragma once

#include "engine/model/pose.h"

// Each of these acts on a bone and all that hangs from it, and does nothing if `bone` is -1.

// Turns it about its head, in the model's axes: up by `pitch`, and then to the left by `yaw`.
void pose_bend(Pose *pose, const Model *model, int bone, float yaw, float pitch);
// Poses it as in `other`, but leaves its head where it is.
void pose_graft(Pose *pose, const Model *model, int bone, const Pose *other);
void pose_shift(Pose *pose, const Model *model, int bone, Vec3 shift);
