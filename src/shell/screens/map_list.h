// A list of maps and packs, a page at a time, and a picture of one of them.
#pragma once

#include "shell/editor_calls.h"
#include "shell/own_maps.h"

enum { MAP_LIST_ROWS = 8 };

typedef struct {
    OwnMaps maps; // borrowed
    int selected;
    Artwork artwork;
    Thumbnail *thumbnail;
    const OwnMap *pictured;
    Error fault; // why that one cannot be read
} MapList;

typedef struct {
    int stars;
    bool is_proven; // of a pack, every map
} MapMarks;

// Lasts until `arena` is released.
void map_list_open(MapList *list, Arena *arena, const Data *data, Error *error);
void map_list_set(MapList *list, OwnMaps maps);
// Does nothing if no item has this path.
void map_list_select(MapList *list, const char *path);

// The first row of the page that is showing.
static inline int map_list_first(const MapList *list) {
    return list->selected / MAP_LIST_ROWS * MAP_LIST_ROWS;
}

// True when the row that was already selected is chosen again. `marks`, which may be NULL, has
// one for each item.
bool map_list_work(MapList *list, Ui *ui, Rect room, const MapMarks *marks);
// Its plan, or what is wrong with it, over the name of its file.
void map_list_picture(MapList *list, Ui *ui, Rect room, const OwnMap *map);
