#include "editor/level_check.h"

#include "editor/draft_text.h"
#include "games/tale/rules/level/load.h"

static void note(LevelCheck *check, LevelNote note) {
    if (check->count < LEVEL_CHECK_MOST_NOTES) {
        check->notes[check->count++] = note;
    }
}

static int thing_on_line(LevelText text, int line) {
    for (int i = 0; i < text.count; i++) {
        Statement statement = text.statements[i];
        if (line >= statement.words[0].line && line <= statement.words[statement.count - 1].line) {
            return i;
        }
    }
    return NO_THING;
}

// The reader says so too, but counts cells as the file does.
static bool is_in_a_wall(const Draft *draft, int index) {
    const Thing *thing = index == NO_THING ? NULL : &draft_outline(draft)->things[index];
    return thing && thing->is_shown && !thing->is_floating &&
           glms_vec2_eqv(thing->low, thing->high) &&
           !draft_is_open(draft, cell_nearest(thing->low));
}

// These do nothing but switch others.
static bool is_only_a_switch(const Thing *thing) {
    static const char *const KINDS[] = {"plate", "lever",  "wheel", "target", "zone",
                                        "seal",  "signal", "flag",  "timer"};
    bool is = false;
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        is |= thing_is(thing, KINDS[i]);
    }
    return is;
}

static bool waits_for_never(const Thing *thing) {
    bool waits = false;
    for (ThingSetting setting = {0}; thing_next_setting(thing, &setting);) {
        waits |= setting.property->type == PROPERTY_CONDITION && setting.count == 1 &&
                 word_is(setting.values[0], "never");
    }
    return waits;
}

static void note_loose_ends(LevelCheck *check, const Outline *outline, Arena *scratch) {
    bool *is_heard = ARENA_NEW(scratch, bool, outline->count);
    for (int i = 0; i < outline->wire_count; i++) {
        if (outline->wires[i].from != NO_THING) {
            is_heard[outline->wires[i].from] = true;
        }
    }
    for (int i = 0; i < outline->count; i++) {
        const Thing *thing = &outline->things[i];
        bool never_falls = thing_is(thing, "rockfall") && !thing_setting(thing, "when").property &&
                           outline_first(outline, "fugitive") == NO_THING;
        if (waits_for_never(thing) || never_falls) {
            note(check, (LevelNote){i, "editor.flaw.no_wire_in"});
        }
        if (!is_heard[i] && is_only_a_switch(thing)) {
            note(check, (LevelNote){i, "editor.flaw.no_wire_out"});
        }
    }
}

// The game would find that out only on coming to it.
static void note_missing_scenes(LevelCheck *check, const Outline *outline, const Data *data,
                                Arena *scratch) {
    Entries story = {0};
    for (int i = 0; i < outline->count; i++) {
        const Thing *thing = &outline->things[i];
        Text scene = thing_is(thing, "scene") ? thing->name : thing_word(thing, "scene");
        bool exists =
            scene.length == 0 ||
            (story.count == 0 &&
             !entries_read_sections(&story, scratch, data, "tale/story.txt", "scene", &(Error){0}));
        for (int j = 0; j < story.count && !exists; j++) {
            exists = text_is(story.items[j].key, "scene") &&
                     name_key(story.items[j].value) == name_key(scene);
        }
        if (!exists) {
            note(check, (LevelNote){i, "editor.flaw.no_scene", {SEVERITY_ERROR}});
            check->has_error = true;
        }
    }
}

static void trace_ways(LevelCheck *check, const Outline *outline) {
    const TaleWorld *world = check->world;
    const Wiring *wiring = &world->levels->wiring;
    for (const Source *each = wiring->sources; each < wiring->sources + wiring->count; each++) {
        const Way *way = each->kind == SOURCE_DEVICE ? world->devices[each->index].way : NULL;
        way = each->kind == SOURCE_ACTORS && each->count > 0 ? world->spawns[each->index].way : way;
        int thing = way ? outline_source_named(outline, each->name.text) : NO_THING;
        for (int i = 0; thing != NO_THING && i < way->count; i++) {
            if (check->step_count < LEVEL_CHECK_MOST_STEPS) {
                check->steps[check->step_count++] =
                    (WayStep){thing, temple_cell_at(way->points[i])};
            }
        }
    }
}

void level_check_run(LevelCheck *check, const Draft *draft, const Data *data) {
    arena_release(&check->arena);
    *check = (LevelCheck){draft->revision};
    Arena scratch = {0};
    Buffer written = {0};
    Error error = {0};
    LevelText text;
    Problems *problems = ARENA_NEW(&scratch, Problems, 1);
    draft_write(draft, &written);
    Text level = text_of(text_copy(&check->arena, text_in(&written)));
    buffer_release(&written);
    check->world = world_parse(&check->arena, data, level, true, "", problems, &error);
    check->has_error = !check->world;
    level_text_read(&text, &scratch, level, ARENA_NEW(&scratch, Problems, 1));
    if (check->has_error && !problems->has_error) {
        problems_add(problems, SEVERITY_ERROR, 0, 0, "%s", error.text);
    }
    note_missing_scenes(check, draft_outline(draft), data, &scratch);
    for (int i = 0; i < 2 * problems->count; i++) {
        Problem problem = problems->items[i % problems->count];
        if ((problem.severity == SEVERITY_ERROR) == (i < problems->count)) {
            int thing = thing_on_line(text, problem.line);
            bool is_walled = problem.severity == SEVERITY_ERROR && is_in_a_wall(draft, thing);
            note(check, (LevelNote){thing, is_walled ? "editor.flaw.in_wall" : NULL, problem});
        }
    }
    note_loose_ends(check, draft_outline(draft), &scratch);
    if (check->world) {
        trace_ways(check, draft_outline(draft));
    }
    arena_release(&scratch);
}
