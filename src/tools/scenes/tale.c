// Tale of Time's named moments.
#include "games/tale/bot/bot.h"
#include "games/tale/rules/beacon.h"
#include "games/tale/rules/critter.h"
#include "games/tale/rules/lessons.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/minotaur.h"
#include "games/tale/rules/story.h"
#include "games/tale/screens/screens.h"

static bool in_cutscene(const Run *run, int which) {
    const TaleState *state = run->state;
    return state->phase == PHASE_SCENE && (int)state->scene == which;
}

static bool ashore(const Run *run, int which) {
    (void)which;
    const TaleState *state = run->state;
    return state->phase == PHASE_PLAY;
}

static bool in_forest(const Run *run, int which) {
    (void)which;
    const TaleState *state = run->state;
    const TaleWorld *world = run->scenario->world;
    return flat_distance(state->mark.feet, world->island.beach) > 60;
}

static bool near_guardian(const Run *run, int which) {
    (void)which;
    const TaleState *state = run->state;
    const TaleWorld *world = run->scenario->world;
    return flat_distance(state->mark.feet, world->island.treasure) < 41;
}

static bool near_temple(const Run *run, int which) {
    (void)which;
    const TaleState *state = run->state;
    const TaleWorld *world = run->scenario->world;
    return flat_distance(state->mark.feet, world->island.temple_door) < 17;
}

static bool at_puzzle(const Run *run, int which) {
    (void)which;
    const TaleState *state = run->state;
    return state->phase == PHASE_PUZZLE;
}

static bool in_temple(const Run *run, int which) {
    (void)which;
    const TaleState *state = run->state;
    return state->place == PLACE_TEMPLE;
}

static bool facing_critter(const Run *run, int which) {
    (void)which;
    const TaleState *state = run->state;
    const TaleWorld *world = run->scenario->world;
    Place place = state_place(state, world);
    Vec3 eye = mark_eye(&state->mark);
    bool facing = false;
    for (int i = 0; i < state->critter_count && state->place == PLACE_TEMPLE; i++) {
        const Critter *critter = &state->critters[i];
        facing |= critter->mode == CRITTER_SPRAY && flat_distance(critter->feet, eye) < 6 &&
                  fabsf(angle_wrap(yaw_to(eye, critter->feet) - state->mark.yaw)) < 0.3f &&
                  place_line_is_clear(&place, eye, critter_eye(critter, world));
    }
    return facing;
}

static bool near_balm(const Run *run, int which) {
    (void)which;
    const TaleState *state = run->state;
    const TaleWorld *world = run->scenario->world;
    return state->place == PLACE_TEMPLE &&
           flat_distance(state->mark.feet, temple_centre(world->temple.balm)) < 4.5f;
}

static bool has_balm(const Run *run, int which) {
    (void)which;
    const TaleState *state = run->state;
    return state->has_balm && state->phase == PHASE_PLAY;
}

static bool at_exit(const Run *run, int which) {
    (void)which;
    const TaleState *state = run->state;
    const TaleWorld *world = run->scenario->world;
    return state->has_balm && state->place == PLACE_TEMPLE &&
           flat_distance(state->mark.feet, temple_centre(world->temple.doorstep)) < 3.5f;
}

static bool out_again(const Run *run, int which) {
    const TaleState *state = run->state;
    return has_balm(run, which) && state->place == PLACE_ISLAND;
}

static bool in_fight(const Run *run, int which) {
    (void)which;
    const TaleState *state = run->state;
    return state->has_balm && state->minotaur.mode == MINOTAUR_THROW;
}

static bool under_fire(const Run *run, int which) {
    const TaleState *state = run->state;
    const TaleWorld *world = run->scenario->world;
    return in_fight(run, which) && state->minotaur.health < 0.6f * world->tuning.minotaur.health &&
           state->fireball_count > 0;
}

static bool warned(const Run *run, int which) {
    (void)which;
    const TaleState *state = run->state;
    return state->minotaur.gesture == GESTURE_PAW;
}

static bool striding(const Run *run, int which) {
    (void)which;
    const TaleState *state = run->state;
    const TaleWorld *world = run->scenario->world;
    const Minotaur *guardian = state_guardian(state);
    int clip = minotaur_rig(guardian, world)->clips[MINOTAUR_CLIP_RUN];
    return state->place != PLACE_TEMPLE && guardian->animator.current.clip == clip &&
           flat_distance(guardian->feet, state->mark.feet) < 30 &&
           fabsf(angle_wrap(yaw_to(state->mark.feet, guardian->feet) - state->mark.yaw)) < 0.3f;
}

