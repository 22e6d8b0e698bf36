#include "editor/screens/recover_page.h"

#include "editor/draft_text.h"
#include "editor/screens/ask_page.h"
#include "editor/screens/campaign_page.h"
#include "editor/screens/page.h"

typedef struct {
    Page page;
    LeftWork work;
    bool is_outdated; // its file has been saved since
    Thumbnail *thumbnail;
} RecoverPage;

static void describe(Ui *ui, const RecoverPage *form, Rect words) {
    Arena scratch = {0};
    const CampaignFile *campaign = form->work.campaign.file;
    Text title = ui_copy(ui, campaign ? text_of(campaign->title)
                                      : draft_title(form->thumbnail->draft, &scratch));
    arena_release(&scratch);
    title = title.length > 0 ? title : text_of(path_name(form->work.home.path.text));
    chrome_text(ui, words, 24, UI_ACCENT, ALIGN_LEFT,
                title.length > 0 ? title : ui_word(ui, "editor.untitled"));
    words.y += 32;
    chrome_text(ui, words, 17, UI_DIM, ALIGN_LEFT,
                ui_phrase(ui, "editor.recover_date", ui_date(ui, form->work.date), (Text){0}));
    words.y += 42;
    words.height = 170;
    const char *key = form->is_outdated ? "editor.recover_older" : "editor.recover_text";
    chrome_paragraph(ui, words, 19, UI_INK, ui_word(ui, campaign ? "campaign.recover_text" : key));
}

static void show(Editor *editor, void *own) {
    RecoverPage *form = own;
    Ui *ui = editor->ui;
    Rect room = page_begin(&form->page, v2(660, 400), "editor.recover_title");
    Rect picture = {room.x, room.y, 300, 240};
    if (form->work.map.length > 0) {
        page_thumbnail(ui, form->thumbnail, picture);
    } else {
        chrome_plate(ui, picture, CHROME_WELL);
        artwork_draw_icon(&editor->chrome.artwork, ui->canvas, ICON_ROUTE, rect_middle(picture), 64,
                          UI_DIM);
    }
    describe(ui, form, (Rect){room.x + 324, room.y, room.width - 324, 34});
    bool recover = page_button(ui, room, 0, 3, ui_word(ui, "editor.recover"));
    bool discard = page_button(ui, room, 1, 3, ui_word(ui, "editor.discard"));
    if (discard) {
        Error error = {0};
        file_remove(form->work.path.text, &error);
        notice_report(editor->notice, &error);
    }
    if (page_cancel(ui, room, 3, "editor.later") || discard) {
        stack_pop(editor->stack);
    } else if (recover && form->work.campaign.file) {
        stack_pop_to(editor->stack, editor);
        campaign_page_recover(editor, &form->work);
    } else if (recover) {
        ask_before_loading(editor, form->work.map, form->work.home, "");
        editor->draft->saved_at = -1;
        recovery_adopt(&editor->recovery, &form->work);
    }
}

static void release_claim(void *work) {
    host_release(((LeftWork *)work)->claim);
}

void recover_page_open(Editor *editor) {
    static const PageKind RECOVER = {{"editor-recover", sizeof(RecoverPage), page_show}, show};
    Error error = {0};
    RecoverPage *form = page_push(editor, &RECOVER);
    Arena *arena = form->page.arena;
    arena_defer(arena, release_claim, &form->work);
    if (!recovery_take_work(&form->work, arena, editor->recovery.folder.text, &error)) {
        notice_report(editor->notice, &error);
        stack_pop(editor->stack);
        return;
    }
    form->is_outdated = home_has_changed(&form->work.home);
    form->thumbnail = thumbnail_new(arena, &editor->chrome.artwork);
    const CampaignFile *campaign = form->work.campaign.file;
    if (campaign) { // it is pictured by its first map
        form->work.map =
            campaign->map_count > 0 ? text_of_file(campaign->maps->bytes) : text_of("");
    }
    thumbnail_read(form->thumbnail, form->work.map, "", &error);
}
