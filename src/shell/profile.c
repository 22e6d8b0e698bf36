#include "shell/profile.h"

#include "engine/platform/host.h"
#include "engine/ui/words.h"

Profile *profile_open(Arena *arena, const char *folder, Notice *notice) {
    Error settings = {0};
    Error scores = {0};
    host_keep_files();
    Profile *profile = ARENA_NEW(arena, Profile, 1);
    *profile = (Profile){folder, .shelf = shelf_new(arena, folder), .notice = notice};
    settings_open(&profile->settings_file, path_format("%s/settings.txt", folder).text, &settings);
    profile->settings = profile->settings_file.agreed;
    scores_load(&profile->scores, arena, path_format("%s/scores.txt", folder).text, &scores);
    notice_report(notice, &settings);
    notice_report(notice, &scores);
    return profile;
}

void profile_save_settings(Profile *profile) {
    Error error = {0};
    settings_save(&profile->settings_file, &profile->settings, &error);
    notice_report(profile->notice, &error);
}

void profile_announce_save(Profile *profile) {
    profile->owes_saved = true;
}

bool profile_follow_writes(Profile *profile, Ui *ui) {
    ShelfResult result = shelf_take_result(profile->shelf);
    Storing storing = host_take_storing();
    profile->is_storing = storing == STORING_UNDER_WAY;
    profile->owes_saved |= notice_report(profile->notice, &result.error) && result.saved;
    if (storing == STORING_REFUSED) {
        Error refusal = {0};
        error_set(&refusal, "%s", ui_word(ui, "notice.not_stored").start);
        notice_report(profile->notice, &refusal);
    }
    if (result.failed || storing == STORING_REFUSED) {
        profile->failures++;
        profile->has_failed = true;
        profile->owes_saved = false;
        return false;
    }
    if (profile->owes_saved && !profile->is_storing) {
        if (profile->has_failed) { // its notice is no longer true
            notice_clear(profile->notice);
        }
        profile->owes_saved = profile->has_failed = false;
        notice_show(profile->notice,
                    ui_word(ui, profile->is_temporary ? "notice.saved_for_now" : "notice.saved"));
    }
    return true;
}

void profile_follow_others(Profile *profile) {
    settings_follow(&profile->settings_file, &profile->settings);
    scores_follow(&profile->scores);
}
