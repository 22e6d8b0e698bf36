// Saves and replays as files: from strangers, from other releases, and cut off while being written.
#include "engine/core/random.h"
#include "engine/store/shelf.h"
#include "support/runs.h"

#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static const char CORRIDOR[] = "%%%%%%%%%%\n%P..o...G%\n%.%%%%%%.%\n%........%\n%%%%%%%%%%\n";

static Run *short_run(void) {
    Run *run = test_run(test_dungeon(text_of(CORRIDOR)), (Setup){.seed = 1});
    test_play(run, 170);
    return run;
}

static void assert_refused(Bytes file, const Scenario *scenario, const char *cause) {
    Error error = {0};
    assert_null(test_decode(file, scenario, &error));
    assert_mentions(error.text, cause);
}

TEST(a_file_cut_off_anywhere_or_altered_anywhere_is_refused) {
    Run *run = short_run();
    Bytes file = test_encode(run, RUN_FILE_SAVE);
    RunFile *opened = ARENA_NEW(&test_arena, RunFile, 1);
    const Rules *games[] = {run->scenario->rules, NULL};
    for (size_t i = 0; i < file.size; i++) {
        Error cut = {0};
        Error altered = {0};
        assert_false(run_file_open(opened, (Bytes){file.data, i}, "file", games, &cut));
        assert_mentions(cut.text, i < 8 ? "is not a Clew save" : "cut short");
        file.data[i] ^= 1;
        assert_false(run_file_open(opened, file, "file", games, &altered));
        assert_true(i < 12 || strstr(altered.text, "altered"));
        file.data[i] ^= 1;
    }
    assert_true(run_file_open(opened, file, "file", games, &(Error){0}));
}

TEST(a_newer_file_says_that_it_is_newer) {
    Run *run = short_run();
    Bytes file = test_encode(run, RUN_FILE_SAVE);
    file.data[8] = RUN_FILE_VERSION + 1;
    assert_refused(file, run->scenario, "newer version");
    recording_chapter(run->recording, 0)->version++;
    assert_refused(test_encode(run, RUN_FILE_SAVE), run->scenario, "newer version");
}

TEST(counts_that_do_not_add_up_are_refused_even_with_a_right_checksum) {
    Run *run = short_run();
    Bytes file = test_encode(run, RUN_FILE_SAVE);
    RunFile *opened = ARENA_NEW(&test_arena, RunFile, 1);
    run_file_open(opened, file, "file", (const Rules *[]){run->scenario->rules, NULL}, &(Error){0});
    // The count of chapters; then the first one's first tick, its ticks, its snapshot's size, its
    // players, and the length of its first stream.
    static const size_t OFFSETS[] = {1, 5, 9, 25, 33, 37};
    for (int i = 0; i < 2 * COUNT_OF(OFFSETS); i++) {
        uint8_t *byte = &file.data[opened->rest.offset + OFFSETS[i / 2] + 3 * (size_t)(i % 2)];
        ++*byte;
        test_reseal(file);
        assert_refused(file, run->scenario, "is damaged");
        --*byte;
    }
    test_reseal(file);
    assert_non_null(test_decode(file, run->scenario, &(Error){0}));
}

// A game that gains a field, the way that docs/formats.md describes.
typedef struct {
    int distance;
    int jumps; // since version 2
} Toy;

static size_t toy_size(const void *world) {
    (void)world;
    return sizeof(Toy);
}

static void toy_step(void *state, const void *world, void *scratch, const Input inputs[MAX_PLAYERS],
                     Events *events) {
    (void)world, (void)scratch;
    events->count = 0;
    ((Toy *)state)->distance += inputs[0].forward;
    ((Toy *)state)->jumps += inputs[0].buttons == BUTTON_JUMP;
}

static void toy_visit_1(Serial *serial, void *state, const void *world) {
    (void)world;
    serial_int(serial, &((Toy *)state)->distance, 0, 1000000);
}

static void toy_visit_2(Serial *serial, void *state, const void *world) {
    if (serial_has(serial, 2)) {
        serial_int(serial, &((Toy *)state)->jumps, 0, 1000000);
    }
    toy_visit_1(serial, state, world);
}

static void toy_track_1(Track *track, void *state, const void *world) {
    (void)world;
    track_int(track, &((Toy *)state)->distance, 0, 1000000);
}

static void toy_track_2(Track *track, void *state, const void *world) {
    toy_track_1(track, state, world);
    if (track->version >= 2) {
        track_int(track, &((Toy *)state)->jumps, 0, 1000000);
    }
}

static void toy_settle(void *state, const void *world) {
    (void)state, (void)world;
}

static Summary toy_summarise(const void *state, const void *world) {
    (void)state, (void)world;
    return (Summary){0};
}

static void jump_along(Run *run, int ticks) {
    run_cut(run);
    for (int i = 0; i < ticks; i++) {
        run_step(run, (Input){.forward = 3, .buttons = BUTTON_JUMP});
    }
}

