// Rows of whole numbers, each stored as its difference from the row before. Inputs, track samples
// and snapshots all change little from one to the next, and all go through here.
#pragma once

#include "engine/core/buffer.h"

#include <stdbool.h>

// Appends what turns `row` into `next`, and turns it.
void deltas_write(Buffer *stream, int32_t *row, const int32_t *next, int count);

// Applies the changes at `offset` to `row`, and moves past them. False if the stream is cut short
// or reaches past the row. A NULL row is only checked.
bool deltas_read(const Buffer *stream, size_t *offset, int32_t *row, int count);
