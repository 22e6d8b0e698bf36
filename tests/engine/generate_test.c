// Generated mazes: each can be won, and has loops to escape by.
#include "engine/maze/generate.h"
#include "engine/maze/temple_map.h"
#include "support/dungeon_kit.h"

enum { MAZES = 1000 };

// One in four has the smallest sizes, where there is least room for things.
static Recipe random_recipe(uint64_t seed) {
    Random random = {seed};
    int spread = seed % 4 == 0 ? 3 : 38;
    Recipe recipe = {.seed = seed};
    recipe.width = GENERATE_MIN_SIDE + random_below(&random, spread);
    recipe.height = GENERATE_MIN_SIDE + random_below(&random, spread);
    recipe.stage = 1 + random_below(&random, 60);
    return recipe;
}

// In one connected maze: its joints, less its cells, plus one. An open square of four is no loop.
static int count_loops(const Grid *grid) {
    int loops = 1;
    for (int i = 0; i < grid->width * grid->height; i++) {
        Cell cell = grid_cell(grid, i);
        if (!grid->solid[i]) {
            bool east = !grid_is_solid(grid, cell_add(cell, (Cell){1, 0}));
            bool south = !grid_is_solid(grid, cell_add(cell, (Cell){0, 1}));
            bool square = east && south && !grid_is_solid(grid, cell_add(cell, (Cell){1, 1}));
            loops += east + south - 1 - square;
        }
    }
    return loops;
}

static void assert_fits(const Grid *grid, Recipe recipe, const Problems *problems) {
    assert_string_equal(problems->items[0].message, "");
    assert_int_equal(grid->width, recipe.width);
    assert_int_equal(grid->height, recipe.height);
    assert_between(count_loops(grid), int_max(recipe.width * recipe.height / 200, 1), 1e6);
}

TEST(a_thousand_dungeons_can_be_won_and_have_loops) {
    for (uint64_t seed = 0; seed < MAZES; seed++) {
        Recipe recipe = random_recipe(seed);
        Problems problems = {0};
        DungeonMap map;
        Text text = generate_dungeon(&test_arena, recipe);
        assert_true(dungeon_map_parse(&map, &test_arena, text, &problems));
        assert_fits(&map.locked, recipe, &problems);
        assert_true(map.monster_count > 0 && map.gem_count > 0);
        arena_release(&test_arena);
    }
}

TEST(a_thousand_temples_can_be_won_and_have_loops) {
    for (uint64_t seed = 0; seed < MAZES; seed++) {
        Recipe recipe = random_recipe(seed);
        Problems problems = {0};
        TempleMap map;
        Text text = generate_temple(&test_arena, recipe);
        assert_true(temple_map_parse(&map, &test_arena, text, &problems));
        assert_fits(&map.grid, recipe, &problems);
        arena_release(&test_arena);
    }
}

TEST(the_largest_and_the_thinnest_mazes_keep_within_the_limits) {
    static const Recipe RECIPES[] = {{1, MAP_MAX_SIDE, GENERATE_MIN_SIDE, 9},
                                     {2, GENERATE_MIN_SIDE, MAP_MAX_SIDE, 9},
                                     {3, MAP_MAX_SIDE, SANITIZED ? 200 : MAP_MAX_SIDE, 50}};
    for (int i = 0; i < COUNT_OF(RECIPES); i++) {
        Problems problems = {0};
        DungeonMap dungeon;
        TempleMap temple;
        Text text = generate_dungeon(&test_arena, RECIPES[i]);
        assert_true(dungeon_map_parse(&dungeon, &test_arena, text, &problems));
        assert_fits(&dungeon.locked, RECIPES[i], &problems);
        text = generate_temple(&test_arena, RECIPES[i]);
        assert_true(temple_map_parse(&temple, &test_arena, text, &problems));
        assert_fits(&temple.grid, RECIPES[i], &problems);
    }
}

static uint64_t endless_hash(uint64_t seed, int stage) {
    Text text = generate_dungeon(&test_arena, generate_endless_recipe(seed, stage));
    return trial_of_text(text, (Setup){0})->world.hash;
}

TEST(a_seed_can_be_shared) {
    assert_int_equal(endless_hash(7, 3), endless_hash(7, 3));
    assert_int_not_equal(endless_hash(7, 3), endless_hash(8, 3));
    assert_int_not_equal(endless_hash(7, 3), endless_hash(7, 4));
}

static int count_chasers(const DungeonWorld *world) {
    int count = 0;
    for (int i = 0; i < world->map.monster_count; i++) {
        count += dungeon_temperament(world, i) != DOZER;
    }
    return count;
}

TEST(endless_mazes_come_in_helpings_with_dozers_and_coins_to_lasso) {
    for (int stage = 1; stage <= 9; stage += 4) {
        Text text = generate_dungeon(&test_arena, generate_endless_recipe(5, stage));
        Trial *trial = trial_of_text(text, (Setup){1, DIFFICULTY_NORMAL, true});
        assert_between(trial->world.map.helping_count, 3, MOST_HELPINGS);
        assert_int_equal(trial_play(trial, SKILL_EXPERT, 200 * TICKS_PER_SECOND), OUTCOME_WIN);
        assert_true(trial->state->lassoed > trial->state->coins / 5 && trial->told[EVENT_POP] > 0);
    }
}

TEST(an_endless_maze_and_a_rush_begin_with_a_line_of_coins_ahead) {
    for (int i = 1; i <= 40; i++) {
        Recipe recipe = i % 4 ? generate_endless_recipe(78, i) : generate_rush_recipe((uint64_t)i);
        const Trial *trial = trial_of_text(generate_dungeon(&test_arena, recipe), (Setup){0});
        Cell cell = trial->world.map.start;
        int coins = 0;
        for (int step = 0; step < 6; step++) {
            cell = cell_add(cell, GRID_STEPS[trial->world.map.facing]);
            coins += dungeon_piece(trial->state, &trial->world, cell) == PIECE_COIN;
        }
        assert_int_equal(coins, 6);
    }
}

TEST(endless_mazes_gain_monsters_and_lose_gem_time) {
    const DungeonWorld *before = NULL;
    for (int stage = 1; stage <= 13; stage += 4) {
        Text text = generate_dungeon(&test_arena, generate_endless_recipe(5, stage));
        const DungeonWorld *world = &trial_of_text(text, (Setup){0})->world;
        if (before) {
            assert_true(count_chasers(world) > count_chasers(before));
            assert_true(world->tuning.monster.speed > before->tuning.monster.speed);
            assert_true(world->tuning.gem.time < before->tuning.gem.time);
        }
        before = world;
    }
}
