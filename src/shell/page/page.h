// What the app does because it may be a page in a browser. Only arrivals_take_files has anything to
// do on a desktop.
#pragma once

#include "shell/app.h"
#include "shell/own_maps.h"
#include "shell/page/link.h"

// Whether the data that the screens on the stack need has come. If not, this shows how it is
// getting on, in their place.
bool deliveries_are_in(App *app);

// These two go between frames, and may change the screen.
// Invites the player to the maze of a link that has been opened.
void arrivals_take_link(App *app);
// Merges the backups among dropped files, shelves the saves and replays, and opens the last. Gives
// the rest, which are left to the screen, in the same array.
// Maps that come with those join the player's own.
Listing arrivals_take_files(App *app, Listing dropped);

void sharing_give_file(App *app, const char *path);
// These ask first if a map cannot be won. This one hands over a download called `name`, or a link
// if that is NULL.
void sharing_give_map(App *app, Text map, const char *name);
void sharing_give_map_file(App *app, const char *path, bool as_link);
// A download for each of the maps that follow it in its list.
void sharing_give_pack(App *app, const OwnMap *pack);
// The buttons that a page adds to the corner of the pause screen.
void sharing_work_corner(App *app);

// Stores whatever the player would lose if the page closed now.
void survival_keep_work(App *app);
// Between frames: false while nothing can be drawn. It then takes up where the player was.
bool survival_can_draw(App *app);
