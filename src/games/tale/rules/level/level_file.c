#include "games/tale/rules/level/level_file.h"

#include "games/tale/rules/devices/device.h"
#include "games/tale/rules/level/creatures.h"
#include "games/tale/rules/level/grounds.h"
#include "games/tale/rules/level/guidance.h"
#include "games/tale/rules/wires.h"

static const GroundReader *const GROUNDS[GROUND_COUNT] = {&ISLAND_READER, &TEMPLE_READER,
                                                          &CAVE_READER, &DIG_READER};

// False, with an error, if the statement needs a second word and has none.
static bool turn_to(LevelReader *reader, Statement statement, bool is_named) {
    reader->statement = statement;
    reader->first = 1 + is_named;
    return statement.count >= reader->first ||
           reader_fail(reader, "a word is missing after \"%.*s\"",
                       TEXT_SHOWN(statement.words[0].text));
}

static bool is_kind(Statement statement, const char *kind) {
    return word_is(statement.words[0], kind);
}

static const StatementKind *find_in(const StatementKind *kinds, Statement statement) {
    while (kinds && kinds->name && !is_kind(statement, kinds->name)) {
        kinds++;
    }
    return kinds && kinds->name ? kinds : NULL;
}

static const DeviceKind *device_kind_of(Statement statement) {
    const DeviceKind *const *kind = DEVICE_KINDS;
    while (*kind && !is_kind(statement, (*kind)->name)) {
        kind++;
    }
    return *kind;
}

static bool read_name(LevelReader *reader) {
    Level *level = reader->level;
    Word title = {.text = {"", 0}};
    Word author = {0};
    Word tip = {0};
    Word death = {0};
    if (reader->text.count == 0 || !is_kind(reader->text.statements[0], "level")) {
        return word_error(reader->problems, (Word){.line = 1, .column = 1},
                          "a level begins with \"level\" and its name");
    }
    Wiring names = wiring_new(reader->arena, 1);
    if (!turn_to(reader, reader->text.statements[0], true) ||
        !reader_read(reader,
                     PROPERTIES(WORD("title", &title), WORD("author", &author), WORD("tip", &tip),
                                WORD("death", &death), WHOLE("par", &level->par, 0, 99))) ||
        !wiring_declare(&names, reader_name(reader), NULL, reader->problems)) {
        return false;
    }
    level->name = text_copy(reader->arena, reader_name(reader).text);
    level->title = text_copy(reader->arena, title.text);
    level->tip = reader_words(reader, tip, NULL);
    level->death = reader_words(reader, death, NULL);
    level->key = name_key(reader_name(reader).text);
    for (const Level *other = reader->world->levels; other < level; other++) {
        if (other->key == level->key) {
            return reader_fail(reader, "another level is called \"%s\" too; rename one",
                               level->name);
        }
    }
    return true;
}

static bool read_tune(LevelReader *reader) {
    Word name = reader_name(reader);
    for (const TuningNumber *number = TALE_TUNING.numbers;
         number < TALE_TUNING.numbers + TALE_TUNING.count; number++) {
        if (word_is(name, number->name)) {
            reader->first = 1;
            return reader_read(
                reader,
                PROPERTIES(NUMBER(number->name, (char *)&reader->world->tuning + number->offset,
                                  number->least, number->most)));
        }
    }
    return word_error(reader->problems, name,
                      "there is no tuning number \"%.*s\"; data/tale/tuning.txt lists them",
                      TEXT_SHOWN(name.text));
}

bool level_file_survey(LevelReader *reader) {
    Level *level = reader->level;
    if (!read_name(reader)) {
        return false;
    }
    level->first_device = reader->world->device_count;
    for (int i = 1; i < reader->text.count; i++) {
        Statement statement = reader->text.statements[i];
        if (is_kind(statement, "tune") &&
            !(turn_to(reader, statement, true) && read_tune(reader))) {
            return false;
        }
        if (device_kind_of(statement)) {
            if (!turn_to(reader, statement, true) ||
                !reader_has_room(reader, reader->world->device_count++, WORLD_MAX_DEVICES)) {
                return false;
            }
            level->device_count++;
        }
    }
    return true;
}

