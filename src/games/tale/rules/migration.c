// Version 1 knew things by their places in fixed lists, which are the order of those files.
#include "games/tale/rules/migration.h"

#include "games/tale/rules/actors/guardian.h"
#include "games/tale/rules/devices/device.h"
#include "games/tale/rules/tracking.h"

#include <limits.h>
#include <string.h>

enum { ISLAND, TEMPLE, CAVE, PLACES };
enum { OPENING, GUARDIAN_MET, TEMPLE_MET, BALM_TAKEN, VANISH, FLIGHT, RISING, SCENES = 12 };
enum { HAS_TEMPLE = 1, HAS_BARRIER = 2, HAS_ALTAR_BARRIER = 8, FIRST_COLD_BEACON = 4 };
enum { JUMPED = 1, DUCKED, TURNED, WALKED, RELOADED, SPRINTED, WARNED };
enum { PROWLERS = 37, GUARDIAN_DEAD = 8, GUARDIAN_MODES = 14, CREATURE_DEAD = 6, CRITTER_BURIED };

static const char *const PLACE_NAMES[PLACES] = {"island", "temple", "cave"};
static const char *const SCENE_NAMES[SCENES] = {"opening", "guardian", "temple", "balm",
                                                "vanish",  "flight",   "rising", "ending",
                                                "leave",   "reverse",  "mercy",  "shatter"};

// Its bits, each of which now belongs to a device.
typedef struct {
    int place, scene, scenes_seen, features, stones, herbs, kindled, learnt;
    bool near_guardian;
} Story;

static int level_of(const TaleWorld *world, int place) {
    for (int i = 0; i < world->level_count; i++) {
        if (strcmp(world->levels[i].name, PLACE_NAMES[place]) == 0) {
            return i;
        }
    }
    return NO_LEVEL;
}

static void set_device(TaleState *state, const TaleWorld *world, const char *name, bool on,
                       bool busy) {
    for (int i = 0; i < world->device_count; i++) {
        if (word_is(world->devices[i].name, name)) {
            state_devices_to_change(state)[i] = (DeviceState){on, busy};
        }
    }
}

static void set_listed_devices(TaleState *state, const TaleWorld *world, int place,
                               const Story *story) {
    static const int FIRST_BEACON[PLACES] = {0, 3, 7};
    int level = level_of(world, place);
    int beacon = FIRST_BEACON[place];
    int herb = 0;
    if (level == NO_LEVEL) {
        return;
    }
    EACH_DEVICE(device, world, &world->levels[level]) {
        DeviceState *now = &state_devices_to_change(state)[device_index(world, device)];
        if (device->kind == &BEACON && beacon < 16) {
            *now = (DeviceState){!(story->features >> (FIRST_COLD_BEACON + beacon) & 1),
                                 story->kindled >> beacon & 1};
            beacon++;
        } else if (device->kind == &HERB && herb < 24) {
            now->on = story->herbs >> herb++ & 1;
        } else if (device->kind == &BALM) {
            now->on = state->has_balm;
        }
    }
}

static void set_gates(TaleState *state, const TaleWorld *world, const Story *story) {
    static const char *const GATES[] = {"nursery_gate", "furnace_gate", "gallery_gate"};
    for (int i = 0; i < COUNT_OF(GATES); i++) {
        set_device(state, world, GATES[i], !(story->features >> (FIRST_COLD_BEACON + 7 + i) & 1),
                   false);
    }
    set_device(state, world, "barrier", !(story->features & HAS_BARRIER), false);
    set_device(state, world, "altar_barrier", !(story->features & HAS_ALTAR_BARRIER), false);
}

