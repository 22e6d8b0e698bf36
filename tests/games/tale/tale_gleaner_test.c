#include "games/tale/rules/actors/gleaner.h"
#include "games/tale/rules/snapshot.h"
#include "games/tale/rules/thread/thread.h"
#include "support/tale_solving.h"

#include <stdio.h>

// It stops the passage east. There is a dead end to the south, and a niche behind Mark.
static Stage *crypt_with(const char *things) {
    static char text[1024];
    snprintf(text, sizeof text,
             "level crypt\nground temple\n|-----------\n|-         -\n|---- ------\n"
             "|---- ------\n|----      -\n|-----------\nceiling cell 1 1 height 1.45\n"
             "start west cell 2 1 facing east\npower spool thread\n"
             "gleaner it cell 6 1 facing west %s\n",
             things);
    Stage *stage = stage_text(text, (Setup){.seed = 1, .difficulty = DIFFICULTY_NORMAL});
    stage_wait(stage, 1);
    return stage;
}

static float await_mode(Stage *stage, int mode, float limit) {
    int ticks = 0;
    for (; stage_actor(stage, "it")->mode != mode; ticks++) {
        assert_true((float)ticks * TICK_SECONDS < limit);
        stage_step(stage);
    }
    return (float)ticks * TICK_SECONDS;
}

static const char *const FALSE_TRAIL = "tie, go cell 4 1, go cell 4 4, go cell 8 4, pull";

TEST(it_follows_a_false_trail_to_its_end_unpicks_the_echo_and_goes_home) {
    Stage *stage = crypt_with("");
    const Actor *gleaner = stage_actor(stage, "it");
    Vec3 post = gleaner->feet;
    assert_true(stage_perform(stage, FALSE_TRAIL));
    await_mode(stage, GLEANER_FEED, 15);
    assert_true(flat_distance(gleaner->feet, temple_centre((Cell){8, 4})) < 2.5f);
    assert_true(stage_await(stage, EVENT_ECHO_ENDED, 7) > 5);
    await_mode(stage, GLEANER_WAIT, 15);
    assert_true(flat_distance(gleaner->feet, post) < 0.3f);
    assert_int_equal(stage->mark->last_harm, HARM_NONE);
}

TEST(it_follows_thread_that_is_still_tied_all_the_way_to_mark) {
    Stage *stage = crypt_with("");
    assert_true(stage_perform(stage, "tie, go cell 4 1, go cell 4 4"));
    stage_await(stage, EVENT_MARK_HURT, 9);
    assert_int_equal(stage->mark->last_harm, HARM_GLEANER);
}

TEST(it_gives_up_a_thread_that_comes_loose) {
    Stage *stage = crypt_with("");
    assert_true(stage_perform(stage, "tie, go cell 4 1, go cell 4 4, go cell 9 4"));
    stage->input = (Input){.buttons = BUTTON_THREAD};
    stage_await(stage, EVENT_CAME_LOOSE, 1);
    await_mode(stage, GLEANER_WAIT, 10);
    assert_int_equal(stage->mark->last_harm, HARM_NONE);
}

TEST(it_smells_no_man_at_all) {
    Stage *stage = crypt_with("");
    assert_true(stage_perform(stage, "go cell 4.6 1, jump, wait 2"));
    assert_int_equal(stage_actor(stage, "it")->mode, GLEANER_WAIT);
}

TEST(it_smells_an_echo_from_farther_than_a_tied_thread) {
    Stage *stage = crypt_with("");
    assert_true(stage_perform(stage, "tie, wait 2"));
    assert_int_equal(stage_actor(stage, "it")->mode, GLEANER_WAIT);
    assert_true(stage_perform(stage, "pull"));
    await_mode(stage, GLEANER_FOLLOW, 3);
}

TEST(it_smells_no_echo_from_afar) {
    Stage *stage = crypt_with("");
    stage_actor(stage, "it")->feet = temple_centre((Cell){8, 1});
    assert_true(stage_perform(stage, "tie, wait 1, pull, wait 2"));
    assert_int_equal(stage_actor(stage, "it")->mode, GLEANER_WAIT);
}

TEST(it_rears_for_long_enough_to_creep_out_of_reach) {
    Stage *stage = crypt_with("");
    stage->input = input_moving(v3(1, 0, 0), PI / 2);
    await_mode(stage, GLEANER_REAR, 3);
    stage_wait(stage, 0.3f);
    stage->input = input_moving(v3(-1, 0, 0), PI / 2);
    stage->input.buttons = BUTTON_CROUCH;
    await_mode(stage, GLEANER_WAIT, 4);
    assert_int_equal(stage->mark->last_harm, HARM_NONE);
}

TEST(nobody_squeezes_or_jumps_past_it_in_a_passage) {
    for (int side = -1; side <= 1; side++) {
        Stage *stage = crypt_with("");
        stage->input = input_moving(vec3_normalize(v3(1, 0, 0.3f * (float)side)), PI / 2);
        stage_put(stage, v3(15.5f, 0, 4.5f));
        for (int tick = 0; tick < 3 * TICKS_PER_SECOND && stage->mark->health > 0; tick++) {
            stage->input.buttons = BUTTON_SPRINT | (tick % 2 ? BUTTON_JUMP : 0);
            stage_step(stage);
        }
        assert_true(stage->mark->health == 0);
        assert_true(stage->mark->feet.x < stage_actor(stage, "it")->feet.x);
    }
}

TEST(a_shot_does_it_no_harm_and_brings_it_after_a_scream) {
    Stage *stage = crypt_with("");
    const Actor *gleaner = stage_actor(stage, "it");
    float health = gleaner->health;
    stage_shoot(stage, actor_aim_point(gleaner, stage->world));
    assert_true(gleaner->health == health);
    assert_int_equal(gleaner->mode, GLEANER_SCREAM);
    assert_true(stage_await(stage, EVENT_MARK_HURT, 4) > 2);
    assert_true(stage->mark->health == 0);
}

TEST(it_cannot_reach_into_a_niche) {
    Stage *stage = crypt_with("");
    assert_true(stage_perform(stage, "shoot it, go cell 1 1 crouching"));
    await_mode(stage, GLEANER_SINK, 6);
    assert_true(flat_distance(stage_actor(stage, "it")->feet, stage->mark->feet) < 3.4f);
    await_mode(stage, GLEANER_WAIT, 4);
    assert_int_equal(stage->mark->last_harm, HARM_NONE);
}

TEST(it_cannot_reach_through_bars) {
    Stage *stage = crypt_with("\ndoor bars cell 5 1 made_of bones");
    assert_true(stage_perform(stage, "go cell 4.7 1, shoot it, wait 5"));
    assert_int_equal(stage->mark->last_harm, HARM_NONE);
}

TEST(it_rises_and_sinks_with_its_wire) {
    Stage *stage = crypt_with("when near\nzone near cell 3 1 radius 1");
    assert_int_equal(stage_actor(stage, "it")->mode, MODE_HIDDEN);
    assert_true(stage_perform(stage, "go cell 3 1"));
    await_mode(stage, GLEANER_WAIT, 3);
    assert_true(stage_perform(stage, "go cell 2 1"));
    await_mode(stage, MODE_HIDDEN, 3);
}

TEST(a_save_made_on_the_trail_is_the_same_game) {
    Stage *stage = crypt_with("");
    assert_true(stage_perform(stage, FALSE_TRAIL));
    stage_wait(stage, 2);
    assert_non_null(gleaner_trail(stage_actor(stage, "it"), stage->state));
    assert_true(state_hash(stage_reloaded(stage), stage->world) ==
                state_hash(stage->state, stage->world));
}
