// What a run leaves when it ends: its replay and its score.
#include "shell/runs/private.h"
#include "shell/scenarios.h"

#include <inttypes.h>
#include <time.h>

enum {
    SHORTEST_REPLAY_TICKS = 3 * TICKS_PER_SECOND,
    MOST_UNFINISHED_REPLAYS = 20, // of each game
};

const Score *runs_new_score(const Runs *runs) {
    return &runs->new_score;
}

const Scenario *runs_scored_scenario(const Runs *runs) {
    return &runs->scored_scenario;
}

static Path replay_name(const Runs *runs, const char *lead) {
    const Run *run = runs_current(runs);
    Path slot =
        path_format("%s%" PRIu64 "-%08" PRIx64, lead, (uint64_t)time(NULL), run_hash(run) >> 32);
    return shelf_name(RUN_FILE_REPLAY, run->scenario->rules->name, slot.text);
}

void runs_record_if_asked(Runs *runs) {
    Error error = {0};
    if (runs->record) {
        run_write(runs_current(runs), RUN_FILE_REPLAY, runs->record, &error);
        notice_report(runs->profile->notice, &error);
        runs->record = NULL;
    }
}

static void put_replay(Runs *runs, const char *name, const char *title_key) {
    runs->stored.concluded = true;
    Label label;
    runs_make_label(runs, &label, RUN_FILE_REPLAY, ui_word(runs->devices->ui, title_key).start);
    shelf_put(runs->profile->shelf, name, runs_current(runs), &label);
    runs_record_if_asked(runs);
}

void runs_keep_replay(Runs *runs) {
    if (!runs_is_players(runs) || runs->stored.concluded) {
        return;
    }
    if (run_summary(runs_current(runs)).outcome == OUTCOME_WIN) { // one maze of an endless run
        put_replay(runs, replay_name(runs, "").text, "replay.won");
    } else if (session_ticks_moved(runs->session) >= SHORTEST_REPLAY_TICKS) {
        runs_prune(runs, RUN_FILE_REPLAY, "unfinished-", MOST_UNFINISHED_REPLAYS - 1);
        put_replay(runs, replay_name(runs, "unfinished-").text, "replay.unfinished");
    }
}

static void remember_scenario(Runs *runs, const Scenario *scenario) {
    runs->scored_map.size = 0;
    buffer_append(&runs->scored_map, scenario->map.start, (size_t)scenario->map.length);
    runs->scored_game = runs->world_view->game;
    runs->scored_scenario = *scenario;
    runs->scored_scenario.map.start = (const char *)runs->scored_map.data;
}

void runs_end(Runs *runs) {
    const Run *run = runs_current(runs);
    Error error = {0};
    Score score = {0};
    runs->world_view->game->boards.score(&score, run);
    score.date = (uint64_t)time(NULL);
    score.rewound = run->rewound;
    text_store(score.name, sizeof score.name, text_of(runs->profile->settings.name));
    text_store(score.replay, sizeof score.replay, text_of(replay_name(runs, "").text));
    shelf_empty_slot(runs->profile->shelf, &runs->stored.autosave);
    put_replay(runs, score.replay, score.won ? "replay.won" : "replay.lost");
    scores_put(&runs->profile->scores, &score, NULL, &error);
    notice_report(runs->profile->notice, &error);
    runs->new_score = score;
    remember_scenario(runs, run->scenario);
}

void runs_name_score(Runs *runs, const char *name) {
    Error error = {0};
    Score named = runs->new_score;
    text_store(named.name, sizeof named.name, text_of(name));
    scores_put(&runs->profile->scores, &named, &runs->new_score, &error);
    notice_report(runs->profile->notice, &error);
    runs->new_score = named;
}

void runs_conclude(Runs *runs) {
    if (runs_is_players(runs) && !runs->stored.concluded && runs_is_over(runs)) {
        runs_end(runs);
    }
}
