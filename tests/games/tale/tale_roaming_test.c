// Random input never puts Mark inside anything, or leaves him stuck.
#include "games/tale/rules/mark.h"
#include "games/tale/rules/settle.h"
#include "support/tale_progress.h"

#include <string.h>

#define CAVE_SITE v3(22, 0, -32)
#define TEMPLE_SITE v3(-48, 0, -78)

enum { TICKS_PER_WALK = 5000, TICKS_PER_TRIAL = 100, WAYS = 16 };
static const float GRAZE = 0.01f;

static void assert_clear_of_creatures(const Stage *stage, Body body) {
    EACH_ACTOR(const Actor, actor, stage->state, stage_level(stage)) {
        if (actor_is_about(actor)) {
            assert_between(flat_distance(body.feet, actor->feet),
                           body.radius + actor_body(actor).radius - GRAZE, FLT_MAX);
        }
    }
}

// These three measure afresh from the world's shapes, and share nothing with the sweep.
static void assert_clear_on_island(const Stage *stage, Body body) {
    const Island *island = stage_level(stage)->island;
    assert_between(body.feet.y - terrain_height(&island->terrain, body.feet), -GRAZE, 8);
    assert_between(terrain_inland(&island->terrain, body.feet), -2.6, 200);
    for (const SolidLink *link = stage_level(stage)->solids.all; link; link = link->next) {
        const Solid *solid = link->solid;
        if (fabsf(solid->base.x - body.feet.x) < 15 && fabsf(solid->base.z - body.feet.z) < 15 &&
            (solid->device == NO_DEVICE || !state_devices(stage->state)[solid->device].on) &&
            solid->base.y + solid->height > body.feet.y + body.step &&
            solid->base.y < body.feet.y + body.height - GRAZE) {
            assert_between(solid_clearance(solid, body.feet), body.radius - 2 * GRAZE, FLT_MAX);
        }
    }
    assert_clear_of_creatures(stage, body);
}

static void assert_clear_in_temple(const Stage *stage, Body body) {
    const TempleMap *map = &stage_level(stage)->temple->map;
    assert_between(body.feet.y, 0, TEMPLE_CEILING - body.height + GRAZE);
    for (int i = 0; i < WAYS; i++) {
        Vec3 rim =
            vec3_along(body.feet, direction_of(TAU * (float)i / WAYS, 0), body.radius - GRAZE);
        assert_false(grid_is_solid(&map->grid, temple_cell_at(rim)));
    }
    assert_between(flat_distance(body.feet, stage_device(stage, "balm")->position),
                   0.5f + body.radius - GRAZE, FLT_MAX);
    assert_clear_of_creatures(stage, body);
}

static void assert_clear_in_cave(const Stage *stage, Body body) {
    const Cave *cave = stage_level(stage)->cave;
    if (!cave_chasm_at(cave, body.feet)) {
        assert_between(body.feet.y - cave_floor(cave, body.feet), -GRAZE, 2);
    }
    assert_between(cave_ceiling(cave, body.feet) - body.feet.y, body.height - 0.1f, FLT_MAX);
    for (int i = 0; i < cave->pillar_count; i++) {
        assert_between(flat_distance(body.feet, cave->pillars[i].base),
                       cave->pillars[i].radius + body.radius - GRAZE, FLT_MAX);
    }
    assert_clear_of_creatures(stage, body);
}

// Plays a copy of the game, to see whether a second's walk some way or other gets him anywhere.
// The enemies are left out, since he can shoot his way past those.
static bool can_walk_away(const Stage *stage, TaleState *copy) {
    Events events;
    for (int way = 0; way < WAYS; way++) {
        memcpy(copy, stage->state, state_size(stage->world));
        EACH_ACTOR(Actor, actor, copy, stage_level(stage)) {
            actor->mode = MODE_DEAD;
            actor->mode_time = -10; // so that no fall ends, and brings on a scene
        }
        Input input = input_moving(direction_of(TAU * (float)way / WAYS, 0), 0);
        for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
            tale_step(copy, stage->world, (Input[MAX_PLAYERS]){input}, &events);
            if (copy->phase != PHASE_PLAY ||
                flat_distance(copy->marks->feet, stage->mark->feet) > 1.5f) {
                return true;
            }
        }
    }
    return false;
}

static void assert_settled_already(const Stage *stage, TaleState *copy) {
    memcpy(copy, stage->state, state_size(stage->world));
    state_settle(copy, stage->world);
    assert_memory_equal(copy, stage->state, state_size(stage->world));
}

