// The .clm format, and posing.
#include "engine/model/pose.h"
#include "support/testing.h"

#include "engine/core/matrix.h"
#include <string.h>

static Transform turned(float height, float yaw) {
    return (Transform){v3(0, height, 0), glms_quatv(yaw, v3(0, 1, 0)), v3(1, 1, 1)};
}

// One triangle on two bones. In its clip of two seconds, the upper bone turns a quarter round.
static Model *weathervane(void) {
    Model *model = ARENA_NEW(&test_arena, Model, 1);
    *model = (Model){3, 3, 1, 2, 1};
    model->vertices = ARENA_NEW(&test_arena, Vertex, 3);
    model->indices = ARENA_NEW(&test_arena, uint32_t, 3);
    for (int i = 0; i < 3; i++) {
        model->vertices[i] = (Vertex){v3(0, (float)i, 1), .bones = {1}};
        model->indices[i] = (uint32_t)i;
    }
    model->vertices[1].weights[0] = 51;
    model->vertices[2].weights[0] = 255;
    model->parts = ARENA_NEW(&test_arena, ModelPart, 1);
    model->parts[0] = (ModelPart){0, 3, v3(1, 0.5f, 0), .unlit = true, ALPHA_CUTOUT, 0.25f};
    model->parts[0].maps[MODEL_MAP_EMISSIVE] =
        (ModelMap){3,
                   (uint8_t *)text_copy(&test_arena, text_of("png")),
                   {true, true, WRAP_CLAMP, WRAP_MIRROR}};
    model->map_uvs = ARENA_NEW(&test_arena, MapUvs, 3);
    model->map_uvs[1] = (MapUvs){v2(1, 2), v2(3, 4)};
    model->bones = ARENA_NEW(&test_arena, Bone, 2);
    model->bones[0] = (Bone){"post", -1, turned(0, 0), glms_mat4_identity()};
    model->bones[1] = (Bone){"vane", 0, turned(2, 0), glms_translate_make(v3(0, -2, 0))};
    model->clips = ARENA_NEW(&test_arena, Clip, 1);
    model->clips[0] = (Clip){"turn", 2, 2, ARENA_NEW(&test_arena, Transform, 4)};
    Transform frames[] = {turned(0, 0), turned(2, 0), turned(0, 0), turned(2, PI / 2)};
    memcpy(model->clips[0].frames, frames, sizeof frames);
    return model;
}

static Bytes written(Model *model) {
    Error error = {0};
    Bytes file = model_write(model, &test_arena, "out.clm", &error);
    assert_string_equal(error.text, "");
    return file;
}

static void assert_refused(Bytes file, const char *cause) {
    Model model;
    Error error = {0};
    assert_false(model_read(&model, &test_arena, file, "in.clm", &error));
    assert_mentions(error.text, "in.clm");
    assert_mentions(error.text, cause);
}

TEST(a_model_comes_back_as_it_was_saved) {
    Model *saved = weathervane();
    const char *path = test_text_file("");
    Model loaded;
    Error error = {0};
    assert_true(model_save(saved, path, &error) && model_load(&loaded, &test_arena, path, &error));
    assert_memory_equal(loaded.vertices, saved->vertices, 3 * sizeof(Vertex));
    assert_memory_equal(&loaded.bones[1].inverse_bind, &saved->bones[1].inverse_bind, sizeof(Mat4));
    assert_int_equal(loaded.bones[1].parent, 0);
    assert_memory_equal(loaded.clips[0].frames, saved->clips[0].frames, 4 * sizeof(Transform));
    assert_memory_equal(loaded.map_uvs, saved->map_uvs, 3 * sizeof(MapUvs));
    const ModelPart *part = &loaded.parts[0];
    assert_true(part->unlit && part->alpha == ALPHA_CUTOUT && part->cutoff == 0.25f);
    ModelMap map = part->maps[MODEL_MAP_EMISSIVE];
    assert_memory_equal(map.file, "png", 3);
    assert_true(map.sampling.sharp && map.sampling.no_mipmaps);
    assert_true(map.sampling.across == WRAP_CLAMP && map.sampling.down == WRAP_MIRROR);
    assert_int_equal(model_find_bone(&loaded, "vane"), 1);
    assert_int_equal(model_find_clip(&loaded, "turn"), 0);
    assert_int_equal(model_find_clip(&loaded, "spin"), -1);
}

TEST(a_file_that_is_cut_off_anywhere_or_has_any_byte_altered_is_refused) {
    Bytes file = written(weathervane());
    for (size_t i = 0; i < file.size; i++) {
        assert_refused((Bytes){file.data, i}, i < 8 ? "not a Clew model" : "cut off");
        file.data[i] ^= 0x10;
        assert_refused(file, i < 8 ? "not a Clew model" : i < 12 ? "update Clew" : "damaged");
        file.data[i] ^= 0x10;
    }
    assert_refused((Bytes){file.data, file.size + 1}, "damaged");
}