static void apply_story(TaleState *state, const TaleWorld *world, const Story *story) {
    int seen = story->scenes_seen;
    int learnt = story->learnt;
    state->level = int_max(level_of(world, story->place), 0);
    state->scene = NO_SCENE;
    for (int i = 0; i < world->scene_count; i++) {
        state->scene =
            strcmp(world->scenes[i].name, SCENE_NAMES[story->scene]) == 0 ? i : state->scene;
    }
    for (int place = 0; place < PLACES; place++) {
        set_listed_devices(state, world, place, story);
    }
    for (int page = 0; page < world->stone_count; page++) {
        state_devices_to_change(state)[world->stones[page]].on = story->stones >> page & 1;
    }
    set_gates(state, world, story);
    for (int scene = 0; scene <= RISING; scene++) {
        if (scene != BALM_TAKEN) { // which is a device's name too
            set_device(state, world, SCENE_NAMES[scene], seen >> scene & 1, false);
        }
    }
    set_device(state, world, "approach", story->near_guardian, story->near_guardian);
    set_device(state, world, "at_approach", seen >> GUARDIAN_MET & 1, story->near_guardian);
    set_device(state, world, "at_door", seen >> TEMPLE_MET & 1, false);
    set_device(state, world, "temple_door", state->has_balm || story->place != ISLAND, false);
    set_device(state, world, "temple_gone", !(story->features & HAS_TEMPLE), false);
    set_device(state, world, "at_threshold",
               story->place == CAVE && state->checkpoint.feet.z >= 136, false);
    set_device(state, world, "past_hurdle", false, learnt >> JUMPED & 1);
    set_device(state, world, "past_lintel", false, learnt >> DUCKED & 1);
    set_device(state, world, "warned", learnt >> WARNED & 1, false);
    state->marks->skills =
        (learnt >> TURNED & 1) << KNOWS_TURN | (learnt >> WALKED & 1) << KNOWS_WALK |
        (learnt >> RELOADED & 1) << KNOWS_RELOAD | (learnt >> SPRINTED & 1) << KNOWS_SPRINT;
    devices_sense(state, world);
}

// Steps through the actors of one model, in order. Past the last it gives `spare`.
typedef struct {
    TaleState *state;
    const char *model;
    int next;
    Actor spare;
} Roll;

static Actor *call_next(Roll *roll) {
    while (roll->next < roll->state->actor_count) {
        Actor *actor = &roll->state->actors[roll->next++];
        if (strcmp(actor_kind(actor)->model, roll->model) == 0) {
            return actor;
        }
    }
    return &roll->spare;
}

static int count_of_model(TaleState *state, const char *model) {
    Roll roll = {state, model};
    int count = 0;
    while (call_next(&roll) != &roll.spare) {
        count++;
    }
    return count;
}

// Each list had its dead in the middle; after that came a critter's grave, and the second form's
// attacks.
static int mode_from(int mode, int dead) {
    if (mode <= dead) {
        return mode == dead ? MODE_DEAD : MODE_CALM + mode;
    }
    return dead == CREATURE_DEAD ? MODE_HIDDEN : MODE_CALM + mode - 1;
}

static int read_int(Serial *serial, int most) {
    int value = 0;
    serial_int(serial, &value, 0, most);
    return value;
}

static void read_story(Serial *serial, TaleState *state, Story *story) {
    serial_u64(serial, &(uint64_t){0});
    setup_visit(serial, &state->setup);
    serial_u64(serial, &state->random.state);
    state->tick = read_int(serial, INT_MAX);
    state->play_ticks = read_int(serial, INT_MAX);
    state->phase = (Phase)read_int(serial, PHASE_COUNT - 1);
    serial_float(serial, &state->phase_time);
    story->scene = read_int(serial, SCENES - 1);
    story->scenes_seen = read_int(serial, INT_MAX);
    state->ending = (Ending)read_int(serial, ENDING_COUNT - 1);
    story->place = read_int(serial, PLACES - 1);
    story->features = read_int(serial, INT_MAX);
    serial_bool(serial, &state->has_balm);
    serial_bool(serial, &story->near_guardian);
    state->marks->held_buttons = read_int(serial, UINT8_MAX);
    int *counts[] = {&state->shots_fired, &state->shots_hit, &state->kills,   &state->deaths,
                     &story->stones,      &story->herbs,     &story->kindled, &story->learnt};
    for (int i = 0; i < COUNT_OF(counts); i++) {
        *counts[i] = read_int(serial, INT_MAX);
    }
    serial_bytes(serial, state->explored, sizeof state->explored);
    read_int(serial, PLACES - 1);
    serial_vec3(serial, &state->checkpoint.feet);
    serial_float(serial, &state->checkpoint.yaw);
}

