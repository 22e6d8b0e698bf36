#include "games/tale/rules/level/reader.h"

#include <stdarg.h>
#include <stdio.h>

enum { MOST_PROPERTIES = 24 };

PropertyReader reader_for_properties(const LevelReader *reader) {
    return (PropertyReader){reader->arena,          &reader->wiring,  TALE_TUNING,
                            &reader->world->tuning, reader->problems, reader->asked};
}

bool reader_read(LevelReader *reader, const Property *properties) {
    PropertyReader plain = reader_for_properties(reader);
    return properties_read(&plain, reader->statement, reader->first, properties);
}

bool reader_fail(LevelReader *reader, const char *format, ...) {
    char message[sizeof reader->problems->items[0].message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    return word_error(reader->problems, reader->statement.words[0], "%s", message);
}

bool reader_has_room(LevelReader *reader, int count, int most) {
    return count < most ||
           reader_fail(reader, "this %.*s is one too many: there may be %d; remove some",
                       TEXT_SHOWN(reader->statement.words[0].text), most);
}

bool reader_read_placed(LevelReader *reader, Placement *placement, const Property *properties) {
    Spot *spot = &placement->spot;
    Vec2 cell = {0};
    float wall = 0;
    bool has_point = false;
    bool has_cell = false;
    bool has_wall = false;
    Property all[MOST_PROPERTIES + 1] = {POINT("at", &spot->feet, .given = &has_point),
                                         PAIR("cell", &cell, 0, MAP_MAX_SIDE, .given = &has_cell),
                                         YAW("facing", &spot->yaw),
                                         YAW("wall", &wall, .given = &has_wall)};
    for (int i = 0; properties[i].key; i++) {
        all[4 + i] = properties[i];
    }
    if (!reader_read(reader, all)) {
        return false;
    }
    placement->is_given = has_point || has_cell;
    if ((has_point && has_cell) || (!placement->is_given && !placement->is_optional)) {
        return reader_fail(reader, "this %.*s needs one place: \"at X Z\", or \"cell COLUMN ROW\"",
                           TEXT_SHOWN(reader->statement.words[0].text));
    }
    if (has_cell) {
        spot->feet = v3((cell.x + 0.5f) * TEMPLE_CELL, 0, (cell.y + 0.5f) * TEMPLE_CELL);
    }
    spot->feet = level_ground(reader->level, spot->feet);
    placement->is_against_wall = has_wall;
    if (has_wall) {
        Vec3 way = direction_of(wall, 0);
        Vec3 middle = spot->feet;
        spot->feet =
            vec3_along(middle, v3(roundf(way.x), 0, roundf(way.z)), placement->wall_offset);
        spot->yaw = yaw_to(v3(roundf(way.x), 0, roundf(way.z)), v3(0, 0, 0));
    }
    return true;
}

bool reader_check_ground(LevelReader *reader, Vec3 point) {
    Place place = level_place(reader->level, NULL);
    Cell cell = temple_cell_at(point);
    if (reader->temple && grid_is_solid(&reader->temple->map.grid, cell)) {
        return reader_fail(reader,
                           "cell %d %d is a wall, with no ground to stand on; move this %.*s",
                           cell.x, cell.y, TEXT_SHOWN(reader->statement.words[0].text));
    }
    return (place_room(&place, point) > 0 && !place_is_pit(&place, point)) ||
           reader_fail(reader, "there is no ground to stand on at %g %g; move this %.*s",
                       (double)point.x, (double)point.z,
                       TEXT_SHOWN(reader->statement.words[0].text));
}

Words reader_words(LevelReader *reader, Word word, const char *otherwise) {
    return word.text.start ? (Words){text_copy(reader->arena, word.text), word.quoted}
                           : (Words){otherwise};
}

bool reader_find_scene(LevelReader *reader, Word word, int *scene) {
    TaleWorld *world = reader->world;
    *scene = NO_SCENE;
    if (!word.text.start) {
        return true;
    }
    int index = 0;
    while (index < world->scene_count && !text_is(word.text, world->scenes[index].name)) {
        index++;
    }
    if (index > SCENE_ENDING && index < SCENE_FIRST_NAMED) {
        return word_error(reader->problems, word,
                          "that scene follows the choice; show the scene \"ending\"");
    }
    if (index == WORLD_MAX_SCENES) {
        return word_error(reader->problems, word, "a game may have %d scenes; remove some",
                          WORLD_MAX_SCENES);
    }
    if (index == world->scene_count) {
        world->scenes[world->scene_count++].name = text_copy(reader->arena, word.text);
    }
    *scene = index;
    return true;
}

bool reader_find_device(LevelReader *reader, Word name, const struct DeviceKind *kind,
                        int *device) {
    const Source *source = wiring_find(&reader->wiring, name, reader->problems);
    if (!source) {
        return false;
    }
    *device = source->index;
    return (source->outputs && source->kind == SOURCE_DEVICE &&
            (!kind || reader->world->devices[source->index].kind == kind)) ||
           word_error(reader->problems, name,
                      "\"%.*s\", on line %d, is the wrong kind of thing for this",
                      TEXT_SHOWN(name.text), source->name.line);
}

bool reader_add_solid(LevelReader *reader, Solid solid) {
    return solids_add(&reader->level->solids, reader->arena, solid) ||
           reader_fail(reader, "a level may have %d solid things; remove some", SOLIDS_MAX);
}

bool reader_keep_clear(LevelReader *reader, Vec3 point, float radius) {
    Island *island = reader->island;
    if (!island) {
        return true;
    }
    if (island->clearing_count == ISLAND_MAX_CLEARINGS) {
        return reader_fail(reader,
                           "an island may have %d creatures, devices and clearings; remove some",
                           ISLAND_MAX_CLEARINGS);
    }
    island->clearings[island->clearing_count++] =
        (Patch){vec3_flat(point), vec3_flat(point), radius};
    return true;
}

bool reader_keep_bare(LevelReader *reader, Vec3 point, float radius) {
    bool is_kept = reader_keep_clear(reader, point, radius);
    if (is_kept && reader->island) {
        reader->island->clearings[reader->island->clearing_count - 1].is_trodden = true;
    }
    return is_kept;
}
