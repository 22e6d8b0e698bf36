#include "engine/store/campaign_file.h"

#include "engine/core/entry.h"
#include "engine/core/folder.h"
#include "engine/core/maths.h"
#include "engine/maze/map_text.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_MEMBERS = 512, MOST_CONTENTS_KILOBYTES = 256 };

static const char CONTENTS[] = "campaign.txt";

typedef struct {
    CampaignFile *campaign;
    const char *path;
    TarMember files[MOST_MEMBERS];
    bool is_used[MOST_MEMBERS];
    int count;
    Error *error;
} Reading;

bool campaign_file_is_named_so(const char *name) {
    const char *dot = strrchr(name, '.');
    return dot && text_is(text_of(dot), CAMPAIGN_ENDING);
}

// Past a name of small letters, digits and underscores; NULL if there is none.
static const char *after_plain_name(const char *text) {
    size_t length = strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789_");
    return length > 0 ? text + length : NULL;
}

// This is all that keeps a stranger's files within their own folder, and away from the shaders.
bool campaign_file_allows_asset(const char *name) {
    static const struct {
        const char *folder, *ending;
    } KINDS[] = {{"models/", ".clm"},
                 {"textures/", ".png"},
                 {"textures/", ".jpg"},
                 {"sounds/", ".ogg"},
                 {"sounds/dungeon/", ".ogg"}};
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        size_t lead = strlen(KINDS[i].folder);
        const char *ending =
            strncmp(name, KINDS[i].folder, lead) == 0 ? after_plain_name(name + lead) : NULL;
        if (ending && strcmp(ending, KINDS[i].ending) == 0) {
            return true;
        }
    }
    return false;
}

// The last of that name, as tar would leave it; or NULL.
static TarMember *use(Reading *reading, Text name) {
    TarMember *found = NULL;
    for (int i = 0; i < reading->count; i++) {
        TarMember *file = &reading->files[i];
        if (strlen(file->name) == (size_t)name.length &&
            memcmp(file->name, name.start, (size_t)name.length) == 0) {
            reading->is_used[i] = true;
            found = file;
        }
    }
    return found;
}

static bool read_map(Reading *reading, Text name, const char *place) {
    CampaignFile *campaign = reading->campaign;
    const TarMember *map = use(reading, name);
    if (!map) {
        return error_set(reading->error, "%s: the campaign holds no file \"%.*s\"; add it", place,
                         TEXT_SHOWN(name));
    }
    if (campaign->map_count == CAMPAIGN_MOST_MAPS) {
        return error_set(reading->error, "%s: a campaign may have %d maps; split it in two", place,
                         CAMPAIGN_MOST_MAPS);
    }
    if (map->bytes.size > (size_t)MAP_MAX_MEGABYTES * FILE_MEGABYTE) {
        return error_set(reading->error, "%s: is larger than the limit of %d MB", place,
                         MAP_MAX_MEGABYTES);
    }
    campaign->maps[campaign->map_count++] = *map;
    return true;
}

// Where the entry's text goes; NULL if it has no place.
static char *place_of_text(Reading *reading, Text key, const char *place) {
    CampaignFile *campaign = reading->campaign;
    Passage *passage = &campaign->passages[campaign->map_count];
    if (text_is(key, "title") || text_is(key, "author")) {
        return text_is(key, "title") ? campaign->title : campaign->author;
    }
    if (!text_is(key, "say")) {
        error_set(reading->error, "%s: write title, author, say or map, then = and its value",
                  place);
    } else if (passage->count == CAMPAIGN_MOST_PARAGRAPHS) {
        error_set(reading->error, "%s: there may be %d paragraphs in one place; remove some", place,
                  CAMPAIGN_MOST_PARAGRAPHS);
    } else {
        return passage->paragraphs[passage->count++];
    }
    return NULL;
}

static bool read_line(Reading *reading, Arena *scratch, Text line, const char *place) {
    Entry entry = {0};
    if (!text_is_utf8(line)) {
        return error_set(reading->error, "%s: " TEXT_NOT_UTF8, place);
    }
    if (!entry_read(&entry, scratch, line)) {
        entry = (Entry){.key = text_of("")};
    }
    if (text_is(entry.key, "map")) {
        return read_map(reading, entry_text(&entry), place);
    }
    char *text = place_of_text(reading, entry.key, place);
    if (!text) {
        return false;
    }
    text_store(text, CAMPAIGN_TEXT_SIZE, entry_text(&entry));
    return entry_text(&entry).length < CAMPAIGN_TEXT_SIZE ||
           error_set(reading->error, "%s: a text may have %d bytes; shorten it, or split it", place,
                     CAMPAIGN_TEXT_SIZE - 1);
}

static bool read_contents(Reading *reading, Arena *scratch) {
    TarMember *contents = use(reading, text_of(CONTENTS));
    if (!contents || contents->bytes.size > MOST_CONTENTS_KILOBYTES << 10) {
        return error_set(reading->error, "%s: needs a campaign.txt of up to %d KB", reading->path,
                         MOST_CONTENTS_KILOBYTES);
    }
    if (!tar_load(contents, scratch, reading->path, reading->error)) {
        return false;
    }
    Text rest = text_of_file(contents->bytes);
    Text line;
    for (int number = 1; text_next_line(&rest, &line); number++) {
        if (!entry_line_is_blank(line) &&
            !read_line(reading, scratch, line,
                       path_format("%s/%s:%d", reading->path, CONTENTS, number).text)) {
            return false;
        }
    }
    return reading->campaign->map_count > 0 ||
           error_set(reading->error, "%s: lists no map; add a line like map = first.txt",
                     reading->path);
}

