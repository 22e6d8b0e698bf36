#include "editor/plain_temple.h"

#include "editor/draft_text.h"
#include "engine/maze/map_header.h"
#include "engine/maze/map_lines.h"
#include "games/tale/rules/level/temple_notation.h"
#include "games/tale/rules/tuning.h"

#include <string.h>

// Comments stay; and so, as comments, do lines that a level has no statement for.
static void keep_header(Buffer *level, Text header) {
    for (Text line; text_next_line(&header, &line);) {
        Entry entry = {0};
        bool is_entry = map_line_is_entry(&entry, line);
        bool is_comment = text_trim(line).length > 0 && text_trim(line).start[0] == '#';
        if (text_is_utf8(line) && (is_comment || (is_entry && (text_is(entry.key, "par") ||
                                                               text_is(entry.key, "theme"))))) {
            buffer_print(level, "%s%.*s\n", is_comment ? "" : "# ", line.length, line.start);
        }
    }
}

static int write_tuning(Buffer *tunes, const Entries *numbers) {
    int lamps = 0;
    for (int i = 0; i < numbers->count; i++) {
        const Entry *entry = &numbers->items[i];
        const TuningNumber *number = TALE_TUNING.numbers;
        const TuningNumber *end = number + TALE_TUNING.count;
        while (number < end && !entry_has_key(entry, text_of(number->name))) {
            number++;
        }
        float value;
        if (number < end && entry_number(entry, number->most, &value)) {
            buffer_print(tunes, "tune %s %g\n", number->name, (double)value);
            lamps = strcmp(number->name, "temple.lamps") == 0
                        ? (int)glm_clamp(value, 0, TEMPLE_MAX_LAMPS)
                        : lamps;
        } else if (text_is_utf8(entry->written)) {
            buffer_print(tunes, "# %.*s = %.*s\n", TEXT_SHOWN(entry->key),
                         TEXT_SHOWN(entry->written));
        }
    }
    return lamps;
}

// The draft's own cells, since its text may have gained rows of wall.
static void lay_cells(TempleMap *map, Arena *arena, const Draft *draft) {
    int count = draft->size.x * draft->size.y;
    map->grid = (Grid){draft->size.x, draft->size.y, ARENA_NEW(arena, bool, count)};
    map->tiles = ARENA_NEW(arena, uint8_t, count);
    map->reachable = memset(ARENA_NEW(arena, bool, count), true, (size_t)count);
    map->critters = ARENA_NEW(arena, Cell, count);
    map->critter_count = 0;
    for (int i = 0; i < count; i++) {
        Cell cell = grid_cell(&map->grid, i);
        map->tiles[i] = draft_at(draft, cell);
        map->grid.solid[i] = !draft_is_open(draft, cell);
        if (map->tiles[i] == TILE_CRITTER) {
            map->critters[map->critter_count++] = cell;
        }
    }
    map->start = map->balm = map->doorstep = (Cell){0, 0};
    draft_find(draft, TILE_START, &map->start);
    draft_find(draft, TILE_BALM, &map->balm);
    map->facing = grid_longest_view(&map->grid, map->start);
    for (int side = 0; side < GRID_SIDES; side++) {
        map->facing = text_is(draft_value(draft, "facing"), MAP_FACINGS[side]) ? side : map->facing;
    }
}

void plain_temple_write_level(Buffer *level, Arena *arena, const Draft *draft) {
    Buffer plain = {0};
    Buffer tunes = {0};
    TempleMap map;
    draft_write(draft, &plain);
    if (!temple_map_parse(&map, arena, text_in(&plain), ARENA_NEW(arena, Problems, 1)) ||
        map.grid.height != draft->size.y) {
        lay_cells(&map, arena, draft);
    }
    int lamps = write_tuning(&tunes, &map.numbers);
    keep_header(level, text_in(&draft->header));
    temple_map_survey(&map, arena, lamps);
    temple_notation_write(level, &map, lamps, "temple", NULL);
    buffer_append(level, tunes.data, tunes.size);
    buffer_release(&plain);
    buffer_release(&tunes);
}
