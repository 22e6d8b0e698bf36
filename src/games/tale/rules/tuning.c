#include "games/tale/rules/tuning.h"

#define DESCRIBE(field, least, most) {#field, offsetof(TaleTuning, field), (least), (most)},
static const TuningNumber NUMBERS[] = {TUNING_NUMBERS(DESCRIBE)};
_Static_assert(COUNT_OF(NUMBERS) * sizeof(float) == sizeof(TaleTuning), "a number is not listed");
const TuningTable TALE_TUNING = {NUMBERS, COUNT_OF(NUMBERS)};

float tuning_falloff(const TaleTuning *tuning, float distance, float range) {
    return glm_lerp(1, tuning->far_damage, ramp(0, range, distance));
}
