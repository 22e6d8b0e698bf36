#include "games/dungeon/rules/boss_step.h"

#include "games/dungeon/rules/boss_hits.h"
#include "games/dungeon/rules/coins.h"
#include "games/dungeon/rules/hero_step.h"

// Metres from the middle of the court: for what must be looped, and for the end of a slide.
static const float LOOPED_WITHIN = 10, SLIDES_WITHIN = 13;
static const float TURN_STEP = 300 * DEGREES * TICK_SECONDS;
static const float MIRAGE_TURN = 0.35f;              // radians a second
static const float MIRAGE_RADII[] = {4.5f, 5.7f, 7}; // metres, for each stage
static const float SPILL_SECONDS = 0.4f;             // after the hit

static void emit(const DungeonTick *tick, DungeonEvent kind, Vec3 position, int amount) {
    tick_emit(tick, kind, ACTOR_NONE, position, amount);
}

// Two heroes are attacked in turn.
static Hero *target(const DungeonTick *tick) {
    int index = (tick->state->boss.moves_made + tick->state->boss.hits) % MAX_PLAYERS;
    return &tick->state->heroes[tick->standing[index] ? index : tick->standing[1]];
}

static void mark(const DungeonTick *tick, StrikeKind kind, Vec3 to) {
    Boss *boss = &tick->state->boss;
    for (Strike *strike = boss->strikes; strike < boss->strikes + MOST_STRIKES; strike++) {
        if (strike->kind == STRIKE_NONE) {
            *strike = (Strike){kind, boss->feet, to};
            emit(tick, EVENT_BOSS_WARNS, to, (int)kind);
            return;
        }
    }
}

// Through the hero and a little beyond.
static Vec3 end_of_slide(const DungeonTick *tick, Vec3 hero) {
    const int overshoot = 6; // metres
    Vec3 end = tick->state->boss.feet;
    Vec3 way = flat_direction_to(end, hero);
    for (int left = (int)flat_distance(end, hero) + overshoot; left > 0; left--) {
        Vec3 next = vec3_add(end, way);
        if (flat_distance(next, boss_court_hold(tick->world, next, SLIDES_WITHIN)) > 0) {
            break;
        }
        end = next;
    }
    return end;
}

// Where he will be, if he keeps circling her as he is.
static Vec3 ahead_on_lap(const DungeonTick *tick, const Hero *hero, float seconds) {
    Vec3 middle = tick->state->boss.feet;
    float yaw = yaw_to(middle, hero->body.feet);
    float radius = glm_max(flat_distance(middle, hero->body.feet), BOSS_RADIUS);
    yaw += seconds * vec3_turned(hero->velocity, -yaw).x / radius;
    Vec3 spot = vec3_along(middle, direction_of(angle_wrap(yaw), 0), radius);
    hold_on_map(&spot, tick->grid);
    return spot;
}

static void begin_move(const DungeonTick *tick, Move move) {
    Boss *boss = &tick->state->boss;
    const Hero *hero = target(tick);
    Vec3 spot = boss_court_hold(tick->world, hero->body.feet, LOOPED_WITHIN);
    boss->move = move;
    boss->time = 0;
    if (move == MOVE_LEAP || move == MOVE_SLAM) {
        mark(tick, STRIKE_LEAP, spot);
    }
    if (move == MOVE_SLAM) {
        mark(tick, STRIKE_WAVE, spot);
    } else if (move == MOVE_THROW) {
        mark(tick, STRIKE_SNOWBALL, spot);
    } else if (move == MOVE_SLIDE) {
        mark(tick, STRIKE_SLIDE, end_of_slide(tick, hero->body.feet));
    } else if (move == MOVE_SPOUT) {
        mark(tick, STRIKE_SPOUT, ahead_on_lap(tick, hero, STRIKES[STRIKE_SPOUT].warning));
    } else if (move == MOVE_BEAM) { // it begins on her far side
        mark(tick, STRIKE_BEAM,
             vec3_add(boss->feet, flat_direction_to(hero->body.feet, boss->feet)));
    } else if (move == MOVE_REST && tick->world->map.boss == BOSS_TOAD) {
        emit(tick, EVENT_BOSS_PANTS, boss->feet, 0);
    }
}

static void go_on(const DungeonTick *tick) {
    Boss *boss = &tick->state->boss;
    const BossStage *stage = boss_stage(tick->world, boss->stage);
    if (boss->move == MOVE_FALL) {
        begin_move(tick, MOVE_GONE);
    } else if (boss->hits >= stage->hits && boss->stage + 1 < BOSS_STAGES) {
        boss->stage++;
        boss->moves_made = 0;
        begin_move(tick, MOVE_ROAR);
    } else {
        Move move = stage->round[boss->moves_made];
        boss->moves_made = move == MOVE_REST ? 0 : boss->moves_made + 1;
        begin_move(tick, move);
    }
}

// The end of a stage hands over the coins that are left of its helping.
static void spill_coins(const DungeonTick *tick) {
    Hero *hero = target(tick);
    int left = dungeon_coins_left(tick->state, tick->world) - tick->state->stray_count;
    if (left <= 0) {
        return;
    }
    tick_emit(tick, EVENT_BOSS_SPILLS, tick_hero_index(tick, hero), hero->body.feet, left);
    for (int i = 0; i < tick->grid->width * tick->grid->height; i++) {
        Cell cell = grid_cell(tick->grid, i);
        if (dungeon_piece(tick->state, tick->world, cell) == PIECE_COIN) {
            dungeon_take(tick->state, tick->world, cell);
            coin_count_in(tick, hero);
            tick_emit(tick, EVENT_LASSOED, tick_hero_index(tick, hero), dungeon_centre(cell), 0);
        }
    }
}

