// A graph of recent frame times, with the draw calls and triangles of the last.
#pragma once

#include "engine/ui/ui.h"

enum { OVERLAY_FRAMES = 120 };

typedef struct {
    bool shown;
    int newest;
    float milliseconds[OVERLAY_FRAMES];
    RenderCounts counts;
} Overlay;

void overlay_take_frame(Overlay *overlay, float seconds, RenderCounts counts);
void overlay_draw(const Overlay *overlay, Ui *ui, const Renderer *renderer);
