#include "games/tale/view/temple_cells.h"

#include "engine/render/quads.h"

static const float BAND_HEIGHT = 1.2f; // where the lower band of brick meets the upper
static const float MOSS_STAND_OFF = 0.015f;
static const float BEAM_WIDTH = 0.55f;
static const float BEAM_DEPTH = 0.45f;
static const Vec3 SOOT = {{0.62f, 0.62f, 0.68f}}; // on a room's ceiling

// A rectangle, from its top left corner as seen from the front.
typedef struct {
    Vec3 corner, across, down;
    int rows;
    Rect uv;
    const Vec3 *dye; // NULL for none
} Face;

// Less light gets into the angles between walls, floor and ceiling.
static float openness(const Grid *grid, Vec3 point, Vec3 normal) {
    const float probe = 0.3f;
    float open = 1;
    for (int axis = 0; axis < 3; axis++) {
        for (int way = -1; way <= 1 && normal.raw[axis] == 0; way += 2) {
            Vec3 beside = point;
            beside.raw[axis] += (float)way * probe;
            bool blocked = beside.y < 0 || beside.y > TEMPLE_CEILING ||
                           grid_is_solid(grid, temple_cell_at(beside));
            open *= blocked ? 0.55f : 1;
        }
    }
    return open;
}

static void add_panel(BuiltCell *built, const CellLights *lights, Fabric fabric, Face face) {
    const float inset = 0.05f;
    Panel *panel = &built->panels[built->panel_count++];
    *panel = (Panel){.fabric = fabric, .columns = 4, .rows = face.rows};
    Vec3 normal = vec3_normalize(vec3_cross(face.down, face.across));
    for (int i = 0; i < panel->columns * panel->rows; i++) {
        int row = i / panel->columns;
        float across = (float)(i % panel->columns) / (float)(panel->columns - 1);
        float down = (float)row / (float)(panel->rows - 1);
        Vec3 point = vec3_along(vec3_along(face.corner, face.across, across), face.down, down);
        // Lit from just inside its own cell, or the wall that it touches would shadow it.
        Vec3 inside = vec3_toward(point, vec3_raised(temple_centre(built->cell), 1.8f), inset);
        Vec3 light = vec3_scale(temple_light_at(lights, inside, normal),
                                openness(lights->grid, inside, normal));
        light = face.dye ? glms_vec3_mul(light, *face.dye) : light;
        Vec2 uv = v2(face.uv.x + across * face.uv.width, face.uv.y + down * face.uv.height);
        panel->vertices[i] = vertex_make(point, normal, uv, glms_vec4(light, 1));
    }
}

static void add_moss(BuiltCell *built, Moss moss, Vec3 right, Vec3 normal) {
    Panel *panel = &built->panels[built->panel_count++];
    *panel = (Panel){.fabric = FABRIC_MOSS, .columns = 2, .rows = 2};
    Vec3 hue = vec3_scale(moss.colour, 1 / glms_vec3_max(moss.colour));
    for (int i = 0; i < 4; i++) {
        Vec3 point = vec3_along(moss.centre, right, i & 1 ? moss.radius : -moss.radius);
        point = vec3_along(point, vec3_cross(normal, right), i >> 1 ? -moss.radius : moss.radius);
        point = vec3_along(point, normal, MOSS_STAND_OFF);
        Vec2 uv = v2((float)((moss.variety & 1) + (i & 1)) / 2,
                     (float)((moss.variety >> 1) + (i >> 1)) / 2);
        panel->vertices[i] = vertex_make(point, normal, uv, glms_vec4(vec3_mul(hue, hue), 1));
    }
}

static void add_wall(BuiltCell *built, const TempleMap *map, const CellLights *lights, int side) {
    Vec3 right = temple_side((side + 1) % GRID_SIDES);
    Vec3 foot =
        vec3_along(temple_centre(built->cell), vec3_sub(temple_side(side), right), TEMPLE_CELL / 2);
    Vec3 across = vec3_scale(right, TEMPLE_CELL);
    Tile tile = temple_map_tile(map, cell_add(built->cell, GRID_STEPS[side]));
    add_panel(built, lights, tile == TILE_CARVED_WALL ? FABRIC_CARVING : FABRIC_UPPER_WALL,
              (Face){vec3_raised(foot, TEMPLE_CEILING),
                     across,
                     v3(0, BAND_HEIGHT - TEMPLE_CEILING, 0),
                     4,
                     {0, 0, 1, 1}});
    add_panel(built, lights, FABRIC_LOWER_WALL,
              (Face){vec3_raised(foot, BAND_HEIGHT),
                     across,
                     v3(0, -BAND_HEIGHT, 0),
                     2,
                     {0, 0, 1, 1},
                     &temple_look(map, built->cell)->band});
    Moss moss;
    if (temple_moss(map, built->cell, side, &moss)) {
        add_moss(built, moss, right, vec3_scale(temple_side(side), -1));
    }
}

