#include "games/dungeon/view/paving.h"

#include "engine/render/mesh.h"

enum { TREADS = 5 }; // of a flight of steps

struct Paving {
    Mesh *floor, *outside, *ice, *water, *slopes;
};

int dungeon_remoteness(const DungeonWorld *world, Cell cell) {
    const Grid *grid = &world->map.unlocked;
    return int_max(int_max(int_max(-cell.x, cell.x - grid->width + 1), 0),
                   int_max(-cell.y, cell.y - grid->height + 1));
}

bool dungeon_shows_wall(const DungeonWorld *world, Cell cell) {
    const Grid *grid = &world->map.unlocked;
    if (grid_contains(grid, cell)) {
        return piece_is_wall(dungeon_map_piece(&world->map, cell));
    }
    for (int i = 0; i < COUNT_OF(GRID_STEPS); i++) {
        if (!grid_is_solid(grid, cell_add(cell, GRID_STEPS[i]))) {
            return true;
        }
    }
    return false;
}

Paving *paving_new(Arena *arena, int cells) {
    Paving *paving = ARENA_NEW(arena, Paving, 1);
    *paving =
        (Paving){mesh_new(arena, 9 * cells), mesh_new(arena, 9 * cells), mesh_new(arena, 9 * cells),
                 mesh_new(arena, 25 * cells), mesh_new(arena, 4 * TREADS * cells)};
    return paving;
}

void paving_clear(Paving *paving) {
    Mesh *meshes[] = {paving->floor, paving->outside, paving->ice, paving->water, paving->slopes};
    for (int i = 0; i < COUNT_OF(meshes); i++) {
        mesh_clear(meshes[i]);
    }
}

// `point` is in cells.
static Vec3 ground_at(const DungeonDrawing *drawing, Vec2 point) {
    return on_ground(drawing->world, v3(point.x * DUNGEON_CELL, 0, point.y * DUNGEON_CELL));
}

// Darker at the foot of a wall, and darker still on its side away from the sun, unless real shadows
// fall there.
static float shade_at(const DungeonDrawing *drawing, Vec2 point) {
    const DungeonWorld *world = drawing->world;
    static const Vec2 TAPS[] = {{{0.2f, 0.2f}}, {{-0.2f, 0.2f}}, {{0.2f, -0.2f}}, {{-0.2f, -0.2f}}};
    float shade = 1;
    for (int i = 0; i < COUNT_OF(TAPS); i++) {
        shade -= 0.15f *
                 (float)dungeon_shows_wall(world, cell_containing(glms_vec2_add(point, TAPS[i])));
    }
    Vec2 sunward = v2(point.x - 0.4f, point.y + 0.4f);
    bool is_painted = renderer_quality(drawing->renderer) != QUALITY_HIGH;
    return shade * (is_painted && dungeon_shows_wall(world, cell_containing(sunward)) ? 0.72f : 1);
}

static void pave(Mesh *mesh, const DungeonDrawing *drawing, Cell cell, int points,
                 float cells_to_a_texture, bool is_shaded) {
    static const Colour STOREYS[] = {
        {{1, 1, 1, 1}}, {{1, 0.95f, 0.95f, 1}}, {{0.55f, 0.9f, 1, 1}}, {{1, 0.75f, 0.3f, 1}}};
    const DungeonMap *map = &drawing->world->map;
    int storey = map->storeys && grid_contains(&map->locked, cell)
                     ? map->storeys[grid_index(&map->locked, cell)]
                     : 0;
    Colour tint = STOREYS[storey % COUNT_OF(STOREYS)];
    Vertex *vertex = mesh_add_patch(mesh, points, points);
    for (int row = 0; row < points && vertex; row++) {
        for (int column = 0; column < points; column++) {
            Vec2 point = v2((float)cell.x + (float)column / (float)(points - 1),
                            (float)cell.y + (float)row / (float)(points - 1));
            float shade = is_shaded ? shade_at(drawing, point) : 1;
            *vertex++ = vertex_make(
                ground_at(drawing, point), v3(0, 1, 0), glms_vec2_divs(point, cells_to_a_texture),
                glms_vec4_mul(tint, v4(shade, shade, glm_lerp(shade, 1, 0.3f), 1)));
        }
    }
}

