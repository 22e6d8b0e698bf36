// Lines that are said in play, the figures that act them, and what Mark remembers.
#include "games/tale/rules/devices/figure.h"
#include "games/tale/rules/level/load.h"
#include "games/tale/rules/settle.h"
#include "games/tale/rules/snapshot.h"
#include "games/tale/rules/story/recall.h"
#include "support/tale_stage.h"

#define ROOM                                                                                       \
    "level room\nground temple\n|-------\n|-     -\n|-     -\n|-     -\n|-------\n"                \
    "start door cell 1 1 facing east\nzone far cell 5 3 radius 2\n"

static const char PLAY[] = ROOM "figure ivy of ivy cell 3 1\n"
                                "speech hello by ivy say \"Hello\" seconds 2 when ivy\n"
                                "speech reply by mark say \"Well?\" when ivy\n"
                                "cue cross of ivy when reply cell 5 1 pace 2 seconds 1\n"
                                "cue kneel of ivy when far clip tie\n";

static const char STUCK[] = ROOM "lever first cell 3 3 stays\nlever second cell 5 1\n"
                                 "goal back use first while far say \"A\" recall \"Hm\" \"Pull\"\n"
                                 "goal pull use first say \"A\" recall \"Hm\" \"Pull\"\n"
                                 "goal next use second say \"B\" recall \"Oh\" \"Again\"\n";

TEST(lines_are_said_once_each_and_one_at_a_time) {
    Stage *stage = stage_text(PLAY, (Setup){0});
    stage_wait(stage, 1.9f);
    assert_ptr_equal(speech_now(stage->state, stage->world), stage_device(stage, "hello"));
    assert_false(stage_device_state(stage, "reply")->busy);
    stage_wait(stage, 0.3f);
    assert_true(stage_device_state(stage, "hello")->on);
    assert_ptr_equal(speech_now(stage->state, stage->world), stage_device(stage, "reply"));
    stage_wait(stage, 4);
    assert_null(speech_now(stage->state, stage->world));
}

static Acting acting(const Stage *stage) {
    return figure_acting(stage_device(stage, "ivy"), stage->state, stage->world);
}

TEST(a_figure_takes_its_cues_in_order_and_waits_for_their_wires) {
    Stage *stage = stage_text(PLAY, (Setup){0});
    stage_put(stage, stage_device(stage, "far")->position);
    stage_wait(stage, 5.9f);
    assert_ptr_equal(acting(stage).cue, stage_device(stage, "ivy"));
    stage_wait(stage, 1.6f);
    assert_true(acting(stage).is_walking);
    assert_float_equal(acting(stage).feet.x, 13.5f, 0.2f);
    stage_wait(stage, 2);
    assert_false(acting(stage).is_walking);
    assert_ptr_equal(acting(stage).cue, stage_device(stage, "cross"));
    stage_wait(stage, 1);
    assert_ptr_equal(acting(stage).cue, stage_device(stage, "kneel"));
    assert_float_equal(acting(stage).feet.x, 16.5f, 0.01f);
}

TEST(a_save_in_mid_walk_is_the_same_game) {
    Stage *stage = stage_text(PLAY, (Setup){0});
    stage_wait(stage, 7);
    assert_true(acting(stage).is_walking);
    TaleState *copy = stage_reloaded(stage);
    state_settle(copy, stage->world);
    assert_true(state_hash(copy, stage->world) == state_hash(stage->state, stage->world));
}

TEST(mark_cannot_walk_through_someone_of_flesh) {
    Stage *stage = stage_text(PLAY, (Setup){0});
    stage->input = input_moving(v3(1, 0, 0), PI / 2);
    for (int i = 0; i < 4 * TICKS_PER_SECOND; i++) {
        stage_step(stage);
        assert_true(flat_distance(stage->mark->feet, acting(stage).feet) > 0.6f);
    }
}

static bool is_refused(const char *text) {
    Problems *problems = ARENA_NEW(&test_arena, Problems, 1);
    return !world_parse(&test_arena, OWN_DATA, text_of(text), true, "room", problems,
                        &(Error){0}) &&
           problems->has_error;
}

TEST(a_stranger_an_early_cue_and_half_a_memory_are_mistakes) {
    assert_false(is_refused(ROOM));
    assert_true(is_refused(ROOM "figure mei of mei cell 3 1\n"));
    assert_true(is_refused(ROOM "cue go of ivy cell 4 1\nfigure ivy of ivy cell 3 1\n"));
    assert_true(is_refused(ROOM "cue go of far cell 4 1\n"));
    assert_true(is_refused(ROOM "goal go reach far say \"Go\" recall \"Hm\"\n"));
}

static const char *remembered_after(Stage *stage, Recall *recall, float seconds) {
    for (int i = 0; i < (int)(seconds * TICKS_PER_SECOND); i++) {
        stage_step(stage);
        recall_advance(recall, stage->state, stage->world, TICK_SECONDS);
    }
    const char *text = recall_words(recall, stage->state, stage->world).text;
    return text ? text : "";
}

TEST(he_remembers_a_nudge_after_a_minute_and_the_answer_only_when_asked) {
    Stage *stage = stage_text(STUCK, (Setup){0});
    Recall recall = {0};
    stage->input.buttons = BUTTON_USE;
    assert_string_equal(remembered_after(stage, &recall, 59), "");
    stage->input.buttons = 0;
    assert_string_equal(remembered_after(stage, &recall, 2), "Hm");
    assert_string_equal(remembered_after(stage, &recall, 90), "");
    stage->input.buttons = BUTTON_USE;
    assert_string_equal(remembered_after(stage, &recall, 0.3f), "");
    assert_string_equal(remembered_after(stage, &recall, 0.6f), "Pull");
}

TEST(progress_starts_the_minute_again_but_wandering_does_not) {
    Stage *stage = stage_text(STUCK, (Setup){0});
    Recall recall = {0};
    remembered_after(stage, &recall, 40);
    stage_put(stage, stage_device(stage, "far")->position);
    assert_string_equal(remembered_after(stage, &recall, 21), "Hm");
    stage_device_state(stage, "first")->on = true;
    assert_string_equal(remembered_after(stage, &recall, 59), "");
    assert_string_equal(remembered_after(stage, &recall, 2), "Oh");
}
