// Dungeon Revival's cameras, over recorded runs shown at different frame rates.
#include "games/dungeon/game.h"
#include "games/dungeon/rules/state.h"
#include "games/dungeon/view/chase_camera.h"
#include "games/dungeon/view/markers.h"
#include "shell/session.h"
#include "support/dungeon_kit.h"
#include "support/runs.h"

enum { SECONDS = SANITIZED ? 20 : 60 };
static const float TALLEST_WALL = 1.9f;

static const float ASPECT = 4.0f / 3;

// A view that has nothing but the camera, so that the game's own loop drives it.
typedef struct {
    ChaseCamera camera;
    const DungeonWorld *world;
    Framing framing;
} Tripod;

static void reset(void *view, const void *state, Driver driver) {
    (void)driver;
    Tripod *tripod = view;
    chase_camera_begin(&tripod->camera, (Subject){state, tripod->world, tripod->framing, ASPECT});
}

static void take_tick(void *view, const void *state, const Events *events, bool backward) {
    (void)events, (void)backward;
    Tripod *tripod = view;
    // This stands in for the view's knowing that a loop is closing.
    const DungeonState *played = state;
    bool is_roping = played->heroes[0].lasso.count > 24;
    chase_camera_step(&tripod->camera,
                      (Subject){state, tripod->world, tripod->framing, ASPECT, is_roping});
}

static void advance(void *camera, const Instant *instant, float seconds) {
    (void)camera, (void)instant, (void)seconds;
}

typedef struct {
    double time;
    Vec3 eye;
} Sighting;

typedef struct {
    Sighting *frames;
    int count;
} Film;

// With a rate of 0, each frame lasts anything from 3 to 60 ms.
static Film film(Run *run, Framing framing, float rate) {
    Game game = {.rumbles = DUNGEON.rumbles,
                 .view = {.reset = reset, .take_tick = take_tick, .advance = advance}};
    Tripod tripod = {.world = run->scenario->world, .framing = framing};
    Session *session = session_open(&(WorldView){.game = &game, .view = &tripod}, run);
    assert_true(run_seek(run, 0));
    session_start(session, DRIVER_REPLAY);
    Film shot = {ARENA_NEW(&test_arena, Sighting, 1000 * SECONDS)};
    int seconds = recording_last_tick(run->recording) / TICKS_PER_SECOND;
    Settings settings = settings_defaults();
    Random random = {6};
    bool sees_hero = true;
    for (double time = 0; time < seconds - 1;) {
        Frame frame = {rate > 0 ? 1 / rate : random_between(&random, 0.003f, 0.06f)};
        session_advance(session, &frame, &settings, false);
        time += (double)frame.seconds;
        const DungeonState *state = run->state;
        Viewpoint viewpoint = chase_camera_at(&tripod.camera, session_instant(session).share);
        Camera lens = camera_make(viewpoint, ASPECT);
        for (int i = 0; i < setup_players(state->setup); i++) {
            Vec3 feet = on_ground(tripod.world, hero_shown_at(&state->heroes[i]));
            sees_hero &= camera_sees(&lens, (Sphere){vec3_raised(feet, 1), 0});
        }
        shot.frames[shot.count++] = (Sighting){time, viewpoint.eye};
    }
    session_close(session);
    assert_true(sees_hero);
    return shot;
}

static Vec3 eye_at(Film shot, double time) {
    int after = int_clamp((int)(time / shot.frames[0].time), 1, shot.count - 1);
    const Sighting *a = &shot.frames[after - 1];
    const Sighting *b = &shot.frames[after];
    return vec3_lerp(a->eye, b->eye, (float)((time - a->time) / (b->time - a->time)));
}

static Vec3 acceleration_at(Film shot, int i) {
    const Sighting *frame = &shot.frames[i];
    float before = (float)(frame->time - frame[-1].time);
    float after = (float)(frame[1].time - frame->time);
    Vec3 from = vec3_scale(vec3_sub(frame->eye, frame[-1].eye), 1 / before);
    Vec3 to = vec3_scale(vec3_sub(frame[1].eye, frame->eye), 1 / after);
    return vec3_scale(vec3_sub(to, from), 2 / (before + after));
}

static float greatest_acceleration(Film shot) {
    float greatest = 0;
    for (int i = 1; i + 1 < shot.count; i++) {
        greatest = glm_max(greatest, vec3_norm(acceleration_at(shot, i)));
    }
    return greatest;
}

