// The commands that play a game: `clew`, `clew play` and `clew bot`.
#include "app/app.h"
#include "app/commands.h"

#include <inttypes.h>
#include <stdlib.h>

static bool run_frame(void *app, const Frame *frame) {
    return app_frame(app, frame);
}

static App *run_in_window(Arena *arena, const Options *options, Error *error) {
    App *app = app_open(arena, options, false, error);
    if (app) {
        app_change_screen(app, options->action == ACTION_TITLE ? &SCREEN_TITLE : app_new_game(app));
        platform_run(app->window->platform, run_frame, app);
    }
    return error_is_set(error) ? NULL : app;
}

int command_play(Arena *arena, const Options *options, Error *error) {
    return run_in_window(arena, options, error) ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int report(State *state, const World *world, bool json) {
    static const char *const OUTCOMES[] = {[OUTCOME_PLAYING] = "stopped",
                                           [OUTCOME_WIN] = "win",
                                           [OUTCOME_LOSE] = "lose",
                                           [OUTCOME_TIMEOUT] = "timeout"};
    Outcome outcome = bot_outcome(state, world);
    const char *ending = ENDING_NAMES[state->ending];
    int health = (int)ceilf(state->mark.health);
    uint64_t hash = state_hash(state, world);
    if (json) {
        const char *quote = ending ? "\"" : "";
        printf("{\"game\": \"tale\", \"outcome\": \"%s\", \"ending\": %s%s%s, \"ticks\": %d, "
               "\"health\": %d, \"kills\": %d, \"coins\": 0, \"hash\": \"%016" PRIx64 "\"}\n",
               OUTCOMES[outcome], quote, ending ? ending : "null", quote, state->tick, health,
               state->kills, hash);
    } else {
        printf("%s%s%s after %d ticks, with %d health and %d kills; hash %016" PRIx64 "\n",
               OUTCOMES[outcome], ending ? ": " : "", ending ? ending : "", state->tick, health,
               state->kills, hash);
    }
    return outcome == OUTCOME_WIN || outcome == OUTCOME_PLAYING ? EXIT_SUCCESS : EXIT_FAILURE;
}

int command_bot(Arena *arena, const Options *options, Error *error) {
    if (options->watch) {
        App *app = run_in_window(arena, options, error);
        return app ? report(app->session->state, app->world, options->json) : EXIT_FAILURE;
    }
    const World *world = app_load_world(arena, options->map, error);
    if (!world) {
        return EXIT_FAILURE;
    }
    State *state = state_new(arena, world);
    Bot bot;
    tale_begin(state, world, options->setup);
    bot_begin(&bot, arena, world, state, options->plan);
    bot_play(&bot, state, world);
    return report(state, world, options->json);
}
