#include "games/dungeon/rules/dozers.h"

#include "games/dungeon/rules/fates.h"
#include "games/dungeon/rules/hero_step.h"
#include "games/dungeon/rules/monster_paths.h"

// Metres.
static const float TOUCH = 0.55f, POPPING_TOUCH = 1.2f;
static const float SPACING = 1.15f;
static const float LOST_BEYOND = 24;

static const float FREEZE_SECONDS = 0.03f;
static const float POPPED_SECONDS = 1.5f; // before which no helping brings it back
static const float CLOSING_UP = 1.8f;     // times its usual speed
static const float TURN_STEP = 720 * DEGREES * TICK_SECONDS;
static const float FASTEST = 14; // metres a second, so that no stride passes through a wall

static bool is_in_line(const DungeonTick *tick, int index, int target) {
    const Monster *monster = &tick->state->monsters[index];
    return monster->mode == MONSTER_CHASE && monster->target == target &&
           dungeon_temperament(tick->world, index) == DOZER;
}

// A line is in the order of waking, and then of the map.
static bool is_ahead(const Monster *one, const Monster *other) {
    return one->mode_time != other->mode_time ? one->mode_time > other->mode_time : one < other;
}

static void fall_in(const DungeonTick *tick, Monster *dozer) {
    const Monster *monsters = tick->state->monsters;
    dozer->leader = 0;
    for (int i = 0; i < tick->state->monster_count; i++) {
        if (is_in_line(tick, i, dozer->target) && is_ahead(&monsters[i], dozer) &&
            (dozer->leader == 0 || is_ahead(&monsters[dozer->leader - 1], &monsters[i]))) {
            dozer->leader = i + 1;
        }
    }
}

// A hero who hops by, or has a gem, does not wake it.
static void sleep_lightly(const DungeonTick *tick, Monster *dozer) {
    for (int i = 0; i < MAX_PLAYERS && dozer->mode == MONSTER_IDLE; i++) {
        const Hero *hero = &tick->state->heroes[i];
        if (tick->standing[i] && hero->hop_time == 0 && hero->power == 0 &&
            flat_distance(hero->body.feet, dozer->body.feet) < tick->tuning->dozer.brush) {
            monster_enter(dozer, MONSTER_CHASE);
            dozer->target = i;
            dozer->pause_time = DOZER_WAKING_SECONDS;
            fall_in(tick, dozer);
            tick_emit(tick, EVENT_WOKEN, DUNGEON_FIRST_MONSTER + tick_monster_index(tick, dozer),
                      dozer->body.feet, 0);
        }
    }
}

// While he has a gem the line stands where it is, and trembles.
static void follow(const DungeonTick *tick, Monster *dozer) {
    const Hero *hero = tick_target(tick, dozer);
    Walker *body = &dozer->body;
    if (dozer->leader > 0 && !is_in_line(tick, dozer->leader - 1, dozer->target)) {
        fall_in(tick, dozer);
    }
    bool is_first = dozer->leader == 0;
    Vec3 goal = is_first ? hero->body.feet : tick->state->monsters[dozer->leader - 1].body.feet;
    float gap = flat_distance(body->feet, goal);
    float speed = tick->tuning->dozer.speed_share * hero_running_speed(hero, tick->world);
    body->yaw = angle_approach(body->yaw, yaw_to(body->feet, goal), TURN_STEP);
    if (!tick->standing[dozer->target] || gap > LOST_BEYOND) {
        monster_enter(dozer, MONSTER_IDLE);
    } else if (dozer->pause_time > 0) {
        count_down(&dozer->pause_time);
    } else if (hero->power == 0) {
        // So the line keeps just behind him, and catches him only if he stops or turns back.
        float haste = is_first ? glm_lerp(1, CLOSING_UP, ramp(3, 7, gap))
                               : CLOSING_UP * ramp(0.8f * SPACING, 1.2f * SPACING, gap);
        monster_follow(tick, dozer, goal, glm_min(speed * haste, FASTEST));
        walker_teleport(body, tick->grid);
    }
}

// When one touches him, the whole line stops to gloat.
static void halt_line(const DungeonTick *tick, int target) {
    for (int i = 0; i < tick->state->monster_count; i++) {
        if (is_in_line(tick, i, target)) {
            tick->state->monsters[i].pause_time = tick->tuning->monster.gloat_time;
        }
    }
}

static void meet_heroes(const DungeonTick *tick, Monster *dozer) {
    for (int i = 0; i < MAX_PLAYERS && dozer->mode != MONSTER_DEAD; i++) {
        Hero *hero = &tick->state->heroes[i];
        float distance = flat_distance(hero->body.feet, dozer->body.feet);
        if (!tick->standing[i] || hero->warp_time > 0) {
            continue;
        }
        if (hero->power > 0 && distance < POPPING_TOUCH) {
            tick->state->freeze_time = glm_max(tick->state->freeze_time, FREEZE_SECONDS);
            dozer_pop(tick, dozer, hero);
        } else if (distance < TOUCH && hero->hop_time == 0 && dozer->mode == MONSTER_CHASE &&
                   dozer->pause_time == 0) {
            hero_hurt(tick, hero, dozer->body.feet);
            halt_line(tick, dozer->target);
        }
    }
}

void dozer_step(const DungeonTick *tick, Monster *dozer) {
    const DungeonState *state = tick->state;
    if (dozer->mode == MONSTER_DEAD) {
        bool is_of_earlier_helping = state->helping > 0 && dozer->mode_time >= state->helping_time;
        if (is_of_earlier_helping && dozer->mode_time > POPPED_SECONDS) {
            *dozer = monster_at_home(tick->world, tick_monster_index(tick, dozer));
        }
        return;
    }
    if (dozer->mode == MONSTER_IDLE) {
        sleep_lightly(tick, dozer);
    } else if (dozer->mode == MONSTER_CHASE) {
        follow(tick, dozer);
    } else if (dozer->mode_time >= tick->tuning->lasso.tied_time) { // it has nodded off
        monster_enter(dozer, MONSTER_IDLE);
    }
    meet_heroes(tick, dozer);
    if (dozer->mode != MONSTER_DEAD) {
        monster_meet_traps(tick, dozer);
    }
}