// A spike is a frame that accelerates far more than those on either side of it.
static float worst_spike(Film shot) {
    const float imperceptible = 15; // metres a second each second
    float worst = 0;
    for (int i = 2; i + 2 < shot.count; i++) {
        float beside = glm_max(vec3_norm(acceleration_at(shot, i - 1)),
                               vec3_norm(acceleration_at(shot, i + 1)));
        worst = glm_max(worst, vec3_norm(acceleration_at(shot, i)) / (beside + imperceptible));
    }
    return worst;
}

static void assert_smooth(int level, Framing framing, int players, float highest) {
    static const float RATES[] = {30, 60, 144, 0};
    Run *run = test_run(test_scenario(level, ""),
                        (Setup){.seed = 2, .difficulty = DIFFICULTY_EASY, .players = players});
    int seconds = level > LEVEL_COUNT ? int_min(SECONDS, 36) : SECONDS; // a boss falls sooner
    int ticks = seconds * TICKS_PER_SECOND / players;                   // and two win sooner
    test_play(run, ticks);
    assert_int_equal(run->tick, ticks);
    Film finest = film(run, framing, 500);
    float true_peak = greatest_acceleration(film(run, framing, 120));
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        Film shot = film(run, framing, RATES[i]);
        float farthest = 0;
        for (const Sighting *frame = shot.frames; frame < shot.frames + shot.count - 9; frame++) {
            farthest = glm_max(farthest, vec3_distance(frame->eye, eye_at(finest, frame->time)));
            assert_between(frame->eye.y, TALLEST_WALL + 1, highest);
        }
        print_message("%3.0f frames a second: %.4f m off, peak %.0f m/s/s, spike %.2f\n",
                      (double)RATES[i], (double)farthest, (double)greatest_acceleration(shot),
                      (double)worst_spike(shot));
        assert_between(farthest, 0, 0.02f * CHASE_REST_LENGTH);
        assert_between(greatest_acceleration(shot), 1, 1.15f * true_peak);
        assert_between(worst_spike(shot), 0, RATES[i] >= 60 ? 1.5f : 2.5f);
    }
}

TEST(its_path_is_the_same_at_any_frame_rate_and_has_no_spike) {
    assert_smooth(12, FRAMING_PLAY, 1, 22);
}

TEST(so_is_the_overhead_cameras) {
    assert_smooth(12, FRAMING_OVERHEAD, 1, 24);
}

TEST(and_it_keeps_two_heroes_in_view) {
    assert_smooth(12, FRAMING_OVERHEAD, 2, 80);
}

TEST(both_are_as_smooth_while_a_boss_leaps_and_slides) {
    for (int level = LEVEL_COUNT + 1; level <= LAST_LEVEL; level++) {
        assert_smooth(level, FRAMING_PLAY, 1, 22);
        assert_smooth(level, FRAMING_OVERHEAD, 1, 28);
        assert_smooth(level, FRAMING_OVERHEAD, 2, 80);
    }
}

static Viewpoint follow(ChaseCamera *camera, Trial *trial, Framing framing, Input input,
                        int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        trial_step(trial, input);
        chase_camera_step(camera, (Subject){trial->state, &trial->world, framing, ASPECT});
    }
    return chase_camera_at(camera, 1);
}

TEST(it_rises_and_draws_back_while_he_is_chased_and_then_comes_home) {
    Trial *trial =
        trial_drawn("monster.speed = 0\nmonster.sight = 7\nmonster.lose_time = 0\n. P      H");
    ChaseCamera camera;
    chase_camera_begin(&camera, (Subject){trial->state, &trial->world, FRAMING_PLAY, ASPECT});
    Vec3 calm = vec3_sub(follow(&camera, trial, FRAMING_PLAY, (Input){0}, 60).eye,
                         trial->state->heroes[0].body.feet);
    follow(&camera, trial, FRAMING_PLAY, input_moving(v3(1, 0, 0), 0), 100);
    Vec3 chased = vec3_sub(follow(&camera, trial, FRAMING_PLAY, (Input){0}, 150).eye,
                           trial->state->heroes[0].body.feet);
    assert_int_equal(trial->state->monsters[0].mode, MONSTER_CHASE);
    assert_between(chased.y - calm.y, 3, 6);
    assert_between(calm.z - chased.z, 1, 3);
    follow(&camera, trial, FRAMING_PLAY, input_moving(v3(-1, 0, 0), 0), 100);
    Vec3 after = follow(&camera, trial, FRAMING_PLAY, (Input){0}, 420).eye;
    assert_at(vec3_sub(after, trial->state->heroes[0].body.feet), calm, 0.05f);
}

