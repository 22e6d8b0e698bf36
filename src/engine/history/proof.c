#include "engine/history/proof.h"

#include "engine/core/base64.h"
#include "engine/history/range_coder.h"
#include "engine/maze/proof_lines.h"

#include <stdlib.h>

enum { VERSION = 1, HEAD_BYTES = 30, SUM_BYTES = 4 };

// A change has up to 16 bits. The odds of its top bits are learnt, which finds the step that one
// count of the mouse turns by.
enum { LENGTH_BITS = 4, LENGTHS = 1 << LENGTH_BITS, TOP_BITS = 9 };

// One of an input's numbers, which is stored as its change from the tick before.
typedef struct {
    int last_length; // of that change, in bits
    bool was_negative;
    Odds changes[LENGTHS + 1], lengths[LENGTHS + 1][LENGTHS], signs[2];
    Odds tops[LENGTHS][1 << TOP_BITS], rest[LENGTHS];
} Channel;

static int length_in_bits(uint32_t number) {
    int length = 0;
    while (number >> length) {
        length++;
    }
    return length;
}

static uint32_t code_size(RangeCoder *coder, Channel *channel, uint32_t size) {
    int last = channel->last_length;
    channel->last_length = 0;
    if (!range_coder_bit(coder, &channel->changes[last], size > 0)) {
        return 0;
    }
    int below = (int)range_coder_bits(coder, channel->lengths[last], LENGTH_BITS,
                                      (uint32_t)length_in_bits(size >> 1));
    int top = int_min(below, TOP_BITS);
    uint32_t coded =
        1u << top | range_coder_bits(coder, channel->tops[below], top, size >> (below - top));
    for (int i = below - top - 1; i >= 0; i--) {
        coded = 2 * coded + range_coder_bit(coder, &channel->rest[i], size >> i & 1);
    }
    channel->last_length = below + 1;
    return coded;
}

// Changes wrap round, as an angle does.
static int code_number(RangeCoder *coder, Channel *channel, int before, int number) {
    int change = (int16_t)(number - before);
    int size = (int)code_size(coder, channel, (uint32_t)abs(change));
    if (size > 0) {
        channel->was_negative =
            range_coder_bit(coder, &channel->signs[channel->was_negative], change < 0);
    }
    return channel->was_negative ? before - size : before + size;
}

static Input code_input(RangeCoder *coder, Channel channels[INPUT_SLOTS], Input last, Input now) {
    now.forward = (int8_t)code_number(coder, &channels[0], last.forward, now.forward);
    now.right = (int8_t)code_number(coder, &channels[1], last.right, now.right);
    now.yaw = (int16_t)code_number(coder, &channels[2], last.yaw, now.yaw);
    now.pitch = (int16_t)code_number(coder, &channels[3], last.pitch, now.pitch);
    now.buttons = (uint8_t)code_number(coder, &channels[4], last.buttons, now.buttons);
    now.command = (uint8_t)code_number(coder, &channels[5], last.command, now.command);
    now.argument = (uint8_t)code_number(coder, &channels[6], last.argument, now.argument);
    return now;
}

static void code_inputs(RangeCoder *coder, const Proof *proof) {
    for (int player = 0; player < setup_players(proof->setup); player++) {
        Arena scratch = {0};
        Channel *channels = ARENA_NEW(&scratch, Channel, INPUT_SLOTS);
        Input last = {0};
        for (int tick = 0; tick < proof->ticks; tick++) {
            last = code_input(coder, channels, last, proof->inputs[tick][player]);
            proof->inputs[tick][player] = last;
        }
        arena_release(&scratch);
    }
}

static void visit_head(Serial *serial, Proof *proof) {
    uint16_t version = VERSION;
    serial_u16(serial, &version);
    serial->failed |= version != VERSION;
    serial_u64(serial, &proof->fingerprint);
    serial_u64(serial, &proof->setup.seed);
    SERIAL_ENUM(serial, &proof->setup.difficulty, DIFFICULTY_COUNT);
    serial_int(serial, &proof->setup.players, 0, MAX_PLAYERS);
    serial_int(serial, &proof->ticks, 0, PROOF_MOST_TICKS);
}

static uint32_t checksum(Bytes bytes) {
    Serial sum = {0};
    serial_bytes(&sum, bytes.data, bytes.size);
    return (uint32_t)(sum.hash ^ sum.hash >> 32);
}

bool proof_take_run(Proof *proof, Arena *arena, const Run *run) {
    const Recording *recording = run->recording;
    *proof = (Proof){.setup = run_summary(run).setup, .ticks = run->tick};
    if (proof->setup.god || proof->ticks > PROOF_MOST_TICKS) {
        return false;
    }
    proof->inputs = arena_alloc(arena, (size_t)proof->ticks + CHAPTER_TICKS, sizeof *proof->inputs);
    for (int i = 0; i < recording->chapter_count; i++) {
        const Chapter *chapter = recording_chapter(recording, i);
        if (chapter->first_tick < proof->ticks) {
            recording_read_inputs(chapter, &proof->inputs[chapter->first_tick]);
        }
    }
    return true;
}

void proof_write(const Proof *proof, Buffer *text) {
    Buffer bytes = {0};
    Buffer letters = {0};
    Proof head = *proof;
    visit_head(&(Serial){SERIAL_WRITE, buffer_extend(&bytes, HEAD_BYTES), HEAD_BYTES}, &head);
    RangeCoder coder = range_coder_writing(&bytes);
    code_inputs(&coder, proof);
    range_coder_finish(&coder);
    uint32_t sum = checksum((Bytes){bytes.data, bytes.size});
    serial_u32(&(Serial){SERIAL_WRITE, buffer_extend(&bytes, SUM_BYTES), SUM_BYTES}, &sum);
    base64_write(&letters, (Bytes){bytes.data, bytes.size});
    proof_lines_write(text, (Text){(const char *)letters.data, (int)letters.size});
    buffer_release(&letters);
    buffer_release(&bytes);
}

bool proof_read(Proof *proof, Arena *arena, Text lines) {
    *proof = (Proof){0};
    Bytes bytes = base64_read(arena, proof_lines_letters(arena, lines));
    if (bytes.size < HEAD_BYTES + SUM_BYTES) {
        return false;
    }
    uint32_t sum = 0;
    bytes.size -= SUM_BYTES;
    serial_u32(&(Serial){SERIAL_READ, bytes.data + bytes.size, SUM_BYTES}, &sum);
    Serial head = {SERIAL_READ, bytes.data, HEAD_BYTES};
    visit_head(&head, proof);
    if (head.failed || sum != checksum(bytes)) {
        return false;
    }
    proof->inputs = arena_alloc(arena, (size_t)proof->ticks + 1, sizeof *proof->inputs);
    RangeCoder coder =
        range_coder_reading((Bytes){bytes.data + HEAD_BYTES, bytes.size - HEAD_BYTES});
    code_inputs(&coder, proof);
    return true;
}
