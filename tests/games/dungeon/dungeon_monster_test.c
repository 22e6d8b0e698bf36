// Dungeon Revival's monsters: their table of states, their ways, temperaments, hunts and revival.
#include "support/dungeon_kit.h"

#include <string.h>

// Every monster joins a hunt at once, and it lasts.
#define HUNT "hunt.calm_time = 1\nhunt.first_time = 600\nhunt.last_time = 600\nhunt.range = 64\n"

// The hero starts in the monster's sight. (6, 2) is out of it, and stays so as it comes for him.
#define HIDING_PLACE                                                                               \
    "H    P \n"                                                                                    \
    "###### \n"                                                                                    \
    ".      "

static Monster *first(const Trial *trial) {
    return &trial->state->monsters[0];
}

static Cell cell_of(const Monster *monster) {
    return dungeon_cell_at(monster->body.feet);
}

static float gap_of(const Trial *trial, const Monster *monster) {
    return flat_distance(monster->body.feet, trial->state->heroes[0].body.feet);
}

static void give_gem(Trial *trial, float seconds) {
    trial->state->heroes[0].power = trial->state->heroes[0].power_granted = seconds;
}

// Each gives the seconds that it took, and fails the test after a minute.
static float await_mode(Trial *trial, MonsterMode mode) {
    int ticks = 0;
    for (; first(trial)->mode != mode; ticks++) {
        assert_true(ticks < 60 * TICKS_PER_SECOND);
        trial_wait(trial, TICK_SECONDS);
    }
    return (float)ticks * TICK_SECONDS;
}

static float await_events(Trial *trial, DungeonEvent kind) {
    int ticks = 0;
    for (int before = trial->told[kind]; trial->told[kind] == before; ticks++) {
        assert_true(ticks < 60 * TICKS_PER_SECOND);
        trial_wait(trial, TICK_SECONDS);
    }
    return (float)ticks * TICK_SECONDS;
}

// It has seen him, chased him a little way, and lost him.
static Trial *returning(void) {
    Trial *trial = trial_drawn("monster.lose_time = 1\n" HIDING_PLACE);
    trial_wait(trial, 1);
    trial_put_hero(trial, 1, 2);
    assert_near(await_mode(trial, MONSTER_RETURN), 1, 0.05);
    return trial;
}

TEST(it_stays_idle_while_he_is_out_of_range_or_behind_a_wall) {
    static const char *const MAPS[] = {"H      P.", "H#P.\n    "};
    for (int i = 0; i < COUNT_OF(MAPS); i++) {
        Trial *trial = trial_drawn(MAPS[i]);
        trial_wait(trial, 5);
        give_gem(trial, 5);
        trial_wait(trial, 1);
        assert_int_equal(first(trial)->mode, MONSTER_IDLE);
        assert_at(first(trial)->body.feet, dungeon_centre((Cell){0, 0}), 0);
    }
}

TEST(idle_turns_to_chase_on_sight_after_a_start) {
    Trial *trial = trial_drawn(HIDING_PLACE);
    trial_wait(trial, trial->world.tuning.monster.startle_time - 0.05f);
    assert_int_equal(first(trial)->mode, MONSTER_CHASE);
    assert_int_equal(trial->told[EVENT_SPOTTED], 1);
    assert_near(gap_of(trial, first(trial)), 10, 0);
    trial_wait(trial, 1.05f);
    assert_near(gap_of(trial, first(trial)), 10 - trial->world.tuning.monster.speed, 0.2);
}

TEST(idle_turns_to_flee_on_sight_of_a_hero_with_a_gem) {
    Trial *trial = trial_drawn("    H  P.");
    give_gem(trial, 5);
    trial_wait(trial, 1);
    assert_int_equal(first(trial)->mode, MONSTER_FLEE);
    assert_near(gap_of(trial, first(trial)), 6 + trial->world.tuning.monster.flee_speed, 0.2);
}

TEST(chase_turns_to_flee_when_he_takes_a_gem) {
    Trial *trial = trial_drawn("H     Po .");
    await_mode(trial, MONSTER_CHASE);
    trial_run(trial, 1, 0, 0.4f);
    assert_int_equal(trial->state->gems, 1);
    assert_int_equal(first(trial)->mode, MONSTER_FLEE);
}

TEST(chase_turns_to_return_out_of_sight_and_return_to_idle_at_home) {
    Trial *trial = returning();
    float way = first(trial)->body.feet.x - dungeon_centre((Cell){0, 0}).x;
    assert_true(way > 5);
    assert_near(await_mode(trial, MONSTER_IDLE), way / trial->world.tuning.monster.return_speed,
                0.1);
    assert_at(first(trial)->body.feet, dungeon_centre((Cell){0, 0}), 0.1);
}

