#include "games/tale/view/actors/guardian_signs.h"

#include "engine/core/matrix.h"
#include "games/tale/rules/actors/fugitive.h"
#include "games/tale/rules/actors/wits.h"
#include "games/tale/rules/devices/device.h"
#include "games/tale/view/devices/treasure.h"
#include "games/tale/view/humans.h"
#include "games/tale/view/strands.h"

static Vec3 bone_of(const Drawing *drawing, const Actor *actor, const char *name) {
    const Model *model = &actor_rig(actor, drawing->world)->model;
    Pose pose;
    pose_compute(&pose, model, &actor->animator);
    Vec3 local = pose_bone_position(&pose, model, int_max(model_find_bone(model, name), 0));
    return vec3_add(actor->feet, vec3_turned(local, actor->yaw));
}

// Of the bird's feet.
static Vec3 perch_of(const Drawing *drawing, const Actor *actor) {
    return vec3_add(bone_of(drawing, actor, "hand.L"),
                    vec3_turned(v3(-0.3f, -0.05f, 0.3f), actor->yaw));
}

void guardian_draw_treasure(const Drawing *drawing, const Actor *actor, float shade) {
    if (guardian_has_treasure(actor)) {
        Vec3 foot = vec3_raised(perch_of(drawing, actor), -TREASURE_PLINTH_HEIGHT);
        treasure_draw(drawing, placement(foot, actor->yaw - 0.9f, 1), TREASURE_BIRD, shade);
    }
}

void guardian_draw_treasure_glow(const Drawing *drawing, const Actor *actor, float shade) {
    if (guardian_has_treasure(actor)) {
        sprite_draw(drawing->pen, SPRITE_GLOW, vec3_raised(perch_of(drawing, actor), 0.55f), 1.9f,
                    0, colour_faded(v4(0.55f, 0.36f, 0.1f, 0), shade));
    }
}

// A sheet of the barrier's light, on an upright cylinder.
typedef struct {
    Vec3 axis;
    float radius, yaw, half_angle, height;
    Colour colour;
} Sheet;

// `across` runs from -1 to 1, and `up` from 0 to 1. Its top is arched.
static Vec3 sheet_point(const Sheet *sheet, float across, float up) {
    Vec3 outward = direction_of(sheet->yaw + across * sheet->half_angle, 0);
    return vec3_raised(vec3_along(sheet->axis, outward, sheet->radius),
                       up * sheet->height * (1 - 0.25f * across * across));
}

// Brightest at its rim, so that he shows through it and it is plain where it ends.
static void draw_sheet(const Drawing *drawing, const Sheet *sheet) {
    enum { AROUND = 12, UP = 6 };
    for (int i = 0; i < AROUND; i++) {
        float from = 2 * (float)i / AROUND - 1;
        float to = from + 2.0f / AROUND;
        for (int up = 0; up < 2; up++) {
            sprite_draw_line(drawing->pen, sheet_point(sheet, from, (float)up),
                             sheet_point(sheet, to, (float)up), 0.06f, sheet->colour);
        }
    }
    for (int side = -1; side <= 1; side += 2) {
        sprite_draw_line(drawing->pen, sheet_point(sheet, (float)side, 0),
                         sheet_point(sheet, (float)side, 1), 0.06f, sheet->colour);
    }
    for (int i = 0; i < AROUND * UP; i++) {
        Corner corners[4];
        for (int k = 0; k < 4; k++) {
            int row = i / AROUND + (k >> 1);
            float across = 2 * (float)(i % AROUND + (k & 1)) / AROUND - 1;
            float up = (float)row / UP;
            float rim = glm_max(fabsf(across), fabsf(2 * up - 1));
            float wave = 0.8f + 0.2f * sinf(up * 12 + across * 4 - drawing->time * 3);
            corners[k] = (Corner){sheet_point(sheet, across, up),
                                  v2(up * 0.9f - drawing->time * 0.12f, across * 0.4f),
                                  colour_faded(sheet->colour, (0.22f + rim * rim * rim) * wave)};
        }
        quads_add(drawing->pen.quads, drawing->assets->images[IMAGE_WATER], corners);
    }
}

