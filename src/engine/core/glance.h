// The hash of SERIAL_GLANCE. Replays hold it, so it cannot change.
#pragma once

#include <stdint.h>

// The hash after one more value: a bool as 0 or 1, and any other by its bits.
static inline uint64_t glance_at(uint64_t hash, uint64_t value) {
    uint64_t mixed = (hash + value + 1) * 0x9E3779B97F4A7C15u;
    return mixed ^ mixed >> 32;
}
