#include "games/tale/view/temple/temple_cells.h"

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
static float openness(const Temple *temple, Vec3 point, Vec3 normal) {
    const float probe = 0.3f;
    float open = 1;
    for (int axis = 0; axis < 3; axis++) {
        for (int way = -1; way <= 1 && normal.raw[axis] == 0; way += 2) {
            Vec3 beside = point;
            beside.raw[axis] += (float)way * probe;
            Cell cell = temple_cell_at(beside);
            bool blocked = beside.y < temple_floor_in(temple, cell, beside) -
                                          temple_heights(temple, cell).rise / STAIR_STEPS ||
                           beside.y > temple_heights(temple, cell).ceiling ||
                           grid_is_solid(&temple->map.grid, cell);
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
        Vec3 inside =
            vec3_toward(point, vec3_raised(temple_foot(lights->temple, built->cell), 1.8f), inset);
        Vec3 light = vec3_scale(temple_light_at(lights, inside, normal),
                                openness(lights->temple, inside, normal));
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

// The part of a side between two heights. Bricks keep their size, however tall it is.
static void add_bricks(BuiltCell *built, const CellLights *lights, int side, float bottom,
                       float top, Fabric fabric) {
    const float usual = TEMPLE_CEILING - BAND_HEIGHT;
    Vec3 right = temple_side((side + 1) % GRID_SIDES);
    Vec3 corner = vec3_along(vec3_raised(temple_centre(built->cell), top),
                             vec3_sub(temple_side(side), right), TEMPLE_CELL / 2);
    Face face = {corner, vec3_scale(right, TEMPLE_CELL), v3(0, bottom - top, 0), 4, {0, 0, 1, 1}};
    if (fabric == FABRIC_LOWER_WALL) {
        face.rows = 2;
        face.dye = &temple_look(lights->temple, built->cell)->band;
    } else if (fabsf(top - bottom - usual) > 0.01f) {
        // Its courses go by height alone, and so run on from one cell to the next.
        face.uv = (Rect){0, (TEMPLE_CEILING - top) / usual, 1, (top - bottom) / usual};
        fabric = FABRIC_UPPER_WALL;
    }
    if (top > bottom) {
        add_panel(built, lights, fabric, face);
    }
}

static void add_wall(BuiltCell *built, const CellLights *lights, int side) {
    const Temple *temple = lights->temple;
    CellHeights heights = temple_heights(temple, built->cell);
    Tile tile = temple_map_tile(&temple->map, cell_add(built->cell, GRID_STEPS[side]));
    // A tall wall has a storey of the usual height, then plain brick, and a frieze at the top.
    bool is_tall = heights.ceiling - heights.floor > TEMPLE_CEILING + 2 * BAND_HEIGHT;
    float storey = is_tall ? heights.floor + TEMPLE_CEILING : heights.ceiling;
    add_bricks(built, lights, side, heights.floor + BAND_HEIGHT, storey,
               tile == TILE_CARVED_WALL ? FABRIC_CARVING : FABRIC_UPPER_WALL);
    if (is_tall) {
        add_bricks(built, lights, side, storey, heights.ceiling - BAND_HEIGHT, FABRIC_UPPER_WALL);
        add_bricks(built, lights, side, heights.ceiling - BAND_HEIGHT, heights.ceiling,
                   FABRIC_LOWER_WALL);
    }
    add_bricks(built, lights, side, heights.floor, heights.floor + BAND_HEIGHT, FABRIC_LOWER_WALL);
    Moss moss;
    if (temple_moss(temple, built->cell, side, &moss)) {
        add_moss(built, moss, temple_side((side + 1) % GRID_SIDES),
                 vec3_scale(temple_side(side), -1));
    }
}

// Where the next cell's floor is higher, or its ceiling lower. Stairs have sides of their own.
static void add_ledges(BuiltCell *built, const CellLights *lights, int side) {
    const Temple *temple = lights->temple;
    Cell next = cell_add(built->cell, GRID_STEPS[side]);
    CellHeights own = temple_heights(temple, built->cell);
    CellHeights other = temple_heights(temple, next);
    bool climbs_to_it = other.rise > 0 && other.side == (side + 2) % GRID_SIDES;
    add_bricks(built, lights, side, own.floor, other.floor + (climbs_to_it ? other.rise : 0),
               FABRIC_UPPER_WALL);
    add_bricks(built, lights, side, other.ceiling, own.ceiling, FABRIC_UPPER_WALL);
}

// The flank of the steps, on the side where `across` begins or ends.
static void add_flank(BuiltCell *built, const CellLights *lights, Vec3 foot, Vec3 run,
                      CellHeights heights, Vec3 normal) {
    Panel *panel = &built->panels[built->panel_count++];
    float lead = heights.is_ramp ? 0 : 1.0f / STAIR_STEPS;
    bool is_mirrored = vec3_dot(vec3_cross(v3(0, -1, 0), run), normal) < 0;
    *panel = (Panel){.fabric = FABRIC_UPPER_WALL, .columns = 2, .rows = 2};
    for (int i = 0; i < 4; i++) {
        float along = (float)((i & 1) != is_mirrored);
        float height = i < 2 ? heights.rise * glm_min(along + lead, 1) : 0;
        Vec3 point = vec3_raised(vec3_along(foot, run, along), height);
        Vec3 light = temple_light_at(lights, vec3_along(point, normal, 0.05f), normal);
        panel->vertices[i] =
            vertex_make(point, normal, v2(along, 1 - height / (TEMPLE_CEILING - BAND_HEIGHT)),
                        glms_vec4(light, 1));
    }
}

// Feet follow the slope through the backs of the treads.
static void add_stairs(BuiltCell *built, const CellLights *lights, CellHeights heights) {
    static const Vec3 RISER = {{0.6f, 0.6f, 0.6f}};
    Vec3 right = temple_side((heights.side + 1) % GRID_SIDES);
    Vec3 across = vec3_scale(right, TEMPLE_CELL);
    Vec3 run = vec3_scale(temple_side(heights.side), TEMPLE_CELL);
    Vec3 foot = vec3_along(vec3_raised(temple_centre(built->cell), heights.floor),
                           vec3_add(run, across), -0.5f);
    float riser = heights.rise / STAIR_STEPS;
    if (heights.is_ramp) {
        Vec3 slope = vec3_raised(run, heights.rise);
        add_panel(built, lights, FABRIC_FLOOR,
                  (Face){vec3_add(foot, slope), across, vec3_scale(slope, -1), 4, {0, 0, 1, 1}});
    }
    for (int i = 0; i < STAIR_STEPS && !heights.is_ramp; i++) {
        float share = (float)i / STAIR_STEPS;
        Vec3 nose = vec3_raised(vec3_along(foot, run, share), riser * (float)(i + 1));
        add_panel(built, lights, FABRIC_CEILING,
                  (Face){nose, across, v3(0, -riser, 0), 2, {0, share, 1, 0.08f}, &RISER});
        add_panel(built, lights, FABRIC_CEILING,
                  (Face){vec3_along(nose, run, 1.0f / STAIR_STEPS),
                         across,
                         vec3_scale(run, -1.0f / STAIR_STEPS),
                         2,
                         {0, share, 1, 1.0f / STAIR_STEPS}});
    }
    for (int way = -1; way <= 1; way += 2) {
        if (!grid_is_solid(&lights->temple->map.grid,
                           cell_add(built->cell,
                                    GRID_STEPS[(heights.side + GRID_SIDES + way) % GRID_SIDES]))) {
            add_flank(built, lights, vec3_along(foot, across, way > 0), run, heights,
                      vec3_scale(right, (float)way));
        }
    }
}

// Over the middle of the cell, from one side to the other.
static void add_beam(BuiltCell *built, const CellLights *lights, Vec3 along) {
    Vec3 width = vec3_scale(v3(-along.z, 0, along.x), BEAM_WIDTH);
    Vec3 length = vec3_scale(along, TEMPLE_CELL);
    Vec3 drop = v3(0, -BEAM_DEPTH - 0.01f * along.x, 0); // so that two may cross
    Vec3 start = vec3_along(vec3_raised(temple_centre(built->cell),
                                        temple_heights(lights->temple, built->cell).ceiling),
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

static void build(BuiltCell *built, const Temple *temple) {
    const TempleMap *map = &temple->map;
    CellHeights heights = temple_heights(temple, built->cell);
    CellLights lights;
    temple_find_lights(&lights, temple, built->cell, built->balm_was_there);
    Vec3 centre = temple_foot(temple, built->cell);
    Vec3 east = v3(TEMPLE_CELL, 0, 0);
    Vec3 south = v3(0, 0, TEMPLE_CELL);
    Vec3 corner = vec3_along(centre, vec3_add(east, south), -0.5f);
    bool in_room = temple_map_room(map, built->cell) > 0 && heights.rise == 0;
    if (heights.rise > 0) {
        add_stairs(built, &lights, heights);
    } else {
        Fabric floor = in_room ? temple_look(temple, built->cell)->floor : FABRIC_FLOOR;
        // A laid-out cistern has real water, which ice would be taken for.
        add_panel(built, &lights, floor == FABRIC_ICE && temple->looks ? FABRIC_FLOOR : floor,
                  (Face){corner, east, south, 4, {0, 0, 1, 1}});
    }
    Moss moss;
    if (temple_floor_moss(temple, built->cell, &moss)) {
        add_moss(built, moss, v3(1, 0, 0), v3(0, 1, 0));
    }
    add_panel(built, &lights, FABRIC_CEILING,
              (Face){v3(corner.x, heights.ceiling, corner.z),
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
            add_wall(built, &lights, side);
        } else {
            add_ledges(built, &lights, side);
        }
        Cell diagonal = GRID_STEPS[GRID_SIDES + side];
        Vec3 near_corner =
            vec3_add(centre, v3(1.3f * (float)diagonal.x, 1.8f, 1.3f * (float)diagonal.y));
        built->corner_light[side] = temple_light_at(&lights, near_corner, v3(0, 0, 0));
    }
    built->light = temple_light_at(&lights, vec3_raised(centre, 1.2f), v3(0, 0, 0));
}

BuiltCell *temple_cells_get(TempleCells *cells, const Temple *temple, Cell cell,
                            bool balm_is_there) {
    BuiltCell *built = &cells->cells[cell.y % CELLS_KEPT][cell.x % CELLS_KEPT];
    if (!built->built || !cell_equals(built->cell, cell) ||
        built->balm_was_there != balm_is_there) {
        *built = (BuiltCell){.built = true, .balm_was_there = balm_is_there, .cell = cell};
        build(built, temple);
    }
    return built;
}
