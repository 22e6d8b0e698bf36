#include "engine/render/queue.h"

#include "engine/render/draw.h"
#include <string.h>

bool queue_add(DrawQueue *queue, const Draw *draw) {
    if (queue->draw_count == QUEUE_DRAWS || queue->stance_count == QUEUE_STANCES ||
        queue->instance_count + draw->instance_count > QUEUE_INSTANCES) {
        return false;
    }
    Draw *held = &queue->draws[queue->draw_count++];
    *held = *draw;
    if (draw->stance) {
        held->stance =
            memcpy(&queue->stances[queue->stance_count++], draw->stance, sizeof *draw->stance);
    } else {
        held->instances = memcpy(&queue->instances[queue->instance_count], draw->instances,
                                 (size_t)draw->instance_count * sizeof *draw->instances);
        queue->instance_count += draw->instance_count;
    }
    return true;
}

static float distance_of(const Draw *draw, Vec3 eye) {
    return vec3_distance(
        draw->stance ? glms_vec3(draw->stance->matrix.col[3]) : draw->instances->position, eye);
}

void queue_sort(DrawQueue *queue, Vec3 eye) {
    for (int i = 1; i < queue->draw_count; i++) {
        Draw draw = queue->draws[i];
        int place = i;
        for (; place > 0 && distance_of(&queue->draws[place - 1], eye) < distance_of(&draw, eye);
             place--) {
            queue->draws[place] = queue->draws[place - 1];
        }
        queue->draws[place] = draw;
    }
}

void queue_flush(DrawQueue *queue, Renderer *renderer) {
    for (int i = 0; i < queue->draw_count; i++) {
        draw_execute(renderer, &queue->draws[i]);
    }
    queue->draw_count = queue->instance_count = queue->stance_count = 0;
}
