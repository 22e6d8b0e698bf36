#include "support/tale_beast.h"

#include "games/tale/rules/gun.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/thread/thread.h"

static Stage *equip(Stage *stage, bool has_balm) {
    stage->state->has_balm = has_balm;
    stage->state->echoes_allowed = MAX_ECHOES;
    stage->state->can_trade = true;
    gun_raise(stage->mark, stage->state, stage->world);
    return stage;
}

Stage *beast_on_island(Setup setup, bool has_balm) {
    Stage *stage = equip(stage_in("ubin", "temple_front", setup), has_balm);
    stage_device_state(stage, "guardian")->on = true;
    stage_clear_of(stage, ROLE_PACK);
    stage_put(stage, v3(22, 0, -2));
    stage_aim(stage, guardian_chest(stage->minotaur, stage->world));
    return stage;
}

Stage *beast_in_lair(Setup setup) {
    Stage *stage = equip(stage_in("lair", NULL, setup), true);
    stage->minotaur = stage_actor(stage, "beast");
    return stage;
}

Stage *beast_risen(Setup setup) {
    Stage *stage = beast_in_lair(setup);
    stage->minotaur->mode = MODE_DEAD;
    stage->minotaur->mode_time = 60;
    stage->minotaur->guardian.flight = FLIGHT_LIMP;
    stage->minotaur = stage_actor(stage, "inferno");
    stage_put(stage, v3(40, 0, 162));
    stage_aim(stage, guardian_chest(stage->minotaur, stage->world));
    stage_await(stage, EVENT_MINOTAUR_ROARED, 7);
    return stage;
}

static Mark *newest_echo(const Stage *stage) {
    const TaleState *state = stage->state;
    bool is_second =
        echo_body(state, 1)->health > 0 &&
        (echo_body(state, 0)->health <= 0 || state->echoes[1].age < state->echoes[0].age);
    return &stage->state->marks[MAX_PLAYERS + is_second];
}

Mark *beast_send_echo(Stage *stage, Vec3 point) {
    stage_press(stage, BUTTON_THREAD);
    float stride = stage->world->tuning.mark.sprint_speed * TICK_SECONDS;
    do {
        stage_put(stage, vec3_toward(vec3_flat(stage->mark->feet), vec3_flat(point), stride));
        stage_step(stage);
    } while (flat_distance(stage->mark->feet, point) > stride);
    stage_press(stage, BUTTON_THREAD);
    stage_await(stage, EVENT_ECHO_BEGAN, 1);
    return newest_echo(stage);
}

Mark *beast_stand_echo(Stage *stage, Vec3 point) {
    Mark *echo = beast_send_echo(stage, stage->mark->feet);
    echo_forget_take(&stage->state->echoes[echo - stage->state->marks - MAX_PLAYERS]);
    echo->feet = level_ground(stage_level(stage), point);
    return echo;
}

bool beast_is_beaten_by(Stage *stage, BotPlan plan, float seconds) {
    Bot *bot = ARENA_NEW(&test_arena, Bot, 1);
    bot_begin(bot, &test_arena, stage->world, stage->state, plan);
    for (int ticks = (int)(seconds * TICKS_PER_SECOND);
         ticks > 0 && stage->minotaur->mode != MODE_DEAD && stage->state->phase == PHASE_PLAY;
         ticks--) {
        stage->input = bot_think(bot, stage->state, stage->world);
        stage_step(stage);
    }
    stage->input = (Input){.yaw = stage->input.yaw, .pitch = stage->input.pitch};
    return stage->minotaur->mode == MODE_DEAD;
}
