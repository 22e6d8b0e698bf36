#include "games/dungeon/rules/coins.h"

void coin_count_in(const DungeonTick *tick, Hero *hero) {
    DungeonState *state = tick->state;
    bool in_streak = false;
    for (int i = 0; i < MAX_PLAYERS; i++) {
        in_streak |=
            tick->standing[i] && state->heroes[i].coin_time <= tick->tuning->score.streak_time;
    }
    state->streak = in_streak ? state->streak + 1 : 0;
    hero->coin_time = 0;
    state->coins++;
    float streak = glm_min((float)state->streak, tick->tuning->score.longest_streak);
    tick_score(tick, tick->tuning->score.coin + tick->tuning->score.streak * streak);
}
