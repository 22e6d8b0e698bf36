#include "editor/things.h"

#include <ctype.h>
#include <string.h>

static Vec2 point_of(Cell cell) {
    return v2((float)cell.x, (float)cell.y);
}

static Vec2 motion_way(Motion motion, Vec2 way) {
    return glms_vec2_add(glms_vec2_scale(point_of(motion.across), way.x),
                         glms_vec2_scale(point_of(motion.down), way.y));
}

Vec2 motion_point(Motion motion, Vec2 point) {
    return glms_vec2_add(motion_way(motion, point), point_of(motion.shift));
}

Cell motion_cell(Motion motion, Cell cell) {
    return cell_nearest(motion_point(motion, point_of(cell)));
}

int motion_side(Motion motion, int side) {
    Cell step = cell_nearest(motion_way(motion, point_of(GRID_STEPS[side])));
    int moved = 0;
    while (!cell_equals(GRID_STEPS[moved], step)) {
        moved++;
    }
    return moved;
}

Motion motion_then(Motion first, Motion second) {
    return (Motion){cell_nearest(motion_way(second, point_of(first.across))),
                    cell_nearest(motion_way(second, point_of(first.down))),
                    motion_cell(second, first.shift)};
}

static float motion_degrees(Motion motion, float degrees) {
    Vec2 way = motion_way(motion, v2(sinf(degrees * DEGREES), cosf(degrees * DEGREES)));
    return atan2f(way.x, way.y) / DEGREES;
}

static void patch_ways(Patches *patches, const Thing *thing, Motion motion) {
    if (motion.across.x == 1 && motion.down.y == 1) {
        return;
    }
    for (ThingSetting setting = {0}; thing_next_setting(thing, &setting);) {
        const Word *values = setting.values;
        if (setting.property->type == PROPERTY_YAW && setting.count == 1) {
            patches_add(patches, values[0].text, "%s",
                        way_text(motion_degrees(motion, way_degrees(values[0]))).text);
        } else if (setting.property->type == PROPERTY_PAIR && setting.count == 2 &&
                   setting.property->most < MAP_MAX_SIDE && motion.across.x == 0 &&
                   !form_property(thing->form, text_of("facing"))) {
            patches_add(patches, words_span(values, 2), "%.*s %.*s", TEXT_SHOWN(values[1].text),
                        TEXT_SHOWN(values[0].text));
        }
    }
    float facing = motion_degrees(motion, 0);
    if (!thing->is_floating && form_property(thing->form, text_of("facing")) &&
        !thing_setting(thing, "facing").property && !thing_setting(thing, "wall").property &&
        fabsf(facing) > 1) {
        thing_patch(patches, thing, "facing", way_text(facing).text);
    }
}

void thing_patch_motion(Patches *patches, const Thing *thing, Motion motion) {
    Anchor anchors[THING_MOST_ANCHORS];
    for (int i = thing_anchors(thing, anchors) - 1; i >= 0; i--) {
        thing_patch_anchor(patches, anchors[i], motion_point(motion, anchors[i].at));
    }
    patch_ways(patches, thing, motion);
}

bool thing_is_within(const Thing *thing, Area area) {
    Anchor anchors[THING_MOST_ANCHORS];
    return thing->is_shown && thing_anchors(thing, anchors) > 0 &&
           area_contains(area, cell_nearest(point_between(thing->low, thing->high)));
}

void things_set(Draft *draft, int index, const char *key, const char *value) {
    Patches patches = {0};
    thing_patch(&patches, draft_thing(draft, index), key, value);
    draft_patch(draft, &patches);
}

void things_set_clauses(Draft *draft, int index, const char *key, Clauses clauses) {
    Patches patches = {0};
    thing_patch_clauses(&patches, draft_thing(draft, index), key, clauses);
    draft_patch(draft, &patches);
}

