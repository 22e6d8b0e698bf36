// Both forms of the Minotaur.
#include "games/tale/rules/actors/inferno.h"
#include "games/tale/view/actors/actor_view.h"
#include "games/tale/view/particle_kinds.h"

static const float MELT_SECONDS = 3.5f;

static bool burns(const Actor *actor) {
    return actor_kind(actor) == &INFERNO;
}

// The first form has fled by the time that he has fallen.
static bool is_there(const Actor *actor, const TaleState *state, const TaleWorld *world) {
    (void)state;
    return burns(actor) || !actor_has_fallen(actor, world);
}

// How far the fireball in his hand has grown, from 0 to 1.
static float kindling(const Actor *actor) {
    float time = actor->animator.current.time;
    if (actor->mode == INFERNO_FAN) {
        return time < INFERNO_FAN_RELEASE ? 1.7f * ramp(0, 0.7f, time) : 0;
    }
    return actor->mode == MINOTAUR_THROW && time < MINOTAUR_RELEASE ? ramp(0, 0.45f, time) : 0;
}

static float seconds_fallen(const Actor *actor, const TaleWorld *world) {
    return actor->mode_time - rig_seconds(actor_rig(actor, world), MINOTAUR_CLIP_DEATH);
}

// 1 while he has a body; it then sinks away in smoke.
static float substance(const Actor *actor, const TaleWorld *world) {
    return actor->mode == MODE_DEAD ? ramp(MELT_SECONDS, 0, seconds_fallen(actor, world)) : 1;
}

static void add_lamps(Atmosphere *atmosphere, const Drawing *drawing, const Actor *actor) {
    Vec3 eye = drawing->camera->eye;
    Vec3 before_him = vec3_add(actor->feet, vec3_turned(v3(1.3f, 2.5f, 2.4f), actor->yaw));
    Vec3 colour = drawing_is_outdoors(drawing) ? v3(2.6f, 1.35f, 0.7f) : v3(1.3f, 0.5f, 0.14f);
    atmosphere_add_lamp(atmosphere, eye,
                        (Lamp){before_him, burns(actor) ? 15 : 6.5f,
                               vec3_scale(colour, substance(actor, drawing->world))});
    if (kindling(actor) > 0) {
        float gain = kindling(actor) * (drawing_is_outdoors(drawing) ? 1 : 2);
        atmosphere_add_lamp(atmosphere, eye,
                            (Lamp){guardian_palm(actor, drawing->world), 11,
                                   vec3_scale(actor_firelight(drawing), gain)});
    }
}

static void draw(const Drawing *drawing, const Actor *actor) {
    float left = substance(actor, drawing->world);
    float burning = 0.04f * drawing->effects->minotaur_flush + 0.3f * (1 - left);
    if (left > 0) {
        actor_draw_figure(drawing, actor, vec3_raised(actor->feet, -1.8f * (1 - left)),
                          drawing_is_outdoors(drawing) ? v3(0.9f, 0.95f, 0.95f)
                                                       : v3(0.45f, 0.5f, 0.65f),
                          vec3_scale(v3(1, 0.25f, 0.05f), burning));
    }
}

static void draw_glow(const Drawing *drawing, const Actor *actor) {
    actor_draw_shadow(drawing, actor, 2, 0.6f * substance(actor, drawing->world));
    if (actor->mode == MODE_DEAD) {
        return;
    }
    actor_draw_eyes(drawing, actor,
                    actor->guardian.warned_time > 0 || actor->mode == INFERNO_BRACE ? 1.7f : 1,
                    v4(1, 0.25f, 0.05f, 0));
    if (kindling(actor) > 0) {
        actor_draw_fire(drawing, guardian_palm(actor, drawing->world), kindling(actor));
    }
    for (int i = 0; i < 5 && actor->mode == INFERNO_STUN; i++) {
        Vec3 head = vec3_add(actor->feet, vec3_turned(v3(0, 3.9f, 1), actor->yaw));
        sprite_draw(drawing->pen, SPRITE_TWINKLE,
                    vec3_along(head, direction_of(4 * drawing->time + TAU * (float)i / 5, 0), 1.1f),
                    0.45f, 0, v4(1, 0.95f, 0.7f, 0));
    }
}

