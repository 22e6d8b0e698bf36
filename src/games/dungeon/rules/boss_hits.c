#include "games/dungeon/rules/boss_hits.h"

enum { HIT_POINTS = 500 };

void boss_take_hit(const DungeonTick *tick) {
    Boss *boss = &tick->state->boss;
    bool is_last = ++boss->hits >= boss_stage(tick->world, BOSS_STAGES - 1)->hits;
    for (Strike *strike = boss->strikes; strike < boss->strikes + MOST_STRIKES; strike++) {
        if (strike->kind != STRIKE_SNOWBALL || is_last) {
            *strike = (Strike){0};
        }
    }
    for (BossProp *prop = boss->props; prop < boss->props + MOST_PROPS; prop++) {
        if (prop->is_there && (tick->world->map.boss == BOSS_SPHINX || is_last)) {
            tick_emit(tick, EVENT_BOSS_PUFF, ACTOR_NONE, prop->at, 0);
            *prop = (BossProp){0};
        }
    }
    tick_score(tick, HIT_POINTS);
    tick_emit(tick, EVENT_BOSS_HIT, ACTOR_NONE, boss->feet, HIT_POINTS);
    boss->move = is_last ? MOVE_FALL : MOVE_TIED;
    boss->time = 0;
    if (is_last) {
        tick->state->kills++;
        tick_emit(tick, EVENT_BOSS_BEATEN, ACTOR_NONE, boss->feet, 0);
    }
}

void boss_rope(const DungeonTick *tick, const Loop *loop) {
    Boss *boss = &tick->state->boss;
    BossKind kind = tick->world->map.boss;
    if (kind == BOSS_NONE || boss->move >= MOVE_FALL) {
        return;
    }
    int props = 0;
    int caught = 0;
    for (BossProp *prop = boss->props; prop < boss->props + MOST_PROPS; prop++) {
        props += prop->is_there;
        if (prop->is_there && !prop->is_slung && loop_catches(loop, dungeon_cell_at(prop->at))) {
            caught++;
            if (kind == BOSS_PENGUIN) {
                *prop = (BossProp){true, true, prop->at};
                tick_emit(tick, EVENT_BOSS_RUSH, ACTOR_NONE, prop->at, 0);
            }
        }
    }
    bool has_him = loop_catches(loop, dungeon_cell_at(boss->feet));
    if (has_him && ((kind == BOSS_TOAD && boss->move == MOVE_REST) ||
                    (kind == BOSS_SPHINX && props > 0 && caught == props))) {
        boss_take_hit(tick);
    } else if (boss->move != MOVE_TIED &&
               (kind == BOSS_PENGUIN ? has_him && caught == 0 : has_him || caught > 0)) {
        tick_emit(tick, EVENT_BOSS_SLIPS, ACTOR_NONE, boss->feet, 0);
    }
}
