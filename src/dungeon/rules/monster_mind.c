// The monsters' table of states, and what happens when one meets the hero or the spikes.
#include "dungeon/rules/beat.h"

static const float TOUCH = 0.9f; // metres between their centres
static const float FREEZE_SECONDS = 0.18f;
static const float TURN_STEP = 720 * DEGREES * TICK_SECONDS;
static const int MOST_DOUBLINGS = 6;

Monster monster_at_home(const Level *level, int index) {
    Cell home = level->map.homes[index];
    float yaw = level_side_yaw(grid_longest_view(&level->map.locked, home));
    return (Monster){.body = {level_centre(home), yaw, false},
                     .unseen_time = level->balance.monster.lose_time};
}

void monsters_begin(Round *round, const Level *level) {
    round->monster_count = level->map.monster_count;
    for (int i = 0; i < round->monster_count; i++) {
        round->monsters[i] = monster_at_home(level, i);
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

static Senses sense(const Beat *beat, const Monster *monster, int index) {
    const Round *round = beat->round;
    Vec3 hero = round->hero.body.feet;
    float distance = flat_distance(monster->body.feet, hero);
    bool sees = distance <= beat->balance->monster.sight &&
                grid_in_sight(beat->grid, level_plan(monster->body.feet), level_plan(hero));
    bool hunts = round->hunting && distance <= beat->balance->hunt.range;
    bool willing = level_temperament(beat->level, index) != WARDEN ||
                   flat_distance(level_centre(beat->level->map.homes[index]), hero) <=
                       beat->balance->monster.warden_range;
    return (Senses){sees, (sees || hunts) && willing};
}

static bool has_strayed(const Beat *beat, const Monster *monster, int index) {
    return level_temperament(beat->level, index) == WARDEN &&
           flat_distance(level_centre(beat->level->map.homes[index]), monster->body.feet) >
               beat->balance->monster.warden_range;
}

static MonsterMode next_mode(const Beat *beat, const Monster *monster, int index, Senses senses) {
    bool gem = beat->round->hero.power > 0;
    switch (monster->mode) {
    case MONSTER_CHASE:
        if (gem) {
            return MONSTER_FLEE;
        }
        return monster->unseen_time > beat->balance->monster.lose_time ||
                       (has_strayed(beat, monster, index) && !senses.knows)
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

static void think(const Beat *beat, Monster *monster, int index, Senses senses) {
    monster->unseen_time = senses.knows ? 0 : monster->unseen_time + TICK_SECONDS;
    MonsterMode mode = next_mode(beat, monster, index, senses);
    if (mode == monster->mode) {
        return;
    }
    monster->pause_time = mode == MONSTER_CHASE ? beat->balance->monster.startle_time : 0;
    if (mode == MONSTER_CHASE && senses.sees) {
        beat_tell(beat, NEWS_SPOTTED, monster->body.feet, 0);
    }
    enter(monster, mode);
}

// One that is cut off from its home fades away, to revive there.
static void go_home(const Beat *beat, Monster *monster) {
    Homing homing = monster_go_home(beat, monster);
    if (homing != HOMING_ON_THE_WAY) {
        enter(monster, homing == HOMING_ARRIVED ? MONSTER_IDLE : MONSTER_DEAD);
    }
}

static void act(const Beat *beat, Monster *monster, Senses senses) {
    Walker *body = &monster->body;
    Vec3 before = body->feet;
    if (monster->pause_time > 0) {
        count_down(&monster->pause_time);
    } else if (monster->mode == MONSTER_CHASE) {
        monster_chase(beat, monster);
    } else if (monster->mode == MONSTER_FLEE) {
        monster_flee(beat, monster);
    } else if (monster->mode == MONSTER_RETURN) {
        go_home(beat, monster);
    }
    bool moved = flat_distance(before, body->feet) > 0.005f;
    if (senses.sees && (monster->mode == MONSTER_CHASE || !moved)) {
        body->yaw =
            angle_approach(body->yaw, yaw_to(body->feet, beat->round->hero.body.feet), TURN_STEP);
    } else if (moved) {
        body->yaw = angle_approach(body->yaw, yaw_to(before, body->feet), TURN_STEP);
    }
    if (walker_teleport(body, beat->grid)) {
        monster->pause_time = beat->balance->monster.startle_time;
    }
}

static void kill_monster(const Beat *beat, Monster *monster, int points) {
    enter(monster, MONSTER_DEAD);
    beat_score(beat, (float)points);
    beat_tell(beat, NEWS_KILL, monster->body.feet, points);
}

static void meet_hazards(const Beat *beat, Monster *monster) {
    Round *round = beat->round;
    Vec3 feet = monster->body.feet;
    bool touching =
        round->hero.warp_time == 0 && flat_distance(feet, round->hero.body.feet) < TOUCH;
    if (touching && round->hero.power > 0) {
        int points = (int)beat->balance->score.kill << int_min(round->gem_kills++, MOST_DOUBLINGS);
        round->kills++;
        round->freeze_time = FREEZE_SECONDS;
        kill_monster(beat, monster, points);
    } else if (round_spikes_are_up(round, beat->level, level_cell_at(feet), 0)) {
        kill_monster(beat, monster, 0);
    } else if (touching && (hero_hurt(beat, feet) || monster->pause_time == 0)) {
        monster->pause_time = beat->balance->monster.gloat_time;
    }
}

// It does not come back on top of the hero.
static void lie_dead(const Beat *beat, Monster *monster, int index) {
    Vec3 home = level_centre(beat->level->map.homes[index]);
    float revival = beat->balance->monster.revive_time;
    if (just_passed(monster->mode_time, revival - REVIVAL_WARNING_SECONDS)) {
        beat_tell(beat, NEWS_REVIVING, home, 0);
    }
    if (monster->mode_time >= revival &&
        flat_distance(home, beat->round->hero.body.feet) > 2 * TOUCH) {
        *monster = monster_at_home(beat->level, index);
    }
}

void monsters_step(const Beat *beat) {
    int first = beat->round->first_to_think;
    int count = beat->round->monster_count;
    beat->round->first_to_think = 0;
    for (int turn = first; turn < first + count; turn++) {
        int i = turn < count ? turn : turn - count;
        Monster *monster = &beat->round->monsters[i];
        monster->mode_time += TICK_SECONDS;
        if (monster->mode == MONSTER_DEAD) {
            lie_dead(beat, monster, i);
            continue;
        }
        Senses senses = sense(beat, monster, i);
        think(beat, monster, i, senses);
        act(beat, monster, senses);
        if (monster->mode != MONSTER_DEAD) {
            meet_hazards(beat, monster);
        }
    }
    monsters_keep_apart(beat);
}
