#include "engine/maze/generate.h"

#include "engine/core/random.h"
#include "engine/maze/paths.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { HEADER_ROOM = 256 };

// Passages run between rooms, which are the cells whose column and row are both odd.
typedef struct {
    Arena scratch;
    Random random;
    Grid grid;
    uint8_t *cells; // what goes in each: a temple's symbol, or a dungeon's Piece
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
    for (int i = 0; i < cell_count; i++) {
        if (!maze->grid.solid[i]) {
            int other = random_below(&maze->random, maze->open_count + 1);
            maze->open[maze->open_count++] = maze->open[other];
            maze->open[other] = i;
        }
    }
    maze->start = grid_cell(&maze->grid, maze->open[maze->used++]);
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
    char *text = ARENA_NEW(arena, char, HEADER_ROOM + 3 * cell_count);
    int length = snprintf(text, HEADER_ROOM, "%s", header);
    for (int i = 0; i < cell_count; i++) {
        int cell = maze->cells[i];
        bool ends_row = i % grid->width == grid->width - 1;
        if (as_numbers) {
            text[length++] = (char)(cell < 10 ? ' ' : '0' + cell / 10);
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
    enum { BLOCK = PIECE_WALL, HEDGE = PIECE_WALL + 2, FENCE = PIECE_WALL + 3 };
    if (!is_inside(maze, cell)) {
        return PIECE_WALL;
    }
    if (ways_out(maze, cell) >= 3 && random_chance(&maze->random, 0.5f)) {
        return PIECE_WALL + random_below(&maze->random, WALL_TYPES);
    }
    float patch = noise_at(seed, (float)cell.x / 7, (float)cell.y / 7);
    if (patch < -0.45f) {
        return (Piece)FENCE;
    }
    return (Piece)(patch < 0.2f ? HEDGE : BLOCK);
}

static void add_devices(Maze *maze, int stage, int hundreds) {
    if (stage >= 2 && maze->open_count > 60) {
        sprinkle(maze, PIECE_PAD, 2, 2);
    }
    sprinkle(maze, PIECE_HEART, stage >= 2 ? (hundreds + 1) / 2 : 0, 5);
    sprinkle(maze, PIECE_ICE, stage % THEME_COUNT == 2 ? 8 * hundreds : 0, 2);
    sprinkle(maze, PIECE_SPIKES, int_min(stage / 3, 4) * hundreds, 3);
}

Text generate_dungeon(Arena *arena, Recipe recipe) {
    Maze maze = {0};
    begin(&maze, recipe, 1, 0.3f);
    for (int i = 0; i < recipe.width * recipe.height; i++) {
        maze.cells[i] = (uint8_t)(maze.grid.solid[i] ? wall_at(&maze, grid_cell(&maze.grid, i),
                                                               (uint32_t)recipe.seed)
                                                     : PIECE_COIN);
    }
    maze.cells[grid_index(&maze.grid, maze.start)] = PIECE_START;
    int hundreds = (maze.open_count + 99) / 100;
    int monsters =
        int_clamp(maze.open_count * (8 + int_min(recipe.stage, 40)) / 750, 1, MAP_MAX_MONSTERS);
    for (int kind = 0; kind <= PIECE_WARDEN - PIECE_HUNTER; kind++) {
        sprinkle(&maze, PIECE_HUNTER + kind, (monsters + 3 - kind) / 4,
                 maze.open_count > 60 ? 9 : 4);
    }
    sprinkle(&maze, PIECE_GEM, 1 + maze.open_count / 80, 3);
    add_devices(&maze, recipe.stage, hundreds);
    char header[HEADER_ROOM];
    snprintf(header, sizeof header, "title = Maze %" PRIu64 "\ntheme = %s\ngem.time = %d\n",
             recipe.seed, THEME_NAMES[(recipe.stage - 1) % THEME_COUNT],
             int_max(10 - recipe.stage / 2, 4));
    return write_text(&maze, arena, header, true);
}

Recipe generate_endless_recipe(uint64_t seed, int stage) {
    Random random = {seed + ((uint64_t)stage << 40)};
    int side = 15 + 2 * int_min(stage / 2, 5);
    return (Recipe){random_next(&random), side + 2 * (stage % 2), side, stage};
}
