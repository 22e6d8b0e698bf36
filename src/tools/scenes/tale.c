// Tale of Time's named moments.
#include "games/tale/bot/bot.h"
#include "games/tale/rules/actors/critter.h"
#include "games/tale/rules/actors/guardian.h"
#include "games/tale/rules/actors/prowler.h"
#include "games/tale/rules/actors/waves.h"
#include "games/tale/rules/devices/device.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/story/goals.h"
#include "games/tale/screens/screens.h"
#include "shell/screens/screens.h"
#include "tools/scenes/named_devices.h"
#include "tools/scenes/scenes.h"

#include <string.h>

// What the moments below go by, and its name in the levels.
enum {
    THE_OPENING,
    THE_GUARDIAN,
    THE_TEMPLE,
    THE_BALM,
    THE_VANISH,
    THE_LEAVE,
    THE_REVERSE,
    THE_MERCY,
    THE_SHATTER,
    THE_RIDGE,
    THE_RING,
    THE_ESCAPE,
    THE_HATCHLING,
    THE_EMBER
};
static const char *const NAMES[] = {"opening", "guardian", "temple",    "balm",    "vanish",
                                    "leave",   "reverse",  "mercy",     "shatter", "ridge",
                                    "ring",    "escape",   "hatchling", "ember"};

enum { LANDMARK_STONES = 1, LANDMARK_LAKE, LANDMARK_RIDGE }; // in the island's order

static const TaleState *state_of(const Run *run) {
    return run->state;
}

static const Level *level_of(const Run *run) {
    return state_level(run->state, run->scenario->world);
}

// Of the level that Mark is in; NULL if it has none of that name.
static float distance_to(const Run *run, Vec3 point) {
    return flat_distance(state_of(run)->marks->feet, point);
}

static bool is_near(const Run *run, const char *name, float metres) {
    const Device *device = scene_device(run, name);
    return device && distance_to(run, device->position) < metres;
}

static bool is_facing(const Run *run, Vec3 point, float metres, float radians) {
    const Mark *mark = state_of(run)->marks;
    return distance_to(run, point) < metres &&
           fabsf(angle_wrap(yaw_to(mark->feet, point) - mark->yaw)) < radians;
}

static bool has_in_sights(const Run *run, const Actor *actor, float metres) {
    Place place = state_place(run->state, run->scenario->world);
    return is_facing(run, actor->feet, metres, 0.3f) &&
           place_line_is_clear(&place, mark_eye(state_of(run)->marks),
                               actor_aim_point(actor, run->scenario->world));
}

static bool in_phase(const Run *run, int phase) {
    return (int)state_of(run)->phase == phase;
}

static bool in_cutscene(const Run *run, int name) {
    const TaleWorld *world = run->scenario->world;
    return in_phase(run, PHASE_SCENE) &&
           strcmp(world->scenes[state_of(run)->scene].name, NAMES[name]) == 0;
}

static bool ashore(const Run *run, int which) {
    (void)which;
    return in_phase(run, PHASE_PLAY) && !level_of(run)->has_lamp;
}

static bool in_forest(const Run *run, int which) {
    (void)which;
    return distance_to(run, level_of(run)->starts->spot.feet) > 60;
}

static bool near_guardian(const Run *run, int which) {
    (void)which;
    return is_near(run, "approach", 41);
}

static bool near_temple(const Run *run, int which) {
    (void)which;
    return is_near(run, "temple_door", 17);
}

static bool in_temple(const Run *run, int which) {
    (void)which;
    return level_of(run)->temple != NULL;
}

static bool facing_critter(const Run *run, int which) {
    bool facing = false;
    EACH_ACTOR(const Actor, actor, state_of(run), level_of(run)) {
        facing |=
            in_temple(run, which) && actor->mode == CRITTER_SPRAY && has_in_sights(run, actor, 6);
    }
    return facing;
}

static bool near_balm(const Run *run, int which) {
    (void)which;
    return is_near(run, "balm", 4.5f);
}

static bool has_balm(const Run *run, int which) {
    return state_of(run)->has_balm && ashore(run, which);
}

static bool at_exit(const Run *run, int which) {
    (void)which;
    const Device *exit = scene_device(run, "exit_1");
    return exit && state_of(run)->has_balm && distance_to(run, exit->exit.front) < 3.5f;
}

static bool out_again(const Run *run, int which) {
    return has_balm(run, which) && level_of(run)->island;
}

static const Actor *guardian_of(const Run *run) {
    return actor_guardian(run->state, run->scenario->world);
}

