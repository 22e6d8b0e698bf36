// Dungeon Revival's camera, over recorded runs shown at different frame rates.
#include "games/dungeon/game.h"
#include "games/dungeon/rules/state.h"
#include "games/dungeon/view/chase_camera.h"
#include "shell/session.h"
#include "support/runs.h"

enum { SECONDS = SANITIZED ? 20 : 70 };
static const float TALLEST_WALL = 1.9f;

// A view that has nothing but the camera, so that the game's own loop drives it.
static void reset(void *camera, const void *state, Driver driver) {
    (void)driver;
    chase_camera_begin(camera, &((const DungeonState *)state)->heroes[0], FRAMING_PLAY);
}

static void take_tick(void *camera, const void *state, const Events *events, bool backward) {
    (void)events, (void)backward;
    chase_camera_step(camera, &((const DungeonState *)state)->heroes[0], FRAMING_PLAY);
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
static Film film(Run *run, float rate) {
    Game game = {.rumbles = DUNGEON.rumbles,
                 .view = {.reset = reset, .take_tick = take_tick, .advance = advance}};
    ChaseCamera camera;
    Session *session = session_open(&(WorldView){.game = &game, .view = &camera}, run);
    assert_true(run_seek(run, 0));
    session_start(session, DRIVER_REPLAY);
    Film shot = {ARENA_NEW(&test_arena, Sighting, 1000 * SECONDS)};
    Settings settings = settings_defaults();
    Random random = {6};
    bool sees_hero = true;
    for (double time = 0; time < SECONDS - 1;) {
        Frame frame = {rate > 0 ? 1 / rate : random_between(&random, 0.003f, 0.06f)};
        session_advance(session, &frame, &settings, false);
        time += (double)frame.seconds;
        const Hero *hero = &((const DungeonState *)run->state)->heroes[0];
        Viewpoint viewpoint = chase_camera_at(&camera, session_instant(session).share);
        Camera lens = camera_make(viewpoint, 4.0f / 3);
        sees_hero &= camera_sees(&lens, (Sphere){vec3_raised(hero_shown_at(hero), 1), 0});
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

TEST(its_path_is_the_same_at_any_frame_rate_and_has_no_spike) {
    static const float RATES[] = {30, 60, 144, 0};
    Run *run = test_run(test_scenario(12, ""), (Setup){.seed = 2, .difficulty = DIFFICULTY_EASY});
    test_play(run, SECONDS * TICKS_PER_SECOND);
    assert_int_equal(run->tick, SECONDS * TICKS_PER_SECOND);
    Film finest = film(run, 500);
    float true_peak = greatest_acceleration(film(run, 120));
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        Film shot = film(run, RATES[i]);
        float farthest = 0;
        for (const Sighting *frame = shot.frames; frame < shot.frames + shot.count - 9; frame++) {
            farthest = glm_max(farthest, vec3_distance(frame->eye, eye_at(finest, frame->time)));
            assert_between(frame->eye.y, TALLEST_WALL + 1, 20);
        }
        print_message("%3.0f frames a second: %.4f m off, peak %.0f m/s/s, spike %.2f\n",
                      (double)RATES[i], (double)farthest, (double)greatest_acceleration(shot),
                      (double)worst_spike(shot));
        assert_between(farthest, 0, 0.02f * CHASE_REST_LENGTH);
        assert_between(greatest_acceleration(shot), 1, 1.15f * true_peak);
        assert_between(worst_spike(shot), 0, RATES[i] >= 60 ? 1.5f : 2.5f);
    }
}

TEST(no_framing_takes_it_into_a_wall_or_a_tree) {
    const float nearest_tree = 5 * DUNGEON_CELL - 2.5f; // from any cell that can be walked in
    Run *run = test_run(test_scenario(1, ""), (Setup){0});
    for (int change = 0; change < FRAMING_COUNT * FRAMING_COUNT; change++) {
        ChaseCamera camera;
        chase_camera_begin(&camera, &((DungeonState *)run->state)->heroes[0],
                           (Framing)(change / FRAMING_COUNT));
        for (int tick = 0; tick < 600; tick++) {
            chase_camera_step(&camera, &((DungeonState *)run->state)->heroes[0],
                              (Framing)(change % FRAMING_COUNT));
            Vec3 eye = chase_camera_at(&camera, 0.5f).eye;
            assert_between(eye.y, TALLEST_WALL + 0.5f, 20);
            assert_true(eye.y > 5.5f || flat_distance(eye, run_summary(run).eye) < nearest_tree);
        }
    }
}
