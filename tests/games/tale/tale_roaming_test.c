// Random input never puts Mark inside anything, or leaves him stuck.
#include "games/tale/rules/critter.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/minotaur.h"
#include "games/tale/rules/prowler.h"
#include "games/tale/rules/settle.h"
#include "support/tale_stage.h"

#include <string.h>

enum { TICKS_PER_WALK = 5000, TICKS_PER_TRIAL = 100, WAYS = 16 };
static const float GRAZE = 0.01f;

static void assert_clear_of_critters(const Stage *stage, Body body) {
    for (int i = 0; i < stage->state->critter_count; i++) {
        const Critter *critter = &stage->state->critters[i];
        if (critter_is_about(critter) && critter->place == stage->state->place) {
            assert_between(flat_distance(body.feet, critter->feet),
                           body.radius + critter_body(critter).radius - GRAZE, FLT_MAX);
        }
    }
}

// These three measure afresh from the world's shapes, and share nothing with the sweep.
static void assert_clear_on_island(const Stage *stage, Body body) {
    const Island *island = &stage->world->island;
    assert_between(body.feet.y - terrain_height(&island->terrain, body.feet), -GRAZE, 8);
    assert_between(terrain_inland(body.feet), -2.6, 200);
    for (const Solid *solid = island->solids; solid < island->solids + island->solid_count;
         solid++) {
        if (fabsf(solid->base.x - body.feet.x) < 15 && fabsf(solid->base.z - body.feet.z) < 15 &&
            (solid->feature & ~stage->state->features) == 0 &&
            solid->base.y + solid->height > body.feet.y + body.step &&
            solid->base.y < body.feet.y + body.height - GRAZE) {
            assert_between(solid_clearance(solid, body.feet), body.radius - 2 * GRAZE, FLT_MAX);
        }
    }
    for (int i = 0; i < stage->state->prowler_count; i++) {
        const Prowler *prowler = &stage->state->prowlers[i];
        if (prowler->mode != PROWLER_DEAD) {
            assert_between(flat_distance(body.feet, prowler->feet),
                           body.radius + prowler_body(prowler).radius - GRAZE, FLT_MAX);
        }
    }
    if (stage->minotaur->mode != MINOTAUR_DEAD) {
        assert_between(flat_distance(body.feet, stage->minotaur->feet),
                       body.radius + minotaur_body(stage->minotaur).radius - GRAZE, FLT_MAX);
    }
}

static void assert_clear_in_temple(const Stage *stage, Body body) {
    const TempleMap *map = &stage->world->temple;
    assert_between(body.feet.y, 0, TEMPLE_CEILING - body.height + GRAZE);
    for (int i = 0; i < WAYS; i++) {
        Vec3 rim =
            vec3_along(body.feet, direction_of(TAU * (float)i / WAYS, 0), body.radius - GRAZE);
        assert_false(grid_is_solid(&map->grid, temple_cell_at(rim)));
    }
    assert_between(flat_distance(body.feet, temple_centre(map->balm)), 0.5f + body.radius - GRAZE,
                   FLT_MAX);
    assert_clear_of_critters(stage, body);
}

static void assert_clear_in_cave(const Stage *stage, Body body) {
    const Cave *cave = &stage->world->cave;
    if (!cave_chasm_at(cave, body.feet)) {
        assert_between(body.feet.y - cave_floor(cave, body.feet), -GRAZE, 2);
    }
    assert_between(cave_ceiling(cave, body.feet) - body.feet.y, body.height - 0.1f, FLT_MAX);
    for (int i = 0; i < cave->pillar_count; i++) {
        assert_between(flat_distance(body.feet, cave->pillars[i].base),
                       cave->pillars[i].radius + body.radius - GRAZE, FLT_MAX);
    }
    assert_clear_of_critters(stage, body);
}

