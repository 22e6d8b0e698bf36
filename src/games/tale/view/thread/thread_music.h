// What is heard of the thread between its events: the spool, an echo's steps, and Ivy's theme,
// plucked in the key and on the beat of whatever tune is playing.
#pragma once

#include "engine/audio/bank.h"
#include "engine/audio/music.h"
#include "games/tale/rules/events.h"
#include "games/tale/rules/state.h"

typedef struct ThreadMusic ThreadMusic;

// Borrows `music`, which may be NULL, and lasts until `arena` is released.
ThreadMusic *thread_music_load(Arena *arena, Audio *audio, const Music *music, const Data *data,
                               Error *error);
// Once a tick.
void thread_music_take_tick(ThreadMusic *player, const TaleState *state, const TaleWorld *world,
                            const Events *events);
