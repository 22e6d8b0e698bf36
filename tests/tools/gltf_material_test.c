// glTF's materials, as they are imported and as they are drawn.
#include "engine/platform/platform.h"
#include "engine/render/mesh.h"
#include "engine/render/shape.h"
#include "engine/render/simplify.h"
#include "support/gltf_kit.h"
#include "tools/import/adjust.h"

#include "engine/core/matrix.h"
#include <stdlib.h>

enum { SIDE = 48 };

typedef struct {
    uint8_t pixels[SIDE][SIDE][3];
} Shot;

// The square from (0,0) to (1,1) fills the picture, before a blue wall that is drawn after it. The
// key light comes from the right.
typedef struct {
    Renderer *renderer;
    Mesh *wall;
    const Shape *shape;
    bool as_scenery, from_behind;
} Studio;

static void open_studio(Studio *studio, const Data *data, Quality quality) {
    Error error = {0};
    *studio = (Studio){renderer_new(&test_arena, data, quality, &error), mesh_new(&test_arena, 4)};
    assert_string_equal(error.text, "");
    Vertex *vertex = mesh_add_patch(studio->wall, 2, 2);
    for (int i = 0; i < 4; i++) {
        vertex[i] = vertex_make(v3(i % 2 ? 9 : -9, i < 2 ? 9 : -9, -1), v3(0, 0, 1), v2(0, 0),
                                v4(0, 0, 1, 1));
    }
}

static void open_window(void) {
    assert_non_null(platform_open(&test_arena, SIDE, SIDE, true, &(Error){0}));
}

static void draw(void *context) {
    const Studio *studio = context;
    Camera camera = camera_make(
        (Viewpoint){.eye = v3(0.5f, 0.5f, 4), .yaw = PI, .field_of_view = 2 * atanf(0.125f)}, 1);
    Atmosphere air = {vec3_normalize(v3(0.5f, 0, 1)), v3(0.4f, 0.4f, 0.4f), v3(0.1f, 0.1f, 0.1f),
                      v3(0.1f, 0.1f, 0.1f),           .shadow_reach = 4,    .is_day = true};
    renderer_begin_world(studio->renderer, &camera, &air);
    Instance instance = instance_at(v3(studio->from_behind, 0, 0), studio->from_behind ? PI : 0, 1);
    if (studio->as_scenery) {
        shape_draw_scenery(studio->renderer, studio->shape, &instance, 1, 0);
    } else {
        shape_draw_figure(
            studio->renderer, studio->shape,
            &(Figure){placement(instance.position, instance.yaw, 1), .tint = v3(1, 1, 1)});
    }
    mesh_draw(studio->renderer, studio->wall, (Material){.colour = v3(1, 1, 1)});
    renderer_end_world(studio->renderer);
}

static const Shape *shape_of(Model model) {
    Error error = {0};
    const char *path = test_text_file("");
    assert_true(model_save(&model, path, &error));
    return shape_load(&test_arena, path, &error);
}

static Shot shoot(Studio *studio, Model model) {
    Shot shot;
    studio->shape = shape_of(model);
    renderer_take_picture(studio->renderer, draw, studio, SIDE, SIDE, (uint8_t *)shot.pixels);
    return shot;
}

// Half way up, from 0 at the left to 1 at the right.
static Vec3 colour_at(const Shot *shot, float x) {
    const uint8_t *pixel = shot->pixels[SIDE / 2][(int)(x * SIDE)];
    return v3(pixel[0], pixel[1], pixel[2]);
}

static int difference(const Shot *a, const Shot *b) {
    int most = 0;
    for (size_t i = 0; i < sizeof a->pixels; i++) {
        most = int_max(most, abs(((const uint8_t *)a)[i] - ((const uint8_t *)b)[i]));
    }
    return most;
}

// That square. Its first UV set runs from left to right, and its second the other way. Textures
// 0 to 3 have two sharp pixels each: red and a clear green, red and a half clear red, green and
// black, and metal and not metal.
static Model square(const char *material, const char *sampler) {
    kit_begin();
    KIT_FLOATS("VEC3", 0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0);
    KIT_FLOATS("VEC2", 0, 1, 1, 1, 0, 0, 1, 0);
    KIT_FLOATS("VEC2", 1, 1, 0, 1, 1, 0, 0, 0);
    kit_picture("0.png", 2, (uint32_t[]){0xFF0000FF, 0x00FF0000});
    kit_picture("1.png", 2, (uint32_t[]){0xFF0000FF, 0xFF000080});
    kit_picture("2.png", 2, (uint32_t[]){0x00FF00FF, 0x000000FF});
    kit_picture("3.png", 2, (uint32_t[]){0x00FFFFFF, 0x00FF00FF});
    return imported(
        KIT_FINISH("'nodes':[{'mesh':0}]", path_format("'materials':[{%s}]", material).text,
                   path_format("'samplers':[{'magFilter':9728%s}]", sampler).text,
                   "'meshes':[{'primitives':[{'mode':5,'material':0,"
                   "'attributes':{'POSITION':2,'TEXCOORD_0':3,'TEXCOORD_1':4}}]}]",
                   "'images':[{'uri':'0.png'},{'uri':'1.png'},{'uri':'2.png'},{'uri':'3.png'}]",
                   "'textures':[{'source':0,'sampler':0},{'source':1,'sampler':0},"
                   "{'source':2,'sampler':0},{'source':3,'sampler':0}]"));
}

