#include "shell/maps/drops.h"

#include "engine/ui/translate.h"
#include "shell/games.h"
#include "shell/own_maps.h"
#include "shell/screens/message.h"

Intake drops_take_in(Ui *ui, Listing dropped, const Path *maps) {
    Intake intake = {maps->text};
    intake_add_files(&intake, dropped, ui_word(ui, "maps.pack_word").start);
    return intake;
}

static void add_line(Buffer *text, Text line) {
    buffer_print(text, "%.*s\n", line.length, line.start);
}

static void describe(Buffer *text, Ui *ui, const Intake *intake) {
    Text name = text_of(path_name(intake->last.text));
    if (name.length > 0) {
        add_line(text, ui_phrase(ui, intake->is_pack ? "maps.pack_added" : "maps.map_added", name,
                                 (Text){0}));
    }
    for (MapKind kind = 0; kind < MAP_KIND_COUNT; kind++) {
        int count = intake->added[kind];
        if (count > 0) {
            add_line(text, ui_phrase(ui, count == 1 ? "maps.went_to.one" : "maps.went_to.many",
                                     ui_word_in(ui, games_for_map(kind)->rules->name, "title"),
                                     ui_number(ui, count)));
        }
    }
    if (intake->refusals.size > 0) {
        buffer_print(text, "%s", name.length > 0 ? "\n" : "");
        add_line(text, ui_word(ui, "maps.refused"));
        add_line(text, ui_message(ui, (Text){(const char *)intake->refusals.data,
                                             (int)intake->refusals.size}));
    }
}

void drops_report(Stack *stack, Ui *ui, Notice *notice, Intake *intake, MapKind shown) {

    bool is_in_sight = true;
    for (MapKind kind = 0; kind < MAP_KIND_COUNT; kind++) {
        is_in_sight &= shown == MAP_KIND_COUNT || kind == shown || intake->added[kind] == 0;
    }
    if (is_in_sight && intake->refusals.size == 0) {
        notice_show(notice, ui_word(ui, "maps.taken_in"));
    } else {
        Buffer text = {0};
        describe(&text, ui, intake);
        message_show(
            stack, ui,
            (Message){ui_word(ui, intake->last.text[0] ? "maps.taken_in" : "maps.none_taken_in"),
                      {(const char *)text.data, (int)text.size}});
        buffer_release(&text);
    }
    buffer_release(&intake->refusals);
}