void things_set_second_word(Draft *draft, int index, const char *word) {
    Statement statement = draft_thing(draft, index)->statement;
    Patches patches = {0};
    if (statement.count > 1) {
        patches_add(&patches, word_span(statement.words[1]), "%s", word);
    } else {
        patches_add(&patches, (Text){text_end(word_span(statement.words[0])), 0}, " %s", word);
    }
    draft_patch(draft, &patches);
}

void things_set_tail(Draft *draft, int index, Text tail) {
    Statement old = thing_tail(draft_thing(draft, index));
    Patches patches = {0};
    patches_add(&patches,
                text_between(text_end(word_span(old.words[-1])),
                             text_end(word_span(old.words[old.count - 1]))),
                " %.*s", tail.length, tail.start);
    draft_patch(draft, &patches);
}

bool things_rename(Draft *draft, int index, Text name) {
    const Outline *outline = draft_outline(draft);
    const Thing *thing = &outline->things[index];
    bool is_good = name.length > 0 && name.length <= WIRING_MAX_NAME &&
                   isalpha((uint8_t)name.start[0]) &&
                   (name_key(name) == thing->key || !outline_has_name(outline, name));
    for (int i = 0; i < name.length; i++) {
        is_good &= isalnum((uint8_t)name.start[i]) || name.start[i] == '_';
    }
    if (!is_good || thing->name.length == 0) {
        return false;
    }
    Patches patches = {0};
    patches_add(&patches, thing->name, "%.*s", name.length, name.start);
    for (int i = 0; i < outline->wire_count; i++) {
        if (outline->wires[i].from == index) {
            patches_add(&patches, outline->wires[i].name, "%.*s", name.length, name.start);
        }
    }
    draft_patch(draft, &patches);
    return true;
}

// A goal's solutions must stay below it, so the lower of the two moves up.
int things_reorder(Draft *draft, int index, int way) {
    const Outline *outline = draft_outline(draft);
    int other = index + way;
    while (other > 0 && other < outline->count &&
           outline->things[other].form != outline->things[index].form) {
        other += way;
    }
    if (other <= 0 || other >= outline->count) {
        return index;
    }
    Text lower = outline->things[int_max(index, other)].lines;
    Patches patches = {0};
    patches_add(&patches, (Text){outline->things[int_min(index, other)].lines.start, 0}, "%.*s%s",
                lower.length, lower.start, text_end(lower)[-1] == '\n' ? "" : "\n");
    patches_add(&patches, lower, "%s", "");
    draft_patch(draft, &patches);
    return way < 0 ? other : index + 1;
}

// The tile that dresses a thing's cell, such as the light over the Balm, goes where it goes.
static void move_dressing(Draft *draft, const Thing *thing, const Cell *to) {
    Cell cell = cell_nearest(thing->low);
    int side = thing_side(thing, "wall");
    uint8_t tile = draft_at(draft, cell);
    if (thing_is(thing, "exit") && side >= 0 &&
        draft_at(draft, cell_add(cell, GRID_STEPS[side])) == TILE_EXIT) {
        draft_put(draft, cell_add(cell, GRID_STEPS[side]), TILE_WALL);
    } else if ((tile == TILE_BALM && thing_is(thing, "balm")) ||
               (tile == TILE_START && thing_is(thing, "start"))) {
        draft_put(draft, cell, TILE_FLOOR);
        if (to && draft_at(draft, *to) == TILE_FLOOR) {
            draft_put(draft, *to, tile);
        }
    }
}