static bool read_ground(LevelReader *reader) {
    const LevelText *text = &reader->text;
    Level *level = reader->level;
    Statement ground = {0};
    for (const Statement *statement = text->statements; statement < text->statements + text->count;
         statement++) {
        if (is_kind(*statement, "ground")) {
            if (!turn_to(reader, *statement, true) ||
                !reader_has_room(reader, ground.count > 0, 1)) {
                return false;
            }
            ground = *statement;
        }
    }
    while (ground.count > 0 && level->ground < GROUND_COUNT &&
           !word_is(ground.words[1], GROUNDS[level->ground]->name)) {
        level->ground++;
    }
    if (ground.count == 0 || level->ground == GROUND_COUNT) {
        return word_error(reader->problems,
                          ground.count > 0 ? ground.words[1] : text->statements[0].words[0],
                          "a level needs \"ground island\", \"ground temple\" or \"ground cave\"");
    }
    if (level->ground != GROUND_TEMPLE && text->row_count > 0) {
        return word_error(reader->problems, text->rows[0],
                          "only a temple has rows of cells; remove them");
    }
    const GroundReader *kind = GROUNDS[level->ground];
    if (!kind->begin(reader)) {
        return false;
    }
    for (int i = 1; i < text->count; i++) {
        const StatementKind *shaping = find_in(kind->shaping, text->statements[i]);
        if (shaping && turn_to(reader, text->statements[i], shaping->is_named)) {
            shaping->read(reader);
        }
    }
    return !reader->problems->has_error && turn_to(reader, ground, true) && kind->build(reader);
}

static bool is_named_thing(Statement statement) {
    return device_kind_of(statement) || creature_kind_named(statement.words[0]) >= 0 ||
           is_kind(statement, "signal");
}

// A signal that is always off, unless the level has its own use for the name.
static void declare_never(LevelReader *reader) {
    Source *never =
        wiring_declare(&reader->wiring, (Word){text_of("never"), 1, 1}, NULL, &(Problems){0});
    if (never) {
        never->kind = SOURCE_ACTORS;
    }
}

// Every name is known before any is used, so a wire may lead up or down the file.
static bool declare_names(LevelReader *reader) {
    const Level *level = reader->level;
    Device *device = reader->world->devices + level->first_device;
    reader->wiring = wiring_new(reader->arena, int_min(reader->text.count, WIRING_MAX_SOURCES));
    wiring_declare(&reader->wiring, (Word){text_of("mark"), 1, 1}, MARK_OUTPUTS, reader->problems)
        ->kind = SOURCE_MARK;
    for (int i = 1; i < reader->text.count && reader->problems->left_out == 0; i++) {
        Statement statement = reader->text.statements[i];
        if (!is_named_thing(statement) || !turn_to(reader, statement, true)) {
            continue;
        }
        const DeviceKind *kind = device_kind_of(statement);
        const char *const *outputs = is_kind(statement, "signal") ? NULL : ACTOR_OUTPUTS;
        Source *source = wiring_declare(&reader->wiring, reader_name(reader),
                                        kind ? kind->outputs : outputs, reader->problems);
        if (source && kind) {
            source->kind = SOURCE_DEVICE;
            source->index = device_index(reader->world, device);
            *device++ = (Device){kind, source->name, thing_key(level, source->key),
                                 (int)(level - reader->world->levels), .scene = NO_SCENE};
        } else if (source) {
            source->kind = SOURCE_ACTORS;
        }
    }
    declare_never(reader);
    return !reader->problems->has_error;
}

static bool read_named_thing(LevelReader *reader, Source *source) {
    if (!source->outputs) {
        return reader_read(reader,
                           PROPERTIES(CONDITION("when", &source->signal, .required = true)));
    }
    if (source->kind == SOURCE_ACTORS) {
        return creatures_read(reader, creature_kind_named(reader->statement.words[0]), source);
    }
    Device *device = &reader->world->devices[source->index];
    return device->kind->read(reader, device);
}

