#include "games/tale/rules/ground/solid.h"

// A body that was pushed against a solid rests on its very edge, and must not count as over it.
static const float SKIN = 0.01f;

Solid solid_cylinder(Vec3 base, float radius, float height, Surface surface) {
    return (Solid){.base = base,
                   .height = height,
                   .radius = radius,
                   .ahead = v3(0, 0, 1),
                   .surface = surface,
                   .device = NO_DEVICE};
}

Solid solid_box(Vec3 base, float half_x, float half_z, float yaw, float height, Surface surface) {
    return (Solid){.base = base,
                   .height = height,
                   .half_x = half_x,
                   .half_z = half_z,
                   .ahead = direction_of(yaw, 0),
                   .surface = surface,
                   .device = NO_DEVICE};
}

Solid solid_of_body(Body body) {
    return solid_cylinder(vec3_raised(body.feet, -50), body.radius, 100, SURFACE_HIDE);
}

static Vec3 to_local(const Solid *solid, Vec3 vector) {
    Vec3 ahead = solid->ahead;
    return v3(vector.x * ahead.z - vector.z * ahead.x, vector.y,
              vector.x * ahead.x + vector.z * ahead.z);
}

static Vec3 to_world(const Solid *solid, Vec3 vector) {
    Vec3 ahead = solid->ahead;
    return v3(vector.x * ahead.z + vector.z * ahead.x, vector.y,
              vector.z * ahead.z - vector.x * ahead.x);
}

// Also gives the level direction in which the clearance grows.
static float measure(const Solid *solid, Vec3 point, Vec3 *outward) {
    Vec3 local = to_local(solid, vec3_sub(point, solid->base));
    float beyond_x = fabsf(local.x) - solid->half_x;
    float beyond_z = fabsf(local.z) - solid->half_z;
    Vec3 away = v3(glm_max(beyond_x, 0), 0, glm_max(beyond_z, 0));
    float distance = vec3_norm(away);
    if (distance > 0) {
        away = vec3_scale(away, 1 / distance);
    } else {
        away = beyond_x > beyond_z ? v3(1, 0, 0) : v3(0, 0, 1);
        distance = glm_max(beyond_x, beyond_z);
    }
    *outward = to_world(solid, v3(copysignf(away.x, local.x), 0, copysignf(away.z, local.z)));
    return distance - solid->radius;
}

float solid_clearance(const Solid *solid, Vec3 point) {
    Vec3 outward;
    return measure(solid, point, &outward);
}

// A quick test that spares most solids the exact one.
static bool is_far_from(const Solid *solid, Body body) {
    float reach = solid->radius + solid->half_x + solid->half_z + body.radius;
    return fabsf(body.feet.x - solid->base.x) > reach || fabsf(body.feet.z - solid->base.z) > reach;
}

bool solid_spans(const Solid *solid, Body body) {
    return !is_far_from(solid, body) && solid_clearance(solid, body.feet) < body.radius - SKIN;
}

Vec3 solid_push_out(const Solid *solid, Body body) {
    if (is_far_from(solid, body) || solid->base.y + solid->height <= body.feet.y + body.step ||
        solid->base.y >= body.feet.y + body.height - SKIN) {
        return body.feet;
    }
    Vec3 outward;
    float depth = body.radius - measure(solid, body.feet, &outward);
    return depth > 0 ? vec3_along(body.feet, outward, depth) : body.feet;
}

// The same for a ray, as seen from above.
static bool is_passed_by(const Solid *solid, Ray ray) {
    Vec3 offset = vec3_sub(solid->base, ray.origin);
    float aside = fabsf(offset.x * ray.direction.z - offset.z * ray.direction.x);
    return aside > solid->radius + solid->half_x + solid->half_z + SKIN;
}

void solid_intersect(const Solid *solid, Ray ray, Hit *hit) {
    if (is_passed_by(solid, ray)) {
        return;
    }
    float distance;
    if (solid->radius > 0) {
        distance = ray_cylinder(ray, solid->base, solid->radius, solid->height);
    } else {
        Ray local = {to_local(solid, vec3_sub(ray.origin, solid->base)),
                     to_local(solid, ray.direction)};
        distance = ray_box(local, v3(-solid->half_x, 0, -solid->half_z),
                           v3(solid->half_x, solid->height, solid->half_z));
    }
    if (distance < hit->distance) {
        *hit = (Hit){.distance = distance, .surface = solid->surface};
        if (measure(solid, ray_at(ray, distance), &hit->normal) < -SKIN) {
            hit->normal = v3(0, ray.direction.y < 0 ? 1 : -1, 0);
        }
    }
}
