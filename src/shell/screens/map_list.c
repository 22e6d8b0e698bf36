#include "shell/screens/map_list.h"

#include "engine/ui/translate.h"

#include <string.h>

void map_list_open(MapList *list, Arena *arena, const Data *data, Error *error) {
    artwork_load(&list->artwork, arena, data, error);
    list->thumbnail = editor_calls()->thumbnail_new(arena, &list->artwork);
}

void map_list_set(MapList *list, OwnMaps maps) {
    list->maps = maps;
    list->selected = int_clamp(list->selected, 0, int_max(maps.count - 1, 0));
    list->pictured = NULL;
}

void map_list_select(MapList *list, const char *path) {
    for (int i = 0; i < list->maps.count; i++) {
        list->selected = strcmp(list->maps.items[i].path, path) == 0 ? i : list->selected;
    }
}

static bool work_row(MapList *list, Ui *ui, Rect row, int index, MapMarks marks) {
    const OwnMap *map = &list->maps.items[index];
    bool selected = index == list->selected;
    Touch touch = ui_widget(ui, row);
    TextStyle style = ui_style(ui, selected ? TONE_BRIGHT : TONE_PLAIN, 22, ALIGN_LEFT);
    Colour ground = colour_faded(UI_WHITE, 0.05f + 0.1f * (float)selected + 0.1f * touch.highlight);
    canvas_round_rect(ui->canvas, row, 8, ground, ground);
    if (selected) {
        canvas_round_rect(ui->canvas, (Rect){row.x, row.y, 6, row.height}, 3, style.colour,
                          style.colour);
    }
    Rect icon = {row.x + 14, rect_middle(row).y - 14, 28, 28};
    Text title = text_of(map->title);
    Text note = text_of("");
    if (map->pack_size > 0) {
        artwork_draw_icon(&list->artwork, ui->canvas, map->is_campaign ? ICON_ROUTE : ICON_OPEN,
                          rect_middle(icon), 28, style.colour);
        note = ui_phrase(ui, map->is_campaign ? "campaign.size" : "maps.pack",
                         ui_number(ui, map->pack_size), (Text){0});
    } else {
        icon.x += map->number > 0 ? 26 : 0;
        artwork_draw_tile(&list->artwork, ui->canvas, map->kind, LEGENDS[map->kind].start, icon, 1);
        title = map->number > 0 ? ui_print(ui, "%d.  %s", map->number, map->title) : title;
    }
    float end = row.x + row.width - (note.length > 0 || marks.stars > 0 ? 100 : 10);
    if (marks.is_proven) {
        Rect tag = {row.x + row.width - 184, row.y + 12, 80, row.height - 24};
        Colour green = colour_faded(v4(0.1f, 0.5f, 0.25f, 1), 0.9f);
        canvas_round_rect(ui->canvas, tag, 8, green, green);
        ui_caption(ui, tag, ui_style(ui, TONE_PLAIN, 15, ALIGN_CENTRE), ui_word(ui, "proof.tag"));
        end = tag.x - 6;
    }
    ui_caption(ui, (Rect){icon.x + 40, row.y, end - icon.x - 40, row.height}, style, title);
    ui_caption(ui, (Rect){row.x + row.width - 100, row.y, 88, row.height},
               ui_style(ui, TONE_QUIET, 17, ALIGN_RIGHT), note);
    for (int i = 0; i < marks.stars; i++) {
        Vec2 spot = v2(row.x + row.width - 22 - 24 * (float)i, rect_middle(row).y);
        artwork_draw_icon(&list->artwork, ui->canvas,
                          map->kind == MAP_TEMPLE && marks.stars == 1 ? ICON_GOOD : ICON_STAR, spot,
                          23, UI_SUN);
    }
    ui->chose |= touch.chosen;
    return touch.chosen;
}

bool map_list_work(MapList *list, Ui *ui, Rect room, const MapMarks *marks) {
    float step = room.height / (MAP_LIST_ROWS + 1);
    int first = map_list_first(list);
    int chosen = -1;
    for (int i = first; i < int_min(first + MAP_LIST_ROWS, list->maps.count); i++) {
        Rect row = {room.x, room.y + step * (float)(i - first), room.width, step - 5};
        row = flow_cell(ui, row, FLOW_WHOLE);
        chosen = work_row(list, ui, row, i, marks ? marks[i] : (MapMarks){0}) ? i : chosen;
    }
    int pages = (list->maps.count + MAP_LIST_ROWS - 1) / MAP_LIST_ROWS;
    int page = first / MAP_LIST_ROWS;
    int pager = ui->widget_count;
    if (pages > 1) {
        ui_option(
            ui,
            flow_cell(ui,
                      (Rect){rect_middle(room).x - 120, room.y + room.height - step, 240, step - 8},
                      FLOW_WHOLE),
            (Text){0}, ui_phrase(ui, "files.page", ui_number(ui, page + 1), ui_number(ui, pages)),
            &page, pages);
        page = int_clamp(page - ui->frame.wheel, 0, pages - 1);
    }
    bool again = chosen == list->selected;
    if (page * MAP_LIST_ROWS != first) {
        int rows = int_min(list->maps.count - page * MAP_LIST_ROWS, MAP_LIST_ROWS);
        ui->focus +=
            ui->focus == pager ? rows - int_min(list->maps.count - first, MAP_LIST_ROWS) : 0;
        list->selected = page * MAP_LIST_ROWS;
    } else if (chosen >= 0) {
        list->selected = chosen;
    }
    return again;
}

static void read_picture(MapList *list, const OwnMap *map) {
    Arena scratch = {0};
    list->pictured = map;
    list->fault = (Error){0};
    Bytes file = own_map_load(&scratch, map->path, &list->fault);
    if (file.data) {
        editor_calls()->thumbnail_read(list->thumbnail, text_of_file(file), map->name,
                                       &list->fault);
    }
    arena_release(&scratch);
}

void map_list_picture(MapList *list, Ui *ui, Rect room, const OwnMap *map) {
    if (list->pictured != map) {
        read_picture(list, map);
    }
    Rect frame = {room.x, room.y, room.width, room.height - 30};
    Colour well = colour_faded(ui->look == LOOK_DAY ? UI_NAVY : UI_BLACK, 0.6f);
    canvas_round_rect(ui->canvas, frame, 10, well, well);
    if (error_is_set(&list->fault)) {
        ui_passage(ui, rect_grown(frame, -16), ui_style(ui, TONE_PLAIN, 19, ALIGN_LEFT),
                   ui_message(ui, text_of(list->fault.text)));
        return;
    }
    Cell size = editor_calls()->thumbnail_draw(list->thumbnail, ui->canvas, frame);
    Rect line = {room.x + 4, frame.y + frame.height, room.width - 8, 30};
    ui_caption(ui, line, ui_style(ui, TONE_QUIET, 17, ALIGN_RIGHT),
               ui_phrase(ui, "editor.size", ui_number(ui, size.x), ui_number(ui, size.y)));
    line.width -= 100;
    ui_caption(ui, line, ui_style(ui, TONE_QUIET, 17, ALIGN_LEFT), text_of(map->name));
}
