// Pulau Ubin: its ground, and everything that stands on it.
#pragma once

#include "engine/core/arena.h"
#include "engine/core/data.h"
#include "engine/core/error.h"
#include "games/tale/rules/place.h"
#include "games/tale/rules/terrain.h"
#include "games/tale/rules/waynet.h"

typedef enum {
    PROP_PINE_A,
    PROP_PINE_B,
    PROP_PINE_C,
    PROP_ROCK_A,
    PROP_ROCK_B,
    PROP_LOG,
    PROP_BOAT,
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
} Prop;

typedef struct {
    Vec3 position;
    int feature; // the FEATURE_ bit that it goes out with, or 0
} Fire;

typedef enum {
    LANDMARK_BOAT,
    LANDMARK_STONES,
    LANDMARK_LAKE,
    LANDMARK_RIDGE,
    LANDMARK_COUNT
} Landmark;

// Where something stands, and the way that it faces.
typedef struct {
    Vec3 position;
    float yaw;
} Site;

// Where one prowler rests.
typedef struct {
    Site site;
    int pack;
    Wave wave;
} Lair;

// For measuring what more trees would cost.
#ifndef CLEW_TREE_TIMES
#define CLEW_TREE_TIMES 1
#endif

enum {
    ISLAND_STONES = 4, // of the journal
    ISLAND_MAX_HERBS = 24,
    ISLAND_MAX_LAIRS = 40,
    ISLAND_TREES = 950 * CLEW_TREE_TIMES,
    ISLAND_MAX_PROPS = ISLAND_TREES + 586,
    ISLAND_MAX_SOLIDS = ISLAND_MAX_PROPS + 256,
    ISLAND_MAX_FIRES = 8,
    ISLAND_BUCKETS = 48, // along each side
    ISLAND_BUCKET_SOLIDS = 47,
};
#define ISLAND_LANDING_YAW (PI + 0.55f) // toward the boat, so that he must look for the way
#define ISLAND_COVE_RADIUS 36.0f
#define ISLAND_BARRIER_RADIUS 3.2f
#define ISLAND_BARRIER_HEIGHT 5.2f

// The solids that a body anywhere in one square of the island might touch.
typedef struct {
    uint16_t count;
    uint16_t solids[ISLAND_BUCKET_SOLIDS];
} Bucket;

typedef struct {
    Terrain terrain;
    Waynet waynet;
    Vec3 beach;                     // where Mark lands
    Vec3 treasure;                  // the foot of its plinth
    Vec3 cave_mouth;                // the foot of the way in, behind the plinth
    Vec3 temple_door;               // the foot of the door
    Vec3 temple_front;              // the ground before the steps
    float temple_yaw;               // the way that the door faces
    Vec3 landmarks[LANDMARK_COUNT]; // on the ground in the middle of each
    float lake_radius;              // of the ice, which is level with its landmark
    Vec3 hurdle, lintel;            // the logs across the way from the cove: to jump, to duck
    Vec3 beacons[ISLAND_BEACONS];
    Site stones[ISLAND_STONES];
    int herb_count, lair_count;
    Vec3 herbs[ISLAND_MAX_HERBS];
    Lair lairs[ISLAND_MAX_LAIRS];
    int prop_count, solid_count, fire_count;
    Prop props[ISLAND_MAX_PROPS];
    Solid solids[ISLAND_MAX_SOLIDS];
    Fire fires[ISLAND_MAX_FIRES];
    Bucket buckets[ISLAND_BUCKETS][ISLAND_BUCKETS];
} Island;

static inline bool prop_is_tree(PropKind kind) {
    return kind <= PROP_PINE_C;
}

// Always builds the same island. Reads the buildings' solids from `data`/tale.
bool island_build(Island *island, const Data *data, Error *error);

// False if there is no room for it in the island's tables.
bool island_add_solid(Island *island, Solid solid);
// The level distance to the nearest solid's side, good up to ISLAND_NEAR.
float island_clearance(const Island *island, Vec3 point);
#define ISLAND_NEAR 2.6f

Place island_place(const Island *island, int features);
