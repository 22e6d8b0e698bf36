#include "games/tale/rules/level/read_stonework.h"

static const float HIGHEST = 50; // metres, above and below 0

bool stonework_find_look(LevelReader *reader, Word word, LookId *look) {
    static const char *const NAMES[TEMPLE_LOOKS] = {"overgrown", "cistern", "ossuary",
                                                    "forge",     "hall",    "maze"};
    for (*look = 0; *look < TEMPLE_LOOKS; ++*look) {
        if (word_is(word, NAMES[*look])) {
            return true;
        }
    }
    return word_error(reader->problems, word,
                      "a look is overgrown, cistern, ossuary, forge, hall or maze");
}

static Vec3 point_of(Vec2 cell) {
    return v3((cell.x + 0.5f) * TEMPLE_CELL, 0, (cell.y + 0.5f) * TEMPLE_CELL);
}

// Reads `cell` and `to`, as the corners of a level rectangle, along with three more properties.
static bool read_span(LevelReader *reader, Vec3 span[2], const Property more[3]) {
    const Grid *grid = &reader->temple->map.grid;
    Vec2 from = {0};
    Vec2 to = {0};
    bool is_wide = false;
    if (!reader_read(reader, PROPERTIES(PAIR("cell", &from, 0, MAP_MAX_SIDE, .required = true),
                                        PAIR("to", &to, 0, MAP_MAX_SIDE, .given = &is_wide),
                                        more[0], more[1], more[2]))) {
        return false;
    }
    span[0] = glms_vec3_minv(point_of(from), point_of(is_wide ? to : from));
    span[1] = glms_vec3_maxv(point_of(from), point_of(is_wide ? to : from));
    return grid_contains(grid, temple_cell_at(span[1])) ||
           reader_fail(reader, "this runs off the grid, whose last cell is %d %d", grid->width - 1,
                       grid->height - 1);
}

// The lowest floor and the highest ceiling that meet at a point. False if it is all in a wall.
static bool find_heights(const Temple *temple, Vec3 point, float *floor, float *ceiling) {
    *floor = FLT_MAX;
    *ceiling = -FLT_MAX;
    for (int i = GRID_SIDES; i < COUNT_OF(GRID_STEPS); i++) {
        Cell cell = temple_cell_at(vec3_along(point, temple_side(i), 0.1f));
        if (!grid_is_solid(&temple->map.grid, cell)) {
            *floor = glm_min(*floor, temple_heights(temple, cell).floor);
            *ceiling = glm_max(*ceiling, temple_heights(temple, cell).ceiling);
        }
    }
    return *ceiling > *floor;
}

static void add(LevelReader *reader, StoneworkKind kind, Vec3 low, Vec3 high) {
    Stonework *piece = ARENA_NEW(reader->arena, Stonework, 1);
    *piece = (Stonework){kind, low, high, reader->temple->stonework};
    reader->temple->stonework = piece;
    reader->temple->stonework_count++;
}

static bool read_block(LevelReader *reader) {
    Vec3 span[2];
    Vec2 size = v2(TEMPLE_CELL, TEMPLE_CELL);
    float bottom = 0;
    float top = 0;
    bool has_bottom = false;
    if (!read_span(reader, span,
                   PROPERTIES(PAIR("size", &size, 0.1f, 30),
                              NUMBER("bottom", &bottom, -HIGHEST, HIGHEST, .given = &has_bottom),
                              NUMBER("top", &top, -HIGHEST, HIGHEST, .required = true)))) {
        return false;
    }
    Vec3 middle = level_ground(reader->level, vec3_lerp(span[0], span[1], 0.5f));
    middle.y = has_bottom ? bottom : middle.y;
    Vec3 low = v3(span[0].x - size.x / 2, middle.y, span[0].z - size.y / 2);
    Vec3 high = v3(span[1].x + size.x / 2, top, span[1].z + size.y / 2);
    if (top <= middle.y || flat_distance(low, high) > 20 * TEMPLE_CELL) {
        return reader_fail(reader,
                           "a block's top must be over its bottom, and it may span 20 cells");
    }
    add(reader, STONEWORK_BLOCK, low, high);
    return reader_add_solid(reader, solid_box(middle, high.x - middle.x, high.z - middle.z, 0,
                                              top - middle.y, SURFACE_STONE));
}