#define UNLIT "'extensions':{'KHR_materials_unlit':{}},"
#define PAINTED(texture)                                                                           \
    "'pbrMetallicRoughness':{'metallicFactor':0,'baseColorTexture':{" texture "}}"
#define STRETCHED PAINTED("'index':0,'extensions':{'KHR_texture_transform':{'scale':[2,1]}}")

static const Vec3 RED = {{255, 0, 0}};
static const Vec3 GREEN = {{0, 255, 0}};
// `high` darkens the corners, and lets what is bright bloom.
static const float NEARLY = 28;

static bool is_wall(Vec3 colour) {
    return colour.x < NEARLY && colour.y < NEARLY && colour.z > 60;
}

static void check_alpha_modes(Studio *studio) {
    Shot shot = shoot(studio, square(UNLIT PAINTED("'index':0"), ""));
    assert_at(colour_at(&shot, 0.45f), RED, NEARLY);
    assert_at(colour_at(&shot, 0.55f), GREEN, NEARLY);
    shot = shoot(studio, square(UNLIT "'alphaMode':'MASK'," PAINTED("'index':0"), ""));
    assert_at(colour_at(&shot, 0.45f), RED, NEARLY);
    assert_true(is_wall(colour_at(&shot, 0.55f)));
    shot = shoot(studio, square(UNLIT "'alphaMode':'MASK'," PAINTED("'index':1"), ""));
    assert_at(colour_at(&shot, 0.55f), RED, NEARLY);
    shot = shoot(studio,
                 square(UNLIT "'alphaMode':'MASK','alphaCutoff':0.6," PAINTED("'index':1"), ""));
    Vec3 wall = colour_at(&shot, 0.75f);
    assert_true(is_wall(wall));
    shot = shoot(studio, square(UNLIT "'alphaMode':'BLEND'," PAINTED("'index':1"), ""));
    assert_at(colour_at(&shot, 0.45f), RED, NEARLY);
    assert_at(colour_at(&shot, 0.75f), vec3_lerp(RED, wall, 0.5f), NEARLY);
}

static void check_emissive_map(Studio *studio) {
    Shot shot = shoot(
        studio, square("'emissiveFactor':[0.1,0.1,0.1],'emissiveTexture':{'index':2,'texCoord':1},"
                       "'extensions':{'KHR_materials_emissive_strength':{'emissiveStrength':2.5}},'"
                       "pbrMetallicRoughness':{'baseColorFactor':[0,0,0,1]}",
                       ""));
    assert_at(colour_at(&shot, 0.25f), v3(0, 0, 0), NEARLY);
    assert_at(colour_at(&shot, 0.75f), v3(0, 128, 0), NEARLY);
}

TEST(alpha_sharp_pixels_and_emissive_maps_show_on_figures_and_scenery_at_every_quality) {
    open_window();
    for (int quality = 0; quality < QUALITY_COUNT; quality++) {
        Studio studio;
        open_studio(&studio, OWN_DATA, quality);
        for (int i = 0; i < 2; i++) {
            studio.as_scenery = i == 1;
            check_alpha_modes(&studio);
            check_emissive_map(&studio);
        }
    }
}

// It stands out of sight to the right, where the key light throws its shadow across the wall in
// view.
TEST(a_shadow_has_the_holes_of_its_cutout) {
    open_window();
    Studio studio;
    open_studio(&studio, OWN_DATA, QUALITY_HIGH);
    Model model = square("'alphaMode':'MASK'," PAINTED("'index':0"), "");
    model_move(&model, 1, glms_quat_identity(), v3(1.5f, 0, 2));
    for (int i = 0; i < 2; i++) {
        studio.as_scenery = i == 1;
        Shot shot = shoot(&studio, model);
        assert_true(is_wall(colour_at(&shot, 0.3f)) && is_wall(colour_at(&shot, 0.7f)));
        assert_between(colour_at(&shot, 0.7f).z - colour_at(&shot, 0.3f).z, 40, 255);
    }
}

