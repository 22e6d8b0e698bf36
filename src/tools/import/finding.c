#include "tools/import/finding.h"

#include "engine/core/folder.h"
#include "engine/core/text.h"
#include "tools/import/scene.h"

#include <string.h>

static Path with_slashes(Text name) {
    Path path = path_format("%.*s", name.length, name.start);
    for (char *backslash = path.text; (backslash = strchr(backslash, '\\'));) {
        *backslash = '/';
    }
    return path;
}

const char *file_name_of(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && name[-1] != '/' && name[-1] != '\\') {
        name--;
    }
    return name;
}

// The path of `name`, as the file `from` would mean it.
static Path beside(const char *from, const char *name) {
    return path_format("%.*s%s", name[0] == '/' ? 0 : (int)(file_name_of(from) - from), from, name);
}

// An OBJ's textures are named from its MTL file, which may lie elsewhere.
static Path file_of_materials(Arena *scratch, const char *path) {
    const char *ending = strrchr(path, '.');
    Text rest = ending && text_is(text_of(ending), ".obj")
                    ? text_of_file(file_read(scratch, path, SOURCE_MAX_MEGABYTES, &(Error){0}))
                    : text_of("");
    for (Text line; text_next_line(&rest, &line);) {
        if (text_is(text_next_word(&line), "mtllib")) {
            return beside(path, with_slashes(text_trim(line)).text);
        }
    }
    return path_format("%s", path);
}

Path find_named_file(const char *source, const char *name) {
    Arena scratch = {0};
    Path slashed = with_slashes(text_of(name));
    Path found = beside(file_of_materials(&scratch, source).text, slashed.text);
    const char *file = file_name_of(name);
    const Path places[] = {found, beside(source, slashed.text), beside(source, file)};
    for (int place = 0; place < COUNT_OF(places) && !file_exists(found.text); place++) {
        Listing there = folder_list(&scratch, beside(places[place].text, ".").text, "", "");
        for (int i = there.count - 1; i >= 0; i--) {
            if (text_is(text_of(there.names[i]), file)) {
                found = beside(places[place].text, there.names[i]);
            }
        }
    }
    arena_release(&scratch);
    return found;
}
