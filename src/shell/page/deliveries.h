// In a browser, a game's data is fetched when it is first needed.
#pragma once

#include "engine/platform/offline.h"
#include "shell/shell.h"

// Whether the data that the screens on the stack need has come. If not, this shows how it is
// getting on, in their place.
bool deliveries_are_in(Shell *shell);
// Why what is called `name` has not come.
Text deliveries_explain(Ui *ui, FetchFault fault, Text name);
