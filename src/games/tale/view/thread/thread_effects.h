// What the thread's events leave behind for a moment, and how they move the first player's view.
#pragma once

#include "games/tale/view/thread/mark_figure.h"

// Each strength here starts at 1 and falls to 0.
typedef struct {
    Mark body; // as of the last tick
    float flush, muzzle_flash;
    Vec3 aim; // of its last shot
    int tracer_count;
    Vec3 tracers[EFFECTS_TRACERS];
    // The one that it replaced, or itself once it is destroyed, as that comes undone.
    float unravelling;
    Mark remains;
    MarkFigure remains_figure;
} EchoEffects;

typedef struct {
    MarkFigure figures[MAX_BODIES];
    EchoEffects echoes[MAX_ECHOES];
    float tying, arrival, trading, refusal, waking;
    float rush;       // toward 1 while he is pulled, and back
    float raised;     // from 0 to 1 as the spool comes up
    float spin;       // of the spool, in radians
    float loosening;  // of `last_take`
    Take last_take;   // the one most lately paid out
    int last_echo;    // that it would have become
    Vec3 traded_from; // where he was
    float noticing;
    const char *notice; // the key of why nothing happened
} ThreadEffects;

// Linear light. The first echo is gold and the second silver; a knot has the colour of the one to
// come.
Vec3 thread_hue(int echo);

void thread_effects_take_events(ThreadEffects *thread, Effects *effects, const TaleState *state,
                                const TaleWorld *world, const Events *events);
void thread_effects_advance(ThreadEffects *thread, const TaleState *state, float seconds);

// The view stretches in the rush, and springs back at the knot, unless shake is off.
Viewpoint thread_effects_sway(const ThreadEffects *thread, Viewpoint viewpoint,
                              const Comfort *comfort);
