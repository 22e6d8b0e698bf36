// The cave: one winding way through natural rock, and the great chamber at its end.
#pragma once

#include "games/tale/rules/place.h"

enum {
    CAVE_POINTS_X = 161,
    CAVE_POINTS_Z = 201,
    CAVE_MAX_CRYSTALS = 192,
    CAVE_MAX_PILLARS = 8,
    CAVE_MAX_MOSS = 8,
    CAVERN_COLUMNS = 4,
    CAVE_MAX_CRITTERS = 128,
    CAVE_MAX_CROSSINGS = 8,
    CAVE_MAX_BENDS = 56,
};
#define CAVE_CELL 1.0f
#define CAVERN_RADIUS 13.0f
#define CAVE_MOSS_RADIUS 1.3f
#define CAVE_CHASM_DEPTH 9.0f
#define CAVE_LOW_HEADROOM 1.45f

// What a crystal's colour tells the player.
enum { HUE_WAY, HUE_CHASM, HUE_LOW_PASSAGE, HUE_CAVERN, HUE_COUNT = HUE_CAVERN + CAVE_BEACONS };

typedef struct {
    Vec3 position;
    float yaw, scale;
    int hue;
} Crystal;

typedef struct {
    Vec3 base;
    float radius, height;
} Pillar;

// A chasm or a low passage. It lies square across the way, from wall to wall.
typedef struct {
    Vec3 middle; // level with the floor at both its ends
    Vec3 onward; // along X or Z
    float length;
} Crossing;

// A wide place on the way. A barrier shuts its far end until its beacon burns.
typedef struct {
    int bend; // its middle; the barrier stands on the next
    Vec3 beacon, gate;
    Pillar columns[CAVERN_COLUMNS];
} Cavern;

// By z, then x. Each cell is two triangles, parted from its +X corner to its +Z corner.
typedef float CaveField[CAVE_POINTS_Z][CAVE_POINTS_X];

typedef struct {
    CaveField floor, ceiling; // rock is wherever the ceiling is at or below the floor
    CaveField room;           // the level distance to the foot of the wall; negative beyond it
    Vec3 start;               // Mark faces +Z there
    Vec3 threshold;           // the checkpoint before the chamber; he faces +Z there too
    Vec3 chamber;             // the middle of its floor
    float chamber_radius;
    Vec3 lair;  // where the second form waits
    Vec3 altar; // the foot of the treasure's plinth
    int bend_count, chasm_count, low_passage_count;
    Vec3 bends[CAVE_MAX_BENDS]; // the middle of the way, from the start into the chamber
    Crossing chasms[CAVE_MAX_CROSSINGS], low_passages[CAVE_MAX_CROSSINGS];
    int crystal_count, pillar_count, moss_count, critter_count;
    Crystal crystals[CAVE_MAX_CRYSTALS];
    Pillar pillars[CAVE_MAX_PILLARS];
    Vec3 moss[CAVE_MAX_MOSS];
    Cavern caverns[CAVE_BEACONS];
    Post critters[CAVE_MAX_CRITTERS];
} Cave;

// Always builds the same cave.
void cave_build(Cave *cave);
// A part of that, once the rock and its caverns are there.
void cave_post_critters(Cave *cave);
Place cave_place(const Cave *cave, int features);

// These ignore the point's own height.
float cave_floor(const Cave *cave, Vec3 point);
float cave_ceiling(const Cave *cave, Vec3 point);
float cave_room(const Cave *cave, Vec3 point);
Vec3 cave_ground(const Cave *cave, Vec3 point);
bool cave_in_chamber(const Cave *cave, Vec3 point);
// The chasm whose lips the point is between, or NULL.
const Crossing *cave_chasm_at(const Cave *cave, Vec3 point);
// The index of the cavern that the point is in, from its way in to its barrier; or -1.
int cave_cavern_at(const Cave *cave, Vec3 point);
// The point of the way that is `distance` further on than the one nearest to `point`.
Vec3 cave_way_ahead(const Cave *cave, Vec3 point, float distance);

// A crossing's plan as a tall box, whose underside is `clearance` above the floor.
Solid crossing_solid(const Crossing *crossing, float clearance);
// The level point `distance` before a crossing's near end.
Vec3 crossing_approach(const Crossing *crossing, float distance);
