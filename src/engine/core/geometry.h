// Where rays meet simple shapes.
#pragma once

#include "engine/core/maths.h"

// The distance that every test below gives for a miss.
#define RAY_MISS FLT_MAX

typedef struct {
    Vec3 origin;
    Vec3 direction; // of unit length
} Ray;

typedef struct {
    Vec3 centre;
    float radius;
} Sphere;

static inline Ray ray_toward(Vec3 from, Vec3 to) {
    return (Ray){from, direction_to(from, to)};
}

static inline Vec3 ray_at(Ray ray, float distance) {
    return vec3_along(ray.origin, ray.direction, distance);
}

// Each gives the distance to the first point inside the shape: 0 for a ray that starts there.
float ray_sphere(Ray ray, Sphere sphere);
float ray_box(Ray ray, Vec3 low, Vec3 high);
// An upright cylinder that stands on `base`.
float ray_cylinder(Ray ray, Vec3 base, float radius, float height);
float ray_triangle(Ray ray, Vec3 a, Vec3 b, Vec3 c);

Vec3 nearest_on_segment(Vec3 start, Vec3 end, Vec3 point);
