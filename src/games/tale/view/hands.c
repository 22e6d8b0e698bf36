#include "games/tale/view/hands.h"

#include "engine/core/matrix.h"
#include "games/tale/rules/gun.h"

// The guns are modelled for this vertical field of view, and stretched to look the same in any
// other.
static const float MODELLED_VIEW = 55 * DEGREES;

static const Vec3 CARRY = {{-0.045f, -0.04f, 0.07f}}; // from where it is modelled
// They are shrunk toward a point on the bottom edge, so that the ends of the arms stay out of
// sight.
static const float SIZE = 0.8f;
static const Vec2 SHRUNK_TOWARD = {{0.35f, -0.55f}}; // right and up, for each metre ahead
static const float NARROW_SHIFT = 0.12f; // metres leftward, to stay in the narrowest window

// The clip is stretched over the action, however long the tuning makes that.
static Animator animate(const Model *model, const Drawing *drawing, const Moment *moment) {
    static const char *const CLIPS[GUN_ACTION_COUNT] = {"idle", "fire", "reload", "raise"};
    const Gun *gun = &moment->state->marks->gun;
    ClipTime playing = {model_find_clip(model, CLIPS[gun->action]), drawing->time, true};
    if (gun->action != GUN_READY && playing.clip >= 0) {
        float time = gun->action_time + moment->share * TICK_SECONDS;
        playing.time = model->clips[playing.clip].seconds * time /
                       gun_action_seconds(moment->state->marks, moment->state, drawing->world);
        playing.loops = false;
    }
    Animator animator = {playing, {model_find_clip(model, "idle"), 0, true}, 0};
    animator.fade = gun->action == GUN_READY ? ramp(0.4f, 0, gun->action_time) : 0;
    return animator;
}

void hands_hold(Hands *hands, const Drawing *drawing, const Moment *moment, Vec2 lag) {
    const Mark *mark = moment->state->marks;
    const Camera *camera = drawing->camera;
    hands->super = moment->state->has_balm;
    hands->shape = drawing->assets->shapes[hands->super ? SHAPE_SUPERGUN : SHAPE_SHOTGUN];
    const Model *model = &hands->shape->model;
    Animator animator = animate(model, drawing, moment);
    pose_compute(&hands->pose, model, &animator);

    float stride = PI * glm_lerp(moment->before->marks->stride, mark->stride, moment->share);
    float pace = vec3_norm(vec3_flat(mark->velocity)) / drawing->world->tuning.mark.walk_speed;
    pace = drawing->comfort->bob ? pace : 0;
    Vec3 shift = v3(0.007f * pace * sinf(stride) + 0.1f * lag.x,
                    -0.006f * pace * fabsf(cosf(stride)) + 0.1f * glm_min(lag.y, 0.05f) -
                        0.02f * sinf(PI * drawing->effects->landing),
                    0);
    shift.x += NARROW_SHIFT * ramp(1.6f, 0.6f, renderer_aspect(drawing->renderer));
    float stretch = camera->lens / tanf(MODELLED_VIEW / 2);
    Vec3 aside =
        vec3_along(vec3_scale(camera->right, SHRUNK_TOWARD.x), camera->up, SHRUNK_TOWARD.y);
    Mat4 at_eye = {.col = {glms_vec4(vec3_scale(camera->right, -SIZE * stretch), 0),
                           glms_vec4(vec3_scale(camera->up, SIZE * stretch), 0),
                           glms_vec4(vec3_along(camera->ahead, aside, (1 - SIZE) * stretch), 0),
                           glms_vec4(camera->eye, 1)}};
    hands->matrix = glms_translate(at_eye, vec3_add(shift, CARRY));
    if (mark->gun.action == GUN_RELOADING) { // lowered, so that the raised barrel hides nothing
        float progress = mark->gun.action_time /
                         gun_action_seconds(moment->state->marks, moment->state, drawing->world);
        float dip = smooth_ramp(0, 0.18f, progress) * smooth_ramp(1, 0.75f, progress);
        hands->matrix = glms_rotate_x(glms_rotate_y(hands->matrix, -0.2f * dip), 0.13f * dip);
    }
    int muzzle = int_max(model_find_bone(model, "muzzle"), 0);
    hands->muzzle = transform_point(hands->matrix, pose_bone_position(&hands->pose, model, muzzle));
    int grip = int_max(model_find_bone(model, "gun"), 0);
    hands->grip = transform_point(hands->matrix, pose_bone_position(&hands->pose, model, grip));
}

