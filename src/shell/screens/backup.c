#include "shell/screens/backup.h"

#include "engine/platform/host.h"
#include "engine/store/backup.h"

#include "shell/shell.h"

#include <string.h>
#include <time.h>

static const float READING_SECONDS = 8;

static void announce(const Profile *profile, Text text) {
    notice_show_for(profile->notice, text, READING_SECONDS);
}

static void put_in_folder(Profile *profile, Ui *ui, const char *name, const Buffer *backup,
                          Error *error) {
    Path folder = path_format("%s/backups", profile->folder);
    Path path = path_format("%s/%s", folder.text, name);
    folder_make(folder.text);
    FileOutcome outcome = FILE_NAME_TAKEN;
    for (int number = 1; outcome == FILE_NAME_TAKEN; number++) {
        Path numbered = path_numbered(path.text, number);
        outcome = file_create(numbered.text, backup->data, backup->size, error);
        if (outcome == FILE_DONE) {
            announce(profile, ui_phrase(ui, "backup.written", text_of(numbered.text), (Text){0}));
        }
    }
}

void backup_give(Profile *profile, Ui *ui) {
    char date[16];
    strftime(date, sizeof date, "%Y-%m-%d", localtime(&(time_t){time(NULL)}));
    shelf_finish(profile->shelf);
    Arena scratch = {0};
    Error error = {0};
    Listing rest = backup_list(&scratch, profile->folder);
    if (rest.count == 0) {
        announce(profile, ui_word(ui, "backup.nothing"));
    }
    for (int part = 1; rest.count > 0; part++) {
        Buffer backup = {0};
        backup_encode(&backup, profile->folder, &rest, &error);
        Path name = part == 1 && rest.count == 0
                        ? path_format("clew-%s.backup", date)
                        : path_format("clew-%s-part-%d.backup", date, part);
        if (host_is_page()) {
            host_give_file(name.text, (Bytes){backup.data, backup.size});
        } else {
            put_in_folder(profile, ui, name.text, &backup, &error);
        }
        buffer_release(&backup);
    }
    notice_report(profile->notice, &error);
    arena_release(&scratch);
}

static Text describe(Ui *ui, Restored restored) {
    if (restored.files + restored.scores == 0) {
        return ui_word(ui, "backup.all_here");
    }
    Text added = ui_phrase(ui, "backup.added", ui_number(ui, restored.files),
                           ui_number(ui, restored.scores));
    return restored.numbered == 0
               ? added
               : ui_phrase(ui, "backup.numbered", added, ui_number(ui, restored.numbered));
}

bool backup_take(Profile *profile, Ui *ui, const char *path, bool is_expected) {
    const char *ending = strrchr(path, '.');
    if (!backup_is_at(path) && !(ending && text_is(text_of(ending), ".backup")) && !is_expected) {
        return false;
    }
    Arena scratch = {0};
    Error error = {0};
    Restored restored = {0};
    shelf_finish(profile->shelf);
    Bytes backup = file_read(&scratch, path, BACKUP_MAX_MEGABYTES, &error);
    if (backup.data) {
        restored = backup_restore(backup, path_name(path), profile->folder, &profile->settings_file,
                                  &profile->scores, &error);
    }
    if (notice_report(profile->notice, &error)) {
        announce(profile, describe(ui, restored));
    }
    arena_release(&scratch);
    return true;
}

static void show(Shell *shell, void *own) {
    (void)own;
    Ui *ui = shell->ui;
    if (!shell_draw_backdrop(shell)) {
        return;
    }
    Rect dialog = ui_dialog(ui, v2(910, 400), ui_word(ui, "backup"));
    Rect room = {dialog.x + 50, dialog.y + 36, dialog.width - 100, 96};
    flow_passage(ui, room, ui_style(ui, TONE_PLAIN, 24, ALIGN_CENTRE), ui_word(ui, "backup.about"));
    room.y += room.height;
    flow_passage(ui, room, ui_style(ui, TONE_PLAIN, 21, ALIGN_CENTRE),
                 ui_word(ui, "backup.merging"));
    room.y += room.height;
    const char *safety = host_keeps_for_good() ? "backup.kept" : "backup.at_risk";
    flow_passage(ui, room,
                 ui_style(ui, host_keeps_for_good() ? TONE_QUIET : TONE_BRIGHT, 20, ALIGN_CENTRE),
                 ui_phrase(ui, safety, text_of(shell->profile->folder), (Text){0}));
    int buttons = 2 + host_is_page();
    if (ui_button_at(ui, ui_dialog_button(ui, dialog, 0, buttons), ui_word(ui, "backup.make"))) {
        backup_give(shell->profile, shell->ui);
    }
    if (host_is_page() &&
        ui_button_at(ui, ui_dialog_button(ui, dialog, 1, buttons), ui_word(ui, "backup.open"))) {
        host_ask_for_file();
    }
    bool back = ui_back_button(ui, ui_dialog_button(ui, dialog, buttons - 1, buttons));
    ui_navigate(ui);
    if (back) {
        stack_pop(shell->stack);
    }
}

const Screen SCREEN_BACKUP = {"backup", 0, show};
