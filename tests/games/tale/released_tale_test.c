// Saves and replays of Tale of Time from the first release, in each of its places.
#include "games/tale/rules/story/journal.h"

#include "support/runs.h"

#include <stdio.h>
#include <string.h>

#define RELEASED DATA_FOLDER "/../tests/released/1/"

// The figures are those that the release printed.
typedef struct {
    const char *path, *place;
    int ticks, health, kills, stones;
} Stored;

static void assert_is(const Run *run, Stored stored) {
    Summary summary = run_summary(run);
    assert_int_equal(run->tick, stored.ticks);
    assert_int_equal(summary_stat(summary, "health"), stored.health);
    assert_int_equal(summary_stat(summary, "kills"), stored.kills);
    assert_string_equal(summary.place, stored.place);
    assert_int_equal(journal_pages_read(run->state, run->scenario->world), stored.stones);
}

TEST(a_save_in_each_place_opens_whole_and_is_won_from) {
    static const Stored SAVES[] = {{RELEASED "own-temple.save", "temple", 1691, 100, 4, 0},
                                   {RELEASED "tale-at-85.save", "cave", 38533, 100, 210, 7},
                                   {RELEASED "tale-at-45.save", "temple", 20400, 100, 91, 6},
                                   {RELEASED "tale-at-08.save", "island", 3626, 100, 7, 2}};
    for (int i = 0; i < (SANITIZED ? 2 : COUNT_OF(SAVES)); i++) {
        Run *run = test_open_run(SAVES[i].path, RUN_FILE_SAVE);
        assert_is(run, SAVES[i]);
        run_cut(run);
        assert_int_equal(test_play(run, -1), OUTCOME_WIN);
    }
}

static const Stored REPLAYS[] = {{RELEASED "own-temple.replay", "temple", 3383, 100, 10, 0},
                                 {RELEASED "tale-whole.replay", "cave", 45334, 57, 242, 7}};

static Run *at_its_start(const char *path) {
    Run *run = test_open_run(path, RUN_FILE_REPLAY);
    run->tick = 0;
    assert_true(recording_restore(run->recording, 0, run->state));
    return run;
}

TEST(the_inputs_of_a_replay_lead_to_the_same_end) {
    for (int i = 0; i < COUNT_OF(REPLAYS); i++) {
        Run *run = at_its_start(REPLAYS[i].path);
        assert_int_equal(run_verify(run), -1);
        assert_is(run, REPLAYS[i]);
        assert_int_equal(run_summary(run).outcome, OUTCOME_WIN);
    }
}

TEST(a_replay_is_shown_in_each_of_its_levels) {
    const Stored whole = REPLAYS[1];
    Run *shown = at_its_start(whole.path);
    const TaleWorld *world = shown->scenario->world;
    const TaleState *state = shown->state;
    char places[64] = "";
    for (int tick = 0, level = NO_LEVEL; tick <= whole.ticks; tick += SANITIZED ? 97 : 7) {
        run_show(shown, tick);
        Place place = state_place(state, world);
        assert_true(place_room(&place, state->marks->feet) > 0);
        if (state->level != level) {
            level = state->level;
            snprintf(places + strlen(places), sizeof places - strlen(places), "%s ",
                     world->levels[level].name);
        }
    }
    assert_string_equal(places, "island temple island cave ");
    run_show(shown, whole.ticks);
    assert_is(shown, whole);
}
