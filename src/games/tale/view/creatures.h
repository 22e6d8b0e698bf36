// The Minotaur, the critters and what they throw.
#pragma once

#include "games/tale/view/drawing.h"
#include "games/tale/view/view.h"

// Where they are at a moment between two ticks.
Minotaur creatures_minotaur_at(const Moment *moment);
Critter creatures_critter_at(const Moment *moment, int index);

Prowler creatures_prowler_at(const Moment *moment, int index);

void creatures_add_lamps(Atmosphere *atmosphere, const Drawing *drawing, const Minotaur *minotaur);
void creatures_add_missile_lamps(Atmosphere *atmosphere, const Drawing *drawing,
                                 const Moment *moment);

// His body is solid; his shadow, eyes and fire come after the sky.
void creatures_draw_minotaur(const Drawing *drawing, const Minotaur *minotaur);
void creatures_draw_minotaur_glow(const Drawing *drawing, const Minotaur *minotaur);
void creatures_draw_prowlers(const Drawing *drawing, const Moment *moment);
void creatures_draw_prowler_glows(const Drawing *drawing, const Moment *moment);
// False while it is buried, and once its body has sunk or burst.
bool creatures_critter_shows(const Critter *critter, bool bursts);
void creatures_draw_critter(const Drawing *drawing, const Critter *critter, Vec3 tint);
void creatures_draw_missiles(const Drawing *drawing, const Moment *moment);

// Rings on the canvas, over the spheres that take hits.
void creatures_outline_spheres(Canvas *canvas, const Camera *camera, const Rig *rig,
                               const Animator *animator, Mat4 placed);