// A low wall of flame, which can be seen to be low enough to jump.
static void draw_shockwave(const Drawing *drawing, const Actor *actor) {
    const Shockwave *wave = &actor->guardian.shockwave;
    const float height = drawing->world->tuning.shockwave.height;
    Place place = level_place(drawing->level, NULL);
    Quality quality = renderer_quality(drawing->renderer);
    float to_a_metre = quality == QUALITY_HIGH ? 22 : 17; // of the radius
    int flames = wave->live ? int_clamp((int)(to_a_metre * wave->radius), 24, 420) : 0;
    for (int i = 0; i < flames; i++) {
        float age = fmodf(3.1f * drawing->time + 0.618f * (float)i, 1);
        Vec3 outward = direction_of(2.39996f * (float)i, 0); // each keeps its place as more come
        Vec3 foot = vec3_along(wave->centre, outward, wave->radius - 0.5f * age);
        if (place_room(&place, foot) <= 0) {
            continue;
        }
        foot = place_ground(&place, foot);
        if (i % 4 == 0 && quality != QUALITY_LOW) {
            sprite_draw_flat(drawing->pen, SPRITE_GLOW, vec3_raised(foot, 0.08f), v3(0, 1, 0), 1.1f,
                             0, v4(0.6f, 0.2f, 0.03f, 0));
        }
        sprite_draw(drawing->pen, i % 3 ? SPRITE_FLAME + i % 2 : SPRITE_FIREBALL,
                    vec3_raised(foot, height * (0.45f + 0.5f * age)), height * (1.25f - 0.5f * age),
                    0.3f * sinf((float)i),
                    colour_faded(v4(1, 0.55f - 0.35f * age, 0.14f - 0.1f * age, 0.1f),
                                 0.8f * sqrtf(sinf(PI * age) + 0.01f)));
    }
}

static void take_event(Effects *effects, const TaleState *state, Event event) {
    Vec3 mark = state->marks->feet;
    switch (event.kind) {
    case EVENT_MINOTAUR_STEPPED:
        effects_emit_upward(effects, &KICKED_DUST, 0.7f, event.position);
        effects->quake =
            glm_max(effects->quake, 0.4f * ramp(22, 4, vec3_distance(event.position, mark)));
        break;
    case EVENT_MINOTAUR_ROARED:
        effects_shake_from(effects, state, event.position, 50);
        break;
    case EVENT_CHARGE_CRASHED:
        effects_emit_upward(effects, &CHIPS, 60, vec3_raised(event.position, 2));
        effects_emit_upward(effects, &KICKED_DUST, 10, event.position);
        effects_shake_from(effects, state, event.position, 60);
        break;
    case EVENT_STOMPED:
    case EVENT_MINOTAUR_LANDED:
        effects_emit_upward(effects, &KICKED_DUST, 10, event.position);
        effects_shake_from(effects, state, event.position, 40);
        break;
    case EVENT_MINOTAUR_DIED:
        effects->kill_marker = 1;
        effects_emit_upward(effects, &EMBERS, 60, event.position);
        break;
    default:
        break;
    }
}

// The flames rise from the hit spheres of his upper body, so they follow him when he stoops.
static void feed_mane(Effects *effects, const Rig *rig, const Actor *actor, float seconds) {
    Pose pose;
    pose_compute(&pose, &rig->model, &actor->animator);
    for (int i = 0; i < rig->sphere_count; i++) {
        Sphere part = rig_sphere(rig, &pose, i);
        Vec3 top = vec3_raised(vec3_turned(part.centre, actor->yaw), part.radius + 0.1f);
        if (rig->spheres[i].sphere.centre.y > 3.8f && part.radius > 0.45f) {
            effects_emit_upward(effects, &MANE_OF_FIRE, 26 * part.radius * seconds,
                                vec3_add(actor->feet, top));
        }
    }
}

static void feed(Effects *effects, const TaleWorld *world, const Actor *actor, float seconds) {
    Vec3 ahead = direction_of(actor->yaw, 0);
    if (actor->mode == MODE_DEAD) {
        float share = seconds_fallen(actor, world) < 4 ? seconds : 0;
        Vec3 body = vec3_raised(vec3_along(actor->feet, ahead, 1.2f), 0.6f);
        effects_emit_upward(effects, &BODY_SMOKE, 9 * share, body);
        effects_emit_upward(effects, &EMBERS, 40 * share, body);
        return;
    }
    float size = guardian_size(actor);
    Vec3 shoulders = vec3_along(vec3_raised(actor->feet, 3.1f * size), ahead, -0.6f);
    if (burns(actor) && actor->mode != INFERNO_STUN) {
        feed_mane(effects, actor_rig(actor, world), actor, seconds);
    }
    effects_emit_upward(effects, &KICKED_DUST, actor->mode == INFERNO_CHARGE ? 10 * seconds : 0,
                        actor->feet);
    effects_emit_upward(effects, &BODY_SMOKE, burns(actor) ? 0 : 6 * seconds, shoulders);
    effects_emit_upward(effects, &EMBERS, 7 * seconds, shoulders);
    if (actor->guardian.gesture == GESTURE_PAW || actor->mode == INFERNO_BRACE) {
        Vec3 snout = vec3_along(vec3_raised(actor->feet, 2.5f * size), ahead, 1.5f * size);
        particles_emit(&effects->particles, &BREATH, 22 * seconds, snout,
                       direction_of(actor->yaw, -0.8f));
        effects_emit_upward(effects, &KICKED_DUST, 6 * seconds, actor->feet);
    }
}