// Hidden files, which some systems add to an archive, are passed over.
static bool read_assets(Reading *reading) {
    CampaignFile *campaign = reading->campaign;
    for (int i = 0; i < reading->count; i++) {
        const char *name = reading->files[i].name;
        if (reading->is_used[i] || path_name(name)[0] == '.') {
            continue;
        }
        if (!campaign_file_allows_asset(name)) {
            char shown[sizeof reading->files[i].name];
            text_store(shown, sizeof shown, text_of(name));
            return error_set(reading->error,
                             "%s: may not hold \"%s\"; a campaign has only the maps that it lists, "
                             "models, textures and sounds",
                             reading->path, shown);
        }
        if (campaign->asset_count == CAMPAIGN_MOST_ASSETS) {
            return error_set(reading->error, "%s: holds more than %d models, textures and sounds",
                             reading->path, CAMPAIGN_MOST_ASSETS);
        }
        campaign->assets[campaign->asset_count++] = *use(reading, text_of(name));
    }
    return true;
}

// A map may be listed many times, and must not then take more memory than a campaign may.
static bool is_within_limit(const Reading *reading) {
    size_t size = 0;
    for (int i = 0; i < reading->campaign->map_count; i++) {
        size += reading->campaign->maps[i].bytes.size;
    }
    return size <= (size_t)CAMPAIGN_MOST_MEGABYTES * FILE_MEGABYTE ||
           error_set(reading->error, "%s: is larger than the limit of %d MB", reading->path,
                     CAMPAIGN_MOST_MEGABYTES);
}

CampaignFile *campaign_file_open(Arena *arena, const char *path, Error *error) {
    Arena scratch = {0};
    CampaignFile *campaign = ARENA_NEW(arena, CampaignFile, 1);
    Reading *reading = ARENA_NEW(&scratch, Reading, 1);
    reading->campaign = campaign;
    reading->path = path;
    reading->error = error;
    reading->count =
        tar_list(reading->files, path, (TarLimits){MOST_MEMBERS, CAMPAIGN_MOST_MEGABYTES}, error);
    bool is_read = reading->count >= 0 && read_contents(reading, &scratch) &&
                   read_assets(reading) && is_within_limit(reading);
    arena_release(&scratch);
    return is_read ? campaign : NULL;
}

CampaignFile *campaign_file_load(Arena *arena, const char *path, Error *error) {
    CampaignFile *campaign = campaign_file_open(arena, path, error);
    bool is_read = campaign != NULL;
    for (int i = 0; is_read && i < campaign->map_count; i++) {
        is_read = tar_load(&campaign->maps[i], arena, path, error);
    }
    for (int i = 0; is_read && i < campaign->asset_count; i++) {
        is_read = tar_load(&campaign->assets[i], arena, path, error);
    }
    return is_read ? campaign : NULL;
}

static void write_text(Buffer *contents, const char *key, const char *text) {
    if (text[0]) {
        buffer_print(contents, "%s = ", key);
        entry_write_text(contents, text_of(text));
        buffer_print(contents, "\n");
    }
}

static Path name_of_map(int index) {
    return path_format("maps/%d.txt", index + 1);
}

bool campaign_file_encode(const CampaignFile *campaign, Buffer *archive, const char *name,
                          Error *error) {
    Buffer contents = {0};
    write_text(&contents, "title", campaign->title);
    write_text(&contents, "author", campaign->author);
    for (int i = 0; i <= campaign->map_count; i++) {
        for (int k = 0; k < campaign->passages[i].count; k++) {
            write_text(&contents, "say", campaign->passages[i].paragraphs[k]);
        }
        write_text(&contents, "map", i < campaign->map_count ? name_of_map(i).text : "");
    }
    tar_add(archive, CONTENTS, (Bytes){contents.data, contents.size});
    buffer_release(&contents);
    for (int i = 0; i < campaign->map_count; i++) {
        tar_add(archive, name_of_map(i).text, campaign->maps[i].bytes);
    }
    for (int i = 0; i < campaign->asset_count; i++) {
        tar_add(archive, campaign->assets[i].name, campaign->assets[i].bytes);
    }
    tar_finish(archive);
    return archive->size <= (size_t)CAMPAIGN_MOST_MEGABYTES * FILE_MEGABYTE ||
           error_set(error, "%s: is larger than the limit of %d MB", name, CAMPAIGN_MOST_MEGABYTES);
}

const char *campaign_file_unpack(const CampaignFile *campaign, Arena *arena, Error *error) {
    const char *folder = folder_temporary(arena, error);
    for (int i = 0; folder && i < campaign->asset_count; i++) {
        const TarMember *asset = &campaign->assets[i];
        for (const char *end = asset->name; (end = strchr(end, '/')); end++) {
            folder_make(path_format("%s/%.*s", folder, (int)(end - asset->name), asset->name).text);
        }
        if (!file_write(path_format("%s/%s", folder, asset->name).text, asset->bytes.data,
                        asset->bytes.size, error)) {
            return NULL;
        }
    }
    return folder;
}

int campaign_file_split_path(const char *path, Path *file) {
    const char *last = path_name(path);
    size_t digits = strspn(last, "0123456789");
    bool has_number = last > path && digits > 0 && digits < 4 && !last[digits];
    *file =
        has_number ? path_format("%.*s", (int)(last - path - 1), path) : path_format("%s", path);
    if (!campaign_file_is_named_so(file->text)) {
        return 0;
    }
    return has_number ? (int)strtol(last, NULL, 10) : 1;
}
