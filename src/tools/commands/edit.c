// `clew edit`.
#include "editor/draft_text.h"
#include "editor/screens/entry.h"
#include "shell/app_loop.h"
#include "shell/mods/reload.h"
#include "shell/own_maps.h"
#include "tools/commands/commands.h"

#include <stdlib.h>

// A bad file is refused before a window opens. One that is not there yet will be made.
static bool is_sound(const char *path, Error *error) {
    Arena scratch = {0};
    Bytes file = file_exists(path) ? own_map_load(&scratch, path, error) : (Bytes){0};
    if (file.data) {
        draft_can_read(text_of_file(file), path, error);
    }
    arena_release(&scratch);
    return !error_is_set(error);
}

int command_edit(Arena *arena, const Options *options, Error *error) {
    const char *path = options->operand_count > 0 ? options->operands[0] : NULL;
    App *app = !path || is_sound(path, error) ? mods_open_app(arena, options, error) : NULL;
    if (app) {
        shell_go_to_menu(app->shell, NULL);
        EDITOR.start(app->shell, path);
    }
    if (app && !error_is_set(error)) {
        app_run(app);
    }
    return error_is_set(error) ? EXIT_FAILURE : EXIT_SUCCESS;
}
