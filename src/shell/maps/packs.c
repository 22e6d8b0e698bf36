#include "shell/maps/packs.h"

#include "shell/screens/message.h"
#include "shell/shell.h"

#include <string.h>

// Each path is followed by a zero. A pack's folder goes once nothing is left in it.
static void delete_maps(Shell *shell, Text paths, Text pack) {
    Error error = {0};
    for (const char *path = paths.start; path < paths.start + paths.length;
         path += strlen(path) + 1) {
        file_remove(path, &error);
    }
    Arena scratch = {0};
    if (pack.length > 0 && folder_list_by_name(&scratch, pack.start, false).count == 0) {
        file_remove(pack.start, &(Error){0});
    }
    arena_release(&scratch);
    notice_report(shell->notice, &error);
}

void packs_ask_to_delete(Shell *shell, const OwnMap *item) {
    Ui *ui = shell->ui;
    bool is_pack = item->pack_size > 0;
    Buffer paths = {0};
    int files = item->is_campaign ? 0 : item->pack_size;
    for (const OwnMap *map = item + (files > 0); map <= item + files; map++) {
        buffer_append(&paths, map->path, strlen(map->path) + 1);
    }
    const char *key = item->pack_size == 1 ? "maps.delete_pack.one" : "maps.delete_pack.many";
    message_show(shell->stack, shell->ui,
                 (Message){ui_word(ui, "files.delete"),
                           ui_phrase(ui, is_pack ? key : "maps.delete_map", text_of(item->title),
                                     ui_number(ui, item->pack_size)),
                           ui_word(ui, "maps.delete_it"),
                           delete_maps,
                           {(const char *)paths.data, (int)paths.size},
                           text_of(item[-item->number].pack_size && !item->is_campaign
                                       ? item[-item->number].path
                                       : "")});
    buffer_release(&paths);
}

typedef struct {
    Path path, *renamed;
    Path taken; // the last name that was refused
    TextField name;
} RenameDialog;

static void rename_pack(Shell *shell, RenameDialog *dialog, Path path) {
    Error error = {0};
    FileOutcome outcome = strcmp(path.text, dialog->path.text) == 0
                              ? FILE_DONE
                              : file_rename(dialog->path.text, path.text, &error);
    if (outcome == FILE_DONE) {
        *dialog->renamed = path;
        stack_pop(shell->stack);
    } else if (outcome == FILE_NAME_TAKEN) {
        dialog->taken = path;
    }
    notice_report(shell->notice, &error);
}

static void show_rename(Shell *shell, void *own) {
    RenameDialog *dialog = own;
    Ui *ui = shell->ui;
    if (!shell_draw_backdrop(shell)) {
        return;
    }
    Rect panel = ui_dialog(ui, v2(680, 210), ui_word(ui, "maps.rename_pack"));
    Rect row = {panel.x + 30, panel.y + 34, panel.width - 60, 46};
    bool accepted =
        ui_field(ui, flow_cell(ui, row, FLOW_WHOLE), ui_word(ui, "editor.pack"), &dialog->name);
    Path name = own_map_safe_name(text_of(dialog->name.text));
    Path path = path_beside(dialog->path.text, name.text);
    row.y += 54;
    if (!name.text[0] || strcmp(path.text, dialog->taken.text) == 0) {
        ui_caption(ui, flow_line(ui, row, 34), ui_style(ui, TONE_BRIGHT, 20, ALIGN_CENTRE),
                   ui_word(ui, name.text[0] ? "maps.name_taken" : "maps.needs_name"));
    }
    accepted |= ui_button_at(ui, ui_dialog_button(ui, panel, 0, 2), ui_word(ui, "maps.rename"));
    bool back = ui_back_button(ui, ui_dialog_button(ui, panel, 1, 2));
    ui_navigate(ui);
    if (back) {
        stack_pop(shell->stack);
    } else if (accepted && name.text[0]) {
        rename_pack(shell, dialog, path);
    }
}

static const Screen RENAME = {"rename-pack", sizeof(RenameDialog), show_rename};

void packs_ask_to_rename(Shell *shell, const OwnMap *pack, Path *renamed) {
    *(RenameDialog *)stack_push(shell->stack, &RENAME) =
        (RenameDialog){path_format("%s", pack->path), renamed,
                       .name = field_offering(pack->name, OWN_MAP_NAME_LETTERS)};
}
