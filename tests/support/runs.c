#include "support/runs.h"

#include "dungeon/rules/dungeon_rules.h"
#include "dungeon/rules/level.h"
#include "tale/rules/state.h"
#include "tale/rules/tale_rules.h"

#include <string.h>

static Venue *load(Venue wanted) {
    Error error = {0};
    Venue *venue = ARENA_NEW(&test_arena, Venue, 1);
    *venue = wanted;
    venue->rules->load(venue, &test_arena, OWN_DATA, "map", ARENA_NEW(&test_arena, Problems, 1),
                       &error);
    assert_string_equal(error.text, "");
    return venue;
}

Venue *test_venue(int level, const char *header) {
    Path path = level > 0 ? level_path(OWN_DATA, level) : world_temple_path(OWN_DATA);
    Buffer text = {0};
    buffer_print(&text, "%s%s", header, (const char *)test_read(path.text).data);
    Text map = text_of(text_copy(&test_arena, (Text){(const char *)text.data, (int)text.size}));
    buffer_release(&text);
    return load((Venue){level > 0 ? &DUNGEON_RULES : &TALE_RULES, map, .level = level});
}

Venue *test_dungeon(Text map) {
    return load((Venue){&DUNGEON_RULES, map, .own_map = true});
}

Run *test_run(const Venue *venue, Setup setup) {
    Run *run = run_new(&test_arena, venue);
    run_begin(run, setup);
    return run;
}

Outcome test_play(Run *run, int stop_at) {
    Pilot pilot = pilot_take_over(&test_arena, run, (BotOrders){0}, stop_at);
    while (pilot_is_playing(&pilot, run)) {
        run_step(run, pilot_think(&pilot, run));
    }
    return pilot_outcome(&pilot, run);
}

void test_fidget_for_half_an_hour(Run *run) {
    // Tale of Time is at its busiest in the temple, where the clew grows and the critters
    // spray.
    Pilot pilot = pilot_take_over(&test_arena, run, (BotOrders){0}, -1);
    while (run->venue->rules == &TALE_RULES && ((const State *)run->state)->place != PLACE_TEMPLE) {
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

Run *test_decode(Bytes file, const Venue *venue, Error *error) {
    RunFile *opened = ARENA_NEW(&test_arena, RunFile, 1);
    return run_file_open(opened, file, "file", (const Rules *[]){venue->rules, NULL}, error)
               ? run_file_read(opened, &test_arena, venue, error)
               : NULL;
}

void test_reseal(Bytes file) {
    Serial sum = {0};
    serial_bytes(&sum, file.data, file.size - sizeof sum.hash);
    Serial end = {SERIAL_WRITE, file.data, file.size, .offset = sum.offset};
    serial_u64(&end, &sum.hash);
}
