#include "support/tale_solving.h"

#include "games/tale/bot/bot.h"
#include "games/tale/bot/solving.h"
#include "games/tale/rules/level/read_solution.h"
#include "games/tale/rules/wires.h"

static Bot *new_bot(const Stage *stage) {
    Bot *bot = ARENA_NEW(&test_arena, Bot, 1);
    bot_begin(bot, &test_arena, stage->world, stage->state, (BotPlan){ENDING_LEAVE});
    return bot;
}

static void let_go(Stage *stage) {
    stage->input = (Input){.yaw = stage->input.yaw, .pitch = stage->input.pitch};
}

bool stage_solves(Stage *stage, const char *name, float hesitation, float limit) {
    Problems *problems = ARENA_NEW(&test_arena, Problems, 1);
    const Source *source =
        wiring_find(&stage_level(stage)->wiring, (Word){text_of(name)}, problems);
    assert_non_null(source);
    Bot *bot = new_bot(stage);
    bot->solver.hesitation = hesitation;
    bool is_stone = source->outputs && source->kind == SOURCE_DEVICE &&
                    stage->world->devices[source->index].kind == &STONE;
    bot->plan.ending = is_stone ? ENDING_SHATTER : ENDING_LEAVE;
    for (int ticks = (int)(limit * TICKS_PER_SECOND);
         ticks > 0 && !source_is_on(source, stage->state, stage->world); ticks--) {
        stage->input = bot_think(bot, stage->state, stage->world);
        stage_step(stage);
    }
    let_go(stage);
    return source_is_on(source, stage->state, stage->world);
}

bool stage_perform(Stage *stage, const char *steps) {
    Level *level = ARENA_NEW(&test_arena, Level, 1);
    *level = *stage_level(stage);
    level->solution_count = 0;
    level->goal_count = 1;
    level->goals[0].name = "test";
    Buffer text = {0};
    buffer_print(&text, "solution test calm %s", steps);
    LevelReader reader = {&test_arena,  OWN_DATA,       ARENA_NEW(&test_arena, Problems, 1),
                          stage->world, .level = level, .wiring = level->wiring};
    const char *copy = text_copy(&test_arena, (Text){(const char *)text.data, (int)text.size});
    buffer_release(&text);
    assert_true(level_text_read(&reader.text, &test_arena, text_of(copy), reader.problems));
    reader.statement = reader.text.statements[0];
    if (!read_solution(&reader)) {
        fail_msg("%s", reader.problems->items[0].message);
    }

    Bot *bot = new_bot(stage);
    Mind mind = mind_begin(bot, stage->state, stage->world);
    solving_begin(&mind, level->solutions);
    while (bot->solver.solution && stage->state->phase == PHASE_PLAY) {
        stage->input = bot_think(bot, stage->state, stage->world);
        stage_step(stage);
    }
    let_go(stage);
    return bot->solver.step == level->solutions->step_count;
}
