#include "games/tale/rules/level/load.h"

#include "games/tale/rules/actors/actor.h"
#include "games/tale/rules/level/campaign.h"
#include "games/tale/rules/level/level_file.h"
#include "games/tale/rules/level/temple_notation.h"

#include <string.h>

typedef struct {
    Arena *arena;
    const Data *data;
    Problems *problems;
    TaleWorld *world;
    bool is_alone, is_preview;
    CampaignPart parts[WORLD_MAX_LEVELS];
    LevelReader readers[WORLD_MAX_LEVELS];
    const char *titles[WORLD_MAX_LEVELS]; // of those that are maps
    Buffer spawns;
    int failed; // the level that `problems` are of
} Loading;

Path world_temple_path(const Data *data) {
    return data_path(data, "tale/temple.txt");
}

static bool read_map(TempleMap *map, Arena *arena, TaleTuning *tuning, Text text,
                     Problems *problems) {
    temple_map_parse(map, arena, text, problems);
    tuning_apply(TALE_TUNING, tuning, &map->numbers, problems);
    return !problems->has_error;
}

static bool load_tuning(TaleTuning *tuning, const Data *data, Error *error) {
    return tuning_load(TALE_TUNING, tuning, data, "tale/tuning.txt", error);
}

bool world_check_map(TempleMap *map, Arena *arena, const Data *data, Text text, const char *name,
                     Problems *problems, Error *error) {
    TaleTuning tuning;
    *map = (TempleMap){.title = "", .route = -1};
    return load_tuning(&tuning, data, error) &&
           (read_map(map, arena, &tuning, text, problems) ||
            error_set(error, "%s: cannot be played as it is", name));
}

// Gives the statements that the map stands for.
static bool translate_map(Loading *loading, int index, Text *text) {
    Arena scratch = {0};
    TempleMap map;
    TaleTuning *tuning = &loading->world->tuning;
    bool is_read = read_map(&map, &scratch, tuning, *text, loading->problems);
    if (loading->is_preview && map.tiles) {
        memset(map.reachable, true, (size_t)map.grid.width * (size_t)map.grid.height);
        *loading->problems = (Problems){0};
        is_read = true;
    }
    if (is_read) {
        Buffer level = {0};
        temple_map_survey(&map, &scratch, (int)tuning->temple.lamps);
        // It follows the island, and the first campaign has its own name for it.
        const char *outside = index > 0 ? loading->world->levels[index - 1].name : NULL;
        const char *name = outside && strcmp(outside, "island") != 0 ? "labyrinth" : "temple";
        temple_notation_write(&level, &map, (int)tuning->temple.lamps, name, outside);
        *text =
            text_of(text_copy(loading->arena, (Text){(const char *)level.data, (int)level.size}));
        loading->titles[index] =
            loading->is_alone ? text_copy(loading->arena, text_of(map.title)) : NULL;
        buffer_release(&level);
    }
    arena_release(&scratch);
    return is_read;
}

static bool survey_level(Loading *loading, int index) {
    LevelReader *reader = &loading->readers[index];
    CampaignPart part = loading->parts[index];
    *reader = (LevelReader){loading->arena, loading->data,    loading->problems,
                            loading->world, &loading->spawns, &loading->world->levels[index]};
    bool is_map =
        loading->is_alone ? !level_text_is_level(part.text) : text_is(part.file, "tale/temple.txt");
    if ((is_map && !translate_map(loading, index, &part.text)) ||
        !level_text_read(&reader->text, loading->arena, part.text, loading->problems) ||
        !level_file_survey(reader)) {
        return false;
    }
    if (!loading->is_alone && !is_map &&
        !text_is(part.file, path_format("tale/levels/%s.txt", reader->level->name).text)) {
        return word_error(loading->problems, reader->text.statements[0].words[1],
                          "a level has the name of its file; rename one or the other");
    }
    reader->level->title = loading->titles[index] ? loading->titles[index] : reader->level->title;
    return true;
}

static bool read_levels(Loading *loading) {
    TaleWorld *world = loading->world;
    int *index = &loading->failed;
    world->levels = ARENA_NEW(loading->arena, Level, world->level_count);
    for (*index = 0; *index < world->level_count; ++*index) {
        if (!survey_level(loading, *index)) {
            return false;
        }
    }
    world->devices = ARENA_NEW(loading->arena, Device, world->device_count + 1);
    for (*index = 0; *index < world->level_count; ++*index) {
        if (!level_file_read(&loading->readers[*index])) {
            return false;
        }
        if (world->mapped_level == NO_LEVEL && world->levels[*index].island) {
            world->mapped_level = *index;
        }
    }
    for (*index = 0; *index < world->level_count; ++*index) {
        if (!level_file_link(&loading->readers[*index], loading->is_alone)) {
            return false;
        }
    }
    world->actor_count = (int)(loading->spawns.size / sizeof(Spawn));
    world->spawns = ARENA_NEW(loading->arena, Spawn, world->actor_count + 1);
    for (int i = 0; i < world->actor_count; i++) {
        world->spawns[i] = ((const Spawn *)loading->spawns.data)[i];
    }
    return true;
}

