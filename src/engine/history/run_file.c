#include "engine/history/run_file.h"

#include "engine/maze/map_text.h"

#include <limits.h>
#include <string.h>

const char *const RUN_FILE_KIND_NAMES[RUN_FILE_KIND_COUNT] = {"save", "replay"};

enum { MAGIC_SIZE = 8, HEADER_SIZE = 12, CHECKSUM_SIZE = 8, LAST_TICK = 1 << 30 };
static const char MAGIC[RUN_FILE_KIND_COUNT][MAGIC_SIZE + 1] = {"ClewSave", "ClewPlay"};

// A length and that many bytes. When reading, they are borrowed from the file.
static void visit_text(Serial *serial, Text *text, int longest) {
    serial_int(serial, &text->length, 0, longest);
    if (serial->mode != SERIAL_READ) {
        serial_bytes(serial, (char *)text->start, (size_t)text->length);
        return;
    }
    serial->failed |= (size_t)text->length > serial->size - serial->offset;
    *text = (Text){(const char *)serial->bytes + serial->offset, serial->failed ? 0 : text->length};
    serial->offset += (size_t)text->length;
}

static void visit_name(Serial *serial, char name[LABEL_NAME_SIZE]) {
    Text text = text_of(name);
    visit_text(serial, &text, LABEL_NAME_SIZE - 1);
    if (serial->mode == SERIAL_READ) {
        text_store(name, LABEL_NAME_SIZE, text);
    }
}

static void visit_label(Serial *serial, Label *label) {
    visit_name(serial, label->name);
    visit_name(serial, label->place);
    serial_u64(serial, &label->date);
    serial_int(serial, &label->play_ticks, 0, INT_MAX);
    serial_bool(serial, &label->has_picture);
    serial_bytes(serial, label->picture, label->has_picture ? sizeof label->picture : 0);
}

static void visit_scenario(Serial *serial, Text *game, Scenario *scenario) {
    visit_text(serial, game, LABEL_NAME_SIZE);
    visit_text(serial, &scenario->map, MAP_MAX_MEGABYTES * FILE_MEGABYTE);
    // A file has a field for each of three kinds. The campaign has none set, and a Rush two.
    bool is_rush = scenario->kind == SCENARIO_RUSH;
    bool own_map = scenario->kind == SCENARIO_OWN_MAP;
    int level = scenario->kind == SCENARIO_LEVEL ? scenario->number : is_rush;
    int stage = scenario->kind == SCENARIO_ENDLESS ? scenario->number : is_rush;
    serial_bool(serial, &own_map);
    serial_int(serial, &level, 0, SCENARIO_LAST_NUMBER);
    serial_int(serial, &stage, 0, SCENARIO_LAST_NUMBER);
    if (own_map) {
        scenario->kind = SCENARIO_OWN_MAP;
    } else if (stage > 0 && level > 0) {
        scenario->kind = SCENARIO_RUSH;
    } else if (stage > 0 || level > 0) {
        scenario->kind = stage > 0 ? SCENARIO_ENDLESS : SCENARIO_LEVEL;
        scenario->number = stage > 0 ? stage : level;
    }
}

static void visit_stream(Serial *serial, Buffer *stream) {
    Text bytes = {(const char *)stream->data, (int)stream->size};
    visit_text(serial, &bytes, INT_MAX);
    if (serial->mode == SERIAL_READ) {
        buffer_append(stream, bytes.start, (size_t)bytes.length);
    }
}

static void visit_chapter(Serial *serial, Chapter *chapter) {
    serial_int(serial, &chapter->first_tick, 0, LAST_TICK);
    serial_int(serial, &chapter->tick_count, 0, CHAPTER_TICKS);
    serial_int(serial, &chapter->version, 1, INT_MAX);
    serial_u64(serial, &chapter->world_hash);
    serial_int(serial, &chapter->snapshot_size, 1, INT_MAX);
    serial_int(serial, &chapter->sample_slots, 1, INT_MAX);
    if (serial_has(serial, 2)) {
        serial_int(serial, &chapter->players, 1, MAX_PLAYERS);
    } else {
        chapter->players = 1;
    }
    visit_stream(serial, &chapter->snapshot);
    visit_stream(serial, &chapter->inputs);
    visit_stream(serial, &chapter->checks);
    visit_stream(serial, &chapter->track);
}

static void visit_run(Serial *serial, Run *run) {
    Recording *recording = run->recording;
    int count = recording->chapter_count;
    serial_bool(serial, &run->rewound);
    serial_int(serial, &count, 1, RECORDING_MAX_CHAPTERS);
    for (int i = 0; i < count && !serial->failed; i++) {
        visit_chapter(serial, serial->mode == SERIAL_READ ? recording_add_chapter(recording)
                                                          : recording_chapter(recording, i));
    }
}

