// Reads a save or a replay whose checksum is always right; then seeks, plays on and rewinds.
// Links: history tale_rules dungeon_rules
#include "engine/history/run_file.h"
#include "fuzz/support/fuzzing.h"
#include "games/dungeon/rules/dungeon_rules.h"
#include "games/tale/rules/input.h"
#include "games/tale/rules/tale_rules.h"

static const Rules *const GAMES[] = {&TALE_RULES, &DUNGEON_RULES, NULL};
static const char TEMPLE[] = "-------\n-M * TX\n-------\n";
static const char DUNGEON[] = "3 1 2 22 29 4\n1 10 10 20 21 5\n22 24 26 30 1 7\n";

// The island takes too long to build for every input, so all of Tale of Time's share these worlds.
static Scenario tales[2];

static bool load(Scenario *scenario, Arena *arena) {
    return scenario->rules->load(scenario, arena, OWN_DATA, "map", ARENA_NEW(arena, Problems, 1),
                                 &(Error){0});
}

static Input busy_input(int tick) {
    return (Input){.forward = 127,
                   .yaw = (int16_t)(tick * 300),
                   .buttons = (uint8_t)(tick / 9 % 64),
                   .command = COMMAND_CONTINUE};
}

static void seed(const Scenario *scenario, RunFileKind kind) {
    Run *run = run_new(&fuzz_arena, scenario);
    run_begin(run, (Setup){.seed = 1});
    for (int tick = 0; tick < (scenario->rules == &TALE_RULES ? 35 : 155); tick++) {
        run_step(run, busy_input(tick));
        if (tick == 14) {
            run_cut(run);
        }
    }
    Buffer file = {0};
    Label *label = ARENA_NEW(&fuzz_arena, Label, 1);
    label->kind = kind;
    run_file_encode(&file, run, label);
    fuzz_seed(file.data, file.size - sizeof(uint64_t));
    buffer_release(&file);
}

void fuzz_prepare(void) {
    static Scenario dungeon;
    dungeon = (Scenario){&DUNGEON_RULES, text_of(DUNGEON), SCENARIO_OWN_MAP};
    fuzz_require(load(&dungeon, &fuzz_arena));
    for (int i = 0; i < 2; i++) {
        tales[i] =
            (Scenario){&TALE_RULES, text_of(TEMPLE), i ? SCENARIO_OWN_MAP : SCENARIO_CAMPAIGN};
        fuzz_require(load(&tales[i], &fuzz_arena));
        seed(&tales[i], (RunFileKind)i);
        seed(&dungeon, (RunFileKind)i);
    }
}

static void watch(Run *run) {
    int first = recording_first_tick(run->recording);
    int last = recording_last_tick(run->recording);
    for (int tick = first; tick <= int_min(last, first + 40); tick++) {
        (tick % 7 == 0 ? run_trace : run_show)(run, tick);
        Summary summary = run_summary(run);
        fuzz_require(isfinite(vec3_norm(summary.eye) + summary.yaw + summary.pitch));
    }
    run_trace(run, last);
    if (run_seek(run, int_max(first, last - 30))) {
        run_verify(run);
    }
}

static void play_on(Run *run, Arena *arena) {
    run_cut(run);
    for (int tick = 0; tick < 12; tick++) {
        run_step(run, busy_input(tick));
    }
    run_rewind(run, 20);
    run_step(run, busy_input(0));

    // What the game writes after that, it must be able to read.
    Buffer bytes = {0};
    Error error = {0};
    RunFile *file = ARENA_NEW(arena, RunFile, 1);
    run_file_encode(&bytes, run, &file->label);
    fuzz_require(run_file_open(file, (Bytes){bytes.data, bytes.size}, "output", GAMES, &error) &&
                 run_file_read(file, arena, run->scenario, &error));
    buffer_release(&bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Error error = {0};
    RunFile *file = ARENA_NEW(&arena, RunFile, 1);
    if (run_file_open(file, fuzz_with_checksum(&arena, data, size), "input", GAMES, &error)) {
        bool is_tale = file->scenario.rules == &TALE_RULES;
        const Scenario *scenario =
            is_tale ? &tales[file->scenario.kind == SCENARIO_OWN_MAP] : &file->scenario;
        Run *run = is_tale || load(&file->scenario, &arena)
                       ? run_file_read(file, &arena, scenario, &error)
                       : NULL;
        if (run && file->label.kind == RUN_FILE_SAVE) {
            play_on(run, &arena);
        } else if (run) {
            watch(run);
        }
    } else {
        fuzz_require(error_is_set(&error));
    }
    arena_release(&arena);
    return 0;
}
