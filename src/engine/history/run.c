#include "engine/history/run.h"

#include <string.h>

static void forget_after(Run *run, int tick) {
    for (int i = 0; i < COPY_COUNT; i++) {
        run->copy_ticks[i] = run->copy_ticks[i] > tick ? -1 : run->copy_ticks[i];
    }
    run->inputs_from = run->backing_chapter = -1;
}

Run *run_new(Arena *arena, const Scenario *scenario) {
    const Rules *rules = scenario->rules;
    Run *run = ARENA_NEW(arena, Run, 1);
    run->scenario = scenario;
    run->state_size = rules->state_size(scenario->world);
    run->state = arena_alloc(arena, 1, run->state_size);
    run->backing = arena_alloc(arena, 1, run->state_size);
    run->copies = arena_alloc(arena, COPY_COUNT, run->state_size);
    run->scratch = rules->scratch_new ? rules->scratch_new(arena, scenario->world) : NULL;
    run->recording = recording_new(arena, scenario, run->state);
    forget_after(run, -1);
    return run;
}

Run *run_echo(Arena *arena, const Run *run) {
    Run *echo = run_new(arena, run->scenario);
    echo->recording = run->recording;
    return echo;
}

static void forget_future(Run *run) {
    if (run->tick < recording_last_tick(run->recording)) {
        recording_end_at(run->recording, run->tick);
        forget_after(run, run->tick);
    }
    run->inputs_from = run->backing_chapter = -1;
}

void run_cut(Run *run) {
    forget_future(run);
    forget_after(run, run->tick - 1);
    recording_cut(run->recording, run->state);
    run->exact = true;
}

Run *run_move(Arena *arena, const Run *run, const Scenario *scenario, Error *error) {
    const Rules *rules = scenario->rules;
    Serial size = {0};
    rules->visit(&size, run->state, run->scenario->world);
    Serial written = {SERIAL_WRITE, arena_alloc(arena, 1, size.offset), size.offset};
    Serial read = {SERIAL_READ, written.bytes, written.size};
    Run *moved = run_new(arena, scenario);
    rules->visit(&written, run->state, run->scenario->world);
    rules->visit(&read, moved->state, scenario->world);
    if (read.failed) {
        error_set(error, "the game in progress does not fit the changed levels; start a new one");
        return NULL;
    }
    rules->settle(moved->state, scenario->world);
    moved->rewound = run->rewound;
    run_cut(moved);
    return moved;
}

void run_begin(Run *run, Setup setup) {
    run->scenario->rules->begin(run->state, run->scenario->world, setup);
    run_cut(run);
}

static void step(Run *run, const Input inputs[MAX_PLAYERS]) {
    run->scenario->rules->step(run->state, run->scenario->world, run->scratch, inputs,
                               &run->events);
    run->tick++;
}

void run_step_unrecorded(Run *run, Input input) {
    step(run, (Input[MAX_PLAYERS]){input});
}

static void *copy_for(const Run *run, int tick) {
    return run->copies + (size_t)(tick / COPY_TICKS % COPY_COUNT) * run->state_size;
}

static bool has_copy(const Run *run, int tick) {
    return run->copy_ticks[tick / COPY_TICKS % COPY_COUNT] == tick;
}

static void step_and_copy(Run *run, const Input inputs[MAX_PLAYERS]) {
    step(run, inputs);
    if (run->tick % COPY_TICKS == 0) {
        memcpy(copy_for(run, run->tick), run->state, run->state_size);
        run->copy_ticks[run->tick / COPY_TICKS % COPY_COUNT] = run->tick;
    }
}

void run_step_players(Run *run, const Input inputs[MAX_PLAYERS]) {
    forget_future(run);
    step_and_copy(run, inputs);
    recording_add(run->recording, inputs, run->state, &run->events);
    run->furthest_tick = int_max(run->furthest_tick, run->tick);
}

void run_step(Run *run, Input input) {
    run_step_players(run, (Input[MAX_PLAYERS]){input});
}

Summary run_summary(const Run *run) {
    return run->scenario->rules->summarise(run->state, run->scenario->world);
}

// Of the fields that a version had.
static uint64_t hash_of(const Run *run, void *state, int version) {
    Serial serial = {.version = version};
    run->scenario->rules->visit(&serial, state, run->scenario->world);
    return serial.hash;
}

uint64_t run_hash(const Run *run) {
    return hash_of(run, run->state, run->scenario->rules->version);
}

// The inputs that led from `tick` to the next.
static const Input *inputs_at(Run *run, const Chapter *chapter, int tick) {
    if (run->inputs_from != chapter->first_tick) {
        recording_read_inputs(chapter, run->inputs);
        run->inputs_from = chapter->first_tick;
    }
    return run->inputs[tick - chapter->first_tick];
}

static int recorded(const Run *run, int tick) {
    return int_clamp(tick, recording_first_tick(run->recording),
                     recording_last_tick(run->recording));
}

static bool is_of_this_world(const Run *run, const Chapter *chapter) {
    return chapter->world_hash == run->scenario->world_hash;
}

// Takes the latest state at or before `tick` that is to hand.
static void start_near(Run *run, int index, int tick) {
    int first = recording_chapter(run->recording, index)->first_tick;
    int copied = tick - tick % COPY_TICKS;
    while (copied > first && !has_copy(run, copied)) {
        copied -= COPY_TICKS;
    }
    if (run->exact && run->tick <= tick && run->tick > int_max(first, copied - COPY_TICKS)) {
        return;
    }
    if (copied > first) {
        memcpy(run->state, copy_for(run, copied), run->state_size);
    } else {
        recording_restore(run->recording, index, run->state);
    }
    run->tick = int_max(first, copied);
}

