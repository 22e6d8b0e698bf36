// Sets a stage's story forward, as if Mark had played that far.
#pragma once

#include "support/tale_stage.h"

// Mark is in that level, at its first start, with nothing else changed.
void progress_to_level(Stage *stage, const char *name);
void progress_light_beacons(Stage *stage, const char *level);
// He has lit the island's beacons, and been through the temple's door.
void progress_open_temple(Stage *stage);
// And has the Balm. Unless he is still inside, the temple has gone.
void progress_take_balm(Stage *stage);

// Each has a bit for each page of the journal that has been read.
void progress_set_pages(Stage *stage, int pages);
int progress_pages(const TaleState *state, const TaleWorld *world);
// Of the temple's pages.
int progress_pages_left_inside(const Stage *stage);

// Mark dies, lies a while, and comes back whole at his checkpoint.
void progress_die_and_continue(Stage *stage);