static bool in_fight(const Run *run, int which) {
    (void)which;
    return state_of(run)->has_balm && guardian_of(run) && guardian_of(run)->mode == MINOTAUR_THROW;
}

static bool under_fire(const Run *run, int which) {
    const Actor *guardian = guardian_of(run);
    return in_fight(run, which) && state_of(run)->fireball_count > 0 &&
           guardian->health < 0.6f * actor_full_health(guardian, run->scenario->world);
}

static bool warned(const Run *run, int which) {
    (void)which;
    return guardian_of(run) && guardian_of(run)->guardian.gesture == GESTURE_PAW;
}

static bool striding(const Run *run, int which) {
    (void)which;
    const Actor *guardian = guardian_of(run);
    return guardian && is_facing(run, guardian->feet, 30, 0.3f) &&
           guardian->animator.current.clip ==
               actor_rig(guardian, run->scenario->world)->clips[MINOTAUR_CLIP_RUN];
}

static bool near_landmark(const Run *run, int landmark) {
    return level_of(run)->island && is_facing(run, level_of(run)->landmarks[landmark].position,
                                              landmark == LANDMARK_RIDGE ? 6 : 21, 0.6f);
}

static bool has_event(const Run *run, int kind) {
    return events_include(&run->events, kind);
}

static bool facing_prowler(const Run *run, int mode) {
    bool facing = false;
    EACH_ACTOR(const Actor, actor, state_of(run), level_of(run)) {
        facing |= actor_kind(actor) == &PROWLER && actor->mode == mode &&
                  is_facing(run, actor->feet, 9, 0.6f);
    }
    return facing;
}

static bool in_lesson(const Run *run, int is_jump) {
    const Hint *hint = hint_now(run->state, run->scenario->world);
    return ashore(run, 0) && hint &&
           strcmp(hint->words.text, is_jump ? "lesson.jump" : "lesson.crouch") == 0;
}

static bool has_goal(const Run *run, int name) {
    const Goal *goal = goal_now(run->state, run->scenario->world);
    return goal && strcmp(goal->name, NAMES[name]) == 0;
}

static bool near_beacon(const Run *run, int name) {
    return is_near(run, NAMES[name], 8);
}

// With its last wave but one, or so, upon him.
static bool guarding(const Run *run, int name) {
    const TaleWorld *world = run->scenario->world;
    const Device *beacon = scene_device(run, NAMES[name]);
    return beacon && device_state(run->state, world, beacon).busy &&
           wave_progress(run->state, world, beacon) > 0.55f;
}

static bool facing_kind(const Run *run, int name) {
    bool facing = false;
    EACH_ACTOR(const Actor, actor, state_of(run), level_of(run)) {
        facing |= strcmp(actor_kind(actor)->name, NAMES[name]) == 0 && actor_is_about(actor) &&
                  actor->mode <= CRITTER_SPRAY &&
                  has_in_sights(run, actor, name == THE_EMBER ? 11 : 7);
    }
    return facing;
}

static bool bursting(const Run *run, int which) {
    bool sees = false;
    for (int i = 0; i < run->events.count; i++) {
        Event event = run->events.items[i];
        sees |= event.kind == EVENT_FIREBALL_BURST && distance_to(run, event.position) > 5 &&
                is_facing(run, event.position, FLT_MAX, 0.3f);
    }
    return has_balm(run, which) && sees;
}

#define EXPLORER .orders.ending = ENDING_SHATTER

static void look_back_to_sea(App *app) {
    session_face(runs_session(app->runs), 0.5f);
}

