#include "games/dungeon/rules/fates.h"

#include "games/dungeon/rules/mills.h"

static const float CHAIN_SECONDS = 1.5f;
static const int LONGEST_CHAIN = 20;
static const float FREEZE_SECONDS = 0.18f;
static const int MOST_DOUBLINGS = 6;

void monster_enter(Monster *monster, MonsterMode mode) {
    monster->mode = mode;
    monster->mode_time = 0;
    monster->plan_time = 0;
}

static void monster_kill(const DungeonTick *tick, Monster *monster, int actor, int points) {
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

static void monster_tie(const DungeonTick *tick, Monster *monster) {
    monster_enter(monster, MONSTER_TIED);
    monster->pause_time = 0;
    tick_emit(tick, EVENT_TIED, DUNGEON_FIRST_MONSTER + tick_monster_index(tick, monster),
              monster->body.feet, 0);
}

int dozer_points(const DungeonTuning *tuning, int place) {
    return (int)tuning->score.dozer * int_min(place, LONGEST_CHAIN);
}

void dozer_pop(const DungeonTick *tick, Monster *dozer, const Hero *hero) {
    DungeonState *state = tick->state;
    state->chain = state->chain_time > 0 ? state->chain + 1 : 1;
    state->chain_time = CHAIN_SECONDS;
    state->kills++;
    monster_enter(dozer, MONSTER_DEAD);
    tick_score(tick, (float)dozer_points(tick->tuning, state->chain));
    tick_emit(tick, EVENT_POP, tick_hero_index(tick, hero), dozer->body.feet, state->chain);
}

void monster_rope(const DungeonTick *tick, Monster *monster, const Hero *hero) {
    if (monster->mode == MONSTER_DEAD) {
        return;
    }
    bool is_dozer = dungeon_temperament(tick->world, tick_monster_index(tick, monster)) == DOZER;
    if (is_dozer && (monster->mode == MONSTER_IDLE || hero->power > 0)) {
        dozer_pop(tick, monster, hero);
    } else if (hero->power > 0) {
        monster_kill_with_gem(tick, monster, hero);
    } else {
        monster_tie(tick, monster);
    }
}

bool monster_meet_traps(const DungeonTick *tick, Monster *monster) {
    Vec3 feet = monster->body.feet;
    bool is_struck = dungeon_spikes_are_up(tick->state, tick->world, dungeon_cell_at(feet), 0) ||
                     mill_strikes(tick->world, feet, dungeon_seconds(tick->state), &(Vec3){0});
    if (is_struck) {
        monster_kill(tick, monster, DUNGEON_FIRST_MONSTER + tick_monster_index(tick, monster), 0);
    }
    return is_struck;
}
