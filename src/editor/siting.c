#include "editor/siting.h"

#include "editor/kinds.h"
#include "editor/vacancy.h"

static const float POOL_DEPTH = 3;     // metres from its shore to its bed
static const float CORD_HEIGHT = 2.5f; // over the higher of its ends
static const float POOL_BRIM = 0.5f;

static float floor_at(const Draft *draft, Cell cell) {
    return relief_at(draft_outline(draft)->relief, cell).heights.floor;
}

// The first bank that is come to from the start, so that falling in never gets Mark across.
static Cell find_shore(const Draft *draft, Area area, Cell from, Arena *scratch) {
    int start = outline_first(draft_outline(draft), "start");
    Cell *queue = ARENA_NEW(scratch, Cell, draft->size.x * draft->size.y + 1);
    bool *is_seen = ARENA_NEW(scratch, bool, draft->size.x * draft->size.y);
    queue[0] = start == NO_THING ? from : cell_nearest(draft_thing(draft, start)->at);
    int count = draft_is_open(draft, queue[0]) && !area_contains(area, queue[0]);
    for (int next = 0; next < count; next++) {
        for (int side = 0; side < GRID_SIDES; side++) {
            Cell cell = cell_add(queue[next], GRID_STEPS[side]);
            if (draft_is_open(draft, cell) && area_contains(area, cell)) {
                return queue[next];
            }
            if (draft_is_open(draft, cell) && !is_seen[cell.y * draft->size.x + cell.x]) {
                is_seen[cell.y * draft->size.x + cell.x] = true;
                queue[count++] = cell;
            }
        }
    }
    return vacant_cell(draft, from, area);
}

// Its bed is dug, unless it is in a basin already, however shallow.
static void write_pool(Buffer *line, Draft *draft, Area area, Cell from) {
    Arena scratch = {0};
    Cell shore = find_shore(draft, area, from, &scratch);
    float brim = floor_at(draft, shore);
    float depth = 0;
    Relief relief = relief_copy(&scratch, draft_outline(draft)->relief);
    for (int i = 0; i < area.size.x * area.size.y; i++) {
        CellRelief *cell = relief_cell(relief, area_cell(area, i));
        if (cell && cell->heights.floor > brim - 0.05f) {
            relief_lay_floor(cell, (CellHeights){brim - POOL_DEPTH});
        }
        depth = cell ? glm_max(depth, brim - cell->heights.floor) : depth;
    }
    things_set_relief(draft, relief);
    buffer_print(line, " height %s shore %d %d",
                 number_text(brim - glm_min(POOL_BRIM, depth / 3)).text, shore.x, shore.y);
    arena_release(&scratch);
}

// It shows the wire of the thing that it begins at.
static void write_path(Buffer *line, const Outline *outline, Cell from, Cell to, bool hangs) {
    int source = outline_thing_at(outline, cell_point(from), 0.5f);
    bool is_wired = source != NO_THING && thing_is_source(&outline->things[source]);
    Text name = is_wired ? outline->things[source].name : text_of("never");
    const Cell ends[] = {from, {to.x + cell_equals(from, to), to.y}};
    float level = CORD_HEIGHT + glm_max(relief_at(outline->relief, ends[0]).heights.floor,
                                        relief_at(outline->relief, ends[1]).heights.floor);
    buffer_print(line, " when %.*s along", TEXT_SHOWN(name));
    for (int i = 0; i < COUNT_OF(ends); i++) {
        CellHeights heights = relief_at(outline->relief, ends[i]).heights;
        buffer_print(line, " cell %d %d", ends[i].x, ends[i].y);
        if (hangs) {
            buffer_print(line, " up %s",
                         number_text(glm_min(level, heights.ceiling) - heights.floor).text);
        }
    }
}

// Every other pan hangs against the one before.
static void write_pan(Buffer *line, const Outline *outline) {
    const Thing *low = NULL;
    for (const Thing *pan = outline->things; pan < outline->things + outline->count; pan++) {
        if (thing_is(pan, "pan")) {
            low = thing_setting(pan, "rise").property ? pan : NULL;
        }
    }
    if (low) {
        buffer_print(line, " against %.*s", TEXT_SHOWN(low->name));
    } else {
        buffer_print(line, " rise 1.5");
    }
}

