// Every bound here is wider than play can reach under any tuning, so that play is never altered.
#include "games/tale/rules/settle.h"

#include "games/tale/rules/actors/actors.h"
#include "games/tale/rules/devices/device.h"
#include "games/tale/rules/ground/footing.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/story/story.h"
#include "games/tale/rules/story/travel.h"
#include "games/tale/rules/thread/thread.h"
#include "games/tale/rules/wires.h"

static const float SLOWEST_MISSILE = 0.5f;
static const float LONGEST_LEAP = 16; // after Mark, out of a guardian's arena

static bool level_shows(const Level *level, const TaleWorld *world, int scene) {
    bool shows = false;
    for (int i = 0; i < level->start_count; i++) {
        shows |= level->starts[i].scene == scene;
    }
    EACH_DEVICE(device, world, level) {
        shows |= device->scene == scene;
    }
    return shows;
}

static bool has_winning_exit(const Level *level, const TaleWorld *world) {
    bool wins = false;
    EACH_DEVICE(device, world, level) {
        wins |= device->kind == &EXIT && device->exit.level == NO_LEVEL;
    }
    return wins;
}

static bool phase_can_be(const TaleState *state, const TaleWorld *world) {
    const Level *level = state_level(state, world);
    switch (state->phase) {
    case PHASE_SCENE:
        return state->scene != NO_SCENE &&
               (level_shows(level, world, state->scene) ||
                (state->scene < SCENE_FIRST_NAMED && level_shows(level, world, SCENE_ENDING)));
    case PHASE_PUZZLE:
        return story_has_dials(state, world);
    case PHASE_ENDED:
        return state->ending != ENDING_NONE || has_winning_exit(level, world);
    default:
        return true;
    }
}

static void settle_story(TaleState *state, const TaleWorld *world) {
    fields_settle(STATE_FIELDS, state);
    state->shots_hit = int_min(state->shots_hit, state->shots_fired);
    hold(&state->attack_pause, 0, world->tuning.prowler.pause_time);
    if (state->scene >= SCENE_LEAVE && state->scene < SCENE_FIRST_NAMED) {
        state->ending = ENDING_LEAVE + (state->scene - SCENE_LEAVE);
    }
    if (!phase_can_be(state, world)) {
        state->phase = PHASE_PLAY;
    }
    if (!puzzle_is_solvable(&state->puzzle)) {
        state->puzzle = puzzle_scramble(&state->random);
    }
}

static void settle_devices(TaleState *state, const TaleWorld *world) {
    for (int i = 0; i < world->device_count; i++) {
        const Device *device = &world->devices[i];
        DeviceState *now = &state_devices_to_change(state)[i];
        fields_settle(DEVICE_FIELDS, now);
        hold(&now->time, 0, device->seconds);
        hold(&now->lift, glm_min(device->travel, 0), glm_max(device->travel, 0));
        now->busy &= !device->kind->is_dropped || (device->level == state->level && !now->on);
        if (device->kind == &BARRIER || device->kind == &VANISHING) {
            now->on &= !wire_was_never_on(device->when, state, world);
        }
    }
}

// Others may overlap for a moment, in a lunge or a leap.
static Crowd sentries_round(const Actor *actor, const TaleState *state, const Level *level) {
    Crowd crowd = {.count = 0};
    if (actor_kind(actor)->role == ROLE_SENTRY && actor_is_about(actor)) {
        EACH_ACTOR(const Actor, other, state, level) {
            if (other != actor && actor_is_about(other) && actor_kind(other)->role == ROLE_SENTRY) {
                crowd_add(&crowd, actor_body(actor), actor_body(other));
            }
        }
    }
    return crowd;
}

// A creature is swept along the ground, however high it leaps, and stoops where it must. On a
// slope, a stone that it strides over may be a little too high by the end of the tick.
static bool is_misplaced(const Actor *actor, const TaleState *state, const TaleWorld *world) {
    const Spawn *spawn = actor_spawn(actor, world);
    const ActorKind *kind = actor_kind(actor);
    Place place = level_place(&world->levels[spawn->level], state_devices(state));
    Crowd crowd = sentries_round(actor, state, &world->levels[spawn->level]);
    Body body = {place_ground(&place, actor->feet), kind->body.radius, 1, 1.5f * kind->body.step};
    float limit = spawn->radius + (kind->role == ROLE_GUARDIAN ? LONGEST_LEAP : 0);
    float highest = kind->role == ROLE_SENTRY ? 0 : glm_max(kind->body.height, body.step);
    bool must_be_free =
        spawn->wave > 0 || kind->role == ROLE_GUARDIAN; // or the game could not go on
    return (spawn->radius > 0 && flat_distance(actor->feet, spawn->home) > limit) ||
           fabsf(actor->feet.y - body.feet.y) > highest || place_is_pit(&place, body.feet) ||
           (actor->mode == MODE_DEAD
                ? place_room(&place, body.feet) <= 0 // it may lie under a hammer
                : !footing_is_clear(&place, &crowd, body)) ||
           (must_be_free && actor_is_about(actor) && place.kind->is_shut_in &&
            place.kind->is_shut_in(&place, body));
}

