// The bot's plans for the lasso: a rectangle to run round, when that is quicker than walking from
// coin to coin.
#pragma once

#include "games/dungeon/rules/state.h"

// A way round, as seen on the minimap. The two are each other's negatives.
typedef enum { SPIN_ANTICLOCKWISE = -1, SPIN_NONE, SPIN_CLOCKWISE } Spin;

typedef struct {
    Cell low, high; // its corners, both on the rim
    Spin only;      // the way that gates allow; SPIN_NONE for either
} Circuit;

typedef struct {
    bool is_running; // the circuit
    Circuit circuit;
    int patience; // cells left before it gives the circuit up, or looks for one again
    int lassoed;  // the state's count when it last looked
    Cell last_cell;
    struct Survey *survey;
} Roper;

// Its memory lives in `arena`.
Roper roper_new(Arena *arena);
// It will look for a circuit afresh.
void roper_forget(Roper *roper);
// Takes up a circuit, keeps to it or drops it. True if that has changed.
bool roper_follow(Roper *roper, const DungeonState *state, const DungeonWorld *world,
                  const Hero *hero);

// Cells.
int circuit_length(const Circuit *circuit);
bool circuit_covers(const Circuit *circuit, Cell cell);
bool circuit_has_on_rim(const Circuit *circuit, Cell cell);
// The side on which the rim goes on from one of its cells.
int circuit_side(const Circuit *circuit, Cell cell, Spin spin);
// Cells between one and the rim: above 0 outside it, and below 0 inside.
int circuit_gap(const Circuit *circuit, Cell cell);
// How far clockwise a step takes him, as seen from the rim; 0 if he is not near it.
int circuit_progress(const Circuit *circuit, Cell from, Cell to);
// That a lap would catch, and that he would not tread on.
int circuit_coins(const Circuit *circuit, const DungeonState *state, const DungeonWorld *world);
// The way round that a hero has begun to go, or must; SPIN_NONE if he may choose.
Spin circuit_spin_begun(const Circuit *circuit, const Hero *hero);
