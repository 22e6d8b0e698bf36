// What each part of the view is handed while one frame of the world is drawn.
#pragma once

#include "engine/render/particles.h"
#include "engine/ui/comfort.h"
#include "games/tale/view/assets.h"
#include "games/tale/view/effects.h"

typedef struct {
    Renderer *renderer;
    const TaleWorld *world;
    const Assets *assets;
    const Effects *effects;
    const Camera *camera;
    SpritePen pen; // what it draws appears after everything solid
    float time;    // seconds, for whatever flickers or turns
    const Comfort *comfort;
} Drawing;
