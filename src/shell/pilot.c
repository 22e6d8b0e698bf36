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

void pilot_step(const Pilot *pilot, Run *run, bool records) {
    Input inputs[MAX_PLAYERS] = {pilot_think(pilot, run)};
    if (pilot->game->takes_two_players && setup_players(run_summary(run).setup) > 1) {
        inputs[1] = pilot->game->bot.think_for_second(pilot->bot, run);
        run_step_players(run, inputs);
    } else {
        (records ? run_step : run_step_unrecorded)(run, inputs[0]);
    }
}
