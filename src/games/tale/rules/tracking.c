#include "games/tale/rules/tracking.h"

#include "games/tale/rules/actors/actor.h"
#include "games/tale/rules/devices/device.h"
#include "games/tale/rules/story/story.h"
#include "games/tale/rules/thread/thread.h"

#include <limits.h>

enum { TRACKED_DROPLETS = 8 };
static const float IN_SIGHT = 24; // metres

void track_clip(Track *track, Animator *animator, float clock) {
    float lead = animator->current.time - clock;
    track_int(track, &animator->current.clip, -1, INT_MAX);
    track_bool(track, &animator->current.loops);
    track_float(track, &lead, 2 * TICK_SECONDS, TRACK_TICKS * TICK_SECONDS);
    if (track->later) {
        animator->current.time = glm_max(lead + clock, 0);
        animator->fade = 0;
    }
}

static void track_list(Track *track, Missile *missiles, int *count, int most) {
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

void track_missiles(Track *track, TaleState *state) {
    track_list(track, state->fireballs, &state->fireball_count, MAX_FIREBALLS);
    track_list(track, state->droplets, &state->droplet_count, TRACKED_DROPLETS);
}

// Most never leave their posts, and a zero costs nothing to store.
static void track_from_post(Track *track, Actor *actor, Vec3 post) {
    Actor moved = *actor;
    moved.feet = vec3_sub(actor->feet, post);
    fields_track(track, ACTOR_FIELDS, &moved);
    if (track->later) {
        *actor = moved;
        actor->feet = vec3_add(moved.feet, post);
    }
}

static void track_actor(Track *track, const TaleState *state, const TaleWorld *world,
                        Actor *actor) {
    const ActorKind *kind = actor_kind(actor);
    bool is_here = actor_spawn(actor, world)->level == state->level;
    track_from_post(track, actor, actor_spawn(actor, world)->post.feet);
    fields_track(track, kind->fields, actor);

    // Sentries that wait turn to and fro for ever, which is not worth keeping out of sight.
    bool is_near = is_here && flat_distance(actor->feet, state->marks->feet) < IN_SIGHT;
    float yaw = kind->role != ROLE_SENTRY || is_near || actor->mode != MODE_CALM ? actor->yaw : 0;
    track_angle(track, &yaw);
    bool lies_still =
        kind->role == ROLE_SENTRY ? !actor_is_about(actor) : actor->mode == MODE_HIDDEN;
    track_clip(track, &actor->animator,
               is_here && !lies_still ? (float)state->play_ticks * TICK_SECONDS : 0);
    if (track->later) {
        actor->yaw = yaw;
        actor->mode_time = actor->animator.current.time;
    }
    if (kind->role == ROLE_GUARDIAN) {
        track_float(track, &actor->health, 1, FLT_MAX);
        track_timer(track, &actor->mode_time);
    }
}

void track_finish(const Track *track, TaleState *state, const TaleWorld *world, float speed) {
    Mark *mark = state->marks;
    for (Actor *actor = state->actors; actor < state->actors + state->actor_count; actor++) {
        actor->mode = int_min(actor->mode, actor_kind(actor)->mode_count - 1);
    }
    if ((state->phase == PHASE_PUZZLE && !story_has_dials(state, world)) ||
        (state->phase == PHASE_SCENE && state->scene == NO_SCENE)) {
        state->phase = PHASE_PLAY;
    }
    mark->velocity = vec3_scale(direction_of(mark->yaw, 0), speed);
    EACH_BODY(body, state) { // or it would be drawn in mid-jump throughout
        state->marks[body].grounded = true;
    }
    // The inputs say where he looked in every tick, which is smoother than any blend.
    if (state->phase == PHASE_PLAY && state->phase_time > TRACK_TICKS * TICK_SECONDS) {
        mark->yaw = input_angle(track->input.yaw);
        mark->pitch = glm_clamp(input_angle(track->input.pitch), -MAX_PITCH, MAX_PITCH);
    }
}

// A replay holds its own levels, so here a thing's place in the list is as good as its name.
void state_track(Track *track, TaleState *state, const TaleWorld *world) {
    float speed = vec3_norm(vec3_flat(state->marks->velocity));
    fields_track(track, STATE_FIELDS, state);
    track_int(track, &state->level, 0, world->level_count - 1);
    track_int(track, &state->scene, NO_SCENE, world->scene_count - 1);
    track_ticks(track, &state->play_ticks);
    track_float(track, &speed, 0.25f, FLT_MAX);
    if (track->later) { // a track has no takes: only where each body was
        thread_clear(state);
    }
    for (int body = 0; body < MAX_BODIES; body++) {
        fields_track(track, MARK_FIELDS, &state->marks[body]);
    }
    for (int i = 0; i < MAX_ECHOES; i++) {
        fields_track(track, ECHO_FIELDS, &state->echoes[i]);
    }
    track_bytes(track, state->explored, sizeof state->explored);
    for (int i = 0; i < PUZZLE_DIALS; i++) {
        track_int(track, &state->puzzle.quarters[i], 0, PUZZLE_QUARTERS - 1);
    }
    track_int(track, &state->breadcrumbs.dropped, 0, state->breadcrumbs.dropped);
    track_missiles(track, state);
    for (int i = 0; i < world->device_count; i++) {
        fields_track(track, DEVICE_FIELDS, &state_devices_to_change(state)[i]);
    }
    for (int i = 0; i < state->actor_count; i++) {
        track_actor(track, state, world, &state->actors[i]);
    }
    if (track->later) {
        track_finish(track, state, world, speed);
    }
}