TEST(return_turns_to_chase_or_flee_on_sight) {
    for (int gem = 0; gem < 2; gem++) {
        Trial *trial = returning();
        trial_put_hero(trial, 6, 0);
        give_gem(trial, gem ? 5 : 0);
        trial_wait(trial, TICK_SECONDS);
        assert_int_equal(first(trial)->mode, gem ? MONSTER_FLEE : MONSTER_CHASE);
    }
}

TEST(when_the_gem_ends_flee_turns_to_chase_in_sight_and_otherwise_to_return) {
    for (int hidden = 0; hidden < 2; hidden++) {
        Trial *trial = trial_drawn("    H  P \n######## \n.        ");
        give_gem(trial, 1);
        await_mode(trial, MONSTER_FLEE);
        trial_put_hero(trial, 7, hidden ? 2 : 0);
        trial_wait(trial, 1.05f);
        assert_int_equal(first(trial)->mode, hidden ? MONSTER_RETURN : MONSTER_CHASE);
    }
}

TEST(in_the_open_it_charges_in_a_straight_line_facing_him) {
    Trial *trial = trial_drawn("H     \n      \n.    P");
    Vec3 home = first(trial)->body.feet;
    Vec3 hero = trial->state->heroes[0].body.feet;
    trial_wait(trial, 1.5f);
    Vec3 feet = first(trial)->body.feet;
    assert_true(flat_distance(home, feet) > 4);
    assert_near(yaw_to(home, feet), yaw_to(home, hero), 1e-3);
    assert_near(first(trial)->body.yaw, yaw_to(home, hero), 1e-3);
}

TEST(out_of_sight_it_faces_the_way_it_goes) {
    Trial *trial = returning();
    trial_wait(trial, 0.6f);
    assert_near(first(trial)->body.yaw, -PI / 2, 0.01);
}

// The metres that it walks before it touches him.
static float length_of_chase(Trial *trial) {
    float walked = 0;
    for (int tick = 0; trial->told[EVENT_HURT] == 0; tick++) {
        assert_true(tick < 30 * TICKS_PER_SECOND);
        Vec3 before = first(trial)->body.feet;
        trial_wait(trial, TICK_SECONDS);
        walked += first(trial)->body.on_pad ? 0 : flat_distance(before, first(trial)->body.feet);
    }
    return walked;
}

TEST(each_temperament_comes_game_a_u_shaped_wall_by_the_shorter_arm) {
    for (const char *kind = "HAFW"; *kind; kind++) {
        Path drawing = path_format(HUNT "monster.warden_range = 30\n"
                                        ".  P   \n"
                                        " ##### \n"
                                        " # %c # \n"
                                        " #   # \n"
                                        " #     \n"
                                        " #     \n"
                                        "       ",
                                   *kind);
        Trial *trial = trial_drawn(drawing.text);
        // From middle to middle, it is 10 straight steps and a diagonal; by the other arm, 16 more.
        assert_between(length_of_chase(trial), 8 * DUNGEON_CELL, 11.42f * DUNGEON_CELL);
    }
}

TEST(one_that_has_seen_him_follows_him_game_a_u_shaped_wall_without_a_hunt) {
    Trial *trial = trial_drawn(".      \n"
                               " ##### \n"
                               " # H # \n"
                               "       \n"
                               "   P   ");
    await_mode(trial, MONSTER_CHASE);
    trial_put_hero(trial, 3, 0);
    assert_between(length_of_chase(trial), 7 * DUNGEON_CELL, 10 * DUNGEON_CELL);
}

TEST(it_uses_a_teleporter_that_shortens_its_way) {
    Trial *trial = trial_drawn(HUNT "1 H       \n"
                                    "######### \n"
                                    "1 P      .");
    assert_between(length_of_chase(trial), 0, 4 * DUNGEON_CELL);
}

TEST(it_goes_game_a_gate_that_faces_it_and_a_door_that_is_shut) {
    static const char *const MAPS[] = {HUNT "H < P\n ### \n    .", HUNT "H D P\n ### \n   k."};
    for (int i = 0; i < COUNT_OF(MAPS); i++) {
        assert_between(length_of_chase(trial_drawn(MAPS[i])), 6 * DUNGEON_CELL, 8 * DUNGEON_CELL);
    }
    Trial *opened = trial_drawn(MAPS[1]);
    opened->state->has_key = true;
    assert_between(length_of_chase(opened), 0, 4 * DUNGEON_CELL);
}

TEST(one_that_is_cut_off_from_home_revives_there) {
    Trial *trial = trial_drawn("monster.lose_time = 1\nH>   P \n###### \n.      ");
    trial_wait(trial, 1);
    trial_put_hero(trial, 1, 2);
    await_mode(trial, MONSTER_DEAD);
    await_mode(trial, MONSTER_IDLE);
    assert_at(first(trial)->body.feet, dungeon_centre((Cell){0, 0}), 0);
    assert_int_equal(trial->told[EVENT_KILL], 0);
}

