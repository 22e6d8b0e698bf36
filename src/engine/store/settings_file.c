#include "engine/store/settings_file.h"

enum { MAX_MEGABYTES = 1 };

bool settings_load(Settings *settings, const char *path, Error *error) {
    Arena scratch = {0};
    Bytes file = file_exists(path) ? file_read(&scratch, path, MAX_MEGABYTES, error) : (Bytes){0};
    settings_read(settings, text_of_file(file), path, error);
    arena_release(&scratch);
    return !error_is_set(error);
}

bool settings_open(SettingsFile *file, const char *path, Error *error) {
    *file = (SettingsFile){path_format("%s", path), file_stamp(path)};
    bool loaded = settings_load(&file->stored, path, error);
    file->agreed = file->stored;
    return loaded;
}

typedef struct {
    const Settings *before, *after;
} Changes;

static void write_changes(Buffer *text, Bytes old, void *context) {
    const Changes *changes = context;
    Settings settings;
    settings_read(&settings, text_of_file(old), "", &(Error){0});
    settings_carry(&settings, changes->before, changes->after);
    settings_write(text, &settings, text_of_file(old));
}

bool settings_save(SettingsFile *file, const Settings *settings, Error *error) {
    Changes changes = {&file->agreed, settings};
    if (!file_edit(file->path.text, MAX_MEGABYTES, write_changes, &changes, error)) {
        return false;
    }
    settings_carry(&file->stored, &file->agreed, settings);
    file->agreed = *settings;
    return true;
}

void settings_follow(SettingsFile *file, Settings *settings) {
    uint64_t stamp = file_stamp(file->path.text);
    if (stamp == file->stamp) {
        return;
    }
    Settings now;
    settings_load(&now, file->path.text, &(Error){0});
    now.full_screen = file->stored.full_screen;
    settings_carry(settings, &file->stored, &now);
    settings_carry(&file->agreed, &file->stored, &now);
    file->stored = now;
    file->stamp = stamp;
}

static void write_over_defaults(Buffer *text, Bytes old, void *other) {
    Settings defaults = settings_defaults();
    Settings own;
    Settings merged;
    settings_read(&own, text_of_file(old), "", &(Error){0});
    settings_read(&merged, *(const Text *)other, "", &(Error){0});
    settings_carry(&merged, &defaults, &own);
    settings_write(text, &merged, text_of_file(old));
}

bool settings_merge(SettingsFile *file, Text other, Error *error) {
    return file_edit(file->path.text, MAX_MEGABYTES, write_over_defaults, &other, error);
}
