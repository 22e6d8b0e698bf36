#include "engine/sim/tuning_table.h"

static float *field_of(void *tuning, const TuningNumber *number) {
    return (float *)((char *)tuning + number->offset);
}

static const TuningNumber *find_number(TuningTable table, const Entry *entry) {
    for (int i = 0; i < table.count; i++) {
        if (entry_has_key(entry, text_of(table.numbers[i].name))) {
            return &table.numbers[i];
        }
    }
    return NULL;
}

void tuning_apply(TuningTable table, void *tuning, const Entries *entries, Problems *problems) {
    for (int i = 0; i < entries->count; i++) {
        const Entry *entry = &entries->items[i];
        const TuningNumber *number = find_number(table, entry);
        float value;
        if (!number) {
            problems_add(problems, SEVERITY_WARNING, entry->line, 1,
                         "\"%.*s\" means nothing here; check its spelling", TEXT_SHOWN(entry->key));
        } else if (entry_number(entry, number->most, &value) && value >= number->least &&
                   value <= number->most) {
            *field_of(tuning, number) = value;
        } else {
            problems_add(problems, SEVERITY_ERROR, entry->line, 1,
                         "%s is \"%.*s\"; write a number from %g to %g, with no mark for thousands",
                         number->name, TEXT_SHOWN(entry->value), (double)number->least,
                         (double)number->most);
        }
    }
}

static bool apply_file(TuningTable table, void *tuning, const char *path, bool whole,
                       Error *error) {
    Arena scratch = {0};
    Entries entries;
    if (entries_read(&entries, &scratch, path, error)) {
        Problems *problems = ARENA_NEW(&scratch, Problems, 1);
        tuning_apply(table, tuning, &entries, problems);
        if (problems->count > 0) {
            error_set(error, "%s:%d: %s", path, problems->items[0].line,
                      problems->items[0].message);
        }
        for (int i = 0; i < table.count && whole; i++) {
            if (!entries_find(&entries, table.numbers[i].name)) {
                error_set(error, "%s: %s is missing; give it a value", path, table.numbers[i].name);
            }
        }
    }
    arena_release(&scratch);
    return !error_is_set(error);
}

bool tuning_load(TuningTable table, void *tuning, const Data *data, const char *name,
                 Error *error) {
    Path own = path_format("%s/%s", data->folders[0], name);
    bool loaded = apply_file(table, tuning, own.text, true, error);
    for (int i = 1; loaded && i < data->count; i++) {
        Path path = data_path_in_mod(data->folders[i], name);
        loaded = !path.text[0] || apply_file(table, tuning, path.text, false, error);
    }
    return loaded;
}

void tuning_visit(TuningTable table, void *tuning, Serial *serial) {
    for (int i = 0; i < table.count; i++) {
        serial_float(serial, field_of(tuning, &table.numbers[i]));
    }
}
