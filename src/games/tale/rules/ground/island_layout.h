// Sets things on an island whose terrain has been generated.
#pragma once

#include "games/tale/rules/ground/island.h"
#include "games/tale/rules/ground/waynet.h"

// All of it is borrowed.
typedef struct {
    Island *island;
    SolidSet *solids;
    Arena *arena;
} Layout;

// Each gives false if the island has no room for one more.
bool layout_add_prop(Layout layout, Prop prop, Solid solid);
bool layout_add_cove(Layout layout, Vec3 beach, int seed, bool has_cliffs);
// The same, but `error` is set instead if the building's solids cannot be read from `data`.
bool layout_add_building(Layout layout, const Data *data, Prop building, Error *error);

typedef struct {
    int logs, trees, rocks;
    int seed, forest_seed;
} Scatter;

// Over whatever ground is free, clear of the trails and of each net's links. Leaves in `scatter`
// the counts of those that did not fit.
void layout_scatter(Layout layout, Scatter *scatter, const Waynet *const *nets, int net_count);

// Columns of rock, evenly along a line.
typedef struct {
    Vec3 from, to; // the middles of the tops of the first and the last
    float radius;
    int count;
    bool is_rough; // some are wider and higher, and all are broken on top: a cliff, and not a way
} Crags;

// False if the island is full.
bool layout_add_crags(Layout layout, Crags crags);
