// The dig of the prologue: a level floor of sand, roped off, with a painted wall along its north
// side. It is always the same, and art/models/dig.py builds what is seen of it.
#pragma once

#include "games/tale/rules/ground/place.h"

// Its edges, in metres.
#define DIG_WEST (-9.0f)
#define DIG_EAST 10.0f
#define DIG_NORTH (-5.6f)
#define DIG_SOUTH 9.0f

#define DIG_TENT v3(5.2f, 0, 4.2f)
#define DIG_FIRE v3(1.2f, 0, 3.6f)

// It needs no shape.
extern const GroundKind DIG_GROUND;

// Its columns, crates, tent and fire. False if there is no room for them.
bool dig_add_solids(SolidSet *solids, Arena *arena);
