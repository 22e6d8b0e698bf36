// glTF's meshes, and how its files are put together.
#include "support/gltf_kit.h"

#include <string.h>

#define TRIANGLE "'meshes':[{'primitives':[{'attributes':{'POSITION':0}}]}]"
#define ONE_NODE "'nodes':[{'mesh':0}]"

static Model primitive(const char *members) {
    return imported(
        KIT_FINISH(path_format(ONE_NODE ",'meshes':[{'primitives':[{%s}]}]", members).text));
}

TEST(strips_and_fans_become_triangles_that_all_face_one_way) {
    kit_begin();
    KIT_FLOATS("VEC3", 0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0, 0, 2, 0);
    KIT_STORE("SCALAR", GLTF_UBYTE, "", 0, 1, 3, 4);
    Model models[] = {primitive("'mode':5,'attributes':{'POSITION':2}"),
                      primitive("'mode':6,'attributes':{'POSITION':2},'indices':3")};
    for (int i = 0; i < COUNT_OF(models); i++) {
        assert_int_equal(models[i].index_count, i == 0 ? 9 : 6);
        for (int first = 0; first < models[i].index_count; first += 3) {
            assert_at(facing_of(&models[i], first), v3(0, 0, 1), 1e-6);
        }
    }
    assert_at(corner_of(&models[1], 5), v3(0, 0, 0), 0);
}

TEST(a_mesh_without_normals_is_flat_shaded_however_slight_its_folds) {
    kit_begin();
    KIT_FLOATS("VEC3", 0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0.2f);
    KIT_STORE("SCALAR", GLTF_UINT, "", 0, 1, 2, 2, 1, 3);
    Model model = primitive("'attributes':{'POSITION':2},'indices':3");
    for (int i = 0; i < 6; i++) {
        assert_at(vertex_normal(&model.vertices[model.indices[i]]), facing_of(&model, i / 3 * 3),
                  0.01);
    }
    assert_string_equal(import_warnings(), "");
}

TEST(a_mirrored_or_stretched_node_keeps_its_faces_and_normals_outward) {
    kit_begin();
    KIT_FLOATS("VEC3", 1, 0, 0, 0, 1, 0, 0, 0, 1);
    KIT_FLOATS("VEC3", 0.577f, 0.577f, 0.577f, 0.577f, 0.577f, 0.577f, 0.577f, 0.577f, 0.577f);
    Model model = imported(KIT_FINISH(
        "'nodes':[{'mesh':0},{'children':[0],'matrix':[-2,0,0,0, 0,1,0,0, 0,0,1,0, 0,5,0,1]}]",
        "'meshes':[{'primitives':[{'attributes':{'POSITION':2,'NORMAL':3}}]}]"));
    Vec3 outward = vec3_normalize(v3(-0.5f, 1, 1));
    assert_at(model.vertices[0].position, v3(-2, 5, 0), 1e-6);
    assert_at(facing_of(&model, 0), outward, 1e-5);
    assert_at(vertex_normal(model.vertices), outward, 0.01);
}

TEST(a_two_sided_triangle_faces_the_way_of_its_normals_and_a_one_sided_one_is_left_alone) {
    kit_begin();
    KIT_FLOATS("VEC3", 0, 0, -1, 0, 0, -1, 0, 0, -1);
    Model model = imported(
        KIT_FINISH(ONE_NODE, "'materials':[{'doubleSided':true}]",
                   "'meshes':[{'primitives':[{'attributes':{'POSITION':0,'NORMAL':2},'material':0},"
                   "{'attributes':{'POSITION':0,'NORMAL':2}}]}]"));
    assert_at(facing_of(&model, 0), v3(0, 0, -1), 1e-6);
    assert_at(facing_of(&model, 3), v3(0, 0, 1), 1e-6);
}

TEST(a_sparse_accessor_replaces_the_rows_that_it_names) {
    kit_begin();
    KIT_STORE("SCALAR", GLTF_USHORT, "", 2);
    KIT_FLOATS("VEC3", 0, 7, 0);
    KIT_STORE("VEC3", GLTF_FLOAT,
              ",'sparse':{'count':1,'indices':{'bufferView':2,'componentType':5123},'values':{'"
              "bufferView':3}}",
              0, 0, 0, 1, 0, 0, 0, 1, 0);
    Model model = primitive("'attributes':{'POSITION':4}");
    assert_at(corner_of(&model, 1), v3(1, 0, 0), 0);
    assert_at(corner_of(&model, 2), v3(0, 7, 0), 0);
}

