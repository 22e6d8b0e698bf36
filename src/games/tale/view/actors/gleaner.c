#include "games/tale/rules/actors/gleaner.h"

#include "engine/core/matrix.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/thread/thread.h"
#include "games/tale/view/actors/actor_view.h"
#include "games/tale/view/humans.h"
#include "games/tale/view/particle_kinds.h"
#include "games/tale/view/strands.h"

static const ParticleKind BONE_CHIPS = {
    SPRITE_CHIP, {{0.6f, 0.56f, 0.45f, 1}}, .life = 0.9f, .radius = 0.06f,
    .speed = 3,  .scatter = 2.5f,           .spread = 1,  .gravity = 10,
    .spin = 14};
static const Vec3 ANGER = {{1, 0.1f, 0.03f}};

static bool is_there(const Actor *gleaner, const TaleState *state, const TaleWorld *world) {
    (void)state, (void)world;
    return actor_is_about(gleaner);
}

static bool is_angry(const Actor *gleaner) {
    return actor_stance(gleaner) == STANCE_ATTACKING;
}

// How much of it is above the floor.
static float presence(const Actor *gleaner) {
    if (gleaner->mode == GLEANER_SINK) {
        return ramp(1.1f, 0.3f, gleaner->mode_time);
    }
    return gleaner->mode == GLEANER_RISE ? ramp(0, 1.2f, gleaner->mode_time) : 1;
}

static Vec3 bone_of(const Drawing *drawing, const Actor *gleaner, const char *name) {
    const Model *model = &actor_rig(gleaner, drawing->world)->model;
    Pose pose;
    pose_compute(&pose, model, &gleaner->animator);
    return transform_point(
        placement(gleaner->feet, gleaner->yaw, 1),
        pose_bone_position(&pose, model, int_max(model_find_bone(model, name), 0)));
}

// It is always a little paler than the dark, so that it is never a surprise.
static void draw(const Drawing *drawing, const Actor *gleaner) {
    Vec3 tint =
        vec3_add(vec3_scale(drawing_tint(drawing, gleaner->feet), 0.35f), v3(0.12f, 0.135f, 0.17f));
    if (presence(gleaner) > 0 || gleaner->mode == GLEANER_RISE) {
        actor_draw_figure(drawing, gleaner, gleaner->feet, tint, v3(0, 0, 0));
    }
}

// Its spindle lights it from below, and throws its coming round corners.
static void add_lamps(Atmosphere *atmosphere, const Drawing *drawing, const Actor *gleaner) {
    float breath = 0.85f + 0.15f * sinf(2 * drawing->time);
    Vec3 light =
        is_angry(gleaner) ? vec3_scale(ANGER, 0.9f) : vec3_scale(v3(0.6f, 0.34f, 0.12f), breath);
    Vec3 before_it =
        vec3_along(vec3_raised(gleaner->feet, 0.5f), direction_of(gleaner->yaw, 0), 1.9f);
    atmosphere_add_lamp(atmosphere, drawing->camera->eye,
                        (Lamp){before_it, 5, vec3_scale(light, presence(gleaner))});
}

static void draw_glow(const Drawing *drawing, const Actor *gleaner) {
    Colour light = is_angry(gleaner) ? glms_vec4(ANGER, 0) : v4(0.8f, 0.45f, 0.12f, 0);
    actor_draw_shadow(drawing, gleaner, 1.5f, 0.5f * presence(gleaner));
    sprite_draw(drawing->pen, SPRITE_GLOW, bone_of(drawing, gleaner, "spindle"), 0.7f, 0,
                colour_faded(light, 0.45f * presence(gleaner)));
    if (is_angry(gleaner)) {
        actor_draw_eyes(drawing, gleaner, 0.9f, light);
    }
}

// The thread that it has still to wind in. An echo comes apart in several strands at once.
static void draw_trail(const Drawing *drawing, const Actor *gleaner) {
    const Take *trail = gleaner_trail(gleaner, drawing->state);
    if (!trail || gleaner->mode == GLEANER_STIR) {
        return;
    }
    Vec3 points[TAKE_MOST_POSES + 1] = {bone_of(drawing, gleaner, "spindle")};
    const Mark *quarry = &drawing->state->marks[gleaner->gleaner.quarry];
    if (gleaner->mode == GLEANER_FEED) {
        for (int strand = 0; strand < 4; strand++) {
            points[1] = bone_of(drawing, gleaner, strand % 2 ? "fingers.L" : "fingers.R");
            points[2] = vec3_raised(quarry->feet, 0.4f * (float)(strand + 1));
            strand_draw(drawing, points, 3, THREAD_GOLD, 0.8f);
        }
        return;
    }
    // A player's own thread is drawn already.
    int end = mark_is_echo(drawing->state, quarry) ? take_pose_count(trail) : 0;
    int first = int_min(gleaner->gleaner.along, take_pose_count(trail) - 1);
    int count = 1;
    for (int pose = first; pose == first || pose < end; pose += 2) {
        points[count++] = vec3_raised(trail->poses[pose].feet, 0.1f);
    }
    strand_draw(drawing, points, count, THREAD_GOLD, 0.7f);
}

