// Both forms of the Minotaur.
#include "games/tale/rules/actors/fugitive.h"
#include "games/tale/rules/actors/inferno.h"
#include "games/tale/rules/actors/minotaur.h"
#include "games/tale/rules/actors/wits.h"
#include "games/tale/rules/thread/spool.h"
#include "games/tale/view/actors/guardian_signs.h"
#include "games/tale/view/humans.h"
#include "games/tale/view/particle_kinds.h"
#include "games/tale/view/strands.h"

static const float MELT_SECONDS = 3.5f;

static bool burns(const Actor *actor) {
    return actor_kind(actor) == &INFERNO;
}

static bool is_thread(const Actor *actor) {
    return actor_kind(actor) == &INFERNO_ECHO;
}

// The first form has fled by the time that he has fallen. A fugitive lies until he rises.
static bool is_there(const Actor *actor, const TaleState *state, const TaleWorld *world) {
    if (actor_kind(actor) != &FUGITIVE) {
        return burns(actor) || !actor_has_fallen(actor, world);
    }
    bool has_risen = false;
    EACH_ACTOR(const Actor, other, state, state_level(state, world)) {
        has_risen |= burns(other) && other->mode != MODE_HIDDEN;
    }
    return actor_is_about(actor) || !has_risen;
}

// From 0 to 1 as the second form rises, and 1 for anyone else.
static float risen(const Actor *actor) {
    return actor->guardian.gesture == GESTURE_RISE
               ? ramp(0, INFERNO_RISE_SECONDS, actor->animator.current.time)
               : 1;
}

// 1 while his fire shows, and 0 under his crust.
static float heat(const Actor *actor) {
    return actor->guardian.is_crusted ? 0 : risen(actor);
}

