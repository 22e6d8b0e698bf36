// The other files that a source names.
#pragma once

#include "engine/core/file.h"

// Models come from machines with other folders, and where case makes no difference. If the file is
// nowhere, this gives where it should have been.
Path find_named_file(const char *source, const char *name);

// What follows the last slash of either kind.
const char *file_name_of(const char *path);
