#include "games/tale/rules/tale_rules.h"

#include "games/tale/rules/critter.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/settle.h"
#include "games/tale/rules/tale.h"

#include <limits.h>

enum { TRACKED_DROPLETS = 8 };
static const float DYING_SECONDS = 1.5f;

static bool load(Scenario *scenario, Arena *arena, const Data *data, const char *name,
                 Problems *problems, Error *error) {
    const TaleWorld *world =
        world_parse(arena, data, scenario->map, scenario->own_map, name, problems, error);
    scenario->world = world;
    scenario->world_hash = world ? world->hash : 0;
    return world != NULL;
}

static size_t size(const void *world) {
    return state_size(world);
}

static void begin(void *state, const void *world, Setup setup) {
    tale_begin(state, world, setup);
}

static void step(void *state, const void *world, void *scratch, const Input inputs[MAX_PLAYERS],
                 Events *events) {
    (void)scratch;
    tale_step(state, world, inputs[0], events);
}

static void visit(Serial *serial, void *state, const void *world) {
    state_visit(serial, state, world);
}

static void settle(void *state, const void *world) {
    state_settle(state, world);
}

static void track_story(Track *track, TaleState *state) {
    TRACK_ENUM(track, &state->phase, PHASE_COUNT);
    TRACK_ENUM(track, &state->scene, SCENE_COUNT);
    TRACK_ENUM(track, &state->ending, ENDING_COUNT);
    TRACK_ENUM(track, &state->place, PLACE_COUNT);
    track_int(track, &state->scenes_seen, 0, (1 << SCENE_COUNT) - 1);
    track_int(track, &state->features, 0, EVERY_FEATURE);
    track_bool(track, &state->has_balm);
    track_int(track, &state->kills, 0, INT_MAX);
    track_int(track, &state->stones, 0, (1 << JOURNAL_STONES) - 1);
    track_int(track, &state->herbs_taken, 0, (1 << ISLAND_MAX_HERBS) - 1);
    track_int(track, &state->kindled, 0, (1 << BEACON_COUNT) - 1);
    track_int(track, &state->learnt, 0, (1 << LESSON_COUNT) - 1);
    track_bytes(track, state->explored, sizeof state->explored);
    for (int i = 0; i < PUZZLE_DIALS; i++) {
        track_int(track, &state->puzzle.quarters[i], 0, PUZZLE_QUARTERS - 1);
    }
    track_int(track, &state->thread.tied, 0, state->thread.tied);
    track_ticks(track, &state->play_ticks);
    track_timer(track, &state->phase_time);
    if (track->later && state->phase == PHASE_PUZZLE) { // its dials are among the island's pictures
        state->place = PLACE_ISLAND;
    }
}

static void track_mark(Track *track, TaleState *state) {
    Mark *mark = &state->mark;
    float speed = vec3_norm(vec3_flat(mark->velocity));
    track_point(track, &mark->feet);
    track_angle(track, &mark->yaw);
    track_angle(track, &mark->pitch);
    track_float(track, &speed, 0.25f, FLT_MAX);
    track_timer(track, &mark->stride);
    track_float(track, &mark->eye_height, 0.02f, FLT_MAX);
    track_float(track, &mark->health, 1, 0);
    TRACK_ENUM(track, &mark->gun.action, GUN_ACTION_COUNT);
    track_int(track, &mark->gun.shells, 0, INT_MAX);
    track_timer(track, &mark->gun.action_time);
    if (!track->later) {
        return;
    }
    mark->velocity = vec3_scale(direction_of(mark->yaw, 0), speed);
    // The inputs say where he looked in every tick, which is smoother than any blend.
    if (state->phase == PHASE_PLAY && state->phase_time > TRACK_TICKS * TICK_SECONDS) {
        mark->yaw = input_angle(track->input.yaw);
        mark->pitch = glm_clamp(input_angle(track->input.pitch), -MAX_PITCH, MAX_PITCH);
    }
}

// A clip's time is kept as its lead over `clock`, which stays the same while both run.
static void track_clip(Track *track, Animator *animator, float clock) {
    float lead = animator->current.time - clock;
    track_int(track, &animator->current.clip, -1, INT_MAX);
    track_bool(track, &animator->current.loops);
    track_float(track, &lead, 2 * TICK_SECONDS, TRACK_TICKS * TICK_SECONDS);
    if (track->later) {
        animator->current.time = glm_max(lead + clock, 0);
        animator->fade = 0;
    }
}

static void track_missiles(Track *track, Missile *missiles, int *count, int most) {
    int tracked = int_min(*count, most);
    int stride = track->later ? 1 : int_max(*count / most, 1);
    track_int(track, &tracked, 0, most);
    for (int i = 0; i < most; i++) {
        Missile missile = i < tracked ? missiles[i * stride] : (Missile){0};
        // They come and go, so each flies on from its last sample instead of being blended.
        for (int axis = 0; axis < 3; axis++) {
            track_float(track, &missile.position.raw[axis], 1.0f / 16, 0);
            track_float(track, &missile.velocity.raw[axis], 0.25f, 0);
        }
        if (track->later) {
            float seconds = track->share * TRACK_TICKS * TICK_SECONDS;
            missile.position = vec3_along(missile.position, missile.velocity, seconds);
            missiles[i] = missile;
        }
    }
    *count = track->later ? tracked : *count;
}

