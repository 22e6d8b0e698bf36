#include "shell/editor_calls.h"

static const EditorCalls *given;

void editor_calls_set(const EditorCalls *calls) {
    given = calls;
}

const EditorCalls *editor_calls(void) {
    return given;
}
