// A map's proof: its lines, what it is bound to, and how it is made, sent and watched.
#include "editor/screens/entry.h"
#include "engine/core/random.h"
#include "engine/maze/proof_lines.h"
#include "games/dungeon/game.h"
#include "shell/games.h"
#include "shell/launch.h"
#include "shell/maps/proving.h"
#include "shell/maps/standings.h"
#include "shell/page/link.h"
#include "shell/scenarios.h"
#include "shell/screens/screens.h"
#include "support/app_kit.h"
#include "support/runs.h"

#include <string.h>

static const char ROOM[] = "level room title \"The Room\"\n"
                           "ground temple\n|-----\n|-   -\n|-- --\n|-   -\n|-   -\n|-----\n"
                           "start porch cell 2 4 facing north\n"
                           "power thread thread\n"
                           "plate step cell 1 4\n"
                           "door gate cell 2 2 when step seconds 0.4\n"
                           "exit out cell 2 1 wall north door\n"
                           "goal leave use out say \"Leave\"\n"
                           "solution leave go cell 2 3, tie, go step, pull, until gate, "
                           "go cell 2 1, use out\n";
static const char MAZE[] = "# A tip\ntitle = Maze\npar = 20\nhero.speed = 6\n3,0,0,1\n10,10,0,1\n";

static Text keep(Buffer *buffer) {
    Text text = {(const char *)buffer->data, (int)buffer->size};
    text.start = text_copy(&test_arena, text);
    buffer_release(buffer);
    return text;
}

static Run *won(const char *map, Setup setup) {
    Scenario *scenario = ARENA_NEW(&test_arena, Scenario, 1);
    *scenario = (Scenario){games_for_map(own_map_kind(text_of(map)))->rules, text_of(map),
                           SCENARIO_OWN_MAP};
    assert_true(scenario_load(scenario, &test_arena, "map", &(Error){0}));
    Run *run = test_run(scenario, setup);
    assert_int_equal(test_play(run, -1), OUTCOME_WIN);
    return run;
}

static Text proven(const char *map) {
    Buffer text = {0};
    assert_true(map_write_proven(&text, text_of(map), won(map, (Setup){7, DIFFICULTY_HARD})));
    return keep(&text);
}

static Text changed(Text map, const char *from, const char *to) {
    const char *place = strstr(map.start, from);
    assert_non_null(place);
    Buffer text = {0};
    buffer_print(&text, "%.*s%s%s", (int)(place - map.start), map.start, to, place + strlen(from));
    return keep(&text);
}

static ProofVerdict verdict_on(Text map) {
    Proving proving = {0};
    proving_begin(&proving, map);
    ProofVerdict verdict = proving_finish(&proving);
    proving_release(&proving);
    return verdict;
}

TEST(a_win_of_either_game_is_a_proof_but_not_one_in_god_mode_or_half_played) {
    assert_int_equal(verdict_on(text_of(ROOM)), PROOF_NONE);
    assert_int_equal(verdict_on(proven(ROOM)), PROOF_WINS);
    assert_int_equal(verdict_on(proven(MAZE)), PROOF_WINS);
    Buffer text = {0};
    assert_false(map_write_proven(&text, text_of(MAZE), won(MAZE, (Setup){.god = true})));
    Run *run = won(ROOM, (Setup){1});
    run_rewind(run, 60);
    assert_false(map_write_proven(&text, text_of(ROOM), run));
    assert_int_equal(text.size, 0);
}

TEST(a_run_that_was_rewound_and_played_on_is_a_proof) {
    Run *run = won(MAZE, (Setup){.seed = 1, .players = 2});
    run_rewind(run, 20);
    assert_true(run->rewound);
    assert_int_equal(test_play(run, -1), OUTCOME_WIN);
    Buffer text = {0};
    assert_true(map_write_proven(&text, text_of(MAZE), run));
    assert_int_equal(verdict_on(keep(&text)), PROOF_WINS);
}

TEST(words_and_spelling_leave_a_proof_good_and_any_other_change_asks_for_a_new_one) {
    Text room = proven(ROOM);
    Text maze = proven(MAZE);
    const Text harmless[] = {changed(room, "The Room", "Another"),
                             changed(room, "\"Leave\"", "\"Go\" # a comment"),
                             changed(room, "plate step cell 1 4\n", "PLATE step\r\n  cell 1, 4\n"),
                             changed(room, "solution", "# solution"),
                             changed(maze, "title = Maze", "title = Other\nauthor = Ann"),
                             changed(maze, "A tip", "Hurry"),
                             changed(maze, "par = 20", "par = 5"),
                             changed(maze, "3,0,0,1\n10,10,0,1", "3;0;0;1\r\n10;10;0;1\r\n")};
    for (int i = 0; i < COUNT_OF(harmless); i++) {
        assert_int_equal(verdict_on(harmless[i]), PROOF_WINS);
    }
    const Text harmful[] = {changed(room, "cell 1 4", "cell 3 4"),
                            changed(room, "cell 1 4", "cell 1.01 4"), // it would still win
                            changed(room, "|-   -", "|-  --"),
                            changed(maze, "speed = 6", "speed = 7"),
                            changed(maze, "10,10,0", "10,0,0")};
    for (int i = 0; i < COUNT_OF(harmful); i++) {
        assert_int_equal(verdict_on(harmful[i]), PROOF_STALE);
    }
}

