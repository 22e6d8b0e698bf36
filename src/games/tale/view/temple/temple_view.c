#include "games/tale/view/temple/temple_view.h"

#include "engine/render/mesh.h"
#include "games/tale/rules/devices/works.h"
#include "games/tale/view/temple/temple_cells.h"
#include "games/tale/view/temple/temple_dressing.h"
#include "games/tale/view/temple/temple_melting.h"
#include "games/tale/view/temple/temple_pools.h"
#include "games/tale/view/temple/temple_stonework.h"

enum { SIGHT_RAYS = 900, MAX_SEEN = CELLS_KEPT * CELLS_KEPT, MAX_PIERS = 32, LITTER_SEED = 23 };

static const Colour CLEW = {{0.55f, 0.12f, 0.1f, 0.25f}}; // red wool, unlike the golden thread
static const float CRUMB_REACH = 26;
static const float LONGEST_CRUMB_SPAN = 3; // a longer gap is a return to a checkpoint

static const float FINE_WITHIN[QUALITY_COUNT] = {9, 22, FLT_MAX}; // metres

typedef struct {
    TempleCells cells;
    Stoneworks *stonework;
    Mesh *meshes[FABRIC_COUNT];
    int frame;
    int seen_count;
    const BuiltCell *found[MAX_SEEN];
    Ranked seen[MAX_SEEN]; // into `found`
    Instance instances[MAX_SEEN];
} TempleView;

static void *open_view(Arena *arena, const Level *level, const Assets *assets) {
    (void)assets;
    TempleView *view = ARENA_NEW(arena, TempleView, 1);
    view->stonework = stonework_new(arena, level->temple);
    for (int i = 0; i < FABRIC_COUNT; i++) {
        view->meshes[i] = mesh_new(arena, 32 * MAX_SEEN);
    }
    return view;
}

static void forget(void *own) {
    TempleView *view = own;
    stonework_forget(view->stonework);
    for (int i = 0; i < CELLS_KEPT * CELLS_KEPT; i++) {
        view->cells.cells[i / CELLS_KEPT][i % CELLS_KEPT].built = false;
    }
}

static void note_seen(TempleView *view, const Drawing *drawing, Cell cell) {
    BuiltCell *built =
        temple_cells_get(&view->cells, drawing->level->temple, cell, !drawing->state->has_balm);
    if (built->last_seen == view->frame) {
        return;
    }
    built->last_seen = view->frame;
    CellHeights heights = temple_heights(drawing->level->temple, cell);
    float half = (heights.ceiling - heights.floor) / 2;
    Sphere bounds = {vec3_raised(temple_centre(cell), heights.floor + half),
                     TEMPLE_CELL + glm_max(half - TEMPLE_CEILING / 2, 0)};
    if (camera_sees(drawing->camera, bounds)) {
        view->found[view->seen_count] = built;
        view->seen[view->seen_count] =
            (Ranked){flat_distance(bounds.centre, drawing->camera->eye), view->seen_count};
        view->seen_count++;
    }
}

static Atmosphere begin(void *own, const Drawing *drawing) {
    TempleView *view = own;
    const Grid *grid = &drawing->level->temple->map.grid;
    const Camera *camera = drawing->camera;
    view->frame++;
    view->seen_count = 0;
    for (int ray = 0; ray < SIGHT_RAYS; ray++) {
        float angle = TAU * (float)ray / SIGHT_RAYS;
        GridWalk walk = grid_walk_begin(temple_plan(camera->eye), v2(sinf(angle), cosf(angle)));
        for (; walk.distance < TEMPLE_VIEW_CELLS && !grid_is_solid(grid, walk.cell);
             grid_walk_advance(&walk)) {
            note_seen(view, drawing, walk.cell);
        }
    }
    rank_nearest_first(view->seen, view->seen_count);

    Atmosphere gloom = {.key_direction = vec3_normalize(vec3_raised(camera->right, 1.2f)),
                        .key_light = v3(0.6f, 0.6f, 0.6f),
                        .sky_light = v3(0.85f, 0.85f, 0.85f),
                        .ground_light = v3(0.5f, 0.5f, 0.5f),
                        .zenith = v3(0.0006f, 0.002f, 0.002f),
                        .haze = 0.05f,
                        .time = drawing->time};
    // His eyes get used to the dark that is near him, and the Super Gun is a lamp in itself.
    Vec3 own_light = drawing->state->has_balm ? v3(0.2f, 0.125f, 0.05f) : v3(0.05f, 0.055f, 0.06f);
    atmosphere_add_lamp(&gloom, camera->eye, (Lamp){camera->eye, 12, own_light});
    return gloom;
}

static bool shows(const void *own, const Drawing *drawing, Vec3 point) {
    (void)drawing;
    const TempleView *view = own;
    const float overhang = 0.8f;
    bool is_seen = false;
    for (int i = 0; i < 4; i++) {
        Cell cell = temple_cell_at(
            vec3_add(point, v3(i & 1 ? overhang : -overhang, 0, i & 2 ? overhang : -overhang)));
        const BuiltCell *built =
            &view->cells.cells[int_max(cell.y, 0) % CELLS_KEPT][int_max(cell.x, 0) % CELLS_KEPT];
        is_seen |= built->last_seen == view->frame && cell_equals(built->cell, cell);
    }
    return is_seen;
}

