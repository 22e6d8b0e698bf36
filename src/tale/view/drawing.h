// What each part of the view is handed while one frame of the world is drawn.
#pragma once

#include "render/particles.h"
#include "tale/view/assets.h"
#include "tale/view/effects.h"
#include "ui/comfort.h"

typedef struct {
    Renderer *renderer;
    const World *world;
    const Assets *assets;
    const Effects *effects;
    const Camera *camera;
    SpritePen pen; // what it draws appears after everything solid
    float time;    // seconds, for whatever flickers or turns
    const Comfort *comfort;
} Drawing;
