// glTF's nodes, skins and animations.
#include "engine/core/buffer.h"
#include "support/gltf_kit.h"

#define TRIANGLE "'meshes':[{'primitives':[{'attributes':{'POSITION':0}}]}]"
#define SKINNED                                                                                    \
    "'meshes':[{'primitives':[{'attributes':{'POSITION':0,'JOINTS_0':2,'WEIGHTS_0':3}}]}]"

TEST(a_mesh_named_like_its_bone_stays_whole) {
    Model model = imported(TEST_MODELS "same-name.gltf");
    Model control = imported(TEST_MODELS "same-name-control.gltf");
    assert_int_equal(model.bone_count, 1);
    Extent extent = pose_standing_extent(&model);
    assert_near(extent.high.y - extent.low.y, 1.5, 1e-4);
    for (int i = 0; i < model.index_count; i++) {
        assert_at(corner_in_clip(&model, i, 0, 0.7f), corner_in_clip(&control, i, 0, 0.7f), 0);
    }
}

TEST(bones_of_one_name_move_apart_and_clips_get_names_of_their_own) {
    kit_begin();
    KIT_FLOATS("SCALAR", 0, 1);
    KIT_FLOATS("VEC3", 0, 0, 0, 0, 0, 2);
    kit_clip(1, "translation", "'input':2,'output':3");
    kit_clip(0, "translation", "'input':2,'output':3");
    kit_empty_clip("go4");
    kit_empty_clip("go");
    kit_empty_clip("go");
    kit_empty_clip("go5");
    Model model =
        imported(KIT_FINISH("'nodes':[{'name':'leg','mesh':0},{'name':'leg','mesh':0}]", TRIANGLE));
    assert_at(corner_in_clip(&model, 0, 0, 1), v3(0, 0, 0), 1e-6);
    assert_at(corner_in_clip(&model, 3, 0, 1), v3(0, 0, 2), 1e-6);
    const char *names[] = {"clip1", "clip2", "go4", "go", "go5", "go56"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_string_equal(model.clips[i].name, names[i]);
    }
}

TEST(joints_that_move_no_vertex_do_not_count_against_the_limit) {
    Model model = imported(TEST_MODELS "65-joints.gltf");
    assert_near(pose_standing_extent(&model).high.y, 1.5, 1e-5);
    assert_mentions(import_warnings(), "those that move no vertex are left out");
    assert_mentions(import_warnings(), "b64");
}

// A chain of joints, each a metre above the last, whose last is the muzzle. The first `weighted`
// each move a triangle, and a clip lifts the first joint by 2 m.
static const char *chain(int count, int weighted) {
    kit_begin();
    float *joints = ARENA_NEW(&test_arena, float, 12 * weighted);
    float *weights = ARENA_NEW(&test_arena, float, 12 * weighted);
    float *positions = ARENA_NEW(&test_arena, float, 9 * weighted);
    for (int i = 0; i < 3 * weighted; i++) {
        int joint = i / 3;
        joints[4 * i] = (float)joint;
        weights[4 * i] = positions[3 * i + i % 3] = 1;
    }
    kit_store("VEC4", GLTF_UBYTE, "", joints, 12 * weighted);
    kit_store("VEC4", GLTF_FLOAT, "", weights, 12 * weighted);
    kit_store("VEC3", GLTF_FLOAT, "", positions, 9 * weighted);
    KIT_FLOATS("SCALAR", 0, 1);
    KIT_FLOATS("VEC3", 0, 1, 0, 0, 3, 0);
    Buffer json = {0};
    buffer_print(&json, "'nodes':[");
    for (int i = 0; i < count - 1; i++) {
        buffer_print(&json, "{'translation':[0,1,0],'children':[%d]},", i + 1);
    }
    buffer_print(
        &json,
        "{'name':'muzzle','translation':[0,1,0]},{'mesh':0,'skin':0}],'skins':[{'joints':[0");
    for (int i = 1; i < count; i++) {
        buffer_print(&json, ",%d", i);
    }
    buffer_print(
        &json,
        "]}],'meshes':[{'primitives':[{'attributes':{'POSITION':4,'JOINTS_0':2,'WEIGHTS_0':3}}]}]");
    kit_clip(0, "translation", "'input':5,'output':6");
    const char *path = KIT_FINISH((char *)json.data);
    buffer_release(&json);
    return path;
}