TEST(a_field_can_be_added_without_breaking_old_files) {
    Rules old = {"toy",
                 1,
                 1,
                 1,
                 .state_size = toy_size,
                 .step = toy_step,
                 .visit = toy_visit_1,
                 .settle = toy_settle,
                 .track = toy_track_1,
                 .summarise = toy_summarise};
    Rules new = old;
    new.version = 2;
    new.visit = toy_visit_2;
    new.track = toy_track_2;
    Scenario then = {&old, text_of("")};
    Scenario now = {&new, text_of("")};
    Run *run = run_new(&test_arena, &then);
    jump_along(run, 1000);
    Bytes old_file = test_encode(run, RUN_FILE_SAVE);

    run = test_decode(old_file, &now, &(Error){0});
    assert_non_null(run);
    assert_true(run_seek(run, 0));
    assert_int_equal(run_verify(run), -1);

    run = test_decode(old_file, &now, &(Error){0});
    assert_memory_equal(run->state, (&(Toy){3000, 0}), sizeof(Toy));
    jump_along(run, 50);
    Bytes mixed = test_encode(run, RUN_FILE_SAVE);
    run = test_decode(mixed, &now, &(Error){0});
    assert_memory_equal(run->state, (&(Toy){3150, 50}), sizeof(Toy));
    run_trace(run, 500);
    assert_int_equal(((Toy *)run->state)->distance, 1500);
    assert_refused(mixed, &then, "newer version");
}

static void save_forever(const char *folder, Run *runs[2], int ready) {
    Shelf *shelf = shelf_new(&test_arena, folder);
    Label *label = ARENA_NEW(&test_arena, Label, 1);
    label->has_picture = true;
    if (write(ready, "", 1) == 1) {
        for (int turn = 0;; turn++) {
            shelf_put(shelf, "slot.save", runs[turn % 2], label);
        }
    }
    _exit(1);
}

TEST(a_kill_at_any_moment_of_saving_leaves_the_old_file_or_the_new) {
    Error error = {0};
    const char *folder = folder_temporary(&test_arena, &error);
    Run *runs[2] = {short_run(), short_run()};
    test_play(runs[1], 220);
    Shelf *shelf = shelf_new(&test_arena, folder);
    shelf_put(shelf, "slot.save", runs[0], ARENA_NEW(&test_arena, Label, 1));
    shelf_finish(shelf);
    Path path = shelf_path(shelf, RUN_FILE_SAVE, "slot.save");
    Random random = {4};
    for (int kills = 0; kills < 200; kills++) {
        int ready[2];
        assert_int_equal(pipe(ready), 0);
        pid_t saver = fork();
        if (saver == 0) {
            save_forever(folder, runs, ready[1]);
        }
        assert_int_equal(read(ready[0], &(char){0}, 1), 1);
        nanosleep(&(struct timespec){0, random_below(&random, 8000000)}, NULL);
        kill(saver, SIGKILL);
        waitpid(saver, NULL, 0);
        close(ready[0]);
        close(ready[1]);
        Run *found = test_decode(test_read(path.text), runs[0]->scenario, &error);
        assert_string_equal(error.text, "");
        assert_true(run_hash(found) == run_hash(runs[0]) || run_hash(found) == run_hash(runs[1]));
    }
    assert_int_equal(
        folder_list(&test_arena, shelf_path(shelf, RUN_FILE_SAVE, "").text, "slot.save.d", "")
            .count,
        0);
}

TEST(a_damaged_save_is_reported_and_kept_when_its_slot_is_used_again) {
    const char *folder = folder_temporary(&test_arena, &(Error){0});
    Shelf *shelf = shelf_new(&test_arena, folder);
    Path path = shelf_path(shelf, RUN_FILE_SAVE, "slot.save");
    folder_make(shelf_path(shelf, RUN_FILE_SAVE, "").text);
    assert_true(file_write(path.text, "ClewSave and no more", 20, &(Error){0}));
    shelf_put(shelf, "slot.save", short_run(), ARENA_NEW(&test_arena, Label, 1));
    shelf_finish(shelf);
    ShelfResult news = shelf_take_result(shelf);
    assert_true(news.saved);
    assert_mentions(news.error.text, "slot.save.damaged");
    assert_string_equal(test_read(path_format("%s.damaged", path.text).text).data,
                        "ClewSave and no more");
    assert_true(run_file_is_sound(test_read(path.text), path.text, &(Error){0}));
}

// Root may write anywhere, so the attempt is made by a process that has given that up.
TEST(a_read_only_folder_gives_a_message_and_keeps_the_old_save) {
    const char *folder = folder_temporary(&test_arena, &(Error){0});
    Shelf *shelf = shelf_new(&test_arena, folder);
    Label *label = ARENA_NEW(&test_arena, Label, 1);
    Run *run = short_run();
    shelf_put(shelf, "slot.save", run, label);
    shelf_finish(shelf);
    shelf_take_result(shelf);
    Path saves = shelf_path(shelf, RUN_FILE_SAVE, "");
    Bytes old = test_read(shelf_path(shelf, RUN_FILE_SAVE, "slot.save").text);
    chmod(folder, 0755);
    chmod(saves.text, 0555);
    pid_t saver = fork();
    if (saver == 0) {
        const uid_t nobody = 65534;
        bool humble = getuid() != 0 || setuid(nobody) == 0;
        run_step(run, (Input){0});
        shelf_put(shelf, "slot.save", run, label);
        shelf_finish(shelf);
        ShelfResult news = shelf_take_result(shelf);
        _exit(!humble || news.saved || !strstr(news.error.text, "Permission denied"));
    }
    int status = -1;
    waitpid(saver, &status, 0);
    chmod(saves.text, 0755);
    assert_int_equal(status, 0);
    assert_memory_equal(test_read(shelf_path(shelf, RUN_FILE_SAVE, "slot.save").text).data,
                        old.data, old.size);
}
