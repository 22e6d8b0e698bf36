// What the importer makes of models: small ones written here, and other people's.
#include "support/gltf_kit.h"
#include "tools/import/adjust.h"

#include "engine/core/matrix.h"
#include <stb/stb_image.h>
#include <string.h>

TEST(polygons_become_triangles_with_normals_and_lines_are_left_out) {
    Model model = imported(test_text_file("v 0 0 0\nv 2 0 0\nv 2 1 0\nv 0 1 0\nv 5 5 5\n"
                                          "vt 0 0\nvt 1 0\nvt 1 0.25\nvt 0 0.25\n"
                                          "f 1/1 2/2 3/3 4/4\nl 1 5\n"));
    assert_int_equal(model.index_count, 6);
    assert_mentions(import_warnings(), "points and lines are left out");
    for (int i = 0; i < model.index_count; i++) {
        const Vertex *vertex = &model.vertices[model.indices[i]];
        assert_at(facing_of(&model, i / 3 * 3), v3(0, 0, 1), 1e-6);
        assert_at(vertex_normal(vertex), v3(0, 0, 1), 1e-6);
        assert_near(vertex->uv.y, 1 - vertex->position.y / 4, 1e-6); // an image's top row is first
    }
}

static ModelPart part_of_obj(const char *heading, const char *material) {
    Path obj = path_format("%smtllib tile.mtl\nusemtl clay\nv 0 0 0\nv 1 0 0\nv 1 1 0\nf 1 2 3\n",
                           heading);
    Path mtl = path_format("newmtl clay\n%s", material);
    test_put(kit_folder(), "tile.obj", (Bytes){(uint8_t *)obj.text, strlen(obj.text)});
    test_put(kit_folder(), "tile.mtl", (Bytes){(uint8_t *)mtl.text, strlen(mtl.text)});
    return imported(path_format("%s/tile.obj", kit_folder()).text).parts[0];
}

TEST(an_obj_has_holes_glass_and_glow_and_sharp_pixels_if_it_is_from_blockbench) {
    kit_begin();
    kit_picture("holed.png", 2, (uint32_t[]){0xFF0000FF, 0x00FF0000});
    kit_picture("solid.png", 2, (uint32_t[]){0xFFFFFFFF, 0x000000FF});
    kit_picture("clear.png", 2, (uint32_t[]){0xFF000000, 0x00FF0000});
    ModelPart part = part_of_obj("# Made in Blockbench 4.10\n", "map_Kd holed.png\n");
    assert_true(part.alpha == ALPHA_CUTOUT && part.maps[MODEL_MAP_COLOUR].sampling.sharp);
    part = part_of_obj("", "map_Kd solid.png\nmap_Ke solid.png\nmap_Bump holed.png\n");
    assert_true(part.alpha == ALPHA_OPAQUE && !part.maps[MODEL_MAP_COLOUR].sampling.sharp);
    assert_true(part.maps[MODEL_MAP_EMISSIVE].size > 0 && part.emissive.x == 1);
    assert_mentions(import_warnings(), "holed.png is left out");
    assert_int_equal(part_of_obj("", "map_Kd clear.png\n").alpha, ALPHA_OPAQUE);
    assert_int_equal(part_of_obj("", "map_Kd clear.png\nmap_d solid.png\n").alpha, ALPHA_CUTOUT);
    assert_int_equal(part_of_obj("", "d 0.4\n").alpha, ALPHA_BLENDED);
}

// DirectX's text format: a triangle on an arm, on a shoulder that moves but weighs on no vertex.
static const char JOINTED[] =
    "xof 0303txt 0032\n"
    "Frame shoulder { Frame arm { } }\n"
    "Frame body { Mesh { 3; 1;0;0;, 2;0;0;, 1;1;0;; 1; 3;0,1,2;;\n"
    "  SkinWeights { \"arm\"; 3; 0;1;2; 1;1;1; 1;0;0;0; 0;1;0;0; 0;0;1;0; 0;0;0;1;; } } }\n"
    "AnimTicksPerSecond { 10; }\n"
    "AnimationSet shrug { Animation { { shoulder }\n"
    "  AnimationKey { 2; 2; 0;3;0;0;0;;, 20;3;0;4;0;;; } } }\n";

