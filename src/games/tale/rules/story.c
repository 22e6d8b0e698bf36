#include "games/tale/rules/story.h"

#include "games/tale/rules/beacon.h"
#include "games/tale/rules/critter.h"
#include "games/tale/rules/gun.h"
#include "games/tale/rules/inferno.h"
#include "games/tale/rules/lessons.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/minotaur.h"
#include "games/tale/rules/prowler.h"

static const float DOOR_OPENING_SECONDS = 1.6f;
static const float USE_ANGLE = 70 * DEGREES;
static const float COMPASS_LEAD = 12;  // metres along the cave's way
static const float APPROACH_SLACK = 6; // metres that Mark must go back out to earn it again

static bool has_seen(const TaleState *state, SceneId scene) {
    return state->scenes_seen & 1 << scene;
}

// Until he has the Balm.
static Objective objective_of_first_act(const TaleState *state, int beacon) {
    if (!lesson_is_learnt(state, LESSON_GUARDIAN) && beacon >= 0) {
        return has_seen(state, SCENE_GUARDIAN) ? OBJECTIVE_FACE_GUARDIAN : OBJECTIVE_FIND_TREASURE;
    }
    if (minotaur_is_fighting(&state->minotaur)) {
        return OBJECTIVE_FLEE;
    }
    return beacon >= 0 ? OBJECTIVE_LIGHT_BEACON : OBJECTIVE_FIND_TEMPLE;
}

Objective story_objective(const TaleState *state, const TaleWorld *world) {
    int beacon = beacon_next(state, world);
    if (beacon >= 0 && beacon_is_kindled(state, beacon)) {
        return OBJECTIVE_GUARD_BEACON;
    }
    if (beacon >= 0 && state->place != PLACE_ISLAND) {
        return OBJECTIVE_LIGHT_BEACON;
    }
    if (state->place == PLACE_TEMPLE) {
        return state->has_balm ? OBJECTIVE_FIND_EXIT : OBJECTIVE_FIND_BALM;
    }
    if (state->place == PLACE_CAVE) {
        if (state->inferno.mode == INFERNO_DEAD) {
            return OBJECTIVE_TAKE_TREASURE;
        }
        return has_seen(state, SCENE_RISING) ? OBJECTIVE_SLAY_INFERNO : OBJECTIVE_CROSS_CAVE;
    }
    if (!(state->features & FEATURE_TREASURE)) {
        return OBJECTIVE_ENTER_CAVE;
    }
    return state->has_balm ? OBJECTIVE_SLAY_GUARDIAN : objective_of_first_act(state, beacon);
}

bool story_destination(const TaleState *state, const TaleWorld *world, Vec3 *destination) {
    Vec3 treasure = world->island.treasure;
    switch (story_objective(state, world)) {
    case OBJECTIVE_FIND_BALM: // the lamps, where there are any, have woken it
        *destination = temple_centre(world->temple.balm);
        return world->temple.lamp_count > 0;
    case OBJECTIVE_LIGHT_BEACON:
    case OBJECTIVE_GUARD_BEACON:
        *destination = beacon_goal(state, world, beacon_next(state, world));
        return true;
    case OBJECTIVE_FLEE:
        *destination = vec3_along(treasure, flat_direction_to(treasure, state->mark.feet),
                                  world->tuning.minotaur.leash_radius + APPROACH_SLACK);
        return true;
    case OBJECTIVE_FIND_EXIT:
        *destination = temple_centre(world->temple.doorstep);
        return true;
    case OBJECTIVE_FIND_TEMPLE:
        *destination = world->island.temple_door;
        return true;
    case OBJECTIVE_ENTER_CAVE:
        *destination = world->island.cave_mouth;
        return true;
    case OBJECTIVE_CROSS_CAVE:
        *destination = cave_way_ahead(&world->cave, state->mark.feet, COMPASS_LEAD);
        return true;
    default:
        *destination = state->place == PLACE_CAVE ? world->cave.altar : treasure;
        return true;
    }
}