TEST(a_back_shows_only_if_its_material_has_two_sides) {
    open_window();
    Studio studio;
    open_studio(&studio, OWN_DATA, QUALITY_MEDIUM);
    studio.from_behind = true;
    Shot shot = shoot(&studio, square(UNLIT PAINTED("'index':0"), ""));
    assert_true(is_wall(colour_at(&shot, 0.75f)));
    shot = shoot(&studio, square(UNLIT "'doubleSided':true," PAINTED("'index':0"), ""));
    assert_at(colour_at(&shot, 0.75f), RED, 2);
}

TEST(a_texture_repeats_mirrors_or_stops_at_its_edge) {
    static const char *const SAMPLERS[] = {"", ",'wrapS':33648", ",'wrapS':33071"};
    const Vec3 expected[][2] = {{RED, GREEN}, {GREEN, RED}, {GREEN, GREEN}};
    open_window();
    Studio studio;
    open_studio(&studio, OWN_DATA, QUALITY_MEDIUM);
    for (int i = 0; i < COUNT_OF(SAMPLERS); i++) {
        Shot shot = shoot(&studio, square(UNLIT STRETCHED, SAMPLERS[i]));
        assert_at(colour_at(&shot, 0.62f), expected[i][0], 2);
        assert_at(colour_at(&shot, 0.88f), expected[i][1], 2);
    }
}

TEST(a_metal_map_tells_metal_from_paint_at_each_pixel) {
    open_window();
    Studio studio;
    open_studio(&studio, OWN_DATA, QUALITY_HIGH);
    Shot metal = shoot(&studio, square("", ""));
    Shot paint = shoot(&studio, square("'pbrMetallicRoughness':{'metallicFactor':0}", ""));
    Shot both = shoot(
        &studio, square("'pbrMetallicRoughness':{'metallicRoughnessTexture':{'index':3}}", ""));
    assert_between(difference(&metal, &paint), 10, 255);
    assert_at(colour_at(&both, 0.25f), colour_at(&metal, 0.25f), 3);
    assert_at(colour_at(&both, 0.75f), colour_at(&paint, 0.75f), 3);
}

TEST(a_texture_is_scaled_then_turned_then_shifted_on_the_set_that_its_transform_names) {
    Model model = square(PAINTED("'index':0,'extensions':{'KHR_texture_transform':{'texCoord':1,'"
                                 "scale':[2,3],'rotation':1.5707963,'offset':[10,20]}}"),
                         ",'minFilter':9728,'wrapT':33071");
    assert_near(glms_vec2_distance(model.vertices[0].uv, v2(13, 18)), 0, 1e-5);
    Sampling sampling = model.parts[0].maps[MODEL_MAP_COLOUR].sampling;
    assert_true(sampling.no_mipmaps && sampling.across == WRAP_REPEAT &&
                sampling.down == WRAP_CLAMP);
}

TEST(a_map_that_is_too_large_is_shrunk_and_one_that_is_lost_does_not_leave_its_factor) {
    kit_begin();
    test_put(kit_folder(), "ball.gltf", test_read(TEST_MODELS "ball-emissive.gltf"));
    uint32_t *pixels = ARENA_NEW(&test_arena, uint32_t, 5000);
    kit_picture("base.png", 5000, pixels);
    ModelPart part = imported(path_format("%s/ball.gltf", kit_folder()).text).parts[0];
    assert_mentions(import_warnings(), "more than 4096 pixels a side is shrunk");
    assert_mentions(import_warnings(), "black.png");
    ModelMap map = part.maps[MODEL_MAP_COLOUR];
    assert_true(image_check((Bytes){map.file, (size_t)map.size}, "", &(Error){0}));
    assert_at(part.emissive, v3(0, 0, 0), 0);
}

TEST(what_a_material_loses_is_named) {
    square("'name':'skin','normalTexture':{'index':0},'occlusionTexture':{'index':0}," PAINTED(
               "'index':0,'texCoord':2"),
           "");
    assert_mentions(import_warnings(), "normal map of the material \"skin\"");
    assert_mentions(import_warnings(), "occlusion map");
    assert_mentions(import_warnings(), "lacks the UV set 2");
}

TEST(a_specular_glossiness_material_has_its_colour_and_its_gloss) {
    ModelPart part = square("'extensions':{'KHR_materials_pbrSpecularGlossiness':{'diffuseFactor':["
                            "0.5,1,1,1],'glossinessFactor':0.75,'diffuseTexture':{'index':2}}}",
                            "")
                         .parts[0];
    assert_true(part.colour.x == 0.5f && part.roughness == 0.25f && part.metallic == 0);
    assert_true(part.maps[MODEL_MAP_COLOUR].size > 0);
}

static Shot shoot_ball(Studio *studio, const char *name) {
    Model model = imported(path_format(TEST_MODELS "ball-%s.gltf", name).text);
    assert_string_equal(import_warnings(), "");
    model_move(&model, 0.45f, glms_quat_identity(), v3(0.5f, 0.05f, 0));
    return shoot(studio, model);
}

