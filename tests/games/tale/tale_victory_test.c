// What a maker's level may have that the story's do not: a win without an exit, and a dead wire.
#include "support/tale_stage.h"

#define ROOM                                                                                       \
    "level room\nground temple\n|-------\n|-     -\n|-     -\n|-------\nstart porch cell 1 1\n"

TEST(a_victory_wins_once_its_wire_is_on) {
    Stage *stage = stage_text(ROOM "plate step cell 4 1\nvictory won when step\n", (Setup){0});
    stage_wait(stage, 1);
    assert_int_equal(stage->state->phase, PHASE_PLAY);
    stage_put(stage, stage_device(stage, "step")->position);
    stage_wait(stage, 0.2f);
    assert_int_equal(stage->state->phase, PHASE_ENDED);
}

TEST(a_victory_that_is_cleared_waits_for_hidden_creatures_but_not_for_a_gleaner) {
    Stage *stage = stage_text(ROOM "watcher late cell 5 1 when never\n"
                                   "gleaner blind cell 5 2 when never\nvictory won cleared\n",
                              (Setup){0});
    stage_wait(stage, 1);
    assert_int_equal(stage->state->phase, PHASE_PLAY);
    assert_int_equal(stage_actor(stage, "late")->mode, MODE_HIDDEN);
    stage_actor(stage, "late")->mode = MODE_DEAD;
    stage_step(stage);
    assert_int_equal(stage->state->phase, PHASE_ENDED);
}

TEST(never_is_off_unless_the_level_has_a_thing_of_that_name) {
    Stage *stage = stage_text(ROOM "flag on when not never\nflag off when never\n", (Setup){0});
    stage_step(stage);
    assert_true(stage_device_state(stage, "on")->on);
    assert_false(stage_device_state(stage, "off")->on);
    stage = stage_text(ROOM "plate never cell 1 1\nflag raised when never\n", (Setup){0});
    stage_wait(stage, 0.2f);
    assert_true(stage_device_state(stage, "raised")->on);
}
