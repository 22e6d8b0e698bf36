#include "games/tale/rules/actors/critter.h"

#include "games/tale/view/actors/actor_view.h"
#include "games/tale/view/particle_kinds.h"

// Not once its body has sunk, or burst.
static bool is_there(const Actor *critter, const TaleState *state, const TaleWorld *world) {
    (void)world;
    return actor_is_about(critter) ||
           critter->mode_time < (state->has_balm ? CRITTER_BURST_MOMENT : CRITTER_GONE_SECONDS);
}

// One that stops well short of Mark springs at his face to nip.
static Vec3 spring_of(const Actor *critter, const TaleWorld *world) {
    const float seconds = 0.2f; // each way
    const float short_by = 1.3f;
    if (critter_breed(critter) != BREED_HATCHLING || critter->mode != CRITTER_SPRAY) {
        return v3(0, 0, 0);
    }
    float share = smooth_ramp(seconds, 0, fabsf(critter->mode_time - CRITTER_SPIT_MOMENT));
    return vec3_scale(direction_of(critter->yaw, 35 * DEGREES),
                      1.2f * share * glm_max(world->tuning.hatchling.approach - short_by, 0));
}

// A living eye is never quite dark, so that Mark can see it before it sees him.
static void draw(const Drawing *drawing, const Actor *critter) {
    static const Vec3 GLOWS[BREED_COUNT] = {
        [BREED_HATCHLING] = {{0.05f, 0.08f, 0.02f}}, [BREED_EMBER] = {{0.24f, 0.05f, 0.005f}}};
    bool alive = critter->mode != MODE_DEAD;
    float pain = critter->mode == CRITTER_FLINCH ? ramp(0.2f, 0, critter->mode_time) : 0;
    Vec3 tint = glms_vec3_adds(drawing_tint(drawing, critter->feet), alive ? 0.16f : 0);
    actor_draw_figure(
        drawing, critter, vec3_add(actor_origin(critter), spring_of(critter, drawing->world)), tint,
        vec3_along(vec3_scale(GLOWS[critter_breed(critter)], alive), v3(0.5f, 0.1f, 0.05f), pain));
}

// The floor glows where one is coming up, and an ember's fire swells before it spits.
static void draw_glow(const Drawing *drawing, const Actor *critter) {
    actor_draw_shadow(drawing, critter, 0.85f * actor_kind(critter)->scale,
                      critter->mode == MODE_DEAD ? 0 : 0.55f);
    if (critter->mode == CRITTER_RISE) {
        float left = ramp(CRITTER_RISE_SECONDS, 0, critter->mode_time);
        sprite_draw_flat(drawing->pen, SPRITE_RING, vec3_raised(critter->feet, 0.15f), v3(0, 1, 0),
                         1.8f - left, 0, colour_faded(v4(1, 0.4f, 0.9f, 0), left));
        sprite_draw(drawing->pen, SPRITE_GLOW, vec3_raised(critter->feet, 0.6f), 1.3f, 0,
                    colour_faded(v4(0.9f, 0.3f, 0.8f, 0), left));
    } else if (critter_breed(critter) == BREED_EMBER && critter->mode == CRITTER_SPRAY &&
               critter->mode_time < CRITTER_SPIT_MOMENT) {
        Vec3 mouth =
            vec3_along(critter_eye(critter, drawing->world), direction_of(critter->yaw, 0), 0.8f);
        actor_draw_fire(drawing, mouth, critter->mode_time / CRITTER_SPIT_MOMENT);
    }
}

static void take_event(Effects *effects, const TaleState *state, Event event) {
    (void)state;
    if (event.kind == EVENT_CRITTER_DIED) {
        effects->kill_marker = 1;
        effects_emit_upward(effects, &ICHOR, 24, event.position);
    }
}

static const ActorSound SOUNDS[] = {
    {EVENT_CRITTER_ALERTED, BREED_WATCHER, {"critter_alert", 1, 0.7f, 5, "critter_alert"}},
    {EVENT_CRITTER_HURT, BREED_WATCHER, {"critter_shriek", 1, 0.7f, 5}},
    {EVENT_CRITTER_WOUND_UP, BREED_WATCHER, {"watcher_gulp", 1, 0.45f, 5}},
    {EVENT_CRITTER_SPRAYED, BREED_WATCHER, {"critter_spray", 1, 0.6f, 5, "critter_spray"}},
    {EVENT_CRITTER_DIED, BREED_WATCHER, {"critter_death", 1, 0.75f, 5, "critter_death"}},
    {EVENT_CRITTER_ALERTED, BREED_HATCHLING, {"hatchling_chirp", 1, 0.5f, 5, "hatchling"}, 0.1f},
    {EVENT_CRITTER_HURT, BREED_HATCHLING, {"hatchling_chirp", 1, 0.5f, 5, "hatchling"}, 0.1f},
    {EVENT_CRITTER_WOUND_UP,
     BREED_HATCHLING,
     {"hatchling_hiss", 1, 0.6f, 4, "hatchling_hiss"},
     0.1f},
    {EVENT_CRITTER_SPRAYED, BREED_HATCHLING, {"hatchling_nip", 1, 0.6f, 4}},
    {EVENT_CRITTER_DIED, BREED_HATCHLING, {"hatchling_death", 1, 0.6f, 5, "hatchling_death"}},
    {EVENT_CRITTER_ALERTED, BREED_EMBER, {"ember_growl", 1, 0.7f, 6, "ember"}},
    {EVENT_CRITTER_HURT, BREED_EMBER, {"ember_growl", 1, 0.7f, 6, "ember"}},
    {EVENT_CRITTER_WOUND_UP, BREED_EMBER, {"ember_kindle", 1, 0.75f, 8, "ember_kindles"}},
    {EVENT_FIREBALL_THROWN, BREED_EMBER, {"ember_spit", 1, 0.7f, 8, "fireball"}},
    {EVENT_CRITTER_DIED, BREED_EMBER, {"ember_death", 1, 0.8f, 6, "ember_death"}},
    {EVENT_CRITTER_ROSE, ANY_AMOUNT, {"critter_rise", 1, 0.7f, 6, "rising"}},
    {0},
};

const ActorView CRITTER_VIEW = {is_there, 60, draw, draw_glow, take_event, SOUNDS};