// It turns as cold as his eyes once he knows which is real.
void guardian_draw_ward(const Drawing *drawing, const Actor *actor) {
    Colour colour = wits_know_echoes(actor) ? v4(0.45f, 0.72f, 1, 0) : v4(0.95f, 0.62f, 0.25f, 0);
    Vec3 ground = level_ground(drawing->level, actor->feet);
    if (actor_kind(actor) == &FUGITIVE && actor->guardian.has_ward) {
        const float radius = 9; // nearly flat, from wall to wall
        const Way *way = actor_spawn(actor, drawing->world)->way;
        float along = way_along(way, ground) - FUGITIVE_WARD_DISTANCE;
        float yaw = yaw_to(way_point(way, along), way_point(way, along - 1));
        Vec3 axis = vec3_along(way_point(way, along), direction_of(yaw, 0), -radius);
        draw_sheet(drawing, &(Sheet){axis, radius, yaw, 0.5f, 7, colour});
    } else if (actor->guardian.has_ward) {
        draw_sheet(drawing, &(Sheet){vec3_raised(actor->feet, 0.15f), WARD_RADIUS,
                                     actor->guardian.ward_yaw, WARD_ANGLE, 4.4f, colour});
    }
}

static void draw_coils(const Drawing *drawing, const Actor *actor) {
    enum { TURNS = 7, SIDES = 12 };
    float size = guardian_size(actor);
    Vec3 hips = vec3_raised(bone_of(drawing, actor, "hips"), -0.5f * size);
    Vec3 neck = vec3_raised(bone_of(drawing, actor, "chest"), 0.6f * size);
    int wound = (int)(TURNS * SIDES * ramp(0, 0.5f, actor->animator.current.time));
    Vec3 points[TURNS * SIDES + 1];
    for (int i = 0; i <= wound; i++) {
        float share = (float)i / (TURNS * SIDES);
        float angle = TAU * (float)i / SIDES;
        Vec3 out = vec3_mul(direction_of(angle, 0), v3(1.4f, 0, 1));
        Vec3 point = vec3_along(vec3_lerp(hips, neck, share), vec3_turned(out, actor->yaw), size);
        point.y += 0.2f * size * sinf(0.8f * angle);
        points[i] = point;
    }
    strand_draw(drawing, points, wound + 1, THREAD_GOLD, 1);
}

// It lies slack on the floor between them.
static void draw_tether(const Drawing *drawing, Vec3 from, Vec3 to) {
    enum { LENGTHS = 20 };
    Vec3 points[LENGTHS + 1];
    for (int i = 0; i <= LENGTHS; i++) {
        float share = (float)i / LENGTHS;
        Vec3 point = vec3_lerp(from, to, share);
        float sag = 0.25f * flat_distance(from, to) * sinf(PI * share);
        point.y = glm_max(point.y - sag, level_ground(drawing->level, point).y + 0.12f);
        points[i] = point;
    }
    strand_draw(drawing, points, LENGTHS + 1, THREAD_GOLD, 1);
}

// The bird draws him up on threads, like a puppet.
static void draw_winding(const Drawing *drawing, const Actor *actor) {
    static const char *const BONES[] = {"head", "hand.L", "hand.R", "chest"};
    float time = actor->animator.current.time;
    float share = ramp(0, INFERNO_RISE_SECONDS, time);
    float scale = glm_lerp(1 / guardian_size(actor), 1, glm_smooth(share));
    EACH_DEVICE(treasure, drawing->world, drawing->level) {
        for (int i = 0; i < COUNT_OF(BONES) && treasure->kind == &TREASURE; i++) {
            enum { LENGTHS = 12 };
            Vec3 end = vec3_lerp(actor->feet, bone_of(drawing, actor, BONES[i]), scale);
            Vec3 points[LENGTHS + 1];
            for (int k = 0; k <= LENGTHS; k++) {
                float along = (float)k / LENGTHS;
                points[k] =
                    vec3_raised(vec3_lerp(vec3_raised(treasure->position, 1.6f), end, along),
                                7 * sinf(PI * along * along));
            }
            strand_draw(drawing, points, LENGTHS + 1, THREAD_GOLD, ramp(1, 0.85f, share));
        }
    }
}