// As a later release's rules may leave it.
TEST(a_proof_with_the_right_fingerprint_must_still_win) {
    Proof proof;
    assert_int_equal(map_read_proof(&proof, &test_arena, proven(ROOM)), PROOF_UNDECIDED);
    Text moved = changed(text_of(ROOM), "cell 1 4", "cell 3 4");
    proof.fingerprint = map_fingerprint(moved);
    Buffer text = {0};
    buffer_append(&text, moved.start, (size_t)moved.length);
    proof_write(&proof, &text);
    assert_int_equal(verdict_on(keep(&text)), PROOF_FAILS);
}

TEST(a_damaged_proof_is_told_so_and_a_spreadsheets_padding_is_no_damage) {
    Text maze = proven(MAZE);
    assert_int_equal(verdict_on(changed(maze, "#proof A", "#proof B")), PROOF_DAMAGED);
    assert_int_equal(verdict_on((Text){maze.start, maze.length - 4}), PROOF_DAMAGED);
    assert_true(own_map_can_read((Text){maze.start, maze.length - 4}, "map", &(Error){0}));
    Buffer text = {0};
    Text lines = proof_lines_cut(&maze);
    buffer_append(&text, maze.start, (size_t)maze.length);
    for (Text line; text_next_line(&lines, &line);) {
        buffer_print(&text, "\"%.*s\",,,\r\n,,,\r\n", line.length, line.start);
    }
    assert_int_equal(verdict_on(keep(&text)), PROOF_WINS);
}

static Proof blank_proof(int ticks) {
    return (Proof){.ticks = ticks,
                   .inputs = arena_alloc(&test_arena, (size_t)ticks, sizeof(Input[MAX_PLAYERS]))};
}

static Text assert_read_back(const Proof *proof, const char *map) {
    Buffer text = {0};
    buffer_print(&text, "%s", map);
    proof_write(proof, &text);
    Text whole = keep(&text);
    Text rest = whole;
    Proof read;
    assert_true(proof_read(&read, &test_arena, proof_lines_cut(&rest)));
    assert_int_equal(read.ticks, proof->ticks);
    assert_memory_equal(read.inputs, proof->inputs, (size_t)read.ticks * sizeof *read.inputs);
    return whole;
}

TEST(any_inputs_are_read_back_as_they_were) {
    Random random = {1};
    for (int ticks = 1; ticks < 300; ticks += 7) {
        Proof proof = blank_proof(ticks);
        proof.setup.players = MAX_PLAYERS;
        for (int i = 0; i < ticks * MAX_PLAYERS; i++) {
            int any = random_below(&random, 1 << 16);
            proof.inputs[i / 2][i % 2] = (Input){(int8_t)any,        (int8_t)(any >> 8),
                                                 (int16_t)any,       (int16_t)(i / 2 % 2 << 15),
                                                 (uint8_t)(any / 3), (uint8_t)(any >> 9),
                                                 (uint8_t)(any / 7)};
        }
        assert_read_back(&proof, "");
    }
}

// Sweeps of up to 40 counts a tick, with a tremor, for two thirds of the time.
TEST(a_link_carries_a_room_and_two_minutes_of_the_mouse_in_8000_letters) {
    const float count = 0.11f * DEGREES;
    Proof proof = blank_proof(120 * TICKS_PER_SECOND);
    Random random = {1};
    Input input = {0};
    float yaw = 0, pitch = 0, sweep = 0;
    for (int tick = 0; tick < proof.ticks; tick++) {
        if (tick % 30 == 0) {
            sweep = tick % 90 ? random_between(&random, -40, 40) : 0;
            input.forward = (int8_t)(127 * random_below(&random, 2));
            input.buttons = (uint8_t)(random_below(&random, 4) == 0 ? BUTTON_FIRE : 0);
        }
        float pace = sweep * sinf(PI * (float)(tick % 30) / 30);
        yaw += count * roundf(pace * random_between(&random, 0.7f, 1.3f));
        pitch += count * roundf(pace * random_between(&random, -0.15f, 0.15f));
        input.yaw = input_quantise(yaw);
        input.pitch = input_quantise(pitch);
        proof.inputs[tick][0] = input;
    }
    Text map = assert_read_back(&proof, ROOM);
    static char text[HOST_LINK_SIZE];
    Link link;
    assert_true(link_write(text, (Link){map}));
    assert_between(strlen(text), 1000, 8000);
    assert_true(link_read(&link, &test_arena, text));
    assert_string_equal(link.map.start, map.start);

    text[strlen(text) / 2] = '\0'; // by a chat's limit
    assert_true(link_read(&link, &test_arena, text));
    assert_int_equal(verdict_on(link.map), PROOF_DAMAGED);
    assert_memory_equal(link.map.start, ROOM, strlen(ROOM));
}

