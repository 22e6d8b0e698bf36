// What the hero and the monsters are seen to do. A model that has no clip for an act mimes it, by
// bobbing and leaning as a whole, so any model can play any part.
#pragma once

#include "engine/model/model.h"

typedef enum {
    ACT_NONE,
    ACT_IDLE,
    ACT_WALK,
    ACT_RUN,
    ACT_FLEE,
    ACT_HURT,
    ACT_CHEER,
    ACT_DEFEAT,
    ACT_DIE,
    ACT_TIED,
    ACT_HOP,
    ACT_COUNT,
} Act;

enum { MIME_SECONDS = 2 }; // after which a mime that loops is where it began

// All zero for a figure that stands as it was made.
typedef struct {
    float rise;       // metres
    float lean, roll; // radians, forward and aside
    float stretch;    // a share of its height
} Mime;

// By its clip's name; ACT_NONE if there is none.
Act act_named(const char *name);
bool act_loops(Act act);
// The act's own clip, another gait for a gait, or else "idle"; -1 if the model has none of these.
int act_clip(const Model *model, Act act);
// `time` seconds into the act. Zero where the model has a clip that shows it.
Mime act_mime(const Model *model, Act act, float time);

Mime mime_between(Mime from, Mime to, float share);
Mat4 mime_apply(Mime mime, Mat4 placed);
