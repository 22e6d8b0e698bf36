#include "engine/maze/generate.h"

#include "engine/core/random.h"
#include "engine/maze/paths.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { HEADER_ROOM = 256 };
// A court is a square that one loop of the lasso can ring, with a room at each corner.
enum { COURT_SIDE = 7, COURT_STRIDE = COURT_SIDE + 1, COURT_CELLS = COURT_SIDE * COURT_SIDE };

// Passages run between rooms, which are the cells whose column and row are both odd.
typedef struct {
    Arena scratch;
    Random random;
    Grid grid;
    uint8_t *cells; // what goes in each: a temple's symbol, or a dungeon's number
    int *open;      // every open cell, shuffled; the first `used` are taken
    int open_count, used;
    Cell start;
    PathField from_start;
} Maze;

static void set_solid(Maze *maze, Cell cell, bool solid) {
    maze->grid.solid[grid_index(&maze->grid, cell)] = solid;
}

static bool is_inside(const Maze *maze, Cell cell) {
    return cell.x > 0 && cell.y > 0 && cell.x < maze->grid.width - 1 &&
           cell.y < maze->grid.height - 1;
}

// Opens a wall from a room toward a random neighbour that is, or is not, still solid.
static bool break_through(Maze *maze, Cell room, bool into_solid, Cell *beyond) {
    int first = random_below(&maze->random, GRID_SIDES);
    for (int i = 0; i < GRID_SIDES; i++) {
        Cell step = GRID_STEPS[(first + i) % GRID_SIDES];
        Cell wall = cell_add(room, step);
        *beyond = cell_add(wall, step);
        if (is_inside(maze, *beyond) && grid_is_solid(&maze->grid, wall) &&
            grid_is_solid(&maze->grid, *beyond) == into_solid) {
            set_solid(maze, wall, false);
            set_solid(maze, *beyond, false);
            return true;
        }
    }
    return false;
}

static int ways_out(const Maze *maze, Cell cell) {
    int count = 0;
    for (int side = 0; side < GRID_SIDES; side++) {
        count += !grid_is_solid(&maze->grid, cell_add(cell, GRID_STEPS[side]));
    }
    return count;
}

// Digs depth first, which leaves no loop; then opens dead ends, each of which makes one.
static void dig(Maze *maze, float share_of_dead_ends_opened, float share_of_other_rooms_opened) {
    int cell_count = maze->grid.width * maze->grid.height;
    Cell *trail = ARENA_NEW(&maze->scratch, Cell, cell_count);
    trail[0] = (Cell){1, 1};
    set_solid(maze, trail[0], false);
    for (int depth = 0; depth >= 0;) {
        depth += break_through(maze, trail[depth], true, &trail[depth + 1]) ? 1 : -1;
    }
    bool has_loop = false;
    for (int i = 0; i < cell_count; i++) {
        Cell room = grid_cell(&maze->grid, i);
        if (room.x % 2 == 1 && room.y % 2 == 1 && !maze->grid.solid[i]) {
            bool dead_end = ways_out(maze, room) == 1;
            float chance = dead_end ? share_of_dead_ends_opened : share_of_other_rooms_opened;
            if (random_chance(&maze->random, chance) || (dead_end && !has_loop)) {
                has_loop |= break_through(maze, room, false, &trail[0]);
            }
        }
    }
}

static void begin(Maze *maze, Recipe recipe, float dead_ends_opened, float others_opened) {
    int cell_count = recipe.width * recipe.height;
    maze->random = (Random){recipe.seed};
    maze->grid = (Grid){recipe.width, recipe.height, ARENA_NEW(&maze->scratch, bool, cell_count)};
    maze->cells = ARENA_NEW(&maze->scratch, uint8_t, cell_count);
    maze->open = ARENA_NEW(&maze->scratch, int, cell_count);
    memset(maze->grid.solid, true, (size_t)cell_count);
    dig(maze, dead_ends_opened, others_opened);
}

// Lists the open cells that hold nothing yet, and takes one for the start unless it has one.
static void survey(Maze *maze) {
    for (int i = 0; i < maze->grid.width * maze->grid.height; i++) {
        if (!maze->grid.solid[i] && maze->cells[i] <= PIECE_COIN) {
            int other = random_below(&maze->random, maze->open_count + 1);
            maze->open[maze->open_count++] = maze->open[other];
            maze->open[other] = i;
        }
    }
    if (maze->start.x == 0) {
        maze->start = grid_cell(&maze->grid, maze->open[maze->used++]);
    }
    maze->from_start = path_field_new(&maze->scratch, &maze->grid);
    path_field_fill(&maze->from_start, &maze->grid, maze->start);
}

