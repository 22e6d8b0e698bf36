// The hit spheres fit the Minotaur and the prowler as drawn, from all sides and in every clip.
#include "games/tale/rules/actors/inferno.h"
#include "games/tale/rules/actors/minotaur.h"
#include "games/tale/rules/actors/prowler.h"
#include "support/tale_stage.h"

#include <string.h>

enum { SIDE = 88, VIEWS_PER_CLIP = 16 };

// A square of parallel rays.
typedef struct {
    Vec3 corner, across, up, direction;
    float gap; // between neighbours
} Sheet;

typedef struct {
    int mesh, spheres, both;
} Tally;

static Sheet random_sheet(Random *random, Vec3 centre, float gap) {
    Sheet sheet = {.direction = vec3_normalize(random_in_ball(random)), .gap = gap};
    sheet.across = vec3_normalize(vec3_cross(sheet.direction, random_in_ball(random)));
    sheet.up = vec3_cross(sheet.across, sheet.direction);
    sheet.corner = vec3_along(vec3_along(centre, sheet.direction, -10),
                              vec3_add(sheet.across, sheet.up), -gap * SIDE / 2);
    return sheet;
}

static Ray ray_of(const Sheet *sheet, int x, int y) {
    Vec3 origin = vec3_along(sheet->corner, sheet->across, sheet->gap * (float)x);
    return (Ray){vec3_along(origin, sheet->up, sheet->gap * (float)y), sheet->direction};
}

// Casts only the rays that pass through the box around the triangle.
static void cast_at_triangle(const Sheet *sheet, const Vec3 corners[3], bool hits[SIDE][SIDE]) {
    Vec2 low = v2(FLT_MAX, FLT_MAX);
    Vec2 high = v2(0, 0);
    for (int i = 0; i < 3; i++) {
        Vec3 offset = vec3_scale(vec3_sub(corners[i], sheet->corner), 1 / sheet->gap);
        Vec2 point = v2(vec3_dot(offset, sheet->across), vec3_dot(offset, sheet->up));
        low = glms_vec2_minv(low, point);
        high = glms_vec2_maxv(high, point);
    }
    assert_true(low.x > 0 && low.y > 0 && high.x < SIDE && high.y < SIDE);
    for (int y = (int)ceilf(low.y); y <= (int)high.y; y++) {
        for (int x = (int)ceilf(low.x); x <= (int)high.x; x++) {
            hits[y][x] |=
                ray_triangle(ray_of(sheet, x, y), corners[0], corners[1], corners[2]) != RAY_MISS;
        }
    }
}

static void tally_view(Tally *tally, const Rig *rig, const Animator *animator, const Sheet *sheet) {
    const Model *model = &rig->model;
    Pose pose;
    pose_compute(&pose, model, animator);
    Vec3 *skinned = ARENA_NEW(&test_arena, Vec3, model->vertex_count);
    for (int i = 0; i < model->vertex_count; i++) {
        skinned[i] = pose_vertex_position(&pose, &model->vertices[i]);
    }
    bool on_mesh[SIDE][SIDE] = {0};
    for (const uint32_t *index = model->indices; index < model->indices + model->index_count;
         index += 3) {
        cast_at_triangle(sheet, (Vec3[]){skinned[index[0]], skinned[index[1]], skinned[index[2]]},
                         on_mesh);
    }
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            bool on_sphere = rig_ray(rig, animator, 0, ray_of(sheet, x, y)) != RAY_MISS;
            tally->mesh += on_mesh[y][x];
            tally->spheres += on_sphere;
            tally->both += on_mesh[y][x] && on_sphere;
        }
    }
}

// Percentages: of rays on the mesh that must hit a sphere, and of those on a sphere that must hit
// it.
static void assert_fit(const Rig *rig, float ray_gap, double least_covered, double least_true) {
    Random random = {1};
    int views = test_seeds(VIEWS_PER_CLIP);
    for (int clip = 0; clip < rig->model.clip_count; clip++) {
        Tally tally = {0};
        for (int view = 0; view < views; view++) {
            float time = rig->model.clips[clip].seconds * ((float)view + 0.5f) / (float)views;
            Sheet sheet = random_sheet(&random, rig->bounds.centre, ray_gap);
            tally_view(&tally, rig, &(Animator){.current = {clip, time, false}}, &sheet);
        }
        arena_release(&test_arena);
        double covered = 100.0 * tally.both / tally.mesh;
        double true_hits = 100.0 * tally.both / tally.spheres;
        print_message(
            "%-6s: %.1f%% of %d rays on the mesh hit a sphere; %.1f%% on a sphere hit the "
            "mesh\n",
            rig->model.clips[clip].name, covered, tally.mesh, true_hits);
        assert_between(covered, least_covered, 100);
        assert_between(true_hits, least_true, 100);
    }
}

TEST(the_spheres_cover_nearly_all_of_the_minotaur_and_little_else_in_every_clip) {
    assert_int_equal(stage_rig(&MINOTAUR)->sphere_count, 24);
    assert_fit(stage_rig(&MINOTAUR), 0.09f, 90, 85);
}

TEST(the_second_form_meets_the_same_fit) {
    assert_int_equal(stage_rig(&INFERNO)->sphere_count, 24);
    assert_fit(stage_rig(&INFERNO), 0.12f, 90, 85);
}

// Its legs are too thin for spheres to follow as closely.
TEST(the_spheres_cover_nearly_all_of_a_prowler_in_every_clip) {
    assert_fit(stage_rig(&PROWLER), 0.035f, 87, 82);
}

static void assert_bounds_hold(const Rig *rig) {
    Random random = {2};
    for (int i = 0; i < 2000; i++) {
        Animator animator = {.fade = random_between(&random, 0, 1)};
        for (int k = 0; k < 2; k++) {
            ClipTime *moment = k ? &animator.previous : &animator.current;
            moment->clip = random_below(&random, rig->model.clip_count);
            moment->time = random_between(&random, 0, rig->model.clips[moment->clip].seconds);
        }
        Pose pose;
        pose_compute(&pose, &rig->model, &animator);
        for (int k = 0; k < rig->sphere_count; k++) {
            Sphere sphere = rig_sphere(rig, &pose, k);
            assert_at(sphere.centre, rig->bounds.centre, rig->bounds.radius - sphere.radius);
        }
    }
}

TEST(the_outer_sphere_holds_the_others_between_frames_and_while_clips_fade) {
    assert_bounds_hold(stage_rig(&MINOTAUR));
    assert_bounds_hold(stage_rig(&INFERNO));
    assert_bounds_hold(stage_rig(&PROWLER));
}

TEST(a_bad_file_of_spheres_is_refused_with_its_cause) {
    static const char *const CASES[][2] = {
        {"# none", "has no spheres"},
        {"\nsphere = tail 0 1 0 1", ":2: the model has no bone \"tail\""},
        {"sphere = eye 0 1 0", ":1: sphere takes 4 numbers"},
        {"sphere = eye 0 1 0 -1", ":1: the radius"},
        {"sphere = eye 0 115 0 42", "scale it to metres"},
    };
    const char *folder = test_folder();
    test_put(folder, "models/imp.clm", test_read(DATA_FOLDER "/models/critter.clm"));
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        test_put(folder, "tale/imp.spheres", (Bytes){(uint8_t *)CASES[i][0], strlen(CASES[i][0])});
        Rig rig;
        Error error = {0};
        assert_false(rig_load(&rig, &test_arena, DATA_IN(folder), "imp", NULL, 0, NULL, &error));
        assert_mentions(error.text, CASES[i][1]);
    }
}
