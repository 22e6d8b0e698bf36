// A row for each setting that the chosen thing's kind takes, and for each name in its wires.
#pragma once

#include "editor/screens/editor.h"

// The caller fills in the first four.
typedef struct {
    Editor *editor;
    const Thing *thing;
    Rect area;
    int first;       // that is shown
    int count, room; // how many there are, and how many fit
    Patches patches;
} SettingRows;

// Whatever is changed is committed, and `thing` is then stale.
void setting_rows_work(SettingRows *rows);

// A goal's verbs, up to a NULL.
extern const char *const GOAL_VERBS[];
