// Every bound here is wider than play can reach under any tuning, so that play is never altered.
#include "games/tale/rules/settle.h"

#include "games/tale/rules/beacon.h"
#include "games/tale/rules/critter.h"
#include "games/tale/rules/footing.h"
#include "games/tale/rules/gun.h"
#include "games/tale/rules/inferno.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/minotaur.h"
#include "games/tale/rules/prowler.h"

enum { MOST_COUNT = 1 << 30 };
static const float LONGEST_TIME = 0x1p20f; // a tick no longer adds to half of this
static const float MOST_TOTAL = 0x1p30f;
static const float FARTHEST = 2 * MAP_MAX_SIDE * TEMPLE_CELL;
static const float FASTEST_BODY = 25;
static const float FASTEST_FALL = 100;
static const float SLOWEST_MISSILE = 0.5f;
static const float FASTEST_MISSILE = 100;

// Unlike glm_clamp, this keeps the sign of a zero.
static void hold(float *value, float low, float high) {
    if (*value < low || *value > high) {
        *value = glm_clamp(*value, low, high);
    }
}

static void hold_vector(Vec3 *vector, float most) {
    for (int axis = 0; axis < 3; axis++) {
        hold(&vector->raw[axis], -most, most);
    }
}

static void hold_time(float *seconds) {
    hold(seconds, 0, LONGEST_TIME);
}

static void hold_yaw(float *yaw) {
    hold(yaw, -TAU, TAU);
}

static void hold_animator(Animator *animator) {
    hold_time(&animator->current.time);
    hold_time(&animator->previous.time);
    hold(&animator->fade, 0, 1);
}

static void settle_counts(TaleState *state) {
    int *counts[] = {&state->tick,  &state->play_ticks, &state->shots_fired,
                     &state->kills, &state->deaths,     &state->thread.tied};
    for (int i = 0; i < COUNT_OF(counts); i++) {
        *counts[i] = int_min(*counts[i], MOST_COUNT);
    }
    state->shots_hit = int_min(state->shots_hit, state->shots_fired);
}

static PlaceId place_of_scene(SceneId scene) {
    if (scene == SCENE_BALM) {
        return PLACE_TEMPLE;
    }
    return scene >= SCENE_RISING ? PLACE_CAVE : PLACE_ISLAND;
}

// The view holds only one place's pictures at a time, so each screen must be in its own place.
static bool phase_can_be(const TaleState *state, const TaleWorld *world) {
    switch (state->phase) {
    case PHASE_SCENE:
        return state->place == place_of_scene(state->scene) &&
               (state->scene != SCENE_TEMPLE || !state->has_balm);
    case PHASE_PUZZLE:
        return state->place == PLACE_ISLAND && !state->has_balm;
    case PHASE_ENDED:
        return world->temple_only || state->ending != ENDING_NONE;
    default:
        return true;
    }
}

// The beacons of a place that he has got past all burn, and he guards only those where he is.
static int settle_beacons(TaleState *state, const TaleWorld *world) {
    int cold = beacons_features(world, PLACE_CAVE);
    if (!state->has_balm) {
        cold |= beacons_features(world, PLACE_TEMPLE);
    }
    if (world->temple_only || (state->place == PLACE_ISLAND && !state->has_balm)) {
        cold |= beacons_features(world, PLACE_ISLAND);
    }
    cold &= state->features;
    state->kindled &= (cold & beacons_features(world, state->place)) / FEATURE_COLD;
    return cold;
}

// Each barrier stands while its guardian lives, and the second form cannot have died first.
static void settle_features(TaleState *state, const TaleWorld *world) {
    bool in_cave = state->place == PLACE_CAVE;
    if (in_cave) {
        state->minotaur.mode = MINOTAUR_DEAD;
    } else {
        state->inferno.mode = MINOTAUR_IDLE;
    }
    bool temple_is_gone = state->has_balm && state->place != PLACE_TEMPLE;
    bool has_fled =
        in_cave || (state->minotaur.mode == MINOTAUR_DEAD && !(state->features & FEATURE_TREASURE));
    bool altar_is_open =
        state->inferno.mode == INFERNO_DEAD && !(state->features & FEATURE_ALTAR_BARRIER);
    state->features = settle_beacons(state, world) | (temple_is_gone ? 0 : FEATURE_TEMPLE) |
                      (has_fled ? 0 : FEATURE_BARRIER | FEATURE_TREASURE) |
                      (altar_is_open ? 0 : FEATURE_ALTAR_BARRIER);
}

static void settle_story(TaleState *state, const TaleWorld *world) {
    hold_time(&state->phase_time);
    if (world->temple_only) {
        state->place = PLACE_TEMPLE;
    }
    settle_features(state, world);
    if (state->scene >= SCENE_LEAVE) {
        state->ending = ENDING_LEAVE + (state->scene - SCENE_LEAVE);
    }
    state->stones &= (1 << world->stone_count) - 1;
    if (!phase_can_be(state, world)) {
        state->phase = PHASE_PLAY;
    }
    if (!puzzle_is_solvable(&state->puzzle)) {
        state->puzzle = puzzle_scramble(&state->random);
    }
}

