// Each part is a form feed, the name of its file, its length in bytes, a new line, and its text.
#include "games/tale/rules/level/campaign.h"

#include "engine/core/buffer.h"
#include "games/tale/rules/level/world.h"

#include <string.h>

static const char LIST[] = "tale/campaign.txt";
static const char TEMPLE_MAP[] = "tale/temple.txt";

static void add_part(Buffer *joined, const char *file, Text text) {
    buffer_print(joined, "\f%s %d\n", file, text.length);
    buffer_append(joined, text.start, (size_t)text.length);
}

static bool add_file(Buffer *joined, const Data *data, const char *file, Error *error) {
    Arena scratch = {0};
    Bytes bytes = file_read(&scratch, data_path(data, "%s", file).text, MAP_MAX_MEGABYTES, error);
    if (bytes.data) {
        add_part(joined, file, text_of_file(bytes));
    }
    arena_release(&scratch);
    return bytes.data != NULL;
}

static Text finish(Arena *arena, Buffer *joined, Error *error) {
    if (joined->size > (size_t)MAP_MAX_MEGABYTES * FILE_MEGABYTE) {
        error_set(error, "the levels come to more than %d MB; make them smaller",
                  MAP_MAX_MEGABYTES);
    }
    Text text = {(const char *)joined->data, (int)joined->size};
    text.start = error_is_set(error) ? NULL : text_copy(arena, text);
    buffer_release(joined);
    return text;
}

static bool is_modded(const Data *data, const char *file) {
    return strcmp(data_path(data, "%s", file).text,
                  data_path(DATA_IN(data->folders[0]), "%s", file).text) != 0;
}

// A mod's map in the temple notation takes the place of the labyrinth.
static Path file_of_level(const Data *data, Text name) {
    Path file = path_format("tale/levels/%.*s.txt", TEXT_SHOWN(name));
    bool is_map =
        text_is(name, "labyrinth") && is_modded(data, TEMPLE_MAP) && !is_modded(data, file.text);
    return is_map ? path_format("%s", TEMPLE_MAP) : file;
}

static bool list_levels(Buffer *joined, Arena *scratch, const Data *data, Text list,
                        Problems *problems, Error *error) {
    LevelText text;
    Wiring names = wiring_new(scratch, WORLD_MAX_LEVELS);
    if (level_text_read(&text, scratch, list, problems) &&
        (text.count == 0 || text.row_count > 0)) {
        word_error(problems, (Word){.line = 1, .column = 1},
                   "list each level on a line, as in \"level ubin\"");
    }
    for (int i = 0; i < text.count && !problems->has_error && !error_is_set(error); i++) {
        const Word *words = text.statements[i].words;
        if (text.statements[i].count != 2 || !word_is(words[0], "level")) {
            word_error(problems, words[0], "list each level on a line, as in \"level ubin\"");
        } else if (i == WORLD_MAX_LEVELS) {
            word_error(problems, words[0], "a game may have %d levels; remove some",
                       WORLD_MAX_LEVELS);
        } else if (wiring_declare(&names, words[1], NULL, problems)) {
            add_file(joined, data, file_of_level(data, words[1].text).text, error);
        }
    }
    return !problems->has_error;
}

Path campaign_path(const Data *data) {
    return data_path(data, LIST);
}

Text campaign_gather(Arena *arena, const Data *data, Error *error) {
    Arena scratch = {0};
    Buffer joined = {0};
    Problems *problems = ARENA_NEW(&scratch, Problems, 1);
    Path path = campaign_path(data);
    Bytes list = file_read(&scratch, path.text, 1, error);
    if (list.data && !list_levels(&joined, &scratch, data, text_of_file(list), problems, error)) {
        const Problem *first = problems->items;
        error_set(error, "%s:%d:%d: %s", path.text, first->line, first->column, first->message);
    }
    arena_release(&scratch);
    return finish(arena, &joined, error);
}

bool campaign_is_modded(const Data *data) {
    Arena scratch = {0};
    Text rest = campaign_gather(&scratch, data, &(Error){0});
    bool modded = is_modded(data, LIST);
    for (CampaignPart part; rest.start && campaign_next_part(&rest, &part);) {
        modded |= is_modded(data, text_copy(&scratch, part.file));
    }
    arena_release(&scratch);
    return modded;
}

Text campaign_around_temple(Arena *arena, const Data *data, Text temple, Error *error) {
    const Data *own = DATA_IN(data->folders[0]);
    Buffer joined = {0};
    add_file(&joined, own, "tale/levels/island.txt", error);
    add_part(&joined, TEMPLE_MAP, temple);
    add_file(&joined, own, "tale/levels/cave.txt", error);
    return finish(arena, &joined, error);
}

bool campaign_is_joined(Text text) {
    return text.length > 0 && text.start[0] == '\f';
}

bool campaign_next_part(Text *rest, CampaignPart *part) {
    Text after = *rest;
    Text heading;
    float length = 0;
    if (!campaign_is_joined(after) || !text_next_line(&after, &heading)) {
        return false;
    }
    heading = (Text){heading.start + 1, heading.length - 1};
    part->file = text_next_word(&heading);
    if (!text_to_float(text_next_word(&heading), &length) || length < 0 ||
        length > (float)after.length) {
        return false;
    }
    part->text = (Text){after.start, (int)length};
    *rest = (Text){after.start + part->text.length, after.length - part->text.length};
    return true;
}
