// A row of bits, from the lowest of the first byte.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// In bytes.
static inline size_t bits_size(int count) {
    return ((size_t)count + 7) / 8;
}

static inline bool bits_get(const uint8_t *bits, int index) {
    return bits[index / 8] & (1 << (index % 8));
}

static inline void bits_set(uint8_t *bits, int index, bool on) {
    int mask = 1 << (index % 8);
    bits[index / 8] = (uint8_t)(on ? bits[index / 8] | mask : bits[index / 8] & ~mask);
}
