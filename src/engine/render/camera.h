// A point of view, and what can be seen from it.
#pragma once

#include "engine/core/geometry.h"

typedef struct {
    Vec3 eye;
    Vec3 right, up, ahead;
    Mat4 view_projection;
    Vec4 planes[6];
    float lens; // the tangent of half the vertical field of view
} Camera;

typedef struct {
    Vec3 eye;
    float yaw, pitch, roll;
    float field_of_view; // vertical, in radians
} Viewpoint;

Camera camera_make(Viewpoint viewpoint, float aspect);
bool camera_sees(const Camera *camera, Sphere sphere);
// An upright cylinder.
bool camera_sees_column(const Camera *camera, Vec3 foot, float height, float radius);

// Where a point is drawn, from 0 to 1 across and down the screen. False if it is behind the eye.
bool camera_project(const Camera *camera, Vec3 point, Vec2 *on_screen);

// One of a list of things, with its distance from the eye.
typedef struct {
    float distance;
    int index;
} Ranked;

void rank_nearest_first(Ranked *things, int count);
