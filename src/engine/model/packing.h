// How a model's bytes are made small, without loss.
#pragma once

#include "engine/core/file.h"

// Rewrites a table in place, as one column of bytes after another, each byte less the one above it.
// Neighbouring vertices and frames differ little, so this leaves long runs for deflate.
void table_to_columns(uint8_t *table, size_t rows, size_t row_size);
void table_from_columns(uint8_t *table, size_t rows, size_t row_size);

// Each result lives in `arena`. Sizes must fit an int.
Bytes bytes_deflate(Arena *arena, Bytes plain);
// `data` is NULL unless the stream holds exactly `size` bytes. No more are ever written.
Bytes bytes_inflate(Arena *arena, Bytes stream, size_t size);
