#include "games/dungeon/rules/fates.h"

static const float FREEZE_SECONDS = 0.18f;
static const int MOST_DOUBLINGS = 6;

void monster_enter(Monster *monster, MonsterMode mode) {
    monster->mode = mode;
    monster->mode_time = 0;
    monster->plan_time = 0;
}

void monster_kill(const DungeonTick *tick, Monster *monster, int actor, int points) {
    monster_enter(monster, MONSTER_DEAD);
    tick_score(tick, (float)points);
    tick_emit(tick, EVENT_KILL, actor, monster->body.feet, points);
}

void monster_kill_with_gem(const DungeonTick *tick, Monster *monster, const Hero *hero) {
    DungeonState *state = tick->state;
    int points = (int)tick->tuning->score.kill << int_min(state->gem_kills, MOST_DOUBLINGS);
    state->gem_kills++;
    state->kills++;
    state->freeze_time = FREEZE_SECONDS;
    monster_kill(tick, monster, tick_hero_index(tick, hero), points);
}

void monster_rope(const DungeonTick *tick, Monster *monster, const Hero *hero) {
    if (monster->mode == MONSTER_DEAD) {
        return;
    }
    if (hero->power > 0) {
        monster_kill_with_gem(tick, monster, hero);
        return;
    }
    monster_enter(monster, MONSTER_TIED);
    monster->pause_time = 0;
    tick_emit(tick, EVENT_TIED, DUNGEON_FIRST_MONSTER + tick_monster_index(tick, monster),
              monster->body.feet, 0);
}
