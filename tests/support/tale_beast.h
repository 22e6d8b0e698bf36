// Stages in today's campaign for the two fights with the Minotaur, and the chase between them.
#pragma once

#include "games/tale/bot/bot.h"
#include "support/tale_stage.h"

// In each, Mark has two echoes and can trade places, and the stage's `minotaur` is the one to meet.
// On the trail, 30 m from the treasure, with nothing else alive on the island.
Stage *beast_on_island(Setup setup, bool has_balm);
// At the mouth of the lair.
Stage *beast_in_lair(Setup setup);
// Just inside the chamber, as the second form finishes rising.
Stage *beast_risen(Setup setup);

// Mark ties, is carried straight to the point at a run, and pulls. Gives the echo as it sets off.
Mark *beast_send_echo(Stage *stage, Vec3 point);
// An echo that already stands at the point, with Mark where he was.
Mark *beast_stand_echo(Stage *stage, Vec3 point);
// A bot plays until the stage's `minotaur` is beaten, which gives true, or Mark dies or time is up.
bool beast_is_beaten_by(Stage *stage, BotPlan plan, float seconds);
