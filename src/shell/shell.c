#include "shell/shell.h"

#include "engine/core/random.h"
#include "shell/editor_calls.h"
#include "shell/loading.h"
#include "shell/scenarios.h"

#include <time.h>

static const double LOADING_SLICE = 0.03;

void shell_go_to_menu(Shell *shell, const Game *game) {
    runs_leave(shell->runs);
    if (!game) { // a seed that was typed in one game's options is not for the next
        shell->has_seed = shell->options->has_seed;
        shell->seed = shell->options->setup.seed;
    }
    shell->game = game;
    stack_go(shell->stack, game ? game->menu : shell->title);
}

void shell_go_to_play(Shell *shell) {
    shell->game = runs_world_view(shell->runs)->game;
    stack_go(shell->stack, shell->game->play);
}

Setup shell_setup(const Shell *shell) {
    Setup setup = shell->options->setup;
    setup.difficulty = shell->profile->settings.difficulty;
    setup.god = shell->god;
    setup.players = shell->players;
    if (shell->has_seed) {
        setup.seed = shell->seed;
    } else if (!shell->offscreen) { // short enough to pass on to a friend
        Random random = {(uint64_t)time(NULL) ^ (uint64_t)(platform_seconds() * 1e6) << 20};
        setup.seed = (uint64_t)random_below(&random, 1000000);
    }
    return setup;
}

uint64_t shell_rush_seed(const Shell *shell) {
    return shell->has_seed || shell->offscreen ? shell_setup(shell).seed : scenario_seed_of_today();
}

bool shell_follow_writes(Shell *shell) {
    bool is_well = profile_follow_writes(shell->profile, shell->ui);
    if (!is_well) {
        runs_note_failed_write(shell->runs);
    }
    return is_well;
}

void shell_keep_work(Shell *shell) {
    runs_autosave_if_played(shell->runs);
    editor_calls()->keep_work(shell->stack);
}

bool shell_load(Shell *shell, float (*step)(void *view, const void *state, Error *error),
                const void *state) {
    double until = platform_seconds() + LOADING_SLICE;
    float done;
    do {
        done = step(runs_world_view(shell->runs)->view, state, shell->error);
    } while (done < 1 && !error_is_set(shell->error) &&
             (shell->offscreen || platform_seconds() < until));
    shell->frame.loading = done < 1;
    if (shell->frame.loading) {
        draw_progress(shell->ui, done);
    }
    return !shell->frame.loading;
}

bool shell_is_ready(Shell *shell) {
    const ViewCalls *view = &runs_world_view(shell->runs)->game->view;
    return !view->load || shell_load(shell, view->load, runs_current(shell->runs)->state);
}

bool shell_draw_backdrop(Shell *shell) {
    Session *session = runs_session(shell->runs);
    if (session && session_driver(session) != DRIVER_DEMO) {
        // While the game waits no ticks pass, but its view still moves.
        if (run_summary(session_run(session)).waiting) {
            session_advance(session, &shell->ui->frame, &shell->profile->settings, false);
        }
        if (shell_is_ready(shell)) {
            session_draw_world(session);
        }
    } else if (shell->game) {
        shell->game->draw_backdrop(shell);
    } else {
        draw_night_sky(shell->ui);
    }
    return !shell->frame.loading && !error_is_set(shell->error);
}
