// Draws that are kept for later in the frame, with their own copies of what they point to.
#pragma once

#include "engine/render/gl.h"

enum { QUEUE_DRAWS = 512, QUEUE_INSTANCES = 1 << 14, QUEUE_STANCES = 256 };

// A zeroed one is empty.
typedef struct DrawQueue {
    int draw_count, instance_count, stance_count;
    Draw draws[QUEUE_DRAWS];
    Instance instances[QUEUE_INSTANCES];
    Stance stances[QUEUE_STANCES];
} DrawQueue;

// False if there is no room.
bool queue_add(DrawQueue *queue, const Draw *draw);
// Puts the farthest from `eye` first. Those at the same distance keep their order.
void queue_sort(DrawQueue *queue, Vec3 eye);
// Draws them all, and leaves it empty.
void queue_flush(DrawQueue *queue, Renderer *renderer);
