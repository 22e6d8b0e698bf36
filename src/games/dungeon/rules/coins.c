#include "games/dungeon/rules/coins.h"

#include "games/dungeon/rules/rush.h"

static const float STARTLED_SECONDS = 0.35f; // before the strays set off
static const float CAUGHT_WITHIN = 0.8f;     // metres

void coin_count_in(const DungeonTick *tick, Hero *hero) {
    DungeonState *state = tick->state;
    bool in_streak = false;
    for (int i = 0; i < MAX_PLAYERS; i++) {
        in_streak |=
            tick->standing[i] && state->heroes[i].coin_time <= tick->tuning->score.streak_time;
    }
    state->streak = in_streak ? state->streak + 1 : 0;
    hero->coin_time = 0;
    state->coins++;
    float streak = glm_min((float)state->streak, tick->tuning->score.longest_streak);
    tick_score(tick, tick->tuning->score.coin + tick->tuning->score.streak * streak);
    hero->pace = glm_min(hero->pace + 1 / tick->tuning->pace.coins, 1);
    if (hero->pace == 1 && !hero->is_racing) {
        hero->is_racing = true;
        tick_emit(tick, EVENT_RACING, tick_hero_index(tick, hero), hero->body.feet, 0);
    }
}

static Hero *nearest_hero(const DungeonTick *tick, Vec3 point) {
    Hero *heroes = tick->state->heroes;
    bool is_second =
        tick->standing[1] && (!tick->standing[0] || flat_distance(point, heroes[1].body.feet) <
                                                        flat_distance(point, heroes[0].body.feet));
    return &heroes[is_second];
}

// Over any wall, quicker than he can run, and in a few seconds from anywhere.
static void move_strays(const DungeonTick *tick) {
    DungeonState *state = tick->state;
    state->stray_time += TICK_SECONDS;
    for (int i = state->stray_count - 1; i >= 0 && state->stray_time > STARTLED_SECONDS; i--) {
        Vec3 *stray = &state->strays[i];
        Hero *hero = nearest_hero(tick, *stray);
        float speed = vec3_norm(hero->velocity) + 5 + 0.8f * flat_distance(*stray, hero->body.feet);
        *stray = vec3_toward(*stray, hero->body.feet, speed * TICK_SECONDS);
        if (flat_distance(*stray, hero->body.feet) < CAUGHT_WITHIN) {
            *stray = state->strays[--state->stray_count];
            coin_count_in(tick, hero);
            tick_emit(tick, EVENT_COIN, tick_hero_index(tick, hero), hero->body.feet,
                      state->streak);
        }
    }
}

// Any that are locked away stay there.
static void release_strays(const DungeonTick *tick) {
    DungeonState *state = tick->state;
    const Grid *grid = tick->grid;
    for (int i = 0; i < grid->width * grid->height && state->stray_count < MOST_STRAYS; i++) {
        Cell cell = grid_cell(grid, i);
        if (dungeon_piece(state, tick->world, cell) == PIECE_COIN &&
            !dungeon_is_locked_away(state, tick->world, cell)) {
            dungeon_take(state, tick->world, cell);
            state->strays[state->stray_count++] = dungeon_centre(cell);
        }
    }
    if (state->stray_count > 0) {
        state->stray_time = 0;
        tick_emit(tick, EVENT_STRAYS, ACTOR_NONE, state->strays[0], 0);
    }
}

// The search is long, so it is made only when he has just got a coin.
static bool are_strays_due(const DungeonTick *tick) {
    const DungeonState *state = tick->state;
    float coins = (float)tick->world->map.helpings[state->helping].coins;
    int few = int_min((int)(tick->tuning->strays.share * coins), MOST_STRAYS);
    bool has_collected = false;
    for (int i = 0; i < MAX_PLAYERS; i++) {
        has_collected |= tick->standing[i] && state->heroes[i].coin_time == 0;
    }
    return has_collected && dungeon_coins_left(state, tick->world) <= few;
}

// A boss has one for each stage.
static bool is_helping_due(const DungeonTick *tick) {
    const DungeonState *state = tick->state;
    bool has_more = state->helping + 1 < tick->world->map.helping_count;
    if (boss_stands(&state->boss, tick->world)) {
        return has_more && state->helping < state->boss.stage;
    }
    return has_more || dungeon_is_rush(tick->world);
}

void coins_step(const DungeonTick *tick) {
    DungeonState *state = tick->state;
    state->helping_time += TICK_SECONDS;
    if (state->stray_count > 0) {
        move_strays(tick);
    }
    if (dungeon_coins_left(state, tick->world) > 0) {
        if (state->stray_count == 0 && are_strays_due(tick)) {
            release_strays(tick);
        }
    } else if (is_helping_due(tick)) {
        if (++state->helping == tick->world->map.helping_count) {
            rush_come_round(state, tick->world);
        }
        state->helping_time = 0;
        state->helping_from = nearest_hero(tick, state->heroes[0].body.feet)->body.feet;
        dungeon_lay_helping(state, tick->world);
        tick_emit(tick, EVENT_HELPING, ACTOR_NONE, state->helping_from, state->helping);
    }
}
