// States that come from files: writing, reading, and making them safe to play.
#include "games/tale/bot/bot.h"
#include "games/tale/rules/actors/actors.h"
#include "games/tale/rules/actors/critter.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/settle.h"
#include "games/tale/rules/snapshot.h"
#include "support/tale_progress.h"

#include <string.h>

#define CAVE_SITE v3(22, 0, -32)
#define TEMPLE_SITE v3(-48, 0, -78)

static void bot_step(Stage *stage, Bot *bot) {
    stage->input = bot_think(bot, stage->state, stage->world);
    stage_step(stage);
}

static void settle(Stage *stage) {
    state_settle(stage->state, stage->world);
}

TEST(no_state_from_play_is_changed_by_a_bit) {
    const BotPlan plans[] = {{ENDING_REVERSE}, {ENDING_LEAVE, TACTIC_CAMP}};
    for (int i = 0; i < COUNT_OF(plans); i++) {
        Stage *stage = stage_game((Setup){.seed = 1, .difficulty = DIFFICULTY_NORMAL});
        size_t size = state_size(stage->world);
        TaleState *copy = state_new(&test_arena, stage->world);
        Bot bot;
        bot_begin(&bot, &test_arena, stage->world, stage->state, plans[i]);
        while (bot_verdict(&bot, stage->state, stage->world) == OUTCOME_PLAYING) {
            bot_step(stage, &bot);
            if (stage->state->tick % 7 == 0 || stage->events.count > 0) {
                state_settle(memcpy(copy, stage->state, size), stage->world);
                assert_int_equal(memcmp(copy, stage->state, size), 0);
            }
        }
    }
}

// A field that state_visit left out would come back as zero, and the two games would part.
TEST(a_state_that_was_written_and_read_plays_on_as_the_original_does) {
    Stage *stage = stage_game((Setup){.seed = 3, .difficulty = DIFFICULTY_HARD, .god = true});
    TaleState *state = stage->state;
    Bot bot;
    bot_begin(&bot, &test_arena, stage->world, state, (BotPlan){ENDING_LEAVE, TACTIC_STAND});
    while (bot_verdict(&bot, state, stage->world) == OUTCOME_PLAYING) {
        bot_step(stage, &bot);
        if (state->tick % 293 == 0 || state->phase == PHASE_ENDED) {
            TaleState *copy = stage_reloaded(stage);
            TaleState *original = state_new(&test_arena, stage->world);
            memcpy(original, state, state_size(stage->world));
            Events events;
            for (int tick = 0; tick < 30; tick++) {
                tale_step(copy, stage->world, (Input[MAX_PLAYERS]){stage->input}, &events);
                tale_step(original, stage->world, (Input[MAX_PLAYERS]){stage->input}, &events);
            }
            assert_int_equal(state_hash(copy, stage->world), state_hash(original, stage->world));
        }
    }
    assert_int_equal(state->phase, PHASE_ENDED);
}

static float walked_in_four_directions(Stage *stage) {
    Vec3 start = stage->mark->feet;
    float farthest = 0;
    for (int way = 0; way < 4; way++) {
        stage->mark->feet = start;
        stage->input = input_moving(direction_of(PI / 2 * (float)way, 0), 0);
        stage_wait(stage, 4);
        farthest = glm_max(farthest, flat_distance(start, stage->mark->feet));
    }
    return farthest;
}

TEST(mark_is_moved_out_of_a_tree_that_has_grown_where_he_stood) {
    Stage *stage = stage_plain(DIFFICULTY_NORMAL);
    Vec3 spot = stage->mark->feet;
    stage_plant(stage, spot, 1);
    settle(stage);
    assert_between(flat_distance(stage->mark->feet, spot), 1.33, 2);
    progress_die_and_continue(stage);
    assert_between(flat_distance(stage->mark->feet, spot), 1.33, 2);
}

TEST(mark_is_moved_out_of_the_rock_the_barrier_the_temple_and_the_sea) {
    Stage *stage = stage_island(DIFFICULTY_NORMAL);
    stage->state->setup.god = true;
    stage_device_state(stage, "temple")->on = true;
    for (int x = -9; x <= 9; x++) {
        for (int z = -10; z <= 1; z++) {
            actor_reset(stage->state, stage->world, stage->minotaur);
            stage_put(stage, vec3_add(CAVE_SITE, v3((float)x, 0, (float)z)));
            settle(stage);
            assert_between(walked_in_four_directions(stage), 8, 20);
        }
    }
    const Vec3 spots[] = {TEMPLE_SITE, v3(185, 0, 0), v3(1e30f, 0, -1e30f)};
    for (int i = 0; i < COUNT_OF(spots); i++) {
        stage_put(stage, spots[i]);
        settle(stage);
        assert_between(terrain_inland(&stage->island->terrain, stage->mark->feet), -2.6, 200);
        assert_between(walked_in_four_directions(stage), 8, 20);
    }
}