static Editor *win_in_editor(App *app, const char *map) {
    EDITOR.start(app->shell, test_text_file(map));
    test_press(app, KEY_PAD_START);
    for (int i = 0; i < 200 && runs_session(app->runs); i++) {
        test_press(app, KEY_W);
    }
    assert_mentions(notice_text(app->notice), "You won");
    return editor_of(app->stack);
}

TEST(a_test_run_becomes_the_proof_until_the_map_is_changed) {
    App *app = test_app_in_menu(NULL);
    Editor *editor = win_in_editor(app, "3,1,0\n");
    test_press(app, KEY_NONE);
    assert_int_equal(editor->proof.proving.verdict, PROOF_WINS);
    assert_true(draft_is_unsaved(editor->draft));
    draft_put(editor->draft, (Cell){2, 0}, PIECE_GEM);
    draft_commit(editor->draft);
    test_press(app, KEY_NONE);
    assert_int_equal(editor->proof.proving.verdict, PROOF_STALE);
    draft_undo(editor->draft);
    test_press(app, KEY_NONE);
    assert_int_equal(editor->proof.proving.verdict, PROOF_WINS);
}

TEST(a_test_run_in_god_mode_is_no_proof) {
    App *app = test_app_in_menu(NULL);
    app->shell->god = true;
    assert_int_equal(win_in_editor(app, "3,1,0\n")->draft->proof.size, 0);
}

TEST(a_stuck_player_watches_the_proof_and_goes_on_from_where_he_was) {
    App *app = test_app_in_menu(&DUNGEON);
    launch_new(app->shell,
               (LevelChoice){SCENARIO_OWN_MAP, .map = test_text_file(proven(MAZE).start)});
    test_press(app, KEY_NONE);
    test_press(app, KEY_ESCAPE);
    uint64_t stuck = run_hash(runs_current(app->runs));
    assert_true(runs_has_proof(app->runs));
    launch_proof(app->shell);
    for (int i = 0; i < 200 && run_summary(runs_current(app->runs)).outcome != OUTCOME_WIN; i++) {
        test_press(app, KEY_UP);
    }
    assert_int_equal(run_summary(runs_current(app->runs)).outcome, OUTCOME_WIN);
    test_press(app, KEY_ESCAPE);
    assert_ptr_equal(stack_top(app->stack), &SCREEN_PAUSE);
    assert_true(run_hash(runs_current(app->runs)) == stuck && runs_can_save(app->runs));
    assert_int_equal(app->profile->scores.count, 0);
}

TEST(a_level_is_listed_by_its_title_and_shown_as_proven_once_its_proof_has_been_played) {
    App *app = test_app_in_menu(NULL);
    const char *folder = test_folder();
    const Text texts[] = {proven(ROOM), changed(proven(ROOM), "cell 1 4", "cell 3 4")};
    test_put(folder, "1.txt", (Bytes){(uint8_t *)texts[0].start, (size_t)texts[0].length});
    test_put(folder, "2.txt", (Bytes){(uint8_t *)texts[1].start, (size_t)texts[1].length});
    OwnMaps maps = own_maps_list(&test_arena, folder, MAP_TEMPLE);
    assert_int_equal(maps.count, 2);
    assert_string_equal(maps.items->title, "The Room");
    Standings *standings = standings_new(&test_arena, maps, app->profile);
    assert_int_equal(standings_wait(standings, 0)->proof.verdict, PROOF_UNDECIDED);
    assert_true(standings_prove(standings, 0, true) && standings_prove(standings, 1, true));
    assert_int_equal(standings_wait(standings, 0)->proof.verdict, PROOF_WINS);
    assert_int_equal(standings_wait(standings, 1)->proof.verdict, PROOF_STALE);
    assert_string_equal(standings_wait(standings, 0)->board.key,
                        standings_wait(standings, 1)->board.key);
}
