// The editor's screen, and the ways into it.
#pragma once

#include "editor/screens/editor.h"
#include "shell/editor_calls.h"

extern const EditorCalls EDITOR;
extern const Screen EDITOR_SCREEN;

// The one that is open; NULL if none is.
Editor *editor_of(const Stack *stack);