static bool can_reach(const TaleState *state, const TaleWorld *world, Vec3 thing) {
    const Mark *mark = &state->mark;
    Place place = state_place(state, world);
    Vec3 before_it = vec3_along(thing, flat_direction_to(thing, mark->feet), 0.6f);
    before_it.y = mark_eye(mark).y;
    return flat_distance(mark->feet, thing) <= world->tuning.mark.reach &&
           fabsf(angle_wrap(yaw_to(mark->feet, thing) - mark->yaw)) <= USE_ANGLE &&
           place_line_is_clear(&place, mark_eye(mark), before_it);
}

int story_stones_found(const TaleState *state) {
    int found = 0;
    for (int i = 0; i < JOURNAL_STONES; i++) {
        found += story_has_read(state, i);
    }
    return found;
}

int story_stones_left_inside(const TaleState *state, const TaleWorld *world) {
    int left = 0;
    for (int i = 0; i < world->stone_count; i++) {
        left += world->stones[i].place == PLACE_TEMPLE && !story_has_read(state, i);
    }
    return left;
}

int story_stones_needed(Ending ending) {
    static const int NEEDED[ENDING_COUNT] = {[ENDING_MERCY] = 4, [ENDING_SHATTER] = JOURNAL_STONES};
    return NEEDED[ending];
}

bool story_offers(const TaleState *state, Ending ending) {
    return ending > ENDING_NONE && ending < ENDING_COUNT &&
           story_stones_found(state) >= story_stones_needed(ending);
}

int story_stone_in_reach(const TaleState *state, const TaleWorld *world) {
    int nearest = -1;
    float least = FLT_MAX;
    for (int i = 0; i < world->stone_count; i++) {
        const JournalStone *stone = &world->stones[i];
        float distance = flat_distance(state->mark.feet, stone->position);
        if (stone->place == state->place && distance < least &&
            can_reach(state, world, stone->position)) {
            nearest = i;
            least = distance;
        }
    }
    return nearest;
}

// The index of the cold beacon that he could kindle from where he stands, or -1.
static int beacon_in_reach(const TaleState *state, const TaleWorld *world) {
    for (int i = 0; i < BEACON_COUNT; i++) {
        if (beacon_place(i) == state->place && !beacon_burns(state, i) &&
            !beacon_is_kindled(state, i) && can_reach(state, world, world->beacons[i])) {
            return i;
        }
    }
    return -1;
}

static bool all_beacons_burn(const TaleState *state, const TaleWorld *world) {
    return !(state->features & beacons_features(world, state->place));
}

// What moves the story on comes before a stone that stands beside it.
static Usable usable_on_the_way(const TaleState *state, const TaleWorld *world) {
    if (state->place == PLACE_ISLAND) {
        const Island *island = &world->island;
        if ((state->features & FEATURE_TEMPLE) && can_reach(state, world, island->temple_door)) {
            return all_beacons_burn(state, world) ? USABLE_TEMPLE_DOOR : USABLE_FROZEN_DOOR;
        }
        bool has_fled = !(state->features & FEATURE_TREASURE);
        return has_fled && can_reach(state, world, island->cave_mouth) ? USABLE_CAVE_MOUTH
                                                                       : USABLE_NONE;
    }
    if (state->place == PLACE_CAVE) {
        bool unguarded = !(state->features & FEATURE_ALTAR_BARRIER);
        return unguarded && can_reach(state, world, world->cave.altar) ? USABLE_TREASURE
                                                                       : USABLE_NONE;
    }
    if (!state->has_balm && can_reach(state, world, temple_centre(world->temple.balm))) {
        return all_beacons_burn(state, world) ? USABLE_BALM : USABLE_SLEEPING_BALM;
    }
    Cell cell = temple_cell_at(state->mark.feet);
    for (int side = 0; side < GRID_SIDES; side++) {
        Vec3 door;
        if (temple_door_at(&world->temple, cell, side, &door) && can_reach(state, world, door)) {
            return state->has_balm ? USABLE_EXIT : USABLE_LOCKED_EXIT;
        }
    }
    return USABLE_NONE;
}