static bool at_treasure(const Run *run, int which) {
    (void)which;
    const TaleState *state = run->state;
    const TaleWorld *world = run->scenario->world;
    return state->place == PLACE_CAVE && !(state->features & FEATURE_ALTAR_BARRIER) &&
           flat_distance(state->mark.feet, world->cave.altar) < 5;
}

static bool dead(const Run *run, int which) {
    (void)which;
    const TaleState *state = run->state;
    return state->phase == PHASE_DEAD;
}

static bool ended(const Run *run, int which) {
    (void)which;
    const TaleState *state = run->state;
    return state->phase == PHASE_ENDED;
}

static bool near_landmark(const Run *run, int landmark) {
    const TaleState *state = run->state;
    Vec3 site = ((const TaleWorld *)run->scenario->world)->island.landmarks[landmark];
    return state->place == PLACE_ISLAND &&
           flat_distance(state->mark.feet, site) < (landmark == LANDMARK_RIDGE ? 6 : 21) &&
           fabsf(angle_wrap(yaw_to(state->mark.feet, site) - state->mark.yaw)) < 0.6f;
}

static bool has_event(const Run *run, int kind) {
    return events_include(&run->events, kind);
}

static bool facing_prowler(const Run *run, int mode) {
    const TaleState *state = run->state;
    for (int i = 0; i < state->prowler_count && state->place == PLACE_ISLAND; i++) {
        const Prowler *prowler = &state->prowlers[i];
        if ((int)prowler->mode == mode && flat_distance(prowler->feet, state->mark.feet) < 9 &&
            fabsf(angle_wrap(yaw_to(state->mark.feet, prowler->feet) - state->mark.yaw)) < 0.6f) {
            return true;
        }
    }
    return false;
}

static bool near_temple_stone(const Run *run, int which) {
    const TaleState *state = run->state;
    const JournalStone *stone = &((const TaleWorld *)run->scenario->world)->stones[which];
    return state->place == PLACE_TEMPLE && flat_distance(state->mark.feet, stone->position) < 3.2f;
}

static bool near_cave_mouth(const Run *run, int which) {
    (void)which;
    const TaleState *state = run->state;
    Vec3 mouth = ((const TaleWorld *)run->scenario->world)->island.cave_mouth;
    return state->phase == PHASE_PLAY && !(state->features & FEATURE_TREASURE) &&
           flat_distance(state->mark.feet, mouth) < 10;
}

static bool in_cave(const Run *run, int which) {
    (void)which;
    return ((const TaleState *)run->state)->place == PLACE_CAVE;
}

static bool near_crossing(const Run *run, int is_chasm) {
    const Cave *cave = &((const TaleWorld *)run->scenario->world)->cave;
    Vec3 end = crossing_approach(is_chasm ? &cave->chasms[0] : &cave->low_passages[0], 0);
    return in_cave(run, 0) && flat_distance(((const TaleState *)run->state)->mark.feet, end) < 4;
}

static bool in_lesson(const Run *run, int lesson) {
    return ashore(run, 0) && (int)lesson_due(run->state, run->scenario->world) == lesson;
}

static bool has_objective(const Run *run, int objective) {
    return (int)story_objective(run->state, run->scenario->world) == objective;
}

static bool near_beacon(const Run *run, int beacon) {
    const TaleState *state = run->state;
    Vec3 bowl = ((const TaleWorld *)run->scenario->world)->beacons[beacon];
    return state->place == beacon_place(beacon) &&
           flat_distance(state->mark.feet, bowl) < (state->place == PLACE_CAVE ? 15 : 8);
}

// With its last wave but one, or so, upon him.
static bool guarding(const Run *run, int beacon) {
    return beacon_is_kindled(run->state, beacon) &&
           beacon_progress(run->state, run->scenario->world, beacon) > 0.55f;
}

static bool in_temple_room(const Run *run, int room) {
    const TaleState *state = run->state;
    const TempleMap *map = &((const TaleWorld *)run->scenario->world)->temple;
    return state->place == PLACE_TEMPLE &&
           temple_map_room(map, temple_cell_at(state->mark.feet)) == room;
}

