// Adding maps from outside to the player's own. Nothing is replaced, and no two packs are merged.
#pragma once

#include "engine/core/folder.h"
#include "engine/store/campaign_file.h"
#include "shell/maps/legend.h"

// A zeroed Intake with a `folder` is ready for use. Its owner releases `refusals`.
typedef struct {
    const char *folder;        // of the player's maps
    Path last;                 // the map or the pack that was added last; empty for none
    bool is_pack;              // that one
    int added[MAP_KIND_COUNT]; // maps, counting those that were there already
    Buffer refusals;           // a line for each file that was left out, with the cause
} Intake;

// Whether these would make a pack: they are several, a folder, or a campaign.
bool intake_is_pack(Listing paths);
// One map, in a file called `name` or a numbered one.
void intake_add_map(Intake *intake, const char *name, Bytes map);
// Whether its maps can all be read, and are for one game. Messages call it `name`.
bool intake_check_campaign(const CampaignFile *campaign, const char *name, Error *error);
// Writes a loaded one into `folder`, in a file called `name` or a numbered one, unless it is there
// already. Gives that file's path; an empty one on failure.
Path intake_store_campaign(const char *folder, const char *name, const CampaignFile *campaign,
                           Error *error);
// A campaign, or one other file, stays on its own, and each folder becomes a pack. Several files
// become one, named `pack_word` and a number.
void intake_add_files(Intake *intake, Listing paths, const char *pack_word);