Usable story_usable(const TaleState *state, const TaleWorld *world) {
    Usable usable =
        beacon_in_reach(state, world) >= 0 ? USABLE_BEACON : usable_on_the_way(state, world);
    return usable == USABLE_NONE && story_stone_in_reach(state, world) >= 0 ? USABLE_STONE : usable;
}

static void begin_phase(TaleState *state, Phase phase) {
    state->phase = phase;
    state->phase_time = 0;
}

static void show_scene(TaleState *state, SceneId scene) {
    begin_phase(state, PHASE_SCENE);
    state->scene = scene;
    state->scenes_seen |= 1 << scene;
}

static void restore_health(TaleState *state, const TaleWorld *world) {
    state->mark.health = state_difficulty(state, world)->health;
}

// Every arrival is at a checkpoint, with the enemies that still live back at their posts.
static void arrive(TaleState *state, const TaleWorld *world, Checkpoint checkpoint) {
    state->checkpoint = checkpoint;
    state->place = checkpoint.place;
    state->kindled = 0;
    state->fireball_count = 0;
    state->droplet_count = 0;
    mark_place(&state->mark, checkpoint.feet, checkpoint.yaw);
    restore_health(state, world);
    gun_raise(state, world);
    minotaur_reset(&state->minotaur, world);
    inferno_reset(state, world);
    critters_reset(state, world);
    prowlers_reset(state, world);
    begin_phase(state, PHASE_PLAY);
}

static void move_to(const TaleTick *tick, Checkpoint checkpoint) {
    arrive(tick->state, tick->world, checkpoint);
    tick_emit(tick, EVENT_ARRIVED, checkpoint.feet);
}

// He may be in mid-jump, and must come back standing.
static void keep_checkpoint(const TaleTick *tick) {
    TaleState *state = tick->state;
    Place place = state_place(state, tick->world);
    state->checkpoint = (Checkpoint){state->place, state->mark.feet, state->mark.yaw};
    state->checkpoint.feet.y = place_floor(&place, mark_body(&state->mark)).height;
    tick_emit(tick, EVENT_CHECKPOINT, state->mark.feet);
}

static Checkpoint temple_start(const TempleMap *temple) {
    return (Checkpoint){PLACE_TEMPLE, temple_centre(temple->start),
                        yaw_to(v3(0, 0, 0), temple_side(temple->facing))};
}

void story_begin(TaleState *state, const TaleWorld *world) {
    state->features = FEATURE_COLD - 1;
    for (PlaceId place = 0; place < PLACE_COUNT; place++) {
        state->features |= beacons_features(world, place);
    }
    if (world->temple_only) {
        arrive(state, world, temple_start(&world->temple));
    } else {
        arrive(state, world, (Checkpoint){PLACE_ISLAND, world->island.beach, ISLAND_LANDING_YAW});
        show_scene(state, SCENE_OPENING);
    }
}

static void take_balm(const TaleTick *tick) {
    TaleState *state = tick->state;
    state->has_balm = true;
    restore_health(state, tick->world);
    gun_raise(state, tick->world);
    tick_emit(tick, EVENT_BALM_TAKEN, temple_centre(tick->world->temple.balm));
    keep_checkpoint(tick);
    show_scene(state, SCENE_BALM);
}

static void leave_temple(const TaleTick *tick) {
    TaleState *state = tick->state;
    const Island *island = &tick->world->island;
    tick_emit(tick, EVENT_DOOR_OPENED, state->mark.feet);
    if (tick->world->temple_only) {
        begin_phase(state, PHASE_ENDED);
        return;
    }
    state->features &= ~FEATURE_TEMPLE;
    move_to(tick, (Checkpoint){PLACE_ISLAND, island->temple_front, island->temple_yaw + PI});
    keep_checkpoint(tick);
    tick_emit(tick, EVENT_TEMPLE_VANISHED, island->temple_door);
    show_scene(state, SCENE_VANISH);
}