TEST(a_node_above_a_bone_is_folded_into_it_with_its_animation) {
    Model model = imported(test_text_file(JOINTED));
    assert_int_equal(model.bone_count, 1);
    int clip = model_find_clip(&model, "shrug");
    assert_near(model.clips[clip].seconds, 2, 1e-6);
    Pose pose;
    pose_compute(&pose, &model, &(Animator){.current = {clip, 0.5f, false}});
    for (int i = 0; i < model.vertex_count; i++) {
        assert_at(pose_vertex_position(&pose, &model.vertices[i]),
                  vec3_raised(model.vertices[i].position, 1), 1e-5);
    }
}

TEST(rigid_parts_move_with_the_nodes_that_hold_them) {
    Model model =
        imported(test_text_file("xof 0303txt 0032\n"
                                "Frame lid { Mesh { 3; 1;0;0;, 2;0;0;, 1;1;0;; 1; 3;0,1,2;; } }\n"
                                "AnimTicksPerSecond { 10; }\n"
                                "AnimationSet lift { Animation { { lid }\n"
                                "  AnimationKey { 2; 2; 0;3;0;0;0;;, 20;3;0;4;0;;; } } }\n"));
    Pose pose;
    pose_compute(&pose, &model, &(Animator){.current = {model_find_clip(&model, "lift"), 1}});
    assert_at(pose_vertex_position(&pose, model.vertices), vec3_raised(model.vertices->position, 2),
              1e-5);
}

TEST(an_fbx_is_in_centimetres_and_keeps_a_pre_rotation_in_its_clips) {
    Model model = imported(TEST_MODELS "arm.fbx");
    assert_at(corner_in_clip(&model, 0, -1, 0), v3(0, 2, 0), 1e-4);
    assert_at(corner_in_clip(&model, 0, 0, 0), v3(0, 2, 0), 1e-4);
    assert_at(corner_in_clip(&model, 0, 0, 1), v3(-1, 1, 0), 1e-4);
}

TEST(a_mesh_named_like_its_frame_is_moved_once) {
    Model model = imported(test_text_file(
        "xof 0303txt 0032\n"
        "Frame lid { Frame lid { Mesh { 3; 1;0;0;, 2;0;0;, 1;1;0;; 1; 3;0,1,2;; } } }\n"
        "AnimTicksPerSecond { 10; }\n"
        "AnimationSet lift { Animation { { lid }\n"
        "  AnimationKey { 2; 2; 0;3;0;0;0;;, 20;3;0;4;0;;; } } }\n"));
    assert_int_equal(model.bone_count, 1);
    assert_at(corner_in_clip(&model, 0, 0, 1), vec3_raised(corner_of(&model, 0), 2), 1e-5);
}

TEST(a_moved_model_plays_its_clips_as_before) {
    Model before = imported(DATA_FOLDER "/models/hunter.clm");
    Model after = imported(DATA_FOLDER "/models/hunter.clm");
    assert_true(model_rename_clips(&after, &test_arena, (Renaming[]){{"run", "a"}, {"run", "b"}}, 2,
                                   &(Error){0}));
    model_move(&after, 3, glms_quatv(1, v3(0, 1, 0)), v3(1, 2, 3));
    Pose old;
    Pose moved;
    pose_compute(&old, &before, &(Animator){.current = {model_find_clip(&before, "run"), 0.2f}});
    pose_compute(&moved, &after, &(Animator){.current = {model_find_clip(&after, "b"), 0.2f}});
    for (int i = 0; i < before.vertex_count; i++) {
        assert_at(pose_vertex_position(&moved, &after.vertices[i]),
                  transform_point(placement(v3(1, 2, 3), 1, 3),
                                  pose_vertex_position(&old, &before.vertices[i])),
                  1e-3);
    }
}

TEST(each_of_the_games_models_nearly_fills_its_role) {
    for (const Role *role = ROLES; role->name; role++) {
        Path path = data_path(OWN_DATA, "models/%s.clm", role->name);
        Model model;
        if (model_load(&model, &test_arena, path.text, &(Error){0})) {
            float radius = model_bounds(&model).radius;
            model_fit(&model, role, 1);
            assert_between(model_bounds(&model).radius / radius, 0.8, 1.25);
            assert_near(pose_standing_extent(&model).low.y, role->bottom, 1e-4);
        } else {
            assert_mentions("wall tree pine rock", role->name); // each stands for several
        }
    }
}

TEST(what_is_no_model_is_refused_by_name) {
    const char *paths[] = {test_text_file(""), test_text_file("Dear Ivy,\n"),
                           test_text_file("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 9\n"),
                           test_text_file("v 0 0 0\nv 1 0 0\nv 0 1 0\nl 1 2 3\n"), "unicorn.glb"};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        import_refusal(paths[i]);
    }
}

