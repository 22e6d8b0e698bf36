#include "editor/screens/recovery.h"

#include "editor/draft_text.h"
#include "engine/core/folder.h"
#include "shell/own_maps.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static const float DELAY = 0.5f; // seconds
static const char PREFIX[] = "unsaved-";
static const char SUFFIX[] = ".draft";
static const char MARK[] = "draft ";

static void write_copy(void *context) {
    Recovery *recovery = context;
    file_write(recovery->path.text, recovery->file.data, recovery->file.size, &recovery->fault);
}

static void finish(Recovery *recovery) {
    if (recovery->job) {
        platform_end_job(recovery->job);
        recovery->job = NULL;
    }
}

// Two tabs hear of each other's claims a moment late, so the clock's fraction is in the name too.
static void claim_name(Recovery *recovery) {
    folder_make(recovery->folder.text);
    for (long long number = (long long)(1e6 * platform_seconds()) % 1000000; !recovery->claim;
         number++) {
        recovery->path = path_format("%s/%s%lld-%lld%s", recovery->folder.text, PREFIX,
                                     (long long)time(NULL), number, SUFFIX);
        recovery->claim = file_exists(recovery->path.text) ? NULL : host_claim(recovery->path.text);
    }
}

// Takes over `work`.
static void begin_copy(Recovery *recovery, Buffer *work, const Home *home, int revision) {
    claim_name(recovery);
    recovery->file.size = 0;
    buffer_print(&recovery->file, "%s%lld %" PRIx64 " %s\n", MARK, (long long)time(NULL),
                 home->seen, strpbrk(home->path.text, "\r\n") ? "" : home->path.text);
    buffer_append(&recovery->file, work->data, work->size);
    buffer_release(work);
    recovery->revision = revision;
    recovery->waiting = 0;
    recovery->job = platform_start_job(write_copy, recovery);
}

static void copy_map(Recovery *recovery, const Draft *draft, const Home *home) {
    Buffer map = {0};
    draft_write(draft, &map);
    begin_copy(recovery, &map, home, draft->revision);
}

// One that has grown too large could not be read back, so the last copy stays.
static void copy_campaign(Recovery *recovery, CampaignDraft *draft) {
    Buffer archive = {0};
    if (campaign_draft_write(draft, &archive, &recovery->fault)) {
        begin_copy(recovery, &archive, &draft->home, campaign_draft_revision(draft));
    } else {
        recovery->revision = campaign_draft_revision(draft);
        buffer_release(&archive);
    }
}

// Whether it is time for a new copy.
static bool is_due(Recovery *recovery, bool is_unsaved, int revision, float seconds, Error *error) {
    if (recovery->job && !platform_job_is_done(recovery->job)) {
        return false;
    }
    finish(recovery);
    if (error_is_set(&recovery->fault) && !recovery->has_complained) {
        recovery->has_complained = true;
        *error = recovery->fault;
    }
    if (!is_unsaved) {
        recovery_discard(recovery);
        return false;
    }
    recovery->waiting += recovery->revision != revision ? seconds : 0;
    return recovery->revision != revision && recovery->waiting >= DELAY;
}

void recovery_keep(Recovery *recovery, const Draft *draft, const Home *home, float seconds,
                   Error *error) {
    if (is_due(recovery, draft_is_unsaved(draft), draft->revision, seconds, error) &&
        !draft_is_midway(draft)) {
        copy_map(recovery, draft, home);
    }
}

void recovery_keep_now(Recovery *recovery, const Draft *draft, const Home *home) {
    finish(recovery);
    if (draft_is_unsaved(draft) && recovery->revision != draft->revision) {
        copy_map(recovery, draft, home);
        finish(recovery);
    }
}

void recovery_keep_campaign(Recovery *recovery, CampaignDraft *draft, float seconds, Error *error) {
    if (is_due(recovery, campaign_draft_is_unsaved(draft), campaign_draft_revision(draft), seconds,
               error)) {
        copy_campaign(recovery, draft);
    }
}

void recovery_keep_campaign_now(Recovery *recovery, CampaignDraft *draft) {
    finish(recovery);
    if (campaign_draft_is_unsaved(draft) && recovery->revision != campaign_draft_revision(draft)) {
        copy_campaign(recovery, draft);
        finish(recovery);
    }
}

void recovery_release(Recovery *recovery) {
    finish(recovery);
    host_release(recovery->claim);
    recovery->claim = NULL;
    recovery->path.text[0] = '\0';
    recovery->revision = 0;
    buffer_release(&recovery->file);
}

void recovery_discard(Recovery *recovery) {
    finish(recovery);
    if (recovery->path.text[0]) {
        file_remove(recovery->path.text, &(Error){0});
    }
    recovery_release(recovery);
}

// Empty if there is none.
static Path find_newest(const char *folder) {
    Arena scratch = {0};
    Listing copies = folder_list(&scratch, folder, PREFIX, SUFFIX);
    Path newest = {0};
    for (int i = 0; i < copies.count && !newest.text[0]; i++) {
        Path path = path_format("%s/%s", folder, copies.names[i]);
        newest = host_is_claimed(path.text) ? newest : path;
    }
    arena_release(&scratch);
    return newest;
}

bool recovery_finds_work(const char *folder) {
    return find_newest(folder).text[0];
}

// A line of version 0.1 leaves only the date in the file's name to go by.
static void read_first_line(LeftWork *work, Text line) {
    Path copy = path_format("%.*s", line.length, line.start);
    char *rest = copy.text;
    work->date = strtoull(path_name(work->path.text) + strlen(PREFIX), NULL, 10);
    if (strncmp(rest, MARK, strlen(MARK)) == 0 &&
        strchr(path_name(work->path.text) + strlen(PREFIX), '-')) {
        work->date = strtoull(rest + strlen(MARK), &rest, 10);
        work->home.seen = strtoull(rest, &rest, 16);
        rest += *rest == ' ';
    }
    work->home.path = path_format("%s", rest);
}

bool recovery_take_work(LeftWork *work, Arena *arena, const char *folder, Error *error) {
    *work = (LeftWork){find_newest(folder)};
    work->claim = work->path.text[0] ? host_claim(work->path.text) : NULL;
    if (!work->claim) {
        return false;
    }
    Bytes file = file_read(arena, work->path.text, HOME_MOST_MEGABYTES + 1, error);
    Text first = text_of("");
    work->map = file.data ? text_of_file(file) : first;
    text_next_line(&work->map, &first);
    read_first_line(work, first);
    work->archive = (Bytes){(uint8_t *)work->map.start, (size_t)work->map.length};
    bool is_read = campaign_draft_is_written_in(work->archive)
                       ? campaign_draft_recover(&work->campaign, arena, work->archive, work->home,
                                                work->path.text, error)
                       : file.data && draft_can_read(work->map, work->path.text, error);
    if (!is_read) {
        file_set_aside(work->path.text);
        return false;
    }
    return true;
}

void recovery_adopt(Recovery *recovery, LeftWork *work) {
    recovery_discard(recovery);
    recovery->path = work->path;
    recovery->claim = work->claim;
    work->claim = NULL;
}
