#include "games/dungeon/rules/dungeon_rules.h"

#include "games/dungeon/rules/dungeon.h"

static bool load(Scenario *scenario, Arena *arena, const Data *data, const char *name,
                 Problems *problems, Error *error) {
    DungeonWorld *level = ARENA_NEW(arena, DungeonWorld, 1);
    bool loaded = dungeon_world_parse(level, arena, data, scenario->map, name, problems, error);
    scenario->world = level;
    scenario->world_hash = level->hash;
    return loaded;
}

static size_t size(const void *level) {
    return dungeon_state_size(level);
}

static void *paths_new(Arena *arena, const void *level) {
    PathField *paths = ARENA_NEW(arena, PathField, 1);
    *paths = path_field_new(arena, &((const DungeonWorld *)level)->map.locked);
    return paths;
}

static void begin(void *state, const void *level, Setup setup) {
    dungeon_begin(state, level, setup, (Carry){0});
}

static void step(void *state, const void *level, void *paths, const Input inputs[MAX_PLAYERS],
                 Events *events) {
    dungeon_step(state, level, paths, inputs[0], events);
}

static void visit(Serial *serial, void *state, const void *level) {
    dungeon_state_visit(serial, state, level);
}

static void settle(void *state, const void *level) {
    dungeon_state_settle(state, level);
}

static void track_hero(Track *track, Hero *hero) {
    track_point(track, &hero->body.feet);
    track_angle(track, &hero->body.yaw);
    track_float(track, &hero->velocity.x, 0.25f, FLT_MAX);
    track_float(track, &hero->velocity.z, 0.25f, FLT_MAX);
    track_timer(track, &hero->stride);
    track_int(track, &hero->health, 0, HIGHEST_COUNT);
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

static void track_state(Track *track, void *block, const void *world) {
    DungeonState *state = block;
    const DungeonWorld *level = world;

    TRACK_ENUM(track, &state->phase, DUNGEON_PHASE_COUNT);
    track_timer(track, &state->phase_time);
    track_ticks(track, &state->play_ticks);
    track_int(track, &state->score, 0, HIGHEST_COUNT);
    track_int(track, &state->coins, 0, level->map.coin_count);
    track_int(track, &state->streak, 0, HIGHEST_COUNT);
    track_int(track, &state->gems, 0, HIGHEST_COUNT);
    track_int(track, &state->kills, 0, HIGHEST_COUNT);
    track_hero(track, &state->hero);
    for (int i = 0; i < level->map.monster_count; i++) {
        Monster *monster = &state->monsters[i];
        float dead_for = monster->mode == MONSTER_DEAD ? monster->mode_time : 0;
        track_point(track, &monster->body.feet);
        track_angle(track, &monster->body.yaw);
        TRACK_ENUM(track, &monster->mode, MONSTER_MODE_COUNT);
        track_timer(track, &dead_for);
        monster->mode_time = track->later ? dead_for : monster->mode_time;
    }
    track_bool(track, &state->hunting);
    track_bool(track, &state->has_key);
    size_t cells = (size_t)level->map.locked.width * (size_t)level->map.locked.height;
    track_bytes(track, dungeon_taken(state, level), (cells + 7) / 8);
}

static Summary summarise(const void *block, const void *world) {
    static const Outcome OUTCOMES[DUNGEON_PHASE_COUNT] = {
        [DUNGEON_WON] = OUTCOME_WIN, [DUNGEON_LOST] = OUTCOME_LOSE};
    const DungeonState *state = block;
    const DungeonWorld *level = world;
    return (Summary){.setup = state->setup,
                     .outcome = OUTCOMES[state->phase],
                     .place = level->map.title,
                     .play_ticks = state->carry.ticks + state->play_ticks,
                     .health = state->hero.health,
                     .kills = state->kills,
                     .coins = state->coins,
                     .eye = vec3_raised(hero_shown_at(&state->hero), 1),
                     .yaw = state->hero.body.yaw,
                     .steered = state->phase <= DUNGEON_PLAYING,
                     .waiting = state->phase > DUNGEON_PLAYING};
}

const Rules DUNGEON_RULES = {
    .name = "dungeon",
    .version = 1,
    .event_kinds = DUNGEON_EVENT_COUNT,
    .surface_kinds = 1,
    .load = load,
    .state_size = size,
    .scratch_new = paths_new,
    .begin = begin,
    .step = step,
    .visit = visit,
    .settle = settle,
    .track = track_state,
    .summarise = summarise,
};
