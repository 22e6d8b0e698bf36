// A temple that has begun to melt: its ceilings sag like wax, and run down the walls.
#pragma once

#include "games/tale/view/drawing.h"

typedef struct {
    const Temple *temple;
    float share; // from 0, for sound stone, to 1
    float time;
} Melting;

Melting melting_now(const Drawing *drawing);
// Each moves by where it is alone, so panels that met still meet. Floors keep still.
void melting_bend(const Melting *melting, Vertex *vertices, int count);
void melting_draw_drips(const Melting *melting, const Drawing *drawing, Cell cell);
