#include "shell/mods/campaign_assets.h"

#include "shell/mods/inspect.h"
#include "shell/mods/mods.h"

#include <string.h>

// Also gives the folder that they are in, which lasts until `arena` is released.
static ModReport *unpack(const CampaignFile *campaign, Arena *arena, const char *name,
                         const char **folder) {
    Data data = *game_data();
    Error error = {0};
    *folder = campaign_file_unpack(campaign, arena, &error);
    if (data.count == DATA_MOST_FOLDERS) {
        error_set(&error, "%s: is past the limit of %d mods; remove one", name, MOST_MODS);
    }
    if (error_is_set(&error)) {
        ModReport *report = ARENA_NEW(arena, ModReport, 1);
        report->arena = arena;
        mod_report_take(report, &error);
        return report;
    }
    data.folders[data.count++] = *folder;
    ModReport *report = mod_inspect(arena, &data);
    size_t lead = strlen(*folder);
    for (int i = 0; i < report->count; i++) {
        const char **path = &report->problems[i].path;
        if (strncmp(*path, *folder, lead) == 0) {
            *path = text_copy(arena, text_of(path_format("%s%s", name, *path + lead).text));
        }
    }
    return report;
}

const ModReport *campaign_assets_inspect(const CampaignFile *campaign, Arena *arena,
                                         const char *name) {
    const char *folder;
    return campaign->asset_count > 0 ? unpack(campaign, arena, name, &folder)
                                     : ARENA_NEW(arena, ModReport, 1);
}

bool campaign_assets_use(Arena *arena, const char *map_path, Error *error) {
    Path file;
    if (!campaign_file_split_path(map_path, &file)) {
        return true;
    }
    Arena scratch = {0};
    const CampaignFile *campaign = campaign_file_load(&scratch, file.text, error);
    bool is_sound = campaign != NULL;
    if (campaign && campaign->asset_count > 0) {
        const char *folder;
        const ModReport *report = unpack(campaign, arena, path_name(file.text), &folder);
        is_sound = !report->has_error;
        if (is_sound) {
            mods_lay_on_top(arena, folder);
        } else {
            mod_report_first(report, error);
        }
    }
    arena_release(&scratch);
    return is_sound;
}
