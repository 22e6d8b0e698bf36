// One point at a time is slid along an edge onto its neighbour, which takes out the triangles
// between them. The price is Garland and Heckbert's quadric error, or else what the slide does to
// the colours, the shading and the skinning.
#include "engine/render/simplify.h"

#include <stdlib.h>
#include <string.h>

enum {
    NONE = -1,
    MOST_CORNERS = 32
}; // a point with more stays, so that a fan cannot slow the work
static const float BORDER_WEIGHT = 2;

// A sum of weighted squares of distances to planes. The origin is its point's own place, for
// precision.
typedef struct {
    Vec3 square[3];
    Vec3 linear;
    float constant, weight;
} Quadric;

// The vertices that share a place.
typedef struct {
    Vec3 place;
    Quadric quadric;
    int first_corner, corner_count;
    bool is_pinned, is_priced;
    int target;  // the neighbour that is cheapest to slide to
    float price; // square metres
} Point;

typedef struct {
    uint32_t vertex;
    int point; // NONE once its triangle has gone
    int next;  // of the same point
} Corner;

struct Simplifier {
    const Vertex *vertices;
    float map_density; // widths of the colour map to a metre
    float seam_cost;   // as `unlikeness` counts it
    Corner *corners;   // three to a triangle
    Point *points;
    int corner_count, point_count;
};

#define EACH_CORNER(i, mesh, point)                                                                \
    for (int i = (mesh)->points[point].first_corner; (i) != NONE; (i) = (mesh)->corners[i].next)

// One or two steps round its triangle.
static Corner *beside(const Simplifier *mesh, int corner, int steps) {
    return &mesh->corners[corner - corner % 3 + (corner + steps) % 3];
}

static Vec3 place_of(const Simplifier *mesh, const Corner *corner) {
    return mesh->points[corner->point].place;
}

static bool touches(const Simplifier *mesh, int corner, int point) {
    return beside(mesh, corner, 1)->point == point || beside(mesh, corner, 2)->point == point;
}

static void add_plane(Quadric *quadric, Vec3 normal, float weight) {
    for (int axis = 0; axis < 3; axis++) {
        quadric->square[axis] =
            vec3_along(quadric->square[axis], normal, weight * normal.raw[axis]);
    }
    quadric->weight += weight;
}

static Vec3 squared_by(const Quadric *quadric, Vec3 offset) {
    return v3(vec3_dot(quadric->square[0], offset), vec3_dot(quadric->square[1], offset),
              vec3_dot(quadric->square[2], offset));
}

static float quadric_at(const Quadric *quadric, Vec3 offset) {
    Vec3 slope = vec3_along(squared_by(quadric, offset), quadric->linear, 2);
    return vec3_dot(offset, slope) + quadric->constant;
}

// `offset` leads from the origin of `other` to that of `sum`.
static void add_quadric(Quadric *sum, const Quadric *other, Vec3 offset) {
    for (int axis = 0; axis < 3; axis++) {
        sum->square[axis] = vec3_add(sum->square[axis], other->square[axis]);
    }
    sum->linear = vec3_add(sum->linear, vec3_add(other->linear, squared_by(other, offset)));
    sum->constant += quadric_at(other, offset);
    sum->weight += other->weight;
}

// `table` has `room` places, and holds each point's index plus one.
static int find_point(Simplifier *mesh, int *table, size_t room, Vec3 place) {
    uint32_t bits[3];
    memcpy(bits, place.raw, sizeof bits);
    uint64_t hash = 0;
    for (int axis = 0; axis < 3; axis++) {
        hash = (hash ^ bits[axis]) * 0x9E3779B97F4A7C15u;
    }
    size_t slot = (size_t)(hash >> 32) % room;
    while (table[slot] && !glms_vec3_eqv(mesh->points[table[slot] - 1].place, place)) {
        slot = (slot + 1) % room;
    }
    if (!table[slot]) {
        mesh->points[mesh->point_count] = (Point){place, .first_corner = NONE};
        table[slot] = ++mesh->point_count;
    }
    return table[slot] - 1;
}

static void attach(Simplifier *mesh, int corner, int point) {
    mesh->corners[corner].point = point;
    mesh->corners[corner].next = mesh->points[point].first_corner;
    mesh->points[point].first_corner = corner;
    mesh->points[point].corner_count++;
}

// Of the edge from this corner to the next.
static bool is_border(const Simplifier *mesh, int corner) {
    int own = mesh->corners[corner].point;
    int sides = mesh->points[own].corner_count > MOST_CORNERS ? 2 : 0;
    for (int i = mesh->points[own].first_corner; i != NONE && sides < 2;
         i = mesh->corners[i].next) {
        sides += touches(mesh, i, beside(mesh, corner, 1)->point);
    }
    return sides < 2;
}

