// The cave as a place. Rays meet the rock as it is drawn. Bodies meet simpler shapes that follow
// it, so that nobody can scramble up a wall or be wedged under a sloping roof.
#include "games/tale/rules/ground/cave.h"
#include "games/tale/rules/ground/terrain.h"

static const float LEAST_HEADROOM = 1.9f; // outside the low passages
static const float RAY_STRIDE = 0.3f;
static const float RUN_UP = 3.5f; // from where he climbs out to the lip

static float sample(const CaveField field, Vec3 point) {
    float x = glm_clamp(point.x / CAVE_CELL, 0, CAVE_POINTS_X - 1);
    float z = glm_clamp(point.z / CAVE_CELL, 0, CAVE_POINTS_Z - 1);
    int column = int_min((int)x, CAVE_POINTS_X - 2);
    int row = int_min((int)z, CAVE_POINTS_Z - 2);
    return height_in_cell(&field[row][column], &field[row + 1][column], x - (float)column,
                          z - (float)row);
}

// The rise for each metre along X and Z.
static Vec3 slope_of(const CaveField field, Vec3 point) {
    const float span = 0.25f;
    Vec3 slope = v3(0, 0, 0);
    for (int axis = 0; axis <= 2; axis += 2) {
        Vec3 step = v3(0, 0, 0);
        step.raw[axis] = span / 2;
        slope.raw[axis] =
            (sample(field, vec3_add(point, step)) - sample(field, vec3_sub(point, step))) / span;
    }
    return slope;
}

float cave_floor(const Cave *cave, Vec3 point) {
    return sample(cave->floor, point);
}

float cave_ceiling(const Cave *cave, Vec3 point) {
    return sample(cave->ceiling, point);
}

float cave_room(const Cave *cave, Vec3 point) {
    return sample(cave->room, point);
}

Vec3 cave_ground(const Cave *cave, Vec3 point) {
    return v3(point.x, cave_floor(cave, point), point.z);
}

bool cave_in_chamber(const Cave *cave, Vec3 point) {
    const float roughness = 1; // of its wall
    return flat_distance(point, cave->chamber.middle) < cave->chamber.half_width + roughness;
}

Solid crossing_solid(const Crossing *crossing, float clearance) {
    return (Solid){.base = vec3_raised(crossing->middle, clearance),
                   .height = 100,
                   .half_x = crossing->half_width,
                   .half_z = crossing->length / 2,
                   .ahead = crossing->onward,
                   .surface = SURFACE_STONE,
                   .device = NO_DEVICE};
}

Vec3 crossing_approach(const Crossing *crossing, float distance) {
    return vec3_along(crossing->middle, crossing->onward, -crossing->length / 2 - distance);
}

// How far on from its middle the point is.
static float offset_along(const Crossing *crossing, Vec3 point) {
    return vec3_dot(vec3_sub(point, crossing->middle), crossing->onward);
}

const Crossing *cave_chasm_at(const Cave *cave, Vec3 point) {
    for (const Crossing *chasm = cave->chasms; chasm < cave->chasms + cave->chasm_count; chasm++) {
        Vec3 across = v3(chasm->onward.z, 0, -chasm->onward.x);
        if (fabsf(offset_along(chasm, point)) < chasm->length / 2 &&
            fabsf(vec3_dot(vec3_sub(point, chasm->middle), across)) < chasm->half_width) {
            return chasm;
        }
    }
    return NULL;
}

// Finds the way's nearest point, and gives the bend that comes after it.
static int find_way(const Cave *cave, Vec3 point, Vec3 *on_way) {
    int next = 1;
    *on_way = cave->bends[0].middle;
    for (int i = 1; i < cave->bend_count; i++) {
        Vec3 nearest = nearest_on_segment(vec3_flat(cave->bends[i - 1].middle),
                                          vec3_flat(cave->bends[i].middle), vec3_flat(point));
        if (flat_distance(nearest, point) < flat_distance(*on_way, point)) {
            *on_way = nearest;
            next = i;
        }
    }
    return next;
}

int cave_cavern_at(const Cave *cave, Vec3 point) {
    for (int i = 0; i < cave->bend_count; i++) {
        const Bend *bend = &cave->bends[i];
        if (bend->is_cavern &&
            flat_distance(point, bend->middle) < flat_distance(bend[1].middle, bend->middle) &&
            cave_room(cave, point) > 0) {
            Vec3 on_way;
            int next = find_way(cave, point, &on_way);
            return next == i || next == i + 1 ? i : -1;
        }
    }
    return -1;
}

Vec3 cave_way_ahead(const Cave *cave, Vec3 point, float distance) {
    Vec3 on_way;
    int next = find_way(cave, point, &on_way);
    for (; next < cave->bend_count && distance > 0; next++) {
        float stride = glm_min(distance, flat_distance(on_way, cave->bends[next].middle));
        on_way = vec3_along(on_way, flat_direction_to(on_way, cave->bends[next].middle), stride);
        distance -= stride;
    }
    return cave_ground(cave, on_way);
}

float cave_way_along(const Cave *cave, Vec3 point) {
    Vec3 on_way;
    int next = find_way(cave, point, &on_way);
    float along = flat_distance(cave->bends[next - 1].middle, on_way);
    for (int i = 1; i < next; i++) {
        along += flat_distance(cave->bends[i - 1].middle, cave->bends[i].middle);
    }
    return along;
}