static Vec3 tint(const Drawing *drawing, Vec3 point) {
    CellLights lights;
    temple_find_lights(&lights, drawing->level->temple, temple_cell_at(point),
                       !drawing->state->has_balm);
    return glms_vec3_adds(vec3_scale(temple_light_at(&lights, point, v3(0, 0, 0)), 1.3f), 0.07f);
}

static const BuiltCell *seen_cell(const TempleView *view, int rank) {
    return view->found[view->seen[rank].index];
}

// A far one needs only its corners, since its light hardly shows.
static void add_panels(TempleView *view, const Panel *panels, int count, const Melting *melting,
                       bool is_far) {
    for (int index = 0; index < count; index++) {
        const Panel *panel = &panels[index];
        int columns = is_far ? 2 : panel->columns;
        int rows = is_far ? 2 : panel->rows;
        Vertex *vertices = mesh_add_patch(view->meshes[panel->fabric], columns, rows);
        for (int i = 0; i < columns * rows && vertices; i++) {
            int corner = i / 2 * (panel->rows - 1) * panel->columns + i % 2 * (panel->columns - 1);
            vertices[i] = panel->vertices[is_far ? corner : i];
        }
        if (vertices) {
            melting_bend(melting, vertices, columns * rows);
        }
    }
}

static void gather_panels(TempleView *view, const Drawing *drawing, const Melting *melting) {
    for (int i = 0; i < FABRIC_COUNT; i++) {
        mesh_clear(view->meshes[i]);
    }
    for (int i = 0; i < stonework_count(view->stonework); i++) {
        Panels piece = stonework_panels(view->stonework, drawing, i);
        add_panels(view, piece.panels, piece.count, melting, false);
    }
    for (int rank = 0; rank < view->seen_count; rank++) {
        bool is_far =
            view->seen[rank].distance > FINE_WITHIN[renderer_quality(drawing->renderer)] &&
            !drawing->state->has_balm; // or the melting would open cracks
        add_panels(view, seen_cell(view, rank)->panels, seen_cell(view, rank)->panel_count, melting,
                   is_far);
    }
}

static void draw_fabric(TempleView *view, const Drawing *drawing, Fabric fabric) {
    static const ImageId IMAGES[FABRIC_COUNT] = {IMAGE_BRICK_UPPER, IMAGE_BRICK_LOWER, IMAGE_CARVED,
                                                 IMAGE_FLOOR,       IMAGE_GROUND,      IMAGE_LAKE,
                                                 IMAGE_CAVE_ROCK,   IMAGE_CEILING,     IMAGE_MOSS};
    bool moss = fabric == FABRIC_MOSS;
    float gain = moss ? 1.7f + 0.25f * sinf(drawing->time * 1.1f) : 1;
    mesh_draw(drawing->renderer, view->meshes[fabric],
              (Material){drawing->assets->images[IMAGES[fabric]], v3(gain, gain, gain),
                         FINISH_BAKED, moss});
}

static bool needs_pier(const Grid *grid, Cell cell, Cell diagonal) {
    bool beside_x = grid_is_solid(grid, (Cell){cell.x + diagonal.x, cell.y});
    bool beside_y = grid_is_solid(grid, (Cell){cell.x, cell.y + diagonal.y});
    int solids = beside_x + beside_y + grid_is_solid(grid, cell_add(cell, diagonal));
    return solids == 1 || (beside_x && beside_y);
}

static void draw_piers(TempleView *view, const Drawing *drawing) {
    int count = 0;
    for (int i = 0; i < GRID_SIDES * view->seen_count && count < MAX_PIERS; i++) {
        const BuiltCell *built = seen_cell(view, i / GRID_SIDES);
        Cell diagonal = GRID_STEPS[GRID_SIDES + i % GRID_SIDES];
        Vec3 foot = vec3_along(temple_centre(built->cell),
                               v3((float)diagonal.x, 0, (float)diagonal.y), TEMPLE_CELL / 2);
        bool wanted = needs_pier(&drawing->level->temple->map.grid, built->cell, diagonal);
        for (int k = 0; k < count && wanted; k++) {
            wanted = flat_distance(view->instances[k].position, foot) > 1;
        }
        if (wanted) {
            CellHeights heights = temple_heights(drawing->level->temple, built->cell);
            view->instances[count] = instance_at(vec3_raised(foot, heights.floor), 0, 1);
            view->instances[count].height = (heights.ceiling - heights.floor) / TEMPLE_CEILING;
            view->instances[count++].tint = vec3_scale(built->corner_light[i % GRID_SIDES], 0.8f);
        }
    }
    shape_draw_scenery(drawing->renderer, drawing->assets->shapes[SHAPE_PIER], view->instances,
                       count, 0);
}