// Plays a copy of the game, to see whether a second's walk some way or other gets him anywhere.
// The enemies are left out, since he can shoot his way past those.
static bool can_walk_away(const Stage *stage, TaleState *copy) {
    Events events;
    for (int way = 0; way < WAYS; way++) {
        memcpy(copy, stage->state, sizeof *copy);
        copy->critter_count = 0;
        copy->prowler_count = 0;
        copy->minotaur.mode = MINOTAUR_DEAD;
        copy->minotaur.mode_time = -10;
        copy->inferno.mode = INFERNO_DEAD;
        Input input = input_moving(direction_of(TAU * (float)way / WAYS, 0), 0);
        for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
            tale_step(copy, stage->world, input, &events);
            if (copy->phase != PHASE_PLAY ||
                flat_distance(copy->mark.feet, stage->mark->feet) > 1.5f) {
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
static void roam(PlaceId place, Vec3 site, float radius, int walks) {
    static void (*const ASSERT_CLEAR[PLACE_COUNT])(const Stage *, Body) = {
        assert_clear_on_island, assert_clear_in_temple, assert_clear_in_cave};
    for (int seed = 0; seed < test_seeds(walks); seed++) {
        Random random = {(uint64_t)seed};
        Stage *stage = stage_game((Setup){(uint64_t)seed, seed % DIFFICULTY_COUNT, seed % 4 > 0});
        TaleState *state = stage->state;
        TaleState *copy = state_new(&test_arena, stage->world);
        stage_command(stage, COMMAND_CONTINUE, 0);
        state->place = place;
        Vec3 start = vec3_along(site, random_in_ball(&random), radius);
        stage_put(stage, start);
        state_settle(state, stage->world);
        for (int tick = 0; tick < TICKS_PER_WALK; tick++) {
            stage->input = stage_random_input(&random, stage->input);
            if (flat_distance(stage->mark->feet, start) > 12) {
                stage_aim(stage, start);
            }
            stage_step(stage);
            ASSERT_CLEAR[state->place](stage, mark_body(stage->mark));
            if (tick % TICKS_PER_TRIAL == 0) {
                assert_true(can_walk_away(stage, copy));
                assert_settled_already(stage, copy);
            }
        }
        arena_release(&test_arena);
    }
}

TEST(in_the_forest_and_along_the_shore) {
    roam(PLACE_ISLAND, v3(0, 0, 0), 190, 16);
}

TEST(round_the_boat) {
    roam(PLACE_ISLAND, stage_world()->island.props[0].position, 4, 6);
    roam(PLACE_ISLAND, stage_world()->island.lintel, 10, 8);
}

TEST(round_the_cave_and_its_guardian) {
    roam(PLACE_ISLAND, vec3_add(TERRAIN_CAVE, v3(0, 0, -4)), 14, 16);
}

TEST(among_the_temples_columns) {
    roam(PLACE_ISLAND, TERRAIN_TEMPLE, 13, 16);
}

TEST(among_the_standing_stones_and_the_packs) {
    roam(PLACE_ISLAND, TERRAIN_RING, 10, 6);
    roam(PLACE_ISLAND, TERRAIN_LAKE, 15, 2);
    roam(PLACE_ISLAND, trail_point(&TRAILS[TRAIL_TO_TEMPLE], 2), 15, 2);
}

TEST(in_the_labyrinth) {
    roam(PLACE_TEMPLE, v3(75, 0, 66), 70, 10);
    roam(PLACE_TEMPLE, stage_world()->beacons[FIRST_TEMPLE_BEACON + 1], 3, 4);
}

TEST(in_the_cave_and_its_chamber) {
    const Cave *cave = &stage_world()->cave;
    roam(PLACE_CAVE, v3(80, 0, 70), 70, 6);
    roam(PLACE_CAVE, cave->caverns[0].beacon, 3, 4);
    roam(PLACE_CAVE, cave->chamber, 28, 6);
    for (int i = 0; i < cave->chasm_count; i++) {
        roam(PLACE_CAVE, cave->chasms[i].middle, 3, 1);
    }
    for (int i = 0; i < cave->low_passage_count; i++) {
        roam(PLACE_CAVE, cave->low_passages[i].middle, 3, 1);
    }
}

// A map's header may set any number to either end of its range.
TEST(in_a_crowded_temple_under_any_tuning) {
    for (int seed = 0; seed < test_seeds(60); seed++) {
        Random random = {(uint64_t)seed};
        Stage *stage = stage_temple("M * *\n -*+*\n**T -\n*- *X\n");
        for (const Knob *knob = TALE_KNOBS.knobs; knob < TALE_KNOBS.knobs + TALE_KNOBS.count;
             knob++) {
            if (random_chance(&random, 0.5f)) {
                float value = random_chance(&random, 0.5f) ? knob->least : knob->most;
                memcpy((char *)&stage->world->tuning + knob->offset, &value, sizeof value);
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
