#include "editor/clipping.h"

#include "editor/placing.h"

const char *tile_kind(const Draft *draft, uint8_t code) {
    static const char *const KINDS[] = {[TILE_EXIT] = "exit",
                                        [TILE_CRITTER] = "watcher",
                                        [TILE_BALM] = "balm",
                                        [TILE_START] = "start",
                                        [TILE_JOURNAL_STONE] = "stone"};
    return draft->legend->kind == MAP_TEMPLE && code < COUNT_OF(KINDS) ? KINDS[code] : NULL;
}

void clipping_release(Clipping *clipping) {
    buffer_release(&clipping->codes);
    buffer_release(&clipping->relief);
    buffer_release(&clipping->lines);
    *clipping = (Clipping){0};
}

static void begin(Clipping *clipping, const Draft *draft, Area area) {
    Cell back = {-area.corner.x, -area.corner.y};
    clipping_release(clipping);
    *clipping = (Clipping){draft->legend, area.size, .source = area, .motion = MOTION_BY(back)};
}

static void add_lines(Clipping *clipping, Text lines) {
    buffer_print(&clipping->lines, "%.*s%s", lines.length, lines.start,
                 text_end(lines)[-1] == '\n' ? "" : "\n");
}

void clipping_take(Clipping *clipping, const Draft *draft, Area area) {
    const Outline *outline = draft_outline(draft);
    int count = area.size.x * area.size.y;
    begin(clipping, draft, area);
    uint8_t *codes = buffer_extend(&clipping->codes, (size_t)count);
    for (int i = 0; i < count; i++) {
        codes[i] = draft_at(draft, area_cell(area, i));
    }
    for (int i = 0; i < count && draft->is_level; i++) {
        CellRelief relief = relief_at(outline->relief, area_cell(area, i));
        buffer_append(&clipping->relief, &relief, sizeof relief);
    }
    for (int i = 0; i < outline->count; i++) {
        if (thing_is_within(&outline->things[i], area)) {
            add_lines(clipping, outline->things[i].lines);
        }
    }
}

void clipping_take_thing(Clipping *clipping, const Draft *draft, int index) {
    const Thing *thing = draft_thing(draft, index);
    begin(clipping, draft, (Area){cell_nearest(thing->low), {1, 1}});
    add_lines(clipping, thing->lines);
}

void clipping_transform(Clipping *clipping, bool turning) {
    Area old = {{0, 0}, clipping->size};
    Cell size = turning ? (Cell){old.size.y, old.size.x} : old.size;
    Motion motion = turning ? (Motion){{0, 1}, {-1, 0}, {size.x - 1, 0}}
                            : (Motion){{-1, 0}, {0, 1}, {size.x - 1, 0}};
    Buffer codes = {0};
    Buffer relief = {0};
    buffer_extend(&codes, clipping->codes.size);
    buffer_extend(&relief, clipping->relief.size);
    for (int i = 0; i < (int)codes.size; i++) {
        Cell to = motion_cell(motion, area_cell(old, i));
        uint8_t code = clipping->codes.data[i];
        codes.data[to.y * size.x + to.x] = turning ? legend_turned(clipping->legend, code)
                                                   : legend_reflected(clipping->legend, code, true);
        if (relief.size > 0) {
            CellRelief cell = ((const CellRelief *)clipping->relief.data)[i];
            cell.heights.side = motion_side(motion, cell.heights.side);
            ((CellRelief *)relief.data)[to.y * size.x + to.x] = cell;
        }
    }
    buffer_release(&clipping->codes);
    buffer_release(&clipping->relief);
    clipping->size = size;
    clipping->codes = codes;
    clipping->relief = relief;
    clipping->motion = motion_then(clipping->motion, motion);
}

static void clear_cells(Draft *draft, Area area) {
    for (int i = 0; i < area.size.x * area.size.y; i++) {
        draft_put(draft, area_cell(area, i), draft->legend->floor);
    }
}

