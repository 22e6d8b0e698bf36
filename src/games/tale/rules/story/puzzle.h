// The temple's lock: four dials, each of which drags some of the others round with it.
#pragma once

#include "engine/core/random.h"
#include "engine/core/serial.h"

enum { PUZZLE_DIALS = 4, PUZZLE_QUARTERS = 4 };

typedef struct {
    int links[PUZZLE_DIALS];     // a bit for each dial that turns with this one, itself included
    int quarters[PUZZLE_DIALS];  // clockwise from noon
    int scrambled[PUZZLE_DIALS]; // what a reset goes back to
    int hint_dial;               // -1 while no hint is showing
    int hint_turn;               // 1 for clockwise, -1 for anticlockwise
} Puzzle;

// Never solved already, and always solvable.
Puzzle puzzle_scramble(Random *random);

// `turn` is in quarters, clockwise.
void puzzle_turn(Puzzle *puzzle, int dial, int turn);
void puzzle_reset(Puzzle *puzzle);
// Shows the next turn of the solution.
void puzzle_hint(Puzzle *puzzle);
bool puzzle_is_solved(const Puzzle *puzzle);
// Both as it stands and after a reset.
bool puzzle_is_solvable(const Puzzle *puzzle);

void puzzle_visit(Serial *serial, Puzzle *puzzle);
