// A mod's files of `key = value` lines. The game's own say which keys there are.
#include "engine/ui/words.h"
#include "games/tale/rules/level/load.h"
#include "games/tale/view/cutscene.h"
#include "shell/mods/inspect.h"

static bool read_entries(Inspection *inspection, Entries *entries, Arena *arena, const char *path) {
    Error error = {0};
    entries_read(entries, arena, path, &error);
    return mod_report_take(inspection->report, &error);
}

static void check_keys(Inspection *inspection, const Entries *mod, const Entries *own,
                       Severity severity, const char *what) {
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
            Path hint = nearest.length > 0 ? path_format("did you mean %.*s?", TEXT_SHOWN(nearest))
                                           : path_format("%s has them all", own->path);
            mod_report_add(inspection->report, severity, mod->path, entry->line,
                           "there is no %s \"%.*s\"; %s", what, TEXT_SHOWN(entry->key), hint.text);
        }
    }
}

static bool read_beside_own(Inspection *inspection, StandIn file, Entries *mod, Entries *own) {
    return read_entries(inspection, mod, file.scratch, file.path) &&
           read_entries(inspection, own, file.scratch, file.own_path);
}

void inspect_tuning(Inspection *inspection, StandIn file) {
    Entries mod;
    Entries own;
    if (read_beside_own(inspection, file, &mod, &own)) {
        check_keys(inspection, &mod, &own, SEVERITY_ERROR, "tuning number");
    }
}

void inspect_credits(Inspection *inspection, StandIn file) {
    Entries mod;
    Entries own;
    if (read_beside_own(inspection, file, &mod, &own)) {
        check_keys(inspection, &mod, &own, SEVERITY_WARNING, "kind of line");
    }
}

void inspect_words(Inspection *inspection, StandIn file) {
    Entries mod;
    Ui *ui = ARENA_NEW(file.scratch, Ui, 1);
    if (read_entries(inspection, &mod, file.scratch, file.path) &&
        ui_load_words(ui, file.scratch, DATA_IN(inspection->data->folders[0]), &(Error){0})) {
        check_keys(inspection, &mod, &ui->words, SEVERITY_WARNING, "text");
    }
}

// A story may bring stills of its own.
static void check_still(Inspection *inspection, const char *path, Entry entry) {
    Text still = text_next_word(&entry.value);
    Path name = path_format("stills/%.*s.jpg", TEXT_SHOWN(still));
    inspect_stand_in(inspection, name.text, inspect_picture);
    if (!file_exists(data_path(inspection->data, "%s", name.text).text)) {
        mod_report_add(inspection->report, SEVERITY_ERROR, path, entry.line,
                       "there is no still \"%.*s\"; add %s", TEXT_SHOWN(still), name.text);
    }
}

static bool a_level_shows(const Data *data, Text scene) {
    Arena scratch = {0};
    const TaleWorld *world = world_load(&scratch, data, NULL, NULL, &(Error){0});
    bool shows = false;
    for (int i = 0; world && i < world->scene_count; i++) {
        shows |= text_is(scene, world->scenes[i].name);
    }
    arena_release(&scratch);
    return shows;
}

static void check_scene(Inspection *inspection, const Entries *story, const Entry *heading,
                        const Entries *own) {
    bool known = false;
    for (int i = 0; i < own->count; i++) {
        known |= text_is(own->items[i].key, "scene") &&
                 spelling_distance(own->items[i].value, heading->value) == 0;
    }
    bool has_still = false;
    int paragraphs = 0;
    const Entry *end = story->items + story->count;
    for (const Entry *entry = heading + 1; entry < end && !text_is(entry->key, "scene"); entry++) {
        if (text_is(entry->key, "still")) {
            check_still(inspection, story->path, *entry);
            has_still = true;
        } else {
            paragraphs += has_still;
        }
    }
    if (!known && !a_level_shows(inspection->data, heading->value)) {
        mod_report_add(inspection->report, SEVERITY_WARNING, story->path, heading->line,
                       "there is no scene \"%.*s\"; %s has them all", TEXT_SHOWN(heading->value),
                       own->path);
    } else if (paragraphs == 0 || paragraphs > CUTSCENE_MAX_PARAGRAPHS) {
        mod_report_add(inspection->report, SEVERITY_ERROR, story->path, heading->line,
                       "a scene needs a still, and after it from 1 to %d lines to say",
                       CUTSCENE_MAX_PARAGRAPHS);
    }
}

void inspect_story(Inspection *inspection, StandIn file) {
    Entries story;
    Entries own;
    if (!read_beside_own(inspection, file, &story, &own)) {
        return;
    }
    check_keys(inspection, &story, &own, SEVERITY_WARNING, "kind of line");
    for (const Entry *entry = story.items; entry < story.items + story.count; entry++) {
        if (text_is(entry->key, "scene")) {
            check_scene(inspection, &story, entry, &own);
        } else if (entry == story.items) {
            mod_report_add(inspection->report, SEVERITY_ERROR, story.path, entry->line,
                           "belongs to no scene; begin with a line like scene = opening");
        }
    }
}