static void track_prowlers(Track *track, TaleState *state, const TaleWorld *world, float clock) {
    for (int i = 0; i < world->island.lair_count; i++) {
        Prowler *prowler = &state->prowlers[i];
        track_point(track, &prowler->feet);
        track_angle(track, &prowler->yaw);
        TRACK_ENUM(track, &prowler->mode, PROWLER_MODE_COUNT);
        track_clip(track, &prowler->animator, clock);
        prowler->mode_time = track->later ? prowler->animator.current.time : prowler->mode_time;
    }
}

static void track_guardian(Track *track, Minotaur *minotaur, int mode_count, float clock) {
    track_point(track, &minotaur->feet);
    track_angle(track, &minotaur->yaw);
    track_float(track, &minotaur->health, 1, FLT_MAX);
    TRACK_ENUM(track, &minotaur->mode, mode_count);
    TRACK_ENUM(track, &minotaur->gesture, GESTURE_COUNT);
    track_timer(track, &minotaur->mode_time);
    track_clip(track, &minotaur->animator, clock);
}

static void track_shockwave(Track *track, Shockwave *wave) {
    const float farthest_between_samples = 4;
    track_bool(track, &wave->live);
    track_point(track, &wave->centre);
    track_float(track, &wave->radius, 1.0f / 16, farthest_between_samples);
    wave->radius = track->later ? glm_max(wave->radius, 0) : wave->radius;
}

static void track_state(Track *track, void *block, const void *world) {
    TaleState *state = block;
    track_story(track, state);
    track_mark(track, state);
    float clocks[PLACE_COUNT] = {0};
    clocks[state->place] = (float)state->play_ticks * TICK_SECONDS;
    track_guardian(track, &state->minotaur, INFERNO_FAN, clocks[PLACE_ISLAND]);
    track_guardian(track, &state->inferno, MINOTAUR_MODE_COUNT, clocks[PLACE_CAVE]);
    track_shockwave(track, &state->shockwave);
    track_prowlers(track, state, world, clocks[PLACE_ISLAND]);
    track_missiles(track, state->fireballs, &state->fireball_count, MAX_FIREBALLS);
    track_missiles(track, state->droplets, &state->droplet_count, TRACKED_DROPLETS);
    for (int i = 0; i < world_critter_count(world); i++) {
        Critter *critter = &state->critters[i];
        track_point(track, &critter->feet);
        // Those that wait turn to and fro for ever, which is not worth keeping out of Mark's sight.
        bool is_near = critter_place(world, i) == state->place &&
                       flat_distance(critter->feet, state->mark.feet) < 24;
        float yaw = is_near || critter->mode != CRITTER_WAIT ? critter->yaw : 0;
        track_angle(track, &yaw);
        critter->yaw = track->later ? yaw : critter->yaw;
        TRACK_ENUM(track, &critter->mode, CRITTER_MODE_COUNT);
        bool lies_still = !critter_is_about(critter); // so its clip does not keep up with the clock
        track_clip(track, &critter->animator, lies_still ? 0 : clocks[critter_place(world, i)]);
        critter->mode_time = track->later ? critter->animator.current.time : critter->mode_time;
    }
}

static Summary summarise(const void *block, const void *world) {
    static const Outcome OUTCOMES[PHASE_COUNT] = {
        [PHASE_DEAD] = OUTCOME_LOSE, [PHASE_ENDED] = OUTCOME_WIN};
    static const char *const PLACES[PLACE_COUNT] = {"island", "temple", "cave"};
    (void)world;
    const TaleState *state = block;
    bool fallen = state->phase == PHASE_DEAD && state->phase_time > DYING_SECONDS;
    return (Summary){.setup = state->setup,
                     .outcome = OUTCOMES[state->phase],
                     .ending = ENDING_NAMES[state->ending],
                     .place = PLACES[state->place],
                     .play_ticks = state->play_ticks,
                     .health = (int)ceilf(state->mark.health),
                     .kills = state->kills,
                     .shots_fired = state->shots_fired,
                     .eye = mark_eye(&state->mark),
                     .yaw = state->mark.yaw,
                     .pitch = state->mark.pitch,
                     .steered = state->phase == PHASE_PLAY,
                     .waiting =
                         fallen || state->phase == PHASE_SCENE || state->phase == PHASE_ENDED,
                     .setting = (int)state->phase * PLACE_COUNT + (int)state->place};
}

const Rules TALE_RULES = {
    .name = "tale",
    .version = 1,
    .event_kinds = TALE_EVENT_COUNT,
    .surface_kinds = SURFACE_COUNT,
    .untracked_events = 1ull << EVENT_DROPLET_LANDED | 1ull << EVENT_PELLET_SPENT,
    .load = load,
    .state_size = size,
    .begin = begin,
    .step = step,
    .visit = visit,
    .settle = settle,
    .track = track_state,
    .summarise = summarise,
};
