// Matrices and quaternions. They are apart from maths.h because few files need them, and they are
// the larger part of cglm for a compiler to read.
#pragma once

#include "engine/core/maths.h"

#include <cglm/struct/affine.h>
#include <cglm/struct/mat4.h>
#include <cglm/struct/quat.h>

#define mat4_mul glms_mat4_mul

static inline Vec3 transform_point(Mat4 matrix, Vec3 point) {
    return glms_mat4_mulv3(matrix, point, 1);
}
