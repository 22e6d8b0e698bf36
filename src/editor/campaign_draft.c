#include "editor/campaign_draft.h"

#include "engine/core/folder.h"
#include "shell/games.h"
#include "shell/maps/intake.h"
#include "shell/mods/campaign_assets.h"
#include "shell/mods/mods.h"
#include "shell/own_maps.h"

#include <string.h>

static TarMember titled(Bytes map) {
    TarMember member = {.bytes = map};
    own_map_store_title(member.name, sizeof member.name, text_of_file(map));
    return member;
}

// A step is a copy of every byte, padding and all.
static bool differs_from(const CampaignDraft *draft, const CampaignStep *step) {
    return !step || memcmp((const uint8_t *)draft->file, (const uint8_t *)&step->file,
                           sizeof step->file) != 0;
}

void campaign_draft_commit(CampaignDraft *draft) {
    if (!differs_from(draft, draft->step)) {
        return;
    }
    CampaignStep *step = ARENA_NEW(draft->arena, CampaignStep, 1);
    memcpy(&step->file, draft->file, sizeof step->file);
    step->before = draft->step;
    if (draft->step) {
        draft->step->after = step;
    }
    draft->step = step;
}

static void go_to(CampaignDraft *draft, CampaignStep *step) {
    if (step) {
        memcpy(draft->file, &step->file, sizeof step->file);
        draft->step = step;
    }
}

void campaign_draft_undo(CampaignDraft *draft) {
    campaign_draft_commit(draft);
    go_to(draft, draft->step->before);
}

void campaign_draft_redo(CampaignDraft *draft) {
    campaign_draft_commit(draft);
    go_to(draft, draft->step->after);
}

bool campaign_draft_is_unsaved(const CampaignDraft *draft) {
    return differs_from(draft, draft->saved);
}

int campaign_draft_revision(CampaignDraft *draft) {
    if (differs_from(draft, draft->counted)) {
        draft->counted = draft->counted ? draft->counted : ARENA_NEW(draft->arena, CampaignStep, 1);
        memcpy(&draft->counted->file, draft->file, sizeof *draft->file);
        draft->revision++;
    }
    return draft->revision;
}

static Home home_of(const char *path) {
    Arena scratch = {0};
    Home home = home_at(path, file_read(&scratch, path, HOME_MOST_MEGABYTES, &(Error){0}));
    arena_release(&scratch);
    return home;
}

static bool begin(CampaignDraft *draft, Arena *arena, CampaignFile *file, Home home) {
    *draft = (CampaignDraft){arena, file, home};
    if (!file) {
        return false;
    }
    for (int i = 0; i < file->map_count; i++) {
        file->maps[i] = titled(file->maps[i].bytes);
    }
    campaign_draft_commit(draft);
    return true;
}

bool campaign_draft_open(CampaignDraft *draft, Arena *arena, const char *path, Error *error) {
    bool is_open = path ? begin(draft, arena, campaign_file_load(arena, path, error), home_of(path))
                        : begin(draft, arena, ARENA_NEW(arena, CampaignFile, 1), (Home){0});
    draft->saved = draft->step;
    return is_open;
}

// A campaign's file must list a map, so an empty one stands in for none.
bool campaign_draft_write(const CampaignDraft *draft, Buffer *written, Error *error) {
    Arena scratch = {0};
    CampaignFile *file = memcpy(ARENA_NEW(&scratch, CampaignFile, 1), draft->file, sizeof *file);
    if (file->map_count == 0) {
        file->maps[file->map_count++] = (TarMember){.bytes = {(uint8_t *)"", 0}};
        file->passages[1] = (Passage){0};
    }
    bool is_written = campaign_file_encode(file, written, file->title, error);
    arena_release(&scratch);
    return is_written;
}

bool campaign_draft_is_written_in(Bytes bytes) {
    static const char FIRST_NAME[] = "campaign.txt";
    return bytes.size > sizeof FIRST_NAME && memcmp(bytes.data, FIRST_NAME, sizeof FIRST_NAME) == 0;
}

// An archive is read only from a file of its own.
bool campaign_draft_recover(CampaignDraft *draft, Arena *arena, Bytes written, Home home,
                            const char *name, Error *error) {
    Arena scratch = {0};
    const char *folder = folder_temporary(&scratch, error);
    Path path = path_format("%s/%s", folder ? folder : "", path_name(name));
    CampaignFile *file = folder && file_write(path.text, written.data, written.size, error)
                             ? campaign_file_load(arena, path.text, error)
                             : NULL;
    arena_release(&scratch);
    if (file && file->map_count == 1 && file->maps->bytes.size == 0) {
        file->map_count = 0;
    }
    return begin(draft, arena, file, home);
}

MapKind campaign_draft_kind(const CampaignDraft *draft) {
    const CampaignFile *file = draft->file;
    return file->map_count > 0 ? own_map_kind(text_of_file(file->maps->bytes)) : MAP_KIND_COUNT;
}

static int place_for_map(const CampaignFile *file, const char *title) {
    int index = 0;
    while (index < file->map_count && (!title[0] || strcmp(file->maps[index].name, title) != 0)) {
        index++;
    }
    return index;
}

