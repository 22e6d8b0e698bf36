// How one kind of creature is seen and heard. An actor that these are given is already between
// ticks.
#pragma once

#include "engine/audio/bank.h"
#include "games/tale/rules/actors/actor.h"
#include "games/tale/view/drawing.h"

enum { ANY_AMOUNT = -1 };

typedef struct {
    TaleEvent event;
    int amount; // that the event must have, or ANY_AMOUNT
    SoundSpec sound;
    float gap; // seconds before it may be heard again
} ActorSound;

typedef struct {
    // Whether there is anything of it to see, wherever it is.
    bool (*is_there)(const Actor *actor, const TaleState *state, const TaleWorld *world);
    float seen_within; // metres
    void (*draw)(const Drawing *drawing, const Actor *actor);
    // After everything solid.
    void (*draw_glow)(const Drawing *drawing, const Actor *actor);
    // Turns an event of its kind into particles and jolts, and ignores any other.
    void (*take_event)(Effects *effects, const TaleState *state, Event event);
    const ActorSound *sounds; // up to one without a name

    // Each of the rest may be NULL.
    void (*add_lamps)(Atmosphere *atmosphere, const Drawing *drawing, const Actor *actor);
    // Keeps its smoke and fire going.
    void (*feed)(Effects *effects, const TaleWorld *world, const Actor *actor, float seconds);
    // The key of what the player must be told about it now, or NULL.
    const char *(*advice)(const Actor *actor, const TaleState *state, const TaleWorld *world);
    // What it has sent out, which shows even where it does not.
    void (*draw_attack)(const Drawing *drawing, const Actor *actor);
    // Which turns a guardian's bar green.
    bool (*is_healing)(const Actor *actor, const TaleState *state, const TaleWorld *world);
} ActorView;

// Kinds with the same model share one. Up to one without a model; kinds.c lists them.
typedef struct {
    const char *model;
    const ActorView *view;
} ModelView;
extern const ModelView ACTOR_VIEWS[];
extern const ActorView CRITTER_VIEW, PEEPER_VIEW, GLEANER_VIEW, PROWLER_VIEW, GUARDIAN_VIEW;

const ActorView *actor_view(const Actor *actor);

void actor_draw_figure(const Drawing *drawing, const Actor *actor, Vec3 origin, Vec3 tint,
                       Vec3 flush);
void actor_draw_shadow(const Drawing *drawing, const Actor *actor, float radius, float depth);
// At the bones eye.L and eye.R.
void actor_draw_eyes(const Drawing *drawing, const Actor *actor, float size, Colour colour);
// `size` is a multiple of a fireball's.
void actor_draw_fire(const Drawing *drawing, Vec3 centre, float size);
// Of a fireball, as a lamp.
Vec3 actor_firelight(const Drawing *drawing);
