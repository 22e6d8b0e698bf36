// A copy of unsaved work, kept up to date among the player's maps so that a crash loses next to
// nothing. Its editor holds a claim on it, so no other offers it while that one lives.
//
// Its first line is "draft DATE SEEN PATH": seconds since 1970, and the two parts of its Home. In
// version 0.1 that line has only the path. The rest is the map, or a campaign's archive.
#pragma once

#include "editor/campaign_draft.h"
#include "editor/draft.h"
#include "engine/platform/host.h"
#include "engine/platform/platform.h"

// Its owner gives it a `folder`, and calls recovery_release.
typedef struct {
    Path folder;
    Path path;     // empty while there is no copy
    Claim *claim;  // on that
    int revision;  // of the draft in it
    float waiting; // seconds for which it has been out of date
    Job *job;      // while it runs, `path` and what follows are its own
    Buffer file;
    Error fault;
    bool has_complained;
} Recovery;

// Once a frame. Says in `error`, once, that the copy cannot be written.
void recovery_keep(Recovery *recovery, const Draft *draft, const Home *home, float seconds,
                   Error *error);
// The same with no delay, and it waits for the copy.
void recovery_keep_now(Recovery *recovery, const Draft *draft, const Home *home);
// The same two for a campaign, which needs a Recovery of its own.
void recovery_keep_campaign(Recovery *recovery, CampaignDraft *draft, float seconds, Error *error);
void recovery_keep_campaign_now(Recovery *recovery, CampaignDraft *draft);
// Removes the copy.
void recovery_discard(Recovery *recovery);
// Leaves it, for another editor to find.
void recovery_release(Recovery *recovery);

// A copy whose editor is gone.
typedef struct {
    Path path;
    Claim *claim; // its owner releases this
    uint64_t date;
    Home home;
    Text map;
    CampaignDraft campaign; // it has a `file` only if the work is one, and not a map
    Bytes archive;          // of that
} LeftWork;

bool recovery_finds_work(const char *folder);
// Claims and reads the newest, which then lives in `arena`. False if there is none, or if it cannot
// be read; it is then set aside, and `error` says why.
bool recovery_take_work(LeftWork *work, Arena *arena, const char *folder, Error *error);
// Makes its file the copy, and takes over its claim.
void recovery_adopt(Recovery *recovery, LeftWork *work);
