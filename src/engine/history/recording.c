#include "engine/history/recording.h"

#include "engine/history/deltas.h"

#include <limits.h>
#include <string.h>

Chapter *recording_chapter(const Recording *recording, int index) {
    return (Chapter *)recording->chapter_list.data + index;
}

static Chapter *last_chapter(const Recording *recording) {
    return recording_chapter(recording, recording->chapter_count - 1);
}

static void drop_chapters(Recording *recording, int first, int count) {
    for (int i = first; i < first + count; i++) {
        Chapter *chapter = recording_chapter(recording, i);
        buffer_release(&chapter->snapshot);
        buffer_release(&chapter->inputs);
        buffer_release(&chapter->checks);
        buffer_release(&chapter->track);
    }
    for (int i = first + count; i < recording->chapter_count; i++) {
        *recording_chapter(recording, i - count) = *recording_chapter(recording, i);
    }
    recording->chapter_count -= count;
    recording->chapter_list.size = (size_t)recording->chapter_count * sizeof(Chapter);
}

static void release(void *resource) {
    Recording *recording = resource;
    drop_chapters(recording, 0, recording->chapter_count);
    buffer_release(&recording->chapter_list);
}

// Events keep their slots when there are fewer, so that an unused one costs nothing.
static void visit_sample(Track *track, const Scenario *scenario, void *state, Events *events) {
    track_int(track, &events->count, 0, SAMPLE_EVENTS);
    float share = track->share;
    track->share = 0;
    for (Event *event = events->items; event < events->items + SAMPLE_EVENTS; event++) {
        track_int(track, &event->kind, 0, scenario->rules->event_kinds - 1);
        track_int(track, &event->surface, 0, scenario->rules->surface_kinds - 1);
        track_int(track, &event->amount, 0, INT_MAX);
        if (track->version >= 2) {
            track_int(track, &event->actor, ACTOR_NONE, INT_MAX);
        } else if (track->later) {
            event->actor = 0;
        }
        for (int axis = 0; axis < 3; axis++) {
            track_float(track, &event->position.raw[axis], 1.0f / 16, 0);
            track_float(track, &event->direction.raw[axis], 1.0f / 16, 0);
        }
    }
    track->share = share;
    scenario->rules->track(track, state, scenario->world);
}

Recording *recording_new(Arena *arena, const Scenario *scenario, void *state) {
    Recording *recording = ARENA_NEW(arena, Recording, 1);
    arena_defer(arena, release, recording);
    recording->scenario = scenario;
    // No field takes more room in a file than in memory; the rest is for fields since removed.
    recording->snapshot_room = 2 * (int)scenario->rules->state_size(scenario->world);
    recording->snapshot = ARENA_NEW(arena, int32_t, recording->snapshot_room / 4 + 1);
    recording->next_snapshot = ARENA_NEW(arena, int32_t, recording->snapshot_room / 4 + 1);
    recording->snapshot_bytes = ARENA_NEW(arena, uint8_t, recording->snapshot_room + 4);
    for (int version = 1; version <= scenario->rules->version; version++) {
        Track counting = {.version = version};
        visit_sample(&counting, scenario, state, &recording->unsampled);
        recording->sample_slots = counting.count;
        recording->sample_room = int_max(recording->sample_room, counting.count);
    }
    recording->last_sample = ARENA_NEW(arena, int32_t, recording->sample_room);
    recording->sample = ARENA_NEW(arena, int32_t, recording->sample_room);
    recording->later_sample = ARENA_NEW(arena, int32_t, recording->sample_room);
    return recording;
}

Chapter *recording_add_chapter(Recording *recording) {
    recording->chapter_count++;
    return buffer_extend(&recording->chapter_list, sizeof(Chapter));
}

int recording_find(const Recording *recording, int tick) {
    int index = recording->chapter_count - 1;
    while (index > 0 && recording_chapter(recording, index)->first_tick > tick) {
        index--;
    }
    return index;
}

int recording_first_tick(const Recording *recording) {
    return recording_chapter(recording, 0)->first_tick;
}

