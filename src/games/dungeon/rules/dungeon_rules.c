#include "games/dungeon/rules/dungeon_rules.h"

#include "games/dungeon/rules/dungeon.h"

static bool load(Scenario *scenario, Arena *arena, const Data *data, const char *name,
                 Problems *problems, Error *error) {
    DungeonWorld *world = ARENA_NEW(arena, DungeonWorld, 1);
    bool loaded = dungeon_world_parse(world, arena, data, scenario->map, name, problems, error);
    scenario->world = world;
    scenario->world_hash = world->hash;
    return loaded;
}

static size_t size(const void *world) {
    return dungeon_state_size(world);
}

static void *paths_new(Arena *arena, const void *world) {
    PathField *paths = ARENA_NEW(arena, PathField, 1);
    *paths = path_field_new(arena, &((const DungeonWorld *)world)->map.locked);
    return paths;
}

static void begin(void *state, const void *world, Setup setup) {
    dungeon_begin(state, world, setup, (Carry){0});
}

static void step(void *state, const void *world, void *paths, const Input inputs[MAX_PLAYERS],
                 Events *events) {
    dungeon_step(state, world, paths, inputs, events);
}

static void visit(Serial *serial, void *state, const void *world) {
    dungeon_state_visit(serial, state, world);
}

static void settle(void *state, const void *world) {
    dungeon_state_settle(state, world);
}

static void track(Track *sample, void *state, const void *world) {
    dungeon_state_track(sample, state, world);
}

static Summary summarise(const void *block, const void *loaded) {
    static const Outcome OUTCOMES[DUNGEON_PHASE_COUNT] = {
        [DUNGEON_WON] = OUTCOME_WIN, [DUNGEON_LOST] = OUTCOME_LOSE};
    const DungeonState *state = block;
    const DungeonWorld *world = loaded;
    const Hero *hero = &state->heroes[0];
    int coins = dungeon_is_rush(world) ? dungeon_carry(state).coins : state->coins;
    return (Summary){.setup = state->setup,
                     .outcome = OUTCOMES[state->phase],
                     .place = world->map.title,
                     .play_ticks = dungeon_carry(state).ticks,
                     .stats = {{"health", dungeon_best_health(state)},
                               {"kills", state->kills},
                               {"coins", coins},
                               {"hurts", state->hurts + state->hurt_was_rewound},
                               {"lassoed", state->lassoed, .is_reported = true}},
                     .eye = vec3_raised(hero_shown_at(hero), 1),
                     .yaw = hero->body.yaw,
                     .second_yaw = state->heroes[1].body.yaw,
                     .steered = state->phase <= DUNGEON_PLAYING,
                     .waiting = state->phase > DUNGEON_PLAYING};
}

const Rules DUNGEON_RULES = {
    .name = "dungeon",
    .version = 3,
    .event_kinds = DUNGEON_EVENT_COUNT,
    .surface_kinds = 1,
    .untracked_events = UINT64_C(1) << EVENT_LASSOED,
    .load = load,
    .state_size = size,
    .scratch_new = paths_new,
    .begin = begin,
    .step = step,
    .visit = visit,
    .settle = settle,
    .track = track,
    .summarise = summarise,
};
