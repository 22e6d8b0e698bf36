// Reading levels: what is said of mistakes and limits, and that no edit can harm a save.
#include "games/tale/rules/level/campaign.h"
#include "games/tale/rules/level/load.h"
#include "games/tale/rules/state.h"
#include "games/tale/rules/tale_rules.h"
#include "support/runs.h"
#include "support/tale_stage.h"

#include <string.h>

static const char *kept(Buffer *text) {
    const char *copy = text_copy(&test_arena, (Text){(const char *)text->data, (int)text->size});
    buffer_release(text);
    return copy;
}

static Problem first_error(const char *text) {
    Problems *problems = ARENA_NEW(&test_arena, Problems, 1);
    assert_null(
        world_parse(&test_arena, OWN_DATA, text_of(text), true, "level", problems, &(Error){0}));
    assert_true(problems->has_error);
    return problems->items[0];
}

#define HALL "level hall\nground temple\n|......\nstart here cell 0 0\n"

TEST(a_mistake_gets_its_line_column_and_cause) {
    static const struct {
        const char *text;
        int line, column;
        const char *cause;
    } MISTAKES[] = {
        {HALL "dor gate cell 2 0", 5, 1, "no \"dor\""},
        {HALL "door gate cell 2 0 when stepp", 5, 25, "stepp"},
        {HALL "door gate cell 2 0", 5, 1, "when"},
        {HALL "plate step cell 2 0\n   radius wide", 6, 11, "wide"},
        {HALL "plate step cell 2 0 radius 99", 5, 28, "6"},
        {HALL "plate step cell 2 0 colour red", 5, 21, "colour"},
        {HALL "plate step cell 2 5", 5, 1, "no ground"},
        {HALL "plate step cell 2 0\nlever step cell 3 0", 6, 7, "line 5"},
        {HALL "plate step cell 2 0\nflag up when step.thrown", 6, 14, "pressed"},
        {HALL "signal a when b\nsignal b when a", 5, 8, "itself"},
        {HALL "plate step cell 2 0\ngoal go slay step say \"Go\"", 6, 14, "a creature"},
        {HALL "hint \"Go on while mark", 5, 6, "quot"},
        {HALL "exit out cell 2 0 to hall start there", 5, 33, "there"},
        {"ground temple\n|...\nstart here cell 0 0", 1, 1, "begins with \"level\""},
        {HALL "hill at 0 0 height 3 fades 1 2", 5, 1, "only for ground island"},
        {HALL "|..#...", 5, 4, "not a cell"},
        {"level hall\nground temple\n|...\n", 1, 1, "start"},
    };
    for (int i = 0; i < COUNT_OF(MISTAKES); i++) {
        Problem problem = first_error(MISTAKES[i].text);
        print_message("%d:%d: %s\n", problem.line, problem.column, problem.message);
        assert_mentions(problem.message, MISTAKES[i].cause);
        assert_int_equal(problem.line, MISTAKES[i].line);
        assert_int_equal(problem.column, MISTAKES[i].column);
    }
}

static const char *hall_of(const char *kind, const char *rest, int count) {
    Buffer text = {0};
    buffer_print(&text, HALL "zone z cell 1 0 radius 1\n");
    for (int i = 0; i < count; i++) {
        buffer_print(&text, "%s thing_%d %s\n", kind, i, rest);
    }
    return kept(&text);
}

TEST(one_past_a_limit_is_an_error_at_that_line_and_nothing_is_dropped) {
    static const struct {
        const char *kind, *rest;
        int most;
    } LIMITS[] = {{"prowler", "cell 3 0", MAP_MAX_MONSTERS},
                  {"minotaur", "cell 3 0", LEVEL_MAX_GUARDIANS},
                  {"stone", "cell 3 0 say \"Hello\"", JOURNAL_STONES},
                  {"goal", "reach z say \"Go\"", LEVEL_MAX_LISTED},
                  {"start", "cell 3 0", LEVEL_MAX_LISTED - 1}};
    for (int i = 0; i < COUNT_OF(LIMITS); i++) {
        int most = LIMITS[i].most;
        const TaleWorld *world =
            stage_text(hall_of(LIMITS[i].kind, LIMITS[i].rest, most), (Setup){0})->world;
        const Level *level = world->levels;
        assert_int_equal(world->actor_count + world->stone_count + level->goal_count +
                             level->start_count - 1,
                         most);
        Problem problem = first_error(hall_of(LIMITS[i].kind, LIMITS[i].rest, most + 1));
        assert_int_equal(problem.line, 6 + most);
        assert_mentions(problem.message, "remove");
    }
}

TEST(spelling_makes_no_difference) {
    const char *clean = HALL "plate step cell 2 0 stays\ndoor gate cell 4 0 when step\n";
    const char *typed = "\xEF\xBB\xBF# Mine\r\nLevel Hall\r\n\r\nGROUND  temple\r\n|......\r\n"
                        "start\there cell 0 0 # west\r\nPlate Step cell 2, 0\r\n\tstays\r\n"
                        "door gate cell 4 0 when STEP";
    Text text =
        text_of_file((Bytes){(uint8_t *)text_copy(&test_arena, text_of(typed)), strlen(typed)});
    assert_int_equal(stage_text(text.start, (Setup){0})->world->hash,
                     stage_text(clean, (Setup){0})->world->hash);
}

