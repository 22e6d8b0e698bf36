// What each part of the view is handed while one frame of the world is drawn.
#pragma once

#include "engine/render/mesh.h"
#include "engine/render/particles.h"
#include "engine/ui/comfort.h"
#include "games/tale/view/assets.h"
#include "games/tale/view/effects.h"
#include "games/tale/view/moment.h"

typedef struct Drawing Drawing;

// How one kind of ground is drawn. `own` is what `open` gave, and lasts as long as its arena.
typedef struct {
    void *(*open)(Arena *arena, const Level *level, const Assets *assets);
    // Comes before the others in each frame.
    Atmosphere (*begin)(void *own, const Drawing *drawing);
    // Whether something there could be seen in this frame.
    bool (*shows)(const void *own, const Drawing *drawing, Vec3 point);
    // The light on a figure there, as its tint.
    Vec3 (*tint)(const Drawing *drawing, Vec3 point);
    // Ends with what can be seen through, so anything else that is solid comes first.
    void (*draw)(void *own, const Drawing *drawing);
    // Drops what it has built from the level, which has changed. May be NULL.
    void (*forget)(void *own);
} GroundView;

struct Drawing {
    Renderer *renderer;
    const TaleWorld *world;
    const Level *level;
    const Moment *moment;
    const TaleState *state; // the moment's
    const Assets *assets;
    const Effects *effects;
    const Camera *camera;
    SpritePen pen; // what it draws appears after everything solid
    float time;    // seconds, for whatever flickers or turns
    const Comfort *comfort;
    const GroundView *ground;
    void *ground_own;
    Mesh *blocks; // of stone, to which devices add; NULL in a level with none
};

static inline bool drawing_shows(const Drawing *drawing, Vec3 point) {
    return drawing->ground->shows(drawing->ground_own, drawing, point);
}

// On something a metre tall that stands there.
static inline Vec3 drawing_tint(const Drawing *drawing, Vec3 foot) {
    return drawing->ground->tint(drawing, vec3_raised(foot, 1));
}

// Pale stone gives back far more of a lamp's light than grass does.
static inline bool drawing_is_outdoors(const Drawing *drawing) {
    return drawing->level->island != NULL;
}

static inline DeviceState drawing_device(const Drawing *drawing, const Device *device) {
    return device_state(drawing->state, drawing->world, device);
}
