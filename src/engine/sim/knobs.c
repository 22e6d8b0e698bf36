#include "engine/sim/knobs.h"

static float *field_of(void *numbers, const Knob *knob) {
    return (float *)((char *)numbers + knob->offset);
}

static const Knob *find_knob(Knobs table, const Entry *entry) {
    for (int i = 0; i < table.count; i++) {
        if (entry_has_key(entry, text_of(table.knobs[i].name))) {
            return &table.knobs[i];
        }
    }
    return NULL;
}

void knobs_apply(Knobs table, void *numbers, const Entries *entries, Problems *problems) {
    for (int i = 0; i < entries->count; i++) {
        const Entry *entry = &entries->items[i];
        const Knob *knob = find_knob(table, entry);
        float value;
        if (!knob) {
            problems_add(problems, SEVERITY_WARNING, entry->line, 1,
                         "\"%.*s\" means nothing here; check its spelling", TEXT_SHOWN(entry->key));
        } else if (entry_number(entry, knob->most, &value) && value >= knob->least &&
                   value <= knob->most) {
            *field_of(numbers, knob) = value;
        } else {
            problems_add(problems, SEVERITY_ERROR, entry->line, 1,
                         "%s is \"%.*s\"; write a number from %g to %g, with no mark for thousands",
                         knob->name, TEXT_SHOWN(entry->value), (double)knob->least,
                         (double)knob->most);
        }
    }
}

static bool apply_file(Knobs table, void *numbers, const char *path, bool whole, Error *error) {
    Arena scratch = {0};
    Entries entries;
    if (entries_read(&entries, &scratch, path, error)) {
        Problems *problems = ARENA_NEW(&scratch, Problems, 1);
        knobs_apply(table, numbers, &entries, problems);
        if (problems->count > 0) {
            error_set(error, "%s:%d: %s", path, problems->items[0].line,
                      problems->items[0].message);
        }
        for (int i = 0; i < table.count && whole; i++) {
            if (!entries_find(&entries, table.knobs[i].name)) {
                error_set(error, "%s: %s is missing; give it a value", path, table.knobs[i].name);
            }
        }
    }
    arena_release(&scratch);
    return !error_is_set(error);
}

bool knobs_load(Knobs table, void *numbers, const Data *data, const char *name, Error *error) {
    Path own = path_format("%s/%s", data->folders[0], name);
    bool loaded = apply_file(table, numbers, own.text, true, error);
    for (int i = 1; loaded && i < data->count; i++) {
        Path path = data_path_in_mod(data->folders[i], name);
        loaded = !path.text[0] || apply_file(table, numbers, path.text, false, error);
    }
    return loaded;
}

void knobs_visit(Knobs table, void *numbers, Serial *serial) {
    for (int i = 0; i < table.count; i++) {
        serial_float(serial, field_of(numbers, &table.knobs[i]));
    }
}
