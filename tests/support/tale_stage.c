#include "support/tale_stage.h"

#include "games/tale/rules/beacon.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/minotaur.h"

#include <string.h>

static const float PLAIN_HEIGHT = 5;

const TaleWorld *stage_world(void) {
    static Arena arena;
    static const TaleWorld *world;
    if (!world) {
        Error error = {0};
        world = world_load(&arena, OWN_DATA, NULL, ARENA_NEW(&arena, Problems, 1), &error);
        assert_string_equal(error.text, "");
    }
    return world;
}

static TaleWorld *copy_of_world(void) {
    TaleWorld *world = ARENA_NEW(&test_arena, TaleWorld, 1);
    *world = *stage_world();
    return world;
}

static Stage *begin(TaleWorld *world, Setup setup) {
    Stage *stage = ARENA_NEW(&test_arena, Stage, 1);
    TaleState *state = state_new(&test_arena, world);
    tale_begin(state, world, setup);
    *stage = (Stage){world, state, &state->mark, &state->minotaur};
    stage->input.yaw = input_quantise(state->mark.yaw);
    return stage;
}

static Stage *come_ashore(Stage *stage) {
    stage_command(stage, COMMAND_CONTINUE, 0);
    stage->state->scenes_seen |= 1 << SCENE_GUARDIAN;
    return stage;
}

Stage *stage_game(Setup setup) {
    return begin(copy_of_world(), setup);
}

Stage *stage_island(Difficulty difficulty) {
    return come_ashore(stage_game((Setup){.seed = 1, .difficulty = difficulty}));
}

static bool anywhere(const void *context, Vec3 point) {
    (void)context;
    (void)point;
    return true;
}

Stage *stage_plain(Difficulty difficulty) {
    TaleWorld *world = copy_of_world();
    Island *island = &world->island;
    for (int i = 0; i < TERRAIN_POINTS * TERRAIN_POINTS; i++) {
        island->terrain.heights[i / TERRAIN_POINTS][i % TERRAIN_POINTS] = PLAIN_HEIGHT;
    }
    island->beach.y = PLAIN_HEIGHT;
    island->solid_count = 0;
    island->lair_count = 0;
    island->herb_count = 0;
    memset(island->buckets, 0, sizeof island->buckets);
    waynet_build(&island->waynet, island->waynet.markers[WAYNET_HOME].position, island->treasure,
                 anywhere, NULL);
    return come_ashore(begin(world, (Setup){.seed = 1, .difficulty = difficulty}));
}

Stage *stage_temple(const char *map) {
    TaleWorld *world = copy_of_world();
    Problems *problems = ARENA_NEW(&test_arena, Problems, 1);
    temple_map_parse(&world->temple, &test_arena, text_of(map), problems);
    world->tuning.temple.lamps = 0; // the shipped labyrinth's header is not this map's
    knobs_apply(TALE_KNOBS, &world->tuning, &world->temple.numbers, problems);
    if (problems->has_error) {
        problems_print(problems, "the test's map", stderr);
        fail();
    }
    world->temple_only = true;
    world_furnish(world, &test_arena);
    return begin(world, (Setup){.seed = 1, .difficulty = DIFFICULTY_NORMAL});
}

Stage *stage_cave(Setup setup) {
    Stage *stage = come_ashore(stage_game(setup));
    TaleState *state = stage->state;
    state->has_balm = true;
    state->minotaur.mode = MINOTAUR_DEAD;
    state->features = FEATURE_ALTAR_BARRIER | beacons_features(stage->world, PLACE_CAVE);
    stage_put(stage, vec3_add(stage->world->island.cave_mouth, v3(0, 0, 1.5f)));
    stage_aim(stage, stage->world->island.cave_mouth);
    stage_press(stage, BUTTON_USE);
    assert_int_equal(state->place, PLACE_CAVE);
    stage->minotaur = &state->inferno;
    stage->input = (Input){0};
    return stage;
}

