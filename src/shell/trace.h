// `--trace`: a line of JSON for each frame, which says what is on screen, for scripts that drive
// the window.
#pragma once

#include "shell/session.h"

typedef struct Trace Trace;

// Listens to the canvas, and lasts until `arena` is released.
Trace *trace_new(Arena *arena, Canvas *canvas);
// Lists something that has no text, such as an icon, as if it had. Does nothing to NULL.
void trace_mark(Trace *trace, Text name, Vec2 pixel);
// `session` may be NULL.
void trace_print(Trace *trace, const char *screen, const Frame *frame, const Ui *ui,
                 const Session *session);
