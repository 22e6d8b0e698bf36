#include "shell/own_maps.h"

#include "editor/draft_text.h"
#include "engine/core/folder.h"

#include <string.h>

enum { NAME_BYTES = 160 };

const char *own_map_name_in(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool own_map_is_named_so(const char *name) {
    static const char *const ENDINGS[] = {".txt", ".csv", ".tsv", ".lay"};
    const char *dot = strrchr(name, '.');
    bool known = false;
    for (int i = 0; i < COUNT_OF(ENDINGS) && dot; i++) {
        known |= text_is(text_of(dot), ENDINGS[i]);
    }
    return known;
}

Path own_map_safe_name(Text typed) {
    char name[NAME_BYTES];
    text_store(name, sizeof name, typed);
    for (char *bad; (bad = strpbrk(name, "/\\:*?\"<>|"));) {
        *bad = ' ';
    }
    Text kept = text_trim(text_of(name + strspn(name, ". ")));
    return path_format("%.*s", kept.length, kept.start);
}

void own_map_store_title(char *title, size_t size, Text map) {
    Arena scratch = {0};
    MapText text;
    map_text_read(&text, &scratch, map, ARENA_NEW(&scratch, Problems, 1));
    if (text.title[0]) {
        text_store(title, size, text_of(text.title));
    }
    arena_release(&scratch);
}

// Empty if it cannot be read, which will be said when the map is chosen.
static Text text_at(Arena *arena, const char *path) {
    Bytes file = file_read(arena, path, MAP_MAX_MEGABYTES, &(Error){0});
    return file.data ? text_of_file(file) : text_of("");
}

OwnMap own_map_read(Arena *arena, const char *path) {
    Arena scratch = {0};
    Text text = text_at(&scratch, path);
    char *title = ARENA_NEW(arena, char, NAME_BYTES);
    OwnMap map = {text_copy(arena, text_of(path)), .title = title,
                  .kind = legend_for(map_text_notation(text))->kind};
    map.name = own_map_name_in(map.path);
    text_store(title, NAME_BYTES, text_of(map.name));
    own_map_store_title(title, NAME_BYTES, text);
    arena_release(&scratch);
    return map;
}

// Gives how many.
static int add_maps(Buffer *all, Arena *arena, const char *folder, MapKind kind, bool numbered) {
    Listing files = folder_list_by_name(arena, folder, false);
    int count = 0;
    for (int i = 0; i < files.count; i++) {
        if (own_map_is_named_so(files.names[i])) {
            OwnMap map = own_map_read(arena, path_format("%s/%s", folder, files.names[i]).text);
            bool wanted = kind == MAP_KIND_COUNT || map.kind == kind;
            count += wanted;
            map.number = numbered ? count : 0;
            buffer_append(all, &map, wanted ? sizeof map : 0);
        }
    }
    return count;
}

OwnMaps own_maps_list(Arena *arena, const char *folder, MapKind kind) {
    Buffer all = {0};
    Listing packs = folder_list_by_name(arena, folder, true);
    for (int i = 0; i < packs.count; i++) {
        const char *name = packs.names[i];
        const char *path = text_copy(arena, text_of(path_format("%s/%s", folder, name).text));
        size_t place = all.size;
        buffer_extend(&all, sizeof(OwnMap));
        int size = add_maps(&all, arena, path, kind, true);
        *(OwnMap *)(all.data + place) = (OwnMap){path, name, name, kind, size};
        all.size = size > 0 ? all.size : place;
    }
    add_maps(&all, arena, folder, kind, false);
    OwnMaps maps = {arena_alloc(arena, all.size, 1), (int)(all.size / sizeof(OwnMap))};
    if (maps.count > 0) {
        memcpy(maps.items, all.data, all.size);
    }
    buffer_release(&all);
    return maps;
}

static bool file_holds(const char *path, Text text) {
    Arena scratch = {0};
    Text held = text_at(&scratch, path);
    bool same = held.length == text.length && !memcmp(held.start, text.start, (size_t)text.length);
    arena_release(&scratch);
    return same;
}

Path own_maps_after(const char *folder, Text map) {
    Arena scratch = {0};
    OwnMaps maps = own_maps_list(&scratch, folder, legend_for(map_text_notation(map))->kind);
    Path next = {0};
    for (int i = 1; i < maps.count && !next.text[0]; i++) {
        if (maps.items[i].number > 1 && file_holds(maps.items[i - 1].path, map)) {
            next = path_format("%s", maps.items[i].path);
        }
    }
    arena_release(&scratch);
    return next;
}

static Path take_in_file(const char *folder, const char *path, Error *error) {
    Arena scratch = {0};
    Bytes file = file_read(&scratch, path, MAP_MAX_MEGABYTES, error);
    Path copy = {0};
    if (file.data && draft_can_read(text_of_file(file), path, error)) {
        Path name = own_map_safe_name(text_of(own_map_name_in(path)));
        const char *ending = own_map_is_named_so(name.text) ? strrchr(name.text, '.') : ".txt";
        int stem = (int)(strlen(name.text) - (own_map_is_named_so(name.text) ? strlen(ending) : 0));
        copy = path_format("%s/%.*s%s", folder, stem, name.text, ending);
        for (int n = 2; file_exists(copy.text) && !file_holds(copy.text, text_of_file(file)); n++) {
            copy = path_format("%s/%.*s %d%s", folder, stem, name.text, n, ending);
        }
        folder_make(folder);
        copy = file_write(copy.text, file.data, file.size, error) ? copy : (Path){0};
    }
    arena_release(&scratch);
    return copy;
}

Path own_maps_take_in(const char *folder, const char *path, Error *error) {
    Arena scratch = {0};
    Listing files = folder_list_by_name(&scratch, path, false);
    Path name = own_map_safe_name(text_of(own_map_name_in(path)));
    Path pack = path_format("%s/%s", folder, name.text);
    Path taken = files.count == 0 ? take_in_file(folder, path, error) : (Path){0};
    folder_make(folder);
    for (int i = 0; i < files.count; i++) {
        Path file = path_format("%s/%s", path, files.names[i]);
        if (own_map_is_named_so(file.text) && take_in_file(pack.text, file.text, error).text[0]) {
            taken = pack;
        }
    }
    if (!taken.text[0]) {
        error_set(error, "%s: holds no maps; they end in .txt, .csv, .tsv or .lay", path);
    }
    arena_release(&scratch);
    return taken;
}
