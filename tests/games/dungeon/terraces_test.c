// Terraces: steps, slides and springs.
#include "support/dungeon_kit.h"

#define MOUND                                                                                      \
    "         \n"                                                                                  \
    " /////// \n"                                                                                  \
    " /     / \n"                                                                                  \
    "Ps /// / \n"                                                                                  \
    " / s./ /*\n"                                                                                  \
    " / /// / \n"                                                                                  \
    " /     / \n"                                                                                  \
    " /////// \n"                                                                                  \
    "         "

static float height_at(const Trial *trial, int x, int y) {
    return on_ground(&trial->world, dungeon_centre((Cell){x, y})).y / DUNGEON_STOREY;
}

static float height_of_hero(const Trial *trial) {
    return on_ground(&trial->world, trial->state->heroes[0].body.feet).y / DUNGEON_STOREY;
}

TEST(each_ring_of_slopes_raises_the_ground_by_a_storey) {
    Trial *trial = trial_drawn(MOUND);
    for (int x = 0; x <= 8; x++) {
        assert_near(height_at(trial, x, 4), 2 - fabsf((float)x - 4) / 2, 1e-5);
    }
}

TEST(the_land_has_no_gaps_whatever_is_drawn) {
    for (uint64_t seed = 0; seed < 300; seed++) {
        DungeonMap map;
        if (!dungeon_map_parse(&map, &test_arena, trial_jumble(&(Random){seed}), &(Problems){0})) {
            continue;
        }
        for (int i = 0; i < map.locked.width * map.locked.height; i++) {
            Vec2 corner =
                v2((float)grid_cell(&map.locked, i).x, (float)grid_cell(&map.locked, i).y);
            assert_near(terraces_height(&map, v2(corner.x - 1e-3f, corner.y + 0.3f)),
                        terraces_height(&map, v2(corner.x, corner.y + 0.3f)), 0.02);
        }
    }
}

TEST(steps_lead_up_and_a_slide_only_down) {
    Trial *trial = trial_drawn(MOUND);
    trial_put_hero(trial, 0, 6);
    trial_run(trial, 1, 0, 2);
    assert_near(height_of_hero(trial), 0, 0);
    trial_put_hero(trial, 0, 3);
    trial_walk(trial, 0, "ee");
    assert_near(height_of_hero(trial), 1, 0);
    trial_walk(trial, 0, "nn");
    trial_wait(trial, 1);
    assert_near(height_of_hero(trial), 0, 0);
}

TEST(a_spring_throws_him_up_a_slide_and_over_a_monster) {
    Trial *trial = trial_drawn(MOUND);
    trial_put_hero(trial, 8, 4);
    trial_run(trial, -1, 0, 0.75f);
    assert_int_equal(trial->told[EVENT_SPRUNG], 1);
    assert_near(height_of_hero(trial), 1, 0);

    trial = trial_drawn("monster.speed = 0\nP *H   .");
    trial_run(trial, 1, 0, 3);
    assert_true(trial->state->phase == DUNGEON_WON && trial->state->hurts == 0);
}

TEST(a_monster_has_to_take_the_steps) {
    Trial *trial = trial_drawn("hunt.calm_time = 1\nhunt.first_time = 60\n" MOUND "\n    H");
    trial_put_hero(trial, 4, 6);
    bool took_steps = false;
    while (trial->state->hurts == 0) {
        assert_true(trial->state->play_ticks < 20 * TICKS_PER_SECOND);
        trial_wait(trial, TICK_SECONDS);
        took_steps |=
            cell_equals(dungeon_cell_at(trial->state->monsters[0].body.feet), (Cell){1, 3});
    }
    assert_true(took_steps);
}

TEST(a_coin_on_a_terrace_without_steps_is_an_error_and_with_them_is_won) {
    Text sheer = trial_map("P*///\n  /./\n  ///");
    assert_false(dungeon_map_parse(&(DungeonMap){0}, &test_arena, sheer, &(Problems){0}));
    assert_int_equal(trial_play(trial_drawn(MOUND), SKILL_EXPERT, 600), OUTCOME_WIN);
}

TEST(a_hero_who_slides_into_a_locked_room_can_go_back_to_the_start) {
    Trial *trial = trial_drawn(".kPs \n##D#/\n##   ");
    trial_walk(trial, 0, "eess");
    assert_true(
        dungeon_is_stranded(trial->state, &trial->world, &trial->paths, &trial->state->heroes[0]));
    assert_int_equal(trial_play(trial, SKILL_EXPERT, 900), OUTCOME_WIN);
}
