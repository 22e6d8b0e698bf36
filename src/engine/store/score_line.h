// A score as a line of the file.
#pragma once

#include "engine/store/scores.h"

// With its newline.
void score_write_line(Buffer *text, const Score *score);
bool score_read_line(Score *score, Text line);
