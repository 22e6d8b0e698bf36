#include "editor/screens/setting_rows.h"

#include "editor/kinds.h"
#include "editor/screens/naming.h"
#include "editor/vacancy.h"

#include <string.h>

const char *const GOAL_VERBS[] = {"use", "reach", "guard", "slay", "meet", "flee", NULL};

static const float GAP = 3;

// Of a small button, with its gap.
static float key_width(const SettingRows *rows) {
    return chrome_target(rows->editor->ui, 25) + GAP;
}

static float row_height(const SettingRows *rows) {
    const Ui *ui = rows->editor->ui;
    return chrome_target(ui, roundf(28 + 10 * (ui->growth - 1))) + GAP;
}

// False if it is scrolled out of sight.
static bool next_row(SettingRows *rows, Rect *row) {
    int place = rows->count++ - rows->first;
    *row = (Rect){rows->area.x, rows->area.y + row_height(rows) * (float)place, rows->area.width,
                  row_height(rows) - GAP};
    return place >= 0 && place < rows->room;
}

static Rect take_left(Rect *row, float width) {
    Rect taken = {row->x, row->y, width - GAP, row->height};
    row->x += width;
    row->width -= width;
    return taken;
}

static Rect take_right(Rect *row, float width) {
    row->width -= width;
    return (Rect){row->x + row->width + GAP, row->y, width - GAP, row->height};
}

static void set(SettingRows *rows, const char *key, const char *value) {
    thing_patch(&rows->patches, rows->thing, key, value);
}

static void ask(const SettingRows *rows, QuestionKind kind, const char *key, int part) {
    rows->editor->question = (Question){kind, key, part};
}

static bool remove_button(const SettingRows *rows, Rect *row, const char *tip) {
    return chrome_button(&rows->editor->chrome, take_right(row, key_width(rows)),
                         (Button){ICON_CLOSE, .tip.title = ui_word(rows->editor->ui, tip)});
}

// Draws the label, and leaves `row` as the room for the value.
static bool labelled_row(SettingRows *rows, const char *key, Rect *row) {
    Editor *editor = rows->editor;
    if (!next_row(rows, row)) {
        return false;
    }
    Rect rect = take_left(row, roundf(0.42f * row->width));
    Tip tip = {naming_setting(editor->ui, rows->thing->form, key),
               .text = naming_setting_tip(editor->ui, rows->thing->form, key)};
    chrome_text(editor->ui, rect, 16, UI_INK, ALIGN_LEFT, tip.title);
    if (tip.text.length > 0 || chrome_text_width(editor->ui, 16, tip.title) > rect.width) {
        chrome_hover(&editor->chrome, rect, tip);
    }
    return true;
}

// The same, with a button that takes the setting away.
static bool setting_row(SettingRows *rows, const PropertyInfo *property, Rect *row) {
    const Thing *thing = rows->thing;
    if (!labelled_row(rows, property->key, row)) {
        return false;
    }
    if (!thing_setting(thing, property->key).property || property->required) {
        take_right(row, key_width(rows));
    } else if (remove_button(rows, row, "editor.unset")) {
        set(rows, property->key, NULL);
    }
    return true;
}

static bool value_key(const SettingRows *rows, Rect rect, Text value) {
    return chrome_key(&rows->editor->chrome, rect, value.length > 0 ? value : text_of("\u2013"),
                      (Tip){0}, false);
}