// The cells of pit in a row from this one, without it.
static int pit_beyond(const Draft *draft, Cell cell, int side) {
    enum { LONGEST = 7 };
    float bed = floor_at(draft, cell);
    int count = 0;
    while (count < LONGEST && draft_is_open(draft, cell = cell_add(cell, GRID_STEPS[side])) &&
           floor_at(draft, cell) < bed + 1) {
        count++;
    }
    return count < LONGEST && draft_is_open(draft, cell) ? count : LONGEST;
}

// From bank to bank of its pit, by the shorter line; where there are no banks, over its one cell.
static void write_bridge(Buffer *line, const Draft *draft, Cell cell) {
    const float longest = 24;
    Vec2 middle = cell_point(cell);
    float length = longest + 1;
    int facing = !draft_is_open(draft, cell_add(cell, GRID_STEPS[0]));
    for (int side = 0; side < 2; side++) {
        int ahead = pit_beyond(draft, cell, side);
        int behind = pit_beyond(draft, cell, side + 2);
        float span = TEMPLE_CELL * (float)(1 + ahead + behind) + 1;
        if (span < length) {
            length = span;
            facing = side;
            middle = glms_vec2_add(cell_point(cell), glms_vec2_scale(cell_point(GRID_STEPS[side]),
                                                                     (float)(ahead - behind) / 2));
        }
    }
    buffer_print(line, " cell %s %s facing %s length %s", number_text(middle.x).text,
                 number_text(middle.y).text, MAP_FACINGS[facing],
                 number_text(length <= longest ? length : TEMPLE_CELL + 1).text);
}

// A cave-in's place is its end. A fugitive's is his start, and his treasure is at the other.
static void write_way(Buffer *line, Draft *draft, Text kind, Cell from, Cell to) {
    to = vacant_cell(draft, to, (Area){from, {1, 1}});
    if (text_is(kind, "cave_in")) {
        Vec3 start = temple_centre(from);
        buffer_print(line, " cell %d %d from %g %g", to.x, to.y, (double)start.x, (double)start.z);
        return;
    }
    Path bearer = vacant_name(draft, "fugitive");
    Path treasure = vacant_name(draft, "treasure");
    things_insert(draft,
                  text_of(path_format("treasure %s cell %d %d while not %s.carrying\n",
                                      treasure.text, to.x, to.y, bearer.text)
                              .text),
                  NO_THING);
    buffer_print(line, " cell %d %d brings %s", from.x, from.y, treasure.text);
}

void siting_write(Buffer *line, Draft *draft, const Form *form, Vec2 from, Vec2 to) {
    Cell first = cell_nearest(from);
    Cell last = cell_nearest(to);
    Area area = area_between(first, last);
    Text kind = text_of(form->kind);
    if (kind_of(form).spread == SPREAD_PATH) {
        write_path(line, draft_outline(draft), first, last, !text_is(kind, "groove"));
    } else if (kind_of(form).spread == SPREAD_WAY) {
        write_way(line, draft, kind, first, last);
    } else if (text_is(kind, "bridge")) {
        write_bridge(line, draft, first);
    } else if (kind_of(form).spread == SPREAD_AREA) {
        buffer_print(line, " cell %d %d to %d %d", area.corner.x, area.corner.y,
                     area.corner.x + area.size.x - 1, area.corner.y + area.size.y - 1);
    } else if (form_property(form, text_of("cell"))) {
        buffer_print(line, " cell %s %s", number_text(from.x).text, number_text(from.y).text);
    }
    if (text_is(kind, "pool")) {
        write_pool(line, draft, area, first);
    } else if (text_is(kind, "belt")) {
        buffer_print(line, " toward %s", MAP_FACINGS[side_toward(first, last)]);
    } else if (text_is(kind, "pan")) {
        write_pan(line, draft_outline(draft));
    }
}
