// The hero: running, bumping, collecting and being hurt.
#include "dungeon/rules/beat.h"

static const float REACH = 1.05f; // to an item
// After a coin; a little more than it takes to the next.
static const float COLLECTING_SECONDS = 0.45f;
static const float FOOTSTEP_LENGTH = 1.5f;
static const float HEAD_ON = 0.9f; // the cosine of the widest angle that bounces
static const float BUMP_SPEED = 3;
static const float BUMP_SECONDS = 0.12f;
static const float KNOCK_SECONDS = 0.22f;
static const float LEANING_SECONDS = 0.4f; // a wall that he touched so lately does not bounce him

static void bump(const Beat *beat, Vec3 velocity, Vec3 push) {
    Hero *hero = &beat->round->hero;
    Vec3 normal = vec3_normalize(push);
    float speed = vec3_norm(velocity);
    if (hero->clear_time > LEANING_SECONDS && speed > BUMP_SPEED &&
        -vec3_dot(velocity, normal) > HEAD_ON * speed) {
        // The corner of a wall only turns him aside.
        if (fabsf(normal.x) > 0.999f || fabsf(normal.z) > 0.999f) {
            hero->velocity = vec3_scale(normal, beat->balance->hero.bounce);
            hero->reel_time = BUMP_SECONDS;
            beat_tell(beat, NEWS_BUMP, vec3_along(hero->body.feet, normal, -HERO_RADIUS), 0);
        }
    }
    hero->clear_time = 0;
}

static bool is_on_ice(const Hero *hero, const Level *level) {
    return dungeon_map_piece(&level->map, level_cell_at(hero->body.feet)) == PIECE_ICE;
}

float hero_top_speed(const Hero *hero, const Level *level) {
    if (is_on_ice(hero, level)) {
        return level->balance.hero.ice_speed;
    }
    return hero->coin_time < COLLECTING_SECONDS ? level->balance.hero.collecting_speed
                                                : level->balance.hero.speed;
}

static void run(const Beat *beat, Input input) {
    Hero *hero = &beat->round->hero;
    bool on_ice = is_on_ice(hero, beat->level);
    float speed = hero_top_speed(hero, beat->level);
    float grip = on_ice ? beat->balance->hero.ice_grip : beat->balance->hero.grip;
    Vec3 wish = vec3_scale(input_wish(input), speed);
    Vec3 velocity =
        vec3_toward(hero->velocity, wish, hero->reel_time > 0 ? 0 : grip * TICK_SECONDS);
    Vec3 before = hero->body.feet;
    walker_move(&hero->body, beat->grid, HERO_RADIUS, vec3_scale(velocity, TICK_SECONDS));

    hero->velocity = velocity;
    Vec3 push = vec3_sub(hero->body.feet, vec3_along(before, velocity, TICK_SECONDS));
    if (vec3_norm(push) > 1e-3f) {
        Vec3 normal = vec3_normalize(push);
        hero->velocity = vec3_along(velocity, normal, glm_max(-vec3_dot(velocity, normal), 0));
        bump(beat, velocity, push);
    }
    float steps = floorf(hero->stride);
    hero->stride += flat_distance(before, hero->body.feet) / FOOTSTEP_LENGTH;
    if (floorf(hero->stride) > steps) {
        bool skidding = on_ice && vec3_distance(velocity, wish) > speed / 2;
        beat_tell(beat, skidding ? NEWS_SKID : NEWS_STEP, hero->body.feet, 0);
    }
}

static void collect_coin(const Beat *beat, Vec3 where) {
    Round *round = beat->round;
    round->streak =
        round->hero.coin_time <= beat->balance->score.streak_time ? round->streak + 1 : 0;
    round->hero.coin_time = 0;
    round->coins++;
    float streak = glm_min((float)round->streak, beat->balance->score.longest_streak);
    beat_score(beat, beat->balance->score.coin + beat->balance->score.streak * streak);
    beat_tell(beat, NEWS_COIN, where, round->streak);
}

static void collect_gem(const Beat *beat, Vec3 where) {
    Round *round = beat->round;
    float variation = beat->balance->gem.variation;
    float time = beat->balance->gem.time * round_difficulty(round, beat->level)->gem_time *
                 random_between(&round->random, 1 - variation, 1 + variation);
    round->hero.power = round->hero.power_granted = glm_max(time, round->hero.power);
    round->gems++;
    round->gem_kills = 0;
    beat_score(beat, beat->balance->score.gem);
    beat_tell(beat, NEWS_GEM, where, 0);
}

static void collect(const Beat *beat) {
    Round *round = beat->round;
    Cell cell = level_cell_at(round->hero.body.feet);
    Vec3 where = level_centre(cell);
    Piece piece = round_piece(round, beat->level, cell);
    if (flat_distance(where, round->hero.body.feet) > REACH) {
        return;
    }
    if (piece == PIECE_COIN) {
        collect_coin(beat, where);
    } else if (piece == PIECE_GEM) {
        collect_gem(beat, where);
    } else if (piece == PIECE_KEY) {
        round->has_key = true;
        beat_tell(beat, NEWS_KEY, where, 0);
    } else if (piece == PIECE_HEART &&
               round->hero.health < (int)round_difficulty(round, beat->level)->health) {
        round->hero.health++;
        beat_tell(beat, NEWS_HEART, where, 0);
    } else {
        return;
    }
    round_take(round, beat->level, cell);
}

// The world waits while he flies, so that the camera can follow him without a cut.
static void teleport(const Beat *beat) {
    Hero *hero = &beat->round->hero;
    Vec3 from = hero->body.feet;
    if (walker_teleport(&hero->body, beat->grid)) {
        hero->warp_from = from;
        hero->velocity = v3(0, 0, 0);
        hero->warp_length = glm_min(0.3f + 0.15f * sqrtf(flat_distance(from, hero->body.feet)), 3);
        hero->warp_time = hero->warp_length;
        beat_tell(beat, NEWS_TELEPORT, from, 0);
    }
}

void hero_step(const Beat *beat, Input input) {
    Hero *hero = &beat->round->hero;
    hero->clear_time += TICK_SECONDS;
    hero->coin_time += TICK_SECONDS;
    count_down(&hero->safe_time);
    count_down(&hero->reel_time);
    bool was_plentiful = hero->power > GEM_WARNING_SECONDS;
    count_down(&hero->power);
    if (was_plentiful && hero->power <= GEM_WARNING_SECONDS) {
        beat_tell(beat, NEWS_GEM_ENDING, hero->body.feet, 0);
    }
    run(beat, input);
    collect(beat);
    if (round_spikes_are_up(beat->round, beat->level, level_cell_at(hero->body.feet), 0)) {
        hero_hurt(beat, level_centre(level_cell_at(hero->body.feet)));
    }
    teleport(beat);
}

bool hero_hurt(const Beat *beat, Vec3 source) {
    Round *round = beat->round;
    Hero *hero = &round->hero;
    if (hero->safe_time > 0 || round->setup.god) {
        return false;
    }
    hero->health--;
    round->hurts++;
    hero->safe_time = beat->balance->hero.safe_time;
    hero->reel_time = KNOCK_SECONDS;
    hero->velocity =
        vec3_scale(flat_direction_to(source, hero->body.feet), beat->balance->hero.knockback);
    beat_tell(beat, NEWS_HURT, hero->body.feet, 0);
    return true;
}
