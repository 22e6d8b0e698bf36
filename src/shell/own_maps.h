// The player's own maps: the files of one folder, and the packs, which are the folders in it.
#pragma once

#include "editor/legend.h"
#include "shell/game.h"

enum { OWN_MAP_NAME_LETTERS = 40 };

typedef struct {
    const char *path;
    const char *name;  // of the file or the folder
    const char *title; // the map's, or else that name
    MapKind kind;
    int pack_size; // 0 for a map. A pack's maps follow it, in the order of their names
    int number;    // of a map in its pack, from 1; or 0
} OwnMap;

typedef struct {
    OwnMap *items;
    int count;
} OwnMaps;

static inline const Game *game_for(MapKind kind) {
    return kind == MAP_TEMPLE ? &TALE : &DUNGEON;
}

// Each lives in `arena`. The list has the packs first; MAP_KIND_COUNT asks for both kinds.
OwnMap own_map_read(Arena *arena, const char *path);
OwnMaps own_maps_list(Arena *arena, const char *folder, MapKind kind);

// Leaves `title` as it is if the map has none.
void own_map_store_title(char *title, size_t size, Text map);
// The path of the map that follows this one in a pack; an empty one if there is none.
Path own_maps_after(const char *folder, Text map);

// What a player has typed, as a name that can only be that of a file or a folder within another.
Path own_map_safe_name(Text typed);
// The last part of a path.
const char *own_map_name_in(const char *path);
// Whether its ending is one that maps have.
bool own_map_is_named_so(const char *name);

// Copies a map, or a folder of them as a pack, into `folder`, and gives the path there. Nothing is
// overwritten. On failure the path is empty.
Path own_maps_take_in(const char *folder, const char *path, Error *error);
