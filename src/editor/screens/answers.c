#include "editor/screens/answers.h"

#include "editor/kinds.h"
#include "editor/placing.h"
#include "editor/screens/inspector.h"
#include "editor/screens/list_page.h"
#include "editor/screens/naming.h"
#include "editor/screens/prompt_page.h"
#include "editor/screens/setting_rows.h"
#include "games/tale/rules/wires.h"

#include <string.h>

static const Thing *asked_about(const Editor *editor) {
    return draft_thing(editor->draft, editor->toolbox.chosen);
}

static void set(Editor *editor, const char *value) {
    const char *key = editor->question.key;
    if (key[0]) {
        things_set(editor->draft, editor->toolbox.chosen, key, value);
    } else if (value && !things_rename(editor->draft, editor->toolbox.chosen, text_of(value))) {
        things_set_second_word(editor->draft, editor->toolbox.chosen, value);
    }
}

static const char *take_name(Editor *editor, const char *key, Text text) {
    char name[2 * WIRING_MAX_NAME];
    (void)key;
    text_store(name, sizeof name, text);
    for (char *space; (space = strchr(name, ' '));) {
        *space = '_';
    }
    return things_rename(editor->draft, editor->toolbox.chosen, text_of(name)) ? NULL
                                                                               : "editor.bad_name";
}

// NULL if it has none.
static const Word *word_asked(const Editor *editor) {
    const Thing *thing = asked_about(editor);
    ThingSetting setting = thing_setting(thing, editor->question.key);
    if (!editor->question.key[0]) {
        return &thing->statement.words[1];
    }
    return editor->question.part < setting.count ? &setting.values[editor->question.part] : NULL;
}

static const char *take_words(Editor *editor, const char *key, Text text) {
    const PropertyInfo *property = form_property(asked_about(editor)->form, text_of(key));
    const Word *old = word_asked(editor);
    Arena scratch = {0};
    if (text.length == 0 && (!property || property->required)) {
        return "editor.needs_words";
    }
    const char *quoted = quoted_text(&scratch, text);
    if (text.length == 0) {
        set(editor, NULL);
    } else if (!old) {
        bool is_two = property->type == PROPERTY_TWO_WORDS;
        Buffer value = {0};
        buffer_print(&value, "%s%s%s", quoted, is_two ? " " : "", is_two ? quoted : "");
        set(editor, text_copy(&scratch, text_in(&value)));
        buffer_release(&value);
    } else if (strcmp(quoted, quoted_text(&scratch, naming_words(editor->ui, *old))) != 0) {
        Patches patches = {0};
        patches_add(&patches, word_span(*old), "%s", quoted);
        draft_patch(editor->draft, &patches);
    }
    arena_release(&scratch);
    return NULL;
}

// It must stay one line of plain words, or the level's other statements would suffer.
static bool is_plain(Text text) {
    bool is = true;
    for (int i = 0; i < text.length; i++) {
        is &= text.start[i] >= ' ' && text.start[i] <= '~' && !strchr("\"#|", text.start[i]);
    }
    return is;
}

static const char *take_value(Editor *editor, const char *key, Text text) {
    const PropertyInfo *property = form_property(asked_about(editor)->form, text_of(key));
    int wanted = property->type == PROPERTY_PAIR ? 2 : 1;
    Path words[2] = {0};
    int count = 0;
    for (Text word; (word = text_next_word(&text)).length > 0; count++) {
        float number = 0;
        bool is_number = entry_number(&(Entry){.value = word}, property->most, &number) &&
                         number >= property->least && number <= property->most &&
                         (property->type != PROPERTY_WHOLE || number == floorf(number));
        if (count == wanted || !(property->type == PROPERTY_WORD ? is_plain(word) : is_number)) {
            return "editor.bad_value";
        }
        words[count] = property->type == PROPERTY_WORD ? path_format("%.*s", TEXT_SHOWN(word))
                                                       : path_format("%g", (double)number);
    }
    if (count == 0 && property->required) {
        return "editor.bad_value";
    }
    Path value =
        wanted == 2 ? path_format("%s %s", words[0].text, words[count == 2].text) : words[0];
    set(editor, count > 0 ? value.text : NULL);
    return NULL;
}

static const char *take_tail(Editor *editor, const char *key, Text text) {
    (void)key;
    if (text.length == 0 || !is_plain(text)) {
        return "editor.bad_value";
    }
    Text rest = text;
    bool lacks_along =
        !thing_is(asked_about(editor), "solution") && !text_is(text_next_word(&rest), "along");
    Buffer tail = {0};
    buffer_print(&tail, "%s%.*s", lacks_along ? "along " : "", text.length, text.start);
    things_set_tail(editor->draft, editor->toolbox.chosen, text_in(&tail));
    buffer_release(&tail);
    return NULL;
}

