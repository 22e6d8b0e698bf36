#include "editor/screens/naming.h"

#include "editor/kinds.h"
#include "editor/things.h"
#include "engine/ui/translate.h"

static bool has_word(const Ui *ui, Path key) {
    return ui_has_word(ui, key.text);
}

Text naming_in(Ui *ui, const char *group, Text name) {
    Path key = path_format("%s.%.*s", group, TEXT_SHOWN(name));
    return has_word(ui, key) ? ui_word(ui, key.text) : ui_copy(ui, name);
}

Text naming_kind(Ui *ui, const Form *form) {
    return naming_in(ui, "editor.kind", text_of(form->kind));
}

Tip naming_kind_tip(Ui *ui, const Form *form) {
    Path about = path_format("editor.kind.%s.about", form->kind);
    return (Tip){naming_kind(ui, form),
                 .text = has_word(ui, about) ? ui_word(ui, about.text) : text_of("")};
}

Text naming_setting(Ui *ui, const Form *form, const char *key) {
    Path own = path_format("editor.set.%s.%s", form->kind, key[0] ? key : "name");
    if (has_word(ui, own)) {
        return ui_word(ui, own.text);
    }
    if (form->class == FORM_CREATURE && text_is(text_of(key), "when")) {
        return ui_word(ui, "editor.set.appears");
    }
    return naming_in(ui, "editor.set", text_of(key[0] ? key : "say"));
}

Text naming_setting_tip(Ui *ui, const Form *form, const char *key) {
    Path own = path_format("editor.set.%s.%s.about", form->kind, key);
    Path any = path_format("editor.set.%s.about", key);
    Path about = has_word(ui, own) ? own : any;
    return has_word(ui, about) ? ui_word(ui, about.text) : text_of("");
}

Text naming_output(Ui *ui, const Form *form, Text output) {
    Path own = path_format("editor.output.%s.%.*s", form ? form->kind : "", TEXT_SHOWN(output));
    return has_word(ui, own) ? ui_word(ui, own.text) : naming_in(ui, "editor.output", output);
}

Text naming_words(Ui *ui, Word word) {
    Path key = path_format("%.*s", TEXT_SHOWN(word.text));
    return !word.quoted && has_word(ui, key) ? ui_word(ui, key.text) : word.text;
}

Text naming_thing(Ui *ui, const Thing *thing) {
    ThingSetting say = thing_setting(thing, "say");
    if (thing_is(thing, "goal") && say.count > 0) {
        return naming_words(ui, say.values[0]);
    }
    if (thing->statement.count < 2 || !thing->form->is_named) {
        return naming_kind(ui, thing->form);
    }
    Word second = thing->statement.words[1];
    return kind_takes_words(thing->form, "") ? naming_words(ui, second) : second.text;
}

Text naming_note(Ui *ui, const Draft *draft, const LevelNote *note) {
    if (!note->key) {
        return ui_message(ui, text_of(note->problem.message));
    }
    return ui_phrase(ui, note->key, naming_thing(ui, draft_thing(draft, note->thing)), (Text){0});
}
