// A campaign that is being put together. It holds its own copy of every map and file.
#pragma once

#include "editor/home.h"
#include "shell/maps/legend.h"

// The whole campaign, as one edit left it. The bytes of its files are shared.
typedef struct CampaignStep {
    CampaignFile file;
    struct CampaignStep *before, *after;
} CampaignStep;

typedef struct {
    Arena *arena;       // of all that it holds
    CampaignFile *file; // loaded; the name of each map is its title
    Home home;
    CampaignStep *step, *saved;
    CampaignStep *counted; // as it was when `revision` was last asked for
    int revision;
} CampaignDraft;

// On a file, or empty if `path` is NULL. It lasts until `arena` is released.
bool campaign_draft_open(CampaignDraft *draft, Arena *arena, const char *path, Error *error);
// On what campaign_draft_write wrote, as unsaved work whose file is `home`. Messages call it
// `name`.
bool campaign_draft_recover(CampaignDraft *draft, Arena *arena, Bytes written, Home home,
                            const char *name, Error *error);
// All that it holds, even if it could not be saved yet. False if it is too large.
bool campaign_draft_write(const CampaignDraft *draft, Buffer *written, Error *error);
bool campaign_draft_is_written_in(Bytes bytes);
// From 1, and more after any change, committed or not.
int campaign_draft_revision(CampaignDraft *draft);
// Of its maps, which are all for one game; MAP_KIND_COUNT while it has none.
MapKind campaign_draft_kind(const CampaignDraft *draft);

// Each gives the index that it has taken, or -1. A map goes last, unless it takes the place of one
// with the same title.
int campaign_draft_add_map(CampaignDraft *draft, const char *path, Error *error);
// It takes the place of the game's file of the same name, such as hero.clm.
int campaign_draft_add_asset(CampaignDraft *draft, const char *path, Error *error);
// Swaps a map with the next. The words before each go with it.
void campaign_draft_swap_maps(CampaignDraft *draft, int first);
void campaign_draft_remove_map(CampaignDraft *draft, int index);
void campaign_draft_remove_asset(CampaignDraft *draft, int index);

// Makes one step of whatever has changed since the last.
void campaign_draft_commit(CampaignDraft *draft);
// Each commits first, and does nothing if there is no such step.
void campaign_draft_undo(CampaignDraft *draft);
void campaign_draft_redo(CampaignDraft *draft);
bool campaign_draft_is_unsaved(const CampaignDraft *draft);

// Over the file that it came from; or, if it has none or another has changed that, under a free
// name in `folder`.
bool campaign_draft_save(CampaignDraft *draft, const char *folder, Error *error);