static void work_clause(SettingRows *rows, const char *key, Clauses clauses, int index) {
    Editor *editor = rows->editor;
    Ui *ui = editor->ui;
    Chrome *chrome = &editor->chrome;
    const Outline *outline = draft_outline(editor->draft);
    Clause *clause = &clauses.items[index];
    Rect row;
    if (!next_row(rows, &row)) {
        return;
    }
    Rect joint = take_left(&row, 42);
    Tip logic = {ui_word(ui, "editor.logic"), .text = ui_word(ui, "editor.logic.about")};
    bool joins = index > 0 &&
                 chrome_key(chrome, joint, ui_word(ui, clause->is_or ? "editor.or" : "editor.and"),
                            logic, false);
    bool negates = chrome_key(chrome, take_left(&row, 46),
                              ui_word(ui, clause->is_negated ? "editor.not" : "editor.if"), logic,
                              clause->is_negated);
    bool removes = remove_button(rows, &row, "editor.cut_wire");
    int source = outline_source_named(outline, clause->name);
    const Form *form = source == NO_THING ? NULL : outline->things[source].form;
    bool is_mark = text_is(clause->name, "mark");
    Text output = clause->output;
    if (output.length == 0 && (is_mark || (form && form->outputs))) {
        output = text_of(is_mark ? "alive" : form->outputs[0]);
    }
    if (output.length > 0 && chrome_key(chrome, take_right(&row, roundf(row.width / 2)),
                                        naming_output(ui, form, output), (Tip){0}, false)) {
        ask(rows, QUESTION_OUTPUT, key, index);
    }
    chrome_text(ui, row, 16, UI_ACCENT, ALIGN_LEFT,
                is_mark ? ui_word(ui, "editor.value.mark") : clause->name);
    clause->is_or ^= joins;
    clause->is_negated ^= negates;
    if (removes) {
        clauses_remove(&clauses, index);
    }
    if (joins || negates || removes) {
        thing_patch_clauses(&rows->patches, rows->thing, key, clauses);
    }
}

static void work_condition(SettingRows *rows, const PropertyInfo *property) {
    Ui *ui = rows->editor->ui;
    Arena scratch = {0};
    ThingSetting setting = thing_setting(rows->thing, property->key);
    Clauses clauses = clauses_read(&scratch, setting);
    Rect row;
    if (labelled_row(rows, property->key, &row) &&
        chrome_button(&rows->editor->chrome, row,
                      (Button){ICON_PLUS, ui_word(ui, "editor.add_wire")})) {
        ask(rows, QUESTION_SOURCE, property->key, 0);
    }
    for (int i = 0; i < clauses.count && rows->patches.items.size == 0; i++) {
        work_clause(rows, property->key, clauses, i);
    }
    arena_release(&scratch);
}

static float stepped(const PropertyInfo *property, float value, int way) {
    float size = fabsf(value + 0.01f * (float)way);
    float stride =
        property->most - property->least < 6 || (size < 1 && property->least > 0) ? 0.1f : 0.5f;
    stride = property->type == PROPERTY_WHOLE || size > 10 ? 1 : stride;
    stride = size > 30 && property->type != PROPERTY_WHOLE ? 5 : stride;
    return glm_clamp(value + stride * (float)way, ceilf(100 * property->least - 0.01f) / 100,
                     property->most);
}

// One number or two.
static void work_numbers(SettingRows *rows, const PropertyInfo *property, Rect row) {
    Ui *ui = rows->editor->ui;
    ThingSetting setting = thing_setting(rows->thing, property->key);
    bool is_pair = property->type == PROPERTY_PAIR;
    bool has_value = setting.count > 0 || property->has_usual;
    float values[2] = {property->usual[0], property->usual[1]};
    bool is_named = false;
    for (int i = 0; i < setting.count; i++) {
        is_named |= !text_to_float(setting.values[i].text, &values[i]);
    }
    Text shown = ui_print(ui, is_pair ? "%s\u00D7%s" : "%s", ui_decimal(ui, values[0], -1).start,
                          ui_decimal(ui, values[1], -1).start);
    shown = is_named ? setting.values[0].text : shown;
    bool is_clicked = false;
    int way = chrome_stepper(&rows->editor->chrome, row, has_value ? shown : text_of("\u2013"),
                             setting.count > 0, &is_clicked);
    for (int i = 0; i < 2; i++) {
        values[i] = has_value ? stepped(property, values[i], way) : stepped(property, 1, 0);
    }
    if (is_clicked) {
        ask(rows, QUESTION_VALUE, property->key, 0);
    } else if (way != 0) {
        set(rows, property->key,
            path_format(is_pair ? "%s %s" : "%s", number_text(values[0]).text,
                        number_text(values[1]).text)
                .text);
        if (thing_is(rows->thing, "zone") && strcmp(property->key, "radius") == 0) {
            set(rows, "to", NULL);
        }
    }
}

