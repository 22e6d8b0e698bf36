#include "games/tale/rules/actors/peeper.h"

#include "games/tale/rules/mark.h"
#include "games/tale/view/actors/actor_view.h"
#include "games/tale/view/particle_kinds.h"

static const ParticleKind PETALS = {
    SPRITE_CHIP, {{0.7f, 0.07f, 0.2f, 1}}, .life = 1.6f, .radius = 0.08f,
    .speed = 2,  .scatter = 2.6f,          .gravity = 3, .drag = 2.5f,
    .spin = 7};
static const Colour STARE = {{0.62f, 0.95f, 0.3f, 0}};

static bool is_there(const Actor *peeper, const TaleState *state, const TaleWorld *world) {
    (void)state, (void)world;
    return actor_is_about(peeper) || peeper->mode_time < PEEPER_GONE_SECONDS;
}

static bool is_open(const Actor *peeper) {
    return actor_is_about(peeper) && peeper->mode != PEEPER_SHUT && peeper->mode != PEEPER_SULK;
}

static void draw(const Drawing *drawing, const Actor *peeper) {
    float pain = peeper->mode == PEEPER_FLINCH ? ramp(0.2f, 0, peeper->mode_time) : 0;
    float life = peeper->mode == MODE_DEAD ? ramp(1.2f, 0, peeper->mode_time) : 1;
    actor_draw_figure(drawing, peeper, actor_origin(peeper),
                      glms_vec3_adds(drawing_tint(drawing, peeper->feet), 0.42f * life),
                      vec3_scale(v3(0.5f, 0.1f, 0.05f), pain));
}

// The eye turns red as it rattles.
static void draw_glow(const Drawing *drawing, const Actor *peeper) {
    float scale = actor_kind(peeper)->scale;
    Vec3 pupil =
        vec3_along(peeper_eye(peeper, drawing->world), direction_of(peeper->yaw, 0), 0.45f * scale);
    bool warns = peeper->mode == PEEPER_LASH && peeper->mode_time < PEEPER_LASH_MOMENT;
    actor_draw_shadow(drawing, peeper, 0.85f * scale, peeper->mode == MODE_DEAD ? 0 : 0.55f);
    if (is_open(peeper)) {
        sprite_draw(drawing->pen, SPRITE_GLOW, pupil, 0.55f * scale, 0,
                    warns ? v4(1, 0.15f, 0.05f, 0) : colour_faded(STARE, 0.25f));
    }
}

// Its stare is a shaft of light, with pollen drifting down it.
static void draw_stare(const Drawing *drawing, const Actor *peeper) {
    enum { MOTES = 18 };
    const Mark *echo = peeper_stares_at(peeper, drawing->state);
    if (!echo) {
        return;
    }
    float scale = actor_kind(peeper)->scale;
    Vec3 eye = peeper_eye(peeper, drawing->world);
    Vec3 end = mark_chest(echo);
    eye = vec3_toward(eye, end, 0.4f * scale);
    sprite_draw_line(drawing->pen, eye, end, 0.22f * scale * scale,
                     colour_faded(STARE, 0.05f + 0.05f * scale));
    sprite_draw_line(drawing->pen, eye, end, 0.05f * scale, colour_faded(STARE, 0.2f));
    for (int i = 0; i < MOTES; i++) {
        float along = fmodf((float)i / MOTES + 0.12f * drawing->time, 1);
        Vec3 aside = direction_of(2.4f * (float)i + drawing->time, 1.7f * (float)i);
        sprite_draw(drawing->pen, SPRITE_SPARK,
                    vec3_along(vec3_lerp(eye, end, along), aside, scale * (0.1f + 0.4f * along)),
                    0.04f * scale, 0, colour_faded(STARE, sinf(PI * along)));
    }
}

static void add_lamps(Atmosphere *atmosphere, const Drawing *drawing, const Actor *peeper) {
    const Mark *echo = peeper_stares_at(peeper, drawing->state);
    if (echo && actor_kind(peeper) == &GAZER) {
        Vec3 middle = vec3_lerp(peeper_eye(peeper, drawing->world), mark_eye(echo), 0.6f);
        atmosphere_add_lamp(atmosphere, drawing->camera->eye,
                            (Lamp){vec3_raised(middle, 1.5f), 11, v3(0.4f, 0.55f, 0.16f)});
    }
}

static void take_event(Effects *effects, const TaleState *state, Event event) {
    (void)state;
    if (event.kind == EVENT_PEEPER_CRIED && event.amount == PEEPER_CRY_DEATH) {
        effects->kill_marker = 1;
        effects_emit_upward(effects, &PETALS, 36, event.position);
        effects_emit_upward(effects, &ICHOR, 10, event.position);
    }
}

static const ActorSound SOUNDS[] = {
    {EVENT_PEEPER_CRIED, PEEPER_CRY_SHUT, {"peeper_shut", 1, 0.55f, 6, "peeper_shuts"}, 0.15f},
    {EVENT_PEEPER_CRIED, PEEPER_CRY_CREEP, {"peeper_creep", 1, 0.5f, 4, "peeper_creeps"}, 0.15f},
    {EVENT_PEEPER_CRIED, PEEPER_CRY_STARE, {"peeper_coo", 1, 0.55f, 8, "peeper_stares"}, 0.4f},
    {EVENT_PEEPER_CRIED, PEEPER_CRY_RATTLE, {"peeper_rattle", 1, 0.8f, 5, "peeper_rattles"}, 0.1f},
    {EVENT_PEEPER_CRIED, PEEPER_CRY_LASH, {"peeper_lash", 1, 0.7f, 5}},
    {EVENT_PEEPER_CRIED, PEEPER_CRY_HURT, {"peeper_squeal", 1, 0.65f, 6}, 0.1f},
    {EVENT_PEEPER_CRIED, PEEPER_CRY_DEATH, {"peeper_death", 1, 0.75f, 6, "peeper_wilts"}},
    {0},
};

const ActorView PEEPER_VIEW = {is_there,   60,     draw,      draw_glow,
                               take_event, SOUNDS, add_lamps, .draw_attack = draw_stare};
