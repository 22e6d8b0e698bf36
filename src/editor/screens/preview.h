// The game's own view of a draft, around one cell, winnable or not. The view is opened once, on a
// stand-in map, and is then given the draft's cells as they change.
#pragma once

#include "editor/level_check.h"
#include "games/dungeon/rules/world.h"
#include "shell/world_view.h"

// Its owner fills in the first three, zeroes the rest, and in the end calls preview_release.
typedef struct {
    Devices devices;
    Error *error;       // is set if the game's data cannot be loaded
    bool loads_at_once; // and not a little in each frame

    WorldView *world_view;
    DungeonWorld *dungeon; // which the view borrows; NULL for a temple
    Arena land;            // its terraces, for one revision
    Theme theme;
    Hour hour;
    Arena arena; // of the cells that have been laid in, and of `state`
    void *state;
    int revision; // of the draft then
    Cell around;  // the cell that they were laid in around
    Cell origin;  // the draft's cell at the world's corner
    float unspent;

    uint32_t tried[16]; // the keys of a level's things that the maker has switched on
    int tried_count;
    bool has_let_go; // of one, since the last frame
    Buffer lit;      // the key of each NAME and NAME.OUTPUT that is on, as a uint32_t

    int turns; // quarters, that the player has turned the camera by
    int zoom;  // notches
    Viewpoint camera;
    Vec3 target; // that a dungeon's camera circles
} Preview;

void preview_release(Preview *preview);
// Draws into `room` at once, over whatever the canvas has there. False if there is nothing to see:
// it is loading, or the cell is deep in a temple's wall.
// A level is shown as `check` last found it sound; the preview takes that world over.
bool preview_draw(Preview *preview, const Draft *draft, LevelCheck *check, Cell cell, Rect room);

// Switches a thing on, or lets go of it.
void preview_try(Preview *preview, uint32_t key);
bool preview_is_trying(const Preview *preview, uint32_t key);

// Garden, unless its header names another.
Theme preview_theme_of(const Draft *draft);
// Noon, likewise.
Hour preview_hour_of(const Draft *draft);

// The two games' parts. Each `lay` returns false if there is nothing to see.
WorldView *preview_open_temple(Preview *preview);
WorldView *preview_open_dungeon(Preview *preview);
bool preview_lay_dungeon(Preview *preview, const Draft *draft, Cell cell, float seconds);
bool preview_lay_temple(Preview *preview, const Draft *draft, LevelCheck *check, Cell cell);
void preview_run_wires(Preview *preview, float seconds);
