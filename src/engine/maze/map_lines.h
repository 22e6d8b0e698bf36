// The lines of a map: telling rows from the rest, and taking them apart into cells.
#pragma once

#include "engine/core/text.h"
#include "engine/maze/grid.h"

typedef enum { NOTATION_TEMPLE, NOTATION_NUMBERS, NOTATION_LAY, NOTATION_COUNT } Notation;

// A temple's code is its symbol's place in this list, and a .lay's likewise. A number is its own.
#define MAP_TEMPLE_SYMBOLS "-=X *TM!+?"
#define MAP_LAY_SYMBOLS "% .OPG1234"
enum { MAP_FIRST_GATE = 25 }; // the number of the gate to the north; the other sides follow

// A spreadsheet writes an empty row as its separators.
bool map_line_is_blank(Text line);
// A damaged row still counts as a row, so that it is reported and not taken for a title.
bool map_line_is_row(Text line, Notation notation);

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
