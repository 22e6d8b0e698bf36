#include "editor/screens/campaign_parts.h"

#include "editor/screens/page.h"
#include "shell/screens/map_list.h"

typedef struct {
    Page page;
    MapList list;
    void (*take)(void *context, const char *path);
    void *context;
} Picker;

static void show_picker(Editor *editor, void *own) {
    Picker *picker = own;
    MapList *list = &picker->list;
    Ui *ui = editor->ui;
    Rect room = page_begin_flowing(&picker->page, v2(900, 560), ui_word(ui, "campaign.add_map"));
    Rect picture = flow_aside(ui, (Rect){room.x + 496, room.y, room.width - 496, 385}, 400, 280);
    bool chosen = map_list_work(list, ui, (Rect){room.x, room.y, 474, 405}, NULL);
    const OwnMap *item = list->maps.count > 0 ? &list->maps.items[list->selected] : NULL;
    if (item) {
        flow_leave(ui);
        map_list_picture(list, ui, picture, item + (item->pack_size > 0));
        chosen |= page_button(ui, room, 0, 2, ui_word(ui, "campaign.add"));
    } else {
        page_paragraph(ui, room, 18, UI_DIM, ui_word(ui, "campaign.no_maps"));
    }
    if (page_cancel(ui, room, 2, "editor.cancel")) {
        stack_pop(editor->stack);
    } else if (chosen && item) {
        for (int i = item->pack_size > 0; i <= item->pack_size; i++) {
            picker->take(picker->context, item[i].path);
        }
        stack_pop(editor->stack);
    }
}

void campaign_parts_pick_map(Editor *editor, MapKind kind,
                             void (*take)(void *context, const char *path), void *context) {
    static const PageKind PICKER = {{"editor-campaign-map", sizeof(Picker), page_show},
                                    show_picker};
    Picker *picker = page_push(editor, &PICKER);
    Arena *arena = picker->page.arena;
    picker->take = take;
    picker->context = context;
    map_list_open(&picker->list, arena, editor->data, editor->error);
    map_list_set(&picker->list,
                 own_maps_list(arena, shelf_maps_folder(editor->profile->shelf).text, kind));
    map_list_select(&picker->list, editor->home.path.text);
}

void campaign_parts_keep(Editor *editor, CampaignDraft *draft, Recovery *recovery) {
    Error error = {0};
    recovery_keep_campaign(recovery, draft, editor->ui->frame.seconds, &error);
    notice_report(editor->notice, &error);
}

typedef struct {
    Page page;
    CampaignDraft *draft;
    Recovery *recovery;
    int index;
    Passage before;
    TextField paragraphs[CAMPAIGN_MOST_PARAGRAPHS];
} Writing;

// As it is typed, so that the copy of unsaved work has it.
static void apply(const Writing *writing) {
    Passage *passage = &writing->draft->file->passages[writing->index];
    *passage = (Passage){0};
    for (int i = 0; i < CAMPAIGN_MOST_PARAGRAPHS; i++) {
        Text text = text_trim_typed(text_of(writing->paragraphs[i].text));
        if (text.length > 0) {
            text_store(passage->paragraphs[passage->count++], CAMPAIGN_TEXT_SIZE, text);
        }
    }
}

static void show_writing(Editor *editor, void *own) {
    Writing *writing = own;
    Ui *ui = editor->ui;
    campaign_parts_keep(editor, writing->draft, writing->recovery);
    bool is_end = writing->index == writing->draft->file->map_count;
    Rect room =
        page_begin_flowing(&writing->page, v2(900, 530),
                           ui_word(ui, is_end ? "campaign.words_after" : "campaign.words_before"));
    Menu menu = {v2(room.x, room.y), ALIGN_LEFT, room.width, PAGE_ROW};
    bool applies = false;
    Text focused = text_of("");
    for (int i = 0; i < CAMPAIGN_MOST_PARAGRAPHS; i++) {
        TextField *field = &writing->paragraphs[i];
        focused = ui->focus == ui->widget_count ? text_of(field->text) : focused;
        applies |=
            ui_field(ui, menu_row(ui, &menu),
                     ui_phrase(ui, "campaign.paragraph", ui_number(ui, i + 1), (Text){0}), field);
    }
    // A field shows only the end of a long paragraph.
    page_paragraph(ui, (Rect){room.x + 20, menu.anchor.y + 14, room.width - 40, 90}, 18, UI_DIM,
                   ui_copy(ui, focused));
    applies |= page_button(ui, room, 0, 2, ui_word(ui, "editor.apply"));
    bool cancels = page_cancel(ui, room, 2, "editor.cancel");
    apply(writing);
    if (cancels && !applies) {
        writing->draft->file->passages[writing->index] = writing->before;
    }
    if (applies || cancels) {
        stack_pop(editor->stack);
    }
}

void campaign_parts_write(Editor *editor, CampaignDraft *draft, Recovery *recovery, int index) {
    static const PageKind WRITING = {{"editor-campaign-words", sizeof(Writing), page_show},
                                     show_writing};
    Writing *writing = page_push(editor, &WRITING);
    const Passage *passage = &draft->file->passages[index];
    writing->draft = draft;
    writing->recovery = recovery;
    writing->index = index;
    writing->before = *passage;
    for (int i = 0; i < CAMPAIGN_MOST_PARAGRAPHS; i++) {
        writing->paragraphs[i] = field_offering(i < passage->count ? passage->paragraphs[i] : "",
                                                CAMPAIGN_TEXT_SIZE - 1);
        writing->paragraphs[i].offered = false; // typing goes on from its end
    }
}
