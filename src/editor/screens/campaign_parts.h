// The pages that open over a campaign's: for choosing a map, and for writing the words before one.
#pragma once

#include "editor/campaign_draft.h"
#include "editor/screens/editor.h"

// Among the player's maps of that kind, or of both if it is MAP_KIND_COUNT. `take` is called for
// the one that is chosen, or for each of a pack.
void campaign_parts_pick_map(Editor *editor, MapKind kind,
                             void (*take)(void *context, const char *path), void *context);
// `index` is a passage's.
void campaign_parts_write(Editor *editor, CampaignDraft *draft, Recovery *recovery, int index);
// Once a frame, for the copy of unsaved work.
void campaign_parts_keep(Editor *editor, CampaignDraft *draft, Recovery *recovery);
