#include "editor/placing.h"

#include "editor/draft_text.h"
#include "editor/kinds.h"
#include "editor/plain_temple.h"
#include "editor/siting.h"
#include "editor/vacancy.h"
#include "engine/ui/language.h"

#include <string.h>

static void delete_first(Draft *draft, const char *kind) {
    things_delete(draft, outline_first(draft_outline(draft), kind));
}

// Without the Balm, its exits are not locked.
static void do_without_balm(Draft *draft) {
    delete_first(draft, "balm");
    for (int i = 0; i < draft_outline(draft)->count; i++) {
        if (thing_is(draft_thing(draft, i), "exit")) {
            things_set(draft, i, "when", NULL);
            things_set(draft, i, "locked", NULL);
        }
    }
}

void placing_add_thread_lessons(Draft *draft, Text power) {
    Path lines = path_format("hint lesson.tie while %.*s and not mark.has_tied\n"
                             "hint lesson.pull while mark.tying and not mark.has_pulled\n",
                             TEXT_SHOWN(power));
    things_insert(draft, text_of(lines.text), NO_THING);
}

void draft_make_level(Draft *draft) {
    if (draft->is_level) {
        return;
    }
    Arena scratch = {0};
    Buffer level = {0};
    Text title = text_of(text_copy(&scratch, draft_title(draft, &scratch)));
    Text author = text_of(text_copy(&scratch, draft_words(draft, &scratch, "author")));
    plain_temple_write_level(&level, &scratch, draft);
    draft_put_header(draft, level);
    draft->is_level = true;
    draft_set_value(draft, "title", title);
    draft_set_value(draft, "author", author);
    Cell cell;
    bool has_balm = draft_find(draft, TILE_BALM, &cell);
    int exit = outline_first(draft_outline(draft), "exit");
    if (!has_balm) {
        do_without_balm(draft);
        placing_add_thread_lessons(draft, text_of("powers"));
        things_insert(draft, text_of("power powers thread\n"), NO_THING);
    }
    if (!draft_find(draft, TILE_START, &cell)) {
        delete_first(draft, "start");
    }
    if (exit == NO_THING) {
        placing_add_exit(draft);
    } else if (!outline_has_name(draft_outline(draft), text_of("find_exit"))) {
        placing_add_goal(draft, outline_first(draft_outline(draft), "exit"));
    }
    arena_release(&scratch);
}

static const char *first_words(Arena *arena, const Draft *draft, Text name) {
    const Entry *entry =
        draft->language ? language_find(draft->language,
                                        path_format("editor.first.%.*s", TEXT_SHOWN(name)).text)
                        : NULL;
    return quoted_text(arena, entry ? entry->value : name);
}

static int insert_line(Draft *draft, Buffer *line, int before) {
    buffer_print(line, "\n");
    int index = things_insert(draft, text_in(line), before);
    buffer_release(line);
    return index;
}

int placing_add_goal(Draft *draft, int target) {
    const Outline *outline = draft_outline(draft);
    const Thing *thing = &outline->things[target];
    const char *verb = thing->form->can_be_used ? "use" : "reach";
    verb = thing->form->class == FORM_CREATURE ? "slay" : verb;
    int before = NO_THING;
    for (int i = outline->wire_count - 1; i >= 0; i--) {
        Wire wire = outline->wires[i];
        if (wire.from != NO_THING && thing_is(&outline->things[wire.from], "exit") &&
            thing_is(&outline->things[wire.to], "goal") && !wire_is_condition(&wire)) {
            before = wire.to;
        }
    }
    Arena scratch = {0};
    Buffer line = {0};
    bool has_own_words = thing_is(thing, "exit") || thing_is(thing, "balm");
    buffer_print(&line, "goal %s %s %.*s say %s",
                 vacant_name_among(outline, NULL, text_of("goal")).text, verb,
                 TEXT_SHOWN(thing->name),
                 has_own_words ? path_format("objective.%s", thing->form->kind).text
                               : first_words(&scratch, draft, text_of(verb)));
    arena_release(&scratch);
    return insert_line(draft, &line, before);
}

int placing_add_solution(Draft *draft, int goal) {
    const Thing *thing = draft_thing(draft, goal);
    Cell cell = vacant_cell(draft, cell_nearest(thing->at), (Area){0});
    Buffer line = {0};
    buffer_print(&line, "solution %.*s go cell %d %d", TEXT_SHOWN(thing->name), cell.x, cell.y);
    return insert_line(draft, &line, goal + 1 < draft_outline(draft)->count ? goal + 1 : NO_THING);
}

