#include "engine/core/geometry.h"

// The stretch of a ray that lies inside a shape.
typedef struct {
    float enter, leave;
} Span;

static const Span AHEAD = {0, RAY_MISS};
static const Span NOWHERE = {RAY_MISS, 0};

static Span overlap(Span a, Span b) {
    return (Span){glm_max(a.enter, b.enter), glm_min(a.leave, b.leave)};
}

static float entry_of(Span span) {
    span = overlap(span, AHEAD);
    return span.enter <= span.leave ? span.enter : RAY_MISS;
}

static Span within_slab(float origin, float direction, float low, float high) {
    if (fabsf(direction) < 1e-9f) {
        return origin >= low && origin <= high ? AHEAD : NOWHERE;
    }
    float to_low = (low - origin) / direction;
    float to_high = (high - origin) / direction;
    return (Span){glm_min(to_low, to_high), glm_max(to_low, to_high)};
}

static Span within_radius(Vec3 offset, Vec3 direction, float radius) {
    float pace = vec3_dot(direction, direction);
    if (pace < 1e-12f) {
        return vec3_norm(offset) <= radius ? AHEAD : NOWHERE;
    }
    float middle = -vec3_dot(offset, direction) / pace;
    Vec3 nearest = vec3_along(offset, direction, middle);
    float depth = radius * radius - vec3_dot(nearest, nearest);
    if (depth < 0) {
        return NOWHERE;
    }
    float half = sqrtf(depth / pace);
    return (Span){middle - half, middle + half};
}

float ray_sphere(Ray ray, Sphere sphere) {
    Vec3 offset = vec3_sub(ray.origin, sphere.centre);
    return entry_of(within_radius(offset, ray.direction, sphere.radius));
}

float ray_box(Ray ray, Vec3 low, Vec3 high) {
    Span span = AHEAD;
    for (int axis = 0; axis < 3; axis++) {
        span = overlap(span, within_slab(ray.origin.raw[axis], ray.direction.raw[axis],
                                         low.raw[axis], high.raw[axis]));
    }
    return entry_of(span);
}

float ray_cylinder(Ray ray, Vec3 base, float radius, float height) {
    Vec3 offset = vec3_sub(ray.origin, base);
    return entry_of(overlap(within_radius(vec3_flat(offset), vec3_flat(ray.direction), radius),
                            within_slab(offset.y, ray.direction.y, 0, height)));
}

// Möller and Trumbore's method.
float ray_triangle(Ray ray, Vec3 a, Vec3 b, Vec3 c) {
    Vec3 to_b = vec3_sub(b, a);
    Vec3 to_c = vec3_sub(c, a);
    Vec3 across = vec3_cross(ray.direction, to_c);
    float volume = vec3_dot(to_b, across);
    if (fabsf(volume) < 1e-12f) {
        return RAY_MISS;
    }
    Vec3 offset = vec3_sub(ray.origin, a);
    float share_b = vec3_dot(offset, across) / volume;
    if (share_b < 0 || share_b > 1) {
        return RAY_MISS;
    }
    Vec3 side = vec3_cross(offset, to_b);
    float share_c = vec3_dot(ray.direction, side) / volume;
    float distance = vec3_dot(to_c, side) / volume;
    return share_c >= 0 && share_b + share_c <= 1 && distance >= 0 ? distance : RAY_MISS;
}

Vec3 nearest_on_segment(Vec3 start, Vec3 end, Vec3 point) {
    Vec3 along = vec3_sub(end, start);
    float length = vec3_dot(along, along);
    float share = length > 0 ? vec3_dot(vec3_sub(point, start), along) / length : 0;
    return vec3_along(start, along, glm_clamp(share, 0, 1));
}
