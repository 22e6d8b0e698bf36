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

void run_rewind(Run *run, int ticks) {
    int from = run->tick;
    ticks = int_min(ticks, run_rewind_left(run));
    if (ticks > 0 && run_seek(run, from - ticks)) {
        run->rewound = true;
    } else if (ticks > 0) { // an earlier release's rules played that tick differently
        run_seek(run, from);
    }
    run->events.count = 0;
}

int run_verify(Run *run) {
    Recording *recording = run->recording;
    void *snapshot = run->backing;
    run->backing_chapter = -1;
    for (int i = recording_find(recording, run->tick - 1); i < recording->chapter_count; i++) {
        const Chapter *chapter = recording_chapter(recording, i);
        int steps = run->tick - chapter->first_tick;
        bool same = steps > 0 ? recording_agrees(recording, chapter, steps - 1, run->state)
                              : recording_restore(recording, i, snapshot) &&
                                    hash_of(run, snapshot, chapter->version) ==
                                        hash_of(run, run->state, chapter->version);
        for (; same && steps < chapter->tick_count; steps++) {
            step(run, inputs_at(run, chapter, run->tick));
            same = recording_agrees(recording, chapter, steps, run->state);
        }
        if (!same) {
            return run->tick;
        }
    }
    return -1;
}