static uint32_t steps_from_start(const Maze *maze, int index) {
    return path_cost(&maze->from_start, grid_cell(&maze->grid, index)) / PATH_STEP;
}

// Puts `thing` in up to `count` free cells at least `distance` from the start. It always leaves
// half of the maze free.
static void sprinkle(Maze *maze, int thing, int count, uint32_t distance) {
    for (int i = maze->used; i < maze->open_count && count > 0 && 2 * maze->used < maze->open_count;
         i++) {
        int index = maze->open[i];
        if (steps_from_start(maze, index) >= distance) {
            maze->cells[index] = (uint8_t)thing;
            maze->open[i] = maze->open[maze->used];
            maze->open[maze->used++] = index;
            count--;
        }
    }
}

// Ends the maze's life.
static Text write_text(Maze *maze, Arena *arena, const char *header, bool as_numbers) {
    const Grid *grid = &maze->grid;
    int cell_count = grid->width * grid->height;
    char *text = ARENA_NEW(arena, char, HEADER_ROOM + 4 * cell_count);
    int length = snprintf(text, HEADER_ROOM, "%s", header);
    for (int i = 0; i < cell_count; i++) {
        int cell = maze->cells[i];
        bool ends_row = i % grid->width == grid->width - 1;
        if (as_numbers) {
            if (cell >= 100) {
                text[length++] = '1';
            }
            text[length++] = (char)(cell < 10 ? ' ' : '0' + cell / 10 % 10);
        }
        text[length++] = (char)(as_numbers ? '0' + cell % 10 : cell);
        if (ends_row || as_numbers) {
            text[length++] = ends_row ? '\n' : ',';
        }
    }
    arena_release(&maze->scratch);
    return (Text){text, length};
}

Text generate_temple(Arena *arena, Recipe recipe) {
    Maze maze = {0};
    begin(&maze, recipe, 0.5f, 0.03f);
    survey(&maze);
    uint32_t farthest = 0;
    for (int i = 0; i < recipe.width * recipe.height; i++) {
        bool carved = random_chance(&maze.random, 0.08f);
        maze.cells[i] = (uint8_t) " -="[maze.grid.solid[i] ? 1 + carved : 0];
        if (!maze.grid.solid[i] && steps_from_start(&maze, i) > farthest) {
            farthest = steps_from_start(&maze, i);
        }
    }
    maze.cells[grid_index(&maze.grid, maze.start)] = 'M';
    maze.cells[1 + 2 * random_below(&maze.random, (recipe.width - 1) / 2)] = 'X';
    sprinkle(&maze, 'T', 1, farthest);
    sprinkle(&maze, '*', int_min(1 + maze.open_count / 22, MAP_MAX_MONSTERS), 6);
    sprinkle(&maze, '+', 1 + maze.open_count / 70, 4);
    sprinkle(&maze, '!', 1 + maze.open_count / 35, 1);
    char header[HEADER_ROOM];
    snprintf(header, sizeof header, "title = Temple %" PRIu64 "\n", recipe.seed);
    return write_text(&maze, arena, header, false);
}

// Walls come in patches of one common type, with an ornament here and there.
static Piece wall_at(Maze *maze, Cell cell, uint32_t seed) {
    enum { BLOCK = PIECE_WALL, HEDGE = PIECE_WALL + 2 };
    if (!is_inside(maze, cell)) {
        return PIECE_WALL;
    }
    if (ways_out(maze, cell) >= 3 && random_chance(&maze->random, 0.5f)) {
        return PIECE_WALL + random_below(&maze->random, WALL_TYPES);
    }
    return (Piece)(noise_at(seed, (float)cell.x / 7, (float)cell.y / 7) < 0.2f ? HEDGE : BLOCK);
}

enum {
    MOVING = CODE_MOVING_WALLS + 1, // a wall that stands while its court has coins
    KEPT = CODE_HELPINGS + 1,       // a coin that nothing is put in place of
};

