// Writing JSON to standard output.
#pragma once

#include "engine/core/text.h"

void json_print_text(Text text);
// Or null.
void json_print_string(const char *string);
