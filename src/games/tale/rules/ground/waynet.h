// The net of waymarkers that the Minotaur walks, laid around what he guards.
#pragma once

#include "engine/core/maths.h"

enum { WAYNET_MAX = 128, WAYNET_LINKS = 6 };

typedef struct {
    Vec3 position; // at height 0
    int link_count;
    int links[WAYNET_LINKS];
} Waymarker;

enum { WAYNET_HOME = 0 }; // the waymarker at his post

typedef struct {
    int count;
    Waymarker markers[WAYNET_MAX];
    uint8_t next[WAYNET_MAX][WAYNET_MAX]; // [from][to]: the first hop of a shortest way
} Waynet;

// Whether the Minotaur has room to stand at `point`.
typedef bool WaynetHasRoom(const void *context, Vec3 point);

void waynet_build(Waynet *net, Vec3 home, Vec3 centre, WaynetHasRoom *has_room,
                  const void *context);

int waynet_nearest(const Waynet *net, Vec3 point);
// The level distance from a point to the nearest link.
float waynet_distance(const Waynet *net, Vec3 point);