// A border is held in place by a plane that stands on it.
static void add_planes(Simplifier *mesh, int corner) {
    Point *own = &mesh->points[mesh->corners[corner].point];
    Point *next = &mesh->points[beside(mesh, corner, 1)->point];
    Vec3 edge = vec3_sub(next->place, own->place);
    Vec3 area = vec3_cross(edge, vec3_sub(place_of(mesh, beside(mesh, corner, 2)), own->place));
    add_plane(&own->quadric, vec3_normalize(area), vec3_norm(area));
    if (is_border(mesh, corner)) {
        Vec3 outward = vec3_normalize(vec3_cross(edge, vec3_normalize(area)));
        add_plane(&own->quadric, outward, BORDER_WEIGHT * vec3_dot(edge, edge));
        add_plane(&next->quadric, outward, BORDER_WEIGHT * vec3_dot(edge, edge));
    }
}

static float measure_map(const Simplifier *mesh) {
    float length = FLT_MIN;
    float length_on_map = 0;
    for (int i = 0; i < mesh->corner_count; i++) {
        const Vertex *from = &mesh->vertices[mesh->corners[i].vertex];
        const Vertex *to = &mesh->vertices[beside(mesh, i, 1)->vertex];
        length += vec3_distance(from->position, to->position);
        length_on_map += glms_vec2_distance(from->uv, to->uv);
    }
    return length_on_map / length;
}

Simplifier *simplifier_new(Arena *arena, const Model *model, const ModelPart *part) {
    int count = part->index_count - part->index_count % 3;
    size_t most_points = (size_t)int_min(model->vertex_count, count);
    int *table = ARENA_NEW(arena, int, 2 * most_points + 1);
    int *points = ARENA_NEW(arena, int, model->vertex_count); // each plus one
    Simplifier *mesh = ARENA_NEW(arena, Simplifier, 1);
    *mesh = (Simplifier){model->vertices, .corners = ARENA_NEW(arena, Corner, count),
                         .points = ARENA_NEW(arena, Point, most_points), .corner_count = count};
    for (int i = 0; i < count; i++) {
        uint32_t vertex = model->indices[part->first_index + i];
        if (!points[vertex]) {
            points[vertex] =
                1 + find_point(mesh, table, 2 * most_points + 1, model->vertices[vertex].position);
        }
        mesh->corners[i].vertex = vertex;
        attach(mesh, i, points[vertex] - 1);
    }
    for (int i = 0; i < count; i++) {
        add_planes(mesh, i);
    }
    mesh->map_density = measure_map(mesh);
    mesh->seam_cost =
        part->keeps_seams ? 1 : 0.15f * (float)(part->maps[MODEL_MAP_COLOUR].size > 0);
    return mesh;
}

void simplifier_pin_borders(Simplifier *mesh) {
    for (int i = 0; i < mesh->corner_count; i++) {
        mesh->points[mesh->corners[i].point].is_pinned |= is_border(mesh, i);
    }
}

// From 0 to about 1: how much it shows if one stands in for the other.
static float unlikeness(const Simplifier *mesh, const Vertex *one, const Vertex *other) {
    int colour = 0;
    int normal = 0;
    for (int i = 0; i < 3; i++) {
        colour = int_max(colour, abs(one->colour[i] - other->colour[i]));
        normal += abs(one->normal[i] - other->normal[i]);
    }
    int bones = one->bones[0] == other->bones[0] ? abs(one->weights[0] - other->weights[0]) : 128;
    const float least = 0.02f; // since a lamp lights a surface only at its vertices
    float sum =
        least + (0.2f * (float)colour + 0.035f * (float)normal + 0.04f * (float)bones) / 255;
    float on_map = glms_vec2_distance(one->uv, other->uv);
    float explained = 2 * mesh->map_density * vec3_distance(one->position, other->position);
    return sum + (on_map > explained ? mesh->seam_cost : 0);
}

// The vertex of `point` that is most like this one.
static uint32_t find_stand_in(const Simplifier *mesh, uint32_t vertex, int point, float *least) {
    uint32_t best = vertex;
    uint32_t last = vertex;
    *least = FLT_MAX;
    EACH_CORNER(i, mesh, point) {
        uint32_t other = mesh->corners[i].vertex;
        if (other != last && other != best) {
            const Vertex *own = &mesh->vertices[vertex];
            float unlike = unlikeness(mesh, own, &mesh->vertices[other]);
            // Between two that are much alike, the map decides.
            unlike += 0.002f * glms_vec2_distance(own->uv, mesh->vertices[other].uv);
            best = unlike < *least ? other : best;
            *least = glm_min(unlike, *least);
        }
        last = other;
    }
    return best;
}