// Mark has it in sight, and has just pulled a thread that it takes no notice of.
static bool has_missed_a_thread(const Actor *gleaner, const TaleState *state, const Place *place) {
    const float lately = 10; // seconds
    bool has_pulled = false;
    for (int i = 0; i < MAX_ECHOES; i++) {
        has_pulled |= echo_body(state, i)->health > 0 && state->echoes[i].age < lately;
    }
    return has_pulled &&
           place_line_is_clear(place, vec3_raised(gleaner->feet, 1), mark_eye(state->marks));
}

// What it has noticed, or failed to, is put into words.
static const char *advice(const Actor *gleaner, const TaleState *state, const TaleWorld *world) {
    Place place = state_place(state, world);
    bool is_after_mark = gleaner->gleaner.quarry == 0;
    bool is_exposed = is_after_mark && !gleaner_cannot_reach(&place, state->marks);
    if (vec3_distance(gleaner->feet, state->marks->feet) > world->tuning.gleaner.hearing) {
        return NULL;
    }
    switch (gleaner->mode) {
    case GLEANER_WAIT:
        return has_missed_a_thread(gleaner, state, &place) ? "gleaner.no_scent" : NULL;
    case GLEANER_STIR:
    case GLEANER_FOLLOW:
        return is_after_mark ? "gleaner.on_thread" : "gleaner.on_trail";
    case GLEANER_FEED:
        return "gleaner.busy";
    case GLEANER_REAR:
        return is_exposed ? "gleaner.back_away" : NULL;
    case GLEANER_SCREAM:
    case GLEANER_HUNT:
        return is_exposed ? "gleaner.hide" : "gleaner.shot";
    default:
        return NULL;
    }
}

static void take_event(Effects *effects, const TaleState *state, Event event) {
    if (event.kind != EVENT_GLEANER_CRIED) {
        return;
    }
    if (event.amount == GLEANER_CRY_RISE || event.amount == GLEANER_CRY_SINK) {
        Vec3 floor = vec3_raised(event.position, -1.3f);
        effects_emit_upward(effects, &BONE_CHIPS, 40, floor);
        effects_emit_upward(effects, &KICKED_DUST, 3, floor);
        effects_shake_from(effects, state, event.position, 24);
    } else if (event.amount >= GLEANER_CRY_HISS && event.amount <= GLEANER_CRY_SEIZE) {
        effects_shake_from(effects, state, event.position,
                           event.amount == GLEANER_CRY_SCREAM ? 60 : 8);
    }
}

static const ActorSound SOUNDS[] = {
    {EVENT_GLEANER_CRIED, GLEANER_CRY_BREATH, {"gleaner_breath", 1, 0.55f, 5, "gleaner_breathes"}},
    {EVENT_GLEANER_CRIED, GLEANER_CRY_STEP, {"gleaner_step", 2, 0.6f, 5, "gleaner_crawls"}},
    {EVENT_GLEANER_CRIED, GLEANER_CRY_STIR, {"gleaner_stir", 1, 0.8f, 8, "gleaner_stirs"}},
    {EVENT_GLEANER_CRIED, GLEANER_CRY_FEED, {"gleaner_feed", 1, 0.6f, 8, "gleaner_feeds"}},
    {EVENT_GLEANER_CRIED, GLEANER_CRY_HISS, {"gleaner_hiss", 1, 0.9f, 6, "gleaner_rears"}},
    {EVENT_GLEANER_CRIED, GLEANER_CRY_SCREAM, {"gleaner_scream", 1, 1, 20, "gleaner_screams"}},
    {EVENT_GLEANER_CRIED, GLEANER_CRY_SEIZE, {"gleaner_seize", 1, 1, 6}},
    {EVENT_GLEANER_CRIED, GLEANER_CRY_SINK, {"gleaner_sink", 1, 0.8f, 10, "gleaner_sinks"}},
    {EVENT_GLEANER_CRIED, GLEANER_CRY_RISE, {"gleaner_rise", 1, 0.9f, 10, "gleaner_rises"}},
    {EVENT_GLEANER_CRIED, GLEANER_CRY_HEARTBEAT, {"heartbeat", 1, 0.45f, 0}, 0.3f},
    {0},
};

const ActorView GLEANER_VIEW = {is_there, 60,        draw, draw_glow, take_event,
                                SOUNDS,   add_lamps, NULL, advice,    draw_trail};
