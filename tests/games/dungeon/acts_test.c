// How the dungeon's characters make do with models that lack clips.
#include "engine/core/matrix.h"
#include "games/dungeon/view/characters.h"
#include "support/testing.h"

static Model model_named(const char *name) {
    Model model;
    assert_true(model_load(&model, &test_arena, data_path(OWN_DATA, "models/%s.clm", name).text,
                           &(Error){0}));
    return model;
}

static Vec3 head_at(const Model *model, Act act, float time) {
    return transform_point(mime_apply(act_mime(model, act, time), glms_mat4_identity()),
                           v3(0, 1, 0));
}

TEST(a_model_without_bones_bobs_and_leans_into_its_run) {
    Model coin = model_named("coin");
    float lowest = FLT_MAX;
    float highest = 0;
    for (int tick = 0; tick < 60; tick++) {
        Vec3 head = head_at(&coin, ACT_RUN, (float)tick / 60);
        lowest = glm_min(lowest, head.y);
        highest = glm_max(highest, head.y);
        assert_between(head.z, 0.15, 0.35);
    }
    assert_between(highest - lowest, 0.2, 0.6);
    assert_between(head_at(&coin, ACT_DEFEAT, 5).y, 0, 0.5);
    for (Act act = ACT_IDLE; act < ACT_COUNT; act++) {
        assert_int_equal(act_clip(&coin, act), -1);
        assert_true(vec3_distance(head_at(&coin, act, 0.3f), v3(0, 1, 0)) > 0.01f);
        assert_at(head_at(&coin, act, MIME_SECONDS + 1), head_at(&coin, act, 1), 1e-4);
    }
}

TEST(another_gait_stands_in_for_a_gait_and_the_rest_is_mimed_over_idle) {
    Model hero = model_named("hero");
    assert_int_equal(act_clip(&hero, act_named("flee")), model_find_clip(&hero, "run"));
    assert_at(head_at(&hero, ACT_FLEE, 0.3f), v3(0, 1, 0), 0);
    assert_int_equal(act_clip(&hero, ACT_DIE), model_find_clip(&hero, "idle"));
    assert_between(head_at(&hero, ACT_DIE, 1).y, 0, 0.7);
}

// How far the fallen hero reaches past the walls of a cell that has them all round.
static float depth_in_walls(const Model *hero, Vec3 feet, float yaw) {
    Pose pose;
    pose_compute(&pose, hero, &(Animator){{act_clip(hero, ACT_DEFEAT), 9}});
    float depth = 0;
    for (int i = 0; i < hero->vertex_count; i++) {
        Vec3 local = vec3_scale(pose_vertex_position(&pose, &hero->vertices[i]), CHARACTER_SCALE);
        Vec3 offset =
            vec3_sub(vec3_add(feet, vec3_turned(local, yaw)), dungeon_centre((Cell){0, 0}));
        depth = glm_max(depth, glm_max(fabsf(offset.x), fabsf(offset.z)) - DUNGEON_CELL / 2);
    }
    return depth;
}

TEST(the_beaten_hero_lies_clear_of_the_walls_whichever_way_he_falls) {
    Model hero = model_named("hero");
    Grid cell = {1, 1, &(bool){false}};
    Vec3 in_the_corner = v3(HERO_RADIUS, 0, HERO_RADIUS);
    assert_between(depth_in_walls(&hero, in_the_corner, 0), 0.3, 1);
    for (int turn = 0; turn < 16; turn++) {
        float yaw = TAU * (float)turn / 16;
        assert_between(depth_in_walls(&hero, hero_resting_place(&cell, in_the_corner, yaw), yaw), 0,
                       0.02);
    }
}
