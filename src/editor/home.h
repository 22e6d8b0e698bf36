// The file that a draft is saved in, and what the editor last saw there.
#pragma once

#include "engine/store/campaign_file.h"

enum { HOME_MOST_MEGABYTES = CAMPAIGN_MOST_MEGABYTES }; // which is more than a map may have

typedef struct {
    Path path;     // empty for none yet
    uint64_t seen; // a hash of what it held when it was opened or saved; 0 if that is not known
} Home;

// `held` is what the file holds; it has no `data` if there is no file yet.
Home home_at(const char *path, Bytes held);

typedef enum {
    HOME_SAVED,
    HOME_HOLDS_OTHER, // something that has not been seen, which is left as it is
    HOME_FAILED,      // only this sets `error`
} HomeOutcome;

// Makes the file's folder if that is missing.
HomeOutcome home_save(Home *home, Bytes map, Error *error);
// In a new file: the first of "NAME", "NAME 2" and so on that is free.
HomeOutcome home_save_as_new(Home *home, Bytes map, Error *error);
// Whether home_save would find something there that has not been seen.
bool home_has_changed(const Home *home);
