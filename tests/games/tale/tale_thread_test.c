// The thread: tying, pulling, echoes and trading places.
#include "games/tale/rules/level/load.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/snapshot.h"
#include "games/tale/rules/tale_rules.h"
#include "games/tale/rules/thread/spool.h"
#include "support/runs.h"
#include "support/tale_solving.h"

#define GREY_ROOM DATA_FOLDER "/../tests/levels/grey_room.txt"

// A hall from 3 3 to 24 18, with a cell behind a gap at its north.
static Stage *hall(const char *things) {
    Path text = path_format("level hall\nground temple\n|---------\n|-       -\n|---- ----\n"
                            "|-       -\n|-       -\n|-       -\n|---------\n"
                            "start here cell 1 5 facing east\n%s\n",
                            things);
    Stage *stage =
        stage_text(text_copy(&test_arena, text_of(text.text)), (Setup){1, DIFFICULTY_NORMAL});
    stage_wait(stage, 1); // his gun comes up
    return stage;
}

static void perform(Stage *stage, const char *steps) {
    assert_true(stage_perform(stage, steps));
}

static const Mark *echo(const Stage *stage) {
    return echo_body(stage->state, 0);
}

TEST(until_a_level_grants_it_the_button_does_nothing) {
    Stage *stage = hall("plate step cell 3 5\npower gift thread when step");
    stage_press(stage, BUTTON_THREAD);
    assert_int_equal(stage->counts[EVENT_KNOTTED] + stage->counts[EVENT_THREAD_REFUSED], 0);
    perform(stage, "go step, go cell 5 5, tie");
    assert_int_equal(stage->counts[EVENT_POWER_GAINED], 1);
}

TEST(a_pull_takes_a_third_of_a_second_and_gives_back_neither_blood_nor_shells) {
    Stage *stage = hall("power gift thread");
    Vec3 knot = stage->mark->feet;
    perform(stage, "tie, go cell 6 5, shoot cell 7 5, go cell 6 3");
    int shells = stage->mark->gun.shells;
    stage->mark->health = 40;
    stage_press(stage, BUTTON_THREAD);
    assert_near(stage_await(stage, EVENT_ECHO_BEGAN, 1), 0.35, 0.02);
    assert_at(stage->mark->feet, knot, 0);
    assert_at(echo(stage)->feet, knot, 0.05);
    assert_near(stage->mark->health, 40, 0);
    assert_int_equal(stage->mark->gun.shells, shells);
}

TEST(it_comes_loose_after_twelve_seconds_or_if_he_holds_the_button) {
    Stage *stage = hall("power gift thread");
    stage_press(stage, BUTTON_THREAD);
    assert_near(stage_await(stage, EVENT_CAME_LOOSE, 20), 12, 0.02);
    perform(stage, "tie, go cell 4 5");
    Vec3 there = stage->mark->feet;
    stage->input.buttons = BUTTON_THREAD;
    assert_near(stage_await(stage, EVENT_CAME_LOOSE, 1), 0.45, 0.04);
    stage->input.buttons = 0;
    stage_wait(stage, 1);
    assert_at(stage->mark->feet, there, 0.1);
    assert_int_equal(stage->state->echoes_made, 0);
}

TEST(an_echo_walks_jumps_and_looks_as_he_did_and_then_stands) {
    enum { TICKS = 400 };
    for (int seed = 0; seed < test_seeds(8); seed++) {
        Stage *stage = hall("power gift thread");
        Random random = {(uint64_t)seed};
        Mark was[TICKS];
        stage_press(stage, BUTTON_THREAD);
        for (int tick = 0; tick < TICKS; tick++) {
            stage->input = stage_random_input(&random, stage->input);
            stage->input.buttons &= BUTTON_JUMP | BUTTON_SPRINT | BUTTON_CROUCH;
            stage_step(stage);
            was[tick] = *stage->mark;
        }
        stage->input = (Input){0};
        stage_wait(stage, 1);
        Vec3 end = stage->mark->feet;
        stage_press(stage, BUTTON_THREAD);
        stage_await(stage, EVENT_ECHO_BEGAN, 1);
        for (int tick = 0; tick < TICKS; tick++, stage_step(stage)) {
            assert_at(echo(stage)->feet, was[tick].feet, 0.15);
            if ((tick + 1) % TAKE_POSE_TICKS == 0) {
                assert_near(angle_wrap(echo(stage)->yaw - was[tick].yaw), 0, 0.001);
                assert_int_equal(echo(stage)->crouched, was[tick].crouched);
            }
        }
        stage_wait(stage, 30);
        assert_at(echo(stage)->feet, end, 0.01);
        assert_true(echo(stage)->health > 0);
    }
}