static void work_way(SettingRows *rows, const PropertyInfo *property, Rect row) {
    Ui *ui = rows->editor->ui;
    ThingSetting setting = thing_setting(rows->thing, property->key);
    float degrees = setting.count > 0 ? way_degrees(setting.values[0]) : 0;
    float stride = strcmp(property->key, "facing") == 0 ? 45 : 90;
    Text shown = naming_in(ui, "editor.facing", text_of(way_text(degrees).text));
    int way =
        chrome_stepper(&rows->editor->chrome, row, setting.count > 0 ? shown : text_of("\u2013"),
                       setting.count > 0, NULL);
    if (way != 0) {
        set(rows, property->key, way_text(degrees - stride * (float)way).text);
    }
}

// Once it is given, it is dragged on the plan.
static void work_place(SettingRows *rows, const PropertyInfo *property, Rect row) {
    Editor *editor = rows->editor;
    Ui *ui = editor->ui;
    if (thing_setting(rows->thing, property->key).property) {
        chrome_text(ui, row, 15, UI_DIM, ALIGN_CENTRE, ui_word(ui, "editor.on_the_plan"));
    } else if (value_key(rows, row, text_of(""))) {
        Cell own = cell_nearest(rows->thing->at);
        Cell cell = vacant_cell(editor->draft, cell_add(own, (Cell){1, 1}), (Area){own, {1, 1}});
        Vec3 point = temple_centre(cell);
        set(rows, property->key,
            property->type == PROPERTY_PAIR
                ? path_format("%d %d", cell.x, cell.y).text
                : path_format("%g %g", (double)point.x, (double)point.z).text);
        if (thing_is(rows->thing, "zone")) {
            set(rows, "radius", NULL);
        }
    }
}

// `word` has no text if it is not given.
static void work_word(SettingRows *rows, const char *key, Word word, int part, Rect row) {
    Ui *ui = rows->editor->ui;
    const Form *form = rows->thing->form;
    const PropertyInfo *property = form_property(form, text_of(key));
    QuestionKind kind =
        property && thing_refers_by(rows->thing, property) ? QUESTION_THING : QUESTION_VALUE;
    Text shown = word.text;
    if (kind_takes_words(form, key)) {
        kind = QUESTION_WORDS;
        shown = word.text.start ? naming_words(ui, word) : shown;
    } else if (kind_choices(form, key)) {
        kind = QUESTION_CHOICE;
        shown = word.text.start ? naming_in(ui, "editor.value", word.text) : shown;
    }
    if (value_key(rows, row, shown)) {
        ask(rows, kind, key, part);
    }
}

static void work_switch(SettingRows *rows, const PropertyInfo *property) {
    Editor *editor = rows->editor;
    bool is_on = thing_setting(rows->thing, property->key).property != NULL;
    Rect row;
    if (next_row(rows, &row) &&
        chrome_switch(&editor->chrome, row,
                      naming_setting(editor->ui, rows->thing->form, property->key), is_on)) {
        set(rows, property->key, is_on ? NULL : "");
    }
}

static bool is_verb(const Thing *thing, const char *key) {
    bool is = false;
    for (const char *const *verb = GOAL_VERBS; *verb; verb++) {
        is |= strcmp(key, *verb) == 0;
    }
    return is && thing_is(thing, "goal");
}

