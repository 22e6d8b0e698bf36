#include "games/dungeon/rules/hero_step.h"

#include "games/dungeon/rules/coins.h"
#include "games/dungeon/rules/lasso_step.h"
#include "games/dungeon/rules/mills.h"
#include "games/dungeon/rules/rush.h"

static const float REACH = 1.05f; // to an item
static const float FOOTSTEP_LENGTH = 1.5f;
static const float HEAD_ON = 0.9f; // the cosine of the widest angle that bounces
static const float BUMP_SPEED = 3;
static const float BUMP_SECONDS = 0.12f;
static const float KNOCK_SECONDS = 0.22f;
static const float SLIDING_SPEED = 3.5f;
static const float FASTEST = 15;
static const float REST_SECONDS = 0.12f;   // between hops
static const float LEANING_SECONDS = 0.4f; // a wall that he touched so lately does not bounce him

static void emit(const DungeonTick *tick, const Hero *hero, DungeonEvent kind, Vec3 position,
                 int amount) {
    tick_emit(tick, kind, tick_hero_index(tick, hero), position, amount);
}

static Piece piece_under(const DungeonTick *tick, Vec3 feet) {
    return dungeon_map_piece(&tick->world->map, dungeon_cell_at(feet));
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

// What a slide adds to the velocity that he asks for.
static Vec3 slip(const DungeonTick *tick, const Hero *hero) {
    const float step = 0.05f; // metres
    Vec3 feet = hero->body.feet;
    if (piece_under(tick, feet) != PIECE_SLIDE || hero->is_sprung) {
        return v3(0, 0, 0);
    }
    Vec3 downhill = v3(0, 0, 0);
    for (int axis = 0; axis < 3; axis += 2) {
        Vec3 shift = v3(0, 0, 0);
        shift.raw[axis] = step;
        downhill.raw[axis] = on_ground(tick->world, vec3_sub(feet, shift)).y -
                             on_ground(tick->world, vec3_add(feet, shift)).y;
    }
    return vec3_scale(vec3_normalize(downhill), SLIDING_SPEED);
}

// One who runs squarely at a wall, but only just catches its corner, is steered round it.
static Vec3 round_corner(const Grid *grid, Vec3 feet, Vec3 move) {
    const float look = 0.95f, most_overlap = 0.6f; // metres
    Cell step = GRID_STEPS[dungeon_side_of(move)];
    Vec3 ahead = v3((float)step.x, 0, (float)step.y);
    Vec3 across = v3(ahead.z, 0, -ahead.x);
    Cell here = dungeon_cell_at(feet);
    float offset = vec3_dot(vec3_sub(feet, dungeon_centre(here)), across);
    Vec3 aside = vec3_scale(across, offset < 0 ? -1 : 1);
    Cell beside = cell_add(here, GRID_STEPS[dungeon_side_of(aside)]);
    float speed = vec3_norm(move);
    bool is_caught = vec3_dot(move, ahead) > HEAD_ON * speed &&
                     vec3_dot(move, aside) > -0.15f * speed &&
                     fabsf(offset) > DUNGEON_CELL / 2 - most_overlap &&
                     grid_is_solid(grid, dungeon_cell_at(vec3_along(feet, ahead, look)));
    if (is_caught && !grid_is_solid(grid, beside) && !grid_is_solid(grid, cell_add(beside, step))) {
        return vec3_scale(vec3_normalize(vec3_add(ahead, aside)), speed);
    }
    return move;
}

static void run(const DungeonTick *tick, Hero *hero, Input input) {
    bool on_ice = hero_is_on_ice(hero, tick->world);
    float speed = hero_top_speed(hero, tick->world);
    float grip = on_ice ? tick->tuning->hero.ice_grip : tick->tuning->hero.grip;
    Vec3 move =
        round_corner(tick->grid, hero->body.feet, vec3_scale(input_direction(input), speed));
    move = vec3_toward(v3(0, 0, 0), vec3_add(move, slip(tick, hero)), FASTEST);
    Grid grid = *tick->grid;
    grid.ledges = hero->is_sprung ? NULL : grid.ledges;
    Vec3 velocity =
        vec3_toward(hero->velocity, move, hero->reel_time > 0 ? 0 : grip * TICK_SECONDS);
    Vec3 before = hero->body.feet;
    walker_move(&hero->body, &grid, HERO_RADIUS, vec3_scale(velocity, TICK_SECONDS));

    hero->velocity = velocity;
    Vec3 push = vec3_sub(hero->body.feet, vec3_along(before, velocity, TICK_SECONDS));
    if (vec3_norm(push) > 1e-3f) {
        Vec3 normal = vec3_normalize(push);
        hero->velocity = vec3_along(velocity, normal, glm_max(-vec3_dot(velocity, normal), 0));
        bump(tick, hero, velocity, push);
    }
    float steps = floorf(hero->stride);
    hero->stride += flat_distance(before, hero->body.feet) / FOOTSTEP_LENGTH;
    if (floorf(hero->stride) > steps && hero->hop_time == 0) {
        bool skidding = on_ice && vec3_distance(velocity, move) > speed / 2;
        DungeonEvent step =
            piece_under(tick, hero->body.feet) == PIECE_BROOK ? EVENT_WADE : EVENT_STEP;
        emit(tick, hero, skidding ? EVENT_SKID : step, hero->body.feet, 0);
    }
}

static void hop(const DungeonTick *tick, Hero *hero, Input input) {
    bool was_in_air = hero->hop_time > 0;
    count_down(&hero->hop_time);
    count_down(&hero->hop_wait);
    if (was_in_air && hero->hop_time == 0) {
        hero->is_sprung = false;
        emit(tick, hero, EVENT_LAND, hero->body.feet, 0);
    }
    bool springs = !was_in_air && piece_under(tick, hero->body.feet) == PIECE_SPRING;
    if (springs || (input.buttons & BUTTON_JUMP && hero->hop_wait == 0 && hero->reel_time == 0)) {
        hero->is_sprung = springs;
        hero->hop_time = springs ? tick->tuning->hop.spring_time : tick->tuning->hop.time;
        hero->hop_wait = hero->hop_time + REST_SECONDS;
        emit(tick, hero, springs ? EVENT_SPRUNG : EVENT_HOP, hero->body.feet, 0);
    }
}

// It costs him his thread.
static void knock(const DungeonTick *tick, Hero *hero, Vec3 source) {
    hero->lasso.count = 0;
    hero->reel_time = KNOCK_SECONDS;
    hero->velocity =
        vec3_scale(flat_direction_to(source, hero->body.feet), tick->tuning->hero.knockback);
}

// `before` is what his feet were on in the last tick.
static void meet_low_things(const DungeonTick *tick, Hero *hero, Piece before) {
    Vec3 feet = hero->body.feet;
    Piece piece = piece_under(tick, feet);
    Vec3 sail;
    if (piece_is_low(piece) && piece != before) {
        emit(tick, hero, piece == PIECE_BROOK ? EVENT_WADE : EVENT_TRIP, feet, 0);
    }
    if (dungeon_spikes_are_up(tick->state, tick->world, dungeon_cell_at(feet), 0)) {
        hero_hurt(tick, hero, dungeon_centre(dungeon_cell_at(feet)));
    } else if (hero->reel_time == 0 &&
               mill_strikes(tick->world, feet, dungeon_seconds(tick->state), &sail)) {
        knock(tick, hero, sail);
        emit(tick, hero, EVENT_SWEPT, feet, 0);
    }
}

static void lose_pace(const DungeonTick *tick, Hero *hero) {
    if (hero->coin_time > tick->tuning->score.streak_time) {
        hero->pace = glm_max(hero->pace - TICK_SECONDS / tick->tuning->pace.fade_time, 0);
        hero->is_racing &= hero->pace >= 0.5f;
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

void hero_fly(const DungeonTick *tick, Hero *hero, Cell to) {
    Vec3 from = hero->body.feet;
    hero->body.feet = dungeon_centre(to);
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
        hero_fly(tick, hero, tick->world->map.start);
        return;
    }
    Piece before = hero->hop_time > 0 ? PIECE_FLOOR : piece_under(tick, hero->body.feet);
    hero->haste = rush_haste(tick->state, tick->world);
    lose_pace(tick, hero);
    hop(tick, hero, input);
    run(tick, hero, input);
    collect(tick, hero);
    lasso_step(tick, hero);
    if (hero->hop_time == 0) {
        meet_low_things(tick, hero, before);
    }
    teleport(tick, hero);
}

bool hero_hurt(const DungeonTick *tick, Hero *hero, Vec3 source) {
    DungeonState *state = tick->state;
    if (hero->safe_time > 0 || state->setup.god) {
        return false;
    }
    hero->health--;
    hero->pace = 0;
    hero->is_racing = false;
    hero->coin_time = glm_max(hero->coin_time, tick->tuning->score.streak_time + TICK_SECONDS);
    state->hurts++;
    hero->safe_time = tick->tuning->hero.safe_time;
    knock(tick, hero, source);
    emit(tick, hero, EVENT_HURT, hero->body.feet, 0);
    return true;
}
