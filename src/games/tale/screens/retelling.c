#include "games/tale/screens/retelling.h"

#include "shell/scenarios.h"

#include <stdlib.h>
#include <string.h>

enum { LEAD_TICKS = TICKS_PER_SECOND, SEEKS_PER_FRAME = 4 };

const Score *retelling_source(const Scores *scores, const Run *run) {
    const Score *last = NULL;
    for (int i = 0; i < scores->count; i++) {
        const Score *score = scores_at(scores, i);
        if (strcmp(score->board, "tale") == 0 && (!last || score->date >= last->date)) {
            last = score;
        }
    }
    return last && run->scenario->kind == SCENARIO_CAMPAIGN &&
                   strcmp(last->ending, ENDING_NAMES[ENDING_REVERSE]) == 0 &&
                   last->seed != run_summary(run).setup.seed
               ? last
               : NULL;
}

static const Score *source_of(Shell *shell) {
    return retelling_source(&shell->profile->scores, runs_current(shell->runs));
}

void retelling_choose_words(Shell *shell) {
    shell->ui->wording = source_of(shell) ? "again" : NULL;
}

// The game does well enough without him, so a replay that is gone or damaged is no fault.
Run *retelling_open_earlier(Shell *shell, Arena *arena) {
    const Scenario *scenario = runs_current(shell->runs)->scenario;
    const Score *score = source_of(shell);
    if (!score || score->world != scenario->world_hash) {
        return NULL;
    }
    Error error = {0};
    Path path = shelf_path(shell->profile->shelf, RUN_FILE_REPLAY, score->replay);
    const RunFile *file =
        scenario_open_file(arena, path.text, RUN_FILE_REPLAY, shell->game, &error);
    Run *earlier = file ? run_file_read(file, arena, scenario, &error) : NULL;
    if (earlier) {
        run_trace(earlier, 0);
    }
    return earlier;
}

// Its ticks run on through whatever was not play, so each seek may fall short and need another.
const Mark *retelling_follow(Run *earlier, const TaleState *now) {
    const TaleState *then = earlier->state;
    int wanted = now->play_ticks + LEAD_TICKS;
    for (int i = 0; i < SEEKS_PER_FRAME && then->play_ticks != wanted; i++) {
        run_trace(earlier, earlier->tick + wanted - then->play_ticks);
    }
    bool is_abreast = abs(then->play_ticks - wanted) < LEAD_TICKS / 2;
    return is_abreast && then->phase == PHASE_PLAY && then->level == now->level ? then->marks
                                                                                : NULL;
}
