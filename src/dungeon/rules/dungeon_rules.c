#include "dungeon/rules/dungeon_rules.h"

#include "dungeon/rules/dungeon.h"

static bool load(Venue *venue, Arena *arena, const Data *data, const char *name, Problems *problems,
                 Error *error) {
    Level *level = ARENA_NEW(arena, Level, 1);
    bool loaded = level_parse(level, arena, data, venue->map, name, problems, error);
    venue->world = level;
    venue->world_hash = level->hash;
    return loaded;
}

static size_t size(const void *level) {
    return round_size(level);
}

static void *paths_new(Arena *arena, const void *level) {
    PathField *paths = ARENA_NEW(arena, PathField, 1);
    *paths = path_field_new(arena, &((const Level *)level)->map.locked);
    return paths;
}

static void begin(void *round, const void *level, Setup setup) {
    dungeon_begin(round, level, setup, (Carry){0});
}

static void step(void *round, const void *level, void *paths, Input input, Events *events) {
    dungeon_step(round, level, paths, input, events);
}

static void visit(Serial *serial, void *round, const void *level) {
    round_visit(serial, round, level);
}

static void settle(void *round, const void *level) {
    round_settle(round, level);
}

static void track_hero(Track *track, Hero *hero) {
    track_point(track, &hero->body.feet);
    track_angle(track, &hero->body.yaw);
    track_float(track, &hero->velocity.x, 0.25f, FLT_MAX);
    track_float(track, &hero->velocity.z, 0.25f, FLT_MAX);
    track_timer(track, &hero->stride);
    track_int(track, &hero->health, 0, ROUND_HIGHEST_COUNT);
    track_float(track, &hero->safe_time, TICK_SECONDS, 0.3f);
    track_float(track, &hero->power, TICK_SECONDS, 0.3f);
    track_float(track, &hero->power_granted, TICK_SECONDS, 0);
    track_float(track, &hero->warp_time, TICK_SECONDS, 0.3f);
    track_float(track, &hero->warp_length, TICK_SECONDS, 0);
    track_point(track, &hero->warp_from);
    if (track->later) {
        hero->warp_time = glm_min(hero->warp_time, hero->warp_length);
    }
}

static void track_round(Track *track, void *block, const void *world) {
    Round *round = block;
    const Level *level = world;

    TRACK_ENUM(track, &round->phase, ROUND_PHASE_COUNT);
    track_timer(track, &round->phase_time);
    track_ticks(track, &round->play_ticks);
    track_int(track, &round->score, 0, ROUND_HIGHEST_COUNT);
    track_int(track, &round->coins, 0, level->map.coin_count);
    track_int(track, &round->streak, 0, ROUND_HIGHEST_COUNT);
    track_int(track, &round->gems, 0, ROUND_HIGHEST_COUNT);
    track_int(track, &round->kills, 0, ROUND_HIGHEST_COUNT);
    track_hero(track, &round->hero);
    for (int i = 0; i < level->map.monster_count; i++) {
        Monster *monster = &round->monsters[i];
        float dead_for = monster->mode == MONSTER_DEAD ? monster->mode_time : 0;
        track_point(track, &monster->body.feet);
        track_angle(track, &monster->body.yaw);
        TRACK_ENUM(track, &monster->mode, MONSTER_MODE_COUNT);
        track_timer(track, &dead_for);
        monster->mode_time = track->later ? dead_for : monster->mode_time;
    }
    track_bool(track, &round->hunting);
    track_bool(track, &round->has_key);
    size_t cells = (size_t)level->map.locked.width * (size_t)level->map.locked.height;
    track_bytes(track, round_taken(round, level), (cells + 7) / 8);
}

static Summary summarise(const void *block, const void *world) {
    static const Outcome OUTCOMES[ROUND_PHASE_COUNT] = {
        [ROUND_WON] = OUTCOME_WIN, [ROUND_LOST] = OUTCOME_LOSE};
    const Round *round = block;
    const Level *level = world;
    return (Summary){.setup = round->setup,
                     .outcome = OUTCOMES[round->phase],
                     .place = level->map.title,
                     .play_ticks = round->carry.ticks + round->play_ticks,
                     .health = round->hero.health,
                     .kills = round->kills,
                     .coins = round->coins,
                     .eye = vec3_raised(hero_shown_at(&round->hero), 1),
                     .yaw = round->hero.body.yaw,
                     .steered = round->phase <= ROUND_PLAYING,
                     .waiting = round->phase > ROUND_PLAYING};
}

const Rules DUNGEON_RULES = {
    .name = "dungeon",
    .version = 1,
    .event_kinds = NEWS_KIND_COUNT,
    .surface_kinds = 1,
    .load = load,
    .state_size = size,
    .scratch_new = paths_new,
    .begin = begin,
    .step = step,
    .visit = visit,
    .settle = settle,
    .track = track_round,
    .summarise = summarise,
};
