// Arithmetic coding of bits, by odds that are learnt on the way. As with a Serial, one description
// of the data serves to write it and to read it back.
#pragma once

#include "engine/core/file.h"

// How often a bit has been 0 and 1 in one context. Zeroed, the odds are even.
typedef struct {
    uint16_t seen[2];
} Odds;

typedef struct {
    Buffer *written; // NULL while reading
    Bytes unread;    // zeros follow them
    uint32_t low, high, code;
} RangeCoder;

RangeCoder range_coder_writing(Buffer *stream);
// Borrows `stream`, which may hold anything.
RangeCoder range_coder_reading(Bytes stream);
// Ends a written stream.
void range_coder_finish(RangeCoder *coder);

// Each writes the value that it is given, or reads one, and gives it back.
bool range_coder_bit(RangeCoder *coder, Odds *odds, bool bit);
// The lowest `count` bits, each by the odds that follow those above it. `tree` has 2^count odds.
uint32_t range_coder_bits(RangeCoder *coder, Odds *tree, int count, uint32_t bits);