Vec3 cave_way_point(const Cave *cave, float along) {
    return cave_way_ahead(cave, cave->bends[0].middle, along);
}

static float height_at(const void *cave, Vec3 point) {
    return cave_floor(cave, point);
}

static float room_at(const void *cave, Vec3 point) {
    return cave_room(cave, point);
}

// A lip bears a body for as long as any of the body is over it, and has not sunk below it.
static Floor floor_under(const void *shape, Body body) {
    const Cave *cave = shape;
    const Crossing *chasm = cave_chasm_at(cave, body.feet);
    if (!chasm) {
        return (Floor){cave_floor(cave, body.feet), SURFACE_STONE};
    }
    bool borne = fabsf(offset_along(chasm, body.feet)) > chasm->length / 2 - body.radius &&
                 body.feet.y + body.step >= chasm->middle.y;
    return (Floor){chasm->middle.y - (borne ? 0 : CAVE_CHASM_DEPTH), SURFACE_STONE};
}

static float ceiling_over(const void *shape, Body body) {
    const Cave *cave = shape;
    for (int i = 0; i < cave->low_passage_count; i++) {
        Solid roof = crossing_solid(&cave->low_passages[i], CAVE_LOW_HEADROOM);
        if (solid_spans(&roof, body)) {
            return roof.base.y;
        }
    }
    return glm_max(cave_ceiling(cave, body.feet), cave_floor(cave, body.feet) + LEAST_HEADROOM);
}

static Vec3 push_out(const void *shape, Body body) {
    const Cave *cave = shape;
    for (int i = 0; i < cave->low_passage_count; i++) {
        Solid roof = crossing_solid(&cave->low_passages[i], CAVE_LOW_HEADROOM);
        body.feet = solid_push_out(&roof, body);
    }
    const Crossing *chasm = cave_chasm_at(cave, body.feet);
    if (chasm && body.feet.y + body.step < chasm->middle.y) {
        // He may drop past a lip while part of him is under it, so only his middle is kept off.
        // Further down the walls close in, and his eyes must stay out of them.
        float offset = offset_along(chasm, body.feet);
        float inset = 0.8f * body.radius + 0.6f * ramp(1, 3, chasm->middle.y - body.feet.y);
        float limit = glm_max(chasm->length / 2 - inset, 0);
        body.feet = vec3_along(body.feet, chasm->onward, glm_clamp(offset, -limit, limit) - offset);
    }
    float depth = body.radius - cave_room(cave, body.feet);
    return depth > 0 ? vec3_along(body.feet, vec3_normalize(slope_of(cave->room, body.feet)), depth)
                     : body.feet;
}

// The height to the nearer of floor and ceiling; negative in the rock.
static float leeway(const Cave *cave, Vec3 point) {
    return glm_min(point.y - cave_floor(cave, point), cave_ceiling(cave, point) - point.y);
}

static Hit rock_hit(const Cave *cave, Ray ray, float distance) {
    Vec3 point = ray_at(ray, distance);
    bool on_floor = point.y - cave_floor(cave, point) < cave_ceiling(cave, point) - point.y;
    Vec3 normal = on_floor ? vec3_sub(v3(0, 1, 0), slope_of(cave->floor, point))
                           : vec3_sub(slope_of(cave->ceiling, point), v3(0, 1, 0));
    return (Hit){distance, vec3_normalize(normal), SURFACE_STONE};
}

static Hit first_hit(const void *shape, Ray ray, float reach) {
    const Cave *cave = shape;
    float distance = 0;
    float gap = leeway(cave, ray.origin);
    while (gap > 0 && distance < reach) {
        // Away from the walls, the rock is nowhere steep enough to reach the ray in a long stride.
        bool in_the_open = gap > 1 && cave_in_chamber(cave, ray_at(ray, distance)) &&
                           cave_room(cave, ray_at(ray, distance)) > 2;
        float next = glm_min(distance + (in_the_open ? 3 : 1) * RAY_STRIDE, reach);
        float next_gap = leeway(cave, ray_at(ray, next));
        distance = next_gap > 0 ? next : glm_lerp(distance, next, gap / (gap - next_gap));
        gap = next_gap;
    }
    return gap > 0 ? NO_HIT : rock_hit(cave, ray, distance);
}

// He climbs out on the near side, so that a fall never gains ground or strands him.
static bool find_pit(const void *cave, Vec3 point, float *lip, Spot *way_out) {
    const Crossing *chasm = cave_chasm_at(cave, point);
    if (chasm) {
        // By a gulf he needs room to stop, not a run-up.
        float back = chasm->length > 5 ? 2.5f * RUN_UP : RUN_UP;
        Vec3 feet = cave_ground(cave, crossing_approach(chasm, back));
        *lip = chasm->middle.y;
        *way_out = (Spot){feet, yaw_to(feet, chasm->middle)};
    }
    return chasm != NULL;
}

static void fence_pits(const void *shape, Vec3 feet, Crowd *crowd) {
    const Cave *cave = shape;
    for (int i = 0; i < cave->chasm_count && crowd->count < CROWD_MAX; i++) {
        Solid fence = crossing_solid(&cave->chasms[i], -1);
        if (solid_clearance(&fence, feet) < 4) {
            crowd->solids[crowd->count++] = fence;
        }
    }
}

const GroundKind CAVE_GROUND = {
    height_at, room_at,   floor_under,          ceiling_over,
    push_out,  first_hit, .find_pit = find_pit, .fence_pits = fence_pits};