static const struct {
    const char *name;
    int triangles, bones, clips, textures;
} PUBLIC_MODELS[] = {
    {"obj/spider.obj", 1368, 0, 0, 4},       {"obj/regr01.obj", 2710},
    {"obj/concave_polygon.obj", 64},         {"obj/box_mat_with_spaces.obj", 12},
    {"obj/cube_mtllib_after_g.obj", 12},     {"obj/mtl_different_folder.obj", 12},
    {"skinned/Testwuson.X", 3732, 37, 3},    {"skinned/man.mdl", 190, 8, 6, 3},
    {"skinned/RiggedSimple.glb", 188, 2, 1}, {"skinned/Fox.glb", 576, 24, 3, 1},
};

// A wrong bind matrix would tear the mesh apart.
static void assert_clips_play(const Model *model) {
    Sphere bounds = model_bounds(model);
    for (int clip = 0; clip < model->clip_count; clip++) {
        Pose pose;
        pose_compute(&pose, model, &(Animator){.current = {clip, model->clips[clip].seconds / 2}});
        for (int i = 0; i < model->vertex_count; i++) {
            assert_at(pose_vertex_position(&pose, &model->vertices[i]), bounds.centre,
                      2 * bounds.radius);
        }
    }
}

TEST(public_models_have_their_published_counts) {
    for (int i = 0; i < COUNT_OF(PUBLIC_MODELS); i++) {
        Model model = imported(test_outside(PUBLIC_MODELS[i].name).text);
        assert_int_equal(model.index_count / 3, PUBLIC_MODELS[i].triangles);
        assert_int_equal(model.bone_count, PUBLIC_MODELS[i].bones);
        assert_int_equal(model.clip_count, PUBLIC_MODELS[i].clips);
        int textures = 0;
        for (int part = 0; part < model.part_count; part++) {
            textures += model.parts[part].maps[MODEL_MAP_COLOUR].size > 0;
        }
        assert_int_equal(textures, PUBLIC_MODELS[i].textures);
        assert_clips_play(&model);
    }
}

TEST(a_public_model_rests_where_its_vertices_are_and_every_vertex_has_a_bone) {
    for (int i = 0; i < COUNT_OF(PUBLIC_MODELS); i++) {
        Model model = imported(test_outside(PUBLIC_MODELS[i].name).text);
        Extent extent = pose_standing_extent(&model);
        Sphere bounds = model_bounds(&model);
        assert_at(glms_vec3_center(extent.low, extent.high), bounds.centre, bounds.radius / 10);
        for (int k = 0; k < model.vertex_count && model.bone_count > 0; k++) {
            assert_true(model.vertices[k].weights[0] > 0);
        }
    }
}

// As render/texture.c decodes it.
static Bytes pixels_of(Path path) {
    Bytes file = test_read(path.text);
    int width = 0;
    int height = 0;
    uint8_t *pixels = stbi_load_from_memory(file.data, (int)file.size, &width, &height, NULL, 4);
    arena_defer(&test_arena, stbi_image_free, pixels);
    assert_true(pixels && width == 200 && height == 32);
    return (Bytes){pixels, (size_t)(4 * width * height)};
}

TEST(each_public_tga_has_the_pixels_of_its_png) {
    static const char *const KINDS[] = {"l", "p", "rgb", "rgba"};
    Path stem = test_outside("tga/200x32");
    for (int i = 0; i < 2 * COUNT_OF(KINDS); i++) {
        Bytes png = pixels_of(path_format("%s_%s.png", stem.text, KINDS[i / 2]));
        Bytes tga = pixels_of(
            path_format("%s_%s_%s.tga", stem.text, KINDS[i / 2], i % 2 ? "bl_rle" : "tl_raw"));
        assert_memory_equal(tga.data, png.data, png.size);
    }
}

TEST(a_half_life_skeleton_keeps_its_hierarchy_and_rests_in_its_bind_pose) {
    Model model = imported(test_outside("skinned/man.mdl").text);
    assert_int_equal(model.bones[model_find_bone(&model, "Neck")].parent,
                     model_find_bone(&model, "Spine"));
    Pose pose;
    pose_compute(&pose, &model, &(Animator){.current.clip = -1});
    for (int i = 0; i < model.vertex_count; i++) {
        assert_at(pose_vertex_position(&pose, &model.vertices[i]), model.vertices[i].position,
                  1e-3);
    }
}