static void read_stone(const TaleTick *tick) {
    int index = story_stone_in_reach(tick->state, tick->world);
    if (index < 0) {
        return;
    }
    tick->state->stones |= 1 << index;
    events_add(tick->events, (Event){.kind = EVENT_STONE_READ,
                                     .position = tick->world->stones[index].position,
                                     .amount = index});
}

static void use(const TaleTick *tick, Usable usable) {
    switch (usable) {
    case USABLE_TEMPLE_DOOR:
        begin_phase(tick->state, PHASE_PUZZLE);
        break;
    case USABLE_BALM:
        take_balm(tick);
        break;
    case USABLE_BEACON:
        beacon_kindle(tick, beacon_in_reach(tick->state, tick->world));
        break;
    case USABLE_LOCKED_EXIT:
    case USABLE_FROZEN_DOOR:
    case USABLE_SLEEPING_BALM:
        events_add(tick->events,
                   (Event){EVENT_DOOR_LOCKED, mark_eye(&tick->state->mark), .amount = (int)usable});
        break;
    case USABLE_EXIT:
        leave_temple(tick);
        break;
    case USABLE_STONE:
        read_stone(tick);
        break;
    case USABLE_CAVE_MOUTH:
        move_to(tick, (Checkpoint){PLACE_CAVE, tick->world->cave.start, 0});
        keep_checkpoint(tick);
        break;
    case USABLE_TREASURE:
        show_scene(tick->state, SCENE_ENDING);
        break;
    default:
        break;
    }
}

static bool has_fallen(const Minotaur *minotaur, const TaleWorld *world) {
    return minotaur->mode == MINOTAUR_DEAD &&
           minotaur->mode_time > rig_seconds(minotaur_rig(minotaur, world), MINOTAUR_CLIP_DEATH);
}

static void watch_chamber(const TaleTick *tick) {
    TaleState *state = tick->state;
    const Cave *cave = &tick->world->cave;
    if (state->mark.feet.z >= cave->threshold.z && state->checkpoint.feet.z < cave->threshold.z) {
        state->checkpoint = (Checkpoint){PLACE_CAVE, cave->threshold, 0};
        tick_emit(tick, EVENT_CHECKPOINT, state->mark.feet);
    }
    if (!has_seen(state, SCENE_RISING) && cave_in_chamber(cave, state->mark.feet)) {
        show_scene(state, SCENE_RISING);
    }
    if ((state->features & FEATURE_ALTAR_BARRIER) && has_fallen(&state->inferno, tick->world)) {
        state->features &= ~FEATURE_ALTAR_BARRIER;
        tick_emit(tick, EVENT_BARRIER_FELL, cave->altar);
    }
}

static void watch_guardian(const TaleTick *tick) {
    TaleState *state = tick->state;
    const Minotaur *minotaur = &state->minotaur;
    Vec3 treasure = tick->world->island.treasure;
    if (minotaur->mode == MINOTAUR_DEAD) {
        if ((state->features & FEATURE_TREASURE) && has_fallen(minotaur, tick->world)) {
            state->features &= ~(FEATURE_BARRIER | FEATURE_TREASURE);
            tick_emit(tick, EVENT_BARRIER_FELL, treasure);
            show_scene(state, SCENE_FLIGHT);
        }
        return;
    }
    float inside =
        tick->tuning->minotaur.approach_radius - flat_distance(state->mark.feet, treasure);
    if (!state->near_guardian && inside > 0) {
        keep_checkpoint(tick);
        if (!has_seen(state, SCENE_GUARDIAN)) {
            show_scene(state, SCENE_GUARDIAN);
        }
    }
    state->near_guardian = inside > (state->near_guardian ? -APPROACH_SLACK : 0);
}