static bool facing_breed(const Run *run, int breed) {
    const TaleState *state = run->state;
    Place place = state_place(state, run->scenario->world);
    Vec3 eye = mark_eye(&state->mark);
    bool facing = false;
    for (int i = 0; i < state->critter_count; i++) {
        const Critter *critter = &state->critters[i];
        facing |= (int)critter->breed == breed && critter->place == state->place &&
                  critter->mode <= CRITTER_SPRAY && flat_distance(critter->feet, eye) < 7 &&
                  fabsf(angle_wrap(yaw_to(eye, critter->feet) - state->mark.yaw)) < 0.3f &&
                  place_line_is_clear(&place, eye, critter_eye(critter, run->scenario->world));
    }
    return facing;
}

static bool bursting(const Run *run, int which) {
    const TaleState *state = run->state;
    bool sees = false;
    for (const Event *event = run->events.items; event < run->events.items + run->events.count;
         event++) {
        sees |=
            event->kind == EVENT_FIREBALL_BURST &&
            flat_distance(state->mark.feet, event->position) > 5 &&
            fabsf(angle_wrap(yaw_to(state->mark.feet, event->position) - state->mark.yaw)) < 0.3f;
    }
    return has_balm(run, which) && sees;
}

#define EXPLORER .orders.ending = ENDING_SHATTER

static void look_back_to_sea(App *app) {
    app->session->controls.yaw = 0.5f;
}

