#include "games/dungeon/rules/hero.h"

#include "engine/sim/fields.h"

#include <limits.h>

enum {
    FASTEST = 16,              // metres a second; above any speed that tuning allows
    MOST_FOOTSTEPS = 10000000, // a float stops counting them before this
};

static const Field HERO[] = {
    {FIELD_VECTOR, offsetof(Hero, velocity), .most = FASTEST},
    {FIELD_VECTOR, offsetof(Hero, warp_from), .most = MAP_MAX_SIDE * DUNGEON_CELL},
    {FIELD_INT, offsetof(Hero, health), 0, FIELD_ANY},
    {FIELD_FLOAT, offsetof(Hero, stride), 0, MOST_FOOTSTEPS},
    {FIELD_TIMER, offsetof(Hero, safe_time)},
    {FIELD_FLOAT, offsetof(Hero, reel_time), 0, 1},
    {FIELD_TIMER, offsetof(Hero, clear_time)},
    {FIELD_TIMER, offsetof(Hero, coin_time)},
    {FIELD_TIMER, offsetof(Hero, power)},
    {FIELD_TIMER, offsetof(Hero, power_granted)},
    {FIELD_TIMER, offsetof(Hero, warp_time)},
    {FIELD_FLOAT, offsetof(Hero, warp_length), 0, HERO_LONGEST_WARP},
};

static const Field HERO_SINCE_3[] = {
    {FIELD_FLOAT, offsetof(Hero, pace), 0, 1, .seen = 1.0f / 16},
    {FIELD_FLOAT, offsetof(Hero, haste), 0, 1},
    {FIELD_BOOL, offsetof(Hero, is_racing), .seen = 1},
    {FIELD_FLOAT, offsetof(Hero, hop_time), 0, 2, .seen = TICK_SECONDS},
    {FIELD_FLOAT, offsetof(Hero, hop_wait), 0, 3},
    {FIELD_BOOL, offsetof(Hero, is_sprung), .seen = 1},
};

void hero_visit(Serial *serial, Hero *hero) {
    walker_visit(serial, &hero->body);
    fields_visit(serial, (Fields)FIELDS(HERO), hero);
    if (serial_has(serial, 3)) {
        fields_visit(serial, (Fields)FIELDS(HERO_SINCE_3), hero);
        lasso_visit(serial, &hero->lasso);
    }
}

// Stored replays fix this order, which is not the table's.
void hero_track(Track *track, Hero *hero) {
    walker_track(track, &hero->body);
    track_float(track, &hero->velocity.x, 0.25f, FLT_MAX);
    track_float(track, &hero->velocity.z, 0.25f, FLT_MAX);
    track_timer(track, &hero->stride);
    track_int(track, &hero->health, 0, FIELD_MOST_COUNT);
    track_float(track, &hero->safe_time, TICK_SECONDS, 0.3f);
    track_float(track, &hero->power, TICK_SECONDS, 0.3f);
    track_float(track, &hero->power_granted, TICK_SECONDS, 0);
    track_float(track, &hero->warp_time, TICK_SECONDS, 0.3f);
    track_float(track, &hero->warp_length, TICK_SECONDS, 0);
    track_point(track, &hero->warp_from);
    if (track->version >= 3) {
        fields_track(track, (Fields)FIELDS(HERO_SINCE_3), hero);
        lasso_track(track, &hero->lasso);
    }
    if (track->later) {
        hero->warp_time = glm_min(hero->warp_time, hero->warp_length);
    }
}

void hero_settle(Hero *hero, const DungeonWorld *world, const DungeonDifficulty *difficulty) {
    walker_settle(&hero->body, &world->map.locked);
    fields_settle((Fields)FIELDS(HERO), hero);
    fields_settle((Fields)FIELDS(HERO_SINCE_3), hero);
    hero->is_sprung &= hero->hop_time > 0;
    lasso_settle(&hero->lasso, &world->map.unlocked);
    hold_on_map(&hero->warp_from, &world->map.locked);
    hold(&hero->velocity.y, 0, 0);
    hero->health = int_min(hero->health, (int)difficulty->health);
    hold(&hero->safe_time, 0, world->tuning.hero.safe_time);
    hold(&hero->power_granted, 0, 2 * world->tuning.gem.time * difficulty->gem_time);
    hold(&hero->power, 0, hero->power_granted);
    hold(&hero->warp_time, 0, hero->warp_length);
}

bool hero_is_on_ice(const Hero *hero, const DungeonWorld *world) {
    return dungeon_map_is_icy(&world->map, dungeon_cell_at(hero->body.feet));
}

float hero_running_speed(const Hero *hero, const DungeonWorld *world) {
    return (1 + hero->haste) *
           glm_lerp(world->tuning.hero.speed, world->tuning.hero.collecting_speed, hero->pace);
}

float hero_top_speed(const Hero *hero, const DungeonWorld *world) {
    float speed = hero_running_speed(hero, world);
    if (hero_is_on_ice(hero, world)) {
        return glm_max(world->tuning.hero.ice_speed, speed);
    }
    return hero->hop_time > 0 ? speed : speed * dungeon_going(world, hero->body.feet);
}

Vec3 hero_shown_at(const Hero *hero) {
    if (hero->warp_time <= 0) {
        return hero->body.feet;
    }
    float share = 0.5f + 0.5f * exact_cos(PI * hero->warp_time / hero->warp_length);
    return vec3_lerp(hero->warp_from, hero->body.feet, share);
}
