// Dungeon Revival's named moments.
#include "engine/maze/crowded.h"
#include "games/dungeon/screens/screens.h"
#include "shell/app.h"
#include "shell/launch.h"
#include "shell/scenarios.h"
#include "shell/screens/screens.h"
#include "tools/scenes/scenes.h"

static bool after_seconds(const Run *run, int seconds) {
    return run->tick >= seconds * TICKS_PER_SECOND;
}

static bool has_events(const Run *run, int kind) {
    return events_include(&run->events, kind);
}

// One of that temperament, or of any if that is negative, is just ahead of him and in this mode.
static bool faces(const Run *run, int temperament, MonsterMode mode) {
    const DungeonState *state = run->state;
    const Walker *hero = &state->heroes[0].body;
    for (int i = 0; i < state->monster_count; i++) {
        Vec3 feet = state->monsters[i].body.feet;
        if ((temperament < 0 || (int)dungeon_temperament(run->scenario->world, i) == temperament) &&
            state->monsters[i].mode == mode && flat_distance(feet, hero->feet) < 6.5f &&
            fabsf(angle_wrap(yaw_to(hero->feet, feet) - hero->yaw)) < 1.2f) {
            return true;
        }
    }
    return false;
}

static bool faces_chaser(const Run *run, int temperament) {
    return faces(run, temperament, MONSTER_CHASE);
}

static bool faces_prey(const Run *run, int temperament) {
    return faces(run, temperament, MONSTER_FLEE);
}

static bool is_near(const Run *run, int piece) {
    const DungeonState *state = run->state;
    Vec3 ahead = vec3_along(state->heroes[0].body.feet, direction_of(state->heroes[0].body.yaw, 0),
                            2 * DUNGEON_CELL);
    return run->tick > 9 * TICKS_PER_SECOND &&
           (int)dungeon_piece(state, run->scenario->world, dungeon_cell_at(ahead)) == piece;
}

// So many cells straight ahead of him lies a stitch from long ago.
static bool nears_thread(const Run *run, int cells) {
    const int shortest_loop = 12;
    const Hero *hero = &((const DungeonState *)run->state)->heroes[0];
    Vec3 ahead =
        vec3_along(hero->body.feet, vec3_normalize(hero->velocity), (float)cells * DUNGEON_CELL);
    int stitch = lasso_find(&hero->lasso, dungeon_cell_at(ahead));
    return stitch >= 0 && stitch < hero->lasso.count - shortest_loop;
}

static bool is_followed(const Run *run, int dozers) {
    const DungeonState *state = run->state;
    for (int i = 0; i < state->monster_count; i++) {
        dozers -= state->monsters[i].mode == MONSTER_CHASE &&
                  dungeon_temperament(run->scenario->world, i) == DOZER;
    }
    return dozers <= 0;
}

static bool has_lassoed(const Run *run, int coins) {
    return ((const DungeonState *)run->state)->lassoed >= coins;
}

// A strike of this kind is nearly due.
static bool is_marked(const Run *run, int kind) {
    const Boss *boss = &((const DungeonState *)run->state)->boss;
    bool is_so = false;
    for (const Strike *strike = boss->strikes; strike < boss->strikes + MOST_STRIKES; strike++) {
        is_so |= (int)strike->kind == kind && strike->time > 0.7f * STRIKES[kind].warning;
    }
    return is_so;
}

static void show_levels_after_win(App *app) {
    shell_go_to_menu(app->shell, &DUNGEON);
}

// The bot starts late, behind the run that it has just won.
static void race_ghost(App *app) {
    launch_new(app->shell, (LevelChoice){SCENARIO_LEVEL, 1});
    session_advance(runs_session(app->runs), &(Frame){READY_SECONDS + 0.7f},
                    &app->profile->settings, false);
    session_hand_over(runs_session(app->runs), DRIVER_BOT, (BotOrders){0}, -1);
}

static void play_in_a_crowd(App *app) {
    Arena scratch = {0};
    Text map = crowded_dungeon(&scratch, 512, 1000, 225);
    const char *folder = folder_temporary(&scratch, app->error);
    Path path = path_format("%s/crowd.txt", folder ? folder : "");
    if (folder && file_write(path.text, map.start, (size_t)map.length, app->error) &&
        runs_begin(app->runs, &DUNGEON, (LevelChoice){SCENARIO_OWN_MAP, .map = path.text},
                   (Setup){1, DIFFICULTY_NORMAL, true}, app->error)) {
        session_hand_over(runs_session(app->runs), DRIVER_BOT, (BotOrders){0}, -1);
        while (runs_current(app->runs)->tick < 6 * TICKS_PER_SECOND) {
            session_advance(runs_session(app->runs), &(Frame){TICK_SECONDS},
                            &app->profile->settings, false);
        }
        shell_go_to_play(app->shell);
    }
    arena_release(&scratch);
}

