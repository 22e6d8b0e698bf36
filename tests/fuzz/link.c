// Reads any text as a link, and makes a link of any bytes.
// Links: shell
#include "shell/page/link.h"

#include "engine/maze/generate.h"
#include "fuzz/support/fuzzing.h"

#include <string.h>

void fuzz_prepare(void) {
    char text[HOST_LINK_SIZE];
    fuzz_require(
        link_write(text, (Link){generate_dungeon(&fuzz_arena, generate_endless_recipe(1, 1))}));
    fuzz_seed_text(text);
    fuzz_require(link_write(text, (Link){text_of("3,1\n#proof AQAA\n")}));
    fuzz_seed_text(text);
    fuzz_seed_text("3,1\n#proof AQAA\n");
    fuzz_seed_text("endless=123");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Text given = {(const char *)data, (int)size};
    Link link;
    char text[HOST_LINK_SIZE];
    link_read(&link, &arena, text_copy(&arena, given));
    if (size > 0 && link_write(text, (Link){given})) {
        fuzz_require(link_read(&link, &arena, text) && link.map.length == given.length &&
                     memcmp(link.map.start, data, size) == 0);
    }
    arena_release(&arena);
    return 0;
}