// Whether the two have a neighbour in common that shares no triangle with both, as round a thin
// bar.
static bool would_pinch(const Simplifier *mesh, int from, int to) {
    int spare = 0;
    EACH_CORNER(i, mesh, from) {
        int next = beside(mesh, i, 1)->point;
        spare += touches(mesh, i, to);
        for (int k = mesh->points[to].first_corner; k != NONE && next != to;
             k = mesh->corners[k].next) {
            if (touches(mesh, k, next)) {
                spare--;
                break;
            }
        }
    }
    return spare < 0;
}

// It gives up once the price passes `limit`.
static float price_slide(const Simplifier *mesh, int from, int to, float limit) {
    const Point *own = &mesh->points[from];
    Vec3 slide = vec3_sub(mesh->points[to].place, own->place);
    float price = quadric_at(&own->quadric, slide) / (own->quadric.weight + FLT_MIN);
    uint32_t priced = UINT32_MAX;
    for (int i = own->first_corner; i != NONE && price < limit; i = mesh->corners[i].next) {
        if (touches(mesh, i, to)) {
            continue;
        }
        Vec3 first = vec3_sub(place_of(mesh, beside(mesh, i, 1)), own->place);
        Vec3 second = vec3_sub(place_of(mesh, beside(mesh, i, 2)), own->place);
        Vec3 before = vec3_cross(first, second);
        Vec3 after = vec3_cross(vec3_sub(first, slide), vec3_sub(second, slide));
        if (vec3_dot(before, after) < 0.2f * vec3_norm(before) * vec3_norm(after)) {
            return FLT_MAX; // the triangle would turn over
        }
        if (mesh->corners[i].vertex != priced) {
            float unlike;
            priced = mesh->corners[i].vertex;
            find_stand_in(mesh, priced, to, &unlike);
            float span = glm_max(vec3_dot(slide, slide), unlike < 1 ? 0 : vec3_dot(first, first));
            price = glm_max(price, unlike * unlike * span);
        }
    }
    return price < limit && would_pinch(mesh, from, to) ? FLT_MAX : price;
}

static void price_point(Simplifier *mesh, int point) {
    Point *own = &mesh->points[point];
    own->is_priced = true;
    own->price = FLT_MAX;
    if (own->is_pinned || own->corner_count > MOST_CORNERS) {
        return;
    }
    EACH_CORNER(i, mesh, point) {
        int target = beside(mesh, i, 1)->point;
        if (target != point && mesh->points[target].corner_count <= MOST_CORNERS) {
            float price = price_slide(mesh, point, target, own->price);
            own->target = price < own->price ? target : own->target;
            own->price = glm_min(price, own->price);
        }
    }
}

static void detach(Simplifier *mesh, int corner) {
    Point *point = &mesh->points[mesh->corners[corner].point];
    int *link = &point->first_corner;
    while (*link != corner) {
        link = &mesh->corners[*link].next;
    }
    *link = mesh->corners[corner].next;
    point->corner_count--;
    point->is_priced = false;
    mesh->corners[corner].point = NONE;
}

static void slide_point(Simplifier *mesh, int from) {
    Point *own = &mesh->points[from];
    Point *target = &mesh->points[own->target];
    add_quadric(&target->quadric, &own->quadric, vec3_sub(target->place, own->place));
    EACH_CORNER(i, mesh, from) {
        float unlike;
        mesh->corners[i].vertex =
            find_stand_in(mesh, mesh->corners[i].vertex, own->target, &unlike);
    }
    while (own->first_corner != NONE) {
        int corner = own->first_corner;
        if (touches(mesh, corner, own->target)) {
            for (int i = 0; i < 3; i++) {
                detach(mesh, corner - corner % 3 + i);
            }
        } else {
            detach(mesh, corner);
            attach(mesh, corner, own->target);
        }
    }
    EACH_CORNER(i, mesh, own->target) {
        mesh->points[beside(mesh, i, 1)->point].is_priced = false;
        mesh->points[beside(mesh, i, 2)->point].is_priced = false;
    }
}

int simplifier_run(Simplifier *mesh, float tolerance, uint32_t *indices) {
    static const float SHARES[] = {0.6f, 1}; // the cheapest slides come first
    for (int pass = 0; pass < COUNT_OF(SHARES); pass++) {
        for (int i = 0; i < mesh->point_count; i++) {
            if (!mesh->points[i].is_priced) {
                price_point(mesh, i);
            }
            if (mesh->points[i].price <= glm_min(glm_pow2(SHARES[pass] * tolerance), 1e30f)) {
                slide_point(mesh, i);
            }
        }
    }
    int count = 0;
    for (int i = 0; i < mesh->corner_count; i++) {
        if (mesh->corners[i].point != NONE) {
            indices[count++] = mesh->corners[i].vertex;
        }
    }
    return count;
}
