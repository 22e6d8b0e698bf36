#include "games/tale/rules/ground/way.h"

enum { LONGEST_LEAP = 8 }; // cells
static const float LEAP_HEIGHT = 1.2f;
static const float DROP = 1; // metres down, from which a floor is a pit's
static const Body RUNNER = {.radius = 0.9f, .height = 2, .step = 0.5f};

// The walks to one cell of a temple.
typedef struct {
    const Place *place;
    const Temple *temple;
    int *queue, count;
    uint8_t *onward; // for each cell, 1 + the side toward the goal; 0 until it is reached
    float *floors;   // on which it was reached, which may be a bridge's
} Search;

static float floor_from(const Place *place, Vec3 point, float height) {
    return place_floor(place, (Body){v3(point.x, height, point.z), 0.1f, 1, RUNNER.step}).height;
}

// A device is no obstacle, since it may open or go.
static bool is_obstructed(const Place *place, Vec3 feet) {
    Body body = RUNNER;
    body.feet = feet;
    bool is = false;
    for (const SolidLink *link = solids_near(place->solids, feet); link; link = link->next) {
        is |= link->solid->device == NO_DEVICE &&
              flat_distance(solid_push_out(link->solid, body), feet) > 0;
    }
    return is;
}

static bool is_plain_step(const Search *search, Cell from, int side, float floor) {
    const Grid *grid = &search->temple->map.grid;
    Cell to = cell_add(from, GRID_STEPS[side]);
    bool is_stair = floor == temple_foot(search->temple, to).y &&
                    search->floors[grid_index(grid, from)] == temple_foot(search->temple, from).y &&
                    grid_can_step(grid, from, GRID_STEPS[side]) &&
                    grid_can_step(grid, to, GRID_STEPS[(side + 2) % GRID_SIDES]);
    return (is_stair || fabsf(floor - search->floors[grid_index(grid, from)]) <= RUNNER.step) &&
           !is_obstructed(search->place, vec3_raised(temple_centre(to), floor));
}

static void look_around(Search *search, int index, bool leaps) {
    const Grid *grid = &search->temple->map.grid;
    Cell from = grid_cell(grid, index);
    for (int side = 0; side < GRID_SIDES; side++) {
        Cell to = cell_add(from, GRID_STEPS[side]);
        if (grid_is_solid(grid, to) || search->onward[grid_index(grid, to)]) {
            continue;
        }
        float floor = floor_from(search->place, temple_centre(to), search->floors[index]);
        if (leaps || is_plain_step(search, from, side, floor)) {
            search->onward[grid_index(grid, to)] = (uint8_t)(1 + (side + 2) % GRID_SIDES);
            search->floors[grid_index(grid, to)] = floor;
            search->queue[search->count++] = grid_index(grid, to);
        }
    }
}

// Each round goes wherever one more leap leads, so a bridge is taken before a pit is.
static bool search_until(Search *search, int wanted) {
    for (int first = 0; first < search->count && !search->onward[wanted];) {
        int end = first;
        for (; end < search->count && !search->onward[wanted]; end++) {
            look_around(search, search->queue[end], false);
        }
        for (; first < end && !search->onward[wanted]; first++) {
            look_around(search, search->queue[first], true);
        }
    }
    return search->onward[wanted];
}

// A step straight back takes the last one away. False if there is no room.
static bool add_point(Way *way, Vec3 point) {
    if (way->count > 1 && flat_distance(point, way->points[way->count - 2]) == 0) {
        way->count--;
    } else if (way->count == 0 || flat_distance(point, way->points[way->count - 1]) > 0) {
        if (way->count == WAY_MOST_POINTS) {
            return false;
        }
        way->points[way->count++] = point;
    }
    return true;
}

static bool add_walk(Way *way, const Place *place, Vec3 from, Vec3 to) {
    const Grid *grid = way->grid;
    Cell cell = temple_cell_at(from);
    Cell goal = temple_cell_at(to);
    if (grid_is_solid(grid, cell) || grid_is_solid(grid, goal)) {
        return false;
    }
    Arena scratch = {0};
    int cells = grid->width * grid->height;
    Search search = {place,
                     place->shape,
                     ARENA_NEW(&scratch, int, cells),
                     1,
                     ARENA_NEW(&scratch, uint8_t, cells),
                     ARENA_NEW(&scratch, float, cells)};
    search.queue[0] = grid_index(grid, goal);
    search.onward[search.queue[0]] = 1;
    search.floors[search.queue[0]] = temple_foot(search.temple, goal).y;
    bool is_found = search_until(&search, grid_index(grid, cell));
    while (is_found) {
        int index = grid_index(grid, cell);
        is_found = add_point(way, vec3_raised(temple_centre(cell), search.floors[index]));
        if (cell_equals(cell, goal)) {
            break;
        }
        cell = cell_add(cell, GRID_STEPS[search.onward[index] - 1]);
    }
    arena_release(&scratch);
    return is_found;
}

