#include "games/tale/rules/actors/prowler.h"

#include "engine/core/matrix.h"
#include "games/tale/view/actors/actor_view.h"
#include "games/tale/view/particle_kinds.h"

static const float RESTING_SEEN_WITHIN = 45;
static const float CARCASS_SECONDS = 8;

static bool is_there(const Actor *prowler, const TaleState *state, const TaleWorld *world) {
    (void)world;
    if (prowler->mode == PROWLER_REST) {
        return vec3_distance(prowler->feet, state->marks->feet) < RESTING_SEEN_WITHIN;
    }
    return actor_is_about(prowler) || prowler->mode_time < CARCASS_SECONDS;
}

// Shards of ice stand out round its neck and over its shoulders, until it dies. They bristle and
// shine while it is after Mark, and lie dull while an echo has its mind.
static void draw_mane(const Drawing *drawing, const Actor *beast) {
    const Model *model = &actor_rig(beast, drawing->world)->model;
    Pose pose;
    pose_compute(&pose, model, &beast->animator);
    Vec3 nape = pose_bone_position(&pose, model, int_max(model_find_bone(model, "neck"), 0));
    Mat4 neck = glms_translate(placement(beast->feet, beast->yaw, actor_kind(beast)->scale), nape);
    bool bristles = beast->target < MAX_PLAYERS && beast->mode != PROWLER_FLINCH;
    shape_draw_figure(drawing->renderer, drawing->assets->shapes[SHAPE_MANE],
                      &(Figure){.matrix = glms_scale(neck, bristles ? v3(1.1f, 1.1f, 1.9f)
                                                                    : v3(0.8f, 0.8f, 0.8f)),
                                .tint = glms_vec3_fill(bristles ? 1.6f : 0.7f),
                                .flush = vec3_scale(v3(0.02f, 0.08f, 0.16f), bristles)});
}

// Its dark coat needs more light than anything else. Dead, it sinks into the ground.
static void draw(const Drawing *drawing, const Actor *prowler) {
    float pain = prowler->mode == PROWLER_FLINCH ? ramp(0.2f, 0, prowler->mode_time) : 0;
    float sunk = prowler->mode == MODE_DEAD
                     ? ramp(CARCASS_SECONDS - 2, CARCASS_SECONDS, prowler->mode_time)
                     : 0;
    Vec3 tint = drawing_is_outdoors(drawing)
                    ? v3(1.6f, 1.5f, 1.4f)
                    : glms_vec3_adds(vec3_scale(drawing_tint(drawing, prowler->feet), 1.6f), 0.3f);
    actor_draw_figure(drawing, prowler, vec3_raised(prowler->feet, -sunk), tint,
                      vec3_scale(v3(0.3f, 0.05f, 0.02f), pain));
    if (actor_kind(prowler) == &FROSTMANE && prowler->mode != MODE_DEAD) {
        draw_mane(drawing, prowler);
    }
}

// The eyes of one that is about to lunge flare red.
static void draw_glow(const Drawing *drawing, const Actor *prowler) {
    bool warns = prowler->mode == PROWLER_SNARL || prowler->mode == PROWLER_LUNGE;
    bool is_dead = prowler->mode == MODE_DEAD;
    actor_draw_shadow(
        drawing, prowler, 1.1f,
        is_dead ? 0.5f * ramp(CARCASS_SECONDS - 1, CARCASS_SECONDS - 2, prowler->mode_time) : 0.5f);
    if (!is_dead) {
        actor_draw_eyes(drawing, prowler, warns ? 1.6f : 0.6f,
                        warns ? v4(1, 0.15f, 0.05f, 0) : v4(1, 0.6f, 0.12f, 0));
    }
}

static void take_event(Effects *effects, const TaleState *state, Event event) {
    (void)state;
    if (event.kind == EVENT_PROWLER_DIED) {
        effects_emit_upward(effects, &SPRAY_OF_ICE, event.surface == SURFACE_ICE ? 30 : 0,
                            event.position);
        effects->kill_marker = 1;
        effects_emit_upward(effects, &HOT_BLOOD, 12, event.position);
    } else if (event.kind == EVENT_PROWLER_LUNGED) {
        effects_emit_upward(effects, &KICKED_DUST, 1, event.position);
    }
}

static const ActorSound SOUNDS[] = {
    {EVENT_PROWLER_ALERTED, ANY_AMOUNT, {"prowler_howl", 1, 0.8f, 16, "pack"}},
    {EVENT_PROWLER_SNARLED, ANY_AMOUNT, {"prowler_snarl", 1, 0.9f, 7, "snarl"}},
    {EVENT_PROWLER_LUNGED, ANY_AMOUNT, {"prowler_bite", 1, 0.8f, 5}},
    {EVENT_PROWLER_HURT, ANY_AMOUNT, {"prowler_yelp", 1, 0.7f, 7}},
    {EVENT_PROWLER_DIED, ANY_AMOUNT, {"prowler_death", 1, 0.75f, 7, "prowler_death"}},
    {0},
};

const ActorView PROWLER_VIEW = {is_there, 60, draw, draw_glow, take_event, SOUNDS};