static bool report_unknown(LevelReader *reader, Statement statement) {
    Word kind = statement.words[0];
    for (GroundId ground = 0; ground < GROUND_COUNT; ground++) {
        if (find_in(GROUNDS[ground]->shaping, statement) ||
            find_in(GROUNDS[ground]->furnishing, statement)) {
            return word_error(reader->problems, kind, "\"%.*s\" is only for ground %s",
                              TEXT_SHOWN(kind.text), GROUNDS[ground]->name);
        }
    }
    return word_error(reader->problems, kind,
                      is_kind(statement, "level")
                          ? "a file holds one \"%.*s\"; put this in another"
                          : "a level has no \"%.*s\"; docs/levels.md lists what it may have",
                      TEXT_SHOWN(kind.text));
}

static bool read_things(LevelReader *reader) {
    const GroundReader *ground = GROUNDS[reader->level->ground];
    Source *source = reader->wiring.sources + 1; // after Mark, in the order of the file
    for (int i = 1; i < reader->text.count && reader->problems->left_out == 0; i++) {
        Statement statement = reader->text.statements[i];
        const StatementKind *kind = find_in(GUIDANCE_STATEMENTS, statement);
        kind = kind ? kind : find_in(ground->furnishing, statement);
        if (kind) {
            if (turn_to(reader, statement, kind->is_named)) {
                kind->read(reader);
            }
        } else if (is_named_thing(statement)) {
            turn_to(reader, statement, true);
            read_named_thing(reader, source++);
        } else if (!is_kind(statement, "ground") && !is_kind(statement, "tune") &&
                   !find_in(ground->shaping, statement)) {
            report_unknown(reader, statement);
        }
    }
    return !reader->problems->has_error;
}

bool level_file_read(LevelReader *reader) {
    Level *level = reader->level;
    level->first_actor = (int)(reader->spawns->size / sizeof(Spawn));
    if (!read_ground(reader) || !declare_names(reader) || !read_things(reader) ||
        !wiring_check(&reader->wiring, reader->problems)) {
        return false;
    }
    if (level->start_count == 0) {
        return word_error(reader->problems, reader->text.statements[0].words[0],
                          "this level needs a \"start\"; add one");
    }
    level->wiring = reader->wiring;
    return creatures_finish(reader) &&
           (!GROUNDS[level->ground]->finish || GROUNDS[level->ground]->finish(reader));
}

static bool link_exit(LevelReader *reader, Device *exit, bool is_alone) {
    const TaleWorld *world = reader->world;
    Word to = exit->exit.level_name;
    Word start = exit->exit.start_name;
    exit->exit.level = NO_LEVEL;
    for (int i = 0; i < world->level_count; i++) {
        exit->exit.level =
            to.text.start && word_is(to, world->levels[i].name) ? i : exit->exit.level;
    }
    if (exit->exit.level == NO_LEVEL && to.text.start && is_alone) {
        problems_add(reader->problems, SEVERITY_WARNING, to.line, to.column,
                     "\"%.*s\" is another level, so this exit wins when this one is played alone",
                     TEXT_SHOWN(to.text));
        return true;
    }
    if (exit->exit.level == NO_LEVEL) {
        return !to.text.start ||
               word_error(reader->problems, to,
                          "this game has no level called \"%.*s\"; list it in tale/campaign.txt",
                          TEXT_SHOWN(to.text));
    }
    const Level *level = &world->levels[exit->exit.level];
    for (int i = 0; i < level->start_count && start.text.start; i++) {
        if (name_key(level->starts[i].name.text) == name_key(start.text)) {
            exit->exit.start = i;
            return true;
        }
    }
    return !start.text.start || word_error(reader->problems, start,
                                           "the level \"%s\" has no start called \"%.*s\"; add one",
                                           level->name, TEXT_SHOWN(start.text));
}

bool level_file_link(LevelReader *reader, bool is_alone) {
    Device *devices = reader->world->devices + reader->level->first_device;
    for (int i = 0; i < reader->level->device_count; i++) {
        if (devices[i].kind == &EXIT) {
            link_exit(reader, &devices[i], is_alone);
        }
    }
    return !reader->problems->has_error;
}
