#include "shell/own_maps.h"

#include "engine/core/folder.h"
#include "engine/core/serial.h"
#include "engine/level/level_text.h"
#include "engine/maze/map_lines.h"
#include "engine/store/campaign_file.h"

#include <string.h>

enum { NAME_BYTES = 160, MOST_NOTED = 100 };

static const char PLAYED[] = "played-maps.txt";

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

MapKind own_map_kind(Text map) {
    return level_text_is_level(map) ? MAP_TEMPLE : legend_for(map_text_notation(map))->kind;
}

static bool report_first(const Problems *problems, const char *name, Error *error) {
    const Problem *first = problems->items;
    while (first->severity != SEVERITY_ERROR) {
        first++;
    }
    return error_set(error, "%s:%d:%d: %s", name, first->line, first->column, first->message);
}

bool own_map_parse(MapText *map, Arena *arena, Text text, const char *name, Error *error) {
    Problems *problems = ARENA_NEW(arena, Problems, 1);
    return map_text_read(map, arena, text, problems) || report_first(problems, name, error);
}

bool own_map_can_read(Text text, const char *name, Error *error) {
    Arena scratch = {0};
    Problems *problems = ARENA_NEW(&scratch, Problems, 1);
    bool read =
        (level_text_is_level(text) ? level_text_read(&(LevelText){0}, &scratch, text, problems)
                                   : map_text_read(&(MapText){0}, &scratch, text, problems)) ||
        report_first(problems, name, error);
    arena_release(&scratch);
    return read;
}

// The header, and enough rows to tell the notation by.
static Text top_of(Text map) {
    enum { ROWS = 8 };
    Notation notation = map_text_notation(map);
    Text rest = map;
    Text line;
    for (int rows = 0; rows < ROWS && text_next_line(&rest, &line);) {
        rows += !map_line_is_entry(&(Entry){0}, line) && map_line_is_row(line, notation);
    }
    return (Text){map.start, map.length - rest.length};
}

static Text title_of(Arena *arena, Text map) {
    if (level_text_is_level(map)) {
        return level_text_heading(map, "title");
    }
    MapText text;
    map_text_read(&text, arena, top_of(map), ARENA_NEW(arena, Problems, 1));
    return text_of(text.title);
}

void own_map_store_title(char *title, size_t size, Text map) {
    Arena scratch = {0};
    Text found = title_of(&scratch, map);
    if (found.length > 0) {
        text_store(title, size, found);
    }
    arena_release(&scratch);
}

Bytes own_map_load(Arena *arena, const char *path, Error *error) {
    Path file;
    int number = campaign_file_split_path(path, &file);
    if (number == 0) {
        return file_read(arena, path, MAP_MAX_MEGABYTES, error);
    }
    Arena scratch = {0};
    const CampaignFile *campaign = campaign_file_open(&scratch, file.text, error);
    TarMember map = {0};
    if (campaign && number > campaign->map_count) {
        error_set(error, "%s: has no map %d", file.text, number);
    } else if (campaign) {
        map = campaign->maps[number - 1];
        tar_load(&map, arena, file.text, error);
    }
    arena_release(&scratch);
    return map.bytes.data ? map.bytes : (Bytes){0};
}

Text own_map_text(Arena *arena, const char *path) {
    Bytes file = own_map_load(arena, path, &(Error){0});
    return file.data ? text_of_file(file) : text_of("");
}

bool own_map_holds(const char *path, Text map) {
    Arena scratch = {0};
    Text held = own_map_text(&scratch, path);
    bool same = held.length == map.length && !memcmp(held.start, map.start, (size_t)map.length);
    arena_release(&scratch);
    return same;
}