const Scene TALE_SCENES[] = {
    {"tale-menu", .linger = 3},
    {"trials", .screen = &TALE_TRIALS, .linger = 0.5f},
    {"settings", .screen = &SCREEN_SETTINGS, .linger = 0.5f},
    {"settings-picture", .screen = &SCREEN_SETTINGS, .key = KEY_RIGHT, .presses = 1, .linger = 1},
    {"settings-comfort", .screen = &SCREEN_SETTINGS, .key = KEY_RIGHT, .presses = 2, .linger = 1},
    {"settings-controls", .screen = &SCREEN_SETTINGS, .key = KEY_RIGHT, .presses = 3, .linger = 1},
    {"settings-keys", .screen = &SCREEN_SETTINGS, .key = KEY_RIGHT, .presses = 4, .linger = 1},
    {"settings-pad", .screen = &SCREEN_SETTINGS, .key = KEY_RIGHT, .presses = 5, .linger = 1,
     .on_pad = true},
    {"settings-large", .screen = &SCREEN_SETTINGS, .key = KEY_RIGHT, .presses = 3, .linger = 1,
     .prefer = scene_enlarge_text},
    {"opening-large", in_cutscene, THE_OPENING, .linger = 3, .prefer = scene_enlarge_text},
    {"credits", .screen = &SCREEN_CREDITS, .linger = 3},
    {"opening-paused", in_cutscene, THE_OPENING, .linger = 2, .key = KEY_ESCAPE},
    {"opening", in_cutscene, THE_OPENING, .linger = 3},
    {"beach", ashore, .linger = 1.5f},
    {"sea", ashore, .arrange = look_back_to_sea, .linger = 1.5f},
    {"shore", ashore, .play_on = 1, .benched = true},
    {"hurdle", in_lesson, true},
    {"gully", in_lesson, false},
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
    {"beacon", near_beacon, THE_RIDGE, .play_on = 0.7f},
    {"pack-fight", guarding, THE_RING, .benched = true},
    {"hud-large", guarding, THE_RING, .play_on = 1, .prefer = scene_enlarge_text},
    {"wide-view", in_forest, .prefer = scene_widen_view},
    {"notebook", near_temple, EXPLORER, .key = KEY_M, .linger = 0.5f},
    {"guardian-scene", in_cutscene, THE_GUARDIAN, .linger = 3},
    {"guardian", near_guardian},
    {"first-meeting", has_goal, THE_ESCAPE},
    {"temple-outside", near_temple},
    {"temple-scene", in_cutscene, THE_TEMPLE, .linger = 3},
    {"puzzle", in_phase, PHASE_PUZZLE, .linger = 0.5f, .key = KEY_H},
    {"puzzle-pad", in_phase, PHASE_PUZZLE, .linger = 0.5f, .key = KEY_PAD_NORTH, .on_pad = true},
    {"temple-entrance", in_temple, .linger = 1.5f},
    {"hatchlings", facing_kind, THE_HATCHLING},
    {"ember", facing_kind, THE_EMBER},
    {"critter", facing_critter, .play_on = 0.3f},
    {"balm", near_balm},
    {"balm-scene", in_cutscene, THE_BALM, .linger = 3},
    {"super-gun", has_balm, .play_on = 0.4f},
    {"burst", bursting, .play_on = 0.1f},
    {"exit", at_exit},
    {"vanish-scene", in_cutscene, THE_VANISH, .linger = 3},
    {"vanish", out_again, .linger = 2},
    {"island-fight", in_fight, .play_on = 0.5f, .benched = true},
    {"minotaur", under_fire, .play_on = 0.1f},
    {"hit-spheres", under_fire, .linger = 0.05f, .key = KEY_F3},
    {"rewind", under_fire, .key = KEY_Q, .holds = true, .linger = 2},
    {"replay", in_phase, PHASE_ENDED, .arrange = scene_watch_replay, .linger = 1},
    {"stride", striding, .play_on = 0.3f},
    {"warning", warned, .play_on = 0.6f, .orders.tactic = TACTIC_CAMP},
    {"game-over", in_phase, PHASE_DEAD, .linger = 2, .orders.tactic = TACTIC_CAMP},
    {"last-fight", has_event, EVENT_FAN_KINDLED, .benched = true},
    {"fan", has_event, EVENT_FAN_KINDLED, .play_on = 1.25f},
    {"shockwave", has_event, EVENT_STOMPED, .play_on = 0.6f},
    {"charge", has_event, EVENT_CHARGE_BRACED, .play_on = 0.7f},
    {"stunned", has_event, EVENT_CHARGE_CRASHED, .play_on = 1.2f},
    {"leave", in_cutscene, THE_LEAVE, .linger = 3},
    {"journey", in_cutscene, THE_REVERSE, .linger = 8, .orders.ending = ENDING_REVERSE},
    {"reverse", in_cutscene, THE_REVERSE, .key = KEY_X, .presses = 2, .linger = 10,
     .orders.ending = ENDING_REVERSE},
    {"mercy", in_cutscene, THE_MERCY, .orders.ending = ENDING_MERCY, .linger = 26},
    {"shatter", in_cutscene, THE_SHATTER, EXPLORER, .linger = 3},
    {"choose-again", .screen = &TALE_CHOOSE_AGAIN, .linger = 0.5f},
    {"the-end", in_phase, PHASE_ENDED, .linger = 1.5f},
    {"best-times", in_phase, PHASE_ENDED, .key = KEY_ENTER, .presses = 12, .linger = 2},
    {0},
};
