#include "games/dungeon/rules/monster_mind.h"

#include "games/dungeon/rules/crowd.h"
#include "games/dungeon/rules/dozers.h"
#include "games/dungeon/rules/fates.h"
#include "games/dungeon/rules/hero_step.h"
#include "games/dungeon/rules/monster_paths.h"

static const float TOUCH = 0.9f; // metres between their centres
static const float TURN_STEP = 720 * DEGREES * TICK_SECONDS;
static const float CLEARLY_NEARER =
    2; // metres, so that a monster does not dither between two heroes

typedef struct {
    bool sees;
    bool knows; // by sight, or because of a hunt; and it is willing to go there
    float distance;
} Senses;

static Senses sense(const DungeonTick *tick, const Monster *monster, int index, int target) {
    const DungeonState *state = tick->state;
    Vec3 hero = state->heroes[target].body.feet;
    float distance = flat_distance(monster->body.feet, hero);
    bool sees = distance <= tick->tuning->monster.sight &&
                grid_in_sight(tick->grid, dungeon_plan(monster->body.feet), dungeon_plan(hero));
    bool hunts = state->hunting && distance <= tick->tuning->hunt.range;
    bool willing = dungeon_temperament(tick->world, index) != WARDEN ||
                   flat_distance(dungeon_centre(tick->world->map.homes[index]), hero) <=
                       tick->tuning->monster.warden_range;
    return (Senses){sees, (sees || hunts) && willing, distance};
}

// It keeps after a hero whom it has just lost, and does not turn to one whom it knows nothing of.
static bool is_better_target(const Monster *monster, Senses other, Senses present) {
    if (other.knows != present.knows) {
        return other.knows;
    }
    return other.distance + CLEARLY_NEARER < present.distance &&
           (other.knows || monster->mode != MONSTER_CHASE);
}

// Gives what it senses of the one that it chooses.
static Senses choose_target(const DungeonTick *tick, Monster *monster, int index) {
    Senses senses = sense(tick, monster, index, monster->target);
    for (int hero = 0; hero < MAX_PLAYERS; hero++) {
        if (hero == monster->target || !tick->standing[hero]) {
            continue;
        }
        Senses other = sense(tick, monster, index, hero);
        if (!tick->standing[monster->target] || is_better_target(monster, other, senses)) {
            monster->target = hero;
            monster->plan_time = 0;
            return other;
        }
    }
    return senses;
}

static bool has_strayed(const DungeonTick *tick, const Monster *monster, int index) {
    return dungeon_temperament(tick->world, index) == WARDEN &&
           flat_distance(dungeon_centre(tick->world->map.homes[index]), monster->body.feet) >
               tick->tuning->monster.warden_range;
}

static MonsterMode next_mode(const DungeonTick *tick, const Monster *monster, int index,
                             Senses senses) {
    bool gem = tick_target(tick, monster)->power > 0;
    switch (monster->mode) {
    case MONSTER_TIED:
        return monster->mode_time < tick->tuning->lasso.tied_time ? MONSTER_TIED : MONSTER_RETURN;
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
    if (monster->mode == MONSTER_TIED) {
        tick_emit(tick, EVENT_UNTIED, DUNGEON_FIRST_MONSTER + index, monster->body.feet, 0);
    } else if (mode == MONSTER_CHASE && senses.sees) {
        tick_emit(tick, EVENT_SPOTTED, DUNGEON_FIRST_MONSTER + index, monster->body.feet, 0);
    }
    monster_enter(monster, mode);
}

// One that is cut off from its home fades away, to revive there.
static void go_home(const DungeonTick *tick, Monster *monster) {
    Homing homing = monster_go_home(tick, monster);
    if (homing != HOMING_ON_THE_WAY) {
        monster_enter(monster, homing == HOMING_ARRIVED ? MONSTER_IDLE : MONSTER_DEAD);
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
        body->yaw = angle_approach(
            body->yaw, yaw_to(body->feet, tick_target(tick, monster)->body.feet), TURN_STEP);
    } else if (moved) {
        body->yaw = angle_approach(body->yaw, yaw_to(before, body->feet), TURN_STEP);
    }
    if (walker_teleport(body, tick->grid)) {
        monster->pause_time = tick->tuning->monster.startle_time;
    }
}

// The nearest, or NULL.
static Hero *hero_touching(const DungeonTick *tick, Vec3 feet) {
    Hero *nearest = NULL;
    float least = TOUCH;
    for (int i = 0; i < MAX_PLAYERS; i++) {
        Hero *hero = &tick->state->heroes[i];
        if (tick->standing[i] && hero->warp_time == 0 && !hero->is_sprung &&
            flat_distance(feet, hero->body.feet) < least) {
            nearest = hero;
            least = flat_distance(feet, hero->body.feet);
        }
    }
    return nearest;
}

static void meet_hazards(const DungeonTick *tick, Monster *monster) {
    Vec3 feet = monster->body.feet;
    Hero *hero = hero_touching(tick, feet);
    if (hero && hero->power > 0) {
        monster_kill_with_gem(tick, monster, hero);
    } else if (!monster_meet_traps(tick, monster) && hero && monster->mode != MONSTER_TIED &&
               (hero_hurt(tick, hero, feet) || monster->pause_time == 0)) {
        monster->pause_time = tick->tuning->monster.gloat_time;
    }
}

static bool is_crowded(const DungeonTick *tick, Vec3 home) {
    bool crowded = false;
    for (int i = 0; i < MAX_PLAYERS; i++) {
        crowded |=
            tick->standing[i] && flat_distance(home, tick->state->heroes[i].body.feet) <= 2 * TOUCH;
    }
    return crowded;
}

// It does not come back on top of a hero.
static void lie_dead(const DungeonTick *tick, Monster *monster, int index) {
    Vec3 home = dungeon_centre(tick->world->map.homes[index]);
    float revival = tick->tuning->monster.revive_time;
    if (just_passed(monster->mode_time, revival - REVIVAL_WARNING_SECONDS)) {
        tick_emit(tick, EVENT_REVIVING, DUNGEON_FIRST_MONSTER + index, home, 0);
    }
    if (monster->mode_time >= revival && !is_crowded(tick, home)) {
        *monster = monster_at_home(tick->world, index);
    }
}

void monsters_step(const DungeonTick *tick) {
    int first = tick->state->first_to_think;
    int count = tick->state->monster_count;
    tick->state->first_to_think = 0;
    count_down(&tick->state->chain_time);
    for (int i = 0; i < count; i++) { // all at once, since dozers compare theirs
        tick->state->monsters[i].mode_time += TICK_SECONDS;
    }
    for (int turn = first; turn < first + count; turn++) {
        int i = turn % count;
        Monster *monster = &tick->state->monsters[i];
        if (dungeon_temperament(tick->world, i) == DOZER) {
            dozer_step(tick, monster);
            continue;
        }
        if (monster->mode == MONSTER_DEAD) {
            lie_dead(tick, monster, i);
            continue;
        }
        Senses senses = choose_target(tick, monster, i);
        think(tick, monster, i, senses);
        act(tick, monster, senses);
        if (monster->mode != MONSTER_DEAD) {
            meet_hazards(tick, monster);
        }
    }
    monsters_keep_apart(tick);
}
