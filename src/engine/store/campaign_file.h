// A player's campaign: maps in order, the words between them, and any models and sounds, in one
// file. That is a tar archive, which campaign.txt describes. It may come from anyone.
#pragma once

#include "engine/core/tar.h"
#include "engine/core/text.h"

#define CAMPAIGN_ENDING ".campaign"

enum {
    CAMPAIGN_MOST_MEGABYTES = 32,
    CAMPAIGN_MOST_MAPS = 64,
    CAMPAIGN_MOST_ASSETS = 128,
    CAMPAIGN_MOST_PARAGRAPHS = 6, // in one place
    CAMPAIGN_TEXT_SIZE = 200,
};

typedef struct {
    char paragraphs[CAMPAIGN_MOST_PARAGRAPHS][CAMPAIGN_TEXT_SIZE];
    int count;
} Passage;

typedef struct {
    char title[CAMPAIGN_TEXT_SIZE], author[CAMPAIGN_TEXT_SIZE];
    TarMember maps[CAMPAIGN_MOST_MAPS];
    Passage passages[CAMPAIGN_MOST_MAPS + 1]; // before each map, and after the last
    int map_count;
    TarMember assets[CAMPAIGN_MOST_ASSETS]; // each takes the place of the game's file of its name
    int asset_count;
} CampaignFile;

// Whether the name ends as a campaign's does.
bool campaign_file_is_named_so(const char *name);
// Whether a campaign may hold it: a model, a texture or a sound, within the data's folders.
bool campaign_file_allows_asset(const char *name);

// All but the bytes of its maps and assets; see tar_load. It lives in `arena`. NULL on failure.
CampaignFile *campaign_file_open(Arena *arena, const char *path, Error *error);
// With all of those bytes.
CampaignFile *campaign_file_load(Arena *arena, const char *path, Error *error);
// Of a loaded one. False if it is too large. Messages call it `name`.
bool campaign_file_encode(const CampaignFile *campaign, Buffer *archive, const char *name,
                          Error *error);
// Writes a loaded one's assets as a mod, in a new folder that goes when `arena` is released. Gives
// that folder, or NULL.
const char *campaign_file_unpack(const CampaignFile *campaign, Arena *arena, Error *error);

// A campaign's maps go by paths like "tour.campaign/2", from 1. The file's own path is that of its
// first. Gives the number, and the file's path; or 0 for any other path.
int campaign_file_split_path(const char *path, Path *file);
