// How far the player has come, as the scores tell it.
#include "games/dungeon/rules/dungeon_rules.h"
#include "games/dungeon/screens/screens.h"
#include "shell/scenarios.h"

int dungeon_best_stars(const Scores *scores, int level) {
    char board[BOARD_SIZE];
    scenario_name_board(board,
                        &(Scenario){&DUNGEON_RULES, .kind = SCENARIO_LEVEL, .number = level});
    return scores_stars(scores, board);
}

int dungeon_all_stars(const Scores *scores) {
    int stars = 0;
    for (int level = 1; level <= LEVEL_COUNT; level++) {
        stars += dungeon_best_stars(scores, level);
    }
    return stars;
}

int dungeon_hats_owned(const Scores *scores) {
    int stars = dungeon_all_stars(scores);
    int owned = 1;
    while (owned < HAT_COUNT && HATS[owned].stars <= stars) {
        owned++;
    }
    return owned;
}

int dungeon_next_level(const Scores *scores) {
    int level = 1;
    while (level < LEVEL_COUNT && dungeon_best_stars(scores, level) > 0) {
        level++;
    }
    return level;
}