TEST(a_long_skeleton_keeps_the_joints_that_matter_and_a_short_one_keeps_all) {
    Model model = imported(chain(70, 52));
    assert_int_equal(model.bone_count, 53);
    assert_at(corner_in_clip(&model, 3 * 51, 0, 1), v3(1, 54, 0), 1e-3);
    Pose pose;
    pose_compute(&pose, &model, &(Animator){.current = {0, 1}});
    assert_at(pose_bone_position(&pose, &model, model_find_bone(&model, "muzzle")), v3(0, 72, 0),
              1e-3);
    assert_int_equal(imported(chain(64, 3)).bone_count, 64);
    assert_string_equal(import_warnings(), "");
    assert_mentions(import_refusal(chain(70, 65)), "more than 64 bones");
}

TEST(a_skin_needs_no_inverse_bind_matrices) {
    Model model = imported(TEST_MODELS "noibm.gltf");
    assert_int_equal(model.bone_count, 2);
    assert_at(pose_standing_extent(&model).high, v3(1, 2, 1), 1e-5);
}

static void begin_with_two_joints(void) {
    kit_begin();
    KIT_STORE("VEC4", GLTF_UBYTE, "", 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0);
    KIT_FLOATS("VEC4", 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0);
}

#define SHIFT(x, y, z) 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, x, y, z, 1

TEST(two_skins_may_bind_the_same_joints_differently_and_their_own_nodes_do_not_count) {
    begin_with_two_joints();
    KIT_FLOATS("MAT4", SHIFT(0, 0, 0), SHIFT(0, -1, 0));
    KIT_FLOATS("MAT4", SHIFT(5, 0, 0), SHIFT(0, 0, 7));
    KIT_FLOATS("SCALAR", 0, 1);
    KIT_FLOATS("VEC3", 0, 1, 0, 0, 3, 0);
    kit_clip(1, "translation", "'input':6,'output':7");
    Model model =
        imported(KIT_FINISH("'nodes':[{'children':[1]},{'translation':[0,1,0]},"
                            "{'mesh':0,'skin':0,'translation':[50,0,0]},{'mesh':0,'skin':1}]",
                            "'skins':[{'joints':[0,1],'inverseBindMatrices':4},"
                            "{'joints':[0,1],'inverseBindMatrices':5}]",
                            SKINNED));
    assert_at(corner_in_clip(&model, 0, 0, 1), v3(0, 0, 0), 1e-5);
    assert_at(corner_in_clip(&model, 2, 0, 1), v3(0, 3, 0), 1e-5);
    assert_at(corner_in_clip(&model, 3, 0, 1), v3(5, 0, 0), 1e-5);
    assert_at(corner_in_clip(&model, 5, 0, 1), v3(0, 4, 7), 1e-5);
}

TEST(a_rigid_part_follows_its_joint_or_its_own_track_beside_a_skin) {
    begin_with_two_joints();
    KIT_FLOATS("MAT4", SHIFT(0, 0, 0), SHIFT(0, -9, 0)); // not where the joint rests
    KIT_FLOATS("SCALAR", 0, 1);
    KIT_FLOATS("VEC3", 0, 1, 0, 0, 3, 0);
    kit_clip(1, "translation", "'input':5,'output':6");
    kit_clip(4, "translation", "'input':5,'output':6");
    Model model =
        imported(KIT_FINISH("'nodes':[{'children':[1]},{'translation':[0,1,0],'children':[3]},"
                            "{'mesh':0,'skin':0},{'mesh':1,'translation':[4,0,0]},{'mesh':1}]",
                            "'skins':[{'joints':[0,1],'inverseBindMatrices':4}]",
                            "'meshes':[{'primitives':[{'attributes':{'POSITION':0,'JOINTS_0':2,"
                            "'WEIGHTS_0':3}}]},{'primitives':[{'attributes':{'POSITION':0}}]}]"));
    assert_int_equal(model.bone_count, 3);
    assert_at(corner_in_clip(&model, 3, -1, 0), v3(4, 1, 0), 1e-5);
    assert_at(corner_in_clip(&model, 3, 0, 1), v3(4, 3, 0), 1e-5);
    assert_at(corner_in_clip(&model, 6, 1, 1), v3(0, 3, 0), 1e-5);
}