static void settle_actor(Actor *actor, TaleState *state, const TaleWorld *world) {
    const Spawn *spawn = actor_spawn(actor, world);
    const ActorKind *kind = actor_kind(actor);
    if (actor->mode == MODE_UNPLACED || actor->mode >= kind->mode_count ||
        (actor->mode == MODE_HIDDEN && !spawn->starts_hidden)) {
        actor_reset(state, world, actor);
    }
    fields_settle(ACTOR_FIELDS, actor);
    fields_settle(kind->fields, actor);
    hold(&actor->health, -FLT_MAX, actor_full_health(actor, world));
    hold(&actor->animator.current.time, 0, FIELD_LONGEST_TIME);
    hold(&actor->animator.previous.time, 0, FIELD_LONGEST_TIME);
    hold(&actor->animator.fade, 0, 1);
    if (actor->target < MAX_PLAYERS) {
        actor->target = int_min(actor->target, state_players(state) - 1);
    }
    if (vec3_distance(actor->feet, spawn->post.feet) > 0 && actor->mode != MODE_DEAD &&
        !actor_is_in_flight(actor, world) && is_misplaced(actor, state, world)) {
        actor->feet = spawn->post.feet;
    }
    if (kind->settle) {
        kind->settle(actor, world);
    }
}

static void settle_mark(Mark *mark, const TaleState *state, const TaleWorld *world) {
    fields_settle(MARK_FIELDS, mark);
    hold(&mark->velocity.x, -FASTEST_BODY, FASTEST_BODY);
    hold(&mark->velocity.y, -FLT_MAX, FASTEST_BODY);
    hold(&mark->velocity.z, -FASTEST_BODY, FASTEST_BODY);
    hold(&mark->health, 0, state_difficulty(state, world)->health);
    mark->gun.shells = int_min(mark->gun.shells, (int)state_gun(state, world)->shells);
}

static void settle_echoes(TaleState *state, const TaleWorld *world) {
    for (Spool *spool = state->spools; spool < state->spools + state_players(state); spool++) {
        fields_settle(SPOOL_FIELDS, spool);
        take_settle(&spool->take, state->actor_count);
    }
    for (int i = 0; i < MAX_ECHOES; i++) {
        Echo *echo = &state->echoes[i];
        Mark *body = &state->marks[MAX_PLAYERS + i];
        fields_settle(MARK_FIELDS, body);
        hold(&body->health, 0, world->tuning.echo.health);
        fields_settle(ECHO_FIELDS, echo);
        take_settle(&echo->take, state->actor_count);
        echo->take.active_ticks = int_min(echo->take.active_ticks, echo->take.ticks);
    }
}

static void settle_missiles(Missile *missiles, int *count) {
    int kept = 0;
    for (int i = 0; i < *count; i++) {
        fields_settle(MISSILE_FIELDS, &missiles[i]);
        if (vec3_norm(missiles[i].velocity) >= SLOWEST_MISSILE) {
            missiles[kept++] = missiles[i];
        }
    }
    *count = kept;
}

static void settle_breadcrumbs(Breadcrumbs *crumbs) {
    crumbs->dropped = int_min(crumbs->dropped, FIELD_MOST_COUNT);
    for (int i = 0; i < int_min(crumbs->dropped, MAX_BREADCRUMBS); i++) {
        hold(&crumbs->points[i].x, 0, FARTHEST);
        hold(&crumbs->points[i].y, 0, FARTHEST);
    }
}

// A checkpoint needs no more than its range: an arrival finds free ground for itself.
void state_settle(TaleState *state, const TaleWorld *world) {
    bool is_lost = state->level == NO_LEVEL;
    state->level = is_lost ? 0 : state->level;
    settle_story(state, world);
    settle_devices(state, world);
    for (int player = 0; player < state_players(state); player++) {
        settle_mark(&state->marks[player], state, world);
    }
    settle_echoes(state, world);
    for (int i = 0; i < state->actor_count; i++) {
        settle_actor(&state->actors[i], state, world);
    }
    if (is_lost) {
        story_arrive(state, world, 0, world->levels->starts->spot);
    }
    for (int player = 0; player < state_players(state); player++) {
        if (!spool_is_pulling(state, &state->marks[player])) {
            mark_find_footing(&state->marks[player], state, world);
        }
    }
    settle_missiles(state->fireballs, &state->fireball_count);
    settle_missiles(state->droplets, &state->droplet_count);
    settle_breadcrumbs(&state->breadcrumbs);
}