// Each walk begins somewhere cluttered, and now and then heads back there.
static void roam(const char *level, Vec3 site, float radius, int walks) {
    static void (*const ASSERT_CLEAR[GROUND_COUNT])(const Stage *, Body) = {
        assert_clear_on_island, assert_clear_in_temple, assert_clear_in_cave};
    for (int seed = 0; seed < test_seeds(walks); seed++) {
        Random random = {(uint64_t)seed};
        Stage *stage = stage_game((Setup){(uint64_t)seed, seed % DIFFICULTY_COUNT, seed % 4 > 0});
        TaleState *state = stage->state;
        TaleState *copy = state_new(&test_arena, stage->world);
        stage_command(stage, COMMAND_CONTINUE, 0);
        progress_to_level(stage, level);
        Vec3 start = vec3_along(site, random_in_ball(&random), radius);
        stage_put(stage, start);
        state_settle(state, stage->world);
        for (int tick = 0; tick < TICKS_PER_WALK; tick++) {
            stage->input = stage_random_input(&random, stage->input);
            if (flat_distance(stage->mark->feet, start) > 12) {
                stage_aim(stage, start);
            }
            stage_step(stage);
            ASSERT_CLEAR[stage_level(stage)->ground](stage, mark_body(stage->mark));
            if (tick % TICKS_PER_TRIAL == 0) {
                assert_true(can_walk_away(stage, copy));
                assert_settled_already(stage, copy);
            }
        }
        arena_release(&test_arena);
    }
}

TEST(in_the_forest_and_along_the_shore) {
    roam("island", v3(0, 0, 0), 190, 16);
}

TEST(round_the_boat) {
    const Island *island = stage_world()->levels->island;
    const Prop *boat = island->props;
    while (boat->kind != PROP_BOAT) {
        boat++;
    }
    roam("island", boat->position, 4, 6);
    roam("island", island->cove.lintel, 10, 8);
}

TEST(round_the_cave_and_its_guardian) {
    roam("island", vec3_add(CAVE_SITE, v3(0, 0, -4)), 14, 16);
}

TEST(among_the_temples_columns) {
    roam("island", TEMPLE_SITE, 13, 16);
}

TEST(among_the_standing_stones_and_the_packs) {
    const Terrain *terrain = &stage_world()->levels->island->terrain;
    roam("island", device_named(stage_world(), "ring_stone")->position, 10, 6);
    roam("island", terrain->lake.middle, 15, 2);
    roam("island", terrain->trails[2].points[2], 15, 2);
}

TEST(in_the_labyrinth) {
    roam("temple", v3(75, 0, 66), 70, 10);
    roam("temple", device_named(stage_world(), "lamp_2")->position, 3, 4);
}

TEST(in_the_cave_and_its_chamber) {
    const Cave *cave = level_named(stage_world(), "cave")->cave;
    roam("cave", v3(80, 0, 70), 70, 6);
    roam("cave", device_named(stage_world(), "nursery")->position, 3, 4);
    roam("cave", cave->chamber.middle, 28, 6);
    for (int i = 0; i < cave->chasm_count; i++) {
        roam("cave", cave->chasms[i].middle, 3, 1);
    }
    for (int i = 0; i < cave->low_passage_count; i++) {
        roam("cave", cave->low_passages[i].middle, 3, 1);
    }
}

// A map's header may set any number to either end of its range.
TEST(in_a_crowded_temple_under_any_tuning) {
    for (int seed = 0; seed < test_seeds(60); seed++) {
        Random random = {(uint64_t)seed};
        Stage *stage = stage_temple("M * *\n -*+*\n**T -\n*- *X\n");
        for (const TuningNumber *number = TALE_TUNING.numbers;
             number < TALE_TUNING.numbers + TALE_TUNING.count; number++) {
            if (random_chance(&random, 0.5f)) {
                float value = random_chance(&random, 0.5f) ? number->least : number->most;
                memcpy((char *)&stage->world->tuning + number->offset, &value, sizeof value);
            }
        }
        tale_begin(stage->state, stage->world, (Setup){(uint64_t)seed, .god = seed % 2});
        TaleState *copy = state_new(&test_arena, stage->world);
        for (int tick = 0; tick < 1000; tick++) {
            stage->input = stage_random_input(&random, stage->input);
            stage_step(stage);
            assert_clear_in_temple(stage, mark_body(stage->mark));
            if (tick % 10 == 0) {
                assert_settled_already(stage, copy);
            }
        }
        arena_release(&test_arena);
    }
}
