#include "shell/screens/save_card.h"

#include "engine/ui/translate.h"
#include "shell/runs.h"
#include "shell/scenarios.h"

#include <string.h>

static const Texture *picture_of(Arena *arena, const Label *label) {
    enum { PIXELS = PICTURE_WIDTH * PICTURE_HEIGHT };
    uint8_t(*pixels)[4] = arena_alloc(arena, PIXELS, sizeof *pixels);
    for (int i = 0; i < PIXELS; i++) {
        memcpy(pixels[i], label->picture[i / PICTURE_WIDTH][i % PICTURE_WIDTH], 3);
        pixels[i][3] = UINT8_MAX;
    }
    return texture_new(arena, PICTURE_WIDTH, PICTURE_HEIGHT, pixels[0], TEXTURE_PICTURE);
}

void save_card_read(SaveCard *card, Arena *arena, const Shelf *shelf, RunFileKind kind,
                    const char *name, const Game *game) {
    const char *path = text_copy(arena, text_of(shelf_path(shelf, kind, name).text));
    *card = (SaveCard){name};
    card->file = scenario_open_file(arena, path, kind, game, &card->fault);
    if (card->file && card->file->label.has_picture) {
        card->picture = picture_of(arena, &card->file->label);
    }
}

void save_card_draw(Ui *ui, Rect row, TextStyle style, const SaveCard *card) {
    Rect picture = {row.x + 14, row.y + 7, 144, 81};
    Rect line = {picture.x + picture.width + 18, row.y + 6, row.width - 190, 34};
    canvas_rect(ui->canvas, rect_grown(picture, 1), UI_BLACK);
    if (card->picture) {
        canvas_cover(ui->canvas, card->picture, picture, 1, UI_WHITE);
    }
    const Label *label = card->file ? &card->file->label : NULL;
    Text title =
        ui_stored_name(ui, "slot", text_of(label && label->name[0] ? label->name : card->name));
    ui_caption(ui, line, style,
               strstr(card->name, "-" RUNS_SET_ASIDE) ? ui_phrase(ui, "slot.kept", title, (Text){0})
                                                      : title);
    style.size = 20;
    style.font = FONT_TEXT;
    line.y += 29;
    if (!label) {
        ui_caption(ui, line, style, ui_word(ui, "files.unreadable"));
        return;
    }
    ui_caption(ui, line, style, scenario_describe(ui, &card->file->scenario, label->place));
    line.y += 24;
    ui_caption(ui, line, style,
               ui_phrase(ui, "files.played", ui_clock(ui, label->play_ticks / TICKS_PER_SECOND),
                         (Text){0}));
    style.align = ALIGN_RIGHT;
    ui_caption(ui, line, style, ui_date(ui, label->date));
}
