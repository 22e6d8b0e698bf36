#include "games/tale/view/temple/temple_stonework.h"

enum { SIDES = 8, MOST_PANELS = 3 * SIDES, ARCH_POINTS = 8, SPARE_PIECES = 32 };

static const float COURSES = 2.4f; // metres of wall in the brick's picture

typedef struct {
    bool built, balm_was_there;
    int panel_count;
    Panel panels[MOST_PANELS];
} Piece;

struct Stoneworks {
    int count;
    Piece *pieces;
    const Stonework *next; // of the level's, in this frame
};

// A few are spare, for a level that grows as it is reloaded.
Stoneworks *stonework_new(Arena *arena, const Temple *temple) {
    Stoneworks *works = ARENA_NEW(arena, Stoneworks, 1);
    works->count = temple->stonework_count + SPARE_PIECES;
    works->pieces = ARENA_NEW(arena, Piece, works->count);
    return works;
}

void stonework_forget(Stoneworks *works) {
    for (int i = 0; i < works->count; i++) {
        works->pieces[i].built = false;
    }
}

int stonework_count(const Stoneworks *works) {
    return works->count;
}

typedef struct {
    Piece *piece;
    const Temple *temple;
    Cell lit; // the cell whose lights these are
    CellLights lights;
} Mason;

static Vertex *add_panel(Mason *mason, Fabric fabric, int columns, int rows) {
    Panel *panel = &mason->piece->panels[mason->piece->panel_count++];
    *panel = (Panel){.fabric = fabric, .columns = columns, .rows = rows};
    return panel->vertices;
}

static Vertex lit_vertex(Mason *mason, Vec3 point, Vec3 normal, Vec2 uv, float shade) {
    Vec3 before = vec3_along(point, normal, 0.08f);
    if (!cell_equals(temple_cell_at(before), mason->lit)) {
        mason->lit = temple_cell_at(before);
        temple_find_lights(&mason->lights, mason->temple, mason->lit, mason->piece->balm_was_there);
    }
    Vec3 light = vec3_scale(temple_light_at(&mason->lights, before, normal), shade);
    return vertex_make(point, normal, uv, glms_vec4(light, 1));
}

static Vec2 brick_at(Vec3 point, Vec3 across) {
    return v2(vec3_dot(point, across) / TEMPLE_CELL, (TEMPLE_CEILING - point.y) / COURSES);
}

// From its top left corner, as seen from the front.
static void add_face(Mason *mason, Fabric fabric, Vec3 corner, Vec3 across, Vec3 down) {
    bool is_wide = vec3_norm(across) > 3 * vec3_norm(down);
    int columns = is_wide ? 8 : (vec3_norm(down) > 3 * vec3_norm(across) ? 2 : 4);
    int rows = 16 / columns;
    Vertex *vertices = add_panel(mason, fabric, columns, rows);
    Vec3 normal = vec3_normalize(vec3_cross(down, across));
    for (int i = 0; i < 16; i++) {
        int row = i / columns;
        Vec3 point = vec3_along(corner, across, (float)(i % columns) / (float)(columns - 1));
        point = vec3_along(point, down, (float)row / (float)(rows - 1));
        Vec2 uv = down.y == 0 ? temple_plan(point) : brick_at(point, vec3_normalize(across));
        vertices[i] =
            lit_vertex(mason, point, normal, uv, down.y < 0 && i >= 16 - columns ? 0.6f : 1);
    }
}

static void add_box(Mason *mason, Fabric sides, Vec3 low, Vec3 high) {
    Vec3 size = vec3_sub(high, low);
    Vec3 top = v3((low.x + high.x) / 2, high.y, (low.z + high.z) / 2);
    for (int side = 0; side < GRID_SIDES; side++) {
        Vec3 out = vec3_mul(temple_side(side), size);
        Vec3 across = vec3_mul(temple_side((side + 3) % GRID_SIDES), size);
        add_face(mason, sides, vec3_along(top, vec3_sub(out, across), 0.5f), across,
                 v3(0, -size.y, 0));
    }
    add_face(mason, FABRIC_CEILING, v3(low.x, high.y, low.z), v3(size.x, 0, 0), v3(0, 0, size.z));
    add_face(mason, FABRIC_CEILING, low, v3(0, 0, size.z), v3(size.x, 0, 0));
}

