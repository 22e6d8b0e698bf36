#include "app/scenes.h"

#include "tale/rules/critter.h"
#include "tale/rules/mark.h"
#include "tale/rules/story.h"

#include <string.h>

enum { SEED = 1 };

static bool in_cutscene(const State *state, const World *world) {
    (void)world;
    return state->phase == PHASE_SCENE;
}

static bool ashore(const State *state, const World *world) {
    (void)world;
    return state->phase == PHASE_PLAY;
}

static bool in_forest(const State *state, const World *world) {
    return flat_distance(state->mark.feet, world->island.beach) > 60;
}

static bool near_guardian(const State *state, const World *world) {
    return flat_distance(state->mark.feet, world->island.treasure) < 41;
}

static bool near_temple(const State *state, const World *world) {
    return flat_distance(state->mark.feet, world->island.temple_door) < 25;
}

static bool at_puzzle(const State *state, const World *world) {
    (void)world;
    return state->phase == PHASE_PUZZLE;
}

static bool in_temple(const State *state, const World *world) {
    (void)world;
    return state->place == PLACE_TEMPLE;
}

static bool facing_critter(const State *state, const World *world) {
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

static bool near_balm(const State *state, const World *world) {
    return state->place == PLACE_TEMPLE &&
           flat_distance(state->mark.feet, temple_centre(world->temple.balm)) < 4.5f;
}

static bool has_balm(const State *state, const World *world) {
    (void)world;
    return state->has_balm && state->phase == PHASE_PLAY;
}

static bool at_exit(const State *state, const World *world) {
    return state->has_balm && cell_equals(temple_cell_at(state->mark.feet), world->temple.doorstep);
}

static bool out_again(const State *state, const World *world) {
    return has_balm(state, world) && state->place == PLACE_ISLAND;
}

static bool in_fight(const State *state, const World *world) {
    (void)world;
    return state->has_balm && state->minotaur.mode == MINOTAUR_THROW;
}

static bool under_fire(const State *state, const World *world) {
    return in_fight(state, world) &&
           state->minotaur.health < 0.6f * world->tuning.minotaur.health &&
           state->fireball_count > 0;
}

static bool warned(const State *state, const World *world) {
    (void)world;
    return state->minotaur.gesture == GESTURE_PAW;
}

static bool at_treasure(const State *state, const World *world) {
    return flat_distance(state->mark.feet, world->island.treasure) < 5;
}

static bool dead(const State *state, const World *world) {
    (void)world;
    return state->phase == PHASE_DEAD;
}

static bool ended(const State *state, const World *world) {
    (void)world;
    return state->phase == PHASE_ENDED;
}

const Scene SCENES[] = {
    {"title", .linger = 3},
    {"opening", in_cutscene, SCENE_OPENING, .linger = 3},
    {"beach", ashore, .linger = 1.5f},
    {"shore", ashore, .play_on = 1, .benched = true},
    {"forest", in_forest, .benched = true},
    {"pause", in_forest, .linger = 0.1f, .key = KEY_ESCAPE, .presses = true},
    {"guardian-scene", in_cutscene, SCENE_GUARDIAN, .linger = 3},
    {"guardian", near_guardian},
    {"temple-outside", near_temple},
    {"temple-scene", in_cutscene, SCENE_TEMPLE, .linger = 3},
    {"puzzle", at_puzzle, .linger = 0.5f, .key = KEY_H, .presses = true},
    {"temple-entrance", in_temple, .linger = 1.5f},
    {"temple", in_temple, .play_on = 9, .benched = true},
    {"critter", facing_critter},
    {"balm", near_balm},
    {"balm-scene", in_cutscene, SCENE_BALM, .linger = 3},
    {"temple-fight", has_balm, .play_on = 1, .benched = true},
    {"exit", at_exit, .play_on = 0.1f},
    {"vanish-scene", in_cutscene, SCENE_VANISH, .linger = 3},
    {"vanish", out_again, .linger = 2},
    {"island-fight", in_fight, .play_on = 0.5f, .benched = true},
    {"minotaur", under_fire, .play_on = 0.1f},
    {"hit-spheres", under_fire, .linger = 0.05f, .key = KEY_F3, .presses = true},
    {"warning", warned, .play_on = 0.6f, .plan.tactic = TACTIC_CAMP},
    {"game-over", dead, .linger = 2, .plan.tactic = TACTIC_CAMP},
    {"treasure", at_treasure},
    {"ending-scene", in_cutscene, SCENE_ENDING, .linger = 4, .key = KEY_ESCAPE, .presses = true},
    {"leave", in_cutscene, SCENE_LEAVE, .linger = 3},
    {"reverse", in_cutscene, SCENE_REVERSE, .linger = 3, .plan.ending = ENDING_REVERSE},
    {"the-end", ended, .linger = 1.5f},
};
const int SCENE_TABLE_SIZE = COUNT_OF(SCENES);

const Scene *scene_find(const char *name) {
    for (int i = 0; i < SCENE_TABLE_SIZE; i++) {
        if (strcmp(SCENES[i].name, name) == 0) {
            return &SCENES[i];
        }
    }
    return NULL;
}

Frame scene_frame(const App *app) {
    return (Frame){
        .seconds = TICK_SECONDS, .width = app->options.width, .height = app->options.height};
}

static bool is_reached(const Scene *scene, const Session *session) {
    return scene->reached(session->state, session->world) &&
           (scene->reached != in_cutscene || (int)session->state->scene == scene->which);
}

static bool play_up_to(const Scene *scene, App *app) {
    Session *session = app->session;
    Frame frame = scene_frame(app);
    BotPlan plan = scene->plan;
    plan.ending = plan.ending == ENDING_NONE ? ENDING_LEAVE : plan.ending;
    session_begin(session, (Setup){SEED, DIFFICULTY_NORMAL, false}, &plan);
    while (!is_reached(scene, session)) {
        if (bot_outcome(session->state, session->world) != OUTCOME_PLAYING) {
            return error_set(app->error, "the bot's game ended before the scene %s", scene->name);
        }
        session_advance(session, &frame);
    }
    for (int tick = 0; (float)tick * TICK_SECONDS < scene->play_on; tick++) {
        session_advance(session, &frame);
    }
    app_change_screen(app, &SCREEN_PLAY);
    return true;
}

// Nobody sees these frames, so they are few and small.
static bool linger(const Scene *scene, App *app) {
    Session *session = app->session;
    session->bot_plays = false;
    controls_reset(&session->controls, session->state->mark.yaw, session->state->mark.pitch);
    Frame frame = {
        .seconds = 0.1f, .width = app->options.width / 8, .height = app->options.height / 8};
    frame.pressed[scene->key] = scene->presses;
    bool running = true;
    for (int i = 0; running && (float)i * frame.seconds < scene->linger; i++) {
        running = app_frame(app, &frame);
        frame.pressed[scene->key] = false;
    }
    return running;
}

bool scene_stage(const Scene *scene, App *app) {
    app_change_screen(app, &SCREEN_TITLE);
    if (scene->reached && !play_up_to(scene, app)) {
        return false;
    }
    return app_place_is_ready(app, scene->reached ? app->session->state->place : PLACE_ISLAND) &&
           (scene->linger == 0 || linger(scene, app));
}