TEST(small_integers_stand_for_positions_and_colours) {
    kit_begin();
    KIT_STORE("VEC3", GLTF_SHORT, ",'normalized':true", -32768, 0, 0, 32767, 0, 0, 0, 16384, 0);
    KIT_STORE("VEC4", GLTF_UBYTE, ",'normalized':true", 255, 51, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    Model model = primitive("'attributes':{'POSITION':2,'COLOR_0':3}");
    assert_at(corner_of(&model, 0), v3(-1, 0, 0), 0);
    assert_at(corner_of(&model, 2), v3(0, 0.5f, 0), 1e-4);
    assert_at(glms_vec3(vertex_colour(model.vertices)), v3(1, 0.2f, 0), 0.005);
    assert_near(vertex_colour(model.vertices).w, 1, 0); // it is opaque
}

TEST(a_glb_file_may_interleave_its_attributes) {
    static const char JSON[] =
        "{\"asset\":{\"version\":\"2.0\"},\"nodes\":[{\"mesh\":0}],\"buffers\":[{\"byteLength\":48}"
        "],"
        "\"meshes\":[{\"primitives\":[{\"attributes\":{\"POSITION\":0}}]}],"
        "\"bufferViews\":[{\"buffer\":0,\"byteLength\":48,\"byteStride\":16}],"
        "\"accessors\":[{\"bufferView\":0,\"byteOffset\":4,\"componentType\":5126,\"count\":3,"
        "\"type\":\"VEC3\"}]}";
    struct {
        uint32_t header[5];
        char json[400];
        uint32_t binary_header[2];
        float rows[3][4];
    } glb = {{0x46546C67, 2, sizeof glb, sizeof glb.json, 0x4E4F534A},
             "",
             {sizeof glb.rows, 0x004E4942},
             {{9, 0, 0, 0}, {9, 2, 0, 0}, {9, 0, 3, 0}}};
    memset(glb.json, ' ', sizeof glb.json);
    memcpy(glb.json, JSON, sizeof JSON - 1);
    Model model = imported(test_file(&glb, sizeof glb));
    assert_at(corner_of(&model, 2), v3(0, 3, 0), 0);
    assert_mentions(import_refusal(test_file(&glb, sizeof glb - 4)), "cut off");
    assert_mentions(import_refusal(test_file(&glb, 100)), "cut off");
}

TEST(morph_targets_count_as_they_are_set_at_rest_and_are_named) {
    kit_begin();
    KIT_FLOATS("VEC3", 0, 0, 0, 0, 0, 0, 0, 4, 0);
    Model model = imported(
        KIT_FINISH("'nodes':[{'mesh':0},{'mesh':0,'weights':[1]}]",
                   "'meshes':[{'name':'face','weights':[0.25],"
                   "'primitives':[{'attributes':{'POSITION':0},'targets':[{'POSITION':2}]}]}]"));
    assert_at(corner_of(&model, 2), v3(0, 2, 0), 0);
    assert_at(corner_of(&model, 5), v3(0, 5, 0), 0);
    assert_mentions(import_warnings(), "morph targets (shape keys) of the mesh \"face\"");
    assert_int_equal(strchr(import_warnings(), '\n')[1], '\0'); // it is said once
}

TEST(only_the_triangles_of_the_main_scene_are_taken_and_the_rest_is_named) {
    kit_begin();
    const char *meshes = "'meshes':[{'primitives':[{'attributes':{'POSITION':0}},"
                         "{'mode':1,'attributes':{'POSITION':0}}]}]";
    Model model =
        imported(KIT_FINISH("'scene':1", "'scenes':[{'nodes':[0]},{'nodes':[1]}]", "'cameras':[{}]",
                            "'nodes':[{'mesh':0},{'mesh':0,'translation':[0,0,3]}]", meshes));
    assert_int_equal(model.index_count, 3);
    assert_at(corner_of(&model, 0), v3(0, 0, 3), 0);
    assert_mentions(import_warnings(), "outside its main scene");
    assert_mentions(import_warnings(), "points and lines");
    assert_mentions(import_warnings(), "cameras");
}

TEST(an_unknown_extension_is_named_and_bars_the_import_if_the_shape_needs_it) {
    kit_begin();
    imported(KIT_FINISH(ONE_NODE, TRIANGLE,
                        "'extensionsUsed':['ACME_sparkle','KHR_materials_sheen']",
                        "'extensionsRequired':['KHR_materials_sheen']"));
    assert_mentions(import_warnings(), "ACME_sparkle");
    assert_mentions(import_warnings(), "KHR_materials_sheen");
    assert_mentions(import_refusal(KIT_FINISH(ONE_NODE, TRIANGLE,
                                              "'extensionsRequired':['EXT_meshopt_compression']")),
                    "needs the extension EXT_meshopt_compression");
}

TEST(a_faulty_file_is_refused_with_its_cause) {
    static const char *const FAULTS[][2] = {
        {"'nodes':[{'mesh':1}]," TRIANGLE, "one of its meshes"},
        {"'nodes':[{'mesh':0,'children':[1]},{'children':[0]}]," TRIANGLE, "its own ancestor"},
        {"'nodes':[{'mesh':0},{'children':[0]},{'children':[0]}]," TRIANGLE, "two parents"},
        {ONE_NODE ",'meshes':[{'primitives':[{'attributes':{'POSITION':1}}]}]", "wrong type"},
        {ONE_NODE ",'meshes':[{'primitives':[{'attributes':{'POSITION':0},'indices':2}]}]",
         "vertex that is not there"},
        {ONE_NODE ",'meshes':[{'primitives':[{'attributes':{'POSITION':3}}]}]", "does not fit"},
        {ONE_NODE ",'meshes':[{'primitives':[{'attributes':{'POSITION':4}}]}]", "limit of 64 MB"},
        {"'nodes':[{}]", "no triangles"},
        {"\n'nodes':[,]", "line 2"}};
    kit_begin();
    KIT_STORE("SCALAR", GLTF_UBYTE, "", 0, 1, 3);
    KIT_STORE("VEC3", GLTF_FLOAT, ",'byteOffset':4", 0, 0, 0);
    KIT_STORE("VEC3", GLTF_FLOAT, ",'count':2000000000", 0, 0, 0);
    for (int i = 0; i < COUNT_OF(FAULTS); i++) {
        assert_mentions(import_refusal(KIT_FINISH(FAULTS[i][0])), FAULTS[i][1]);
    }
    Bytes alone = test_read(TEST_MODELS "noibm.gltf");
    assert_mentions(import_refusal(test_file(alone.data, alone.size)), "noibm.bin");
}
