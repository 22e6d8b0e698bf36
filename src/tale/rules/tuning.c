#include "tale/rules/tuning.h"

typedef struct {
    const char *name;
    size_t offset;
    float least, most;
} Number;

#define DESCRIBE(field, least, most) {#field, offsetof(Tuning, field), (least), (most)},
static const Number NUMBERS[] = {TUNING_NUMBERS(DESCRIBE)};
_Static_assert(COUNT_OF(NUMBERS) * sizeof(float) == sizeof(Tuning), "a number is not listed");

static float *field_of(Tuning *tuning, const Number *number) {
    return (float *)((char *)tuning + number->offset);
}

static const Number *find_number(Text name) {
    for (int i = 0; i < COUNT_OF(NUMBERS); i++) {
        if (text_is(name, NUMBERS[i].name)) {
            return &NUMBERS[i];
        }
    }
    return NULL;
}

void tuning_apply(Tuning *tuning, const Entries *entries, Problems *problems) {
    for (int i = 0; i < entries->count; i++) {
        const Entry *entry = &entries->items[i];
        const Number *number = find_number(entry->key);
        float value;
        if (!number) {
            problems_add(problems, SEVERITY_WARNING, entry->line, 1,
                         "\"%.*s\" means nothing here; check its spelling", TEXT_SHOWN(entry->key));
        } else if (text_to_float(entry->value, &value) && value >= number->least &&
                   value <= number->most) {
            *field_of(tuning, number) = value;
        } else {
            problems_add(problems, SEVERITY_ERROR, entry->line, 1,
                         "%s is \"%.*s\"; write a number from %g to %g, with a point for decimals",
                         number->name, TEXT_SHOWN(entry->value), (double)number->least,
                         (double)number->most);
        }
    }
}

bool tuning_load(Tuning *tuning, const char *path, Error *error) {
    Arena scratch = {0};
    Entries entries;
    if (entries_read(&entries, &scratch, path, error)) {
        Problems *problems = ARENA_NEW(&scratch, Problems, 1);
        tuning_apply(tuning, &entries, problems);
        if (problems->count > 0) {
            error_set(error, "%s:%d: %s", path, problems->items[0].line,
                      problems->items[0].message);
        }
        for (int i = 0; i < COUNT_OF(NUMBERS); i++) {
            if (!entries_find(&entries, NUMBERS[i].name)) {
                error_set(error, "%s: %s is missing; give it a value", path, NUMBERS[i].name);
            }
        }
    }
    arena_release(&scratch);
    return !error_is_set(error);
}

void tuning_visit(Serial *serial, Tuning *tuning) {
    for (int i = 0; i < COUNT_OF(NUMBERS); i++) {
        serial_float(serial, field_of(tuning, &NUMBERS[i]));
    }
}

float tuning_falloff(const Tuning *tuning, float distance, float range) {
    return glm_lerp(1, tuning->far_damage, ramp(0, range, distance));
}
