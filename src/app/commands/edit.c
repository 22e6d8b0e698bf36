#include "app/commands/commands.h"

#include <stdlib.h>

int command_edit(Arena *arena, const Options *options, Error *error) {
    (void)arena;
    (void)options;
    error_set(error, "the editor is not built yet");
    return EXIT_FAILURE;
}
