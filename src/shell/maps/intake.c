#include "shell/maps/intake.h"

#include "shell/own_maps.h"

#include <string.h>
#include <sys/stat.h>

typedef struct {
    const char *name;
    Bytes bytes;
} MapFile;

static bool is_folder(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0 && S_ISDIR(facts.st_mode);
}

// A browser or a chat may have renamed it.
static bool is_campaign(const char *path) {
    return campaign_file_is_named_so(path) || tar_is_archive(path);
}

bool intake_is_pack(Listing paths) {
    return paths.count > 1 ||
           (paths.count == 1 && (is_folder(paths.names[0]) || is_campaign(paths.names[0])));
}

static void refuse(Intake *intake, const Error *cause) {
    buffer_print(&intake->refusals, "%s\n", cause->text);
}

static Path path_in(const char *folder, const char *name) {
    Path safe = own_map_safe_name(text_of(name));
    return path_format("%s/%s%s", folder, safe.text[0] ? safe.text : "map",
                       own_map_is_named_so(safe.text) ? "" : ".txt");
}

// Gives the path of the copy; an empty one on failure.
static Path store(Intake *intake, const char *folder, MapFile map) {
    Text text = text_of_file(map.bytes);
    Error error = {0};
    folder_make(intake->folder);
    folder_make(folder);
    for (int number = 1;; number++) {
        Path path = path_numbered(path_in(folder, map.name).text, number);
        FileOutcome outcome = own_map_holds(path.text, text)
                                  ? FILE_DONE
                                  : file_create(path.text, map.bytes.data, map.bytes.size, &error);
        if (outcome == FILE_DONE) {
            intake->added[own_map_kind(text)]++;
            return path;
        }
        if (outcome == FILE_FAILED) {
            refuse(intake, &error);
            return (Path){0};
        }
    }
}

void intake_add_map(Intake *intake, const char *name, Bytes map) {
    Path path = store(intake, intake->folder, (MapFile){name, map});
    if (path.text[0]) {
        intake->last = path;
        intake->is_pack = false;
    }
}

// Without `bytes` if it is refused.
static MapFile read_map(Intake *intake, Arena *arena, const char *path, bool is_in_pack) {
    MapFile map = {path_name(path)};
    Error error = {0};
    if (is_in_pack && !own_map_is_named_so(map.name)) {
        error_set(&error, "%s: a pack's maps end in .txt, .csv, .tsv or .lay", map.name);
    } else if ((map.bytes = file_read(arena, path, MAP_MAX_MEGABYTES, &error)).data) {
        own_map_can_read(text_of_file(map.bytes), map.name, &error);
    }
    if (error_is_set(&error)) {
        refuse(intake, &error);
        map.bytes = (Bytes){0};
    }
    return map;
}

// It is free, or it is this very pack from an earlier time.
static bool can_hold(const char *folder, const MapFile *maps, int count) {
    Arena scratch = {0};
    int files = folder_list_by_name(&scratch, folder, false).count;
    arena_release(&scratch);
    bool is_same = files == count;
    for (int i = 0; i < count && is_same; i++) {
        is_same = own_map_holds(path_in(folder, maps[i].name).text, text_of_file(maps[i].bytes));
    }
    return is_same || (files == 0 && (is_folder(folder) || !file_exists(folder)));
}

// The pack is called `name`, with a number from `first` on. The number 0 is left out.
static void add_pack(Intake *intake, Listing paths, const char *name, int first) {
    Arena scratch = {0};
    MapFile *maps = ARENA_NEW(&scratch, MapFile, paths.count);
    int count = 0;
    for (int i = 0; i < paths.count; i++) {
        maps[count] = read_map(intake, &scratch, paths.names[i], true);
        count += maps[count].bytes.data != NULL;
    }
    Path stem = path_format("%s/%s", intake->folder, own_map_safe_name(text_of(name)).text);
    Path pack = first == 0 ? stem : path_format("%s %d", stem.text, first);
    for (int number = 2; !can_hold(pack.text, maps, count); number++) {
        pack = path_format("%s %d", stem.text, number);
    }
    for (int i = 0; i < count; i++) {
        if (store(intake, pack.text, maps[i]).text[0]) {
            intake->last = pack;
            intake->is_pack = true;
        }
    }
    arena_release(&scratch);
}

