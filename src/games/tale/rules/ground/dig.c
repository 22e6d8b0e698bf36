#include "games/tale/rules/ground/dig.h"

static float height_at(const void *shape, Vec3 point) {
    (void)shape, (void)point;
    return 0;
}

static float room_at(const void *shape, Vec3 point) {
    (void)shape;
    return glm_min(glm_min(point.x - DIG_WEST, DIG_EAST - point.x),
                   glm_min(point.z - DIG_NORTH, DIG_SOUTH - point.z));
}

static Floor floor_under(const void *shape, Body body) {
    (void)shape, (void)body;
    return (Floor){0, SURFACE_SAND};
}

static float ceiling_over(const void *shape, Body body) {
    (void)shape, (void)body;
    return FLT_MAX;
}

static Vec3 keep_in(const void *shape, Body body) {
    (void)shape;
    return v3(glm_clamp(body.feet.x, DIG_WEST + body.radius, DIG_EAST - body.radius), body.feet.y,
              glm_clamp(body.feet.z, DIG_NORTH + body.radius, DIG_SOUTH - body.radius));
}

static Hit first_hit(const void *shape, Ray ray, float reach) {
    (void)shape, (void)reach;
    return ray.direction.y < 0
               ? (Hit){glm_max(ray.origin.y / -ray.direction.y, 0), v3(0, 1, 0), SURFACE_SAND}
               : NO_HIT;
}

const GroundKind DIG_GROUND = {height_at, room_at, floor_under, ceiling_over, keep_in, first_hit};

bool dig_add_solids(SolidSet *solids, Arena *arena) {
    const float tall = 3; // so that nothing can be climbed
    const Solid all[] = {
        solid_box(DIG_TENT, 1.7f, 1.5f, 0, tall, SURFACE_WOOD),
        solid_box(v3(4.65f, 0, 2.2f), 0.85f, 0.7f, 0, tall, SURFACE_WOOD),
        solid_cylinder(DIG_FIRE, 0.65f, tall, SURFACE_STONE),
        solid_cylinder(v3(-0.1f, 0, 3.1f), 0.3f, 0.46f, SURFACE_WOOD),
        solid_cylinder(v3(0.6f, 0, 2.35f), 0.3f, 0.46f, SURFACE_WOOD),
        solid_cylinder(v3(8.15f, 0, -4.55f), 0.45f, 0.7f, SURFACE_WOOD),
        solid_box(v3(7.1f, 0, -5.9f), 3, 0.45f, 0, tall, SURFACE_STONE),
        solid_box(v3(-7.8f, 0, -5.3f), 1.5f, 1, 0, tall, SURFACE_STONE),
        solid_cylinder(v3(-8.3f, 0, -3.4f), 0.52f, tall, SURFACE_STONE),
        solid_cylinder(v3(-8.3f, 0, 0.4f), 0.52f, tall, SURFACE_STONE),
        solid_cylinder(v3(-8.3f, 0, 4.2f), 0.52f, tall, SURFACE_STONE),
        solid_cylinder(v3(9.4f, 0, -1.4f), 0.52f, tall, SURFACE_STONE),
        solid_cylinder(v3(-6.6f, 0, 2.4f), 0.55f, 0.74f, SURFACE_STONE),
    };
    bool has_room = true;
    for (int i = 0; i < COUNT_OF(all); i++) {
        has_room &= solids_add(solids, arena, all[i]);
    }
    return has_room;
}