// 1 until he has carried the treasure into the dark of the cave's mouth.
static float shade(const Actor *actor, const TaleWorld *world) {
    return actor_kind(actor) == &MINOTAUR && actor->guardian.flight == FLIGHT_FLEE
               ? ramp(0.7f, 3.4f, flat_distance(actor->feet, actor_spawn(actor, world)->refuge))
               : 1;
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

static bool is_slain(const Actor *actor, const TaleWorld *world) {
    return actor->mode == MODE_DEAD && !actor_is_in_flight(actor, world);
}

// 1 while he has a body; it then sinks away in smoke.
static float substance(const Actor *actor, const TaleWorld *world) {
    return is_slain(actor, world) ? ramp(MELT_SECONDS, 0, seconds_fallen(actor, world)) : 1;
}

static void add_lamps(Atmosphere *atmosphere, const Drawing *drawing, const Actor *actor) {
    Vec3 eye = drawing->camera->eye;
    Vec3 before_him = vec3_add(actor->feet, vec3_turned(v3(1.3f, 2.5f, 2.4f), actor->yaw));
    Vec3 colour = drawing_is_outdoors(drawing) ? v3(2.6f, 1.35f, 0.7f) : v3(1.3f, 0.5f, 0.14f);
    if (wits_know_echoes(actor) && actor_is_about(actor)) {
        colour = vec3_scale(v3(0.45f, 0.7f, 1), colour.x);
    }
    float strength = substance(actor, drawing->world) * shade(actor, drawing->world) *
                     (0.25f + 0.75f * heat(actor));
    float reach = burns(actor) ? 15 : guardian_has_treasure(actor) ? 10 : 6.5f;
    atmosphere_add_lamp(atmosphere, eye, (Lamp){before_him, reach, vec3_scale(colour, strength)});
    if (kindling(actor) > 0) {
        float gain = kindling(actor) * (drawing_is_outdoors(drawing) ? 1 : 2);
        atmosphere_add_lamp(atmosphere, eye,
                            (Lamp){guardian_palm(actor, drawing->world), 11,
                                   vec3_scale(actor_firelight(drawing), gain)});
    }
}

// The second form begins at the first's size, and grows as he is wound back to life.
static void draw(const Drawing *drawing, const Actor *actor) {
    const Shape *shape = drawing->assets->actors[actor->kind];
    float left = substance(actor, drawing->world);
    float light = shade(actor, drawing->world);
    float fire = heat(actor);
    float burning = 0.04f * drawing->effects->minotaur_flush + 0.3f * (1 - left) +
                    0.05f * sinf(PI * risen(actor));
    Vec3 tint = drawing_is_outdoors(drawing) ? v3(0.9f, 0.95f, 0.95f) : v3(0.45f, 0.5f, 0.65f);
    tint = actor->guardian.is_crusted ? v3(0.9f, 2.4f, 3.2f) : tint;
    Pose pose;
    pose_compute(&pose, &shape->model, &actor->animator);
    Figure figure = {.matrix =
                         placement(vec3_raised(actor->feet, -1.8f * (1 - left)), actor->yaw,
                                   glm_lerp(1 / guardian_size(actor), 1, glm_smooth(risen(actor)))),
                     .pose = &pose,
                     .tint = is_thread(actor) ? THREAD_GOLD : vec3_scale(tint, light),
                     .flush = actor->guardian.is_crusted
                                  ? v3(0.007f, 0.008f, 0.009f) // ash
                                  : vec3_scale(v3(1, 0.25f, 0.05f), is_thread(actor) ? 0 : burning),
                     .cooled = 1 - fire * light,
                     .of_thread = is_thread(actor)};
    if (left > 0) {
        shape_draw_figure(drawing->renderer, shape, &figure);
    }
    guardian_draw_treasure(drawing, actor, light);
}

static void draw_eyes(const Drawing *drawing, const Actor *actor) {
    if (wits_know_echoes(actor) && actor_is_about(actor)) {
        actor_draw_eyes(drawing, actor, 2.6f, v4(0.55f, 0.8f, 1, 0));
        return;
    }
    bool is_wild =
        actor_is_about(actor) && (actor->guardian.warned_time > 0 || actor->mode == INFERNO_BRACE);
    actor_draw_eyes(drawing, actor, is_wild ? 1.7f : 1,
                    colour_faded(v4(1, 0.25f, 0.05f, 0), shade(actor, drawing->world)));
}

static void draw_glow(const Drawing *drawing, const Actor *actor) {
    const TaleWorld *world = drawing->world;
    bool is_over_chasm = drawing->level->cave && cave_chasm_at(drawing->level->cave, actor->feet);
    actor_draw_shadow(drawing, actor, 2,
                      is_thread(actor) || is_over_chasm ? 0 : 0.6f * substance(actor, world));
    if (actor->mode == MODE_DEAD && (is_slain(actor, world) || actor_kind(actor) == &FUGITIVE)) {
        return;
    }
    if (risen(actor) == 1) {
        draw_eyes(drawing, actor);
    }
    guardian_draw_treasure_glow(drawing, actor, shade(actor, world));
    if (kindling(actor) > 0) {
        actor_draw_fire(drawing, guardian_palm(actor, drawing->world), kindling(actor));
    }
    for (int i = 0; i < 5 && actor->mode == INFERNO_STUN; i++) {
        Vec3 head = vec3_add(actor->feet, vec3_turned(v3(0, 3.9f, 1), actor->yaw));
        sprite_draw(drawing->pen, SPRITE_TWINKLE,
                    vec3_along(head, direction_of(4 * drawing->time + TAU * (float)i / 5, 0), 1.1f),
                    0.45f, 0, v4(1, 0.95f, 0.7f, 0));
    }
    if (is_thread(actor)) {
        strand_draw_aura(drawing, actor->feet, actor_body(actor).height, THREAD_GOLD, 0);
    }
    guardian_draw_thread(drawing, actor);
    guardian_draw_ward(drawing, actor);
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

static void draw_attack(const Drawing *drawing, const Actor *actor) {
    if (actor_kind(actor) == &FUGITIVE) {
        guardian_draw_blood(drawing, actor);
    }
    draw_shockwave(drawing, actor);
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
    case EVENT_ROCK_BROKE:
        effects_emit_upward(effects, &CHIPS, 80, event.position);
        for (int i = 0; i < 8; i++) {
            Vec3 offset = vec3_flat(random_in_ball(&effects->particles.random));
            effects_emit_upward(effects, &KICKED_DUST, 3, vec3_along(event.position, offset, 4));
        }
        effects_shake_from(effects, state, event.position, 70);
        break;
    case EVENT_INFERNO_ROSE:
        effects_emit_upward(effects, &BLAST, 30, vec3_raised(event.position, -3.6f));
        effects_emit_upward(effects, &CINDERS, 90, vec3_raised(event.position, -3.6f));
        effects_shake_from(effects, state, event.position, 70);
        break;
    case EVENT_INFERNO_COOLED:
        effects_emit_upward(effects, &BODY_SMOKE, 24, vec3_raised(event.position, -1));
        break;
    case EVENT_INFERNO_UNRAVELLED:
        effects_emit_upward(effects, &SHARDS, 120, vec3_raised(event.position, 3));
        break;
    case EVENT_MINOTAUR_KNELT:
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
        top = vec3_scale(top, glm_lerp(1 / guardian_size(actor), 1, risen(actor)));
        if (rig->spheres[i].sphere.centre.y > 3.8f && part.radius > 0.45f) {
            effects_emit_upward(effects, &MANE_OF_FIRE, 26 * part.radius * seconds,
                                vec3_add(actor->feet, top));
        }
    }
}

static void feed(Effects *effects, const TaleWorld *world, const Actor *actor, float seconds) {
    Vec3 ahead = direction_of(actor->yaw, 0);
    if (is_thread(actor)) {
        return;
    }
    if (actor_kind(actor) == &MINOTAUR && actor_is_in_flight(actor, world)) {
        Vec3 ground = level_ground(&world->levels[actor_spawn(actor, world)->level], actor->feet);
        bool runs = actor->guardian.flight == FLIGHT_RUN || actor->guardian.flight == FLIGHT_FLEE;
        effects_emit_upward(effects, &BLOOD_POOL, runs ? 7 * seconds : 0,
                            vec3_raised(ground, 0.08f));
    } else if (actor->mode == MODE_DEAD) {
        float share = seconds_fallen(actor, world) < 4 ? seconds : 0;
        Vec3 body = vec3_raised(vec3_along(actor->feet, ahead, 1.2f), 0.6f);
        effects_emit_upward(effects, &BODY_SMOKE, 9 * share, body);
        effects_emit_upward(effects, &EMBERS, 40 * share, body);
        return;
    }
    float size = guardian_size(actor);
    Vec3 shoulders = vec3_along(vec3_raised(actor->feet, 3.1f * size), ahead, -0.6f);
    if (burns(actor) && (actor->mode != INFERNO_STUN || guardian_is_cunning(actor, world))) {
        feed_mane(effects, actor_rig(actor, world), actor, seconds * heat(actor));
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

// An attack from out of the picture must be announced too.
static const char *echo_advice(const Actor *echo, const Mark *mark) {
    float aside = angle_wrap(yaw_to(mark->feet, echo->feet) - mark->yaw);
    if (!actor_is_about(echo) || echo->mode == MINOTAUR_RECOVER || fabsf(aside) < 40 * DEGREES) {
        return NULL;
    }
    return aside > 0 ? "hud.echo_left" : "hud.echo_right";
}

// What the thread can do about him now, or NULL.
static const char *thread_advice(const Actor *actor, const TaleState *state,
                                 const TaleWorld *world) {
    float share = actor->health / actor_full_health(actor, world);
    if (actor->guardian.has_knot) {
        const char *warning = echo_advice(actor + 1, state->marks);
        return warning || share < 0.75f * world->tuning.inferno.knot_share ? warning : "hud.knot";
    }
    if (actor->guardian.gesture == GESTURE_TANGLED) {
        return "hud.tangled";
    }
    bool is_crusted = actor->guardian.is_crusted;
    bool is_warded = actor_kind(actor) == &MINOTAUR && actor->guardian.has_ward;
    if (!is_crusted && !is_warded) {
        return NULL;
    }
    if (wits_know_echoes(actor)) {
        const Mark *partner = spool_partner(state, 0);
        return partner && flat_distance(partner->feet, actor->feet) < world->tuning.minotaur.sight
                   ? "hud.knows"
                   : "hud.knows_no_echo";
    }
    if (wits_are_lured(actor)) {
        return is_warded && share > 0.85f ? "hud.flank" : NULL;
    }
    return is_crusted ? "hud.crust" : share > 0.6f ? "hud.ward" : NULL;
}

// That on the second form's attacks is for the first part of the fight.
static const char *advice(const Actor *actor, const TaleState *state, const TaleWorld *world) {
    static const char *const ATTACKS[MINOTAUR_MODE_COUNT] = {[INFERNO_STOMP] = "hud.stomp",
                                                             [INFERNO_BRACE] = "hud.charge",
                                                             [INFERNO_STUN] = "hud.stunned"};
    const Shockwave *wave = &actor->guardian.shockwave;
    bool is_lured = wits_are_lured(actor);
    bool is_too_near =
        actor->guardian.warned_time > 0 &&
        flat_distance(actor->feet, state->marks->feet) < world->tuning.minotaur.leap_range + 1;
    if ((actor->guardian.gesture == GESTURE_PAW || is_too_near) && !is_lured) {
        return "hud.leap";
    }
    bool is_coming = wave->live && wave->radius < flat_distance(wave->centre, state->marks->feet);
    int mode = is_coming ? INFERNO_STOMP : actor->mode;
    bool is_early = actor->health > 0.6f * actor_full_health(actor, world) && !is_thread(actor);
    return is_early && ATTACKS[mode] && !(is_lured && mode == INFERNO_BRACE)
               ? ATTACKS[mode]
               : thread_advice(actor, state, world);
}

static bool is_healing(const Actor *actor, const TaleState *state, const TaleWorld *world) {
    return actor_kind(actor) == &MINOTAUR && minotaur_is_healing(actor, state, world);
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
    {EVENT_MINOTAUR_FOOLED, ANY_AMOUNT, {"minotaur_fooled", 1, 0.9f, 16, "fooled"}},
    {EVENT_MINOTAUR_SNIFFED, ANY_AMOUNT, {"minotaur_sniff", 1, 1, 18, "sniff"}},
    {EVENT_MINOTAUR_TANGLED, ANY_AMOUNT, {"minotaur_tangled", 1, 1, 18, "tangled"}},
    {EVENT_MINOTAUR_KNELT, ANY_AMOUNT, {"minotaur_kneel", 1, 1, 20, "kneels"}},
    {EVENT_TREASURE_SEIZED, ANY_AMOUNT, {"rooster_seized", 1, 0.8f, 16, "clockwork_rattles"}},
    {EVENT_ROCK_BROKE, ANY_AMOUNT, {"rock_break", 1, 1, 20, "rock_breaks"}},
    {EVENT_ROCK_MENDING, ANY_AMOUNT, {"rock_mend", 1, 0.9f, 20, "rock_mends"}},
    {EVENT_INFERNO_ROSE, ANY_AMOUNT, {"inferno_rise", 1, 1, 26, "rises"}},
    {EVENT_INFERNO_COOLED, ANY_AMOUNT, {"inferno_cool", 1, 0.8f, 18, "cools"}},
    {EVENT_INFERNO_KNOTTED, ANY_AMOUNT, {"inferno_knot", 1, 1, 20, "his_knot"}},
    {EVENT_INFERNO_ECHOED, ANY_AMOUNT, {"inferno_echo", 1, 0.9f, 20, "his_echo"}},
    {EVENT_INFERNO_UNRAVELLED, ANY_AMOUNT, {"inferno_echo", 1, 0.9f, 20, "his_echo"}},
    // The second form's fire flares with his voice.
    {EVENT_MINOTAUR_ROARED, 1, {"inferno_flare", 1, 0.6f, 18}},
    {EVENT_MINOTAUR_LEAPT, 1, {"inferno_flare", 1, 0.6f, 18}},
    {EVENT_MINOTAUR_HURT, 1, {"inferno_flare", 1, 0.6f, 18}},
    {EVENT_MINOTAUR_DIED, 1, {"inferno_flare", 1, 0.6f, 18}},
    {0},
};

const ActorView GUARDIAN_VIEW = {is_there,  130,  draw,   draw_glow,   take_event, SOUNDS,
                                 add_lamps, feed, advice, draw_attack, is_healing};