int recording_last_tick(const Recording *recording) {
    if (recording->chapter_count == 0) {
        return 0;
    }
    return last_chapter(recording)->first_tick + last_chapter(recording)->tick_count;
}

static int words_in(const Chapter *chapter) {
    return (chapter->snapshot_size + 3) / 4;
}

static int input_slots_in(const Chapter *chapter) {
    return chapter->players * INPUT_SLOTS;
}

static int samples_in(const Chapter *chapter) {
    return chapter->tick_count / TRACK_TICKS + 1;
}

// Reads the first `rows` rows of a stream, and gives the offset after them.
static size_t read_rows(const Buffer *stream, int rows, int32_t *row, int slots) {
    memset(row, 0, (size_t)slots * sizeof *row);
    size_t offset = 0;
    for (int i = 0; i < rows; i++) {
        deltas_read(stream, &offset, row, slots);
    }
    return offset;
}

// Leaves in `snapshot` the row that the snapshot of chapter `index` is a change to.
static void rebuild_up_to(Recording *recording, int index) {
    memset(recording->snapshot, 0, (size_t)(recording->snapshot_room / 4 + 1) * sizeof(int32_t));
    for (int i = index - index % CHAPTERS_PER_VOLUME; i < index; i++) {
        const Chapter *chapter = recording_chapter(recording, i);
        deltas_read(&chapter->snapshot, &(size_t){0}, recording->snapshot, words_in(chapter));
    }
}

// Reads a row from little-endian bytes, or writes it to them.
static void visit_words(SerialMode mode, uint8_t *bytes, int32_t *words, int count) {
    Serial serial = {.mode = mode, .size = (size_t)count * sizeof *words};
    serial.bytes = bytes;
    for (int i = 0; i < count; i++) {
        serial_u32(&serial, (uint32_t *)&words[i]);
    }
}

static void write_snapshot(Recording *recording, void *state) {
    const Scenario *scenario = recording->scenario;
    Chapter *chapter = last_chapter(recording);
    uint8_t *bytes = recording->snapshot_bytes;
    Serial serial = {.mode = SERIAL_WRITE,
                     .bytes = bytes,
                     .size = (size_t)recording->snapshot_room,
                     .version = chapter->version};
    scenario->rules->visit(&serial, state, scenario->world);
    chapter->snapshot_size = (int)serial.offset;
    memset(bytes + serial.offset, 0, 3);
    visit_words(SERIAL_READ, bytes, recording->next_snapshot, words_in(chapter));
    rebuild_up_to(recording, recording->chapter_count - 1);
    deltas_write(&chapter->snapshot, recording->snapshot, recording->next_snapshot,
                 words_in(chapter));
}

bool recording_restore(Recording *recording, int index, void *state) {
    const Scenario *scenario = recording->scenario;
    const Chapter *chapter = recording_chapter(recording, index);
    rebuild_up_to(recording, index);
    deltas_read(&chapter->snapshot, &(size_t){0}, recording->snapshot, words_in(chapter));
    visit_words(SERIAL_WRITE, recording->snapshot_bytes, recording->snapshot, words_in(chapter));
    Serial serial = {.mode = SERIAL_READ,
                     .bytes = recording->snapshot_bytes,
                     .size = (size_t)chapter->snapshot_size,
                     .version = chapter->version};
    memset(state, 0, scenario->rules->state_size(scenario->world));
    scenario->rules->visit(&serial, state, scenario->world);
    if (serial.failed || serial.offset != serial.size) {
        return false;
    }
    scenario->rules->settle(state, scenario->world);
    return true;
}

static void write_sample(Recording *recording, void *state) {
    Chapter *chapter = last_chapter(recording);
    Track track = {.slots = recording->sample, .version = chapter->version};
    visit_sample(&track, recording->scenario, state, &recording->unsampled);
    deltas_write(&chapter->track, recording->last_sample, recording->sample, chapter->sample_slots);
    recording->unsampled.count = 0;
}

