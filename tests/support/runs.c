#include "support/runs.h"

#include "games/dungeon/rules/dungeon_rules.h"
#include "games/dungeon/rules/world.h"
#include "games/tale/rules/level/campaign.h"
#include "games/tale/rules/state.h"
#include "games/tale/rules/tale_rules.h"
#include "shell/games.h"
#include "shell/scenarios.h"

#include <string.h>

static Scenario *load(Scenario wanted) {
    Error error = {0};
    Scenario *scenario = ARENA_NEW(&test_arena, Scenario, 1);
    *scenario = wanted;
    scenario->rules->load(scenario, &test_arena, OWN_DATA, "map",
                          ARENA_NEW(&test_arena, Problems, 1), &error);
    assert_string_equal(error.text, "");
    return scenario;
}

// The header's lines become `tune` statements at the end of the first level.
static void write_campaign(Buffer *text, Text header) {
    Text rest = campaign_gather(&test_arena, OWN_DATA, &(Error){0});
    CampaignPart first;
    assert_true(campaign_next_part(&rest, &first));
    Buffer level = {0};
    buffer_append(&level, first.text.start, (size_t)first.text.length);
    for (Text line; header.length > 0 && text_next_line(&header, &line);) {
        Text key = text_next_word(&line);
        assert_true(text_is(text_next_word(&line), "="));
        buffer_print(&level, "tune %.*s %.*s\n", key.length, key.start, line.length, line.start);
    }
    buffer_print(text, "\f%.*s %zu\n", first.file.length, first.file.start, level.size);
    buffer_append(text, level.data, level.size);
    buffer_append(text, rest.start, (size_t)rest.length);
    buffer_release(&level);
}

Scenario *test_scenario(int level, const char *header) {
    Buffer text = {0};
    if (level > 0) {
        Bytes file = test_read(dungeon_level_path(OWN_DATA, level).text);
        buffer_print(&text, "%s%s", header, (const char *)file.data);
    } else {
        write_campaign(&text, text_of(header));
    }
    Text map = text_of(text_copy(&test_arena, (Text){(const char *)text.data, (int)text.size}));
    buffer_release(&text);
    return load((Scenario){level > 0 ? &DUNGEON_RULES : &TALE_RULES, map,
                           level > 0 ? SCENARIO_LEVEL : SCENARIO_CAMPAIGN, level});
}

Scenario *test_dungeon(Text map) {
    return load((Scenario){&DUNGEON_RULES, map, SCENARIO_OWN_MAP});
}

Run *test_run(const Scenario *scenario, Setup setup) {
    Run *run = run_new(&test_arena, scenario);
    run_begin(run, setup);
    return run;
}

Pilot test_pilot(const Run *run, int stop_at) {
    return pilot_take_over(&test_arena, games_named(run->scenario->rules->name), run,
                           (BotOrders){0}, stop_at);
}

Outcome test_play(Run *run, int stop_at) {
    Pilot pilot = test_pilot(run, stop_at);
    while (pilot_is_playing(&pilot, run)) {
        pilot_step(&pilot, run, true);
    }
    return pilot_outcome(&pilot, run);
}

void test_fidget_for_half_an_hour(Run *run) {
    // Tale of Time is at its busiest in the temple, where the clew grows and the critters
    // spray.
    Pilot pilot = test_pilot(run, -1);
    while (run->scenario->rules == &TALE_RULES &&
           !state_level(run->state, run->scenario->world)->temple) {
        assert_true(pilot_is_playing(&pilot, run));
        run_step(run, pilot_think(&pilot, run));
    }
    Random random = {2};
    Input input = {.forward = 127};
    for (int swing = 0; run->tick < 30 * 60 * TICKS_PER_SECOND;) {
        if (random_chance(&random, 0.05f)) {
            swing = random_below(&random, 1200) - 600;
            input.right = (int8_t)(127 * (random_below(&random, 3) - 1));
            input.buttons = random_chance(&random, 0.2f) ? BUTTON_JUMP : BUTTON_SPRINT;
        }
        input.yaw = (int16_t)(input.yaw + swing + random_below(&random, 100));
        input.pitch = (int16_t)(random_below(&random, 100));
        run_step(run, input);
    }
}

Run *test_open_run(const char *path, RunFileKind kind) {
    Error error = {0};
    RunFile *file = scenario_open_file(&test_arena, path, kind, NULL, &error);
    Run *run = file && scenario_load(&file->scenario, &test_arena, path, &error)
                   ? run_file_read(file, &test_arena, &file->scenario, &error)
                   : NULL;
    assert_string_equal(error.text, "");
    return run;
}

Bytes test_encode(Run *run, RunFileKind kind) {
    Buffer file = {0};
    Label *label = ARENA_NEW(&test_arena, Label, 1);
    label->kind = kind;
    run_file_encode(&file, run, label);
    Bytes bytes = {memcpy(arena_alloc(&test_arena, file.size + 1, 1), file.data, file.size),
                   file.size};
    buffer_release(&file);
    return bytes;
}

Run *test_decode(Bytes file, const Scenario *scenario, Error *error) {
    RunFile *opened = ARENA_NEW(&test_arena, RunFile, 1);
    return run_file_open(opened, file, "file", (const Rules *[]){scenario->rules, NULL}, error)
               ? run_file_read(opened, &test_arena, scenario, error)
               : NULL;
}

void test_reseal(Bytes file) {
    Serial sum = {0};
    serial_bytes(&sum, file.data, file.size - sizeof sum.hash);
    Serial end = {SERIAL_WRITE, file.data, file.size, .offset = sum.offset};
    serial_u64(&end, &sum.hash);
}
