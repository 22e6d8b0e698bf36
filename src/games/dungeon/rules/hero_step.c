#include "games/dungeon/rules/hero_step.h"

#include "games/dungeon/rules/coins.h"
#include "games/dungeon/rules/lasso_step.h"

static const float REACH = 1.05f; // to an item
static const float FOOTSTEP_LENGTH = 1.5f;
static const float HEAD_ON = 0.9f; // the cosine of the widest angle that bounces
static const float BUMP_SPEED = 3;
static const float BUMP_SECONDS = 0.12f;
static const float KNOCK_SECONDS = 0.22f;
static const float LEANING_SECONDS = 0.4f; // a wall that he touched so lately does not bounce him

static void emit(const DungeonTick *tick, const Hero *hero, DungeonEvent kind, Vec3 position,
                 int amount) {
    tick_emit(tick, kind, tick_hero_index(tick, hero), position, amount);
}

static void bump(const DungeonTick *tick, Hero *hero, Vec3 velocity, Vec3 push) {
    Vec3 normal = vec3_normalize(push);
    float speed = vec3_norm(velocity);
    if (hero->clear_time > LEANING_SECONDS && speed > BUMP_SPEED &&
        -vec3_dot(velocity, normal) > HEAD_ON * speed) {
        // The corner of a wall only turns him aside.
        if (fabsf(normal.x) > 0.999f || fabsf(normal.z) > 0.999f) {
            hero->velocity = vec3_scale(normal, tick->tuning->hero.bounce);
            hero->reel_time = BUMP_SECONDS;
            emit(tick, hero, EVENT_BUMP, vec3_along(hero->body.feet, normal, -HERO_RADIUS), 0);
        }
    }
    hero->clear_time = 0;
}

static void run(const DungeonTick *tick, Hero *hero, Input input) {
    bool on_ice = hero_is_on_ice(hero, tick->world);
    float speed = hero_top_speed(hero, tick->world);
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
        bump(tick, hero, velocity, push);
    }
    float steps = floorf(hero->stride);
    hero->stride += flat_distance(before, hero->body.feet) / FOOTSTEP_LENGTH;
    if (floorf(hero->stride) > steps) {
        bool skidding = on_ice && vec3_distance(velocity, move) > speed / 2;
        emit(tick, hero, skidding ? EVENT_SKID : EVENT_STEP, hero->body.feet, 0);
    }
}

static void collect_gem(const DungeonTick *tick, Hero *hero, Vec3 where) {
    DungeonState *state = tick->state;
    float variation = tick->tuning->gem.variation;
    float time = tick->tuning->gem.time * dungeon_difficulty(state, tick->world)->gem_time *
                 random_between(&state->random, 1 - variation, 1 + variation);
    for (int i = 0; i < MAX_PLAYERS; i++) { // the monsters flee from both, so both have its power
        Hero *each = &state->heroes[i];
        if (tick->standing[i]) {
            each->power = each->power_granted = glm_max(time, each->power);
        }
    }
    state->gems++;
    state->gem_kills = 0;
    tick_score(tick, tick->tuning->score.gem);
    emit(tick, hero, EVENT_GEM, where, 0);
}

static void collect(const DungeonTick *tick, Hero *hero) {
    DungeonState *state = tick->state;
    Cell cell = dungeon_cell_at(hero->body.feet);
    Vec3 where = dungeon_centre(cell);
    Piece piece = dungeon_piece(state, tick->world, cell);
    if (flat_distance(where, hero->body.feet) > REACH) {
        return;
    }
    if (piece == PIECE_COIN) {
        coin_count_in(tick, hero);
        emit(tick, hero, EVENT_COIN, where, state->streak);
    } else if (piece == PIECE_GEM) {
        collect_gem(tick, hero, where);
    } else if (piece == PIECE_KEY) {
        state->has_key = true;
        emit(tick, hero, EVENT_KEY, where, 0);
    } else if (piece == PIECE_HEART &&
               hero->health < (int)dungeon_difficulty(state, tick->world)->health) {
        hero->health++;
        emit(tick, hero, EVENT_HEART, where, 0);
    } else {
        return;
    }
    dungeon_take(state, tick->world, cell);
}

// The world waits while he flies, so that the camera can follow him without a cut.
static void begin_flight(const DungeonTick *tick, Hero *hero, Vec3 from) {
    hero->warp_from = from;
    hero->lasso.count = 0;
    hero->velocity = v3(0, 0, 0);
    hero->warp_length =
        glm_min(0.3f + 0.15f * sqrtf(flat_distance(from, hero->body.feet)), HERO_LONGEST_WARP);
    hero->warp_time = hero->warp_length;
    emit(tick, hero, EVENT_TELEPORT, from, 0);
}

static void teleport(const DungeonTick *tick, Hero *hero) {
    Vec3 from = hero->body.feet;
    if (walker_teleport(&hero->body, tick->grid)) {
        begin_flight(tick, hero, from);
    }
}

static void return_to_start(const DungeonTick *tick, Hero *hero) {
    Vec3 from = hero->body.feet;
    hero->body.feet = dungeon_centre(tick->world->map.start);
    hero->body.on_pad = false;
    begin_flight(tick, hero, from);
}

void hero_step(const DungeonTick *tick, Hero *hero, Input input) {
    hero->clear_time += TICK_SECONDS;
    hero->coin_time += TICK_SECONDS;
    count_down(&hero->safe_time);
    count_down(&hero->reel_time);
    bool was_plentiful = hero->power > GEM_WARNING_SECONDS;
    count_down(&hero->power);
    if (was_plentiful && hero->power <= GEM_WARNING_SECONDS) {
        emit(tick, hero, EVENT_GEM_ENDING, hero->body.feet, 0);
    }
    if (input.command == DUNGEON_COMMAND_RETURN &&
        dungeon_is_stranded(tick->state, tick->world, tick->paths, hero)) {
        return_to_start(tick, hero);
        return;
    }
    run(tick, hero, input);
    collect(tick, hero);
    lasso_step(tick, hero);
    if (dungeon_spikes_are_up(tick->state, tick->world, dungeon_cell_at(hero->body.feet), 0)) {
        hero_hurt(tick, hero, dungeon_centre(dungeon_cell_at(hero->body.feet)));
    }
    teleport(tick, hero);
}

bool hero_hurt(const DungeonTick *tick, Hero *hero, Vec3 source) {
    DungeonState *state = tick->state;
    if (hero->safe_time > 0 || state->setup.god) {
        return false;
    }
    hero->health--;
    hero->lasso.count = 0;
    state->hurts++;
    hero->safe_time = tick->tuning->hero.safe_time;
    hero->reel_time = KNOCK_SECONDS;
    hero->velocity =
        vec3_scale(flat_direction_to(source, hero->body.feet), tick->tuning->hero.knockback);
    emit(tick, hero, EVENT_HURT, hero->body.feet, 0);
    return true;
}