void things_move(Draft *draft, int index, Vec2 by) {
    const Thing *thing = draft_thing(draft, index);
    Anchor anchors[THING_MOST_ANCHORS];
    Patches patches = {0};
    int count = thing_anchors(thing, anchors);
    Cell to = cell_nearest(glms_vec2_add(thing->low, by));
    for (int i = 0; i < count; i++) {
        thing_patch_anchor(&patches, anchors[i], glms_vec2_add(anchors[i].at, by));
    }
    if (count == 0) {
        Vec2 at = glms_vec2_maxv(glms_vec2_add(thing->at, by), v2(0, 0));
        const char *end = text_end(words_span(thing->statement.words, thing->statement.count));
        patches_add(&patches, (Text){end, 0}, "  # cell %s %s", number_text(at.x).text,
                    number_text(at.y).text);
    }
    int side = thing_side(thing, "wall");
    if (side >= 0) {
        int wall = draft_wall_beside(draft, to, side);
        // In the open it stays as it was, for a wall that is yet to be drawn.
        thing_patch(&patches, thing, "wall", MAP_FACINGS[wall >= 0 ? wall : side]);
    }
    move_dressing(draft, thing, &to);
    draft_patch(draft, &patches);
}

void things_move_anchor(Draft *draft, int index, int anchor, Vec2 to) {
    Anchor anchors[THING_MOST_ANCHORS];
    Patches patches = {0};
    if (anchor < thing_anchors(draft_thing(draft, index), anchors)) {
        thing_patch_anchor(&patches, anchors[anchor], to);
    }
    draft_patch(draft, &patches);
}

void things_turn(Draft *draft, int index, bool flips) {
    const Thing *thing = draft_thing(draft, index);
    Patches patches = {0};
    patch_ways(&patches, thing, flips ? (Motion){{-1, 0}, {0, 1}} : (Motion){{0, 1}, {-1, 0}});
    move_dressing(draft, thing, &(Cell){cell_nearest(thing->low).x, cell_nearest(thing->low).y});
    draft_patch(draft, &patches);
}

int things_insert(Draft *draft, Text lines, int before) {
    const Outline *outline = draft_outline(draft);
    const char *at =
        before == NO_THING ? text_end(outline->whole) : outline->things[before].lines.start;
    int index = before == NO_THING ? outline->count : before;
    Patches patches = {0};
    patches_add(&patches, (Text){at, 0}, "%s%.*s", at[-1] == '\n' ? "" : "\n", lines.length,
                lines.start);
    draft_patch(draft, &patches);
    return index;
}

void things_delete(Draft *draft, int index) {
    Arena scratch = {0};
    int count = draft_outline(draft)->count;
    bool *marked = ARENA_NEW(&scratch, bool, count);
    marked[index] = true;
    things_delete_marked(draft, marked, count);
    arena_release(&scratch);
}

static bool is_cut(const Wire *wire, const bool *marked, int first_new) {
    return wire->from == NO_THING ? wire->to >= first_new : marked[wire->from];
}

// One of the game's own hints would show at the wrong time, or for good.
static bool can_do_without(const Thing *thing, const Wire *wire) {
    const PropertyInfo *property = wire->property;
    bool is_lesson = thing_is(thing, "hint") && !thing->statement.words[1].quoted;
    return (wire_is_condition(wire) && !is_lesson) ||
           (property && !property->required && !thing_is(thing, "pan") &&
            (!thing_is(thing, "goal") || strcmp(property->key, "compass") == 0));
}

// Of the setting that `wire` is the first of. Gives the wire after its last.
static const Wire *cut_setting(Patches *patches, const Outline *outline, const Wire *wire,
                               const bool *marked, int first_new) {
    const Thing *thing = &outline->things[wire->to];
    const Wire *end = wire;
    Arena scratch = {0};
    Clauses clauses = clauses_read(&scratch, thing_setting(thing, wire->property->key));
    int count = clauses.count;
    for (; end->to == wire->to && end->property == wire->property; end++) {
        for (int i = clauses.count - 1; i >= 0 && is_cut(end, marked, first_new); i--) {
            if (clauses.items[i].name.start == end->name.start) {
                clauses_remove(&clauses, i);
            }
        }
    }
    if (clauses.count < count) {
        thing_patch_clauses(patches, thing, wire->property->key, clauses);
        if (thing->form->class == FORM_CREATURE && !wire_is_condition(wire)) {
            thing_patch(patches, thing, "wave", NULL);
        }
    }
    arena_release(&scratch);
    return end;
}