static void read_mark(Serial *serial, Mark *mark) {
    serial_vec3(serial, &mark->feet);
    serial_vec3(serial, &mark->velocity);
    float *numbers[] = {&mark->yaw, &mark->pitch, &mark->eye_height, &mark->stride, &mark->health};
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        serial_float(serial, numbers[i]);
    }
    serial_bool(serial, &mark->grounded);
    serial_bool(serial, &mark->crouched);
    serial_bool(serial, &(bool){false});
    mark->last_harm = (Harm)read_int(serial, HARM_EMBER);
    mark->gun.action = (GunAction)read_int(serial, GUN_RAISING);
    serial_float(serial, &mark->gun.action_time);
    mark->gun.shells = read_int(serial, INT_MAX);
}

static void read_body(Serial *serial, Actor *actor, int dead, int last_mode) {
    serial_float(serial, &actor->yaw);
    serial_float(serial, &actor->health);
    actor->mode = mode_from(read_int(serial, last_mode), dead);
    serial_float(serial, &actor->mode_time);
}

static void read_guardian(Serial *serial, Actor *actor) {
    Guardian *own = &actor->guardian;
    read_int(serial, 1);
    serial_vec3(serial, &actor->feet);
    serial_vec3(serial, &own->velocity);
    read_body(serial, actor, GUARDIAN_DEAD, GUARDIAN_MODES - 1);
    own->gesture = (Gesture)read_int(serial, GESTURE_FLINCH);
    animator_visit(serial, &actor->animator);
    own->marker = read_int(serial, WAYNET_MAX - 1);
    serial_vec3(serial, &actor->last_known);
    serial_float(serial, &own->unseen_time);
    serial_vec3(serial, &own->mark_drift);
    serial_vec3(serial, &own->leap_goal);
    serial_float(serial, &own->warned_time);
    serial_float(serial, &own->wound_time);
    serial_float(serial, &actor->pain);
    serial_bool(serial, &own->was_hit);
    own->next_attack = read_int(serial, INFERNO_ROUND - 1);
}

static void read_guardians(Serial *serial, TaleState *state) {
    Roll first = {state, "minotaur"};
    Roll second = {state, "inferno"};
    Actor *inferno = call_next(&second);
    Shockwave *wave = &inferno->guardian.shockwave;
    bool has_struck = false;
    read_guardian(serial, call_next(&first));
    read_guardian(serial, inferno);
    serial_bool(serial, &wave->live);
    serial_vec3(serial, &wave->centre);
    serial_float(serial, &wave->radius);
    serial_bool(serial, &has_struck);
    wave->struck = has_struck;
}

static void read_creatures(Serial *serial, TaleState *state) {
    Roll prowlers = {state, "prowler"};
    Roll critters = {state, "critter"};
    serial_float(serial, &state->attack_pause);
    for (int left = read_int(serial, 40); left > 0; left--) {
        Actor *prowler = call_next(&prowlers);
        serial_vec3(serial, &prowler->feet);
        read_body(serial, prowler, CREATURE_DEAD, CREATURE_DEAD);
        animator_visit(serial, &prowler->animator);
        serial_bool(serial, &prowler->has_struck);
    }
    for (int left = read_int(serial, WORLD_MAX_ACTORS); left > 0 && !serial->failed; left--) {
        Actor *critter = call_next(&critters);
        read_int(serial, PLACES - 1);
        read_int(serial, 2); // its breed
        serial_vec3(serial, &critter->feet);
        read_body(serial, critter, CREATURE_DEAD, CRITTER_BURIED);
        animator_visit(serial, &critter->animator);
        serial_vec3(serial, &critter->last_known);
    }
}

void migration_read_state(Serial *serial, TaleState *state, const TaleWorld *world) {
    Story story = {0};
    state_clear(state, world);
    read_story(serial, state, &story);
    read_mark(serial, state->marks);
    read_guardians(serial, state);
    puzzle_visit(serial, &state->puzzle);
    read_creatures(serial, state);
    state_visit_lists(serial, state);
    fields_settle(MARK_FIELDS, state->marks); // before a device senses him
    apply_story(state, world, &story);
}

