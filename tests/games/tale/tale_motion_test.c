// What the eye would catch in motion: the Minotaur's hooves, and Mark's view as he falls.
#include "games/tale/rules/actors/minotaur.h"
#include "games/tale/rules/mark.h"
#include "games/tale/view/downfall.h"
#include "support/tale_stage.h"

// How fast the lowest point of him moves over the ground while it touches it, as a share of
// `speed`.
static float slip_of(const Rig *rig, MinotaurClip clip, float speed) {
    const Model *model = &rig->model;
    float slip = 0;
    int touches = 0;
    for (int tick = 0; (float)tick * TICK_SECONDS < rig_seconds(rig, clip); tick++) {
        Pose poses[2];
        for (int i = 0; i < 2; i++) {
            ClipTime moment = {rig->clips[clip], (float)(tick + i) * TICK_SECONDS, true};
            pose_compute(&poses[i], model, &(Animator){.current = moment});
        }
        const Vertex *sole = model->vertices;
        for (const Vertex *vertex = sole; vertex < model->vertices + model->vertex_count;
             vertex++) {
            sole = pose_vertex_position(poses, vertex).y < pose_vertex_position(poses, sole).y
                       ? vertex
                       : sole;
        }
        Vec3 from = pose_vertex_position(&poses[0], sole);
        Vec3 to = vec3_add(pose_vertex_position(&poses[1], sole), v3(0, 0, speed * TICK_SECONDS));
        if (glm_max(from.y, to.y) < 0.02f) {
            slip += flat_distance(from, to) / TICK_SECONDS;
            touches++;
        }
    }
    assert_true(touches > 10);
    return slip / (float)touches / speed;
}

TEST(his_hooves_stay_where_he_plants_them) {
    const TaleWorld *world = stage_world();
    float walking =
        slip_of(stage_rig(&MINOTAUR), MINOTAUR_CLIP_WALK, world->tuning.minotaur.walk_speed);
    float running =
        slip_of(stage_rig(&MINOTAUR), MINOTAUR_CLIP_RUN, world->tuning.minotaur.run_speed);

    assert_true(walking < 0.15f && running < 0.15f);
    assert_true(
        slip_of(stage_rig(&MINOTAUR), MINOTAUR_CLIP_WALK, world->tuning.minotaur.run_speed) > 0.5f);
}

TEST(mark_is_thrown_clear_of_a_leap_and_sees_who_made_it) {
    for (int side = 0; side < 4; side++) {
        Stage *stage = stage_plain(DIFFICULTY_NORMAL);
        stage->minotaur->yaw = PI / 2 * (float)side;
        stage_confront(stage, 4, 0);
        for (int tick = 0; tick < 10 * TICKS_PER_SECOND && stage->state->phase == PHASE_PLAY;
             tick++) {
            stage_step(stage);
        }
        assert_int_equal(stage->mark->last_harm, HARM_LEAP);
        Viewpoint standing = {mark_eye(stage->mark), stage->mark->yaw, .field_of_view = 1};
        Viewpoint first = downfall_viewpoint(standing, stage->state, stage->world, 0);
        Viewpoint last = downfall_viewpoint(standing, stage->state, stage->world, 2);
        Camera camera = camera_make(last, 16.0f / 9);
        assert_true(vec3_distance(first.eye, standing.eye) < 0.01f);
        assert_true(flat_distance(last.eye, stage->minotaur->feet) > 5);
        assert_true(camera_sees(&camera, (Sphere){vec3_raised(stage->minotaur->feet, 2), 0}));
    }
}
