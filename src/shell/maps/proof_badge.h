// What the player is told of a map's proof, wherever maps are shown.
#pragma once

#include "engine/ui/ui.h"
#include "shell/maps/artwork.h"
#include "shell/maps/proving.h"

// All that is worth keeping of a Proving.
typedef struct {
    ProofVerdict verdict;
    Difficulty difficulty;
    int seconds;
} ProofBadge;

ProofBadge proof_badge_of(const Proving *proving);
// Like "Proven: won in 0:42 (Normal)".
Text proof_badge_text(Ui *ui, ProofBadge badge);
// That text, in the middle of `rect`, and in the colour of its verdict.
void proof_badge_draw(Ui *ui, Rect rect, ProofBadge badge);
