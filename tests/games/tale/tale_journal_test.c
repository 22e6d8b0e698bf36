// The journal stones, and the endings that they open.
#include "games/tale/bot/bot.h"
#include "games/tale/rules/settle.h"
#include "games/tale/rules/story/journal.h"
#include "support/tale_progress.h"

enum { ISLAND_STONES = 4 };
static const float READING_RANGE = 4.5f;

static void stand_before(Stage *stage, int index, float distance) {
    const Device *stone = journal_stone(stage->world, index);
    stage->state->level = stone->level;
    stage_put(stage, vec3_along(stone->position, direction_of(stone->yaw, 0), distance));
    stage_aim(stage, stone->position);
    stage_step(stage);
}

// The index that the reading gave, or -1 if there was none.
static int press_use(Stage *stage) {
    stage_press(stage, BUTTON_USE);
    for (int i = 0; i < stage->events.count; i++) {
        if (stage->events.items[i].kind == EVENT_STONE_READ) {
            return stage->events.items[i].amount;
        }
    }
    return -1;
}

TEST(each_of_the_seven_can_be_read_from_its_front_again_and_again_and_counts_once) {
    Stage *stage = stage_island(DIFFICULTY_NORMAL);
    assert_int_equal(stage->world->stone_count, JOURNAL_STONES);
    for (int i = 0; i < JOURNAL_STONES; i++) {
        const Device *stone = journal_stone(stage->world, i);
        assert_string_equal(stage->world->levels[stone->level].name,
                            i < ISLAND_STONES ? "island" : "temple");
        assert_int_equal(progress_pages_left_inside(stage), int_min(3, JOURNAL_STONES - i));
        stand_before(stage, i, READING_RANGE + 0.2f);
        assert_int_equal(press_use(stage), -1);
        for (int reading = 0; reading < 2; reading++) {
            stand_before(stage, i, 1.5f);
            assert_ptr_equal(device_to_use(stage->mark, stage->state, stage->world), stone);
            assert_int_equal(press_use(stage), i);
            assert_int_equal(journal_pages_read(stage->state, stage->world), i + 1);
        }
    }
    assert_int_equal(progress_pages_left_inside(stage), 0);
}

TEST(what_mark_has_read_outlives_him) {
    Stage *stage = stage_island(DIFFICULTY_NORMAL);
    stand_before(stage, 1, 1.5f);
    press_use(stage);
    stage->mark->health = 0;
    stage_await(stage, EVENT_MARK_DIED, 1);
    stage_command(stage, COMMAND_CONTINUE, 0);
    assert_int_equal(progress_pages(stage_reloaded(stage), stage->world), 1 << 1);
}

TEST(in_a_players_temple_the_first_seven_that_can_be_reached_count) {
    Stage *stage = stage_temple("?-M??T\n--???X\n-????\n");
    assert_int_equal(stage->world->stone_count, JOURNAL_STONES);
    assert_true(
        cell_equals(temple_cell_at(journal_stone(stage->world, 0)->position), (Cell){3, 0}));
    assert_true(
        cell_equals(temple_cell_at(journal_stone(stage->world, 6)->position), (Cell){2, 2}));

    stage = stage_temple("M?TX");
    progress_set_pages(stage, (1 << JOURNAL_STONES) - 1);
    state_settle(stage->state, stage->world);
    assert_int_equal(journal_pages_read(stage->state, stage->world), 1);
}

TEST(mercy_takes_any_four_stones_and_shatter_all_seven_and_no_other_choice_is_heard) {
    static const int SCENES[ENDING_COUNT] = {SCENE_ENDING, SCENE_LEAVE, SCENE_REVERSE, SCENE_MERCY,
                                             SCENE_SHATTER};
    Stage *stage = stage_island(DIFFICULTY_NORMAL);
    TaleState *state = stage->state;
    for (int stones = 0; stones < 1 << JOURNAL_STONES; stones++) {
        int found = __builtin_popcount((unsigned)stones);
        const bool offered[ENDING_COUNT] = {false, true, true, found >= 4, found == 7};
        for (Ending ending = ENDING_NONE; ending < ENDING_COUNT; ending++) {
            progress_set_pages(stage, stones);
            state->phase = PHASE_SCENE;
            state->scene = SCENE_ENDING;
            state->ending = ENDING_NONE;
            assert_int_equal(journal_offers(state, stage->world, ending), offered[ending]);
            stage_command(stage, COMMAND_CHOOSE, (int)ending);
            assert_int_equal(state->scene, offered[ending] ? SCENES[ending] : SCENE_ENDING);
            stage_command(stage, COMMAND_CONTINUE, 0);
            assert_int_equal(state->phase, offered[ending] ? PHASE_ENDED : PHASE_SCENE);
            assert_int_equal(state->ending, offered[ending] ? ending : ENDING_NONE);
        }
    }
}

TEST(stones_left_in_the_temple_cost_only_shatter_and_the_islands_can_be_read_last) {
    Stage *stage = stage_island(DIFFICULTY_NORMAL);
    progress_take_balm(stage);
    stage->minotaur->mode = MODE_DEAD;
    state_settle(stage->state, stage->world);
    Bot bot;
    bot_begin(&bot, &test_arena, stage->world, stage->state, (BotPlan){ENDING_SHATTER});
    assert_int_equal(bot_play(&bot, stage->state, stage->world), OUTCOME_WIN);
    assert_int_equal(stage->state->ending, ENDING_MERCY);
}
