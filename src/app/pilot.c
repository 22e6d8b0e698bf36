#include "app/pilot.h"

#include "app/venues.h"

Pilot pilot_take_over(Arena *arena, const Run *run, BotOrders orders, int stop_at) {
    const Game *game = game_of(run->venue->rules);
    return (Pilot){game, game->bot.open(arena, run, orders),
                   run->tick + TICKS_PER_SECOND * game->bot.patience(run->venue->world), stop_at};
}

Outcome pilot_outcome(const Pilot *pilot, const Run *run) {
    Outcome outcome = run_summary(run).outcome;
    return outcome == OUTCOME_PLAYING && run->tick >= pilot->give_up_at ? OUTCOME_TIMEOUT : outcome;
}

bool pilot_is_playing(const Pilot *pilot, const Run *run) {
    return pilot_outcome(pilot, run) == OUTCOME_PLAYING &&
           (pilot->stop_at < 0 || run->tick < pilot->stop_at);
}

Input pilot_think(Pilot *pilot, const Run *run) {
    return pilot->game->bot.think(pilot->bot, run);
}