static void look_from_overhead(Settings *settings) {
    settings->comfort.overhead = true;
    settings->comfort.hats[0] = 3;
}

static void show_every_hat(App *app) {
    for (int level = 1; level <= LEVEL_COUNT; level++) {
        Score score = {.won = true, .stars = 3};
        scenario_name_board(score.board,
                            &(Scenario){DUNGEON.rules, .kind = SCENARIO_LEVEL, .number = level});
        scores_put(&app->profile->scores, &score, NULL, app->error);
    }
}

static void put_second_out(App *app) {
    Run *run = runs_current(app->runs);
    ((DungeonState *)run->state)->heroes[1].health = 0;
    run_cut(run);
}

// From behind, where the camera does not see.
static bool is_chased(const Run *run, int metres) {
    const DungeonState *state = run->state;
    const Walker *hero = &state->heroes[0].body;
    bool is_so = false;
    for (int i = 0; i < state->monster_count; i++) {
        Vec3 offset = vec3_sub(state->monsters[i].body.feet, hero->feet);
        float behind = -vec3_dot(offset, direction_of(hero->yaw, 0));
        is_so |= state->monsters[i].mode == MONSTER_CHASE && behind > (float)metres &&
                 vec3_norm(offset) < 12 && dungeon_temperament(run->scenario->world, i) != DOZER;
    }
    return is_so;
}

#define LEVEL(number)                                                                              \
    {                                                                                              \
        "level-" #number, after_seconds, 9, {                                                      \
            SCENARIO_LEVEL, (number)                                                               \
        }                                                                                          \
    }