TEST(a_model_of_version_2_is_opaque_and_smooth_and_survives_being_rewritten) {
    Model old;
    Model fresh;
    assert_true(model_load(&old, &test_arena, DATA_FOLDER "/models/idol.clm", &(Error){0}));
    const ModelPart *part = &old.parts[0];
    ModelMap map = part->maps[MODEL_MAP_COLOUR];
    assert_true(map.size > 0 && model_check_maps(&old, "idol", &(Error){0}));
    assert_true(part->alpha == ALPHA_OPAQUE && !part->unlit && !old.map_uvs);
    assert_true(!map.sampling.sharp && map.sampling.across == WRAP_REPEAT);
    assert_true(model_read(&fresh, &test_arena, written(&old), "idol", &(Error){0}));
    assert_memory_equal(fresh.vertices, old.vertices, (size_t)old.vertex_count * sizeof(Vertex));
    assert_memory_equal(fresh.parts[0].maps[MODEL_MAP_COLOUR].file, map.file, (size_t)map.size);
}

TEST(a_packed_body_must_be_the_size_that_its_header_says) {
    enum { SIZE_AT = 12 };
    Bytes file = written(weathervane());
    int size = file.data[SIZE_AT] | file.data[SIZE_AT + 1] << 8;
    int claims[] = {0, 1, size - 1, size + 1, MODEL_MAX_MEGABYTES << 20, INT32_MAX, -1};
    for (int i = 0; i < COUNT_OF(claims); i++) {
        Serial serial = {SERIAL_WRITE, file.data, file.size, SIZE_AT};
        serial_int(&serial, &claims[i], 0, 0);
        Serial sum = {0};
        serial_bytes(&sum, file.data, file.size - sizeof sum.hash);
        serial.offset = sum.offset;
        serial_u64(&serial, &sum.hash);
        assert_refused(file, "damaged");
    }
}

TEST(a_missing_file_is_reported_as_missing) {
    Model model;
    Error error = {0};
    assert_false(model_load(&model, &test_arena, DATA_FOLDER "/models/unicorn.clm", &error));
    assert_mentions(error.text, "unicorn.clm");
    assert_mentions(error.text, "No such file");
}

TEST(a_model_that_could_not_be_read_is_not_written) {
    enum { FAULTS = 10 };
    Model *models[FAULTS];
    for (int i = 0; i < FAULTS; i++) {
        models[i] = weathervane();
    }
    models[0]->indices[2] = 3;
    models[1]->vertices[0].bones[3] = 2;
    models[2]->vertices[0].position.x = NAN;
    models[3]->vertices[0].position.x = 1e30f;
    models[4]->clips[0].frame_count = 1;
    models[5]->clips[0].seconds = 0;
    models[6]->index_count = 2;
    models[7]->bones[1].parent = 1;
    models[8]->parts[0].first_index = 3;
    models[9]->bone_count = models[9]->clip_count = 0;
    for (int i = 0; i < FAULTS; i++) {
        Error error = {0};
        assert_null(model_write(models[i], &test_arena, "out.clm", &error).data);
        assert_mentions(error.text, "not well formed");
    }
}

static Vec3 posed(int vertex, Animator animator) {
    const Model *model = weathervane();
    Pose pose;
    pose_compute(&pose, model, &animator);
    assert_at(pose_bone_position(&pose, model, 1), v3(0, 2, 0), 1e-6);
    return pose_vertex_position(&pose, &model->vertices[vertex]);
}

static Animator at(float seconds, bool loops) {
    return (Animator){.current = {0, seconds, loops}};
}

TEST(a_clip_runs_between_its_frames_and_then_loops_or_holds) {
    Vec3 half_way = v3(sqrtf(0.5f), 2, sqrtf(0.5f));
    assert_at(posed(2, at(0, false)), v3(0, 2, 1), 1e-5);
    assert_at(posed(2, at(1, false)), half_way, 1e-5);
    assert_at(posed(2, at(5, false)), v3(1, 2, 0), 1e-5);
    assert_at(posed(2, at(5, true)), half_way, 1e-5);
    assert_at(posed(2, (Animator){.current = {7, 1, false}}), v3(0, 2, 1), 1e-5);
}

TEST(a_vertex_moves_by_its_weight) {
    assert_at(posed(0, at(2, false)), v3(0, 0, 1), 1e-5);
    assert_at(posed(1, at(2, false)), v3(0.2f, 1, 0.8f), 1e-5);
}

TEST(a_new_clip_fades_in_over_the_last) {
    Animator animator = at(2, false);
    animator_loop(&animator, 0);
    assert_near(animator.current.time, 2, 0);
    animator_start(&animator, -1, false);
    assert_at(posed(2, animator), v3(1, 2, 0), 1e-5);
    Animator before = animator;
    animator_advance(&animator, 0.2f);
    assert_at(posed(2, animator), v3(0, 2, 1), 1e-5);
    assert_at(posed(2, animator_between(&before, &animator, 0.5f)), posed(2, at(1, false)), 1e-5);
}
