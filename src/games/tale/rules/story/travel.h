// What moves the story on: phases, cutscenes, checkpoints, and going from level to level.
#pragma once

#include "games/tale/rules/tick.h"

void story_begin_phase(TaleState *state, Phase phase);
// Does nothing for NO_SCENE.
void story_show_scene(TaleState *state, int scene);
// Of every player, fallen or not.
void story_restore_health(TaleState *state, const TaleWorld *world);
// Where the tick's `mark` stands.
void story_keep_checkpoint(const TaleTick *tick);

// Puts the players there, whole, with the enemies that still live back at their posts.
void story_arrive(TaleState *state, const TaleWorld *world, int level, Spot spot);
void story_go_through(const TaleTick *tick, const Device *exit);
