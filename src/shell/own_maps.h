// The player's own maps: the files of one folder, and the packs, which are the folders in it. A
// campaign's file is listed as a pack too, and its maps have paths as if it were a folder.
#pragma once

#include "shell/game.h"
#include "shell/maps/legend.h"

enum { OWN_MAP_NAME_LETTERS = 40 };

typedef struct {
    const char *path;
    const char *name;  // of the file or the folder
    const char *title; // the map's, or else that name
    MapKind kind;
    int pack_size;    // 0 for a map. A pack's maps follow it, in the order of their names
    int number;       // of a map in its pack, from 1; or 0
    bool is_campaign; // or is a map of one
} OwnMap;

typedef struct {
    OwnMap *items;
    int count;
} OwnMaps;

// A level of Tale of Time counts as a temple, and here and below as a map.
MapKind own_map_kind(Text map);

// Each lives in `arena`, and reads no grid. The list has the packs first; MAP_KIND_COUNT asks for
// both kinds.
OwnMap own_map_read(Arena *arena, const char *path);
OwnMaps own_maps_list(Arena *arena, const char *folder, MapKind kind);
// Differs once a map has been added, written, renamed or removed.
uint64_t own_maps_stamp(const char *folder);

// A file, or one map of a campaign. On failure `data` is NULL.
Bytes own_map_load(Arena *arena, const char *path, Error *error);
// Empty if it cannot be read.
Text own_map_text(Arena *arena, const char *path);
bool own_map_holds(const char *path, Text map);
// Reads any map whose cells can be told, whether or not it can be won. Messages call it `name`.
bool own_map_parse(MapText *map, Arena *arena, Text text, const char *name, Error *error);
// The same, or any level that can be cut into statements.
bool own_map_can_read(Text text, const char *name, Error *error);
// Leaves `title` as it is if the map has none.
void own_map_store_title(char *title, size_t size, Text map);

// A run knows its map only by its text, and two packs may have the same. So the files that were
// played last are noted, beside `folder`.
void own_maps_note_played(const char *folder, const char *path);
// The path of the one that holds this map; or else of such a map in a campaign in `folder`; or else
// an empty one.
Path own_maps_find(const char *folder, Text map);
// The path of the map that follows this one in its pack; an empty one if there is none.
Path own_maps_after(const char *folder, Text map);

// What a player has typed, as a name that can only be that of a file or a folder within another.
Path own_map_safe_name(Text typed);
// Whether its ending is one that maps have.
bool own_map_is_named_so(const char *name);
