// `ground temple`: rows of cells, with the heights of their floors and ceilings.
#include "games/tale/rules/level/grounds.h"
#include "games/tale/rules/level/read_stonework.h"

#include <string.h>

static const float HIGHEST = 50; // metres, above and below 0
static const float LEAST_HEADROOM = 1;

static bool read_row(LevelReader *reader, int y) {
    TempleMap *map = &reader->temple->map;
    Word row = reader->text.rows[y];
    for (int x = 0; x < row.text.length; x++) {
        char letter = row.text.start[x];
        letter = letter >= 'a' && letter <= 'z' ? (char)(letter - 'a' + 'A') : letter;
        const char *symbol = strchr(MAP_TEMPLE_SYMBOLS, letter == '.' ? ' ' : letter);
        if (!symbol) {
            row.column += x;
            return word_error(reader->problems, row,
                              "this is not a cell; use a space or one of - = X . * T M ! + ?");
        }
        Tile tile = (Tile)(symbol - MAP_TEMPLE_SYMBOLS);
        Cell cell = {x, y};
        map->tiles[grid_index(&map->grid, cell)] = (uint8_t)tile;
        map->grid.solid[grid_index(&map->grid, cell)] = tile < TILE_FLOOR;
        map->balm = tile == TILE_BALM ? cell : map->balm;
    }
    return true;
}

static bool begin(LevelReader *reader) {
    Temple *temple = reader->temple = ARENA_NEW(reader->arena, Temple, 1);
    TempleMap *map = &temple->map;
    const LevelText *text = &reader->text;
    Cell size = {0, text->row_count};
    for (int y = 0; y < size.y; y++) {
        size.x = int_max(size.x, text->rows[y].text.length);
    }
    if (!reader_read(reader, PROPERTIES(WHOLE("wings", &map->lamp_count, 0, TEMPLE_MAX_LAMPS)))) {
        return false;
    }
    if (size.x == 0 || size.x > MAP_MAX_SIDE || size.y > MAP_MAX_SIDE) {
        return reader_fail(
            reader,
            "a temple needs rows of cells, each on a line that begins with |, and %d by %d at most",
            MAP_MAX_SIDE, MAP_MAX_SIDE);
    }
    map->grid = (Grid){size.x, size.y, ARENA_NEW(reader->arena, bool, size.x *size.y)};
    map->tiles = ARENA_NEW(reader->arena, uint8_t, size.x * size.y);
    map->reachable = ARENA_NEW(reader->arena, bool, size.x *size.y);
    memset(map->grid.solid, true, (size_t)size.x * (size_t)size.y);
    Level *level = reader->level;
    level->shape = level->temple = temple;
    level->ground_kind = &TEMPLE_GROUND;
    level->solids = solids_new(reader->arena, v3(0, 0, 0), temple_centre(size));
    for (int y = 0; y < size.y; y++) {
        if (!read_row(reader, y)) {
            return false;
        }
    }
    return true;
}

// The cells from one corner to the other, both included.
typedef struct {
    Cell low, high;
} Area;

static bool read_area(LevelReader *reader, Area *area, Property first, Property second,
                      Property third) {
    Temple *temple = reader->temple;
    const Grid *grid = &temple->map.grid;
    Vec2 from = {0};
    Vec2 to = {0};
    bool is_wide = false;
    if (!reader_read(reader, PROPERTIES(PAIR("cell", &from, 0, MAP_MAX_SIDE, .required = true),
                                        PAIR("to", &to, 0, MAP_MAX_SIDE, .given = &is_wide), first,
                                        second, third))) {
        return false;
    }
    to = is_wide ? to : from;
    *area = (Area){cell_containing(glms_vec2_minv(from, to)),
                   cell_containing(glms_vec2_maxv(from, to))};
    if (!grid_contains(grid, area->high)) {
        return reader_fail(reader, "this runs off the grid, whose last cell is %d %d",
                           grid->width - 1, grid->height - 1);
    }
    if (!temple->heights) {
        temple->heights = ARENA_NEW(reader->arena, CellHeights, grid->width * grid->height);
        for (int i = 0; i < grid->width * grid->height; i++) {
            temple->heights[i].ceiling = TEMPLE_CEILING;
        }
    }
    return true;
}

static int cells_in(Area area) {
    return (area.high.x - area.low.x + 1) * (area.high.y - area.low.y + 1);
}

static Cell cell_of(Area area, int index) {
    int width = area.high.x - area.low.x + 1;
    return cell_add(area.low, (Cell){index % width, index / width});
}

static CellHeights *heights_of(LevelReader *reader, Cell cell) {
    return &reader->temple->heights[grid_index(&reader->temple->map.grid, cell)];
}

static bool read_area_and_height(LevelReader *reader, Area *area, float *height) {
    return read_area(reader, area, NUMBER("height", height, -HIGHEST, HIGHEST, .required = true),
                     (Property){NULL}, (Property){NULL});
}