// The top left quarter of what may lie inside a court's rim, from the stage at which it first does.
// The rest is its mirror image.
static const struct {
    int stage;
    uint8_t quarter[3][3];
} COURTS[] = {
    {1, {{17, 12, 1}, {12, 1, 1}, {1, 1, PIECE_DOZER}}},
    {1, {{1, 19, 1}, {19, 1, PIECE_DOZER}, {1, 1, 1}}},
    {1, {{11, 1, 1}, {1, PIECE_DOZER, 1}, {1, 1, 18}}},
    {2, {{17, PIECE_BROOK, PIECE_BROOK}, {PIECE_BROOK, 1, 1}, {PIECE_BROOK, 1, PIECE_DOZER}}},
    {3, {{16, PIECE_HURDLE, PIECE_HURDLE}, {1, 1, 1}, {16, PIECE_DOZER, 1}}},
    {3, {{MOVING, MOVING, 1}, {MOVING, 1, PIECE_DOZER}, {MOVING, 1, 11}}},
    {4, {{1, 1, 1}, {1, 1, 1}, {1, 1, PIECE_MILL}}},
    {4,
     {{PIECE_SLIDE, PIECE_SLIDE, PIECE_STEPS}, {PIECE_SLIDE, KEPT, KEPT}, {PIECE_STEPS, KEPT, 14}}},
    {5, {{14, 1, PIECE_SPIKES}, {1, 1, PIECE_DOZER}, {PIECE_SPIKES, 1, 14}}},
};

// The courts lie in rows, a wall apart, with what room is left over on either side.
static Cell court_span(const Maze *maze) {
    return (Cell){(maze->grid.width - 1) / COURT_STRIDE, (maze->grid.height - 1) / COURT_STRIDE};
}

static int court_cell(const Maze *maze, int court, int index) {
    Cell span = court_span(maze);
    Cell spare = {maze->grid.width - 1 - COURT_STRIDE * span.x,
                  maze->grid.height - 1 - COURT_STRIDE * span.y};
    return grid_index(
        &maze->grid,
        (Cell){1 + spare.x / 4 * 2 + COURT_STRIDE * (court % span.x) + index % COURT_SIDE,
               1 + spare.y / 4 * 2 + COURT_STRIDE * (court / span.x) + index / COURT_SIDE});
}

// Its rim is open all round, so whatever stands inside cuts no passage. Gives its dozers.
static int build_court(Maze *maze, int court, int stage, int most_dozers) {
    int kinds = COUNT_OF(COURTS);
    while (COURTS[kinds - 1].stage > int_max(stage, 1)) {
        kinds--;
    }
    int kind = random_below(&maze->random, kinds);
    int dozers = 0;
    for (int i = 0; i < COURT_CELLS; i++) {
        int x = int_min(i % COURT_SIDE, COURT_SIDE - 1 - i % COURT_SIDE);
        int y = int_min(i / COURT_SIDE, COURT_SIDE - 1 - i / COURT_SIDE);
        int code = x > 0 && y > 0 ? COURTS[kind].quarter[y - 1][x - 1] : PIECE_COIN;
        code = code == PIECE_DOZER && dozers++ >= most_dozers ? KEPT : code;
        maze->cells[court_cell(maze, court, i)] = (uint8_t)code;
        maze->grid.solid[court_cell(maze, court, i)] = piece_is_solid(code_piece(code));
    }
    return dozers;
}

// To and fro along the rows, from the corner that the two bits of `flips` choose.
static int court_in_turn(const Maze *maze, int turn, int flips) {
    Cell span = court_span(maze);
    Cell at = {turn % span.x, turn / span.x};
    at.x = (at.y + flips) % 2 ? span.x - 1 - at.x : at.x;
    return (flips / 2 ? span.y - 1 - at.y : at.y) * span.x + at.x;
}

// Each court is beside the one before it, so a helping begins near him. A few go round twice.
static void deal_helpings(Maze *maze, int courts, int flips) {
    int helpings = int_min(courts + 1, courts <= 4 ? 4 : MOST_HELPINGS);
    int deals = int_max(courts, int_min(2 * courts, 7));
    for (int deal = 0; deal < deals; deal++) {
        int from_last = (deals - 1 - deal) * helpings / deals;
        int bit = 1 << int_clamp(helpings - 1 - from_last, 0, MOST_HELPINGS - 1);
        int court = court_in_turn(maze, deal % courts, flips);
        for (int i = 0; i < COURT_CELLS; i++) {
            uint8_t *code = &maze->cells[court_cell(maze, court, i)];
            if (code_servings(*code)) {
                int base = code_is_coin(*code) ? CODE_HELPINGS : CODE_MOVING_WALLS;
                *code = (uint8_t)(base + ((deal < courts ? 0 : code_servings(*code)) | bit));
            }
        }
    }
}

