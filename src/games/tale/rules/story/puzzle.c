#include "games/tale/rules/story/puzzle.h"

#include <string.h>

void puzzle_turn(Puzzle *puzzle, int dial, int turn) {
    for (int i = 0; i < PUZZLE_DIALS; i++) {
        if (puzzle->links[dial] & 1 << i) {
            puzzle->quarters[i] = (puzzle->quarters[i] + turn + PUZZLE_QUARTERS) % PUZZLE_QUARTERS;
        }
    }
    puzzle->hint_dial = -1;
}

// The dials have a hidden order, and each drags only later ones. A player who sees this can set
// them one after another.
Puzzle puzzle_scramble(Random *random) {
    int order[PUZZLE_DIALS] = {0};
    for (int i = 0; i < PUZZLE_DIALS; i++) {
        int other = random_below(random, i + 1);
        order[i] = order[other];
        order[other] = i;
    }
    Puzzle puzzle = {0};
    for (int rank = 0; rank < PUZZLE_DIALS; rank++) {
        int *links = &puzzle.links[order[rank]];
        *links = 1 << order[rank];
        if (rank + 1 < PUZZLE_DIALS) {
            *links |= 1 << order[rank + 1];
        }
        if (rank + 2 < PUZZLE_DIALS && random_chance(random, 0.6f)) {
            *links |= 1 << order[rank + 2 + random_below(random, PUZZLE_DIALS - rank - 2)];
        }
    }
    for (int dial = 0; dial < PUZZLE_DIALS; dial++) {
        puzzle_turn(&puzzle, dial, 1 + random_below(random, PUZZLE_QUARTERS - 1));
    }
    memcpy(puzzle.scrambled, puzzle.quarters, sizeof puzzle.quarters);
    return puzzle;
}

void puzzle_reset(Puzzle *puzzle) {
    memcpy(puzzle->quarters, puzzle->scrambled, sizeof puzzle->quarters);
    puzzle->hint_dial = -1;
}

bool puzzle_is_solved(const Puzzle *puzzle) {
    bool solved = true;
    for (int i = 0; i < PUZZLE_DIALS; i++) {
        solved &= puzzle->quarters[i] == 0;
    }
    return solved;
}

static int turns_in(int plan, int dial) {
    return plan >> (2 * dial) & 3;
}

// Of the dials that a plan turns, one that none of the others drags: where reasoning would begin.
static int first_in(int plan, const Puzzle *puzzle) {
    int dragged = 0;
    int first = -1;
    for (int dial = 0; dial < PUZZLE_DIALS; dial++) {
        dragged |= turns_in(plan, dial) > 0 ? puzzle->links[dial] & ~(1 << dial) : 0;
    }
    for (int dial = 0; dial < PUZZLE_DIALS; dial++) {
        first = turns_in(plan, dial) > 0 && (first < 0 || dragged & 1 << first) ? dial : first;
    }
    return first;
}

// The order of turns does not matter, so there are only 256 plans, and one of them works.
void puzzle_hint(Puzzle *puzzle) {
    for (int plan = 1; plan < 1 << (2 * PUZZLE_DIALS); plan++) {
        Puzzle tried = *puzzle;
        for (int dial = 0; dial < PUZZLE_DIALS; dial++) {
            puzzle_turn(&tried, dial, turns_in(plan, dial));
        }
        if (puzzle_is_solved(&tried)) {
            puzzle->hint_dial = first_in(plan, puzzle);
            puzzle->hint_turn = turns_in(plan, puzzle->hint_dial) == PUZZLE_QUARTERS - 1 ? -1 : 1;
            return;
        }
    }
}

static bool has_solution(Puzzle puzzle) {
    puzzle.hint_dial = -1;
    puzzle_hint(&puzzle);
    return puzzle_is_solved(&puzzle) || puzzle.hint_dial >= 0;
}

bool puzzle_is_solvable(const Puzzle *puzzle) {
    Puzzle reset = *puzzle;
    puzzle_reset(&reset);
    return has_solution(*puzzle) && has_solution(reset);
}

void puzzle_visit(Serial *serial, Puzzle *puzzle) {
    for (int i = 0; i < PUZZLE_DIALS; i++) {
        serial_int(serial, &puzzle->links[i], 0, (1 << PUZZLE_DIALS) - 1);
        serial_int(serial, &puzzle->quarters[i], 0, PUZZLE_QUARTERS - 1);
        serial_int(serial, &puzzle->scrambled[i], 0, PUZZLE_QUARTERS - 1);
    }
    serial_int(serial, &puzzle->hint_dial, -1, PUZZLE_DIALS - 1);
    serial_int(serial, &puzzle->hint_turn, -1, 1);
}
