#include "games/tale/rules/ground/solid_set.h"

#include "engine/maze/grid.h"

static const float SQUARE = 8; // metres

static Vec2 plan_of(const SolidSet *set, Vec3 point) {
    return v2((point.x - set->corner.x) / SQUARE, (point.z - set->corner.z) / SQUARE);
}

// Beyond the edge, the nearest square.
static Cell within(const SolidSet *set, Cell square) {
    return (Cell){int_clamp(square.x, 0, set->width - 1), int_clamp(square.y, 0, set->height - 1)};
}

static const SolidLink *solids_in(const SolidSet *set, Cell square) {
    square = within(set, square);
    return set->squares[square.y * set->width + square.x];
}

SolidSet solids_new(Arena *arena, Vec3 corner, Vec3 far_corner) {
    SolidSet set = {.corner = corner};
    Cell last = cell_containing(plan_of(&set, far_corner));
    set.width = last.x + 1;
    set.height = last.y + 1;
    set.squares = ARENA_NEW(arena, const SolidLink *, set.width *set.height);
    return set;
}

bool solids_add(SolidSet *set, Arena *arena, Solid solid) {
    if (set->count == SOLIDS_MAX) {
        return false;
    }
    float reach =
        solid.radius + vec3_norm(v3(solid.half_x, 0, solid.half_z)) + solid.drift + SOLIDS_NEAR;
    Cell low =
        within(set, cell_containing(plan_of(set, vec3_along(solid.base, v3(1, 0, 1), -reach))));
    Cell high =
        within(set, cell_containing(plan_of(set, vec3_along(solid.base, v3(1, 0, 1), reach))));
    Solid *kept = ARENA_NEW(arena, Solid, 1);
    SolidLink *link = ARENA_NEW(arena, SolidLink, (high.x - low.x + 1) * (high.y - low.y + 1) + 1);
    *kept = solid;
    for (int y = low.y; y <= high.y; y++) {
        for (int x = low.x; x <= high.x; x++) {
            const SolidLink **square = &set->squares[y * set->width + x];
            *link = (SolidLink){kept, *square};
            *square = link++;
        }
    }
    *link = (SolidLink){kept, set->all};
    set->all = link;
    set->count++;
    return true;
}

const SolidLink *solids_near(const SolidSet *set, Vec3 point) {
    return solids_in(set, cell_containing(plan_of(set, point)));
}

float solids_clearance(const SolidSet *set, Vec3 point) {
    float least = SOLIDS_NEAR;
    for (const SolidLink *link = solids_near(set, point); link; link = link->next) {
        least = glm_min(least, solid_clearance(link->solid, point));
    }
    return least;
}

void solids_intersect(const SolidSet *set, const DeviceState *devices, Ray ray, float reach,
                      Hit *hit) {
    GridWalk walk = grid_walk_begin(plan_of(set, ray.origin),
                                    v2(ray.direction.x / SQUARE, ray.direction.z / SQUARE));
    for (; walk.distance <= glm_min(reach, hit->distance); grid_walk_advance(&walk)) {
        for (const SolidLink *link = solids_in(set, walk.cell); link; link = link->next) {
            Solid moved;
            const Solid *solid = solid_now(link->solid, devices, &moved);
            if (solid && !solid->passes_shots) {
                solid_intersect(solid, ray, hit);
            }
        }
    }
}
