#include "support/tale_stage.h"

#include "games/tale/rules/actors/minotaur.h"
#include "games/tale/rules/level/campaign.h"
#include "games/tale/rules/level/load.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/snapshot.h"
#include "games/tale/rules/story/travel.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const float PLAIN_HEIGHT = 5;

const TaleWorld *stage_world(void) {
    static Arena arena;
    static const TaleWorld *world;
    if (!world) {
        Error error = {0};
        Bytes map = file_read(&arena, world_temple_path(OWN_DATA).text, 1, &error);
        Text text = campaign_around_temple(&arena, OWN_DATA, text_of_file(map), &error);
        world = world_parse(&arena, OWN_DATA, text, false, "the first campaign", NULL, &error);
        assert_string_equal(error.text, "");
    }
    return world;
}

const TaleWorld *stage_campaign(void) {
    static Arena arena;
    static const TaleWorld *world;
    if (!world) {
        Error error = {0};
        world = world_load(&arena, OWN_DATA, NULL, NULL, &error);
        assert_string_equal(error.text, "");
    }
    return world;
}

const Rig *stage_rig(const ActorKind *kind) {
    int index = 0;
    while (ACTOR_KINDS[index] != kind) {
        index++;
    }
    return stage_world()->rigs[index];
}

const Level *level_named(const TaleWorld *world, const char *name) {
    for (const Level *level = world->levels; level < world->levels + world->level_count; level++) {
        if (strcmp(level->name, name) == 0) {
            return level;
        }
    }
    fail_msg("there is no level \"%s\"", name);
    return world->levels;
}

// The level where the players are comes first, because two levels may use one name.
static const Level *level_to_search(const TaleWorld *world, int first, int attempt) {
    return &world->levels[(first + attempt) % world->level_count];
}

static const Device *find_device(const TaleWorld *world, int first_level, const char *name) {
    for (int i = 0; i < world->level_count; i++) {
        EACH_DEVICE(device, world, level_to_search(world, first_level, i)) {
            if (word_is(device->name, name)) {
                return device;
            }
        }
    }
    fail_msg("there is no device \"%s\"", name);
    return NULL;
}

const Device *device_named(const TaleWorld *world, const char *name) {
    return find_device(world, 0, name);
}

const Device *stage_device(const Stage *stage, const char *name) {
    return find_device(stage->world, stage->state->level, name);
}

DeviceState *stage_device_state(const Stage *stage, const char *name) {
    int index = device_index(stage->world, stage_device(stage, name));
    return &state_devices_to_change(stage->state)[index];
}

Actor *stage_actor(const Stage *stage, const char *name) {
    for (int i = 0; i < stage->world->level_count; i++) {
        const Level *level = level_to_search(stage->world, stage->state->level, i);
        EACH_ACTOR(Actor, actor, stage->state, level) {
            if (actor_spawn(actor, stage->world)->key ==
                thing_key(level, name_key(text_of(name)))) {
                return actor;
            }
        }
    }
    fail_msg("there is no creature \"%s\"", name);
    return NULL;
}

const Level *stage_level(const Stage *stage) {
    return state_level(stage->state, stage->world);
}

Cast stage_cast(const Stage *stage, ActorRole role) {
    const Level *level = stage_level(stage);
    Cast cast = {ARENA_NEW(&test_arena, Actor *, level->actor_count + 1)};
    EACH_ACTOR(Actor, actor, stage->state, level) {
        if (actor_kind(actor)->role == role) {
            cast.actors[cast.count++] = actor;
        }
    }
    return cast;
}

void stage_clear_of(Stage *stage, ActorRole role) {
    Cast cast = stage_cast(stage, role);
    for (int i = 0; i < cast.count; i++) {
        cast.actors[i]->mode = MODE_DEAD;
    }
}

static void *copy_of(const void *items, int count, size_t size) {
    size_t bytes = (size_t)count * size;
    return memcpy(arena_alloc(&test_arena, bytes, 1), items, bytes);
}

static Stage *copy_of_world(void) {
    Stage *stage = ARENA_NEW(&test_arena, Stage, 1);
    TaleWorld *world = stage->world = copy_of(stage_world(), 1, sizeof *world);
    world->levels = copy_of(world->levels, world->level_count, sizeof(Level));
    world->spawns = copy_of(world->spawns, world->actor_count, sizeof(Spawn));
    world->devices = copy_of(world->devices, world->device_count, sizeof(Device));
    for (int i = 0; i < world->level_count; i++) {
        SolidSet *solids = &world->levels[i].solids;
        solids->squares = copy_of(solids->squares, solids->width * solids->height, sizeof(void *));
    }
    Level *first = world->levels;
    first->shape = first->island = stage->island = copy_of(first->island, 1, sizeof(Island));
    return stage;
}

static void find_guardian(Stage *stage) {
    Cast guardians = stage_cast(stage, ROLE_GUARDIAN);
    stage->minotaur = guardians.count > 0 ? guardians.actors[0] : NULL;
}

static Stage *begin(Stage *stage, Setup setup) {
    stage->state = state_new(&test_arena, stage->world);
    tale_begin(stage->state, stage->world, setup);
    stage->mark = stage->state->marks;
    stage->input.yaw = input_quantise(stage->mark->yaw);
    find_guardian(stage);
    return stage;
}

