#include "editor/outline.h"

#include <string.h>

int outline_source_named(const Outline *outline, Text name) {
    uint32_t key = name_key(name);
    for (int i = 0; i < outline->count; i++) {
        if (outline->things[i].key == key && thing_is_source(&outline->things[i])) {
            return i;
        }
    }
    return NO_THING;
}

int outline_first(const Outline *outline, const char *kind) {
    for (int i = 0; i < outline->count; i++) {
        if (thing_is(&outline->things[i], kind)) {
            return i;
        }
    }
    return NO_THING;
}

int outline_thing_at(const Outline *outline, Vec2 at, float reach) {
    int nearest = NO_THING;
    for (int i = 0; i < outline->count; i++) {
        float distance = glms_vec2_distance(outline->things[i].at, at);
        if (outline->things[i].is_shown && distance <= reach) {
            nearest = i;
            reach = distance;
        }
    }
    return nearest;
}

int outline_next_at(const Outline *outline, Vec2 at, float reach, int thing) {
    for (int step = 1; step <= outline->count; step++) {
        const Thing *next = &outline->things[(thing + step) % outline->count];
        if (next->is_shown && glms_vec2_distance(next->at, at) <= reach) {
            return (int)(next - outline->things);
        }
    }
    return NO_THING;
}

static bool is_keyword(Text name) {
    return text_is(name, "and") || text_is(name, "or") || text_is(name, "not") ||
           text_is(name, "mark") || text_is(name, "never");
}

bool outline_has_name(const Outline *outline, Text name) {
    uint32_t key = name_key(name);
    bool has = is_keyword(name);
    for (int i = 0; i < outline->count; i++) {
        has |= outline->things[i].key == key;
    }
    return has;
}

static void add_wire(Buffer *wires, const Outline *outline, Wire wire) {
    wire.from = outline_source_named(outline, wire.name);
    if (wire.from != NO_THING || (wire.property && !is_keyword(wire.name))) {
        buffer_append(wires, &wire, sizeof wire);
    }
}

static void find_wires(Buffer *wires, const Outline *outline, int to) {
    const Thing *thing = &outline->things[to];
    if (thing_is(thing, "solution") && thing->statement.count > 1) {
        Text name = thing->statement.words[1].text;
        Wire wire = {outline_source_named(outline, name), to, NULL, name};
        for (int i = 0; i < to; i++) {
            const Thing *goal = &outline->things[i];
            wire.from = goal->key == name_key(name) && thing_is(goal, "goal") ? i : wire.from;
        }
        buffer_append(wires, &wire, sizeof wire);
    }
    for (ThingSetting setting = {0}; thing_next_setting(thing, &setting);) {
        bool names = setting.property->type == PROPERTY_CONDITION ||
                     thing_refers_by(thing, setting.property);
        for (int i = 0; i < setting.count && names; i++) {
            const Word *word = &setting.values[i];
            add_wire(wires, outline,
                     (Wire){0, to, setting.property, term_name(*word), word_is(word[-1], "not"),
                            word->text});
        }
    }
    Statement tail = thing_tail(thing);
    for (int i = 1; i < tail.count; i++) {
        add_wire(wires, outline, (Wire){0, to, NULL, term_name(tail.words[i])});
    }
}

// Beside `near`, on a corner between cells that nothing else has.
static Vec2 free_corner(const Outline *outline, Vec2 near) {
    enum { TRIES = 24 };
    Vec2 corner = near;
    for (int i = 0; i < TRIES; i++) {
        Cell step = GRID_STEPS[2 * GRID_SIDES - 1 - i % GRID_SIDES];
        int ring = i / GRID_SIDES;
        Vec2 away = v2(0.5f + (float)(ring % 3), 0.5f + floorf((float)ring / 3));
        corner =
            v2(roundf(near.x) + away.x * (float)step.x, roundf(near.y) + away.y * (float)step.y);
        if (corner.x > 0 && corner.y > 0 && outline_thing_at(outline, corner, 0.65f) == NO_THING) {
            break;
        }
    }
    return corner;
}

// What has no place is shown beside a thing that it is wired to, or else beside the start. A goal
// goes beside what it is about.
static void place_floating(Outline *outline) {
    enum { PASSES = 3 };
    int spare = 300; // more would only bury the plan; the list of things still has them
    for (int i = 0; i < PASSES * outline->wire_count && spare > 0; i++) {
        const Wire *wire = &outline->wires[i % outline->wire_count];
        if (wire->from == NO_THING) {
            continue;
        }
        Thing *from = &outline->things[wire->from];
        Thing *to = &outline->things[wire->to];
        Thing *lost = from->is_shown ? to : from;
        if (from->is_shown != to->is_shown && !thing_is(to, "solution") &&
            !(thing_is(to, "goal") && wire_is_condition(wire))) {
            lost->at = lost->low = lost->high = free_corner(outline, (lost == to ? from : to)->at);
            lost->is_shown = true;
            spare--;
        }
    }
    int start = outline_first(outline, "start");
    for (Thing *thing = outline->things; thing < outline->things + outline->count; thing++) {
        if (!thing->is_shown && thing_is_source(thing) && start != NO_THING && spare-- > 0) {
            thing->at = thing->low = thing->high = free_corner(outline, outline->things[start].at);
            thing->is_shown = true;
        }
    }
}

void outline_read(Outline *outline, Forms forms, Text whole, Cell size) {
    arena_release(&outline->arena);
    *outline = (Outline){.whole = whole};
    Arena *arena = &outline->arena;
    level_text_read(&outline->text, arena, whole, ARENA_NEW(arena, Problems, 1));
    outline->count = outline->text.count;
    outline->things = ARENA_NEW(arena, Thing, outline->count + 1);
    for (int i = 0; i < outline->count; i++) {
        outline->things[i] = thing_read(forms, outline->text.statements[i], whole);
    }
    Buffer wires = {0};
    for (int i = 0; i < outline->count; i++) {
        find_wires(&wires, outline, i);
    }
    outline->wire_count = (int)(wires.size / sizeof(Wire));
    outline->wires = ARENA_NEW(arena, Wire, outline->wire_count + 1);
    if (wires.size > 0) {
        memcpy(outline->wires, wires.data, wires.size);
    }
    buffer_release(&wires);
    place_floating(outline);
    outline->relief = relief_of(arena, size, outline->things, outline->count);
}
