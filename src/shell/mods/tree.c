#include "shell/mods/tree.h"

#include "engine/core/text.h"

#include <dirent.h>
#include <stdlib.h>
#include <sys/stat.h>

bool tree_is_folder(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0 && S_ISDIR(facts.st_mode);
}

static void add_below(Listing *listing, Arena *arena, const char *root, const char *within,
                      int depth) {
    struct dirent **entries = NULL;
    int count = scandir(path_format("%s/%s", root, within).text, &entries, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        if (entries[i]->d_name[0] != '.' && listing->count < TREE_MOST_NAMES) {
            const char *name =
                text_copy(arena, text_of(path_format("%s%s", within, entries[i]->d_name).text));
            if (depth > 0 && tree_is_folder(path_format("%s/%s", root, name).text)) {
                add_below(listing, arena, root, path_format("%s/", name).text, depth - 1);
            } else {
                listing->names[listing->count++] = name;
            }
        }
        free(entries[i]);
    }
    free(entries);
}

Listing tree_list(Arena *arena, const char *folder, int depth) {
    Listing listing = {ARENA_NEW(arena, const char *, TREE_MOST_NAMES)};
    add_below(&listing, arena, folder, "", depth);
    return listing;
}