// Brick, under a coping of limestone that stands a little proud of it.
static void build_block(Mason *mason, const Stonework *block) {
    const float coping = 0.16f;
    const float proud = 0.05f;
    float joint = glm_max(block->high.y - coping, block->low.y);
    if (joint > block->low.y) {
        add_box(mason, FABRIC_UPPER_WALL, block->low, v3(block->high.x, joint, block->high.z));
    }
    add_box(mason, FABRIC_CEILING, v3(block->low.x - proud, joint, block->low.z - proud),
            vec3_add(block->high, v3(proud, 0, proud)));
}

// A ring of a column: its height, its radius as a multiple of the shaft's, and its shade.
typedef struct {
    float height, girth, shade;
} Ring;

static void add_drum(Mason *mason, const Stonework *column, Fabric fabric, const Ring *rings,
                     int count) {
    float radius = (column->high.x - column->low.x) / 2;
    Vec3 axis = vec3_flat(vec3_lerp(column->low, column->high, 0.5f));
    for (int side = 0; side < SIDES; side++) {
        Vertex *vertices = add_panel(mason, fabric, 2, count);
        for (int i = 0; i < 2 * count; i++) {
            Ring ring = rings[i / 2];
            float turn = (float)(side + i % 2) / SIDES;
            Vec3 point = vec3_along(vec3_raised(axis, ring.height),
                                    direction_of(TAU * turn + PI / SIDES, 0), radius * ring.girth);
            vertices[i] = lit_vertex(
                mason, point, direction_of(TAU * (float)(side + 1) / SIDES, 0),
                v2(2 * radius * turn, (TEMPLE_CEILING - ring.height) / COURSES), ring.shade);
        }
    }
}

static void build_column(Mason *mason, const Stonework *column) {
    float top = column->high.y;
    float foot = column->low.y;
    const Ring capital[] = {{top, 0, 1},
                            {top, 1.6f, 1.1f},
                            {top - 0.2f, 1.6f, 1.1f},
                            {top - 0.24f, 1.4f, 0.35f},
                            {top - 0.6f, 1.02f, 0.8f},
                            {top - 0.68f, 1.15f, 1.2f},
                            {top - 0.8f, 0.9f, 0.4f}};
    const Ring base[] = {{foot + 0.62f, 1, 0.6f},
                         {foot + 0.52f, 1.2f, 1.3f},
                         {foot + 0.4f, 1.12f, 0.45f},
                         {foot + 0.28f, 1.4f, 1.2f},
                         {foot, 1.4f, 0.55f}};
    Ring shaft[8];
    for (int i = 0; i < COUNT_OF(shaft); i++) {
        float share = (float)i / (COUNT_OF(shaft) - 1);
        shaft[i] = (Ring){glm_lerp(top - 0.8f, foot + 0.6f, share), 0.9f + 0.12f * share, 1};
    }
    add_drum(mason, column, FABRIC_CEILING, capital, COUNT_OF(capital));
    add_drum(mason, column, FABRIC_UPPER_WALL, shaft, COUNT_OF(shaft));
    add_drum(mason, column, FABRIC_CEILING, base, COUNT_OF(base));
}

// The curve of an arch, seen from one side.
typedef struct {
    Vec3 middle; // level with where it springs
    Vec3 right, out;
    float half_span, half_width, rise, top;
} Span;

// `turn` runs from -1 at its left foot to 1 at its right, and `ring` is metres out from the curve.
static Vec3 on_curve(const Span *span, float turn, float ring, float side) {
    float reach = span->half_span - span->half_width + ring;
    Vec3 point = vec3_along(span->middle, span->right, reach * sinf(turn * PI / 2));
    point.y += (span->rise + ring) * cosf(turn * PI / 2);
    return vec3_along(point, span->out, side * span->half_width);
}

