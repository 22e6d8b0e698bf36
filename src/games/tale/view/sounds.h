// Which sound goes with which event, and the ambience of each place.
#pragma once

#include "engine/audio/bank.h"
#include "games/tale/rules/events.h"
#include "games/tale/rules/state.h"

typedef struct Sounds Sounds;

// Lasts until `arena` is released.
Sounds *sounds_load(Arena *arena, Audio *audio, const Data *data, Error *error);

void sounds_take_events(Sounds *sounds, const TaleState *state, const Events *events);
// Puts the listener at `ear`. Call it in every frame in which the place should be heard.
void sounds_keep_ambience(Sounds *sounds, const TaleState *state, const TaleWorld *world, Ray ear,
                          float seconds);
void sounds_keep_wind(Sounds *sounds);
void sounds_tick_pendulum(Sounds *sounds);
