// Changes to a level's things. Each rewrites only the words that it must, joins the draft's open
// step, and leaves stale whatever was taken from its outline. A thing is known by its index there.
#pragma once

#include "editor/draft.h"

// A move, a flip or a turn of the plan: a place goes to `across` times its x, and `down` times its
// y, and `shift`.
typedef struct {
    Cell across, down, shift;
} Motion;

#define MOTION_BY(shift) ((Motion){{1, 0}, {0, 1}, (shift)})

Vec2 motion_point(Motion motion, Vec2 point);
Cell motion_cell(Motion motion, Cell cell);
int motion_side(Motion motion, int side);
Motion motion_then(Motion first, Motion second);
void thing_patch_motion(Patches *patches, const Thing *thing, Motion motion);

static inline const Thing *draft_thing(const Draft *draft, int index) {
    return &draft_outline(draft)->things[index];
}

// Whether it stands in the area, or was put there on the plan.
bool thing_is_within(const Thing *thing, Area area);

// As thing_patch and thing_patch_clauses.
void things_set(Draft *draft, int index, const char *key, const char *value);
void things_set_clauses(Draft *draft, int index, const char *key, Clauses clauses);
// Its second word, and no mention of that elsewhere.
void things_set_second_word(Draft *draft, int index, const char *word);
void things_set_tail(Draft *draft, int index, Text tail);
// False if the name is taken, or is no name. Wires follow it.
bool things_rename(Draft *draft, int index, Text name);
// Changes places with the goal or hint before it (-1) or after it (1). Gives its new index.
int things_reorder(Draft *draft, int index, int way);

void things_move(Draft *draft, int index, Vec2 by);
void things_move_anchor(Draft *draft, int index, int anchor, Vec2 to);
// A quarter clockwise, or left to right, where it stands.
void things_turn(Draft *draft, int index, bool flips);

// Adds whole lines, before a thing or with NO_THING at the end. Gives the first one's index.
int things_insert(Draft *draft, Text lines, int before);
// What cannot do without it goes too, such as a goal about it, and its wires are cut.
void things_delete(Draft *draft, int index);
// The same for each that is marked; and, from thing `first_new` on, for names that nothing has.
void things_delete_marked(Draft *draft, bool *marked, int first_new);

// The setting that a wire to it goes into; NULL if it takes none.
const char *thing_input(const Thing *thing);
// Adds a name to a condition, with `and`. False if it is there already.
bool things_add_clause(Draft *draft, int index, const char *key, Text name);
// False if no wire can lead that way.
bool things_wire(Draft *draft, int from, int to);

void things_set_relief(Draft *draft, Relief wanted);
// As draft_resize, for a level too.
void things_resize(Draft *draft, Cell size, Cell shift);
