// Levels made from text alone: their devices, any creature on any ground, and several players.
#include "games/tale/bot/bot.h"
#include "games/tale/rules/actors/fugitive.h"
#include "games/tale/rules/actors/inferno.h"
#include "games/tale/rules/actors/peeper.h"
#include "games/tale/rules/level/load.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/snapshot.h"
#include "support/tale_solving.h"

#include <string.h>

static const Setup NORMAL = {.seed = 1, .difficulty = DIFFICULTY_NORMAL};

static const char *level_file(const char *name) {
    return (const char *)test_read(path_format(DATA_FOLDER "/../tests/levels/%s.txt", name).text)
        .data;
}

// Gives the highest that his feet were while he stood on them.
static float play_out(Stage *stage, bool is_casual) {
    Bot bot;
    float highest = 0;
    bot_begin(&bot, &test_arena, stage->world, stage->state,
              (BotPlan){ENDING_LEAVE, .casual = is_casual});
    while (bot_verdict(&bot, stage->state, stage->world) == OUTCOME_PLAYING) {
        stage->input = bot_think(&bot, stage->state, stage->world);
        stage_step(stage);
        highest = glm_max(highest, stage->mark->grounded ? stage->mark->feet.y : 0);
    }
    assert_int_equal(bot_verdict(&bot, stage->state, stage->world), OUTCOME_WIN);
    return highest;
}

TEST(the_bots_win_by_a_plate_a_door_and_stairs_past_a_prowler_indoors) {
    for (int seed = 0; seed < test_seeds(8); seed++) {
        Stage *stage =
            stage_text(level_file("gatehouse"), (Setup){(uint64_t)seed, DIFFICULTY_NORMAL});
        assert_near(play_out(stage, seed % 2), 2, 0.01);
        assert_true(stage_device_state(stage, "gate")->on);
        assert_int_equal(stage->counts[EVENT_PROWLER_DIED], 1);
    }
}

TEST(the_bots_win_past_critters_outdoors) {
    for (int seed = 0; seed < test_seeds(4); seed++) {
        Stage *stage = stage_text(level_file("skerry"), (Setup){(uint64_t)seed, DIFFICULTY_NORMAL});
        play_out(stage, seed % 2);
        assert_true(stage->counts[EVENT_CRITTER_ALERTED] > 0);
        assert_int_equal(stage_actor(stage, "guard")->mode, MODE_DEAD);
    }
}

static const char *const GROUNDS[] = {
    "ground island\nstart here at 0 8\nKIND foe at 0 0\n",
    "ground temple\nceiling cell 0 0 to 8 8 height 9\nstart here cell 4 6\nKIND foe cell 4 3\n"
    "|.........\n|.........\n|.........\n|.........\n|.........\n|.........\n|.........\n"
    "|.........\n|.........\n",
    "ground cave\nbend at 60 40 radius 3 floor 0 headroom 5\n"
    "bend at 60 70 radius 3 floor 0 headroom 5\nchamber at 60 80 radius 24 floor 0 headroom 15\n"
    "start here at 60 86\nKIND foe at 60 78\n"};

static Stage *stage_of(const char *statements, Setup setup) {
    return stage_text(
        text_copy(&test_arena, text_of(path_format("level test\n%s", statements).text)), setup);
}

static Stage *stage_with(const char *ground, const ActorKind *kind, Setup setup) {
    const char *hole = strstr(ground, "KIND");
    return stage_of(
        path_format("%.*s%s%s", (int)(hole - ground), ground, kind->name, hole + 4).text, setup);
}

static void send_echo_toward(Stage *stage, const Actor *foe) {
    stage->state->echoes_allowed = 1;
    Vec3 point = vec3_toward(stage->mark->feet, foe->feet, 4);
    assert_true(stage_perform(
        stage, path_format("tie, go %g %g, pull, wait 1", (double)point.x, (double)point.z).text));
}