// From 1 at the water's edge to 0 a little way out.
static float shallowness(const DungeonMap *map, Cell cell, Vec2 point) {
    float nearest = 1;
    for (int i = 0; i < COUNT_OF(GRID_STEPS); i++) {
        Cell bank = cell_add(cell, GRID_STEPS[i]);
        Vec2 edge = v2(glm_clamp(point.x, (float)bank.x, (float)bank.x + 1),
                       glm_clamp(point.y, (float)bank.y, (float)bank.y + 1));
        if (dungeon_map_piece(map, bank) != PIECE_BROOK) {
            nearest = glm_min(nearest, glms_vec2_distance(point, edge));
        }
    }
    return ramp(0.3f, 0, nearest);
}

// Neighbouring cells make one sheet of water, which ripples, with foam along its banks.
static void flood(Mesh *mesh, const DungeonDrawing *drawing, Cell cell) {
    static const float STOPS[] = {0, 0.14f, 0.5f, 0.86f, 1};
    const int points = COUNT_OF(STOPS);
    Vertex *vertex = mesh_add_patch(mesh, points, points);
    for (int i = 0; i < points * points && vertex; i++) {
        Vec2 point = v2((float)cell.x + STOPS[i % points], (float)cell.y + STOPS[i / points]);
        float swell = sinf(2.2f * drawing->time + 2.5f * point.x + 1.7f * point.y);
        float foam = powf(shallowness(&drawing->world->map, cell, point), 3);
        float crest =
            glm_pow2(glm_max(sinf(3.1f * drawing->time - 5.2f * point.x + 4.4f * point.y), 0));
        vertex[i] =
            vertex_make(ground_at(drawing, point), v3(0, 1, 0), v2(0, 0),
                        glms_vec4_lerp(v4(0.01f, 0.2f + 0.04f * swell + 0.12f * crest,
                                          0.62f + 0.12f * crest, 1),
                                       v4(0.8f, 0.95f, 1, 1), foam * (0.75f + 0.25f * swell)));
    }
}

// A band of colour along each side that a slide falls away from, which may itself be out of sight.
static void lay_kerbs(Mesh *mesh, const DungeonDrawing *drawing, Cell cell) {
    const float width = 0.22f; // cells
    const DungeonWorld *world = drawing->world;
    for (int side = 0; side < GRID_SIDES; side++) {
        Cell step = GRID_STEPS[side];
        Cell next = cell_add(cell, step);
        bool is_brink = dungeon_map_piece(&world->map, next) == PIECE_SLIDE &&
                        !grid_can_step(&world->map.unlocked, next, (Cell){-step.x, -step.y});
        Vertex *vertex = is_brink ? mesh_add_patch(mesh, 2, 2) : NULL;
        for (int i = 0; i < 4 && vertex; i++) {
            Cell end = {i % 2, i / 2};
            float x = glm_lerp(step.x > 0 ? 1 - width : 0, step.x < 0 ? width : 1, (float)end.x);
            float y = glm_lerp(step.y > 0 ? 1 - width : 0, step.y < 0 ? width : 1, (float)end.y);
            Vec3 at = ground_at(drawing, v2((float)cell.x + x, (float)cell.y + y));
            vertex[i] = vertex_make(vec3_raised(at, 0.03f), v3(0, 1, 0), v2(0, 0),
                                    v4(0.04f, 0.36f, 0.42f, 1));
        }
    }
}

// Steps are banded across the way up, and a slide is streaked along the way down.
static void lay_slope(Mesh *mesh, const DungeonDrawing *drawing, Cell cell, bool has_steps) {
    static const Colour SLIDES[THEME_COUNT] = {
        {{0.22f, 0.5f, 0.1f, 1}}, {{0.35f, 0.6f, 0.95f, 1}}, {{0.78f, 0.27f, 0.07f, 1}}};
    Vec2 corner = v2((float)cell.x, (float)cell.y);
    Vec3 eastward = vec3_sub(ground_at(drawing, v2(corner.x + 1, corner.y + 0.5f)),
                             ground_at(drawing, v2(corner.x, corner.y + 0.5f)));
    Vec3 southward = vec3_sub(ground_at(drawing, v2(corner.x + 0.5f, corner.y + 1)),
                              ground_at(drawing, v2(corner.x + 0.5f, corner.y)));
    Vec3 normal = vec3_normalize(vec3_cross(southward, eastward));
    int banded = (fabsf(southward.y) > fabsf(eastward.y)) == has_steps; // the axis that is cut up
    float foot = DUNGEON_STOREY *
                 (float)drawing->world->map.storeys[grid_index(&drawing->world->map.locked, cell)];
    for (int band = 0; band < TREADS; band++) {
        Vertex *vertex = mesh_add_patch(mesh, 2, 2);
        for (int i = 0; i < 4 && vertex; i++) {
            Cell end = {i % 2, i / 2};
            Vec2 within = v2((float)end.x, (float)end.y);
            float edge = within.raw[banded];
            within.raw[banded] = ((float)band + edge) / TREADS;
            Vec3 at = ground_at(drawing, glms_vec2_add(corner, within));
            bool is_nosing = (edge > 0) == (eastward.y + southward.y < 0);
            float shade = has_steps
                              ? (is_nosing ? 1 : 0.3f)
                              : (band % 2 ? 0.8f : 1) *
                                    glm_lerp(0.6f, 1.1f, ramp(foot, foot + DUNGEON_STOREY, at.y));
            Colour colour =
                has_steps ? v4(0.95f, 0.9f, 0.8f, 1) : SLIDES[drawing->world->map.theme];
            vertex[i] = vertex_make(at, normal, v2(0, 0),
                                    glms_vec4(vec3_scale(glms_vec3(colour), shade), 1));
        }
    }
}