TEST(he_can_tie_again_once_it_has_finished_moving) {
    Stage *stage = hall("power gift thread");
    perform(stage, "tie, go cell 5 5, wait 5, pull");
    stage_press(stage, BUTTON_THREAD);
    assert_int_equal(stage->counts[EVENT_THREAD_REFUSED], 1);
    stage_wait(stage, 3);
    stage_press(stage, BUTTON_THREAD);
    assert_int_equal(stage->counts[EVENT_KNOTTED], 2);
}

TEST(a_newer_echo_replaces_the_oldest) {
    const char *plates = "plate a cell 3 5\nplate b cell 3 4\nplate c cell 1 3\n";
    const char *steps = "tie, go a, pull, tie, go b, pull, tie, go c, pull, wait 3";
    for (int allowed = 1; allowed <= 2; allowed++) {
        Stage *stage = hall(
            path_format("%spower gift %s", plates, allowed == 1 ? "thread" : "second_echo").text);
        perform(stage, steps);
        assert_false(stage_device_state(stage, "a")->on);
        assert_int_equal(stage_device_state(stage, "b")->on, allowed == 2);
        assert_true(stage_device_state(stage, "c")->on);
        assert_int_equal(stage->counts[EVENT_ECHO_ENDED], 3 - allowed);
    }
}

#define CLOSING_DOOR                                                                               \
    "power gift trade\nplate beyond cell 4 1 stays\n"                                              \
    "door gate cell 4 2 when not beyond seconds 0.2\n"

TEST(it_walks_through_a_door_that_has_since_shut_and_he_can_trade_places_with_it) {
    Stage *stage = hall(CLOSING_DOOR);
    perform(stage, "go cell 4 4, tie, go beyond, wait 0.5, pull, wait 3");
    Vec3 knot = stage->mark->feet;
    assert_false(stage_device_state(stage, "gate")->on);
    assert_at(echo(stage)->feet, stage_device(stage, "beyond")->position, 0.5);
    perform(stage, "trade");
    assert_at(stage->mark->feet, stage_device(stage, "beyond")->position, 0.5);
    assert_at(echo(stage)->feet, knot, 0.01);
}

TEST(neither_a_pull_nor_a_trade_ends_inside_a_door) {
    Stage *stage = hall(CLOSING_DOOR);
    perform(stage, "go cell 4 4, go gate, wait 0.2, tie, go beyond, wait 0.5, pull");
    Place place = state_place(stage->state, stage->world);
    assert_between(place_overlap(&place, NULL, mark_body(stage->mark)), -FLT_MAX, 0.005);
    assert_between(stage_device(stage, "gate")->position.z - stage->mark->feet.z, 0.3, 1.5);
    assert_true(place_overlap(&place, NULL, mark_body(echo(stage))) > 0.1f);
    stage_press(stage, BUTTON_TRADE);
    assert_int_equal(stage->state->trades, 0);
    assert_int_equal(stage->counts[EVENT_THREAD_REFUSED], 1);
}

TEST(he_cannot_trade_before_a_level_grants_that) {
    Stage *stage = hall("power gift second_echo");
    perform(stage, "tie, go cell 5 5, pull, wait 3");
    stage_press(stage, BUTTON_TRADE);
    assert_int_equal(stage->state->trades, 0);
}

TEST(of_two_echoes_he_trades_with_the_one_that_he_faces) {
    Stage *stage = hall("power a second_echo\npower b trade");
    perform(stage, "tie, go cell 5 5, pull, tie, go cell 1 3, pull, wait 3, face cell 5 5, trade");
    assert_at(stage->mark->feet, temple_centre((Cell){5, 5}), 0.5);
    perform(stage, "face cell 1 3, trade");
    assert_at(stage->mark->feet, temple_centre((Cell){1, 3}), 0.5);
}