int campaign_draft_add_map(CampaignDraft *draft, const char *path, Error *error) {
    CampaignFile *file = draft->file;
    const char *name = path_name(path);
    Bytes map = own_map_load(draft->arena, path, error);
    if (!map.data || !own_map_can_read(text_of_file(map), name, error)) {
        return -1;
    }
    if (file->map_count > 0 && own_map_kind(text_of_file(map)) != campaign_draft_kind(draft)) {
        error_set(error, "%s: is for another game than the campaign's first map", name);
        return -1;
    }
    TarMember member = titled(map);
    int index = place_for_map(file, member.name);
    if (index == CAMPAIGN_MOST_MAPS) {
        error_set(error, "%s: a campaign may have %d maps; split it in two", name,
                  CAMPAIGN_MOST_MAPS);
        return -1;
    }
    if (index == file->map_count) { // the last words stay last
        file->passages[++file->map_count] = file->passages[index];
        file->passages[index] = (Passage){0};
    }
    file->maps[index] = member;
    return index;
}

// Empty if the game has no such file. Where both games have one, it is this one's.
static Path name_in_data(const char *name, const Game *game) {
    const Path places[] = {path_format("sounds/%s/%s", game->rules->name, name),
                           path_format("sounds/%s", name), path_format("models/%s", name),
                           path_format("textures/%s", name)};
    for (int i = 0; i < COUNT_OF(places); i++) {
        if (campaign_file_allows_asset(places[i].text) &&
            data_path_in_mod(game_data()->folders[0], places[i].text).text[0]) {
            return places[i];
        }
    }
    return (Path){0};
}

static bool is_usable(const TarMember *asset, Error *error) {
    Arena scratch = {0};
    CampaignFile *alone = ARENA_NEW(&scratch, CampaignFile, 1);
    alone->assets[alone->asset_count++] = *asset;
    const ModReport *report = campaign_assets_inspect(alone, &scratch, "data");
    bool has_error = report->has_error;
    if (has_error) {
        mod_report_first(report, error);
    }
    arena_release(&scratch);
    return !has_error;
}

int campaign_draft_add_asset(CampaignDraft *draft, const char *path, Error *error) {
    CampaignFile *file = draft->file;
    if (file->map_count == 0) {
        error_set(error, "%s: add a map first, which says what game this is for", path_name(path));
        return -1;
    }
    Path name = name_in_data(path_name(path), games_for_map(campaign_draft_kind(draft)));
    if (!name.text[0]) {
        error_set(error,
                  "%s: give it the name of the model, texture or sound that it replaces, such as "
                  "hero.clm or jump.ogg",
                  path_name(path));
        return -1;
    }
    int index = 0;
    while (index < file->asset_count && strcmp(file->assets[index].name, name.text) != 0) {
        index++;
    }
    if (index == CAMPAIGN_MOST_ASSETS) {
        error_set(error, "%s: holds more than %d models, textures and sounds", file->title,
                  CAMPAIGN_MOST_ASSETS);
        return -1;
    }
    TarMember asset = {.bytes = file_read(draft->arena, path, CAMPAIGN_MOST_MEGABYTES, error)};
    text_store(asset.name, sizeof asset.name, text_of(name.text));
    if (!asset.bytes.data || !is_usable(&asset, error)) {
        return -1;
    }
    file->assets[index] = asset;
    file->asset_count = int_max(file->asset_count, index + 1);
    return index;
}

void campaign_draft_swap_maps(CampaignDraft *draft, int first) {
    CampaignFile *file = draft->file;
    TarMember map = file->maps[first];
    Passage passage = file->passages[first];
    file->maps[first] = file->maps[first + 1];
    file->passages[first] = file->passages[first + 1];
    file->maps[first + 1] = map;
    file->passages[first + 1] = passage;
}

void campaign_draft_remove_map(CampaignDraft *draft, int index) {
    CampaignFile *file = draft->file;
    size_t later = (size_t)(--file->map_count - index);
    memmove(&file->maps[index], &file->maps[index + 1], later * sizeof(TarMember));
    memmove(&file->passages[index], &file->passages[index + 1], (later + 1) * sizeof(Passage));
}

void campaign_draft_remove_asset(CampaignDraft *draft, int index) {
    CampaignFile *file = draft->file;
    size_t later = (size_t)(--file->asset_count - index);
    memmove(&file->assets[index], &file->assets[index + 1], later * sizeof(TarMember));
}

static bool write_over(const CampaignDraft *draft, Error *error) {
    Buffer archive = {0};
    bool is_written = campaign_file_encode(draft->file, &archive, draft->home.path.text, error) &&
                      file_write(draft->home.path.text, archive.data, archive.size, error);
    buffer_release(&archive);
    return is_written;
}

bool campaign_draft_save(CampaignDraft *draft, const char *folder, Error *error) {
    Path path = draft->home.path;
    if (file_exists(path.text) && !home_has_changed(&draft->home)) {
        write_over(draft, error);
    } else {
        path = intake_store_campaign(folder, draft->file->title, draft->file, error);
    }
    if (error_is_set(error)) {
        return false;
    }
    draft->home = home_of(path.text);
    campaign_draft_commit(draft);
    draft->saved = draft->step;
    return true;
}