static int nearest_of_kind(const Outline *outline, Text kind, Vec2 at) {
    int nearest = NO_THING;
    for (int i = 0; i < outline->count; i++) {
        const Thing *thing = &outline->things[i];
        if (thing->form && text_is(kind, thing->form->kind) &&
            (nearest == NO_THING || glms_vec2_distance(thing->at, at) <
                                        glms_vec2_distance(outline->things[nearest].at, at))) {
            nearest = i;
        }
    }
    return nearest;
}

// False if a thing that it needs cannot go there.
static bool write_seed(Buffer *line, Draft *draft, const char *seed, Cell cell) {
    Text rest = text_of(seed ? seed : "");
    Arena scratch = {0};
    int other = 0;
    for (Text word; other != NO_THING && (word = text_next_word(&rest)).length > 0;) {
        Text operand = {word.start + 1, word.length - 1};
        float height = 0;
        if (word.start[0] == '@' || word.start[0] == '&') {
            other = word.start[0] == '@'
                        ? nearest_of_kind(draft_outline(draft), operand, cell_point(cell))
                        : NO_THING;
            other = other == NO_THING ? placing_add_kind(draft, text_copy(&scratch, operand), cell)
                                      : other;
            Text name = other == NO_THING ? operand : draft_thing(draft, other)->name;
            buffer_print(line, " %.*s", TEXT_SHOWN(name));
        } else if (word.start[0] == '$') {
            buffer_print(line, " %s", first_words(&scratch, draft, operand));
        } else if (word.start[0] == '^' && text_to_float(operand, &height)) {
            height += relief_at(draft_outline(draft)->relief, cell).heights.floor;
            buffer_print(line, " %s", number_text(height).text);
        } else if (word.start[0] == '*') {
            Vec3 beside = temple_centre(vacant_cell(draft, cell, (Area){cell, {1, 1}}));
            buffer_print(line, " %g %g", (double)beside.x, (double)beside.z);
        } else {
            buffer_print(line, " %.*s", word.length, word.start);
        }
    }
    arena_release(&scratch);
    return other != NO_THING;
}

static void write_name(Buffer *line, const Draft *draft, const Form *form) {
    const Outline *outline = draft_outline(draft);
    const char *const *choices = kind_choices(form, "");
    Arena scratch = {0};
    buffer_print(line, "%s", form->kind);
    if (choices) {
        while (choices[1] && outline_has_name(outline, text_of(*choices))) {
            choices++;
        }
        buffer_print(line, " %s", form->class == FORM_DEVICE ? *choices : "hall");
    } else if (kind_takes_words(form, "")) {
        buffer_print(line, " %s", first_words(&scratch, draft, text_of(form->kind)));
    } else if (form->is_named) {
        buffer_print(line, " %s", vacant_name_among(outline, NULL, text_of(form->kind)).text);
    }
    arena_release(&scratch);
}

// An exit needs a goal, and the Balm is what opens the exits.
static int introduce(Draft *draft, int index) {
    bool is_balm = thing_is(draft_thing(draft, index), "balm");
    int count = draft_outline(draft)->count;
    if (!is_balm && outline_first(draft_outline(draft), "exit") != index) {
        return index;
    }
    for (int i = 0; i < count && is_balm; i++) {
        if (thing_is(draft_thing(draft, i), "exit") &&
            !thing_setting(draft_thing(draft, i), "when").property) {
            things_set(draft, i, "when", "mark.has_balm");
            things_set(draft, i, "locked", "use.locked");
        }
    }
    return index + (placing_add_goal(draft, index) <= index);
}

// One that goes against a wall may be asked for on the wall itself. -1 if it stands free.
static int find_wall(const Draft *draft, const Form *form, Vec2 *at) {
    Text kind = text_of(form->kind);
    Cell cell = cell_nearest(*at);
    if (!text_is(kind, "exit") && !text_is(kind, "stone")) {
        return -1;
    }
    for (int side = 0; side < GRID_SIDES && !draft_is_open(draft, cell); side++) {
        if (draft_is_open(draft, cell_add(cell, GRID_STEPS[side]))) {
            *at = cell_point(cell_add(cell, GRID_STEPS[side]));
            return (side + 2) % GRID_SIDES;
        }
    }
    return draft_wall_beside(draft, cell, 0);
}

static int add_goal_at(Draft *draft, const Form *form, Vec2 at) {
    int target = outline_thing_at(draft_outline(draft), at, 0.6f);
    if (target == NO_THING || !kind_may_refer(form, "reach", draft_thing(draft, target))) {
        target = placing_add_kind(draft, "zone", cell_nearest(at));
    }
    return target == NO_THING ? NO_THING : placing_add_goal(draft, target);
}

