// What a frame may cost, counted and not timed.
#include "engine/core/heap.h"
#include "engine/core/random.h"
#include "engine/render/mesh.h"
#include "engine/render/shape.h"
#include "engine/render/simplify.h"
#include "games/tale/rules/level/load.h"
#include "games/tale/view/island/skyline.h"
#include "shell/app_loop.h"
#include "shell/governor.h"
#include "support/testing.h"
#include "tools/scenes/scenes.h"

static App *open_at(const char *scene, Quality quality) {
    Options options = options_defaults();
    options.width = 128;
    options.height = 72;
    options.quality = quality;
    App *app = app_open(&test_arena, &options, true, ARENA_NEW(&test_arena, Error, 1));
    assert_true(app && scene_stage(scene_find(scene), app));
    return app;
}

static RenderCounts play_frames(App *app, int count) {
    RenderCounts counts = {0};
    for (int i = 0; i < count; i++) {
        assert_true(app_frame(app, &(Frame){TICK_SECONDS, 128, 72}));
        counts = renderer_finish(app->devices.renderer);
    }
    return counts;
}

// Only the recording grows, by doubling, which a second of play does seldom.
static void assert_steady(App *app) {
    play_frames(app, 2);
    int allocating = 0;
    for (int i = 0; i < (SANITIZED ? 10 : 60); i++) {
        size_t before = heap_counts().requests;
        play_frames(app, 1);
        allocating += heap_counts().requests > before;
    }
    assert_between(allocating, 0, 2);
}

TEST(a_steady_frame_on_the_island_allocates_nothing) {
    assert_steady(open_at("pack-fight", QUALITY_MEDIUM));
}

TEST(a_steady_frame_in_the_dungeon_allocates_nothing) {
    assert_steady(open_at("dungeon-hunt", QUALITY_MEDIUM));
}

TEST(the_forest_at_high_quality_takes_at_most_300_draw_calls) {
    assert_between(play_frames(open_at("forest", QUALITY_HIGH), 2).draw_calls, 30, 300);
}

TEST(a_coarser_model_keeps_its_shape_with_fewer_triangles) {
    Model model;
    assert_true(model_load(&model, &test_arena, DATA_FOLDER "/models/minotaur.clm", &(Error){0}));
    const ModelPart *part = &model.parts[0];
    uint32_t *indices = ARENA_NEW(&test_arena, uint32_t, part->index_count);
    int count = simplifier_run(simplifier_new(&test_arena, &model, part), 0.03f, indices);
    assert_between(count, 300, 0.5 * part->index_count);
    for (int i = 0; i < part->index_count; i += 97) {
        Vec3 wanted = model.vertices[model.indices[part->first_index + i]].position;
        float nearest = FLT_MAX;
        for (int k = 0; k < count; k++) {
            nearest = glm_min(nearest, vec3_distance(wanted, model.vertices[indices[k]].position));
        }
        assert_between(nearest, 0, 0.4);
    }
}

// A chain shows what works what, however far off it is.
TEST(the_coarsest_chain_keeps_most_of_its_surface) {
    open_at("title", QUALITY_LOW);
    const Shape *chain = shape_load(&test_arena, DATA_FOLDER "/models/chain.clm", &(Error){0});
    float areas[SHAPE_DETAILS] = {0};
    for (int detail = 0; detail < SHAPE_DETAILS; detail++) {
        const uint32_t *indices = chain->indices + chain->runs[0][detail].first_index;
        for (int i = 0; i < chain->runs[0][detail].index_count; i++) {
            const Vertex *vertices = chain->model.vertices;
            Vec3 corner = vertices[indices[i]].position;
            areas[detail] += vec3_norm(
                vec3_cross(vec3_sub(vertices[indices[i - i % 3 + (i + 1) % 3]].position, corner),
                           vec3_sub(vertices[indices[i - i % 3 + (i + 2) % 3]].position, corner)));
        }
        assert_between(areas[detail] / areas[0], 0.7, 1.2);
    }
}