// From a column's top to the next one's, `step` further on.
static void add_arch(LevelReader *reader, Vec3 foot, Vec3 step, float radius, float spring) {
    Vec3 half = vec3_scale(vec3_normalize(v3(step.z, 0, step.x)), radius);
    float floor;
    float ceiling;
    if (find_heights(reader->temple, vec3_along(foot, step, 0.5f), &floor, &ceiling) &&
        ceiling > spring + 1) {
        add(reader, STONEWORK_ARCH, vec3_raised(vec3_sub(foot, half), spring),
            vec3_raised(vec3_add(vec3_add(foot, step), half), ceiling));
    }
}

static bool read_columns(LevelReader *reader) {
    Vec3 span[2];
    Vec2 every = v2(2, 2);
    float radius = 0.5f;
    float spring = 0;
    bool has_arches = false;
    if (!read_span(
            reader, span,
            PROPERTIES(PAIR("every", &every, 1, 12), NUMBER("radius", &radius, 0.2f, 1.4f),
                       NUMBER("arches", &spring, -HIGHEST, HIGHEST, .given = &has_arches)))) {
        return false;
    }
    Vec3 step = v3(every.x * TEMPLE_CELL, 0, every.y * TEMPLE_CELL);
    int across = 1 + (int)((span[1].x - span[0].x) / step.x + 0.01f);
    int down = 1 + (int)((span[1].z - span[0].z) / step.z + 0.01f);
    for (int i = 0; i < across * down; i++) {
        Cell place = {i % across, i / across};
        Vec3 foot = vec3_add(span[0], vec3_mul(step, v3((float)place.x, 0, (float)place.y)));
        float floor;
        float ceiling;
        if (!find_heights(reader->temple, foot, &floor, &ceiling)) {
            continue;
        }
        float top = has_arches ? glm_clamp(spring, floor + 1, ceiling) : ceiling;
        add(reader, STONEWORK_COLUMN, vec3_add(foot, v3(-radius, floor, -radius)),
            vec3_add(foot, v3(radius, top, radius)));
        if (has_arches && place.x + 1 < across) {
            add_arch(reader, foot, v3(step.x, 0, 0), radius, spring);
        }
        if (has_arches && place.y + 1 < down) {
            add_arch(reader, foot, v3(0, 0, step.z), radius, spring);
        }
        if (!reader_add_solid(reader, solid_cylinder(vec3_raised(foot, floor), radius,
                                                     ceiling - floor, SURFACE_STONE))) {
            return false;
        }
    }
    return true;
}

static bool read_glow(LevelReader *reader) {
    Temple *temple = reader->temple;
    TempleGlow glow = {.reach = 10, .strength = 1};
    Placement place = {.wall_offset = 1};
    float height = 0;
    bool has_height = false;
    if (!reader_has_room(reader, temple->glow_count, TEMPLE_MAX_GLOWS) ||
        !stonework_find_look(reader, reader_name(reader), &glow.look) ||
        !reader_read_placed(
            reader, &place,
            PROPERTIES(NUMBER("height", &height, -HIGHEST, HIGHEST, .given = &has_height),
                       SWITCH("shaft", &glow.is_shaft), NUMBER("reach", &glow.reach, 1, 40),
                       NUMBER("strength", &glow.strength, 0, 10))) ||
        !reader_check_ground(reader, place.spot.feet)) {
        return false;
    }
    glow.position = place.spot.feet;
    glow.position.y = has_height ? height : glow.position.y + 2;
    temple->glows[temple->glow_count++] = glow;
    return true;
}

const StatementKind STONEWORK_STATEMENTS[] = {
    {"block", read_block}, {"columns", read_columns}, {"glow", read_glow, true}, {NULL}};
