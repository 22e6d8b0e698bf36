// The rules' own trigonometry, rays and random numbers.
#include "engine/core/geometry.h"
#include "engine/core/matrix.h"
#include "engine/core/random.h"
#include "support/testing.h"

TEST(sine_and_cosine_match_the_c_library) {
    for (int step = -7000; step <= 7000; step++) {
        float angle = (float)step / 1000;
        assert_near(exact_sin(angle), sin((double)angle), 1e-6);
        assert_near(exact_cos(angle), cos((double)angle), 1e-6);
    }
    assert_near(exact_sin(0), 0, 0);
}

TEST(arctangent_matches_the_c_library_in_every_quadrant) {
    for (int y = -40; y <= 40; y++) {
        for (int x = -40; x <= 40; x++) {
            assert_near(exact_atan2((float)y, (float)x), atan2(y, x), 1e-6);
        }
    }
}

TEST(angles_turn_the_short_way) {
    assert_near(angle_wrap(370 * DEGREES), 10 * DEGREES, 1e-6);
    assert_near(angle_wrap(-190 * DEGREES), 170 * DEGREES, 1e-6);
    assert_near(angle_approach(175 * DEGREES, -160 * DEGREES, 10 * DEGREES), -175 * DEGREES, 1e-6);
    assert_near(angle_approach(0.1f, 0.2f, 1), 0.2, 1e-6);
    assert_near(angle_lerp(170 * DEGREES, -170 * DEGREES, 0.25f), 175 * DEGREES, 1e-6);
}

TEST(yaw_runs_from_plus_z_toward_plus_x) {
    Vec3 origin = v3(0, 0, 0);
    assert_at(direction_of(0, 0), v3(0, 0, 1), 1e-6);
    assert_at(direction_of(PI / 2, 30 * DEGREES), v3(sqrtf(0.75f), 0.5f, 0), 1e-6);
    assert_near(yaw_to(origin, v3(3, 9, 3)), 45 * DEGREES, 1e-6);
    assert_near(pitch_to(origin, v3(3, 5, 4)), 45 * DEGREES, 1e-6);
    assert_at(vec3_turned(v3(1, 2, 3), PI / 2), v3(3, 2, -1), 1e-5);
    assert_at(transform_point(placement(v3(10, 0, 0), PI / 2, 2), v3(1, 2, 3)), v3(16, 4, -2),
              1e-5);
}

static Ray northward_from(float x, float y, float z) {
    return (Ray){v3(x, y, z), v3(0, 0, -1)};
}

TEST(a_ray_meets_a_sphere_at_its_near_side) {
    Sphere sphere = {v3(0, 0, 0), 5};
    assert_near(ray_sphere(northward_from(3, 0, 10), sphere), 6, 1e-5);
    assert_near(ray_sphere(northward_from(0, 0, 1), sphere), 0, 0);
    assert_true(ray_sphere(northward_from(5.01f, 0, 10), sphere) == RAY_MISS);
    assert_true(ray_sphere(northward_from(0, 0, -6), sphere) == RAY_MISS);
}

TEST(a_ray_meets_a_box_and_a_cylinder_only_within_their_height) {
    Vec3 low = v3(-1, 0, -1);
    Vec3 high = v3(1, 2, 1);
    assert_near(ray_box(northward_from(0.9f, 1, 4), low, high), 3, 1e-6);
    assert_true(ray_box(northward_from(0, 2.01f, 4), low, high) == RAY_MISS);
    assert_near(ray_cylinder(northward_from(0.6f, 1, 4), v3(0, 0, 0), 1, 2), 3.2, 1e-5);
    assert_true(ray_cylinder(northward_from(0, 2.01f, 4), v3(0, 0, 0), 1, 2) == RAY_MISS);
    assert_near(ray_cylinder((Ray){v3(0.5f, 5, 0), v3(0, -1, 0)}, v3(0, 0, 0), 1, 2), 3, 1e-6);
}

TEST(a_ray_meets_a_triangle_from_either_side_and_only_inside_it) {
    Vec3 a = v3(0, 0, 0);
    Vec3 b = v3(2, 0, 0);
    Vec3 c = v3(0, 2, 0);
    assert_near(ray_triangle(northward_from(0.9f, 0.9f, 7), a, b, c), 7, 1e-6);
    assert_near(ray_triangle(northward_from(0.9f, 0.9f, 7), a, c, b), 7, 1e-6);
    assert_true(ray_triangle(northward_from(1.1f, 1.1f, 7), a, b, c) == RAY_MISS);
    assert_true(ray_triangle(northward_from(0.5f, 0.5f, -1), a, b, c) == RAY_MISS);
}

// The upper halves of SplitMix64's first outputs from the seed 0.
TEST(the_random_stream_is_splitmix64) {
    Random random = {0};
    assert_int_equal(random_next(&random), 0xE220A839);
    assert_int_equal(random_next(&random), 0x6E789E6A);
    assert_int_equal(random_next(&random), 0x06C45D18);
}

TEST(random_numbers_fill_their_range_evenly) {
    Random random = {1};
    int counts[6] = {0};
    for (int i = 0; i < 60000; i++) {
        counts[random_below(&random, COUNT_OF(counts))]++;
        assert_between(random_between(&random, -2, 3), -2, 3);
    }
    for (int i = 0; i < COUNT_OF(counts); i++) {
        assert_near(counts[i], 10000, 400);
    }
}

TEST(a_random_cone_is_filled_to_its_edge_and_no_farther) {
    Random random = {2};
    Vec3 axis = direction_of(1, 0.5f);
    double widest = 0;
    for (int i = 0; i < 10000; i++) {
        widest = fmax(widest, acos((double)vec3_dot(axis, random_in_cone(&random, axis, 0.2f))));
    }
    assert_between(widest, 0.19, 0.2001);
}