void stage_put(Stage *stage, Vec3 point) {
    mark_place(stage->mark, world_ground(stage->world, stage->state->place, point),
               stage->mark->yaw);
}

void stage_confront(Stage *stage, float distance, float degrees) {
    const Minotaur *minotaur = stage->minotaur;
    Vec3 way = direction_of(minotaur->yaw + degrees * DEGREES, 0);
    stage_put(stage, vec3_along(minotaur->feet, way, distance));
    stage_aim(stage, minotaur_chest(minotaur));
}

void stage_aim(Stage *stage, Vec3 point) {
    stage->input.yaw = input_quantise(yaw_to(mark_eye(stage->mark), point));
    stage->input.pitch = input_quantise(pitch_to(mark_eye(stage->mark), point));
}

void stage_plant(Stage *stage, Vec3 point, float radius) {
    Island *island = &stage->world->island;
    Vec3 foot = terrain_ground(&island->terrain, point);
    assert_true(island_add_solid(island, solid_cylinder(foot, radius, 10, SURFACE_WOOD)));
}

void stage_step(Stage *stage) {
    tale_step(stage->state, stage->world, stage->input, &stage->events);
    for (int i = 0; i < stage->events.count; i++) {
        stage->counts[stage->events.items[i].kind]++;
    }
}

void stage_wait(Stage *stage, float seconds) {
    for (int ticks = (int)roundf(seconds * TICKS_PER_SECOND); ticks > 0; ticks--) {
        stage_step(stage);
    }
}

float stage_await(Stage *stage, TaleEvent kind, float limit) {
    int before = stage->counts[kind];
    int ticks = 0;
    for (; stage->counts[kind] == before; ticks++) {
        if ((float)ticks * TICK_SECONDS > limit) {
            fail_msg("event %d did not happen within %g seconds", kind, (double)limit);
        }
        stage_step(stage);
    }
    return (float)ticks * TICK_SECONDS;
}

void stage_press(Stage *stage, int buttons) {
    Input held = stage->input;
    stage->input.buttons |= buttons;
    stage_step(stage);
    stage->input = held;
}

void stage_command(Stage *stage, Command command, int argument) {
    Input held = stage->input;
    stage->input.command = (uint8_t)command;
    stage->input.argument = (uint8_t)argument;
    stage_step(stage);
    stage->input = held;
}

void stage_shoot(Stage *stage, Vec3 point) {
    stage->mark->gun = (Gun){GUN_READY, 0, 2};
    stage_aim(stage, point);
    stage_press(stage, BUTTON_FIRE);
}

Input stage_random_input(Random *random, Input last) {
    Input input = last;
    if (random_chance(random, 0.02f)) {
        input.forward = (int8_t)(random_chance(random, 0.7f) ? INT8_MAX : random_next(random));
        input.right = (int8_t)(random_chance(random, 0.5f) ? 0 : random_next(random));
        input.yaw = (int16_t)random_next(random);
        input.pitch = (int16_t)random_next(random);
    }
    if (random_chance(random, 0.1f)) {
        input.buttons ^= 1 << random_below(random, 8);
    }
    input.command = (uint8_t)random_below(random, 4 * COMMAND_STEP_BACK);
    input.argument = (uint8_t)random_below(random, 2 * PUZZLE_DIALS);
    return input;
}

TaleState *stage_reloaded(const Stage *stage) {
    Serial measure = {0};
    state_visit(&measure, stage->state, stage->world);
    uint8_t *bytes = arena_alloc(&test_arena, measure.offset, 1);
    Serial writer = {.mode = SERIAL_WRITE, .bytes = bytes, .size = measure.offset};
    Serial reader = {.mode = SERIAL_READ, .bytes = bytes, .size = measure.offset};
    TaleState *copy = state_new(&test_arena, stage->world);
    state_visit(&writer, stage->state, stage->world);
    state_visit(&reader, copy, stage->world);
    assert_false(writer.failed || reader.failed);
    return copy;
}
