// A mod's sections, laid over the game's.
#include "engine/core/entries.h"
#include "support/testing.h"

#include <string.h>

static const char *folder_with(const char *story) {
    const char *folder = test_folder();
    test_put(folder, "story.txt", (Bytes){(uint8_t *)story, strlen(story)});
    return folder;
}

TEST(a_section_takes_the_place_of_its_namesake_and_the_rest_stay) {
    Data data = {{folder_with("scene = a\nsay = 1\nscene = b\nsay = 2\nsay = 3\n"),
                  folder_with("scene = B\nsay = 4\n"), test_folder()},
                 3};
    Entries story;
    assert_true(
        entries_read_sections(&story, &test_arena, &data, "story.txt", "scene", &(Error){0}));
    const char *expected[] = {"B", "4", "a", "1"};
    assert_int_equal(story.count, COUNT_OF(expected));
    for (int i = 0; i < COUNT_OF(expected); i++) {
        assert_true(text_is(story.items[i].value, expected[i]));
    }
}
