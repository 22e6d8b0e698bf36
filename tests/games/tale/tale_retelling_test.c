// After `reverse`, a new game knows; and in either telling, all that is said can be read.
#include "games/tale/rules/devices/device.h"
#include "games/tale/screens/retelling.h"
#include "games/tale/screens/screens.h"
#include "support/app_kit.h"

#include <string.h>

enum { WALKED_TICKS = 10 * TICKS_PER_SECOND };

// On the beach, after so many ticks of the prologue.
static Run *begin(App *app, uint64_t seed, int lingering) {
    assert_true(runs_begin(app->runs, &TALE, (LevelChoice){0}, (Setup){seed}, app->error));
    Run *run = runs_current(app->runs);
    for (int tick = 0; tick < lingering + 2; tick++) {
        run_step(run, (Input){.command = tick < lingering ? COMMAND_NONE : COMMAND_CONTINUE});
    }
    return run;
}

// He walks in a circle, and the game is then cut short with that ending. Gives where he was in each
// tick.
static const Vec3 *finish(App *app, uint64_t seed, Ending ending) {
    Run *run = begin(app, seed, 700);
    TaleState *state = run->state;
    Vec3 *way = ARENA_NEW(&test_arena, Vec3, WALKED_TICKS + 1);
    while (state->play_ticks < WALKED_TICKS) {
        run_step(run, (Input){.forward = 80, .yaw = (int16_t)(100 * state->play_ticks - 30000)});
        way[state->play_ticks] = state->marks->feet;
    }
    state->ending = ending;
    state->phase = PHASE_ENDED;
    runs_conclude(app->runs);
    shelf_finish(app->profile->shelf);
    return way;
}

static bool her_name_is_ivy(App *app) {
    retelling_choose_words(app->shell);
    return strstr(ui_word(app->ui, "journal.1").start, "Her name is Ivy") != NULL;
}

TEST(only_the_game_after_reverse_has_marks_words) {
    App *app = test_app_in_menu(&TALE);
    begin(app, 1, 0);
    assert_false(her_name_is_ivy(app));
    finish(app, 1, ENDING_REVERSE);
    assert_false(her_name_is_ivy(app));
    begin(app, 2, 0);
    assert_true(her_name_is_ivy(app));
    for (int page = 1; page <= JOURNAL_STONES; page++) {
        assert_non_null(
            language_find(app->ui->language, path_format("journal.%d.again", page).text));
    }
    finish(app, 2, ENDING_LEAVE);
    begin(app, 3, 0);
    assert_false(her_name_is_ivy(app));
    assert_null(retelling_open_earlier(app->shell, &test_arena));
}

TEST(his_earlier_self_walks_the_same_way_a_second_ahead_until_that_game_ended) {
    App *app = test_app_in_menu(&TALE);
    const Vec3 *way = finish(app, 1, ENDING_REVERSE);
    Run *run = begin(app, 2, 0);
    const TaleState *state = run->state;
    Run *earlier = retelling_open_earlier(app->shell, &test_arena);
    assert_non_null(earlier);
    while (state->play_ticks < WALKED_TICKS) {
        run_step(run, (Input){0});
        const Mark *self = retelling_follow(earlier, state);
        int then = state->play_ticks + TICKS_PER_SECOND;
        if (state->play_ticks > 10 && then < WALKED_TICKS) {
            assert_non_null(self);
            assert_near(flat_distance(self->feet, way[then]), 0, 0.3f);
        }
    }
    assert_null(retelling_follow(earlier, state));
}

static Text text_for(App *app, const char *key) {
    const Entry *entry = language_find(app->ui->language, key);
    if (!entry) {
        fail_msg("%s has no text", key);
    }
    return entry ? entry->value : text_of("");
}

TEST(every_line_and_memory_has_a_text_and_the_time_to_read_it) {
    const float letters_per_second = 20;
    App *app = test_app_in_menu(&TALE);
    const TaleWorld *world = begin(app, 1, 0)->scenario->world;
    for (const Level *level = world->levels; level < world->levels + world->level_count; level++) {
        EACH_DEVICE(line, world, level) {
            if (line->kind == &SPEECH) {
                text_for(app, path_format("speaker.%s", line->prompt.text).text);
                assert_between(text_for(app, line->writing.text).length, 1,
                               letters_per_second * line->seconds);
            }
        }
        for (const Goal *goal = level->goals; goal < level->goals + level->goal_count; goal++) {
            for (int i = 0; i < 2 && goal->recalled[i].text; i++) {
                assert_between(text_for(app, goal->recalled[i].text).length, 1, 220);
            }
        }
    }
}