void things_delete_marked(Draft *draft, bool *marked, int first_new) {
    const Outline *outline = draft_outline(draft);
    const Wire *end = outline->wires + outline->wire_count;
    for (bool has_spread = true; has_spread;) {
        has_spread = false;
        for (const Wire *wire = outline->wires; wire < end; wire++) {
            if (!marked[wire->to] && is_cut(wire, marked, first_new) &&
                !can_do_without(&outline->things[wire->to], wire)) {
                marked[wire->to] = has_spread = true;
            }
        }
    }
    Patches patches = {0};
    for (const Wire *wire = outline->wires; wire < end;) {
        wire = marked[wire->to] || !wire->property
                   ? wire + 1
                   : cut_setting(&patches, outline, wire, marked, first_new);
    }
    for (int i = 0; i < outline->count; i++) {
        if (marked[i]) {
            patches_add(&patches, outline->things[i].lines, "%s", "");
            move_dressing(draft, &outline->things[i], NULL);
        }
    }
    draft_patch(draft, &patches);
}

const char *thing_input(const Thing *thing) {
    for (int i = 0; thing->form && i < thing->form->count; i++) {
        if (thing->form->properties[i].type == PROPERTY_CONDITION) {
            return thing->form->properties[i].key;
        }
    }
    return NULL;
}

bool things_add_clause(Draft *draft, int index, const char *key, Text name) {
    Arena scratch = {0};
    Clauses clauses = clauses_read(&scratch, thing_setting(draft_thing(draft, index), key));
    bool is_new = true;
    for (int i = 0; i < clauses.count; i++) {
        is_new &=
            name_key(clauses.items[i].name) != name_key(name) || clauses.items[i].output.length > 0;
    }
    if (is_new) {
        clauses.items[clauses.count++] = (Clause){.name = name};
        things_set_clauses(draft, index, key, clauses);
    }
    arena_release(&scratch);
    return is_new;
}

bool things_wire(Draft *draft, int from, int to) {
    const Thing *source = draft_thing(draft, from);
    const char *key = thing_input(draft_thing(draft, to));
    if (from == to || !thing_is_source(source) || !key) {
        return false;
    }
    things_add_clause(draft, to, key, source->name);
    return true;
}

void things_set_relief(Draft *draft, Relief wanted) {
    const Outline *outline = draft_outline(draft);
    Patches patches = {0};
    relief_patch(&patches, outline->whole, outline->text, outline->things, wanted);
    draft_patch(draft, &patches);
}

static bool falls_off(const Thing *thing, Area kept) {
    bool has_place = thing->form && !thing->is_floating;
    return has_place && !thing_is(thing, "zone") &&
           !(area_contains(kept, cell_nearest(thing->low)) &&
             area_contains(kept, cell_nearest(thing->high)));
}

void things_resize(Draft *draft, Cell size, Cell shift) {
    if (!draft->is_level) {
        draft_resize(draft, size, shift);
        return;
    }
    Arena scratch = {0};
    const Outline *outline = draft_outline(draft);
    Area kept = {{-shift.x, -shift.y}, size};
    Relief relief = relief_of(&scratch, size, NULL, 0);
    for (int i = 0; i < size.x * size.y; i++) {
        relief.cells[i] =
            relief_at(outline->relief, cell_add(kept.corner, (Cell){i % size.x, i / size.x}));
    }
    bool *marked = ARENA_NEW(&scratch, bool, outline->count);
    for (int i = 0; i < outline->count; i++) {
        marked[i] = falls_off(&outline->things[i], kept);
    }
    things_delete_marked(draft, marked, outline->count);
    outline = draft_outline(draft);
    Patches patches = {0};
    for (int i = 0; i < outline->count; i++) {
        thing_patch_motion(&patches, &outline->things[i], MOTION_BY(shift));
    }
    draft_patch(draft, &patches);
    draft_resize(draft, size, shift);
    things_set_relief(draft, relief);
    arena_release(&scratch);
}