static void add_devices(Maze *maze, int stage, int hundreds) {
    if (stage >= 2 && maze->open_count > 60) {
        sprinkle(maze, PIECE_PAD, 2, 2);
    }
    sprinkle(maze, PIECE_HEART, stage >= 2 ? (hundreds + 1) / 2 : 0, 5);
    sprinkle(maze, PIECE_SPIKES, int_min(stage / 4, 3) * hundreds, 3);
}

// A maze too small for a court is plain.
Text generate_dungeon(Arena *arena, Recipe recipe) {
    Maze maze = {0};
    begin(&maze, recipe, 1, recipe.is_plain ? 0.3f : 0.7f);
    int courts = recipe.is_plain ? 0 : court_span(&maze).x * court_span(&maze).y;
    for (int i = 0; i < recipe.width * recipe.height; i++) {
        maze.cells[i] = (uint8_t)(maze.grid.solid[i] ? wall_at(&maze, grid_cell(&maze.grid, i),
                                                               (uint32_t)recipe.seed)
                                  : courts > 0       ? PIECE_FLOOR
                                                     : PIECE_COIN);
    }
    for (int court = 0, dozers = 0; court < courts; court++) {
        dozers += build_court(&maze, court, recipe.stage, MAP_MAX_MONSTERS / 2 - dozers);
    }
    int flips = random_below(&maze.random, 4);
    if (courts > 0) { // at a corner of the first, with its rim ahead of him
        int corner = court_cell(&maze, court_in_turn(&maze, 0, flips), COURT_CELLS - COURT_SIDE);
        maze.start = grid_cell(&maze.grid, corner);
        maze.cells[corner] = PIECE_START;
        for (int i = 1; i < COURT_SIDE; i++) {
            maze.cells[corner - i * recipe.width] = KEPT;
        }
    }
    survey(&maze);
    maze.cells[grid_index(&maze.grid, maze.start)] = PIECE_START;
    int hundreds = (maze.open_count + 99) / 100;
    int crowding = recipe.rush_time > 0 ? 20 : 8 + int_min(recipe.stage, 40);
    int monsters = int_clamp(maze.open_count * crowding / 900, 1, MAP_MAX_MONSTERS / 2);
    for (int kind = 0; kind <= PIECE_WARDEN - PIECE_HUNTER; kind++) {
        sprinkle(&maze, PIECE_HUNTER + kind, (monsters + 3 - kind) / 4,
                 maze.open_count > 60 ? 9 : 4);
    }
    sprinkle(&maze, PIECE_GEM, 1 + maze.open_count / 80, 3);
    add_devices(&maze, recipe.stage, hundreds);
    if (courts > 0) {
        deal_helpings(&maze, courts, flips);
    }
    int tenths = recipe.rush_time > 0 ? 53 : int_min(41 + recipe.stage, 60); // of a metre a second
    char header[HEADER_ROOM];
    snprintf(header, sizeof header,
             "title = Maze %" PRIu64 "\ntheme = %s\ngem.time = %d\nmonster.speed = %d.%d\n",
             recipe.seed, THEME_NAMES[(recipe.stage - 1) % THEME_COUNT],
             int_max(10 - recipe.stage / 2, 4), tenths / 10, tenths % 10);
    if (courts > 0) {
        size_t used = strlen(header);
        snprintf(header + used, sizeof header - used, "light = %s\nfacing = north\n",
                 HOUR_NAMES[recipe.rush_time > 0 ? recipe.seed % HOUR_COUNT
                                                 : (uint64_t)(recipe.stage - 1) % HOUR_COUNT]);
    }
    if (recipe.rush_time > 0) {
        size_t used = strlen(header);
        snprintf(header + used, sizeof header - used, "rush.time = %d\n", recipe.rush_time);
    }
    return write_text(&maze, arena, header, true);
}

// Six courts, and from day to day each theme in turn.
Recipe generate_rush_recipe(uint64_t seed) {
    return (Recipe){seed, 3 * COURT_STRIDE + 1, 2 * COURT_STRIDE + 1, 2 + (int)(seed % THEME_COUNT),
                    .rush_time = 180};
}

Recipe generate_endless_recipe(uint64_t seed, int stage) {
    Random random = {seed + ((uint64_t)stage << 40)};
    Cell courts = {stage >= 3 ? 3 : 2, stage >= 7 ? 3 : 2};
    int margin = stage % 2 == 0 ? 4 : 0; // for a lane all round
    return (Recipe){random_next(&random), COURT_STRIDE * courts.x + 1 + margin,
                    COURT_STRIDE * courts.y + 1 + margin, stage};
}