static void keep_within_limits(Recording *recording) {
    size_t size = 0;
    for (int i = 0; i < recording->chapter_count; i++) {
        const Chapter *chapter = recording_chapter(recording, i);
        size += sizeof *chapter + chapter->snapshot.size + chapter->inputs.size +
                chapter->checks.size + chapter->track.size;
    }
    if (recording->chapter_count > CHAPTERS_PER_VOLUME &&
        (recording->chapter_count > RECORDING_MAX_CHAPTERS ||
         size > (size_t)RECORDING_MAX_MEGABYTES * FILE_MEGABYTE)) {
        drop_chapters(recording, 0, CHAPTERS_PER_VOLUME);
    }
}

static void reserve(Buffer *empty, size_t size) {
    buffer_extend(empty, size);
    empty->size = 0;
}

// A chapter is much like the one before, so with that much room it seldom has to grow.
static void reserve_chapter(const Recording *recording) {
    Chapter *chapter = last_chapter(recording);
    reserve(&chapter->checks, 2 * (size_t)CHAPTER_TICKS);
    if (recording->chapter_count > 1) {
        reserve(&chapter->inputs, chapter[-1].inputs.size);
        reserve(&chapter->track, chapter[-1].track.size);
    }
}

void recording_cut(Recording *recording, void *state) {
    const Scenario *scenario = recording->scenario;
    int tick = recording_last_tick(recording);
    if (recording->chapter_count > 0 && last_chapter(recording)->tick_count == 0) {
        drop_chapters(recording, recording->chapter_count - 1, 1);
    }
    Setup setup = scenario->rules->summarise(state, scenario->world).setup;
    *recording_add_chapter(recording) = (Chapter){.first_tick = tick,
                                                  .version = scenario->rules->version,
                                                  .world_hash = scenario->world_hash,
                                                  .sample_slots = recording->sample_slots,
                                                  .players = setup_players(setup)};
    reserve_chapter(recording);
    memset(recording->last_inputs, 0, sizeof recording->last_inputs);
    memset(recording->last_sample, 0, (size_t)recording->sample_slots * sizeof(int32_t));
    write_snapshot(recording, state);
    write_sample(recording, state);
    keep_within_limits(recording);
}

static void check_of(const Recording *recording, const Chapter *chapter, void *state,
                     uint8_t check[2]) {
    Serial serial = {SERIAL_GLANCE, .version = chapter->version};
    recording->scenario->rules->visit(&serial, state, recording->scenario->world);
    check[0] = (uint8_t)serial.hash;
    check[1] = (uint8_t)(serial.hash >> 8);
}

bool recording_agrees(const Recording *recording, const Chapter *chapter, int step, void *state) {
    uint8_t check[2];
    check_of(recording, chapter, state, check);
    return memcmp(check, chapter->checks.data + (size_t)step * sizeof check, sizeof check) == 0;
}

static void write_inputs(Recording *recording, const Input inputs[MAX_PLAYERS]) {
    Chapter *chapter = last_chapter(recording);
    int32_t row[MAX_PLAYERS * INPUT_SLOTS];
    for (int player = 0; player < chapter->players; player++) {
        Input input = inputs[player];
        const int32_t slots[INPUT_SLOTS] = {input.forward, input.right,   input.yaw,
                                            input.pitch,   input.buttons, input.command,
                                            input.argument};
        memcpy(&row[player * INPUT_SLOTS], slots, sizeof slots);
    }
    deltas_write(&chapter->inputs, recording->last_inputs, row, input_slots_in(chapter));
}

void recording_add(Recording *recording, const Input inputs[MAX_PLAYERS], void *state,
                   const Events *events) {
    Chapter *chapter = last_chapter(recording);
    write_inputs(recording, inputs);
    check_of(recording, chapter, state, buffer_extend(&chapter->checks, 2));
    for (int i = 0; i < events->count && recording->unsampled.count < SAMPLE_EVENTS; i++) {
        int kind = events->items[i].kind;
        uint64_t kind_bit = kind < 64 ? (uint64_t)1 << kind : 0;
        if (!(recording->scenario->rules->untracked_events & kind_bit)) {
            events_add(&recording->unsampled, events->items[i]);
        }
    }
    chapter->tick_count++;
    if (chapter->tick_count % TRACK_TICKS == 0) {
        write_sample(recording, state);
    }
    if (chapter->tick_count == CHAPTER_TICKS) {
        recording_cut(recording, state);
    }
}

