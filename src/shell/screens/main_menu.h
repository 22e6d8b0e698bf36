// The rows that every game's main menu has.
#pragma once

#include "shell/shell.h"

// Zeroed at first.
typedef struct {
    bool has_looked;
    ShelfWatch watch;
    char newest_save[256]; // empty for none
} MainMenu;

// On a phone the rows flow in two columns, under the game's name or to its left. Gives the middle
// of the room that is left for the name; or `usual`, anywhere else.
Vec2 main_menu_open(Ui *ui, Vec2 usual);

// Each gives true once the screen has changed.
// Continue, if there is a save.
bool main_menu_first_rows(Shell *shell, MainMenu *main, Menu *menu);
// Your maps, and on to Quit; and the way back to the title. These come last.
bool main_menu_last_rows(Shell *shell, MainMenu *main, Menu *menu);

void main_menu_difficulty(Ui *ui, Profile *profile, Rect row);
