#include "games/tale/rules/actors/peeper.h"
#include "games/tale/rules/devices/plants.h"
#include "games/tale/rules/thread/thread.h"
#include "support/tale_solving.h"

#include <stdio.h>

// A hall 33 m by 15, with Mark at its west end, facing east.
static Stage *hall_with(const char *things) {
    static char text[1024];
    snprintf(text, sizeof text,
             "level hall\nground temple\n|-------------\n|-           -\n|-           -\n"
             "|-           -\n|-           -\n|-           -\n|-------------\n"
             "ceiling cell 1 1 to 11 5 height 9\n"
             "start west cell 2 3 facing east\npower spool thread\n%s\n",
             things);
    Stage *stage = stage_text(text, (Setup){.seed = 1, .difficulty = DIFFICULTY_NORMAL});
    stage_aim(stage, v3(40, 1.4f, 10.5f));
    stage_step(stage);
    return stage;
}

static void shoot_at(Stage *stage, const Actor *peeper) {
    stage_shoot(stage, peeper_eye(peeper, stage->world));
}

static void look_away(Stage *stage) {
    stage_aim(stage, v3(0, 1.4f, 10.5f));
}

TEST(it_shuts_and_keeps_still_while_mark_looks_at_it) {
    Stage *stage = hall_with("peeper bud cell 5 3 facing west");
    const Actor *peeper = stage_actor(stage, "bud");
    Vec3 post = peeper->feet;
    stage_wait(stage, 3);
    assert_int_equal(peeper->mode, PEEPER_SHUT);
    assert_true(flat_distance(peeper->feet, post) == 0);
    look_away(stage);
    stage_wait(stage, 1.5f);
    assert_int_equal(peeper->mode, PEEPER_CREEP);
    assert_true(peeper->feet.x < post.x - 2);
}

TEST(no_turn_is_quick_enough_to_catch_its_eye_open) {
    Stage *stage = hall_with("peeper bud cell 5 3 facing west");
    const Actor *peeper = stage_actor(stage, "bud");
    look_away(stage);
    stage_wait(stage, 1);
    shoot_at(stage, peeper);
    assert_true(peeper->health == stage->world->tuning.peeper.health);
    assert_int_equal(stage->state->shots_hit, 0);
}

TEST(it_rattles_before_it_lashes_and_a_look_stops_it) {
    for (int looks = 0; looks < 2; looks++) {
        Stage *stage = hall_with("peeper bud cell 3 3 facing west");
        const Actor *peeper = stage_actor(stage, "bud");
        float health = stage->mark->health;
        look_away(stage);
        for (int tick = 0; tick < 3 * TICKS_PER_SECOND && peeper->mode != PEEPER_LASH; tick++) {
            stage_step(stage);
        }
        stage_wait(stage, 0.7f);
        assert_int_equal(peeper->mode, PEEPER_LASH);
        assert_true(stage->mark->health == health);
        if (looks) {
            stage_aim(stage, peeper_eye(peeper, stage->world));
        }
        stage_wait(stage, 0.3f);
        assert_int_equal(stage->mark->last_harm, looks ? HARM_NONE : HARM_LASH);
    }
}

TEST(it_stares_at_an_echo_and_can_then_be_killed) {
    Stage *stage = hall_with("peeper bud cell 6 3 facing west");
    assert_true(stage_perform(stage, "tie, go cell 3.5 3, pull, wait 1, slay bud"));
    assert_int_equal(stage->state->kills, 1);
}

TEST(it_dares_not_look_at_an_echo_that_stands_beside_mark) {
    Stage *stage = hall_with("peeper bud cell 6 3 facing west");
    assert_true(stage_perform(stage, "face bud, tie, wait 0.2, pull, wait 1"));
    assert_int_equal(echoes_count(stage->state), 1);
    assert_int_equal(stage_actor(stage, "bud")->mode, PEEPER_SHUT);
}

TEST(a_shot_from_behind_meets_only_husk) {
    Stage *stage = hall_with("peeper bud cell 5 3 facing west leash 1");
    const Actor *peeper = stage_actor(stage, "bud");
    assert_true(stage_perform(stage, "tie, go cell 4 1, go cell 8 3, pull, wait 4"));
    assert_int_equal(peeper->mode, PEEPER_STARE);
    shoot_at(stage, peeper);
    assert_true(peeper->health == stage->world->tuning.peeper.health);
}

TEST(left_with_an_echo_it_unravels_it) {
    Stage *stage = hall_with("peeper bud cell 6 3 facing west");
    assert_true(stage_perform(stage, "tie, go cell 4 3, pull"));
    stage_await(stage, EVENT_ECHO_ENDED, 20);
    assert_int_equal(stage->mark->last_harm, HARM_NONE);
}

TEST(a_bot_needs_no_solution_to_clear_a_room_of_them) {
    Stage *stage = hall_with("peeper buds cell 7 3 count 4 ring 4\n"
                             "goal clear slay buds say \"Clear it\"");
    assert_true(stage_solves(stage, "buds", 0, 60));
}

static const char *const GARDEN = "gazer eye cell 8 3 facing west\n"
                                  "leaf near cell 5 3 height 3\nleaf aside cell 5 1 height 3";

TEST(a_stare_opens_only_the_leaves_under_it_and_only_for_an_echo) {
    Stage *stage = hall_with(GARDEN);
    look_away(stage);
    stage_wait(stage, 1);
    assert_false(stage_device_state(stage, "near")->on);
    assert_true(stage_perform(stage, "tie, wait 0.2, pull, wait 0.5"));
    assert_true(stage_device_state(stage, "near")->on);
    assert_false(stage_device_state(stage, "aside")->on);
}

TEST(a_gazer_that_is_shot_sulks_and_the_leaf_drops_its_load) {
    Stage *stage = hall_with(GARDEN);
    const Actor *gazer = stage_actor(stage, "eye");
    assert_true(stage_perform(stage, "tie, wait 0.2, pull, wait 1"));
    stage->mark->feet = leaf_top(stage_device(stage, "near"));
    stage_wait(stage, 1);
    assert_true(stage->mark->feet.y > 2.9f);
    shoot_at(stage, gazer);
    assert_int_equal(gazer->mode, PEEPER_SULK);
    stage_wait(stage, 4.3f);
    assert_true(stage->mark->feet.y == 0);
    stage_wait(stage, 1);
    assert_int_equal(gazer->mode, PEEPER_STARE);
}

TEST(an_urn_stands_in_the_way_until_it_is_shot_and_gives_up_its_herb) {
    Stage *stage = hall_with("urn jar cell 3 3\nherb leaves cell 3 3 while jar.broken");
    Vec3 urn = stage_device(stage, "jar")->position;
    stage->mark->health = 10;
    stage->input = input_moving(v3(1, 0, 0), PI / 2);
    stage_wait(stage, 1);
    assert_true(stage->mark->feet.x < urn.x - 0.7f && stage->mark->health == 10);
    stage_shoot(stage, vec3_raised(urn, 0.7f));
    stage_wait(stage, 1);
    assert_int_equal(stage->counts[EVENT_URN_BROKE], 1);
    assert_true(stage->mark->feet.x > urn.x && stage->mark->health > 10);
}

TEST(a_bot_breaks_an_urn_that_a_goal_names) {
    assert_true(stage_solves(hall_with("urn jar cell 9 1\ngoal loot use jar say \"Break it\""),
                             "jar", 0, 15));
}
