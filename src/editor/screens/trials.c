#include "editor/screens/trials.h"

#include "shell/scenarios.h"

void trials_stop(Trials *trials) {
    arena_release(&trials->game_arena);
    arena_release(&trials->arena);
    trials->run = NULL;
    trials->running = false;
}

void trials_release(Trials *trials) {
    trials_stop(trials);
    buffer_release(&trials->hotspots);
    *trials = (Trials){0};
}

bool trials_begin(Trials *trials, const Game *game, Text map, const char *name,
                  Difficulty difficulty, Error *error) {
    trials_release(trials);
    trials->scenario = (Scenario){game->rules, map, SCENARIO_OWN_MAP};
    trials->game = game;
    trials->difficulty = difficulty;
    trials->running = scenario_load(&trials->scenario, &trials->arena, name, error);
    return trials->running;
}

static BotKind bot_of(const Trials *trials) {
    return trials->played % 3 == 2 ? BOT_KIND_EXPERT : BOT_KIND_CASUAL;
}

static void begin_game(Trials *trials) {
    trials->run = run_new(&trials->game_arena, &trials->scenario);
    run_begin(trials->run, (Setup){(uint64_t)trials->played + 1, trials->difficulty});
    trials->pilot = pilot_take_over(&trials->game_arena, trials->game, trials->run,
                                    (BotOrders){.casual = bot_of(trials) == BOT_KIND_CASUAL}, -1);
}

static Hotspot *hotspot_here(Trials *trials) {
    Vec3 eye = run_summary(trials->run).eye;
    Cell cell = cell_containing(glms_vec2_divs(v2(eye.x, eye.z), trials->game->cell_metres));
    for (int i = 0; i < trials_hotspot_count(trials); i++) {
        if (cell_equals(trials_hotspot(trials, i)->cell, cell)) {
            return trials_hotspot(trials, i);
        }
    }
    Hotspot *hotspot = buffer_extend(&trials->hotspots, sizeof *hotspot);
    hotspot->cell = cell;
    return hotspot;
}

static void end_game(Trials *trials, Outcome outcome) {
    BotKind bot = bot_of(trials);
    trials->tallies[bot].games++;
    if (outcome == OUTCOME_WIN) {
        int *times = trials->tallies[bot].win_ticks;
        int ticks = run_summary(trials->run).play_ticks;
        int place = trials->tallies[bot].wins++;
        for (; place > 0 && times[place - 1] > ticks; place--) {
            times[place] = times[place - 1];
        }
        times[place] = ticks;
    } else if (outcome == OUTCOME_LOSE) {
        hotspot_here(trials)->deaths++;
    }
    arena_release(&trials->game_arena);
    trials->run = NULL;
    if (++trials->played == TRIALS_GAMES) {
        trials_stop(trials);
    }
}

void trials_advance(Trials *trials, int ticks) {
    for (; ticks > 0 && trials->running; ticks--) {
        if (!trials->run) {
            begin_game(trials);
        }
        Run *run = trials->run;
        int health = summary_stat(run_summary(run), "health");
        run_step_unrecorded(run, pilot_think(&trials->pilot, run));
        if (summary_stat(run_summary(run), "health") < health) {
            hotspot_here(trials)->hurts++;
        }
        Outcome outcome = pilot_outcome(&trials->pilot, run);
        if (outcome != OUTCOME_PLAYING) {
            end_game(trials, outcome);
        }
    }
}

float trials_progress(const Trials *trials, int coins) {
    float part = trials->run && coins > 0
                     ? (float)summary_stat(run_summary(trials->run), "coins") / (float)coins
                     : 0;
    return ((float)trials->played + glm_min(part, 1)) / TRIALS_GAMES;
}

// A bot never stops to look about, so its median time gets a margin; the expert's a wider one.
int trials_par(const Trials *trials) {
    static const float MARGINS[BOT_KIND_COUNT] = {1.15f, 1.4f};
    const float step = 5;
    for (BotKind bot = 0; bot < BOT_KIND_COUNT; bot++) {
        int wins = trials->tallies[bot].wins;
        if (wins > 0) {
            int median = trials->tallies[bot].win_ticks[wins / 2];
            float seconds = (float)median * TICK_SECONDS;
            return (int)(step * ceilf(MARGINS[bot] * seconds / step));
        }
    }
    return 0;
}
