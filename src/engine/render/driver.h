// What is behind the current OpenGL context, where that decides how best to draw.
#pragma once

#include <stdbool.h>

bool driver_is_cpu(void);
// Mesa's llvmpipe stretches a picture in a third of the time if it and its target are both stored
// as BGRA, and the target has no depth buffer. Only a plain copy is safe that way: 22.3 tints text
// red.
bool driver_stretches_bgra(void);
// Stores the bound framebuffer's rows in a window's order, so that llvmpipe copies it to one
// without a shader. Only where `driver_stretches_bgra`.
void driver_match_window_rows(void);