static Scenario *loaded(Scenario wanted, const Data *data) {
    Error error = {0};
    Scenario *scenario = ARENA_NEW(&test_arena, Scenario, 1);
    *scenario = wanted;
    TALE_RULES.load(scenario, &test_arena, data, "the save", ARENA_NEW(&test_arena, Problems, 1),
                    &error);
    assert_string_equal(error.text, "");
    return scenario;
}

static Scenario *campaign_in(const Data *data) {
    Error error = {0};
    return loaded((Scenario){&TALE_RULES, campaign_gather(&test_arena, data, &error)}, data);
}

static const char *replaced(const char *text, const char *old, const char *new) {
    const char *found = strstr(text, old);
    assert_non_null(found);
    Buffer result = {0};
    buffer_print(&result, "%.*s%s%s", (int)(found - text), text, new, found + strlen(old));
    return kept(&result);
}

// The game's data under a mod in which the island has gained, lost and moved things.
static const Data *with_edited_island(void) {
    const char *text = (const char *)test_read(DATA_FOLDER "/tale/levels/ubin.txt").data;
    text = replaced(text, "prowler loner ",
                    "hatchling newcomer at 40 60 count 3\n"
                    "plate new_plate at 0 76\nprowler loner ");
    text = replaced(text, "prowler tundra at -42 -30 count 2\n", "");
    text = replaced(text, "herb herb_2 at -4 40\n", "");
    text = replaced(text, "ring    at -30 44", "ring    at -31 45");
    text = replaced(text, "last_mane   at -20 22", "last_mane   at -22 20");
    Data *data = ARENA_NEW(&test_arena, Data, 1);
    *data = *OWN_DATA;
    data->folders[data->count++] = test_folder();
    test_put(data->folders[1], "tale/levels/ubin.txt", (Bytes){(uint8_t *)text, strlen(text)});
    return data;
}

static Run *past_the_first_beacon(void) {
    Run *run = test_run(campaign_in(OWN_DATA), (Setup){1, DIFFICULTY_NORMAL});
    const TaleWorld *world = run->scenario->world;
    const Device *ring = device_named(world, "ring");
    Pilot pilot = test_pilot(run, -1);
    while (!device_state(run->state, world, ring).on) {
        assert_true(pilot_is_playing(&pilot, run));
        run_step(run, pilot_think(&pilot, run));
    }
    return run;
}

TEST(a_save_loads_and_verifies_after_its_level_is_edited) {
    Run *run = past_the_first_beacon();
    Bytes save = test_encode(run, RUN_FILE_SAVE);
    const Data *edited = with_edited_island();
    assert_int_not_equal(campaign_in(edited)->world_hash, run->scenario->world_hash);

    Error error = {0};
    RunFile *file = ARENA_NEW(&test_arena, RunFile, 1);
    assert_true(run_file_open(file, save, "save", (const Rules *[]){&TALE_RULES, NULL}, &error));
    Run *again = run_file_read(file, &test_arena, loaded(file->scenario, edited), &error);
    assert_string_equal(error.text, "");
    assert_int_equal(run_hash(again), run_hash(run));
    again->tick = 0;
    assert_true(recording_restore(again->recording, 0, again->state));
    assert_int_equal(run_verify(again), -1);
    assert_int_equal(run_hash(again), run_hash(run));
}

TEST(a_run_moves_onto_an_edited_level_by_name) {
    Run *run = past_the_first_beacon();
    Run *moved = run_move(&test_arena, run, campaign_in(with_edited_island()), &(Error){0});
    assert_non_null(moved);
    Stage was = {(TaleWorld *)run->scenario->world, run->state};
    Stage now = {(TaleWorld *)moved->scenario->world, moved->state};
    assert_at(now.state->marks->feet, was.state->marks->feet, 0);
    assert_int_equal(now.state->kills, was.state->kills);
    assert_true(stage_device_state(&now, "ring")->on && !stage_device_state(&now, "lake")->on);
    assert_int_equal(stage_actor(&now, "loner")->mode, MODE_DEAD);
    assert_int_equal(stage_actor(&now, "last_mane")->mode, MODE_DEAD);
    assert_int_equal(stage_actor(&now, "minotaur")->mode, stage_actor(&was, "minotaur")->mode);
    assert_int_equal(stage_actor(&now, "newcomer")->mode, MODE_CALM);
    test_play(moved, moved->tick + 2000);
    assert_true(stage_device_state(&now, "lake")->on);
}

TEST(the_labyrinths_map_and_its_level_have_the_same_things_by_the_same_names) {
    Text text = text_of_file(test_read(world_temple_path(OWN_DATA).text));
    const TaleWorld *map = loaded((Scenario){&TALE_RULES, text}, OWN_DATA)->world;
    const TaleWorld *level = stage_world();
    assert_int_equal(map->actor_count, level->actor_count);
    assert_int_equal(map->device_count, level->device_count);
    for (int i = 0; i < map->actor_count; i++) {
        assert_int_equal(map->spawns[i].key, level->spawns[i].key);
        assert_int_equal(map->spawns[i].kind, level->spawns[i].kind);
        assert_at(map->spawns[i].post.feet, level->spawns[i].post.feet, 0);
    }
    for (int i = 0; i < map->device_count; i++) {
        assert_int_equal(map->devices[i].key, level->devices[i].key);
        assert_at(map->devices[i].position, level->devices[i].position, 0);
    }
}
