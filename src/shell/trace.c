#include "shell/trace.h"

#include "shell/json.h"

#include <stdio.h>
#include <string.h>

enum { MOST_LINES = 256 };

struct Trace {
    int presses; // frames so far in which a key or a button went down, or a finger lifted
    int count;
    struct {
        char text[160];
        Vec2 middle;
    } lines[MOST_LINES];
};

// A shadow or an outline is the same text again, and the last copy is the one that is read.
static void take_line(void *context, Text text, Vec2 middle) {
    Trace *trace = context;
    char stored[sizeof trace->lines[0].text];
    text_store(stored, sizeof stored, text);
    bool again = trace->count > 0 && strcmp(trace->lines[trace->count - 1].text, stored) == 0 &&
                 glms_vec2_distance(trace->lines[trace->count - 1].middle, middle) < 14;
    trace->count = int_min(trace->count + !again, MOST_LINES);
    memcpy(trace->lines[trace->count - 1].text, stored, sizeof stored);
    trace->lines[trace->count - 1].middle = middle;
}

Trace *trace_new(Arena *arena, Canvas *canvas) {
    Trace *trace = ARENA_NEW(arena, Trace, 1);
    canvas_listen(canvas, take_line, trace);
    return trace;
}

void trace_mark(Trace *trace, Text name, Vec2 pixel) {
    if (trace) {
        take_line(trace, name, pixel);
    }
}

static void print_targets(const Ui *ui) {
    fputs(", \"targets\": [", stdout);
    for (int i = 0; i < ui->widget_count; i++) {
        Vec2 size = canvas_to_pixels(ui->canvas, v2(ui->rects[i].width, ui->rects[i].height));
        printf("%s[%.1f, %.1f]", i > 0 ? ", " : "", (double)size.x, (double)size.y);
    }
    fputs("]", stdout);
}

void trace_print(Trace *trace, const char *screen, const Frame *frame, const Ui *ui,
                 const Session *session) {
    bool has_lifted = false;
    for (int i = 0; i < FRAME_FINGERS; i++) {
        has_lifted |= frame->fingers[i].has_lifted;
    }
    trace->presses += frame->last_pressed != KEY_NONE || has_lifted;
    printf("{\"screen\": \"%s\", \"presses\": %d", screen, trace->presses);
    if (session && session_driver(session) != DRIVER_DEMO) {
        Summary now = run_summary(session_run(session));
        printf(", \"tick\": %d, \"steered\": %s, \"x\": %.2f, \"y\": %.2f, \"z\": %.2f, "
               "\"yaw\": %.2f, \"pitch\": %.2f, \"health\": %d, \"coins\": %d, \"shots\": %d",
               session_run(session)->tick, now.steered ? "true" : "false", (double)now.eye.x,
               (double)now.eye.y, (double)now.eye.z, (double)(now.yaw / DEGREES),
               (double)(now.pitch / DEGREES), summary_stat(now, "health"),
               summary_stat(now, "coins"), summary_stat(now, "shots_fired"));
        printf(", \"lassoed\": %d, \"echoes\": %d", summary_stat(now, "lassoed"),
               summary_stat(now, "echoes"));
    }
    if (ui->is_phone) {
        print_targets(ui);
    }
    fputs(", \"texts\": [", stdout);
    for (int i = 0; i < trace->count; i++) {
        fputs(i > 0 ? ", [" : "[", stdout);
        json_print_string(trace->lines[i].text);
        printf(", %.0f, %.0f]", (double)trace->lines[i].middle.x, (double)trace->lines[i].middle.y);
    }
    puts("]}");
    fflush(stdout);
    trace->count = 0;
}