static bool read_floor(LevelReader *reader) {
    Area area;
    float height = 0;
    if (!read_area_and_height(reader, &area, &height)) {
        return false;
    }
    for (int i = 0; i < cells_in(area); i++) {
        CellHeights *heights = heights_of(reader, cell_of(area, i));
        *heights = (CellHeights){height, glm_max(heights->ceiling, height + TEMPLE_CEILING)};
    }
    return true;
}

static bool read_ceiling(LevelReader *reader) {
    Area area;
    float height = 0;
    if (!read_area_and_height(reader, &area, &height)) {
        return false;
    }
    for (int i = 0; i < cells_in(area); i++) {
        Cell cell = cell_of(area, i);
        CellHeights *heights = heights_of(reader, cell);
        heights->ceiling = height;
        if (height < heights->floor + heights->rise + LEAST_HEADROOM &&
            !grid_is_solid(&reader->temple->map.grid, cell)) {
            return reader_fail(reader,
                               "this leaves less than %g m over the floor of cell %d %d; raise it",
                               (double)LEAST_HEADROOM, cell.x, cell.y);
        }
    }
    return true;
}

static bool read_stairs(LevelReader *reader) {
    Area area;
    float up = 0;
    Vec2 span = {0};
    if (!read_area(reader, &area, YAW("up", &up, .required = true),
                   NUMBER("bottom", &span.x, -HIGHEST, HIGHEST),
                   NUMBER("top", &span.y, -HIGHEST, HIGHEST, .required = true))) {
        return false;
    }
    int side = 0;
    while (side + 1 < GRID_SIDES && vec3_dot(temple_side(side), direction_of(up, 0)) < 0.7f) {
        side++;
    }
    Cell step = GRID_STEPS[side];
    Cell foot = step.x + step.y > 0 ? area.low : area.high;
    int flights = step.x ? area.high.x - area.low.x + 1 : area.high.y - area.low.y + 1;
    float rise = (span.y - span.x) / (float)flights;
    if (rise <= 0 || rise > TEMPLE_CELL * 2 / 3) {
        return reader_fail(reader,
                           "stairs climb from \"bottom\" to \"top\", by %g m a cell at most",
                           (double)TEMPLE_CELL * 2 / 3);
    }
    for (int i = 0; i < cells_in(area); i++) {
        Cell cell = cell_of(area, i);
        float floor =
            span.x + rise * (float)((cell.x - foot.x) * step.x + (cell.y - foot.y) * step.y);
        CellHeights *heights = heights_of(reader, cell);
        *heights = (CellHeights){floor, glm_max(heights->ceiling, floor + rise + TEMPLE_CEILING),
                                 rise, side, word_is(reader->statement.words[0], "ramp")};
    }
    return true;
}

static bool read_look(LevelReader *reader) {
    Temple *temple = reader->temple;
    const Grid *grid = &temple->map.grid;
    Area area;
    LookId look;
    if (!stonework_find_look(reader, reader_name(reader), &look) ||
        !read_area(reader, &area, (Property){NULL}, (Property){NULL}, (Property){NULL})) {
        return false;
    }
    if (!temple->looks) {
        temple->looks = memset(ARENA_NEW(reader->arena, uint8_t, grid->width * grid->height),
                               LOOK_MAZE, (size_t)grid->width * (size_t)grid->height);
    }
    for (int i = 0; i < cells_in(area); i++) {
        temple->looks[grid_index(grid, cell_of(area, i))] = (uint8_t)look;
    }
    return true;
}

static bool build(LevelReader *reader) {
    if (reader->temple->heights) {
        temple_find_ledges(reader->temple, reader->arena);
    }
    return true;
}

// As if every door were open, and every ledge could be climbed.
static void find_reachable(TempleMap *map, const Level *level) {
    Arena scratch = {0};
    int *queue = ARENA_NEW(&scratch, int, map->grid.width * map->grid.height + level->start_count);
    int count = 0;
    for (int i = 0; i < level->start_count; i++) {
        queue[count] = grid_index(&map->grid, temple_cell_at(level->starts[i].spot.feet));
        map->reachable[queue[count++]] = true;
    }
    for (int next = 0; next < count; next++) {
        for (int side = 0; side < GRID_SIDES; side++) {
            Cell cell = cell_add(grid_cell(&map->grid, queue[next]), GRID_STEPS[side]);
            if (!grid_is_solid(&map->grid, cell) && !temple_map_can_reach(map, cell)) {
                queue[count] = grid_index(&map->grid, cell);
                map->reachable[queue[count++]] = true;
            }
        }
    }
    arena_release(&scratch);
}

static bool finish(LevelReader *reader) {
    TempleMap *map = &reader->temple->map;
    map->start = temple_cell_at(reader->level->starts[0].spot.feet);
    find_reachable(map, reader->level);
    temple_map_survey(map, reader->arena, map->lamp_count);
    return true;
}

const GroundReader TEMPLE_READER = {
    "temple",
    begin,
    (const StatementKind[]){{"floor", read_floor},
                            {"ceiling", read_ceiling},
                            {"stairs", read_stairs},
                            {"ramp", read_stairs},
                            {"look", read_look, true},
                            {NULL}},
    build,
    STONEWORK_STATEMENTS,
    finish,
};
