#include "editor/screens/details_page.h"

#include "editor/draft_text.h"
#include "editor/level_terms.h"
#include "editor/placing.h"
#include "editor/screens/page.h"
#include "editor/screens/tuning_page.h"

#include <string.h>

enum { DETAIL_TITLE, DETAIL_AUTHOR, DETAIL_TIP, DETAIL_DEATH, DETAIL_COUNT };
static const char *const KEYS[DETAIL_COUNT] = {"title", "author", "tip", "death"};

typedef struct {
    TextField texts[DETAIL_COUNT], par;
    int theme, hour, is_wild, is_frozen;
    int facing; // 0 for whichever is the longest passage, and then the sides
    int winning, powers, has_lessons;
} Details;

typedef struct {
    Page page;
    Details details;
    bool is_as_wired; // so that is among the choices of what wins
} DetailsPage;

static TextField text_field(Text text, int most_letters) {
    TextField field = field_offering("", most_letters);
    text_store(field.text, sizeof field.text, text);
    return field;
}

static Details details_of(const Draft *draft) {
    Arena scratch = {0};
    bool is_dungeon = draft->legend->kind == MAP_DUNGEON;
    Details details = {
        {text_field(draft_title(draft, &scratch), 60),
         text_field(draft_words(draft, &scratch, "author"), 60),
         text_field(is_dungeon ? draft_tip(draft, &scratch) : draft_words(draft, &scratch, "tip"),
                    190),
         text_field(draft_words(draft, &scratch, "death"), 190)},
        text_field(draft_value(draft, "par"), PAGE_NUMBER_LETTERS),
        (int)preview_theme_of(draft),
        (int)preview_hour_of(draft),
        text_is(draft_value(draft, "ground"), "wild"),
        text_is(draft_value(draft, "under"), "ice"),
        .winning = (int)draft_winning(draft),
        (int)draft_powers(draft),
        draft_has_lessons(draft)};
    for (int side = 0; side < GRID_SIDES; side++) {
        details.facing =
            text_is(draft_value(draft, "facing"), MAP_FACINGS[side]) ? 1 + side : details.facing;
    }
    arena_release(&scratch);
    return details;
}

// False if the tip is refused.
static bool apply_texts(Draft *draft, const Details *details, const Details *old) {
    bool is_dungeon = draft->legend->kind == MAP_DUNGEON;
    for (int i = 0; i < DETAIL_COUNT; i++) {
        Text text = text_trim(text_of(details->texts[i].text));
        if (strcmp(details->texts[i].text, old->texts[i].text) == 0) {
            continue;
        }
        if (!is_dungeon && i >= DETAIL_TIP) {
            draft_make_level(draft);
        }
        if (!is_dungeon || i != DETAIL_TIP) {
            draft_set_value(draft, KEYS[i], text);
        } else if (!draft_set_tip(draft, text)) {
            return false;
        }
    }
    return true;
}

static bool apply_details(Ui *ui, Draft *draft, const Details *details) {
    Details old = details_of(draft);
    int par = page_number_in(&details->par, 0, PAGE_MOST_NUMBER);
    const struct {
        const char *key, *value;
        bool changed;
    } lines[] = {{"theme", THEME_NAMES[details->theme], details->theme != old.theme},
                 {"light", HOUR_NAMES[details->hour], details->hour != old.hour},
                 {"ground", details->is_wild ? "wild" : "", details->is_wild != old.is_wild},
                 {"under", details->is_frozen ? "ice" : "", details->is_frozen != old.is_frozen},
                 {"par", par > 0 ? ui_number(ui, par).start : "",
                  strcmp(details->par.text, old.par.text) != 0},
                 {"facing", details->facing > 0 ? MAP_FACINGS[details->facing - 1] : "",
                  details->facing != old.facing}};
    if (draft->legend->kind == MAP_TEMPLE && par > 0) {
        draft_make_level(draft);
    }
    for (int i = 0; i < COUNT_OF(lines); i++) {
        if (lines[i].changed) {
            draft_set_value(draft, lines[i].key, text_of(lines[i].value));
        }
    }
    if (!apply_texts(draft, details, &old)) {
        draft_revert(draft);
        return false;
    }
    if (details->winning != old.winning) {
        draft_set_winning(draft, (Winning)details->winning);
    }
    if (details->powers != old.powers) {
        draft_set_powers(draft, (Powers)details->powers);
    }
    if (details->has_lessons != old.has_lessons) {
        draft_set_lessons(draft, details->has_lessons);
    }
    draft_commit(draft);
    return true;
}

