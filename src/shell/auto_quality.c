#include "shell/auto_quality.h"

#include <stdlib.h>

// A dense or very large screen gives up its extra pixels before it gives up any effect.
static const struct {
    Quality quality;
    float most_rows; // of pixels in the world's picture
} LADDER[] = {{QUALITY_HIGH, INFINITY},
              {QUALITY_HIGH, 1080},
              {QUALITY_MEDIUM, 1080},
              {QUALITY_LOW, 720},
              {QUALITY_LOW, 480}};

enum { FEWEST_SAMPLES = 5 };
static const float JUDGED_EVERY = 2;            // seconds
static const float SLOW = 1.35f;                // times the wanted period: 44 frames of 60
static const float ALIKE = 1.1f;                // periods within this ratio count as the same
static const float SLOWEST_DISPLAY = 1.0f / 28; // seconds; a browser that saves power gives 30 Hz
static const float FIRST_PATIENCE = 60;         // seconds
static const float WORTH_SHRINKING = 0.85f;     // a smaller saving would only blur the picture

static Picture picture_at(int step, int height) {
    float usual = renderer_usual_scale(LADDER[step].quality);
    float capped = LADDER[step].most_rows / (float)height;
    return (Picture){LADDER[step].quality, capped < WORTH_SHRINKING * usual ? capped : usual};
}

Picture auto_quality_picture(const AutoQuality *chooser, int height) {
    return picture_at(chooser->step, height);
}

AutoQuality auto_quality_start(Quality best) {
    int step = 0;
    while (LADDER[step].quality > best) {
        step++;
    }
    return (AutoQuality){.best = step, .step = step, .patience = FIRST_PATIENCE, .fell_from = -1};
}

// Goes down (1) or up (-1) to the nearest picture that differs in this window, if there is one.
static bool move(AutoQuality *chooser, int way, int height) {
    Picture now = picture_at(chooser->step, height);
    for (int step = chooser->step + way; step >= chooser->best && step < COUNT_OF(LADDER);
         step += way) {
        Picture next = picture_at(step, height);
        if (next.quality != now.quality || next.scale != now.scale) {
            chooser->step = step;
            chooser->calm_seconds = 0;
            chooser->has_risen = way < 0;
            return true;
        }
    }
    return false;
}

// If even the plainest picture is no faster, the display sets the pace, and the better one returns.
static void step_down(AutoQuality *chooser, float period, int height) {
    if (chooser->fell_from < 0) {
        chooser->fell_from = chooser->step;
        chooser->fell_at_period = period;
    }
    chooser->patience *= chooser->has_risen ? 4 : 1;
    if (!move(chooser, 1, height) && period < SLOWEST_DISPLAY &&
        chooser->fell_at_period < ALIKE * period) {
        chooser->step = chooser->fell_from;
        chooser->least_period = period;
    }
}

// With vertical sync a frame with time to spare looks like one with none, so the only way to find
// room for a better picture is to try it.
static void judge(AutoQuality *chooser, float period, int rate, int height) {
    float wanted = glm_max(1 / (float)rate, chooser->least_period);
    chooser->calm_seconds = period < ALIKE * wanted ? chooser->calm_seconds + chooser->seconds : 0;
    if (period > SLOW * wanted) {
        step_down(chooser, period, height);
        return;
    }
    chooser->fell_from = -1;
    if (chooser->calm_seconds > chooser->patience) {
        move(chooser, -1, height);
    }
}

static int compare_seconds(const void *left, const void *right) {
    float a = *(const float *)left;
    float b = *(const float *)right;
    return (a > b) - (a < b);
}

// It goes by the median, which a few long frames, as for a save or a new shader, do not move.
void auto_quality_take_frame(AutoQuality *chooser, float seconds, int rate, int height) {
    chooser->samples[chooser->count++] = seconds;
    chooser->seconds += seconds;
    if (chooser->count == AUTO_QUALITY_SAMPLES ||
        (chooser->seconds >= JUDGED_EVERY && chooser->count >= FEWEST_SAMPLES)) {
        qsort(chooser->samples, (size_t)chooser->count, sizeof(float), compare_seconds);
        judge(chooser, chooser->samples[chooser->count / 2], rate, height);
        chooser->count = 0;
        chooser->seconds = 0;
    }
}