TEST(mark_is_put_on_the_ground_from_under_it_or_far_above) {
    for (int side = -1; side <= 1; side += 2) {
        Stage *stage = stage_island(DIFFICULTY_NORMAL);
        stage->mark->feet.y += 500 * (float)side;
        settle(stage);
        assert_at(stage->mark->feet, stage->world->levels->starts->spot.feet, 1e-4);
    }
}

TEST(mark_is_moved_out_of_walls_sealed_rooms_and_critters) {
    static const Cell TRAPS[] = {{0, 0}, {2, 3}, {3, 1}, {5, 1}, {-40, 900}};
    for (int i = 0; i < COUNT_OF(TRAPS); i++) {
        Stage *stage = stage_temple("-------\n-M * TX\n-------\n-     -\n-------\n");
        stage_put(stage, temple_centre(TRAPS[i]));
        settle(stage);
        Vec3 feet = stage->mark->feet;
        assert_between(feet.z, TEMPLE_CELL + 0.33f, 2 * TEMPLE_CELL - 0.33f);
        assert_between(feet.x, TEMPLE_CELL + 0.33f, 6 * TEMPLE_CELL - 0.33f);
        assert_between(flat_distance(feet, stage_actor(stage, "critter_1")->feet), 0.88, 20);
        assert_between(flat_distance(feet, stage_device(stage, "balm")->position), 0.83, 20);
    }
}

TEST(enemies_are_moved_out_of_things_too) {
    Stage *stage = stage_island(DIFFICULTY_NORMAL);
    Actor *critters = stage_actor(stage, "critter_1");
    Vec3 posts[] = {critters[0].feet, critters[1].feet};
    critters[0].feet = v3(1, 0, 1);
    critters[1].mode = critters[2].mode = CRITTER_WAIT;
    critters[1].feet = critters[2].feet;
    stage->minotaur->feet = stage_device(stage, "barrier")->position;
    stage->minotaur->guardian.marker = WAYNET_MAX - 1;
    settle(stage);
    assert_at(critters[0].feet, posts[0], 0);
    assert_at(critters[1].feet, posts[1], 0);
    assert_between(
        glm_min(solids_clearance(&stage_level(stage)->solids, stage->minotaur->feet), SOLIDS_NEAR),
        1, SOLIDS_NEAR);
    assert_between(stage->minotaur->guardian.marker, 0,
                   actor_spawn(stage->minotaur, stage->world)->waynet->count - 1);
}

TEST(a_story_that_could_not_be_finished_is_mended) {
    Stage *stage = stage_island(DIFFICULTY_NORMAL);
    TaleState *state = stage->state;
    static const char *const GONE[] = {"barrier", "temple_gone", "altar_barrier"};
    for (int i = 0; i < COUNT_OF(GONE); i++) {
        stage_device_state(stage, GONE[i])->on = true;
    }
    for (int i = 0; i < stage->world->level_count; i++) {
        progress_light_beacons(stage, stage->world->levels[i].name);
    }
    state->phase = PHASE_ENDED;
    memset(state->puzzle.links, 0, sizeof state->puzzle.links);
    settle(stage);
    for (int i = 0; i < COUNT_OF(GONE); i++) {
        assert_false(stage_device_state(stage, GONE[i])->on);
    }
    assert_int_equal(state->phase, PHASE_PLAY);
    Bot bot;
    bot_begin(&bot, &test_arena, stage->world, state, (BotPlan){ENDING_LEAVE});
    assert_int_equal(bot_play(&bot, state, stage->world), OUTCOME_WIN);
    assert_int_equal(state->ending, ENDING_LEAVE);
}

TEST(the_islands_screens_never_show_in_the_temple) {
    Stage *stage = stage_temple("XM T");
    int balm = stage_device(stage, "balm")->scene;
    for (int scene = NO_SCENE; scene < stage->world->scene_count; scene++) {
        stage->state->scene = scene;
        stage->state->phase = PHASE_SCENE;
        settle(stage);
        assert_int_equal(stage->state->phase, scene == balm ? PHASE_SCENE : PHASE_PLAY);
        stage->state->phase = PHASE_PUZZLE;
        settle(stage);
        assert_int_equal(stage->state->phase, PHASE_PLAY);
    }
}