// On one line, with the commas that part its steps.
static void write_tail(Buffer *text, Statement tail) {
    for (int i = 0; i < tail.count; i++) {
        Text word = tail.words[i].text;
        bool has_comma = i + 1 < tail.count && *text_end(word) == ',';
        buffer_print(text, "%s%.*s%s", i > 0 ? " " : "", word.length, word.start,
                     has_comma ? "," : "");
    }
}

static void open_prompt(Editor *editor, Text title) {
    Ui *ui = editor->ui;
    Question question = editor->question;
    const Thing *thing = asked_about(editor);
    Prompt prompt = {title, text_of(""), text_of(""), question.key, take_value};
    Buffer tail = {0};
    if (question.kind == QUESTION_TAIL) {
        write_tail(&tail, thing_tail(thing));
        prompt.note =
            ui_word(ui, thing_is(thing, "solution") ? "editor.steps.about" : "editor.path.about");
        prompt.text = text_in(&tail);
        prompt.take = take_tail;
    } else if (question.kind == QUESTION_WORDS) {
        prompt.note = naming_kind_tip(ui, thing->form).text;
        prompt.text = word_asked(editor) ? naming_words(ui, *word_asked(editor)) : prompt.text;
        prompt.take = take_words;
    } else {
        const PropertyInfo *property = form_property(thing->form, text_of(question.key));
        ThingSetting setting = thing_setting(thing, question.key);
        prompt.text = setting.count > 0 ? words_span(setting.values, setting.count) : prompt.text;
        if (property->type != PROPERTY_WORD) {
            prompt.note = ui_phrase(ui, "editor.range", ui_decimal(ui, property->least, -1),
                                    ui_decimal(ui, property->most, -1));
        }
    }
    prompt_page_open(editor, prompt);
    buffer_release(&tail);
}

static void add_thing(Editor *editor, ListPage *list, int index) {
    Ui *ui = editor->ui;
    const Thing *thing = draft_thing(editor->draft, index);
    int phrases = ui->phrase_bytes; // a long list would use up the frame's room for them
    list_page_add(list, (ListItem){naming_thing(ui, thing), naming_kind(ui, thing->form),
                                   thing->name, index, thing->form});
    ui->phrase_bytes = phrases;
}

static void fill_choices(Editor *editor, ListPage *list) {
    Question question = editor->question;
    const Form *form = asked_about(editor)->form;
    bool is_task = question.kind == QUESTION_TASK;
    for (const char *const *each = is_task ? GOAL_VERBS : kind_choices(form, question.key); *each;
         each++) {
        list_page_add(list,
                      (ListItem){is_task ? naming_setting(editor->ui, form, *each)
                                         : naming_in(editor->ui, "editor.value", text_of(*each)),
                                 .value = text_of(*each)});
    }
}

static void take_choice(Editor *editor, ListItem item) {
    set(editor, item.value.start);
}

static void take_task(Editor *editor, ListItem item) {
    const PropertyInfo *verb = form_property(asked_about(editor)->form, item.value);
    editor->question = (Question){QUESTION_THING, verb->key};
    answers_open(editor);
}

static void fill_things(Editor *editor, ListPage *list) {
    Question question = editor->question;
    const Outline *outline = draft_outline(editor->draft);
    if (question.kind == QUESTION_SOURCE) {
        list_page_add(list,
                      (ListItem){ui_word(editor->ui, "editor.value.mark"), .value = text_of("mark"),
                                 .form = forms_find(editor->draft->forms, text_of("start"))});
    }
    for (int i = 0; i < outline->count; i++) {
        const Thing *thing = &outline->things[i];
        if (i != editor->toolbox.chosen &&
            (question.kind == QUESTION_SOURCE
                 ? thing_is_source(thing)
                 : kind_may_refer(asked_about(editor)->form, question.key, thing))) {
            add_thing(editor, list, i);
        }
    }
}

static void take_thing(Editor *editor, ListItem item) {
    int chosen = editor->toolbox.chosen;
    const char *key = editor->question.key;
    for (const char *const *verb = GOAL_VERBS;
         *verb && thing_is(asked_about(editor), "goal") && strcmp(key, "compass") != 0; verb++) {
        if (strcmp(*verb, key) != 0) {
            things_set(editor->draft, chosen, *verb, NULL);
        }
    }
    if (asked_about(editor)->form->class == FORM_CREATURE &&
        !thing_setting(asked_about(editor), "wave").property) {
        things_set(editor->draft, chosen, "wave", "1");
    }
    set(editor, item.value.start);
}

