// The `auto` quality: it steps down while frames are slow, and later tries the step above again.
// It reads no clock, and knows only the frame times that it is given.
#pragma once

#include "engine/render/renderer.h"

enum { AUTO_QUALITY_SAMPLES = 120 };

typedef struct {
    Quality quality;
    float scale; // the share of the window's width at which the world is drawn
} Picture;

typedef struct {
    int best, step;                      // places on a ladder of pictures, whose top is 0
    float samples[AUTO_QUALITY_SAMPLES]; // seconds, of the frames since it last judged
    int count;
    float seconds;        // their sum
    float calm_seconds;   // for which frames have been on time
    float patience;       // calm seconds before it tries a step up
    bool has_risen;       // at the last change of step
    int fell_from;        // the step at which frames were first slow; -1 while they are not
    float fell_at_period; // seconds that a frame took there
    float least_period;   // seconds, if the display allows no faster frames; otherwise 0
} AutoQuality;

// It begins at this quality, and never goes above it.
AutoQuality auto_quality_start(Quality best);
// Takes one frame in which a world was drawn. `rate` is the frames a second that are wanted, and
// `height` is the window's, in pixels.
void auto_quality_take_frame(AutoQuality *chooser, float seconds, int rate, int height);
Picture auto_quality_picture(const AutoQuality *chooser, int height);
