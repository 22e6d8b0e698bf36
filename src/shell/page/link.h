// What follows the # of an address that invites a friend to a maze: endless=SEED, rush=SEED or
// map=LETTERS, which &proof=LETTERS may follow.
#pragma once

#include "engine/core/text.h"
#include "engine/platform/host.h"

enum { LINK_LONGEST_MAP = UINT16_MAX }; // bytes

typedef struct {
    Text map;      // empty for an endless run, or a Rush
    uint64_t seed; // of that run
    bool is_rush;
} Link;

// False if the map, with its proof, is too large for one.
bool link_write(char text[HOST_LINK_SIZE], Link link);
// `text` may be anything. The map lives in `arena`, and has not been checked as a map.
bool link_read(Link *link, Arena *arena, const char *text);
