#include "support/draft_kit.h"

Draft *draft_of(const char *map) {
    Draft *draft = draft_new(&test_arena);
    Error error = {0};
    draft_read(draft, text_of(map), "map", &error);
    assert_string_equal(error.text, "");
    return draft;
}

const char *written(const Draft *draft) {
    Buffer text = {0};
    draft_write(draft, &text);
    const char *copy = text_copy(&test_arena, text_in(&text));
    buffer_release(&text);
    return copy;
}

static void release_toolbox(void *toolbox) {
    toolbox_release(toolbox);
}

Toolbox *toolbox_new(void) {
    Toolbox *toolbox = ARENA_NEW(&test_arena, Toolbox, 1);
    arena_defer(&test_arena, release_toolbox, toolbox);
    return toolbox;
}