// Where a cell has this furnishing, if it has.
static bool furnish(const Temple *temple, Cell cell, ShapeId shape, Instance *instance) {
    const TempleMap *map = &temple->map;
    Random random = random_at(LITTER_SEED + (uint32_t)(shape - SHAPE_HEALING_MOSS), cell.x, cell.y);
    *instance = instance_at(temple_foot(temple, cell), random_between(&random, 0, TAU), 1);
    if (shape == SHAPE_HEALING_MOSS) {
        return temple_map_tile(map, cell) == TILE_HEALING_MOSS;
    }
    int side = random_below(&random, GRID_SIDES);
    instance->position = vec3_along(instance->position, temple_side(side), 1);
    return temple_heights(temple, cell).rise == 0 &&
           grid_is_solid(&map->grid, cell_add(cell, GRID_STEPS[side])) &&
           random_chance(&random, shape == temple_look(temple, cell)->litter ? 0.4f : 0.06f);
}

static void draw_furnishing(TempleView *view, const Drawing *drawing, ShapeId shape) {
    int count = 0;
    for (int rank = 0; rank < view->seen_count; rank++) {
        const BuiltCell *built = seen_cell(view, rank);
        if (furnish(drawing->level->temple, built->cell, shape, &view->instances[count])) {
            view->instances[count++].tint = vec3_scale(built->light, 0.7f);
        }
    }
    shape_draw_scenery(drawing->renderer, drawing->assets->shapes[shape], view->instances, count,
                       0);
}

static bool is_flooded(const Drawing *drawing, Cell cell) {
    Vec3 foot = temple_foot(drawing->level->temple, cell);
    bool flooded = false;
    EACH_DEVICE(pool, drawing->world, drawing->level) {
        flooded |= pool->kind == &POOL && foot.y < pool->position.y && works_area_holds(pool, foot);
    }
    return flooded;
}

static void draw_furniture(TempleView *view, const Drawing *drawing, ShapeId shape) {
    const int most = 20; // the farthest go without
    int count = 0;
    for (int i = 0; i < GRID_SIDES * view->seen_count && count < most; i++) {
        const BuiltCell *built = seen_cell(view, i / GRID_SIDES);
        if (temple_furniture(drawing->level->temple, built->cell, i % GRID_SIDES) == shape &&
            temple_heights(drawing->level->temple, built->cell).rise == 0 &&
            !is_flooded(drawing, built->cell)) {
            Vec3 centre = temple_foot(drawing->level->temple, built->cell);
            Vec3 foot = vec3_along(centre, temple_side(i % GRID_SIDES), TEMPLE_CELL / 2);
            view->instances[count] = instance_at(foot, yaw_to(foot, centre), 1);
            view->instances[count++].tint = glms_vec3_adds(built->light, 0.1f);
        }
    }
    shape_draw_scenery(drawing->renderer, drawing->assets->shapes[shape], view->instances, count,
                       0);
}

static void draw_breadcrumbs(const Drawing *drawing, const Breadcrumbs *crumbs) {
    Vec3 eye = drawing->camera->eye;
    Vec3 from = vec3_raised(level_ground(drawing->level, eye), 0.03f);
    for (int i = crumbs->dropped - 1; i >= int_max(crumbs->dropped - MAX_BREADCRUMBS, 0); i--) {
        Vec2 point = crumbs->points[i % MAX_BREADCRUMBS];
        Vec3 to = v3(point.x + 0.08f * sinf((float)i * 2.4f), 0.03f,
                     point.y + 0.08f * cosf((float)i * 1.7f));
        to.y += level_ground(drawing->level, to).y;
        if (flat_distance(to, eye) < CRUMB_REACH && vec3_distance(from, to) < LONGEST_CRUMB_SPAN) {
            sprite_draw_line(drawing->pen, from, to, 0.025f, CLEW);
        }
        from = to;
    }
}

static void draw(void *own, const Drawing *drawing) {
    TempleView *view = own;
    draw_piers(view, drawing);
    dressing_draw(drawing, view->found, view->seen, view->seen_count);

    draw_furnishing(view, drawing, SHAPE_HEALING_MOSS);
    draw_furnishing(view, drawing, SHAPE_RUBBLE);
    draw_furnishing(view, drawing, SHAPE_BONES);
    for (ShapeId shape = SHAPE_BANNER; shape <= SHAPE_IDOL; shape++) {
        draw_furniture(view, drawing, shape);
    }
    for (int rank = 0; rank < view->seen_count; rank++) {
        pool_draw_fringe(drawing, seen_cell(view, rank)->cell);
    }
    const Melting melting = melting_now(drawing);
    gather_panels(view, drawing, &melting);
    for (Fabric fabric = 0; fabric < FABRIC_COUNT; fabric++) {
        draw_fabric(view, drawing, fabric);
    }
    for (int rank = 0; rank < view->seen_count; rank++) {
        dressing_draw_flames(drawing, seen_cell(view, rank)->cell);
        pool_draw_spores(drawing, seen_cell(view, rank)->cell);
        melting_draw_drips(&melting, drawing, seen_cell(view, rank)->cell);
    }
    pool_draw_shafts(drawing);
    draw_breadcrumbs(drawing, &drawing->state->breadcrumbs);
}

const GroundView TEMPLE_VIEW = {open_view, begin, shows, tint, draw, forget};