bool run_seek(Run *run, int tick) {
    tick = recorded(run, tick);
    int index = recording_find(run->recording, tick);
    // Stepping into a chapter's first tick, and not restoring it, gives that tick's events.
    bool begins_chapter = recording_chapter(run->recording, index)->first_tick == tick;
    if (begins_chapter && index > 0 && run->exact && run->tick == tick - 1) {
        index--;
    }
    const Chapter *chapter = recording_chapter(run->recording, index);
    if (!is_of_this_world(run, chapter)) {
        run->exact = false;
        return false;
    }
    run->events.count = 0;
    start_near(run, index, tick);
    while (run->tick < tick) {
        step_and_copy(run, inputs_at(run, chapter, run->tick));
    }
    int steps = tick - chapter->first_tick;
    run->exact = steps == 0 || recording_agrees(run->recording, chapter, steps - 1, run->state);
    return run->exact;
}

void run_trace(Run *run, int tick) {
    tick = recorded(run, tick);
    int index = recording_find(run->recording, tick - 1);
    const Chapter *chapter = recording_chapter(run->recording, index);
    Input input = tick > chapter->first_tick ? inputs_at(run, chapter, tick - 1)[0] : (Input){0};
    // What the track leaves out, such as the clew, is shown as it was at the chapter's end.
    int backing = int_min(index + 1, run->recording->chapter_count - 1);
    if (run->backing_chapter != backing) {
        recording_restore(run->recording, backing, run->backing);
        run->backing_chapter = backing;
    }
    memcpy(run->state, run->backing, run->state_size);
    recording_read_track(run->recording, tick, input, run->state, &run->events);
    run->tick = tick;
    run->exact = false;
}

void run_show(Run *run, int tick) {
    // Once the rules have gone astray, they are not tried again before the next snapshot.
    bool astray = !run->exact && tick == run->tick + 1 &&
                  recording_find(run->recording, tick) == recording_find(run->recording, run->tick);
    if (astray || !run_seek(run, tick)) {
        run_trace(run, tick);
    }
}

int run_rewind_left(const Run *run) {
    int earliest = recorded(run, run->furthest_tick - REWIND_TICKS);
    for (int i = recording_find(run->recording, earliest); i < run->recording->chapter_count; i++) {
        const Chapter *chapter = recording_chapter(run->recording, i);
        if (!is_of_this_world(run, chapter) || chapter->version != run->scenario->rules->version) {
            earliest = chapter->first_tick + chapter->tick_count;
        }
    }
    return int_max(run->tick - earliest, 0);
}

static void take_back_tick(Run *run) {
    int from = run->tick;
    bool is_there = run_seek(run, from - 1); // an earlier release's rules may not lead there
    Summary then = is_there ? run_summary(run) : (Summary){0};
    if (is_there && !(then.waiting && then.outcome == OUTCOME_PLAYING)) {
        run->rewound = true;
    } else {
        run_seek(run, from);
        run->furthest_tick = from + REWIND_TICKS;
    }
}

void run_rewind(Run *run, int ticks) {
    for (; ticks > 0 && run_rewind_left(run) > 0; ticks--) {
        take_back_tick(run);
    }
    run->events.count = 0;
}

static bool is_migrated(const Run *run, const Chapter *chapter) {
    return chapter->version <= run->scenario->rules->migrated_version;
}

// A migrated state holds what its version stored, and so can be compared only by what it comes to.
static bool comes_to_the_same(const Run *run, const void *state) {
    const float near = 0.001f; // metres
    Summary a = run_summary(run);
    Summary b = run->scenario->rules->summarise(state, run->scenario->world);
    return a.outcome == b.outcome && a.setting == b.setting && a.play_ticks == b.play_ticks &&
           summary_stats_agree(a, b) && vec3_distance(a.eye, b.eye) < near;
}

static bool is_at_snapshot(Run *run, int index) {
    const Chapter *chapter = recording_chapter(run->recording, index);
    void *snapshot = run->backing;
    run->backing_chapter = -1;
    if (!recording_restore(run->recording, index, snapshot)) {
        return false;
    }
    if (!is_migrated(run, chapter) && (index == 0 || !is_migrated(run, chapter - 1))) {
        return hash_of(run, snapshot, chapter->version) ==
               hash_of(run, run->state, chapter->version);
    }
    bool same = comes_to_the_same(run, snapshot);
    if (same && !is_migrated(run, chapter)) { // the save was loaded here, and play went on from it
        memcpy(run->state, snapshot, run->state_size);
    }
    return same;
}

static bool agrees(Run *run, const Chapter *chapter, int step) {
    return is_migrated(run, chapter) || recording_agrees(run->recording, chapter, step, run->state);
}

int run_verify(Run *run) {
    Recording *recording = run->recording;
    for (int i = recording_find(recording, run->tick - 1); i < recording->chapter_count; i++) {
        const Chapter *chapter = recording_chapter(recording, i);
        int steps = run->tick - chapter->first_tick;
        bool same = steps > 0 ? agrees(run, chapter, steps - 1) : is_at_snapshot(run, i);
        for (; same && steps < chapter->tick_count; steps++) {
            step(run, inputs_at(run, chapter, run->tick));
            same = agrees(run, chapter, steps);
        }
        if (!same) {
            return run->tick;
        }
    }
    return -1;
}
