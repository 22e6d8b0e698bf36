#include "editor/relief.h"

#include "engine/maze/map_text.h"

#include <string.h>

const char *const LOOK_NAMES[TEMPLE_LOOKS] = {"overgrown", "cistern", "ossuary",
                                              "forge",     "hall",    "maze"};

// What follows this comment is the editor's to write again.
static const char HEADING[] = "# Painted heights and looks";

typedef enum { LAYER_FLOOR, LAYER_CEILING, LAYER_LOOK, LAYER_COUNT } ReliefLayer;

static bool is_near(float a, float b) {
    return fabsf(a - b) < 0.011f;
}

static bool shapes(const Thing *thing) {
    return thing->form && thing->form->class == FORM_SHAPING;
}

static void set_floor(CellHeights *heights, CellHeights floor) {
    floor.ceiling = glm_max(heights->ceiling, floor.floor + floor.rise + TEMPLE_CEILING);
    *heights = floor;
}

// The floor of a cell that lies `offset` from one with this floor, on the same stair.
static CellHeights continued(CellHeights floor, Cell offset) {
    Cell step = GRID_STEPS[floor.side];
    floor.floor += floor.rise * (float)(offset.x * step.x + offset.y * step.y);
    return floor;
}

// At `low`.
static CellHeights floor_of(const Thing *thing, Cell low, Cell high) {
    if (thing_is(thing, "floor")) {
        return (CellHeights){thing_number(thing, "height", 0)};
    }
    int side = int_max(thing_side(thing, "up"), 0);
    Cell step = GRID_STEPS[side];
    float flights = (float)(step.x ? high.x - low.x + 1 : high.y - low.y + 1);
    float bottom = thing_number(thing, "bottom", 0);
    float rise = glm_max(thing_number(thing, "top", 0) - bottom, 0) / flights;
    return (CellHeights){step.x + step.y > 0 ? bottom : bottom + rise * (flights - 1), 0, rise,
                         side, thing_is(thing, "ramp")};
}

static void shape(Relief relief, const Thing *thing) {
    Cell low = cell_containing(glms_vec2_maxv(thing->low, v2(0, 0)));
    Cell high = cell_containing(thing->high);
    CellHeights floor = floor_of(thing, low, high);
    float ceiling = thing_number(thing, "height", TEMPLE_CEILING);
    bool is_look = thing_is(thing, "look");
    bool is_ceiling = thing_is(thing, "ceiling");
    LookId look = 0;
    while (is_look && look < LOOK_MAZE && !word_is(thing->statement.words[1], LOOK_NAMES[look])) {
        look++;
    }
    for (int y = low.y; y <= high.y && y < relief.size.y; y++) {
        for (int x = low.x; x <= high.x && x < relief.size.x; x++) {
            CellRelief *cell = &relief.cells[y * relief.size.x + x];
            if (is_look) {
                cell->look = look;
            } else if (is_ceiling) {
                cell->heights.ceiling = ceiling;
            } else {
                set_floor(&cell->heights, continued(floor, (Cell){x - low.x, y - low.y}));
            }
        }
    }
}

Relief relief_of(Arena *arena, Cell size, const Thing *things, int count) {
    Relief relief = {size, ARENA_NEW(arena, CellRelief, size.x * size.y)};
    for (int i = 0; i < size.x * size.y; i++) {
        relief.cells[i] = RELIEF_PLAIN;
    }
    for (int i = 0; i < count; i++) {
        if (shapes(&things[i]) && !things[i].is_floating) {
            shape(relief, &things[i]);
        }
    }
    return relief;
}

Relief relief_copy(Arena *arena, Relief relief) {
    size_t size = (size_t)relief.size.x * (size_t)relief.size.y * sizeof *relief.cells;
    return (Relief){relief.size, memcpy(arena_alloc(arena, size, 1), relief.cells, size)};
}

bool relief_floors_match(CellHeights a, CellHeights b) {
    return is_near(a.floor, b.floor) && is_near(a.rise, b.rise) &&
           (a.rise == 0 || (a.side == b.side && a.is_ramp == b.is_ramp));
}

void relief_lay_floor(CellRelief *cell, CellHeights floor) {
    CellHeights *heights = &cell->heights;
    if (is_near(heights->ceiling, glm_max(heights->floor + heights->rise, 0) + TEMPLE_CEILING)) {
        heights->ceiling = TEMPLE_CEILING;
    }
    set_floor(heights, floor);
}

static bool match(ReliefLayer layer, CellRelief a, CellRelief b) {
    if (layer == LAYER_FLOOR) {
        return relief_floors_match(a.heights, b.heights);
    }
    return layer == LAYER_LOOK ? a.look == b.look : is_near(a.heights.ceiling, b.heights.ceiling);
}

typedef struct {
    ReliefLayer layer;
    Relief now, wanted;
} Difference;

