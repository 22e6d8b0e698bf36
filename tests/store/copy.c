// One copy of the game with nothing but its storage, for tests/support/storing.py. It does one
// command for each line of input, or in a browser for each call of main, and answers with a line of
// JSON. A command's words are parted by bars.
#include "engine/platform/host.h"
#include "engine/platform/platform.h"
#include "engine/store/scores.h"
#include "engine/store/settings_file.h"
#include "engine/store/shelf.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static Arena arena;
static Path folder;
static SettingsFile settings_file;
static Settings settings;
static Scores scores;
static Shelf *shelf;
static Slot slot;
static Claim *claim;
static Error error;

// A game whose whole state is one number.
static size_t state_size(const void *world) {
    (void)world;
    return sizeof(int);
}

static void visit(Serial *serial, void *state, const void *world) {
    (void)world;
    serial_int(serial, state, 0, INT_MAX);
}

static void track(Track *sample, void *state, const void *world) {
    (void)world;
    track_int(sample, state, 0, INT_MAX);
}

static Summary summarise(const void *state, const void *world) {
    (void)state, (void)world;
    return (Summary){0};
}

static const Rules RULES = {"toy",
                            1,
                            1,
                            1,
                            .state_size = state_size,
                            .visit = visit,
                            .track = track,
                            .summarise = summarise};
static const Scenario SCENARIO = {&RULES, {"", 0}};

static void open_copy(void) {
    host_keep_files();
    folder = platform_player_folder();
    shelf = shelf_new(&arena, folder.text);
    settings_open(&settings_file, path_format("%s/settings.txt", folder.text).text, &error);
    settings = settings_file.agreed;
    scores_load(&scores, &arena, path_format("%s/scores.txt", folder.text).text, &error);
}

// Makes the folders on the way.
static Path map_path(const char *name) {
    Path path = path_format("%s/%s", shelf_maps_folder(shelf).text, name);
    folder_make(shelf_maps_folder(shelf).text);
    folder_make(path_beside(path.text, "").text);
    return path;
}

static const RunFile *open_save(Arena *scratch, const char *name) {
    RunFile *file = ARENA_NEW(scratch, RunFile, 1);
    const char *path = text_copy(scratch, text_of(shelf_path(shelf, RUN_FILE_SAVE, name).text));
    Bytes bytes = file_read(scratch, path, 1, &error);
    run_file_open(file, bytes, path, (const Rules *[]){&RULES, NULL}, &error);
    return file;
}

static void autosave(Arena *scratch, const char *number) {
    Run *run = run_new(scratch, &SCENARIO);
    Label *label = ARENA_NEW(scratch, Label, 1);
    text_store(label->name, sizeof label->name, text_of(number));
    shelf_put_in_slot(shelf, &slot, "toy-auto.save", run, label);
    shelf_finish(shelf);
    error_set(&error, "%s", shelf_take_result(shelf).error.text);
}

static void put_score(const char *number, const char *name, bool renames) {
    Score score = {"toy", .date = strtoull(number, NULL, 10)};
    text_store(score.name, sizeof score.name, text_of(name));
    scores_put(&scores, &score, renames ? &score : NULL, &error);
}

static float *setting(const char *name) {
    return (float *)((char *)&settings + setting_named(name).offset);
}

static void print_maps(Arena *scratch, const char *lead) {
    Path path = path_format("%s/%s", shelf_maps_folder(shelf).text, lead);
    Listing files = folder_list_by_name(scratch, path.text, false);
    for (int i = 0; i < files.count; i++) {
        Bytes file =
            file_read(scratch, path_format("%s%s", path.text, files.names[i]).text, 1, &error);
        printf("\"map %s%s\": \"%s\", ", lead, files.names[i], (const char *)file.data);
    }
}

static void print_all(Arena *scratch) {
    static const char *const SETTINGS[] = {"volume", "volume.music", "volume.voice", "rumble"};
    settings_follow(&settings_file, &settings);
    scores_follow(&scores);
    for (int i = 0; i < COUNT_OF(SETTINGS); i++) {
        printf("\"setting %s\": \"%.0f\", ", SETTINGS[i], (double)*setting(SETTINGS[i]));
    }
    for (int i = 0; i < scores.count; i++) {
        printf("\"score %d\": \"%s\", ", (int)scores_at(&scores, i)->date,
               scores_at(&scores, i)->name);
    }
    Listing saves = shelf_list(shelf, scratch, RUN_FILE_SAVE, "toy");
    for (int i = 0; i < saves.count; i++) {
        printf("\"save %s\": \"%s\", ", saves.names[i],
               open_save(scratch, saves.names[i])->label.name);
    }
    Listing packs = folder_list_by_name(scratch, shelf_maps_folder(shelf).text, true);
    print_maps(scratch, "");
    for (int i = 0; i < packs.count; i++) {
        print_maps(scratch, path_format("%s/", packs.names[i]).text);
    }
    printf("\"claimed\": %d, \"scores\": %d, ", host_is_claimed(map_path("draft").text),
           scores.count);
}

static void add_map(const char *name, const char *text) {
    int number = 1;
    while (file_create(path_numbered(map_path(name).text, number).text, text, strlen(text),
                       &error) == FILE_NAME_TAKEN) {
        number++;
    }
}

static void obey(Arena *scratch, Text verb, const char *first, const char *second) {
    if (text_is(verb, "write")) {
        file_write(map_path(first).text, second, strlen(second), &error);
    } else if (text_is(verb, "add")) {
        add_map(first, second);
    } else if (text_is(verb, "rename")) {
        file_rename(map_path(first).text, map_path(second).text, &error);
    } else if (text_is(verb, "remove")) {
        folder_remove(map_path(first).text, &error);
    } else if (text_is(verb, "score") || text_is(verb, "name")) {
        put_score(first, second, text_is(verb, "name"));
    } else if (text_is(verb, "set")) {
        *setting(first) = strtof(second, NULL);
        settings_save(&settings_file, &settings, &error);
    } else if (text_is(verb, "load")) {
        slot = slot_loaded_from(open_save(scratch, first));
    } else if (text_is(verb, "autosave")) {
        autosave(scratch, first);
    } else if (text_is(verb, "end")) {
        shelf_empty_slot(shelf, &slot);
    } else if (text_is(verb, "delete")) {
        shelf_remove(shelf, RUN_FILE_SAVE, first);
    } else if (text_is(verb, "claim")) {
        claim = claim ? claim : host_claim(map_path("draft").text);
    } else if (text_is(verb, "release")) {
        host_release(claim);
        claim = NULL;
    } else {
        print_all(scratch);
    }
}

static void answer(char *line) {
    Arena scratch = {0};
    const char *verb = strtok(line, "|\n");
    const char *first = strtok(NULL, "|\n");
    const char *second = strtok(NULL, "|\n");
    if (!shelf) {
        open_copy();
    }
    printf("{");
    obey(&scratch, text_of(verb), first ? first : "", second ? second : "");
    printf("\"error\": \"%s\"}\n", error.text);
    fflush(stdout);
    arena_release(&scratch);
}

int main(int count, char **words) {
    if (count > 1) {
        answer(words[1]);
        return 0;
    }
    for (char line[256]; fgets(line, sizeof line, stdin);) {
        answer(line);
    }
    return 0;
}