static Stage *come_ashore(Stage *stage) {
    stage_command(stage, COMMAND_CONTINUE, 0);
    stage_device_state(stage, "guardian")->on = true;
    return stage;
}

Stage *stage_in(const char *level, const char *start, Setup setup) {
    Stage *stage = ARENA_NEW(&test_arena, Stage, 1);
    stage->world = copy_of(stage_campaign(), 1, sizeof(TaleWorld));
    begin(stage, setup);
    const Level *there = level_named(stage->world, level);
    const Start *from = there->starts;
    while (start && !word_is(from->name, start)) {
        assert_true(++from < there->starts + there->start_count);
    }
    story_arrive(stage->state, stage->world, (int)(there - stage->world->levels), from->spot);
    stage->input.yaw = input_quantise(stage->mark->yaw);
    find_guardian(stage);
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
    Stage *stage = copy_of_world();
    TaleWorld *world = stage->world;
    Level *level = world->levels;
    for (int i = 0; i < TERRAIN_POINTS * TERRAIN_POINTS; i++) {
        stage->island->terrain.heights[i / TERRAIN_POINTS][i % TERRAIN_POINTS] = PLAIN_HEIGHT;
    }
    level->starts->spot.feet.y = PLAIN_HEIGHT;
    Vec3 corner = v3(TERRAIN_HALF_WIDTH, 0, TERRAIN_HALF_WIDTH);
    level->solids = solids_new(&test_arena, vec3_scale(corner, -1), corner);

    Spawn *minotaur = world->spawns;
    assert_ptr_equal(ACTOR_KINDS[minotaur->kind], &MINOTAUR);
    level->actor_count = 1;
    Waynet *net = ARENA_NEW(&test_arena, Waynet, 1);
    waynet_build(net, minotaur->post.feet, minotaur->home, anywhere, NULL);
    minotaur->waynet = net;
    minotaur->post.feet.y = PLAIN_HEIGHT;

    begin(stage, (Setup){.seed = 1, .difficulty = difficulty});
    EACH_DEVICE(device, world, level) {
        state_devices_to_change(stage->state)[device_index(world, device)].on |=
            device->kind == &HERB;
    }
    return come_ashore(stage);
}

Stage *stage_text(const char *text, Setup setup) {
    Stage *stage = ARENA_NEW(&test_arena, Stage, 1);
    Problems *problems = ARENA_NEW(&test_arena, Problems, 1);
    Error error = {0};
    stage->world = world_parse(&test_arena, OWN_DATA, text_of(text), true, "the test's level",
                               problems, &error);
    if (!stage->world) {
        problems_print(problems, "the test's level", stderr);
        fail_msg("%s", error.text);
        abort(); // cmocka does not say that it never returns
    }
    return begin(stage, setup);
}

Stage *stage_temple(const char *map) {
    return stage_text(map, (Setup){.seed = 1, .difficulty = DIFFICULTY_NORMAL});
}

Stage *stage_cave(Setup setup) {
    static const char *const DONE[] = {"ridge",       "ring",    "lake",   "lamp_1",
                                       "lamp_2",      "lamp_3",  "lamp_4", "balm",
                                       "temple_gone", "barrier", "flight"};
    Stage *stage = come_ashore(stage_game(setup));
    stage->state->has_balm = true;
    stage->minotaur->mode = MODE_DEAD;
    for (int i = 0; i < COUNT_OF(DONE); i++) {
        stage_device_state(stage, DONE[i])->on = true;
    }
    Vec3 mouth = stage_device(stage, "cave_mouth")->position;
    stage_put(stage, vec3_add(mouth, v3(0, 0, 1.5f)));
    stage_aim(stage, mouth);
    stage_press(stage, BUTTON_USE);
    assert_string_equal(stage_level(stage)->name, "cave");
    find_guardian(stage);
    stage->input = (Input){0};
    return stage;
}

void stage_put(Stage *stage, Vec3 point) {
    mark_place(stage->mark, (Spot){level_ground(stage_level(stage), point), stage->mark->yaw});
}

void stage_confront(Stage *stage, float distance, float degrees) {
    const Actor *minotaur = stage->minotaur;
    Vec3 way = direction_of(minotaur->yaw + degrees * DEGREES, 0);
    stage_put(stage, vec3_along(minotaur->feet, way, distance));
    stage_aim(stage, guardian_chest(minotaur, stage->world));
}

void stage_aim(Stage *stage, Vec3 point) {
    stage->input.yaw = input_quantise(yaw_to(mark_eye(stage->mark), point));
    stage->input.pitch = input_quantise(pitch_to(mark_eye(stage->mark), point));
}

void stage_add_solid(Stage *stage, Solid solid) {
    assert_true(solids_add(&stage->world->levels[stage->state->level].solids, &test_arena, solid));
}

void stage_plant(Stage *stage, Vec3 point, float radius) {
    Vec3 foot = level_ground(stage_level(stage), point);
    stage_add_solid(stage, solid_cylinder(foot, radius, 10, SURFACE_WOOD));
}

void stage_step(Stage *stage) {
    tale_step(stage->state, stage->world, (Input[MAX_PLAYERS]){stage->input}, &stage->events);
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