static void hold_guardian(Minotaur *minotaur, const TaleWorld *world, Form form, float health) {
    minotaur->form = form;
    hold_vector(&minotaur->feet, FARTHEST);
    hold_vector(&minotaur->velocity, FASTEST_BODY);
    hold_vector(&minotaur->last_known, FARTHEST);
    hold_vector(&minotaur->mark_drift, 2 * FASTEST_BODY);
    hold_vector(&minotaur->leap_goal, FARTHEST);
    hold_yaw(&minotaur->yaw);
    hold(&minotaur->health, 0, health);
    hold(&minotaur->pain, 0, MOST_TOTAL);
    hold_time(&minotaur->mode_time);
    hold_time(&minotaur->unseen_time);
    hold(&minotaur->warned_time, 0, world->tuning.minotaur.warning_memory + TICK_SECONDS);
    hold(&minotaur->wound_time, 0,
         glm_max(world->tuning.shotgun.wound_time, world->tuning.supergun.wound_time));
    hold_animator(&minotaur->animator);
}

static void settle_inferno(TaleState *state, const TaleWorld *world) {
    const float longest_leap = 16; // after Mark, out of the chamber
    Minotaur *inferno = &state->inferno;
    const Cave *cave = &world->cave;
    hold_guardian(inferno, world, FORM_INFERNO, world->tuning.inferno.health);
    Body body = minotaur_body(inferno);
    body.feet = cave_ground(cave, body.feet);
    body.height = 1; // he stoops under the roof where he must
    Footing footing = {world, PLACE_CAVE, state->features};
    if (!footing_is_clear(&footing, NULL, body) ||
        fabsf(inferno->feet.y - body.feet.y) > minotaur_body(inferno).height ||
        flat_distance(body.feet, cave->chamber) > cave->chamber_radius + longest_leap) {
        inferno->feet = cave->lair;
    }
    hold_vector(&state->shockwave.centre, FARTHEST);
    hold(&state->shockwave.radius, 0, FARTHEST);
}

static void settle_minotaur(TaleState *state, const TaleWorld *world) {
    Minotaur *minotaur = &state->minotaur;
    const Island *island = &world->island;
    hold_guardian(minotaur, world, FORM_MINOTAUR, world->tuning.minotaur.health);
    if (minotaur->mode >= INFERNO_FAN) {
        minotaur->mode = MINOTAUR_RECOVER;
    }

    // He is always swept along the ground, however high he leaps. On a slope, a stone that he
    // strides over may be a little too high by the end of the tick; the next one pushes him off it.
    Body body = minotaur_body(minotaur);
    body.feet = terrain_ground(&island->terrain, body.feet);
    body.step *= 1.5f;
    Footing footing = {world, PLACE_ISLAND, state->features};
    bool misplaced =
        !footing_is_open(&footing, body) || fabsf(minotaur->feet.y - body.feet.y) > body.height;
    if (misplaced || minotaur->marker >= island->waynet.count) {
        minotaur->marker = waynet_nearest(&island->waynet, minotaur->feet);
    }
    if (misplaced) {
        minotaur->feet =
            terrain_ground(&island->terrain, island->waynet.markers[minotaur->marker].position);
    }
}

static void settle_critters(TaleState *state, const TaleWorld *world) {
    for (int i = 0; i < state->critter_count; i++) {
        Critter *critter = &state->critters[i];
        hold_vector(&critter->feet, FARTHEST);
        hold_vector(&critter->noise, FARTHEST);
        critter->place = critter_place(world, i);
        critter->breed = world->posts[i].breed;
        if (critter->mode == CRITTER_BURIED && world->posts[i].cue == CUE_NONE) {
            critter->mode = CRITTER_WAIT;
        }
        float ground = world_ground(world, critter->place, critter->feet).y;
        hold(&critter->feet.y, ground, ground);
        hold_yaw(&critter->yaw);
        hold(&critter->health, -MOST_TOTAL, critter_full_health(critter, world));
        hold_time(&critter->mode_time);
        hold_animator(&critter->animator);
    }
    for (int i = 0; i < state->critter_count; i++) {
        Critter *critter = &state->critters[i];
        Vec3 post = world->posts[i].feet;
        if (vec3_distance(critter->feet, post) == 0) {
            continue; // as most are, which saves comparing every pair
        }
        Crowd crowd = {.count = 0};
        if (critter_is_about(critter)) {
            critters_join_crowd(state, critter->place, critter, critter_body(critter), &crowd);
        }
        Footing footing = {world, critter->place, state->features};
        bool in_chasm = critter->place == PLACE_CAVE && cave_chasm_at(&world->cave, critter->feet);
        if (in_chasm || !critter_may_go(world, i, critter->feet) ||
            !footing_is_clear(&footing, &crowd, critter_body(critter))) {
            critter->feet = post;
        }
    }
}