// The second form's is for the first part of the fight.
static const char *advice(const Actor *actor, const TaleState *state, const TaleWorld *world) {
    static const char *const ATTACKS[MINOTAUR_MODE_COUNT] = {[INFERNO_STOMP] = "hud.stomp",
                                                             [INFERNO_BRACE] = "hud.charge",
                                                             [INFERNO_STUN] = "hud.stunned"};
    const Shockwave *wave = &actor->guardian.shockwave;
    if (actor->guardian.gesture == GESTURE_PAW) {
        return "hud.leap";
    }
    bool is_coming = wave->live && wave->radius < flat_distance(wave->centre, state->marks->feet);
    return actor->health > 0.6f * actor_full_health(actor, world)
               ? ATTACKS[is_coming ? INFERNO_STOMP : actor->mode]
               : NULL;
}

static bool is_healing(const Actor *actor) {
    return !burns(actor) && (actor->guardian.wound_time == 0 || actor->mode == MINOTAUR_RETURN);
}

static const ActorSound SOUNDS[] = {
    {EVENT_MINOTAUR_ROARED, ANY_AMOUNT, {"minotaur_roar", 1, 1, 20, "roar"}},
    {EVENT_MINOTAUR_HURT, ANY_AMOUNT, {"minotaur_hurt", 1, 0.9f, 14}},
    {EVENT_MINOTAUR_WARNED, ANY_AMOUNT, {"minotaur_snort", 1, 1, 14, "snort"}},
    {EVENT_MINOTAUR_STEPPED, ANY_AMOUNT, {"minotaur_step", 1, 0.7f, 7, "hooves"}},
    {EVENT_MINOTAUR_LEAPT, ANY_AMOUNT, {"minotaur_leap", 1, 1, 20, "leap"}},
    {EVENT_MINOTAUR_LANDED, ANY_AMOUNT, {"minotaur_land", 1, 1, 12, "landing"}},
    {EVENT_MINOTAUR_DIED, ANY_AMOUNT, {"minotaur_death", 1, 1, 20, "beast_falls"}},
    {EVENT_FIREBALL_KINDLED, ANY_AMOUNT, {"fireball_charge", 1, 0.7f, 12, "fire_kindles"}},
    {EVENT_FIREBALL_THROWN, 0, {"fireball_throw", 1, 0.7f, 12, "fireball"}},
    {EVENT_FAN_KINDLED, ANY_AMOUNT, {"inferno_fan", 1, 0.9f, 18, "fan"}},
    {EVENT_STOMP_RAISED, ANY_AMOUNT, {"inferno_heave", 1, 1, 18, "heave"}},
    {EVENT_STOMPED, ANY_AMOUNT, {"shockwave", 1, 1, 18, "shockwave"}},
    {EVENT_CHARGE_BRACED, ANY_AMOUNT, {"inferno_brace", 1, 1, 18, "brace"}},
    {EVENT_CHARGE_CRASHED, ANY_AMOUNT, {"inferno_crash", 1, 1, 18, "crash"}},
    // The second form's fire flares with his voice.
    {EVENT_MINOTAUR_ROARED, 1, {"inferno_flare", 1, 0.6f, 18}},
    {EVENT_MINOTAUR_LEAPT, 1, {"inferno_flare", 1, 0.6f, 18}},
    {EVENT_MINOTAUR_HURT, 1, {"inferno_flare", 1, 0.6f, 18}},
    {EVENT_MINOTAUR_DIED, 1, {"inferno_flare", 1, 0.6f, 18}},
    {0},
};

const ActorView GUARDIAN_VIEW = {is_there,  130,  draw,   draw_glow,      take_event, SOUNDS,
                                 add_lamps, feed, advice, draw_shockwave, is_healing};
