// What there is to find on the island: landmarks, journal stones, herbs and the prowlers' lairs.
#pragma once

#include "games/tale/rules/island.h"

// Needs the terrain and the boat.
void island_lay_sites(Island *island, Vec3 boat);
// Needs the terrain and the beach.
void island_lay_cove(Island *island);
// The level distance to the edge of the nearest site, where nothing may grow.
float island_site_clearance(const Island *island, Vec3 point);