static void settle_prowlers(TaleState *state, const TaleWorld *world) {
    const Island *island = &world->island;
    Footing footing = {world, PLACE_ISLAND, state->features};
    hold(&state->lunge_pause, 0, world->tuning.prowler.pause_time);
    for (int i = 0; i < island->lair_count; i++) {
        Prowler *prowler = &state->prowlers[i];
        hold_vector(&prowler->feet, FARTHEST);
        hold_yaw(&prowler->yaw);
        hold(&prowler->health, -MOST_TOTAL, world->tuning.prowler.health);
        hold_time(&prowler->mode_time);
        hold_animator(&prowler->animator);

        // It is swept along the ground as the Minotaur is, and is given the same slack.
        Body body = prowler_body(prowler);
        body.feet = terrain_ground(&island->terrain, body.feet);
        body.step *= 1.5f;
        bool misplaced = !footing_is_clear(&footing, NULL, body) ||
                         fabsf(prowler->feet.y - body.feet.y) > body.step;
        if (i >= state->prowler_count) {
            prowler_reset(state, world, i);
        } else if (misplaced) {
            prowler->feet = island->lairs[i].site.position;
        }
    }
    state->prowler_count = island->lair_count;
}

static void settle_mark(TaleState *state, const TaleWorld *world) {
    Mark *mark = &state->mark;
    hold_vector(&mark->feet, FARTHEST);
    hold(&mark->velocity.x, -FASTEST_BODY, FASTEST_BODY);
    hold(&mark->velocity.y, -FASTEST_FALL, FASTEST_BODY);
    hold(&mark->velocity.z, -FASTEST_BODY, FASTEST_BODY);
    hold_yaw(&mark->yaw);
    hold(&mark->pitch, -MAX_PITCH, MAX_PITCH);
    hold(&mark->eye_height, 0.1f, 2.5f);
    hold(&mark->stride, 0, MOST_TOTAL);
    hold(&mark->health, 0, state_difficulty(state, world)->health);
    hold_time(&mark->gun.action_time);
    mark->gun.shells = int_min(mark->gun.shells, (int)gun_tuning(state, world)->shells);

    Footing footing = {world, state->place, state->features, state};
    mark->feet = footing_find(&footing, mark_body(mark));
}

// The enemies go back to their posts when he returns to it, so they are not in its way.
static void settle_checkpoint(TaleState *state, const TaleWorld *world) {
    Checkpoint *checkpoint = &state->checkpoint;
    if (checkpoint->place != state->place) {
        *checkpoint = (Checkpoint){state->place, state->mark.feet, state->mark.yaw};
    }
    hold_vector(&checkpoint->feet, FARTHEST);
    hold_yaw(&checkpoint->yaw);
    if (state->place == PLACE_CAVE) { // anywhere else could be over a chasm, or under his feet
        const Cave *cave = &world->cave;
        int cavern = cave_cavern_at(cave, checkpoint->feet);
        checkpoint->feet = checkpoint->feet.z < cave->threshold.z ? cave->start : cave->threshold;
        if (cavern >= 0) {
            checkpoint->feet = beacon_checkpoint(world, FIRST_CAVE_BEACON + cavern).feet;
        }
    }
    Footing footing = {world, state->place, state->features};
    checkpoint->feet = footing_find(&footing, mark_body(&(Mark){.feet = checkpoint->feet}));
}

static void settle_missiles(Missile *missiles, int *count) {
    int kept = 0;
    for (int i = 0; i < *count; i++) {
        Missile *missile = &missiles[i];
        hold_vector(&missile->position, FARTHEST);
        hold_vector(&missile->velocity, FASTEST_MISSILE);
        hold(&missile->flown, 0, FARTHEST);
        if (vec3_norm(missile->velocity) >= SLOWEST_MISSILE) {
            missiles[kept++] = *missile;
        }
    }
    *count = kept;
}

static void settle_thread(Thread *thread) {
    for (int i = 0; i < int_min(thread->tied, THREAD_KNOTS); i++) {
        hold(&thread->knots[i].x, 0, FARTHEST);
        hold(&thread->knots[i].y, 0, FARTHEST);
    }
}

void state_settle(TaleState *state, const TaleWorld *world) {
    settle_counts(state);
    settle_story(state, world);
    settle_minotaur(state, world);
    settle_inferno(state, world);
    settle_critters(state, world);
    settle_prowlers(state, world);
    settle_mark(state, world);
    settle_checkpoint(state, world);
    settle_missiles(state->fireballs, &state->fireball_count);
    settle_missiles(state->droplets, &state->droplet_count);
    settle_thread(&state->thread);
}