TEST(every_creature_attacks_and_all_but_a_lurker_can_be_slain_on_every_ground) {
    for (int ground = 0; ground < COUNT_OF(GROUNDS); ground++) {
        for (const ActorKind *const *kind = ACTOR_KINDS; *kind; kind++) {
            if (*kind == &FUGITIVE || *kind == &INFERNO_ECHO) {
                continue; // one only runs, and no level places the other
            }
            Stage *stage = stage_with(GROUNDS[ground], *kind, NORMAL);
            stage_shoot(stage, vec3_raised(stage->mark->feet, 50));
            if (*kind != &GAZER) {
                stage_await(stage, EVENT_MARK_HURT, 30);
            }

            stage = stage_with(GROUNDS[ground], *kind, (Setup){1, DIFFICULTY_NORMAL, .god = true});
            const Actor *foe = stage_actor(stage, "foe");
            stage->state->has_balm = true;
            if (*kind == &PEEPER || *kind == &GAZER) {
                send_echo_toward(stage, foe);
            }
            bool is_mortal = (*kind)->role != ROLE_LURKER;
            for (int shots = 0; shots < (is_mortal ? 400 : 20) && foe->mode != MODE_DEAD; shots++) {
                stage_shoot(stage, actor_aim_point(foe, stage->world));
                stage_wait(stage, 0.1f);
            }
            assert_int_equal(foe->mode == MODE_DEAD, is_mortal);
        }
    }
}

static const char HALL[] = "ground temple\nstart here cell 0 0 facing east\n|............\n";

static Stage *hall_with(const char *things, Setup setup) {
    return stage_of(path_format("%s%s", HALL, things).text, setup);
}

static void walk_east(Stage *stage, float seconds) {
    stage->input.forward = INT8_MAX;
    stage_wait(stage, seconds);
    stage->input.forward = 0;
}

TEST(a_door_bars_the_way_until_its_wire_is_on_and_closes_after_its_timer) {
    Stage *stage = hall_with("plate step cell 1 0\ntimer hold when step seconds 2\n"
                             "door gate cell 8 0 when hold\n",
                             NORMAL);
    stage_put(stage, temple_centre((Cell){6, 0}));
    walk_east(stage, 3);
    assert_between(stage->mark->feet.x, 24, 25.3);
    stage_put(stage, stage_device(stage, "step")->position);
    stage_wait(stage, 1.1f);
    assert_true(stage_device_state(stage, "gate")->on);
    stage_put(stage, temple_centre((Cell){7, 0}));
    walk_east(stage, 1.5f);
    assert_true(stage->mark->feet.x > 26.5f);
    stage_wait(stage, 2);
    assert_near(stage_device_state(stage, "gate")->lift, 0, 0);
}

TEST(a_door_waits_for_its_doorway_to_be_empty) {
    Stage *stage =
        hall_with("plate step cell 1 0\ndoor gate cell 8 0 facing east when step\n", NORMAL);
    stage_put(stage, stage_device(stage, "step")->position);
    stage_wait(stage, 1.1f);
    stage_put(stage, stage_device(stage, "gate")->position);
    stage_wait(stage, 3);
    assert_true(stage->mark->feet.y < 0.1f);
}

TEST(a_lever_sends_a_mover_up_with_its_rider) {
    Stage *stage = hall_with("ceiling cell 0 0 to 11 0 height 8\nlever winch at 6.6 1.5\n"
                             "mover lift cell 1 0 rise 3 seconds 2 when winch\n",
                             NORMAL);
    walk_east(stage, 0.8f);
    stage_press(stage, BUTTON_USE);
    stage_wait(stage, 2.5f);
    assert_near(stage->mark->feet.y, 3.1, 0.01);
}

TEST(a_target_is_struck_only_by_a_hit_and_for_its_seconds) {
    Stage *stage = hall_with("target eye cell 3 0 seconds 2\n", NORMAL);
    Vec3 foot = stage_device(stage, "eye")->position;
    stage_shoot(stage, vec3_raised(foot, 9));
    assert_false(stage_device_state(stage, "eye")->on);
    stage_shoot(stage, vec3_raised(foot, 1.4f));
    stage_wait(stage, 1.9f);
    assert_true(stage_device_state(stage, "eye")->on);
    stage_wait(stage, 0.2f);
    assert_false(stage_device_state(stage, "eye")->on);
}

TEST(the_bots_shoot_a_target_that_a_goal_names) {
    for (int is_casual = 0; is_casual < 2; is_casual++) {
        play_out(hall_with("target eye cell 8 0\nexit out cell 2 0 wall north when eye\n"
                           "goal aim use eye say \"Aim\"\ngoal go use out say \"Go\"\n",
                           NORMAL),
                 is_casual);
    }
}