const Scene TALE_SCENES[] = {
    {"tale-menu", .linger = 3},
    {"settings", .screen = &SCREEN_SETTINGS, .linger = 0.5f},
    {"settings-picture", .screen = &SCREEN_SETTINGS, .key = KEY_RIGHT, .presses = 1, .linger = 1},
    {"settings-comfort", .screen = &SCREEN_SETTINGS, .key = KEY_RIGHT, .presses = 2, .linger = 1},
    {"settings-controls", .screen = &SCREEN_SETTINGS, .key = KEY_RIGHT, .presses = 3, .linger = 1},
    {"settings-keys", .screen = &SCREEN_SETTINGS, .key = KEY_RIGHT, .presses = 4, .linger = 1},
    {"settings-pad", .screen = &SCREEN_SETTINGS, .key = KEY_RIGHT, .presses = 5, .linger = 1,
     .on_pad = true},
    {"settings-large", .screen = &SCREEN_SETTINGS, .key = KEY_RIGHT, .presses = 3, .linger = 1,
     .prefer = scene_enlarge_text},
    {"opening-large", in_cutscene, SCENE_OPENING, .linger = 3, .prefer = scene_enlarge_text},
    {"credits", .screen = &SCREEN_CREDITS, .linger = 3},
    {"opening", in_cutscene, SCENE_OPENING, .linger = 3},
    {"beach", ashore, .linger = 1.5f},
    {"sea", ashore, .arrange = look_back_to_sea, .linger = 1.5f},
    {"shore", ashore, .play_on = 1, .benched = true},
    {"hurdle", in_lesson, LESSON_JUMP},
    {"gully", in_lesson, LESSON_CROUCH},
    {"forest", in_forest, .benched = true},
    {"pause", in_forest, .linger = 0.5f, .key = KEY_ESCAPE},
    {"save", ashore, .arrange = scene_make_saves, .screen = &SCREEN_SAVE, .linger = 0.5f},
    {"keyboard", ashore, .screen = &SCREEN_SAVE, .key = KEY_PAD_SOUTH, .linger = 0.5f,
     .on_pad = true},
    {"standing-stones", near_landmark, LANDMARK_STONES, EXPLORER, .play_on = 1.5f},
    {"ridge", near_landmark, LANDMARK_RIDGE, EXPLORER},
    {"lake", near_landmark, LANDMARK_LAKE, EXPLORER},
    {"journal-stone", has_event, EVENT_STONE_READ, EXPLORER, .linger = 0.6f},
    {"prowlers", facing_prowler, PROWLER_STALK, EXPLORER, .benched = true},
    {"beacon", near_beacon, 0, .play_on = 0.7f},
    {"pack-fight", guarding, 1, .benched = true},
    {"hud-large", guarding, 1, .play_on = 1, .prefer = scene_enlarge_text},
    {"wide-view", in_forest, .prefer = scene_widen_view},
    {"notebook", near_temple, EXPLORER, .key = KEY_M, .linger = 0.5f},
    {"temple-stone", near_temple_stone, ISLAND_STONES, EXPLORER},
    {"guardian-scene", in_cutscene, SCENE_GUARDIAN, .linger = 3},
    {"guardian", near_guardian},
    {"first-meeting", has_objective, OBJECTIVE_FLEE},
    {"temple-outside", near_temple},
    {"temple-scene", in_cutscene, SCENE_TEMPLE, .linger = 3},
    {"puzzle", at_puzzle, .linger = 0.5f, .key = KEY_H},
    {"puzzle-pad", at_puzzle, .linger = 0.5f, .key = KEY_PAD_NORTH, .on_pad = true},
    {"temple-entrance", in_temple, .linger = 1.5f},
    {"temple", guarding, FIRST_TEMPLE_BEACON + 1, .benched = true},
    {"overgrown-hall", near_beacon, FIRST_TEMPLE_BEACON},
    {"cistern", in_temple_room, 5},
    {"ossuary", in_temple_room, 10},
    {"forge", near_beacon, FIRST_TEMPLE_BEACON + 3},
    {"hatchlings", facing_breed, BREED_HATCHLING},
    {"ember", facing_breed, BREED_EMBER},
    {"critter", facing_critter, .play_on = 0.3f},
    {"balm", near_balm},
    {"balm-scene", in_cutscene, SCENE_BALM, .linger = 3},
    {"super-gun", has_balm, .play_on = 0.4f},
    {"temple-fight", has_balm, .play_on = 5, .benched = true},
    {"burst", bursting, .play_on = 0.1f},
    {"exit", at_exit},
    {"vanish-scene", in_cutscene, SCENE_VANISH, .linger = 3},
    {"vanish", out_again, .linger = 2},
    {"island-fight", in_fight, .play_on = 0.5f, .benched = true},
    {"minotaur", under_fire, .play_on = 0.1f},
    {"hit-spheres", under_fire, .linger = 0.05f, .key = KEY_F3},
    {"rewind", under_fire, .key = KEY_Q, .holds = true, .linger = 2},
    {"replay", ended, .arrange = scene_watch_replay, .linger = 1},
    {"stride", striding, .play_on = 0.3f},
    {"warning", warned, .play_on = 0.6f, .orders.tactic = TACTIC_CAMP},
    {"game-over", dead, .linger = 2, .orders.tactic = TACTIC_CAMP},
    {"flight-scene", in_cutscene, SCENE_FLIGHT, .linger = 3},
    {"cave-mouth", near_cave_mouth, .linger = 2},
    {"cave", guarding, FIRST_CAVE_BEACON + 2, .benched = true},
    {"nursery", near_beacon, FIRST_CAVE_BEACON},
    {"furnace", near_beacon, FIRST_CAVE_BEACON + 1},
    {"chasm", near_crossing, true},
    {"low-passage", near_crossing, false},
    {"rising-scene", in_cutscene, SCENE_RISING, .linger = 3},
    {"last-fight", has_event, EVENT_FAN_KINDLED, .benched = true},
    {"fan", has_event, EVENT_FAN_KINDLED, .play_on = 1.25f},
    {"shockwave", has_event, EVENT_STOMPED, .play_on = 0.6f},
    {"charge", has_event, EVENT_CHARGE_BRACED, .play_on = 0.7f},
    {"stunned", has_event, EVENT_CHARGE_CRASHED, .play_on = 1.2f},
    {"treasure", at_treasure},
    {"ending-scene", in_cutscene, SCENE_ENDING, .linger = 4, .key = KEY_ESCAPE},
    {"leave", in_cutscene, SCENE_LEAVE, .linger = 3},
    {"journey", in_cutscene, SCENE_REVERSE, .linger = 8, .orders.ending = ENDING_REVERSE},
    {"reverse", in_cutscene, SCENE_REVERSE, .key = KEY_ESCAPE, .presses = 2, .linger = 10,
     .orders.ending = ENDING_REVERSE},
    {"mercy", in_cutscene, SCENE_MERCY, .orders.ending = ENDING_MERCY, .linger = 26},
    {"shatter", in_cutscene, SCENE_SHATTER, EXPLORER, .linger = 3},
    {"choose-again", .screen = &TALE_CHOOSE_AGAIN, .linger = 0.5f},
    {"the-end", ended, .linger = 1.5f},
    {"best-times", ended, .key = KEY_ENTER, .presses = 12, .linger = 2},
    {0},
};