static bool add_line(Way *way, const Place *place, Vec3 from, Vec3 to) {
    int steps = 1 + (int)(flat_distance(from, to) / TEMPLE_CELL);
    bool has_room = true;
    for (int i = 0; i <= steps && has_room; i++) {
        Vec3 point = vec3_lerp(from, to, (float)i / (float)steps);
        has_room = add_point(way, place_ground(place, i < steps ? point : to));
    }
    return has_room;
}

static void leap_pits(Way *way) {
    Vec3 *points = way->points;
    for (int lip = 0; lip + 1 < way->count; lip++) {
        int far = lip + 1;
        while (far < way->count && far <= lip + LONGEST_LEAP &&
               points[far].y < points[lip].y - DROP) {
            far++;
        }
        if (far < way->count && far <= lip + LONGEST_LEAP) {
            for (int i = lip + 1; i < far; i++) {
                points[i].y = points[lip].y + LEAP_HEIGHT;
            }
            lip = far - 1;
        }
    }
}

static void join_cells(Way *way, Arena *arena) {
    const Grid *grid = way->grid;
    Arena scratch = {0};
    int *queue = ARENA_NEW(&scratch, int, grid->width * grid->height + way->count);
    int count = 0;
    way->joins = ARENA_NEW(arena, uint16_t, grid->width * grid->height);
    for (; count < way->count; count++) {
        queue[count] = grid_index(grid, temple_cell_at(way->points[count]));
        way->joins[queue[count]] = (uint16_t)(1 + count);
    }
    for (int next = 0; next < count; next++) {
        for (int side = 0; side < GRID_SIDES; side++) {
            Cell cell = cell_add(grid_cell(grid, queue[next]), GRID_STEPS[side]);
            if (!grid_is_solid(grid, cell) && !way->joins[grid_index(grid, cell)]) {
                queue[count] = grid_index(grid, cell);
                way->joins[queue[count++]] = way->joins[queue[next]];
            }
        }
    }
    arena_release(&scratch);
}

const Way *way_find(Arena *arena, const Place *place, const Vec3 *stops, int stop_count) {
    Way *way = ARENA_NEW(arena, Way, 1);
    if (place->kind == &CAVE_GROUND) {
        way->cave = place->shape;
        way->length = cave_way_along(way->cave, way->cave->bends[way->cave->bend_count - 1].middle);
        return way;
    }
    way->grid = place->kind == &TEMPLE_GROUND ? &((const Temple *)place->shape)->map.grid : NULL;
    way->points = ARENA_NEW(arena, Vec3, WAY_MOST_POINTS);
    for (int i = 1; i < stop_count; i++) {
        if (!(way->grid ? add_walk : add_line)(way, place, stops[i - 1], stops[i])) {
            return NULL;
        }
    }
    way->alongs = ARENA_NEW(arena, float, way->count);
    for (int i = 1; i < way->count; i++) {
        way->length += flat_distance(way->points[i - 1], way->points[i]);
        way->alongs[i] = way->length;
    }
    if (way->grid) {
        leap_pits(way);
        join_cells(way, arena);
    }
    return way->count > 1 ? way : NULL;
}

float way_along(const Way *way, Vec3 point) {
    if (way->cave) {
        return cave_way_along(way->cave, point);
    }
    int first = 1;
    int last = way->count - 1;
    if (way->grid) {
        Cell cell = temple_cell_at(point);
        int after = grid_contains(way->grid, cell) ? way->joins[grid_index(way->grid, cell)] : 0;
        first = int_max(after - 1, first);
        last = int_min(after, last);
    }
    float along = 0;
    float least = FLT_MAX;
    for (int i = first; i <= last; i++) {
        Vec3 from = vec3_flat(way->points[i - 1]);
        Vec3 nearest = nearest_on_segment(from, vec3_flat(way->points[i]), vec3_flat(point));
        if (flat_distance(nearest, point) < least) {
            least = flat_distance(nearest, point);
            along = way->alongs[i - 1] + flat_distance(from, nearest);
        }
    }
    return along;
}

Vec3 way_point(const Way *way, float along) {
    if (way->cave) {
        return cave_way_point(way->cave, along);
    }
    int before = 0;
    int after = way->count - 1;
    while (after - before > 1) {
        int middle = (before + after) / 2;
        *(way->alongs[middle] <= along ? &before : &after) = middle;
    }
    float leg = flat_distance(way->points[before], way->points[after]);
    return vec3_lerp(way->points[before], way->points[after],
                     glm_clamp((along - way->alongs[before]) / leg, 0, 1));
}

bool way_passes(const Way *way, Vec3 point, float within) {
    return way->cave || flat_distance(point, way_point(way, way_along(way, point))) <= within;
}
