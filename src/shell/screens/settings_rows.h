// The rows of the settings screen: for a setting's value, and for an action's key or button.
#pragma once

#include "engine/store/settings.h"
#include "engine/ui/devices.h"

typedef struct {
    const char *name; // of the setting, and after "settings." of its texts
    float step;       // of a number; 0 for one that each step multiplies
    const char *unit; // the text that shows a number
} Row;

// True if the player has changed it. `drawn` is the quality in use, which Automatic shows.
bool settings_work_row(Ui *ui, Rect rect, Row row, Settings *settings, Quality drawn);
void settings_restore_row(Row row, Settings *settings);

typedef struct {
    bool on_pad;
    bool listening; // for the key that `action` is to have
    Action action;
    Rect row;
    float asked_at;
    bool has_clashed; // at the last binding, with `displaced`
    Action displaced;
} Binder;

// Before any widget, since it takes all the input while it listens. True if a key was bound.
bool binder_listen(Binder *binder, Ui *ui, Bindings *bindings);
// Every action, in two columns. True if a button was taken away.
bool binder_work(Binder *binder, Ui *ui, Rect room, Bindings *bindings);
// What to do next, or what the last clash led to.
Text binder_advice(const Binder *binder, Ui *ui, const Bindings *bindings);
