// The hero: running, bumping, collecting and being hurt.
#include "games/dungeon/rules/tick.h"

static const float REACH = 1.05f; // to an item
// After a coin; a little more than it takes to the next.
static const float COLLECTING_SECONDS = 0.45f;
static const float FOOTSTEP_LENGTH = 1.5f;
static const float HEAD_ON = 0.9f; // the cosine of the widest angle that bounces
static const float BUMP_SPEED = 3;
static const float BUMP_SECONDS = 0.12f;
static const float KNOCK_SECONDS = 0.22f;
static const float LEANING_SECONDS = 0.4f; // a wall that he touched so lately does not bounce him

static void bump(const DungeonTick *tick, Vec3 velocity, Vec3 push) {
    Hero *hero = &tick->state->hero;
    Vec3 normal = vec3_normalize(push);
    float speed = vec3_norm(velocity);
    if (hero->clear_time > LEANING_SECONDS && speed > BUMP_SPEED &&
        -vec3_dot(velocity, normal) > HEAD_ON * speed) {
        // The corner of a wall only turns him aside.
        if (fabsf(normal.x) > 0.999f || fabsf(normal.z) > 0.999f) {
            hero->velocity = vec3_scale(normal, tick->tuning->hero.bounce);
            hero->reel_time = BUMP_SECONDS;
            tick_emit(tick, EVENT_BUMP, vec3_along(hero->body.feet, normal, -HERO_RADIUS), 0);
        }
    }
    hero->clear_time = 0;
}

static bool is_on_ice(const Hero *hero, const DungeonWorld *level) {
    return dungeon_map_piece(&level->map, dungeon_cell_at(hero->body.feet)) == PIECE_ICE;
}

float hero_top_speed(const Hero *hero, const DungeonWorld *level) {
    if (is_on_ice(hero, level)) {
        return level->tuning.hero.ice_speed;
    }
    return hero->coin_time < COLLECTING_SECONDS ? level->tuning.hero.collecting_speed
                                                : level->tuning.hero.speed;
}

static void run(const DungeonTick *tick, Input input) {
    Hero *hero = &tick->state->hero;
    bool on_ice = is_on_ice(hero, tick->level);
    float speed = hero_top_speed(hero, tick->level);
    float grip = on_ice ? tick->tuning->hero.ice_grip : tick->tuning->hero.grip;
    Vec3 move = vec3_scale(input_direction(input), speed);
    Vec3 velocity =
        vec3_toward(hero->velocity, move, hero->reel_time > 0 ? 0 : grip * TICK_SECONDS);
    Vec3 before = hero->body.feet;
    walker_move(&hero->body, tick->grid, HERO_RADIUS, vec3_scale(velocity, TICK_SECONDS));

    hero->velocity = velocity;
    Vec3 push = vec3_sub(hero->body.feet, vec3_along(before, velocity, TICK_SECONDS));
    if (vec3_norm(push) > 1e-3f) {
        Vec3 normal = vec3_normalize(push);
        hero->velocity = vec3_along(velocity, normal, glm_max(-vec3_dot(velocity, normal), 0));
        bump(tick, velocity, push);
    }
    float steps = floorf(hero->stride);
    hero->stride += flat_distance(before, hero->body.feet) / FOOTSTEP_LENGTH;
    if (floorf(hero->stride) > steps) {
        bool skidding = on_ice && vec3_distance(velocity, move) > speed / 2;
        tick_emit(tick, skidding ? EVENT_SKID : EVENT_STEP, hero->body.feet, 0);
    }
}

static void collect_coin(const DungeonTick *tick, Vec3 where) {
    DungeonState *state = tick->state;
    state->streak =
        state->hero.coin_time <= tick->tuning->score.streak_time ? state->streak + 1 : 0;
    state->hero.coin_time = 0;
    state->coins++;
    float streak = glm_min((float)state->streak, tick->tuning->score.longest_streak);
    tick_score(tick, tick->tuning->score.coin + tick->tuning->score.streak * streak);
    tick_emit(tick, EVENT_COIN, where, state->streak);
}

static void collect_gem(const DungeonTick *tick, Vec3 where) {
    DungeonState *state = tick->state;
    float variation = tick->tuning->gem.variation;
    float time = tick->tuning->gem.time * dungeon_difficulty(state, tick->level)->gem_time *
                 random_between(&state->random, 1 - variation, 1 + variation);
    state->hero.power = state->hero.power_granted = glm_max(time, state->hero.power);
    state->gems++;
    state->gem_kills = 0;
    tick_score(tick, tick->tuning->score.gem);
    tick_emit(tick, EVENT_GEM, where, 0);
}

static void collect(const DungeonTick *tick) {
    DungeonState *state = tick->state;
    Cell cell = dungeon_cell_at(state->hero.body.feet);
    Vec3 where = dungeon_centre(cell);
    Piece piece = round_piece(state, tick->level, cell);
    if (flat_distance(where, state->hero.body.feet) > REACH) {
        return;
    }
    if (piece == PIECE_COIN) {
        collect_coin(tick, where);
    } else if (piece == PIECE_GEM) {
        collect_gem(tick, where);
    } else if (piece == PIECE_KEY) {
        state->has_key = true;
        tick_emit(tick, EVENT_KEY, where, 0);
    } else if (piece == PIECE_HEART &&
               state->hero.health < (int)dungeon_difficulty(state, tick->level)->health) {
        state->hero.health++;
        tick_emit(tick, EVENT_HEART, where, 0);
    } else {
        return;
    }
    dungeon_take(state, tick->level, cell);
}

// The world waits while he flies, so that the camera can follow him without a cut.
static void teleport(const DungeonTick *tick) {
    Hero *hero = &tick->state->hero;
    Vec3 from = hero->body.feet;
    if (walker_teleport(&hero->body, tick->grid)) {
        hero->warp_from = from;
        hero->velocity = v3(0, 0, 0);
        hero->warp_length = glm_min(0.3f + 0.15f * sqrtf(flat_distance(from, hero->body.feet)), 3);
        hero->warp_time = hero->warp_length;
        tick_emit(tick, EVENT_TELEPORT, from, 0);
    }
}

void hero_step(const DungeonTick *tick, Input input) {
    Hero *hero = &tick->state->hero;
    hero->clear_time += TICK_SECONDS;
    hero->coin_time += TICK_SECONDS;
    count_down(&hero->safe_time);
    count_down(&hero->reel_time);
    bool was_plentiful = hero->power > GEM_WARNING_SECONDS;
    count_down(&hero->power);
    if (was_plentiful && hero->power <= GEM_WARNING_SECONDS) {
        tick_emit(tick, EVENT_GEM_ENDING, hero->body.feet, 0);
    }
    run(tick, input);
    collect(tick);
    if (dungeon_spikes_are_up(tick->state, tick->level, dungeon_cell_at(hero->body.feet), 0)) {
        hero_hurt(tick, dungeon_centre(dungeon_cell_at(hero->body.feet)));
    }
    teleport(tick);
}

bool hero_hurt(const DungeonTick *tick, Vec3 source) {
    DungeonState *state = tick->state;
    Hero *hero = &state->hero;
    if (hero->safe_time > 0 || state->setup.god) {
        return false;
    }
    hero->health--;
    state->hurts++;
    hero->safe_time = tick->tuning->hero.safe_time;
    hero->reel_time = KNOCK_SECONDS;
    hero->velocity =
        vec3_scale(flat_direction_to(source, hero->body.feet), tick->tuning->hero.knockback);
    tick_emit(tick, EVENT_HURT, hero->body.feet, 0);
    return true;
}
