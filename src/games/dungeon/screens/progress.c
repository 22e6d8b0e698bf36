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
    for (int level = 1; level <= LAST_LEVEL; level++) {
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

int dungeon_last_level(const Data *data) {
    int last = LAST_LEVEL;
    while (last < MOST_LEVELS && file_exists(dungeon_level_path(data, last + 1).text)) {
        last++;
    }
    return last;
}

int dungeon_level_at(int place) {
    if (place >= LAST_LEVEL) {
        return place + 1;
    }
    int world = place / (WORLD_LEVELS + 1);
    return place % (WORLD_LEVELS + 1) == WORLD_LEVELS ? LEVEL_COUNT + 1 + world : place + 1 - world;
}

int dungeon_level_opener(int level) {
    return dungeon_level_is_boss(level) ? (level - LEVEL_COUNT) * WORLD_LEVELS : level - 1;
}

int dungeon_level_after(int level) {
    if (level > LAST_LEVEL) {
        return level + 1;
    }
    if (level > LEVEL_COUNT) {
        return dungeon_level_opener(level) + 1;
    }
    return level % WORLD_LEVELS == 0 ? LEVEL_COUNT + level / WORLD_LEVELS : level + 1;
}

bool dungeon_level_is_open(const Scores *scores, int level) {
    return level == 1 || level > LAST_LEVEL ||
           dungeon_best_stars(scores, dungeon_level_opener(level)) > 0 ||
           dungeon_best_stars(scores, level) > 0;
}

static bool is_behind(const Scores *scores, int level) {
    return dungeon_best_stars(scores, level) > 0 ||
           (level > LEVEL_COUNT && dungeon_best_stars(scores, dungeon_level_after(level)) > 0);
}

int dungeon_next_level(const Scores *scores) {
    int level = 1;
    while (level < LAST_LEVEL && is_behind(scores, level)) {
        level = dungeon_level_after(level);
    }
    return level;
}