// Kinds that have the same model share its rig.
static bool load_rig(Loading *loading, Serial *hash, int kind, Error *error) {
    const Rig **rigs = loading->world->rigs;
    const ActorKind *wanted = ACTOR_KINDS[kind];
    for (int other = 0; ACTOR_KINDS[other] && !rigs[kind]; other++) {
        rigs[kind] = strcmp(ACTOR_KINDS[other]->model, wanted->model) == 0 ? rigs[other] : NULL;
    }
    if (rigs[kind]) {
        return true;
    }
    Rig *rig = ARENA_NEW(loading->arena, Rig, 1);
    if (!rig_load(rig, loading->arena, loading->data, wanted->model, wanted->clips,
                  wanted->clip_count, wanted->hand, error)) {
        return false;
    }
    rig_hash(hash, rig);
    rigs[kind] = rig;
    return true;
}

static void hash_word(Serial *hash, Word word) {
    serial_u32(hash, &(uint32_t){name_key(word.text)});
}

// Comments, spacing, titles and texts in quotes make no difference.
static void hash_level(Serial *hash, const LevelReader *reader) {
    const LevelText *text = &reader->text;
    for (const Statement *statement = text->statements + 1;
         statement < text->statements + text->count; statement++) {
        for (int i = 0; i < statement->count; i++) {
            hash_word(hash, statement->words[i].quoted ? (Word){0} : statement->words[i]);
        }
    }
    for (int i = 0; i < text->row_count; i++) {
        hash_word(hash, text->rows[i]);
    }
    for (const SolidLink *link = reader->level->solids.all; link; link = link->next) {
        Solid solid = *link->solid;
        serial_vec3(hash, &solid.base);
        serial_vec3(hash, &solid.ahead);
        serial_floats(hash, (float[]){solid.height, solid.radius, solid.half_x, solid.half_z}, 4);
    }
}

static bool finish(Loading *loading, Error *error) {
    TaleWorld *world = loading->world;
    Serial hash = {0};
    tuning_visit(TALE_TUNING, &world->tuning, &hash);
    for (int i = 0; i < world->level_count; i++) {
        hash_level(&hash, &loading->readers[i]);
    }
    for (int i = 0; i < world->actor_count; i++) {
        if (!load_rig(loading, &hash, world->spawns[i].kind, error)) {
            return false;
        }
    }
    world->hash = hash.hash;
    return true;
}

static bool find_parts(Loading *loading, Text text, const char *name, Error *error) {
    int *count = &loading->world->level_count;
    if (loading->is_alone) {
        loading->parts[(*count)++].text = text;
        return true;
    }
    while (*count < WORLD_MAX_LEVELS && campaign_next_part(&text, &loading->parts[*count])) {
        ++*count;
    }
    return (*count > 0 && text.length == 0) ||
           error_set(error, "%s: is damaged: its levels do not add up", name);
}

static void report(const Loading *loading, const char *name, Error *error) {
    const Problem *first = loading->problems->items;
    while (first->severity != SEVERITY_ERROR) {
        first++;
    }
    if (loading->is_alone) {
        error_set(error, "%s: cannot be played as it is", name);
    } else {
        Path path =
            data_path(loading->data, "%.*s", TEXT_SHOWN(loading->parts[loading->failed].file));
        error_set(error, "%s:%d:%d: %s", path.text, first->line, first->column, first->message);
    }
}

static TaleWorld *load(Loading *loading, Text text, const char *name, Error *error) {
    TaleWorld *world = loading->world = ARENA_NEW(loading->arena, TaleWorld, 1);
    *world = (TaleWorld){.scene_count = SCENE_FIRST_NAMED,
                         .scenes = {{"ending"}, {"leave"}, {"reverse"}, {"mercy"}, {"shatter"}},
                         .dials = NO_DEVICE,
                         .mapped_level = NO_LEVEL};
    bool loaded =
        load_tuning(&world->tuning, loading->data, error) && find_parts(loading, text, name, error);
    if (loaded && !read_levels(loading)) {
        report(loading, name, error);
        loaded = false;
    }
    buffer_release(&loading->spawns);
    return loaded && finish(loading, error) ? world : NULL;
}

TaleWorld *world_parse(Arena *arena, const Data *data, Text text, bool is_alone, const char *name,
                       Problems *problems, Error *error) {
    Loading loading = {arena, data, is_alone ? problems : ARENA_NEW(arena, Problems, 1),
                       .is_alone = is_alone};
    return load(&loading, text, name, error);
}

TaleWorld *world_preview(Arena *arena, const Data *data, Text map, Error *error) {
    Loading loading = {arena, data, ARENA_NEW(arena, Problems, 1), .is_alone = true,
                       .is_preview = true};
    return load(&loading, map, "the preview", error);
}

TaleWorld *world_load(Arena *arena, const Data *data, const char *path, Problems *problems,
                      Error *error) {
    Text text = path ? text_of_file(file_read(arena, path, MAP_MAX_MEGABYTES, error))
                     : campaign_gather(arena, data, error);
    return text.start ? world_parse(arena, data, text, path != NULL, path ? path : "the campaign",
                                    problems, error)
                      : NULL;
}