TEST(overhead_it_looks_north_however_he_turns) {
    Trial *trial = trial_drawn(".   P   .");
    ChaseCamera camera;
    chase_camera_begin(&camera, (Subject){trial->state, &trial->world, FRAMING_OVERHEAD, ASPECT});
    for (int turn = 0; turn < 8; turn++) {
        Viewpoint viewpoint =
            follow(&camera, trial, FRAMING_OVERHEAD, input_moving(v3(0, 0, 0), (float)turn), 20);
        assert_at(direction_of(viewpoint.yaw, 0), v3(0, 0, -1), 1e-3f);
    }
}

// Gives how many were marked.
static int check_chasers(const Run *run, const Camera *lens, float aspect) {
    const DungeonState *state = run->state;
    DungeonMoment moment = {state, state, 1};
    int marked = 0;
    for (int i = 0; i < state->monster_count; i++) {
        Vec3 feet = state->monsters[i].body.feet;
        Vec3 body = on_ground(run->scenario->world, vec3_raised(feet, 0.7f));
        if (state->monsters[i].mode != MONSTER_CHASE ||
            flat_distance(feet, state->heroes[0].body.feet) > 8) {
            continue;
        }
        Marker marker;
        if (!marker_of_monster(&marker, lens, aspect, run->scenario->world, &moment, i)) {
            assert_true(camera_sees(lens, (Sphere){body, 0}));
            continue;
        }
        marked++;
        assert_between(marker.nearness, 0.15f, 1); // at which it is opaque
        assert_between(marker.at.x, 0.02f, 0.98f);
        assert_between(marker.at.y, 0.02f, 0.98f);
        assert_true((marker.at.x - 0.5f) * vec3_dot(vec3_sub(body, lens->eye), lens->right) >= 0);
    }
    return marked;
}

TEST(a_chaser_within_8_metres_is_on_screen_or_marked) {
    static const float ASPECTS[] = {0.75f, ASPECT, 2.4f};
    int marked = 0;
    for (int level = 2; level <= 12; level += 5) {
        Run *run = test_run(test_scenario(level, ""), (Setup){1, DIFFICULTY_EASY});
        Pilot pilot = test_pilot(run, SECONDS * TICKS_PER_SECOND / 2);
        Tripod tripods[] = {{.world = run->scenario->world, FRAMING_PLAY},
                            {.world = run->scenario->world, FRAMING_OVERHEAD}};
        reset(&tripods[0], run->state, DRIVER_BOT);
        reset(&tripods[1], run->state, DRIVER_BOT);
        while (pilot_is_playing(&pilot, run)) {
            pilot_step(&pilot, run, false);
            float aspect = ASPECTS[run->tick % COUNT_OF(ASPECTS)];
            for (Tripod *tripod = tripods; tripod < tripods + COUNT_OF(tripods); tripod++) {
                take_tick(tripod, run->state, &run->events, false);
                Camera lens = camera_make(chase_camera_at(&tripod->camera, 1), aspect);
                marked += check_chasers(run, &lens, aspect);
            }
        }
    }
    assert_true(marked > 0);
}

TEST(no_framing_takes_it_into_a_wall_or_a_tree) {
    const float nearest_tree = 5 * DUNGEON_CELL - 2.5f; // from any cell that can be walked in
    Run *run = test_run(test_scenario(1, ""), (Setup){0});
    for (int change = 0; change < FRAMING_COUNT * FRAMING_COUNT; change++) {
        ChaseCamera camera;
        chase_camera_begin(&camera, (Subject){run->state, run->scenario->world,
                                              (Framing)(change / FRAMING_COUNT), ASPECT});
        for (int tick = 0; tick < 600; tick++) {
            chase_camera_step(&camera, (Subject){run->state, run->scenario->world,
                                                 (Framing)(change % FRAMING_COUNT), ASPECT});
            Vec3 eye = chase_camera_at(&camera, 0.5f).eye;
            assert_between(eye.y, TALLEST_WALL + 0.5f, 20);
            assert_true(eye.y > 5.5f || flat_distance(eye, run_summary(run).eye) < nearest_tree);
        }
    }
}
