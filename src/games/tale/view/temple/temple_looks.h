// What tells one part of a temple from another: a look for each wing, and furniture for each room.
// Unless a level lays out its looks, both come from the map, so a player's temple has them too.
#pragma once

#include "games/tale/rules/ground/temple.h"
#include "games/tale/view/assets.h"

typedef enum {
    FABRIC_UPPER_WALL,
    FABRIC_LOWER_WALL,
    FABRIC_CARVING,
    FABRIC_FLOOR,
    FABRIC_EARTH,
    FABRIC_ICE,
    FABRIC_ROCK,
    FABRIC_CEILING,
    FABRIC_MOSS,
    FABRIC_COUNT,
} Fabric;

typedef struct {
    Vec3 light;     // of its moss, and of the air in its rooms
    Vec3 band;      // tints the lower band of brick
    Fabric floor;   // of its rooms; passages are all granite
    ShapeId litter; // lies about on its floors
    ShapeId furniture[3];
    ShapeId fringe; // round the moss on the floor, and low enough to walk through
    float fringe_scale;
} TempleLook;

Vec3 temple_look_light(LookId look);

// These are for an open cell.
const TempleLook *temple_look(const Temple *temple, Cell cell);
// Whether the level dresses and lights it by itself, so that no moss grows and nothing stands
// there.
bool temple_is_bare(const Temple *temple, Cell cell);
// What stands against the wall on that side; SHAPE_COUNT for nothing.
ShapeId temple_furniture(const Temple *temple, Cell cell, int side);