TEST(it_throws_the_lever_again_but_takes_no_exit) {
    Stage *stage = hall("power gift thread\nlever bolt cell 4 5\n"
                        "exit out cell 7 5 wall east when mark.has_echo locked use.locked");
    perform(stage, "tie, use bolt, go cell 5 4, use out, pull");
    assert_true(stage_device_state(stage, "bolt")->on);
    stage_wait(stage, 8);
    assert_false(stage_device_state(stage, "bolt")->on);
    assert_int_equal(stage->state->phase, PHASE_PLAY);
}

TEST(it_carries_a_copy_of_his_flame) {
    Stage *stage = hall("power gift thread");
    stage->mark->has_flame = true;
    perform(stage, "tie, go cell 4 5, pull, wait 2");
    assert_true(echo(stage)->has_flame && stage->mark->has_flame);
}

TEST(a_standing_echo_rides_a_lift) {
    Stage *stage = hall("power gift thread\nceiling cell 1 3 to 7 5 height 8\n"
                        "timer late when mark.has_echo seconds 3 waits\n"
                        "mover lift cell 4 5 when late rise 2 size 3 3 height 0.2 seconds 1");
    perform(stage, "tie, go lift, pull, until lift");
    assert_near(echo(stage)->feet.y, 2.2, 0.05);
}

static Stage *hall_with_a_prowler(const char *powers) {
    Stage *stage =
        hall(path_format("%s\ntune prowler.health 5000\nprowler beast cell 5 5", powers).text);
    stage->state->setup.god = true;
    return stage;
}

TEST(its_shot_follows_the_creature_that_he_hit) {
    Stage *stage = hall_with_a_prowler("power gift thread");
    Actor *beast = stage_actor(stage, "beast");
    perform(stage, "tie, wait 0.5, shoot beast, pull");
    float health = beast->health;
    assert_true(health < 5000);
    beast->feet = temple_centre((Cell){1, 3}); // at a right angle to the shot
    stage_await(stage, EVENT_ECHO_FIRED, 2);
    assert_true(beast->health < health);
    assert_int_equal(stage->state->shots_fired, 1);
}

TEST(if_that_creature_is_dead_it_shoots_the_nearest_in_a_cone) {
    Stage *stage = hall("power gift thread\ntune prowler.health 5000\ntune prowler.sight 0\n"
                        "tune prowler.hearing 0\nprowler first cell 4 5\n"
                        "prowler ahead cell 4 4\nprowler aside cell 1 4");
    perform(stage, "tie, wait 0.5, shoot first, pull");
    stage_actor(stage, "first")->mode = MODE_DEAD;
    stage_await(stage, EVENT_ECHO_FIRED, 2);
    assert_true(stage_actor(stage, "ahead")->health < 5000);
    assert_near(stage_actor(stage, "aside")->health, 5000, 0);
}

TEST(enemies_go_for_whoever_is_nearer_or_louder_and_can_destroy_an_echo) {
    Stage *stage = hall("power gift thread\nwatcher eye cell 7 5 facing west when mark.has_echo");
    const Actor *eye = stage_actor(stage, "eye");
    perform(stage, "tie, go cell 4 5, pull, wait 0.1");
    assert_int_equal(eye->target, 0);
    stage_await(stage, EVENT_ECHO_HURT, 10);
    assert_int_equal(eye->target, MAX_PLAYERS);
    stage_await(stage, EVENT_ECHO_ENDED, 60);
    assert_int_equal(echoes_count(stage->state), 0);

    stage = hall("power gift thread\ntune critter.sight 0\ntune critter.hearing 0\n"
                 "watcher eye cell 7 5 facing east");
    eye = stage_actor(stage, "eye");
    perform(stage, "tie, go cell 3 5, pull, wait 2");
    assert_int_equal(eye->target, MAX_PLAYERS);
    perform(stage, "shoot cell 1 3");
    assert_int_equal(eye->target, 0);
}

