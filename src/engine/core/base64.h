// Bytes as letters that any text file or address can hold: base64url, without padding.
#pragma once

#include "engine/core/text.h"

void base64_write(Buffer *text, Bytes bytes);
// The letters that `text` begins with.
Text base64_span(Text text);
// Reads those. The result lives in `arena`.
Bytes base64_read(Arena *arena, Text text);
