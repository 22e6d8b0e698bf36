// Backups: what goes in, what is merged, and what is refused.
#include "engine/core/serial.h"
#include "engine/store/backup.h"
#include "support/testing.h"

#include <string.h>
#include <unistd.h>

static void put(const char *folder, const char *path, const char *text) {
    for (const char *slash = path; (slash = strchr(slash, '/')); slash++) {
        folder_make(path_format("%s/%.*s", folder, (int)(slash - path), path).text);
    }
    assert_true(
        file_write(path_format("%s/%s", folder, path).text, text, strlen(text), &(Error){0}));
}

static const char *text_at(const char *folder, const char *path) {
    return (const char *)test_read(path_format("%s/%s", folder, path).text).data;
}

static const char *new_folder(void) {
    return folder_temporary(&test_arena, &(Error){0});
}

static Bytes next_backup(const char *folder, Listing *rest) {
    Buffer backup = {0};
    Error error = {0};
    backup_encode(&backup, folder, rest, &error);
    assert_string_equal(error.text, "");
    Bytes bytes = {arena_alloc(&test_arena, backup.size, 1), backup.size};
    memcpy(bytes.data, backup.data, backup.size);
    buffer_release(&backup);
    return bytes;
}

static Bytes back_up(const char *folder) {
    Listing files = backup_list(&test_arena, folder);
    return next_backup(folder, &files);
}

static Restored restore(Bytes backup, const char *folder, Error *error) {
    SettingsFile settings;
    Scores *scores = ARENA_NEW(&test_arena, Scores, 1);
    settings_open(&settings, path_format("%s/settings.txt", folder).text, &(Error){0});
    scores_load(scores, &test_arena, path_format("%s/scores.txt", folder).text, &(Error){0});
    return backup_restore(backup, "mine.backup", folder, &settings, scores, error);
}

TEST(a_backup_adds_what_is_missing_replaces_nothing_and_adds_nothing_the_second_time) {
    const char *from = new_folder();
    const char *to = new_folder();
    put(from, "settings.txt", "volume = 10\nrumble = 20\nkey.jump = J\n");
    put(from, "scores.txt", "run = board:a date:1 name:Ann\nrun = board:a date:2 new:5 name:Bo\n");
    put(from, "maps/Zoë/1.txt", "pack");
    put(from, "maps/a.txt", "theirs");
    put(from, "maps/a.txt.1.part", "half");
    put(from, "replays/tale-1.replay", "");
    put(to, "settings.txt", "volume = 70 # mine\nkey.use = J\n");
    put(to, "scores.txt", "torn\nrun = board:a date:1 name:Renamed\n");
    put(to, "maps/a.txt", "ours");
    Error error = {0};
    Restored first = restore(back_up(from), to, &error);
    Restored second = restore(back_up(from), to, &error);
    assert_string_equal(error.text, "");
    assert_true(first.files == 3 && first.numbered == 1 && first.scores == 1);
    assert_true(second.files == 0 && second.scores == 0);
    assert_string_equal(text_at(to, "maps/a.txt"), "ours");
    assert_string_equal(text_at(to, "maps/a 2.txt"), "theirs");
    assert_string_equal(text_at(to, "maps/Zoë/1.txt"), "pack");
    assert_string_equal(text_at(to, "scores.txt"), "torn\nrun = board:a date:1 name:Renamed\n"
                                                   "run = board:a date:2 new:5 name:Bo\n");
    assert_mentions(text_at(to, "settings.txt"), "volume = 70 # mine\nkey.use = J\n");
    assert_mentions(text_at(to, "settings.txt"), "rumble = 20\n");
}

TEST(a_draft_comes_back_without_the_place_where_it_would_be_saved) {
    const char *from = new_folder();
    const char *to = new_folder();
    put(from, "maps/unsaved-5.draft", "/somewhere/else.txt\n3,1\n");
    assert_int_equal(restore(back_up(from), from, &(Error){0}).files, 0);
    assert_int_equal(restore(back_up(from), to, &(Error){0}).files, 1);
    assert_string_equal(text_at(to, "maps/unsaved-5.draft"), "\n3,1\n");
}

static void assert_refused(Bytes backup, const char *cause) {
    const char *outer = new_folder();
    Path folder = path_format("%s/player", outer);
    Error error = {0};
    folder_make(folder.text);
    restore(backup, folder.text, &error);
    assert_mentions(error.text, "mine.backup: ");
    assert_mentions(error.text, cause);
    assert_int_equal(rmdir(folder.text), 0); // which only an empty folder allows
    assert_int_equal(rmdir(outer), 0);
}

TEST(a_path_that_is_not_one_of_the_players_has_the_whole_backup_refused) {
    static const char STAND_IN[] = "saves/0123456789";
    static const char PATHS[][sizeof STAND_IN] = {
        "saves/../../a.tx", "saves/a/b/c/d.tx", "saves//a/b/c.txt",  "settings.txt/a.t",
        "zods/a/words.txt", "saves/.hidden.tx", "saves/a\0bcde.txt", "saves/012345678/"};
    const char *from = new_folder();
    put(from, "maps/first.txt", "good");
    put(from, STAND_IN, "");
    for (int i = 0; i < COUNT_OF(PATHS); i++) {
        Bytes backup = back_up(from);
        size_t end = backup.size - sizeof(uint64_t);
        memcpy(backup.data + end - sizeof(int) - strlen(STAND_IN), PATHS[i], strlen(STAND_IN));
        Serial sum = {0};
        serial_bytes(&sum, backup.data, end);
        serial_u64(&(Serial){SERIAL_WRITE, backup.data, backup.size, end}, &sum.hash);
        assert_refused(backup, "file number 2");
    }
}

TEST(a_backup_that_is_cut_short_altered_or_newer_changes_nothing) {
    const char *from = new_folder();
    put(from, "maps/a.txt", "3,1");
    Bytes backup = back_up(from);
    for (size_t size = 0; size < backup.size; size++) {
        assert_refused((Bytes){backup.data, size}, "another copy");
    }
    backup.data[backup.size - 9]++;
    assert_refused(backup, "damaged");
    backup.data[8]++;
    assert_refused(backup, "newer version");
}

TEST(more_than_fits_in_one_backup_goes_into_several) {
    const char *from = new_folder();
    put(from, "replays/a.replay", "");
    put(from, "replays/b.replay", "");
    Listing rest = backup_list(&test_arena, from);
    for (int i = 0; i < rest.count; i++) {
        assert_int_equal(
            truncate(path_format("%s/%s", from, rest.names[i]).text, (off_t)49 * FILE_MEGABYTE), 0);
    }
    for (int left = 1; left >= 0; left--) {
        assert_int_equal(next_backup(from, &rest).size / FILE_MEGABYTE, 49);
        assert_int_equal(rest.count, left);
    }
}