// A level floor of 8 by 8 squares, whose middle point is raised by `bump`.
static Mesh *floor_with(float bump) {
    open_at("title", QUALITY_LOW);
    Mesh *mesh = mesh_new(&test_arena, 4 * 64);
    for (int i = 0; i < 64; i++) {
        Vertex *vertex = mesh_add_patch(mesh, 2, 2);
        for (int k = 0; k < 4; k++) {
            Cell at = {i % 8 + k % 2, i / 8 + k / 2};
            Vec3 point = v3((float)at.x, at.x == 4 && at.y == 4 ? bump : 0, (float)at.y);
            vertex[k] = vertex_make(point, v3(0, 1, 0), v2(point.x, point.z), v4(1, 1, 1, 1));
        }
    }
    return mesh;
}

TEST(a_coarser_floor_keeps_its_outline_its_area_and_a_bump_that_would_show) {
    Mesh *mesh = floor_with(1);
    int first = mesh->index_count;
    mesh_add_coarser(mesh, 0, 0.05f);
    assert_between(mesh->index_count - first, 3 * 32, 0.6 * first);
    float area = 0;
    float highest = 0;
    bool on_edge[9] = {0};
    for (int i = first; i < mesh->index_count; i++) {
        Vec3 point = mesh->vertices[mesh->indices[i]].position;
        Vec3 next = mesh->vertices[mesh->indices[i - i % 3 + (i + 1) % 3]].position;
        area += vec3_cross(point, next).y / 2;
        highest = glm_max(highest, point.y);
        on_edge[(int)point.x] |= point.z == 0;
    }
    assert_near(area, 64, 1e-3);
    assert_near(highest, 1, 0);
    for (int x = 0; x < COUNT_OF(on_edge); x++) {
        assert_true(on_edge[x]);
    }
}

TEST(a_column_hides_what_is_behind_it_and_nothing_beside_above_or_before_it) {
    Skyline *skyline = ARENA_NEW(&test_arena, Skyline, 1);
    skyline_survey(skyline, ARENA_NEW(&test_arena, Terrain, 1), v3(0, 1.6f, 0));
    skyline_add_column(skyline, v3(0, 6, 10), 3);
    assert_true(skyline_hides(skyline, v3(0, 8, 30), 2));
    assert_false(skyline_hides(skyline, v3(9, 8, 30), 2));
    assert_false(skyline_hides(skyline, v3(0, 16, 30), 2));
    assert_false(skyline_hides(skyline, v3(0, 2, 6), 0.5f));
}

TEST(what_the_skyline_hides_is_behind_a_hill) {
    const TaleWorld *world = world_load(&test_arena, OWN_DATA, NULL, NULL, &(Error){0});
    const Terrain *terrain = &world->levels[world->mapped_level].island->terrain;
    Skyline *skyline = ARENA_NEW(&test_arena, Skyline, 1);
    Random random = {1};
    int hidden = 0;
    for (int i = 0; i < 4000; i++) {
        Vec3 point = terrain_ground(terrain, vec3_scale(random_in_ball(&random), 150));
        if (i % 100 == 0) {
            skyline_survey(skyline, terrain, vec3_raised(point, 1.6f));
        } else if (skyline_hides(skyline, vec3_raised(point, 3), 1)) {
            Vec3 top = vec3_raised(point, 3);
            float range = vec3_distance(skyline->eye, top);
            assert_between(
                terrain_ray(terrain, (Ray){skyline->eye, direction_to(skyline->eye, top)}, range),
                0, range);
            hidden++;
        }
    }
    assert_between(hidden, 500, 3900);
}

// A machine whose frames take this long at full size, behind a 60 Hz display.
static float settle(Governor *governor, float full_seconds, int *changes) {
    float scale = 1;
    for (int frame = 0; frame < 60 * 120; frame++) {
        float shown = ceilf(60 * full_seconds * scale * scale) / 60;
        float next = governor_judge(governor, shown, 60, 1);
        *changes += frame > 60 * 60 && next != scale;
        scale = next;
    }
    return scale;
}

TEST(the_render_scale_falls_until_frames_are_on_time_and_rises_when_they_can_be) {
    Governor governor = {0};
    int changes = 0;
    assert_near(settle(&governor, 0.01f, &changes), 1, 0);
    assert_near(settle(&governor, 0.033f, &changes), 2.0 / 3, 1e-6);
    assert_between(changes, 0, 2);
    assert_near(settle(&governor, 0.01f, &changes), 1, 0);
}
