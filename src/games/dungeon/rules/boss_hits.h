// What harms a boss.
#pragma once

#include "games/dungeon/rules/loop.h"
#include "games/dungeon/rules/tick.h"

// It ends all that he has under way, and his mirages. His snowballs outlast all but the last.
void boss_take_hit(const DungeonTick *tick);
// A hero's loop has closed. The toad is caught while he rests, and the sphinx together with all her
// mirages. The penguin never is, but his snowballs are slung back at him.
void boss_rope(const DungeonTick *tick, const Loop *loop);
