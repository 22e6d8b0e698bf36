// Ground under the sky: a height field ringed by the sea, and the trees and buildings on it.
#pragma once

#include "engine/core/data.h"
#include "games/tale/rules/ground/place.h"
#include "games/tale/rules/ground/terrain.h"

typedef enum {
    PROP_PINE_A,
    PROP_PINE_B,
    PROP_PINE_C,
    PROP_ROCK_A,
    PROP_ROCK_B,
    PROP_LOG,
    PROP_TRUNK, // a slender one, for what is seen from very near
    PROP_CRAG,  // its `position` is the middle of its flat top, and its `scale` its radius
    PROP_ROUGH_CRAG,
    PROP_BOAT, // from here on, buildings: each has its solids in data/tale/NAME.solids
    PROP_CAVE,
    PROP_TEMPLE,
    PROP_STANDING_STONE,
    PROP_KIND_COUNT,
} PropKind;

// The names of their models.
extern const char *const PROP_NAMES[PROP_KIND_COUNT];

typedef struct {
    PropKind kind;
    Vec3 position;
    float yaw, scale;
    int device; // that takes it away; NO_DEVICE for none
    Vec3 door;  // the foot of a building's, if it has one
} Prop;

typedef struct {
    Vec3 position;
    bool is_brazier; // or else a lantern
    int device;      // its building's
} Fire;

// Ground within `radius` of a point, or of the line between two.
typedef struct {
    Vec3 from, to;
    float radius;
    bool is_trodden; // of a clearing: not even grass grows there
} Patch;

// Trees thin out toward it: there are none within its radius, and all of them beyond `outer`.
typedef struct {
    Patch patch;
    float outer;
    bool eases;
} Glade;

// Boulders shut it in, and the one way out runs north, with a log to jump and one to duck under.
typedef struct {
    bool exists;
    bool has_cliffs; // in place of boulders, which can be climbed
    Vec3 beach, hurdle, lintel;
} Cove;

enum {
    ISLAND_MAX_PROPS = 2048,
    ISLAND_MAX_FIRES = 8,
    ISLAND_MAX_CLEARINGS = 512,
    ISLAND_MAX_GLADES = 16,
};
#define COVE_RADIUS 17.0f

typedef struct {
    Terrain terrain;
    Cove cove;
    int prop_count, fire_count, clearing_count, glade_count;
    Prop props[ISLAND_MAX_PROPS];
    Fire fires[ISLAND_MAX_FIRES];
    Patch clearings[ISLAND_MAX_CLEARINGS]; // where nothing is scattered
    Glade glades[ISLAND_MAX_GLADES];
} Island;

extern const GroundKind ISLAND_GROUND;

// The top of the highest crag at a point of the ground, or else that point.
Vec3 island_top(const Island *island, Vec3 ground);

static inline bool prop_is_tree(PropKind kind) {
    return kind <= PROP_PINE_C;
}

static inline bool prop_is_crag(PropKind kind) {
    return kind == PROP_CRAG || kind == PROP_ROUGH_CRAG;
}

// A point given in the prop's own axes.
static inline Vec3 prop_point(const Prop *prop, Vec3 offset) {
    return vec3_add(prop->position, vec3_turned(offset, prop->yaw));
}