TEST(it_flees_past_a_dead_end_and_enters_one_only_when_cornered) {
    Trial *trial = trial_drawn("#### ####\n"
                               "#### ####\n"
                               ".P  H    \n"
                               " ####### \n"
                               "         ");
    give_gem(trial, 30);
    trial_wait(trial, 1.5f);
    assert_int_equal(cell_of(first(trial)).y, 2);
    assert_true(cell_of(first(trial)).x >= 6);

    trial = trial_drawn("P ####\n H   .");
    give_gem(trial, 30);
    trial_wait(trial, 2);
    assert_true(cell_of(first(trial)).x >= 4);
}

// The hero stands in a ring and faces east. The way round by the west is the shorter.
static int side_of_attack(char kind, bool with_partner) {
    Path drawing = path_format(HUNT "facing = east\n"
                                    "     %c      \n"
                                    " ########## \n"
                                    "%c    P     .",
                               kind, with_partner ? 'H' : ' ');
    Trial *trial = trial_drawn(drawing.text);
    trial->state->setup.god = true;
    await_mode(trial, MONSTER_CHASE);
    trial_wait(trial, 1);
    return cell_of(first(trial)).x > 5 ? 1 : -1;
}

TEST(a_hunter_goes_for_him_and_an_ambusher_for_a_spot_ahead_of_him) {
    assert_int_equal(side_of_attack('H', false), -1);
    assert_int_equal(side_of_attack('A', false), 1);
}

TEST(a_flanker_goes_for_the_side_opposite_another_chaser) {
    assert_int_equal(side_of_attack('F', false), -1);
    assert_int_equal(side_of_attack('F', true), 1);
    assert_int_equal(side_of_attack('H', true), -1);
}

TEST(a_warden_chases_him_only_near_its_home) {
    Trial *trial = trial_drawn(HUNT "W     P            .");
    trial_wait(trial, 3);
    assert_int_equal(first(trial)->mode, MONSTER_IDLE);
    trial_put_hero(trial, 4, 0);
    await_mode(trial, MONSTER_CHASE);
    float farthest = 0;
    for (int tick = 0; tick < 8 * TICKS_PER_SECOND; tick++) {
        trial_run(trial, tick < 150 ? 1 : 0, 0, TICK_SECONDS);
        farthest = glm_max(farthest, first(trial)->body.feet.x - dungeon_centre((Cell){0, 0}).x);
    }
    assert_near(farthest, trial->world.tuning.monster.warden_range, 0.2);
    assert_int_equal(first(trial)->mode, MONSTER_IDLE);
}

TEST(a_warden_does_not_take_a_long_way_game_to_a_hero_next_door) {
    Trial *trial = trial_drawn(HUNT "W           \n########### \nP          .");
    trial_wait(trial, 20);
    assert_int_equal(first(trial)->mode, MONSTER_CHASE);
    assert_between(cell_of(first(trial)).x, 4, 5);
}

TEST(a_hunt_wakes_the_monsters_of_his_part_of_the_maze) {
    Trial *trial =
        trial_drawn("hunt.calm_time = 10\nhunt.range = 12\nH         A\n # # # # # \n#P.########");
    assert_between(await_events(trial, EVENT_HUNT), 8, 12);
    assert_int_equal(trial->state->monsters[0].mode, MONSTER_CHASE);
    assert_int_equal(trial->state->monsters[1].mode, MONSTER_IDLE);
}

static float length_of_next_hunt(Trial *trial) {
    await_events(trial, EVENT_HUNT);
    float length = 0;
    while (trial->state->hunting) {
        trial_wait(trial, TICK_SECONDS);
        length += TICK_SECONDS;
    }
    return length;
}

TEST(hunts_alternate_with_calm_and_lengthen_as_the_coins_run_out) {
    Trial *trial = trial_drawn("hunt.calm_time = 10\nhunt.first_time = 4\nhunt.last_time = 12\n"
                               ".P...#H");
    assert_near(length_of_next_hunt(trial), 4, 0.05);
    trial_run(trial, 1, 0, 2);
    assert_near(length_of_next_hunt(trial), 10, 0.05);
    assert_between(await_events(trial, EVENT_HUNT), 8, 12);
}

TEST(a_gem_holds_off_a_hunt) {
    Trial *trial = trial_drawn("hunt.calm_time = 5\n.P#H");
    give_gem(trial, 10);
    assert_between(await_events(trial, EVENT_HUNT), 14, 16);
}