// Levels `cleared`, and then lays the clipping's own, if there is one, over `area`.
static void lay_relief(Draft *draft, Area cleared, const Clipping *clipping, Area area) {
    if (!draft->is_level) {
        return;
    }
    Arena scratch = {0};
    Relief relief = relief_copy(&scratch, draft_outline(draft)->relief);
    for (int i = 0; i < cleared.size.x * cleared.size.y; i++) {
        CellRelief *cell = relief_cell(relief, area_cell(cleared, i));
        *(cell ? cell : &(CellRelief){0}) = RELIEF_PLAIN;
    }
    for (int i = 0; clipping && i < (int)(clipping->relief.size / sizeof(CellRelief)); i++) {
        CellRelief *cell = relief_cell(relief, area_cell(area, i));
        *(cell ? cell : &(CellRelief){0}) = ((const CellRelief *)clipping->relief.data)[i];
    }
    things_set_relief(draft, relief);
    arena_release(&scratch);
}

void area_erase(Draft *draft, Area area) {
    const Outline *outline = draft_outline(draft);
    if (draft->is_level) {
        Arena scratch = {0};
        bool *marked = ARENA_NEW(&scratch, bool, outline->count);
        for (int i = 0; i < outline->count; i++) {
            marked[i] = thing_is_within(&outline->things[i], area);
        }
        things_delete_marked(draft, marked, outline->count);
        arena_release(&scratch);
    }
    lay_relief(draft, area, NULL, area);
    clear_cells(draft, area);
}

static void lay_cells(const Clipping *clipping, Draft *draft, Area area) {
    for (int i = 0; i < (int)clipping->codes.size; i++) {
        uint8_t code = clipping->codes.data[i];
        Cell own;
        bool spare = draft->legend->paints[code].single && draft_find(draft, code, &own) &&
                     !area_contains(area, own);
        draft_put(draft, area_cell(area, i), spare ? draft->legend->floor : code);
    }
}

// In a level, a plain temple's critters and the like must become statements.
static void place_tiles(const Clipping *clipping, Draft *draft, Area area) {
    for (int i = 0; i < (int)clipping->codes.size; i++) {
        uint8_t code = clipping->codes.data[i];
        const char *kind = tile_kind(draft, code);
        if (kind) {
            draft_put(draft, area_cell(area, i), code == TILE_EXIT ? TILE_WALL : TILE_FLOOR);
        }
        if (kind && (!draft->legend->paints[code].single ||
                     outline_first(draft_outline(draft), kind) == NO_THING)) {
            placing_add_kind(draft, kind, area_cell(area, i));
        }
    }
}

void clipping_paste(const Clipping *clipping, Draft *draft, Cell corner) {
    Area area = {corner, clipping->size};
    bool is_of_level = clipping->relief.size > 0 || clipping->lines.size > 0;
    if (is_of_level) {
        draft_make_level(draft);
    }
    lay_cells(clipping, draft, area);
    if (clipping->relief.size > 0) {
        lay_relief(draft, (Area){0}, clipping, area);
    }
    if (clipping->lines.size > 0) {
        placing_add_copies(draft, text_in(&clipping->lines),
                           motion_then(clipping->motion, MOTION_BY(corner)));
    } else if (draft->is_level && !is_of_level) {
        place_tiles(clipping, draft, area);
    }
}

void clipping_move(const Clipping *clipping, Draft *draft, Cell corner) {
    Area area = {corner, clipping->size};
    const Outline *outline = draft_outline(draft);
    Patches patches = {0};
    for (int i = 0; i < outline->count; i++) {
        if (thing_is_within(&outline->things[i], clipping->source)) {
            thing_patch_motion(&patches, &outline->things[i],
                               motion_then(clipping->motion, MOTION_BY(corner)));
        }
    }
    draft_patch(draft, &patches);
    lay_relief(draft, clipping->source, clipping, area);
    clear_cells(draft, clipping->source);
    lay_cells(clipping, draft, area);
}