const Scene DUNGEON_SCENES[] = {
    {"dungeon-menu", .linger = 2},
    {"instructions", .screen = &DUNGEON_INSTRUCTIONS, .linger = 1},
    {"instructions-lasso", .screen = &DUNGEON_INSTRUCTIONS, .key = KEY_RIGHT, .linger = 1},
    {"instructions-pace", .screen = &DUNGEON_INSTRUCTIONS, .key = KEY_RIGHT, .presses = 2,
     .linger = 1},
    {"instructions-monsters", .screen = &DUNGEON_INSTRUCTIONS, .key = KEY_RIGHT, .presses = 3,
     .linger = 1},
    {"instructions-finds", .screen = &DUNGEON_INSTRUCTIONS, .key = KEY_RIGHT, .presses = 4,
     .linger = 1},
    {"instructions-devices", .screen = &DUNGEON_INSTRUCTIONS, .key = KEY_LEFT, .linger = 1},
    {"dungeon-settings", .screen = &SCREEN_SETTINGS, .linger = 0.5f},
    {"dungeon-settings-controls", .screen = &SCREEN_SETTINGS, .key = KEY_RIGHT, .presses = 3,
     .linger = 1},
    {"dungeon-settings-pad", .screen = &SCREEN_SETTINGS, .key = KEY_RIGHT, .presses = 5,
     .linger = 1, .on_pad = true},
    {"dungeon-credits", .screen = &SCREEN_CREDITS, .linger = 3},
    {"levels",
     has_events,
     EVENT_WON,
     {SCENARIO_LEVEL, 1},
     .arrange = show_levels_after_win,
     .screen = &DUNGEON_LEVELS,
     .linger = 0.5f},
    {"hats", .arrange = show_every_hat, .screen = &DUNGEON_HATS, .linger = 0.5f},
    {"dungeon-options", .screen = &DUNGEON_OPTIONS, .linger = 0.5f},
    {"ready", after_seconds, 1, {SCENARIO_LEVEL, 1}},
    LEVEL(1),
    LEVEL(2),
    LEVEL(3),
    LEVEL(4),
    LEVEL(5),
    LEVEL(6),
    LEVEL(7),
    LEVEL(8),
    LEVEL(9),
    LEVEL(10),
    LEVEL(11),
    LEVEL(12),
    {"toad", has_events, EVENT_BOSS_PANTS, {SCENARIO_LEVEL, 13}, .play_on = 0.6f},
    {"toad-wave", is_marked, STRIKE_WAVE, {SCENARIO_LEVEL, 13}, .play_on = 0.7f, .benched = true},
    {"penguin", is_marked, STRIKE_SLIDE, {SCENARIO_LEVEL, 14}, .players = 2, .benched = true},
    {"sphinx", is_marked, STRIKE_BEAM, {SCENARIO_LEVEL, 15}, .play_on = 1.3f, .benched = true},
    {"endless", after_seconds, 6, {SCENARIO_ENDLESS, 5, .seed = 1}},
    {"rush", after_seconds, 14, {SCENARIO_RUSH, .seed = 1}},
    {"overhead", after_seconds, 8, {SCENARIO_LEVEL, 2}, .prefer = look_from_overhead},
    {"chased", is_chased, 8, {SCENARIO_LEVEL, 4}},
    {"two-players", after_seconds, 12, {SCENARIO_LEVEL, 1}, .players = 2, .benched = true},
    {"two-players-out",
     after_seconds,
     12,
     {SCENARIO_LEVEL, 12},
     .players = 2,
     .arrange = put_second_out,
     .linger = 1},
    {"dungeon", after_seconds, 4, {SCENARIO_LEVEL, 3}, .benched = true},
    {"dungeon-hunt",
     has_events,
     EVENT_HUNT,
     {SCENARIO_LEVEL, 12},
     .play_on = 0.5f,
     .benched = true},
    {"dungeon-large", .arrange = play_in_a_crowd, .benched = true},
    {"dungeon-hud-large", after_seconds, 4, {SCENARIO_LEVEL, 3}, .prefer = scene_enlarge_text},
    {"dungeon-wide-view", after_seconds, 4, {SCENARIO_LEVEL, 3}, .prefer = scene_widen_view},
    {"dungeon-keyboard",
     has_events,
     EVENT_WON,
     {SCENARIO_LEVEL, 1},
     .arrange = scene_show_new_score,
     .key = KEY_PAD_SOUTH,
     .presses = 3,
     .linger = 1,
     .on_pad = true},
    {"hunter", faces_chaser, HUNTER, {SCENARIO_LEVEL, 1}},
    {"ambusher", faces_chaser, AMBUSHER, {SCENARIO_LEVEL, 2}},
    {"flanker", faces_chaser, FLANKER, {SCENARIO_LEVEL, 12}},
    {"warden", faces_chaser, WARDEN, {SCENARIO_LEVEL, 3}},
    {"lasso-glow", nears_thread, 3, {SCENARIO_LEVEL, 1}},
    {"lasso", has_lassoed, 8, {SCENARIO_LEVEL, 1}, .play_on = 0.15f},
    {"lasso-haul", has_lassoed, 8, {SCENARIO_LEVEL, 1}, .play_on = 0.6f},
    {"lasso-tied", has_events, EVENT_TIED, {SCENARIO_LEVEL, 1}, .play_on = 0.4f},
    {"dozers", is_followed, 6, {SCENARIO_LEVEL, 2}, .play_on = 0.6f, .benched = true},
    {"helping", has_events, EVENT_HELPING, {SCENARIO_LEVEL, 5}, .play_on = 0.5f},
    {"hop", has_events, EVENT_HOP, {SCENARIO_LEVEL, 7}, .play_on = 0.27f},
    {"gem", faces_prey, -1, {SCENARIO_LEVEL, 10}},
    {"kill", has_events, EVENT_KILL, {SCENARIO_LEVEL, 10}, .play_on = 0.45f},
    {"hurt", has_events, EVENT_HURT, {SCENARIO_LEVEL, 4}, .idle = true, .play_on = 0.15f},
    {"teleport", has_events, EVENT_TELEPORT, {SCENARIO_LEVEL, 4}, .play_on = 0.4f},
    {"square-teleporter", is_near, PIECE_OTHER_PAD, {SCENARIO_LEVEL, 4}},
    {"spikes", is_near, PIECE_SPIKES, {SCENARIO_LEVEL, 7}},
    {"last-coins", has_events, EVENT_STRAYS, {SCENARIO_LEVEL, 1}, .play_on = 0.2f},
    {"dungeon-pause", after_seconds, 12, {SCENARIO_LEVEL, 2}, .key = KEY_ESCAPE, .linger = 0.5f},
    {"dungeon-load",
     after_seconds,
     5,
     {SCENARIO_LEVEL, 2},
     .arrange = scene_make_saves,
     .screen = &SCREEN_LOAD,
     .linger = 0.5f},
    {"dungeon-resume",
     after_seconds,
     5,
     {SCENARIO_LEVEL, 2},
     .arrange = scene_make_saves,
     .screen = &SCREEN_RESUME,
     .linger = 0.5f},
    {"dungeon-rewind",
     after_seconds,
     40,
     {SCENARIO_LEVEL, 2},
     .key = KEY_Q,
     .holds = true,
     .linger = 2},
    {"dungeon-replay",
     has_events,
     EVENT_WON,
     {SCENARIO_LEVEL, 2},
     .arrange = scene_watch_replay,
     .linger = 1},
    {"ghost", has_events, EVENT_WON, {SCENARIO_LEVEL, 1}, .arrange = race_ghost, .linger = 1.2f},
    {"win", has_events, EVENT_WON, {SCENARIO_LEVEL, 1}, .linger = 3},
    {"lose", has_events, EVENT_LOST, {SCENARIO_LEVEL, 4}, .idle = true, .linger = 3},
    {"scoreboard",
     has_events,
     EVENT_WON,
     {SCENARIO_LEVEL, 1},
     .arrange = scene_show_new_score,
     .linger = 0.5f},
    {0},
};