void hands_add_lamp(const Hands *hands, const Drawing *drawing, Atmosphere *atmosphere) {
    Vec3 colour = hands->super ? v3(0.85f, 0.55f, 0.2f) : v3(0.75f, 0.55f, 0.32f);
    Vec3 position = vec3_along(drawing->camera->eye, drawing->camera->ahead, 0.3f);
    atmosphere_add_lamp(
        atmosphere, drawing->camera->eye,
        (Lamp){position, 22,
               vec3_scale(colour, glm_pow2(glm_max(drawing->effects->muzzle_flash,
                                                   drawing->effects->transfiguring)))});
}

void hands_draw(const Hands *hands, const Drawing *drawing, Vec3 tint) {
    float heat = glm_pow2(ramp(0.3f, 1, drawing->effects->transfiguring));
    shape_draw_figure(drawing->renderer, hands->shape,
                      &(Figure){.matrix = hands->matrix,
                                .pose = &hands->pose,
                                .tint = vec3_along(tint, v3(5, 2.8f, 0.8f), heat),
                                .flush = vec3_scale(v3(0.05f, 0.015f, 0), heat),
                                .in_front = true});
}

// Sparks wind up the barrel, and fly from the muzzle.
static void draw_transfiguration(const Hands *hands, const Drawing *drawing, float left) {
    const Camera *camera = drawing->camera;
    for (int i = 0; i < 48; i++) {
        float along = fmodf((float)i / 48 + 1.4f * (1 - left), 1);
        float angle = 2.4f * (float)i + 9 * along;
        float radius = 0.05f + 0.22f * along * along * along;
        Vec3 point = vec3_lerp(hands->grip, hands->muzzle, 1.3f * along);
        point = vec3_along(vec3_along(point, camera->right, radius * cosf(angle)), camera->up,
                           radius * sinf(angle));
        sprite_draw(drawing->pen, i % 3 ? SPRITE_SPARK : SPRITE_TWINKLE, point, 0.034f, angle,
                    colour_faded(v4(1, 0.7f, 0.25f, 0), sinf(PI * along) * ramp(0, 0.4f, left)));
    }
}

void hands_draw_flash(const Hands *hands, const Drawing *drawing) {
    const Effects *effects = drawing->effects;
    if (effects->transfiguring > 0) {
        draw_transfiguration(hands, drawing, effects->transfiguring);
    }
    float flash = ramp(0.45f, 0.9f, effects->muzzle_flash);
    if (flash > 0) {
        float angle = effects->tracers[0].x * 50; // different for each shot
        Colour colour = hands->super ? v4(1, 0.7f, 0.15f, 0) : v4(1, 0.66f, 0.32f, 0);
        sprite_draw(drawing->pen, hands->super ? SPRITE_FLASH_WIDE : SPRITE_FLASH, hands->muzzle,
                    hands->super ? 0.3f : 0.22f, angle, colour_faded(colour, flash));
        sprite_draw(drawing->pen, SPRITE_FLASH, hands->muzzle, 0.12f, -angle,
                    v4(flash, flash, flash, 0));
    }
    for (int i = 0; i < effects->tracer_count && hands->super && effects->muzzle_flash > 0; i++) {
        Vec3 tail =
            vec3_lerp(hands->muzzle, effects->tracers[i], 1 - 0.97f * effects->muzzle_flash);
        sprite_draw_line(drawing->pen, tail, effects->tracers[i], 0.03f,
                         colour_faded(v4(1, 0.65f, 0.15f, 0), effects->muzzle_flash));
    }
}
