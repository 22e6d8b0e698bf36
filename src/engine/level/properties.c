#include "engine/level/properties.h"

#include <stdio.h>
#include <string.h>

static bool read_number(const PropertyReader *reader, Word key, Statement *words, float least,
                        float most, float *number) {
    if (words->count == 0) {
        return word_error(reader->problems, key, "a number is missing after \"%.*s\"",
                          TEXT_SHOWN(key.text));
    }
    Word word = *words->words++;
    words->count--;
    bool is_read = text_to_float(word.text, number);
    for (int i = 0; i < reader->tuning_table.count && !is_read; i++) {
        const TuningNumber *listed = &reader->tuning_table.numbers[i];
        is_read = text_is(word.text, listed->name);
        memcpy(number, (const char *)reader->tuning + listed->offset, sizeof *number);
    }
    if (!is_read) {
        return word_error(reader->problems, word,
                          "\"%.*s\" needs a number here, such as 7.5, and not \"%.*s\"",
                          TEXT_SHOWN(key.text), TEXT_SHOWN(word.text));
    }
    return (*number >= least && *number <= most) ||
           word_error(reader->problems, word, "\"%.*s\" must be from %g to %g",
                      TEXT_SHOWN(key.text), (double)least, (double)most);
}

static bool read_whole(const PropertyReader *reader, Word key, Statement *words,
                       const Property *property) {
    float number = 0;
    if (!read_number(reader, key, words, property->least, property->most, &number)) {
        return false;
    }
    *(int *)property->value = (int)number;
    return number == floorf(number) ||
           word_error(reader->problems, words->words[-1], "\"%.*s\" must be a whole number",
                      TEXT_SHOWN(key.text));
}

static bool read_yaw(const PropertyReader *reader, Word key, Statement *words, float *yaw) {
    static const struct {
        const char *name;
        Vec3 way;
    } COMPASS[] = {{"north", {{0, 0, -1}}},
                   {"east", {{1, 0, 0}}},
                   {"south", {{0, 0, 1}}},
                   {"west", {{-1, 0, 0}}}};
    for (int i = 0; i < COUNT_OF(COMPASS) && words->count > 0; i++) {
        if (word_is(words->words[0], COMPASS[i].name)) {
            *yaw = yaw_to(v3(0, 0, 0), COMPASS[i].way);
            *words = (Statement){words->words + 1, words->count - 1};
            return true;
        }
    }
    bool is_read = read_number(reader, key, words, -360, 360, yaw);
    *yaw *= DEGREES;
    return is_read;
}

static bool read_word(const PropertyReader *reader, Word key, Statement *words, Word *word) {
    if (words->count == 0) {
        return word_error(reader->problems, key, "a word is missing after \"%.*s\"",
                          TEXT_SHOWN(key.text));
    }
    words->count--;
    *word = *words->words++;
    return true;
}

static bool read_value(const PropertyReader *reader, Word key, Statement *words,
                       const Property *property) {
    float *numbers = property->value;
    switch (property->type) {
    case PROPERTY_FLAG:
        return *(bool *)property->value = true;
    case PROPERTY_NUMBER:
        return read_number(reader, key, words, property->least, property->most, numbers);
    case PROPERTY_WHOLE:
        return read_whole(reader, key, words, property);
    case PROPERTY_PAIR:
        return read_number(reader, key, words, property->least, property->most, &numbers[0]) &&
               read_number(reader, key, words, property->least, property->most, &numbers[1]);
    case PROPERTY_POINT:
        return read_number(reader, key, words, -LEVEL_FARTHEST, LEVEL_FARTHEST, &numbers[0]) &&
               read_number(reader, key, words, -LEVEL_FARTHEST, LEVEL_FARTHEST, &numbers[2]);
    case PROPERTY_YAW:
        return read_yaw(reader, key, words, numbers);
    case PROPERTY_WORD:
        return read_word(reader, key, words, property->value);
    case PROPERTY_TWO_WORDS:
        return read_word(reader, key, words, property->value) &&
               read_word(reader, key, words, (Word *)property->value + 1);
    default:
        return wiring_read_condition(reader->wiring, property->value, reader->arena, key, words,
                                     reader->problems);
    }
}

static bool report_unknown(Problems *problems, Word kind, Word key, const Property *properties) {
    char known[160] = MESSAGE("nothing more");
    size_t used = 0;
    for (const Property *property = properties; property->key; property++) {
        snprintf(known + used, sizeof known - used, "%s%s", used ? ", " : "", property->key);
        used = strlen(known);
    }
    return word_error(problems, key, "\"%.*s\" means nothing to this %.*s, which takes %s",
                      TEXT_SHOWN(key.text), TEXT_SHOWN(kind.text), known);
}

static PropertyInfo describe(const Property *property) {
    PropertyInfo info = {property->key, property->type, property->least, property->most,
                         property->required};
    if (info.type == PROPERTY_WHOLE) {
        info.usual[0] = (float)*(const int *)property->value;
    } else if (info.type == PROPERTY_NUMBER || info.type == PROPERTY_PAIR) {
        memcpy(info.usual, property->value, sizeof(float) * (info.type == PROPERTY_PAIR ? 2 : 1));
    }
    info.has_usual = info.least < info.most && !info.required && !property->given &&
                     info.usual[0] >= info.least && info.usual[0] <= info.most;
    return info;
}

bool properties_read(const PropertyReader *reader, Statement statement, int first,
                     const Property *properties) {
    Word kind = statement.words[0];
    Statement words = {statement.words + first, statement.count - first};
    uint32_t given = 0;
    if (reader->asked) {
        for (const Property *property = properties; property->key; property++) {
            *(PropertyInfo *)buffer_extend(reader->asked, sizeof(PropertyInfo)) =
                describe(property);
        }
        return false;
    }
    while (words.count > 0) {
        Word key = *words.words++;
        words.count--;
        int index = 0;
        while (properties[index].key && !word_is(key, properties[index].key)) {
            index++;
        }
        if (!properties[index].key) {
            return report_unknown(reader->problems, kind, key, properties);
        }
        if (given & 1u << index) {
            return word_error(reader->problems, key, "\"%.*s\" is given twice; remove one",
                              TEXT_SHOWN(key.text));
        }
        given |= 1u << index;
        if (!read_value(reader, key, &words, &properties[index])) {
            return false;
        }
    }
    for (int i = 0; properties[i].key; i++) {
        bool is_given = given & 1u << i;
        if (properties[i].given) {
            *properties[i].given = is_given;
        }
        if (properties[i].required && !is_given) {
            return word_error(reader->problems, kind, "this %.*s needs \"%s\"; add it",
                              TEXT_SHOWN(kind.text), properties[i].key);
        }
    }
    return true;
}

bool properties_read_points(const PropertyReader *reader, Statement statement, Vec3 *points,
                            int most, int *count) {
    Word kind = statement.words[0];
    Statement words = {statement.words + 1, statement.count - 1};
    for (*count = 0; words.count > 0 || *count < 2; ++*count) {
        if (*count == most) {
            return word_error(reader->problems, words.words[0],
                              "a %.*s may have %d points; split it in two", TEXT_SHOWN(kind.text),
                              most);
        }
        if (!read_value(reader, kind, &words,
                        &(Property){.type = PROPERTY_POINT, .value = &points[*count]})) {
            return false;
        }
    }
    return true;
}