void paving_lay(Paving *paving, const DungeonDrawing *drawing, Cell cell) {
    const DungeonMap *map = &drawing->world->map;
    Piece piece = dungeon_map_piece(map, cell);
    int remote = dungeon_remoteness(drawing->world, cell);
    if (remote > 0) {
        pave(paving->outside, drawing, cell, 2, 3, remote == 1);
    } else if (piece == PIECE_BROOK) {
        flood(paving->water, drawing, cell);
    } else if (piece_is_slope(piece)) {
        lay_slope(paving->slopes, drawing, cell, piece == PIECE_STEPS);
    } else if (dungeon_map_is_icy(map, cell)) {
        pave(paving->ice, drawing, cell, 3, 1, true);
    } else {
        bool near = vec3_distance(dungeon_centre(cell), drawing->camera->eye) < 24;
        // A terrace is always paved.
        bool is_wild = map->is_wild && on_ground(drawing->world, dungeon_centre(cell)).y == 0;
        pave(is_wild ? paving->outside : paving->floor, drawing, cell,
             near && !piece_is_wall(piece) ? 3 : 2, is_wild ? 3 : 2, true);
    }
    if (map->storeys && remote == 0 && !piece_is_slope(piece)) {
        lay_kerbs(paving->slopes, drawing, cell);
    }
}

void paving_lay_beyond(Paving *paving, Cell middle, int reach) {
    const int lines[] = {-3 * reach, -reach, reach + 1, 3 * reach};
    for (int part = 0; part < 9; part++) {
        Vertex *vertex = part == 4 ? NULL : mesh_add_patch(paving->outside, 2, 2);
        for (int i = 0; i < 4 && vertex; i++) {
            Cell corner =
                cell_add(middle, (Cell){lines[part % 3 + i % 2], lines[part / 3 + i / 2]});
            Vec2 point = v2((float)corner.x, (float)corner.y);
            *vertex++ = vertex_make(v3(point.x * DUNGEON_CELL, 0, point.y * DUNGEON_CELL),
                                    v3(0, 1, 0), glms_vec2_divs(point, 3), v4(1, 1, 1, 1));
        }
    }
}

void paving_lay_plain(Paving *paving, const DungeonDrawing *drawing, Cell cell, bool is_wild) {
    pave(is_wild ? paving->outside : paving->floor, drawing, cell, 2, is_wild ? 3 : 2, false);
}

void paving_draw(Paving *paving, const DungeonDrawing *drawing) {
    const DungeonAssets *assets = drawing->assets;
    static const Vec3 PAVING[THEME_COUNT] = {
        {{0.95f, 0.87f, 0.68f}}, {{0.9f, 0.97f, 1}}, {{0.8f, 0.74f, 0.72f}}};
    // Sand is darkened, or else gold would be lost on it.
    static const Vec3 COUNTRY[THEME_COUNT] = {
        {{0.9f, 0.9f, 0.9f}}, {{0.9f, 0.9f, 0.9f}}, {{0.7f, 0.56f, 0.62f}}};
    Vec3 colour = glms_vec3_fill(0.9f);
    float nearest = drawing->camera->eye.y;
    mesh_draw(drawing->renderer, paving->floor,
              (Material){assets->floor, PAVING[drawing->world->map.theme], .nearest = nearest});
    mesh_draw(drawing->renderer, paving->ice, (Material){assets->ice, colour, .nearest = nearest});
    mesh_draw(drawing->renderer, paving->water, (Material){NULL, colour});
    mesh_draw(drawing->renderer, paving->outside,
              (Material){assets->outside, COUNTRY[drawing->world->map.theme], .nearest = nearest});
    mesh_draw(drawing->renderer, paving->slopes, (Material){NULL, colour});
}