void recording_end_at(Recording *recording, int tick) {
    int kept = recording_find(recording, tick) + 1;
    drop_chapters(recording, kept, recording->chapter_count - kept);
    Chapter *chapter = last_chapter(recording);
    chapter->tick_count = tick - chapter->first_tick;
    chapter->checks.size = 2 * (size_t)chapter->tick_count;
    chapter->inputs.size = read_rows(&chapter->inputs, chapter->tick_count, recording->last_inputs,
                                     input_slots_in(chapter));
    chapter->track.size = read_rows(&chapter->track, samples_in(chapter), recording->last_sample,
                                    chapter->sample_slots);
    recording->unsampled.count = 0;
}

static bool holds_rows(const Buffer *stream, int rows, int slots) {
    size_t offset = 0;
    for (int i = 0; i < rows; i++) {
        if (!deltas_read(stream, &offset, NULL, slots)) {
            return false;
        }
    }
    return offset == stream->size;
}

bool recording_chapter_is_whole(const Chapter *chapter) {
    return holds_rows(&chapter->snapshot, 1, words_in(chapter)) &&
           holds_rows(&chapter->inputs, chapter->tick_count, input_slots_in(chapter)) &&
           holds_rows(&chapter->track, samples_in(chapter), chapter->sample_slots) &&
           chapter->checks.size == 2 * (size_t)chapter->tick_count;
}

void recording_read_inputs(const Chapter *chapter, Input inputs[CHAPTER_TICKS][MAX_PLAYERS]) {
    int32_t row[MAX_PLAYERS * INPUT_SLOTS] = {0};
    size_t offset = 0;
    for (int i = 0; i < chapter->tick_count; i++) {
        deltas_read(&chapter->inputs, &offset, row, input_slots_in(chapter));
        for (int player = 0; player < MAX_PLAYERS; player++) {
            const int32_t *slots = &row[player * INPUT_SLOTS];
            inputs[i][player] =
                (Input){(int8_t)slots[0],  (int8_t)slots[1],  (int16_t)slots[2], (int16_t)slots[3],
                        (uint8_t)slots[4], (uint8_t)slots[5], (uint8_t)slots[6]};
        }
    }
}

static void read_sample(const Recording *recording, const Chapter *chapter, int sample,
                        int32_t *row) {
    memset(row, 0, (size_t)recording->sample_room * sizeof *row);
    read_rows(&chapter->track, sample + 1, row, chapter->sample_slots);
}

void recording_read_track(Recording *recording, int tick, Input input, void *state,
                          Events *events) {
    // A chapter's last tick is also the next one's first, but only the earlier has its events.
    int index = recording_find(recording, tick - 1);
    const Chapter *chapter = recording_chapter(recording, index);
    int sample = (tick - chapter->first_tick) / TRACK_TICKS;
    int since = (tick - chapter->first_tick) % TRACK_TICKS;
    int span = int_min(TRACK_TICKS, chapter->tick_count - sample * TRACK_TICKS);
    if (since == span && since > 0 && index + 1 < recording->chapter_count) {
        chapter = recording_chapter(recording, ++index);
        sample = since = 0;
    }
    read_sample(recording, chapter, sample, recording->sample);
    if (sample + 1 < samples_in(chapter)) {
        read_sample(recording, chapter, sample + 1, recording->later_sample);
    } else if (index + 1 < recording->chapter_count && chapter[1].version == chapter->version) {
        read_sample(recording, chapter + 1, 0, recording->later_sample);
    } else {
        read_sample(recording, chapter, sample, recording->later_sample);
    }
    Track track = {.slots = recording->sample,
                   .later = recording->later_sample,
                   .share = (float)since / (float)int_max(span, 1),
                   .version = chapter->version,
                   .input = input};
    visit_sample(&track, recording->scenario, state, events);
    events->count = since == 0 ? events->count : 0;
}