static void add_folder(Intake *intake, const char *path, const char *pack_word) {
    Arena scratch = {0};
    Path folder = path_format("%.*s", (int)strlen(path) - !path_name(path)[0], path);
    const char *name = path_name(folder.text);
    Listing files = folder_list_by_name(&scratch, folder.text, false);
    Listing inner = folder_list_by_name(&scratch, folder.text, true);
    for (int i = 0; i < files.count; i++) {
        Path file = path_format("%s/%s", folder.text, files.names[i]);
        files.names[i] = text_copy(&scratch, text_of(file.text));
    }
    for (int i = 0; i < inner.count; i++) {
        buffer_print(&intake->refusals,
                     MESSAGE("%s: a pack cannot hold a folder; drop it by itself\n"),
                     inner.names[i]);
    }
    if (files.count == 0) {
        buffer_print(&intake->refusals, MESSAGE("%s: holds no maps\n"), name);
    }
    bool has_name = own_map_safe_name(text_of(name)).text[0];
    add_pack(intake, files, has_name ? name : pack_word, has_name ? 0 : 1);
    arena_release(&scratch);
}

bool intake_check_campaign(const CampaignFile *campaign, const char *name, Error *error) {
    MapKind kind = own_map_kind(text_of_file(campaign->maps->bytes));
    for (int i = 0; i < campaign->map_count; i++) {
        Text map = text_of_file(campaign->maps[i].bytes);
        Path place = path_format("%s/%d", name, i + 1);
        if (!own_map_can_read(map, place.text, error)) {
            return false;
        }
        if (own_map_kind(map) != kind) {
            return error_set(error, "%s: is for another game than the campaign's first map",
                             place.text);
        }
    }
    return true;
}

static bool file_holds(const char *path, Bytes bytes) {
    Arena scratch = {0};
    Bytes held = file_read(&scratch, path, CAMPAIGN_MOST_MEGABYTES, &(Error){0});
    bool same = held.data && held.size == bytes.size && !memcmp(held.data, bytes.data, bytes.size);
    arena_release(&scratch);
    return same;
}

// Gives the path of the copy; an empty one on failure.
static Path store_campaign(const char *folder, const char *name, Bytes bytes, Error *error) {
    Path stem = own_map_safe_name(text_of(name));
    if (campaign_file_is_named_so(stem.text)) {
        *strrchr(stem.text, '.') = '\0';
    }
    Path first = path_format("%s/%s%s", folder, stem.text[0] ? stem.text : "maps", CAMPAIGN_ENDING);
    folder_make(folder);
    for (int number = 1;; number++) {
        Path path = path_numbered(first.text, number);
        FileOutcome outcome = file_holds(path.text, bytes)
                                  ? FILE_DONE
                                  : file_create(path.text, bytes.data, bytes.size, error);
        if (outcome != FILE_NAME_TAKEN) {
            return outcome == FILE_DONE ? path : (Path){0};
        }
    }
}

Path intake_store_campaign(const char *folder, const char *name, const CampaignFile *campaign,
                           Error *error) {
    Buffer archive = {0};
    Path path = campaign_file_encode(campaign, &archive, name, error)
                    ? store_campaign(folder, name, (Bytes){archive.data, archive.size}, error)
                    : (Path){0};
    buffer_release(&archive);
    return path;
}

// It is written afresh, so nothing is kept of it but what has been read.
static void add_campaign(Intake *intake, const char *path) {
    Arena scratch = {0};
    Error error = {0};
    const char *name = path_name(path);
    const CampaignFile *campaign = campaign_file_load(&scratch, path, &error);
    Path stored = campaign && intake_check_campaign(campaign, path, &error)
                      ? intake_store_campaign(intake->folder, name, campaign, &error)
                      : (Path){0};
    if (campaign && stored.text[0]) {
        intake->added[own_map_kind(text_of_file(campaign->maps->bytes))] += campaign->map_count;
        intake->last = stored;
        intake->is_pack = true;
    } else { // the player needs no folder
        size_t lead = strncmp(error.text, path, strlen(path)) == 0 ? (size_t)(name - path) : 0;
        buffer_print(&intake->refusals, "%s\n", error.text + lead);
    }
    arena_release(&scratch);
}

void intake_add_files(Intake *intake, Listing paths, const char *pack_word) {
    Arena scratch = {0};
    Listing files = {ARENA_NEW(&scratch, const char *, paths.count)};
    for (int i = 0; i < paths.count; i++) {
        if (is_folder(paths.names[i])) {
            add_folder(intake, paths.names[i], pack_word);
        } else if (is_campaign(paths.names[i])) {
            add_campaign(intake, paths.names[i]);
        } else {
            files.names[files.count++] = paths.names[i];
        }
    }
    if (files.count > 1) {
        add_pack(intake, files, pack_word, 1);
    } else if (files.count == 1) {
        MapFile map = read_map(intake, &scratch, files.names[0], false);
        if (map.bytes.data) {
            intake_add_map(intake, map.name, map.bytes);
        }
    }
    arena_release(&scratch);
}