TEST(a_beacon_is_lit_and_guarded_and_a_treasure_taken_in_the_order_that_one_would_write) {
    Stage *stage = stage_of(
        "ground island\nstart here at 0 8\nbeacon fire at 0 0\n"
        "watcher foe at 0 -30 wave 1 of fire\ntreasure bird at 6 0 when fire\n"
        "exit out at 0 12 when bird\ngoal a use fire say \"A\"\n"
        "goal b guard fire say \"B\"\ngoal c use bird say \"C\"\ngoal d use out say \"D\"\n",
        NORMAL);
    play_out(stage, false);
}

TEST(a_zone_works_a_lift_both_ways) {
    Stage *stage = hall_with("ceiling cell 1 0 height 6\nzone aboard cell 1 0 radius 1.4\n"
                             "mover lift cell 1 0 rise 3 when aboard\n",
                             NORMAL);
    walk_east(stage, 0.7f);
    stage_wait(stage, 3.5f);
    assert_near(stage->mark->feet.y, 3.1, 0.01);
    stage_put(stage, temple_centre((Cell){4, 0}));
    stage_wait(stage, 3.5f);
    assert_near(stage_device_state(stage, "lift")->lift, 0, 0);
}

TEST(a_mover_in_a_pit_is_a_floor_that_falls) {
    Stage *stage =
        hall_with("floor cell 2 0 height -4\nzone on_it cell 2 0 radius 1\n"
                  "mover slab cell 2 0 height 4 rise -4 seconds 0.5 when on_it.visited\n",
                  NORMAL);
    walk_east(stage, 1.1f);
    assert_near(stage->mark->feet.y, 0, 0.01);
    walk_east(stage, 3);
    assert_near(stage->mark->feet.y, -4, 0.01);
}

TEST(a_ledge_cannot_be_walked_up_and_a_low_ceiling_must_be_ducked) {
    Stage *stage = hall_with("floor cell 2 0 to 11 0 height 2\n", NORMAL);
    walk_east(stage, 3);
    assert_between(stage->mark->feet.x, 5, 6);
    stage = hall_with("ceiling cell 2 0 height 1.5\n", NORMAL);
    walk_east(stage, 3);
    assert_between(stage->mark->feet.x, 5, 6);
    stage->input.buttons = BUTTON_CROUCH;
    walk_east(stage, 3);
    assert_true(stage->mark->feet.x > 9);
}

TEST(and_binds_before_or) {
    for (int on = 0; on < 8; on++) {
        Stage *stage = hall_with("lever a cell 3 0\nlever b cell 5 0\nlever c cell 7 0\n"
                                 "signal either when a and not b or c\nflag result when either\n",
                                 NORMAL);
        bool a = stage_device_state(stage, "a")->on = on & 1;
        bool b = stage_device_state(stage, "b")->on = on & 2;
        bool c = stage_device_state(stage, "c")->on = on & 4;
        stage_step(stage);
        assert_int_equal(stage_device_state(stage, "result")->on, (a && !b) || c);
    }
}

TEST(each_player_has_his_own_input_and_a_creature_goes_for_the_nearer) {
    Setup two = NORMAL;
    two.players = 2;
    Stage *stage = hall_with("watcher foe cell 9 0 facing west\n", two);
    const Mark *marks = stage->state->marks;
    const Actor *foe = stage_actor(stage, "foe");
    Vec3 first = marks[0].feet;
    Input inputs[MAX_PLAYERS] = {stage->input, stage->input};
    mark_place(&stage->state->marks[1], (Spot){temple_centre((Cell){2, 0}), marks[0].yaw});
    inputs[1].forward = INT8_MAX;
    for (int tick = 0; marks[1].health == marks[0].health; tick++) {
        assert_true(tick < 20 * TICKS_PER_SECOND);
        inputs[1].forward = marks[1].feet.x < 22 ? INT8_MAX : 0;
        tale_step(stage->state, stage->world, inputs, &stage->events);
    }
    assert_int_equal(foe->target, 1);
    assert_true(marks[1].health < marks[0].health && marks[1].feet.x > 12);
    assert_at(marks[0].feet, first, 0.01);
    assert_int_equal(state_hash(stage_reloaded(stage), stage->world),
                     state_hash(stage->state, stage->world));
}
