// A fig is a tree that holds up a roof. A leaf unfurls in a peeper's stare, and bears weight until
// a little after that has passed: it is `on` while it does, and `busy` while it is lit.
#pragma once

#include "games/tale/rules/devices/device.h"

extern const DeviceKind FIG, LEAF;

// A leaf's `time` is below this while it is opening or closing.
#define LEAF_FURL_SECONDS 0.4f

// The middle of its upper side.
Vec3 leaf_top(const Device *leaf);