void guardian_draw_thread(const Drawing *drawing, const Actor *actor) {
    const float tightens = 1.7f; // seconds into the clip
    Gesture gesture = actor->guardian.gesture;
    float time = actor->animator.current.time;
    if (gesture == GESTURE_TANGLED) {
        draw_coils(drawing, actor);
    } else if (gesture == GESTURE_RISE) {
        draw_winding(drawing, actor);
    } else if (gesture == GESTURE_KNOT && time > 0.3f) {
        Vec3 left = bone_of(drawing, actor, "hand.L");
        Vec3 right = bone_of(drawing, actor, "hand.R");
        strand_draw(drawing, (Vec3[]){left, right}, 2, THREAD_GOLD, 1);
        sprite_draw(drawing->pen, SPRITE_TWINKLE, vec3_lerp(left, right, 0.5f),
                    time < tightens ? 0.5f : 3 * ramp(tightens + 0.7f, tightens, time), time,
                    strand_light(THREAD_GOLD, 1));
    } else if (actor->guardian.has_knot && actor_is_about(actor)) {
        const Actor *echo = &drawing->state->actors[actor->id + 1];
        draw_tether(drawing, bone_of(drawing, actor, "hips"),
                    vec3_raised(echo->feet, actor_is_about(echo) ? 2.4f : 0.15f));
    }
}

// The freshest still glows, and smokes.
void guardian_draw_blood(const Drawing *drawing, const Actor *fugitive) {
    const float spacing = 1.1f;
    const float seen_within = 26;
    const Cave *cave = drawing->level->cave;
    const Spawn *spawn = actor_spawn(fugitive, drawing->world);
    float eye = way_along(spawn->way, drawing->camera->eye);
    float start = cave ? 0 : way_along(spawn->way, spawn->post.feet) - 2;
    float end = way_along(spawn->way, fugitive->feet);
    int last = (int)(glm_min(end, eye + seen_within) / spacing);
    for (int i = int_max((int)(glm_max(eye - seen_within, start) / spacing), 0); i <= last; i++) {
        Random random = random_at(23, i, 0);
        float along = spacing * (float)i;
        Vec3 point = vec3_along(way_point(spawn->way, along), random_in_ball(&random), 1);
        float size = random_between(&random, 0.35f, 0.8f);
        float heat = 0.35f + 0.65f * ramp(30, 4, end - along);
        float shown = ramp(seen_within, seen_within - 6, fabsf(along - eye));
        Vec3 ground = level_ground(drawing->level, point);
        if (cave ? cave_chasm_at(cave, point) != NULL : ground.y < point.y - 1.5f) {
            continue;
        }
        point = vec3_raised(ground, 0.07f);
        sprite_draw_flat(drawing->pen, SPRITE_SPLAT, point, v3(0, 1, 0), size * size + 0.1f,
                         (float)i,
                         colour_faded(v4(0.95f * heat, 0.2f * heat * heat, 0.02f, 0.8f), shown));
        if (i % 3 == 0) {
            float age = fmodf(0.4f * drawing->time + size * 7, 1);
            sprite_draw(drawing->pen, SPRITE_SMOKE_THIN, vec3_raised(point, 0.2f + age),
                        0.2f + 0.35f * age, (float)i,
                        colour_faded(v4(0.2f, 0.12f, 0.1f, 0.2f), shown * heat * sinf(PI * age)));
        }
    }
}
