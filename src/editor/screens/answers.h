// The pages that answer the inspector's questions, and the list of a level's things.
#pragma once

#include "editor/screens/editor.h"

// For the editor's `question`, which is about the chosen thing.
void answers_open(Editor *editor);
void answers_open_list(Editor *editor);
