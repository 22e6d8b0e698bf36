#include "shell/games.h"

#include <stdlib.h>
#include <string.h>

static const Game *games[GAMES_MOST + 1];
static const Rules *rules[GAMES_MOST + 1];
static int count;

void games_add(const Game *game) {
    if (count == GAMES_MOST) {
        abort();
    }
    games[count] = game;
    rules[count++] = game->rules;
}

int games_count(void) {
    return count;
}

const Game *games_at(int index) {
    return games[index];
}

const Game *games_named(const char *name) {
    const Game *const *game = games;
    while (*game && strcmp((*game)->rules->name, name) != 0) {
        game++;
    }
    return *game;
}

const Game *games_for_map(MapKind kind) {
    const Game *const *game = games;
    while (*game && (!(*game)->legend || (*game)->legend->kind != kind)) {
        game++;
    }
    return *game;
}

const Game *games_for_endless(void) {
    const Game *const *game = games;
    while (*game && !(*game)->has_endless) {
        game++;
    }
    return *game;
}

const Rules *const *games_rules(void) {
    return rules;
}