TEST(of_more_than_four_weights_the_strongest_are_kept) {
    kit_begin();
    KIT_STORE("VEC4", GLTF_UBYTE, "", 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3);
    KIT_FLOATS("VEC4", 0.1f, 0.2f, 0.1f, 0.05f, 1, 0, 0, 0, 1, 0, 0, 0);
    KIT_STORE("VEC4", GLTF_USHORT, "", 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    KIT_FLOATS("VEC4", 0.55f, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    Model model = imported(KIT_FINISH(
        "'nodes':[{},{},{},{},{},{'mesh':0,'skin':0}]", "'skins':[{'joints':[0,1,2,3,4]}]",
        "'meshes':[{'primitives':[{'attributes':{'POSITION':0,'JOINTS_0':2,'WEIGHTS_0':3,"
        "'JOINTS_1':4,'WEIGHTS_1':5}}]}]"));
    assert_memory_equal(model.vertices[0].bones, ((uint8_t[]){4, 1, 0, 2}), 4);
    assert_memory_equal(model.vertices[0].weights, ((uint8_t[]){147, 54, 27, 27}), 4);
    assert_mentions(import_warnings(), "more than 4 bones");
}

TEST(each_kind_of_curve_is_followed) {
    kit_begin();
    KIT_FLOATS("SCALAR", 1, 3);
    KIT_FLOATS("VEC3", 0, 2, 0, 0, 6, 0);
    KIT_FLOATS("VEC3", 9, 9, 9, 0, 2, 0, 1, 0, 0, 0, 0, 2, 0, 6, 0, 9, 9, 9);
    KIT_FLOATS("VEC4", 0, 0, 0, 1, 0, 0, -0.96592583f, -0.25881905f); // 150 degrees, negated
    kit_clip(0, "translation", "'input':2,'output':3");
    kit_clip(0, "translation", "'input':2,'output':3,'interpolation':'STEP'");
    kit_clip(0, "translation", "'input':2,'output':4,'interpolation':'CUBICSPLINE'");
    kit_clip(0, "rotation", "'input':2,'output':5");
    Model model = imported(KIT_FINISH("'nodes':[{'mesh':0}]", TRIANGLE));
    assert_near(model.clips[0].seconds, 3, 0);
    assert_at(corner_in_clip(&model, 0, 0, 0.5f), v3(0, 2, 0), 1e-5); // held before the first key
    assert_at(corner_in_clip(&model, 0, 0, 1.5f), v3(0, 3, 0), 1e-5);
    assert_at(corner_in_clip(&model, 0, 1, 2.99f), v3(0, 2, 0), 1e-5);
    assert_at(corner_in_clip(&model, 0, 1, 3), v3(0, 6, 0), 1e-5);
    assert_at(corner_in_clip(&model, 0, 2, 1.5f), v3(0.28125f, 2.625f, -0.1875f), 1e-5);
    assert_at(corner_in_clip(&model, 1, 3, 1.4f), v3(sqrtf(0.75f), 0.5f, 0), 1e-4);
}

TEST(a_part_turns_rightly_under_a_stretched_node_and_may_start_at_no_size) {
    kit_begin();
    KIT_FLOATS("SCALAR", 0, 1);
    KIT_FLOATS("VEC4", 0, 0, 0, 1, 0, 0, 0.38268343f, 0.92387953f);
    KIT_FLOATS("VEC3", 0, 0, 0, 2, 2, 2);
    kit_clip(1, "rotation", "'input':2,'output':3");
    kit_clip(2, "scale", "'input':2,'output':4");
    Model model = imported(KIT_FINISH(
        "'nodes':[{'scale':[-3,1,1],'children':[1]},{'mesh':0},{'mesh':0,'scale':[0,0,0]}]",
        TRIANGLE));
    assert_at(corner_in_clip(&model, 1, 0, 1), v3(-3 * sqrtf(0.5f), sqrtf(0.5f), 0), 1e-5);
    assert_at(corner_in_clip(&model, 4, 0, 1), v3(0, 0, 0), 1e-5);
    assert_at(corner_in_clip(&model, 4, 1, 1), v3(2, 0, 0), 1e-5);
}

TEST(a_clip_of_morph_targets_is_named_as_left_out) {
    kit_begin();
    KIT_FLOATS("SCALAR", 0, 1);
    kit_clip(0, "weights", "'input':2,'output':2");
    Model model = imported(KIT_FINISH("'nodes':[{'mesh':0}]", TRIANGLE));
    assert_int_equal(model.clip_count, 0);
    assert_mentions(import_warnings(), "morph targets");
}