// Mark is of no use without one of his outputs, so that is asked for next.
static void take_source(Editor *editor, ListItem item) {
    Question question = editor->question;
    Arena scratch = {0};
    if (things_add_clause(editor->draft, editor->toolbox.chosen, question.key, item.value) &&
        text_is(item.value, "mark")) {
        Clauses clauses = clauses_read(&scratch, thing_setting(asked_about(editor), question.key));
        editor->question = (Question){QUESTION_OUTPUT, question.key, clauses.count - 1};
        answers_open(editor);
    }
    arena_release(&scratch);
}

static void fill_outputs(Editor *editor, ListPage *list) {
    const Outline *outline = draft_outline(editor->draft);
    Arena scratch = {0};
    Clauses clauses =
        clauses_read(&scratch, thing_setting(asked_about(editor), editor->question.key));
    Text name = clauses.items[editor->question.part].name;
    int source = outline_source_named(outline, name);
    const char *const *outputs = text_is(name, "mark") ? MARK_OUTPUTS : NULL;
    const Form *form = source == NO_THING ? NULL : outline->things[source].form;
    outputs = form ? form->outputs : outputs;
    for (int i = 0; outputs && outputs[i]; i++) {
        list_page_add(list, (ListItem){naming_output(editor->ui, form, text_of(outputs[i])),
                                       .value = text_of(i > 0 ? outputs[i] : "")});
    }
    arena_release(&scratch);
}

static void take_output(Editor *editor, ListItem item) {
    Arena scratch = {0};
    Clauses clauses =
        clauses_read(&scratch, thing_setting(asked_about(editor), editor->question.key));
    clauses.items[editor->question.part].output = item.value;
    things_set_clauses(editor->draft, editor->toolbox.chosen, editor->question.key, clauses);
    arena_release(&scratch);
}

static const char *take_metres(Editor *editor, const char *key, Text text) {
    Toolbox *toolbox = &editor->toolbox;
    Vec2 range = brush_range(toolbox->brush);
    float metres = 0;
    (void)key;
    if (!entry_number(&(Entry){.value = text}, range.y, &metres) || metres < range.x ||
        metres > range.y) {
        return "editor.bad_value";
    }
    toolbox->metres[toolbox->brush] = metres;
    return NULL;
}

static void ask_for_metres(Editor *editor) {
    Ui *ui = editor->ui;
    Brush brush = editor->toolbox.brush;
    Vec2 range = brush_range(brush);
    Path metres = number_text(editor->toolbox.metres[brush]);
    prompt_page_open(editor, (Prompt){ui_word(ui, "editor.group.heights"),
                                      ui_phrase(ui, "editor.range", ui_decimal(ui, range.x, -1),
                                                ui_decimal(ui, range.y, -1)),
                                      text_of(metres.text), "", take_metres});
}

void answers_open(Editor *editor) {
    static const ListKind LISTS[] = {[QUESTION_CHOICE] = {fill_choices, take_choice},
                                     [QUESTION_THING] = {fill_things, take_thing},
                                     [QUESTION_TASK] = {fill_choices, take_task},
                                     [QUESTION_SOURCE] = {fill_things, take_source},
                                     [QUESTION_OUTPUT] = {fill_outputs, take_output}};
    Ui *ui = editor->ui;
    Question question = editor->question;
    if (question.kind == QUESTION_METRES) {
        ask_for_metres(editor);
        return;
    }
    if (question.kind == QUESTION_NAME) {
        prompt_page_open(editor,
                         (Prompt){ui_word(ui, "editor.rename"), ui_word(ui, "editor.rename.about"),
                                  asked_about(editor)->name, "", take_name});
        return;
    }
    Text title = question.kind == QUESTION_TASK
                     ? naming_kind(ui, asked_about(editor)->form)
                     : naming_setting(ui, asked_about(editor)->form, question.key);
    if (question.kind >= QUESTION_CHOICE) {
        list_page_open(editor, &LISTS[question.kind], title);
    } else {
        open_prompt(editor, title);
    }
}

// Goals in their order, then the other words, and then the rest.
static void fill_all(Editor *editor, ListPage *list) {
    const Outline *outline = draft_outline(editor->draft);
    for (int i = 0; i < 3 * outline->count; i++) {
        const Thing *thing = &outline->things[i % outline->count];
        if (!thing->form || thing_is(thing, "level")) {
            continue;
        }
        int rank = kind_of(thing->form).family == FAMILY_WORDS ? 1 : 2;
        rank = thing_is(thing, "goal") || thing_is(thing, "solution") ? 0 : rank;
        if (rank == i / outline->count && thing->form->class != FORM_SHAPING) {
            add_thing(editor, list, i % outline->count);
        }
    }
}

static void take_any(Editor *editor, ListItem item) {
    inspector_visit(editor, item.number);
}

void answers_open_list(Editor *editor) {
    static const ListKind ALL = {fill_all, take_any};
    list_page_open(editor, &ALL, ui_word(editor->ui, "editor.do.list"));
}