// Puts an extreme value into the written state at this offset. NULL if state_visit refuses it.
static TaleState *tampered(const TaleWorld *world, Bytes file, size_t offset, uint32_t word,
                           TaleState *state) {
    uint8_t kept[sizeof word];
    memcpy(kept, file.data + offset, sizeof kept);
    serial_u32(&(Serial){.mode = SERIAL_WRITE, .bytes = file.data + offset, .size = sizeof word},
               &word);
    Serial reader = {.mode = SERIAL_READ, .bytes = file.data, .size = file.size};
    state_visit(&reader, state, world);
    memcpy(file.data + offset, kept, sizeof kept);
    return reader.failed ? NULL : state;
}

// A file need not have every creature. With the campaign's critters it would be ten times as long.
static TaleState *without_critters(const Stage *stage) {
    TaleState *state = stage_reloaded(stage);
    state->actor_count = 0;
    for (int i = 0; i < stage->state->actor_count; i++) {
        if (actor_kind(&state->actors[i])->role != ROLE_SENTRY) {
            state->actors[state->actor_count++] = state->actors[i];
        }
    }
    memcpy(state_devices_to_change(state), state_devices(stage->state),
           (size_t)stage->world->device_count * sizeof(DeviceState));
    return state;
}

static void tamper_with_every_field(Stage *stage, TaleState *stored) {
    // The largest floats of either sign, the largest count, a million, and nothing.
    static const uint32_t WORDS[] = {0x7F7FFFFF, 0xFF7FFFFF, 0x7FFFFFFF, 0x49742400, 0};
    const TaleWorld *world = stage->world;
    Serial measure = {0};
    state_visit(&measure, stored, world);
    Bytes file = {arena_alloc(&test_arena, measure.offset, 1), measure.offset};
    state_visit(&(Serial){.mode = SERIAL_WRITE, .bytes = file.data, .size = file.size}, stored,
                world);
    TaleState *state = state_new(&test_arena, world);
    uint8_t *saved = arena_alloc(&test_arena, 2, state_size(world));
    int accepted = 0;
    const size_t stride = SANITIZED ? 7 : 1;
    for (size_t offset = 0; offset + sizeof(uint32_t) <= file.size; offset += stride) {
        for (int i = 0; i < COUNT_OF(WORDS); i++) {
            if (!tampered(world, file, offset, WORDS[i], state)) {
                continue;
            }
            accepted++;
            state_settle(state, world);
            for (int tick = 0; tick < 12; tick++) {
                tale_step(state, world, (Input[MAX_PLAYERS]){{INT8_MAX, .buttons = BUTTON_FIRE}},
                          &stage->events);
            }
            Serial writer = {.mode = SERIAL_WRITE, .bytes = saved, .size = 2 * state_size(world)};
            state_visit(&writer, state, world);
            Serial reader = {.mode = SERIAL_READ, .bytes = saved, .size = writer.offset};
            state_visit(&reader, state, world);
            assert_false(writer.failed || reader.failed);
            assert_between(vec3_norm(state->marks->feet), 0, 220);
        }
    }
    assert_true(accepted > (int)(file.size / stride));
}

TEST(any_field_may_be_extreme_in_a_fight_with_the_minotaur) {
    Stage *stage = stage_island(DIFFICULTY_NORMAL);
    stage->minotaur->yaw = 0;
    stage_confront(stage, 15, 0);
    stage_await(stage, EVENT_FIREBALL_THROWN, 10);
    stage->minotaur->mode_time = MINOTAUR_RELEASE - 0.1f;
    tamper_with_every_field(stage, without_critters(stage));
}

TEST(any_field_may_be_extreme_in_a_fight_with_a_critter) {
    Stage *stage = stage_temple("spray.droplets = 2\n--------\n-M *  TX\n---*----\n");
    stage_await(stage, EVENT_CRITTER_SPRAYED, 30);
    tamper_with_every_field(stage, stage->state);
}

TEST(any_field_may_be_extreme_in_a_fight_with_the_second_form) {
    Stage *stage = stage_cave((Setup){.seed = 1, .god = true});
    stage_device_state(stage, "rising")->on = true;
    stage_confront(stage, 15, 0);
    stage_await(stage, EVENT_STOMPED, 20);
    tamper_with_every_field(stage, without_critters(stage));
}
