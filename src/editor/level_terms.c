#include "editor/level_terms.h"

#include "editor/placing.h"
#include "editor/vacancy.h"
#include "games/tale/rules/level/level.h"
#include "games/tale/rules/level/temple_notation.h"

#include <string.h>

const char *const WINNING_NAMES[WINNING_COUNT + 1] = {"balm_and_exit", "exit", "balm", "slaying",
                                                      "as_wired"};
const char *const POWERS_NAMES[POWERS_COUNT] = {"none", "thread", "two_echoes", "trade", "all"};

static int first_of(const Draft *draft, const char *kind) {
    return outline_first(draft_outline(draft), kind);
}

static bool needs_balm(const Thing *thing) {
    ThingSetting setting = thing_setting(thing, "when");
    return setting.count == 1 && word_is(setting.values[0], "mark.has_balm");
}

Winning draft_winning(const Draft *draft) {
    if (!draft->is_level) {
        return WINNING_BALM_AND_EXIT;
    }
    int victory = first_of(draft, "victory");
    int exit = first_of(draft, "exit");
    if ((victory == NO_THING) == (exit == NO_THING)) {
        return WINNING_AS_WIRED;
    }
    const Thing *thing = draft_thing(draft, exit == NO_THING ? victory : exit);
    if (needs_balm(thing)) {
        return exit == NO_THING ? WINNING_BALM : WINNING_BALM_AND_EXIT;
    }
    if (thing_setting(thing, "when").property) {
        return WINNING_AS_WIRED;
    }
    return exit == NO_THING ? WINNING_SLAYING : WINNING_EXIT;
}

static void delete_each(Draft *draft, const char *kind) {
    while (first_of(draft, kind) != NO_THING) {
        things_delete(draft, first_of(draft, kind));
    }
}

static bool has_goal(const Outline *outline, int target) {
    bool has = false;
    for (const Wire *wire = outline->wires; wire < outline->wires + outline->wire_count; wire++) {
        has |= wire->from == target && thing_is(&outline->things[wire->to], "goal") &&
               !wire_is_condition(wire);
    }
    return has;
}

// So that the compass and the bots lead from one to the next. With no exit, they go at the end.
static void add_slaying_goals(Draft *draft) {
    int count = draft_outline(draft)->count;
    int goals = 0;
    for (int i = 0; i < count; i++) {
        goals += thing_is(draft_thing(draft, i), "goal");
    }
    for (int i = 0; i < count && goals < LEVEL_MAX_LISTED; i++) {
        const Thing *thing = draft_thing(draft, i);
        if (thing_is_source(thing) && thing->form->class == FORM_CREATURE &&
            !thing_is(thing, "gleaner") && !thing_is(thing, "gazer") &&
            !has_goal(draft_outline(draft), i)) {
            placing_add_goal(draft, i);
            goals++;
        }
    }
}

void draft_set_winning(Draft *draft, Winning winning) {
    bool has_exit = winning <= WINNING_EXIT;
    bool has_balm = winning == WINNING_BALM_AND_EXIT || winning == WINNING_BALM;
    draft_make_level(draft);
    delete_each(draft, "victory");
    if (!has_exit) {
        delete_each(draft, "exit");
        things_insert(draft,
                      text_of(has_balm ? "victory victory when mark.has_balm\n"
                                       : "victory victory cleared\n"),
                      NO_THING);
    } else if (first_of(draft, "exit") == NO_THING) {
        placing_add_exit(draft);
    }
    if (has_balm && first_of(draft, "balm") == NO_THING) {
        Cell middle = {draft->size.x / 2, draft->size.y / 2};
        placing_add_kind(draft, "balm", vacant_cell(draft, middle, (Area){0}));
    }
    for (int i = 0; i < draft_outline(draft)->count; i++) {
        if (thing_is(draft_thing(draft, i), "exit")) {
            things_set(draft, i, "when", has_balm ? "mark.has_balm" : NULL);
            things_set(draft, i, "locked", has_balm ? "use.locked" : NULL);
        }
    }
    if (winning == WINNING_SLAYING) {
        add_slaying_goals(draft);
    }
}

static bool is_given_at_once(const Thing *thing) {
    return thing_is(thing, "power") && !thing_setting(thing, "when").property;
}

Powers draft_powers(const Draft *draft) {
    const Outline *outline = draft_outline(draft);
    bool has_thread = false;
    int more = 0;
    for (const Thing *thing = outline->things; thing < outline->things + outline->count; thing++) {
        if (is_given_at_once(thing)) {
            has_thread = true;
            more |= thing_setting(thing, "second_echo").property ? 1 : 0;
            more |= thing_setting(thing, "trade").property ? 2 : 0;
        }
    }
    return has_thread ? (Powers)(POWERS_THREAD + more) : POWERS_NONE;
}

void draft_set_powers(Draft *draft, Powers powers) {
    int more = (int)powers - POWERS_THREAD;
    bool is_set = powers == POWERS_NONE;
    draft_make_level(draft);
    for (int i = draft_outline(draft)->count - 1; i > 0; i--) {
        if (i >= draft_outline(draft)->count || !is_given_at_once(draft_thing(draft, i))) {
            continue;
        }
        if (is_set) {
            things_delete(draft, i);
        } else {
            things_set(draft, i, "thread", "");
            things_set(draft, i, "second_echo", more & 1 ? "" : NULL);
            things_set(draft, i, "trade", more & 2 ? "" : NULL);
            is_set = true;
        }
    }
    if (!is_set) {
        Path line = path_format("power %s thread%s%s\n", vacant_name(draft, "power").text,
                                more & 1 ? " second_echo" : "", more & 2 ? " trade" : "");
        things_insert(draft, text_of(line.text), NO_THING);
    }
}

static int first_lesson(const Draft *draft) {
    static const char LEAD[] = "lesson.";
    const Outline *outline = draft_outline(draft);
    for (int i = 0; i < outline->count; i++) {
        Statement statement = outline->things[i].statement;
        Word key = statement.words[statement.count > 1];
        if (thing_is(&outline->things[i], "hint") && !key.quoted &&
            text_is((Text){key.text.start, int_min(key.text.length, (int)strlen(LEAD))}, LEAD)) {
            return i;
        }
    }
    return NO_THING;
}

bool draft_has_lessons(const Draft *draft) {
    return !draft->is_level || first_lesson(draft) != NO_THING;
}

void draft_set_lessons(Draft *draft, bool has_lessons) {
    draft_make_level(draft);
    while (first_lesson(draft) != NO_THING) {
        things_delete(draft, first_lesson(draft));
    }
    if (has_lessons) {
        things_insert(draft, text_of(TEMPLE_LESSONS), NO_THING);
        int power = first_of(draft, "power");
        if (power != NO_THING) {
            placing_add_thread_lessons(draft, draft_thing(draft, power)->name);
        }
    }
}