TEST(a_death_undoes_every_knot_and_echo) {
    Stage *stage = hall("power gift thread");
    perform(stage, "tie, go cell 3 5, pull, tie");
    stage->mark->health = 0;
    stage_await(stage, EVENT_MARK_DIED, 1);
    stage_command(stage, COMMAND_CONTINUE, 0);
    assert_int_equal(echoes_count(stage->state), 0);
    assert_true(spool_can_tie(stage->state, 0));
}

static Stage *grey_room(void) {
    return stage_text((const char *)test_read(GREY_ROOM).data, (Setup){1, DIFFICULTY_NORMAL});
}

TEST(the_grey_room_takes_one_echo_and_then_two) {
    Stage *stage = grey_room();
    assert_false(stage_perform(stage, "go first, wait 1, go cell 3 8, leap cell 3 6"));
    assert_true(stage_solves(stage, "middle", SLOW_HAND, 30));
    assert_false(stage_perform(stage,
                               "go cell 3 5, tie, go left, pull, go right, until second_door, "
                               "go cell 3 5, leap cell 3 3"));
    assert_true(stage_solves(stage, "out", SLOW_HAND, 60));
}

TEST(a_save_or_a_rewind_in_any_tick_goes_on_to_the_same_end) {
    enum { MOST = 1200, STRIDE = 7 };
    Error error = {0};
    Scenario scenario = {&TALE_RULES, text_of_file(test_read(GREY_ROOM)), SCENARIO_OWN_MAP};
    assert_true(TALE_RULES.load(&scenario, &test_arena, OWN_DATA, "room",
                                ARENA_NEW(&test_arena, Problems, 1), &error));
    Run *run = test_run(&scenario, (Setup){1, DIFFICULTY_NORMAL});
    Pilot pilot = test_pilot(run, MOST);
    Input *inputs = ARENA_NEW(&test_arena, Input, MOST);
    uint64_t *hashes = ARENA_NEW(&test_arena, uint64_t, MOST + 1);
    int modes_seen = 0;
    while (pilot_is_playing(&pilot, run)) {
        inputs[run->tick] = pilot_think(&pilot, run);
        run_step(run, inputs[run->tick]);
        hashes[run->tick] = run_hash(run);
    }
    int end = run->tick;
    assert_int_equal(pilot_outcome(&pilot, run), OUTCOME_WIN);
    Run *replay = test_decode(test_encode(run, RUN_FILE_REPLAY), &scenario, &error);
    assert_true(run_seek(replay, 0));
    assert_int_equal(run_verify(replay), -1);
    for (int tick = end - STRIDE; tick > 0; tick -= STRIDE) {
        run_rewind(run, run->tick - tick);
        assert_int_equal(run->tick, tick);
        assert_true(run_hash(run) == hashes[tick]);
        Stage stage = {(TaleWorld *)scenario.world, run->state};
        stage.state = stage_reloaded(&stage);
        TALE_RULES.settle(stage.state, scenario.world);
        modes_seen |= 1 << stage.state->spools->mode;
        for (int later = tick; later < int_min(tick + 200, end); later++) {
            stage.input = inputs[later];
            stage_step(&stage);
        }
        assert_true(state_hash(stage.state, stage.world) == hashes[int_min(tick + 200, end)]);
    }
    assert_true(modes_seen & 1 << SPOOL_RUNNING && modes_seen & 1 << SPOOL_PULLING);
}

TEST(a_mistake_in_a_solution_is_named) {
    static const char *const CASES[][2] = {
        {"solution other go p", "no goal above"}, {"solution g", "needs steps"},
        {"solution g go nowhere", "nowhere"},     {"solution g use p", "cannot use"},
        {"solution g slay 3 4", "needs a name"},  {"solution g wait", "number is missing"},
        {"solution g tie quickly", "quickly"},    {"power gift", "needs \"thread\""}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Problems *problems = ARENA_NEW(&test_arena, Problems, 1);
        Path text = path_format("level a\nground temple\n|   \nstart s cell 0 0\nplate p cell 1 0\n"
                                "goal g reach p say \"Go\"\n%s\n",
                                CASES[i][0]);
        assert_null(world_parse(&test_arena, OWN_DATA, text_of(text.text), true, "level", problems,
                                &(Error){0}));
        assert_int_equal(problems->items[0].line, 7);
        assert_mentions(problems->items[0].message, CASES[i][1]);
    }
}
