// What the file writer keeps: links, permissions, and whatever has a name already.
#include "engine/core/folder.h"
#include "support/testing.h"

#include <sys/stat.h>
#include <unistd.h>
#include <utime.h>

static const char *in(const char *folder, const char *name) {
    return text_copy(&test_arena, text_of(path_format("%s/%s", folder, name).text));
}

TEST(writing_through_links_keeps_them_and_the_permissions) {
    const char *folder = folder_temporary(&test_arena, &(Error){0});
    folder_make(in(folder, "maps"));
    assert_int_equal(symlink("../real", in(folder, "maps/near")), 0);
    assert_int_equal(symlink(in(folder, "maps/near"), in(folder, "far")), 0);
    assert_true(file_write(in(folder, "far"), "old", 3, &(Error){0})); // to no file, as yet
    chmod(in(folder, "real"), 0640);
    assert_true(file_write(in(folder, "far"), "new", 3, &(Error){0}));
    assert_string_equal(test_read(in(folder, "real")).data, "new");
    struct stat facts;
    assert_true(lstat(in(folder, "far"), &facts) == 0 && S_ISLNK(facts.st_mode));
    assert_true(lstat(in(folder, "maps/near"), &facts) == 0 && S_ISLNK(facts.st_mode));
    assert_true(lstat(in(folder, "real"), &facts) == 0 && (facts.st_mode & 0777) == 0640);
}

TEST(a_circle_of_links_is_refused_and_stays) {
    const char *link = in(folder_temporary(&test_arena, &(Error){0}), "link");
    assert_int_equal(symlink("link", link), 0);
    Error error = {0};
    assert_false(file_write(link, "", 0, &error));
    assert_mentions(error.text, "symbolic links");
    assert_int_equal(file_create(link, "", 0, &error), FILE_NAME_TAKEN);
}

TEST(another_writers_part_is_left_alone_until_it_is_long_abandoned) {
    const char *folder = folder_temporary(&test_arena, &(Error){0});
    const char *part = in(folder, "a.1.part");
    assert_true(file_write(part, "half", 4, &(Error){0}));
    assert_true(file_write(in(folder, "a"), "whole", 5, &(Error){0}));
    assert_string_equal(test_read(part).data, "half");
    utime(part, &(struct utimbuf){1, 1});
    assert_true(file_write(in(folder, "a"), "whole", 5, &(Error){0}));
    assert_int_equal(folder_list(&test_arena, folder, "", "").count, 1);
}
