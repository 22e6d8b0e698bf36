// Ground in natural rock: one winding way, and a great chamber at its end.
#pragma once

#include "games/tale/rules/ground/place.h"

enum {
    CAVE_POINTS_X = 161,
    CAVE_POINTS_Z = 201,
    CAVE_MAX_CRYSTALS = 256,
    CAVE_MAX_CAVERNS = 6,
    CAVE_MAX_PILLARS = 6 + 4 * CAVE_MAX_CAVERNS,
    CAVE_MAX_CROSSINGS = 16,
    CAVE_MAX_BENDS = 96,
};
#define CAVE_CELL 1.0f
#define CAVERN_RADIUS 13.0f

#define CAVE_CHASM_DEPTH 9.0f
#define CAVE_LONGEST_JUMP 5.0f // of a chasm
#define CAVE_LOW_HEADROOM 1.45f

// What a crystal's colour tells the player.
enum { HUE_WAY, HUE_CHASM, HUE_LOW_PASSAGE, HUE_GULF, HUE_CAVERN, HUE_COUNT = HUE_CAVERN + 3 };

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
    float half_width; // well into the rock on both sides
} Crossing;

// A point of the way. Between two, the passage changes evenly from the one to the other.
typedef struct {
    Vec3 middle; // at the height of the floor
    float half_width, headroom;
    bool is_cavern; // a wide place with columns, which ends at the next bend
} Bend;

// By z, then x. Each cell is two triangles, parted from its +X corner to its +Z corner.
typedef float CaveField[CAVE_POINTS_Z][CAVE_POINTS_X];

typedef struct {
    // The plan.
    int seed;
    int bend_count, chasm_count, low_passage_count;
    Bend bends[CAVE_MAX_BENDS]; // from the start into the chamber
    Bend chamber;
    Crossing chasms[CAVE_MAX_CROSSINGS], low_passages[CAVE_MAX_CROSSINGS];

    // What is made from it.
    CaveField floor, ceiling; // rock is wherever the ceiling is at or below the floor
    CaveField room;           // the level distance to the foot of the wall; negative beyond it
    int crystal_count, pillar_count;
    Crystal crystals[CAVE_MAX_CRYSTALS];
    Pillar pillars[CAVE_MAX_PILLARS];
} Cave;

extern const GroundKind CAVE_GROUND;

// From its plan. False if the way is too long to be lit by CAVE_MAX_CRYSTALS.
bool cave_build(Cave *cave);

// These ignore the point's own height.
float cave_floor(const Cave *cave, Vec3 point);
float cave_ceiling(const Cave *cave, Vec3 point);
float cave_room(const Cave *cave, Vec3 point);
Vec3 cave_ground(const Cave *cave, Vec3 point);
bool cave_in_chamber(const Cave *cave, Vec3 point);
// The chasm whose lips the point is between, or NULL.
const Crossing *cave_chasm_at(const Cave *cave, Vec3 point);
// The bend of the cavern that the point is in, from its way in to its far end; or -1.
int cave_cavern_at(const Cave *cave, Vec3 point);
// The point of the way that is `distance` further on than the one nearest to `point`.
Vec3 cave_way_ahead(const Cave *cave, Vec3 point, float distance);

// Metres from the start of the way to its point nearest to `point`; and the level point so far on.
float cave_way_along(const Cave *cave, Vec3 point);
Vec3 cave_way_point(const Cave *cave, float along);

// A crossing's plan as a tall box, whose underside is `clearance` above the floor.
Solid crossing_solid(const Crossing *crossing, float clearance);
// The level point `distance` before a crossing's near end.
Vec3 crossing_approach(const Crossing *crossing, float distance);