int placing_add(Draft *draft, const Form *form, Vec2 from, Vec2 to) {
    Text kind = text_of(form->kind);
    int wall = find_wall(draft, form, &from);
    bool stands = form_property(form, text_of("cell")) || kind_of(form).spread == SPREAD_PATH;
    if (!draft_contains(draft, cell_nearest(from)) || !draft_contains(draft, cell_nearest(to)) ||
        (stands && !draft_is_open(draft, cell_nearest(from)))) {
        return NO_THING;
    }
    bool was_level = draft->is_level;
    bool had_exit = draft_find(draft, TILE_EXIT, &(Cell){0});
    draft_make_level(draft);
    int only = outline_first(draft_outline(draft), form->kind);
    if (only != NO_THING && (text_is(kind, "start") || text_is(kind, "balm") ||
                             (text_is(kind, "exit") && !was_level && !had_exit))) {
        things_move(draft, only, glms_vec2_sub(from, draft_thing(draft, only)->low));
        return only;
    }
    if (text_is(kind, "goal")) {
        return add_goal_at(draft, form, from);
    }
    Buffer line = {0};
    write_name(&line, draft, form);
    siting_write(&line, draft, form, from, to);
    if (wall >= 0) {
        buffer_print(&line, " wall %s", MAP_FACINGS[wall]);
    }
    if (!write_seed(&line, draft, kind_of(form).seed, cell_nearest(from))) {
        buffer_release(&line);
        return NO_THING;
    }
    if (!stands) {
        float aside = outline_thing_at(draft_outline(draft), from, 0.3f) == NO_THING ? 0 : 0.5f;
        buffer_print(&line, "  # cell %s %s", number_text(from.x + aside).text,
                     number_text(from.y + aside).text);
    }
    // The first hint that applies is shown, and the maker's own come before the lessons.
    int before = text_is(kind, "hint") ? outline_first(draft_outline(draft), "hint") : NO_THING;
    return introduce(draft, insert_line(draft, &line, before));
}

int placing_add_kind(Draft *draft, const char *kind, Cell cell) {
    return placing_add(draft, forms_find(draft->forms, text_of(kind)), cell_point(cell),
                       cell_point(cell));
}

void placing_add_exit(Draft *draft) {
    const Outline *outline = draft_outline(draft);
    int first = outline_first(outline, "start");
    Cell start = first == NO_THING ? (Cell){0, 0} : cell_nearest(outline->things[first].at);
    Cell opposite = {draft->size.x - 1 - start.x, 2 * start.y < draft->size.y ? draft->size.y : 0};
    placing_add_kind(draft, "exit", vacant_cell(draft, opposite, (Area){start, {1, 1}}));
}

static void rename_copy(Patches *patches, const Outline *copies, int index, const char *name) {
    patches_add(patches, copies->things[index].name, "%s", name);
    for (int i = 0; i < copies->wire_count; i++) {
        if (copies->wires[i].from == index) {
            patches_add(patches, copies->wires[i].name, "%s", name);
        }
    }
}

int placing_add_copies(Draft *draft, Text lines, Motion motion) {
    Outline copies = {0};
    Patches patches = {0};
    Buffer taken = {0};
    draft_make_level(draft);
    const Outline *outline = draft_outline(draft);
    outline_read(&copies, draft->forms, lines, (Cell){1, 1});
    for (int i = 0; i < copies.count; i++) {
        buffer_append(&taken, &copies.things[i].key, sizeof(uint32_t));
    }
    for (int i = 0; i < copies.count; i++) {
        const Thing *thing = &copies.things[i];
        if (thing->name.length > 0 && outline_has_name(outline, thing->name)) {
            Path name = vacant_name_among(outline, &taken, thing->name);
            buffer_append(&taken, &(uint32_t){name_key(text_of(name.text))}, sizeof(uint32_t));
            rename_copy(&patches, &copies, i, name.text);
        }
        thing_patch_motion(&patches, thing, motion);
    }
    Buffer text = patches_finish(&patches, lines);
    bool has_start = outline_first(outline, "start") != NO_THING;
    bool has_balm = outline_first(outline, "balm") != NO_THING;
    int first = things_insert(draft, text_in(&text), NO_THING);
    outline = draft_outline(draft);
    bool *spare = ARENA_NEW(&copies.arena, bool, outline->count);
    for (int i = first; i < outline->count; i++) {
        const Thing *thing = &outline->things[i];
        spare[i] = (has_start && thing_is(thing, "start")) ||
                   (has_balm && thing_is(thing, "balm")) ||
                   (thing->is_shown && !thing->is_floating &&
                    !draft_contains(draft, cell_nearest(thing->high)));
    }
    things_delete_marked(draft, spare, first);
    buffer_release(&text);
    buffer_release(&taken);
    arena_release(&copies.arena);
    return first < draft_outline(draft)->count ? first : NO_THING;
}
