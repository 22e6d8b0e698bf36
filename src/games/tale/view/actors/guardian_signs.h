// What shows of the Minotaur beyond his body: his ward, his blood, the treasure and the thread.
#pragma once

#include "games/tale/view/actors/actor_view.h"

// Among the solids. `shade` is 1 in the open, and 0 once he is lost in the dark.
void guardian_draw_treasure(const Drawing *drawing, const Actor *actor, float shade);

// Each of the rest comes after everything solid.
void guardian_draw_treasure_glow(const Drawing *drawing, const Actor *actor, float shade);
void guardian_draw_ward(const Drawing *drawing, const Actor *actor);
// An echo's, wound round him; the bird's, as it raises him; or his own, in his fists and to his
// echo.
void guardian_draw_thread(const Drawing *drawing, const Actor *actor);
// On the floor, as far as a fugitive has come.
void guardian_draw_blood(const Drawing *drawing, const Actor *fugitive);