static void step_play(const TaleTick *tick) {
    TaleState *state = tick->state;
    if (state->mark.health <= 0) {
        state->deaths++;
        begin_phase(state, PHASE_DEAD);
        tick_emit(tick, EVENT_MARK_DIED, mark_eye(&state->mark));
        return;
    }
    beacons_step(tick);
    if (state->place == PLACE_ISLAND) {
        watch_guardian(tick);
    } else if (state->place == PLACE_CAVE) {
        watch_chamber(tick);
    }
    if (state->phase != PHASE_PLAY) {
        return; // a scene has begun
    }
    Usable usable = story_usable(state, tick->world);
    state->learnt |= (usable == USABLE_FROZEN_DOOR) << LESSON_GUARDIAN; // he has found his own way
    if (usable == USABLE_TEMPLE_DOOR && !has_seen(state, SCENE_TEMPLE)) {
        keep_checkpoint(tick);
        show_scene(state, SCENE_TEMPLE);
    } else if (tick->pressed & BUTTON_USE) {
        use(tick, usable);
    }
}

static void step_scene(const TaleTick *tick) {
    static const Phase PHASE_AFTER[SCENE_COUNT] = {
        [SCENE_OPENING] = PHASE_PLAY, [SCENE_GUARDIAN] = PHASE_PLAY, [SCENE_TEMPLE] = PHASE_PUZZLE,
        [SCENE_BALM] = PHASE_PLAY,    [SCENE_VANISH] = PHASE_PLAY,   [SCENE_FLIGHT] = PHASE_PLAY,
        [SCENE_RISING] = PHASE_PLAY,  [SCENE_LEAVE] = PHASE_ENDED,   [SCENE_REVERSE] = PHASE_ENDED,
        [SCENE_MERCY] = PHASE_ENDED,  [SCENE_SHATTER] = PHASE_ENDED};
    TaleState *state = tick->state;
    Input input = tick->input;
    if (state->scene != SCENE_ENDING) {
        if (input.command == COMMAND_CONTINUE) {
            begin_phase(state, PHASE_AFTER[state->scene]);
        }
    } else if (input.command == COMMAND_CHOOSE && story_offers(state, input.argument)) {
        state->ending = input.argument;
        show_scene(state, SCENE_LEAVE + (state->ending - ENDING_LEAVE));
    }
}

static void step_puzzle(const TaleTick *tick) {
    TaleState *state = tick->state;
    Puzzle *puzzle = &state->puzzle;
    Command command = tick->input.command;
    Vec3 door = tick->world->island.temple_door;
    if (puzzle_is_solved(puzzle)) {
        if (state->phase_time > DOOR_OPENING_SECONDS) {
            move_to(tick, temple_start(&tick->world->temple));
            tick_emit(tick, EVENT_DOOR_OPENED, state->mark.feet);
            keep_checkpoint(tick);
        }
    } else if ((command == COMMAND_TURN || command == COMMAND_TURN_BACK) &&
               tick->input.argument < PUZZLE_DIALS) {
        puzzle_turn(puzzle, tick->input.argument, command == COMMAND_TURN ? 1 : -1);
        tick_emit(tick, EVENT_DIAL_TURNED, door);
        if (puzzle_is_solved(puzzle)) {
            state->phase_time = 0;
            tick_emit(tick, EVENT_PUZZLE_SOLVED, door);
        }
    } else if (command == COMMAND_RESET_DIALS) {
        puzzle_reset(puzzle);
        tick_emit(tick, EVENT_DIALS_RESET, door);
    } else if (command == COMMAND_HINT) {
        puzzle_hint(puzzle);
    } else if (command == COMMAND_STEP_BACK) {
        begin_phase(state, PHASE_PLAY);
    }
}

void story_step(const TaleTick *tick) {
    switch (tick->state->phase) {
    case PHASE_PLAY:
        step_play(tick);
        break;
    case PHASE_SCENE:
        step_scene(tick);
        break;
    case PHASE_PUZZLE:
        step_puzzle(tick);
        break;
    case PHASE_DEAD:
        if (tick->input.command == COMMAND_CONTINUE) {
            move_to(tick, tick->state->checkpoint);
        }
        break;
    default:
        break;
    }
}