// A goal has one verb, so they share a row.
static void work_task(SettingRows *rows, const char *verb) {
    Rect row;
    if (!next_row(rows, &row)) {
        return;
    }
    Text label = naming_setting(rows->editor->ui, rows->thing->form, verb);
    if (value_key(rows, take_left(&row, roundf(0.42f * row.width)), label)) {
        ask(rows, QUESTION_TASK, verb, 0);
    }
    take_right(&row, key_width(rows));
    if (value_key(rows, row, thing_word(rows->thing, verb))) {
        ask(rows, QUESTION_THING, verb, 0);
    }
}

static void work_words(SettingRows *rows, const PropertyInfo *property) {
    ThingSetting setting = thing_setting(rows->thing, property->key);
    Rect row;
    for (int part = 0; part <= (property->type == PROPERTY_TWO_WORDS); part++) {
        if (part == 0 ? setting_row(rows, property, &row) : labelled_row(rows, "answer", &row)) {
            work_word(rows, property->key, part < setting.count ? setting.values[part] : (Word){0},
                      part, row);
        }
    }
}

static void work_property(SettingRows *rows, const PropertyInfo *property) {
    PropertyType type = property->type;
    ThingSetting setting = thing_setting(rows->thing, property->key);
    Rect row;
    if (type == PROPERTY_CONDITION || type == PROPERTY_FLAG) {
        (type == PROPERTY_FLAG ? work_switch : work_condition)(rows, property);
    } else if (is_verb(rows->thing, property->key)) {
        if (setting.property) {
            work_task(rows, property->key);
        }
    } else if (type == PROPERTY_WORD || type == PROPERTY_TWO_WORDS) {
        work_words(rows, property);
    } else if (!setting_row(rows, property, &row)) {
        return;
    } else if (type == PROPERTY_POINT || property->most == MAP_MAX_SIDE) {
        work_place(rows, property, row);
    } else {
        (type == PROPERTY_YAW ? work_way : work_numbers)(rows, property, row);
    }
}

// What is read comes first, then wires, and the way that it faces last; -1 for what the plan shows,
// or a temple has no use for.
static int rank_of(const Thing *thing, const PropertyInfo *property) {
    static const char *const UNLISTED[] = {"at", "cell", "in", "cavern"};
    for (int i = 0; i < COUNT_OF(UNLISTED); i++) {
        if (strcmp(property->key, UNLISTED[i]) == 0) {
            return -1;
        }
    }
    if (is_verb(thing, property->key) || (property->required && property->type == PROPERTY_WORD)) {
        return 0;
    }
    if (property->type == PROPERTY_YAW && !property->required) {
        return 3;
    }
    return property->type == PROPERTY_CONDITION ? 1 : 2;
}

void setting_rows_work(SettingRows *rows) {
    enum { RANKS = 4 };
    const Thing *thing = rows->thing;
    const Form *form = thing->form;
    Statement tail = thing_tail(thing);
    Rect row;
    rows->room = int_max((int)(rows->area.height / row_height(rows)), 2);
    if ((kind_takes_words(form, "") || kind_choices(form, "")) && thing->statement.count > 1 &&
        labelled_row(rows, "", &row)) {
        work_word(rows, "", thing->statement.words[1], 0, row);
    }
    if ((thing_is(thing, "solution") || kind_of(form).spread == SPREAD_PATH) &&
        labelled_row(rows, "along", &row) &&
        value_key(rows, row,
                  tail.count > 0 ? words_span(tail.words, int_min(tail.count, 4)) : text_of(""))) {
        ask(rows, QUESTION_TAIL, "along", 0);
    }
    for (int i = 0; i < RANKS * form->count; i++) {
        const PropertyInfo *property = &form->properties[i % form->count];
        if (rank_of(thing, property) == i / form->count) {
            work_property(rows, property);
        }
    }
    if (rows->patches.items.size > 0) {
        draft_patch(rows->editor->draft, &rows->patches);
        draft_commit(rows->editor->draft);
    }
}
