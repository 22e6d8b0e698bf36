#include "shell/screens/interlude.h"

#include "engine/store/campaign_file.h"
#include "engine/ui/double_click.h"

static const float WIDTH = 820;
static const float TEXT_SIZE = 24, LEADING = 1.4f;
static const float MOST_TEXT_HEIGHT = 400;

typedef struct {
    char title[CAMPAIGN_TEXT_SIZE], author[CAMPAIGN_TEXT_SIZE];
    Passage passage;
    int number, map_count; // the number is 0 at the end
    DoubleClick opening;
} Interlude;

static float height_of(Ui *ui, TextStyle style, const char *paragraph) {
    int lines = ui_count_lines(ui, style, text_of(paragraph), WIDTH - 100);
    return ((float)lines + 0.5f) * LEADING * style.size;
}

static float height_of_all(Ui *ui, TextStyle style, const Passage *passage) {
    float height = 0;
    for (int i = 0; i < passage->count; i++) {
        height += height_of(ui, style, passage->paragraphs[i]);
    }
    return height;
}

static Text place_of(Ui *ui, const Interlude *interlude) {
    if (interlude->number == 0) {
        return ui_word(ui, "campaign.end");
    }
    if (interlude->number == 1 && interlude->author[0]) {
        return ui_phrase(ui, "campaign.by", text_of(interlude->author), (Text){0});
    }
    return ui_phrase(ui, "campaign.place", ui_number(ui, interlude->number),
                     ui_number(ui, interlude->map_count));
}

static void show(Shell *shell, void *own) {
    Interlude *interlude = own;
    const Passage *passage = &interlude->passage;
    Ui *ui = shell->ui;
    if (!shell_draw_backdrop(shell)) {
        return;
    }
    double_click_ignore(&interlude->opening, ui);
    ui_veil(ui, colour_faded(ui->look == LOOK_DAY ? UI_NAVY : UI_BLACK, 0.55f));
    TextStyle style = ui_style(ui, TONE_PLAIN, TEXT_SIZE, ALIGN_CENTRE);
    while (height_of_all(ui, style, passage) > MOST_TEXT_HEIGHT) {
        style.size--;
    }
    Rect dialog = ui_dialog(ui, v2(WIDTH, 200 + height_of_all(ui, style, passage)), text_of(""));
    Rect row = {dialog.x + 50, dialog.y + 22, WIDTH - 100, 52};
    ui_caption(ui, flow_line(ui, row, 52), ui_style(ui, TONE_BRIGHT, 40, ALIGN_CENTRE),
               text_of(interlude->title));
    row = (Rect){row.x, row.y + 52, row.width, 32};
    ui_caption(ui, flow_line(ui, row, 32), ui_style(ui, TONE_QUIET, 21, ALIGN_CENTRE),
               place_of(ui, interlude));
    row.y += 50;
    for (int i = 0; i < passage->count; i++) {
        row.height = height_of(ui, style, passage->paragraphs[i]);
        flow_passage(ui, row, style, text_of(passage->paragraphs[i]));
        row.y += row.height;
    }
    bool go_on =
        ui_button_at(ui, ui_dialog_button(ui, dialog, 0, 1), ui_word(ui, "menu.continue")) ||
        ui->frame.pressed[KEY_ESCAPE];
    ui_navigate(ui);
    if (go_on && interlude->number == 0) {
        shell_go_to_menu(shell, shell->game);
    } else if (go_on) {
        session_resume(runs_session(shell->runs));
        stack_pop(shell->stack);
    }
}

static const Screen INTERLUDE = {"interlude", sizeof(Interlude), show};

// False unless the map is a campaign's.
static bool read_interlude(Interlude *interlude, const char *map_path, bool is_end) {
    Arena scratch = {0};
    Path file;
    int number = campaign_file_split_path(map_path, &file);
    const CampaignFile *campaign =
        number > 0 ? campaign_file_open(&scratch, file.text, &(Error){0}) : NULL;
    bool is_read =
        campaign && (is_end ? number == campaign->map_count : number <= campaign->map_count);
    if (is_read) {
        *interlude = (Interlude){.passage = campaign->passages[number - !is_end],
                                 .number = is_end ? 0 : number,
                                 .map_count = campaign->map_count};
        text_store(interlude->title, sizeof interlude->title,
                   text_of(campaign->title[0] ? campaign->title : path_name(file.text)));
        text_store(interlude->author, sizeof interlude->author, text_of(campaign->author));
    }
    arena_release(&scratch);
    return is_read;
}

static void push(Shell *shell, Interlude *interlude) {
    interlude->opening = double_click_begin(shell->ui);
    *(Interlude *)stack_push(shell->stack, &INTERLUDE) = *interlude;
}

void interlude_introduce(Shell *shell, const char *map_path) {
    Interlude interlude;
    if (read_interlude(&interlude, map_path, false) &&
        (interlude.number == 1 || interlude.passage.count > 0)) {
        push(shell, &interlude);
    }
}

bool interlude_has_ending(const char *map_path) {
    return read_interlude(&(Interlude){0}, map_path, true);
}

void interlude_end(Shell *shell, const char *map_path) {
    Interlude interlude;
    if (read_interlude(&interlude, map_path, true)) {
        push(shell, &interlude);
    }
}