OwnMap own_map_read(Arena *arena, const char *path) {
    Arena scratch = {0};
    Text text = own_map_text(&scratch, path);
    char *title = ARENA_NEW(arena, char, NAME_BYTES);
    OwnMap map = {text_copy(arena, text_of(path)), .title = title, .kind = own_map_kind(text)};
    map.name = path_name(map.path);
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

// One that cannot be read is listed as a map of either game, which then says what is wrong.
static void add_campaign(Buffer *all, Arena *arena, const char *path, MapKind kind) {
    Arena scratch = {0};
    const CampaignFile *campaign = campaign_file_open(&scratch, path, &(Error){0});
    OwnMap whole = own_map_read(arena, path);
    whole.pack_size = campaign ? campaign->map_count : 0;
    whole.title =
        campaign && campaign->title[0] ? text_copy(arena, text_of(campaign->title)) : whole.name;
    whole.kind = campaign || kind == MAP_KIND_COUNT ? whole.kind : kind;
    whole.is_campaign = true;
    arena_release(&scratch);
    if (kind != MAP_KIND_COUNT && whole.kind != kind) {
        return;
    }
    buffer_append(all, &whole, sizeof whole);
    for (int number = 1; number <= whole.pack_size; number++) {
        OwnMap map = own_map_read(arena, path_format("%s/%d", path, number).text);
        map.title = strcmp(map.title, map.name) == 0 ? whole.title : map.title;
        map.name = whole.name;
        map.number = number;
        map.is_campaign = true;
        buffer_append(all, &map, sizeof map);
    }
}

OwnMaps own_maps_list(Arena *arena, const char *folder, MapKind kind) {
    Buffer all = {0};
    Listing files = folder_list_by_name(arena, folder, false);
    for (int i = 0; i < files.count; i++) {
        if (campaign_file_is_named_so(files.names[i])) {
            add_campaign(&all, arena, path_format("%s/%s", folder, files.names[i]).text, kind);
        }
    }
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

static void stamp_maps(Serial *sum, Arena *scratch, const char *folder) {
    Listing files = folder_list_by_name(scratch, folder, false);
    for (int i = 0; i < files.count; i++) {
        if (own_map_is_named_so(files.names[i]) || campaign_file_is_named_so(files.names[i])) {
            Path path = path_format("%s/%s", folder, files.names[i]);
            uint64_t stamp = file_stamp(path.text);
            serial_bytes(sum, path.text, strlen(path.text));
            serial_bytes(sum, &stamp, sizeof stamp);
        }
    }
}

uint64_t own_maps_stamp(const char *folder) {
    Arena scratch = {0};
    Serial sum = {0};
    Listing packs = folder_list_by_name(&scratch, folder, true);
    stamp_maps(&sum, &scratch, folder);
    for (int i = 0; i < packs.count; i++) {
        stamp_maps(&sum, &scratch, path_format("%s/%s", folder, packs.names[i]).text);
    }
    arena_release(&scratch);
    return sum.hash;
}

static void put_first(Buffer *text, Bytes old, void *context) {
    const Path *path = context;
    Text rest = old.data ? text_of_file(old) : text_of("");
    Text line;
    buffer_print(text, "%s\n", path->text);
    for (int count = 1; count < MOST_NOTED && text_next_line(&rest, &line); count++) {
        if (strcmp(path_format("%.*s", line.length, line.start).text, path->text) != 0) {
            buffer_print(text, "%.*s\n", line.length, line.start);
        }
    }
}

void own_maps_note_played(const char *folder, const char *path) {
    Path noted = path_format("%s", path);
    file_edit(path_beside(folder, PLAYED).text, 1, put_first, &noted, &(Error){0});
}

static Path find_played(const char *folder, Text map) {
    Arena scratch = {0};
    Text rest = own_map_text(&scratch, path_beside(folder, PLAYED).text);
    Path found = {0};
    for (Text line; !found.text[0] && text_next_line(&rest, &line);) {
        Path path = path_format("%.*s", line.length, line.start);
        found = own_map_holds(path.text, map) ? path : found;
    }
    arena_release(&scratch);
    return found;
}

static Path find_in_campaign(const char *path, Text map) {
    Arena scratch = {0};
    const CampaignFile *campaign =
        campaign_file_is_named_so(path) ? campaign_file_open(&scratch, path, &(Error){0}) : NULL;
    Path found = {0};
    for (int i = 0; campaign && i < campaign->map_count && !found.text[0]; i++) {
        Path each = path_format("%s/%d", path, i + 1);
        found = own_map_holds(each.text, map) ? each : found;
    }
    arena_release(&scratch);
    return found;
}

Path own_maps_find(const char *folder, Text map) {
    Arena scratch = {0};
    Path found = find_played(folder, map);
    Listing files = folder_list_by_name(&scratch, folder, false);
    for (int i = 0; i < files.count && !found.text[0]; i++) {
        found = find_in_campaign(path_format("%s/%s", folder, files.names[i]).text, map);
    }
    arena_release(&scratch);
    return found;
}

static Path after_in_pack(const char *folder, Text map) {
    Arena scratch = {0};
    OwnMaps maps = own_maps_list(&scratch, folder, own_map_kind(map));
    uint64_t played = file_stamp(find_played(folder, map).text);
    int sources = 0;
    int next = 0;
    for (int i = 0; i < maps.count; i++) {
        const char *path = maps.items[i].path;
        if (played ? file_stamp(path) == played : own_map_holds(path, map)) {
            sources++;
            next = i + 1;
        }
    }
    bool goes_on = sources == 1 && next < maps.count && maps.items[next].number > 1;
    Path path = goes_on ? path_format("%s", maps.items[next].path) : (Path){0};
    arena_release(&scratch);
    return path;
}

Path own_maps_after(const char *folder, Text map) {
    Path file;
    int number = campaign_file_split_path(own_maps_find(folder, map).text, &file);
    if (number == 0) {
        return after_in_pack(folder, map);
    }
    Arena scratch = {0};
    const CampaignFile *campaign = campaign_file_open(&scratch, file.text, &(Error){0});
    bool goes_on = campaign && number < campaign->map_count;
    arena_release(&scratch);
    return goes_on ? path_format("%s/%d", file.text, number + 1) : (Path){0};
}
