// Chains, ropes and grooves show a player where a wire leads. They move nothing themselves.
#include "games/tale/rules/devices/device.h"
#include "games/tale/rules/wires.h"

enum { MOST_POINTS = 32 };
static const float LIGHT_SECONDS = 0.35f; // from one end to the other

static bool read_numbers(LevelReader *reader, Statement *words, float *numbers, int count) {
    for (int i = 0; i < count; i++, words->words++, words->count--) {
        if (words->count == 0 || !text_to_float(words->words->text, &numbers[i]) ||
            !(fabsf(numbers[i]) <= LEVEL_FARTHEST)) {
            return word_error(reader->problems, words->words[words->count == 0 ? -1 : 0],
                              "a place is a name, \"X Z\" or \"cell COLUMN ROW\", and then perhaps "
                              "\"up METRES\"");
        }
    }
    return true;
}

static bool take_word(Statement *words, const char *keyword) {
    bool is_next = words->count > 0 && word_is(*words->words, keyword);
    *words = is_next ? (Statement){words->words + 1, words->count - 1} : *words;
    return is_next;
}

static bool read_thing(LevelReader *reader, const Device *cord, Statement *words, Vec3 *point) {
    Word name = *words->words++;
    words->count--;
    int index;
    if (!reader_find_device(reader, name, NULL, &index)) {
        return false;
    }
    const Device *thing = &reader->world->devices[index];
    *point = thing->position;
    return (thing < cord && !thing->kind->is_nowhere) ||
           word_error(reader->problems, name,
                      "this must have a place, and come earlier in the file");
}

static bool read_point(LevelReader *reader, const Device *cord, Statement *words, Vec3 *point) {
    Vec2 pair = {0};
    float up = 0;
    bool is_cell = take_word(words, "cell");
    if (is_cell || text_to_float(words->words->text, &pair.x)) {
        if (!read_numbers(reader, words, pair.raw, 2)) {
            return false;
        }
        pair = is_cell ? glms_vec2_scale(glms_vec2_adds(pair, 0.5f), TEMPLE_CELL) : pair;
        *point = level_ground(reader->level, v3(pair.x, 0, pair.y));
        *point = reader->island ? island_top(reader->island, *point) : *point;
    } else if (!read_thing(reader, cord, words, point)) {
        return false;
    }
    bool is_read = !take_word(words, "up") || read_numbers(reader, words, &up, 1);
    point->y += up;
    return is_read;
}

static bool read_cord(LevelReader *reader, Device *cord) {
    Statement whole = reader->statement;
    int along = reader->first;
    while (along < whole.count && !word_is(whole.words[along], "along")) {
        along++;
    }
    reader->statement.count = along;
    if (!reader_read(reader, PROPERTIES(CONDITION("when", &cord->when, .required = true)))) {
        return false;
    }
    Vec3 *points = ARENA_NEW(reader->arena, Vec3, MOST_POINTS);
    Statement words = {whole.words + along, whole.count - along};
    take_word(&words, "along");
    while (words.count > 0 && cord->point_count < MOST_POINTS) {
        if (!read_point(reader, cord, &words, &points[cord->point_count++])) {
            return false;
        }
    }
    cord->points = points;
    cord->position = points[0];
    cord->travel = 1;
    return (cord->point_count >= 2 && words.count == 0) ||
           reader_fail(reader, "this must end with \"along\" and from 2 to %d places", MOST_POINTS);
}

// Its `lift` is the share of it that is taut, or alight.
static void step(const TaleTick *tick, const Device *cord) {
    DeviceState *now = tick_device(tick, cord);
    now->on = wire_is_on(cord->when, tick->state, tick->world);
    now->lift = approach(now->lift, now->on, TICK_SECONDS / LIGHT_SECONDS);
}

const DeviceKind CHAIN = {"chain", OUTPUTS("taut"), read_cord, .step = step};
const DeviceKind ROPE = {"rope", OUTPUTS("taut"), read_cord, .step = step};
const DeviceKind GROOVE = {"groove", OUTPUTS("lit"), read_cord, .step = step};
