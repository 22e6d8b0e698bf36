// Ah Beng's return, and the last choice as it is made by hand.
#include "games/tale/bot/bot.h"
#include "games/tale/rules/devices/choice.h"
#include "games/tale/rules/devices/figure.h"
#include "games/tale/rules/settle.h"
#include "support/tale_stage.h"

// The second form has just been struck down there, with Mark looking on.
static Stage *after_the_fight(Vec3 fallen_at, int stones) {
    Stage *stage = stage_in("lair", NULL, (Setup){.seed = 1});
    stage->state->has_balm = true;
    EACH_DEVICE(device, stage->world, stage_level(stage)) {
        state_devices_to_change(stage->state)[device_index(stage->world, device)].on |=
            device->kind == &SCENE;
    }
    EACH_ACTOR(Actor, actor, stage->state, stage_level(stage)) {
        actor->mode = MODE_DEAD;
    }
    for (int page = 0; page < stones; page++) {
        state_devices_to_change(stage->state)[stage->world->stones[page]].on = true;
    }
    stage_actor(stage, "inferno")->feet = level_ground(stage_level(stage), fallen_at);
    stage_put(stage, v3(40, 0, 170));
    return stage;
}

static Stage *at_the_choice(int stones) {
    Stage *stage = after_the_fight(v3(40, 0, 178), stones);
    stage_wait(stage, 70);
    assert_true(choice_is_put(stage->state, stage->world));
    return stage;
}

static void hold_at(Stage *stage, Ending ending, float seconds) {
    const Device *choice = choice_for(ending, stage->state, stage->world);
    stage_put(stage, vec3_add(choice->position, v3(0, 0, -2)));
    stage_aim(stage, vec3_raised(choice->position, CHOICE_HEIGHT));
    stage->input.buttons = choice->is_shot ? BUTTON_FIRE : BUTTON_USE;
    stage_wait(stage, seconds);
    stage->input.buttons = 0;
    stage_step(stage);
}

TEST(he_rises_where_the_beast_fell_and_walks_to_the_altar_round_the_pillars) {
    for (int i = 0; i < 8; i++) {
        Vec3 fallen_at = vec3_along(v3(40, 0, 172), direction_of(TAU * (float)i / 8, 0), 22);
        Stage *stage = after_the_fight(fallen_at, 0);
        const Device *old_man = stage_device(stage, "ah_beng");
        stage_wait(stage, 8);
        assert_true(device_state(stage->state, stage->world, old_man).on);
        assert_near(flat_distance(figure_acting(old_man, stage->state, stage->world).feet,
                                  stage_actor(stage, "inferno")->feet),
                    0, 0.01f);
        for (int tick = 0; !choice_is_put(stage->state, stage->world); tick++) {
            assert_true(tick < 75 * TICKS_PER_SECOND);
            stage_step(stage);
            Acting acting = figure_acting(old_man, stage->state, stage->world);
            Place place = state_place(stage->state, stage->world);
            assert_true(!acting.is_walking ||
                        place_overlap(&place, NULL, (Body){acting.feet, 0.2f, 1.7f, 0.8f}) <= 0);
        }
        assert_true(stage_device_state(stage, "beng_price")->on);
    }
}

TEST(nothing_can_be_chosen_before_he_has_told_the_price) {
    Stage *stage = after_the_fight(v3(40, 0, 178), JOURNAL_STONES);
    stage_put(stage, v3(40, 0, 187));
    stage_aim(stage, vec3_raised(stage_device(stage, "rooster")->position, CHOICE_HEIGHT));
    stage->input.buttons = BUTTON_USE | BUTTON_FIRE;
    stage_wait(stage, 20);
    assert_int_equal(stage->state->phase, PHASE_PLAY);
    assert_false(choice_is_put(stage->state, stage->world));
}

TEST(each_must_be_held_and_letting_go_takes_it_back) {
    for (Ending ending = ENDING_LEAVE; ending < ENDING_COUNT; ending++) {
        Stage *stage = at_the_choice(JOURNAL_STONES);
        for (int i = 0; i < 3; i++) {
            hold_at(stage, ending, 2.5f);
            assert_true(choice_is_put(stage->state, stage->world));
        }
        assert_int_equal(stage->state->shots_fired, 0);
        hold_at(stage, ending, 3.1f);
        assert_int_equal(stage->state->ending, ending);
        assert_string_equal(stage->world->scenes[stage->state->scene].name, ENDING_NAMES[ending]);
        TaleState *copy = stage_reloaded(stage);
        state_settle(copy, stage->world);
        assert_int_equal(copy->phase, PHASE_SCENE);
        stage_command(stage, COMMAND_CONTINUE, 0);
        assert_int_equal(stage->state->phase, PHASE_ENDED);
    }
}

TEST(mercy_takes_four_stones_and_shatter_seven) {
    static const struct {
        Ending ending;
        int stones;
    } NEEDS[] = {{ENDING_MERCY, 4}, {ENDING_SHATTER, 7}};
    for (int i = 0; i < COUNT_OF(NEEDS); i++) {
        for (int lacking = 0; lacking < 2; lacking++) {
            Stage *stage = at_the_choice(NEEDS[i].stones - lacking);
            hold_at(stage, NEEDS[i].ending, 5);
            assert_int_equal(stage->state->ending, lacking ? ENDING_NONE : NEEDS[i].ending);
        }
    }
}

TEST(either_bot_makes_each_choice_from_anywhere_in_the_chamber) {
    for (int i = 0; i < 16; i++) {
        Ending ending = ENDING_LEAVE + i % 4;
        Stage *stage = after_the_fight(v3(36, 0, 176), JOURNAL_STONES);
        stage_put(stage, vec3_along(v3(40, 0, 172), direction_of(2.4f * (float)i, 0), 21));
        stage_wait(stage, i < 8 ? 0 : 70);
        Bot *bot = ARENA_NEW(&test_arena, Bot, 1);
        bot_begin(bot, &test_arena, stage->world, stage->state,
                  (BotPlan){ending, .casual = i / 4 % 2});
        for (int tick = 0; stage->state->ending == ENDING_NONE && tick < 90 * TICKS_PER_SECOND;
             tick++) {
            stage->input = bot_think(bot, stage->state, stage->world);
            stage_step(stage);
        }
        assert_int_equal(stage->state->ending, ending);
    }
}