TEST(kills_double_in_value_within_one_gem_and_freeze_the_action) {
    Trial *trial = trial_drawn("monster.flee_speed = 0\n.PoHAFoH");
    int scores[4] = {0};
    for (int tick = 0; tick < 300; tick++) {
        trial_run(trial, 1, 0, TICK_SECONDS);
        for (int i = 0; i < trial->events.count; i++) {
            if (trial->events.items[i].kind == EVENT_KILL) {
                scores[trial->state->kills - 1] = trial->events.items[i].amount;
            }
        }
        if (trial->state->freeze_time > 0) {
            Vec3 feet = trial->state->heroes[0].body.feet;
            trial_run(trial, 1, 0, TICK_SECONDS);
            assert_at(trial->state->heroes[0].body.feet, feet, 0);
        }
    }
    assert_memory_equal(scores, ((int[]){200, 400, 800, 200}), sizeof scores);
    assert_int_equal(trial->state->score, 1600 + 2 * 50);
    assert_true(trial->state->tick - trial->state->play_ticks > 120 + 4 * 8);
    assert_int_equal(trial->state->hurts, 0);
}

static Trial *after_a_kill(void) {
    Trial *trial = trial_drawn("monster.revive_time = 6\n.P H ");
    give_gem(trial, 3);
    while (first(trial)->mode != MONSTER_DEAD) {
        assert_true(trial->state->heroes[0].power > 0);
        trial_run(trial, 1, 0, TICK_SECONDS);
    }
    return trial;
}

TEST(a_killed_monster_revives_at_home_after_a_warning) {
    Trial *trial = after_a_kill();
    trial_put_hero(trial, 1, 0);
    assert_near(await_events(trial, EVENT_REVIVING), 6 - REVIVAL_WARNING_SECONDS, 0.25);
    assert_near(await_mode(trial, MONSTER_IDLE), REVIVAL_WARNING_SECONDS, 0.05);
    assert_at(first(trial)->body.feet, dungeon_centre((Cell){3, 0}), 0);
}

TEST(it_does_not_revive_on_top_of_him) {
    Trial *trial = after_a_kill();
    trial_put_hero(trial, 3, 0);
    trial_wait(trial, 10);
    assert_int_equal(first(trial)->mode, MONSTER_DEAD);
    trial_put_hero(trial, 1, 0);
    assert_between(await_mode(trial, MONSTER_IDLE), 0, 0.05);
}

TEST(spikes_kill_a_monster_and_score_nothing) {
    Trial *trial = trial_drawn("monster.speed = 1\nHxxx  P.");
    await_mode(trial, MONSTER_DEAD);
    assert_true(dungeon_spikes_are_up(trial->state, &trial->world, cell_of(first(trial)), 0));
    assert_int_equal(trial->state->score, 0);
}

TEST(monsters_do_not_pile_up) {
    Trial *trial = trial_drawn(HUNT "HHA     \nFHA     \nHHF   P \n       .");
    trial->state->setup.god = true;
    const Monster *monsters = trial->state->monsters;
    for (int tick = 0; tick < 8 * TICKS_PER_SECOND; tick++) {
        trial_wait(trial, TICK_SECONDS);
        for (int i = 0; i < trial->state->monster_count; i++) {
            for (int k = 0; k < i; k++) {
                assert_true(flat_distance(monsters[i].body.feet, monsters[k].body.feet) > 0.6f);
            }
        }
    }
    for (int i = 0; i < trial->state->monster_count; i++) {
        assert_between(gap_of(trial, &monsters[i]), 0, 3.5);
    }
}

TEST(in_a_horde_every_monster_gets_its_turn_to_find_a_way) {
    enum { SIDE = 41, STRIDE = SIDE + 1 };
    char drawing[sizeof HUNT + STRIDE * SIDE] = HUNT;
    char *grid = drawing + strlen(HUNT);
    for (int i = 0; i < STRIDE * SIDE; i++) {
        int x = i % STRIDE;
        int y = i / STRIDE;
        bool odd = x % 2 && y % 2;
        grid[i] = x == SIDE ? '\n' : "# H "[odd ? 0 : 1 + (x % 4 == 0 && y % 4 == 0)];
    }
    grid[22 * STRIDE + 21] = 'P';
    grid[1] = '.';
    Trial *trial = trial_of_text(trial_map(drawing), (Setup){1, DIFFICULTY_NORMAL, true});
    bool some_waited = false;
    for (int tick = 0; tick < 7 * TICKS_PER_SECOND; tick++) {
        trial_wait(trial, TICK_SECONDS);
        some_waited |= trial->state->first_to_think > 0;
    }
    assert_true(some_waited);
    for (int i = 0; i < trial->state->monster_count; i++) {
        Vec3 home = dungeon_centre(trial->world.map.homes[i]);
        float at_first = flat_distance(home, trial->state->heroes[0].body.feet);
        assert_between(gap_of(trial, &trial->state->monsters[i]), 0, glm_max(at_first - 1, 8));
    }
}
