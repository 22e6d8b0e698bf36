// Where the temple's moss grows, and the light that it and the Balm give.
#pragma once

#include "games/tale/rules/ground/temple.h"

typedef struct {
    Vec3 centre; // on the wall or floor
    Vec3 colour; // of its light
    float radius;
    int variety; // a cell of textures/moss.png
} Moss;

// Whether moss grows on that side of an open cell. The same map always grows the same moss.
bool temple_moss(const Temple *temple, Cell cell, int side, Moss *moss);
// The same for its floor, in a room.
bool temple_floor_moss(const Temple *temple, Cell cell, Moss *moss);

Vec3 temple_glow_colour(const TempleGlow *glow);

typedef struct {
    Vec3 position, colour;
    float reach;
} Glow;

enum { TEMPLE_GLOWS = 96 };

// The lights that can reach one cell.
typedef struct {
    const Temple *temple;
    int count;
    Glow glows[TEMPLE_GLOWS];
} CellLights;

void temple_find_lights(CellLights *lights, const Temple *temple, Cell cell, bool balm_is_there);
// Linear light. A zero normal takes light from all sides.
Vec3 temple_light_at(const CellLights *lights, Vec3 point, Vec3 normal);