static bool work_dungeon(DetailsPage *form, Ui *ui, Menu *menu) {
    Details *details = &form->details;
    bool apply =
        page_number(&form->page, menu, "editor.par_seconds", &details->par, 0, PAGE_MOST_NUMBER);
    apply |= page_option(ui, menu, "editor.theme",
                         ui_word_in(ui, "editor.theme", THEME_NAMES[details->theme]),
                         &details->theme, THEME_COUNT);
    apply |= page_option(ui, menu, "editor.light",
                         ui_word_in(ui, "editor.light", HOUR_NAMES[details->hour]), &details->hour,
                         HOUR_COUNT);
    apply |= page_option(ui, menu, "editor.ground",
                         ui_word_in(ui, "editor.ground", details->is_wild ? "wild" : "paved"),
                         &details->is_wild, 2);
    apply |= page_option(ui, menu, "editor.under",
                         ui_word_in(ui, "editor.paint", details->is_frozen ? "ice" : "floor"),
                         &details->is_frozen, 2);
    return apply;
}

static bool work_temple(DetailsPage *form, Ui *ui, Menu *menu) {
    Details *details = &form->details;
    bool apply = page_number(&form->page, menu, "editor.par_echoes", &details->par, 0, 99);
    apply |= page_option(ui, menu, "editor.winning",
                         ui_word_in(ui, "editor.winning", WINNING_NAMES[details->winning]),
                         &details->winning, WINNING_COUNT + form->is_as_wired);
    apply |= page_option(ui, menu, "editor.powers",
                         ui_word_in(ui, "editor.powers", POWERS_NAMES[details->powers]),
                         &details->powers, POWERS_COUNT);
    apply |=
        page_option(ui, menu, "editor.lessons", ui_word(ui, details->has_lessons ? "on" : "off"),
                    &details->has_lessons, 2);
    return apply;
}

static void show_details(Editor *editor, void *own) {
    DetailsPage *form = own;
    Details *details = &form->details;
    Ui *ui = editor->ui;
    Draft *draft = editor->draft;
    bool is_dungeon = draft->legend->kind == MAP_DUNGEON;
    int rows = DETAIL_COUNT + (is_dungeon ? 5 : 4) + !draft->is_level;
    Rect room = page_begin_flowing(&form->page, v2(760, 160 + PAGE_ROW * (float)rows),
                                   ui_word(ui, "editor.do.details"));
    Menu menu = {v2(room.x, room.y), ALIGN_LEFT, room.width, PAGE_ROW};
    bool apply = false;
    for (int i = 0; i < DETAIL_COUNT; i++) {
        apply |= ui_field(ui, menu_row(ui, &menu), ui_word_in(ui, "editor", KEYS[i]),
                          &details->texts[i]);
    }
    apply |= (is_dungeon ? work_dungeon : work_temple)(form, ui, &menu);
    if (!draft->is_level) {
        const char *facing = details->facing > 0 ? MAP_FACINGS[details->facing - 1] : "any";
        apply |= page_option(ui, &menu, "editor.facing", ui_word_in(ui, "editor.facing", facing),
                             &details->facing, 1 + GRID_SIDES);
    }
    apply |= page_button(ui, room, 0, 3, ui_word(ui, "editor.apply"));
    bool tunes = page_button(ui, room, 1, 3, ui_word(ui, "editor.do.tuning"));
    if (page_cancel(ui, room, 3, "editor.cancel") || (apply && apply_details(ui, draft, details))) {
        stack_pop(editor->stack);
    } else if (apply) {
        notice_show(editor->notice, ui_word(ui, "editor.tip_is_row"));
    } else if (tunes) {
        tuning_page_open(editor);
    }
}

void details_page_open(Editor *editor) {
    static const PageKind DETAILS = {{"editor-details", sizeof(DetailsPage), page_show},
                                     show_details};
    DetailsPage *form = page_push(editor, &DETAILS);
    editor->toolbox.chosen = 0;
    form->details = details_of(editor->draft);
    form->is_as_wired = form->details.winning == WINNING_AS_WIRED;
}
