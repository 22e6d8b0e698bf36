// The texts of all of a game's levels, joined into one. That is what a save or a replay holds, so
// no change to a level's file can harm either.
#pragma once

#include "engine/core/data.h"
#include "engine/core/text.h"

typedef struct {
    Text file; // its name in data/
    Text text;
} CampaignPart;

Path campaign_path(const Data *data);
// Whether a mod replaces the list of levels, or any of them.
bool campaign_is_modded(const Data *data);
// The levels that tale/campaign.txt lists, in `arena`. Its `start` is NULL on failure.
Text campaign_gather(Arena *arena, const Data *data, Error *error);
// The first campaign: the island and the cave of release 0.1, whose saves hold only `temple`, a
// map.
Text campaign_around_temple(Arena *arena, const Data *data, Text temple, Error *error);

bool campaign_is_joined(Text text);
// Takes the next part off the front of `rest`. False at the end, or where it is damaged.
bool campaign_next_part(Text *rest, CampaignPart *part);
