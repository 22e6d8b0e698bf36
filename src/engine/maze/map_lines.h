// The inside of map_text: telling a map's lines apart, and taking rows apart into cells.
#pragma once

#include "engine/maze/map_text.h"

// A spreadsheet writes an empty row as its separators.
bool map_line_is_blank(Text line);
// A damaged row still counts as a row, so that it is reported and not taken for a title.
bool map_line_is_row(Text line, Notation notation);
bool map_line_is_entry(Entry *entry, Text line);
// Without the quotes and trailing separators that a spreadsheet puts around text.
Text map_line_unpadded(Text line);

// Steps through the cells of one row.
typedef struct {
    Notation notation;
    Text rest;
    char separator; // of numbers; a space if they have no other
    bool expects_cell;
    int next_column;
    Text cell;  // as it is spelt; empty for an empty one
    int column; // of that cell, from 1
} RowCursor;

RowCursor row_begin(Text row, Notation notation);
bool row_next(RowCursor *cursor);

// The code of the cursor's cell; or -1, with what is wrong in `complaint`.
int row_code(const RowCursor *cursor, Error *complaint);
