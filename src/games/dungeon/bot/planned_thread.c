#include "games/dungeon/bot/planned_thread.h"

PlannedThread planned_thread_begin(LaidThread *laid, const District *district, const Lasso *lasso,
                                   int length) {
    *laid = (LaidThread){district, lasso, length};
    for (int i = 0; i < lasso->count; i++) {
        int node = district_node(district, stitch_cell(lasso_stitch(lasso, i)));
        if (node != DISTRICT_OUTSIDE) {
            laid->stitches[node] = (int8_t)(i + 1);
        }
    }
    return (PlannedThread){.kept = (int8_t)lasso->count};
}

// The index of a node's stitch, or -1.
static int find_stitch(const PlannedThread *thread, const LaidThread *laid, int node) {
    int index = laid->stitches[node] <= thread->kept ? laid->stitches[node] - 1 : -1;
    for (int i = 0; i < thread->count; i++) {
        index = thread->nodes[i] == node ? thread->kept + i : index;
    }
    return index >= thread->oldest ? index : -1;
}

static bool close_from(const PlannedThread *thread, const LaidThread *laid, int first, Loop *loop) {
    Lasso ring = {0};
    for (int i = first; i < thread->kept + thread->count; i++) {
        ring.stitches[ring.count++] =
            i < thread->kept
                ? lasso_stitch(laid->lasso, i)
                : stitch_at(dungeon_centre(laid->district->cells[thread->nodes[i - thread->kept]]));
    }
    return loop_close(loop, &ring, NULL, stitch_cell(ring.stitches[0]));
}

ThreadStep planned_thread_step(PlannedThread *thread, const LaidThread *laid, int node,
                               Loop *loop) {
    int crossing = find_stitch(thread, laid, node);
    if (crossing < 0) {
        thread->nodes[thread->count++] = (int16_t)node;
        thread->oldest =
            (int8_t)int_max(thread->oldest, thread->kept + thread->count - laid->length);
        return (ThreadStep){0};
    }
    int beyond = thread->kept + thread->count - crossing - 1;
    ThreadStep step = {beyond,
                       beyond + 1 >= LOOP_SHORTEST && close_from(thread, laid, crossing, loop)};
    thread->count = (int8_t)int_max(crossing + 1 - thread->kept, 0);
    thread->kept = (int8_t)int_min(thread->kept, crossing + 1);
    return step;
}