static void visit_all(Serial *serial, Run *run, Label *label) {
    Scenario scenario = *run->scenario;
    Text game = text_of(scenario.rules->name);
    serial_bytes(serial, (char *)MAGIC[label->kind], MAGIC_SIZE);
    serial_u32(serial, &(uint32_t){RUN_FILE_VERSION});
    visit_label(serial, label);
    visit_scenario(serial, &game, &scenario);
    visit_run(serial, run);
    serial_u64(serial, &(uint64_t){serial->hash});
}

void run_file_encode(Buffer *file, Run *run, Label *label) {
    run_cut(run);
    Serial measure = {0};
    visit_all(&measure, run, label);
    Serial serial = {
        .mode = SERIAL_WRITE, .bytes = buffer_extend(file, measure.offset), .size = measure.offset};
    visit_all(&serial, run, label);
}

// -1 if it is neither.
static int kind_of(Bytes bytes) {
    for (int kind = 0; kind < RUN_FILE_KIND_COUNT && bytes.size >= MAGIC_SIZE; kind++) {
        if (memcmp(bytes.data, MAGIC[kind], MAGIC_SIZE) == 0) {
            return kind;
        }
    }
    return -1;
}

static Serial reading_from(Bytes bytes, size_t offset) {
    return (Serial){.mode = SERIAL_READ, .bytes = bytes.data, .size = bytes.size, .offset = offset};
}

static uint32_t version_of(Bytes bytes) {
    uint32_t version = 0;
    Serial header = reading_from(bytes, MAGIC_SIZE);
    serial_u32(&header, &version);
    return version;
}

static bool report_newer(const char *path, Error *error) {
    return error_set(error, "%s: was made by a newer version of Clew; update the game to open it",
                     path);
}

static bool report_damage(const char *path, const char *how, Error *error) {
    return error_set(error, "%s: is damaged: %s; use another copy of it", path, how);
}

bool run_file_is_sound(Bytes bytes, const char *path, Error *error) {
    if (kind_of(bytes) < 0) {
        return error_set(error, "%s: is not a Clew save or replay", path);
    }
    if (bytes.size < HEADER_SIZE + CHECKSUM_SIZE) {
        return report_damage(path, "it has been cut short", error);
    }
    if (version_of(bytes) > RUN_FILE_VERSION) {
        return report_newer(path, error);
    }
    uint64_t checksum = 0;
    Serial end = reading_from(bytes, bytes.size - CHECKSUM_SIZE);
    serial_u64(&end, &checksum);
    Serial sum = {0};
    serial_bytes(&sum, bytes.data, bytes.size - CHECKSUM_SIZE);
    return sum.hash == checksum ||
           report_damage(path, "it has been cut short or altered, for its checksum is wrong",
                         error);
}

bool run_file_open(RunFile *file, Bytes bytes, const char *path, const Rules *const *games,
                   Error *error) {
    if (!run_file_is_sound(bytes, path, error)) {
        return false;
    }
    bytes.size -= CHECKSUM_SIZE;
    *file = (RunFile){
        .path = path, .label.kind = kind_of(bytes), .rest = reading_from(bytes, HEADER_SIZE)};
    file->rest.version = (int)version_of(bytes);
    Text game = {0};
    visit_label(&file->rest, &file->label);
    visit_scenario(&file->rest, &game, &file->scenario);
    if (file->rest.failed) {
        return report_damage(path, "its label holds a number that is out of range", error);
    }
    while (*games && !text_is(game, (*games)->name)) {
        games++;
    }
    file->scenario.rules = *games;
    return *games || report_newer(path, error);
}

static bool check_chapters(Run *run, const char *path, Error *error) {
    Recording *recording = run->recording;
    int tick = recording_first_tick(recording);
    for (int i = 0; i < recording->chapter_count; i++) {
        const Chapter *chapter = recording_chapter(recording, i);
        if (chapter->version > run->scenario->rules->version) {
            return report_newer(path, error);
        }
        bool is_last = i + 1 == recording->chapter_count;
        if (chapter->first_tick != tick || (chapter->tick_count == 0) != is_last ||
            chapter->snapshot_size > recording->snapshot_room ||
            chapter->sample_slots > recording->sample_room ||
            !recording_chapter_is_whole(chapter)) {
            return report_damage(path, "its record of play does not add up", error);
        }
        if (!recording_restore(recording, i, run->state)) {
            return report_damage(path, "it holds a state that the game cannot be in", error);
        }
        tick += chapter->tick_count;
    }
    run->tick = run->furthest_tick = tick;
    return true;
}

Run *run_file_read(const RunFile *file, Arena *arena, const Scenario *scenario, Error *error) {
    Run *run = run_new(arena, scenario);
    Serial serial = file->rest;
    visit_run(&serial, run);
    if (serial.failed || serial.offset != serial.size) {
        report_damage(file->path, "its record of play holds a number that is out of range", error);
        return NULL;
    }
    return check_chapters(run, file->path, error) ? run : NULL;
}
