// A temple is seen from within: down the passage from a cell of floor, and from a few steps back at
// anything else.
#include "editor/draft_text.h"
#include "editor/screens/preview.h"
#include "games/tale/game.h"
#include "games/tale/rules/level/load.h"
#include "games/tale/view/view.h"

enum { WINDOW = 64, WINDOW_STEP = 16, LONGEST_LOOK = 8 }; // cells

static int open_cells(const Draft *draft, Cell from, int side) {
    int count = 0;
    while (count < LONGEST_LOOK && draft_is_open(draft, from = cell_add(from, GRID_STEPS[side]))) {
        count++;
    }
    return count;
}

// The side with the longest view, or so many open sides on from that. -1 if none is open.
static int side_to_use(const Draft *draft, Cell cell, int turns) {
    int side = 0;
    for (int other = 1; other < GRID_SIDES; other++) {
        side = open_cells(draft, cell, other) > open_cells(draft, cell, side) ? other : side;
    }
    if (open_cells(draft, cell, side) == 0) {
        return -1;
    }
    for (turns %= 12; turns > 0; turns -= open_cells(draft, cell, side) > 0) {
        side = (side + 1) % GRID_SIDES;
    }
    return side;
}

static Area window_around(const Draft *draft, Cell cell) {
    Cell size = {int_min(draft->size.x, WINDOW), int_min(draft->size.y, WINDOW)};
    Cell corner = {cell.x / WINDOW_STEP * WINDOW_STEP - (WINDOW - WINDOW_STEP) / 2,
                   cell.y / WINDOW_STEP * WINDOW_STEP - (WINDOW - WINDOW_STEP) / 2};
    return (Area){{int_clamp(corner.x, 0, draft->size.x - size.x),
                   int_clamp(corner.y, 0, draft->size.y - size.y)},
                  size};
}

WorldView *preview_open_temple(Preview *preview) {
    Scenario scenario = {TALE.rules, text_of("-MTX"), SCENARIO_OWN_MAP};
    scenario.world =
        world_preview(&preview->arena, preview->devices.data, scenario.map, preview->error);
    return scenario.world
               ? world_view_open_borrowing(preview->devices, &TALE, &scenario, preview->error)
               : NULL;
}

// Takes over `arena`, where the world lives.
static void take_world(Preview *preview, Arena arena, const TaleWorld *world) {
    arena_release(&preview->arena);
    preview->arena = arena;
    preview->world_view->scenario.world = world;
    preview->state = state_new(&preview->arena, world);
    tale_begin(preview->state, world, (Setup){0});
    view_change_world(preview->world_view->view, world);
    view_reset(preview->world_view->view, false);
}

// A map's tiles are placed even if it cannot be won.
static void lay_cells(Preview *preview, const Draft *draft, Area window) {
    Buffer map = {0};
    Arena arena = {0};
    draft_write_walled(draft, window, &map);
    const TaleWorld *world = world_preview(&arena, preview->devices.data,
                                           text_of(text_copy(&arena, text_in(&map))), &(Error){0});
    buffer_release(&map);
    if (world) {
        take_world(preview, arena, world);
    } else {
        arena_release(&arena);
        preview->state = NULL;
    }
}

static Viewpoint camera_for(const Preview *preview, const Draft *draft, Cell cell, int side) {
    const float eye_height = 1.65f;
    const Outline *outline = draft_outline(draft);
    int thing = outline_thing_at(outline, cell_point(cell), 0.6f);
    bool is_floor = (draft_at(draft, cell) == TILE_FLOOR || draft_at(draft, cell) == TILE_START) &&
                    (thing == NO_THING || thing_is(&outline->things[thing], "start"));
    float back = is_floor ? 0.1f : glm_min((float)open_cells(draft, cell, side) + 0.3f, 1.8f);
    Vec3 centre = temple_centre((Cell){cell.x - preview->origin.x, cell.y - preview->origin.y});
    Vec3 eye = vec3_along(centre, temple_side(side), back * TEMPLE_CELL);
    CellHeights there = relief_at(outline->relief, cell).heights;
    CellHeights here = relief_at(outline->relief, temple_cell_at(eye)).heights;
    // From a pit, it rises to see what is over it.
    float height =
        glm_min(glm_max(here.floor + here.rise, there.floor) + eye_height, here.ceiling - 0.3f);
    float dip = is_floor ? 0 : atan2f(there.floor + eye_height - height, back * TEMPLE_CELL);
    return (Viewpoint){vec3_raised(eye, height),
                       is_floor ? yaw_to(centre, eye) : yaw_to(eye, centre),
                       0.6f * dip - 4 * DEGREES, .field_of_view = 60 * DEGREES};
}

static bool is_loaded(const Preview *preview) {
    float done;
    do {
        done = TALE.view.load(preview->world_view->view, preview->state, preview->error);
    } while (done < 1 && preview->loads_at_once && !error_is_set(preview->error));
    return done == 1;
}

static void lay_map(Preview *preview, const Draft *draft, Cell cell) {
    Area window = window_around(draft, cell);
    Cell origin = cell_add(window.corner, (Cell){-1, -1});
    preview->lit.size = 0;
    if (preview->revision != draft->revision || !cell_equals(origin, preview->origin)) {
        lay_cells(preview, draft, window);
        preview->revision = draft->revision;
        preview->origin = origin;
    }
}

static void lay_level(Preview *preview, LevelCheck *check) {
    if (check->world) {
        take_world(preview, check->arena, check->world);
        preview->origin = (Cell){0, 0};
        check->arena = (Arena){0};
        check->world = NULL;
    }
    if (preview->state) {
        preview_run_wires(preview, preview->devices.ui->frame.seconds);
    }
}

bool preview_lay_temple(Preview *preview, const Draft *draft, LevelCheck *check, Cell cell) {
    int side = side_to_use(draft, cell, preview->turns);
    bool is_in_rock = side < 0 && !draft_is_open(draft, cell);
    if (draft->is_level) {
        lay_level(preview, check);
    } else if (!is_in_rock) {
        lay_map(preview, draft, cell);
    }
    if (is_in_rock || !preview->state || !is_loaded(preview)) {
        return false;
    }
    preview->camera = camera_for(preview, draft, cell, int_max(side, 0));
    return true;
}