// Whether one statement that begins at `low` can cover all from `from` to `to` too.
static bool can_cover(Difference difference, Cell low, Cell from, Cell to) {
    for (Cell cell = from; cell.x <= to.x; cell.x++) {
        const CellRelief *wanted = relief_cell(difference.wanted, cell);
        CellRelief laid = relief_at(difference.wanted, low);
        laid.heights = continued(laid.heights, (Cell){cell.x - low.x, cell.y - low.y});
        if (!wanted || !match(difference.layer, laid, *wanted) ||
            match(difference.layer, relief_at(difference.now, cell), *wanted)) {
            return false;
        }
    }
    return true;
}

static void write_rectangle(Buffer *text, Difference difference, Cell low, Cell high) {
    CellRelief first = relief_at(difference.wanted, low);
    CellHeights heights = first.heights;
    Path area = cell_equals(low, high)
                    ? path_format("cell %d %d", low.x, low.y)
                    : path_format("cell %d %d to %d %d", low.x, low.y, high.x, high.y);
    if (difference.layer == LAYER_LOOK) {
        buffer_print(text, "look %s %s\n", LOOK_NAMES[first.look], area.text);
    } else if (difference.layer == LAYER_CEILING) {
        buffer_print(text, "ceiling %s height %s\n", area.text, number_text(heights.ceiling).text);
    } else if (heights.rise == 0) {
        buffer_print(text, "floor %s height %s\n", area.text, number_text(heights.floor).text);
    } else {
        float other = relief_at(difference.wanted, high).heights.floor;
        // Rounding must not make the steepest stair too steep.
        double bottom = ceil(100 * (double)glm_min(heights.floor, other) - 0.01) / 100;
        double top =
            floor(100 * (double)(glm_max(heights.floor, other) + heights.rise) + 0.01) / 100;
        buffer_print(text, "%s %s up %s bottom %g top %g\n", heights.is_ramp ? "ramp" : "stairs",
                     area.text, MAP_FACINGS[heights.side], bottom + 0.0, top + 0.0);
    }
}

static void write_layer(Buffer *text, Difference difference) {
    Cell size = difference.wanted.size;
    for (int i = 0; i < size.x * size.y; i++) {
        if (match(difference.layer, difference.now.cells[i], difference.wanted.cells[i])) {
            continue;
        }
        Cell low = {i % size.x, i / size.x};
        Cell high = low;
        while (can_cover(difference, low, (Cell){high.x + 1, low.y}, (Cell){high.x + 1, low.y})) {
            high.x++;
        }
        while (can_cover(difference, low, (Cell){low.x, high.y + 1}, high)) {
            high.y++;
        }
        write_rectangle(text, difference, low, high);
        for (int y = low.y; y <= high.y; y++) {
            for (int at = y * size.x + low.x; at <= y * size.x + high.x; at++) {
                CellRelief *now = &difference.now.cells[at];
                CellRelief wanted = difference.wanted.cells[at];
                if (difference.layer == LAYER_FLOOR) {
                    set_floor(&now->heights, wanted.heights);
                } else {
                    now->heights = wanted.heights;
                    now->look = difference.layer == LAYER_LOOK ? wanted.look : now->look;
                }
            }
        }
    }
}

// The heading, with any blank line before it, if that is what comes just before the thing.
static const char *heading_before(Text whole, const Thing *thing) {
    Text before = text_between(whole.start, thing->lines.start);
    const int length = sizeof HEADING - 1;
    while (before.length > 0 && strchr("\r\n", text_end(before)[-1])) {
        before.length--;
    }
    if (before.length <= length || memcmp(text_end(before) - length, HEADING, length) != 0) {
        return NULL;
    }
    const char *start = text_end(before) - length;
    return start - (before.length > length + 1 && start[-1] == '\n' && start[-2] == '\n');
}

void relief_patch(Patches *patches, Text whole, LevelText text, const Thing *things,
                  Relief wanted) {
    int last = text.count - 1;
    while (last >= 0 && !shapes(&things[last])) {
        last--;
    }
    int first = last;
    while (first > 0 && shapes(&things[first - 1]) &&
           text_end(things[first - 1].lines) == things[first].lines.start) {
        first--;
    }
    Text rest = text_between(text_end(text.rows[text.row_count - 1].text), text_end(whole));
    text_next_line(&rest, &(Text){0});
    const char *end = last >= 0 ? text_end(things[last].lines) : rest.start;
    const char *heading = last >= 0 ? heading_before(whole, &things[first]) : NULL;

    Arena scratch = {0};
    Buffer painted = {0};
    Relief typed = relief_of(&scratch, wanted.size, things, heading ? first : text.count);
    for (ReliefLayer layer = 0; layer < LAYER_COUNT; layer++) {
        write_layer(&painted, (Difference){layer, typed, wanted});
    }
    Text old = text_between(heading ? heading : end, end);
    if (painted.size > 0) {
        patches_add(patches, old, "\n%s\n%.*s", HEADING, (int)painted.size, painted.data);
    } else {
        patches_add(patches, old, "%s", "");
    }
    buffer_release(&painted);
    arena_release(&scratch);
}
