#include "shell/mods/inspect_texts.h"

#include "engine/core/maths.h"
#include "engine/ui/language.h"
#include "shell/mods/spelling.h"

static bool read_entries(Inspection *inspection, Entries *entries, Arena *arena, const char *path) {
    Error error = {0};
    entries_read(entries, arena, path, &error);
    return mod_report_take(inspection->report, &error);
}

void inspect_keys(Inspection *inspection, const Entries *mod, const Entries *own, Severity severity,
                  const char *what) {
    const Entry *end = mod->items + mod->count;
    for (const Entry *entry = mod->items; entry < end && !inspection->report->left_out; entry++) {
        Text nearest = {0};
        int least = 4;
        for (int i = 0; i < own->count && least > 0; i++) {
            int distance = entry_has_key(entry, own->items[i].key)
                               ? 0
                               : spelling_distance(entry->key, own->items[i].key);
            nearest = distance < least ? own->items[i].key : nearest;
            least = int_min(least, distance);
        }
        if (least > 0) {
            Path hint = nearest.length > 0
                            ? path_format(MESSAGE("did you mean %.*s?"), TEXT_SHOWN(nearest))
                            : path_format(MESSAGE("%s has them all"), own->path);
            mod_report_add(inspection->report, severity, mod->path, entry->line,
                           "there is no %s \"%.*s\"; %s", what, TEXT_SHOWN(entry->key), hint.text);
        }
    }
}

bool inspect_read_both(Inspection *inspection, ModFile file, Entries *mod, Entries *own) {
    return read_entries(inspection, mod, file.scratch, file.path) &&
           read_entries(inspection, own, file.scratch, file.own_path);
}

void inspect_tuning(Inspection *inspection, ModFile file) {
    Entries mod;
    Entries own;
    if (inspect_read_both(inspection, file, &mod, &own)) {
        inspect_keys(inspection, &mod, &own, SEVERITY_ERROR, MESSAGE("tuning number"));
    }
}

void inspect_credits(Inspection *inspection, ModFile file) {
    Entries mod;
    Entries own;
    if (inspect_read_both(inspection, file, &mod, &own)) {
        inspect_keys(inspection, &mod, &own, SEVERITY_WARNING, MESSAGE("kind of line"));
    }
}

// A translation also has texts whose English is elsewhere.
void inspect_words(Inspection *inspection, ModFile file) {
    Entries mod;
    Path folder =
        path_format("%.*s", (int)(path_name(file.own_path) - file.own_path) - 1, file.own_path);
    const Language *own = language_load(file.scratch, DATA_IN(inspection->data->folders[0]),
                                        path_name(folder.text), &(Error){0});
    if (read_entries(inspection, &mod, file.scratch, file.path) && own) {
        inspect_keys(inspection, &mod, &own->texts, SEVERITY_WARNING, MESSAGE("text"));
    }
}