// Over the middle of the cell, from one side to the other.
static void add_beam(BuiltCell *built, const CellLights *lights, Vec3 along) {
    Vec3 width = vec3_scale(v3(-along.z, 0, along.x), BEAM_WIDTH);
    Vec3 length = vec3_scale(along, TEMPLE_CELL);
    Vec3 drop = v3(0, -BEAM_DEPTH - 0.01f * along.x, 0); // so that two may cross
    Vec3 start = vec3_along(vec3_raised(temple_centre(built->cell), TEMPLE_CEILING),
                            vec3_add(length, width), -0.5f);
    Vec3 end = vec3_add(start, length);
    Rect frieze = {0, 0, 1, 0.36f};
    add_panel(built, lights, FABRIC_LOWER_WALL,
              (Face){end, vec3_scale(length, -1), drop, 2, frieze});
    add_panel(built, lights, FABRIC_LOWER_WALL,
              (Face){vec3_add(start, width), length, drop, 2, frieze});
    add_panel(
        built, lights, FABRIC_LOWER_WALL,
        (Face){vec3_add(vec3_add(start, width), drop), length, vec3_scale(width, -1), 2, frieze});
}

static void build(BuiltCell *built, const TempleMap *map) {
    CellLights lights;
    temple_find_lights(&lights, map, built->cell, built->balm_was_there);
    Vec3 centre = temple_centre(built->cell);
    Vec3 east = v3(TEMPLE_CELL, 0, 0);
    Vec3 south = v3(0, 0, TEMPLE_CELL);
    Vec3 corner = vec3_along(centre, vec3_add(east, south), -0.5f);
    bool in_room = temple_map_room(map, built->cell) > 0;
    add_panel(built, &lights, in_room ? temple_look(map, built->cell)->floor : FABRIC_FLOOR,
              (Face){corner, east, south, 4, {0, 0, 1, 1}});
    Moss moss;
    if (temple_floor_moss(map, built->cell, &moss)) {
        add_moss(built, moss, v3(1, 0, 0), v3(0, 1, 0));
    }
    add_panel(built, &lights, FABRIC_CEILING,
              (Face){vec3_raised(corner, TEMPLE_CEILING),
                     south,
                     east,
                     4,
                     {0, 0, 1, 1},
                     in_room ? &SOOT : NULL});
    if (in_room && built->cell.y % 2 == 1) {
        add_beam(built, &lights, v3(1, 0, 0));
    }
    if (in_room && built->cell.x % 2 == 1) {
        add_beam(built, &lights, v3(0, 0, 1));
    }
    for (int side = 0; side < GRID_SIDES; side++) {
        if (grid_is_solid(&map->grid, cell_add(built->cell, GRID_STEPS[side]))) {
            add_wall(built, map, &lights, side);
        }
        Cell diagonal = GRID_STEPS[GRID_SIDES + side];
        Vec3 near_corner =
            vec3_add(centre, v3(1.3f * (float)diagonal.x, 1.8f, 1.3f * (float)diagonal.y));
        built->corner_light[side] = temple_light_at(&lights, near_corner, v3(0, 0, 0));
    }
    built->light = temple_light_at(&lights, vec3_raised(centre, 1.2f), v3(0, 0, 0));
}

BuiltCell *temple_cells_get(TempleCells *cells, const TempleMap *map, Cell cell,
                            bool balm_is_there) {
    BuiltCell *built = &cells->cells[cell.y % CELLS_KEPT][cell.x % CELLS_KEPT];
    if (!built->built || !cell_equals(built->cell, cell) ||
        built->balm_was_there != balm_is_there) {
        *built = (BuiltCell){.built = true, .balm_was_there = balm_is_there, .cell = cell};
        build(built, map);
    }
    return built;
}
