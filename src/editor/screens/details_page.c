#include "editor/screens/details_page.h"

#include "editor/draft_text.h"
#include "editor/screens/page.h"

#include <string.h>

// Only what the player changes is written, so the rest of the header stays to the letter.
typedef struct {
    TextField title, author, tip, par;
    int theme;
    int facing; // 0 for none, or 1 + a side
} Details;

typedef struct {
    Page page;
    Details details;
} DetailsPage;

static TextField text_field(Text text, int most_letters) {
    char stored[sizeof(TextField)];
    text_store(stored, sizeof stored, text);
    return field_offering(stored, most_letters);
}

static Details details_of(const Draft *draft) {
    Arena scratch = {0};
    Details details = {text_field(draft_title(draft, &scratch), 60),
                       text_field(draft_words(draft, &scratch, "author"), 60),
                       text_field(draft_tip(draft, &scratch), 190),
                       text_field(draft_value(draft, "par"), PAGE_NUMBER_LETTERS),
                       (int)preview_theme_of(draft)};
    for (int side = 0; side < GRID_SIDES; side++) {
        details.facing =
            text_is(draft_value(draft, "facing"), MAP_FACINGS[side]) ? 1 + side : details.facing;
    }
    arena_release(&scratch);
    return details;
}

// False if the tip is refused.
static bool apply_details(Ui *ui, Draft *draft, const Details *details) {
    Details old = details_of(draft);
    int par = page_number_in(&details->par, 0, PAGE_MOST_NUMBER);
    if (strcmp(details->tip.text, old.tip.text) != 0 &&
        !draft_set_tip(draft, text_trim(text_of(details->tip.text)))) {
        return false;
    }
    const struct {
        const char *key, *value;
        bool changed;
    } lines[] = {
        {"title", details->title.text, strcmp(details->title.text, old.title.text) != 0},
        {"author", details->author.text, strcmp(details->author.text, old.author.text) != 0},
        {"theme", THEME_NAMES[details->theme], details->theme != old.theme},
        {"par", par > 0 ? ui_number(ui, par).start : "",
         strcmp(details->par.text, old.par.text) != 0},
        {"facing", details->facing > 0 ? MAP_FACINGS[details->facing - 1] : "",
         details->facing != old.facing}};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        if (lines[i].changed) {
            draft_set_value(draft, lines[i].key, text_trim(text_of(lines[i].value)));
        }
    }
    draft_commit(draft);
    return true;
}

static void show_details(Editor *editor, void *own) {
    DetailsPage *form = own;
    Details *details = &form->details;
    Ui *ui = editor->ui;
    Draft *draft = editor->draft;
    bool is_dungeon = draft->legend->kind == MAP_DUNGEON;
    Rect room = page_begin(&form->page, v2(760, is_dungeon ? 490 : 350), "editor.do.details");
    Menu menu = {v2(room.x, room.y), ALIGN_LEFT, room.width, PAGE_ROW};
    bool apply = ui_field(ui, menu_row(ui, &menu), ui_word(ui, "editor.title"), &details->title);
    apply |= ui_field(ui, menu_row(ui, &menu), ui_word(ui, "editor.author"), &details->author);
    if (is_dungeon) {
        apply |= ui_field(ui, menu_row(ui, &menu), ui_word(ui, "editor.tip"), &details->tip);
        apply |= page_number(&form->page, &menu, "editor.par_seconds", &details->par, 0,
                             PAGE_MOST_NUMBER);
        apply |= page_option(ui, &menu, "editor.theme",
                             ui_word_in(ui, "editor.theme", THEME_NAMES[details->theme]),
                             &details->theme, THEME_COUNT);
    }
    apply |= page_option(ui, &menu, "editor.facing",
                         ui_word_in(ui, "editor.facing",
                                    details->facing > 0 ? MAP_FACINGS[details->facing - 1] : "any"),
                         &details->facing, 1 + GRID_SIDES);
    chrome_paragraph(ui, (Rect){room.x + 20, menu.anchor.y + 10, room.width - 40, 60}, 16, UI_DIM,
                     ui_word_in(ui, "editor.details_hint", draft->legend->name));
    apply |= page_button(ui, room, 0, 2, ui_word(ui, "editor.apply"));
    if (page_cancel(ui, room, 2, "editor.cancel") || (apply && apply_details(ui, draft, details))) {
        stack_pop(editor->stack);
    } else if (apply) {
        notice_show(editor->notice, ui_word(ui, "editor.tip_is_row"));
    }
}

void details_page_open(Editor *editor) {
    static const PageKind DETAILS = {{"editor-details", sizeof(DetailsPage), page_show},
                                     show_details};
    ((DetailsPage *)page_push(editor, &DETAILS))->details = details_of(editor->draft);
}
