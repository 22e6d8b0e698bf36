// What the pointer does to a temple's things: it places, chooses, drags, wires and removes them.
// Like any gesture, one of these ends with toolbox_let_go, or is given up with toolbox_cancel.
#pragma once

#include "editor/toolbox.h"

// The pointer, in a Thing's units.
typedef struct {
    Vec2 at;
    float reach;  // the radius of a thing's badge
    bool is_fine; // things go to tenths of a cell, and not to whole ones
    bool erases;
    bool copies; // and a new thing goes down even where there is another
} Hand;

// The kind that a press would place; NULL if it would not place one.
const Form *arranging_form(const Toolbox *toolbox, const Draft *draft);
// Where a new wire is pulled from the chosen thing.
Vec2 arranging_socket(const Thing *thing, float reach);

// False if the tool in hand is not for things, and the press is toolbox_press's.
bool arranging_press(Toolbox *toolbox, Draft *draft, Hand hand);
void arranging_move(Toolbox *toolbox, Draft *draft, Hand hand);
// Before toolbox_let_go. Gives the key of the words that say why nothing came of it, or NULL.
const char *arranging_end(Toolbox *toolbox, Draft *draft, Hand hand);