// A ring of dressed stone, the brick over it, and the half of its underside on this side.
static void add_half_arch(Mason *mason, const Span *span, float first_turn) {
    Vertex *wall = add_panel(mason, FABRIC_UPPER_WALL, ARCH_POINTS, 2);
    Vertex *ring = add_panel(mason, FABRIC_CEILING, ARCH_POINTS, 2);
    Vertex *soffit = add_panel(mason, FABRIC_UPPER_WALL, ARCH_POINTS, 2);
    for (int i = 0; i < ARCH_POINTS; i++) {
        float turn = first_turn + (float)i / (ARCH_POINTS - 1);
        Vec3 inner = on_curve(span, turn, 0, 1);
        Vec3 outer = on_curve(span, turn, span->half_width, 1);
        Vec3 above = v3(outer.x, span->top, outer.z);
        Vec3 inward = direction_to(inner, vec3_along(span->middle, span->out, span->half_width));
        float along = turn * span->half_span / 2;
        wall[i] = lit_vertex(mason, above, span->out, brick_at(above, span->right), 0.5f);
        wall[ARCH_POINTS + i] =
            lit_vertex(mason, outer, span->out, brick_at(outer, span->right), 0.8f);
        ring[i] = lit_vertex(mason, outer, span->out, v2(along, 0.05f), 1.2f);
        ring[ARCH_POINTS + i] = lit_vertex(mason, inner, span->out, v2(along, 0.2f), 1.2f);
        soffit[i] = lit_vertex(mason, inner, inward, v2(0, along), 0.7f);
        soffit[ARCH_POINTS + i] =
            lit_vertex(mason, on_curve(span, turn, 0, 0), inward, v2(0.17f, along), 0.7f);
    }
}

static void build_arch(Mason *mason, const Stonework *arch) {
    Vec3 half = vec3_scale(vec3_sub(arch->high, arch->low), 0.5f);
    Span span = {.middle = vec3_add(arch->low, vec3_flat(half)),
                 .half_span = glm_max(half.x, half.z),
                 .half_width = glm_min(half.x, half.z),
                 .top = arch->high.y};
    span.rise = glm_min(span.half_span, 2 * half.y) - span.half_width;
    for (int side = half.x > half.z ? 0 : 1; side < GRID_SIDES; side += 2) {
        span.out = temple_side(side);
        span.right = temple_side((side + 3) % GRID_SIDES);
        add_half_arch(mason, &span, -1);
        add_half_arch(mason, &span, 0);
    }
}

static bool is_in_sight(const Drawing *drawing, const Stonework *work) {
    Sphere bounds = {vec3_lerp(work->low, work->high, 0.5f),
                     vec3_distance(work->low, work->high) / 2 + 0.5f};
    bool is_seen = false;
    for (int i = 0; i < 5 && !is_seen; i++) {
        is_seen = drawing_shows(drawing, vec3_lerp(work->low, work->high, (float)i / 4));
    }
    return is_seen && camera_sees(drawing->camera, bounds);
}

Panels stonework_panels(Stoneworks *works, const Drawing *drawing, int index) {
    static void (*const BUILD[])(Mason *, const Stonework *) = {[STONEWORK_BLOCK] = build_block,
                                                                [STONEWORK_COLUMN] = build_column,
                                                                [STONEWORK_ARCH] = build_arch};
    const Stonework *work = index == 0 ? drawing->level->temple->stonework : works->next;
    works->next = work ? work->next : NULL;
    if (!work || !is_in_sight(drawing, work)) {
        return (Panels){NULL};
    }
    Piece *piece = &works->pieces[index];
    if (!piece->built || piece->balm_was_there == drawing->state->has_balm) {
        *piece = (Piece){.built = true, .balm_was_there = !drawing->state->has_balm};
        Mason mason = {piece, drawing->level->temple, {INT32_MAX, 0}};
        BUILD[work->kind](&mason, work);
    }
    return (Panels){piece->panels, piece->panel_count};
}
