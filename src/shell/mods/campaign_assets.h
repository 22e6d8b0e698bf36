// A campaign's models and sounds. They are a mod, for as long as one of its maps is played.
#pragma once

#include "engine/store/campaign_file.h"
#include "shell/mods/report.h"

// Of a loaded campaign, which the report's paths call `name`. It lives in `arena`.
const ModReport *campaign_assets_inspect(const CampaignFile *campaign, Arena *arena,
                                         const char *name);
// If the map is a campaign's, lays its assets over the game's data until `arena` is released. If
// one has an error, none is used.
bool campaign_assets_use(Arena *arena, const char *map_path, Error *error);
