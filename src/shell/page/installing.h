// Installing the site, and fetching all of it for play offline.
#pragma once

#include "shell/shell.h"

// The buttons that a page adds to the corner of the title screen, where the browser allows either.
void installing_work_corner(Shell *shell);
