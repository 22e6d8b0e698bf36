#include "shell/mods/inspect.h"

#include "shell/games.h"
#include "shell/mods/inspect_media.h"
#include "shell/mods/inspect_strays.h"
#include "shell/mods/inspect_texts.h"

#include <fnmatch.h>

enum { DEEPEST_FOLDER = 3 };

static void inspect_shader(Inspection *inspection, ModFile file) {
    mod_report_add(
        inspection->report, SEVERITY_WARNING, file.path, 0,
        "a shader is compiled only as the game starts, so it is not checked or reloaded");
}

static const FileKind SHARED_KINDS[] = {
    {"models/*", inspect_model},
    {"textures/*", inspect_picture},
    {"stills/*", inspect_picture},
    {"*.ogg", inspect_sound},
    {"*/tuning.txt", inspect_tuning},
    {"words/*", inspect_words},
    {"credits.txt", inspect_credits},
    {"shaders/*", inspect_shader},
    {0},
};

static Inspector *inspector_among(const FileKind *kind, const char *name) {
    while (kind->pattern && fnmatch(kind->pattern, name, 0) != 0) {
        kind++;
    }
    return kind->inspector;
}

// NULL for a file that is read when a world is built.
static Inspector *inspector_of(const char *name) {
    Inspector *inspector = inspector_among(SHARED_KINDS, name);
    for (int i = 0; i < games_count() && !inspector; i++) {
        inspector = inspector_among(games_at(i)->mods->kinds, name);
    }
    return inspector;
}

ModReport *mod_inspect(Arena *arena, const Data *data) {
    ModReport *report = ARENA_NEW(arena, ModReport, 1);
    report->arena = arena;
    const char *folder = data->folders[data->count - 1];
    if (!tree_is_folder(folder)) {
        mod_report_add(report, SEVERITY_ERROR, folder, 0,
                       "is not a folder; a mod is a folder laid out like the game's data");
        return report;
    }
    Inspection inspection = {report,
                             data,
                             folder,
                             tree_list(arena, data->folders[0], DEEPEST_FOLDER),
                             {ARENA_NEW(arena, const char *, TREE_MOST_NAMES)}};
    for (int i = 0; i < inspection.own.count; i++) {
        const char *name = inspection.own.names[i];
        inspect_file(&inspection, name, inspector_of(name));
    }
    for (int i = 0; i < games_count(); i++) {
        if (games_at(i)->mods->find_new_files) {
            games_at(i)->mods->find_new_files(&inspection);
        }
    }
    bool files_are_sound = !report->has_error; // or the loaders would only repeat the first
    for (int i = 0; i < games_count() && files_are_sound; i++) {
        games_at(i)->mods->build_worlds(&inspection);
    }
    inspect_strays(&inspection);
    report->replaced = inspection.used.count;
    return report;
}
