#include "engine/history/range_coder.h"

enum { MEMORY = 4096 }; // bits, after which the earlier ones count for half

RangeCoder range_coder_writing(Buffer *stream) {
    return (RangeCoder){stream, .high = UINT32_MAX};
}

static void take_byte(RangeCoder *coder) {
    coder->code <<= 8;
    if (coder->unread.size > 0) {
        coder->code |= *coder->unread.data++;
        coder->unread.size--;
    }
}

RangeCoder range_coder_reading(Bytes stream) {
    RangeCoder coder = {NULL, stream, .high = UINT32_MAX};
    for (size_t i = 0; i < sizeof coder.code; i++) {
        take_byte(&coder);
    }
    return coder;
}

// The ends of the range differ in their top byte, so this lies between them.
void range_coder_finish(RangeCoder *coder) {
    buffer_append(coder->written, &(uint8_t){(uint8_t)(coder->high >> 24)}, 1);
}

bool range_coder_bit(RangeCoder *coder, Odds *odds, bool bit) {
    uint32_t zeros = 2u * odds->seen[0] + 1;
    uint32_t ones = 2u * odds->seen[1] + 1;
    uint32_t last_zero =
        coder->low + (uint32_t)((uint64_t)(coder->high - coder->low) * zeros / (zeros + ones));
    bit = coder->written ? bit : coder->code > last_zero;
    if (bit) {
        coder->low = last_zero + 1;
    } else {
        coder->high = last_zero;
    }
    if (++odds->seen[bit] == MEMORY) {
        odds->seen[0] /= 2;
        odds->seen[1] /= 2;
    }
    while (coder->low >> 24 == coder->high >> 24) { // that byte is settled
        if (coder->written) {
            buffer_append(coder->written, &(uint8_t){(uint8_t)(coder->low >> 24)}, 1);
        }
        take_byte(coder);
        coder->low <<= 8;
        coder->high = coder->high << 8 | 0xFF;
    }
    return bit;
}

uint32_t range_coder_bits(RangeCoder *coder, Odds *tree, int count, uint32_t bits) {
    uint32_t node = 1;
    for (int i = count - 1; i >= 0; i--) {
        node = 2 * node + range_coder_bit(coder, &tree[node], bits >> i & 1);
    }
    return node - (1u << count);
}
