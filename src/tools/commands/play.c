// The commands that play a game: `clew`, `clew play`, `clew bot` and `clew replay`.
#include "shell/app.h"
#include "shell/app_loop.h"
#include "shell/games.h"
#include "shell/json.h"
#include "shell/mods/campaign_assets.h"
#include "shell/mods/reload.h"
#include "shell/scenarios.h"
#include "shell/screens/interlude.h"
#include "shell/screens/screens.h"
#include "tools/commands/beats.h"
#include "tools/commands/commands.h"
#include "tools/plural.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool start_game(App *app) {
    const Options *options = &app->options;
    const Game *game = options->game;
    bool bot_plays = options->verb == VERB_BOT;
    Setup setup = bot_plays ? options->setup : shell_setup(app->shell);
    LevelChoice choice = options->choice;
    if (choice.kind == SCENARIO_RUSH && !bot_plays) {
        setup.seed = shell_rush_seed(app->shell);
    }
    choice.seed = setup.seed;
    if (options->load ? !runs_load(app->runs, options->load, RUN_FILE_SAVE, game, app->error)
                      : !runs_begin(app->runs, game, choice, setup, app->error)) {
        return false;
    }
    if (bot_plays) {
        session_hand_over(runs_session(app->runs), DRIVER_BOT, options->orders, options->stop_at);
    }
    shell_go_to_play(app->shell);
    if (!bot_plays && !options->load) {
        interlude_introduce(app->shell, runs_map_path(app->runs));
    }
    return true;
}

// A bad file is refused before a window opens.
static bool files_are_sound(const Options *options, Error *error) {
    Arena scratch = {0};
    Scenario scenario;
    if (options->verb == VERB_REPLAY) {
        scenario_open_file(&scratch, options->operands[0], RUN_FILE_REPLAY, NULL, error);
    } else if (options->load) {
        scenario_open_file(&scratch, options->load, RUN_FILE_SAVE, options->game, error);
    } else if (options->choice.map) {
        Problems *problems = ARENA_NEW(&scratch, Problems, 1);
        Path name = options->game->choose(&scenario, &scratch, options->choice, error);
        if (name.text[0] &&
            !scenario.rules->load(&scenario, &scratch, game_data(), name.text, problems, error)) {
            problems_print(problems, name.text, stderr);
        }
    }
    arena_release(&scratch);
    return !error_is_set(error);
}

static App *run_in_window(Arena *arena, const Options *options, Error *error) {
    App *app = files_are_sound(options, error) ? mods_open_app(arena, options, error) : NULL;
    if (!app) {
        return NULL;
    }
    if (options->verb == VERB_TITLE) {
        shell_go_to_menu(app->shell, NULL);
    } else if (options->verb != VERB_REPLAY) {
        start_game(app);
    } else if (runs_load(app->runs, options->operands[0], RUN_FILE_REPLAY, NULL, error)) {
        app->shell->game = runs_world_view(app->runs)->game;
        stack_go(app->stack, &SCREEN_VIEWER);
    }
    if (!error_is_set(error)) {
        app_run(app);
    }
    return error_is_set(error) ? NULL : app;
}

int command_play(Arena *arena, const Options *options, Error *error) {
    return run_in_window(arena, options, error) ? EXIT_SUCCESS : EXIT_FAILURE;
}

// `beats` may be NULL.
static void report(const Run *run, Outcome outcome, const Beats *beats, bool json) {
    static const char *const OUTCOMES[] = {[OUTCOME_PLAYING] = "stopped",
                                           [OUTCOME_WIN] = "win",
                                           [OUTCOME_LOSE] = "lose",
                                           [OUTCOME_TIMEOUT] = "timeout"};
    Summary end = run_summary(run);
    int health = summary_stat(end, "health");
    int kills = summary_stat(end, "kills");
    int coins = summary_stat(end, "coins");

    if (json) {
        printf("{\"game\": \"%s\", \"outcome\": \"%s\", \"ending\": ", run->scenario->rules->name,
               OUTCOMES[outcome]);
        json_print_string(end.ending);
        printf(", \"ticks\": %d, \"health\": %d, \"kills\": %d, \"coins\": %d, "
               "\"hash\": \"%016" PRIx64 "\"",
               run->tick, health, kills, coins, run_hash(run));
        for (const Stat *stat = end.stats; stat < end.stats + SUMMARY_MOST_STATS; stat++) {
            if (stat->is_reported) {
                printf(", \"%s\": %d", stat->name, stat->value);
            }
        }
        if (beats && run->scenario->rules->beat) {
            fputs(", \"beats\": ", stdout);
            beats_print(beats);
        }
        puts("}");
    } else {
        printf("%s%s%s after %d tick%s, with %d health, %d kill%s and %d coin%s; hash %016" PRIx64
               "\n",
               OUTCOMES[outcome], end.ending ? ": " : "", end.ending ? end.ending : "", run->tick,
               plural(run->tick), health, kills, plural(kills), coins, plural(coins),
               run_hash(run));
    }
}

// With a scenario of its own, and at its last tick.
static Run *read_run(Arena *arena, const char *path, RunFileKind kind, const Game *game,
                     Error *error) {
    RunFile *file = scenario_open_file(arena, path, kind, game, error);
    return file && scenario_load(&file->scenario, arena, path, error)
               ? run_file_read(file, arena, &file->scenario, error)
               : NULL;
}

