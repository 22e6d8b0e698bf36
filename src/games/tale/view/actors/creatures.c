#include "games/tale/view/actors/creatures.h"

#include "engine/core/matrix.h"
#include "engine/ui/lettering.h"
#include "engine/ui/ui.h"
#include "games/tale/view/actors/actor_view.h"
#include "games/tale/view/particle_kinds.h"

void creatures_take_event(Effects *effects, const TaleState *state, Event event) {
    for (const ModelView *entry = ACTOR_VIEWS; entry->model; entry++) {
        if (entry == ACTOR_VIEWS || entry->view != entry[-1].view) {
            entry->view->take_event(effects, state, event);
        }
    }
}

static bool is_there(const Actor *actor, const TaleState *state, const TaleWorld *world) {
    return actor->mode != MODE_HIDDEN && actor_view(actor)->is_there(actor, state, world);
}

void creatures_feed_fireballs(Effects *effects, const TaleState *state, float seconds) {
    for (int i = 0; i < state->fireball_count && state->phase == PHASE_PLAY; i++) {
        effects_emit_upward(effects, &FIRE_TRAIL, 34 * seconds, state->fireballs[i].position);
        effects_emit_upward(effects, &EMBERS, 14 * seconds, state->fireballs[i].position);
    }
}

void creatures_feed(Effects *effects, const TaleState *state, const TaleWorld *world,
                    float seconds) {
    EACH_ACTOR(const Actor, actor, state, state_level(state, world)) {
        if (actor_view(actor)->feed && is_there(actor, state, world)) {
            actor_view(actor)->feed(effects, world, actor, seconds);
        }
    }
}

const char *creatures_advice(const TaleState *state, const TaleWorld *world) {
    const char *advice = NULL;
    EACH_ACTOR(const Actor, actor, state, state_level(state, world)) {
        if (!advice && actor_is_about(actor) && actor_view(actor)->advice) {
            advice = actor_view(actor)->advice(actor, state, world);
        }
    }
    return advice;
}

static Actor between_ticks(const Moment *moment, const Actor *now) {
    const Actor *before = &moment->before->actors[now->id];
    Actor actor = *now;
    actor.feet = vec3_lerp(before->feet, actor.feet, moment->share);
    actor.yaw = angle_lerp(before->yaw, actor.yaw, moment->share);
    actor.animator = animator_between(&before->animator, &actor.animator, moment->share);
    return actor;
}

// A guardian stands taller than what may hide his feet.
static bool is_seen(const Drawing *drawing, const Actor *actor) {
    const Rig *rig = actor_rig(actor, drawing->world);
    float scale = actor_kind(actor)->scale;
    Sphere bounds = {vec3_raised(actor->feet, scale * rig->bounds.centre.y),
                     scale * rig->bounds.radius + 0.6f};
    float distance = vec3_distance(actor->feet, drawing->camera->eye);
    return camera_sees(drawing->camera, bounds) && distance < actor_view(actor)->seen_within &&
           is_there(actor, drawing->state, drawing->world) &&
           (drawing_shows(drawing, actor->feet) ||
            (actor_kind(actor)->role == ROLE_GUARDIAN && distance < 50));
}

static Vec3 missile_at(const Moment *moment, const Missile *missile) {
    float ticks_back = moment->state->phase == PHASE_PLAY ? 1 - moment->share : 0;
    return vec3_along(missile->position, missile->velocity, -ticks_back * TICK_SECONDS);
}

void creatures_add_lamps(Atmosphere *atmosphere, const Drawing *drawing) {
    const TaleState *state = drawing->state;
    const Effects *effects = drawing->effects;
    Vec3 eye = drawing->camera->eye;
    EACH_ACTOR(const Actor, now, state, drawing->level) {
        if (actor_view(now)->add_lamps && is_there(now, state, drawing->world)) {
            Actor actor = between_ticks(drawing->moment, now);
            actor_view(now)->add_lamps(atmosphere, drawing, &actor);
        }
    }
    for (int i = 0; i < state->fireball_count; i++) {
        atmosphere_add_lamp(atmosphere, eye,
                            (Lamp){missile_at(drawing->moment, &state->fireballs[i]), 11,
                                   actor_firelight(drawing)});
    }
    atmosphere_add_lamp(atmosphere, eye,
                        (Lamp){effects->blast_position, 13,
                               vec3_scale(actor_firelight(drawing), 2 * effects->blast)});
}

void creatures_draw(const Drawing *drawing) {
    EACH_ACTOR(const Actor, now, drawing->state, drawing->level) {
        if (is_seen(drawing, now)) {
            Actor actor = between_ticks(drawing->moment, now);
            actor_view(now)->draw(drawing, &actor);
        }
    }
}

void creatures_draw_glows(const Drawing *drawing) {
    const TaleState *state = drawing->state;
    EACH_ACTOR(const Actor, now, state, drawing->level) {
        if (actor_view(now)->draw_attack) {
            actor_view(now)->draw_attack(drawing, now);
        }
        if (is_seen(drawing, now)) {
            Actor actor = between_ticks(drawing->moment, now);
            actor_view(now)->draw_glow(drawing, &actor);
        }
    }
    for (int i = 0; i < state->fireball_count; i++) {
        actor_draw_fire(drawing, missile_at(drawing->moment, &state->fireballs[i]), 1);
    }
    for (int i = 0; i < state->droplet_count; i++) {
        sprite_draw(drawing->pen, SPRITE_SPARK, missile_at(drawing->moment, &state->droplets[i]),
                    0.11f, 0, v4(0.85f, 0.4f, 1, 0.3f));
    }
}

static Vec2 on_canvas(const Canvas *canvas, const Camera *camera, Vec3 point) {
    Vec2 on_screen;
    camera_project(camera, point, &on_screen);
    return glms_vec2_mul(on_screen, canvas_size(canvas));
}

static void outline(Canvas *canvas, const Camera *camera, const Rig *rig, const Animator *animator,
                    Mat4 placed) {
    enum { SIDES = 20 };
    Pose pose;
    pose_compute(&pose, &rig->model, animator);
    for (int i = -1; i < rig->sphere_count; i++) {
        Sphere sphere = i < 0 ? rig->bounds : rig_sphere(rig, &pose, i);
        sphere.centre = transform_point(placed, sphere.centre);
        if (vec3_dot(vec3_sub(sphere.centre, camera->eye), camera->ahead) < sphere.radius) {
            continue;
        }
        Vec2 rim[SIDES];
        for (int k = 0; k < SIDES; k++) {
            Vec3 spoke = glms_vec3_rotate(camera->right, TAU * (float)k / SIDES, camera->ahead);
            rim[k] = on_canvas(canvas, camera, vec3_along(sphere.centre, spoke, sphere.radius));
        }
        for (int k = 0; k < SIDES; k++) {
            canvas_line(canvas, rim[k], rim[(k + 1) % SIDES], 1.5f,
                        i < 0 ? UI_ACCENT : v4(0.3f, 1, 0.5f, 1));
        }
    }
}

void creatures_outline_spheres(const Drawing *drawing, Canvas *canvas) {
    EACH_ACTOR(const Actor, now, drawing->state, drawing->level) {
        if (actor_is_about(now) && is_seen(drawing, now)) {
            Actor actor = between_ticks(drawing->moment, now);
            outline(canvas, drawing->camera, actor_rig(now, drawing->world), &actor.animator,
                    placement(actor_origin(&actor), actor.yaw, actor_kind(now)->scale));
        }
    }
}
