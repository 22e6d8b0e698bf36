#include "shell/keeping.h"

#include "engine/platform/host.h"
#include "shell/runs.h"

static void report_word(App *app, const char *key) {
    Error error = {0};
    error_set(&error, "%s", ui_word(app->ui, key).start);
    app_report(app, &error);
}

void keeping_follow(App *app) {
    Keeping *keeping = &app->keeping;
    ShelfNews news = shelf_take_news(app->shelf);
    Storing storing = host_take_storing();
    keeping->is_storing = storing == STORING_UNDER_WAY;
    keeping->owes_saved |= app_report(app, &news.error) && news.saved;
    if (storing == STORING_REFUSED) {
        report_word(app, "notice.not_stored");
    }
    if (news.failed || storing == STORING_REFUSED) {
        keeping->failures++;
        keeping->has_failed = true;
        keeping->owes_saved = false;
        runs_note_failed_write(app);
        if (runs_can_save(app) && app_top(app) == app->world_view->game->play) {
            app_push(app, &SCREEN_PAUSE);
        }
    }
    if (keeping->owes_saved && !keeping->is_storing) {
        if (keeping->has_failed) { // its notice is no longer true
            app->notice_time = 0;
        }
        keeping->owes_saved = keeping->has_failed = false;
        app_notify(app,
                   ui_word(app->ui, keeping->forgets ? "notice.saved_for_now" : "notice.saved"));
    }
}

void keeping_follow_others(App *app) {
    settings_follow(&app->settings_file, &app->settings);
    scores_follow(&app->scores);
}
