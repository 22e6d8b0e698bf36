// Sight and sliding on a grid, against slow and obvious ways of working them out.
#include "engine/core/random.h"
#include "engine/maze/grid.h"
#include "support/testing.h"

enum { SIDE = 12 };

static Grid random_grid(Random *random) {
    Grid grid = {SIDE, SIDE, ARENA_NEW(&test_arena, bool, SIDE *SIDE)};
    for (int i = 0; i < SIDE * SIDE; i++) {
        grid.solid[i] = random_chance(random, 0.25f);
    }
    return grid;
}

static Vec2 random_open_point(Random *random, const Grid *grid) {
    Vec2 point;
    do {
        point.x = random_between(random, 0, SIDE);
        point.y = random_between(random, 0, SIDE);
    } while (grid_is_solid(grid, cell_containing(point)));
    return point;
}

static float distance_to_walls(const Grid *grid, Vec2 point) {
    float least = FLT_MAX;
    for (int y = -1; y <= SIDE; y++) {
        for (int x = -1; x <= SIDE; x++) {
            if (grid_is_solid(grid, (Cell){x, y})) {
                Vec2 gap = v2(glm_max(fabsf(point.x - (float)x - 0.5f) - 0.5f, 0),
                              glm_max(fabsf(point.y - (float)y - 0.5f) - 0.5f, 0));
                least = glm_min(least, glms_vec2_norm(gap));
            }
        }
    }
    return least;
}

TEST(a_ray_stops_at_the_first_wall) {
    Random random = {1};
    for (int i = 0; i < 1000; i++) {
        Grid grid = random_grid(&random);
        Vec2 origin = random_open_point(&random, &grid);
        Vec3 way = direction_of(random_between(&random, -PI, PI), 0);
        Vec2 direction = i % 10 ? v2(way.x, way.z) : v2(0, copysignf(1, way.z));
        GridWalk walk = grid_cast(&grid, origin, direction, 100);
        assert_true(grid_is_solid(&grid, walk.cell));
        Vec2 end = glms_vec2_add(origin, glms_vec2_scale(direction, walk.distance));
        assert_near(distance_to_walls(&grid, end), 0, 1e-4);
        for (int step = 0; step < 200 && walk.distance > 0.01f; step++) {
            Vec2 point = glms_vec2_lerp(origin, end, (float)step / 200);
            assert_false(grid_is_solid(&grid, cell_containing(point)));
        }
    }
}

TEST(sight_is_the_same_both_ways) {
    Random random = {2};
    int seen = 0;
    for (int i = 0; i < 5000; i++) {
        Grid grid = random_grid(&random);
        Vec2 a = random_open_point(&random, &grid);
        Vec2 b = random_open_point(&random, &grid);
        assert_int_equal(grid_in_sight(&grid, a, b), grid_in_sight(&grid, b, a));
        seen += grid_in_sight(&grid, a, b);
    }
    assert_between(seen, 500, 2500);
}

TEST(nothing_sees_or_steps_between_walls_that_touch_at_a_corner) {
    Grid grid = {2, 2, (bool[]){false, true, true, false}};
    assert_false(grid_in_sight(&grid, v2(0.5f, 0.5f), v2(1.5f, 1.5f)));
    assert_false(grid_can_step(&grid, (Cell){0, 0}, (Cell){1, 1}));
    grid.solid[1] = false;
    assert_false(grid_can_step(&grid, (Cell){0, 0}, (Cell){1, 1}));
    grid.solid[2] = false;
    assert_true(grid_can_step(&grid, (Cell){0, 0}, (Cell){1, 1}));
}

TEST(a_circle_is_pushed_just_clear_and_otherwise_left_alone) {
    const float radius = 0.3f;
    Random random = {3};
    for (int i = 0; i < 5000; i++) {
        Grid grid = random_grid(&random);
        Vec2 centre = random_open_point(&random, &grid);
        Vec2 pushed = grid_push_out(&grid, centre, radius);
        if (distance_to_walls(&grid, centre) >= radius) {
            assert_near(glms_vec2_distance(pushed, centre), 0, 1e-5);
        } else {
            assert_near(distance_to_walls(&grid, pushed), radius, 1e-3);
        }
    }
}

// As a position read from a file may be, though no walker's ever is.
TEST(a_circle_centred_on_a_walls_face_or_corner_is_pushed_clear) {
    Grid grid = {3, 3, (bool[9]){[0] = true}};
    assert_near(grid_push_out(&grid, v2(1, 0.5f), 0.3f).x, 1.3, 1e-6);
    assert_near(grid_push_out(&grid, v2(0.5f, 1), 0.3f).y, 1.3, 1e-6);
    assert_near(glms_vec2_distance(grid_push_out(&grid, v2(1, 1), 0.3f), v2(1, 1)), 0.3, 1e-6);
}
