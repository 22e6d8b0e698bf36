// What the app does because it may be a page in a browser. Only arrivals_take_files has anything to
// do on a desktop.
#pragma once

#include "shell/app.h"
#include "shell/page/link.h"

// Whether the data that the screens on the stack need has come. If not, this shows how it is
// getting on, in their place.
bool deliveries_are_in(App *app);

// These two go between frames, and may change the screen.
// Invites the player to the maze of a link that has been opened.
void arrivals_take_link(App *app);
// Shelves the saves and replays among dropped files, and opens the last. Gives the rest, which are
// left to the screen, in the same array.
Listing arrivals_take_files(App *app, Listing dropped);

// Hands the player a link; or says why the map has none.
void sharing_give_link(App *app, Link link);
void sharing_give_file(App *app, const char *path);
// The buttons that a page adds to the corner of the pause screen.
void sharing_work_corner(App *app);

// Stores whatever the player would lose if the page closed now.
void survival_keep_work(App *app);
// Between frames: false while nothing can be drawn. It then takes up where the player was.
bool survival_can_draw(App *app);
