#include "shell/mods/inspection.h"

#include <string.h>

bool inspection_has_file(const Inspection *inspection, const char *name) {
    return data_path_in_mod(inspection->folder, name).text[0] != '\0';
}

void inspect_file(Inspection *inspection, const char *name, Inspector *inspector) {
    Listing *used = &inspection->used;
    Path found = data_path_in_mod(inspection->folder, name);
    bool wanted = found.text[0] && used->count < TREE_MOST_NAMES;
    for (int i = 0; i < used->count && wanted; i++) {
        wanted = strcmp(used->names[i], found.text) != 0;
    }
    if (!wanted) {
        return;
    }
    const char *path = text_copy(inspection->report->arena, text_of(found.text));
    used->names[used->count++] = path;
    if (inspector) {
        Arena scratch = {0};
        Path own = path_format("%s/%s", inspection->data->folders[0], name);
        inspector(inspection, (ModFile){name, path, own.text, &scratch});
        arena_release(&scratch);
    }
}
