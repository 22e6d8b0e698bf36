#include "shell/maps/earlier_boards.h"

#include "shell/scenarios.h"

#include <string.h>

static bool goes_by_its_world(const Score *score, const Rules *rules) {
    char board[BOARD_SIZE];
    scenario_name_board(
        board, &(Scenario){rules, text_of(""), SCENARIO_OWN_MAP, .world_hash = score->world});
    return strcmp(score->board, board) == 0;
}

static bool was_set_on(const Profile *profile, const Score *score, const Scenario *scenario) {
    Arena scratch = {0};
    Path path = shelf_path(profile->shelf, RUN_FILE_REPLAY, score->replay);
    const RunFile *file =
        scenario_open_file(&scratch, path.text, RUN_FILE_REPLAY, NULL, &(Error){0});
    bool is_same = file && scenario_is_same(&file->scenario, scenario);
    arena_release(&scratch);
    return is_same;
}

void earlier_boards_adopt(Profile *profile, const Scenario *scenario) {
    Score today = {.world = scenario->world_hash};
    scenario_name_board(today.board, scenario);
    if (today.world == 0 || !goes_by_its_world(&today, scenario->rules)) {
        return;
    }
    uint64_t asked = 0; // the world of the last replay that was opened
    bool belongs = false;
    for (int i = 0; i < profile->scores.count; i++) {
        Score score = *scores_at(&profile->scores, i);
        if (score.world == today.world || !strstr(score.board, "-map-") ||
            !goes_by_its_world(&score, scenario->rules)) {
            continue;
        }
        belongs = score.world == asked ? belongs : was_set_on(profile, &score, scenario);
        asked = score.world;
        if (belongs) {
            Score moved = score;
            memcpy(moved.board, today.board, sizeof moved.board);
            scores_put(&profile->scores, &moved, &score,
                       &(Error){0}); // or it is tried with the next
        }
    }
}