// One for which there is no room bursts.
static void leave_snowball(Boss *boss, Vec3 at) {
    for (BossProp *ball = boss->props; ball < boss->props + MOST_PROPS; ball++) {
        if (!ball->is_there) {
            *ball = (BossProp){true, false, at};
            return;
        }
    }
}

static void step_strike(const DungeonTick *tick, Strike *strike) {
    Boss *boss = &tick->state->boss;
    const StrikeSpec *spec = &STRIKES[strike->kind];
    bool was_marked = strike->time < spec->warning;
    strike->time += TICK_SECONDS;
    if (strike->kind == STRIKE_LEAP || strike->kind == STRIKE_SLIDE) {
        boss->feet = vec3_lerp(strike->from, strike->to,
                               strike->kind == STRIKE_SLIDE
                                   ? strike_progress(strike)
                                   : ramp(TAKE_OFF_SECONDS, spec->warning, strike->time));
    }
    if (was_marked && strike->time >= spec->warning) {
        bool is_sudden = strike->kind <= STRIKE_SPOUT;
        emit(tick, is_sudden ? EVENT_BOSS_THUD : EVENT_BOSS_RUSH, strike->to, 0);
        if (strike->kind == STRIKE_SNOWBALL) {
            leave_snowball(boss, strike->to);
        }
    }
    for (int i = 0; i < MAX_PLAYERS; i++) {
        Hero *hero = &tick->state->heroes[i];
        if (tick->standing[i] && !(spec->is_low && hero->hop_time > 0) &&
            strike_covers(*strike, hero->body.feet, 0, 0)) {
            hero_hurt(tick, hero, strike->kind <= STRIKE_SPOUT ? strike->to : boss->feet);
        }
    }
    if (strike->time >= spec->warning + spec->lasts) {
        *strike = (Strike){0};
    }
}

static void keep_mirages(Boss *boss) {
    int count = boss->stage + 2;
    for (int i = 0; i < count; i++) {
        BossProp *mirage = &boss->props[i];
        float yaw = TAU * (float)i / (float)count + PI / 2 +
                    MIRAGE_TURN * (float)(boss->stage > 0) * mirage->time;
        mirage->is_there = true;
        mirage->at =
            vec3_along(boss->feet, direction_of(angle_wrap(yaw), 0), MIRAGE_RADII[boss->stage]);
    }
}

static void keep_heroes_off(const DungeonTick *tick, Vec3 middle, float radius) {
    const float most = 0.3f; // metres in a tick
    for (int i = 0; i < MAX_PLAYERS; i++) {
        Walker *body = &tick->state->heroes[i].body;
        float overlap = radius + HERO_RADIUS - flat_distance(middle, body->feet);
        if (tick->standing[i] && overlap > 0) {
            Vec3 away = direction_of(yaw_to(middle, body->feet), 0);
            walker_move(body, tick->grid, HERO_RADIUS, vec3_scale(away, glm_min(overlap, most)));
        }
    }
}

static void step_props(const DungeonTick *tick) {
    Boss *boss = &tick->state->boss;
    bool are_solid = tick->world->map.boss == BOSS_PENGUIN;
    for (BossProp *prop = boss->props; prop < boss->props + MOST_PROPS; prop++) {
        prop->time += prop->is_there ? TICK_SECONDS : 0;
        if (prop->is_there && prop->is_slung && prop->time >= SLING_SECONDS) {
            *prop = (BossProp){0};
            boss_take_hit(tick);
        } else if (prop->is_there && !prop->is_slung && are_solid) {
            keep_heroes_off(tick, prop->at, SNOWBALL_RADIUS);
        }
    }
    if (tick->world->map.boss == BOSS_SPHINX && boss->move < MOVE_TIED) {
        keep_mirages(boss);
    }
}

static void turn(const DungeonTick *tick) {
    Boss *boss = &tick->state->boss;
    float goal = yaw_to(boss->feet, target(tick)->body.feet);
    for (const Strike *strike = boss->strikes; strike < boss->strikes + MOST_STRIKES; strike++) {
        if (strike->kind == STRIKE_SLIDE || strike->kind == STRIKE_LEAP) {
            goal = yaw_to(strike->from, strike->to);
        }
    }
    boss->yaw = angle_wrap(angle_approach(boss->yaw, goal, TURN_STEP));
}

void boss_step(const DungeonTick *tick) {
    Boss *boss = &tick->state->boss;
    if (!boss_stands(boss, tick->world)) {
        return;
    }
    if (boss->move == MOVE_ROAR && boss->time == 0) {
        emit(tick, EVENT_BOSS_ROARS, boss->feet, boss->stage);
    }
    boss->time += TICK_SECONDS;
    bool is_aloft = false;
    for (Strike *strike = boss->strikes; strike < boss->strikes + MOST_STRIKES; strike++) {
        is_aloft |= strike->kind == STRIKE_LEAP && strike->time > TAKE_OFF_SECONDS;
        if (strike->kind != STRIKE_NONE) {
            step_strike(tick, strike);
        }
    }
    step_props(tick);
    turn(tick);
    if (boss->hits >= boss_stage(tick->world, boss->stage)->hits && boss->time > SPILL_SECONDS) {
        spill_coins(tick);
    }
    if (!is_aloft && boss->move < MOVE_FALL) {
        keep_heroes_off(tick, boss->feet, BOSS_RADIUS);
    }
    if (boss->time >=
        boss_move_seconds(boss, tick->world, dungeon_difficulty(tick->state, tick->world))) {
        go_on(tick);
    }
}
