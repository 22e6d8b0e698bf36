// People who act out the story in a level: a figure, and the cues that it follows in order.
#pragma once

#include "games/tale/rules/devices/device.h"

typedef enum { PERSON_IVY, PERSON_AH_BENG, PERSON_COUNT } Person;

// A figure's `part`, or a cue's. A figure is its own first cue.
typedef struct Part {
    Person person;
    bool is_thread;
    const Source *creature; // where whose body lies a figure begins; NULL if it has a place
    const Device *previous; // where it comes from; NULL for the figure itself
    const Device *next;     // NULL for the last cue
    const char *clip;       // that it plays once it is there
    bool plays_once, has_facing;
    bool watches; // it turns to face Mark
    float pace;   // metres a second
} Part;

typedef struct {
    const Device *cue; // the last that has begun, or else the figure
    Vec3 feet;
    float walked; // metres toward the cue's place
    bool is_walking;
    float time; // seconds since it got there, up to the cue's
} Acting;

// Where a figure or a cue stands in the end, and the way that it then faces.
Vec3 figure_place(const Device *cue, const TaleState *state);
float figure_facing(const Device *cue, const TaleState *state);
Acting figure_acting(const Device *figure, const TaleState *state, const TaleWorld *world);
// From 0, when it is not there, to 1.
static inline float figure_presence(DeviceState state) {
    return state.lift;
}