static Run *start_run(Arena *arena, const Options *options, Error *error) {
    const Game *game = options->game;
    if (options->load) {
        Run *run = read_run(arena, options->load, RUN_FILE_SAVE, game, error);
        if (run) {
            run_cut(run);
        }
        return run;
    }
    Scenario *scenario = ARENA_NEW(arena, Scenario, 1);
    if ((options->choice.map && !campaign_assets_use(arena, options->choice.map, error)) ||
        !scenario_choose(scenario, arena, game, options->choice, error)) {
        return NULL;
    }
    Run *run = run_new(arena, scenario);
    run_begin(run, options->setup);
    return run;
}

static int finish_bots_run(Run *run, const Pilot *pilot, const Beats *beats, const Options *options,
                           Error *error) {
    if ((options->record && !run_write(run, RUN_FILE_REPLAY, options->record, error)) ||
        (options->save && !run_write(run, RUN_FILE_SAVE, options->save, error))) {
        return EXIT_FAILURE;
    }
    Outcome outcome = pilot_outcome(pilot, run);
    report(run, outcome, beats, options->json);
    if (outcome == OUTCOME_TIMEOUT && beats->now.name) {
        Vec3 eye = run_summary(run).eye;
        fprintf(stderr, "clew: the bot got no further than \"%s\", at %.0f %.0f\n", beats->now.name,
                (double)eye.x, (double)eye.z);
    }
    return outcome == OUTCOME_WIN || outcome == OUTCOME_PLAYING ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int watch_bot(Arena *arena, const Options *options, Error *error) {
    App *app = run_in_window(arena, options, error);
    if (!app) {
        return EXIT_FAILURE;
    }
    Run *run = runs_current(app->runs);
    Run *echo = run_echo(arena, run);
    Beats beats = {0};
    for (int tick = recording_first_tick(run->recording); options->json && tick <= run->tick;
         tick++) {
        run_show(echo, tick);
        beats_follow(&beats, echo);
    }
    int status =
        finish_bots_run(run, session_pilot(runs_session(app->runs)), &beats, options, error);
    beats_release(&beats);
    return status;
}

int command_bot(Arena *arena, const Options *options, Error *error) {
    if (options->watch) {
        return watch_bot(arena, options, error);
    }
    Run *run = start_run(arena, options, error);
    if (!run) {
        return EXIT_FAILURE;
    }
    Pilot pilot = pilot_take_over(arena, options->game, run, options->orders, options->stop_at);
    Beats beats = {0};
    for (beats_follow(&beats, run); pilot_is_playing(&pilot, run); beats_follow(&beats, run)) {
        pilot_step(&pilot, run, options->record || options->save);
    }
    int status = finish_bots_run(run, &pilot, &beats, options, error);
    beats_release(&beats);
    return status;
}

static bool start_from_save(Arena *arena, Run *replay, const char *path, Error *error) {
    const Run *save =
        read_run(arena, path, RUN_FILE_SAVE, games_named(replay->scenario->rules->name), error);
    if (!save) {
        return false;
    }
    if (!scenario_is_same(save->scenario, replay->scenario) ||
        save->tick < recording_first_tick(replay->recording) ||
        save->tick > recording_last_tick(replay->recording)) {
        return error_set(error, "%s: is not a save of this replay's run", path);
    }
    memcpy(replay->state, save->state, replay->state_size);
    replay->tick = save->tick;
    return true;
}

static bool is_of_this_world(const Run *run) {
    const Recording *recording = run->recording;
    for (int i = recording_find(recording, run->tick); i < recording->chapter_count; i++) {
        const Chapter *chapter = recording_chapter(recording, i);
        // A migrated chapter's world was hashed in another way.
        if (chapter->world_hash != run->scenario->world_hash &&
            chapter->version > run->scenario->rules->migrated_version) {
            return false;
        }
    }
    return true;
}

int command_replay(Arena *arena, const Options *options, Error *error) {
    const char *path = options->operands[0];
    if (!options->verify) {
        return command_play(arena, options, error);
    }
    Run *run = read_run(arena, path, RUN_FILE_REPLAY, NULL, error);
    if (!run) {
        return EXIT_FAILURE;
    }
    run->tick = recording_first_tick(run->recording);
    recording_restore(run->recording, 0, run->state);
    if (options->load && !start_from_save(arena, run, options->load, error)) {
        return EXIT_FAILURE;
    }
    int start = run->tick;
    if (!is_of_this_world(run)) {
        error_set(error,
                  "%s: was made under rules that differ from today's, so it cannot be "
                  "verified; it can still be watched",
                  path);
        return EXIT_FAILURE;
    }
    int differing = run_verify(run);
    report(run, run_summary(run).outcome, NULL, options->json);
    if (differing == start && options->load) {
        error_set(error, "%s: differs from the replay at tick %d, so it is not a save of that run",
                  options->load, differing);
    } else if (differing >= 0) {
        error_set(error,
                  "%s: first differs at tick %d: it has been altered, or was made under "
                  "other rules",
                  path, differing);
    }
    return differing < 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