static void track_story(Track *track, TaleState *state, Story *story) {
    TRACK_ENUM(track, &state->phase, PHASE_COUNT);
    track_int(track, &story->scene, 0, SCENES - 1);
    TRACK_ENUM(track, &state->ending, ENDING_COUNT);
    track_int(track, &story->place, 0, PLACES - 1);
    track_int(track, &story->scenes_seen, 0, INT_MAX);
    track_int(track, &story->features, 0, INT_MAX);
    track_bool(track, &state->has_balm);
    int *counts[] = {&state->kills, &story->stones, &story->herbs, &story->kindled, &story->learnt};
    for (int i = 0; i < COUNT_OF(counts); i++) {
        track_int(track, counts[i], 0, INT_MAX);
    }
    track_bytes(track, state->explored, sizeof state->explored);
    for (int i = 0; i < PUZZLE_DIALS; i++) {
        track_int(track, &state->puzzle.quarters[i], 0, PUZZLE_QUARTERS - 1);
    }
    track_int(track, &state->breadcrumbs.dropped, 0, state->breadcrumbs.dropped);
    track_ticks(track, &state->play_ticks);
    track_timer(track, &state->phase_time);
}

static void track_mark(Track *track, Mark *mark, float *speed) {
    track_point(track, &mark->feet);
    track_angle(track, &mark->yaw);
    track_angle(track, &mark->pitch);
    track_float(track, speed, 0.25f, FLT_MAX);
    track_timer(track, &mark->stride);
    track_float(track, &mark->eye_height, 0.02f, FLT_MAX);
    track_float(track, &mark->health, 1, 0);
    TRACK_ENUM(track, &mark->gun.action, GUN_ACTION_COUNT);
    track_int(track, &mark->gun.shells, 0, INT_MAX);
    track_timer(track, &mark->gun.action_time);
}

static void track_mode(Track *track, Actor *actor, int dead, int last_mode) {
    int mode = 0;
    track_int(track, &mode, 0, last_mode);
    actor->mode = track->later ? mode_from(mode, dead) : actor->mode;
}

static void track_guardian(Track *track, Actor *actor, float clock) {
    track_point(track, &actor->feet);
    track_angle(track, &actor->yaw);
    track_float(track, &actor->health, 1, FLT_MAX);
    track_mode(track, actor, GUARDIAN_DEAD, GUARDIAN_MODES - 1);
    TRACK_ENUM(track, &actor->guardian.gesture, GESTURE_COUNT);
    track_timer(track, &actor->mode_time);
    track_clip(track, &actor->animator, clock);
}

// `clock` runs only in the place where Mark is, and not for a critter that lies still.
static void track_creature(Track *track, Actor *actor, bool is_critter, float clock) {
    track_point(track, &actor->feet);
    track_angle(track, &actor->yaw);
    track_mode(track, actor, CREATURE_DEAD, is_critter ? CRITTER_BURIED : CREATURE_DEAD);
    track_clip(track, &actor->animator, is_critter && !actor_is_about(actor) ? 0 : clock);
    actor->mode_time = track->later ? actor->animator.current.time : actor->mode_time;
}

void migration_read_track(Track *track, TaleState *state, const TaleWorld *world) {
    Story story = {0};
    float speed = 0;
    track_story(track, state, &story);
    track_mark(track, state->marks, &speed);
    float clock = (float)state->play_ticks * TICK_SECONDS;
    Roll rolls[] = {
        {state, "minotaur"}, {state, "inferno"}, {state, "prowler"}, {state, "critter"}};
    Actor *inferno = call_next(&rolls[1]);
    Shockwave *wave = &inferno->guardian.shockwave;
    track_guardian(track, call_next(&rolls[0]), story.place == ISLAND ? clock : 0);
    track_guardian(track, inferno, story.place == CAVE ? clock : 0);
    track_bool(track, &wave->live);
    track_point(track, &wave->centre);
    track_float(track, &wave->radius, 1.0f / 16, 4);
    hold(&wave->radius, 0, FARTHEST);
    for (int i = 0; i < PROWLERS; i++) {
        track_creature(track, call_next(&rolls[2]), false, story.place == ISLAND ? clock : 0);
    }
    track_missiles(track, state);
    for (int left = count_of_model(state, "critter"); left > 0; left--) {
        Actor *critter = call_next(&rolls[3]);
        track_creature(track, critter, true,
                       actor_spawn(critter, world)->level == level_of(world, story.place) ? clock
                                                                                          : 0);
    }
    if (track->later) {
        apply_story(state, world, &story);
        track_finish(track, state, world, speed);
    }
}
