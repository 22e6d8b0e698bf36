// How each draw reads its texture. To a CPU, a full screen of plain colour costs about 6 ms.
// Reading one texel for each pixel adds 2, blending four adds 3 more, and choosing a mipmap 3 more
// again.
#pragma once

#include "engine/render/gl.h"

// For the texture that is bound.
void filter_apply(const Renderer *renderer, Filter filter);
// The cheapest that will do for a draw's colours at this quality.
Filter filter_for_draw(const Renderer *renderer, const Draw *draw);
// What a texture gets when nothing is spared.
Filter filter_usual(const Texture *texture);
// Metres from the eye, beyond which the air leaves so little of a texture that scenery has only its
// average colour.
float filter_texture_reach(const Renderer *renderer);
