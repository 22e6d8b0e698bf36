#include "shell/pilot.h"

Pilot pilot_take_over(Arena *arena, const Game *game, const Run *run, BotOrders orders,
                      int stop_at) {

    return (Pilot){game, game->bot.open(arena, run, orders), orders, stop_at};
}

Outcome pilot_outcome(const Pilot *pilot, const Run *run) {
    return pilot->game->bot.outcome(pilot->bot, run);
}

bool pilot_is_playing(const Pilot *pilot, const Run *run) {
    return pilot_outcome(pilot, run) == OUTCOME_PLAYING &&
           (pilot->stop_at < 0 || run->tick < pilot->stop_at);
}

Input pilot_think(const Pilot *pilot, const Run *run) {
    return pilot->game->bot.think(pilot->bot, run);
}
