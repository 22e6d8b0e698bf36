#include "games/tale/screens/mod_checks.h"

#include "games/tale/rules/level/campaign.h"
#include "games/tale/rules/level/load.h"
#include "games/tale/view/cutscene.h"
#include "shell/mods/inspect_media.h"
#include "shell/mods/inspect_texts.h"
#include "shell/mods/spelling.h"

#include <fnmatch.h>
#include <string.h>

static void inspect_temple(Inspection *inspection, ModFile file) {
    Error error = {0};
    Problems *problems = ARENA_NEW(file.scratch, Problems, 1);
    Text map = text_of_file(file_read(file.scratch, file.path, MAP_MAX_MEGABYTES, &error));
    if (map.start) {
        world_check_map(&(TempleMap){0}, file.scratch, DATA_IN(inspection->data->folders[0]), map,
                        file.path, problems, &error);
    }
    mod_report_take_map(inspection->report, file.path, problems);
    if (!problems->has_error) {
        mod_report_take(inspection->report, &error);
    }
}

// A story may bring stills of its own.
static void check_still(Inspection *inspection, const char *path, Entry entry) {
    Text still = text_next_word(&entry.value);
    Path name = path_format("stills/%.*s.jpg", TEXT_SHOWN(still));
    inspect_file(inspection, name.text, inspect_picture);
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

static void inspect_story(Inspection *inspection, ModFile file) {
    Entries story;
    Entries own;
    if (!inspect_read_both(inspection, file, &story, &own)) {
        return;
    }
    inspect_keys(inspection, &story, &own, SEVERITY_WARNING, MESSAGE("kind of line"));
    for (const Entry *entry = story.items; entry < story.items + story.count; entry++) {
        if (text_is(entry->key, "scene")) {
            check_scene(inspection, &story, entry, &own);
        } else if (entry == story.items) {
            mod_report_add(inspection->report, SEVERITY_ERROR, story.path, entry->line,
                           "belongs to no scene; begin with a line like scene = opening");
        }
    }
}

// A creature's model counts, since the rules pose it.
static bool changes_the_tale(const Inspection *inspection) {
    bool changes = false;
    for (int i = 0; i < inspection->own.count; i++) {
        const char *name = inspection->own.names[i];
        changes |= fnmatch("tale/*", name, 0) == 0 && strcmp(name, "tale/story.txt") != 0 &&
                   inspection_has_file(inspection, name);
        if (fnmatch("tale/*.spheres", name, 0) == 0) {
            const char *creature = name + strlen("tale/");
            Path model = path_format("models/%.*s.clm", (int)strcspn(creature, "."), creature);
            changes |= inspection_has_file(inspection, model.text);
        }
    }
    return changes;
}

static void build_campaign(Inspection *inspection) {
    const Data *data = inspection->data;
    if (!changes_the_tale(inspection) && !campaign_is_modded(data)) {
        return;
    }
    Arena scratch = {0};
    Error error = {0};
    const TaleWorld *world = world_load(&scratch, data, NULL, NULL, &error);
    const char *scene = world ? cutscene_first_unwritten(data, world) : NULL;
    mod_report_take(inspection->report, &error);
    if (scene) {
        mod_report_add(inspection->report, SEVERITY_WARNING, data_path(data, "tale/story.txt").text,
                       0, "has no scene \"%s\", which a level shows; add it", scene);
    }
    arena_release(&scratch);
}

static void report_unlisted(Inspection *inspection, ModFile file) {
    mod_report_add(inspection->report, SEVERITY_WARNING, file.path, 0,
                   "is not played; list its name in tale/campaign.txt, as in \"level ubin\"");
}

// Those that the mod's campaign adds to the game's.
static void count_new_levels(Inspection *inspection) {
    Arena scratch = {0};
    Text rest = campaign_gather(&scratch, inspection->data, &(Error){0});
    for (CampaignPart part; rest.start && campaign_next_part(&rest, &part);) {
        inspect_file(inspection, text_copy(&scratch, part.file), NULL);
    }
    Listing all = tree_list(&scratch, inspection->folder, 3);
    for (int i = 0; i < all.count; i++) {
        if (fnmatch("tale/levels/*.txt", all.names[i], 0) == 0) {
            inspect_file(inspection, all.names[i], report_unlisted);
        }
    }
    arena_release(&scratch);
}

static const FileKind KINDS[] = {
    {"tale/story.txt", inspect_story}, {"tale/temple.txt", inspect_temple}, {0}};

const ModCalls TALE_MOD_CALLS = {KINDS, count_new_levels, build_campaign};
