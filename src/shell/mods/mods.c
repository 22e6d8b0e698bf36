#include "shell/mods/mods.h"

#include "engine/platform/host.h"
#include "engine/platform/platform.h"
#include "shell/mods/inspect.h"
#include "shell/mods/tree.h"
#include <stdio.h>

static struct {
    Data data;
    Path paths[DATA_MOST_FOLDERS]; // that `data` borrows
    ModList named;
    const char *top; // NULL for none
    bool takes_players;
    ModStatus status;
} mods;

const Data *game_data(void) {
    if (mods.data.count == 0) {
        mods.paths[0] = path_format("%s/data", platform_share_folder().text);
        mods.data = (Data){{mods.paths[0].text}, 1, host_fetch_file};
    }
    return &mods.data;
}

const ModStatus *mods_status(void) {
    return &mods.status;
}

Path mods_folder(void) {
    Path player = platform_player_folder();
    return player.text[0] ? path_format("%s/mods", player.text) : player;
}

static bool take_up(const char *folder, Error *fault) {
    if (mods.data.count == DATA_MOST_FOLDERS) {
        return error_set(fault, "%s: is past the limit of %d mods; remove one", folder, MOST_MODS);
    }
    Arena scratch = {0};
    Data with = mods.data;
    mods.paths[with.count] = path_format("%s", folder);
    with.folders[with.count] = mods.paths[with.count].text;
    with.count++;
    const ModReport *report = mod_inspect(&scratch, &with);
    bool sound = !report->has_error;
    mod_report_first(report, sound ? &mods.status.warning : fault);
    if (sound) {
        mods.data = with;
    }
    arena_release(&scratch);
    return sound;
}

static void take_up_players(void) {
    Path folder = mods_folder();
    if (!folder.text[0]) {
        return;
    }
    Arena scratch = {0};
    folder_make(folder.text);
    Listing all = tree_list(&scratch, folder.text, 0);
    for (int i = 0; i < all.count; i++) {
        Path path = path_format("%s/%s", folder.text, all.names[i]);
        if (tree_is_folder(path.text)) {
            take_up(path.text, &mods.status.fault);
        }
    }
    arena_release(&scratch);
}

static bool scan(Error *named_fault) {
    game_data();
    mods.data.count = 1;
    mods.status = (ModStatus){0};
    if (mods.takes_players) {
        take_up_players();
    }
    bool sound = true;
    for (int i = 0; i < mods.named.count; i++) {
        sound &= take_up(mods.named.folders[i], named_fault);
    }
    if (mods.top && mods.data.count < DATA_MOST_FOLDERS) {
        mods.data.folders[mods.data.count++] = mods.top;
    }
    return sound;
}

static bool opens_window(const Options *options) {
    Verb verb = options->verb;
    return verb == VERB_TITLE || verb == VERB_PLAY || verb == VERB_EDIT || verb == VERB_VIEW ||
           options->watch || (verb == VERB_REPLAY && !options->verify);
}

bool mods_open(const Options *options, Error *error) {
    bool lenient = options->verb == VERB_TITLE;
    mods.named = options->mods;
    mods.takes_players = opens_window(options);
    bool sound = scan(lenient ? &mods.status.fault : error);
    if (error_is_set(&mods.status.warning)) {
        fprintf(stderr, "clew: warning: %s\n", mods.status.warning.text);
    }
    if (error_is_set(&mods.status.fault) && options->verb == VERB_VIEW) { // the rest have a notice
        fprintf(stderr, "clew: a mod is left out: %s\n", mods.status.fault.text);
    }
    return sound || lenient;
}

void mods_rescan(void) {
    scan(&mods.status.fault);
}

static void lift_top(void *unused) {
    (void)unused;
    if (mods.data.folders[mods.data.count - 1] == mods.top) { // unless all were given up
        mods.data.count--;
    }
    mods.top = NULL;
}

void mods_lay_on_top(Arena *arena, const char *folder) {
    mods.data.folders[mods.data.count++] = mods.top = folder;
    arena_defer(arena, lift_top, NULL);
}

void mods_give_up(const Error *fault) {
    mods.data.count = 1;
    mods.status = (ModStatus){.fault = *fault};
}
