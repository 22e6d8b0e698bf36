// Which of the journal's stones a bot goes out of its way for.
#pragma once

#include "games/tale/bot/mind.h"

// The planned ending; or, if it took over too late to earn that, the best that `pages` allow.
Ending stones_best_ending(const Bot *bot, int pages);
// The next in this level that its ending calls for, or NULL.
const Device *stones_wanted(const Mind *mind);
// The casual bot reads every one that it has seen, whatever its ending. NULL for none.
const Device *stones_seen(const Mind *mind);
// Whether it is unread, and the ending that the bot plans needs more.
bool stones_is_wanted(const Mind *mind, const Device *stone);
