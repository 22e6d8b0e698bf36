// The monsters' table of states, and what happens when one meets the hero or the spikes.
#include "games/dungeon/rules/tick.h"

static const float TOUCH = 0.9f; // metres between their centres
static const float FREEZE_SECONDS = 0.18f;
static const float TURN_STEP = 720 * DEGREES * TICK_SECONDS;
static const int MOST_DOUBLINGS = 6;

Monster monster_at_home(const DungeonWorld *level, int index) {
    Cell home = level->map.homes[index];
    float yaw = dungeon_side_yaw(grid_longest_view(&level->map.locked, home));
    return (Monster){.body = {dungeon_centre(home), yaw, false},
                     .unseen_time = level->tuning.monster.lose_time};
}

void monsters_begin(DungeonState *state, const DungeonWorld *level) {
    state->monster_count = level->map.monster_count;
    for (int i = 0; i < state->monster_count; i++) {
        state->monsters[i] = monster_at_home(level, i);
    }
}

static void enter(Monster *monster, MonsterMode mode) {
    monster->mode = mode;
    monster->mode_time = 0;
    monster->plan_time = 0;
}

typedef struct {
    bool sees;
    bool knows; // by sight, or because of a hunt; and it is willing to go there
} Senses;

static Senses sense(const DungeonTick *tick, const Monster *monster, int index) {
    const DungeonState *state = tick->state;
    Vec3 hero = state->hero.body.feet;
    float distance = flat_distance(monster->body.feet, hero);
    bool sees = distance <= tick->tuning->monster.sight &&
                grid_in_sight(tick->grid, dungeon_plan(monster->body.feet), dungeon_plan(hero));
    bool hunts = state->hunting && distance <= tick->tuning->hunt.range;
    bool willing = level_temperament(tick->level, index) != WARDEN ||
                   flat_distance(dungeon_centre(tick->level->map.homes[index]), hero) <=
                       tick->tuning->monster.warden_range;
    return (Senses){sees, (sees || hunts) && willing};
}

static bool has_strayed(const DungeonTick *tick, const Monster *monster, int index) {
    return level_temperament(tick->level, index) == WARDEN &&
           flat_distance(dungeon_centre(tick->level->map.homes[index]), monster->body.feet) >
               tick->tuning->monster.warden_range;
}

static MonsterMode next_mode(const DungeonTick *tick, const Monster *monster, int index,
                             Senses senses) {
    bool gem = tick->state->hero.power > 0;
    switch (monster->mode) {
    case MONSTER_CHASE:
        if (gem) {
            return MONSTER_FLEE;
        }
        return monster->unseen_time > tick->tuning->monster.lose_time ||
                       (has_strayed(tick, monster, index) && !senses.knows)
                   ? MONSTER_RETURN
                   : MONSTER_CHASE;
    case MONSTER_FLEE:
        if (gem) {
            return MONSTER_FLEE;
        }
        return senses.knows ? MONSTER_CHASE : MONSTER_RETURN;
    default:
        if (gem) {
            return senses.sees ? MONSTER_FLEE : monster->mode;
        }
        return senses.knows ? MONSTER_CHASE : monster->mode;
    }
}

static void think(const DungeonTick *tick, Monster *monster, int index, Senses senses) {
    monster->unseen_time = senses.knows ? 0 : monster->unseen_time + TICK_SECONDS;
    MonsterMode mode = next_mode(tick, monster, index, senses);
    if (mode == monster->mode) {
        return;
    }
    monster->pause_time = mode == MONSTER_CHASE ? tick->tuning->monster.startle_time : 0;
    if (mode == MONSTER_CHASE && senses.sees) {
        tick_emit(tick, EVENT_SPOTTED, monster->body.feet, 0);
    }
    enter(monster, mode);
}

// One that is cut off from its home fades away, to revive there.
static void go_home(const DungeonTick *tick, Monster *monster) {
    Homing homing = monster_go_home(tick, monster);
    if (homing != HOMING_ON_THE_WAY) {
        enter(monster, homing == HOMING_ARRIVED ? MONSTER_IDLE : MONSTER_DEAD);
    }
}

static void act(const DungeonTick *tick, Monster *monster, Senses senses) {
    Walker *body = &monster->body;
    Vec3 before = body->feet;
    if (monster->pause_time > 0) {
        count_down(&monster->pause_time);
    } else if (monster->mode == MONSTER_CHASE) {
        monster_chase(tick, monster);
    } else if (monster->mode == MONSTER_FLEE) {
        monster_flee(tick, monster);
    } else if (monster->mode == MONSTER_RETURN) {
        go_home(tick, monster);
    }
    bool moved = flat_distance(before, body->feet) > 0.005f;
    if (senses.sees && (monster->mode == MONSTER_CHASE || !moved)) {
        body->yaw =
            angle_approach(body->yaw, yaw_to(body->feet, tick->state->hero.body.feet), TURN_STEP);
    } else if (moved) {
        body->yaw = angle_approach(body->yaw, yaw_to(before, body->feet), TURN_STEP);
    }
    if (walker_teleport(body, tick->grid)) {
        monster->pause_time = tick->tuning->monster.startle_time;
    }
}

static void kill_monster(const DungeonTick *tick, Monster *monster, int points) {
    enter(monster, MONSTER_DEAD);
    tick_score(tick, (float)points);
    tick_emit(tick, EVENT_KILL, monster->body.feet, points);
}

static void meet_hazards(const DungeonTick *tick, Monster *monster) {
    DungeonState *state = tick->state;
    Vec3 feet = monster->body.feet;
    bool touching =
        state->hero.warp_time == 0 && flat_distance(feet, state->hero.body.feet) < TOUCH;
    if (touching && state->hero.power > 0) {
        int points = (int)tick->tuning->score.kill << int_min(state->gem_kills++, MOST_DOUBLINGS);
        state->kills++;
        state->freeze_time = FREEZE_SECONDS;
        kill_monster(tick, monster, points);
    } else if (dungeon_spikes_are_up(state, tick->level, dungeon_cell_at(feet), 0)) {
        kill_monster(tick, monster, 0);
    } else if (touching && (hero_hurt(tick, feet) || monster->pause_time == 0)) {
        monster->pause_time = tick->tuning->monster.gloat_time;
    }
}

// It does not come back on top of the hero.
static void lie_dead(const DungeonTick *tick, Monster *monster, int index) {
    Vec3 home = dungeon_centre(tick->level->map.homes[index]);
    float revival = tick->tuning->monster.revive_time;
    if (just_passed(monster->mode_time, revival - REVIVAL_WARNING_SECONDS)) {
        tick_emit(tick, EVENT_REVIVING, home, 0);
    }
    if (monster->mode_time >= revival &&
        flat_distance(home, tick->state->hero.body.feet) > 2 * TOUCH) {
        *monster = monster_at_home(tick->level, index);
    }
}

void monsters_step(const DungeonTick *tick) {
    int first = tick->state->first_to_think;
    int count = tick->state->monster_count;
    tick->state->first_to_think = 0;
    for (int turn = first; turn < first + count; turn++) {
        int i = turn < count ? turn : turn - count;
        Monster *monster = &tick->state->monsters[i];
        monster->mode_time += TICK_SECONDS;
        if (monster->mode == MONSTER_DEAD) {
            lie_dead(tick, monster, i);
            continue;
        }
        Senses senses = sense(tick, monster, i);
        think(tick, monster, i, senses);
        act(tick, monster, senses);
        if (monster->mode != MONSTER_DEAD) {
            meet_hazards(tick, monster);
        }
    }
    monsters_keep_apart(tick);
}