TEST(the_same_ball_looks_the_same_however_its_file_says_so) {
    static const char *const NAMES[] = {"emissive",     "metal-map",    "second-uv",
                                        "uv-transform", "opaque-alpha", "escaped-name"};
    open_window();
    Studio studio;
    open_studio(&studio, OWN_DATA, QUALITY_MEDIUM);
    Shot control = shoot_ball(&studio, "control");
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        Shot shot = shoot_ball(&studio, NAMES[i]);
        assert_between(difference(&shot, &control), 0, 2);
    }
}

// Of any triangle of its coarser form.
static float widest_on_map(Model model) {
    uint32_t *indices = ARENA_NEW(&test_arena, uint32_t, model.index_count);
    int count = simplifier_run(simplifier_new(&test_arena, &model, model.parts), 0.016f, indices);
    assert_between(count, 900, model.index_count);
    float widest = 0;
    for (int i = 0; i < count; i++) {
        float across = model.vertices[indices[i]].uv.x - model.vertices[indices[i - i % 3]].uv.x;
        widest = glm_max(widest, fabsf(across));
    }
    return widest;
}

// The ball's map meets itself down one side, and no triangle spans more than a sixteenth of it.
TEST(a_coarser_model_does_not_smear_its_map_across_a_seam) {
    Model model = imported(TEST_MODELS "ball-control.gltf");
    assert_between(widest_on_map(model), 0, 0.25);
    model.parts[0].keeps_seams = false;
    assert_between(widest_on_map(model), 0.5, 9);
}

TEST(a_cutout_is_imported_as_its_sampler_asks) {
    ModelPart part = imported(TEST_MODELS "cutout.gltf").parts[0];
    Sampling sampling = part.maps[MODEL_MAP_COLOUR].sampling;
    assert_true(part.alpha == ALPHA_CUTOUT && part.cutoff == 0.5f && part.double_sided);
    assert_true(sampling.sharp && sampling.no_mipmaps && sampling.across == WRAP_CLAMP);
}

static void draw_night(void *context) {
    const Studio *studio = context;
    Camera camera =
        camera_make((Viewpoint){.eye = v3(0.5f, 1, 4), .yaw = PI, .field_of_view = 1}, 1);
    Atmosphere air = {vec3_normalize(v3(0.2f, 0.3f, -1)),
                      v3(2, 2, 2),
                      v3(0.4f, 0.4f, 0.6f),
                      v3(0.1f, 0.1f, 0.1f),
                      v3(0.1f, 0.1f, 0.2f),
                      v3(0.1f, 0.2f, 0.2f),
                      v3(1, 1, 1),
                      .haze = 0.03f,
                      .mist = 0.05f,
                      .mist_height = 3,
                      .time = 7,
                      .lamps = {{v3(0, 1, 2), 6, v3(3, 1, 0)}},
                      .shadow_reach = 8,
                      .shafts = 1};
    renderer_begin_world(studio->renderer, &camera, &air);
    Instance instance = instance_at(v3(-0.5f, 0, 0), 0, 1);
    shape_draw_scenery(studio->renderer, studio->shape, &instance, 1, 0.1f);
    shape_draw_figure(studio->renderer, studio->shape,
                      &(Figure){placement(v3(1.5f, 0, 0), 0, 1), .tint = v3(1, 1, 1)});
    renderer_draw_sky(studio->renderer, NULL);
    renderer_end_world(studio->renderer);
}

// The first mod is empty. The others hold the shaders of Clew 0.1: the one that all include, the
// rest, and both.
TEST(a_mods_shaders_with_packed_uniforms_draw_as_they_did) {
    static const char *const FILES[] = {"scene", "figure", "scenery", "post", "sky"};
    open_window();
    const Shape *ball = shape_of(imported(TEST_MODELS "ball-control.gltf"));
    Shot shots[4];
    for (int mod = 0; mod < COUNT_OF(shots); mod++) {
        Data data = {{DATA_FOLDER, test_folder()}, 2};
        for (int i = 0; i < COUNT_OF(FILES); i++) {
            if (mod & (i == 0 ? 1 : 2)) {
                test_put(data.folders[1], path_format("shaders/%s.glsl", FILES[i]).text,
                         test_read(path_format(DATA_FOLDER "/../tests/tools/old-shaders/%s.glsl",
                                               FILES[i])
                                       .text));
            }
        }
        Studio studio;
        open_studio(&studio, &data, QUALITY_HIGH);
        studio.shape = ball;
        renderer_take_picture(studio.renderer, draw_night, &studio, SIDE, SIDE,
                              (uint8_t *)&shots[mod]);
        assert_between(difference(&shots[mod], &shots[0]), 0, 2);
    }
}
