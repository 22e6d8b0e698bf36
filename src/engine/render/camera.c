#include "engine/render/camera.h"
#include "engine/core/matrix.h"
#include <cglm/struct/cam.h>
#include <cglm/struct/frustum.h>

static const float NEAR = 0.04f;
static const float FAR = 1200;

Camera camera_make(Viewpoint viewpoint, float aspect) {
    Camera camera = {.eye = viewpoint.eye,
                     .ahead = direction_of(viewpoint.yaw, viewpoint.pitch),
                     .lens = tanf(viewpoint.field_of_view / 2)};
    Vec3 level_right = direction_of(viewpoint.yaw - PI / 2, 0);
    camera.right = glms_vec3_rotate(level_right, viewpoint.roll, camera.ahead);
    camera.up = vec3_cross(camera.right, camera.ahead);
    camera.view_projection = mat4_mul(glms_perspective(viewpoint.field_of_view, aspect, NEAR, FAR),
                                      glms_look(camera.eye, camera.ahead, camera.up));
    glms_frustum_planes(camera.view_projection, camera.planes);
    return camera;
}

bool camera_sees(const Camera *camera, Sphere sphere) {
    for (int i = 0; i < COUNT_OF(camera->planes); i++) {
        Vec4 plane = camera->planes[i];
        if (vec3_dot(glms_vec3(plane), sphere.centre) + plane.w < -sphere.radius) {
            return false;
        }
    }
    return true;
}

bool camera_sees_column(const Camera *camera, Vec3 foot, float height, float radius) {
    for (int i = 0; i < COUNT_OF(camera->planes); i++) {
        Vec4 plane = camera->planes[i];
        float reach =
            glm_max(plane.y, 0) * height + radius * sqrtf(plane.x * plane.x + plane.z * plane.z);
        if (vec3_dot(glms_vec3(plane), foot) + plane.w < -reach) {
            return false;
        }
    }
    return true;
}

bool camera_project(const Camera *camera, Vec3 point, Vec2 *on_screen) {
    Vec4 clip = glms_mat4_mulv(camera->view_projection, glms_vec4(point, 1));
    float depth = glm_max(clip.w, NEAR);
    *on_screen = v2(0.5f + 0.5f * clip.x / depth, 0.5f - 0.5f * clip.y / depth);
    return clip.w > NEAR;
}

// Shell's sort, because qsort may allocate.
void rank_nearest_first(Ranked *things, int count) {
    for (int gap = count / 3 + 1;; gap = gap / 3 + 1) {
        for (int i = gap; i < count; i++) {
            Ranked thing = things[i];
            int k = i;
            for (; k >= gap && things[k - gap].distance > thing.distance; k -= gap) {
                things[k] = things[k - gap];
            }
            things[k] = thing;
        }
        if (gap == 1) {
            return;
        }
    }
}
